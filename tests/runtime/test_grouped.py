"""`grouped_gemm`, against NumPy. Small integers make every sum exact."""

from dataclasses import replace

import numpy as np
import pytest
from ml_dtypes import bfloat16

from tensilegen import Error, mx
from tensilegen.emulator.far import far_array
from tests.manual import ROOT, run_examples
from tests.support import build, problem, tile

EXPERTS = {"GroupedGemm": True, "GatherB": True, "ScatterD": True, "DestDataType": "s"}
SHAPE = tile(MatrixInstruction=[16, 16, 16, 1, 1, 1, 3, 2, 1])
K, N = 40, 24


def whole(*shape):
    return np.random.default_rng(shape).integers(-3, 4, shape).astype(bfloat16)


def i32(*values):
    return np.array(values, np.int32)


@pytest.fixture
def lib(arch):
    return build(arch, problem("TN", "bf16", **EXPERTS, UseBias=1), SHAPE)


def by_group(a, b, ends):
    groups = np.searchsorted(ends, np.arange(len(a)), side="right")
    return np.einsum("tk,tkn->tn", a.astype(float), b.astype(float)[groups])


@pytest.mark.parametrize(
    "sizes",
    [[0, 50, 0, 0, 3, 0], [0, 0, 100, 0], [1] * 256],
    ids=["empty experts", "one expert has every token", "256 experts with a token each"],
)
def test_each_row_meets_its_experts_weights_and_bias(lib, sizes):
    ends = np.cumsum(sizes, dtype=np.int32)
    a, b, bias = (
        whole(sum(sizes), K),
        whole(len(sizes), N, K).swapaxes(1, 2),
        whole(len(sizes), 1, N),
    )
    out = lib.grouped_gemm(a, b, ends, bias=bias)
    assert out.flags.c_contiguous
    assert (out == by_group(a, b, ends) + bias[:, 0].repeat(sizes, axis=0)).all()


def test_repeated_indices_gather_again_and_add_up(lib):
    x, b, ends = whole(4, K), whole(3, N, K).swapaxes(1, 2), i32(2, 7, 8)
    tokens = i32(3, 3, 0, 1, 3, 1, 1, 3)
    weights = np.arange(8, dtype=np.float32) / 4
    out = np.ones((5, N), np.float32)
    expected = out.astype(float)
    np.add.at(expected, tokens, weights[:, None] * by_group(x[tokens], b, ends))
    assert (
        lib.grouped_gemm(x, b, ends, gather=tokens, scatter=tokens, weights=weights, out=out) is out
    )
    assert (out == expected).all()


def test_ends_and_indices_out_of_range_touch_nothing_else(lib):
    """The emulator faults on any access outside an array."""
    x, b = whole(3, K), whole(4, N, K).swapaxes(1, 2)
    out = np.zeros((2, N), np.float32)
    gather, scatter = i32(1, -1, 3, 2, 2**31 - 1, 0), i32(0, 0, 0, 2, -(2**31), 1)
    lib.grouped_gemm(x, b, i32(-7, 4, 1, 2**31 - 1), gather=gather, scatter=scatter, out=out)
    assert (out == by_group(x[[1, 0]], b[[1, 3]], [1, 2])).all()


def test_rows_after_the_last_group_are_zero_or_left_alone(lib):
    a, b, out = whole(9, K), whole(2, N, K).swapaxes(1, 2), np.full((9, N), 7, np.float32)
    assert not lib.grouped_gemm(a, b, i32(2, 5))[5:].any()
    assert (lib.grouped_gemm(a, b, i32(2, 5), out=out)[5:] == 7).all()


def test_weights_past_4_gib(lib):
    a, values, ends = whole(6, K), whole(5, N, K), i32(1, 1, 2, 4, 6)
    b = far_array(values, (3 * 2**30, 2 * K), np.array(np.nan, bfloat16), 0).swapaxes(1, 2)
    assert (lib.grouped_gemm(a, b, ends) == by_group(a, values.swapaxes(1, 2), ends)).all()


def quantised_experts(arch, kind, tokens, experts):
    """A library, and tokens and weights whose every sum is exact."""
    rng = np.random.default_rng(0)
    x, w = whole(tokens, 160), whole(experts, N, 160)
    if kind == "mxfp4":
        keys = {"DataType": "bf16", "DataTypeA": "fp4", "MXBlockA": 32}
        w = mx.pack(w.astype("float4_e2m1fn"), rng.integers(125, 130, (experts, N, 5), np.uint8))
        x = mx.pack(x)
    else:
        keys = {"DataType": "fp8", "MXBlockA": [128, 128], "MXBlockB": 128}
        keys |= {"DataTypeMXSA": "s", "DataTypeMXSB": "s"}
        x, w = (
            mx.pack(each.astype("float8_e4m3fn"), np.float32(rng.integers(1, 9, shape) / 4))
            for each, shape in ((x, (tokens, 2)), (w, (experts, 1, 2)))
        )
        x, w = map(mx.to_fnuz, (x, w)) if arch == "gfx942" else (x, w)
    return build(arch, problem("TN", "bf16", **EXPERTS) | keys, tile(32, DepthU=128)), x, w


@pytest.mark.parametrize(("arch", "kind"), [("gfx942", "fp8 blocks"), ("gfx950", "mxfp4")])
def test_quantised_experts_at_the_edges(arch, kind):
    """Of 300 experts that span 9 GiB, 256 have a token each, and then one has them all."""
    lib, x, w = quantised_experts(arch, kind, 7, 300)
    values = mx.dequantize(w.T)
    far = far_array(w.data, (2**25, w.data.shape[2]), np.zeros((), w.data.dtype), 0)
    tokens = np.arange(256, dtype=np.int32) % 9 - 1  # repeated, and out of range at both ends
    rows = np.vstack([mx.dequantize(x), np.zeros((2, 160))])[tokens]
    for ends in np.arange(-43, 257, dtype=np.int32), i32(*[0] * 299, 256):
        out = lib.grouped_gemm(x, replace(w, data=far).T, ends, gather=tokens)
        assert (out == by_group(rows, values, ends)).all()


def test_mxfp4_experts_gather_their_scales_too():
    keys = problem("TN", "fp4", MXBlockA=32, MXBlockB=32, **EXPERTS)
    rng, ends, tokens = np.random.default_rng(0), i32(3, 3, 7), i32(4, 0, 0, 2, 1, 4, 3)
    x = mx.quantize(rng.standard_normal((5, 288)) * 2.0 ** np.arange(5)[:, None])
    b = mx.quantize(rng.standard_normal((3, N, 288))).T
    out = build("gfx950", keys, tile(128)).grouped_gemm(x, b, ends, gather=tokens)
    expected = by_group(mx.dequantize(x)[tokens], mx.dequantize(b), ends)
    np.testing.assert_allclose(out, expected, rtol=1e-5, atol=1e-3)


def test_each_expert_has_its_own_scale():
    keys = problem("TN", "bf16", GroupedGemm=True, UseScaleAB="Scalar", DestDataType="s")
    a, b, ends = whole(6, K), whole(3, N, K).swapaxes(1, 2), i32(1, 4, 6)
    scales = np.array([0.5, 3, -2]).reshape(3, 1, 1)
    lib = build("gfx942", keys, tile())
    out = lib.grouped_gemm(a, b, ends, scale_a=4.0, scale_b=scales)
    assert (out == 4 * by_group(a, b * scales, ends)).all()
    with pytest.raises(Error, match="there are 3 groups"):
        lib.grouped_gemm(a, b, ends, scale_b=scales[1:])


def test_a_kernel_that_can_take_no_groups_of_rows_serves_a_plain_call():
    keys = problem("TN", "bf16", GroupedGemm=True, SwizzleTensorA=True, SwizzleTensorB=True)
    a, b = whole(6, K), whole(N, K)
    out = build("gfx942", keys | {"DestDataType": "s"}, tile()).gemm(mx.swizzle(a), mx.swizzle(b).T)
    assert (out == a.astype(float) @ b.astype(float).T).all()


def test_a_list_of_more_matrices_than_the_emulator_has_large_slots():
    lib = build("gfx942", problem("TN", "bf16", **EXPERTS, UseBias=1), SHAPE)
    a, b = [whole(1 + i % 3, 8) for i in range(90)], [whole(2 + i % 5, 8).T for i in range(90)]
    for x, y, out in zip(a, b, lib.grouped_gemm(a, b), strict=True):
        assert (out == x.astype(float) @ y.astype(float)).all()


def test_pointer_arrays_take_a_list_of_equal_problems():
    lib = build("gfx942", problem("TN", "bf16", StridedBatched=False, DestDataType="s"), tile())
    a, b = [whole(5, K), whole(6, K)[1:]], [whole(N, K).T, whole(N + 1, K)[1:].T]
    for x, y, out in zip(a, b, lib.grouped_gemm(a, b), strict=True):
        assert (out == x.astype(float) @ y.astype(float)).all()
    with pytest.raises(Error, match="lacks GroupedGemm"):
        lib.grouped_gemm(a, b, alpha=[1, 2])


A, B, ENDS = whole(6, K), whole(2, N, K).swapaxes(1, 2), i32(2, 6)
OUT, ROWS = np.zeros((6, N), np.float32), np.zeros(6, np.int32)


@pytest.mark.parametrize(
    ("arguments", "keywords", "message"),
    [
        ((A, B), {}, "a list of matrices, unless offsets"),
        (([A, A], [B[0]]), {}, "b is a list of 1, and a has 2"),
        (([A, A], [B[0], B[0, 1:]]), {}, "in problem 1, a is"),
        (([A, A], list(B)), {"out": OUT}, "out of problem 0 overlaps out of problem 1"),
        (([A, A.astype(np.float16)], list(B)), {}, "in problem 1, a is f16"),
        (([A], [B[0]]), {"gather": ROWS}, "gather needs offsets"),
        ((A, B[0], ENDS), {}, r"b one array \(G, K, N\)"),
        ((A, B, ENDS.astype(np.int64)), {}, "offsets is int64, and must be int32"),
        ((A, B, i32(0, 2, 6)), {}, "offsets has 3 elements, and needs 2"),
        ((A, B, ENDS), {"weights": np.ones(5, np.float32)}, "weights has 5 elements"),
        ((A, B, ENDS), {"scatter": ROWS}, "scatter adds into out"),
        ((A, B, ENDS), {"scatter": ROWS, "out": OUT, "deterministic": True}, "adds atomically"),
        ((A, B, ENDS), {"gather": OUT.view(np.int32)[0, :6], "out": OUT}, "out overlaps gather"),
        ((A, B, ENDS), {"gather": ROWS, "out": np.asfortranarray(OUT)}, "row-major"),
    ],
)
def test_a_wrong_call_names_its_cause(arguments, keywords, message):
    lib = build("gfx942", problem("TN", "bf16", **EXPERTS, UseBias=1), SHAPE)
    with pytest.raises(Error, match=message):
        lib.grouped_gemm(*arguments, **keywords)


def test_the_advice_names_the_keys_and_the_size_to_tune():
    lib = build("gfx942", problem("TN", "bf16"), tile())
    with pytest.raises(Error, match=rf"GroupedGemm: true, GatherB: true.*\[{N}, 3, 2, {K}\]"):
        lib.grouped_gemm(A, B, ENDS, gather=ROWS)


def test_the_manuals_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "configs").symlink_to(ROOT / "configs")
    assert run_examples("docs/grouped.md") == 2


def test_the_manuals_expert_layer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    assert run_examples("docs/experts.md", names) == 5
    x, gate_up, down = (names[name].astype(float) for name in ("x", "gate_up", "down"))
    gate, up = np.split(np.einsum("th,teih->tei", x, gate_up[names["chosen"]]), 2, axis=-1)
    hidden = gate / (1 + np.exp(-gate)) * up
    layer = np.einsum("te,tei,tehi->th", names["shares"], hidden, down[names["chosen"]])
    for name, rounding in ("y", 0.003), ("y_fp8", 0.08), ("y_mxfp4", 0.25):
        assert np.linalg.norm(names[name] - layer) < rounding * np.linalg.norm(layer)
