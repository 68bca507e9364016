"""Benchmark configs are read as Tensile reads them, however they were saved."""

from itertools import islice

import pytest

from tensilegen.config import read_input
from tensilegen.config.document import InputError
from tensilegen.config.inputs import input_files, read_assignments
from tensilegen.config.parameters import Parameters
from tensilegen.config.target_names import read_targets
from tensilegen.contract.problem import Input, Problem
from tensilegen.isa.formats import F16, F32
from tests.config.samples import CONFIG, candidates, config, save

TILE = (16, 16, 16, 1, 1, 1, 1, 2, 2)
ALONG_K = Input(F16, F16, k_contiguous=True)
EXPECTED = [
    (
        Problem(ALONG_K, ALONG_K, F16, F32),
        Parameters(TILE, depth_u=depth, source_swap=True),
    )
    for depth in (32, 64)
]
TERSE = """\
BenchmarkProblems:
  - {DataType: f16, TransposeA: yes, TransposeB: no}
  - ForkParameters:
      MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2]
      DepthU: [32, 64]
      SourceSwap: 1
"""
ANCHORED = """\
GlobalParameters: {ClientArgs: [&base {DataType: s, TransposeB: 0}, &depths [32, 64]]}
BenchmarkProblems:
  - - {<<: *base, DataType: H, TransposeA: 1}
    - ForkParameters:
      - {MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2], SourceSwap: on}
      - DepthU: *depths
"""
SAVED_AS = {
    "clean": CONFIG,
    "byte-order mark": CONFIG.encode("utf-8-sig"),
    "utf-16": CONFIG.encode("utf-16"),
    "crlf": CONFIG.replace("\n", "\r\n"),
    "comments": "# größer\n" + CONFIG.replace("\n", "  # a: [b\n"),
    "document markers": f"---\n{CONFIG}...\n---\n",
    "no last newline": CONFIG.rstrip(),
    "capital types": CONFIG.replace(": h", ": H").replace(": s", ": F32"),
    "lower-case truth": CONFIG.replace("True", "true").replace("False", "FALSE"),
    "numeric truth": CONFIG.replace("True", "1").replace("False", "0"),
    "quoted": CONFIG.replace("[32, 64]", "['32', \"64\"]").replace("True", '"True"'),
    "other numerals": CONFIG.replace("[32, 64]", "[0x20, 64.0]"),
    "repeated value": CONFIG.replace("[32, 64]", "[32, 64, 32]"),
    "terse": TERSE,
    "anchors": ANCHORED,
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_every_way_of_saving_reads_alike(tmp_path, form):
    assert candidates(save(tmp_path, SAVED_AS[form], "größe 1.yaml")) == EXPECTED


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("TransposeA", "TransposA", 9, "did you mean TransposeA?"),
        ("DepthU", "depthu", 15, "did you mean DepthU?"),
        ("ForkParameters", "ForkParameter", 12, "did you mean ForkParameters?"),
        ("BenchmarkProblems", "BenchmarkProblem", 3, "did you mean BenchmarkProblems?"),
        ("ProblemSizes", "ProblemSize", 18, "did you mean ProblemSizes?"),
        ("Exact", "Exakt", 19, "did you mean Exact?"),
        ("[32, 64]", "[]", 15, "DepthU has an empty list"),
        ("[32, 64]", "", 15, "DepthU has an empty list"),
        ("[32, 64]", "[32, deep]", 15, "DepthU must be -1 or 1 to 4096, not 'deep'"),
        ("[32, 64]", "[32.5]", 15, "not '32.5'"),
        ("[32, 64]", "[0]", 15, "not '0'"),
        ("[32, 64]", "[[32]]", 15, "not a list of 1"),
        ("[32, 64]", "[32, 64", 16, "that starts on line 15"),
        (" DataType: h", " DataType: bf61", 5, "did you mean bf6?"),
        ("      DataType: h\n", "", 4, "no DataType"),
        ("TransposeA: True", "TransposeA: [0, 2]", 9, "true or false"),
        (", 2, 2]", "]", 14, "0, 4 or 9 numbers, not a list of 7"),
        ("[128, 96, 2, 64]", "[128, 96]", 19, "3, 4, 7 or 8 numbers"),
        ("[128, 96, 2, 64]", "[128, -1, 2, 64]", 19, "not '-1'"),
        ("Exact: [128, 96, 2, 64]", "Range: [[0, 8], 0, [1], 0]", 19, "never gets from 0 to 8"),
        ("Exact: [128, 96, 2, 64]", "Range: [[8], 3, [1], 0]", 19, "copies index 3"),
        ("      Batched", "\tBatched", 11, "indented with spaces"),
        ("Batched: True", "Batched:\N{NO-BREAK SPACE}True", 12, "no-break space"),
        ("GlobalParameters", "```yaml\nGlobalParameters", 1, "Markdown fence"),
        ("    - ForkParameters", "    - JoinParameters", 12, "move its entries"),
        ("    - ForkParameters", "  - - ForkParameters", 4, "one or more groups"),
        ("NumWarmups: 0", "NumWarmups: *nowhere", 2, "no finished anchor"),
        ("NumWarmups: 0", "NumWarmups: &self [*self]", 2, "no finished anchor"),
        ("BenchmarkProblems", "---\nBenchmarkProblems", 4, "a second YAML document"),
        ("Batched: True", "Batched: \0", 11, "control characters"),
    ],
)
def test_a_mistake_is_reported_with_file_line_and_cause(tmp_path, old, new, line, cause):
    path = save(tmp_path, CONFIG.replace(old, new))
    with pytest.raises(InputError) as caught:
        read_input(path)
    assert str(caught.value).startswith(f"{path}:{line}: ")
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no BenchmarkProblems"),
        ("just some words", "must be a mapping"),
        ("- 1\n- 2\n", "needs a ProblemType and Solutions"),
        (b"# caf\xe9 au lait\n", "UTF-8"),
        ("[" * 100_000, "nested deeper|nesting depth"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)),
            "32 levels",
        ),
        (
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 10}]\n" for n in range(12)),
            "aliases expand",
        ),
    ],
    ids=["empty", "prose", "list", "latin-1", "deep", "deep through aliases", "alias bomb"],
)
def test_what_is_no_config_is_refused(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        read_input(save(tmp_path, content))


@pytest.mark.parametrize(
    ("limit", "value"), [("inputs.MAX_BYTES", len(CONFIG) - 1), ("document.MAX_VALUES", 20)]
)
def test_an_oversized_file_is_refused(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(f"tensilegen.config.{limit}", value)
    with pytest.raises(InputError, match="than the limit"):
        read_input(save(tmp_path, CONFIG))


def test_tags_construct_nothing(tmp_path):
    tagged = f"!!python/object/apply:os.mkdir [{tmp_path / 'made'}]"
    assert (
        candidates(save(tmp_path, CONFIG.replace("Warmups: 0", f"Warmups: {tagged}"))) == EXPECTED
    )
    assert not (tmp_path / "made").exists()


def test_a_repeated_key_takes_its_last_value_and_warns_if_it_differs(tmp_path):
    text = CONFIG.replace("      Batched: True", "      TransposeA: False\n      DataType: h")
    path = save(tmp_path, text.replace("- SourceSwap: [True]", "- DepthU: [16]"))
    [(problem, parameters)] = candidates(path)
    assert (problem.a.k_contiguous, parameters.depth_u) == (False, 16)
    assert read_input(path).warnings == (
        f"{path}:11: 'TransposeA' replaces the different value on line 9",
        f"{path}:17: 'DepthU' replaces the different value on line 16",
    )


def test_an_unknown_global_parameter_only_warns(tmp_path):
    path = save(tmp_path, CONFIG.replace("NumWarmups", "NumWarmup"))
    [warning] = read_input(path).warnings
    assert warning.startswith(f"{path}:2: ")
    assert "did you mean NumWarmups?" in warning
    assert candidates(path) == EXPECTED


def test_superseded_keys_are_listed_and_fork_nothing(tmp_path):
    problem = {"DataType": "h", "B2BGemm": False}
    found = read_input(save(tmp_path, config(problem, DepthU=[16, 32], LdsPadA=[0, 4, 8])))
    assert found.superseded == {"B2BGemm", "LdsPadA"}
    assert found.sweeps[0].count == 2


def test_groups_overrule_forks_which_overrule_common_parameters_and_globals(tmp_path):
    content = config(
        DepthU=[16, 32], Groups=[[{"StaggerU": 4}, {"DepthU": 64}], [{"MaxLDS": 9}, {}]]
    )
    content["GlobalParameters"] = {"MaxLDS": 32768}
    content["BenchmarkProblems"][0][1]["BenchmarkCommonParameters"] = {"DepthU": 8, "StaggerU": 2}
    found = {(p.depth_u, p.stagger_u, p.max_lds) for _, p in candidates(save(tmp_path, content))}
    assert found == {(*pair, lds) for pair in [(16, 4), (32, 4), (64, 2)] for lds in (9, 32768)}


def test_overrides_replace_forks_groups_and_problem_keys(tmp_path):
    path = save(tmp_path, config(DepthU=[16, 32], Groups=[[{"StaggerU": 4}, {"StaggerU": 8}]]))
    words = ["DepthU=128", "StaggerU = 0", "DestDataType=f32", f"MatrixInstruction={list(TILE)}"]
    [(problem, parameters)] = candidates(path, overrides=read_assignments(words))
    assert parameters == Parameters(TILE, depth_u=128, stagger_u=0)
    assert problem.dest_type == F32


def test_an_override_that_takes_effect_is_not_listed_as_without_effect(tmp_path):
    found = read_input(save(tmp_path, CONFIG), {"Sparse": 1})
    assert found.sweeps[0].problem_settings["Sparse"] == 1
    assert "Sparse" not in found.superseded


@pytest.mark.parametrize(
    ("word", "cause"),
    [("DepthU", "KEY=VALUE"), ("Depth=8", "did you mean DepthU"), ("DepthU=", "not nothing")],
)
def test_a_bad_override_is_refused(tmp_path, word, cause):
    with pytest.raises(InputError, match=cause):
        read_input(save(tmp_path, CONFIG), read_assignments([word]))


@pytest.mark.parametrize(
    ("entry", "sizes"),
    [
        ("Exact: [8, 9, 2, 7, 16, 16, -1, 32]", [(8, 9, 2, 7)]),
        ("Exact: [8, 9, 7]", [(8, 9, 1, 7)]),
        ("Exact: {sizes: [8, 9, 2, 7], stridesA: [-1, 64, -1]}", [(8, 9, 2, 7)]),
        ("Range: [[8, 24], 0, [1], [5]]", [(8, 8, 1, 5), (16, 16, 1, 5), (24, 24, 1, 5)]),
        ("Range: [[1, 2, 3], [4, 1, 5], [1], 1]", [(m, n, 1, n) for n in (4, 5) for m in (1, 3)]),
        ("Range: [[1, 1, 2, 12], [3], [2]]", [(m, 3, 2, m) for m in (1, 2, 5, 10)]),
        ("Range: [[1, 4000000000], [1, 4000000000], [1], 0]", [(m, 1, 1, m) for m in range(1, 6)]),
        ("MinStride: [0, 0, 0, 0]", []),
    ],
)
def test_problem_sizes(tmp_path, entry, sizes):
    [sweep] = read_input(save(tmp_path, CONFIG.replace("Exact: [128, 96, 2, 64]", entry))).sweeps
    assert list(islice(sweep.sizes(), 5)) == sizes


@pytest.mark.parametrize(
    ("header", "targets"),
    [
        ("", ("gfx942", "gfx950")),
        ("LibraryLogic: {ArchitectureName: 'GFX950:xnack-'}", ("gfx950",)),
        ("LibraryLogic: {ArchitectureName: gfx90a}", ("gfx942", "gfx950")),
        ("TestParameters: {marks: [skip-gfx942, skip-gfx90a]}", ("gfx950",)),
    ],
)
def test_the_header_chooses_targets(tmp_path, header, targets):
    assert read_input(save(tmp_path, f"{header}\n{CONFIG}")).targets == targets


@pytest.mark.parametrize(
    "names", ["all", "gfx950,gfx942", "GFX942:sramecc+:xnack-;gfx950;", ["gfx950", "gfx942[cu=80]"]]
)
def test_lists_of_targets(names):
    assert read_targets(names) == ("gfx942", "gfx950")


@pytest.mark.parametrize("names", ["gfx942,gfx90a", "", []])
def test_other_targets_are_refused(names):
    with pytest.raises(InputError, match="no supported target: use gfx942, gfx950"):
        read_targets(names)


def test_a_folder_stands_for_its_visible_yaml_files(tmp_path):
    (tmp_path / "sub").mkdir()
    with pytest.raises(InputError, match=r"holds no \.yaml"):
        list(input_files([tmp_path]))
    for name in ("b.YAML", "sub/a.yml", "a.yaml", "._a.yaml", "notes.txt"):
        save(tmp_path, CONFIG, name)
    assert list(input_files([tmp_path])) == [
        tmp_path / n for n in ("a.yaml", "b.YAML", "sub/a.yml")
    ]


def test_lists_in_a_problem_type_give_each_combination(tmp_path):
    text = TERSE.replace("f16, TransposeA: yes", "[f16, f32], TransposeA: [yes, no]")
    found = [(each.a.type, each.a.k_contiguous) for each, _ in candidates(save(tmp_path, text))]
    assert found[::2] == [(F16, True), (F16, False), (F32, True), (F32, False)]
    with pytest.raises(InputError, match=":2: these lists make more than 256 problem types"):
        read_input(save(tmp_path, text.replace("[f16, f32]", str(["f16"] * 129))))
