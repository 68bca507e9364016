"""How much of A and B the workgroups that run together on an XCD share in its L2."""

import numpy as np

from tensilegen.contract.launch import LaunchPlan
from tensilegen.contract.manifest import Solution
from tensilegen.emulator.arrays import Array
from tensilegen.isa.arithmetic import ceil_div

_ROUNDS_SAMPLED = 4


def tile_order_misses(
    solution: Solution, schedule: LaunchPlan, panels: tuple[float, ...], in_flight: int
) -> float:
    """The share of operand bytes that miss L2. `panels` are the bytes of A and B in one step.

    Within a round a panel is fetched once for each XCD that uses it. No reuse outlasts a round.
    """
    parts = max(schedule.values.gsu, 1)
    workgroups = schedule.tiles * parts
    rounds = ceil_div(workgroups, in_flight)
    missed = wanted = 0.0
    for first in range(0, workgroups, in_flight * ceil_div(rounds, _ROUNDS_SAMPLED)):
        ids = np.arange(min(in_flight, workgroups - first))
        if schedule.values.stream_k:
            numbers = first + _gathered(ids, schedule)
        else:
            numbers = _gathered(first + ids, schedule)
        xcds = ids % solution.target.xcds
        missed += _distinct_bytes(xcds, _places(numbers, schedule, parts), panels)
        wanted += len(ids) * sum(panels)
    return missed / wanted


def stream_k_misses(
    solution: Solution, schedule: LaunchPlan, panels: tuple[float, ...], each: int, l2_bytes: int
) -> float:
    """The same where each workgroup takes `each` steps, so that few are at the same place in K."""
    ids = np.arange(schedule.workgroups)
    xcds = solution.target.xcds
    tiles, steps = np.divmod(_gathered(ids, schedule) * each, schedule.steps)
    x, y, batch = _places(tiles % schedule.tiles, schedule, 1)
    steps_held = max(int(l2_bytes / (sum(panels) * ceil_div(len(ids), xcds))), 1)
    depth = batch * schedule.steps + steps // steps_held
    return _distinct_bytes(ids % xcds, (x, y, depth), panels) / (len(ids) * sum(panels))


def _distinct_bytes(xcds: Array, places: tuple[Array, ...], panels: tuple[float, ...]) -> float:
    *axes, slices = (each.tolist() for each in places)
    return sum(
        size * len(set(zip(xcds.tolist(), axis, slices, strict=True)))
        for size, axis in zip(panels, axes, strict=True)
    )


def _gathered(ids: Array, schedule: LaunchPlan) -> Array:
    """WorkGroupMappingXCC: within each group, the workgroups of one XCD become neighbours."""
    count, total = schedule.values.wgm_xcc, schedule.workgroups
    if count < 2:
        return ids
    group = schedule.values.wgm_xcc_group or total
    start = ids // group * group
    each = np.minimum(group, total - start) // count
    turn, xcd = np.divmod(ids - start, count)
    return np.where(turn < each, start + turn + xcd * each, ids)


def _places(numbers: Array, schedule: LaunchPlan, parts: int) -> tuple[Array, Array, Array]:
    """The tile along M and along N, and which batch and part of K, as one number."""
    along_m, along_n, values = schedule.tiles_m, schedule.tiles_n, schedule.values
    batch, rest = np.divmod(numbers, along_m * along_n * parts)
    y, x = np.divmod(rest, along_m)
    part, y = np.divmod(y, along_n) if values.gsu_round_robin else np.divmod(y, parts)[::-1]
    if values.wgm > 1:
        x, y = _banded(x, y, along_m, along_n, values.wgm)
    elif values.wgm < -1:
        y, x = _banded(y, x, along_n, along_m, -values.wgm)
    return x, y, batch * parts + part


def _banded(x: Array, y: Array, width: int, height: int, band: int) -> tuple[Array, Array]:
    """WorkGroupMapping: bands of so many tiles in y are walked y first."""
    top = y // band * band
    x, down = np.divmod((y - top) * width + x, np.minimum(band, height - top))
    return x, top + down
