"""Stochastic rounding to 8-bit floats is unbiased, and the seed alone decides it."""

import numpy as np
import pytest

from tensilegen.errors import Error
from tests.support import build, derived, problem, tile

FRACTIONS = np.array([0, 0.05, 0.25, 0.5, 0.7, 0.95], np.float32)
ONE_WAVE = {"MatrixInstruction": [16, 16, 4, 1, 1, 2, 2, 1, 1], "DepthU": 4}


def to_8_bits(arch, dest="F8", gsu=0):
    keys = problem("TN", "f32", DestDataType=dest, StochasticRounding=True)
    return build(arch, keys, ONE_WAVE | {"GlobalSplitU": gsu})


def assert_unbiased(rounded, low, step):
    """Along each row, to within four standard deviations of independent draws."""
    steps = (rounded.astype(np.float64) - low) / step
    assert set(np.unique(steps)) == {0, 1}
    spread = np.sqrt(FRACTIONS * (1 - FRACTIONS) / steps.shape[1])
    assert (np.abs(steps.mean(1) - FRACTIONS) <= 4 * spread).all(), steps.mean(1)


@pytest.mark.parametrize(
    ("dest", "low", "step", "gsu"), [("F8", 1, 1 / 8, 0), ("B8", -4, -1, 0), ("F8", 16, 2, 2)]
)
def test_d_is_unbiased(arch, dest, low, step, gsu):
    a, b = (low + step * FRACTIONS)[:, None], np.ones((1, 1000), np.float32)
    assert_unbiased(to_8_bits(arch, dest, gsu).gemm(a, b, seed=7), low, step)


@pytest.mark.parametrize("route", [{}, {"ConvertAfterDS": True}])
def test_a_narrowed_input_is_unbiased(arch, route):
    keys = problem("TN", "F8", DataTypeA="f32", DestDataType="f32", StochasticRounding=True)
    lib = build(arch, keys, tile(32, GlobalSplitU=0, **route))
    a = np.repeat(1 + FRACTIONS[:, None] / 8, 300, axis=1)
    identity = np.eye(300).astype(lib.solutions[0].problem_type.b.type.dtype).T
    assert_unbiased(lib.gemm(a, identity, seed=1), 1, 1 / 8)


def test_seeds_repeat_and_are_independent():
    lib, a = to_8_bits("gfx942"), np.full((32, 1), 1 + 1 / 16, np.float32)
    first, again, *others = (lib.gemm(a, np.ones((1, 64), "f"), seed=x) for x in (0, 0, 1, 2**31))
    assert first.tobytes() == again.tobytes()
    assert all(0.4 < (first == each).mean() < 0.6 for each in others)


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({}, "StochasticRounding, and no seed"),
        ({"seed": -1}, "seed must be"),
        ({"seed": 0.5}, "seed must be"),
        ({"seed": 1, "deterministic": True}, "excludes seed"),
    ],
)
def test_a_wrong_call_is_told_why(keywords, message):
    with pytest.raises(Error, match=message):
        to_8_bits("gfx942").gemm(np.ones((2, 1), "f"), np.ones((1, 2), "f"), **keywords)


def test_the_key_changes_nothing_where_nothing_is_rounded_to_8_bits():
    plain, asked = (problem("TN", "f16", StochasticRounding=on) for on in (False, True))
    assert derived("gfx942", plain, tile()) == derived("gfx942", asked, tile())
