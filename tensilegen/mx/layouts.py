"""The orders in which kernels take an operand's elements and scales."""

from dataclasses import replace

import numpy as np

from tensilegen.errors import Error, require_type
from tensilegen.isa.byte_orders import (
    SCALE_TILE,
    SWIZZLE_TILE,
    shuffle,
)
from tensilegen.isa.formats import E8M0, MX_BLOCK
from tensilegen.mx.packed import Array, Packed, pack, pad_to_tiles, repacked


def along_rows(operand: Packed) -> Packed:
    """With the elements and plain scales contiguous along M or N, for layouts other than TN."""
    require_type(operand, "operand", Packed, "the result of mx.quantize or mx.pack")
    if operand.swizzled or operand.metadata is not None:
        raise Error("a swizzled or sparse operand cannot be laid out again")
    if operand.scales is not None and not operand.scales_swizzled:
        operand = transpose_scales(operand)
    if operand.format.bits >= 8:
        return replace(operand, data=column_major(operand.data))
    data = operand.data if operand.along_rows else repacked(operand, operand.shape[operand.axis])
    return replace(operand, data=data, along_rows=True)


def transpose_scales(operand: Packed) -> Packed:
    """With neighbouring rows' scales adjacent, where block-scale and weight-only kernels load them
    fastest. MX kernels take them along K.
    """
    require_type(operand, "operand", Packed, "the result of mx.pack")
    if operand.scales is None or operand.scales_swizzled:
        raise Error("only an operand with scales that are not swizzled has any to transpose")
    zeros = None if operand.zeros is None else column_major(operand.zeros)
    return replace(operand, scales=column_major(operand.scales), zeros=zeros)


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


def column_major(array: Array) -> Array:
    return np.ascontiguousarray(array.swapaxes(-1, -2)).swapaxes(-1, -2)
