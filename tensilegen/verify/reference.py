"""What a kernel must compute: float64 NumPy, one stage of the epilogue after another.

For random data, every value carries a bound on how far rounding in the compute type can move it.
For data whose sums are the same in any order, each stage rounds, overflows or wraps as the compute
type does, and the comparison is exact.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

import numpy as np

from tensilegen.contract.problem import Problem
from tensilegen.isa.formats import XF32, Format
from tensilegen.mx.packed import Array
from tensilegen.mx.quantisation import largest_finite

Factor = Array | float

# The smooth activations may be off by this, times max(1, |result|) for those that grow with x.
ACTIVATION_ERROR = 2.0**-20
_8_BIT_FLOATS = ("fp8", "bf8")
_XF32_UNIT = 2.0**-10  # its inputs keep ten bits of fraction


@dataclass(frozen=True, eq=False)
class Inputs:
    """Float64 values that broadcast against D, of shape (batch, M, N)."""

    a: Array
    b: Array
    c: Factor = 0.0
    alpha: complex = 1.0
    beta: complex = 0.0
    scale_a: Factor = 1.0
    scale_b: Factor = 1.0
    scale_c: Factor = 1.0
    scale_d: Factor = 1.0
    alpha_vector: Factor = 1.0
    bias: Factor = 0.0
    e_in: Factor = 0.0
    activation: str = "none"
    activation_args: tuple[float, ...] = ()
    sum_type: int = 0  # the place of the bias gradient's type in the kernel's list
    unknown_code: str = ""  # "activation_type" or "bias_type", if the kernel lacks the one named
    kept: Array | None = None  # the sparse operand's stored elements, as (batch, M or N, K)


@dataclass(frozen=True, eq=False)
class Bounded:
    value: Array
    error: Array
    unit: float  # the relative error of one operation; 0 if each is known to round to nearest
    compute: Format

    def times(self, factor: Factor) -> "Bounded":
        return self.rounded(self.value * factor, self.error * np.abs(factor))

    def plus(self, term: Factor, error: Factor = 0.0) -> "Bounded":
        return self.rounded(self.value + term, self.error + error)

    def rounded(self, value: Array, error: Array) -> "Bounded":
        """The result of one more operation. NaN and infinity are exact."""
        if self.unit:
            error = error + self.unit * (np.abs(value) + error)
        else:
            value = np.where(error > 0, value, _held(value, self.compute))
        return replace(self, value=value, error=np.where(np.isfinite(value + error), error, 0))


@dataclass(frozen=True, eq=False)
class Interval:
    """The least and the greatest value that an output may hold.

    From infinity down to minus infinity stands for any value that is not finite.
    """

    low: Array
    high: Array

    @np.errstate(invalid="ignore")
    def misses(self, actual: Array) -> Array:
        if np.iscomplexobj(actual):
            real = Interval(self.low.real, self.high.real).misses(actual.real)
            return np.asarray(real | Interval(self.low.imag, self.high.imag).misses(actual.imag))
        values = actual.astype(np.float64)
        inside = (self.low <= values) & (values <= self.high)
        inside |= (self.low > self.high) & ~np.isfinite(values)
        return np.asarray(~(inside | (np.isnan(self.low) & np.isnan(values))))


def widened(values: Array) -> Array:
    return values.astype(np.complex128 if np.iscomplexobj(values) else np.float64)


def from_parts(real: Array, imaginary: Array) -> Array:
    """Unlike real + 1j * imaginary, it makes no NaN of an infinity."""
    return np.asarray(np.stack([real, imaginary], axis=-1).view(f"c{2 * real.itemsize}")[..., 0])


def expected(problem: Problem, inputs: Inputs, exact: bool) -> dict[str, Interval]:
    """The outputs of a solution, by the name of their `gemm` keyword."""
    compute = problem.compute_type.real
    # A whole unit in the last place, not half: matrix instructions may truncate. In float64
    # the reference rounds as much as the kernel does.
    unit = 0.0 if exact or compute.is_integer else 2.0**-23 if compute.bits == 32 else 2.0**-51
    alpha, beta = inputs.alpha.real, inputs.beta.real
    with np.errstate(all="ignore"):
        if problem.is_complex:
            return {"out": _complex_result(problem, inputs, unit)}
        a, scale_a = convert_input(problem, 0, inputs.a, inputs.scale_a)
        b, scale_b = convert_input(problem, 1, inputs.b, inputs.scale_b)
        x = multiply(problem, a, b, bool(inputs.alpha), unit, inputs.kept)
        if problem.stochastic and inputs.alpha:
            x = _with_random_inputs(x, problem, inputs, a, b)
        x = apply_scales(x, alpha, scale_a, scale_b, bool(problem.axes_of("scale_a")))
        x = x.times(inputs.alpha_vector)
        x = add_c(x, inputs.c, beta, inputs.scale_c, a.shape[-1])
        invalid = -(2.0**31) if compute.is_integer else np.nan
        bias = invalid if inputs.unknown_code == "bias_type" else inputs.bias
        before_activation = x.plus(_held(np.asarray(bias), compute))
        if problem.is_gated:
            x, is_open = gate(before_activation, inputs.activation, inputs.activation_args)
        elif inputs.activation in _DERIVATIVES:
            x = _DERIVATIVES[inputs.activation](before_activation, np.asarray(inputs.e_in))
        else:
            x = activate(before_activation, inputs.activation, inputs.activation_args)
        if inputs.unknown_code == "activation_type":
            x = x.rounded(np.full_like(x.value, invalid), np.zeros_like(x.error))
        outputs = {"out": convert(x.times(inputs.scale_d), problem.dest_type)}
        if problem.stochastic and problem.dest_type.stem in _8_BIT_FLOATS:
            outputs["out"] = convert_either_way(x.times(inputs.scale_d), problem.dest_type)
        if e_type := problem.type_of("e"):
            outputs["e"] = convert(before_activation, e_type)
        if amax_type := problem.type_of("amax"):
            outputs["amax"] = convert(absolute_maximum(x), amax_type)
        if problem.is_gated and is_open.any():
            outputs = {name: _or_infinite(each, is_open) for name, each in outputs.items()}
        summed = {
            "bgrad_a": Bounded(inputs.a, np.zeros(1), unit, compute),
            "bgrad_b": Bounded(inputs.b, np.zeros(1), unit, compute),
            "bgrad_d": x.times(inputs.scale_d),
        }
        for name, axes, types in problem.shaped("sum"):
            outputs[name] = convert(total(summed[name], 2 - min(axes)), types[inputs.sum_type])
    return outputs


def _complex_result(problem: Problem, inputs: Inputs, unit: float) -> Interval:
    """Each part is a real GEMM of twice the depth. As in BLAS, 0 times an infinity is NaN."""
    real, alpha, beta = problem.compute_type.real, complex(inputs.alpha), complex(inputs.beta)
    a = inputs.a.conj() if problem.a.conjugate else inputs.a
    b = inputs.b.conj() if problem.b.conjugate else inputs.b
    left, as_real = np.concatenate([a.real, a.imag], axis=2), Problem(compute_type=real)
    re, im = (
        multiply(as_real, left, np.concatenate(halves, axis=1), bool(alpha), unit)
        for halves in ((b.real, -b.imag), (b.imag, b.real))
    )
    c, ends = np.asarray(inputs.c), []
    for sign, (own, other), (c_own, c_other) in (
        (-1, (re, im), (c.real, c.imag)),
        (1, (im, re), (c.imag, c.real)),
    ):
        x, crossed = own, other.times(sign * alpha.imag)
        if alpha != 1:
            x = own.times(alpha.real).plus(crossed.value, crossed.error)
        if beta:
            for term in beta.real * c_own, sign * beta.imag * c_other:
                x = add_c(x, term, 1.0, 1.0, left.shape[-1])
        ends.append(convert(x, real))
    return Interval(from_parts(ends[0].low, ends[1].low), from_parts(ends[0].high, ends[1].high))


def convert_input(
    problem: Problem, index: int, values: Array, scale: Factor
) -> tuple[Array, Factor]:
    """An operand as the MFMA sees it, and its scale if the epilogue has yet to apply it."""
    stored, mac = problem.types[index], problem.mac_types[index]
    if mac in (stored, XF32):
        return values, scale
    if problem.inputs[index].is_quantised:
        return _stored(values, problem.compute_type, mac), scale
    unrounded = before_rounding(problem, index, values, scale)
    remaining = 1.0 if scales_before_narrowing(problem, index) else scale
    return _stored(unrounded, problem.compute_type, mac), remaining


def before_rounding(problem: Problem, index: int, values: Array, scale: Factor) -> Array:
    """A converted operand, scaled and saturated. A scale that is not finite gives NaN."""
    finite, largest = np.isfinite(values), largest_finite(problem.mac_types[index])
    if scales_before_narrowing(problem, index):
        values = values * np.where(np.isfinite(scale), scale, np.nan)
    return _held(np.where(finite, values.clip(-largest, largest), values), problem.compute_type)


def _with_random_inputs(
    x: Bounded, problem: Problem, inputs: Inputs, a: Array, b: Array
) -> Bounded:
    """`a` and `b` are rounded to nearest. The kernel may have taken each one's other neighbour."""
    gaps = [np.zeros_like(a), np.zeros_like(b)]
    for index, given in enumerate(((inputs.a, inputs.scale_a), (inputs.b, inputs.scale_b))):
        if (mac := problem.mac_types[index]).bits == 8 < problem.types[index].bits:
            low, high = _neighbours(before_rounding(problem, index, *given), mac)
            gaps[index] = np.where(np.isfinite(low), high - low, 0)
    size_a, size_b = (np.where(np.isfinite(each), np.abs(each), 0) for each in (a, b))
    return replace(x, error=x.error + gaps[0] @ (size_b + gaps[1]) + size_a @ gaps[1])


def scales_before_narrowing(problem: Problem, index: int) -> bool:
    narrows = problem.mac_types[index].bits < problem.types[index].bits
    return narrows and "scale_a" in problem.uses and not problem.axes_of("scale_a")


def _sparse_product(a: Array, b: Array, kept: Array) -> Array:
    """An element that A does not store is never multiplied, so it makes no NaN of an infinity."""
    is_finite = np.isfinite(b).all(axis=(0, 2))
    total = a[..., is_finite] @ b[:, is_finite]
    for k in np.flatnonzero(~is_finite):
        total += np.where(kept[..., k, None], a[..., k, None] * b[:, None, k], 0)
    return np.asarray(total)


def multiply(
    problem: Problem, a: Array, b: Array, used: bool, unit: float, kept: Array | None = None
) -> Bounded:
    """The bound holds for any order of summation, and wherever alpha is applied."""
    if not used:
        a, b = a[..., :0], b[..., :0, :]
    value, compute = a @ b, problem.compute_type
    if kept is not None and problem.b.sparse:
        value = _sparse_product(b.swapaxes(1, 2), a.swapaxes(1, 2), kept).swapaxes(1, 2)
    elif kept is not None:
        value = _sparse_product(a, b, kept)
    if not unit:
        return Bounded(_held(value, compute), np.zeros_like(value), unit, compute)
    relative = _accumulated(unit, a.shape[-1] + 2)
    relative += 2 * _XF32_UNIT if XF32 in problem.mac_types else 0
    return Bounded(value, relative * (np.abs(a) @ np.abs(b)), unit, compute)


def apply_scales(
    x: Bounded, alpha: float, scale_a: Factor, scale_b: Factor, vectors: bool
) -> Bounded:
    """Scalar scales are multiplied into alpha first, so they cannot overflow the product alone."""
    if vectors or x.unit:
        return x.times(alpha).times(scale_a).times(scale_b)
    return x.times(alpha * scale_a * scale_b)


def add_c(x: Bounded, c: Factor, beta: float, scale_c: Factor, depth: int) -> Bounded:
    """An atomic sum starts from this term, so each of up to `depth` additions rounds it."""
    if not beta:
        return x
    term = beta * scale_c * _held(np.asarray(c), x.compute)
    term = term if x.unit else _held(term, x.compute)
    return x.plus(term, _accumulated(x.unit, depth + 2) * np.abs(term))


def activate(x: Bounded, name: str, arguments: tuple[float, ...]) -> Bounded:
    value, slope, own_error = _ACTIVATIONS[name](x.value, *arguments)
    error = slope * x.error + own_error
    if name == "clippedrelu":  # it jumps at its threshold
        error += np.where(np.abs(x.value - arguments[0]) < x.error, abs(min(arguments)), 0)
    return x.rounded(value, error)


def gate(x: Bounded, name: str, arguments: tuple[float, ...]) -> tuple[Bounded, Array]:
    """The activation of the upper half of the rows, times the lower half.

    With the places where an infinity meets an activation that may round to 0, or may not.
    """
    values, errors = (np.split(each, 2, axis=-2) for each in np.broadcast_arrays(x.value, x.error))
    first, up = (replace(x, value=v, error=e) for v, e in zip(values, errors, strict=True))
    opened = activate(first, name, arguments)
    is_open = np.isinf(up.value) & (np.abs(opened.value) < opened.error)
    product = np.where(is_open, np.nan, opened.value * up.value)
    product = np.where(np.isinf(_held(product, x.compute)), product * np.inf, product)
    error = opened.error * (np.abs(up.value) + up.error) + np.abs(opened.value) * up.error
    return x.rounded(product, error), is_open


def absolute_maximum(x: Bounded) -> Bounded:
    """NaN is passed over, as the maximum instructions do."""
    low, high = (
        np.fmax.reduce(np.abs(x.value) + sign * x.error, axis=None, initial=0) for sign in (-1, 1)
    )
    error = (high - low) / 2 if np.isfinite(high) else 0
    return replace(x, value=np.array([high - error]), error=np.array([error]))


def total(x: Bounded, axis: int) -> Bounded:
    """A sum in f32, in any order."""
    rounding = _accumulated(2.0**-24, x.value.shape[axis]) * (np.abs(x.value) + x.error)
    value, error = (each.sum(axis, keepdims=True) for each in (x.value, x.error + rounding))
    return replace(x, value=value, error=np.where(np.isfinite(value + error), error, 0))


def convert(x: Bounded, output: Format) -> Interval:
    """Conversion is monotonic, so the ends of the range give the ends of the result's."""
    if not x.error.any():
        exact = _stored(x.value, x.compute, output)
        return Interval(exact, exact)
    # The error of an activation does not turn a finite value into an infinity.
    limit = np.where(np.isfinite(_held(x.value, x.compute)), largest_finite(x.compute), np.inf)
    ends = ((x.value + sign * x.error).clip(-limit, limit) for sign in (-1, 1))
    return Interval(*(_stored(end, x.compute, output) for end in ends))


def _or_infinite(allowed: Interval, is_open: Array) -> Interval:
    if allowed.low.shape != is_open.shape:  # a maximum, which passes over NaN and not infinity
        return Interval(allowed.low, np.full_like(allowed.high, np.inf))
    return Interval(
        np.where(is_open, np.inf, allowed.low), np.where(is_open, -np.inf, allowed.high)
    )


def convert_either_way(x: Bounded, output: Format) -> Interval:
    """Stochastic rounding gives one of a value's two neighbours."""
    nearest = convert(x, output)
    ends = (x.value + sign * x.error for sign in (-1, 1))
    (low, _), (_, high) = (_neighbours(_held(end, x.compute), output) for end in ends)
    finite = np.isfinite(nearest.low + nearest.high)
    return Interval(
        np.where(finite, np.fmin(low, nearest.low), nearest.low),
        np.where(finite, np.fmax(high, nearest.high), nearest.high),
    )


def _neighbours(values: Array, narrow: Format) -> tuple[Array, Array]:
    """The values of an 8-bit format that lie next below and above. NaN for what is not finite."""
    held = np.arange(256, dtype=np.uint8).view(narrow.dtype).astype(np.float64)
    held = np.unique(held[np.isfinite(held)])
    places = np.searchsorted(held, values, "right") - 1, np.searchsorted(held, values)
    low, high = (np.where(np.isfinite(values), held.take(x, mode="clip"), np.nan) for x in places)
    return low, high


def _held(values: Array, compute: Format) -> Array:
    """As a register of the compute type holds them. Integers wrap."""
    whole = values.astype(np.int64) if compute.is_integer else values
    return whole.astype(compute.dtype).astype(np.float64)


def _stored(values: Array, compute: Format, output: Format) -> Array:
    held = _held(values, compute)
    if output.is_integer:
        whole = np.rint if output.bits == 8 else np.trunc
        limits = np.iinfo(output.dtype)
        return np.asarray(np.nan_to_num(whole(held)).clip(limits.min, limits.max))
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
    value = np.where(gate == 0, 0, x * gate)
    error = ACTIVATION_ERROR * np.maximum(1, np.abs(value))
    return scale * value, 1.13 * abs(scale), abs(scale) * error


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


def _dgelu(x: Bounded, e: Array) -> Bounded:
    """The derivative of the tanh form. Too small for f32, it is 0."""
    c = 2 * np.sqrt(2 / np.pi)
    u = c * e * (1 + 0.044715 * e * e)
    bell = _sigmoid(u) * _sigmoid(-u)
    slope = _sigmoid(u) + np.where(bell == 0, 0, bell * c * e * (1 + 3 * 0.044715 * e * e))
    slope = np.where(np.abs(slope) < 2.0**-126, 0, slope)
    return x.rounded(x.value * slope, 1.13 * x.error + ACTIVATION_ERROR * np.abs(x.value))


def _drelu(x: Bounded, e: Array) -> Bounded:
    return x.rounded(np.where(e > 0, x.value, 0), np.where(e > 0, x.error, 0))


_DERIVATIVES = MappingProxyType({"dgelu": _dgelu, "drelu": _drelu})
