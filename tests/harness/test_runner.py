"""The runner tells the outcomes of the real hipblaslt-test apart, whatever goes wrong."""

import dataclasses
from collections import Counter
from types import SimpleNamespace

import psutil
import pytest
from click.testing import CliRunner

from harness import suite
from harness.__main__ import main
from harness.client import Setup
from harness.rocm import Rocm
from harness.runner import run_tests
from harness.suite import Selection
from tensilegen import Error, emulator
from tests.export.libraries import exported, logic_file
from tests.support import problem, tile

pytestmark = pytest.mark.hipblaslt

# In 7.2.4's data: f16 TN at 8, 16 and 32 cubed; f16 NN; and a test that only makes a handle.
SERVED, UNSERVED, HANDLE = [86477, 86480, 86483], 86405, 86364


@pytest.fixture(scope="module")
def setup():
    export = exported(logic_file("gfx942", problem("TN", "f16"), [(tile(), [(8, 8, 1, 8)])]))
    return Setup(Rocm.of_debian(), export, "gfx942")


def outcomes(setup, numbers, **options):
    return [each.outcome for each in run_tests(setup, Selection(numbers=numbers), **options)]


@pytest.mark.parametrize("release", ["7.2", "7.1"])
def test_only_a_test_that_ran_a_kernel_passes(release):
    logic = logic_file("gfx942", problem("TN", "f16"), [(tile(), [(8, 8, 1, 8)])])
    setup = Setup(Rocm.of_debian(release), exported(logic, release=release), "gfx942")
    found = outcomes(setup, [HANDLE, UNSERVED, *SERVED])
    assert found == ["no launch", "no solution", "passed", "passed", "passed"]


def write_nothing(_run, _memory, _launch):
    return SimpleNamespace(wave_instructions=0)


def lose_the_arguments(run, memory, launch):
    return run(memory, dataclasses.replace(launch, arguments=launch.arguments[:32]))


def kill_the_program(run, memory, launch):
    (child,) = (each for each in psutil.Process().children() if "--data" in each.cmdline())
    child.kill()
    return run(memory, launch)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (write_nothing, "Failure"),
        (lose_the_arguments, "uninitialised"),
        (kill_the_program, "hipblaslt-test died (-9)"),
    ],
)
def test_a_bad_launch_fails_its_own_test_and_no_other(setup, monkeypatch, damage, message):
    run, launches = emulator.run, []

    def damage_the_second(memory, launch, **options):
        launches.append(launch)
        return damage(run, memory, launch) if len(launches) == 2 else run(memory, launch, **options)

    monkeypatch.setattr(emulator, "run", damage_the_second)
    results = run_tests(setup, Selection(numbers=SERVED))
    assert [each.outcome for each in results] == ["passed", "failed", "passed"]
    assert message in results[1].message


def test_results_are_reused_for_the_same_setup_only(setup, tmp_path):
    journal = tmp_path / "results.jsonl"
    outcomes(setup, SERVED[:2], journal=journal)
    assert outcomes(setup, SERVED, journal=journal) == ["passed"] * 3
    assert len(journal.read_text().splitlines()) == 3
    outcomes(dataclasses.replace(setup, compute_units=80), SERVED[:1], journal=journal)
    assert len(journal.read_text().splitlines()) == 4
    journal.write_text("my notes")
    with pytest.raises(Error, match="is not a file of results"):
        outcomes(setup, SERVED, journal=journal)
    assert journal.read_text() == "my notes"


def test_a_sample_is_drawn_from_what_is_not_left_out(setup):
    def drawn(seed):
        selection = Selection(["pre_checkin"], ["matmul_gemm_xf32"], 5, seed=seed, max_size=2**22)
        return suite.select(setup.rocm, "gfx950", selection)

    counts = Counter(test.left_out for test in drawn(0))
    assert (counts[""], set(counts)) == (5, {"", "too large"})
    assert drawn(0) == drawn(0) != drawn(1)


def test_the_command_runs_an_installation_in_amds_layout(setup, tmp_path):
    (tmp_path / "bin").mkdir()
    for name in ("hipblaslt-test", "hipblaslt_gtest.data", "hipblaslt_common.yaml"):
        (tmp_path / "bin" / name).symlink_to(setup.rocm.require(name))
    (tmp_path / "lib").symlink_to(setup.rocm.loader.parent)
    (tmp_path / "include").symlink_to(setup.rocm.headers)
    command = ["test", str(setup.export), "--arch", "gfx942", "--rocm", str(tmp_path)]
    for number, status in ((SERVED[0], 0), (UNSERVED, 1), (HANDLE, 1)):
        result = CliRunner().invoke(main, [*command, f"--number={number}"], catch_exceptions=False)
        assert result.exit_code == status, result.output


def test_an_export_for_another_target_is_refused_before_any_test(setup):
    result = CliRunner().invoke(main, ["test", str(setup.export), "--arch", "gfx950"])
    assert result.exit_code == 2
    assert "holds no hipBLASLt library for gfx950" in result.output
