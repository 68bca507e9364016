"""`tensilegen tune`, from its inputs to libraries that choose its winners."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from harness.fixtures import gpu  # noqa: F401
from tensilegen.analysis import Model
from tensilegen.builder.solutions import derive_solutions
from tensilegen.cli import main
from tensilegen.contract.interface import TunedSize
from tensilegen.contract.manifest import read_solutions
from tensilegen.errors import Error
from tensilegen.tune import runner
from tensilegen.tune.bench import Timing, bench
from tensilegen.tune.results import read_results
from tensilegen.verify import Failure, passes
from tests.tune.logs import saved

SIZE = (32, 32, 1, 256)
CONFIG = f"""BenchmarkProblems:
- - {{DataType: h, TransposeA: 1, TransposeB: 0}}
  - ForkParameters:
      MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1]
      DepthU: [32, 64]
      GlobalSplitU: 0
    BenchmarkFinalParameters: {{ProblemSizes: [{{Exact: {list(SIZE)}}}]}}"""
HEADER = "solution,arch,compute_units,m,n,batch,k,status,microseconds"


def run(*words, status=0):
    result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


@pytest.fixture
def tune(tmp_path):
    config = saved(tmp_path, CONFIG, name="tune é.yaml")

    def command(*words, out="tuned", arch="gfx942", status=0):
        common = ("-o", tmp_path / out, "--arch", arch, "--no-prune", "-j1", "--json")
        result = run("tune", config, *common, *words, status=status)
        return json.loads(result.stdout) if result.stdout else result.stderr

    return command


def test_the_model_s_fastest_wins_and_the_library_then_chooses_it(tmp_path, tune, arch):
    (winner,) = tune(arch=arch)["winners"]
    trials = read_solutions(tmp_path / "tuned" / ".tune" / "trials")
    times = {trial.name: Model(trial).estimate(SIZE).microseconds for trial in trials}
    assert len(set(times.values())) == 2
    assert (winner["solution"], winner["source"]) == (min(times, key=times.get), "modelled")

    run("build", tmp_path / "tuned", "-o", tmp_path / "library", "-j1")
    result = run("select", tmp_path / "library", "--size", "32,32,1,256", "--json")
    (row,) = json.loads(result.stdout)["selections"][0]["ranking"]
    assert (row["solution"], row["tuned"]) == (winner["solution"], True)


def again(outcome):
    """What a run gives that repeats an earlier one."""
    files = [each | {"added": [], "kept": each["added"]} for each in outcome["files"]]
    return outcome | {"timed": 0, "recalled": 2, "files": files}


def test_an_interrupted_run_resumes(tmp_path, tune, monkeypatch):
    estimate, asked = Model.estimate, []

    def interrupted(model, size):
        asked.append(size)
        if len(asked) == 2:
            raise KeyboardInterrupt
        return estimate(model, size)

    monkeypatch.setattr(Model, "estimate", interrupted)
    tune(status=130)
    assert not list(tmp_path.glob("tuned/gfx942/*"))
    with (tmp_path / "tuned" / ".tune" / "times").open("a") as times:
        times.write('\n["cut sh')
    resumed = tune()
    assert (resumed["timed"], resumed["recalled"], len(asked)) == (1, 1, 3)

    monkeypatch.setattr(passes, "verify_solutions", None)
    assert tune() == again(resumed)


def test_results_from_another_machine_overrule_the_model(tmp_path, tune, monkeypatch):
    assert tune("--prepare", out="trials") == {"solutions": 2, "trials": 2}
    trials = sorted(read_solutions(tmp_path / "trials"), key=lambda each: each.launch.depth_u)
    assert [row.size for trial in trials for row in trial.tuned_sizes] == [SIZE, SIZE]
    shallow, deep = (trial.name for trial in trials)

    def results(*more):
        rows = (f"{name},gfx942,228,32,32,1,256,ok,{us}" for name, us in ((deep, 9), (shallow, 4)))
        return "--results", saved(tmp_path, HEADER, *rows, *more, name="times.csv")

    (winner,) = tune(*results())["winners"]
    assert (winner["solution"], winner["microseconds"], winner["source"]) == (
        shallow,
        4,
        "measured",
    )
    run("build", tmp_path / "tuned", "-o", tmp_path / "library", "-j1")
    assert read_solutions(tmp_path / "library")[0].tuned_sizes == (TunedSize(SIZE, 228),)

    outcome = tune(*results(f"{shallow},gfx942,228,8,8,1,8,wrong,"), status=1)
    assert [row["solution"] for row in outcome["winners"] + outcome["failed"]] == [deep, shallow]

    verify = passes.verify_solutions

    def failing(solutions, *more):
        failed = [Failure(shallow, SIZE, "D is wrong") for s in solutions if s.name == shallow]
        return replace(verify(solutions, [(1, 1, 1, 1)], *more[1:]), failed=failed)

    monkeypatch.setattr(passes, "verify_solutions", failing)
    outcome = tune(*results(), out="again", status=1)
    assert [row["solution"] for row in outcome["winners"] + outcome["failed"]] == [deep, shallow]


@pytest.mark.usefixtures("gpu")
def test_the_hip_backend_measures_and_resumes(tune, arch, monkeypatch):
    monkeypatch.setattr(runner, "bench", lambda folder: bench(folder, timing=Timing(0, 1, 1, 0)))
    first = tune("--backend", "hip", arch=arch)
    assert (first["timed"], first["winners"][0]["source"]) == (2, "measured")
    assert tune("--backend", "hip", arch=arch) == again(first)


def test_a_cluster_s_findings_hold_on_this_machine(tune):
    distributed = pytest.importorskip("distributed")
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, **loopback) as cluster:
        far = tune("--scheduler", cluster.scheduler_address)
    assert far["timed"] == 2
    assert tune() == again(far)


def test_a_file_that_tune_did_not_make_is_not_replaced(tmp_path, tune):
    (tmp_path / "tuned" / "gfx942").mkdir(parents=True)
    mine = saved(tmp_path / "tuned" / "gfx942", "mine", name="f16_TN.yaml")
    assert "would be lost" in tune(status=2)
    assert mine.read_text() == "mine\n"


def test_a_second_workload_joins_the_first(tmp_path):
    shape = "MatrixInstruction=[16, 16, 16, 1, 1, 1, 1, 1, 1]"
    fixed = "--arch", "gfx942", "-j1", "--set", shape, "--set", "GlobalSplitU=0"
    for m in 16, 48:
        log = saved(tmp_path, f"hipblaslt-bench -m {m} -n 16 -k 64")
        result = run("tune", log, "-o", tmp_path / "tuned", *fixed)
    assert "f16_NN.yaml: 1 size added, 1 size kept" in result.stderr
    (rows,) = derive_solutions([tmp_path / "tuned"]).tuned.values()
    assert [row.size[0] for row in rows] == [16, 48]


def test_trials_replace_only_trials(tmp_path, tune):
    assert tune("--prepare", out="both") == tune("--prepare", out="both")
    run("build", tmp_path / "tune é.yaml", "-o", tmp_path / "both", "--arch", "gfx942", "-j1")
    manifest = (tmp_path / "both" / "manifest.json").read_bytes()
    assert "holds a library" in tune("--prepare", out="both", status=2)
    assert (tmp_path / "both" / "manifest.json").read_bytes() == manifest


def test_bad_requests_are_named(tmp_path, tune):
    assert "lds-capacity" in tune("--set", "DepthU=4096", status=1)
    assert "did you mean DepthU" in tune("--set", "DeptU=64", status=2)
    assert "only one of" in tune("--prepare", "--backend", "hip", status=2)
    foreign = saved(tmp_path, HEADER, "other,gfx942,304,32,32,1,256,ok,1", name="times.csv")
    assert "no time for any candidate" in tune("--results", foreign, status=2)
    sizeless = saved(tmp_path, CONFIG.partition("    BenchmarkFinal")[0])
    assert "ProblemSizes" in run("tune", sizeless, "-o", tmp_path / "x", status=2).stderr


ROWS = f"{HEADER}\na,gfx942,304,8,8,1,8,ok,2.5\nb,gfx942,304,8,8,1,8,excluded,"


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + ROWS.replace("\n", "\r\n"),
        ROWS.replace(",", ";"),
        ROWS.replace(",", "\t").upper().replace("\nA", "\na"),
        f"Run of Friday\n\n{ROWS}\n,,,\n{ROWS.replace('2.5', '3')}",
    ],
)
def test_results_are_read_however_they_were_saved(tmp_path, text):
    results = read_results([saved(tmp_path, text)])
    assert (results.microseconds, results.wrong) == ({("a", (8, 8, 1, 8)): 2.5}, frozenset())
    assert results.compute_units == {"gfx942": 304}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ROWS.replace(",", ";").replace("2.5", "2,5"), ":2: microseconds must be a number"),
        (ROWS.replace("2.5", "nan"), ":2: microseconds must be a number"),
        (ROWS[:-12], ":3: this row is cut short"),
        (ROWS.replace("b,gfx942,304", "b,gfx942,80"), ":3: this row is from 80 CUs"),
        (ROWS.replace("ok", "okay"), ":2: status must be"),
        (ROWS.replace("status", "state"), "found no header"),
        (HEADER, "no row has the status ok"),
    ],
)
def test_damaged_results_are_refused_with_their_line(tmp_path, text, cause):
    with pytest.raises(Error, match=cause):
        read_results([saved(tmp_path, text)])
