"""The reference against values worked by hand, and its error bound against float32 sums."""

import math
from dataclasses import replace

import numpy as np
import pytest

from tensilegen.contract.problem import Input, Problem, Use
from tensilegen.isa.formats import BF8, BF16, F16, F32, FP8, FP8_FNUZ, I8, I32
from tensilegen.verify.reference import Inputs, expected

SINGLE = Problem()


def having(*tensors, stored=F32, mac=F32):
    uses = tuple(Use(name, frozenset(), (F32,)) for name in tensors)
    return Problem(Input(stored, mac), Input(stored, mac), epilogue=uses)


def outputs(values, problem=SINGLE, **inputs):
    """D for a product that equals `values`."""
    b = np.array(values, np.float64).reshape(1, 1, -1)
    return expected(problem, Inputs(np.ones((1, 1, 1)), b, **inputs), exact=True)


def test_the_order_of_the_steps():
    factors = {"alpha": 2, "scale_a": 3, "scale_b": 5, "alpha_vector": -1, "scale_d": 0.5}
    terms = {"c": 7, "beta": 2, "scale_c": 4, "bias": 1}
    fused = having("e", "amax")
    result = outputs([1, 9], fused, **factors, **terms, activation="relu")
    assert result["e"].low.ravel().tolist() == [27, -213]
    assert result["amax"].low.tolist() == [27]
    assert result["out"].low.ravel().tolist() == result["out"].high.ravel().tolist() == [13.5, 0]


def test_a_zero_factor_hides_nan():
    assert outputs([np.nan], alpha=0, beta=1, c=3)["out"].low.item() == 3
    assert outputs([3], beta=0, c=np.nan)["out"].low.item() == 3


@pytest.mark.parametrize(
    ("dest", "values", "stored"),
    [
        (BF16, [257, 259], [256, 260]),
        (F16, [2049, 2051, 1e5], [2048, 2052, np.inf]),
        (FP8, [17, 1e4, -1e4, np.inf], [16, 448, -448, np.nan]),
        (FP8_FNUZ, [1e4], [240]),
        (BF8, [1e6, -np.inf], [57344, -np.inf]),
        (I8, [2.5, 3.5, 300, -300], [2, 4, 127, -128]),
        (I32, [2.75, -2.75, 1e10], [2, -2, 2**31 - 1]),
    ],
)
def test_conversion(dest, values, stored):
    result = outputs(values, replace(SINGLE, dest_type=dest))["out"]
    np.testing.assert_array_equal(result.low.ravel(), stored)


def test_a_narrowed_input_is_scaled_before_it_is_rounded():
    narrowing = having("scale_a", "scale_b", stored=F16, mac=FP8)
    assert outputs([17], narrowing, scale_b=3)["out"].low.item() == 52


@pytest.mark.parametrize(
    ("mac", "seen"), [(FP8_FNUZ, [240, -240, np.nan]), (F16, [250, -65504, np.inf])]
)
def test_a_finite_input_saturates_when_it_is_narrowed(mac, seen):
    result = outputs([250, -1e9, np.inf], having(mac=mac))["out"]
    np.testing.assert_array_equal(result.low.ravel(), seen)


def test_each_step_overflows_as_the_compute_type_does():
    assert outputs([2.0**127], alpha=2, scale_d=0.5)["out"].low.item() == np.inf
    assert outputs([2.0**127], alpha=2, scale_a=0.5)["out"].low.item() == 2.0**127
    integers = replace(SINGLE, compute_type=I32, dest_type=I32)
    assert outputs([2**30], integers, alpha=3, activation="relu")["out"].low.item() == 0


def test_amax_ignores_nan_and_not_infinity():
    with_amax = having("amax")
    assert outputs([np.nan, -2], with_amax)["amax"].low.item() == 2
    assert outputs([np.nan, -np.inf], with_amax)["amax"].low.item() == np.inf


@pytest.mark.parametrize(
    ("name", "arguments", "at_minus_one", "at_three"),
    [
        ("abs", (), 1, 3),
        ("relu", (), 0, 3),
        ("leakyrelu", (0.25,), -0.25, 3),
        ("clippedrelu", (-1, 2), 0, 2),
        ("sigmoid", (), 0.26894142, 0.95257413),
        ("tanh", (0.5, 2), 2 * math.tanh(-0.5), 2 * math.tanh(1.5)),
        ("gelu", (), -0.15880801, 2.99636261),
        ("geluscaling", (2,), -0.31761602, 5.99272522),
        ("silu", (), -0.26894142, 2.85772238),
        ("swish", (2,), -0.11920292, 2.99258213),
        ("clamp", (-0.5, 2), -0.5, 2),
    ],
)
def test_activations(name, arguments, at_minus_one, at_three):
    allowed = outputs([-1, 3], activation=name, activation_args=arguments)["out"]
    right = np.array([[[at_minus_one, at_three]]])
    assert not allowed.misses(right).any()
    assert allowed.misses(right + 2e-5).all()


def test_the_bound_admits_any_order_of_a_float32_sum_and_not_a_lost_term():
    rng = np.random.default_rng(0)
    a, b = (
        rng.standard_normal((1, 20, 300), np.float32),
        rng.standard_normal((1, 300, 20), np.float32),
    )
    allowed = expected(SINGLE, Inputs(a.astype(float), b.astype(float)), exact=False)["out"]
    terms = a[..., None] * b[:, None]
    for order in terms, terms[:, :, ::-1], np.sort(terms, axis=2):
        assert not allowed.misses(order.cumsum(axis=2)[:, :, -1]).any()
    assert allowed.misses(terms[:, :, 1:].sum(axis=2)).mean() > 0.9
