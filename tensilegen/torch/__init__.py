"""A library's GEMMs as PyTorch operators. docs/pytorch.md describes them."""

import os
from dataclasses import dataclass

from tensilegen.errors import Error

try:
    import torch
except ImportError as error:
    raise Error("tensilegen.torch needs PyTorch: install ROCm's build, or the CPU's") from error

from tensilegen.torch import operators
from tensilegen.torch.devices import library_key

__all__ = ["Operators", "load"]


@dataclass(frozen=True)
class Operators:
    """Results are row-major, on the device and the current stream of the inputs."""

    library: str  # the first argument of the operators in torch.ops.tensilegen

    def linear(
        self, x: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None = None
    ) -> torch.Tensor:
        """As torch.nn.functional.linear."""
        return operators.linear(self.library, x, weight, bias)

    def scaled_mm(
        self,
        a: torch.Tensor,
        b: torch.Tensor,
        scale_a: torch.Tensor,
        scale_b: torch.Tensor,
        bias: torch.Tensor | None = None,
        out_dtype: torch.dtype = torch.bfloat16,
    ) -> torch.Tensor:
        """(M, K) times (K, N), each with one scale, one for each row or column, or block scales."""
        return operators.scaled_mm(self.library, a, b, scale_a, scale_b, bias, out_dtype)

    def grouped_mm(
        self, a: torch.Tensor, b: torch.Tensor, offs: torch.Tensor, bias: torch.Tensor | None = None
    ) -> torch.Tensor:
        """The rows of `a` (T, K) up to offs[g] meet b[g] (K, N) and bias[g] (N,)."""
        return operators.grouped_mm(self.library, a, b, offs, bias)


def load(folder: str | os.PathLike[str], arch: str | None = None) -> Operators:
    """`arch` is needed only to choose the target that CPU tensors are emulated on."""
    return Operators(library_key(folder, arch))
