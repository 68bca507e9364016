"""Which solutions some inputs come to: derivation, merging of duplicates, and sampling."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, islice
from pathlib import Path
from typing import NamedTuple

from tensilegen.builder.rejections import Rejections
from tensilegen.builder.sampling import in_turns, shuffled
from tensilegen.config.document import InputError
from tensilegen.config.inputs import PathName, input_files, read_input
from tensilegen.config.sweep import InputFile, Sweep
from tensilegen.config.target_names import read_targets
from tensilegen.contract.interface import TunedSize
from tensilegen.contract.problem import Problem
from tensilegen.derive import SolutionPlan, derive
from tensilegen.errors import Rejected
from tensilegen.isa.targets import TARGETS, Target
from tensilegen.workers import Workers

MAX_CANDIDATES = 2_000_000  # without a limit
MAX_FRUITLESS_DRAWS = 100_000  # in a row, with one
# Starting processes takes about as long as reading, or deriving, this much.
PARALLEL_BYTES = 4 * 2**20
PARALLEL_CANDIDATES = 4096
_CANDIDATES_PER_TASK = 4096


class _SweepOnTarget(NamedTuple):
    sweep: Sweep
    problem: Problem
    target: Target


@dataclass
class SolutionSet:
    solutions: list[SolutionPlan] = field(default_factory=list)
    tuned: dict[str, list[TunedSize]] = field(default_factory=dict)  # by solution name
    rejections: Rejections = field(default_factory=Rejections)
    candidates: int = 0  # looked at
    duplicates: int = 0
    warnings: list[str] = field(default_factory=list)
    superseded: set[str] = field(default_factory=set)
    code_object_versions: set[int] = field(default_factory=set)  # that the inputs ask for

    def note_rejection(self, rejected: Rejected, sweep: Sweep, target: Target, count: int) -> None:
        self.candidates += count
        self.rejections.add(rejected, f"{sweep.where} on {target.name}", count, target.name)

    def note(self, outcome: SolutionPlan | Rejected, sweep: Sweep, target: Target) -> bool:
        """Take in what came of one candidate, and say whether it was a new solution."""
        if isinstance(outcome, Rejected):
            self.note_rejection(outcome, sweep, target, 1)
            return False
        is_new = outcome.name not in self.tuned
        self.candidates += 1
        self.duplicates += not is_new
        self.tuned.setdefault(outcome.name, []).extend(
            TunedSize(row.size, row.compute_units) for row in sweep.tuned
        )
        if is_new:
            self.solutions.append(outcome)
        return is_new


def derive_solutions(
    paths: Iterable[PathName],
    *,
    arch: str | Iterable[str] | None = None,
    limit: int | None = None,
    seed: int = 0,
    overrides: Mapping[str, object] | None = None,
    jobs: int | None = 1,
) -> SolutionSet:
    """The valid solutions of some files, or `limit` of them, shared among the targets."""
    if limit is not None and limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    asked = () if arch is None else read_targets(arch)
    chosen = SolutionSet()
    inputs = _read_all(list(input_files(paths)), overrides, jobs)
    for path, found in inputs:
        _note_findings(chosen, found)
        if not (asked or found.targets):
            chosen.warnings.append(f"{path}: its marks skip every target; --arch overrules them")
    by_target = [
        list(_parts(chosen, target, (i for _, i in inputs if name in (asked or i.targets))))
        for name, target in TARGETS.items()
    ]
    if limit is None:
        _take_all(chosen, [part for parts in by_target for part in parts], jobs)
    else:
        draws = in_turns(_draw(chosen, parts, seed) for parts in by_target)
        chosen.solutions = sorted(islice(draws, limit), key=lambda s: (s.target.name, s.name))

    served = {solution.target.name for solution in chosen.solutions}
    if served and len(chosen.solutions) != limit:
        chosen.warnings += [f"no solution is valid on {n}" for n in asked if n not in served]
    return chosen


def _read_all(
    files: Sequence[Path], overrides: Mapping[str, object] | None, jobs: int | None
) -> list[tuple[Path, InputFile]]:
    size = sum(file.stat().st_size for file in files if file.is_file())
    # A pipe is open only in this process.
    is_large = size > PARALLEL_BYTES and all(file.is_file() for file in files)
    calls = [(file.absolute() if is_large else file, overrides) for file in files]
    return list(zip(files, Workers(jobs if is_large else 1).run(read_input, calls), strict=True))


def _note_findings(chosen: SolutionSet, found: InputFile) -> None:
    chosen.warnings += found.warnings
    chosen.superseded |= found.superseded
    if found.code_object_version:
        chosen.code_object_versions.add(found.code_object_version)


def _parts(
    chosen: SolutionSet, target: Target, inputs: Iterable[InputFile]
) -> Iterator[_SweepOnTarget]:
    """A sweep whose problem type is refused is rejected whole, however long it is."""
    for found in inputs:
        for sweep in found.sweeps:
            try:
                yield _SweepOnTarget(sweep, sweep.problem(target), target)
            except Rejected as rejected:  # noqa: PERF203
                chosen.note_rejection(rejected, sweep, target, sweep.count)


def _outcome(part: _SweepOnTarget, index: int) -> SolutionPlan | Rejected:
    try:
        return derive(part.problem, part.sweep.parameters(index), part.target)
    except Rejected as rejected:
        return rejected.with_traceback(None)


def _outcomes(part: _SweepOnTarget, indices: range) -> list[SolutionPlan | Rejected]:
    """Duplicates come back as one object, which is then sent once."""
    seen: dict[SolutionPlan | Rejected, SolutionPlan | Rejected] = {}
    outcomes = (_outcome(part, index) for index in indices)
    return [seen.setdefault(outcome, outcome) for outcome in outcomes]


def _take_all(chosen: SolutionSet, parts: Sequence[_SweepOnTarget], jobs: int | None) -> None:
    count = sum(part.sweep.count for part in parts)
    if count > MAX_CANDIDATES:
        shown = f"{count:,}" if count < 10**30 else "over 10^30"
        raise InputError(
            f"the inputs hold {shown} candidates, past the limit of {MAX_CANDIDATES:,}; "
            "take a sample with --limit, or fork fewer values"
        )
    tasks = [
        (part, range(start, min(start + _CANDIDATES_PER_TASK, part.sweep.count)))
        for part in parts
        for start in range(0, part.sweep.count, _CANDIDATES_PER_TASK)
    ]
    workers = Workers(jobs if count > PARALLEL_CANDIDATES else 1)
    for (part, _), outcomes in zip(tasks, workers.run(_outcomes, tasks), strict=True):
        for outcome in outcomes:
            chosen.note(outcome, part.sweep, part.target)


def _draw(
    chosen: SolutionSet, parts: Sequence[_SweepOnTarget], seed: int
) -> Iterator[SolutionPlan]:
    """New solutions, from one target's candidates taken in random order."""
    starts = [0, *accumulate(part.sweep.count for part in parts)]
    fruitless = 0
    for number in shuffled(starts[-1], seed):
        position = bisect_right(starts, number) - 1
        part = parts[position]
        fruitless += 1
        if chosen.note(_outcome(part, number - starts[position]), part.sweep, part.target):
            fruitless = 0
            yield chosen.solutions[-1]
        elif fruitless == MAX_FRUITLESS_DRAWS:
            chosen.warnings.append(
                f"stopped sampling for {part.target.name}: {fruitless:,} candidates in a row gave "
                "no new solution"
            )
            return
