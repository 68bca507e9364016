"""Operands from the forms in which checkpoints store quantised weights."""

from dataclasses import replace
from numbers import Integral

import numpy as np

from tensilegen.contract.problem import FP8_BLOCK, WEIGHT_GROUPS
from tensilegen.errors import Error, require_type
from tensilegen.isa.arithmetic import ceil_div, round_up
from tensilegen.isa.byte_orders import (
    unpack_bits,
)
from tensilegen.isa.formats import FORMATS, I8, U4
from tensilegen.mx.layouts import along_rows, column_major
from tensilegen.mx.packed import Array, Packed, k_axis, pack
from tensilegen.mx.quantisation import largest_finite

_PACKED_FORMATS = ("fp4", "fp6", "bf6", "i4", "u4")
_AWQ_NIBBLES = (0, 4, 1, 5, 2, 6, 3, 7)  # of an int32, that hold its eight columns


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
    along_k = column_major(elements)
    return replace(pack(along_k, scales, -2, zeros), block=(1, group))
