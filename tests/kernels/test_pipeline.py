"""How far ahead a kernel fetches, and what it gives up to keep more workgroups resident."""

import pytest

from tensilegen.analysis import Model
from tests.kernels.loops import loop_instructions
from tests.support import Case, build, check, derived, problem, tile

TN = problem("TN", "f16")


def single_buffer(tiles_m, tiles_n, depth, **more):
    instruction = [16, 16, 16, 1, 1, tiles_m, tiles_n, 2, 2]
    common = {"1LDSBuffer": 1, "PrefetchGlobalRead": 2}
    return {"MatrixInstruction": instruction, "DepthU": depth, **common, **more}


def check_each_count_of_steps(solution):
    depth = solution.launch.depth_u
    check(solution, *(Case((24, 20, 1, steps * depth), beta=0) for steps in range(1, 7)))


def test_a_small_step_is_fetched_twice_before_the_set_up(arch):
    parameters = tile(PrefetchGlobalRead=2)
    assert derived(arch, TN, parameters).kernel.pipeline.early_steps == 2
    (solution,) = build(arch, TN, parameters).solutions
    assert solution.features.staging_sets == 2
    check_each_count_of_steps(solution)


@pytest.mark.parametrize(
    ("layout", "tiles", "distances"), [("TN", (6, 4), [3, 2]), ("TT", (6, 4), [2, 3])]
)
def test_in_a_long_step_one_operand_refills_a_step_later(layout, tiles, distances):
    kind, parameters = problem(layout, "f16"), single_buffer(*tiles, 64, PrefetchGlobalRead=3)
    pipeline = derived("gfx942", kind, parameters).kernel.pipeline
    assert [pipeline.distance(operand) for operand in pipeline.operands] == distances
    check_each_count_of_steps(*build("gfx942", kind, parameters).solutions)


@pytest.mark.parametrize(
    "parameters",
    [
        single_buffer(4, 2, 32),
        single_buffer(4, 2, 32, PrefetchGlobalRead=1),
        single_buffer(4, 2, 32, PrefetchGlobalRead=3),
        single_buffer(1, 1, 64, UnrollLoopSwapGlobalReadOrder=1),
    ],
)
def test_odd_steps_fetch_in_reverse(arch, parameters):
    (solution,) = build(arch, TN, parameters).solutions
    check_each_count_of_steps(solution)
    loads = [
        each.text.split(", ")[1]
        for each in loop_instructions(solution)
        if "buffer_load" in each.text
    ]
    assert loads == loads[::-1]
    assert loads[0] != loads[1]


@pytest.mark.parametrize("algorithm", ["MultipleBuffer", "MultipleBufferSingleKernel"])
def test_neither_fragments_nor_the_epilogue_cost_a_fourth_wave_on_each_simd(algorithm):
    parameters = single_buffer(4, 4, 32, GlobalSplitUAlgorithm=algorithm)
    (solution,) = build("gfx942", TN, parameters).solutions
    assert Model(solution).resources().workgroups_per_cu == 4
    check(solution, Case((130, 127, 1, 100), launch={"gsu": 3}))


def test_loads_that_are_turned_are_narrowed_until_no_thread_idles(arch):
    parameters = single_buffer(2, 2, 32, GlobalReadVectorWidthA=8, LDSTrInst=False)
    (solution,) = build(arch, problem("NT", "f16"), parameters).solutions
    assert solution.derived["GlobalReadVectorWidthA"] == 4
    check(solution, Case((67, 61, 1, 100), padding=3))


@pytest.mark.parametrize(
    "more",
    [
        {"PrefetchGlobalRead": 1, "StreamK": 3},
        {"PrefetchGlobalRead": 2},
        {"PrefetchGlobalRead": 3, "DirectToLds": 1},
    ],
)
def test_plain_mx_scales_are_fetched_two_steps_at_once(more):
    kind = problem("TN", "fp4", DestDataType="bf16", MXBlockA=32, MXBlockB=32)
    assert len(derived("gfx950", kind, tile(128, **more)).kernel.pipeline.paired) == 2
    (solution,) = build("gfx950", kind, tile(128, **more)).solutions
    check_each_count_of_steps(solution)
    split = {"grid": 2} if "StreamK" in more else {"gsu": 2, "gsu_coalesced": 0}
    staggered = {"stagger_u": 4, "stagger_shift": 0, "stagger_mapping": 4}
    sizes = (32, 64, 1, 9 * 256), (31, 63, 1, 9 * 256 + 32)
    check(solution, *(Case(size, beta=0, launch=split | staggered) for size in sizes))


@pytest.mark.parametrize(
    ("kind", "more", "distances"),
    [
        (TN, {"DirectToVgprA": True}, [4, 3]),
        (
            problem("TN", "fp4", DestDataType="bf16", MXBlockA=32, MXBlockB=32),
            {"MatrixInstruction": [16, 16, 128, 1, 1, 2, 2, 1, 1], "DepthU": 256}
            | {"DirectToLds": 1, "MXScaleFormat": "HostPreSwizzle"},
            [4, 4, 3, 3],
        ),
    ],
)
def test_loads_to_registers_keep_up_with_a_deep_prefetch(kind, more, distances):
    parameters = tile(PrefetchGlobalRead=4) | more
    pipeline = derived("gfx950", kind, parameters).kernel.pipeline
    assert [pipeline.distance(operand) for operand in pipeline.operands] == distances
    check_each_count_of_steps(*build("gfx950", kind, parameters).solutions)
