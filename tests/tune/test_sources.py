"""Reading rocBLAS's logs, TunableOp's files, tables, and sizes from the command line."""

import os
from pathlib import Path

import pytest

from tensilegen.config import problem_from
from tensilegen.config.sizes import Size
from tensilegen.errors import Error
from tensilegen.isa.targets import GFX942, GFX950
from tensilegen.tune import table
from tensilegen.tune.gemm import Hints
from tensilegen.tune.sources import read_sources
from tensilegen.tune.workload import read_workload
from tests.export.c.libraries import BLOCKS
from tests.tune.logs import command, saved

TN = {"TransposeA": 1, "TransposeB": 0}
NT = {"TransposeA": 0, "TransposeB": 1}
NN = {"TransposeA": 0, "TransposeB": 0}
BF16 = {"DataType": "B", **TN}
FP8 = {"DataType": "F8", "DestDataType": "B", **TN}
SIZE = Size(96, 16, 1, 512)

SGEMM = (
    "./rocblas-bench -f gemm -r f32_r --transposeA N --transposeB T -m 96 -n 16 -k 512 --alpha 1 "
    "--lda 128 --ldb 16 --beta 0 --ldc 96"
)
GEMM_EX = (
    "./rocblas-bench --api 1 -f gemm_strided_batched_ex --transposeA T --transposeB N -m 96 -n 16 "
    "-k 512 --alpha 1 --a_type i8_r --lda 512 --stride_a 49152 --b_type i8_r --ldb 512 --stride_b "
    "8192 --beta 0 --c_type i_r32 --ldc 96 --stride_c 1536 --d_type i_r32 --ldd 96 --stride_d 1536 "
    "--batch_count 7 --compute_type i_r32 --algo 0 --solution_index 0 --flags 0 "
    "--atomics_not_allowed"
)
PROFILE = (
    "- { rocblas_function: \"rocblas_dgemm\", atomics_mode: atomics_allowed, transA: 'N', transB: "
    "'N', M: 96, N: 16, K: 512, alpha: 1.0, lda: 96, ldb: 512, beta: 0.0, ldc: 96, call_count: 40 }"
)
PROFILE_EX = (
    '- { rocblas_function: "rocblas_gemm_ex", a_type: "bf16_r", b_type: "bf16_r", c_type: "f32_r", '
    "d_type: \"f32_r\", compute_type: \"f32_r\", transA: 'T', transB: 'N', M: 96, N: 16, K: 512, "
    "algo: 0, solution_index: 0, flags: none, call_count: 3 }"
)
SCALED = (
    "ScaledGemmTunableOp_Float8_e4m3fnuz_Float8_e4m3fnuz_BFloat16_TN,tn_96_16_512_ld_512_512_96"
)


def only(workload):
    (job,) = workload.jobs
    assert not workload.warnings
    return job.problem, {shape.size: shape.calls for shape in job.shapes}


def read(folder, *lines, arch="gfx942", **hints):
    return read_workload([saved(folder, *lines)], [arch], hints=Hints(**hints))


@pytest.mark.parametrize(
    ("line", "problem", "batch", "calls"),
    [
        (SGEMM, {"DataType": "S", **NT}, 1, 1),
        (f"     12 {SGEMM}", {"DataType": "S", **NT}, 1, 12),
        (f"{SGEMM} --math_mode 1", {"DataType": "S", "F32XdlMathOp": "X", **NT}, 1, 1),
        ("rocblas-bench -f gemm -m 96 -n 16 -k 512", {"DataType": "S", **NN}, 1, 1),
        (GEMM_EX, {"DataType": "I8", "DestDataType": "I", **TN}, 7, 1),
        (PROFILE, {"DataType": "D", **NN}, 1, 40),
        (PROFILE.replace("dgemm", "hgemm_64"), {"DataType": "H", **NN}, 1, 40),
        (PROFILE_EX, BF16 | {"DestDataType": "S"}, 1, 3),
        ("GemmTunableOp_Half_NT,nt_96_16_512_ld_96_16_96", {"DataType": "H", **NT}, 1, 1),
        ("GemmTunableOp_double_NN,nn_96_16_512,Default,0.01", {"DataType": "D", **NN}, 1, 1),
        ("GemmTunableOp_tf32_TN,tn_96_16_512", {"DataType": "S", "F32XdlMathOp": "X", **TN}, 1, 1),
        ('"GemmTunableOp_BFloat16_TN";"tn_96_16_512";"Gemm_Rocblas_21";0,5', BF16, 1, 1),
        (
            "GemmAndBiasTunableOp_BFloat16_TN,tn_96_16_512_ld_512_512_96,Gemm_Hipblaslt_17,0.02",
            BF16 | {"UseBias": 1, "BiasDataTypeList": "B"},
            1,
            1,
        ),
        ("GemmStridedBatchedTunableOp_BFloat16_TN,tn_96_16_512_B_5_ld_512_512_96", BF16, 5, 1),
        (f"{SCALED}_rw_0_bias_None", FP8 | {"UseScaleAB": "Scalar"}, 1, 1),
        (
            f"{SCALED}_rw_1_bias_Half,Default,0.3",
            FP8 | {"UseScaleAB": "Vector", "UseBias": 1, "BiasDataTypeList": "H"},
            1,
            1,
        ),
        (
            "ScaledGemmTunableOp_Float8_e5m2fnuz_Float8_e4m3fnuz_Float8_e4m3fnuz_TN,tn_96_16_512",
            {"DataType": "B8F8", "DestDataType": "F8", "UseScaleAB": "Scalar", **TN},
            1,
            1,
        ),
    ],
)
def test_calls_of_rocblas_and_tunable_op(tmp_path, line, problem, batch, calls):
    others = ["Validator,PT_VERSION,2.9.0", "./rocblas-bench -f gemv -r f32_r -m 4 -n 4"]
    others += ['- { rocblas_function: "rocblas_sgemmt", N: 4, K: 4, call_count: 1 }']
    expected = problem_from(problem, GFX942), {(96, 16, batch, 512): calls}
    assert only(read(tmp_path, *others, line)) == expected


@pytest.mark.parametrize(
    ("line", "leading"),
    [
        (SGEMM, (128, 16, 96)),
        ("GemmTunableOp_Half_TN,tn_96_16_512_ld_520_528_104", (520, 528, 104)),
    ],
)
def test_leading_dimensions_are_kept(tmp_path, line, leading):
    (gemm,) = read_sources([saved(tmp_path, line)], (), Hints()).gemms
    assert gemm.strides.leading[:3] == leading


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (SGEMM[: SGEMM.index(" -k")], "cut short"),
        (GEMM_EX[: GEMM_EX.index(" --batch_count")], "cut short"),
        ("GemmTunableOp_Half_TN,tn_96_16_512_ld_5", "not understood"),
        ("GroupedGemmTunableOp_Half_TN,tn_96_16_512", "not understood"),
        ("GemmTunableOp_Half_TN", "not understood"),
        ("GemmTunableOp_Half_TN,tn_96_16_512_new_1", "not understood"),
        ("GemmStridedBatchedTunableOp_Half_TN,tn_96_16_512", "not understood"),
    ],
)
def test_a_call_that_cannot_be_tuned_costs_only_itself(tmp_path, line, reason):
    workload = read(tmp_path, PROFILE, line)
    (warning,) = workload.warnings
    assert ":2:" in warning
    assert reason in warning
    assert len(workload.jobs) == 1


ROW = "GemmTunableOp_Half_TN,tn_96_16_512,Default,0.01"


@pytest.mark.parametrize(
    ("line", "neighbour"),
    [
        ("Gemm\ufffdunableOp_Half_TN,tn_8_8_8,Default,0.01", "some other output"),
        ("gemmtunableop_half_tn,tn_8_8_8", "some other output"),
        ("#REF!;tn_8_8_8;Default", "some other output"),
        ("GemmTuna", "Validator,PT_VERSION,2.9.0"),
        ("8_8,Gemm_Rocblas_21,0.01", ROW),
    ],
)
def test_a_garbled_row_of_tunable_op_gets_a_warning(tmp_path, line, neighbour):
    (warning,) = read(tmp_path, ROW, line, neighbour, f"#{ROW}", ",,,").warnings
    assert ":2: this row of TunableOp" in warning


@pytest.mark.parametrize(
    "text",
    [
        "M;N;K\n1.6E+01;9,60E+01;5.12e2\n16;96;5.120000000000000000e+02",
        "```\n,M,N,K\nq,16,96,512\nk,16,96,512\nTotal,32,192,1024\n```",
        "M,N,K\n16, 96, 512\n16,96,512\t",
        "\ufeffShapes of layer 3\r\n\r\nk;m;n;\r\n512;16;96;\r\n;;;\r\n# again\r\n512.0;16;96\r",
        '"M"\t"N"\t"K"\tcount\n"16"\t96\t512\t2',
        "M,N,K\n16,96,512\ngfx,cu_num,K,N,M,us\ngfx950,256,512,96,16,4.5",
    ],
)
def test_in_a_table_m_counts_tokens(tmp_path, text):
    assert only(read(tmp_path, text, type="bf16")) == (problem_from(BF16, GFX942), {SIZE: 2})


@pytest.mark.parametrize(
    ("columns", "cells", "hints", "problem"),
    [
        (
            "bias,dtype,outdtype,scaleAB,bpreshuffle",
            "True,torch.bfloat16,torch.float32,FALSE,True",
            {},
            BF16 | {"DestDataType": "S", "UseBias": 1, "SwizzleTensorA": 1},
        ),
        ("dtype,scaleAB", "torch.float8_e4m3fn,True", {}, FP8 | {"UseScaleAB": "Scalar"}),
        ("q_dtype_w", "torch.float8_e4m3fnuz", {}, FP8 | {"UseScaleAB": "Vector"}),
        ("q_dtype_w", "torch.int8", {}, FP8 | {"DataType": "I8", "UseScaleAB": "Vector"}),
        ("dtype", "torch.bfloat16", {"type": "f16", "layout": "NT"}, {"DataType": "H", **NT}),
    ],
)
def test_the_optional_columns_of_a_table(tmp_path, columns, cells, hints, problem):
    workload = read(tmp_path, f"B,M,N,K,{columns}", f"3,16,96,512,{cells}", **hints)
    assert only(workload) == (problem_from(problem, GFX942), {(96, 16, 3, 512): 1})


def test_a_table_of_mxfp4_has_the_pre_swizzled_scales_of_aiter(tmp_path):
    (job,) = read(tmp_path, "M,N,K", "16,96,512", arch="gfx950", type="mxfp4").jobs
    assert job.scale_format == "HostPreSwizzle"


LAYERS = "cu_num,token,model_dim,inter_dim,expert,topk,act_type,dtype,q_dtype_a,q_dtype_w,q_type"


@pytest.mark.parametrize(
    ("activations", "weights", "scales", "problem"),
    [
        ("bfloat16", "bfloat16", "No", BF16),
        ("float8_e4m3fnuz", "float8_e4m3fnuz", "per_Tensor", FP8 | {"UseScaleAB": "Scalar"}),
        ("float8_e4m3fn", "float8_e4m3fn", "per_Token", FP8 | {"UseScaleAB": "Vector"}),
        ("float8_e4m3fn", "float8_e4m3fn", "per_1x128", FP8 | BLOCKS),
        (
            "float8_e4m3fn",
            "float4_e2m1fn_x2",
            "per_1x32",
            FP8 | {"DataType": "F4F8", "MXBlockA": 32, "MXBlockB": 32},
        ),
        ("bfloat16", "float4_e2m1fn_x2", "per_1x32", BF16 | {"DataTypeA": "F4", "MXBlockA": 32}),
        ("bfloat16", "int4", "per_1x32", BF16 | {"DataTypeA": "I4", "MXBlockA": 32}),
    ],
)
def test_a_row_of_aiters_experts_is_a_layer(tmp_path, activations, weights, scales, problem):
    types = f"torch.bfloat16,torch.{activations},torch.{weights},QuantType.{scales}"
    row = f"256,16,512,384,8,2,ActivationType.Silu,{types},1,a_kernel,0.0%"
    workload = read(tmp_path, f"{LAYERS},use_g1u1,kernelName1,err1", row, arch="gfx950")
    up, down = problem | {"GroupedGemm": 1, "GatherB": 1}, problem | {"GroupedGemm": 1}
    expected = [
        (up, (768, 4, 8, 512)),
        (up | {"Gated": 1, "Activation": 1, "ActivationType": "silu"}, (768, 4, 8, 512)),
        (down, (512, 4, 8, 384)),
        (down | {"ScatterD": 1, "DestDataType": "S"}, (512, 4, 8, 384)),
    ]
    assert not workload.warnings
    assert [(job.problem, *(x.size for x in job.shapes)) for job in workload.jobs] == [
        (problem_from(keys, GFX950), size) for keys, size in expected
    ]


def test_experts_without_a_gate_have_half_the_outputs(tmp_path):
    header = "token,model_dim,inter_dim,expert,topk,act_type,use_g1u1"
    _, fused, *_ = read(tmp_path, header, "1,512,384,8,2,Gelu,0", type="f16").jobs
    keys = {"DataType": "H", "GroupedGemm": 1, "GatherB": 1, "Activation": 1, **TN}
    assert fused.problem == problem_from(keys | {"ActivationType": "gelu"}, GFX942)
    assert [shape.size for shape in fused.shapes] == [(384, 1, 2, 512)]


def test_experts_of_any_topk_are_tuned_with_a_warning(tmp_path):
    header = "Token,Model Dim,Inter Dim,Expert,TopK"
    workload = read(tmp_path, header, "24,512,384,8,-1", type="f16")
    assert workload.jobs[0].shapes[0].size == (768, 3, 8, 512)
    assert "topk is -1" in workload.warnings[0]


def test_an_unknown_column_gets_a_warning(tmp_path):
    (warning,) = read(tmp_path, "M,N,K,gelu", "16,96,512,1", "1,96,512,1", type="f16").warnings
    assert "'gelu' is not understood" in warning


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("M,N,K\n16,4,096,512", ":2: this row has 4 cells"),
        ("M;N;K\n16;4.000;512", ":2: write '4.000' without a separator"),
        ("M,N,K\n16,1.02E+03,512", ":2: '1.02E.03' does not show its last digits"),
        ("M,N,K\n1.65E+01,96,512", ":2: M must be"),
        ("token,model_dim,inter_dim,expert,topk\n1,2,3,,5", ":2: this row has no expert"),
        ("M,N,K\n#REF!,96,512", ":2: M must be"),
        ("M,N,K\n16,,512", ":2: this row has no N"),
        ("M,N,K\n16,-96,512", ":2: N must be"),
        ("M,N,K,m\n1,2,3,4", "two columns are called 'm'"),
        ("transA,transB,m,n,k\nT,N,96,16,512", "no table of AITER's kind"),
        ("M,N,K\n1,2,3\n1,2,4\n1,2,5", "more rows than the limit"),
        (command(96, 16, 512), "a log or a config has its own"),
    ],
)
def test_bad_tables(tmp_path, monkeypatch, text, message):
    monkeypatch.setattr(table, "MAX_ROWS", 2)
    with pytest.raises(Error, match=message):
        read(tmp_path, text, type="bf16")


def test_a_table_without_types_needs_one(tmp_path):
    with pytest.raises(Error, match="give --type"):
        read(tmp_path, "M,N,K", "16,96,512")


def test_a_table_is_told_in_a_pipe():
    source, sink = os.pipe()
    with os.fdopen(source, "rb"):
        os.write(sink, b"M,N,K\n16,96,512\n")
        os.close(sink)
        found = read_sources([Path(f"/dev/fd/{source}")], (), Hints("bf16"))
    assert [gemm.size for gemm in found.gemms] == [SIZE]


@pytest.mark.parametrize(
    ("hints", "problem"),
    [
        (Hints("bf16"), BF16),
        (Hints("f64", None, "NT"), {"DataType": "D", **NT}),
        (Hints("i8"), {"DataType": "I8", "DestDataType": "I", **TN}),
        (Hints("fp8,bf8", "f32"), {"DataType": "F8B8", "DestDataType": "S", "UseScaleAB": 1, **TN}),
        (Hints("mxfp4,mxfp8"), FP8 | {"DataType": "F4F8", "MXBlockA": 32, "MXBlockB": 32}),
        (Hints("bf16,i4"), BF16 | {"DataTypeB": "I4", "MXBlockB": 128}),
    ],
)
def test_sizes_without_a_file(hints, problem):
    plain = {"MXScaleFormat": "NoSwizzle"}
    workload = read_workload([], ["gfx950"], plain, sizes=[SIZE], hints=hints)
    assert only(workload) == (problem_from(problem, GFX950), {SIZE: 1})


def test_set_takes_keys_of_the_problem_type():
    workload = read_workload([], ["gfx950"], {"UseBias": 1}, sizes=[SIZE], hints=Hints("bf16"))
    assert only(workload)[0] == problem_from(BF16 | {"UseBias": 1}, GFX950)


@pytest.mark.parametrize(
    ("hints", "message"),
    [
        (Hints(), "--size needs --type"),
        (Hints("bf17"), "did you mean bf16"),
        (Hints("f16,f16,f16"), "one or two of"),
        (Hints("f16", tensor_parallel=2), "--tp and --tokens are for a model"),
    ],
)
def test_bad_options(hints, message):
    with pytest.raises(Error, match=message):
        read_workload([], sizes=[SIZE], hints=hints)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        (PROFILE.replace("dgemm", "zgemm"), "c128"),
        ("GemmTunableOp_c10::complex<float>_NN,nn_4_4_4", "c64"),
    ],
)
def test_complex_calls_are_tuned(tmp_path, line, name):
    (job,) = read(tmp_path, line).jobs
    assert job.problem.compute_type.name == job.problem.a.type.name == name
