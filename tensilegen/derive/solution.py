"""A solution: a kernel, its helpers, and the values that it is launched with."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from tensilegen.config.parameters import Parameters
from tensilegen.config.problem import Problem
from tensilegen.derive.explain import explain
from tensilegen.derive.gemm import plan_gemm
from tensilegen.derive.helpers import plan_helper
from tensilegen.derive.launch import helper_roles, launch_record
from tensilegen.derive.plan import Gemm, Kernel, digest
from tensilegen.derive.splits import split_notes, split_overrides
from tensilegen.isa.abi import LIBRARY_CODES, Codes
from tensilegen.isa.targets import Target

# Sent as arguments, so solutions that differ only in these share a kernel.
_LAUNCH_VALUES = (
    "gsu",
    "gsu_coalesced",
    "gsu_round_robin",
    "wgm",
    "wgm_xcc",
    "wgm_xcc_group",
    "stagger_u",
    "stagger_u_stride",
    "stagger_u_mapping",
)
_LAUNCH_DEFAULTS = {name: getattr(Parameters, name) for name in _LAUNCH_VALUES}


@dataclass(frozen=True)
class Solution:
    """Equal names mean equal solutions."""

    name: str
    kernel: Gemm = field(compare=False)
    launch_values: Mapping[str, Any] = field(compare=False)
    notes: tuple[str, ...] = field(compare=False)

    @cached_property
    def parameters(self) -> Parameters:
        """With every choice made and every override applied."""
        return replace(self.kernel.parameters, **self.launch_values)

    @property
    def problem(self) -> Problem:
        return self.kernel.problem

    @property
    def target(self) -> Target:
        return self.kernel.target

    @property
    def helpers(self) -> Mapping[str, Kernel]:
        roles = helper_roles(self.problem, self.parameters)
        return {
            role: plan_helper(role, self.problem, self.target, self.kernel.codes) for role in roles
        }

    def explain(self) -> list[tuple[str, Any, str]]:
        """Each derived value under Tensile's name for it, with how it comes about."""
        return list(explain(self.kernel))

    def derived(self) -> dict[str, Any]:
        return {key: value for key, value, _ in explain(self.kernel)}

    def launch_record(self) -> dict[str, Any]:
        alignments = {operand.name: operand.fast_alignment for operand in self.kernel.operands}
        kernel = self.kernel
        record = launch_record(
            self.problem, self.parameters, kernel.macro_tile, kernel.threads, alignments
        )
        return record | {"activations": list(kernel.activations)}


def derive(
    problem: Problem, parameters: Parameters, target: Target, codes: Codes = LIBRARY_CODES
) -> Solution:
    """Raises Rejected if no kernel can be built. `codes` are those of the host that launches it."""
    # Long sweeps spend their time here, and plain values copy and hash far faster than Parameters.
    values = vars(parameters) | split_overrides(parameters)
    launch = {name: values[name] for name in _LAUNCH_DEFAULTS}
    values |= _LAUNCH_DEFAULTS | {"gsu": int(launch["gsu"] != 0)}
    kernel, notes = _plan(problem, tuple(values.values()), target, codes)
    name = f"{kernel.name.removeprefix('gemm_')}_{digest(*launch.values())[:6]}"
    return Solution(name, kernel, launch, (*split_notes(parameters), *notes))


@lru_cache(maxsize=4096)
def _plan(
    problem: Problem, values: tuple[Any, ...], target: Target, codes: Codes
) -> tuple[Gemm, tuple[str, ...]]:
    return plan_gemm(problem, Parameters(*values), target, codes)
