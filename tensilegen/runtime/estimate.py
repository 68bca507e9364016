"""A GEMM's time in closed form, for many kernels and splits of K at once.

Arrays have a column for each kernel, and a row for each way to split. The busiest CU runs its
workgroups in rounds, and each phase of them takes the longest of three times: the latencies of one
workgroup in every round, the CU's throughput, and the chip's memory traffic.
"""

from typing import NamedTuple

import numpy as np

from tensilegen.isa.abi import HELPER_THREADS
from tensilegen.isa.targets import TARGETS, Target
from tensilegen.runtime.costs import COSTS
from tensilegen.runtime.schedule import Size
from tensilegen.runtime.traits import Number, Traits

_HELPERS_PER_CU = 8


class Tiles(NamedTuple):
    """A size, as each kernel cuts it."""

    size: Size
    along_m: Number
    along_n: Number
    total: Number
    steps: Number  # of K, a partial one included
    panel_a: Number  # bytes of one tile in one step
    panel_b: Number
    elements: Number  # of D in the mean tile


class _Work(NamedTuple):
    """What one workgroup does."""

    workgroups: Number
    steps: Number
    pieces: Number  # tiles that it has a part in
    parts: Number  # workgroups that share a tile
    unshared: Number  # the share of its steps in which no neighbour wants the same operands


def tiles_of(traits: Traits, size: Size) -> Tiles:
    m, n, batch, k = (np.float32(max(extent, 1)) for extent in size)
    along_m, along_n = np.ceil(m / traits.tile_m), np.ceil(n / traits.tile_n)
    plane = along_m * along_n
    return Tiles(
        size,
        along_m,
        along_n,
        plane * batch,
        np.ceil(k / traits.depth),
        m / along_m * traits.row_bytes_a,
        n / along_n * traits.row_bytes_b,
        m * n / plane,
    )


def with_gsu(traits: Traits, tiles: Tiles, gsu: Number, target: Target) -> Number:
    """Microseconds, where `gsu` workgroups share each tile."""
    work = _Work(tiles.total * gsu, np.ceil(tiles.steps / gsu), 1, gsu, 0)
    return _microseconds(traits, tiles, work, target)


def with_stream_k(traits: Traits, tiles: Tiles, grid: Number, target: Target) -> Number:
    """Microseconds, where `grid` workgroups share all the steps."""
    each = tiles.total / grid
    steps = np.ceil(each * tiles.steps)
    parts = np.ceil(1 / each)
    ragged = (each != np.floor(each)) & (parts * tiles.total != grid)
    # Only the last one or two tiles of a workgroup are shared, and there the starts in K differ.
    unshared = ragged * np.minimum((1 + each - np.floor(each)) / each, 1)
    work = _Work(grid, steps, np.ceil(each) + ragged, parts + ragged, unshared)
    return _microseconds(traits, tiles, work, target)


def band(traits: Traits, tiles: Tiles, workgroups: Number, target: Target) -> tuple[Number, Number]:
    """The tiles that an XCD runs at once, and how many along N make them fetch the fewest bytes."""
    running = np.minimum(workgroups, traits.resident * target.compute_units) / target.xcds
    together = np.maximum(np.minimum(running, tiles.along_m * tiles.along_n), 1)
    square = np.sqrt(together * (tiles.panel_a / tiles.panel_b))
    fewest = np.maximum(together / tiles.along_m, 1)
    return together, np.maximum(np.minimum(square, np.minimum(tiles.along_n, together)), fewest)


def _microseconds(traits: Traits, tiles: Tiles, work: _Work, target: Target) -> Number:
    costs, units = COSTS[target.name], target.compute_units
    # A part with fewer CUs is taken to have less of the memory system, in proportion.
    share = min(units / TARGETS[target.name].compute_units, 1)
    on_one = np.ceil(work.workgroups / units)
    rounds = np.ceil(on_one / traits.resident)

    panels = tiles.panel_a + tiles.panel_b
    together, high = band(traits, tiles, work.workgroups, target)
    missed = tiles.panel_a / high + tiles.panel_b * high / together
    missed += work.unshared * (panels - missed)
    alone = np.maximum(traits.alone, costs.latency / traits.lookahead)
    crowded = np.maximum(traits.crowded, panels / costs.load_rate)
    step = np.maximum(rounds * alone, on_one * crowded)
    step = np.maximum(step, work.workgroups * missed / (costs.miss_rate * share))

    splits = work.parts > 1
    stored = tiles.elements * np.where(splits, traits.sum_bytes, traits.dest_bytes)
    store = on_one * np.maximum(traits.epilogue, stored / costs.cu_store_rate)
    store = np.maximum(store, work.workgroups * stored / (costs.store_rate * share))
    partial = (tiles.size[3] % traits.depth > 0) * (traits.guarded + costs.latency)
    ends = work.pieces * (store + rounds * costs.set_up) + rounds * partial

    summing = splits * _summing_cycles(traits, tiles, work.parts, rounds, target)
    cycles = work.steps * step + ends + summing
    launching = costs.launch_us * (1 + splits * traits.helpers)
    multiplying = tiles.total * tiles.steps * traits.matrix / units
    busy = multiplying / (cycles + launching * costs.peak_mhz)
    running = cycles / (costs.peak_mhz - (costs.peak_mhz - costs.busy_mhz) * busy)
    return launching + np.maximum(running, _bytes(traits, tiles) / (costs.hbm_bytes_per_us * share))


def _summing_cycles(
    traits: Traits, tiles: Tiles, parts: Number, rounds: Number, target: Target
) -> Number:
    """Of adding a tile's parts, in helper kernels or else in the last workgroup to arrive."""
    costs, (m, n, batch, _) = COSTS[target.name], tiles.size
    helper_rounds = max(
        m * n * batch / (HELPER_THREADS * _HELPERS_PER_CU * target.compute_units), 1
    )
    copy = np.maximum(costs.helper_copy, m * n * batch * traits.sum_bytes / costs.miss_rate)
    has_helpers = traits.helpers > 0
    once = np.where(has_helpers, traits.helpers * helper_rounds * costs.helper, costs.hand_over)
    return once + parts * (has_helpers * copy + rounds * traits.serial_sums * costs.serial_sum)


def _bytes(traits: Traits, tiles: Tiles) -> Number:
    """Of the tensors, each counted once."""
    m, n, batch, k = map(float, tiles.size)
    operands = (m * traits.row_bytes_a + n * traits.row_bytes_b) * (k / traits.depth)
    return batch * (operands + m * n * traits.dest_bytes)
