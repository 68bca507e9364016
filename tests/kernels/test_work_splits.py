"""GlobalSplitU and Stream-K."""

import re
import shutil

import numpy as np
import pytest

from tensilegen.contract.launch import plan_launch
from tensilegen.verify import verify_library
from tests.builder.support import rewrite_kernel
from tests.kernels.loops import per_step
from tests.support import Case, build, check, derived, folder_of, problem, tile, verify

SINGLE_KERNEL = {"GlobalSplitU": 3, "GlobalSplitUAlgorithm": "MultipleBufferSingleKernel"}
SINGLE_BUFFER = {"GlobalSplitU": 2, "GlobalSplitUAlgorithm": "SingleBuffer"}
SLICES = {"MatrixInstruction": [16, 16, 16, 1, 1, 2, 1, 1, 1], "DepthU": 64, "LocalSplitU": 2}
THREE_WAVES = {"MatrixInstruction": [16, 16, 16, 1, 1, 1, 1, 3, 1], "DepthU": 32}
SPLITS = {
    "multiple-buffer": tile(GlobalSplitU=4, GlobalSplitUCoalesced=1),
    "single-kernel": tile(**SINGLE_KERNEL),
    "single-kernel-slices": SLICES | SINGLE_KERNEL,
    "single-buffer": tile(**SINGLE_BUFFER, GlobalSplitUWorkGroupMappingRoundRobin=1),
    "stream-k-1": tile(StreamK=1, DirectToVgprA=1, PrefetchGlobalRead=2),
    "stream-k-2": tile(StreamK=2, DirectToLds=1, PrefetchGlobalRead=2),
    "stream-k-3": THREE_WAVES | {"StreamK": 3, "StreamKXCCMapping": 3},
    "stream-k-5": tile(StreamK=5, KernArgsVersion=3),
    "stream-k-slices": SLICES | {"StreamK": 3},
    "stream-k-atomic": tile(StreamK=1, StreamKAtomic=1, StreamKXCCMapping=2),
}


@pytest.mark.parametrize("name", SPLITS)
def test_verifies(arch, name):
    verify(arch, problem("NT", "f16"), SPLITS[name])


@pytest.mark.parametrize("data_type", ["s", "d"])
def test_atomics_add_straight_into_d(arch, data_type):
    (solution,) = build(arch, problem("TN", data_type), tile(4, **SINGLE_BUFFER)).solutions
    assert set(solution.helpers) == {"beta"}
    check(solution, Case((35, 9, 2, 43), padding=3), Case((35, 9, 1, 43), in_place=True))


@pytest.mark.parametrize("name", ["multiple-buffer", "single-kernel"])
def test_every_one_of_many_copies_is_summed(arch, name):
    (solution,) = build(arch, problem("NT", "f16"), SPLITS[name]).solutions
    check(solution, *(Case((9, 7, 1, n * 32), launch={"gsu": n}) for n in (15, 16, 17, 32, 38)))


@pytest.mark.parametrize("mode", [1, 2, 3, 4])
def test_stream_k_finishes_on_any_grid_with_one_workgroup_resident(arch, mode):
    parameters = THREE_WAVES | {"StreamK": mode, "StreamKXCCMapping": 2, "WorkGroupMappingXCC": 4}
    (solution,) = build(arch, problem("TN", "bf16"), parameters).solutions
    grids = (1, 2, 3, 5, 6, 11, 19)  # there are 6 tiles of 3 iterations
    check(solution, *(Case((50, 9, 3, 70), launch={"grid": g}, resident=1, seed=g) for g in grids))


def test_a_work_queue_gives_the_bits_of_the_static_grid(arch):
    library = build(arch, problem("NT", "f16"), SPLITS["stream-k-5"])
    a, b = np.random.default_rng(0).standard_normal((2, 130, 100)).astype(np.float16)
    static, queued = (
        library.gemm(a.T, b, launch={"grid": 3, "work_queue": queue}) for queue in (0, 1)
    )
    assert static.tobytes() == queued.tobytes()
    np.testing.assert_allclose(static, a.T.astype(float) @ b, atol=0.05)


def test_a_persistent_grid_needs_no_workspace_and_is_deterministic(arch):
    new = tile(TileProcessingStrategy="DataParallel", StaggerU=0)
    problem_type = problem("TN", "bf16", UseBias=1, OutputAmaxD=True)
    old = derived(arch, problem_type, tile(StreamK=5, StreamKForceDPOnly=1, StaggerU=0))
    (solution,) = build(arch, problem_type, new).solutions
    assert solution.name == old.name
    assert solution.position_independent
    plan = plan_launch(solution, (32 * 700, 64, 1, 4096), {})
    assert (plan.workgroups, plan.partial_bytes, plan.counters) == (234, 0, 0)  # three rounds
    check(solution, *(Case((70, 9, 2, 70), launch={"grid": grid}) for grid in (1, 4, 7)))


def test_version_3_sends_the_inputs_first():
    names = [
        each.name
        for each in derived("gfx950", problem("NT", "f16"), SPLITS["stream-k-5"]).kernel.arguments
    ]
    assert names[8:15] == ["a", "b", "lda", "stride_a", "ldb", "stride_b", "flags"]
    assert names[21:26] == ["alpha", "beta", "workspace", "d", "c"]


def test_a_split_adds_nothing_to_the_main_loop(arch):
    splits = (
        {"GlobalSplitU": 0},
        {"GlobalSplitU": 2},
        SINGLE_KERNEL,
        SINGLE_BUFFER,
        {"StreamK": 3},
    )
    shape = {"MatrixInstruction": [16, 16, 16, 1, 1, 4, 4, 2, 2], "PrefetchGlobalRead": 2}
    library = build(arch, problem("TN", "f16"), *(shape | split for split in splits))
    counts = [per_step(solution, ".")[0] for solution in library.solutions]
    assert len(counts) == len(splits)
    assert max(counts) - min(counts) <= 2


@pytest.mark.parametrize(
    ("removed", "complaint"),
    [
        ("buffer_wbl2", "hand-over"),
        ("buffer_inv", "hand-over"),
        (r"global_store_dword .* sc1", "flag"),
    ],
)
def test_verify_catches_a_broken_hand_over(arch, tmp_path, toolchain, removed, complaint):
    solution = derived(arch, problem("TN", "f16"), tile(StreamK=3))
    folder = shutil.copytree(folder_of(solution), tmp_path / "library")
    line = re.compile(rf"(?m)^ *{removed}.*\n")
    rewrite_kernel(folder, toolchain, lambda text: line.sub("", text, count=1))
    (failure,) = verify_library(folder).failed
    assert complaint in failure.message.lower()
