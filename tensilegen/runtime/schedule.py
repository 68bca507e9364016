"""How one problem is shared among workgroups, and the workspace and counters that this takes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from numbers import Integral
from types import MappingProxyType
from typing import Any

from tensilegen.errors import Error
from tensilegen.isa.abi import HELPER_THREADS, MAX_GSU
from tensilegen.isa.arithmetic import ceil_div, round_up
from tensilegen.runtime.manifest import LaunchValues, Solution

Size = tuple[int, int, int, int]  # M, N, batch, K

AMAX_COUNTERS = 4
_AMAX_ALIGNMENT = 16
FEWEST_STEPS = 4  # a smaller share of K costs more to hand over than to compute
_OVERRIDES: Mapping[str, range | tuple[int, ...]] = MappingProxyType(
    {
        "gsu": range(1, MAX_GSU + 1),
        "gsu_coalesced": range(2),
        "gsu_round_robin": range(2),
        "grid": range(1, 2**22),
        "wgm": range(-1024, 1025),
        "wgm_xcc": (1, 2, 4, 8, 16, 32),
        "wgm_xcc_group": range(-1, 1024),
        "stagger_u": (0, 1, 2, 4, 8, 16, 32, 64, 128),
        "stagger_shift": range(16),
        "stagger_mapping": range(5),
    }
)


@dataclass(frozen=True)
class Schedule:
    values: LaunchValues  # with nothing left to choose
    tiles_m: int
    tiles_n: int
    tiles: int
    steps: int  # of K in a tile, a partial one included
    workgroups: int
    helper_workgroups: int
    splits: bool  # whether the kernel takes its path for a shared K range
    partial_bytes: int
    amax_bytes: int
    counters: int

    @property
    def workspace_bytes(self) -> int:
        return self.amax_offset + self.amax_bytes if self.amax_bytes else self.partial_bytes

    @property
    def amax_offset(self) -> int:
        return round_up(self.partial_bytes, _AMAX_ALIGNMENT)


def checked_overrides(overrides: Mapping[str, int] | None) -> Mapping[str, int]:
    if not isinstance(overrides, Mapping | None):
        raise Error(f"launch must be a mapping such as {{'gsu': 4}}, not {overrides!r}")
    for name, value in (overrides or {}).items():
        if name not in _OVERRIDES:
            raise Error(f"{name!r} is no launch value; choose from {', '.join(_OVERRIDES)}")
        allowed = _OVERRIDES[name]
        if not isinstance(value, Integral) or int(value) not in allowed:
            span = f"{allowed[0]} to {allowed[-1]}" if isinstance(allowed, range) else allowed
            raise Error(f"launch value {name} is {value!r}; it takes {span}")
    return {name: int(value) for name, value in (overrides or {}).items()}


def schedule_for(solution: Solution, size: Size, overrides: Mapping[str, int]) -> Schedule:
    """The one place that sizes a launch: the workspace query and the launch both come here."""
    m, n, batch, k = size
    tile_m, tile_n = solution.kernel.macro_tile[:2]
    tiles_m, tiles_n = ceil_div(m, tile_m), ceil_div(n, tile_n)
    tiles = tiles_m * tiles_n * batch
    # With K of 0 a Stream-K tile still needs an iteration, for someone to write it.
    steps = max(ceil_div(k, solution.launch.depth_u), 1)
    values = _resolved(solution, overrides, tiles, steps)
    if values.stream_k and tiles:
        workgroups = overrides.get("grid") or _stream_k_grid(solution, tiles, steps)
    else:
        workgroups = tiles * max(values.gsu, 1)
    splits = bool(tiles) and (bool(values.stream_k) or values.gsu > 1)
    needs, elements = solution.workspace, m * n * batch
    helper_workgroups = ceil_div(elements, HELPER_THREADS)
    finishers = helper_workgroups if splits and "reduce" in solution.helpers else workgroups
    per_element = needs.bytes_per_element + needs.bytes_per_element_and_split * values.gsu
    partial_bytes = elements * per_element + workgroups * needs.bytes_per_workgroup
    counters = tiles * needs.counters_per_tile + workgroups * needs.counters_per_workgroup
    return Schedule(
        values=values,
        tiles_m=tiles_m,
        tiles_n=tiles_n,
        tiles=tiles,
        steps=steps,
        workgroups=workgroups,
        helper_workgroups=helper_workgroups,
        splits=splits,
        partial_bytes=partial_bytes if splits else 0,
        amax_bytes=finishers * needs.amax_bytes_per_workgroup,
        counters=counters if splits else 0,
    )


def _stream_k_grid(solution: Solution, tiles: int, steps: int) -> int:
    """At most one workgroup a CU, so that all are resident and none waits for one that is not."""
    return min(solution.target.compute_units, max(tiles, tiles * steps // FEWEST_STEPS))


def _resolved(
    solution: Solution, overrides: Mapping[str, int], tiles: int, steps: int
) -> LaunchValues:
    changes: dict[str, Any] = {name: value for name, value in overrides.items() if name != "grid"}
    own, target = solution.launch, solution.target
    gsu = changes.get("gsu", own.gsu) if own.gsu else 0
    if gsu == -1:
        gsu = max(min(target.compute_units // max(tiles, 1), steps // FEWEST_STEPS), 1)
    xcc = changes.get("wgm_xcc", target.xcds if own.wgm_xcc == -1 else own.wgm_xcc)
    group = changes.get("wgm_xcc_group", own.wgm_xcc_group)
    if xcc > 1:
        group = target.compute_units if group == -1 else group
        group -= group % xcc  # any other group would map two workgroups to one tile
    changes.update(gsu=gsu, wgm_xcc=xcc, wgm_xcc_group=group)
    return replace(own, **changes)
