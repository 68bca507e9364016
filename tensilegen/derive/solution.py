"""A solution: a kernel, its helpers, and the values that it is launched with."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from tensilegen.config.parameters import Parameters
from tensilegen.config.problem import Problem
from tensilegen.derive.explain import explain
from tensilegen.derive.gemm import plan_gemm
from tensilegen.derive.helpers import plan_helper
from tensilegen.derive.launch import helper_roles, launch_record
from tensilegen.derive.plan import Gemm, Kernel, digest
from tensilegen.derive.splits import resolve_split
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


@dataclass(frozen=True)
class Solution:
    """Equal names mean equal solutions."""

    name: str
    kernel: Gemm = field(compare=False)
    parameters: Parameters = field(compare=False)
    notes: tuple[str, ...] = field(compare=False)

    @property
    def problem(self) -> Problem:
        return self.kernel.problem

    @property
    def target(self) -> Target:
        return self.kernel.target

    @property
    def helpers(self) -> Mapping[str, Kernel]:
        roles = helper_roles(self.problem, self.parameters)
        return {role: plan_helper(role, self.problem, self.target) for role in roles}

    def explain(self) -> list[tuple[str, Any, str]]:
        """Each derived value under Tensile's name for it, with how it comes about."""
        return list(explain(self.kernel))

    def derived(self) -> dict[str, Any]:
        return {key: value for key, value, _ in explain(self.kernel)}

    def launch_record(self) -> dict[str, Any]:
        # Nothing confirms that a load to LDS works from an unaligned address.
        alignments = {
            operand.name: min(4, operand.shape.load_bytes)
            for operand in self.kernel.operands
            if operand.runs
        }
        kernel = self.kernel
        return launch_record(
            self.problem, self.parameters, kernel.macro_tile, kernel.threads, alignments
        )


def derive(problem: Problem, parameters: Parameters, target: Target) -> Solution:
    """Raises Rejected if no kernel can be built."""
    parameters, split_notes = resolve_split(parameters)
    launch = {name: getattr(parameters, name) for name in _LAUNCH_VALUES}
    defaults = {name: getattr(Parameters, name) for name in _LAUNCH_VALUES}
    defaults["gsu"] = int(parameters.gsu != 0)
    kernel, notes = plan_gemm(problem, replace(parameters, **defaults), target)
    name = f"{kernel.name.removeprefix('gemm_')}_{digest(launch)[:6]}"
    return Solution(name, kernel, replace(kernel.parameters, **launch), (*split_notes, *notes))
