"""A library's solution, planned again so that it is right for every call that the host admits."""

from collections.abc import Iterator
from dataclasses import fields, replace
from functools import cached_property
from math import gcd

from tensilegen.config import parameters_from, problem_from
from tensilegen.config.parameters import Parameters
from tensilegen.config.problem import Problem
from tensilegen.derive import Solution, derive
from tensilegen.derive.arguments import Argument, main_arguments
from tensilegen.derive.plan import Gemm
from tensilegen.library.export.custom_kernels import host
from tensilegen.runtime import manifest

_ALONG_N = 2


class _CustomGemm(Gemm):
    """Also takes the batch offsets, and with them pointer-array batches."""

    @cached_property
    def arguments(self) -> tuple[Argument, ...]:
        own = main_arguments(self.problem, self.parameters)
        end = own[-1].offset + own[-1].size
        offsets = (Argument(name, end + 8 * i, "u64") for i, name in enumerate(host.BATCH_OFFSETS))
        return (*own, *offsets)


def plan_for_host(stored: manifest.Solution) -> Solution:
    """Raises Rejected if the host's form of the solution does not fit the chip."""
    problem = _host_problem(problem_from(stored.problem, stored.target))
    parameters = _host_parameters(parameters_from(stored.parameters))
    solution = derive(problem, parameters, stored.target, host.CODES)
    values = {field.name: getattr(solution.kernel, field.name) for field in fields(Gemm)}
    # The loader takes a kernel's name from its file, and a file has one set of launch values.
    kernel = replace(_CustomGemm(**values), name=f"Custom_tensilegen_{stored.name}")
    return replace(solution, kernel=kernel)


def _host_problem(problem: Problem) -> Problem:
    """The loader knows no fixed activation, and drops E without one. Beta is always sent."""
    activates = problem.activation != "none" or problem.e_type
    return replace(problem, use_beta=True, activation="hipblaslt_all" if activates else "none")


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


def obstacles(stored: manifest.Solution) -> Iterator[str]:
    """Why the host could launch a solution wrongly, or could not be built with it."""
    problem, launch = problem_from(stored.problem, stored.target), stored.launch
    if launch.stream_k:
        yield "this host sends other Stream-K arguments; build with StreamK 0"
    if launch.gsu > 1 and problem.amax_type:
        yield "the host gives amax the same counters and workspace as a split; use GlobalSplitU 1"
    if problem.amax_type not in (None, problem.compute_type):
        yield "the host's amax always has the compute type; leave out DataTypeAmaxD"
    if _ALONG_N in (problem.bias, problem.alpha_vector):
        yield "the host's bias and alpha vector lie along M, and no predicate checks the axis"
    a, b, d = problem.mac_type_a.name, problem.mac_type_b.name, problem.dest_type.name
    if d not in host.DEST_TYPES.get((a, b), ()):
        yield f"hipBLASLt's build refuses {a} times {b} with a D of {d}"
    if problem.dest_type.is_integer != problem.compute_type.is_integer:
        yield (
            f"no predicate checks the compute type, and the host's for a D of {d} is not"
            f" {problem.compute_type.name}; change ComputeDataType"
        )
    if (problem.mx_block_a or problem.mx_block_b) and launch.mx_scale_format != "HostPreSwizzle":
        yield (
            "the host sends plain MX scales to rocRoller, and could send this kernel swizzled ones;"
            " build with MXScaleFormat HostPreSwizzle"
        )
    if (problem.mx_block_a and not problem.transpose_a) or (
        problem.mx_block_b and problem.transpose_b
    ):
        yield "the host's MX scale strides match the swizzled layout only for TN"
