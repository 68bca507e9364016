"""Which solutions some inputs come to: derivation, merging of duplicates, and sampling."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, islice

from tensilegen.config.document import InputError
from tensilegen.config.inputs import PathName, input_files, read_input
from tensilegen.config.problem import Problem
from tensilegen.config.sweep import Input, Sweep, TunedSize
from tensilegen.config.target_names import read_targets
from tensilegen.derive import Solution, derive
from tensilegen.errors import Rejected
from tensilegen.isa.targets import TARGETS, Target
from tensilegen.library.rejections import Rejections
from tensilegen.library.sampling import in_turns, shuffled

MAX_CANDIDATES = 2_000_000  # without a limit
MAX_FRUITLESS_DRAWS = 100_000  # in a row, with one


@dataclass
class Selection:
    solutions: list[Solution] = field(default_factory=list)
    tuned: dict[str, list[TunedSize]] = field(default_factory=dict)  # by solution name
    rejections: Rejections = field(default_factory=Rejections)
    candidates: int = 0  # looked at
    duplicates: int = 0
    warnings: list[str] = field(default_factory=list)
    superseded: set[str] = field(default_factory=set)
    code_object_versions: set[int] = field(default_factory=set)  # that the inputs ask for


def select(
    paths: Iterable[PathName],
    *,
    arch: str | Iterable[str] | None = None,
    limit: int | None = None,
    seed: int = 0,
    overrides: Mapping[str, object] | None = None,
) -> Selection:
    """The valid solutions of some files, or `limit` of them, shared among the targets."""
    if limit is not None and limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    asked = None if arch is None else read_targets(arch)
    selection = Selection()
    inputs = [_read(path, overrides, asked, selection) for path in input_files(paths)]
    spaces = [
        _Space(target, [each for each in inputs if name in (asked or each.targets)], selection)
        for name, target in TARGETS.items()
    ]
    if limit is None:
        _refuse_vast(sum(space.count for space in spaces))
        selection.solutions += chain.from_iterable(space.everything() for space in spaces)
    else:
        sample = islice(in_turns(space.sample(seed) for space in spaces), limit)
        selection.solutions += sorted(sample, key=lambda found: (found.target.name, found.name))

    served = {solution.target.name for solution in selection.solutions}
    if served and len(selection.solutions) != limit:
        idle = (name for name in asked or () if name not in served)
        selection.warnings += [f"no solution is valid on {name}" for name in idle]
    return selection


def _read(
    path: PathName,
    overrides: Mapping[str, object] | None,
    asked: Sequence[str] | None,
    selection: Selection,
) -> Input:
    found = read_input(path, overrides)
    selection.warnings += found.warnings
    if not asked and not found.targets:
        selection.warnings.append(f"{path}: its marks skip every target; --arch overrules them")
    selection.superseded |= found.superseded
    if found.code_object_version:
        selection.code_object_versions.add(found.code_object_version)
    return found


def _refuse_vast(count: int) -> None:
    if count > MAX_CANDIDATES:
        shown = f"{count:,}" if count < 10**30 else "over 10^30"
        raise InputError(
            f"the inputs hold {shown} candidates, past the limit of {MAX_CANDIDATES:,}; "
            "take a sample with --limit, or fork fewer values"
        )


class _Space:
    """All candidates for one target, numbered from 0. Outcomes are noted in the selection."""

    def __init__(self, target: Target, inputs: Iterable[Input], selection: Selection) -> None:
        self._target = target
        self._selection = selection
        self._sweeps: list[tuple[Sweep, Problem]] = []
        for sweep in chain.from_iterable(each.sweeps for each in inputs):
            self._admit(sweep)
        self._starts = [0, *accumulate(sweep.count for sweep, _ in self._sweeps)]
        self.count = self._starts[-1]

    def everything(self) -> Iterator[Solution]:
        return filter(None, map(self._new_solution, range(self.count)))

    def sample(self, seed: int) -> Iterator[Solution]:
        fruitless = 0
        for number in shuffled(self.count, seed):
            fruitless += 1
            if solution := self._new_solution(number):
                fruitless = 0
                yield solution
            elif fruitless == MAX_FRUITLESS_DRAWS:
                self._selection.warnings.append(
                    f"stopped sampling for {self._target.name}: {fruitless:,} candidates in a row "
                    "gave no new solution"
                )
                return

    def _admit(self, sweep: Sweep) -> None:
        """A sweep whose problem is refused is rejected whole, however long it is."""
        try:
            self._sweeps.append((sweep, sweep.problem(self._target)))
        except Rejected as rejected:
            self._reject(rejected, sweep, sweep.count)

    def _reject(self, rejected: Rejected, sweep: Sweep, count: int) -> None:
        self._selection.candidates += count
        self._selection.rejections.add(rejected, f"{sweep.where} on {self._target.name}", count)

    def _new_solution(self, number: int) -> Solution | None:
        position = bisect_right(self._starts, number) - 1
        sweep, problem = self._sweeps[position]
        try:
            parameters = sweep.parameters(number - self._starts[position])
            solution = derive(problem, parameters, self._target)
        except Rejected as rejected:
            self._reject(rejected, sweep, 1)
            return None
        selection = self._selection
        is_new = solution.name not in selection.tuned
        selection.candidates += 1
        selection.duplicates += not is_new
        selection.tuned.setdefault(solution.name, []).extend(sweep.tuned)
        return solution if is_new else None
