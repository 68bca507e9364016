"""How much of A and B comes from L2, from the Infinity Cache, and from HBM.

A panel is the part of A or B that one workgroup reads. Workgroups that run together go through K
together, so a cache fetches their common panels once. It keeps a panel for a later round if all
that is touched in between fits.
"""

from bisect import bisect_right
from typing import NamedTuple

import numpy as np

from tensilegen.analysis.gemm import TileGrid, TilePlaces
from tensilegen.emulator.arrays import Array
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.devices import INFINITY_CACHE_BYTES, L2_BYTES

_MOST_WORKGROUPS = 1 << 15  # those that follow are taken to fare the same
_NEVER = 1 << 30


class Traffic(NamedTuple):
    """Shares of the bytes of A and B that the workgroups read."""

    past_l2: float
    from_hbm: float


class TileBytes(NamedTuple):
    """What one workgroup reads and writes for one tile."""

    a: float
    b: float
    d: float


def tile_order_traffic(grid: TileGrid, sizes: TileBytes, in_flight: int, xcds: int) -> Traffic:
    ids = np.arange(min(grid.tiles * grid.parts, _MOST_WORKGROUPS))
    rounds, slots = np.divmod(ids, in_flight)
    if grid.shared_tiles:
        places, xcd = grid.tile_of((ids - slots + grid.renumber(slots)) % grid.tiles), slots % xcds
    else:
        places, xcd = grid.tile_of(grid.renumber(ids)), ids % xcds
    past_l2 = _missed(places, xcd, rounds, sizes, xcds * L2_BYTES)
    from_hbm = _missed(places, 0 * xcd, rounds, sizes, INFINITY_CACHE_BYTES)
    return Traffic(past_l2, min(from_hbm, past_l2))


def stream_k_traffic(grid: TileGrid, sizes: TileBytes, steps: int, each: int, xcds: int) -> Traffic:
    """Where each workgroup takes `each` of the tiles' `steps`, so few are at one place in K."""
    ids = np.arange(grid.workgroups)
    tiles, step = np.divmod(grid.renumber(ids) * each, steps)
    x, y, batch = grid.tile_of(tiles % grid.tiles)
    steps_held = max(int(L2_BYTES * steps / ((sizes.a + sizes.b) * ceil_div(len(ids), xcds))), 1)
    past_l2 = _missed((x, y, batch * steps + step // steps_held), ids % xcds, 0 * ids, sizes, 0)
    in_order = tile_order_traffic(grid, sizes, grid.workgroups, xcds)
    return Traffic(past_l2, min(in_order.from_hbm, past_l2))


def _missed(
    places: TilePlaces, caches: Array, rounds: Array, sizes: TileBytes, capacity: int
) -> float:
    """The share of the workgroups' bytes that their caches lack, by Denning's working sets."""
    x, y, slices = places
    count = int(rounds[-1]) + 1
    owner = slices * (caches.max() + 1) + caches
    gaps = [_reuse_gaps(owner * (axis.max() + 1) + axis, rounds, count) for axis in (x, y)]
    operands = list(zip((sizes.a, sizes.b), gaps, strict=True))

    def working_set(window: int) -> float:
        read = sum(size * np.minimum(gap, window).sum() for size, gap in operands)
        return float(read + sizes.d * len(x) * window) / count

    kept = bisect_right(range(1, count), float(capacity), key=working_set)
    missed = sum(size * np.count_nonzero(gap > kept) for size, gap in operands)
    return min(float(missed / (len(x) * (sizes.a + sizes.b))), 1)


def _reuse_gaps(panels: Array, rounds: Array, count: int) -> Array:
    """For each round in which a panel is read, the rounds since it last was."""
    panel, when = np.divmod(np.unique(panels * count + rounds), count)
    return np.where(np.diff(panel, prepend=-1) == 0, np.diff(when, prepend=0), _NEVER)
