"""Fused calls against formulas written out here, apart from verify's reference."""

import ml_dtypes
import numpy as np
import pytest

from tensilegen import mx
from tensilegen.errors import Error
from tests.runtime.arrays import assert_equal, product, whole
from tests.support import build, problem, tile

M, N, K = 19, 11, 24
FUSED = problem(
    "NN",
    "f16",
    UseBias=3,
    BiasDataTypeList=["f16", "f32"],
    UseScaleAlphaVec=3,
    UseScaleAB="Vector",
    UseScaleCD=True,
    UseE=True,
    OutputAmaxD=True,
    Activation=True,
    ActivationType="all",
)


@pytest.fixture(scope="module")
def fused(arch):
    return build(arch, FUSED, tile())


@pytest.mark.parametrize("gsu", [1, 2])
@pytest.mark.parametrize("order", "FC")
def test_every_step_in_order_whichever_way_d_lies(fused, order, gsu):
    a, b, c = whole(M, K, order=order), whole(K, N, order=order), whole(M, N, order=order)
    rows, columns, alphas, bias = whole(M), whole(N), whole(M, 1), whole(1, M, dtype=np.float32)[0]
    e, amax = np.empty_like(c), np.empty(1, np.float32)
    d = fused.gemm(
        *(a, b, c, 0.5, 3),
        scale_a=rows,
        scale_b=columns,
        alpha_vector=alphas,
        scale_c=2,
        bias=bias,
        e=e,
        activation="leakyrelu",
        activation_args=[0.25],
        amax=amax,
        scale_d=-4,
        launch={"gsu": gsu},
    )
    linear = 0.5 * product(a, b) * rows[:, None] * columns * alphas + 6 * c + bias[:, None]
    activated = np.where(linear < 0, linear / 4, linear)
    assert_equal(e, linear)
    assert amax[0] == np.abs(activated).max()
    assert_equal(d, -4 * activated)


@pytest.mark.parametrize("keyword", ["bias", "alpha_vector"])
@pytest.mark.parametrize(
    ("result", "shape", "meaning"),
    [
        ((7, 8), (8,), (1, 8)),
        ((9, 8), (9,), (9, 1)),
        ((8, 8), (8, 1), (8, 1)),
        ((8, 8), (1, 8), (1, 8)),
        ((2, 8, 8), (1, 8), (1, 8)),
        ((1, 1), (1,), (1, 1)),
    ],
)
def test_a_shape_with_one_reading_gives_the_axis(fused, keyword, result, shape, meaning):
    a, b, vector = whole(*result[:-1], K), whole(K, result[-1]), whole(*shape)
    combine = np.add if keyword == "bias" else np.multiply
    expected = combine(product(a, b), vector.reshape(meaning))
    assert_equal(fused.gemm(a, b, **{keyword: vector}), expected)


@pytest.mark.parametrize(
    ("shape", "meaning"), [((2, 7), (2, 7, 1)), ((2, 8), (2, 1, 8)), ((2, 1, 8), (2, 1, 8))]
)
def test_each_batch_may_have_its_own_bias(fused, shape, meaning):
    a, b, bias = whole(2, 7, K), whole(K, 8), whole(*shape)
    assert_equal(fused.gemm(a, b, bias=bias), product(a, b) + bias.reshape(meaning))


@pytest.mark.parametrize("order", "FC")
@pytest.mark.parametrize(
    ("keyword", "result", "shape", "spellings"),
    [
        ("bias", (32, 32), (32,), [(32, 1), (1, 32)]),
        ("alpha_vector", (8, 8), (8,), [(8, 1), (1, 8)]),
        ("bias", (2, 8, 8), (8,), [(1, 8, 1), (1, 1, 8)]),
        ("bias", (1, 8, 8), (1, 8), [(1, 8, 1), (1, 1, 8)]),
        ("bias", (2, 8, 8), (2, 8), [(2, 8, 1), (2, 1, 8)]),
        ("bias", (3, 3, 1), (3, 1), [(1, 3, 1), (3, 1, 1)]),
    ],
)
def test_a_shape_with_two_readings_is_refused_with_both_spellings(
    fused, order, keyword, result, shape, spellings
):
    a, b = whole(*result[:-1], K, order=order), whole(K, result[-1], order=order)
    vector, out = whole(*shape), whole(*result, order=order)
    with pytest.raises(Error, match="in two ways") as caught:
        fused.gemm(a, b, out=out, **{keyword: vector})
    combine = np.add if keyword == "bias" else np.multiply
    for spelling, axis in zip(spellings, "MN", strict=True):
        assert f"{keyword}.reshape{spelling} for one along {axis}" in str(caught.value)
        fused.gemm(a, b, out=out, **{keyword: vector.reshape(spelling)})
        assert_equal(out, combine(product(a, b), vector.reshape(spelling)))


def test_a_strided_bias_along_n_and_a_scalar_for_a_vector(fused):
    a, b, bias = whole(M, K), whole(K, N), whole(2 * N)[::-2]
    assert_equal(fused.gemm(a, b, bias=bias, scale_a=2), 2 * product(a, b) + bias)


def test_the_amax_of_nothing_is_zero(fused):
    amax = np.ones(1, np.float32)
    fused.gemm(whole(0, K), whole(K, N), amax=amax)
    assert amax[0] == 0


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"bias": whole(M + 1)}, "along M"),
        ({"bias": whole(1, M)}, "along M"),  # or its axis would turn when N reaches M
        (
            {"bias": whole(M, dtype=ml_dtypes.bfloat16)},
            "bias is bf16, and BiasDataTypeList has only f32, f16",
        ),
        ({"bias": whole(M), "alpha_vector": whole(N)}, "same axis"),
        ({"scale_a": whole(N)}, "one number or 19"),
        ({"scale_d": whole(M)}, "one number"),
        ({"amax": 0.0}, "writable array"),
        ({"workspace": np.empty(99, np.uint8)[1:]}, "multiple of 16"),
        ({"workspace": 4096}, "contiguous array"),
    ],
)
def test_bad_keywords_are_named(fused, keywords, message):
    with pytest.raises(Error, match=message):
        fused.gemm(whole(M, K), whole(K, N), **keywords)


def test_a_bias_fixed_along_m_cannot_serve_a_row_major_result(arch):
    library = build(arch, problem("NN", "f16", UseBias=1, BiasDataTypeList=["f16"]), tile())
    a, b = whole(M, K), whole(K, N)
    assert_equal(library.gemm(a, b, bias=whole(N)), product(a, b) + whole(N))
    with pytest.raises(Error, match="needs bias along N"):
        library.gemm(a, b, bias=whole(M))


@pytest.mark.parametrize("arch", ["gfx950"])
@pytest.mark.parametrize("scale_format", ["NoSwizzle", "HostPreSwizzle"])
def test_from_floats_to_an_mx_result(arch, scale_format):
    mxfp4 = problem("TN", "F4", DestDataType="f32", MXBlockA=32, MXBlockB=32)
    shape = [16, 16, 128, 1, 1, 2, 2, 1, 2]
    library = build(arch, mxfp4, tile(128, MatrixInstruction=shape, MXScaleFormat=scale_format))
    rng = np.random.default_rng(0)
    a = mx.quantize(rng.standard_normal((33, 288)), "fp4")
    b = mx.quantize(rng.standard_normal((288, 48)), "fp4", axis=0)
    right, wrong = (a, b), (mx.swizzle_scales(a), mx.swizzle_scales(b))
    if scale_format == "HostPreSwizzle":
        right, wrong = wrong, right
    assert_equal(library.gemm(*right), mx.dequantize(a) @ mx.dequantize(b))
    with pytest.raises(Error, match=r"mx\.swizzle_scales"):
        library.gemm(*wrong)
    with pytest.raises(Error, match="b is packed along its other axis"):
        library.gemm(a, b.T)
