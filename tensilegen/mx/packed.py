"""An operand with its scales and zero points, as a kernel reads it."""

from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tensilegen.contract.problem import FP8_BLOCK, WEIGHT_GROUPS
from tensilegen.errors import Error, require_type
from tensilegen.isa.arithmetic import ceil_div, round_up
from tensilegen.isa.byte_orders import (
    pack_bits,
    unpack_bits,
)
from tensilegen.isa.formats import BF16, E8M0, F16, F32, FORMATS, MX_BLOCK, XF32, Format

Array = NDArray[Any]
RAW_BITS = (
    "If it holds fp4, fp6 or int4 packed into bytes, use mx.from_bytes. If it holds the bits of"
    " another type, use view. Only whole numbers are converted rightly by astype"
)


@dataclass(frozen=True, eq=False)
class Packed:
    """An operand as a kernel reads it.

    `data` and `scales` have the shape ([batch,] rows, along K) whichever axis of `shape` is K.
    `data` holds bytes if the elements are narrower than one, or swizzled. So do E8M0 `scales`.
    """

    format: Format
    shape: tuple[int, ...]
    axis: int  # of K in `shape`: -1 for A, -2 for B
    data: Array
    scales: Array | None = None
    swizzled: bool = False
    scales_swizzled: bool = False
    block: tuple[int, int] = (1, MX_BLOCK)  # rows and K elements that share a scale
    zeros: Array | None = None  # int8, shaped like the scales
    metadata: Array | None = None  # from sparse.pack, whose `data` has half of K
    along_rows: bool = False  # narrow elements' `data` is ([batch,] K, bytes along the rows)

    @property
    def scale_format(self) -> Format:
        is_bytes = self.scales is None or self.scales.dtype == np.uint8
        return E8M0 if is_bytes else format_of(np.asanyarray(self.scales), "scales")

    @property
    def T(self) -> "Packed":  # noqa: N802 (as NumPy spells it)
        *batch, rows, columns = self.shape
        return replace(self, shape=(*batch, columns, rows), axis=-3 - self.axis)

    def copy(self) -> "Packed":
        """With the elements and the scales contiguous along K."""
        scales, zeros = (None if x is None else x.copy() for x in (self.scales, self.zeros))
        metadata = None if self.metadata is None else self.metadata.copy()
        data = repacked(self, self.shape[-3 - self.axis]) if self.along_rows else self.data.copy()
        arrays = replace(self, data=data, scales=scales, zeros=zeros, metadata=metadata)
        return replace(arrays, along_rows=False)


def pack(
    elements: Array, scales: Array | None = None, axis: int = -1, zeros: Array | None = None
) -> Packed:
    """Join elements that are already quantised with their scales and zero points.

    The scales' shape gives the blocks: 32, 64 or 128 elements along `axis`, of 1 or 128 rows.
    Elements of a byte or more, and scales, keep their memory and so their layout.
    """
    element_format = format_of(elements, "elements")
    axis = k_axis(elements, axis)
    rows = np.moveaxis(elements, axis, -1)
    data = rows
    if element_format.bits < 8:
        data = pack_bits(pad_to_tiles(rows.view(np.uint8), (1, MX_BLOCK)), element_format.bits)
    packed = Packed(element_format, elements.shape, axis, data)
    if zeros is not None and (scales is None or not element_format.is_integer):
        raise Error("only integer elements with scales have zero points")
    if scales is None:
        return packed
    require_type(scales, "scales", np.ndarray, "a NumPy array")
    if str(scales.dtype) not in ("uint8", E8M0.dtype, F32.dtype, F16.dtype, BF16.dtype):
        raise Error(f"scales must be an array of uint8 or {E8M0.dtype}, or of f32, f16 or bf16")
    scales = scales.view(np.uint8) if scales.itemsize == 1 else scales
    return replace(
        packed,
        block=_block_of(packed, scales),
        scales=np.moveaxis(scales, axis, -1),
        zeros=None if zeros is None else np.moveaxis(_zero_points(zeros, scales), axis, -1),
    )


def _block_of(packed: Packed, scales: Array) -> tuple[int, int]:
    """Where one block holds all of K, any will do, and that of the scales' usual use is taken."""
    *batch, _, _ = packed.shape
    rows, depth = packed.shape[-3 - packed.axis], packed.shape[packed.axis]
    blocks = []
    if packed.format.is_integer or packed.format.bits == 4:
        blocks = [(1, each) for each in WEIGHT_GROUPS[::-1]]
    elif packed.format.bits == 8:
        blocks = [(1, FP8_BLOCK), (FP8_BLOCK, FP8_BLOCK)]
    if scales.dtype == np.uint8 or not blocks:
        blocks.insert(0, (1, MX_BLOCK))
    shapes: dict[tuple[int, ...], tuple[int, int]] = {}
    for block in blocks:
        counts = ceil_div(rows, block[0]), ceil_div(depth, block[1])
        shapes.setdefault((*batch, *counts[:: 1 if packed.axis == -1 else -1]), block)
    if scales.shape not in shapes:
        choices = ", or ".join(f"{shape} for blocks of {r}x{k}" for shape, (r, k) in shapes.items())
        raise Error(f"scales have shape {scales.shape}; these elements need {choices}")
    return shapes[scales.shape]


def _zero_points(zeros: Array, scales: Array) -> Array:
    require_type(zeros, "zeros", np.ndarray, "a NumPy array")
    if zeros.shape != scales.shape:
        raise Error(f"zeros has shape {zeros.shape}, and scales {scales.shape}; they must be alike")
    if "int" not in zeros.dtype.name:
        raise Error(f"zeros must hold integers, not {zeros.dtype}")
    narrowed = zeros.astype(np.int8, copy=False)
    if zeros.dtype.kind in "iu" and (narrowed != zeros).any():
        raise Error("zeros must lie between -128 and 127")
    return narrowed


def repacked(operand: Packed, length: int) -> Array:
    """Its narrow elements, packed along the other axis. A line of its data has `length` of them."""
    codes = unpack_bits(operand.data, operand.format.bits)[..., :length].swapaxes(-1, -2)
    return pack_bits(pad_to_tiles(codes, (1, MX_BLOCK)), operand.format.bits)


def format_of(array: Array, name: str) -> Format:
    """The number format of an array that a caller passed as `name`."""
    if not isinstance(array, np.ndarray):
        raise Error(f"{name} must be a NumPy array, not {type(array).__name__}")
    if isinstance(array, np.ma.MaskedArray):
        raise Error(f"{name} has a mask, which no kernel takes; pass {name}.filled(0)")
    for candidate in FORMATS.values():
        if candidate is not XF32 and array.dtype == candidate.dtype:
            return candidate
    advice = RAW_BITS if array.dtype.kind in "uV" else "Convert it with astype"
    raise Error(f"{name} has type {array.dtype}, which no kernel takes. {advice}")


def k_axis(array: Array, axis: int) -> int:
    if array.ndim not in (2, 3):
        raise Error(f"an operand has two axes, or three with a batch; this one has {array.ndim}")
    require_type(axis, "axis", Integral, "a whole number")
    if axis not in (-1, -2, array.ndim - 1, array.ndim - 2):
        raise Error(f"axis {axis} cannot be K: it must be one of the last two")
    return axis if axis < 0 else axis - array.ndim


def pad_to_tiles(array: Array, tile: tuple[int, int], fill: ArrayLike = 0) -> Array:
    """A C-ordered copy, filled up to whole tiles in the last two axes."""
    *batch, rows, columns = array.shape
    shape = (*batch, round_up(rows, tile[0]), round_up(columns, tile[1]))
    padded = np.full(shape, fill, array.dtype)
    padded[..., :rows, :columns] = array
    return padded
