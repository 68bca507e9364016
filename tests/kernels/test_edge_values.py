"""Inputs that overflow the MFMA's type, garbage in padding, and integer sums past 2**24."""

from dataclasses import replace

import ml_dtypes
import numpy as np
import pytest

from tensilegen import mx
from tensilegen.isa.formats import FORMATS
from tests.support import build, problem

SPLITS = {
    "multiple-buffer": ({"GlobalSplitU": 2, "GlobalSplitUCoalesced": 1}, {}),
    "single-kernel": (
        {"GlobalSplitU": 2, "GlobalSplitUAlgorithm": "MultipleBufferSingleKernel"},
        {"gsu_coalesced": 1},
    ),
    "single-buffer": (
        {"GlobalSplitU": 2, "GlobalSplitUAlgorithm": "SingleBuffer"},
        {"gsu_coalesced": 1},
    ),
    "stream-k": ({"StreamK": 1}, {"grid": 2}),
    "stream-k-atomic": ({"StreamK": 1, "StreamKAtomic": 1}, {"grid": 2}),
    "slices": ({"GlobalSplitU": 0, "LocalSplitU": 2}, {}),
}


def one_wave(k, depth, rows=16, tiles=1):
    return {"MatrixInstruction": [rows, rows, k, 1, 1, tiles, tiles, 1, 1], "DepthU": depth}


def dtype_of(name):
    return np.dtype(getattr(ml_dtypes, FORMATS[name].dtype, FORMATS[name].dtype))


def largest_of(name):
    return float(ml_dtypes.finfo(dtype_of(name)).max)


def _narrowing(arch, stored, mac, route, **more):
    k = 32 if FORMATS[mac].bits == 8 else 16
    types = {"DataTypeA": FORMATS[stored].letter, "DestDataType": "s", **more}
    parameters = one_wave(k, k) | {"GlobalSplitU": 0} | route
    return build(arch, problem("TN", FORMATS[mac].letter, **types), parameters)


def _as_multiplied(library, x, mac, **keywords):
    """Each of x as the MFMA saw it, in the main loop and then in the K tail."""
    depth = library.solutions[0].launch.depth_u
    a = np.zeros((2, len(x), depth + 1), x.dtype)
    a[0, :, 1], a[1, :, depth] = x, x
    b = np.ones((1, depth + 1), dtype_of(mac)).T
    return library.gemm(a.reshape(-1, depth + 1), b, **keywords).reshape(2, -1)


@pytest.mark.parametrize(
    ("arch", "stored", "mac", "route"),
    [
        ("gfx942", "f16", "fp8_fnuz", {}),
        ("gfx942", "bf16", "bf8_fnuz", {"ConvertAfterDS": 1}),
        ("gfx942", "bf8_fnuz", "fp8_fnuz", {}),
        ("gfx942", "f32", "f16", {"DirectToVgprA": 1}),
        ("gfx942", "f32", "bf16", {}),
        ("gfx950", "f32", "fp8", {"DirectToLds": 1}),
        ("gfx950", "f16", "bf8", {}),
        ("gfx950", "bf16", "f16", {}),
        ("gfx950", "f32", "bf16", {"ConvertAfterDS": 1}),
    ],
)
def test_finite_inputs_saturate_in_the_mfma_type(arch, stored, mac, route):
    huge, limit = largest_of(stored), largest_of(mac)
    with np.errstate(all="ignore"):
        x = np.array([huge, -huge, 1.5, -3, np.inf, -np.inf, np.nan]).astype(dtype_of(stored))
        not_finite = x[4:].astype(np.float32).astype(dtype_of(mac)).astype(np.float32)
    actual = _as_multiplied(_narrowing(arch, stored, mac, route), x, mac)
    np.testing.assert_array_equal(actual, [[limit, -limit, 1.5, -3, *not_finite]] * 2)


@pytest.mark.parametrize("arch", ["gfx950"])
@pytest.mark.parametrize(
    ("scale", "expected"),
    [
        (-4, [-57344, 57344, -6, -np.inf]),
        (2.0**-113, [32768, 0, 0, np.inf]),
        (0, [0, 0, 0, np.nan]),
        (np.nan, [np.nan] * 4),
    ],
)
def test_a_scaled_input_saturates_even_past_f32(arch, scale, expected):
    library = _narrowing(arch, "f32", "bf8", {}, UseScaleAB="Scalar")
    x = np.array([largest_of("f32"), -20000, 1.5, np.inf], np.float32)
    actual = _as_multiplied(library, x, "bf8", scale_a=scale)
    np.testing.assert_array_equal(actual, [expected] * 2)


@pytest.mark.parametrize("depth", [32, 31])
def test_an_infinite_scale_gives_nan_whether_or_not_k_has_a_remainder(arch, depth):
    keys = problem("TN", "f16", DataTypeA="f32", DestDataType="f32", UseScaleAB="Scalar")
    a, b = np.ones((2, depth), np.float32), np.ones((2, depth), np.float16).T
    assert np.isnan(build(arch, keys, one_wave(16, 32)).gemm(a, b, scale_a=np.inf)).all()


def test_e_and_amax_saturate_as_d_does(arch):
    outputs = {"UseE": 1, "DataTypeE": "f8", "OutputAmaxD": 1, "DataTypeAmaxD": "f8"}
    library = build(arch, problem("NN", "s", **outputs), one_wave(4, 4) | {"GlobalSplitU": 0})
    name = library.solutions[0].problem_type.type_of("e").name
    e, amax = np.zeros((3, 1), dtype_of(name)), np.zeros(1, dtype_of(name))
    x = np.array([[1e6], [-1e6], [np.nan]], np.float32)
    library.gemm(x, np.ones((1, 1), np.float32), e=e, amax=amax)
    limit = largest_of(name)
    np.testing.assert_array_equal(e.astype(np.float32).ravel(), [limit, -limit, np.nan])
    assert amax.astype(np.float32).item() == limit


def _with_garbage(elements, scales, lay_out):
    """An operand with ones in every bit that belongs to no element and no scale."""
    all_ones = np.full(elements.shape, -1, f"i{elements.itemsize}").view(elements.dtype)
    operand = lay_out(mx.pack(elements, scales))
    used = lay_out(mx.pack(all_ones, None if scales is None else np.full_like(scales, 255)))
    spoilt = {
        name: (stored.view(np.uint8) | ~getattr(used, name).view(np.uint8)).view(stored.dtype)
        for name in ("data", "scales")
        if (stored := getattr(operand, name)) is not None
    }
    return replace(operand, **spoilt)


@pytest.mark.parametrize("arch", ["gfx950"])
@pytest.mark.parametrize(
    ("name", "shape", "split"),
    [
        *(("fp4", one_wave(128, 256, tiles=2), split) for split in SPLITS),
        ("fp6", one_wave(64, 256, rows=32), "multiple-buffer"),
        ("fp8", one_wave(64, 512, rows=32), "slices"),
    ],
)
def test_the_padding_of_swizzled_scales_has_no_effect(arch, name, shape, split):
    scaled = problem("TN", FORMATS[name].letter, DestDataType="s", MXBlockA=32, MXBlockB=32)
    parameters, launch = SPLITS[split]
    library = build(arch, scaled, shape | parameters | {"MXScaleFormat": "HostPreSwizzle"})
    for k in (32, 97, 160, 288, 481):
        codes = (127 + np.arange(17)[:, None] % 2 + np.arange(-(-k // 32)) % 3).astype(np.uint8)
        a = _with_garbage(np.ones((17, k), dtype_of(name)), codes, mx.swizzle_scales)
        values = (2.0 ** (codes - 127)).repeat(32, axis=1)[:, :k]
        np.testing.assert_array_equal(library.gemm(a, a.T, launch=launch), values @ values.T)


@pytest.mark.parametrize(
    ("arch", "name", "shape", "split"),
    [
        ("gfx942", "f16", one_wave(16, 32), "slices"),
        ("gfx942", "f32", one_wave(4, 8), "stream-k"),
        ("gfx950", "bf16", one_wave(16, 32, rows=32), "single-buffer"),
        ("gfx950", "fp8", one_wave(128, 128), "multiple-buffer"),
        ("gfx950", "fp4", one_wave(128, 128), "single-kernel"),
    ],
)
def test_the_padding_of_swizzled_weights_has_no_effect(arch, name, shape, split):
    both = {"SwizzleTensorA": 1, "SwizzleTensorB": 1, "DestDataType": "s"}
    parameters, launch = SPLITS[split]
    library = build(arch, problem("TN", FORMATS[name].letter, **both), shape | parameters)
    for k in (1, 7, shape["DepthU"] + 3, 3 * shape["DepthU"] - 1):
        values = 1.0 + (np.arange(5)[:, None] + np.arange(k)) % 3
        a = _with_garbage(values.astype(dtype_of(name)), None, mx.swizzle)
        np.testing.assert_array_equal(library.gemm(a, a.T, launch=launch), values @ values.T)


@pytest.mark.parametrize("split", SPLITS)
def test_i8_sums_in_i32_and_converts_once(arch, split):
    parameters, launch = SPLITS[split]
    in_f32 = problem("TN", "i8", DestDataType="s", ComputeDataType="s")
    library = build(arch, in_f32, one_wave(32, 256) | parameters)
    # Each part's sum passes 2**24, where f32 cannot hold the odd one.
    positive = np.arange(4096) // 32 % 2 == 0 if split == "slices" else np.arange(4096) < 2048
    a, b = np.full((2, 4096), 127, np.int8), np.where(positive, 127, -127).astype(np.int8)
    a[:, 0], a[:, -1], b[0], b[-1] = 1, 0, 1, 0
    b = b[None].T
    assert library.gemm(a, b, launch=launch).ravel().tolist() == [1, 1]
    c = np.array([[0.25], [-1]], np.float32)
    assert library.gemm(a, b, c=c, alpha=0.5, beta=3, launch=launch).ravel().tolist() == [
        1.25,
        -2.5,
    ]
