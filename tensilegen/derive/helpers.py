"""The helper kernels round a split sum: one starts it at beta times C, and one finishes it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from tensilegen.config.parameters import Parameters
from tensilegen.contract.hosts import HELPER_THREADS, Host
from tensilegen.contract.problem import Input, Problem
from tensilegen.derive.epilogue import place_vectors
from tensilegen.derive.output import StoreBatch
from tensilegen.derive.plan import KernelPlan
from tensilegen.isa.targets import Target


@cache
def plan_helpers(
    role: str, problem: Problem, target: Target, host: Host
) -> Mapping[str, KernelPlan]:
    """The kernels that the host wants for a role, by their keys in the manifest."""
    template = "beta" if role == "zero" else role  # `zero` is launched with beta 0
    return {
        helper.key: KernelPlan(
            role=template,
            target=target,
            host=host,
            problem=helper.problem,
            parameters=Parameters(preload_arguments=False),
            threads=helper.threads,
            macro_tile=(HELPER_THREADS * helper.elements_per_thread, 1),
            lds_bytes=0,
            batch=StoreBatch((0,), (0,), 1),
            vectors={each.name: each for each in place_vectors(helper.problem, (1, 1), 0)},
            aliases=helper.symbols,
        )
        for helper in host.helpers(role, _as_seen_by(template, problem))
    }


def _as_seen_by(template: str, problem: Problem) -> Problem:
    """What does not reach a helper is reset, so that problems share it."""
    if template == "beta":
        return Problem(dest_type=problem.dest_type, compute_type=problem.compute_type)
    if template == "sum":
        return Problem(epilogue=tuple(problem.shaped("sum")))
    a, b = (
        Input(each.type, each.mac_type)
        if problem.scales_before_mfma(side) or problem.accumulator_type != Input().type
        else Input()
        for side, each in enumerate(problem.inputs)
    )
    return replace(problem, a=a, b=b, use_beta=True, scales_swizzled=False)
