"""Reading a workload from hipBLASLt's logs."""

import textwrap
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tensilegen.config import problem_from, read_input
from tensilegen.errors import Error
from tensilegen.isa.targets import GFX950
from tensilegen.tune import log
from tensilegen.tune.results import read_results
from tensilegen.tune.workload import read_workload
from tests.tune.logs import command, item, saved, types

LINE, ITEM = command(512, 16, 4096), item(512, 16, 4096, 3)
SIZE = (512, 16, 1, 4096)
PLAIN = {"DataType": "B", "TransposeA": 1, "TransposeB": 0}
FP8 = {"DataType": "F8", "DestDataType": "B"}
BIAS = {"UseBias": 1, "BiasDataTypeList": "B"}
ANY_ACTIVATION = {"Activation": 1, "ActivationType": "hipblaslt_all"}
MX = {"DestDataType": "B", "MXBlockA": 32, "MXBlockB": 32}
F32 = {"DataTypeA": "S", "DataTypeB": "S", "DestDataType": "S"}


def read(folder, *lines, targets=("gfx950",)):
    return read_workload([saved(folder, *lines)], targets)


def calls(workload):
    (job,) = workload.jobs
    assert not workload.warnings
    assert job.problem == problem_from(PLAIN, GFX950)
    return {shape.size: shape.calls for shape in job.shapes}


def test_both_forms_add_up_amid_other_output(tmp_path):
    noise = ["Loading {weights}", "usage: hipblaslt-bench [options]", "  epoch: 3", "-n 7 tokens"]
    batched = command(8, 9, 10, batch_count=4)
    workload = read(tmp_path, *noise, LINE, "done", ITEM, LINE, batched, "Traceback:", *noise)
    assert calls(workload) == {SIZE: 5, (8, 9, 4, 10): 1}


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (f"\ufeff{LINE}\r", 1),
        (f"[rank0]: \x1b[32m{LINE}\x1b[0m", 1),
        (f"2026-01-02 03:04:05 worker 7: /opt/rocm/bin/{LINE}", 1),
        (f"    812 {LINE}", 812),
        (f"     4\t{LINE}", 1),
        (LINE + LINE, 2),
        (LINE.replace(" --", " \\\n    --"), 1),
        (LINE.replace(" --transA", "\n  --transA"), 1),
        (LINE.replace(" ", "\t"), 1),
        (LINE.replace("--lda ", "--lda="), 1),
        (f'{{"log": "{LINE}"}}', 1),
        (f"{LINE}  # once with -m 9\n# {LINE}", 1),
        ("hipblaslt-bench -m 512 -n 16 -k 4096 -r bf16_r --transA t", 1),
        (f"rank 3: {ITEM}", 3),
        (f"  10 {ITEM}", 30),
        (ITEM.replace("bf16_r", '"bf16_r"').replace("M:", '"M":'), 3),
        (textwrap.fill(ITEM, 60, subsequent_indent="  "), 3),
        (yaml.safe_dump(yaml.safe_load(ITEM)), 3),
        (yaml.safe_dump(yaml.safe_load(f"{ITEM}\n{ITEM}"), default_flow_style=None), 6),
    ],
)
def test_a_call_is_read_however_it_was_saved(tmp_path, text, count):
    assert calls(read(tmp_path, text)) == {SIZE: count}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"transA": "N", "transB": "C"}, {"TransposeA": 0, "TransposeB": 1}),
        (types("f64_r", "f64_r") | {"compute_type": "f64_r"}, {"DataType": "D"}),
        (
            types("i8_r", "i32_r") | {"compute_type": "i32_r"},
            {"DataType": "I8", "DestDataType": "I"},
        ),
        (types("f32_r", "f32_r") | {"compute_type": "f32_bf16_r"}, F32),
        (types("f32_r", "f32_r") | {"compute_type": "c_f32_fast_bf16_r"}, F32),
        (types("f32_r", "f32_r") | {"compute_type": "c_f32_fast_f16_r"}, F32 | {"DataType": "H"}),
        (types("f16_r", "f16_r") | {"compute_type": "f16_r"}, {"DataType": "H"}),
        ({"a_type": "f8_r", "b_type": "f16_r"}, FP8 | {"DataTypeB": "H"}),
        ({"activation_type": "clamp"}, ANY_ACTIVATION),
        ({"activation_type": "swish"}, ANY_ACTIVATION),
        (
            types("f8_r", "f32_r") | {"bias_vector": True, "bias_type": "default"},
            FP8 | BIAS | {"DestDataType": "S"},
        ),
        (types("f6_r", "bf16_r"), MX | {"DataType": "F6"}),
        ({"a_type": "f8_r", "b_type": "f4_r"}, MX | {"DataType": "F8F4"}),
        ({"a_type": "f8_r"}, {"DataTypeA": "F8"}),
        (
            {"a_type": "f8_r", "b_type": "bf8_r", "scaleA": 1, "scaleB": 2, "scaleD": True},
            {"DataType": "F8B8", "DestDataType": "B", "UseScaleAB": "Vector", "UseScaleCD": 1},
        ),
        (types("f4_r", "bf16_r") | {"scaleA": 3, "scaleB": 3}, MX | {"DataType": "F4"}),
        (types("f4_r", "bf16_r"), MX | {"DataType": "F4"}),
        (
            {"bias_vector": True, "activation_type": "gelu", "use_e": True, "aux_type": "f16_r"},
            {"UseBias": 1, "BiasDataTypeList": "S", "UseE": 1, "DataTypeE": "H"}
            | {"Activation": 1, "ActivationType": "hipblaslt_all"},
        ),
        (
            {"swizzleA": True, "amaxD": True, "scaleAlpha_vector": True, "bias_vector": False},
            {"SwizzleTensorA": 1, "OutputAmaxD": 1, "UseScaleAlphaVec": 1},
        ),
    ],
)
def test_types_and_epilogues_become_the_problem_type(tmp_path, fields, expected):
    jobs = read(tmp_path, command(64, 64, 64, **fields), item(64, 64, 64, 1, **fields)).jobs
    assert {job.problem for job in jobs} == {problem_from(PLAIN | expected, GFX950)}


def tunable_op(signature="", **fields):
    """A row of PyTorch's TunableOp, with its BLAS_PARAMS."""
    given = {"M": 256, "N": 16, "K": 256, "transA": "t", "transB": "n"} | types("bf16_r", "bf16_r")
    entries = (f"{key}: {value}" for key, value in (given | fields).items())
    record = f"- {{ function: matmul, {', '.join(entries)}, compute_type: f32_r }}"
    return f"Op_TN,tn_256_16_256_ld_256_256_256{signature},Default,0.01, BLAS_PARAMS: {record}"


SCALED = types("f8_r", "bf16_r") | {"scaleA": "f32_r", "scaleB": "f32_r"}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (tunable_op(beta="0.0000", bias_type="f32_r"), {}),
        (tunable_op(activation="GELU", bias_type="bf16_r"), BIAS | ANY_ACTIVATION),
        (tunable_op(activation="None", bias_type="bf16_r"), BIAS),
        (tunable_op(c_type="f32_r", beta="1.0000"), {"DestDataType": "S"}),
        (tunable_op("_rw_0_bias_None", **SCALED), FP8 | {"UseScaleAB": "Scalar"}),
        (
            tunable_op("_rw_1_bias_BFloat16", bias_type="bf16_r", **SCALED),
            FP8 | BIAS | {"UseScaleAB": "Vector"},
        ),
    ],
)
def test_pytorch_s_records_are_read_as_the_calls_were_made(tmp_path, line, expected):
    workload = read(tmp_path, line)
    assert [job.problem for job in workload.jobs] == [problem_from(PLAIN | expected, GFX950)]
    assert not workload.warnings


@pytest.mark.parametrize(
    ("scale", "chosen", "layouts"),
    [
        (0, {}, ["HostPreSwizzle", "NoSwizzle"]),
        (3, {}, ["HostPreSwizzle", "NoSwizzle"]),
        (3, {"MXScaleFormat": "NoSwizzle"}, ["NoSwizzle"]),
        (1001, {}, ["HostPreSwizzle"]),
    ],
)
def test_an_mx_call_is_tuned_for_each_layout_that_it_may_have(tmp_path, scale, chosen, layouts):
    line = command(64, 64, 256, scaleA=scale, scaleB=scale, **types("f4_r", "bf16_r"))
    workload = read_workload([saved(tmp_path, line)], ["gfx950"], chosen)
    assert [job.scale_format for job in workload.jobs] == layouts
    assert ["both layouts" in each for each in workload.warnings] == [True] * (len(layouts) - 1)


def test_a_field_that_is_not_understood_is_named_once(tmp_path):
    lines = command(8, 8, 8, residual=True), item(8, 8, 16, 1, residual="true"), LINE
    (warning,) = read(tmp_path, *lines).warnings
    assert ":1: the field 'residual' is not understood" in warning


@pytest.mark.parametrize(
    ("line", "doubt"),
    [(command(8, 8, 8, **types("f8_r", "f16_r")), "MXFP8"), (tunable_op(**SCALED), "as scalars")],
)
def test_scales_that_a_record_leaves_open_get_a_warning(tmp_path, line, doubt):
    (warning,) = read(tmp_path, line).warnings
    assert doubt in warning


def test_a_command_without_sizes_is_128_cubed(tmp_path):
    others = "hipblaslt-bench", "hipblaslt-bench --help", "hipblaslt-bench INFO: see --lda"
    line = "hipblaslt-bench -r bf16_r --transA T"
    workload = read(tmp_path, *others, f"{line} | tail -n 1", f"{line} -n 7")
    assert calls(workload) == {(128, 128, 1, 128): 1, (128, 7, 1, 128): 1}


def test_60000_calls_on_one_line_are_all_read(tmp_path):
    assert calls(read(tmp_path, f"{LINE} {ITEM} " * 30_000)) == {SIZE: 30_000 * (1 + 3)}


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("MAX_BYTES", 1000, "longer than the limit"),
        ("MAX_LINES", 4, "longer than the limit"),
        ("MAX_LINE_CHARACTERS", 100, ":1: a line longer"),
        ("MAX_DISTINCT_RECORDS", 4, "more distinct calls"),
    ],
)
def test_a_log_past_a_limit_is_refused(tmp_path, monkeypatch, limit, value, cause):
    monkeypatch.setattr(log, limit, value)
    with pytest.raises(Error, match=cause):
        read(tmp_path, *(command(m, 8, 8) for m in range(1, 6)))


@pytest.mark.parametrize(
    "reader", [read_input, lambda path: read_workload([path]), lambda path: read_results([path])]
)
def test_an_endless_input_is_refused(reader):
    with pytest.raises(Error, match=r"than the limit of \d+ MiB"):
        reader(Path("/dev/zero"))


def test_plain_fp8_is_each_target_s_own_and_fnuz_is_gfx942_s(tmp_path):
    own = read(tmp_path, command(8, 8, 8, **types("f8_r", "f16_r")), targets=())
    assert [job.problem.a.type.name for job in own.jobs] == ["fp8_fnuz", "fp8"]
    fnuz = read(tmp_path, command(8, 8, 8, **types("f8_fnuz_r", "f16_r")), targets=())
    assert [job.target.name for job in fnuz.jobs] == ["gfx942"]
    assert "left out on gfx950" in fnuz.warnings[0]


def test_a_shape_has_the_least_alignment_of_its_calls(tmp_path):
    (job,) = read(tmp_path, LINE, command(512, 16, 4096, ldb=4097)).jobs
    assert [shape.alignments for shape in job.shapes] == [(512, 2)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (LINE[:50], "cut short"),
        (LINE[:120], "cut short"),
        (ITEM[:-3], "cut short"),
        (LINE.replace("-n 16", "-n"), "n has no value"),
        (LINE.replace("-n 16", "-n 1,024"), "n must be"),
        (ITEM.replace("N: 16", "N: 1,024"), "n must be"),
        (ITEM.replace("N: 16,", ""), "has no n"),
        (command(8, 8, 8, a_type="f17_r"), "a_type must be one of"),
        (command(8, 8, 8, c_type="f32_r", beta=1), "c_type is not d_type"),
        ("hipblaslt-bench --yaml calls.yaml", "in another file"),
        (command(8, 8, 8, **types("f32_c", "f32_r")), "complex"),
    ],
)
def test_a_call_that_cannot_be_tuned_is_named_and_costs_only_itself(tmp_path, line, cause):
    workload = read(tmp_path, LINE, line, LINE)
    (warning,) = workload.warnings
    assert warning.startswith(f"{tmp_path / 'gemms.log'}:2: ")
    assert cause in warning
    assert [shape.calls for job in workload.jobs for shape in job.shapes] == [2]


@pytest.mark.parametrize(("name", "letter"), [("f32_c", "C"), ("f64_c", "Z")])
def test_a_complex_call_keeps_its_conjugates(tmp_path, name, letter):
    (job,) = read(tmp_path, command(8, 8, 8, **types(name, name), transA="C")).jobs
    expected = PLAIN | {"DataType": letter, "ComplexConjugateA": 1}
    assert job.problem == problem_from(expected, GFX950)


def test_a_grouped_call_is_tuned_as_a_batch_of_its_largest_problem(tmp_path):
    sizes = "-m 64 -n 32 -k 16 --lda 64 -m 64 -n 0 -k 16 --lda 64 -m 64 -n 20 -k 16 --lda 80"
    (job,) = read(tmp_path, f"hipblaslt-bench --grouped_gemm {sizes} -r f16_r").jobs
    assert job.problem.is_grouped
    assert [shape.size for shape in job.shapes] == [(64, 32, 2, 16)]


def test_a_log_without_a_usable_call_is_an_error(tmp_path):
    with pytest.raises(Error, match="HIPBLASLT_LOG_MASK"):
        read(tmp_path, "nothing here")
    with pytest.raises(Error, match=r"nothing to tune\n.*:1: this call is cut short"):
        read(tmp_path, ITEM[:40], command(0, 8, 8))
    with pytest.raises(Error, match="No such file"):
        read_workload([tmp_path / "absent"])


PIECES = st.sampled_from([*LINE.split(), *ITEM.split(), "\n", "\\\n", "\n  ", "#", "9" * 30])
EDITS = st.lists(st.tuples(st.integers(0, 900), st.integers(0, 30), PIECES | st.text()), max_size=6)


@given(EDITS, st.binary(max_size=20))
def test_a_mangled_log_gives_shapes_or_an_error(tmp_path_factory, edits, junk):
    text = f"{LINE}\n{ITEM}\n{LINE}"
    for start, length, piece in edits:
        text = f"{text[:start]}{piece}{text[start + length :]}"
    path = tmp_path_factory.getbasetemp() / "mangled.log"
    path.write_bytes(text.encode() + junk)
    with suppress(Error):
        for job in read_workload([path]).jobs:
            assert all(shape.calls > 0 and 0 < min(shape.size) < 2**32 for shape in job.shapes)


@given(st.lists(st.text(st.characters(exclude_characters="-")), max_size=5))
def test_other_output_never_changes_the_calls(tmp_path_factory, noise):
    lines = [f"x{line}".encode(errors="replace").decode() for line in noise]
    workload = read(tmp_path_factory.getbasetemp(), *lines, LINE, *lines, ITEM, *lines)
    assert calls(workload) == {SIZE: 4}
