"""Changes a solution into the nearest one that hipBLASLt cannot launch wrongly."""

from dataclasses import replace

from tensilegen.config.parameters import Parameters
from tensilegen.config.problem import Problem
from tensilegen.isa.formats import BF16, F16, F32, FORMATS, Format
from tensilegen.library.export.hipblaslt.names import TYPES

_ALONG_M = 1


def obstacle(problem: Problem) -> str | None:
    """Why no kernel for this problem type can be exported."""
    inputs = problem.type_a, problem.type_b
    if problem.mx_block_a or problem.mx_block_b or any(each.name not in TYPES for each in inputs):
        return "this hipBLASLt takes no MX, fp6 or fp4 kernel; use `export custom-kernels`"
    if problem.dest_type.is_integer and not problem.compute_type.is_integer:
        return "no predicate tells its f32 compute type from i32, whose alpha it would misread"
    return None


def adapted_problem(problem: Problem) -> Problem:
    """The host caches its choice under a key without beta, the activation or the bias type, so a
    kernel must take any of them. Its vectors lie along M, and its amax has the compute type.
    """
    bias_types = {*_usual_bias_types(problem), *problem.bias_types} if problem.bias else ()
    return replace(
        problem,
        use_beta=True,
        activation="none" if problem.activation == "none" else "hipblaslt_all",
        bias=problem.bias and _ALONG_M,
        bias_types=tuple(each for each in FORMATS.values() if each in bias_types),
        alpha_vector=problem.alpha_vector and _ALONG_M,
        amax_type=problem.amax_type and problem.compute_type,
    )


def adapted_parameters(problem: Problem, parameters: Parameters) -> Parameters:
    if problem.amax_type:  # the host gives amax the counters that a split uses
        return replace(parameters, gsu=0, gsu_algorithm="MultipleBuffer", stream_k=0)
    # For an atomic sum, the host sends packed strides whatever D's are, and scales beta * C too.
    algorithm = parameters.gsu_algorithm.replace("SingleBuffer", "MultipleBuffer")
    if parameters.gsu and not _helper_name_tells_all(problem):
        algorithm = "MultipleBufferSingleKernel"
    return replace(parameters, gsu_algorithm=algorithm, stream_k_atomic=False)


def _usual_bias_types(problem: Problem) -> set[Format]:
    return {F32, F16, BF16} if problem.compute_type == F32 else {problem.compute_type}


def _helper_name_tells_all(problem: Problem) -> bool:
    """The host finds a reduce kernel by name alone, among those of every problem type."""
    narrows = (
        problem.type_a.bits > problem.mac_type_a.bits
        or problem.type_b.bits > problem.mac_type_b.bits
    )
    scales_inputs = narrows and problem.scale_ab == "Scalar"  # so that reduce must not
    return not scales_inputs and set(problem.bias_types) <= _usual_bias_types(problem)
