"""A library's solution, planned again so that it is right for every call that the host admits."""

from collections.abc import Iterator
from dataclasses import replace
from math import gcd

from tensilegen.config import parameters_from
from tensilegen.config.parameters import Parameters
from tensilegen.contract.epilogue import TENSORS, M
from tensilegen.contract.hosts.custom_kernels import CUSTOM_KERNELS
from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Problem
from tensilegen.derive import SolutionPlan, derive
from tensilegen.errors import Rejected
from tensilegen.export.custom_kernels import host
from tensilegen.export.custom_kernels.records import custom_config, dump


def plan_for_host(stored: Solution) -> SolutionPlan:
    """Raises Rejected if the host cannot take the solution, or its form does not fit the chip."""
    CUSTOM_KERNELS.served(stored.problem_type)  # first, since its reasons are the most exact
    if reason := next(_obstacles(stored), None):
        raise Rejected("export", reason)
    parameters = _host_parameters(parameters_from(stored.parameters))
    plan = derive(_host_problem(stored.problem_type), parameters, stored.target, CUSTOM_KERNELS)
    # The loader takes a kernel's name from its file, and a file has one set of launch values.
    block = dump({"custom.config": custom_config(plan)})
    kernel = replace(plan.kernel, symbol=f"Custom_tensilegen_{stored.name}", metadata=block)
    return replace(plan, kernel=kernel)


def _host_problem(problem: Problem) -> Problem:
    """The loader knows no fixed activation, and drops E without one. Beta is always sent."""
    activates = problem.activation != "none" or problem.type_of("e")
    return replace(problem, use_beta=True).with_activation("hipblaslt_all" if activates else "none")


def _host_parameters(parameters: Parameters) -> Parameters:
    splits = parameters.gsu > 1
    return replace(
        parameters,
        gsu=parameters.gsu if splits else 0,
        gsu_algorithm=host.SPLIT if splits else Parameters.gsu_algorithm,
        assert_m_multiple=gcd(parameters.assert_m_multiple, host.LARGEST_MULTIPLE),
        assert_n_multiple=gcd(parameters.assert_n_multiple, host.LARGEST_MULTIPLE),
        assert_k_multiple=gcd(parameters.assert_k_multiple, host.LARGEST_MULTIPLE),
    )


def _obstacles(stored: Solution) -> Iterator[str]:
    """Why the host could launch a solution wrongly, or could not be built with it."""
    problem, launch = stored.problem_type, stored.launch
    if problem.has_block_scales or problem.is_weight_only:
        yield "this host has no block scales of 128 and no quantised weights"
    if launch.stream_k:
        yield "this host sends other Stream-K arguments; build with StreamK 0"
    for name, _, types in problem.shaped("reduction"):
        if launch.gsu > 1:
            yield f"the host gives {name} the counters and workspace of a split; use GlobalSplitU 1"
        if types != (problem.compute_type,):
            yield f"the host's {name} has the compute type; leave out {TENSORS[name].type_key}"
    if any(M not in use.axes for use in problem.shaped("vector")):
        yield "the host's bias and alpha vector lie along M, and no predicate checks the axis"
    a, b, d = problem.a.mac_type.name, problem.b.mac_type.name, problem.dest_type.name
    if d not in host.DEST_TYPES.get((a, b), ()):
        yield f"hipBLASLt's build refuses {a} times {b} with a D of {d}"
    if problem.dest_type.is_integer != problem.compute_type.is_integer:
        yield (
            f"no predicate checks the compute type, and the host's for a D of {d} is not"
            f" {problem.compute_type.name}; change ComputeDataType"
        )
    if problem.has_mx_scales and not problem.scales_swizzled:
        yield (
            "the host sends plain MX scales to rocRoller, and could send this kernel swizzled ones;"
            " build with MXScaleFormat HostPreSwizzle"
        )
    if any(each.scale_block and not each.k_contiguous for each in problem.inputs):
        yield "the host's MX scale strides match the swizzled layout only for TN"
    if any(each.shares_bytes for each in problem.inputs):
        yield "no predicate checks the padding of fp4 or fp6 along M or N; store it along K"
