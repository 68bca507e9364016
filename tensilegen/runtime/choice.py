"""Chooses among the solutions that fit a call."""

from collections.abc import Mapping, Sequence

from tensilegen.errors import Error
from tensilegen.isa.formats import XF32
from tensilegen.runtime.call import Call
from tensilegen.runtime.fit import Fit, misfit
from tensilegen.runtime.manifest import Solution
from tensilegen.runtime.schedule import ceil_div, schedule_for

# Rough costs, in multiply-adds of one CU. They only rank solutions.
_LOADED_ELEMENT = 64
_STORED_ELEMENT = 128
_REASONS_SHOWN = 3


def choose(
    solutions: Sequence[Solution], call: Call, overrides: Mapping[str, int], deterministic: bool
) -> Fit:
    """The best way to serve a call, or an error with the reasons of the nearest misses."""
    fitting: list[Fit] = []
    misses: list[tuple[int, str]] = []
    for swapped, oriented in (False, call), (True, call.transposed()):
        size = (oriented.m, oriented.n, oriented.batch, oriented.k)
        for solution in solutions:
            fit = Fit(solution, oriented, swapped, schedule_for(solution, size, overrides))
            if miss := misfit(fit, overrides, deterministic):
                misses.append(miss)
            else:
                fitting.append(fit)
    if fitting:
        return min(fitting, key=_preference)
    nearest = max(passed for passed, _ in misses)
    reasons = list(dict.fromkeys(reason for passed, reason in misses if passed == nearest))
    subject = solutions[0].name if len(solutions) == 1 else f"the {len(solutions)} solutions"
    raise Error(f"{subject} cannot run this GEMM: {'; or '.join(reasons[:_REASONS_SHOWN])}")


def _preference(fit: Fit) -> tuple[bool, bool, int, bool, int]:
    """What decides the result comes before speed: precision, D's type, then D's layout."""
    signature = fit.solution.signature
    pairs = zip(signature.types, signature.mac_types, strict=True)
    rounds_inputs = any(mac is XF32 or mac.bits < stored.bits for stored, mac in pairs)
    # A sum of 8-bit products would saturate in an 8-bit D.
    keeps_type = signature.dest_type in signature.types and signature.dest_type.bits > 8
    return rounds_inputs, not keeps_type, -signature.dest_type.bits, fit.swapped, _cost(fit)


def _cost(fit: Fit) -> int:
    """Rounds of workgroups over the CUs, times the work of one."""
    schedule, (tile_m, tile_n) = fit.schedule, fit.solution.kernel.macro_tile[:2]
    workgroups = max(schedule.workgroups, 1)
    depth = ceil_div(schedule.tiles * schedule.steps, workgroups) * schedule.values.depth_u
    loop = depth * (tile_m * tile_n + _LOADED_ELEMENT * (tile_m + tile_n))
    stores = ceil_div(schedule.tiles, workgroups) + 2 * schedule.splits
    rounds = ceil_div(workgroups, fit.solution.target.compute_units)
    return rounds * (loop + stores * _STORED_ELEMENT * tile_m * tile_n)
