"""The orders in which narrow elements and pre-shuffled matrices lie in memory.

These run over whole checkpoints, so none makes an index or a bit for each 4-bit element.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[Any]
SWIZZLE_TILE = (16, 64)  # rows and bytes that a swizzled operand is padded to
SCALE_TILE = (32, 8)  # likewise for swizzled scales
# The digits of a row and then of a byte, highest first, and their order once swizzled.
_DIGITS = {
    SWIZZLE_TILE: ((16,), (16,), (0, 2, 1, 3)),
    SCALE_TILE: ((2, 16), (2, 4), (0, 3, 5, 2, 4, 1)),
}


def pack_bits(codes: Bytes, bits: int) -> Bytes:
    """Little-endian: element 0 is in the low bits of byte 0. Rows must fill whole bytes."""
    if bits == 4:
        return np.asarray(codes[..., ::2] & 15 | codes[..., 1::2] << 4)
    stream = np.unpackbits(codes[..., None], axis=-1, count=bits, bitorder="little")
    by_row = stream.reshape(*codes.shape[:-1], codes.shape[-1] * bits)
    return np.packbits(by_row, axis=-1, bitorder="little")


def unpack_bits(data: Bytes, bits: int) -> Bytes:
    """A byte for each element."""
    if bits == 4:
        return np.stack([data & 15, data >> 4], -1).reshape(*data.shape[:-1], 2 * data.shape[-1])
    stream = np.unpackbits(data, axis=-1, bitorder="little")
    by_element = stream.reshape(*data.shape[:-1], stream.shape[-1] // bits, bits)
    return np.packbits(by_element, axis=-1, bitorder="little")[..., 0]


def shuffle(matrix: Bytes, tile: tuple[int, int]) -> Bytes:
    """Of a matrix of whole tiles."""
    digits, order = _digits(matrix, tile)
    return matrix.reshape(digits).transpose(order).reshape(matrix.shape)


def unshuffle(matrix: Bytes, tile: tuple[int, int]) -> Bytes:
    digits, order = _digits(matrix, tile)
    swizzled = matrix.reshape([digits[place] for place in order])
    return swizzled.transpose(np.argsort(order)).reshape(matrix.shape)


def _digits(matrix: Bytes, tile: tuple[int, int]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The matrices of a batch count as further rows."""
    of_row, of_byte, order = _DIGITS[tile]
    rows, width = np.prod(matrix.shape[:-1]), matrix.shape[-1]
    return (int(rows // tile[0]), *of_row, int(width // np.prod(of_byte)), *of_byte), order
