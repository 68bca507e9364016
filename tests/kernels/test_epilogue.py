"""Fused epilogues, and inputs that are converted on their way to the MFMAs."""

import numpy as np
import pytest

from tests.support import build, problem, tile, verify

EVERYTHING = {
    "UseScaleAB": "Vector",
    "UseScaleCD": 1,
    "UseScaleAlphaVec": 3,
    "UseBias": 3,
    "BiasDataTypeList": ["s", "h", "b"],
    "UseE": 1,
    "Activation": True,
    "ActivationType": "all",
    "OutputAmaxD": 1,
}
SPLITS = {
    "multiple-buffer": {"GlobalSplitU": 2},
    "single-kernel": {"GlobalSplitU": 2, "GlobalSplitUAlgorithm": "MultipleBufferSingleKernel"},
    "single-buffer": {"GlobalSplitU": 2, "GlobalSplitUAlgorithm": "SingleBuffer"},
    "stream-k": {"StreamK": 3},
    "stream-k-atomic": {"StreamK": 3, "StreamKAtomic": 1},
}
PLAIN = {"GlobalSplitU": 0}


@pytest.mark.parametrize("split", SPLITS)
def test_every_step_under_every_split(arch, split):
    small = {"MatrixInstruction": [16, 16, 16, 1, 1, 1, 1, 1, 2], "DepthU": 16}
    verify(arch, problem("TN", "f16", **EVERYTHING), small | SPLITS[split])


@pytest.mark.parametrize(
    ("data_type", "dest", "compute", "k"),
    [
        ("f8", "f8", "s", 32),
        ("b8", "b8", "s", 32),
        ("i8", "i8", "s", 32),
        ("i8", "i8", "i", 32),
        ("d", "d", "d", 4),
    ],
)
def test_each_compute_type_and_saturating_output(arch, data_type, dest, compute, k):
    fused = {"UseScaleAB": "Scalar", "UseBias": 2, "Activation": True, "ActivationType": "all"}
    problem_type = problem("TN", data_type, DestDataType=dest, ComputeDataType=compute, **fused)
    verify(arch, problem_type, tile(k, **PLAIN))


@pytest.mark.parametrize(
    ("layout", "mac", "stored", "k", "route"),
    [
        ("NN", "h", "f8", 16, {}),
        ("NT", "h", "b8", 16, {"ConvertAfterDS": 1}),
        ("TN", "f8", "h", 32, {}),
        ("NN", "f8", "h", 32, {"DirectToVgprA": 1}),
        ("TT", "h", "s", 16, {"DirectToLds": 1}),
        ("NT", "b", "s", 16, {}),
    ],
)
def test_mixed_inputs(arch, layout, mac, stored, k, route):
    problem_type = problem(layout, mac, DataTypeA=stored, DestDataType="s", UseScaleAB="Scalar")
    verify(arch, problem_type, tile(k, **PLAIN, **route))


def _sigmoid(x):
    return 1 / (1 + np.exp(-x))


def _gate(x, share):
    """x * share, and its limit of 0 where x is -infinity."""
    return np.where(share == 0, 0, x * share)


def _gelu(x):
    return _gate(x, _sigmoid(2 * np.sqrt(2 / np.pi) * (x + 0.044715 * x**3)))


SMOOTH = {
    "gelu": ((), _gelu),
    "geluscaling": ((0.5,), lambda x: 0.5 * _gelu(x)),
    "sigmoid": ((), _sigmoid),
    "silu": ((), lambda x: _gate(x, _sigmoid(x))),
    "swish": ((0.75,), lambda x: _gate(x, _sigmoid(0.75 * x))),
    "tanh": ((0.5, 1.0), lambda x: np.tanh(0.5 * x)),
}


@pytest.mark.parametrize("name", SMOOTH)
def test_smooth_activations_keep_their_bound_against_float64(arch, name):
    library = build(
        arch, problem("NN", "s", Activation=True, ActivationType="all"), tile(4, **PLAIN)
    )
    largest = np.finfo(np.float32).max
    sizes = np.concatenate(
        [np.linspace(0, 20, 400), np.geomspace(1e-38, 1e38, 200), [largest, np.inf]]
    )
    x = np.concatenate([sizes, -sizes, [np.nan]]).astype(np.float32)[:, None]
    arguments, function = SMOOTH[name]
    actual = library.gemm(
        x, np.ones((1, 1), np.float32), activation=name, activation_args=arguments
    )
    with np.errstate(all="ignore"):
        expected = function(x.astype(np.float64))
    np.testing.assert_allclose(actual, expected, rtol=2**-21, atol=2**-21)


def test_scales_that_cancel_do_not_overflow(arch):
    library = build(arch, problem("NN", "s", UseScaleAB="Scalar"), tile(4, **PLAIN))
    a, b = np.full((3, 1), 1e15, np.float32), np.full((1, 1), 1e15, np.float32)
    for scale_a, scale_b in ((1e17, 1e-17), (1e-17, 1e17)):
        np.testing.assert_allclose(library.gemm(a, b, scale_a=scale_a, scale_b=scale_b), 1e30, 1e-6)
