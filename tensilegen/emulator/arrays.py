"""Moving between bytes in memory, words in registers and bits in lane masks."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tensilegen.isa.targets import WAVE_SIZE

Array = NDArray[Any]

LANES = np.arange(WAVE_SIZE)
LANES.flags.writeable = False
ALL_BITS = 0xFFFFFFFF


@cache
def item_type(width: int) -> np.dtype[Any]:
    return np.dtype(f"u{width}" if width in (1, 2, 4, 8) else f"V{width}")


def windows(memory: Array, width: int) -> Array:
    """A view whose item i is the `width` bytes from byte i, so that one index moves them all."""
    count = max(len(memory) - width + 1, 0)
    return np.ndarray((count,), item_type(width), memory, strides=(1,))


def bytes_of(items: Array) -> Array:
    """Items as their bytes, along a new last axis."""
    return items.view(np.uint8).reshape(*items.shape, items.itemsize)


def to_words(items: Array) -> Array:
    """Items [wave, lane] as registers [register, wave, lane]. Narrow ones are zero-extended."""
    if items.itemsize < 4:
        return items.astype(np.uint32)[None]
    return items.view(np.uint32).reshape(*items.shape, -1).transpose(2, 0, 1)


def to_items(words: Array, width: int) -> Array:
    """A copy of the low `width` bytes of registers [register, wave, lane], as [wave, lane]."""
    if width <= 4:
        return np.array(words[0], item_type(width))
    items: Array = words.transpose(1, 2, 0).copy().view(item_type(width))[..., 0]
    return items


def unpack_lanes(pair: Array) -> Array:
    """Words [2, wave, 1] as a bit for each lane."""
    return np.unpackbits(pair[:, :, 0].T.copy().view(np.uint8), axis=1, bitorder="little")


def pack_lanes(bits: Array) -> Array:
    return np.packbits(bits, axis=1, bitorder="little").view(np.uint32).T[:, :, None]


def first_row(flags: Array) -> int:
    """The first wave that has a flag set."""
    return int(flags.nonzero()[0][0])


def to_elements(data: Array, bits: int) -> Array:
    """Bytes along the last axis as the little-endian elements that they pack."""
    if bits % 8 == 0:
        return data.view(item_type(bits // 8))
    if bits == 4:
        return np.stack([data & 15, data >> 4], axis=-1).reshape(*data.shape[:-1], -1)
    low, middle, high = data[..., 0::3], data[..., 1::3], data[..., 2::3]
    sixes = [low, low >> 6 | middle << 2, middle >> 4 | high << 4, high >> 2]
    return np.stack([six & 63 for six in sixes], axis=-1).reshape(*data.shape[:-1], -1)


def from_elements(elements: Array, bits: int) -> Array:
    if bits % 8 == 0:
        return elements.view(np.uint8)
    spread = np.unpackbits(elements[..., None], axis=-1, count=bits, bitorder="little")
    return np.packbits(spread.reshape(*elements.shape[:-1], -1), axis=-1, bitorder="little")
