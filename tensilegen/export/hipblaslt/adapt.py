"""Changes a solution into the nearest one that hipBLASLt cannot launch wrongly."""

from dataclasses import replace

from tensilegen.config import parameters_from
from tensilegen.config.parameters import Parameters
from tensilegen.contract.epilogue import TENSORS, M
from tensilegen.contract.hosts.hipblaslt_7 import HIPBLASLT_7
from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Problem
from tensilegen.derive import SolutionPlan, derive
from tensilegen.errors import Rejected
from tensilegen.export.hipblaslt.names import TYPES
from tensilegen.isa.formats import BF16, F16, F32, FORMATS, Format


def plan_for_host(stored: Solution) -> SolutionPlan:
    """Raises Rejected if no kernel for the solution's problem type can be exported."""
    problem = stored.problem_type
    HIPBLASLT_7.served(problem)  # first, since its reasons are the most exact
    if problem.has_block_scales or problem.is_weight_only:
        raise Rejected("export", "this hipBLASLt has no block scales and no quantised weights")
    if problem.has_mx_scales or any(each.name not in TYPES for each in problem.types):
        reason = "this hipBLASLt takes no MX, fp6 or fp4 kernel; use `export custom-kernels`"
        raise Rejected("export", reason)
    if problem.dest_type.is_integer and not problem.compute_type.is_integer:
        reason = "no predicate tells its f32 compute type from i32, whose alpha it would misread"
        raise Rejected("export", reason)
    if problem.is_grouped and problem.activation != "none" and problem.compute_type != F32:
        raise Rejected("export", "the user arguments of a grouped GEMM hold activations in f32")
    if obstacle := _gradient_obstacle(problem):
        raise Rejected("export", obstacle)
    problem = _adapted_problem(problem)
    parameters = _adapted_parameters(problem, parameters_from(stored.parameters))
    plan, listed = derive(problem, parameters, stored.target, HIPBLASLT_7), HIPBLASLT_7.problem_list
    for each in listed.fields(plan.kernel.argument.values()) if problem.is_grouped else ():
        if each.name not in (*listed.user_offsets, "stride_bias"):
            raise Rejected("export", f"the user arguments of a grouped GEMM have no {each.name}")
    return plan


def _gradient_obstacle(problem: Problem) -> str | None:
    if problem.activation == "drelu":
        return "this hipBLASLt has no drelu"
    if problem.is_gradient and problem.is_grouped:
        return "hipBLASLt has no grouped gradients"
    if "e_in" in problem.uses and problem.uses.keys() & {"bgrad_a", "bgrad_b"}:
        return "hipBLASLt has no call with both dgelu and the bias gradient of A or B"
    return None


def _adapted_problem(problem: Problem) -> Problem:
    """The host caches its choice under a key without beta, the activation or the bias type, so a
    kernel must take any of them. Its vectors lie along M, and a reduction has the compute type.
    """
    for use in (*problem.shaped("vector"), *problem.shaped("sum")):
        more = _usual_bias_types(problem) if TENSORS[use.name].is_typed_at_launch else ()
        types = tuple(each for each in FORMATS.values() if each in {*use.types, *more})
        axes = use.axes if TENSORS[use.name].swaps_with else frozenset({M})
        problem = problem.with_use(use._replace(axes=axes, types=types))
    for use in problem.shaped("reduction"):
        problem = problem.with_use(use._replace(types=(problem.compute_type,)))
    activation = "none" if problem.activation == "none" else "hipblaslt_all"
    return replace(problem, use_beta=True).with_activation(activation)


def _adapted_parameters(problem: Problem, parameters: Parameters) -> Parameters:
    # The host gives a reduction the counters that a split uses, and user arguments no workspace.
    # It gives the sum of D the workspace of a split.
    if problem.shaped("reduction") or problem.is_grouped or problem.stage_helpers:
        return replace(parameters, gsu=0, gsu_algorithm="MultipleBuffer", stream_k=0)
    # This host knows neither a work queue nor a persistent grid without a workspace.
    mode = 0 if parameters.data_parallel else min(parameters.stream_k, 3)
    # For an atomic sum, the host sends packed strides whatever D's are, and scales beta * C too.
    algorithm = parameters.gsu_algorithm.replace("SingleBuffer", "MultipleBuffer")
    if parameters.gsu and not _helper_name_tells_all(problem):
        algorithm = "MultipleBufferSingleKernel"
    return replace(parameters, gsu_algorithm=algorithm, stream_k=mode, stream_k_atomic=False)


def _usual_bias_types(problem: Problem) -> set[Format]:
    return {F32, F16, BF16} if problem.compute_type == F32 else {problem.compute_type}


def _helper_name_tells_all(problem: Problem) -> bool:
    """The host finds a reduce kernel by name alone, among those of every problem type."""
    scales_inputs = any(map(problem.scales_before_mfma, (0, 1)))  # so that reduce must not
    if scales_inputs or problem.is_gradient:
        return False
    return set(problem.types_of("bias")) <= _usual_bias_types(problem)
