"""An operator's arguments: their checks, its result, and the same call in `gemm`'s terms."""

from collections.abc import Iterator
from math import prod
from typing import Any, NamedTuple

import torch
from torch import Tensor

from tensilegen.errors import Error
from tensilegen.torch.scales import Side, depth_of, scaled_forms
from tensilegen.torch.weights import described, unpacked

_SHAPES = {
    "linear": "(..., K), (N, K) and a bias of (N,)",
    "scaled_mm": "(M, K), (K, N) and a bias of (N,)",
    "grouped_mm": "(T, K), (G, K, N), (G,) and a bias of (G, N)",
}


class Arguments(NamedTuple):
    """After `operator`, each operator takes as many of these as its schema has."""

    operator: str
    library: str
    a: Tensor
    b: Tensor
    packing: str | None  # of a Weight, whose buffers are `b` and the next three
    scales: Tensor | None
    zeros: Tensor | None
    metadata: Tensor | None
    bias: Tensor | None
    activation: str | None
    gated: bool
    scale_a: Tensor | None = None
    scale_b: Tensor | None = None
    out_dtype: torch.dtype | None = None
    offs: Tensor | None = None
    gather: Tensor | None = None
    scatter: Tensor | None = None
    weights: Tensor | None = None
    out_rows: int | None = None

    def new_result(self) -> Tensor:
        """Only shapes are read, so the tensors may be torch.compile's fake ones."""
        for name, each in zip(self._fields, self, strict=True):
            if isinstance(each, Tensor) and each.device != self.a.device:
                raise Error(f"{name} is on {each.device}, and the first input on {self.a.device}")
        width, rows = self._checked_width(), self.a.shape[:-1]
        dtype = self.out_dtype or self._usual_type()
        if self.scatter is not None:
            return self.a.new_zeros((self.out_rows, width), dtype=dtype)
        rows = rows if self.gather is None else self.gather.shape[:1]
        return self.a.new_empty((*rows, width), dtype=dtype)

    def _usual_type(self) -> torch.dtype:
        if self.scatter is not None or self.weights is not None:
            return torch.float32
        return self.a.dtype if self.a.itemsize > 1 or self.operator == "linear" else torch.bfloat16

    def _checked_width(self) -> int:
        a, is_linear = self.a, self.operator == "linear"
        groups = () if self.offs is None else tuple(self.offs.shape)
        fits = (a.dim() > 0 if is_linear else a.dim() == 2) and self.b.dim() == 2 + len(groups)
        if fits := fits and len(groups) == (self.offs is not None):
            *batch, n, k = self._shape_of_weights()
            fits = tuple(batch) == groups and k == depth_of(a)
            fits = fits and (self.bias is None or self.bias.shape == (*groups, n))
        if not fits:
            b = self._shape_of_weights() if self.packing else tuple(self.b.shape)
            others = (tuple(each.shape) for each in (self.offs, self.bias) if each is not None)
            given = ", ".join(map(str, (tuple(a.shape), b, *others)))
            raise Error(f"{self.operator} takes {_SHAPES[self.operator]}, not {given}")
        if self.gated and n % 2:
            raise Error(f"gate and up share the {n} outputs, so their number must be even")
        if (self.scatter is None) != (self.out_rows is None):
            raise Error("scatter goes with out_rows, the rows of the result; give both")
        return n // 2 if self.gated else n  # type: ignore[no-any-return]

    def _shape_of_weights(self) -> tuple[Any, ...]:
        """As ([G,] N, K)."""
        if self.packing:
            return described(self.packing).T.shape
        rows = self.b if self.operator == "linear" else self.b.mT
        return *rows.shape[:-1], depth_of(rows)

    def forms(self, out: Tensor) -> Iterator[dict[str, Any]]:
        """The ways to say the call. A later one is for when no kernel takes the earlier."""
        shared = {
            "bias": None if self.bias is None else self.bias.contiguous().unsqueeze(-2),
            "activation": self.activation,
            "gated": self.gated,
            "out": _as_matrix(out),
        }
        if self.offs is not None:
            indices = {"offsets": self.offs, "gather": self.gather, "scatter": self.scatter}
            shared |= {name: _as_int32(each) for name, each in indices.items() if each is not None}
            shared["weights"] = None if self.weights is None else self.weights.float().contiguous()
        if self.packing:
            weights = unpacked(self.packing, self.b, self.scales, self.zeros, self.metadata).T
        else:
            weights = self.b if self.operator == "linear" else self.b.mT
        sides = (
            Side("a", _as_matrix(self.a).contiguous(), self.scale_a, self.gather),
            Side("b", weights, self.scale_b),
        )
        return (shared | each for each in scaled_forms(*sides))


def _as_matrix(tensor: Tensor) -> Tensor:
    shape = tensor.shape
    return tensor if len(shape) == 2 else tensor.reshape(prod(shape[:-1]), shape[-1])


def _as_int32(indices: Tensor) -> Tensor:
    """PyTorch's sorts and sums give int64."""
    return (indices.int() if indices.dtype == torch.int64 else indices).contiguous()
