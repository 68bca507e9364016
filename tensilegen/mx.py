"""Block-scaled, quantised and pre-shuffled operands for `gemm`.

    a = mx.quantize(x, "fp4")            # (M, K)
    b = mx.quantize(w, "fp4", axis=0)    # (K, N)
    d = lib.gemm(a, b)

Sources: the OCP Microscaling Formats specification 1.0, hipBLASLt's swizzled orders, and the
packings of AutoGPTQ and AutoAWQ.
"""

import math
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import ArrayLike, NDArray

from tensilegen.contract.problem import FP8_BLOCK, WEIGHT_GROUPS
from tensilegen.errors import Error, require_type
from tensilegen.isa.arithmetic import ceil_div, round_up
from tensilegen.isa.byte_orders import (
    SCALE_TILE,
    SWIZZLE_TILE,
    pack_bits,
    shuffle,
    unpack_bits,
    unshuffle,
)
from tensilegen.isa.formats import BF16, E8M0, F16, F32, FORMATS, I8, MX_BLOCK, U4, XF32, Format

__all__ = [
    "Packed",
    "along_rows",
    "dequantize",
    "from_awq",
    "from_bytes",
    "from_gptq",
    "pack",
    "quantize",
    "quantize_blocks",
    "swizzle",
    "swizzle_scales",
    "to_fnuz",
    "transpose_scales",
]

Array = NDArray[Any]
_SCALE_BIAS = 127
_NARROW_FORMATS = ("fp4", "fp6", "bf6")
_ELEMENT_FORMATS = (*_NARROW_FORMATS, "fp8", "bf8")
_PACKED_FORMATS = (*_NARROW_FORMATS, "i4", "u4")
_BLOCK_FORMATS = ("fp8", "bf8", "fp8_fnuz", "bf8_fnuz", "i4", "u4", "i8")
_U4_MIDDLE = 8  # the zero point of u4 elements that have none
_AWQ_NIBBLES = (0, 4, 1, 5, 2, 6, 3, 7)  # of an int32, that hold its eight columns
_RAW_BITS = (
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
        data = _repacked(self, self.shape[-3 - self.axis]) if self.along_rows else self.data.copy()
        arrays = replace(self, data=data, scales=scales, zeros=zeros, metadata=metadata)
        return replace(arrays, along_rows=False)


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


def from_gptq(  # noqa: PLR0913
    qweight: Array,
    qzeros: Array,
    scales: Array,
    g_idx: Array | None = None,
    *,
    bits: int = 4,
    group_size: int = 128,
    sym: bool = True,
    checkpoint_format: str = "gptq",
    order: Array | None = None,
) -> Packed:
    """A GPTQ layer as the (K, N) operand `b`. The keywords are those of its quantization_config.

    `qweight` packs int32 along K, and `qzeros` along N. With `order`, row i of the result is row
    `order[i]` of the layer, and the activations' columns must be taken in that order too.
    """
    if str(bits) not in ("4", "8") or str(checkpoint_format) not in ("gptq", "gptq_v2"):
        raise Error("GPTQ is read with bits 4 or 8, and the checkpoint_format gptq or gptq_v2")
    require_type(sym, "sym", bool, "True or False")
    codes = _int32_fields(qweight, "qweight", int(bits), axis=-2)
    zeros = _int32_fields(qzeros, "qzeros", int(bits), axis=-1).astype(np.int16)
    zeros += checkpoint_format == "gptq"  # the first format stores each one less 1
    size = _group_size(group_size, depth := codes.shape[-2])
    if g_idx is not None and np.shape(g_idx)[-1:] != (depth,):
        raise Error(f"g_idx has shape {np.shape(g_idx)}, and K is {depth}")
    if order is not None:
        if g_idx is None or not np.array_equal(np.sort(order, axis=None), np.arange(depth)):
            raise Error(f"order needs g_idx, and must hold each of the {depth} rows once")
        order = np.ravel(order).astype(np.intp)
        codes, g_idx = codes[..., order, :], np.take(g_idx, order, axis=-1)
    if g_idx is not None and np.any(g_idx != np.arange(depth) // size):
        raise Error(
            f"g_idx does not put K in groups of {size} neighbours. With desc_act, pass"
            " order=np.argsort(g_idx), and multiply x[:, order] by the result"
        )
    if sym and (zeros != 2 ** (int(bits) - 1)).any():
        raise Error("the zero points are not symmetric; check sym and checkpoint_format")
    if int(bits) == U4.bits:
        return _from_groups(codes.view(U4.dtype), scales, None if sym else zeros, size)
    return _from_groups((codes ^ 128).view(I8.dtype), scales, None if sym else zeros - 128, size)


def from_awq(qweight: Array, qzeros: Array, scales: Array, *, group_size: int = 128) -> Packed:
    """An AWQ layer of version GEMM as the (K, N) operand `b`. Its int32 pack 4 bits along N."""

    def columns(words: Array, name: str) -> Array:
        fields = _int32_fields(words, name, U4.bits, axis=-1)
        return fields.reshape(*words.shape, 8)[..., _AWQ_NIBBLES].reshape(fields.shape)

    codes, zeros = columns(qweight, "qweight"), columns(qzeros, "qzeros")
    size = _group_size(group_size, codes.shape[-2])
    return _from_groups(codes.view(U4.dtype), scales, zeros, size)


def _int32_fields(words: Array, name: str, bits: int, axis: int) -> Array:
    """Each field as a byte, lowest first."""
    require_type(words, name, np.ndarray, "a NumPy array")
    if words.dtype not in (np.int32, np.uint32) or words.ndim not in (2, 3):
        raise Error(f"{name} must be a matrix of int32, not {words.shape} of {words.dtype}")
    as_bytes = np.ascontiguousarray(np.moveaxis(words, axis, -1)).view(np.uint8)
    return np.moveaxis(unpack_bits(as_bytes, bits), -1, axis)


def _group_size(size: int, depth: int) -> int:
    require_type(size, "group_size", Integral, "a whole number")
    if size != -1 and size not in WEIGHT_GROUPS and (size <= 0 or size % FP8_BLOCK):
        raise Error(f"group_size must be -1, 32, 64 or a multiple of 128, not {size}")
    return max(round_up(depth, FP8_BLOCK), FP8_BLOCK) if size == -1 else int(size)


def _from_groups(elements: Array, scales: Array, zeros: Array | None, size: int) -> Packed:
    """The scales and zero points of a group larger than any kernel's are repeated."""
    *batch, depth, columns = elements.shape
    wanted, group = (*batch, ceil_div(depth, size), columns), min(size, FP8_BLOCK)

    def by_group(array: Array, name: str) -> Array:
        require_type(array, name, np.ndarray, "a NumPy array")
        if array.shape != wanted:
            raise Error(f"{name} holds {array.shape} values, and this group_size needs {wanted}")
        return array.take(np.arange(0, depth, group) // size, axis=-2)

    scales, zeros = by_group(scales, "scales"), None if zeros is None else by_group(zeros, "qzeros")
    along_k = _column_major(elements)
    return replace(pack(along_k, scales, -2, zeros), block=(1, group))


def _column_major(array: Array) -> Array:
    return np.ascontiguousarray(array.swapaxes(-1, -2)).swapaxes(-1, -2)


def _spread(by_block: Array, block: tuple[int, int], shape: tuple[int, ...]) -> Array:
    """Each block's value, for each of its elements."""
    repeated = by_block.repeat(block[0], axis=-2).repeat(block[1], axis=-1)
    return repeated[..., : shape[-2], : shape[-1]]


def from_bytes(
    data: Array,
    scales: Array | None = None,
    format: str = "fp4",  # noqa: A002
    axis: int = -1,
    zeros: Array | None = None,
    *,
    along_k: bool = True,
) -> Packed:
    """As `pack`, for uint8 that holds elements of 4 or 6 bits, lowest bits first.

    They are packed along `axis`, which is K, or else along the rows.
    """
    require_type(along_k, "along_k", int | np.bool_, "True or False")
    if str(format) not in _PACKED_FORMATS:
        raise Error(f"{format!r} is no packed format; choose from {', '.join(_PACKED_FORMATS)}")
    require_type(data, "data", np.ndarray, "a NumPy array")
    if data.dtype != np.uint8:
        raise Error("data must be an array of uint8; for other types of one byte, use view")
    element, axis = FORMATS[format], k_axis(data, axis)
    along, name = (axis, "K") if along_k else (-3 - axis, "the rows")
    if 8 * (size := data.shape[along]) % element.bits:
        raise Error(f"{size} bytes along {name} are no whole number of {format} elements")
    codes = unpack_bits(np.moveaxis(data, along, -1), element.bits)
    packed = pack(np.moveaxis(codes.view(element.dtype), -1, along), scales, axis, zeros).copy()
    return packed if along_k else along_rows(packed)


def along_rows(operand: Packed) -> Packed:
    """With the elements and plain scales contiguous along M or N, for layouts other than TN."""
    require_type(operand, "operand", Packed, "the result of mx.quantize or mx.pack")
    if operand.swizzled or operand.metadata is not None:
        raise Error("a swizzled or sparse operand cannot be laid out again")
    if operand.scales is not None and not operand.scales_swizzled:
        operand = transpose_scales(operand)
    if operand.format.bits >= 8:
        return replace(operand, data=_column_major(operand.data))
    data = operand.data if operand.along_rows else _repacked(operand, operand.shape[operand.axis])
    return replace(operand, data=data, along_rows=True)


def _repacked(operand: Packed, length: int) -> Array:
    """Its narrow elements, packed along the other axis. A line of its data has `length` of them."""
    codes = unpack_bits(operand.data, operand.format.bits)[..., :length].swapaxes(-1, -2)
    return pack_bits(pad_to_tiles(codes, (1, MX_BLOCK)), operand.format.bits)


def to_fnuz(operand: Packed) -> Packed:
    """The same values for gfx942, from a checkpoint's OCP fp8 with block scales.

    As FNUZ the same bits mean half as much, so the scales double and nothing rounds.
    """
    require_type(operand, "operand", Packed, "the result of mx.pack")
    if operand.format.name != "fp8" or operand.scales is None or operand.swizzled:
        raise Error("to_fnuz takes OCP fp8 with its scales, before any swizzle")
    if operand.block[1] != FP8_BLOCK:
        raise Error(f"gfx942 takes fp8 with a scale for each {FP8_BLOCK} along K, and no MX scales")
    codes, scales = operand.data.view(np.uint8).copy(order="K"), operand.scales
    codes[codes == 0x80] = 0  # OCP's -0 is FNUZ's NaN
    codes[codes & 0x7F == 0x7F] = 0x80
    held = operand.scale_format
    doubled = 2 * scales.view(held.dtype).astype(np.float64)
    if (np.abs(doubled) > largest_finite(held)).any():
        raise Error(f"a scale is too large to double in {held.name}")
    scales, element = doubled.astype(held.dtype).view(scales.dtype), FORMATS["fp8_fnuz"]
    return replace(operand, format=element, data=codes.view(element.dtype), scales=scales)


def transpose_scales(operand: Packed) -> Packed:
    """With neighbouring rows' scales adjacent, where block-scale and weight-only kernels load them
    fastest. MX kernels take them along K.
    """
    require_type(operand, "operand", Packed, "the result of mx.pack")
    if operand.scales is None or operand.scales_swizzled:
        raise Error("only an operand with scales that are not swizzled has any to transpose")
    zeros = None if operand.zeros is None else _column_major(operand.zeros)
    return replace(operand, scales=_column_major(operand.scales), zeros=zeros)


def swizzle_scales(operand: Packed | Array) -> Packed:
    """Reorder the scales for a kernel built with MXScaleFormat: HostPreSwizzle."""
    if not isinstance(operand, Packed) or operand.scales is None:
        raise Error("only an operand with scales, from mx.quantize or mx.pack, has any to swizzle")
    if (operand.scale_format, operand.block) != (E8M0, (1, MX_BLOCK)):
        raise Error("only MX scales are swizzled; kernels take block and group scales as they are")
    if operand.scales_swizzled:
        return operand
    scales = shuffle(pad_to_tiles(operand.scales, SCALE_TILE), SCALE_TILE)
    return replace(operand, scales=scales, scales_swizzled=True)


def swizzle(operand: Packed | Array, axis: int = -1) -> Packed:
    """Reorder the elements for SwizzleTensorA or B. `axis` is K, for a plain array."""
    packed = operand if isinstance(operand, Packed) else pack(operand, axis=axis)
    if packed.format.bits == 6:
        raise Error(f"{packed.format.name} has no swizzled order: 16 bytes are no whole elements")
    if packed.metadata is not None:
        raise Error("a sparse operand has no swizzled order")
    if packed.swizzled:
        return packed
    packed = packed.copy() if packed.along_rows else packed
    as_bytes = pad_to_tiles(np.ascontiguousarray(packed.data).view(np.uint8), SWIZZLE_TILE)
    return replace(packed, data=shuffle(as_bytes, SWIZZLE_TILE), swizzled=True)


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
    return float(_limits(number_format).max)


def _limits(number_format: Format) -> Any:
    return ml_dtypes.finfo(number_format.dtype)  # type: ignore[no-untyped-call]


def _real_array(values: ArrayLike) -> Array:
    if isinstance(values, np.ndarray) and values.dtype == np.uint8:
        raise Error(f"uint8 is not quantised. {_RAW_BITS}")
    try:
        return np.asarray(values).astype(np.float64, casting="same_kind")
    except (TypeError, ValueError) as error:
        raise Error(f"only an array of real numbers can be quantised: {error}") from error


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
