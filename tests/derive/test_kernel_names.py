"""A kernel is named by its resolved plan. Builds share code by name, so that must be safe."""

from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, note, reject, settings
from hypothesis import strategies as st

from tensilegen.builder.records import solution_record
from tensilegen.codegen.render import render
from tensilegen.config import parameters_from, problem_from
from tensilegen.derive import derive
from tensilegen.errors import Rejected
from tests.support import derived, problem, tile
from tests.test_random_solutions import ALGORITHMS, MX, configs

EXAMPLES = settings(
    max_examples=settings().max_examples // 10, suppress_health_check=list(HealthCheck)
)
TN = problem("TN", "f16")
FLAG, WIDTHS, MULTIPLES = (False, True), (-1, 1, 2, 4, 8, 16), (1, 2, 4, 8, 32, 1024)
PARAMETER_VALUES = {
    "DepthU": (-1, 32, 64, 128),
    "LocalSplitU": (1, 2),
    "PrefetchGlobalRead": (0, 1, 2, 3, 4),
    "PrefetchLocalRead": (0, 1, 2, 3, 4, 9),
    "1LDSBuffer": (-1, 0, 1),
    "MaxLDS": (-1, 16384, 32768, 65536),
    "DirectToLds": (0, 1, 2, 3),
    "LDSTrInst": (-1, 0, 1),
    "UnrollLoopSwapGlobalReadOrder": (0, 1),
    "MXScaleFormat": ("NoSwizzle", "HostPreSwizzle"),
    "GlobalSplitU": (0, 1, 4),
    "GlobalSplitUAlgorithm": ALGORITHMS,
    "StreamK": (0, 1, 2, 3),
    "StreamKAtomic": (0, 1),
    "StreamKXCCMapping": (0, 2, 8),
    "WorkGroupMapping": (-3,),
    "WorkGroupMappingXCC": (8,),
    "StaggerU": (0,),
    "LocalReadVectorWidth": WIDTHS,
    **{f"{key}{x}": WIDTHS[:-1] for key in ("GlobalReadVectorWidth", "VectorWidth") for x in "AB"},
    **{f"Assert{x}ElementMultiple": MULTIPLES for x in ("Free0", "Free1", "Summation")},
    **{f"NonTemporal{x}": (0, 3) for x in "ABCDE"},
    **dict.fromkeys(("SourceSwap", "DirectToVgprA", "DirectToVgprB"), FLAG),
    **dict.fromkeys(("ConvertAfterDS", "PreloadKernArgs"), FLAG),
}
PROBLEM_CHANGES = [
    {"UseBeta": False},
    {"UseBias": 1},
    {"UseBias": 1, "BiasDataTypeList": ["s"]},
    {"UseE": True, "DataTypeE": "s"},
    {"OutputAmaxD": True},
    {"UseScaleAB": "Scalar"},
    *({"Activation": True, "ActivationType": x} for x in ("abs", "relu", "all", "hipblaslt_all")),
]


@st.composite
def crowded_configs(draw, arch):
    """Wave tiles are up to four times as long, since few registers make derive give things up."""
    problem_type, parameters = draw(configs(arch))
    instruction = list(parameters["MatrixInstruction"])
    for place in 5, 6:
        instruction[place] *= draw(st.sampled_from([1, 1, 2, 4]))
    return problem_type, parameters | {"MatrixInstruction": instruction}


def neighbours(arch, problem_type, parameters):
    """The solutions that one change gives, each with its change."""
    changes = [({}, {key: x}) for key, values in PARAMETER_VALUES.items() for x in values]
    for in_problem, in_parameters in [*changes, *((each, {}) for each in PROBLEM_CHANGES)]:
        with suppress(Rejected):
            solution = derived(arch, problem_type | in_problem, parameters | in_parameters)
            yield in_problem | in_parameters, solution


def code_of(kernel):
    """All that the passes and the code object's template are given."""
    header = kernel.arguments, kernel.threads, kernel.lds_bytes, kernel.parameters.preload_arguments
    return render(kernel.template, k=kernel), header


def assert_equal_names_give_equal_code(solutions):
    """Returns how many pairs of different plans it compared."""
    by_name = {}
    for change, solution in solutions:
        for kernel in solution.kernel, *solution.helpers.values():
            pipeline = getattr(kernel, "pipeline", None)
            plan = kernel.problem, kernel.parameters, pipeline
            by_name.setdefault(kernel.name, {}).setdefault(plan, (change, kernel))
    pairs = 0
    for (first_change, first), *others in map(dict.values, by_name.values()):
        code = others and code_of(first)
        for change, kernel in others:
            is_same, pairs = code_of(kernel) == code, pairs + 1
            assert is_same, f"{first_change} and {change} give two kernels named {first.name}"
    return pairs


def derived_again(solution):
    record, target = solution_record(solution, ()), solution.target
    return derive(problem_from(record.problem, target), parameters_from(record.parameters), target)


@EXAMPLES
@given(data=st.data())
def test_equal_names_give_equal_code(arch, data):
    config = data.draw(crowded_configs(arch))
    note(config)
    if not assert_equal_names_give_equal_code(neighbours(arch, *config)):
        reject()


@EXAMPLES
@given(data=st.data())
def test_a_solution_s_record_derives_the_same_solution(arch, data):
    solutions = list(neighbours(arch, *data.draw(crowded_configs(arch))))
    if not solutions:
        reject()
    for change, solution in solutions:
        assert derived_again(solution).name == solution.name, change


@pytest.mark.parametrize(
    ("arch", "problem_type", "instruction", "more"),
    [
        (
            "gfx950",
            problem("TT", "f16"),
            [16, 16, 4, 4, 1, 1, 4, 4, 1],
            {"DepthU": 32, "1LDSBuffer": 1, "PrefetchLocalRead": 2, "LDSTrInst": 0},
        ),
        (
            "gfx950",
            problem("NT", "f16"),
            [16, 16, 4, 4, 1, 1, 8, 4, 1],
            {"DepthU": 32, "VectorWidthA": 2},
        ),
        (
            "gfx950",
            problem("NT", "f16"),
            [16, 16, 4, 4, 1, 1, 8, 4, 1],
            {"DepthU": 32, "VectorWidthB": 2},
        ),
        ("gfx950", problem("TN", "B6", **MX), [16, 16, 128, 1, 1, 1, 1, 1, 1], {"DepthU": 256}),
        (
            "gfx942",
            problem("TN", "s", F32XdlMathOp="x"),
            [16, 16, 8, 1, 1, 1, 1, 1, 1],
            {"DepthU": 8, "ConvertAfterDS": True},
        ),
    ],
    ids=["clamped prefetch", "clamped width", "one transposed read", "six bits", "no conversion"],
)
def test_a_record_keeps_what_decided_the_kernel(arch, problem_type, instruction, more):
    solution = derived(arch, problem_type, {"MatrixInstruction": instruction, **more})
    assert derived_again(solution).name == solution.name


@pytest.mark.parametrize(
    ("base", "change"),
    [
        ({"DepthU": 128, "PrefetchLocalRead": 3}, {"PrefetchLocalRead": 9}),
        ({"PrefetchGlobalRead": 0}, {"PrefetchLocalRead": 0}),
        ({"PrefetchGlobalRead": 3}, {"PrefetchGlobalRead": 4}),
        ({}, {"MaxLDS": 65536}),
        ({}, {"NonTemporalE": 3}),
        ({}, {"ConvertAfterDS": True}),
        ({}, {"MXScaleFormat": "HostPreSwizzle"}),
        ({}, {"StreamKAtomic": 1, "StreamKXCCMapping": 8}),
        ({"DepthU": 64}, {"UnrollLoopSwapGlobalReadOrder": 1}),
        ({"GlobalSplitU": 0}, {"GlobalSplitUAlgorithm": "SingleBuffer"}),
        ({"AssertSummationElementMultiple": 32}, {"AssertSummationElementMultiple": 256}),
        ({"AssertFree0ElementMultiple": 32}, {"AssertFree0ElementMultiple": 64}),
        ({}, {"AssertFree1ElementMultiple": 8}),
    ],
    ids="-".join,
)
def test_a_parameter_that_changes_nothing_gives_no_second_kernel(arch, base, change):
    first, second = (derived(arch, TN, tile(**keys)).kernel for keys in (base, base | change))
    assert first.name == second.name
    assert code_of(first) == code_of(second)


def test_solutions_with_one_kernel_keep_their_own_conditions(arch):
    loose, strict = (derived(arch, TN, tile(AssertSummationElementMultiple=k)) for k in (32, 256))
    assert loose.name != strict.name
    assert [each.interface.conditions.k_multiple for each in (loose, strict)] == [32, 256]


@pytest.mark.parametrize(
    ("key", "asked", "built"), [("PrefetchLocalRead", 9, 3), ("PrefetchGlobalRead", 4, 3)]
)
def test_a_clamped_value_leaves_a_note(arch, key, asked, built):
    clamped, exact = (derived(arch, TN, tile(DepthU=128, **{key: x})) for x in (asked, built))
    assert any(f"{key} {asked} becomes {built}" in each for each in clamped.notes)
    assert solution_record(clamped, ()).parameters[key] == built
    assert not exact.notes
