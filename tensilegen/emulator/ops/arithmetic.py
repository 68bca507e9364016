"""Integer and floating-point functions that NumPy lacks, or defines differently."""

import math
from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np

from tensilegen.emulator.arrays import Array

# An f64 lies midway between two f32 values if only the bit after those of an f32 is set.
_F32_BITS, _F32_TIE = np.uint64(35), np.uint64(1 << 63)
_F64_ROOM = 2.0**-900
_SPLITTER = float((1 << 27) + 1)


def same(value: Array) -> Array:
    return value


def wide(values: Array) -> Array:
    return values.astype(np.int64 if values.dtype.kind == "i" else np.uint64)


def multiply_high(a: Array, b: Array) -> Array:
    high: Array = wide(a) * wide(b) >> 32
    return high


def shift_left(value: Array, count: Array) -> Array:
    return value << _count(value, count)


def shift_right(value: Array, count: Array) -> Array:
    return value >> _count(value, count)


def _count(value: Array, count: Array) -> Array:
    return (count & 8 * value.itemsize - 1).astype(value.dtype, copy=False)


def low_bits(count: Array, dtype: type = np.uint32) -> Array:
    """NumPy shifts everything out when the count reaches the width, which gives all ones here."""
    return (1 << count.astype(dtype)) - 1


def extract_bits(value: Array, offset: Array, count: Array) -> Array:
    """Sign-extended if the value is signed."""
    unsigned = np.uint32 if value.itemsize == 4 else np.uint64
    ones = low_bits(count, unsigned)
    field: Array = shift_right(value, offset).view(unsigned) & ones
    if value.dtype.kind == "i":
        sign = ones - (ones >> 1)
        field = (field ^ sign) - sign
    return field


def _bit_planes(value: Array) -> Array:
    return np.unpackbits(value[..., None].copy().view(np.uint8), axis=-1, bitorder="little")


def count_bits(value: Array) -> Array:
    counts: Array = _bit_planes(value).sum(axis=-1, dtype=np.uint32)
    return counts


def lowest_bit(value: Array) -> Array:
    return np.where(value == 0, -1, _bit_planes(value).argmax(axis=-1))


def leading_zeros(value: Array) -> Array:
    return np.where(value == 0, -1, _bit_planes(value)[..., ::-1].argmax(axis=-1))


def leading_sign_bits(value: Array) -> Array:
    return leading_zeros(np.where(value < 0, ~value, value))


def reverse_bits(value: Array) -> Array:
    flipped = np.packbits(_bit_planes(value)[..., ::-1], axis=-1, bitorder="little")
    return flipped.view(value.dtype)[..., 0]


def permute_bytes(high: Array, low: Array, selector: Array) -> Array:
    codes = selector.tobytes()
    if codes == codes[:4] * selector.size and not any(8 <= code < 12 for code in codes[:4]):
        return _permute_alike(high, low, codes[:4])
    pair = wide(high) << 32 | low
    result: Array = np.zeros((1, 1), np.uint64)
    for shift in range(0, 32, 8):
        code = selector >> shift & 255
        sign = (pair >> ((code & 3) << 4 | 15) & 1) * 255
        other = np.where(code < 12, sign, (code > 12) * np.uint64(255))
        result = result | np.where(code < 8, pair >> (code << 3) & 255, other) << shift
    return result


def _permute_alike(high: Array, low: Array, codes: bytes) -> Array:
    result, moves = _byte_moves(codes)
    for is_high, shift, distance, mask in moves:
        word = high if is_high else low
        result = result | (shift(word, distance) if distance else word) & mask
    return result


@lru_cache(maxsize=256)
def _byte_moves(codes: bytes) -> tuple[Array, list[tuple[int, Any, np.uint32, np.uint32]]]:
    """A selector's constant bytes; and its others, gathered by source and distance moved."""
    masks: Counter[tuple[int, int]] = Counter()
    for place, code in enumerate(codes):
        if code < 8:
            masks[code // 4, 8 * (place - code % 4)] |= 255 << 8 * place
    moves = [
        (is_high, np.left_shift if up > 0 else np.right_shift, np.uint32(abs(up)), np.uint32(mask))
        for (is_high, up), mask in masks.items()
    ]
    return np.array(sum(255 << 8 * n for n, code in enumerate(codes) if code > 12), "u4"), moves


def truth_table(table: int, a: Array, b: Array, c: Array) -> Array:
    result = a & b & c & 0
    for row in range(8):
        if table >> row & 1:
            result |= (a if row & 4 else ~a) & (b if row & 2 else ~b) & (c if row & 1 else ~c)
    return result


def maximum(a: Array, b: Array) -> Array:
    """A NaN loses to a number, and -0 to +0."""
    if a.dtype.kind != "f":
        larger: Array = np.maximum(a, b)
        return larger
    return np.where((a > b) | np.isnan(b) | (a == b) & np.signbit(b), a, b)


def minimum(a: Array, b: Array) -> Array:
    smaller: Array = -maximum(-a, -b) if a.dtype.kind == "f" else np.minimum(a, b)
    return smaller


def median(a: Array, b: Array, c: Array) -> Array:
    """With a NaN among them, the least of the others."""
    least = minimum(a, b)
    middle = maximum(least, minimum(maximum(a, b), c))
    return np.where(np.isnan(a) | np.isnan(b) | np.isnan(c), minimum(least, c), middle)


def _two_sum(a: Array, b: Array) -> tuple[Array, Array]:
    total = a + b
    from_b = total - a
    return total, (a - (total - from_b)) + (b - from_b)


def fused_multiply_add(a: Array, b: Array, c: Array) -> Array:
    """Of f32 values, as an f64 that rounds to the f32 which the exact result would."""
    product = np.multiply(a, b, dtype=np.float64)
    total: Array = product + c
    ties = total.view(np.uint64) << _F32_BITS == _F32_TIE
    if not np.count_nonzero(ties):
        return total
    error = _two_sum(product, c.astype(np.float64))[1]
    return np.where(ties & (error != 0), np.nextafter(total, error * np.inf), total)


def fused_multiply_add_f64(a: Array, b: Array, c: Array) -> Array:
    """Boldo and Melquiond's method: an exact product and sum, whose errors are rounded to odd."""
    a, b, c = np.broadcast_arrays(*np.atleast_2d(a, b, c))
    a_high, b_high = (x * _SPLITTER - (x * _SPLITTER - x) for x in (a, b))
    a_low, b_low, product = a - a_high, b - b_high, a * b
    error = a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low
    total, lost = _two_sum(product, c)
    rest, beyond = _two_sum(lost, error)
    is_even = rest.view(np.uint64) & 1 == 0
    rest = np.where(is_even & (beyond != 0), np.nextafter(rest, beyond * np.inf), rest)
    result = np.where(np.isfinite(rest) & (rest != 0), total + rest, total)
    # The method needs room at both ends of the range.
    cramped = ~np.isfinite(rest) | (np.abs(product) < _F64_ROOM) & (a != 0) & (b != 0)
    cramped &= np.isfinite(a) & np.isfinite(b)
    result[cramped] = list(map(exact_fma, a[cramped], b[cramped], c[cramped]))
    return result


def exact_fma(a: float, b: float, c: float, factor: float = 1.0) -> float:
    """(a * b + c) * factor for finite a and b, rounded once."""
    if not math.isfinite(c):
        return c
    exact = (Fraction(a) * Fraction(b) + Fraction(c)) * Fraction(factor)
    try:
        return float(exact)
    except OverflowError:
        return math.inf if exact > 0 else -math.inf


def to_integer(value: Array, bits: int, signed: bool) -> Array:
    """Truncated and saturated, with NaN as 0."""
    lowest = -(1 << bits - 1) if signed else 0
    clipped = np.clip(value.astype(np.float64), lowest, lowest + (1 << bits) - 1)
    return np.where(np.isnan(clipped), 0, clipped).astype(np.int64)


def to_f16_toward_zero(value: Array) -> Array:
    nearest = value.astype(np.float16)
    overshot = np.abs(nearest) > np.abs(value)
    return np.where(overshot, np.nextafter(nearest, np.float16(0)), nearest)


def in_class(bits: Array, classes: Array, exponent_bits: int, fraction_bits: int) -> Array:
    """The classes are, from bit 0: sNaN, qNaN, -inf, -normal, -denormal, -0, +0 and so on up."""
    fraction = bits & (1 << fraction_bits) - 1
    exponent = bits >> fraction_bits & (1 << exponent_bits) - 1
    is_top = exponent == (1 << exponent_bits) - 1
    size = np.where(is_top, 3, np.where(exponent != 0, 2, fraction != 0))
    place = np.where(bits >> (exponent_bits + fraction_bits) != 0, 5 - size, 6 + size)
    quiet = (fraction >> (fraction_bits - 1)).astype(np.int64)
    place = np.where(is_top & (fraction != 0), quiet, place)
    found: Array = classes >> place & 1
    return found


def dot(a: Array, b: Array, addend: Array, element: type, total: type) -> Array:
    """The dot product of the elements packed in two registers, plus an addend."""
    left: Array
    right: Array
    left, right = (x[..., None].copy().view(element).astype(total) for x in (a, b))
    result: Array = (left * right).sum(axis=-1) + addend
    return result
