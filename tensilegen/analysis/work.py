"""Splits a GEMM into sets of workgroups. A set has only a few kinds of work in it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from tensilegen.analysis.gemm import Geometry, TileGrid
from tensilegen.analysis.locality import TileBytes, Traffic, stream_k_traffic, tile_order_traffic
from tensilegen.analysis.tracing import MAIN, TracedTile, matching_stride, proxy_length
from tensilegen.contract.problem import Size
from tensilegen.isa.arithmetic import ceil_div, round_up
from tensilegen.isa.devices import Device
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
    traffic: Traffic


@dataclass(frozen=True)
class WorkSplit:
    geometry: Geometry
    size: Size
    grid: TileGrid
    device: Device
    reads_c: bool

    def main_sets(self, resident: int) -> list[WorkSet]:
        grid, units = self.grid, self.device.compute_units
        if grid.shared_tiles or grid.workgroups < grid.tiles:
            return list(self._stream_k(min(resident, ceil_div(grid.workgroups, units))))
        traffic = tile_order_traffic(grid, self._tile_bytes, resident * units, self.device.xcds)
        pieces = self._pieces(ceil_div(self._whole_steps, grid.parts), grid.parts)
        return [WorkSet(pieces, grid.workgroups, resident, traffic)]

    def helper_set(self, role: str, resident: int) -> WorkSet:
        """A helper's time grows with the copies that it sums."""
        parts = max(self.grid.parts, 2)
        piece = self._pieces(ceil_div(self._whole_steps, parts), parts)[0]
        summed = role == "reduce" and self.grid.sums_copies
        piece = TileWork(piece.tile, role, summed, 1.0, fix_up=piece.fix_up if summed else 1.0)
        return WorkSet((piece,), self.grid.helper_workgroups, resident, Traffic(1, 1))

    @property
    def _whole_steps(self) -> int:
        return self.size[3] // self.geometry.depth

    @property
    def _tile_bytes(self) -> TileBytes:
        m, n = self.size[0] / self.grid.tiles_m, self.size[1] / self.grid.tiles_n
        a, b = self.geometry.operand_bytes(m, n, self.size[3] / self.grid.parts)
        return TileBytes(a, b, m * n * self.geometry.dest_bits / 8)

    def _stream_k(self, resident: int) -> Iterator[WorkSet]:
        """Follows the unluckiest workgroup: whole tiles, then the ends of two shared ones."""
        tiles, count, xcds = self.grid.tiles, self.grid.workgroups, self.device.xcds
        steps = ceil_div(self.size[3], self.geometry.depth)
        shared = self.grid.shared_tiles
        each = ceil_div(shared * steps, count)
        reach = each + steps - math.gcd(each, steps)
        ends = min(ceil_div(reach, steps), 2) if each % steps else 0
        within = ceil_div(reach, steps) - ends
        if whole := ceil_div(tiles - shared, count) + within:
            traffic = tile_order_traffic(self.grid, self._tile_bytes, count, xcds)
            yield WorkSet(self._pieces(self._whole_steps, 1), whole * count, resident, traffic)
        if not ends:
            return
        traffic = stream_k_traffic(self.grid, self._tile_bytes, steps, each, xcds)
        parts = max(min(ceil_div(reach, each), steps), 2)
        pieces = self._pieces(max(ceil_div(each - within * steps, ends), 1), parts)
        for finishes in (False, True)[-ends:]:
            kinds = [piece for piece in pieces if piece.finishes == finishes]
            total = sum(piece.share for piece in kinds)
            evened = tuple(replace(piece, share=piece.share / total) for piece in kinds)
            yield WorkSet(evened, count, resident, traffic)

    def _pieces(self, steps: int, parts: int) -> tuple[TileWork, ...]:
        """Whole tiles and those at an edge, with `steps` whole steps in each of their parts."""
        geometry, traced_parts = self.geometry, min(parts, _MOST_TRACED_PARTS)
        traced = min(steps, max(_FEWEST_TRACED_STEPS, 4 * geometry.unroll + 2))
        rest = proxy_length(self.size[3] % geometry.depth, geometry.depth, geometry.multiples[2])
        whole = traced * traced_parts - (self.grid.shared_tiles > 0 and rest > 0 and parts > 1)
        roles = [(False, 1 - 1 / parts), (True, 1 / parts)] if parts > 1 else [(False, 1.0)]
        return tuple(
            TileWork(
                self._traced_tile(m, n, whole * geometry.depth + rest, traced_parts),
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
        rows, columns = map(_lengths, self.size, self.geometry.tile, self.geometry.multiples)
        first, *others = ((m, n, a * b) for (m, a), (n, b) in product(rows, columns))
        if not others:
            return [first]
        m, n, _ = max(others, key=lambda kind: kind[2])
        return [first, (m, n, 1 - first[2])]

    def _traced_tile(self, m: int, n: int, k: int, parts: int) -> TracedTile:
        geometry, period = self.geometry, LINE_BYTES * self.device.l1_sets
        leading = []
        for index, length in enumerate((m, n)):
            along_k = geometry.k_contiguous[index]
            real, traced = (self.size[3], k) if along_k else (self.size[index], length)
            real = round_up(real, geometry.stride_multiples[index])
            leading.append(matching_stride(real, traced, geometry.bits[index], period))
        # TensileLite's split kernels address their packed workspace with D's leading dimension.
        rows = self.size[0] if parts == 1 else m
        leading.append(matching_stride(rows, m, geometry.dest_bits, period))
        return TracedTile(m, n, k, parts, tuple(leading), self.reads_c)


def _lengths(size: int, tile: int, multiple: int) -> list[tuple[int, float]]:
    """Those of the tiles along one axis, with their shares."""
    whole, rest = divmod(size, tile)
    kinds = (tile, whole), (proxy_length(rest, tile, multiple), int(rest > 0))
    return [(length, count / ceil_div(size, tile)) for length, count in kinds if count]
