"""Lays test matrices out in memory, with NaN wherever no element lies."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import as_strided

from tensilegen.emulator.far import FarArray, far_array
from tensilegen.isa.arithmetic import round_up
from tensilegen.mx.packed import Array, pad_to_tiles

_BASE_ALIGNMENT = 256
_LARGEST_PADDING = 2**22  # bytes in all; a tensor whose strides need more is described, not filled


@dataclass(frozen=True, eq=False)
class Stored:
    view: Array  # (batch, lines, elements of a line)
    span: Array | None  # all the memory around and between them, unless the view is a FarArray

    def values(self) -> Array:
        return self.view.dense() if isinstance(self.view, FarArray) else self.view

    def padding_is_intact(self) -> bool:
        """Destroys the elements."""
        if self.span is None:
            return True  # the emulator's `padding` rule has checked every store
        self.view[...] = junk(self.view.dtype)
        parts = self.span.view(self.span.real.dtype)
        bits = parts.view(f"u{parts.itemsize}")
        return bool((bits == junk(parts.dtype).view(bits.dtype)).all())


def junk(dtype: np.dtype[np.generic]) -> Array:
    """NaN, or the largest integer: as a byte that is the NaN scale, and the worst packed value."""
    not_a_number = complex(np.nan, np.nan) if dtype.kind == "c" else np.nan
    return np.array(np.iinfo(dtype.name).max if dtype.kind in "iu" else not_a_number).astype(dtype)


def padded_with_junk(values: Array, rows: int, columns: int) -> Array:
    """A copy whose last two axes are multiples of these."""
    return pad_to_tiles(values, (rows, columns), junk(values.dtype))


def store(
    values: Array,
    padding: int = 0,
    alignment: int = 1,
    strides: tuple[int, int] | None = None,
    misaligned: str = "",
) -> Stored:
    """Copies (batch, lines, length) into memory in which the last axis is contiguous.

    `strides` are the leading dimension and batch stride. Otherwise they and the start get
    `padding` spare elements, rounded up to `alignment` bytes. The one that `misaligned` names
    ("address", "ld" or "stride") then gets one element more.
    """
    batch, lines, length = values.shape
    size = values.itemsize
    unit = math.lcm(alignment, size) // size

    def padded(count: int) -> int:
        return round_up(count + padding, unit)

    first, leading = padded(0) + (misaligned == "address"), padded(length) + (misaligned == "ld")
    leading, stride = strides or (leading, padded(leading * lines) + (misaligned == "stride"))
    count = max(batch - 1, 0) * stride + max(lines - 1, 0) * leading + length
    if strides and values.size and (count - values.size) * size > _LARGEST_PADDING:
        in_bytes = stride * size, leading * size
        return Stored(far_array(values, in_bytes, junk(values.dtype), first * size), None)
    span = _filled(first + count + padding, values.dtype, math.lcm(alignment, _BASE_ALIGNMENT))
    # as_strided cannot spell the type of every ml_dtypes array, so it sees plain bytes.
    start = span[first:].view(f"V{size}")
    view = as_strided(start, values.shape, (stride * size, leading * size, size)).view(values.dtype)
    view[...] = values
    return Stored(view, span)


def _filled(count: int, dtype: np.dtype[np.generic], alignment: int) -> Array:
    size = count * dtype.itemsize
    raw = np.empty(size + alignment, np.uint8)
    span = raw[-raw.ctypes.data % alignment :][:size].view(dtype)
    span[...] = junk(dtype)
    return span
