"""Prunes a job's candidates by the estimate, down to the solutions that are worth timing."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import islice
from types import MappingProxyType
from typing import Any

import numpy as np

from tensilegen.config import parameters_record
from tensilegen.config.document import InputError
from tensilegen.config.keys import SOLUTION_KEYS
from tensilegen.config.parameters import Parameters
from tensilegen.config.sizes import Size
from tensilegen.config.sweep import Sweep
from tensilegen.derive import Solution, derive
from tensilegen.errors import Rejected
from tensilegen.isa.targets import TARGETS
from tensilegen.library.rejections import Rejections
from tensilegen.runtime.ranking import MOST_PARTS, Entrant, Query, Table, Times
from tensilegen.runtime.traits import Design, Number, Traits
from tensilegen.tune.cover import cover
from tensilegen.tune.launchable import obstacle
from tensilegen.tune.proposals import proposals
from tensilegen.tune.workload import Job, Shape

MAX_CANDIDATES = 200_000  # of one job
MAX_PAIRS = 50_000_000  # of its candidates and shapes

_MODEL_MARGIN = 1.2  # the estimate is seldom further than this from the model, between two kernels
_DIRECT_ALIGNMENT = 4
_LAUNCH_FIELDS = MappingProxyType({field: key for key, field in SOLUTION_KEYS.fields.items()})


@dataclass(frozen=True)
class Pruning:
    keep: int | None = 6  # kernels to time for each shape; None for all
    max_kernels: int | None = None  # of one job
    measured: bool = False  # a GPU times trials quickly, and may disagree with the estimate


@dataclass(frozen=True)
class Trial:
    """One solution at one shape."""

    shape: Shape
    parameters: Parameters  # as asked for, and as a logic file will hold them
    solution: Solution
    estimate: float  # microseconds


@dataclass
class Candidates:
    """A job's candidates. Deriving one takes far longer than estimating all, so it is put off."""

    job: Job
    rejections: Rejections
    _parameters: list[Parameters] = field(default_factory=list)
    _entrants: list[Entrant] = field(default_factory=list)
    _derived: dict[Parameters, Solution | None] = field(default_factory=dict)
    obstacles: dict[Size, str] = field(default_factory=dict)  # a launch condition that failed

    def __post_init__(self) -> None:
        job = self.job
        self._given = {key for axis in job.axes for option in axis for key in option}
        self._proposed = "MatrixInstruction" not in self._given
        signature = job.signature
        for parameters in dict.fromkeys(self._expanded()):
            design = Design(signature, parameters_record(parameters), job.target)
            if mfma := design.mfma():
                self._parameters.append(parameters)
                self._entrants.append(self._entrant(parameters, design.traits(mfma)))
            else:
                self._solution(parameters)  # for the reason
        self._table = Table(self._entrants, signature, job.target)

    def __len__(self) -> int:
        return len(self._entrants)

    def estimates(self) -> Iterator[Times]:
        """For each shape."""
        return (self._table.times(Query(s.size, s.alignments)) for s in self.job.shapes)

    def least_times(self) -> Iterator[tuple[Shape, float]]:
        """The best estimate for each shape that has any."""
        for shape, estimate in zip(self.job.shapes, self.estimates(), strict=True):
            if np.isfinite(least := estimate.microseconds.min(initial=np.inf)):
                yield shape, float(least)

    def trials(self, pruning: Pruning) -> Iterator[Trial]:
        if len(self) * len(self.job.shapes) > MAX_PAIRS:
            raise InputError(
                f"{self.job.where}: tune takes up to {MAX_PAIRS:,} pairs of a candidate and a "
                "size; fork fewer values, or use --top"
            )
        estimates = list(self.estimates())
        pool = np.arange(len(self))
        if pruning.max_kernels and pruning.keep:
            pool = np.array(self._cover(estimates, pruning.max_kernels), int)
        for shape, estimate in zip(self.job.shapes, estimates, strict=True):
            trials_of = cache(partial(self._trials, shape, estimate, pruning.measured))
            for place in _shortlist(pool, estimate.microseconds, pruning, trials_of):
                yield from trials_of(place)

    def _cover(self, estimates: Sequence[Times], most: int) -> list[int]:
        """Launch conditions seldom fail, so a shape has all of its checked only once one has."""
        shapes = self.job.shapes
        times = np.array([each.microseconds for each in estimates])

        def fails(row: int, place: int) -> bool:
            open_so_far = np.isfinite(times[row, place])
            return open_so_far and not self._trials(shapes[row], estimates[row], False, place)

        while True:
            pool = cover(times, shapes, most, self._is_valid)
            rows = [row for row in range(len(shapes)) if any(fails(row, place) for place in pool)]
            if not rows:
                return pool
            for row in rows:
                times[row, [place for place in range(len(self)) if fails(row, place)]] = np.inf

    def _trials(self, shape: Shape, estimate: Times, widely: bool, place: int) -> list[Trial]:
        """Of one candidate: none if it is invalid, or fails a launch condition of the shape."""
        trials = []
        for parameters in self._launched(place, shape, int(estimate.splits[place]), widely):
            if not (solution := self._solution(parameters)):
                continue
            units = self.job.target.compute_units
            if reason := obstacle(solution, units, shape.size, shape.strides):
                self.obstacles[shape.size] = reason
            else:
                microseconds = float(estimate.microseconds[place])
                trials.append(Trial(shape, parameters, solution, microseconds))
        return trials

    def _expanded(self) -> Iterator[Parameters]:
        job = self.job
        offered = (tuple(proposals(job.problem, job.target)),) if self._proposed else ()
        layout = {"MXScaleFormat": job.scale_format}
        sweep = Sweep(job.where, {}, (*offered, *job.axes))
        if not (job.problem.has_mx_scales and "MXScaleFormat" in self._given):
            sweep = sweep.overridden({}, layout)
        if sweep.count > MAX_CANDIDATES:
            raise InputError(
                f"{job.where}: tune takes up to {MAX_CANDIDATES:,} candidates; fork fewer values"
            )
        for index in range(sweep.count):
            try:
                parameters = sweep.parameters(index)
            except Rejected as rejected:
                self._note(rejected)
                continue
            if parameters.mx_scale_format == job.scale_format:
                yield parameters

    def _entrant(self, parameters: Parameters, traits: Traits) -> Entrant:
        direct = (parameters.direct_to_lds in (1, 2 + side) for side in (0, 1))
        conditions = (
            parameters.assert_m_multiple,
            parameters.assert_n_multiple,
            parameters.assert_k_multiple,
            *(_DIRECT_ALIGNMENT if each else 1 for each in direct),
        )
        # A logic file has no place for a Stream-K grid.
        stream_k = bool(parameters.stream_k)
        free = self._proposed and "GlobalSplitU" not in self._given and not stream_k
        return Entrant(traits, stream_k, parameters.gsu, free and bool(parameters.gsu), conditions)

    def _launched(self, place: int, shape: Shape, split: int, widely: bool) -> Iterator[Parameters]:
        """A proposal gets its launch values from the estimate, but for those that the user gave."""
        parameters = self._parameters[place]
        if not self._proposed:
            yield parameters
            return
        others = (
            (split // 2, 2 * split) if widely and split > 1 and self._entrants[place].free else ()
        )
        for parts in (split, *(each for each in others if each <= MOST_PARTS)):
            yield replace(
                parameters, **self._left_open(self._table.launch(place, shape.size, parts))
            )

    def _left_open(self, launch: Mapping[str, int]) -> dict[str, Any]:
        return {
            name: type(getattr(Parameters, name))(value)
            for name, value in launch.items()
            if name in _LAUNCH_FIELDS and _LAUNCH_FIELDS[name] not in self._given
        }

    def _is_valid(self, place: int) -> bool:
        return self._solution(self._parameters[place]) is not None

    def _solution(self, parameters: Parameters) -> Solution | None:
        if parameters not in self._derived:
            try:
                target = TARGETS[self.job.target.name]
                self._derived[parameters] = derive(self.job.problem, parameters, target)
            except Rejected as rejected:
                self._derived[parameters] = None
                self._note(rejected)
        return self._derived[parameters]

    def _note(self, rejected: Rejected) -> None:
        self.rejections.add(rejected, f"{self.job.where} on {self.job.target.name}")


def _shortlist(
    pool: Number, times: Number, pruning: Pruning, usable: Callable[[int], object]
) -> Iterable[int]:
    order = pool[np.argsort(times[pool], kind="stable")]
    order = order[np.isfinite(times[order])]
    if pruning.keep is None:
        return filter(usable, order)
    best = next(filter(usable, order), None)
    if best is not None and not pruning.measured:
        order = order[times[order] <= _MODEL_MARGIN * times[best]]
    return islice(_unlike_first(order, times, usable), pruning.keep)


def _unlike_first(
    order: Iterable[int], times: Number, usable: Callable[[int], object]
) -> Iterator[int]:
    """The usable ones. Those that the estimate cannot tell from an earlier one come last."""
    seen, alike = set(), []
    for place in order:
        if times[place] in seen:
            alike.append(place)
        elif usable(place):
            seen.add(times[place])
            yield place
    yield from filter(usable, alike)
