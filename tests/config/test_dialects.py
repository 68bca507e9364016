"""Today's TensileLite, and rocBLAS's Tensile."""

import pytest

from tensilegen.config import parameters_from, problem_from, read_input
from tensilegen.config.document import InputError
from tensilegen.config.key import MAX_UNKNOWN_KEYS
from tensilegen.errors import Rejected
from tensilegen.isa.targets import GFX950
from tests.config.samples import CONFIG, PROBLEM, SOLUTION, candidates, config, logic, save


def test_a_dotted_key_holds_anchors(tmp_path):
    text = """\
.Common: &common
  ForkParameters:
    - DepthU: [32, 64]
    - PrefetchAcrossPersistent: [0, 1]
    - TemporalHintD: [0, 3]
BenchmarkProblems:
  - - {DataType: b, ActivationFuncCall: true, FusedA2A: Disabled}
    - *common
"""
    assert [each.depth_u for _, each in candidates(save(tmp_path, text))] == [32, 64]


def test_all_unknown_keys_are_reported_with_a_later_error(tmp_path):
    text = CONFIG.replace("Batched", "Bached").replace("DepthU", "Depth")
    text = text.replace("BenchmarkFinalP", "FinalP").replace("[True]", "[maybe]") + "Extra: 1\n"
    with pytest.raises(InputError) as raised:
        read_input(save(tmp_path, text))
    lines = [line.split(":", 1)[1] for line in str(raised.value).splitlines()]
    starts = ["20: unknown key 'Extra'", "11: unknown key 'Bached'", "17: unknown key 'FinalP"]
    starts += ["15: unknown key 'Depth'", "16: SourceSwap must be"]
    assert len(lines) == len(starts)
    assert all(map(str.startswith, lines, starts)), lines


def test_the_report_of_unknown_keys_is_limited(tmp_path):
    path = save(tmp_path, config(**{f"Key{number}": [1] for number in range(5000)}))
    with pytest.raises(InputError) as raised:
        read_input(path)
    assert len(str(raised.value).splitlines()) == MAX_UNKNOWN_KEYS


@pytest.mark.parametrize(
    ("rocblas", "same"),
    [
        ({"VectorWidth": 2, "EdgeType": "ShiftPtr"}, {"VectorWidthA": 2, "VectorWidthB": 2}),
        ({"VectorWidth": 2, "VectorWidthB": 1}, {"VectorWidthA": 2, "VectorWidthB": 1}),
        (
            {"GlobalReadVectorWidth": 4, "GlobalLoadVectorWidthA": -1, "GlobalLoadVectorWidthB": 2},
            {"GlobalReadVectorWidthA": 4, "GlobalReadVectorWidthB": 2},
        ),
        ({"DirectToLdsA": 1, "DirectToLdsB": 1}, {"DirectToLds": 1}),
        ({"DirectToLdsA": 1, "DirectToLdsB": 0}, {"DirectToLds": 2}),
        ({"DirectToLdsB": 1}, {"DirectToLds": 3}),
        ({"DirectToLdsB": 1, "DirectToLds": 0}, {}),
        ({"GlobalSplitUSummationAssignmentRoundRobin": 0}, {"GlobalSplitUCoalesced": 1}),
        ({"PreloadKernelArguments": 0}, {"PreloadKernArgs": 0}),
        ({"AssertSizeMultiple": {3: 32}, "PreloadKernelArguments": -1}, {}),
    ],
)
def test_the_keys_of_rocblas(rocblas, same):
    assert parameters_from(rocblas) == parameters_from(same)
    assert (parameters_from(rocblas) == parameters_from({})) == (not same)


@pytest.mark.parametrize(
    ("earlier", "later", "mode"),
    [
        ({"TileProcessingStrategy": "StreamK"}, {"StreamK": 0}, 0),
        ({"TileProcessingStrategy": "StreamK", "WorkAssignment": "Hybrid"}, {"StreamK": 2}, 2),
        ({"StreamK": 5}, {"TileProcessingStrategy": "None"}, 0),
        ({"StreamK": 5}, {"WorkAssignment": "StaticGrid"}, 3),
        ({"StreamK": 0}, {"TileProcessingStrategy": "StreamK"}, 3),
    ],
)
def test_the_later_spelling_of_stream_k_wins(tmp_path, earlier, later, mode):
    stored = {"ProblemType": PROBLEM, "DefaultSolution": earlier, "Solutions": [SOLUTION | later]}
    ((_, inherited),) = candidates(save(tmp_path, stored))
    ((_, overridden),) = candidates(save(tmp_path, config(**earlier)), overrides=later)
    assert inherited.stream_k == overridden.stream_k == mode


def test_a_work_group_narrower_than_the_mfma_puts_its_waves_along_n():
    given = {"MatrixInstruction": [32, 32, 2, 1], "WorkGroup": [16, 16, 1], "ThreadTile": [2, 32]}
    assert parameters_from(given).matrix_instruction == (32, 32, 2, 1, 1, 2, 1, 1, 4)


def test_the_later_spelling_of_the_xcc_mapping_wins(tmp_path):
    path = save(tmp_path, config(StreamKXCCMapping=8))
    ((_, parameters),) = candidates(path, overrides={"PersistentXCCMapping": 0})
    assert parameters.stream_k_xcc_mapping == 0


@pytest.mark.parametrize(
    ("spelt", "same"),
    [
        ({"DataType": "F4", "DataTypeA": "F8"}, {"DataType": "F8F4"}),
        ({"DataType": "F8", "DataTypeB": "F6"}, {"DataType": "F8F6"}),
        ({"DataType": "F4", "MXBlockA": [1, 32]}, {"DataType": "F4"}),
    ],
)
def test_other_spellings_of_mx_problems(spelt, same):
    rest = {"DestDataType": "B", "MXBlockA": 32, "MXBlockB": 32}
    assert problem_from(rest | spelt, GFX950) == problem_from(rest | same, GFX950)


def test_features_that_a_logic_file_leaves_off_cost_nothing(tmp_path):
    off = {"FusedA2A": "Disabled", "DQuantType": "None", "DeepseekScaleAq0": 128}
    assert len(candidates(save(tmp_path, logic([SOLUTION], problem=PROBLEM | off)))) == 1


@pytest.mark.parametrize(
    ("key", "value", "rule"),
    [
        ("PartialRMS", True, "fused-operation"),
        ("DQuantType", "Tile", "fused-operation"),
        ("FusedA2A", "A2AGemm", "fused-operation"),
        ("UseDeepseekScaleA", True, "mx-variant"),
        ("Fp16AltImpl", True, "fp16-alt-impl"),
        ("DisableKernelPieces", 3, "partial-kernel"),
        ("ReplacementKernel", True, "custom-kernel"),
    ],
)
def test_a_stored_key_that_changes_the_result_is_rejected(tmp_path, key, value, rule):
    (sweep,) = read_input(save(tmp_path, logic([SOLUTION | {key: value}]))).sweeps
    with pytest.raises(Rejected, match=rule):
        _ = sweep.problem(GFX950), sweep.parameters(0)
