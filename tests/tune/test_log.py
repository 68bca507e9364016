"""Reading a workload from hipBLASLt's logs."""

import textwrap
from contextlib import suppress

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tensilegen.config import problem_from
from tensilegen.errors import Error
from tensilegen.isa.targets import GFX950
from tensilegen.tune.workload import read_workload
from tests.tune.logs import command, item, saved, types

LINE, ITEM = command(512, 16, 4096), item(512, 16, 4096, 3)
SIZE = (512, 16, 1, 4096)


def read(folder, *lines, targets=("gfx950",)):
    return read_workload([saved(folder, *lines)], targets)


def calls(workload):
    (job,) = workload.jobs
    assert not workload.warnings
    assert job.problem == problem_from({"DataType": "B", "TransposeA": 1, "TransposeB": 0}, GFX950)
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
        (
            types("f32_r", "f32_r") | {"compute_type": "f32_bf16_r"},
            {"DataTypeA": "S", "DataTypeB": "S", "DestDataType": "S"},
        ),
        ({"a_type": "f8_r"}, {"DataTypeA": "F8"}),
        (
            {"a_type": "f8_r", "b_type": "bf8_r", "scaleA": 1, "scaleB": 2, "scaleD": True},
            {"DataType": "F8B8", "DestDataType": "B", "UseScaleAB": "Vector", "UseScaleCD": 1},
        ),
        (
            types("f4_r", "bf16_r") | {"scaleA": 3, "scaleB": 3},
            {"DataType": "F4", "DestDataType": "B", "MXBlockA": 32, "MXBlockB": 32},
        ),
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
    (job,) = read(tmp_path, command(64, 64, 64, **fields), item(64, 64, 64, 1, **fields)).jobs
    plain = {"DataType": "B", "TransposeA": 1, "TransposeB": 0}
    assert job.problem == problem_from(plain | expected, GFX950)


def test_plain_fp8_is_each_target_s_own_and_fnuz_is_gfx942_s(tmp_path):
    own = read(tmp_path, command(8, 8, 8, **types("f8_r", "f16_r")), targets=())
    assert [job.problem.type_a.name for job in own.jobs] == ["fp8_fnuz", "fp8"]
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
        (command(8, 8, 8, grouped_gemm=True), "grouped-gemm"),
        (item(8, 8, 8, 1, gradient="true"), "gradient"),
        (command(8, 8, 8, **types("f32_c", "f32_c")), "complex"),
    ],
)
def test_a_call_that_cannot_be_tuned_is_named_and_costs_only_itself(tmp_path, line, cause):
    workload = read(tmp_path, LINE, line, LINE)
    (warning,) = workload.warnings
    assert warning.startswith(f"{tmp_path / 'gemms.log'}:2: ")
    assert cause in warning
    assert [shape.calls for job in workload.jobs for shape in job.shapes] == [2]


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
