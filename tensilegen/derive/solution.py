"""A solution: a kernel, its helpers, and the values that it is launched with."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from tensilegen.config.parameters import Parameters
from tensilegen.contract.hosts import KERNARGS_3, LIBRARY, Host
from tensilegen.contract.interface import Interface
from tensilegen.contract.problem import Problem
from tensilegen.derive.explain import explain
from tensilegen.derive.gemm import plan_gemm
from tensilegen.derive.helpers import plan_helpers
from tensilegen.derive.interface import interface_of
from tensilegen.derive.lds import LDS_CAPACITY
from tensilegen.derive.plan import GemmPlan, KernelPlan, digest
from tensilegen.derive.prefetch import REGISTERS
from tensilegen.derive.sparsity import sparse_notes, sparse_overrides
from tensilegen.derive.splits import split_notes, split_overrides
from tensilegen.errors import Rejected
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
class SolutionPlan:
    """Equal names mean equal solutions."""

    name: str
    kernel: GemmPlan = field(compare=False)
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

    @cached_property
    def interface(self) -> Interface:
        return interface_of(self.name, self.kernel, self.parameters)

    @property
    def helpers(self) -> Mapping[str, KernelPlan]:
        problem, target, host = self.problem, self.target, self.kernel.host
        plans = (plan_helpers(role, problem, target, host) for role in self.interface.helper_roles)
        return {key: plan for each in plans for key, plan in each.items()}

    def explain(self) -> list[tuple[str, Any, str]]:
        """Each derived value under Tensile's name for it, with how it comes about."""
        return list(explain(self.kernel))


def derive(
    problem: Problem, parameters: Parameters, target: Target, host: Host = LIBRARY
) -> SolutionPlan:
    """Raises Rejected if no kernel can be built."""
    # Long sweeps spend their time here, and plain values copy and hash far faster than Parameters.
    values = vars(parameters) | split_overrides(problem, parameters)
    values |= sparse_overrides(problem, parameters)
    launch = {name: values[name] for name in _LAUNCH_DEFAULTS}
    values |= _LAUNCH_DEFAULTS | {"gsu": int(launch["gsu"] != 0)}
    host = KERNARGS_3 if host == LIBRARY and parameters.kernargs_version == 3 else host
    kernel, notes = _plan(problem, tuple(values.values()), target, host)
    multiples = [getattr(kernel.parameters, f"assert_{axis}_multiple") for axis in "mnk"]
    name = f"{kernel.name.removeprefix('gemm_')}_{digest(*launch.values(), multiples)}"
    notes = (*split_notes(problem, parameters), *sparse_notes(problem, parameters), *notes)
    return SolutionPlan(name, kernel, launch, notes)


@lru_cache(maxsize=4096)
def _plan(
    problem: Problem, values: tuple[Any, ...], target: Target, host: Host
) -> tuple[GemmPlan, tuple[str, ...]]:
    parameters = Parameters(*values)
    try:
        return plan_gemm(problem, parameters, target, host)
    except Rejected as refusal:
        # AMD's MXFP8 solutions name a DepthU of which their kernels stage half at a time.
        is_mxfp8 = problem.has_mx_scales and any(each.bits == 8 for each in problem.types)
        is_too_deep = refusal.rule in (LDS_CAPACITY.name, REGISTERS.name)
        if is_mxfp8 and is_too_deep and parameters.depth_u == 256:
            with suppress(Rejected):
                kernel, notes = plan_gemm(problem, replace(parameters, depth_u=128), target, host)
                return kernel, ("DepthU 256 does not fit, so a K step takes half of it", *notes)
        raise
