"""What keys mean: defaults, spellings, and the features that are rejected by name."""

from dataclasses import fields

import pytest

from tensilegen.config import parameters_from, parameters_record, problem_from
from tensilegen.config.keys import SOLUTION_KEYS
from tensilegen.config.parameters import Parameters
from tensilegen.contract.problem import problem_record
from tensilegen.errors import Rejected
from tensilegen.isa.targets import GFX942, GFX950, TARGETS

HPA = {"HighPrecisionAccumulate": True}


@pytest.mark.parametrize(
    ("values", "names"),
    [
        ({"DataType": "s"}, "f32 f32 f32 f32 f32 f32"),
        ({"DataType": "D"}, "f64 f64 f64 f64 f64 f64"),
        ({"DataType": "bf16"}, "bf16 bf16 bf16 bf16 bf16 f32"),
        ({"DataType": "h", "ComputeDataType": "h", **HPA}, "f16 f16 f16 f16 f16 f32"),
        ({"DataType": "h", "ComputeDataType": "h"}, "f16 f16 f16 f16 f16 f16"),
        ({"DataType": "i8"}, "i8 i8 i8 i8 i8 i32"),
        ({"DataType": 8, "ComputeDataType": 0, **HPA}, "i8 i8 i8 i8 i8 f32"),
        ({"DataType": "s", "F32XdlMathOp": "x"}, "f32 f32 xf32 xf32 f32 f32"),
        ({"DataType": "h", "DataTypeA": "F8"}, "fp8_fnuz f16 f16 f16 f16 f32"),
        ({"DataType": "B8F8", "DestDataType": 0}, "bf8_fnuz fp8_fnuz bf8_fnuz fp8_fnuz f32 f32"),
        ({"DataType": 17, "DestDataType": 7}, "fp8 bf8 fp8 bf8 bf16 f32"),
        ({"DataType": 21, "MacDataTypeB": 19, "DestDataType": 0}, "fp4 fp6 fp4 fp6 f32 f32"),
    ],
)
def test_types_default_as_in_tensile(values, names):
    p = problem_from(values, GFX942)
    types = (*p.types, *p.mac_types, p.dest_type, p.compute_type)
    assert " ".join(fmt.name for fmt in types) == names


@pytest.mark.parametrize(
    ("spelling", "on_gfx942", "on_gfx950"),
    [
        ("F8", "F8N", "F8"),
        ("b8", "B8N", "B8"),
        ("F8N", "F8N", "F8N"),
        (11, "F8N", "F8N"),
        (16, "B8", "B8"),
    ],
)
def test_only_the_plain_8_bit_letters_follow_the_target(spelling, on_gfx942, on_gfx950):
    letters = [problem_from({"DataType": spelling}, t).a.type.letter for t in (GFX942, GFX950)]
    assert letters == [on_gfx942, on_gfx950]


@pytest.mark.parametrize(
    ("values", "activation"),
    [
        ({"ActivationType": "all"}, "none"),
        ({"Activation": True}, "none"),
        ({"Activation": False, "ActivationType": "all"}, "none"),
        ({"Activation": True, "ActivationType": "Relu"}, "relu"),
    ],
)
def test_an_activation_needs_both_keys(values, activation):
    assert problem_from({"DataType": "h", **values}, GFX942).activation == activation


@pytest.mark.parametrize(
    ("values", "letters"),
    [
        ({"DataType": "b", "BiasDataTypeList": ["s"]}, ""),
        ({"DataType": "b", "UseBias": 1, "BiasTypeList": ["h"]}, "SB"),
        ({"DataType": "f8", "DestDataType": "h", "UseBias": 3}, "SH"),
        ({"DataType": "b", "UseBias": True, "BiasDataTypeList": ["b", "h", "B"]}, "HB"),
    ],
)
def test_bias_types(values, letters):
    assert "".join(fmt.letter for fmt in problem_from(values, GFX942).types_of("bias")) == letters


@pytest.mark.parametrize(
    ("values", "rule"),
    [
        ({"Sparse": 2, "MetadataLayout": 1}, "sparsity"),
        ({"UseGateResidual": True}, "fused-operation"),
        ({"Gradient": True, "UseBias": 3}, "gradient"),
        ({"DataType": "4xi8"}, "unsupported-type"),
        ({"MirrorDimsA": [0]}, "tensor-contraction"),
        ({"UseDeepseekScaleA": True}, "mx-variant"),
        (
            {"Activation": 1, "ActivationType": "all", "ActivationComputeDataType": "h"},
            "activation-type",
        ),
    ],
)
def test_problems_that_are_not_built_are_rejected_by_name(values, rule):
    with pytest.raises(Rejected) as caught:
        problem_from({"DataType": "h", **values}, GFX950)
    assert caught.value.rule == rule


@pytest.mark.parametrize(
    ("values", "rule"),
    [
        ({"CustomKernelName": "mine"}, "custom-kernel"),
        ({"WavefrontSize": 32}, "other-chip"),
        ({"MXScaleFormat": "InMemorySwizzle"}, "other-chip"),
        ({"StreamK": 5, "StreamKAtomic": 1}, "stream-k-variant"),
        ({"WorkQueueStealing": 1}, "stream-k-variant"),
        ({"MatrixInstruction": [16, 16, 16, 1]}, "thread-tile"),
        (
            {"MatrixInstruction": [32, 32, 8, 1], "ThreadTile": [1, 32], "WorkGroup": [48, 4, 1]},
            "thread-tile",
        ),
    ],
)
def test_parameters_that_are_not_built_are_rejected_by_name(values, rule):
    with pytest.raises(Rejected) as caught:
        parameters_from(values)
    assert caught.value.rule == rule


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"PrefetchLocalRead": True, "DirectToLds": True}, {"direct_to_lds": 1}),
        ({"WorkGroup": [16, 4, 4]}, {"local_split_u": 4}),
        ({"NonTemporal": 4, "NonTemporalA": 1}, {f"non_temporal_{t}": 4 for t in "abcd"}),
        ({"GlobalReadVectorWidthA": -2, "MXScaleFormat": "Auto"}, {}),
        ({"GlobalSplitUAlgorithm": "singlebuffer"}, {"gsu_algorithm": "SingleBuffer"}),
        (
            {"TileProcessingStrategy": "StreamK", "PersistentXCCMapping": 8},
            {"stream_k": 3, "stream_k_xcc_mapping": 8},
        ),
        (
            {"MatrixInstruction": [32, 32, 8, 1], "ThreadTile": [2, 96], "WorkGroup": [64, 4, 1]},
            {"matrix_instruction": (32, 32, 8, 1, 1, 2, 3, 2, 2)},
        ),
        (
            {"MatrixInstruction": [16, 16, 4, 4], "ThreadTile": [1, 16], "WorkGroup": [32, 8, 1]},
            {"matrix_instruction": (16, 16, 4, 4, 2, 1, 1, 1, 4)},
        ),
    ],
)
def test_other_spellings_of_parameters(values, expected):
    assert parameters_from(values) == Parameters(**expected)


def test_every_parameter_has_a_key():
    names = {field.name for field in fields(Parameters)}
    assert names == {*SOLUTION_KEYS.fields.values(), "matrix_instruction"}


def test_records_read_back(arch):
    epilogue = {"UseBias": 3, "UseE": 1, "DataTypeE": "b", "OutputAmaxD": 1, "UseScaleAB": "vector"}
    activation = {"Activation": 1, "ActivationType": "gelu"}
    for values in (
        {"DataType": "X"},
        {"DataType": "F8B8", "DataTypeB": "h", **epilogue, **activation},
    ):
        problem = problem_from(values, TARGETS[arch])
        assert problem_from(problem_record(problem), TARGETS[arch]) == problem
    parameters = Parameters((32, 32, 8, 1, 1, 2, 3, 2, 1), local_split_u=2, wgm=-4)
    assert parameters_record(parameters)["WorkGroup"] == [64, 2, 2]
    assert parameters_from(parameters_record(parameters)) == parameters
