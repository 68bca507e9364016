"""MX types outside TN, and K steps that take half a block of pre-swizzled scales."""

import numpy as np
import pytest

from tensilegen import Error, mx
from tests.support import Case, build, check, derived, problem, verify

ARCH = "gfx950"
SWIZZLED = {"MXScaleFormat": "HostPreSwizzle"}


def mx_problem(layout, letters, **more):
    return problem(layout, letters, DestDataType="s", MXBlockA=32, MXBlockB=32, **more)


def shape(side=16, tiles=(2, 2), waves=(1, 1), **more):
    instruction = [side, side, 2048 // side, 1, 1, *tiles, *waves]
    return {"MatrixInstruction": instruction, "DepthU": 128, "GlobalSplitU": 0, **more}


@pytest.mark.parametrize(
    ("layout", "letters", "parameters"),
    [
        ("NT", "F4B6", shape(tiles=(3, 1), waves=(1, 2))),
        ("NT", "F6F4", shape(32, (1, 1), DirectToLds=1, PrefetchGlobalRead=2)),
        ("NN", "F4F8", shape(GlobalSplitU=1, PrefetchGlobalRead=2, **SWIZZLED)),
    ],
)
def test_verifies(layout, letters, parameters):
    verify(ARCH, mx_problem(layout, letters), parameters)


@pytest.mark.parametrize("name", ["fp4", "fp6", "fp8"])
def test_a_call_with_operands_along_their_rows(name):
    library = build(ARCH, mx_problem("NT", name), shape())
    rng = np.random.default_rng(0)
    a = mx.quantize(rng.integers(-6, 7, (37, 150)), name)
    b = mx.quantize(rng.integers(-6, 7, (150, 21)), name, axis=0)
    d = library.gemm(mx.along_rows(a), mx.along_rows(b))
    assert (d == mx.dequantize(a) @ mx.dequantize(b)).all()
    with pytest.raises(Error, match="contiguous along" if name == "fp8" else r"mx\.along_rows"):
        library.gemm(a, b)


@pytest.mark.parametrize("name", ["fp4", "bf6"])
def test_packing_along_rows_keeps_the_values(name):
    packed = mx.quantize(np.random.default_rng(0).normal(size=(2, 32, 70)), name)
    turned = mx.along_rows(packed)
    read = mx.from_bytes(turned.data.swapaxes(1, 2), packed.scales, name, along_k=False)
    assert (turned.copy().data == packed.data).all()
    for each in turned, read, mx.along_rows(turned):
        assert each.along_rows
        assert (mx.dequantize(each) == mx.dequantize(packed)).all()


def test_mxfp8_at_256_cubed_takes_half_of_depth_u_a_step():
    parameters = shape(tiles=(8, 8), waves=(2, 2), DirectToLds=1, PrefetchGlobalRead=2)
    parameters |= SWIZZLED | {"DepthU": 256}
    assert "half" in derived(ARCH, mx_problem("TN", "F8"), parameters).notes[0]
    (solution,) = build(ARCH, mx_problem("TN", "F8"), parameters).solutions
    check(solution, Case((256, 250, 1, 3 * 128 + 40), beta=0))
