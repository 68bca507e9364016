"""Every code of every narrow format, through a kernel and against ml_dtypes."""

import ml_dtypes
import numpy as np
import pytest

from tensilegen import mx
from tensilegen.isa.formats import FORMATS
from tests.support import build, problem, tile, verify

PLAIN = {"GlobalSplitU": 0}
NARROW = [
    (arch, name)
    for name, fmt in FORMATS.items()
    if fmt.bits <= 8 and name not in ("e8m0", "i4", "u4")
    for arch in fmt.targets
]


def dtype_of(name):
    return np.dtype(getattr(ml_dtypes, FORMATS[name].dtype, FORMATS[name].dtype))


def all_codes(name):
    return np.arange(2 ** FORMATS[name].bits, dtype=np.uint8).view(dtype_of(name))


@pytest.mark.parametrize(("arch", "name"), NARROW)
def test_every_code_against_a_one_hot_operand(arch, name):
    fmt, codes = FORMATS[name], all_codes(name)
    k = 128 if fmt.bits < 8 else 32
    problem_type = problem("TN", fmt.letter, DestDataType="s", ComputeDataType="s")
    library = build(arch, problem_type, tile(k, **PLAIN))
    a, b = np.zeros((len(codes), 32), codes.dtype), np.zeros((32, 1), codes.dtype)
    a[:, 5], b[5] = codes, 1
    operands = (mx.pack(a), mx.pack(b, axis=0)) if fmt.bits < 8 else (a, b)
    np.testing.assert_array_equal(library.gemm(*operands)[:, 0], codes.astype(np.float32))


@pytest.mark.parametrize("arch", ["gfx950"])
def test_every_scale(arch):
    scaled = problem("TN", "f8", DestDataType="s", MXBlockA=32, MXBlockB=32)
    library = build(arch, scaled, tile(128, **PLAIN))
    scales = all_codes("e8m0")[:, None]
    a, b = np.zeros((256, 32), dtype_of("fp8")), np.ones((32, 1), dtype_of("fp8"))
    a[:, 0] = 1
    d = library.gemm(mx.pack(a, scales), mx.pack(b, scales[127:128], axis=0))
    np.testing.assert_array_equal(d[:, 0], scales[:, 0].astype(np.float32))


@pytest.mark.parametrize(("arch", "name"), [each for each in NARROW if "8" in each[1]])
def test_every_code_and_midpoint_is_stored_right_and_overflow_saturates(arch, name):
    dtype = dtype_of(name)
    values = all_codes(name).astype(np.float32)
    finite = np.sort(values[np.isfinite(values)])
    x = np.concatenate([finite, (finite[1:] + finite[:-1]) / 2, [1e9, -1e9]]).astype(np.float32)
    library = build(
        arch,
        problem("NN", "s", DestDataType=FORMATS[name].letter, ComputeDataType="s"),
        tile(4, **PLAIN),
    )
    out = np.empty((len(x), 1), dtype, order="F")
    library.gemm(x[:, None], np.ones((1, 1), np.float32), out=out)
    clipped = np.clip(x, finite[0], finite[-1])
    expected = (np.rint(clipped) if name == "i8" else clipped).astype(dtype)
    np.testing.assert_array_equal(out[:, 0].astype(np.float32), expected.astype(np.float32))


@pytest.mark.parametrize("arch", ["gfx950"])
@pytest.mark.parametrize(
    ("layout", "a", "b", "m", "more"),
    [
        ("TN", "f6", "b6", 16, {"DirectToLds": 1, "GlobalReadVectorWidthA": 16}),
        ("TN", "f4", "f8", 32, {"SourceSwap": 1}),
        ("TN", "b8", "f6", 16, {"MXScaleFormat": "HostPreSwizzle", "DirectToVgprB": 1}),
        ("TN", "b6", "f4", 32, {"MXScaleFormat": "HostPreSwizzle"}),
        ("NT", "f8", "b8", 16, {"DirectToLds": 1}),
    ],
)
def test_block_scaled_pairings(arch, layout, a, b, m, more):
    types = {"DataTypeA": a, "MacDataTypeA": a, "DataTypeB": b, "MacDataTypeB": b}
    scaled = problem(layout, a, DestDataType="s", MXBlockA=32, MXBlockB=32, **types)
    shape = [m, m, 2048 // m, 1, 1, 32 // m, 32 // m, 1, 2]
    verify(arch, scaled, MatrixInstruction=shape, DepthU=256, **PLAIN, **more)
