"""Rounding floats to block-scaled formats, and back."""

import math
from dataclasses import replace
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import ArrayLike

from tensilegen.contract.problem import FP8_BLOCK, WEIGHT_GROUPS
from tensilegen.errors import Error, require_type
from tensilegen.isa.byte_orders import (
    SCALE_TILE,
    SWIZZLE_TILE,
    unpack_bits,
    unshuffle,
)
from tensilegen.isa.formats import BF16, F16, F32, FORMATS, MX_BLOCK, U4, Format
from tensilegen.mx.layouts import transpose_scales
from tensilegen.mx.packed import (
    RAW_BITS,
    Array,
    Packed,
    format_of,
    k_axis,
    pack,
    pad_to_tiles,
)

_SCALE_BIAS = 127
_ELEMENT_FORMATS = ("fp4", "fp6", "bf6", "fp8", "bf8")
_BLOCK_FORMATS = ("fp8", "bf8", "fp8_fnuz", "bf8_fnuz", "i4", "u4", "i8")
_U4_MIDDLE = 8  # the zero point of u4 elements that have none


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
    axis = k_axis(floats, axis)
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


def quantize_blocks(
    values: Array,
    format: str,  # noqa: A002
    block: tuple[int, int] = (1, FP8_BLOCK),
    axis: int = -1,
) -> Packed:
    """Round floats to fp8 or to integers, with a scale for each block of (rows, K elements).

    A block's largest magnitude becomes the format's. The scales of fp8 are f32, and those of
    integers have the type of `values`. u4 gets zero points, and spans each block's range.
    """
    if str(format) not in _BLOCK_FORMATS:
        raise Error(f"{format!r} has no block scales; choose from {', '.join(_BLOCK_FORMATS)}")
    element = FORMATS[format]
    allowed = [(1, each) for each in WEIGHT_GROUPS]
    allowed = allowed if element.is_integer else [(1, FP8_BLOCK), (FP8_BLOCK, FP8_BLOCK)]
    require_type(block, "block", tuple, "a tuple of rows and K elements")
    if block not in allowed:
        raise Error(f"the block of {format} is {' or '.join(map(str, allowed))}, not {block!r}")
    held = format_of(values, "values") if element.is_integer else F32
    if element.is_integer and held not in (F16, BF16):
        raise Error("the scales of integers have the type of values, which must be f16 or bf16")
    floats, block = _real_array(values), allowed[allowed.index(block)]
    axis = k_axis(floats, axis)
    rows = np.moveaxis(floats, axis, -1)
    if not np.isfinite(rows).all():
        raise Error("values holds NaN or infinity, for which no scale exists")
    padded = pad_to_tiles(rows, block)
    *batch, lines, width = padded.shape
    blocks = padded.reshape(*batch, lines // block[0], block[0], width // block[1], block[1])
    low, high = blocks.min(axis=(-3, -1), initial=0), blocks.max(axis=(-3, -1), initial=0)
    top = 2 ** (element.bits - element.is_signed) - 1 if element.is_integer else element.largest
    exact = (np.maximum(high, -low) if element.is_signed else high - low) / top
    scales = np.maximum(exact, float(_limits(held).smallest_subnormal)).astype(held.dtype)
    steps = scales.astype(np.float64)
    zeros = None if element.is_signed else np.rint(-low / steps).clip(0, top).astype(np.int8)
    scaled = rows / _spread(steps, block, rows.shape)
    scaled = np.rint(scaled) if element.is_integer else scaled
    scaled += 0 if zeros is None else _spread(zeros, block, rows.shape)
    elements = scaled.clip(-top * element.is_signed, top).astype(element.dtype, order="C")
    packed = transpose_scales(pack(elements, scales, -1, zeros))
    return replace(packed if axis == -1 else packed.T, block=block)


def dequantize(operand: Packed) -> Array:
    """The values that an operand stands for, as float64."""
    require_type(operand, "operand", Packed, "the result of mx.quantize or mx.pack")
    rows, depth = operand.shape[-3 - operand.axis], operand.shape[operand.axis]
    data = unshuffle(operand.data, SWIZZLE_TILE) if operand.swizzled else operand.data
    if operand.format.bits < 8:
        data = unpack_bits(data, operand.format.bits)
        data = data.swapaxes(-1, -2) if operand.along_rows else data
    values = data.view(operand.format.dtype)[..., :rows, :depth].astype(np.float64)
    if operand.metadata is not None:
        stored = np.arange(depth // 2)
        places = stored // 2 * 4 + (operand.metadata[..., :rows, stored // 4] >> stored % 4 * 2 & 3)
        values, half = np.zeros((*values.shape[:-1], depth)), values[..., : depth // 2]
        np.put_along_axis(values, places, half, axis=-1)
    if operand.zeros is not None:
        values -= _spread(operand.zeros, operand.block, values.shape)
    elif operand.format == U4:
        values -= _U4_MIDDLE
    if operand.scales is not None:
        codes = operand.scales
        codes = unshuffle(codes, SCALE_TILE) if operand.scales_swizzled else codes
        scales = codes.view(operand.scale_format.dtype).astype(np.float64)
        values *= _spread(scales, operand.block, values.shape)
    return np.moveaxis(values, -1, operand.axis)


def largest_finite(number_format: Format) -> float:
    return float(_limits(number_format).max)


def _limits(number_format: Format) -> Any:
    return ml_dtypes.finfo(number_format.dtype)  # type: ignore[no-untyped-call]


def _spread(by_block: Array, block: tuple[int, int], shape: tuple[int, ...]) -> Array:
    """Each block's value, for each of its elements."""
    repeated = by_block.repeat(block[0], axis=-2).repeat(block[1], axis=-1)
    return repeated[..., : shape[-2], : shape[-1]]


def _real_array(values: ArrayLike) -> Array:
    if isinstance(values, np.ndarray) and values.dtype == np.uint8:
        raise Error(f"uint8 is not quantised. {RAW_BITS}")
    try:
        return np.asarray(values).astype(np.float64, casting="same_kind")
    except (TypeError, ValueError) as error:
        raise Error(f"only an array of real numbers can be quantised: {error}") from error
