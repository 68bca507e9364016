"""The steps of `tensilegen tune`: prune, time, choose, verify and write."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from tensilegen.builder.folder import locked
from tensilegen.builder.library import BuildError, NothingValid
from tensilegen.builder.rejections import Rejections
from tensilegen.config.sizes import Size
from tensilegen.errors import Error
from tensilegen.isa.devices import Device
from tensilegen.isa.targets import TARGETS
from tensilegen.tune.cover import cover
from tensilegen.tune.logic import Row, Subject
from tensilegen.tune.merge import LogicFolder, Update
from tensilegen.tune.results import Results
from tensilegen.tune.runner import TrialRunner
from tensilegen.tune.trials import Candidates, Pruning, Trial
from tensilegen.tune.workload import Job, Shape
from tensilegen.workers import Tools

_STATE = ".tune"

Plan = list[tuple[Job, list[Trial]]]


@dataclass(frozen=True)
class Winner:
    trial: Trial
    microseconds: float
    timed: bool  # False if it had no rival, and keeps its estimate

    def row(self, measured: bool) -> Row:
        shape = self.trial.shape
        flops = self.trial.solution.problem.flops_per_product * math.prod(shape.size)
        gflops = round(1e-3 * flops / self.microseconds, 1) if self.timed else 0
        return Row(self.trial.parameters, gflops, measured, shape.strides)


@dataclass(frozen=True)
class Timer:
    """The cycle model, unless a GPU or results are given."""

    modelled_on: Device | None = None  # by default, the one that the count of CUs stands for
    device: str | None = None  # the name of this machine's GPU
    results: Results | None = None

    @property
    def source(self) -> str:
        measured = self.device is not None or self.results is not None
        return "measured" if measured else "modelled"


@dataclass
class TuneReport:
    files: dict[Path, list[Winner]] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)  # by solution
    updates: list[Update] = field(default_factory=list)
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
    plan, rejections, obstacles = [], Rejections(), []
    with tools.progress("Pruning") as progress:
        for done, job in enumerate(jobs, 1):
            candidates = Candidates(job, rejections)
            plan.append((job, list(candidates.trials(pruning))))
            obstacles += [f"\n  at {list(at)}: {why}" for at, why in candidates.obstacles.items()]
            progress(done, len(jobs))
    if not any(trials for _, trials in plan):
        rules = "".join(f"\n  {r['rule']}: {r['message']}" for r in rejections.records())
        reasons = "".join(obstacles[:1]) + rules
        raise NothingValid(f"no candidate is valid and meets a size's launch conditions{reasons}")
    return plan


def tune(plan: Plan, out: Path, timer: Timer, max_kernels: int | None, tools: Tools) -> TuneReport:
    """Adds the winners to the logic files in `out`, one for each problem type and target."""
    if timer.results:
        plan = [(_as_measured(job, timer.results), trials) for job, trials in plan]
    subjects = list(dict.fromkeys(job.subject for job, trials in plan if trials))
    with _state_folder(out, tools.waiting) as state:
        folder = LogicFolder(out)
        for subject in subjects:  # a refusal comes before any time goes into the trials
            folder.earlier(subject)
        units = {job.target.compute_units for job, _ in plan if job.target not in TARGETS.values()}
        runner = TrialRunner(state, tools, min(units, default=None), timer.modelled_on)
        times = _times(plan, timer, runner)
        chosen = _verified_winners(plan, times, max_kernels, runner)
        outcome = TuneReport(faults=runner.faults, timed=runner.timed, recalled=runner.recalled)
        folder, by_subject = LogicFolder(out), _by_subject(chosen)  # the user may have edited since
        for subject in subjects:
            winners = by_subject[subject]
            rows = {size: each.row(timer.source == "measured") for size, each in winners.items()}
            if update := folder.update(subject, rows, runner.faults):
                outcome.updates.append(update)
                outcome.files[update.file] = [
                    each for size, each in winners.items() if size not in update.outranked
                ]
    outcome.warnings += _unserved(plan, chosen)
    outcome.warnings += (
        f"{each.file} has {each.kernels} kernels with those of earlier runs; to have at most "
        f"{max_kernels} in all, tune every input in one run, into a new folder"
        for each in outcome.updates
        if max_kernels and each.kernels > max_kernels and each.kept
    )
    return outcome


@contextmanager
def _state_folder(out: Path, waiting: Callable[[], None]) -> Iterator[Path]:
    state = out / _STATE
    try:
        state.mkdir(parents=True, exist_ok=True)
        (state / ".gitignore").write_text("*\n", "ascii")
    except OSError as error:
        raise Error(f"cannot write to {out}: {error.strerror}") from error
    try:
        with locked(state / "lock", waiting):
            yield state
    except OSError as error:
        raise BuildError(
            f"cannot write to {out}: {error.strerror}; tune again to resume"
        ) from error


def _as_measured(job: Job, results: Results) -> Job:
    units = results.compute_units.get(job.target.name, job.target.compute_units)
    return replace(job, target=TARGETS[job.target.name].on(compute_units=units))


def _times(
    plan: Plan, timer: Timer, runner: TrialRunner
) -> Mapping[tuple[str, Size], float | None]:
    """None stands for a trial that wins without being timed."""
    trials = [trial for _, each in plan for trial in each]
    if timer.results:
        names = {trial.solution.name for trial in trials}
        runner.faults |= dict.fromkeys(names & timer.results.wrong, "on the GPU")
        keys = {(trial.solution.name, trial.shape.size) for trial in trials}
        if not keys & timer.results.microseconds.keys():
            raise Error(
                "the results hold no time for any candidate at any of the sizes; run `bench` on "
                "the library that `tune --prepare` builds from the same inputs"
            )
        return timer.results.microseconds
    runner.build(trials)
    if timer.device is not None:
        return runner.measure(trials, timer.device)

    def contest(trial: Trial) -> tuple[object, ...]:
        return trial.solution.problem, trial.solution.target, trial.shape.size

    entries = Counter(map(contest, trials))
    unopposed = {(t.solution.name, t.shape.size): None for t in trials if entries[contest(t)] == 1}
    return {**unopposed, **runner.model(t for t in trials if entries[contest(t)] > 1)}


def _verified_winners(
    plan: Plan,
    times: Mapping[tuple[str, Size], float | None],
    max_kernels: int | None,
    runner: TrialRunner,
) -> list[tuple[Job, Winner]]:
    """A winner that is rejected or fails gives way to the next best."""
    barred = set(runner.faults)
    while True:
        chosen = [
            (job, winner)
            for job, trials in plan
            for winner in _winners(job, _finishers(trials, times, barred), max_kernels)
        ]
        runner.build(winner.trial for _, winner in chosen)
        names = dict.fromkeys(winner.trial.solution.name for _, winner in chosen)
        runner.verify(name for name in names if name in runner.built)
        lost = {name for name in names if name not in runner.built or name in runner.faults}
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
        kernels = [kernels[i] for i in cover(table, job.shapes, max_kernels)]
    allowed, served = set(kernels), set[Shape]()
    for each in fastest_first:
        if each.trial.shape not in served and each.trial.solution.kernel.name in allowed:
            served.add(each.trial.shape)
            yield each


def _by_subject(chosen: Sequence[tuple[Job, Winner]]) -> dict[Subject, dict[Size, Winner]]:
    """Where several jobs have a size, the fastest of their winners takes it."""
    found: dict[Subject, dict[Size, Winner]] = defaultdict(dict)
    for job, winner in sorted(chosen, key=lambda each: each[1].microseconds):
        found[job.subject].setdefault(winner.trial.shape.size, winner)
    return found


def _unserved(plan: Plan, chosen: Sequence[tuple[Job, Winner]]) -> Iterator[str]:
    served = _by_subject(chosen)
    for job, _ in plan:
        winners = served[job.subject]
        if sizes := [shape.size for shape in job.shapes if shape.size not in winners]:
            layout = f" with {job.scale_format}" * job.problem.has_mx_scales
            yield (
                f"{job.where}: on {job.target.name} no candidate{layout} was valid, able to launch "
                f"and timed at {list(sizes[0])} (sizes affected: {len(sizes)})"
            )
