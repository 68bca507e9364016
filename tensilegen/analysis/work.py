"""Splits a GEMM into sets of workgroups. A set has only a few kinds of work in it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from tensilegen.analysis.constants import CONSTANTS
from tensilegen.analysis.locality import stream_k_misses, tile_order_misses
from tensilegen.analysis.tracing import MAIN, TracedTile, matching_stride, proxy_length
from tensilegen.contract.launch import LaunchPlan
from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Size
from tensilegen.isa.arithmetic import ceil_div, round_up
from tensilegen.isa.devices import DEFAULT_DEVICES
from tensilegen.isa.formats import MX_BLOCK
from tensilegen.isa.targets import LINE_BYTES

_FEWEST_TRACED_STEPS = 12
_MOST_TRACED_PARTS = 8


@dataclass(frozen=True)
class TileWork:
    """One workgroup's share of one tile, or one workgroup of a helper."""

    tile: TracedTile
    role: str
    finishes: bool  # whether it is the one that sums a shared tile
    share: float  # of its set
    further_steps: int = 0  # than the traced tile has
    fix_up: float = 1.0  # the real tile's parts, over the traced tile's


@dataclass(frozen=True)
class WorkSet:
    pieces: tuple[TileWork, ...]
    count: int
    resident: int  # on one CU, at most
    misses: float = 1.0  # the share of A's and B's bytes that L2 lacks


@dataclass(frozen=True)
class WorkSplit:
    solution: Solution
    size: Size
    schedule: LaunchPlan
    reads_c: bool

    def main_sets(self, resident: int) -> list[WorkSet]:
        schedule, units = self.schedule, self.solution.target.compute_units
        if schedule.values.stream_k:
            return list(self._stream_k(min(resident, ceil_div(schedule.workgroups, units))))
        parts = max(schedule.values.gsu, 1)
        misses = tile_order_misses(self.solution, schedule, self._panels(), resident * units)
        pieces = self._pieces(ceil_div(self._whole_steps, parts), parts)
        return [WorkSet(pieces, schedule.workgroups, resident, misses)]

    def helper_set(self, role: str, resident: int) -> WorkSet:
        """A helper's time grows with the copies that it sums."""
        parts = max(self.schedule.values.gsu, 2)
        piece = self._pieces(ceil_div(self._whole_steps, parts), parts)[0]
        summed = role == "reduce" and self.schedule.values.split == "MultipleBuffer"
        piece = TileWork(piece.tile, role, summed, 1.0, fix_up=piece.fix_up if summed else 1.0)
        return WorkSet((piece,), self.schedule.helper_workgroups, resident)

    @property
    def _whole_steps(self) -> int:
        return self.size[3] // self.solution.launch.depth_u

    def _stream_k(self, resident: int) -> Iterator[WorkSet]:
        """Follows the unluckiest workgroup: whole tiles, then the ends of two shared ones."""
        schedule, panels = self.schedule, self._panels()
        tiles, grid, steps = schedule.tiles, schedule.workgroups, schedule.steps
        shared = schedule.shared_tiles
        each = ceil_div(shared * steps, grid)
        reach = each + steps - math.gcd(each, steps)
        ends = min(ceil_div(reach, steps), 2) if each % steps else 0
        within = ceil_div(reach, steps) - ends
        if whole := (tiles - shared) // grid + within:
            misses = tile_order_misses(self.solution, schedule, panels, grid)
            yield WorkSet(self._pieces(self._whole_steps, 1), whole * grid, resident, misses)
        if not ends:
            return
        l2_bytes = CONSTANTS[self.solution.arch].l2_bytes
        misses = stream_k_misses(self.solution, schedule, panels, each, l2_bytes)
        parts = max(min(ceil_div(reach, each), steps), 2)
        pieces = self._pieces(max(ceil_div(each - within * steps, ends), 1), parts)
        for finishes in (False, True)[-ends:]:
            kinds = [piece for piece in pieces if piece.finishes == finishes]
            total = sum(piece.share for piece in kinds)
            evened = tuple(replace(piece, share=piece.share / total) for piece in kinds)
            yield WorkSet(evened, grid, resident, misses)

    def _pieces(self, steps: int, parts: int) -> tuple[TileWork, ...]:
        """Whole tiles and those at an edge, with `steps` whole steps in each of their parts."""
        launch, traced_parts = self.solution.launch, min(parts, _MOST_TRACED_PARTS)
        period = self.solution.features.unroll
        traced = min(steps, max(_FEWEST_TRACED_STEPS, 4 * period + 2))
        rest = self.size[3] % launch.depth_u
        rest = proxy_length(rest, launch.depth_u, self.solution.conditions.k_multiple)
        k = (
            traced * traced_parts - (launch.stream_k > 0 and rest > 0 and parts > 1)
        ) * launch.depth_u
        roles = [(False, 1 - 1 / parts), (True, 1 / parts)] if parts > 1 else [(False, 1.0)]
        return tuple(
            TileWork(
                self._traced_tile(m, n, k + rest, traced_parts),
                MAIN,
                finishes,
                area * share,
                steps - traced,
                parts / traced_parts,
            )
            for (m, n, area), (finishes, share) in product(self._tile_kinds(), roles)
        )

    def _tile_kinds(self) -> list[tuple[int, int, float]]:
        """The rows and columns of the first tile and of the commonest other, and their shares."""
        conditions = self.solution.conditions
        multiples = conditions.m_multiple, conditions.n_multiple
        rows, columns = (
            _lengths(*each)
            for each in zip(self.size, self.solution.kernel.macro_tile, multiples, strict=False)
        )
        first, *others = ((m, n, a * b) for (m, a), (n, b) in product(rows, columns))
        if not others:
            return [first]
        m, n, _ = max(others, key=lambda kind: kind[2])
        return [first, (m, n, 1 - first[2])]

    def _traced_tile(self, m: int, n: int, k: int, parts: int) -> TracedTile:
        problem, device = self.solution.problem_type, DEFAULT_DEVICES[self.solution.arch]
        period = LINE_BYTES * device.l1_sets
        leading = []
        for index, length in enumerate((m, n)):
            along_k, bits = problem.inputs[index].k_contiguous, problem.types[index].bits
            real, traced = (self.size[3], k) if along_k else (self.size[index], length)
            unit = MX_BLOCK if bits < 8 else self._alignment(index)
            leading.append(matching_stride(round_up(real, unit), traced, bits, period))
        # TensileLite's split kernels address their packed workspace with D's leading dimension.
        rows = self.size[0] if parts == 1 else m
        leading.append(matching_stride(rows, m, problem.dest_type.bits, period))
        return TracedTile(m, n, k, parts, tuple(leading), self.reads_c)

    def _alignment(self, index: int) -> int:
        """In elements. A caller pads the leading dimension to what direct-to-LDS needs."""
        needed, element = (
            self.solution.fast_alignment[index],
            self.solution.problem_type.types[index],
        )
        return math.lcm(needed, element.bytes) // element.bytes

    def _panels(self) -> tuple[float, ...]:
        """The bytes of A and of B in one step of one tile."""
        solution = self.solution
        lengths = map(min, self.size, solution.macro_tile)
        return tuple(
            length * solution.launch.depth_u * element.bits / 8
            for length, element in zip(lengths, solution.problem_type.types, strict=True)
        )


def _lengths(size: int, tile: int, multiple: int) -> list[tuple[int, float]]:
    """Those of the tiles along one axis, with their shares."""
    whole, rest = divmod(size, tile)
    kinds = (tile, whole), (proxy_length(rest, tile, multiple), int(rest > 0))
    return [(length, count / ceil_div(size, tile)) for length, count in kinds if count]
