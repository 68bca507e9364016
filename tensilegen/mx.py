"""Block-scaled (MX) and pre-shuffled operands for `gemm`.

    a = mx.quantize(x, "fp4")            # (M, K)
    b = mx.quantize(w, "fp4", axis=0)    # (K, N)
    d = lib.gemm(a, b)

Sources: the OCP Microscaling Formats specification 1.0, and hipBLASLt's swizzled orders.
"""

import math
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import ArrayLike, NDArray

from tensilegen.errors import Error, require_type
from tensilegen.isa.arithmetic import ceil_div, round_up
from tensilegen.isa.formats import E8M0, FORMATS, MX_BLOCK, XF32, Format

__all__ = ["Packed", "dequantize", "from_bytes", "pack", "quantize", "swizzle", "swizzle_scales"]

Array = NDArray[Any]
_SCALE_BIAS = 127
_NARROW_FORMATS = ("fp4", "fp6", "bf6")
_ELEMENT_FORMATS = (*_NARROW_FORMATS, "fp8", "bf8")
_RAW_BITS = (
    "If it holds fp4 or fp6 packed into bytes, use mx.from_bytes. If it holds the bits of another"
    " type, use view. Only whole numbers are converted rightly by astype"
)
SWIZZLE_TILE = (16, 64)  # rows and bytes that a swizzled operand is padded to
SCALE_TILE = (32, 8)  # likewise for swizzled scales


@dataclass(frozen=True, eq=False)
class Packed:
    """An operand as a kernel reads it.

    `data` and `scales` have the shape ([batch,] rows, along K) whichever axis of `shape` is K.
    `data` holds bytes if the elements are narrower than one, or swizzled.
    """

    format: Format
    shape: tuple[int, ...]
    axis: int  # of K in `shape`: -1 for A, -2 for B
    data: Array
    scales: Array | None = None
    swizzled: bool = False
    scales_swizzled: bool = False

    @property
    def T(self) -> "Packed":  # noqa: N802 (as NumPy spells it)
        *batch, rows, columns = self.shape
        return replace(self, shape=(*batch, columns, rows), axis=-3 - self.axis)

    def copy(self) -> "Packed":
        """With the elements and the scales contiguous along K."""
        scales = None if self.scales is None else self.scales.copy()
        return replace(self, data=self.data.copy(), scales=scales)


def quantize(values: ArrayLike, format: str = "fp4", axis: int = -1) -> Packed:  # noqa: A002
    """Round floats to an MX format, in blocks of 32 along `axis`, which is K.

    A block's scale is the power of two that puts its largest value in the format's top binade.
    A block that holds NaN or infinity gets the NaN scale.
    """
    if str(format) not in _ELEMENT_FORMATS:
        raise Error(f"{format!r} is no MX format; choose from {', '.join(_ELEMENT_FORMATS)}")
    element = FORMATS[format]
    largest_element = largest_finite(element)
    floats = _real_array(values)
    axis = _k_axis(floats, axis)
    rows = np.moveaxis(floats, axis, -1)
    padded = pad_to_tiles(rows, (1, MX_BLOCK))
    blocks = padded.reshape(*rows.shape[:-1], padded.shape[-1] // MX_BLOCK, MX_BLOCK)
    largest = np.abs(blocks).max(axis=-1)
    finite = np.isfinite(largest)
    exponents = np.frexp(np.where(finite, largest, 1))[1] - math.frexp(largest_element)[1]
    exponents = np.clip(exponents, -_SCALE_BIAS, _SCALE_BIAS)
    scaled = np.ldexp(np.where(finite[..., None], blocks, 0), -exponents[..., None])
    rounded = scaled.clip(-largest_element, largest_element).astype(element.dtype, order="C")
    elements = rounded.reshape(padded.shape)[..., : rows.shape[-1]]
    scales = np.where(finite, exponents + _SCALE_BIAS, 0xFF).astype(np.uint8, order="C")
    return pack(np.moveaxis(elements, -1, axis), np.moveaxis(scales, -1, axis), axis)


def pack(elements: Array, scales: Array | None = None, axis: int = -1) -> Packed:
    """Join elements that are already quantised with their E8M0 scales, one for each 32 of K.

    Elements of a byte or more, and scales, keep their memory and so their layout.
    """
    element_format = format_of(elements, "elements")
    axis = _k_axis(elements, axis)
    rows = np.moveaxis(elements, axis, -1)
    data = _pack_bits(rows, element_format.bits) if element_format.bits < 8 else rows
    if scales is None:
        return Packed(element_format, elements.shape, axis, data)
    expected = list(elements.shape)
    expected[axis] = ceil_div(expected[axis], MX_BLOCK)
    require_type(scales, "scales", np.ndarray, "a NumPy array")
    if str(scales.dtype) not in ("uint8", E8M0.dtype):
        raise Error(f"scales must be an array of uint8 or {E8M0.dtype}")
    if scales.shape != tuple(expected):
        raise Error(f"scales have shape {scales.shape}; these elements need {tuple(expected)}")
    codes = np.moveaxis(scales.view(np.uint8), axis, -1)
    return Packed(element_format, elements.shape, axis, data, codes)


def from_bytes(
    data: Array,
    scales: Array | None = None,
    format: str = "fp4",  # noqa: A002
    axis: int = -1,
) -> Packed:
    """As `pack`, for uint8 that holds fp4, fp6 or bf6 along `axis`, lowest bits first."""
    if str(format) not in _NARROW_FORMATS:
        raise Error(f"{format!r} is no packed format; choose from {', '.join(_NARROW_FORMATS)}")
    require_type(data, "data", np.ndarray, "a NumPy array")
    if data.dtype != np.uint8:
        raise Error("data must be an array of uint8; for other types of one byte, use view")
    element, axis = FORMATS[format], _k_axis(data, axis)
    if 8 * data.shape[axis] % element.bits:
        raise Error(f"{data.shape[axis]} bytes along K are no whole number of {format} elements")
    codes = _unpack_bits(np.moveaxis(data, axis, -1), element.bits)
    return pack(np.moveaxis(codes.view(element.dtype), -1, axis), scales, axis).copy()


def swizzle_scales(operand: Packed | Array) -> Packed:
    """Reorder the scales for a kernel built with MXScaleFormat: HostPreSwizzle."""
    if not isinstance(operand, Packed) or operand.scales is None:
        raise Error("only an operand with scales, from mx.quantize or mx.pack, has any to swizzle")
    if operand.scales_swizzled:
        return operand
    return replace(operand, scales=_shuffle(operand.scales, SCALE_TILE), scales_swizzled=True)


def swizzle(operand: Packed | Array, axis: int = -1) -> Packed:
    """Reorder the elements for SwizzleTensorA or B. `axis` is K, for a plain array."""
    packed = operand if isinstance(operand, Packed) else pack(operand, axis=axis)
    if packed.format.bits == 6:
        raise Error(f"{packed.format.name} has no swizzled order: 16 bytes are no whole elements")
    if packed.swizzled:
        return packed
    as_bytes = np.ascontiguousarray(packed.data).view(np.uint8)
    return replace(packed, data=_shuffle(as_bytes, SWIZZLE_TILE), swizzled=True)


def dequantize(operand: Packed) -> Array:
    """The values that an operand stands for, as float64."""
    require_type(operand, "operand", Packed, "the result of mx.quantize or mx.pack")
    rows, depth = operand.shape[-3 - operand.axis], operand.shape[operand.axis]
    data = _unshuffle(operand.data, SWIZZLE_TILE) if operand.swizzled else operand.data
    if operand.format.bits < 8:
        data = _unpack_bits(data, operand.format.bits)
    values = data.view(operand.format.dtype)[..., :rows, :depth].astype(np.float64)
    if operand.scales is not None:
        codes = operand.scales
        codes = _unshuffle(codes, SCALE_TILE) if operand.scales_swizzled else codes
        scales = codes.view(E8M0.dtype).astype(np.float64)
        values *= scales.repeat(MX_BLOCK, axis=-1)[..., :rows, :depth]
    return np.moveaxis(values, -1, operand.axis)


def format_of(array: Array, name: str) -> Format:
    """The number format of an array that a caller passed as `name`."""
    if not isinstance(array, np.ndarray):
        raise Error(f"{name} must be a NumPy array, not {type(array).__name__}")
    if isinstance(array, np.ma.MaskedArray):
        raise Error(f"{name} has a mask, which no kernel takes; pass {name}.filled(0)")
    for candidate in FORMATS.values():
        if candidate is not XF32 and array.dtype == candidate.dtype:
            return candidate
    advice = _RAW_BITS if array.dtype.kind in "uV" else "Convert it with astype"
    raise Error(f"{name} has type {array.dtype}, which no kernel takes. {advice}")


def largest_finite(number_format: Format) -> float:
    return float(ml_dtypes.finfo(number_format.dtype).max)  # type: ignore[no-untyped-call]


def _real_array(values: ArrayLike) -> Array:
    if isinstance(values, np.ndarray) and values.dtype == np.uint8:
        raise Error(f"uint8 is not quantised. {_RAW_BITS}")
    try:
        return np.asarray(values).astype(np.float64, casting="same_kind")
    except (TypeError, ValueError) as error:
        raise Error(f"only an array of real numbers can be quantised: {error}") from error


def _k_axis(array: Array, axis: int) -> int:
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


def _pack_bits(rows: Array, bits: int) -> Array:
    """Little-endian: element 0 is in the low bits of byte 0."""
    codes = pad_to_tiles(rows.view(np.uint8), (1, MX_BLOCK))
    stream = np.unpackbits(codes[..., None], axis=-1, count=bits, bitorder="little")
    by_row = stream.reshape(*codes.shape[:-1], codes.shape[-1] * bits)
    return np.packbits(by_row, axis=-1, bitorder="little")


def _unpack_bits(data: Array, bits: int) -> Array:
    stream = np.unpackbits(data, axis=-1, bitorder="little")
    by_element = stream.reshape(*data.shape[:-1], stream.shape[-1] // bits, bits)
    return np.packbits(by_element, axis=-1, bitorder="little")[..., 0]


def _positions(shape: tuple[int, ...], tile: tuple[int, int]) -> Array:
    """Where each byte of a padded matrix lies once swizzled."""
    rows, width = shape[-2:]
    r, c = np.arange(rows)[:, None], np.arange(width)
    band = (r - r % tile[0]) * width
    if tile == SWIZZLE_TILE:
        return band + c // 16 * 256 + r % 16 * 16 + c % 16
    return band + c // 8 * 256 + c % 4 * 64 + r % 16 * 4 + c % 8 // 4 * 2 + r % 32 // 16


def _shuffle(matrix: Array, tile: tuple[int, int]) -> Array:
    padded = pad_to_tiles(matrix, tile)
    flat = np.empty((*padded.shape[:-2], padded.shape[-2] * padded.shape[-1]), np.uint8)
    flat[..., _positions(padded.shape, tile)] = padded
    return flat.reshape(padded.shape)


def _unshuffle(matrix: Array, tile: tuple[int, int]) -> Array:
    flat = matrix.reshape(*matrix.shape[:-2], matrix.shape[-2] * matrix.shape[-1])
    return np.ascontiguousarray(flat[..., _positions(matrix.shape, tile)])
