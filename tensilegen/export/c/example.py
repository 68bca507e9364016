"""The cases of example.c: a small GEMM for each problem type, and a long one if K can be split."""

from collections.abc import Iterator, Sequence
from math import lcm

import numpy as np

from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Problem
from tensilegen.export.c.tables import TYPES, Row, type_name
from tensilegen.isa.arithmetic import round_up
from tensilegen.isa.formats import U4, Format
from tensilegen.runtime.hip.gpu import CAPABILITIES

_LARGEST = 100  # of the whole numbers that the example stores or expects
_SHORT_K, _LONG_K = 128, 1024
_ACTIVATIONS = "relu", "none", "silu", "gelu"  # in order of preference: the first two are exact


def example_values(solutions: Sequence[Solution]) -> dict[str, object]:
    cases = dict.fromkeys(case for each in solutions for case in _cases(each))
    return {"cases": list(cases), "largest": _LARGEST, "encodings": list(map(_encodings, TYPES))}


def _encodings(held: Format) -> Row:
    """Its width, and the bits of each whole number from -_LARGEST on. u4 stores 0 as 8."""
    with np.errstate(all="ignore"):
        numbers = (np.arange(-_LARGEST, _LARGEST + 1.0) + 8 * (held == U4)).astype(held.dtype)
    return held.bits, tuple(map(hex, numbers.view(f"u{numbers.itemsize}").tolist()))


def _cases(solution: Solution) -> Iterator[Row]:
    problem = solution.problem_type
    activation = next((x for x in _ACTIVATIONS if x in problem.activations), None)
    if not activation or problem.scales_swizzled or any(x.swizzled for x in problem.inputs):
        return
    if problem.is_sparse or problem.stochastic:
        return
    if activation in _ACTIVATIONS[2:] and (
        problem.dest_type.is_integer or problem.dest_type.bits < 16
    ):
        return
    m, n, _, k = solution.conditions.multiples
    if problem.is_grouped and (n > 1 or problem.b.scale_rows > 1):
        return
    can_split = solution.launch.stream_k or solution.launch.gsu not in (0, 1)
    for depth in (_SHORT_K, _LONG_K) if can_split else (_SHORT_K,):
        yield (
            f'"{_name(problem, depth)}"',
            *CAPABILITIES[solution.arch],
            round_up(24, 2 * m),
            round_up(10, n),
            round_up(depth, lcm(k, _SHORT_K)),
            3 * problem.is_grouped,
            tuple(_input(problem, side) for side in (0, 1)),
            type_name(problem.dest_type),
            type_name(problem.type_of("bias")),
            min(problem.axes_of("bias"), default=0),
            f"TENSILEGEN_ACTIVATION_{activation.upper()}",
            problem.use_beta and not problem.is_gated,
            problem.is_gated,
        )


def _input(problem: Problem, side: int) -> Row:
    each = problem.inputs[side]
    types = map(type_name, (each.type, each.scale_type if each.scale_block else None))
    block = each.scale_rows, each.scale_block or 1
    return *types, each.k_contiguous, each.zero_points, block


def _name(problem: Problem, depth: int) -> str:
    words = {
        "block-scaled": any(each.scale_block for each in problem.inputs),
        "gated": problem.is_gated,
        "fused": "bias" in problem.uses or problem.activation != "none",
        "grouped": problem.is_grouped,
        "long K": depth == _LONG_K,
    }
    types = f"{problem.a.type.name} x {problem.b.type.name} to {problem.dest_type.name}"
    return ", ".join([f"{problem.layout} {types}", *(word for word, on in words.items() if on)])
