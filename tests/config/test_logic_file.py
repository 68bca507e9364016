"""Library-logic files in both forms, and AMD's own files."""

import pytest

from tensilegen.config import read_input
from tensilegen.config.document import InputError
from tensilegen.config.sweep import TableRow
from tensilegen.errors import Rejected
from tensilegen.isa.targets import GFX942
from tests.config.samples import PROBLEM, SOLUTION, candidates, config, logic, save


def test_stored_tiles_become_nine_items_and_derived_keys_are_skipped(tmp_path):
    path = save(tmp_path, logic([SOLUTION | {"WorkGroup": [16, 8, 2], "LocalSplitU": 7}]))
    [(problem, parameters)] = candidates(path)
    assert parameters.matrix_instruction == (16, 16, 16, 1, 1, 2, 1, 1, 2)
    assert (parameters.local_split_u, problem.a.type.name) == (2, "f16")
    assert read_input(path).targets == ("gfx942",)


def test_the_dict_form_fills_in_from_the_default_solution(tmp_path):
    solutions = [SOLUTION, SOLUTION | {"DepthU": 64}]
    rows = [[[64, 64, 1, 64], [1, 0.0]]]
    as_dict = {
        "MinimumRequiredVersion": "5.0.0",
        "ArchitectureName": "gfx950",
        "CUCount": None,
        "ProblemType": PROBLEM,
        "DefaultSolution": SOLUTION,
        "Solutions": [{"SolutionUID": "a"}, {"DepthU": 64}],
        "ExactLogic": rows,
        "LibraryType": "Equality",
    }
    path = save(tmp_path, as_dict, "dict.yaml")
    assert candidates(path) == candidates(save(tmp_path, logic(solutions, rows)))
    assert read_input(path).targets == ("gfx950",)
    assert [len(sweep.tuned) for sweep in read_input(path).sweeps] == [0, 1]


def test_rows_refer_to_solutions_by_position(tmp_path):
    rows = [[[8, 9, 1, 7, 8, 8, 7, 7], [1, 12.5]], [[4, 4, 2, 4], [0, 0.0]]]
    device = {"Architecture": "gfx942", "CUCount": 80}
    first, second = read_input(save(tmp_path, logic([SOLUTION] * 2, rows, device=device))).sweeps
    assert first.tuned == (TableRow((4, 4, 2, 4), 0.0, 80),)
    assert second.tuned == (TableRow((8, 9, 1, 7), 12.5, 80),)


def test_a_row_that_breaks_its_solutions_assertion_is_dropped_with_a_warning(tmp_path):
    rows = [[[8, 8, 1, 33], [0, 0.0]], [[8, 8, 1, 64], [0, 0.0]]]
    found = read_input(
        save(tmp_path, logic([SOLUTION | {"AssertSummationElementMultiple": 32}], rows))
    )
    assert [row.size.k for row in found.sweeps[0].tuned] == [64]
    [warning] = found.warnings
    assert "AssertSummationElementMultiple of 32" in warning


@pytest.mark.parametrize(("version", "mapping"), [("4.33.0", 1), ("5.0.0", 0)])
def test_work_group_mapping_0_changed_its_meaning(tmp_path, version, mapping):
    path = save(tmp_path, logic([SOLUTION | {"WorkGroupMapping": 0}], version=version))
    assert candidates(path)[0][1].wgm == mapping


def test_a_solutions_problem_type_is_compared_after_defaults(tmp_path):
    fuller = PROBLEM | {"DataTypeA": 4, "UseBeta": True, "DataTypeAmaxD": 0}
    solutions = [SOLUTION | {"ProblemType": own} for own in (fuller, {"DataType": 4})]
    assert len(candidates(save(tmp_path, logic(solutions)))) == 2
    with pytest.raises(InputError, match=r"differs from the file's in TransposeB$"):
        read_input(save(tmp_path, logic([SOLUTION | {"ProblemType": fuller | {"TransposeB": 1}}])))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ([[8, 8, 1, 8], [1, 0.0]], "solution must be 0 to 0"),
        ([8, 8, 1, 8], "a row of the size table"),
    ],
)
def test_a_bad_row_is_refused(tmp_path, row, cause):
    with pytest.raises(InputError, match=cause):
        read_input(save(tmp_path, logic([SOLUTION], [row])))


def test_a_misspelt_library_type_does_not_drop_the_sizes(tmp_path):
    content = logic([SOLUTION], [[[8, 8, 1, 8], [0, 0.0]]])
    with pytest.raises(InputError, match="LibraryType must be Equality, GridBased"):
        read_input(save(tmp_path, [*content[:-1], "Equalty"]))


def rule_of(sweep):
    try:
        sweep.problem(GFX942), sweep.parameters(0)
    except Rejected as rejected:
        return rejected.rule
    return None


def test_amds_logic_files_are_read(corpus):
    sweeps = [sweep for path in corpus.glob("logic/*.yaml") for sweep in read_input(path).sweeps]
    rules = [rule_of(sweep) for sweep in sweeps]
    assert (rules.count(None), rules.count("custom-kernel"), len(rules)) == (679, 6, 685)


def test_amds_configs_are_read_and_only_those_out_of_scope_are_rejected(corpus):
    rules = {
        path.stem: {rule_of(sweep) for sweep in read_input(path).sweeps}
        for path in corpus.glob("configs/*.yaml")
    }
    assert {name: found for name, found in rules.items() if found != {None}} == {
        "gemm_ck_gfx942": {"custom-kernel"},
    }


MX = {"DataType": 21, "DestDataType": 0, "TransposeA": 1, "TransposeB": 0, "MXBlockA": 32}
MX |= {"MXBlockB": 32, "IndexAssignmentsMXSA": [3, 0, 2], "IndexUnrollMXSB": 0, "TLUMXSA": True}


@pytest.mark.parametrize(
    ("own", "shared", "layout"),
    [
        ({}, {}, "HostPreSwizzle"),
        ({"MXScaleFormat": "Auto"}, {}, "HostPreSwizzle"),
        ({}, {"MXScaleFormat": 1}, "HostPreSwizzle"),
        ({}, {"MXScaleFormat": 0}, "NoSwizzle"),
        ({"MXScaleFormat": "NoSwizzle"}, {"MXScaleFormat": 1}, "NoSwizzle"),
    ],
)
def test_mx_scales_are_pre_swizzled_by_default(tmp_path, own, shared, layout):
    problem = {key: MX[key] for key in ("DataType", "DestDataType", "MXBlockA", "MXBlockB")}
    files = [config(problem, DepthU=256, **own) | {"GlobalParameters": shared}]
    if not shared:
        files += [logic([SOLUTION | own], problem=MX), {"ProblemType": MX, "Solutions": [own]}]
    for content in files:
        [(_, parameters)] = candidates(save(tmp_path, content), "gfx950")
        assert parameters.mx_scale_format == layout


def placements(keys):
    """Each place in which a logic file can give problem keys to its first solution."""
    own = {"ProblemType": PROBLEM | keys}
    plain = {"ProblemType": PROBLEM, "Solutions": [SOLUTION]}
    yield logic([SOLUTION], problem=PROBLEM | keys)
    yield logic([SOLUTION | {"ProblemType": PROBLEM}], problem=PROBLEM | keys)
    yield logic([SOLUTION | own])
    yield from (plain | own, plain | {"DefaultSolution": own})


@pytest.mark.parametrize(
    ("keys", "rule"),
    [
        ({"UseGateResidual": True}, "fused-operation"),
        ({"OutputPeerD": True}, "fused-operation"),
        ({"FusedA2A": 1}, "fused-operation"),
        ({"UseScaleAB": "Block"}, "weight-only"),
        ({"ScaleBlockSizesA": [128]}, "weight-only"),
        ({"MirrorDimsMXSA": [0]}, "tensor-contraction"),
        *(({"UseSoftmax": on}, "unknown-problem-key") for on in (True, 2, "Rows", [0], {"a": 0})),
        *(({"UseSoftmax": off}, None) for off in (False, 0, "", "none", None, [])),
        ({"UseGateResidual": False, "ScaleBlockSizeA": 0, "Int4EncodingA": "Signed"}, None),
    ],
)
def test_a_problem_key_that_may_change_the_result_is_never_skipped(tmp_path, keys, rule):
    for content in placements(keys):
        assert list(map(rule_of, read_input(save(tmp_path, content)).sweeps)) == [rule]


@pytest.mark.parametrize(
    ("keys", "rule"),
    [
        ({"CustomKernel": {"name": "mine", "generated": False}}, "custom-kernel"),
        ({"CustomKernel": {"name": "mine"}}, "custom-kernel"),
        ({"CustomKernel": {"generated": False}}, "custom-kernel"),
        ({"CustomKernel": {"name": "Cijk", "generated": True}}, None),
        ({"CustomKernel": {"name": ""}}, None),
        ({"CustomKernel": -1}, None),
        ({"MXLoadInst": "TDM"}, "other-chip"),
        ({"OutputPeerD": True}, "fused-operation"),
    ],
)
def test_a_solution_is_rejected_by_itself(tmp_path, keys, rule):
    found = read_input(save(tmp_path, logic([SOLUTION | keys, SOLUTION])))
    assert list(map(rule_of, found.sweeps)) == [rule, None]
    shared = {"ProblemType": PROBLEM, "DefaultSolution": keys, "Solutions": [SOLUTION]}
    assert list(map(rule_of, read_input(save(tmp_path, shared)).sweeps)) == [rule]
