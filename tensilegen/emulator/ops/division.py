"""The three instructions around the Newton iteration with which compilers divide."""

import numpy as np

from tensilegen.emulator.arrays import Array
from tensilegen.emulator.ops.arithmetic import exact_fma, fused_multiply_add, fused_multiply_add_f64


def _scale_exponent(values: Array) -> int:
    """The power of two by which operands are moved away from the ends of their range."""
    return 64 if values.itemsize == 4 else 128


def scale(chosen: Array, denominator: Array, numerator: Array) -> tuple[Array, Array]:
    """`chosen`, which is one of the others, scaled; and whether the quotient is scaled with it."""
    limits, shift = np.finfo(chosen.dtype), _scale_exponent(chosen)
    top, bottom = np.frexp(numerator)[1], np.frexp(denominator)[1]
    is_bottom, is_top = chosen == denominator, chosen == numerator
    huge_quotient = top - bottom >= limits.maxexp * 3 // 4
    tiny_bottom = np.abs(denominator) < limits.tiny
    tiny_inverse = np.abs(1 / denominator) < limits.tiny
    tiny_quotient = np.abs(numerator / denominator) < limits.tiny
    tiny_top = top <= limits.minexp + limits.nmant + 1
    cases = [huge_quotient, tiny_bottom, tiny_inverse & tiny_quotient, tiny_inverse, tiny_quotient]
    powers = [shift * is_bottom, shift, -shift * is_bottom, -shift, shift * is_top]
    scaled = np.ldexp(chosen, np.select(cases, powers, shift * tiny_top).astype(np.int32))
    has_zero = (numerator == 0) | (denominator == 0)
    rescale = (huge_quotient | tiny_quotient & ~tiny_bottom) & ~has_zero
    return np.where(has_zero, np.nan, scaled), rescale


def unscaled_fma(a: Array, b: Array, c: Array, rescale: Array) -> Array:
    """Rounded once, after the scaling is undone."""
    a, b, c = np.atleast_2d(a, b, c)
    power = np.where(np.abs(c) >= 2, _scale_exponent(c), -_scale_exponent(c)) * (rescale != 0)
    fma = fused_multiply_add if c.itemsize == 4 else fused_multiply_add_f64
    result: Array = fma(a, b, c) * 2.0**power
    shrunk = (power < 0) & np.isfinite(result) & (c.itemsize == 8)
    operands = (values[shrunk] for values in np.broadcast_arrays(a, b, c, 2.0**power))
    result[shrunk] = list(map(exact_fma, *operands))
    return result


def fix_up(quotient: Array, denominator: Array, numerator: Array) -> Array:
    """The iteration's quotient with its sign, or IEEE's where that is zero, infinite or NaN."""
    exact = numerator / denominator
    return np.where(np.isfinite(exact) & (exact != 0), np.copysign(quotient, exact), exact)
