"""Backward passes: derivatives of activations from E, and bias gradients."""

import numpy as np
import pytest

from tensilegen.analysis import Model
from tensilegen.errors import Error, Rejected
from tests.support import Case, build, check, derived, problem, tile, verify

SMALL = {"MatrixInstruction": [16, 16, 16, 1, 1, 1, 1, 1, 2], "DepthU": 32, "GlobalSplitU": 0}
DERIVATIVES = {"Gradient": True, "Activation": True, "ActivationType": "all"}


def summing(source, layout="TN", data_type="f16", **more):
    return problem(layout, data_type, **{"Gradient": True, "UseBias": 1, "BiasSrc": source, **more})


def halves(*shape, seed=0):
    return np.random.default_rng(seed).standard_normal(shape).astype(np.float16)


def test_derivatives_in_a_grouped_gemm(arch):
    verify(arch, problem("TN", "f16", GroupedGemm=True, **DERIVATIVES), SMALL)


def test_derivatives_and_the_sum_of_d_with_a_reduce_helper(arch):
    verify(arch, summing("D", **DERIVATIVES, UseScaleCD=True), SMALL, GlobalSplitU=2)


@pytest.mark.parametrize(
    ("source", "layout", "data_type", "split"),
    [
        ("A", "NT", "bf16", {"StreamK": 3}),
        ("A", "TN", "f16", {"GlobalSplitU": 3, "GlobalSplitUAlgorithm": "SingleBuffer"}),
        ("B", "NT", "f16", {"GlobalSplitU": 2}),
        ("B", "NN", "bf16", {"LocalSplitU": 2}),
        ("D", "NN", "bf16", {"StreamK": 2}),
    ],
)
def test_sums_under_other_splits_and_layouts(arch, source, layout, data_type, split):
    (solution,) = build(arch, summing(source, layout, data_type), SMALL | split).solutions
    launch = {"grid": 3} if "StreamK" in split else {}
    check(
        solution,
        Case((24, 40, 2, 72), padding=1, launch=launch, bias_type=1),
        Case((19, 7, 1, 67), random=True, launch=launch),
    )


def test_dgelu_is_the_slope_of_the_forward_kernels_gelu():
    """By central differences of the textbook formula, which `verify` does not use."""
    lib = build("gfx942", summing("D", **DERIVATIVES, DestDataType="f32", UseBias=2), SMALL)
    a, b = halves(24, 16), halves(9, 16, seed=1).T
    e = np.asfortranarray(np.linspace(-12, 12, 24 * 9, dtype=np.float32).reshape(24, 9))
    sums = np.empty(9, np.float32)
    d = lib.gemm(a, b, activation="dgelu", e_in=e, bgrad_d=sums)

    def gelu(x):
        return x / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (x + 0.044715 * x**3)))

    x = e.astype(np.float64)
    wanted = (a.astype(np.float64) @ b) * (gelu(x + 1e-6) - gelu(x - 1e-6)) / 2e-6
    np.testing.assert_allclose(d, wanted, atol=1e-5)
    np.testing.assert_allclose(sums, wanted.sum(0), atol=1e-4)


def test_a_bias_gradient_has_the_same_bits_under_every_tile_and_split():
    splits = (SMALL, tile(GlobalSplitU=3, GlobalSplitUAlgorithm="SingleBuffer"), tile(StreamK=3))
    lib = build("gfx942", summing("A", "NT"), *splits)
    x, dy = halves(200, 5), halves(200, 16, seed=1)
    found = set()
    for solution in lib.solutions:
        sums = np.empty(16, np.float32)
        # A row-major result swaps the operands, so the kernel's A is the caller's b.
        lib.gemm(x.T, dy, out=np.empty((5, 16), np.float16), bgrad_b=sums, solution=solution)
        np.testing.assert_allclose(sums, dy.astype(np.float64).sum(0), atol=1e-4)
        found.add(sums.tobytes())
    assert len(found) == 1


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"activation": "dgelu"}, "give both"),
        ({"e_in": halves(8, 4)}, "give both"),
        ({"bgrad_d": halves(8), "bias": halves(8)}, "both bias and bgrad_d"),
        ({"bgrad_a": halves(8), "bgrad_b": halves(4)}, "both bgrad_a and bgrad_b"),
        ({"bgrad_a": halves(4)}, "must lie along M"),
        ({"bgrad_a": halves(16)[::2]}, "contiguous vectors"),
        ({"bgrad_d": halves(8)}, "Gradient: true, BiasSrc: D"),
    ],
)
def test_a_wrong_call_is_told_why(keywords, message):
    with pytest.raises(Error, match=message):
        build("gfx942", summing("A", "NT"), SMALL).gemm(halves(3, 8).T, halves(3, 4), **keywords)


def test_the_model_takes_a_kernel_with_a_sum():
    lib = build("gfx942", summing("D", **DERIVATIVES, UseScaleCD=True), SMALL | {"GlobalSplitU": 2})
    small, large = (Model(lib.solutions[0]).estimate((512, 512, 1, k)) for k in (256, 4096))
    assert 0 < small.microseconds < large.microseconds


def test_the_sum_over_no_columns_is_zero():
    lib = build("gfx942", summing("D", **DERIVATIVES, UseScaleCD=True), SMALL | {"GlobalSplitU": 2})
    sums = np.ones(8, np.float32)
    lib.gemm(halves(8, 4), halves(0, 4).T, bgrad_d=sums)
    assert not sums.any()


@pytest.mark.parametrize(
    "problem_type",
    [
        problem("TN", "f16", Activation=True, ActivationType="dgelu"),
        problem("TN", "f16", **DERIVATIVES | {"ActivationType": "relu"}),
        summing("D", UseBias=3),
        summing("A", SwizzleTensorA=True),
        summing("A", BiasDataTypeList=["F8"]),
        summing("B", data_type="f64"),
    ],
)
def test_what_is_not_built_is_a_named_rejection(problem_type):
    with pytest.raises(Rejected) as rejected:
        derived("gfx942", problem_type, SMALL)
    assert rejected.value.rule == "gradient"
