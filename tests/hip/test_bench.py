"""`tensilegen bench`, through the stand-in runtime."""

import csv
import io
import struct

import pytest
from click.testing import CliRunner

from harness.fixtures import DEVICE_NAME
from tensilegen.cli import main
from tensilegen.tune.bench import Timing, bench
from tests.export.libraries import built, logic_file
from tests.support import derived, folder_of, problem, tile

SIZE = (40, 24, 1, 96)
QUICK = ("--warm-up", 0, "--iterations", 1, "--samples", 1)
POINTER_TO_D = 32  # its place among a main kernel's arguments


def library(gpu, *parameter_sets):
    return folder_of(*(derived(gpu.arch, problem("TN", "f16"), each) for each in parameter_sets))


def run(*arguments):
    return CliRunner().invoke(main, ["bench", *map(str, arguments)])


def test_each_solution_gets_a_row_at_each_size(gpu, tmp_path):
    folder = library(gpu, tile(GlobalSplitU=2), tile(AssertSummationElementMultiple=32))
    out = tmp_path / "times.csv"
    result = run(folder, "--size", "40,24,1,96", "--size", "9,9,2,33", "-o", out, *QUICK)
    assert result.exit_code == 0, result.output
    with out.open(newline="") as file:
        rows = {(row["gsu"], row["k"]): row for row in csv.DictReader(file)}
    assert {key: row["status"] for key, row in rows.items()} == {
        ("2", "96"): "ok",
        ("2", "33"): "ok",
        ("1", "96"): "ok",
        ("1", "33"): "excluded",
    }
    assert "multiple of 32" in rows["1", "33"]["message"]
    assert rows["1", "33"]["microseconds"] == ""
    row = rows["2", "96"]
    assert (row["device"], row["workgroups"]) == (DEVICE_NAME, "4")
    flops = float(row["tflops"]) * float(row["microseconds"]) * 1e6
    assert flops == pytest.approx(2 * 40 * 24 * 96, rel=1e-4)


def test_the_time_is_that_of_one_gemm_with_its_helper(gpu):
    (row,) = bench(library(gpu, tile(GlobalSplitU=2)), [SIZE], timing=Timing(1, 2, 2, 0))
    gemms = 1 + 1 + 2 * 2  # the check, the warm-up and the samples
    assert len(gpu.launches) == 2 * gemms
    assert row.microseconds == pytest.approx(gpu.clock / gemms / 1000, rel=1e-4)
    assert not gpu.allocations
    assert not gpu.events


def test_one_slow_sample_does_not_move_the_median(gpu):
    done = []

    def stall(launch):
        done.append(launch)
        gpu.clock += 10**9 * (len(done) == 3)

    gpu.after_launch = stall
    (row,) = bench(library(gpu, tile()), [SIZE], timing=Timing(0, 1, 3, 0))
    assert gpu.clock > 10**9
    assert row.microseconds == row.min_microseconds


@pytest.mark.parametrize(("rotating", "copies"), [(0, 1), (40_000, 3), (2**40, 6)])
def test_successive_gemms_take_successive_copies(gpu, rotating, copies):
    """A, B and D take 14,208 bytes."""
    list(bench(library(gpu, tile()), [SIZE], timing=Timing(1, 5, 1, rotating)))
    results = [struct.unpack_from("<Q", each.arguments, POINTER_TO_D) for _, each in gpu.launches]
    assert len(set(results)) == copies
    assert results[1:] == (results[1 : 1 + copies] * 6)[:6]


def test_a_solution_that_writes_nothing_is_wrong_and_untimed(gpu):
    def hipModuleLaunchKernel(*_):  # noqa: N802
        pass

    def lose_later_launches(_):
        if len(gpu.launches) == 2:
            gpu.hipModuleLaunchKernel = hipModuleLaunchKernel.__get__(gpu)

    gpu.after_launch = lose_later_launches
    result = run(library(gpu, tile(), tile(WorkGroupMapping=1)), "--size", "40,24,1,96", *QUICK)
    good, bad = csv.DictReader(io.StringIO(result.stdout))
    assert (good["status"], bad["status"], bad["microseconds"]) == ("ok", "wrong", "")
    assert f"{bad['solution']} at 40,24,1,96: out is wrong: 960 of 960" in result.stderr
    assert result.exit_code == 1


def test_without_sizes_each_solution_runs_at_its_tuned_ones(gpu):
    rows = [(tile(), [SIZE, (8, 8, 1, 8)]), (tile(GlobalSplitU=2), [(9, 9, 1, 99)])]
    folder = built(logic_file(gpu.arch, problem("TN", "f16"), rows))
    measured = bench(folder, timing=Timing(0, 1, 1, 0))
    assert sorted((row.k, row.gsu) for row in measured) == [(8, 1), (96, 1), (99, 2)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "have no tuned sizes; name some with --size"),
        (("--size", "0,1,1,1"), "launches nothing"),
        (("--size", "8,8,1,8", "--solution", "none*"), "matches 'none*'"),
        (("--size", "8,8,1,8"), "hipGetDevice failed with hipErrorNoDevice"),
    ],
)
def test_bad_input_keeps_earlier_results(gpu, tmp_path, arguments, message):
    if "hipGetDevice" in message:
        gpu.failing["hipGetDevice"] = "hipErrorNoDevice"
    out = tmp_path / "times.csv"
    out.write_text("earlier")
    result = run(library(gpu, tile()), "-o", out, *arguments)
    assert (result.exit_code, out.read_text()) == (2, "earlier")
    assert message in result.stderr


def test_earlier_results_stay_until_a_run_is_complete(gpu, tmp_path):
    out, folder = tmp_path / "times.csv", library(gpu, tile(AssertSummationElementMultiple=32))
    out.write_text("earlier")

    def bench_at(*depths):
        sizes = [word for k in depths for word in ("--size", f"8,8,1,{k}")]
        return run(folder, "-o", out, *sizes, *QUICK).exit_code

    assert (bench_at(33), out.read_text()) == (1, "earlier")  # nothing could be timed
    gpu.failing["hipMalloc"] = "hipErrorOutOfMemory"
    assert (bench_at(33, 32), out.read_text()) == (2, "earlier")
    assert "excluded" in (tmp_path / "times.csv.partial").read_text()
    gpu.failing.clear()
    assert bench_at(32) == 0
    assert ",ok," in out.read_text()
    assert list(tmp_path.iterdir()) == [out]


def test_a_full_disk_is_status_1(gpu):
    result = run(library(gpu, tile()), "-o", "/dev/full", "--size", "8,8,1,8", *QUICK)
    assert result.exit_code == 1
    assert "cannot write /dev/full: No space left" in result.stderr
