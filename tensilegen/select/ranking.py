"""Ranks kernels for a size, and chooses how each is launched. It needs no arrays."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import gcd, prod
from typing import Generic, NamedTuple

import numpy as np

from tensilegen.contract.interface import AnyInterface, Interface
from tensilegen.contract.launch import automatic_grid, automatic_gsu, even_grid
from tensilegen.contract.problem import Problem, Size
from tensilegen.isa.formats import MX_BLOCK
from tensilegen.isa.targets import TARGETS
from tensilegen.select import estimate
from tensilegen.select.kernel_times import KernelTimes, Number, kernel_times, stacked

AMPLE_ALIGNMENT = 512  # bytes; L1's sets repeat after so many
_REMEMBERED_SIZES = 1024
MOST_PARTS = 1024  # the largest GlobalSplitU that a logic file may hold
# The splits that are tried, as multiples of the one that gives each CU a workgroup.
_FILLS = np.array([[0], [0.25], [0.5], [1], [2]], np.float32)


class Query(NamedTuple):
    size: Size
    alignments: tuple[int, int] | None = None  # of A and B, as `alignments_of` gives; else packed
    workspace: int | None = None  # bytes, if they are limited
    own_values: bool = False  # keep each solution's launch values
    split: int | None = None  # the caller's GSU or Stream-K grid


class Column(NamedTuple):
    """What the estimate can tell of a solution."""

    is_stream_k: bool
    kernel: KernelTimes
    gsu: int  # its own
    may_resplit: bool
    bytes_per_part: int  # of workspace: for each element under GSU, else for each workgroup
    divides_tiles: bool


@dataclass(frozen=True)
class Ranked(Generic[AnyInterface]):
    solution: AnyInterface
    launch: Mapping[str, int]  # in place of the solution's own values
    microseconds: float  # estimated
    tuned: bool  # for this very size


@dataclass(frozen=True)
class Times:
    """For each solution, its best split and the time with it: infinite if a condition fails."""

    microseconds: Number
    splits: Number  # GSU, or the Stream-K grid


def alignments_of(
    problem: Problem, size: Size, strides: Sequence[tuple[int, int]] = ((0, 0), (0, 0))
) -> tuple[int, int]:
    """The bytes that divide the leading and the batch stride of A, and of B. 0 means packed."""

    def alignment(side: int) -> int:
        (leading, across), bits = strides[side], problem.types[side].bits
        packed = size[3] if problem.inputs[side].k_contiguous else size[side]
        packed += -packed % MX_BLOCK if bits < 8 else 0
        elements = gcd(leading or packed, across if size[2] > 1 else 0)
        return gcd(elements * bits // 8, AMPLE_ALIGNMENT)

    return alignment(0), alignment(1)


class Estimator:
    """Estimates many solutions of one target, with the same inputs, at once.

    `export c` translates this class and `estimate` by running them on symbols. So they may branch
    on a size or a kernel's numbers only to skip work: see export/c/tracing.py.
    """

    def __init__(self, solutions: Sequence[Interface], may_resplit: Sequence[bool]) -> None:
        """`may_resplit` says for which of them another GSU or grid may be chosen."""
        self._target, self._problem = solutions[0].target, solutions[0].problem_type
        self._entries = list(map(column_of, solutions, may_resplit))
        # Equal entries share a column, and those with Stream-K have the last ones.
        columns = sorted(dict.fromkeys(self._entries), key=lambda each: each.is_stream_k)
        numbers = {each: number for number, each in enumerate(columns)}
        self._column = np.array([numbers[each] for each in self._entries], int)
        self._kernels = stacked([each.kernel for each in columns])
        self._gsu = np.array([each.gsu for each in columns], np.float32)
        self._free = np.array([each.may_resplit for each in columns], bool)
        self._divides = np.array([each.divides_tiles for each in columns], bool)
        self._part_bytes = np.array([max(each.bytes_per_part, 1) for each in columns], np.float32)
        self._stream_k = slice(sum(not each.is_stream_k for each in columns), len(columns))
        self._conditions: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for place, each in enumerate(solutions):
            if max(units := (*each.conditions.multiples, *each.fast_alignment)) > 1:
                self._conditions[units].append(place)

    def times(self, query: Query) -> Times:
        kernels, target = self._kernels, self._target
        alignments = query.alignments or alignments_of(self._problem, query.size)
        tiles = estimate.tiles_of(kernels, query.size, alignments, target)
        parts = self._parts(tiles)
        options = self._gsus(tiles, parts, query)
        if (last := self._stream_k).start < last.stop:
            workgroups = options * tiles.total
            options[:, last] = workgroups[:, last] = self._grids(tiles, parts, query)
            found = estimate.with_any_grid(kernels, tiles, workgroups, target)
        else:
            found = estimate.with_gsu(kernels, tiles, options, target)
        least = found.min(axis=0)
        microseconds = least[self._column]
        splits = (options * (found == least)).max(axis=0)[self._column]
        for units, places in self._conditions.items():
            if any(have % unit for have, unit in zip((*query.size, *alignments), units)):  # noqa: B905
                microseconds[places] = np.inf
        return Times(microseconds, splits)

    def launch(self, place: int, size: Size, split: int) -> dict[str, int]:
        """The launch values for a split: each XCD gets one run of tiles, in a near-square block."""
        entry, target = self._entries[place], self._target
        tiles = estimate.tiles_of(entry.kernel, size, (1, 1), target)
        workgroups = split if entry.is_stream_k else split * tiles.total
        _, high = estimate.band(entry.kernel, tiles, workgroups, target)
        bands = round(float(tiles.along_n / high))
        launch = {
            "wgm": min(int(np.ceil(tiles.along_n / bands)), MOST_PARTS),
            "wgm_xcc": target.device.xcd_groups,
            "wgm_xcc_group": 0,
        }
        if entry.is_stream_k:
            return launch | {"grid": split}
        # Round-robin puts the tiles of one part side by side, where they share A and B.
        return launch | {"gsu": split, "gsu_round_robin": int(split > 1)} if entry.gsu else launch

    def _parts(self, tiles: estimate.Tiles) -> Number:
        fill = self._target.compute_units / tiles.total
        most = np.minimum(np.floor(tiles.steps / 2), MOST_PARTS)
        fills = _FILLS if fill.max() >= 0.5 else _FILLS[:2]  # else all come to 1
        parts = np.floor(fills * np.minimum(fill, most))
        return np.maximum(np.minimum(parts, most), 1)

    def _gsus(self, tiles: estimate.Tiles, parts: Number, query: Query) -> Number:
        own = self._gsu
        if own.min() < 0:
            units = self._target.compute_units
            filling = automatic_gsu(tiles.total, tiles.steps, units, np.minimum, np.maximum)
            own = np.where(own < 0, filling, own)
        own = np.maximum(own, 1)
        if query.own_values:
            return np.where(self._gsu, query.split or own, own)[None]
        if query.workspace is not None:
            copy = float(prod(tiles.size[:3])) * self._part_bytes
            parts = np.minimum(parts, np.maximum(query.workspace // copy, 1))
        return parts if self._free.all() else np.where(self._free, parts, own)

    def _grids(self, tiles: estimate.Tiles, parts: Number, query: Query) -> Number:
        """Never more than one workgroup a CU, so that all are resident."""
        units, last = self._target.compute_units, self._stream_k
        total, steps = tiles.total[last], tiles.steps[last]
        own, even = (
            automatic_grid(total, steps, units, np.minimum, np.maximum),
            even_grid(total, units),
        )
        own = np.where(self._divides[last], own, even)
        if query.own_values:
            return (np.full_like(own, query.split) if query.split else own)[None]
        grids = np.minimum(total * parts[:, last], units)
        grids[0], grids[-1] = even, own
        if query.workspace is not None:
            grids = np.minimum(grids, np.maximum(query.workspace // self._part_bytes[last], 1))
        return np.where(self._free[last] & self._divides[last], grids, own)


class Ranking(Generic[AnyInterface]):
    """Solutions of one target that all serve the same calls."""

    def __init__(self, solutions: Sequence[AnyInterface]) -> None:
        self._solutions = solutions
        target = solutions[0].target
        self._estimator = Estimator(solutions, list(map(allows_resplit, solutions)))
        self._tuned: dict[Size, list[int]] = defaultdict(list)
        usual = TARGETS[target.name].compute_units
        for place, solution in enumerate(solutions):
            for row in solution.tuned_sizes:
                if (row.compute_units or usual) == target.compute_units:
                    self._tuned[row.size].append(place)
        self._times = lru_cache(_REMEMBERED_SIZES)(self._estimator.times)
        self._launch = lru_cache(_REMEMBERED_SIZES)(self._estimator.launch)

    def rank(self, query: Query) -> Iterator[Ranked[AnyInterface]]:
        """Those tuned for the size, then all by the estimate; but none whose conditions fail.

        Kernels that the operands' alignment keeps out of their main loop come last.
        """
        if tuned := self._tuned.get(query.size):
            own = self._times(query._replace(own_values=True)).microseconds[tuned]
            for index in _quickest_first(own):
                yield Ranked(self._solutions[tuned[index]], {}, float(own[index]), True)
        times = self._times(query)
        yield from self._choices(query, times)
        aligned = self._times(query._replace(alignments=(AMPLE_ALIGNMENT, AMPLE_ALIGNMENT)))
        slow = np.where(np.isinf(times.microseconds), aligned.microseconds, np.inf)
        yield from self._choices(query, Times(slow, aligned.splits))

    def _choices(self, query: Query, times: Times) -> Iterator[Ranked[AnyInterface]]:
        for place in _quickest_first(times.microseconds):
            split = int(times.splits[place])
            launch = {} if query.own_values else self._launch(place, query.size, split)
            yield Ranked(self._solutions[place], launch, float(times.microseconds[place]), False)


def _quickest_first(microseconds: Number) -> Iterator[int]:
    """The places of the finite times. Most callers take only the first, which needs no sorting."""
    first = int(microseconds.argmin())
    if microseconds[first] < np.inf:
        yield first
        yield from microseconds.argsort(kind="stable")[1 : np.isfinite(microseconds).sum()].tolist()


def column_of(solution: Interface, may_resplit: bool) -> Column:
    part_bytes = solution.workspace.partial_bytes(elements=1, gsu=1, workgroups=1)
    is_stream_k, gsu = solution.split.is_stream_k, solution.launch.gsu
    return Column(
        is_stream_k,
        kernel_times(solution),
        gsu,
        may_resplit,
        part_bytes,
        solution.split.divides_tiles,
    )


def allows_resplit(solution: Interface) -> bool:
    """A split that the user wrote into a config stands, and no choice of ours makes sums race."""
    launch = solution.launch
    is_ordered = launch.gsu > 1 and not solution.tuned_sizes
    would_race = solution.split.partials == "atomic" and launch.gsu == 1
    return bool(launch.gsu or launch.stream_k) and not (is_ordered or would_race)
