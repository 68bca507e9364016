"""A library's GEMMs as PyTorch operators. docs/pytorch.md describes them."""

import os
from dataclasses import dataclass
from typing import Any

from tensilegen.errors import Error

try:
    import torch
except ImportError as error:
    raise Error("tensilegen.torch needs PyTorch: install ROCm's build, or the CPU's") from error

from torch import Tensor

from tensilegen.torch import operators
from tensilegen.torch.devices import library_key
from tensilegen.torch.weights import Weight, as_array

__all__ = ["Operators", "Weight", "as_array", "load"]


@dataclass(frozen=True)
class Operators:
    """Results are row-major, on the device and the current stream of the inputs.

    With `gated`, the weights hold the gate's outputs and then up's, and the result is half as wide.
    """

    library: str  # the first argument of the operators in torch.ops.tensilegen

    def linear(
        self,
        x: Tensor,
        weight: Tensor | Weight,
        bias: Tensor | None = None,
        *,
        activation: str | None = None,
        gated: bool = False,
    ) -> Tensor:
        """As torch.nn.functional.linear."""
        return operators.linear(self.library, x, *_stored(weight), bias, activation, gated)

    def scaled_mm(  # noqa: PLR0913
        self,
        a: Tensor,
        b: Tensor | Weight,
        scale_a: Tensor | None,
        scale_b: Tensor | None = None,
        bias: Tensor | None = None,
        out_dtype: torch.dtype = torch.bfloat16,
        *,
        activation: str | None = None,
        gated: bool = False,
    ) -> Tensor:
        """(M, K) times (K, N), each with one scale, one for each row or column, or block scales."""
        return operators.scaled_mm(
            self.library, a, *_stored(b), bias, activation, gated, scale_a, scale_b, out_dtype
        )

    def grouped_mm(  # noqa: PLR0913
        self,
        a: Tensor,
        b: Tensor | Weight,
        offs: Tensor,
        bias: Tensor | None = None,
        *,
        scale_a: Tensor | None = None,
        scale_b: Tensor | None = None,
        out_dtype: torch.dtype | None = None,
        activation: str | None = None,
        gated: bool = False,
        gather: Tensor | None = None,
        scatter: Tensor | None = None,
        weights: Tensor | None = None,
        out_rows: int | None = None,
    ) -> Tensor:
        """The rows of `a` (T, K) up to offs[g] meet b[g] (K, N) and bias[g] (N,)."""
        epilogue = bias, activation, gated, scale_a, scale_b, out_dtype
        return operators.grouped_mm(
            self.library, a, *_stored(b), *epilogue, offs, gather, scatter, weights, out_rows
        )


def _stored(weight: Tensor | Weight) -> tuple[Any, ...]:
    if isinstance(weight, Weight):
        return weight.data, weight.packing, weight.scales, weight.zeros, weight.metadata
    if not isinstance(weight, Tensor):
        raise Error(f"weights are a tensor or a Weight of an mx.Packed, not {type(weight)}")
    return weight, None, None, None, None


def load(folder: str | os.PathLike[str], arch: str | None = None) -> Operators:
    """`arch` is needed only to choose the target that CPU tensors are emulated on."""
    return Operators(library_key(folder, arch))
