"""Numbers at the limits of their formats, placed so that the order of a sum cannot matter."""

from collections.abc import Callable
from functools import cache

import ml_dtypes
import numpy as np

from tensilegen.isa.formats import XF32, Format
from tensilegen.mx.packed import Array

# Rounding that works on the bits carries this payload into the sign, where the usual NaN survives.
FULL_NAN = float(np.array(2**63 - 1, np.uint64).view(np.float64))
_XF32_BITS, _BF16_BITS = np.uint32(0xFFFFE000), np.uint32(0xFFFF0000)
_NAN_SCALE, UNIT_SCALE = 255, 127


def _landmarks(number_format: Format) -> Array:
    """Ties, the ends of the subnormal range, and the values around the largest."""
    if number_format.is_integer:
        top = float(np.iinfo(number_format.dtype).max)
        return np.array([0.5, 1.5, 2.5, 2.75, *top + np.array([-0.5, 0, 0.5, 1, 1.5, 2]), 2 * top])
    info = ml_dtypes.finfo(number_format.dtype)  # type: ignore[no-untyped-call]
    top, ulp = float(info.max), float(info.eps)
    normal, least = float(info.smallest_normal), float(info.smallest_subnormal)
    last_ulp = ulp * 2.0 ** (np.frexp(top)[1] - 1)
    ties = [1 + ulp / 2, 1 + 3 * ulp / 2, 2 - ulp / 2, top + last_ulp / 2, normal - least / 2]
    subnormals = least * np.array([0.5, 0.75, 1, 1.5, 2.5, 3])
    return np.array([*ties, *subnormals, normal, normal - least, top, top + last_ulp, 2 * top])


@cache
def _finite(element: Format, others: tuple[Format, ...]) -> Array:
    """The landmarks of some formats as `element` holds them, each with its two neighbours."""
    wanted = np.concatenate([_landmarks(each) for each in (element, *others)])
    wanted = np.concatenate([wanted, -wanted])
    if element.is_integer:
        limits = np.iinfo(element.dtype)
        return np.unique(wanted.clip(limits.min, limits.max).astype(element.dtype))
    codes = wanted.astype(element.dtype).view(f"u{max(element.bytes, 1)}")
    near = np.unique([codes - 1, codes, codes + 1]) & (2**element.bits - 1)
    values = near.view(element.dtype)
    return np.asarray(values[np.isfinite(values.astype(np.float64))])


@cache
def _not_finite(element: Format) -> Array:
    """NaN with each kind of payload, and the infinities, as far as the format has them."""
    if element.is_integer or element.bits < 8:
        return np.ones(1, element.dtype)
    codes = np.array([np.nan, np.inf, -np.inf]).astype(element.dtype).view(f"u{element.bytes}")
    all_ones = 2**element.bits - 1
    payloads = np.array([all_ones >> 1, all_ones, codes[1] + 1], codes.dtype)
    values = np.concatenate([codes, payloads]).view(element.dtype)
    return np.asarray(values[~np.isfinite(values.astype(np.float64))])


def _exact_in_xf32(values: Array, is_single: Array) -> Array:
    """Such that a product is exact whether the MFMA keeps ten bits or takes two bf16 parts."""
    size = np.abs(values)
    kept = np.where(is_single | (size < 2.0**-122), _BF16_BITS, _XF32_BITS)
    short = (values.view(np.uint32) & kept).view(np.float32)
    short = np.where(is_single & (size > 0) & (size < 1), np.float32(1), short)
    return np.where(np.isfinite(values), short, values)


class Extremes:
    def __init__(self, rng: np.random.Generator, formats: tuple[Format, ...], depth: int) -> None:
        """`formats` are all that a value passes through on its way to an output."""
        self._rng, self._formats = rng, formats
        self._dense_side = rng.permutation(depth) % 2

    def numbers(self, shape: tuple[int, ...], element: Format, not_finite: float = 0.1) -> Array:
        """Half are landmarks. The others are ordinary, so that activations are tried as well."""
        rng = self._rng
        ordinary = (4 * rng.standard_normal(shape)).astype(element.dtype)
        share = rng.random(shape)
        values = np.where(share < 0.5, rng.choice(_finite(element, self._formats), shape), ordinary)
        return np.where(share < not_finite, rng.choice(_not_finite(element), shape), values)

    def operand(
        self, side: int, shape: tuple[int, ...], element: Format, seen: Callable[[Array], Array]
    ) -> Array:
        """A or B as (batch, lines, K), such that no element of the product has two terms.

        Each k belongs to one operand. Half of that operand's lines are dense over its k. The other
        lines have one element, at a k of the other operand, and so pick out one of its values.
        `seen` gives elements as the MFMA gets them.
        """
        rng, one = self._rng, np.ones((), element.dtype)
        values = self.numbers(shape, element, not_finite=0)
        # One NaN or infinity spoils a whole line of D, so only some of the single elements are.
        values = np.where(np.isfinite(seen(values)), values, one)
        turn = rng.permutation(shape[0] * shape[1]).reshape(*shape[:2], 1)
        kind, rare = turn % 8, _not_finite(element)
        single = rng.choice([1, -1, 1.5], turn.shape).astype(element.dtype)
        single = np.where(kind == 1, self.numbers(turn.shape, element, not_finite=0), single)
        single = np.where(kind == 3, rare[turn // 8 % len(rare)], single)
        theirs = np.flatnonzero(self._dense_side != side)
        place = rng.choice(theirs, turn.shape) if theirs.size else -1
        present = np.where(turn % 2, np.arange(shape[2]) == place, self._dense_side == side)
        values = np.where(present, np.where(turn % 2, single, values), np.zeros_like(one))
        is_xf32 = XF32 in self._formats and element.bits == XF32.bits
        return _exact_in_xf32(values, turn % 2 == 1) if is_xf32 else values

    def scale_codes(self, shape: tuple[int, ...]) -> Array:
        """MX scales: mostly near 1, some anywhere or at either end, and NaN in a few lines."""
        rng = self._rng
        ends, anywhere = rng.choice([0, 1, 253, 254], shape), rng.integers(0, _NAN_SCALE, shape)
        far = np.where(rng.random(shape) < 0.5, ends, anywhere)
        codes = np.where(rng.random(shape) < 0.25, far, UNIT_SCALE + rng.integers(-2, 3, shape))
        if codes.size:
            codes[:, 5::16, rng.integers(shape[2])] = _NAN_SCALE
        return codes.astype(np.uint8)

    def scale_vector(self, length: int, in_integers: bool) -> Array:
        """Only factors that give the same product in any order."""
        values = self._rng.choice([1.0, -1.0], length)
        rare = [0.0] if in_integers else [FULL_NAN, np.inf, 0.0, -np.inf]
        places = self._rng.permutation(length)[: length // 8]
        values[places] = np.resize(rare, len(places))
        return values
