"""What the C library's fixed sources can serve.

These are lists of what is known, so that a feature added to the contract is left out until the C
sources have been taught it. A new epilogue tensor of a known shape needs no change.
"""

import re
from dataclasses import fields

from tensilegen.contract.epilogue import TENSORS
from tensilegen.contract.format_1 import has_known_fault
from tensilegen.contract.hosts import KERNARGS_3, LIBRARY
from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Input, Problem
from tensilegen.export.c.tables import ADDRESSING_BITS, VALUES
from tensilegen.isa.formats import F32, F64, I32

_INPUT_FIELDS = {"type", "mac_type", "k_contiguous", "scale_block", "swizzled"}
_INPUT_FIELDS |= {"scale_rows", "scale_type", "zero_points", "sparse"}
_PROBLEM_FIELDS = {"a", "b", "dest_type", "compute_type", "use_beta", "activation", "activations"}
_PROBLEM_FIELDS |= {"epilogue", "scales_swizzled", "addressing", "stochastic"}
_SHAPES = {"scale", "vector", "matrix", "reduction"}
_LAST_STREAM_K_MODE = 5
_SAFE_NAME = re.compile(r"[\w.+-]+", re.ASCII)


def obstacle(solution: Solution) -> str | None:
    """Why the C library cannot serve a solution, if it cannot."""
    problem = solution.problem_type
    if solution.host not in (LIBRARY, KERNARGS_3):
        return f"it was built for {solution.host.name}"
    if not solution.checks_codes and has_known_fault(problem):
        return "tensilegen 0.1.0 built its kernel with a fault; build the library again"
    if not all(map(_SAFE_NAME.fullmatch, (solution.name, *(x.name for x in solution.kernels)))):
        return "its name or a kernel's is not one that `build` gives"
    lacking = _unknown_features(solution)
    lacking += [
        f"argument {argument.name}"
        for kernel in solution.kernels
        for argument in kernel.args
        if argument.name not in VALUES
    ]
    return f"the C library has no {lacking[0]}" if lacking else None


def _unknown_features(solution: Solution) -> list[str]:
    problem, plain = solution.problem_type, Problem()
    found = [
        name
        for name in (each.name for each in fields(Problem))
        if name not in _PROBLEM_FIELDS and getattr(problem, name) != getattr(plain, name)
    ]
    found += [
        name
        for operand in problem.inputs
        for name, value in operand._asdict().items()
        if name not in _INPUT_FIELDS and value != getattr(Input(), name)
    ]
    found += sorted(problem.addressing - {*ADDRESSING_BITS, "gated"})
    found += [name for name in problem.uses if TENSORS[name].shape not in _SHAPES]
    if problem.is_gradient:
        found.insert(0, "gradients")
    if any(each.shares_bytes for each in problem.inputs):
        found.append("type under 8 bits that is contiguous along M or N")
    if problem.scales_swizzled and not (problem.a.k_contiguous and problem.b.k_contiguous):
        found.append("swizzled scales outside TN")
    if problem.is_complex:
        found.insert(0, "complex types")
    if problem.compute_type not in (F32, F64, I32):
        found.append(f"compute type {problem.compute_type.name}")
    if solution.launch.stream_k > _LAST_STREAM_K_MODE:
        found.append(f"StreamK {solution.launch.stream_k}")
    return [name.replace("_", " ") for name in found]
