"""The operators of torch.ops.tensilegen: what each runs, its result's shape, and its gradients.

Gradients are computed by PyTorch's own kernels, since a library for serving has none for them.
"""

from math import prod
from typing import Any

import numpy as np
import torch
from torch import Tensor

from tensilegen import mx
from tensilegen.contract.problem import FP8_BLOCK
from tensilegen.errors import Error
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.formats import FP4, MX_BLOCK
from tensilegen.runtime.library import Library
from tensilegen.torch.devices import numpy_type, run


def _as_row(bias: Tensor | None) -> Tensor | None:
    return None if bias is None else bias.contiguous().unsqueeze(-2)


def _require(holds: bool, wanted: str, **tensors: Tensor | None) -> None:
    if not holds:
        shapes = (f"{name} is {tuple(x.shape)}" for name, x in tensors.items() if x is not None)
        raise Error(f"{wanted}; {', '.join(shapes)}")


@torch.library.custom_op("tensilegen::linear", mutates_args=())
def linear(library: str, x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    out, rows = _linear_result(library, x, weight, bias), prod(x.shape[:-1])
    given = {"a": x.reshape(rows, x.shape[-1]).contiguous(), "b": weight.T, "bias": _as_row(bias)}
    run(library, Library.gemm, lambda: given | {"out": out.view(rows, len(weight))})
    return out


def _linear_result(_: str, x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    fits = x.dim() > 0 and weight.dim() == 2 and x.shape[-1] == weight.shape[1]
    fits = fits and (bias is None or bias.shape == weight.shape[:1])
    _require(fits, "linear takes (..., K), (N, K) and (N,)", x=x, weight=weight, bias=bias)
    return x.new_empty((*x.shape[:-1], weight.shape[0]))


def _save_inputs(ctx: Any, inputs: tuple[Any, ...], output: Tensor) -> None:  # noqa: ARG001
    ctx.save_for_backward(*inputs[1:])


def _linear_gradients(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
    (x, weight, bias), (_, of_x, of_weight, *_) = ctx.saved_tensors, ctx.needs_input_grad
    rows = gradient.reshape(prod(x.shape[:-1]), weight.shape[0])
    return (
        None,
        gradient @ weight if of_x else None,
        rows.T @ x.reshape(rows.shape[0], weight.shape[1]) if of_weight else None,
        None if bias is None else rows.sum(0, dtype=bias.dtype),
    )


@torch.library.custom_op("tensilegen::scaled_mm", mutates_args=())
def scaled_mm(
    library: str,
    a: Tensor,
    b: Tensor,
    scale_a: Tensor,
    scale_b: Tensor,
    bias: Tensor | None,
    out_dtype: torch.dtype,
) -> Tensor:
    out = _scaled_result(library, a, b, scale_a, scale_b, bias, out_dtype)
    given, (m, n) = {"a": a, "b": b, "bias": _as_row(bias), "out": out}, out.shape
    if _are_blocks(scale_a, 1, m) or _are_blocks(scale_b, 0, n):
        operands = {"a": _packed(a, scale_a, "a"), "b": _packed(b.T, scale_b.T, "b").T}
        run(library, Library.gemm, lambda: given | operands)
        return out

    def with_scales(of_a: Tensor, of_b: Tensor) -> dict[str, Any]:
        return given | {
            "scale_a": of_a.flatten().contiguous(),
            "scale_b": of_b.flatten().contiguous(),
        }

    run(
        library,
        Library.gemm,
        lambda: with_scales(scale_a, scale_b),
        lambda: with_scales(_widened(scale_a, m), _widened(scale_b, n)),
    )
    return out


def _widened(scale: Tensor, length: int) -> Tensor:
    """For kernels that take only vectors of scales."""
    return scale.reshape(1).expand(length) if scale.numel() == 1 else scale


def _are_blocks(scales: Tensor, k_axis: int, rows: int) -> bool:
    if scales.dim() != 2:
        return False
    is_per_row = scales.shape[k_axis] == 1 and scales.numel() in (1, rows)
    return not is_per_row or scales.dtype == torch.float8_e8m0fnu


def _packed(rows: Tensor, scales: Tensor, name: str) -> mx.Packed:
    """Both have K as their last axis."""
    _require(scales.dim() == 2, "block scales have two axes", **{f"scale_{name}": scales})
    is_fp4 = rows.dtype == torch.float4_e2m1fn_x2
    data: Any = rows.view(torch.uint8) if is_fp4 else rows
    held = FP4 if is_fp4 else mx.format_of(np.empty(0, numpy_type(rows.dtype)), name)
    codes: Any = scales.view(torch.uint8) if scales.dtype == torch.float8_e8m0fnu else scales
    shape = len(rows), rows.shape[1] * (2 if is_fp4 else 1)
    blocks = [(1, FP8_BLOCK), (FP8_BLOCK, FP8_BLOCK)]
    for block in [(1, MX_BLOCK)] * (codes is not scales) + blocks:
        if tuple(map(ceil_div, shape, block)) == scales.shape:
            return mx.Packed(held, shape, -1, data, codes, block=block)
    raise Error(
        f"scale_{name} has {scales.shape[0]} rows of {scales.shape[1]} scales along K, and {name}"
        f" has {shape[0]} of {shape[1]}; blocks are 1x128, 128x128, or with E8M0 scales 1x32"
    )


def _scaled_result(
    _: str,
    a: Tensor,
    b: Tensor,
    _scale_a: Tensor,
    _scale_b: Tensor,
    bias: Tensor | None,
    out_dtype: torch.dtype,
) -> Tensor:
    fits = a.dim() == b.dim() == 2 and (bias is None or bias.shape == b.shape[1:])
    _require(fits, "scaled_mm takes (M, K), (K, N) and a bias of (N,)", a=a, b=b, bias=bias)
    return a.new_empty((a.shape[0], b.shape[1]), dtype=out_dtype)


@torch.library.custom_op("tensilegen::grouped_mm", mutates_args=())
def grouped_mm(library: str, a: Tensor, b: Tensor, offs: Tensor, bias: Tensor | None) -> Tensor:
    out = _grouped_result(library, a, b, offs, bias)
    given = {"a": a.contiguous(), "b": b, "offsets": offs.contiguous(), "bias": _as_row(bias)}
    run(library, Library.grouped_gemm, lambda: given | {"out": out})
    return out


def _grouped_result(_: str, a: Tensor, b: Tensor, offs: Tensor, bias: Tensor | None) -> Tensor:
    fits = a.dim() == 2 and b.dim() == 3 and a.shape[1] == b.shape[1] and offs.shape == b.shape[:1]
    fits = fits and (bias is None or bias.shape == b.shape[::2])
    wanted = "grouped_mm takes (T, K), (G, K, N), (G,) and a bias of (G, N)"
    _require(fits, wanted, a=a, b=b, offs=offs, bias=bias)
    return a.new_empty((a.shape[0], b.shape[2]))


def _grouped_gradients(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
    """By masks, so that the host need not read the offsets. That is G times the work."""
    (a, b, offs, bias), (_, of_a, of_b, *_) = ctx.saved_tensors, ctx.needs_input_grad
    rows = torch.arange(a.shape[0], device=a.device)
    starts = torch.cat([offs.new_zeros(1), offs[:-1]])
    inside = ((starts[:, None] <= rows) & (rows < offs[:, None]))[..., None]
    each = torch.where(inside, gradient, 0)
    return (
        None,
        (each @ b.mT).sum(0) if of_a else None,
        torch.where(inside, a, 0).mT @ each if of_b else None,
        None,
        None if bias is None else each.sum(1, dtype=bias.dtype),
    )


linear.register_fake(_linear_result)
linear.register_autograd(_linear_gradients, setup_context=_save_inputs)
scaled_mm.register_fake(_scaled_result)
grouped_mm.register_fake(_grouped_result)
grouped_mm.register_autograd(_grouped_gradients, setup_context=_save_inputs)
