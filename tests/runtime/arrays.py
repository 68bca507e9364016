"""Small whole numbers, whose products and sums are exact in every type that the tests use."""

import numpy as np


def whole(*shape, dtype=np.float16, order="C"):
    values = np.random.default_rng(shape).integers(-2, 3, shape).astype(np.float32).astype(dtype)
    return (
        values if order == "C" else np.ascontiguousarray(values.swapaxes(-1, -2)).swapaxes(-1, -2)
    )


def product(a, b):
    return a.astype(np.float64) @ b.astype(np.float64)


def assert_equal(actual, expected):
    assert actual.shape == expected.shape
    np.testing.assert_array_equal(actual.astype(np.float64), expected)
