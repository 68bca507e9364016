"""xf32: rounded before gfx942's MFMA, and split into bf16 on gfx950."""

import numpy as np
import pytest

from tests.support import build, problem, verify

K = {"gfx942": 8, "gfx950": 32}
ERROR = {"gfx942": 2.0**-10, "gfx950": 2.0**-13}


def xf32(layout):
    return problem(layout, "s", F32XdlMathOp="x")


def shape(arch, *tiles, **more):
    instruction = [16, 16, K[arch], 1, 1, *tiles, 1, 1]
    return {"MatrixInstruction": instruction, "DepthU": 32, "GlobalSplitU": 0, **more}


def product(arch, a, b, **more):
    library = build(arch, xf32("TN"), shape(arch, 2, 2, **more))
    return library.gemm(np.ascontiguousarray(a, np.float32), np.asfortranarray(b, np.float32))


@pytest.mark.parametrize(
    ("layout", "tiles", "more"),
    [
        ("NT", (4, 6), {"VectorWidthA": 4, "VectorWidthB": 2, "PrefetchGlobalRead": 2}),
        ("TN", (3, 2), {"DirectToVgprA": 1, "DirectToLds": 3, "SourceSwap": True}),
    ],
)
def test_verifies(arch, layout, tiles, more):
    verify(arch, xf32(layout), shape(arch, *tiles, **more))


@pytest.mark.parametrize("more", [{}, {"DirectToLds": 1}])
def test_products_are_close_and_have_no_bias(arch, more):
    rng = np.random.default_rng(0)
    a, b = (rng.uniform(1, 2, size).astype(np.float32) for size in ((256, 1), (1, 256)))
    error = product(arch, a, b, **more) / (a.astype(np.float64) @ b) - 1
    assert np.abs(error).max() < ERROR[arch]
    assert abs(error.mean()) < error.std() / 4  # truncation gives twice the deviation


@np.errstate(all="ignore")
def test_infinity_nan_and_overflow_are_as_in_f32(arch):
    nans = np.array([0x7FFFFFFF, 0xFFFFFFFF, 0x7F800001], np.uint32).view(np.float32)
    values = np.array([*nans, np.inf, -np.inf, 0, 1, 0.4999, -300.9, 1e30, -3.4e38], np.float32)
    expected = values[:, None] * values
    np.testing.assert_allclose(product(arch, values[:, None], values[None]), expected, ERROR[arch])
