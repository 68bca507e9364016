"""Defines the operators of torch.ops.tensilegen."""

from typing import Any

import torch
from torch import Tensor

from tensilegen.runtime.library import Library
from tensilegen.torch.call import Arguments
from tensilegen.torch.devices import run
from tensilegen.torch.gradients import gradients

# In the order of `Arguments`.
_LINEAR = (
    "str library, Tensor a, Tensor b, str? packing, Tensor? scales, Tensor? zeros, "
    "Tensor? metadata, Tensor? bias, str? activation, bool gated"
)
_SCALED = f"{_LINEAR}, Tensor? scale_a, Tensor? scale_b, ScalarType? out_dtype"
_GROUPED = (
    f"{_SCALED}, Tensor offs, Tensor? gather, Tensor? scatter, Tensor? weights, SymInt? out_rows"
)


def _operator(name: str, parameters: str) -> Any:
    def forward(*inputs: Any) -> Tensor:
        given = Arguments(name, *inputs)
        out, method = (
            given.new_result(),
            Library.gemm if given.offs is None else Library.grouped_gemm,
        )
        run(given.library, method, out.device, given.forms(out))
        return out

    def save(ctx: Any, inputs: tuple[Any, ...], output: Tensor) -> None:  # noqa: ARG001
        ctx.save_for_backward(*(each if isinstance(each, Tensor) else None for each in inputs))
        ctx.others = [None if isinstance(each, Tensor) else each for each in inputs]

    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        pairs = zip(ctx.saved_tensors, ctx.others, strict=True)
        inputs = [other if tensor is None else tensor for tensor, other in pairs]
        found = gradients(Arguments(name, *inputs), gradient)
        return tuple(found.get(field) for field in Arguments._fields[1 : len(inputs) + 1])

    operator = torch.library.custom_op(
        f"tensilegen::{name}", forward, mutates_args=(), schema=f"({parameters}) -> Tensor"
    )
    operator.register_fake(lambda *inputs: Arguments(name, *inputs).new_result())
    operator.register_autograd(backward, setup_context=save)
    return operator


linear = _operator("linear", _LINEAR)
scaled_mm = _operator("scaled_mm", _SCALED)
grouped_mm = _operator("grouped_mm", _GROUPED)
