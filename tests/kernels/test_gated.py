"""SwiGLU and GeGLU, in the kernel that computes gate and up."""

import numpy as np
import pytest

from tensilegen.errors import Error, Rejected
from tests.support import Case, build, check, derived, problem, verify

SMALL = {"MatrixInstruction": [16, 16, 16, 1, 1, 2, 1, 1, 2], "DepthU": 32, "GlobalSplitU": 0}
FP8 = {"MatrixInstruction": [16, 16, 32, 1, 1, 2, 1, 2, 1], "DepthU": 64}
MX = {"DestDataType": "bf16", "MXBlockA": 32, "MXBlockB": 32}


def gated(layout="TN", data_type="f16", activation="silu", **more):
    return problem(
        layout, data_type, Gated=True, Activation=True, ActivationType=activation, **more
    )


def halves(*shape, seed=0):
    return np.random.default_rng(seed).standard_normal(shape).astype(np.float16)


def swiglu(x, weights, bias=0):
    gate, up = np.split(x.astype(np.float64) @ weights.T + bias, 2, axis=-1)
    return gate / (1 + np.exp(-gate)) * up


def test_every_stage_round_the_gate(arch):
    stages = {"UseBias": 3, "UseScaleAB": "Vector", "UseScaleCD": True, "OutputAmaxD": True}
    report = verify(arch, gated(activation="all", **stages), SMALL, GlobalSplitU=2)
    assert not report.unexecuted


@pytest.mark.parametrize(
    ("problem_type", "parameters"),
    [
        (gated(data_type="bf16"), {"SourceSwap": True, "DirectToLds": 1, "StreamK": 3}),
        (gated("NN", activation="gelu"), {"VectorWidthA": 1, "LocalSplitU": 2}),
        (gated("NT", "f32"), {"MatrixInstruction": [32, 32, 2, 1, 1, 1, 1, 2, 1], "DepthU": 8}),
        (gated(SwizzleTensorA=True), {"DirectToVgprA": True}),
        (gated(data_type="F8", UseBias=1), FP8),
        (gated(), {"SourceSwap": True, "MatrixInstruction": [16, 16, 16, 1, 1, 3, 1, 2, 1]}),
    ],
)
def test_routes_layouts_and_splits(arch, problem_type, parameters):
    (solution,) = build(arch, problem_type, SMALL | parameters).solutions
    m, launch = solution.macro_tile[0], {"grid": 3} if "StreamK" in parameters else {}
    unit = solution.conditions.m_multiple
    check(
        solution,
        Case((2 * m + unit, 19, 2, 131), beta=0, padding=1, launch=launch),
        Case((unit, 3, 1, 64), beta=0, random=True, launch=launch),
    )


@pytest.mark.parametrize(("scales", "tiles"), [("NoSwizzle", 1), ("HostPreSwizzle", 4)])
def test_mxfp4_weights(scales, tiles):
    shape = {"MatrixInstruction": [16, 16, 128, 1, 1, tiles, 2, 1, 1], "DepthU": 256}
    lib = build("gfx950", gated(data_type="F4", **MX), SMALL | shape | {"MXScaleFormat": scales})
    check(lib.solutions[0], Case((192, 9, 1, 300), beta=0, padding=1))


def test_weights_as_a_checkpoint_stores_them():
    lib = build("gfx942", gated(UseBias=1, DestDataType="f32"), SMALL)
    x, gate_up, bias = halves(7, 40), halves(2 * 21, 40, seed=1), halves(2 * 21, seed=2)
    d = lib.gemm(x, gate_up.T, bias=bias, activation="silu", gated=True)
    assert d.flags.c_contiguous
    np.testing.assert_allclose(d, swiglu(x, gate_up, bias), rtol=1e-5, atol=1e-4)


def test_each_expert_has_its_own_gate_and_up(arch):
    experts = gated(UseBias=1, DestDataType="f32", GroupedGemm=True, GatherB=True)
    lib = build(arch, experts, SMALL)
    x, gate_up, bias = halves(9, 40), halves(3, 2 * 21, 40, seed=1), halves(3, 1, 2 * 21, seed=2)
    rows, ends = np.arange(40, dtype=np.int32) * 7 % 9, np.array([5, 5, 40], np.int32)
    keywords = {"gather": rows, "bias": bias, "activation": "silu", "gated": True}
    d = lib.grouped_gemm(x, gate_up.swapaxes(1, 2), ends, **keywords)
    wanted = [swiglu(x[rows[:5]], gate_up[0], bias[0]), swiglu(x[rows[5:]], gate_up[2], bias[2])]
    np.testing.assert_allclose(d, np.concatenate(wanted), rtol=1e-5, atol=1e-4)


@pytest.mark.parametrize(
    ("columns", "keywords", "message"),
    [
        (7, {"gated": True}, "must be even"),
        (8, {"gated": "up"}, "gated must be"),
        (8, {}, "the kernel is Gated"),
        (8, {"gated": True, "beta": 1, "c": halves(3, 4)}, "takes no beta"),
        (8, {"gated": True, "out": halves(3, 8)}, r"the result has \(3, 4\)"),
        (8, {"gated": True, "out": halves(4, 3).astype("f").T}, r"out = out\.copy\(\)"),
    ],
)
def test_a_wrong_call_is_told_why(columns, keywords, message):
    lib = build("gfx942", gated(UseBias=1, DestDataType="f32"), SMALL)
    with pytest.raises(Error, match=message):
        lib.gemm(halves(3, 16), halves(columns, 16).T, activation="silu", **keywords)


def test_a_plain_kernel_never_serves_a_gated_call():
    lib = build("gfx942", gated() | {"Gated": False}, SMALL)
    with pytest.raises(Error, match=r"(?s)lacks Gated.*Gated: true"):
        lib.gemm(halves(3, 16), halves(8, 16).T, activation="silu", gated=True)


@pytest.mark.parametrize(
    ("problem_type", "parameters"),
    [
        (gated(UseE=True), {}),
        (gated(UseBeta=True), {}),
        (gated(), {"StreamK": 3, "StreamKAtomic": 1}),
        (gated(SwizzleTensorA=True), {"MatrixInstruction": [16, 16, 16, 1, 1, 3, 1, 1, 1]}),
    ],
)
def test_what_is_not_built_is_a_named_rejection(problem_type, parameters):
    with pytest.raises(Rejected) as rejected:
        derived("gfx942", problem_type, SMALL | parameters)
    assert rejected.value.rule == "gated"
