"""What a kernel must compute: float64 NumPy, one function for each step of the epilogue.

Every value carries a bound on how far rounding in the compute type can move it. For exactly
representable data the unit of rounding is 0, so the bound is too, and the comparison is exact.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType

import numpy as np

from tensilegen.isa.formats import XF32, Format
from tensilegen.mx import Array, largest_finite
from tensilegen.runtime.manifest import Signature

Factor = Array | float

# The smooth activations may be off by this, times max(1, |x|) for those that grow with x.
ACTIVATION_ERROR = 2.0**-20
_XF32_UNIT = 2.0**-10  # its inputs keep ten bits of fraction


@dataclass(frozen=True, eq=False)
class Inputs:
    """Float64 values that broadcast against D, of shape (batch, M, N)."""

    a: Array
    b: Array
    c: Factor = 0.0
    alpha: float = 1.0
    beta: float = 0.0
    scale_a: Factor = 1.0
    scale_b: Factor = 1.0
    scale_c: Factor = 1.0
    scale_d: Factor = 1.0
    alpha_vector: Factor = 1.0
    bias: Factor = 0.0
    activation: str = "none"
    activation_args: tuple[float, ...] = ()


@dataclass(frozen=True, eq=False)
class Estimate:
    value: Array
    error: Array
    unit: float  # the relative error of one operation

    def times(self, factor: Factor) -> "Estimate":
        return self._rounded(self.value * factor, self.error * np.abs(factor))

    def plus(self, term: Factor, error: Factor = 0.0) -> "Estimate":
        return self._rounded(self.value + term, self.error + error)

    def _rounded(self, value: Array, error: Array) -> "Estimate":
        return Estimate(value, error + self.unit * (np.abs(value) + error), self.unit)


@dataclass(frozen=True, eq=False)
class Interval:
    """The least and the greatest value that an output may hold."""

    low: Array
    high: Array

    def misses(self, actual: Array) -> Array:
        values = actual.astype(np.float64)
        inside = (self.low <= values) & (values <= self.high)
        return np.asarray(~(inside | (np.isnan(self.low) & np.isnan(values))))


def expected(signature: Signature, inputs: Inputs, exact: bool) -> dict[str, Interval]:
    """The outputs of a solution, by the name of their `gemm` keyword."""
    compute = signature.compute_type
    # A whole unit in the last place, not half: matrix instructions may truncate. In float64
    # the reference rounds as much as the kernel does.
    unit = 0.0 if exact or compute.is_integer else 2.0**-23 if compute.bits == 32 else 2.0**-51
    with np.errstate(all="ignore"):
        a, scale_a = convert_input(signature, 0, inputs.a, inputs.scale_a)
        b, scale_b = convert_input(signature, 1, inputs.b, inputs.scale_b)
        x = multiply(a, b, inputs.alpha, unit, XF32 in signature.mac_types)
        x = apply_scales(x, scale_a, scale_b)
        x = apply_alpha_vector(x, inputs.alpha_vector)
        x = add_c(x, inputs.c, inputs.beta, inputs.scale_c, a.shape[-1])
        before_activation = add_bias(x, inputs.bias)
        x = activate(before_activation, inputs.activation, inputs.activation_args)
        outputs = {"out": convert(apply_scale_d(x, inputs.scale_d), compute, signature.dest_type)}
        if signature.e_type:
            outputs["e"] = convert(before_activation, compute, signature.e_type)
        if signature.amax_type:
            outputs["amax"] = convert(absolute_maximum(x), compute, signature.amax_type)
    return outputs


def convert_input(
    signature: Signature, index: int, values: Array, scale: Factor
) -> tuple[Array, Factor]:
    """An operand as the MFMA sees it, and its scale if the epilogue has yet to apply it."""
    stored, mac = signature.types[index], signature.mac_types[index]
    if mac in (stored, XF32):
        return values, scale
    if mac.bits < stored.bits and signature.scale_ab == "Scalar":
        values, scale = values * scale, 1.0
    return values.astype(np.float32).astype(mac.dtype).astype(np.float64), scale


def multiply(a: Array, b: Array, alpha: float, unit: float, truncates: bool) -> Estimate:
    """The bound holds for any order of summation, and wherever alpha is applied."""
    if not alpha:
        a, b = a[..., :0], b[..., :0, :]
    value = alpha * (a @ b)
    if not unit:
        return Estimate(value, np.zeros_like(value), unit)
    relative = _accumulated(unit, a.shape[-1] + 2) + (2 * _XF32_UNIT if truncates else 0)
    return Estimate(value, relative * abs(alpha) * (np.abs(a) @ np.abs(b)), unit)


def apply_scales(x: Estimate, scale_a: Factor, scale_b: Factor) -> Estimate:
    return x.times(scale_a).times(scale_b)


def apply_alpha_vector(x: Estimate, alpha_vector: Factor) -> Estimate:
    return x.times(alpha_vector)


def add_c(x: Estimate, c: Factor, beta: float, scale_c: Factor, depth: int) -> Estimate:
    """An atomic sum starts from this term, so each of up to `depth` additions rounds it."""
    if not beta:
        return x
    term = beta * scale_c * c
    return x.plus(term, _accumulated(x.unit, depth + 2) * np.abs(term))


def add_bias(x: Estimate, bias: Factor) -> Estimate:
    return x.plus(bias)


def activate(x: Estimate, name: str, arguments: tuple[float, ...]) -> Estimate:
    value, slope, own_error = _ACTIVATIONS[name](x.value, *arguments)
    error = slope * x.error + own_error + x.unit * np.abs(value)
    if name == "clippedrelu":  # it jumps at its threshold
        error += np.where(np.abs(x.value - arguments[0]) < x.error, abs(min(arguments)), 0)
    return Estimate(value, error, x.unit)


def absolute_maximum(x: Estimate) -> Estimate:
    """NaN is passed over, as the maximum instructions do."""
    low, high = (
        np.fmax.reduce(np.abs(x.value) + sign * x.error, axis=None, initial=0) for sign in (-1, 1)
    )
    return Estimate(np.array([(low + high) / 2]), np.array([(high - low) / 2]), x.unit)


def apply_scale_d(x: Estimate, scale_d: Factor) -> Estimate:
    return x.times(scale_d)


def convert(x: Estimate, compute: Format, output: Format) -> Interval:
    """Conversion is monotonic, so the ends of the range give the ends of the result's."""
    error = np.where(np.isfinite(x.value) & ~np.isnan(x.error), x.error, 0)
    low = _stored(x.value - error, compute, output)
    return Interval(low, _stored(x.value + error, compute, output) if error.any() else low)


def _stored(values: Array, compute: Format, output: Format) -> Array:
    held = values.astype(np.int64).astype(np.int32) if compute.is_integer else values
    held = held.astype(compute.dtype)
    if output.is_integer:
        whole = np.rint if output.bits == 8 else np.trunc
        limits = np.iinfo(output.dtype)
        return np.asarray(
            np.nan_to_num(whole(held.astype(np.float64))).clip(limits.min, limits.max)
        )
    if output.bits == 8:
        largest = largest_finite(output)
        held = np.where(np.isfinite(held), held.clip(-largest, largest), held)
    return held.astype(output.dtype).astype(np.float64)


def _accumulated(unit: float, operations: int) -> float:
    return float(np.expm1(operations * np.log1p(unit)))


# Each gives its value, its steepest slope, and the error that its evaluation may add.
Activated = tuple[Array, float, Factor]


def _sigmoid(x: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-x)))


def _gated(x: Array, gate: Array, scale: float = 1.0) -> Activated:
    """x times a gate between 0 and 1. A shut gate gives 0 even at minus infinity."""
    value = scale * np.where(gate == 0, 0, x * gate)
    size = np.where(np.isfinite(x), np.maximum(1, np.abs(x)), 1)
    return value, 1.13 * abs(scale), ACTIVATION_ERROR * abs(scale) * size


def _gelu(x: Array, scale: float = 1.0) -> Activated:
    return _gated(x, _sigmoid(2 * np.sqrt(2 / np.pi) * x * (1 + 0.044715 * x * x)), scale)


def _tanh(x: Array, inner: float, outer: float) -> Activated:
    return outer * np.tanh(inner * x), abs(inner * outer), ACTIVATION_ERROR * abs(outer)


_ACTIVATIONS: Mapping[str, Callable[..., Activated]] = MappingProxyType(
    {
        "none": lambda x: (x, 1, 0),
        "abs": lambda x: (np.abs(x), 1, 0),
        "clippedrelu": lambda x, low, high: (np.where(x > low, np.minimum(x, high), 0), 1, 0),
        "gelu": _gelu,
        "leakyrelu": lambda x, slope: (np.where(x >= 0, x, slope * x), max(1, abs(slope)), 0),
        "relu": lambda x: (np.fmax(x, 0), 1, 0),
        "sigmoid": lambda x: (_sigmoid(x), 0.25, ACTIVATION_ERROR),
        "tanh": _tanh,
        "geluscaling": _gelu,
        "silu": lambda x: _gated(x, _sigmoid(x)),
        "swish": lambda x, factor: _gated(x, _sigmoid(factor * x) if factor else x**0 / 2),
        "clamp": lambda x, low, high: (np.fmax(low, np.fmin(x, high)), 1, 0),
    }
)
