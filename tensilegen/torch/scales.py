"""Reads what `scale_a` and `scale_b` mean from their shapes, as torch._scaled_mm does."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch import Tensor

from tensilegen import mx
from tensilegen.contract.problem import FP8_BLOCK, WEIGHT_GROUPS
from tensilegen.errors import Error
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.formats import FP4, MX_BLOCK
from tensilegen.mx.packed import format_of
from tensilegen.torch.devices import numpy_type


def depth_of(rows: Tensor) -> Any:
    """The elements along the last axis."""
    return rows.shape[-1] * 2 if rows.dtype == torch.float4_e2m1fn_x2 else rows.shape[-1]


class Side:
    """An operand and its scales, both with K as their last axis."""

    def __init__(
        self, name: str, rows: Any, scales: Tensor | None, gather: Tensor | None = None
    ) -> None:
        self.name, self._rows, self._gather = name, rows, gather
        self.scales = None if scales is None else self._by_rows(scales)
        self.is_factor, self.block = True, None
        if scales is None:
            return
        if isinstance(rows, mx.Packed) and rows.scales is not None:
            raise Error("this Weight has its own scales, so leave out scale_b")
        self.is_factor, self.block = self._is_factor(self.scales), self._block(self.scales)
        if not (self.is_factor or self.block):
            *_, lines, depth = self._shape()
            raise Error(
                f"scale_{name} is {tuple(scales.shape)}, and {name} has {lines}"
                f" {'rows' if name == 'a' else 'columns'} of {depth} elements; give one scale, one"
                " for each of those, or one for each block of 1x32, 1x64, 1x128 or 128x128"
            )

    def _shape(self) -> tuple[int, ...]:
        rows = self._rows
        return rows.shape if isinstance(rows, mx.Packed) else (*rows.shape[:-1], depth_of(rows))

    def _by_rows(self, scales: Tensor) -> Tensor:
        if scales.numel() == 1 and scales.dim() < 3:
            return scales.reshape(1, 1)
        if scales.dim() >= len(self._rows.shape):
            return scales if self.name == "a" else scales.mT
        # One for each row, or for each group.
        return scales.reshape(*scales.shape, *[1] * (len(self._rows.shape) - scales.dim()))

    def _is_factor(self, scales: Tensor) -> bool:
        """One for the tensor or for each row, which the epilogue applies."""
        is_column = scales.shape[-1] == 1 and scales.shape[-2] in (1, self._shape()[-2])
        return is_column and scales.dtype != torch.float8_e8m0fnu

    def _block(self, scales: Tensor) -> tuple[int, int] | None:
        *batch, lines, depth = self._shape()
        blocks = [*((1, each) for each in WEIGHT_GROUPS[::-1]), (FP8_BLOCK, FP8_BLOCK)]
        for rows, k in [(1, MX_BLOCK)] * (scales.dtype == torch.float8_e8m0fnu) + blocks:
            if scales.shape == (*batch, ceil_div(lines, rows), ceil_div(depth, k)):
                return rows, k
        return None

    def operand(self, with_blocks: bool) -> Any:
        """As `gemm` takes it."""
        rows = self._rows
        if isinstance(rows, Tensor) and (with_blocks or rows.dtype == torch.float4_e2m1fn_x2):
            is_fp4 = rows.dtype == torch.float4_e2m1fn_x2
            held = FP4 if is_fp4 else format_of(np.empty(0, numpy_type(rows.dtype)), self.name)
            rows = mx.Packed(held, self._shape(), -1, rows.view(torch.uint8) if is_fp4 else rows)
        if with_blocks and self.scales is not None:
            is_e8m0 = self.scales.dtype == torch.float8_e8m0fnu
            codes = self.scales.view(torch.uint8) if is_e8m0 else self.scales
            rows = replace(rows, scales=codes, block=self.block)
        if self.name == "a":
            return rows
        return rows.mT if isinstance(rows, Tensor) else rows.T

    def factors(self, widened: bool) -> Tensor | None:
        """`widened` is for kernels that take only vectors."""
        if (scales := self.scales) is None:
            return None
        if self._gather is not None and scales.shape[-2] > 1:  # the kernel's follow the product
            scales = scales[..., self._gather.clamp(0, scales.shape[-2] - 1), :]
        if widened:
            rows = self._shape()[-2] if self._gather is None else len(self._gather)
            scales = scales.expand(*scales.shape[:-2], rows, 1)
        return (scales if self.name == "a" else scales.mT).float().contiguous()


def scaled_forms(*sides: Side) -> Iterator[dict[str, Any]]:
    """Where one block holds all of K, its scales look like those of rows. Both are then tried."""

    def form(in_blocks: list[Side], widened: bool = False) -> dict[str, Any]:
        factors = {f"scale_{x.name}": x.factors(widened) for x in sides if x not in in_blocks}
        return {x.name: x.operand(x in in_blocks) for x in sides} | factors

    certain, possible = [x for x in sides if not x.is_factor], [x for x in sides if x.block]
    for in_blocks in (possible, certain) if certain else (certain, possible):
        yield form(in_blocks)
        factors = [x.name for x in sides if x.scales is not None and x not in in_blocks]
        if factors:
            yield (widened := form(in_blocks, widened=True))
        if factors == ["b"]:  # kernels for 8-bit weights alone have only the alpha vector
            yield widened | {"scale_b": None, "alpha_vector": widened["scale_b"]}
        if certain == possible:
            break
