"""A call without data: enough to ask which solution would serve it, or whether one could."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np

from tensilegen.contract.epilogue import ACTIVATIONS, TENSORS, EpilogueTensor
from tensilegen.contract.interface import Interface
from tensilegen.contract.launch import Overrides
from tensilegen.contract.problem import Problem, Size
from tensilegen.isa.formats import F32
from tensilegen.select.call import (
    Binding,
    Call,
    Tensor,
    as_sparse,
    dense,
    dense_operand,
    with_strided_scales,
)
from tensilegen.select.predicates import first_violation, match_of

_SCALES = {"scales": ("scale_a", "scale_b"), "scale_vectors": ("scale_a", "scale_b")}
# The words of `select --epilogue`.
EPILOGUE_WORDS = (
    *("beta", "gated", "seed", *_SCALES),
    *(name for name, tensor in TENSORS.items() if name not in _SCALES["scales"]),
    *(name for name in ACTIVATIONS if name != "none"),
)


def dense_call(
    problem: Problem, size: Size, words: Collection[str] = (), workspace: int | None = None
) -> Call:
    """With the problem's types and layouts, packed tensors, and the epilogue that `words` name."""
    m, n, batch, k = size
    if "gated" in words:
        problem = replace(problem, addressing=problem.addressing | {"gated"})
    d = dense(problem.dest_type, (batch, problem.output_rows(m), n), rows_first=True)
    a, b = (
        replace(
            dense_operand(
                each.type,
                (batch, rows, k),
                each.k_contiguous,
                bool(each.scale_block),
                problem.scales_swizzled,
            ),
            swizzled=each.swizzled,
            conjugate=each.conjugate,
        )
        for each, rows in zip(problem.inputs, (m, n), strict=True)
    )
    a, b = with_strided_scales(a, problem.a), with_strided_scales(b, problem.b)
    a, b = (
        as_sparse(each, held.k_contiguous) if held.sparse else each
        for each, held in zip((a, b), problem.inputs, strict=True)
    )
    activation = next((word for word in words if word in ACTIVATIONS), "none")
    names = {name for word in words for name in _SCALES.get(word, (word,))}
    names |= {"e_in"} if ACTIVATIONS[activation].is_derivative else set()
    return Call(
        *size,
        a=a,
        b=b,
        c=d if "beta" in words else None,
        d=d,
        dest_type=problem.dest_type,
        beta=float("beta" in words),
        activation=activation,
        seed=0 if problem.stochastic or "seed" in words else None,
        gated=0 if problem.is_gated else None,
        activation_args=(1.0,) * ACTIVATIONS[activation].arguments,
        epilogue={
            name: _binding(tensor, d, "scale_vectors" in words)
            for name, tensor in TENSORS.items()
            if name in names
        },
        workspace=None if workspace is None else np.broadcast_to(np.uint8(0), workspace),
    )


def _binding(tensor: EpilogueTensor, d: Tensor, scale_vectors: bool) -> Binding:
    """A vector lies along M, and has D's type if that has at least 16 bits."""
    if tensor.shape == "matrix":
        return Binding.of_matrix(d)
    forms = sorted(tensor.settings.values(), key=len)
    held = d.format if tensor.is_typed_at_launch and d.format.bits > 8 else F32
    axes = forms[-1] if tensor.shape == "scale" and scale_vectors else forms[0]
    return Binding(np.ones((1, 1), held.dtype), held if tensor.type_key else None, axes)


def launch_obstacle(
    solution: Interface,
    size: Size,
    overrides: Overrides | None = None,
    strides: Mapping[str, tuple[int, int]] | None = None,
) -> str | None:
    """The first launch condition that fails at a size, if any does.

    `strides` are the leading dimension and batch stride of a, b, c and d. Negative ones are packed.
    """
    problem = solution.problem_type
    # A kernel with one fixed activation serves only the calls that ask for it.
    call = dense_call(problem, size, ("beta",) * problem.use_beta + problem.activations[:1])
    if strides:
        a, b = (
            replace(operand, elements=_strided(operand.elements, strides[name], held.k_contiguous))
            for name, operand, held in zip("ab", (call.a, call.b), problem.inputs, strict=True)
        )
        c, d = (
            each and _strided(each, strides[name])
            for name, each in zip("cd", (call.c, call.d), strict=True)
        )
        call = replace(call, a=a, b=b, c=c, d=d)
    found = first_violation(match_of(solution, replace(call, launch=overrides or {}), False, {}))
    return found and found[1]


def _strided(tensor: Tensor, strides: tuple[int, int], transposed: bool = False) -> Tensor:
    if transposed:
        return _strided(tensor.transposed(), strides).transposed()
    _, rows, columns = tensor.shape
    leading, batch = max(strides[0], rows), strides[1]
    return replace(tensor, strides=(leading * columns if batch < 0 else batch, 1, leading))
