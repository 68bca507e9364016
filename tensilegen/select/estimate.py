"""A GEMM's time in closed form, for many kernels and splits of K at once.

Arrays have a column for each kernel, and a row for each way to split. The busiest CU runs its
workgroups in rounds, and their K steps take the longer of two times: that of the instructions, and
that of the loads, whose latency grows with the misses of the whole chip.
"""

from typing import NamedTuple

import numpy as np

from tensilegen.contract.hosts import HELPER_THREADS
from tensilegen.contract.problem import Size
from tensilegen.isa.targets import L1_BYTES, L1_RATE, LINE_BYTES, Target
from tensilegen.select.costs import COSTS
from tensilegen.select.kernel_times import KernelTimes, Number

_LARGEST_EXTENT = 2**24  # keeps every product within float32, and far beyond any memory


class Tiles(NamedTuple):
    """A size, as each kernel cuts it."""

    size: Size
    alignments: tuple[int, int]  # bytes that divide the strides of A and of B
    along_m: Number
    along_n: Number
    total: Number
    steps: Number  # of K, a partial one included
    panel_a: Number  # bytes of one tile in one step
    panel_b: Number
    elements: Number  # of D in one tile


class _Work(NamedTuple):
    """What one workgroup does."""

    workgroups: Number
    steps: Number
    pieces: Number  # tiles that it has a part in
    parts: Number  # workgroups that share a tile
    unshared: Number  # the share of its steps in which no neighbour wants the same operands


def tiles_of(kernel: KernelTimes, size: Size, alignments: tuple[int, int], target: Target) -> Tiles:
    m, n, batch, k = (min(max(extent, 1), _LARGEST_EXTENT) for extent in size)
    along_m, along_n = np.ceil(m / kernel.tile_m), np.ceil(n / kernel.tile_n)
    total = along_m * along_n * batch
    # The last round waits for a whole tile. In earlier ones, those at the edges make up for it.
    last_round = 1 / np.ceil(total / (kernel.resident * target.compute_units))
    rows, columns = m / along_m, n / along_n
    rows += last_round * (np.minimum(m, kernel.tile_m) - rows)
    columns += last_round * (np.minimum(n, kernel.tile_n) - columns)
    return Tiles(
        (m, n, batch, k),
        alignments,
        along_m,
        along_n,
        total,
        np.ceil(k / kernel.depth),
        rows * kernel.row_bytes_a,
        columns * kernel.row_bytes_b,
        rows * columns,
    )


def with_gsu(kernel: KernelTimes, tiles: Tiles, gsu: Number, target: Target) -> Number:
    """Microseconds, where `gsu` workgroups share each tile."""
    work = _Work(tiles.total * gsu, np.ceil(tiles.steps / gsu), 1, gsu, 0)
    return _microseconds(kernel, tiles, work, target)


def with_any_grid(kernel: KernelTimes, tiles: Tiles, grid: Number, target: Target) -> Number:
    """Microseconds, where `grid` workgroups share all the steps, as Stream-K's do."""
    each, parts = tiles.total / grid, np.ceil(grid / tiles.total)
    steps, whole = np.ceil(tiles.total * tiles.steps / grid), np.floor(each)
    ragged = ((each != whole) & (parts * tiles.total != grid)).astype(np.float32)
    # Only the last one or two tiles of a workgroup are shared, and there the starts in K differ.
    unshared = ragged * np.minimum((1 - whole) / each + 1, 1)
    work = _Work(grid, steps, np.ceil(each) + ragged, parts + ragged, unshared)
    return _microseconds(kernel, tiles, work, target)


def band(
    kernel: KernelTimes, tiles: Tiles, workgroups: Number, target: Target
) -> tuple[Number, Number]:
    """The tiles that an XCD runs at once, and how many along N make them fetch the fewest bytes."""
    room = kernel.resident * (target.compute_units / target.device.xcds)
    most = np.minimum(room, tiles.along_m * tiles.along_n)
    together = np.maximum(np.minimum(workgroups / target.device.xcds, most), 1)
    square = np.sqrt(together * (tiles.panel_a / tiles.panel_b))
    fewest = np.maximum(together / tiles.along_m, 1)
    return together, np.maximum(np.minimum(square, np.minimum(tiles.along_n, together)), fewest)


def _microseconds(kernel: KernelTimes, tiles: Tiles, work: _Work, target: Target) -> Number:
    costs, device, units = COSTS[target.name], target.device, target.compute_units
    on_one = np.ceil(work.workgroups / units)
    rounds = np.ceil(on_one / kernel.resident)

    fetched, l1_cycles = _through_l1(kernel, tiles, device.l1_sets)
    through_l1 = on_one * l1_cycles
    queued = through_l1 + rounds * kernel.l1_idle
    issuing = np.maximum(rounds * kernel.alone, np.maximum(on_one * kernel.crowded, queued))
    transfer, latency_us = _beyond_l2(kernel, tiles, work, target)
    # Parts that take turns along K each fetch the lines that their steps share.
    splits, panels = np.minimum(work.parts - 1, 1), tiles.panel_a + tiles.panel_b
    transfer += transfer * (splits * (kernel.interleaves * (fetched / panels - 1)))
    fetched += panels * kernel.scale_overhead
    # Loads are held back by the room in L1, or else by the steps that the kernel fetches ahead.
    windows, turns = on_one * (fetched * (costs.window / L1_BYTES)), rounds / kernel.lookahead
    burst = np.maximum(costs.burst * turns / on_one, device.queueing)

    def loading_at(mhz: Number) -> Number:
        latency, moving = costs.latency + latency_us * mhz, transfer * mhz
        full = np.maximum(windows * latency + device.queueing * moving, moving)
        return np.maximum(full, turns * (latency + kernel.refill) + burst * moving)

    stored = kernel.dest_bytes + splits * (kernel.sum_bytes - kernel.dest_bytes)
    writing = work.workgroups * stored * (tiles.elements / (1e6 * device.write_tb_s))
    partial = (tiles.steps * kernel.depth > tiles.size[3]).astype(np.float32)
    # No loads overlap the last step of a piece.
    ends = rounds * (costs.set_up + kernel.alone) + on_one * (kernel.set_up + kernel.epilogue)
    overlapped = np.maximum(work.steps - work.pieces, 0) + partial * costs.tail_share
    cycles = work.pieces * ends + rounds * (partial * kernel.tail_step)
    unclocked = work.pieces * writing + device.launch_us
    if splits.max():
        cycles += splits * _summing_cycles(kernel, tiles, work, rounds, target)
        unclocked += splits * (kernel.helpers * device.launch_us)

    # The clock falls as the matrix pipes get busier, for which a rough time will do.
    middle = (device.peak_mhz + device.busy_mhz) / 2
    rough = overlapped * np.maximum(issuing, loading_at(middle)) + cycles + unclocked * middle
    drop = (device.peak_mhz - device.busy_mhz) / units
    mhz = device.peak_mhz - drop * (tiles.total * tiles.steps * kernel.matrix_load) / rough
    loading = loading_at(mhz)
    cycles += overlapped * _longer(issuing, loading, costs.interference)
    cycles += costs.fill * work.pieces * np.maximum(loading, through_l1)
    streaming = sum(_bytes(kernel, tiles)) / device.hbm_bytes_per_us
    return np.maximum(unclocked + cycles / mhz, device.launch_us + streaming)


def _longer(one: Number, other: Number, interference: float) -> Number:
    """Of two things that overlap. Where they are near equal, each holds the other up a little."""
    longer = np.maximum(one, other)
    evenness = np.square(np.square(np.minimum(one, other) / longer))
    return longer + interference * longer * evenness


def _through_l1(kernel: KernelTimes, tiles: Tiles, sets: int) -> tuple[Number, Number]:
    """The bytes of whole lines that a step fetches, and the cycles for which it holds L1."""
    fetched = cycles = 0
    for panel, run, unit, alignment in (
        (tiles.panel_a, kernel.run_a, kernel.run_unit_a, tiles.alignments[0]),
        (tiles.panel_b, kernel.run_b, kernel.run_unit_b, tiles.alignments[1]),
    ):
        overhang = LINE_BYTES - np.minimum(unit, alignment)
        fetched += panel * (1 + overhang / run)
        # A stride that is a large power of two puts the runs of one load into the same sets.
        crowd = min(alignment // LINE_BYTES, sets)
        cycles += panel * np.maximum(crowd / np.ceil(run / LINE_BYTES), 1) if sets > 1 else panel
    return fetched, cycles / L1_RATE


def _beyond_l2(
    kernel: KernelTimes, tiles: Tiles, work: _Work, target: Target
) -> tuple[Number, Number]:
    """The microseconds for which one step of all workgroups holds memory, and a load's latency."""
    device, panels = target.device, tiles.panel_a + tiles.panel_b
    together, high = band(kernel, tiles, work.workgroups, target)
    of_a, wanted = tiles.panel_a / panels, work.workgroups * panels
    past_l2 = of_a / high + (1 - of_a) * high / together
    past_l2 = past_l2 + COSTS[target.name].scattered * work.unshared * (1 - past_l2)
    from_hbm = np.minimum(_bytes(kernel, tiles)[0] / (wanted * work.steps), past_l2)
    transfer = (past_l2 - from_hbm) / (1e6 * device.cache_tb_s) + from_hbm / device.hbm_bytes_per_us
    # Nearly every wave waits for a line from the Infinity Cache, and many for one from HBM.
    waits = from_hbm * device.lines_awaited
    return wanted * transfer, (device.miss_ns + device.hbm_ns * waits / (0.5 + waits)) / 1000


def _summing_cycles(
    kernel: KernelTimes, tiles: Tiles, work: _Work, rounds: Number, target: Target
) -> Number:
    """Of adding a tile's parts, in helper kernels or else in the last workgroup to arrive."""
    costs, device, (m, n, batch, _) = COSTS[target.name], target.device, tiles.size
    elements = float(m * n * batch)
    helper = (
        costs.helper + costs.helper_workgroup * elements / HELPER_THREADS / target.compute_units
    )
    byte = device.peak_mhz / (1e6 * device.cache_tb_s)
    # A helper has the whole chip's rate, and a tile's last workgroup only its own share of it.
    own_share = np.maximum(work.workgroups * byte, rounds / L1_RATE)
    by_helper = kernel.sum_bytes * (elements * byte) + costs.helper_copy
    by_last = costs.sum_read * kernel.sum_bytes * tiles.elements * own_share
    copy = np.where(kernel.helpers, by_helper, by_last + rounds * kernel.part_wait)
    return kernel.helpers * helper + rounds * kernel.hand_over + work.parts * copy


def _bytes(kernel: KernelTimes, tiles: Tiles) -> tuple[float, float]:
    """Of A and B, and of D, each counted once. Kernels that serve one call agree on it."""
    m, n, batch, k = map(float, tiles.size)
    operands = (m * kernel.row_bytes_a[0] + n * kernel.row_bytes_b[0]) * (k / kernel.depth[0])
    return batch * float(operands), batch * m * n * float(kernel.dest_bytes[0])
