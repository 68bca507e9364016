"""How one problem is launched: its grid, its workspace, its kernels, and what limits them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from numbers import Integral
from types import MappingProxyType
from typing import Any

from tensilegen.contract.epilogue import STAGE_HELPERS
from tensilegen.contract.hosts import HELPER_THREADS
from tensilegen.contract.interface import Interface, LaunchValues
from tensilegen.contract.problem import Size
from tensilegen.contract.splits import MAIN, SPLITS, UNSPLIT, KernelRun, LaunchSequence
from tensilegen.errors import Error
from tensilegen.isa.arithmetic import ceil_div, round_up

Overrides = Mapping[str, int]
Extreme = Callable[[Any, Any], Any]  # min or max, of numbers or of arrays

REDUCTION_COUNTERS = 4  # the first of a stream's counters; the split's follow them
REDUCTION_ALIGNMENT = 16
_SUMS_PER_WORKGROUP = 8  # of the helper that sums D
_FEWEST_STEPS = 4  # a smaller share of K costs more to hand over than to compute
_OVERRIDES: Mapping[str, range | tuple[int, ...]] = MappingProxyType(
    {
        "gsu": range(1, 2**14),
        "gsu_coalesced": range(2),
        "gsu_round_robin": range(2),
        "grid": range(1, 2**22),
        "wgm": range(-1024, 1025),
        "wgm_xcc": (1, 2, 4, 8, 16, 32),
        "wgm_xcc_group": range(-1, 1024),
        "stagger_u": (0, 1, 2, 4, 8, 16, 32, 64, 128),
        "stagger_shift": range(16),
        "stagger_mapping": range(5),
        "user_arguments": range(2),
        "work_queue": range(2),
    }
)


@dataclass(frozen=True)
class LaunchPlan:
    values: LaunchValues  # with nothing left to choose
    tiles_m: int
    tiles_n: int
    tiles: int
    steps: int  # of K in a tile, a partial one included
    workgroups: int
    helper_workgroups: int
    sum_workgroups: int  # of the helper that sums D
    splits: bool  # whether the kernel takes its path for a shared K range
    sequence: LaunchSequence
    partial_bytes: int
    reduction_bytes: int
    counters: int

    def grid(self, role: str) -> int:
        if role == MAIN:
            return self.workgroups
        return self.sum_workgroups if role in STAGE_HELPERS else self.helper_workgroups

    @property
    def workspace_bytes(self) -> int:
        end = self.reduction_offset + self.reduction_bytes
        return end if self.reduction_bytes else self.partial_bytes

    @property
    def reduction_offset(self) -> int:
        return round_up(self.partial_bytes, REDUCTION_ALIGNMENT)

    @property
    def shared_tiles(self) -> int:
        """Of Stream-K. Modes above 1 share one or two tiles a workgroup, and do the rest whole."""
        if not SPLITS[self.values.split].divides_tiles:
            return 0
        tiles, grid = self.tiles, self.workgroups
        return tiles if self.values.stream_k == 1 else min(grid + tiles % grid, tiles)


def checked_overrides(overrides: Overrides | None) -> Overrides:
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


def automatic_gsu(
    tiles: Any, steps: Any, compute_units: int, least: Extreme = min, most: Extreme = max
) -> Any:
    """GlobalSplitU -1: the split that fills the CUs."""
    return most(least(compute_units // tiles, steps // _FEWEST_STEPS), 1)


def automatic_grid(
    tiles: Any, steps: Any, compute_units: int, least: Extreme = min, most: Extreme = max
) -> Any:
    """Stream-K's: at most one workgroup a CU, so that none waits for one that is not resident."""
    return least(most(tiles, tiles * steps // _FEWEST_STEPS), compute_units)


def even_grid(tiles: Any, compute_units: int) -> Any:
    """The fewest workgroups that do whole tiles in as few rounds as one for each CU would."""
    rounds = -(-tiles // compute_units)
    return -(-tiles // rounds)


def plan_launch(
    solution: Interface, size: Size, overrides: Overrides, tiles: int | None = None
) -> LaunchPlan:
    """The one place that sizes a launch: the workspace query and the launch both come here.

    `tiles` are those of all the problems of a grouped launch.
    """
    (m, n, batch, k), (tile_m, tile_n) = size, solution.macro_tile
    tiles_m, tiles_n = ceil_div(m, tile_m), ceil_div(n, tile_n)
    tiles = tiles_m * tiles_n * batch if tiles is None else tiles
    elements, units = m * n * batch, solution.target.compute_units
    # With K of 0 a Stream-K tile still needs an iteration, for someone to write it.
    steps = max(ceil_div(k, solution.launch.depth_u), 1)
    values = _resolved(solution, overrides, tiles, steps)
    if values.stream_k and tiles:
        divides = solution.split.divides_tiles
        own = automatic_grid(tiles, steps, units) if divides else even_grid(tiles, units)
        workgroups = overrides.get("grid") or own
    else:
        workgroups = tiles * max(values.gsu, 1)
    splits = bool(tiles) and (bool(values.stream_k) or values.gsu > 1)
    sequence = (splits and solution.split.sequence(solution.helper_roles)) or UNSPLIT
    helper_workgroups = ceil_div(elements, HELPER_THREADS)
    finishers = helper_workgroups if sequence[-1].role == "reduce" else workgroups
    closing = solution.problem_type.stage_helpers
    sums = (size[min(solution.problem_type.axes_of(STAGE_HELPERS[role]))] for role in closing)
    return LaunchPlan(
        values=values,
        tiles_m=tiles_m,
        tiles_n=tiles_n,
        tiles=tiles,
        steps=steps,
        workgroups=workgroups,
        helper_workgroups=helper_workgroups,
        sum_workgroups=ceil_div(sum(sums) * batch, _SUMS_PER_WORKGROUP),
        splits=splits,
        sequence=sequence + tuple(map(KernelRun, closing)),
        partial_bytes=splits * solution.workspace.partial_bytes(elements, values.gsu, workgroups),
        reduction_bytes=solution.workspace.reduction_bytes(elements, finishers),
        counters=splits * solution.workspace.counters(tiles, workgroups),
    )


def _resolved(solution: Interface, overrides: Overrides, tiles: int, steps: int) -> LaunchValues:
    own, target = solution.launch, solution.target
    changes: dict[str, Any] = {name: x for name, x in overrides.items() if hasattr(own, name)}
    gsu = changes.get("gsu", own.gsu) if own.gsu else 0
    if gsu == -1:
        gsu = automatic_gsu(max(tiles, 1), steps, target.compute_units)
    xcc = changes.get("wgm_xcc", target.device.xcd_groups if own.wgm_xcc < 1 else own.wgm_xcc)
    group = changes.get("wgm_xcc_group", own.wgm_xcc_group)
    if xcc > 1:
        group = target.compute_units if group == -1 else group
        group -= group % xcc  # any other group would map two workgroups to one tile
    if overrides.get("work_queue") and own.stream_k == 5:
        changes["stream_k"] = 4
    changes.update(gsu=gsu, wgm_xcc=xcc, wgm_xcc_group=group)
    return replace(own, **changes)


def unusable_overrides(solution: Interface, overrides: Overrides) -> Iterator[str]:
    if overrides.get("gsu", 1) > 1 and not solution.launch.gsu:
        yield "gsu is above 1, and the kernel was built with GlobalSplitU 0 or StreamK"
    if "grid" in overrides and not solution.launch.stream_k:
        yield "grid is given, and the kernel lacks StreamK"
    if overrides.get("gsu", 1) >> (bits := solution.host.bit_fields["gsu"].width):
        yield f"gsu does not fit the {bits} bits that the kernel takes"
    if "work_queue" in overrides and solution.launch.stream_k != 5:
        yield "work_queue is given, and only StreamK 5 has the choice"
    if overrides.get("user_arguments") and not solution.host.problem_list.user_offsets:
        yield "user_arguments is set, and only kernels exported for hipBLASLt take them"


def launch_counts(solution: Interface, plan: LaunchPlan) -> Iterator[tuple[str, int]]:
    """The numbers of a launch that must fit 32 bits."""
    yield "the number of threads", plan.workgroups * solution.threads
    if len(plan.sequence) > 1:
        yield "the number of helper threads", plan.helper_workgroups * HELPER_THREADS
    yield "the number of threads that sum D", plan.sum_workgroups * HELPER_THREADS
    if plan.values.stream_k:
        yield "the Stream-K iteration count", (plan.tiles + plan.workgroups) * plan.steps


def stream_k_words(plan: LaunchPlan) -> dict[str, int]:
    """Every word that any host sends. Its table says which, and where."""
    tiles, grid, steps = plan.tiles, plan.workgroups, plan.steps
    each, extra = divmod(plan.shared_tiles * steps, grid)
    words = {
        "sk_iters_per_tile": steps,
        "sk_total_iters": tiles * steps,
        "sk_iters_per_workgroup": each + (plan.values.stream_k == 1 and extra > 0),
        "sk_grid": grid,
        "sk_queue": int(plan.values.stream_k == 4),
        "sk_tiles": plan.shared_tiles,
        "sk_grid_and_tiles": grid % 2**16 << 16 | plan.shared_tiles % 2**16,
        "sk_extra_iters": extra,
    }
    divisors = {"tiles_m": plan.tiles_m, "tiles_mn": plan.tiles_m * plan.tiles_n, "iters": steps}
    for name, divisor in divisors.items():
        words[f"sk_magic_{name}"], words[f"sk_shift_{name}"] = magic_division(divisor)
    return words


def magic_division(divisor: int) -> tuple[int, int]:
    """A multiplier and a shift that divide any 32-bit number (Hacker's Delight, chapter 10).

    Bit 31 of the shift is the multiplier's 33rd bit.
    """
    worst = 2**32 - 1 - 2**32 % divisor  # the largest dividend with the largest remainder
    power = next(p for p in range(32, 65) if 2**p > worst * (-(2**p) % divisor))
    multiplier = ceil_div(2**power, divisor)
    return multiplier % 2**32, power - 32 | multiplier >> 32 << 31
