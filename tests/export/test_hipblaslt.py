"""`export hipblaslt`: what is offered for a call, and that the exported code computes it."""

import functools
import json
import re
import shutil
from dataclasses import replace

import msgpack
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from tensilegen import Error, emulator
from tensilegen.cli import main
from tensilegen.library.export import export_hipblaslt, predicates
from tensilegen.runtime.backends import Emulator
from tensilegen.runtime.manifest import read_solutions
from tensilegen.verify.check import check_case
from tests.export.dispatch import INDEX, Call, choose, holds, read
from tests.export.libraries import built, logic_file
from tests.library.support import contents
from tests.manual import run_examples
from tests.support import Case, problem, tile

logic = functools.partial(logic_file, "gfx942")
F16 = problem("TN", "f16")
FUSED = F16 | {"UseBias": 1, "Activation": True, "ActivationType": "hipblaslt_all"}
SIZE, DEEP, OTHER = (40, 70, 1, 200), (44, 50, 1, 900), (64, 64, 1, 64)
SINGLE_KERNEL = {"GlobalSplitU": 2, "GlobalSplitUAlgorithm": "MultipleBufferSingleKernel"}
SINGLE_BUFFER = {"GlobalSplitU": 2, "GlobalSplitUAlgorithm": "SingleBuffer"}
MIXED = logic(
    F16,
    [
        (tile(), [SIZE]),
        (tile(GlobalSplitU=3), [DEEP]),
        (tile(AssertSummationElementMultiple=32), [OTHER]),
    ],
)


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    """A function from logic files to their export, which is made once."""
    folders = {}

    def export(*logic_files):
        library = built(*logic_files)
        if library not in folders:
            folders[library] = tmp_path_factory.mktemp("export")
            export_hipblaslt(library, folders[library])
        return folders[library]

    return export


def tuned_for(size, *logic_files):
    solutions = read_solutions(built(*logic_files))
    return next(each for each in solutions if size in dict(each.tuned_sizes))


def gsu_for(folder, call):
    return choose(folder, call)["sizeMapping"]["globalSplitU"]


@pytest.mark.parametrize("size", [SIZE, DEEP, OTHER])
def test_a_tuned_size_gets_its_solution(exported, size):
    assert choose(exported(MIXED), Call(size))["name"] == tuned_for(size, MIXED).name


@pytest.mark.parametrize("size", [(1, 1, 1, 1), (9, 9, 1, 0), (4097, 33333, 5, 77)])
@pytest.mark.parametrize("workspace", [0, 2**27])
def test_an_unlisted_size_finds_a_solution_that_takes_it(exported, size, workspace):
    name = choose(exported(MIXED), Call(size, workspace))["name"]
    assert size[3] % 32 == 0 or not name.startswith(tuned_for(OTHER, MIXED).name)


def test_a_deep_unlisted_size_is_split_if_there_is_a_workspace(exported):
    assert gsu_for(exported(MIXED), Call((60, 60, 1, 60001))) >= 8
    assert gsu_for(exported(MIXED), Call((60, 60, 1, 60001), workspace=0)) == 1
    needed = 44 * 50 * 4 * 3
    assert gsu_for(exported(MIXED), Call(DEEP, workspace=needed)) == 3
    assert gsu_for(exported(MIXED), Call(DEEP, workspace=needed - 1)) < 3


@pytest.mark.parametrize(("side", "rows"), [("A", 32), ("B", 64)])
def test_a_step_of_two_gib_is_turned_down_exactly(exported, side, rows):
    widest = (2**30 - 32 - 1) // (rows - 1)
    assert choose(exported(MIXED), Call(SIZE, leading={side: widest}))
    assert not choose(exported(MIXED), Call(SIZE, leading={side: widest + 1}))


def test_sizes_tuned_for_a_cu_count_hold_only_there(exported):
    files = MIXED, logic(F16, [(tile(WorkGroupMapping=2), [SIZE])], compute_units=80)
    for units, mapping in (80, 2), (304, 8):
        chosen = choose(exported(*files), Call(SIZE, compute_units=units))
        assert chosen["sizeMapping"]["workGroupMapping"] == mapping


def test_a_call_goes_to_the_plainest_problem_type_that_serves_it(exported):
    folder = exported(logic(FUSED, [(tile(), [SIZE])]), MIXED)
    assert not choose(folder, Call(SIZE))["problemType"]["useBias"]
    assert choose(folder, Call(SIZE, bias="Half", activation="Gelu"))["problemType"]["useBias"]
    assert not choose(folder, Call(SIZE, bias="BFloat16"))
    assert not choose(folder, Call(SIZE, activation="Dgelu"))
    assert not choose(folder, Call(SIZE, scale_ab="Scalar"))


def test_a_bias_along_n_is_not_offered_for_the_hosts_bias_along_m():
    (solution,) = read_solutions(built(logic(F16 | {"UseBias": 2}, [(tile(GlobalSplitU=0), [])])))
    assert holds(predicates.of_solution(solution), Call(SIZE))
    assert not holds(predicates.of_solution(solution), Call(SIZE, bias="Half"))


def test_single_kernel_gsu_splits_only_packed_tensors_of_its_sizes(exported):
    folder = exported(logic(F16, [(tile(**SINGLE_KERNEL), [DEEP])]))
    assert gsu_for(folder, Call(DEEP)) == 2
    for call in Call(DEEP, leading={"C": 48}), Call(DEEP, leading={"D": 48}), Call(SIZE):
        assert gsu_for(folder, call) == 1


def test_an_atomic_split_is_not_offered_with_scales(exported):
    folder = exported(logic(F16 | {"UseScaleAB": "Scalar"}, [(tile(**SINGLE_BUFFER), [DEEP])]))
    assert gsu_for(folder, Call(DEEP)) == 2
    assert gsu_for(folder, Call(DEEP, scale_ab="Scalar")) == 1


@functools.cache
def stream_k_predicate():
    return predicates.of_solution(tuned_for(SIZE, logic(F16, [(tile(StreamK=3), [SIZE])])))


@given(st.integers(1, 5000), st.integers(1, 5000), st.integers(1, 3), st.integers(0, 31))
def test_stream_k_gets_its_workspace_and_counts_in_32_bits(m, n, batch, log_k):
    slots, test = 304 * 32 * 64 * 4, stream_k_predicate()
    assert not holds(test, Call((m, n, batch, 64), slots - 1))
    assert holds(test, Call(SIZE, slots + 2 * 40 * 70))
    assert holds(test, Call((m, n, 1, 64), max(8 * slots, 2 * m * n)))
    if holds(test, Call((m, n, batch, 2**log_k), leading={"A": 1, "B": 1})):
        assert (-(-m // 32) * -(-n // 64) * batch + 304) * (2**log_k // 32) < 2**32


@pytest.mark.parametrize(
    ("problem_type", "split", "case", "names"),
    [
        (F16, {}, Case((44, 50, 1, 99)), {"reduce": "Cijk_SH_PostGSU0_VW4"}),
        (F16, {}, Case((34, 33, 2, 99), padding=3), {"reduce": "Cijk_SH_PostGSU0_VW2"}),
        (
            FUSED | {"UseBias": 3, "UseE": True, "UseScaleAB": "Vector", "UseScaleAlphaVec": 1},
            {},
            Case((44, 50, 1, 99), activation="relu", bias_type=1),
            {"reduce": "Cijk_SH_BiasH_FDMN_AuxH_HAS_ScaleABVec_ScaleAlphaVec_PostGSU0_VW4"},
        ),
        (
            F16 | {"UseScaleAB": "Scalar"},
            SINGLE_BUFFER,
            Case((9, 9, 1, 99), null=("scale_a", "scale_b")),
            {"beta": "Cijk_H_GA", "reduce": "Cijk_SH_ScaleAB_PostGSU0_VW1"},
        ),
    ],
)
def test_the_exported_code_computes_the_gemm(exported, toolchain, problem_type, split, case, names):
    if not toolchain.objdump:
        pytest.skip("needs llvm-objdump to read a code object without its source")
    file = logic(problem_type, [(tile(**split or {"GlobalSplitU": 3}), [DEEP])])
    (code_object,) = exported(file).glob("*.co")
    ran = []

    class AsTheHost(Emulator):
        """With the host's helper names, grids and argument lengths."""

        def prepare(self, launch, address_of):
            role = launch.kernel.name.split("_")[0]
            ran.append(names.get(role, launch.kernel.name))
            if role == "reduce":
                args = tuple(each for each in launch.kernel.args if each[0] != "bias_type")
                workgroups = -(-launch.workgroups // int(ran[-1][-1]))
                launch = replace(
                    launch, kernel=replace(launch.kernel, args=args), workgroups=workgroups
                )
            kernel = emulator.load_kernel(code_object=code_object, name=ran[-1])
            return emulator.Launch(
                kernel, launch.pack(address_of), (launch.workgroups, 1, 1), (256, 1, 1)
            )

    assert check_case(tuned_for(DEEP, file), case, AsTheHost()) is None
    assert len(ran) == 1 + len(names)


def run(*arguments):
    return CliRunner().invoke(main, ["export", "hipblaslt", *map(str, arguments)])


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (logic_file("gfx950", F16, [(tile(), [])]), "this host has no gfx950"),
        (logic(F16, [(tile(DirectToLds=1), [])]), "needs A aligned to 4 bytes"),
        (logic(FUSED | {"ActivationType": "relu"}, [(tile(), [])]), "other activations than relu"),
        (logic(F16 | {"UseBeta": False}, [(tile(), [])]), "whose beta is not 0"),
        (logic(F16, [(tile(**SINGLE_KERNEL), [])]), "only at tuned sizes"),
        (logic(F16, [(tile(StreamK=3, StreamKAtomic=1), [])]), "cannot finish an atomic"),
        (logic(F16 | {"OutputAmaxD": True}, [(tile(GlobalSplitU=2), [])]), "gives amax the same"),
        (logic(F16 | {"UseE": True, "DataTypeE": "f32"}, [(tile(), [])]), "E always has D's type"),
        (logic(problem("TN", "f32", UseBias=1), [(tile(4, **SINGLE_BUFFER), [])]), "add into D"),
    ],
)
def test_what_the_host_would_launch_wrongly_is_left_out_by_name(tmp_path, file, reason):
    (solution,) = read_solutions(built(file))
    result = run(built(file), "-o", tmp_path / "out")
    assert re.search(f"left out {solution.name}: .*{reason}", result.stderr)
    assert result.exit_code == 1
    assert not list(tmp_path.iterdir())


def test_two_helpers_that_differ_never_share_a_name(tmp_path):
    scaled = {"DestDataType": "f16", "UseScaleAB": "Scalar"}
    both_narrow = logic(problem("TN", "F8", **scaled), [(tile(32, GlobalSplitU=2), [])])
    one_wide = logic(problem("TN", "F8", DataTypeB="f16", **scaled), [(tile(32), [])])
    outcome = export_hipblaslt(built(one_wide, both_narrow), tmp_path)
    assert not outcome.left_out
    records = [each for path in tmp_path.glob("*.dat") for each in read(path)["solutions"]]
    may_split = {(s["problemType"]["bType"], s["internalArgsSupport"]["gsu"]) for s in records}
    assert may_split == {("Float8", True), ("Half", False)}


def only(index):
    return {"type": "Matching", "distance": "Manhattan", "table": [{"index": index}]}


@pytest.fixture
def stock(exported, tmp_path):
    """Serves every f16 TN size with one solution, number 41, and has a file for another chip."""
    folder, theirs = tmp_path / "stock", choose(exported(MIXED), Call(SIZE))
    del theirs["file"]
    theirs |= {"name": "stock", "index": 41}
    row = {
        "predicate": predicates.on_hardware(),
        "library": {"type": "Placeholder", "value": "TensileLibrary_HH_gfx942"},
    }
    files = {
        INDEX: ([], {"type": "Hardware", "rows": [row]}),
        "TensileLibrary_HH_gfx942.dat": ([theirs], only(41)),
        "TensileLibrary_HH_gfx90a.dat": ([theirs | {"index": 99}], only(99)),
    }
    folder.mkdir()
    for name, (solutions, library) in files.items():
        (folder / name).write_bytes(msgpack.packb({"solutions": solutions, "library": library}))
    (folder / "Kernels.so-000-gfx942-xnack-.hsaco").write_bytes(b"their helpers")
    return folder


def test_the_manuals_example_merges_with_the_library_of_rocm(stock, tmp_path, monkeypatch):
    shutil.copytree(stock, tmp_path / "rocm" / "lib" / "hipblaslt" / "library")
    shutil.copytree(built(MIXED), tmp_path / "out")
    monkeypatch.setenv("ROCM_PATH", str(tmp_path / "rocm"))
    monkeypatch.chdir(tmp_path)
    assert run_examples("docs/hipblaslt.md") == 1
    names = [choose(tmp_path / "merged", Call(size))["name"] for size in (SIZE, (5, 5, 1, 5))]
    assert names == [tuned_for(SIZE, MIXED).name, "stock"]


def test_onto_a_stock_library_ours_win_their_sizes_and_fill_its_gaps(stock, tmp_path):
    before, out = contents(stock), tmp_path / "out"
    library = built(logic(FUSED, [(tile(), [SIZE])]), MIXED)
    result = run(library, "-o", out, "--onto", stock, "--json")
    assert result.exit_code == 0, result.output
    indices = json.loads(result.stdout)["exported"]
    assert sorted(indices.values()) == list(range(100, 100 + len(indices)))
    assert choose(out, Call(DEEP))["index"] == indices[tuned_for(DEEP, MIXED).name]
    assert choose(out, Call((45, 50, 1, 900)))["name"] == "stock"
    assert choose(out, Call((45, 50, 1, 900), bias="Half"))["name"] in indices
    assert contents(stock) == before
    assert {name for name in before if contents(out)[name] != before[name]} == {INDEX}
    assert len(list(out.glob("*.hsaco"))) == 1


def _with_a_later_key(folder):
    path = folder / "TensileLibrary_HH_gfx942.dat"
    content = read(path)
    content["solutions"][0]["sizeMapping"]["nonTemporalA"] = 0
    path.write_bytes(msgpack.packb(content))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (_with_a_later_key, "has sizeMapping.nonTemporalA, so it is for another hipBLASLt"),
        (lambda folder: (folder / f"{INDEX}.zlib").touch(), "belongs to a later hipBLASLt"),
        (lambda folder: (folder / INDEX).unlink(), f"cannot read .*{INDEX}"),
        (lambda folder: (folder / INDEX).write_bytes(b"\x82\xa9sol"), f"{INDEX} is damaged"),
        (lambda folder: (folder / "TensileLibrary_HH_gfx942.dat").unlink(), "lacks TensileLib"),
        (lambda folder: (folder / "tensilegen-export.json").touch(), "is an export"),
    ],
)
def test_a_stock_library_that_was_not_checked_is_refused(stock, tmp_path, change, message):
    change(stock)
    with pytest.raises(Error, match=message):
        export_hipblaslt(built(MIXED), tmp_path / "out", stock)
    assert not (tmp_path / "out").exists()


def test_an_export_replaces_only_an_earlier_export(exported, stock, tmp_path):
    out = tmp_path / "my export"
    export_hipblaslt(built(logic(F16, [(tile(**SINGLE_KERNEL), [DEEP])])), out)
    export_hipblaslt(built(MIXED), out)
    assert contents(out) == contents(exported(MIXED))
    (out / "notes.txt").write_text("mine")
    export_hipblaslt(built(MIXED), out)
    for target in (stock / "in", stock):
        with pytest.raises(Error, match="overlaps"):
            export_hipblaslt(built(MIXED), target, stock)
    assert (out / "notes.txt").read_text() == "mine"


def test_a_failed_export_keeps_the_earlier_one(exported, tmp_path):
    out = tmp_path / "out"
    export_hipblaslt(built(MIXED), out)
    result = run(built(MIXED), "-o", out, "--llvm", tmp_path / "absent")
    assert result.exit_code == 2
    assert list(tmp_path.iterdir()) == [out]
    assert contents(out) == contents(exported(MIXED))
