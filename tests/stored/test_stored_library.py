"""A library that fc7acf6 built still loads, and gives the results that it gave then."""

import json
from dataclasses import replace

import ml_dtypes
import numpy as np
import pytest
from click.testing import CliRunner

import tensilegen
from tensilegen.cli import main
from tensilegen.contract.manifest import read_solutions
from tests.stored.library_archive import unpacked_library
from tests.stored.library_calls import TUNED_SIZES, results, values
from tests.support import derived


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return unpacked_library(tmp_path_factory.mktemp("stored"))


def test_every_solution_gives_the_recorded_results(folder, arch):
    library, seen = tensilegen.load(folder, arch), set()
    with np.load(folder.with_name("results.npz")) as recorded:
        for solution in library.solutions:
            for name, result in results(library, solution).items():
                seen.add(name)
                # The emulator sums an MFMA in the order of the CPU's BLAS, so another CPU than the
                # one that recorded these may round a sum to its neighbour.
                last_place = {"B": 2**-7, "H": 2**-10}.get(solution.problem["DestDataType"], 0)
                of_sum = 2**-20 * abs(recorded[name]).max() * (solution.problem["DataType"] != "I8")
                np.testing.assert_allclose(result, recorded[name], last_place, of_sum, err_msg=name)
        assert seen == {name for name in recorded if arch in name}


def test_a_solution_is_chosen_for_each_kind_of_call(folder, arch):
    library = tensilegen.load(folder, arch)
    for dtype in np.float16, np.float32, np.int8:
        a, b = (values(rows, 40, dtype=dtype, scale=1) % 4 for rows in (20, 9))
        np.testing.assert_array_equal(library.gemm(a, b.T), a.astype(int) @ b.T.astype(int))


@pytest.mark.parametrize(("activation", "arguments"), [("clamp", [-1, 1]), ("swish", [2])])
def test_a_later_activation_is_refused_and_never_run_as_another(
    folder, arch, activation, arguments
):
    library = tensilegen.load(folder, arch)
    (fused,) = (each for each in library.solutions if each.problem["ActivationType"] == "all")
    a = values(8, 8, dtype=ml_dtypes.bfloat16)
    for solution in None, fused:
        with pytest.raises(tensilegen.Error, match=f"the activation is {activation}"):
            library.gemm(a, a, solution=solution, activation=activation, activation_args=arguments)


def test_tuned_sizes_keep_their_winners(folder, arch):
    for size, tile in zip(TUNED_SIZES, ["16x16x8", "16x16x32"], strict=True):
        options = ["--arch", arch, "--type", "f32", "--size", ",".join(map(str, size)), "--json"]
        result = CliRunner().invoke(main, ["select", str(folder), *options])
        first = json.loads(result.stdout)["selections"][0]["ranking"][0]
        assert first["tuned"]
        assert f"_{tile}_" in first["solution"]


def test_it_verifies(folder, arch):
    options = ["--solution", f"*_{arch}_*", "--size", "20,9,1,128", "--jobs", "1", "--json"]
    result = CliRunner().invoke(main, ["verify", str(folder), *options])
    assert result.exit_code == 0
    assert json.loads(result.stdout)["passed"] == {"gfx942": 11, "gfx950": 13}[arch]


def test_kernels_that_were_wrong_are_mended_as_it_loads(folder, arch):
    """0.1.0 added the parts of a split i8 sum as floats, which rounded those past 2**24."""
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    library = tensilegen.load(folder, arch)
    a, b = np.random.default_rng(0).integers(120, 128, (2, 4, 2560), np.int8)
    b[:, np.arange(2560) // 64 % 2 == 1] *= -1  # the two parts take K steps in turn
    solutions = [each for each in library.solutions if each.problem["DataTypeA"] == "I8"]
    results = [library.gemm(a, b.T, solution=each) for each in solutions]
    np.testing.assert_array_equal(results, [a.astype(int) @ b.T.astype(int)] * 2)
    assert before == {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_migrated_features_are_those_that_derive_gives(folder, arch):
    for stored in (each for each in read_solutions(folder) if each.arch == arch):
        planned = derived(arch, stored.problem, stored.parameters).interface
        # The stored count of registers is the allocator's, and derive's is an estimate.
        assert stored.features == replace(planned.features, registers=stored.features.registers)
        assert (stored.launch, stored.workspace) == (planned.launch, planned.workspace)


@pytest.mark.parametrize(("form", "left_out"), [("hipblaslt", 6), ("custom-kernels", 11)])
def test_it_exports(folder, tmp_path, form, left_out):
    """All but what the host cannot take, such as MX types. tests/export runs the result."""
    options = ["-o", str(tmp_path / "out"), "--no-verify", "--jobs", "1", "--json"]
    result = CliRunner().invoke(main, ["export", form, str(folder), *options])
    assert result.exit_code == 0, result.stderr
    report = json.loads(result.stdout)
    names = {each.name for each in read_solutions(folder)}
    assert names - report["exported"].keys() == report["left_out"].keys()
    assert len(report["left_out"]) == left_out
