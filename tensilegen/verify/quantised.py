"""Draws quantised weights, and the block scales, group scales and zero points of an operand."""

from dataclasses import replace

import numpy as np

from tensilegen import mx
from tensilegen.contract.problem import Input
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.formats import E8M0, FP4, I4, I8, U4, Format
from tensilegen.mx.packed import Array
from tensilegen.verify.cases import Case
from tensilegen.verify.extremes import FULL_NAN, UNIT_SCALE, Extremes
from tensilegen.verify.storage import junk, store

_EXACT_SCALES = (0.5, 1, -1, 2, 3)
_U4_MIDDLE = 8
_FARTHEST_EXPONENT = {8: 40, 16: 6, 32: 40}  # by a scale's bits; two such factors stay in range


def draw_weights(
    rng: np.random.Generator,
    element: Format,
    shape: tuple[int, ...],
    extremes: Extremes | None,
    index: int,
) -> Array:
    """Any code. Among extremes, a weight that must be 0 is so without a zero point."""
    if not extremes:
        return rng.integers(0, 2**element.bits, shape, np.uint8).view(element.dtype)
    if element in (FP4, I8):
        return extremes.operand(index, shape, element, lambda x: x.astype(np.float64))
    whole = extremes.operand(index, shape, I8, lambda x: x.astype(np.float64)).clip(-8, 7)
    return np.asarray(whole + _U4_MIDDLE * (element != I4)).astype(element.dtype)


def with_strided_scales(
    rng: np.random.Generator,
    case: Case,
    extremes: Extremes | None,
    index: int,
    operand: Input,
    packed: mx.Packed,
    values: Array,
) -> tuple[mx.Packed, Array]:
    """The operand with all that the kernel takes beside its elements, and its values then."""
    offset = _U4_MIDDLE * (operand.type == U4)
    if not operand.scale_block:
        return packed, values - offset
    batch, rows, depth = values.shape
    block = operand.scale_rows, operand.scale_block
    shape = batch, ceil_div(rows, block[0]), ceil_div(depth, block[1])

    def spread(by_block: Array) -> Array:
        repeated = by_block.astype(np.float64).repeat(block[0], axis=1).repeat(block[1], axis=2)
        return repeated[:, :rows, :depth]

    def stored(by_block: Array, along_k: bool) -> Array:
        """A case's padding picks the layout, unless it gives the strides."""
        strides = case.strides.get(f"mx_{'ab'[index]}")
        if not case.alpha:
            by_block = np.broadcast_to(junk(by_block.dtype), shape)
        if operand.k_contiguous if strides else along_k:
            return store(by_block, case.padding, 1, strides).view
        return store(by_block.swapaxes(1, 2), case.padding, 1, strides).view.swapaxes(1, 2)

    zeros = np.full(shape, offset, np.int8)
    if operand.zero_points and not extremes:
        half = 2 ** (operand.type.bits - 1)
        zeros = rng.integers(offset - half, offset + half, shape, np.int8)
    scales = _scales(rng, case, extremes, operand, shape)
    held = scales.view(np.uint8) if operand.scale_type == E8M0 else scales
    packed = replace(packed, scales=stored(held, case.padding % 2 == 1), block=block)
    if operand.zero_points:
        packed = replace(packed, zeros=stored(zeros, case.padding > 2))
    return packed, (values - spread(zeros)) * spread(scales)


def _scales(
    rng: np.random.Generator,
    case: Case,
    extremes: Extremes | None,
    operand: Input,
    shape: tuple[int, ...],
) -> Array:
    held = operand.scale_type
    if extremes and operand.type == FP4:
        return extremes.scale_codes(shape).view(held.dtype)
    if extremes:
        farthest = _FARTHEST_EXPONENT[held.bits]
        scales = np.ldexp(1.0, rng.integers(-farthest, farthest, shape))
        scales[:, 5::16, -1:] = FULL_NAN
        return scales.astype(held.dtype)
    if held == E8M0:
        return (rng.integers(-1, 3, shape) + UNIT_SCALE).astype(np.uint8).view(held.dtype)
    drawn = rng.uniform(0.25, 2, shape) if case.random else rng.choice(_EXACT_SCALES, shape)
    return drawn.astype(held.dtype)
