"""Proposing and pruning candidates, and writing them as logic files. Nothing is built."""

import numpy as np
import pytest

from tensilegen.builder.library import NothingValid
from tensilegen.builder.rejections import Rejections
from tensilegen.builder.solutions import derive_solutions
from tensilegen.config import problem_from
from tensilegen.config.sizes import Size
from tensilegen.isa.targets import TARGETS
from tensilegen.tune.cover import cover
from tensilegen.tune.logic import Logic, logic_bytes, read_logic
from tensilegen.tune.runner import Tools
from tensilegen.tune.trials import Candidates, Pruning
from tensilegen.tune.tuner import Winner, heaviest, plan_trials
from tensilegen.tune.workload import Job, Shape, read_workload
from tests.manual import ROOT
from tests.support import problem, tile
from tests.tune.logs import item, saved

SKINNY, SQUARE, DEEP = (8192, 4, 1, 8192), (8192, 8192, 1, 8192), (64, 64, 1, 65536)


def job_of(arch, problem_type, *sizes, axes=(), alignments=(16, 16)):
    shapes = tuple(Shape(Size(*size), None, alignments) for size in sizes)
    return Job("here", problem_from(problem_type, TARGETS[arch]), TARGETS[arch], shapes, axes)


def trials(job, **pruning):
    return list(Candidates(job, Rejections()).trials(Pruning(**pruning)))


def test_proposals_suit_the_shape(arch):
    skinny, square, deep = trials(job_of(arch, problem("TN", "bf16"), SKINNY, SQUARE, DEEP), keep=1)
    assert skinny.solution.kernel.macro_tile[1] == 16
    assert min(square.solution.kernel.macro_tile) >= 128
    assert square.parameters.gsu <= 1 < deep.parameters.gsu


@pytest.mark.parametrize(
    "problem_type",
    [
        problem("NT", "f64"),
        problem("NN", "i8", DestDataType="i32"),
        problem("TT", "F8B8", DestDataType="f16", UseScaleAB="Vector"),
        problem("TN", "f16", DataTypeA="fp8", SwizzleTensorA=1, UseBias=1, BiasDataTypeList="s"),
        problem("TN", "f32", F32XdlMathOp="X"),
        problem("TN", "F6F4", DestDataType="f32", MXBlockA=32, MXBlockB=32),
    ],
)
def test_a_logic_file_gives_back_the_very_solutions(tmp_path, problem_type):
    arch = "gfx950" if "MXBlockA" in problem_type else "gfx942"
    job = job_of(arch, problem_type, SKINNY, SQUARE, DEEP)
    found = trials(job, keep=1)
    logic = Logic(job.subject, {t.shape.size: Winner(t, 10.0, True).row(False) for t in found})
    assert read_logic(logic_bytes(logic), "file") == logic
    (tmp_path / "logic.yaml").write_bytes(logic_bytes(logic))
    selection = derive_solutions([tmp_path])
    rows = {row.size: name for name, rows in selection.tuned.items() for row in rows}
    assert rows == {trial.shape.size: trial.solution.name for trial in found}
    assert (len(rows), selection.warnings) == (3, [])


def test_unaligned_rows_get_no_direct_to_lds():
    job = job_of("gfx950", problem("TN", "bf16"), SQUARE, alignments=(16, 2))
    assert {trial.parameters.direct_to_lds for trial in trials(job)} == {0}


FAR = 27258880  # 64 lines that lie so far apart span over 2 GiB of bf16


@pytest.mark.parametrize("max_kernels", [None, 1])
@pytest.mark.parametrize(
    "text",
    [
        f"hipblaslt-bench -r bf16_r -m {FAR} -n 64 -k 1728",
        f"hipblaslt-bench -r bf16_r -m 4096 -n 4096 -k 4096 --lda {FAR}",
        (
            "BenchmarkProblems: [[{DataType: b, TransposeB: 0}, {BenchmarkFinalParameters: "
            f"{{ProblemSizes: [{{Exact: [4096, 4096, 1, 4096, -1, -1, {FAR}, -1]}}]}}}}]]"
        ),
    ],
)
def test_every_trial_can_launch_its_size(tmp_path, text, max_kernels):
    fewer = {"StreamK": 0, "DirectToLds": 0, "PrefetchGlobalRead": 2, "1LDSBuffer": 0}
    (job,) = read_workload([saved(tmp_path, text)], ["gfx950"], fewer).jobs
    found = trials(job, keep=2, max_kernels=max_kernels)
    assert {trial.parameters.depth_u for trial in found} == {32}


def test_a_size_that_nothing_can_launch_is_refused_with_the_condition(tmp_path):
    log = saved(tmp_path, f"hipblaslt-bench -m 64 -n 64 -k 64 --ldd {2**32}")
    jobs = read_workload([log], ["gfx942"], {"MatrixInstruction": tile()["MatrixInstruction"]}).jobs
    with pytest.raises(NothingValid, match="leading dimension of out is 4294967296"):
        plan_trials(jobs, Pruning(), Tools())


def test_scale_layouts_that_a_config_forks_do_not_compete(tmp_path):
    sizes = "      BenchmarkFinalParameters: {ProblemSizes: [{Exact: [64, 64, 1, 512]}]}"
    config = saved(tmp_path, (ROOT / "configs" / "mx.yaml").read_text(), sizes)
    found = [trial for job in read_workload([config]).jobs for trial in trials(job, keep=1)]
    assert [trial.parameters.mx_scale_format for trial in found] == ["HostPreSwizzle", "NoSwizzle"]


def test_a_config_s_keys_hold_in_every_proposal():
    axes = (({"StaggerU": 0, "GlobalSplitU": 2, "WorkGroupMapping": 3, "StreamK": 0},),)
    found = trials(job_of("gfx942", problem("TN", "bf16"), SKINNY, DEEP, axes=axes))
    assert {(t.parameters.stagger_u, t.parameters.gsu, t.parameters.wgm) for t in found} == {
        (0, 2, 3)
    }


def test_a_config_s_own_candidates_are_pruned_or_all_kept(tmp_path):
    config = """BenchmarkProblems:
    - - {DataType: h}
      - ForkParameters:
          MatrixInstruction: [[16, 16, 16, 1, 1, 1, 1, 2, 2], [16, 16, 16, 1, 1, 4, 4, 2, 2]]
          DepthU: [32, 1024]
          GlobalSplitU: [1, 32]
        BenchmarkFinalParameters: {ProblemSizes: [{Exact: [64, 64, 1, 65536]}]}"""
    (job,) = read_workload([saved(tmp_path, config)], ["gfx942"]).jobs
    (best,) = trials(job, keep=1)
    assert (best.solution.kernel.macro_tile, best.parameters.gsu) == ((32, 32), 32)
    assert len(trials(job, keep=None)) == 4


def test_max_kernels_favours_the_shapes_that_are_called_most(tmp_path):
    def columns(skinny_calls):
        log = saved(tmp_path, item(8192, 4, 8192, skinny_calls), item(4096, 4096, 4096, 10))
        (job,) = read_workload([log], ["gfx942"]).jobs
        (kernel,) = {trial.solution.kernel for trial in trials(job, max_kernels=1)}
        return kernel.macro_tile[1]

    assert columns(10**6) == 16
    assert columns(1) >= 96


def test_top_weighs_time_by_calls(tmp_path):
    lines = item(64, 64, 64, 10**6), item(128, 64, 64, 50), item(8192, 8192, 8192, 1)
    (job,) = heaviest(read_workload([saved(tmp_path, *lines)], ["gfx942"]).jobs, 2)
    assert [shape.size.m for shape in job.shapes] == [64, 8192]


def test_cover_drops_an_early_compromise_and_leaves_no_shape_unserved():
    shapes = [Shape(Size(1, 1, 1, 1), None, (1, 1))] * 3
    times = np.array([[2, 1, 9, 1], [2, 9, 1, 1], [2, 1, 9, np.inf]])
    assert cover(times, shapes, 1) == [0]
    assert sorted(cover(times[:, :3], shapes, 2)) == [1, 2]
    times[:, 1] = np.inf
    assert sorted(cover(times[:, :3], shapes, 2)) == [0, 2]
