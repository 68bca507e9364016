"""The helper kernels round a split sum: one starts it at beta times C, and one finishes it."""

from dataclasses import replace
from functools import cache

from tensilegen.config.parameters import Parameters
from tensilegen.config.problem import Problem
from tensilegen.derive.epilogue import place_vectors
from tensilegen.derive.output import StoreBatch
from tensilegen.derive.plan import Kernel, digest
from tensilegen.isa.abi import HELPER_THREADS, LIBRARY_CODES, Codes
from tensilegen.isa.targets import Target


@cache
def plan_helper(
    role: str, problem: Problem, target: Target, codes: Codes = LIBRARY_CODES
) -> Kernel:
    if role == "zero":  # the beta kernel, launched with beta 0
        return plan_helper("beta", problem, target, codes)
    # What does not reach a helper is reset, so that problems share it.
    if role == "beta":
        problem = Problem(dest_type=problem.dest_type, compute_type=problem.compute_type)
    else:
        problem = replace(problem, transpose_a=False, transpose_b=True, use_beta=True)
    return Kernel(
        name=f"{role}_{problem.dest_type.name}_{target.name}_{digest(problem, codes)}",
        template=f"helper/{role}",
        target=target,
        problem=problem,
        parameters=Parameters(preload_arguments=False),
        threads=HELPER_THREADS,
        macro_tile=(HELPER_THREADS, 1),
        lds_bytes=0,
        batch=StoreBatch((0,), (0,), 1),
        vectors={vector.name: vector for vector in place_vectors(problem, (1, 1), 0)},
        codes=codes,
    )
