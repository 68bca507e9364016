"""`tensilegen select`."""

import json
from importlib.resources import files

import pytest
from click.testing import CliRunner

from tensilegen.builder.solutions import derive_solutions
from tensilegen.cli import main
from tensilegen.select.dense_call import launch_obstacle
from tests.select.test_choice import BF16, SMALL
from tests.support import derived, folder_of, problem


@pytest.fixture
def select(arch):
    folder = folder_of(
        derived(arch, BF16, SMALL),
        derived(arch, BF16, SMALL | {"AssertSummationElementMultiple": 8}),
        derived(arch, problem("NN", "f16", UseBias=1), SMALL),
    )
    return lambda *words: CliRunner().invoke(main, ["select", str(folder), *words])


def test_a_deep_size_gets_a_split_with_its_reason(select):
    result = select("--size", "64,64,1,65536", "--type", "BF16")
    assert result.exit_code == 0
    assert "CUs idle, so it splits K" in result.stdout


def test_every_solution_is_ranked_or_excluded_with_a_reason(select):
    result = select("--size", "100,100,1,99", "--layout", "tn", "--json")
    (selection,) = json.loads(result.stdout)["selections"]
    assert selection["problem"] == "bf16 x bf16 -> bf16, TN"
    assert len(selection["ranking"]) == 1
    nearest, other = (row["reason"] for row in selection["excluded"])
    assert "K is 99" in nearest
    assert "takes f16" in other


def test_without_options_each_problem_type_is_ranked(select):
    result = select("--size", "64,64,1,64", "--size", "4096,64,1,64", "--json")
    selections = json.loads(result.stdout)["selections"]
    assert [len(each["ranking"]) for each in selections] == [2, 2, 1, 1]


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("--type f32", "DataType: S"),
        ("--type fp8 --dest-type bf16", "DestDataType: B"),
        ("--type f16 --layout TT", "TransposeA: true, TransposeB: true"),
        ("--type bf16 --epilogue bias,gelu", "UseBias: 1"),
        ("--type f16 --deterministic", "StaggerU 0"),
    ],
)
def test_when_nothing_fits_the_error_says_what_to_build(select, words, advice):
    result = select("--size", "64,64,1,64", *words.split())
    assert result.exit_code == 1
    assert advice in result.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--type bf61", "did you mean"),
        ("--epilogue gleu", "choose from"),
        ("--compute-units 0", "1<=x<=4096"),
        ("--arch gfx90a", "no supported target"),
    ],
)
def test_bad_options_are_named(select, words, cause):
    result = select("--size", "64,64,1,64", *words.split())
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_size_beyond_32_bits_is_refused_by_name(select):
    result = select("--size", f"{2**63},{2**63},{2**63},64")
    assert result.exit_code == 1
    assert "32-bit" in result.stderr or "2 GiB" in result.stderr


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"Gated": True, "Activation": True, "ActivationType": "silu"}, "--epilogue gated,silu"),
        ({"DestDataType": "fp8", "StochasticRounding": True}, "--epilogue seed"),
        ({"DataTypeA": "I4", "MXBlockA": 32}, "--type i4"),
    ],
)
@pytest.mark.parametrize("arch", ["gfx942"])
def test_the_options_can_ask_for_special_kernels(arch, keys, words):
    tile = {"MatrixInstruction": [16, 16, 16, 1, 1, 2, 1, 1, 1], "DepthU": 32, "GlobalSplitU": 0}
    solution = derived(arch, BF16 | keys, tile)
    command = ["select", str(folder_of(solution)), "--size", "64,64,1,64", *words.split()]
    result = CliRunner().invoke(main, command)
    assert result.exit_code == 0, result.stderr
    assert solution.name in result.stdout


def test_every_bundled_solution_takes_a_packed_call(arch):
    """`tune`, `select` and `analyze` all ask with one, and would leave the solution out."""
    configs = (path for path in files("tensilegen.configs").iterdir() if path.suffix == ".yaml")
    for each in derive_solutions(configs, arch=arch).solutions:
        assert launch_obstacle(each.interface, (512, 512, 1, 512)) is None, each.name
