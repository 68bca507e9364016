"""The steps of `tensilegen tune`: prune, time, choose, verify and write."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from filelock import FileLock

from tensilegen.config.sizes import Size
from tensilegen.errors import Error
from tensilegen.isa.targets import TARGETS, Target
from tensilegen.library.builder import BuildError, NothingValid
from tensilegen.library.rejections import Rejections
from tensilegen.tune.cover import cover
from tensilegen.tune.logic import Winner, check_replaceable, logic_path, write_logic
from tensilegen.tune.results import Results
from tensilegen.tune.trials import Candidates, Pruning, Trial
from tensilegen.tune.workload import Job, Shape
from tensilegen.tune.workshop import Tools, Workshop

_STATE = ".tune"

Plan = list[tuple[Job, list[Trial]]]


@dataclass(frozen=True)
class Timer:
    """The cycle model, unless one of these is given."""

    device: str | None = None  # the name of this machine's GPU
    results: Results | None = None

    @property
    def source(self) -> str:
        measured = self.device is not None or self.results is not None
        return "measured" if measured else "modelled"


@dataclass
class Outcome:
    files: dict[Path, list[Winner]] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)  # by solution
    warnings: list[str] = field(default_factory=list)
    timed: int = 0
    recalled: int = 0  # from an earlier run


def heaviest(jobs: Sequence[Job], count: int) -> list[Job]:
    """For each target, only the shapes that the estimate gives most time, calls included."""
    weighed = defaultdict(list)
    for number, job in enumerate(jobs):
        for shape, microseconds in Candidates(job, Rejections()).least_times():
            weighed[job.target].append(((shape.calls or 1) * microseconds, number, shape))
    kept = defaultdict(list)
    for entries in weighed.values():
        for _, number, shape in sorted(entries, key=lambda entry: -entry[0])[:count]:
            kept[number].append(shape)
    return [replace(jobs[number], shapes=tuple(kept[number])) for number in sorted(kept)]


def plan_trials(jobs: Sequence[Job], pruning: Pruning, tools: Tools) -> Plan:
    plan, rejections = [], Rejections()
    with tools.progress("Pruning") as progress:
        for done, job in enumerate(jobs, 1):
            plan.append((job, list(Candidates(job, rejections).trials(pruning))))
            progress(done, len(jobs))
    if not any(trials for _, trials in plan):
        rules = "".join(f"\n  {r['rule']}: {r['message']}" for r in rejections.records())
        raise NothingValid(f"no candidate is valid and meets a size's launch conditions{rules}")
    return plan


def tune(plan: Plan, out: Path, timer: Timer, max_kernels: int | None, tools: Tools) -> Outcome:
    """Writes a logic file for each problem type and target. Other files in `out` stay."""
    if timer.results:
        plan = [(_as_measured(job, timer.results), trials) for job, trials in plan]
    for job, trials in plan:
        if trials:  # before any time goes into them
            check_replaceable(_path(out, job, trials[0]))
    with _state_folder(out) as state:
        units = {job.target.compute_units for job, _ in plan if job.target not in TARGETS.values()}
        workshop = Workshop(state, tools, min(units, default=None))
        times = _times(plan, timer, workshop)
        chosen = _verified_winners(plan, times, max_kernels, workshop)
        outcome = Outcome({}, workshop.faults, [], workshop.timed, workshop.recalled)
        for path, (target, winners) in _by_file(out, chosen).items():
            write_logic(path, target, winners, timer.source)
            outcome.files[path] = winners
    outcome.warnings += _unserved(plan, chosen)
    return outcome


@contextmanager
def _state_folder(out: Path) -> Iterator[Path]:
    state = out / _STATE
    try:
        state.mkdir(parents=True, exist_ok=True)
        (state / ".gitignore").write_text("*\n", "ascii")
    except OSError as error:
        raise Error(f"cannot write to {out}: {error.strerror}") from error
    try:
        with FileLock(state / "lock"):
            yield state
    except OSError as error:
        raise BuildError(
            f"cannot write to {out}: {error.strerror}; tune again to resume"
        ) from error


def _as_measured(job: Job, results: Results) -> Job:
    units = results.compute_units.get(job.target.name, job.target.compute_units)
    return replace(job, target=replace(job.target, compute_units=units))


def _times(plan: Plan, timer: Timer, workshop: Workshop) -> Mapping[tuple[str, Size], float | None]:
    """None stands for a trial that wins without being timed."""
    trials = [trial for _, each in plan for trial in each]
    if timer.results:
        names = {trial.solution.name for trial in trials}
        workshop.faults |= dict.fromkeys(names & timer.results.wrong, "on the GPU")
        keys = {(trial.solution.name, trial.shape.size) for trial in trials}
        if not keys & timer.results.microseconds.keys():
            raise Error(
                "the results hold no time for any candidate at any of the sizes; run `bench` on "
                "the library that `tune --prepare` builds from the same inputs"
            )
        return timer.results.microseconds
    workshop.build(trials)
    if timer.device is not None:
        return workshop.measure(trials, timer.device)

    def contest(trial: Trial) -> tuple[object, ...]:
        return trial.solution.problem, trial.solution.target, trial.shape.size

    entries = Counter(map(contest, trials))
    unopposed = {(t.solution.name, t.shape.size): None for t in trials if entries[contest(t)] == 1}
    return {**unopposed, **workshop.model(t for t in trials if entries[contest(t)] > 1)}


def _verified_winners(
    plan: Plan,
    times: Mapping[tuple[str, Size], float | None],
    max_kernels: int | None,
    workshop: Workshop,
) -> list[tuple[Job, Winner]]:
    """A winner that is rejected or fails gives way to the next best."""
    barred = set(workshop.faults)
    while True:
        chosen = [
            (job, winner)
            for job, trials in plan
            for winner in _winners(job, _finishers(trials, times, barred), max_kernels)
        ]
        workshop.build(winner.trial for _, winner in chosen)
        names = dict.fromkeys(winner.trial.solution.name for _, winner in chosen)
        workshop.verify(name for name in names if name in workshop.built)
        lost = {name for name in names if name not in workshop.built or name in workshop.faults}
        if not lost:
            return chosen
        barred |= lost


def _finishers(
    trials: Sequence[Trial], times: Mapping[tuple[str, Size], float | None], barred: set[str]
) -> Iterator[Winner]:
    for trial in trials:
        found = times.get((trial.solution.name, trial.shape.size), math.inf)
        if found != math.inf and trial.solution.name not in barred:
            yield Winner(trial, found or trial.estimate, timed=found is not None)


def _winners(job: Job, finishers: Iterator[Winner], max_kernels: int | None) -> Iterator[Winner]:
    fastest_first = sorted(finishers, key=lambda each: each.microseconds)
    kernels = list(dict.fromkeys(each.trial.solution.kernel.name for each in fastest_first))
    if max_kernels and len(kernels) > max_kernels:
        rows = {shape: row for row, shape in enumerate(job.shapes)}
        columns = {name: column for column, name in enumerate(kernels)}
        table = np.full((len(rows), len(columns)), np.inf)
        for each in reversed(fastest_first):
            table[rows[each.trial.shape], columns[each.trial.solution.kernel.name]] = (
                each.microseconds
            )
        kernels = [kernels[i] for i in cover(table, job.shapes, max_kernels, lambda _: True)]
    allowed, served = set(kernels), set[Shape]()
    for each in fastest_first:
        if each.trial.shape not in served and each.trial.solution.kernel.name in allowed:
            served.add(each.trial.shape)
            yield each


def _path(out: Path, job: Job, trial: Trial) -> Path:
    return logic_path(out, job.problem, job.target, trial.solution.parameters.mx_scale_format)


def _by_file(
    out: Path, chosen: Sequence[tuple[Job, Winner]]
) -> dict[Path, tuple[Target, list[Winner]]]:
    """Where several jobs have a size, the fastest of their winners takes it."""
    files: dict[Path, tuple[Target, dict[Size, Winner]]] = {}
    for job, winner in sorted(chosen, key=lambda each: each[1].microseconds):
        _, rows = files.setdefault(_path(out, job, winner.trial), (job.target, {}))
        rows.setdefault(winner.trial.shape.size, winner)
    return {path: (target, list(rows.values())) for path, (target, rows) in sorted(files.items())}


def _unserved(plan: Plan, chosen: Sequence[tuple[Job, Winner]]) -> Iterator[str]:
    served = {(job.problem, job.target, winner.trial.shape.size) for job, winner in chosen}
    for job, _ in plan:
        sizes = [s.size for s in job.shapes if (job.problem, job.target, s.size) not in served]
        if sizes:
            yield (
                f"{job.where}: on {job.target.name} no candidate was valid and timed at "
                f"{list(sizes[0])} (sizes affected: {len(sizes)})"
            )
