"""Prunes a job's candidates by the estimate, down to the solutions that are worth timing."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import islice
from types import MappingProxyType
from typing import Any

import numpy as np

from tensilegen.builder.rejections import Rejections
from tensilegen.config.document import InputError
from tensilegen.config.keys import SOLUTION_KEYS
from tensilegen.config.parameters import Parameters
from tensilegen.config.sizes import PACKED, Size, Strides
from tensilegen.config.sweep import Sweep
from tensilegen.contract.interface import Interface
from tensilegen.derive import SolutionPlan, derive
from tensilegen.errors import Rejected
from tensilegen.isa.targets import TARGETS
from tensilegen.select.dense_call import launch_obstacle
from tensilegen.select.kernel_times import Number
from tensilegen.select.ranking import MOST_PARTS, Estimator, Query, Times
from tensilegen.tune.cover import cover
from tensilegen.tune.proposals import proposals
from tensilegen.tune.workload import Job, Shape

MAX_CANDIDATES = 200_000  # of one job
MAX_PAIRS = 50_000_000  # of its candidates and shapes

_MODEL_MARGIN = 1.2  # the estimate is seldom further than this from the model, between two kernels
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
    solution: SolutionPlan
    estimate: float  # microseconds


@dataclass
class Candidates:
    """A job's valid candidates, with their estimates."""

    job: Job
    rejections: Rejections
    _parameters: list[Parameters] = field(default_factory=list)
    obstacles: dict[Size, str] = field(default_factory=dict)  # a launch condition that failed

    def __post_init__(self) -> None:
        job = self.job
        self._given = {key for axis in job.axes for option in axis for key in option}
        self._proposed = "MatrixInstruction" not in self._given
        derived = ((each, self._solution(each)) for each in dict.fromkeys(self._expanded()))
        valid = {}  # parameters that come to the same solution count once
        for parameters, solution in derived:
            if solution and solution.name not in valid:
                valid[solution.name] = self._on_device(solution)
                self._parameters.append(parameters)
        if valid:
            may_resplit = list(map(self._may_resplit, self._parameters))
            self._estimator = Estimator(list(valid.values()), may_resplit)

    def __len__(self) -> int:
        return len(self._parameters)

    def estimates(self) -> Iterator[Times]:
        """For each shape."""
        for shape in self.job.shapes:
            query = Query(shape.size, shape.alignments)
            yield self._estimator.times(query) if self._parameters else Times(*np.empty((2, 0)))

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
            pool = cover(times, shapes, most)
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
            if reason := obstacle(self._on_device(solution), shape.size, shape.strides):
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

    def _may_resplit(self, parameters: Parameters) -> bool:
        """A logic file has no place for a Stream-K grid."""
        is_open = self._proposed and "GlobalSplitU" not in self._given
        return is_open and bool(parameters.gsu) and not parameters.stream_k

    def _on_device(self, solution: SolutionPlan) -> Interface:
        return replace(solution.interface, target=self.job.target)

    def _launched(self, place: int, shape: Shape, split: int, widely: bool) -> Iterator[Parameters]:
        """A proposal gets its launch values from the estimate, but for those that the user gave."""
        parameters = self._parameters[place]
        if not self._proposed:
            yield parameters
            return
        others = (
            (split // 2, 2 * split)
            if widely and split > 1 and self._may_resplit(parameters)
            else ()
        )
        for parts in (split, *(each for each in others if each <= MOST_PARTS)):
            yield replace(
                parameters, **self._left_open(self._estimator.launch(place, shape.size, parts))
            )

    def _left_open(self, launch: Mapping[str, int]) -> dict[str, Any]:
        return {
            name: type(getattr(Parameters, name))(value)
            for name, value in launch.items()
            if name in _LAUNCH_FIELDS and _LAUNCH_FIELDS[name] not in self._given
        }

    def _solution(self, parameters: Parameters) -> SolutionPlan | None:
        try:
            return derive(self.job.problem, parameters, TARGETS[self.job.target.name])
        except Rejected as rejected:
            self._note(rejected)
            return None

    def _note(self, rejected: Rejected) -> None:
        self.rejections.add(rejected, f"{self.job.where} on {self.job.target.name}")


def obstacle(solution: Interface, size: Size, strides: Iterable[Strides]) -> str | None:
    """The first launch condition that fails, with packed tensors or with any of the strides."""
    for each in sorted({PACKED, *strides}):
        by_tensor = dict(zip("abcd", zip(each.leading, each.batch, strict=True), strict=True))
        if reason := launch_obstacle(solution, size, {}, by_tensor):
            return reason
    return None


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
