"""A caller's arrays as BLAS tensors: a pointer, a leading dimension and a batch stride."""

from dataclasses import replace

import numpy as np

from tensilegen import mx
from tensilegen.contract.problem import SPARSE_BLOCK
from tensilegen.errors import Error
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.formats import I8, MX_BLOCK, Format
from tensilegen.mx.packed import Array, format_of
from tensilegen.select.call import Operand, Tensor


def tensor_of(array: Array, name: str, element_format: Format | None = None) -> Tensor:
    """With `element_format`, an array of bytes whose last axis holds elements of that format."""
    held = element_format or format_of(array, name)
    if array.ndim not in (2, 3):
        raise Error(f"{name} needs two axes, or three with a batch; its shape is {array.shape}")
    if held.bits < 8 and not element_format:
        raise Error(f"{name} holds {held.name} values a byte each; pack them with mx.pack")
    # NumPy aligns a complex array only to its parts, and kernels count strides in whole elements.
    steps = (step for size, step in zip(array.shape, array.strides, strict=True) if size > 1)
    if not array.flags.aligned or any(step % array.itemsize for step in steps):
        raise Error(f"{name} is not aligned to its {array.itemsize}-byte elements; copy it")
    view = np.asarray(array) if array.ndim == 3 else np.asarray(array)[None]
    if any(step < 0 and size > 1 for size, step in zip(view.shape, view.strides, strict=True)):
        raise Error(f"{name} has a negative stride, which a kernel cannot follow; copy it")
    strides = tuple(8 * step // held.bits for step in view.strides)
    if 8 * array.itemsize == held.bits:
        return Tensor(array, held, view.shape, strides)
    block_bytes = MX_BLOCK * held.bits // 8 if held.bits < 8 else held.bytes
    if view.size and (view.strides[2] != 1 or any(s % block_bytes for s in view.strides[:2])):
        raise Error(f"the packed rows of {name} must start {block_bytes}-byte multiples apart")
    return Tensor(array, held, (*view.shape[:2], 8 * view.shape[2] // held.bits), (*strides[:2], 1))


def operand_of(value: Array | mx.Packed, name: str, k_axis: int) -> Operand:
    if not isinstance(value, mx.Packed):
        tensor = tensor_of(value, name)
        return Operand(value.shape, tensor if k_axis == -1 else tensor.transposed())
    if value.axis != k_axis:
        raise Error(f"{name} is packed along its other axis; K is axis {k_axis} of {name}")
    elements = tensor_of(value.data, name, value.format)
    elements = elements.transposed() if value.along_rows else elements
    scales = zeros = metadata = None
    if value.scales is not None:
        scales = tensor_of(value.scales, f"{name}'s scales", value.scale_format)
    if value.zeros is not None:
        zeros = tensor_of(value.zeros, f"{name}'s zero points")
    batch, rows, depth = (1, *value.shape)[-3], value.shape[-3 - k_axis], value.shape[k_axis]
    blocks = ceil_div(rows, value.block[0]), ceil_div(depth, value.block[1])
    needed = [(elements, (rows, depth)), (scales, blocks), (zeros, blocks)]
    if value.metadata is not None:
        metadata = tensor_of(value.metadata.view(np.int8), f"{name}'s metadata", I8)
        if metadata.transposed().leading() is None:
            raise Error(f"{name}'s metadata must be contiguous along K; pass {name}.copy()")
        needed[:1] = (elements, (rows, depth // 2)), (metadata, (rows, depth // SPARSE_BLOCK))
    for held, (lines, width) in needed:
        if held and (held.shape[0] != batch or held.shape[1] < lines or held.shape[2] < width):
            raise Error(f"{name} says its shape is {value.shape}, which its arrays do not hold")
    swizzles = value.swizzled, value.scales_swizzled
    operand = Operand(value.shape, elements, scales, *swizzles, True, value.block, zeros, metadata)
    return replace(operand, packed_along_rows=value.along_rows)


def output_of(array: Array, name: str) -> Tensor:
    tensor = tensor_of(array, name)
    if not array.flags.writeable:
        raise Error(f"{name} is read-only")
    reach = 1
    for step, size in sorted(zip(tensor.strides, tensor.shape, strict=True)):
        if size > 1 and array.size and step < reach:
            raise Error(f"elements of {name} share memory with each other; pass a plain array")
        reach += step * (size - 1)
    return tensor
