"""Which solution `gemm` takes, and with which launch values."""

from dataclasses import replace

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tensilegen.contract.interface import TunedSize, on_part
from tensilegen.select.dense_call import dense_call
from tensilegen.select.predicates import first_violation
from tensilegen.select.ranking import Estimator
from tensilegen.select.selector import Selector
from tests.runtime.arrays import assert_equal, product, whole
from tests.support import build, problem, tile

BF16 = problem("TN", "bf16")
SMALL = tile(DepthU=64, PrefetchGlobalRead=2)
LARGE = {"MatrixInstruction": [16, 16, 16, 1, 1, 4, 4, 2, 2], "DepthU": 64, "PrefetchGlobalRead": 2}
SQUARE, DEEP = (8192, 8192, 1, 8192), (64, 64, 1, 65536)


@pytest.fixture
def pair(arch):
    return build(arch, BF16, SMALL, LARGE).solutions


def chosen(solutions, size, deterministic=False, launch=None, **more):
    call = dense_call(solutions[0].problem_type, size, **more)
    return Selector(solutions).choose(
        replace(call, launch=launch or {}, deterministic=deterministic)
    )


def own_values(solution):
    """With the XCD mapping that a solution leaves to the device by default."""
    return replace(solution.launch, wgm_xcc=8, wgm_xcc_group=solution.target.compute_units)


def tuned_at(solution, size, compute_units=None):
    return replace(solution, tuned_sizes=(TunedSize(size, compute_units),))


def test_small_problems_get_small_tiles_and_large_ones_large(pair):
    assert chosen(pair, (256, 256, 1, 256)).solution is pair[0]
    assert chosen(pair, SQUARE).solution is pair[1]


def test_a_deep_untuned_size_splits_k_and_a_wide_one_does_not(pair):
    assert chosen(pair, DEEP).plan.workgroups >= 32
    assert not chosen(pair, SQUARE).plan.splits


def test_the_chosen_launch_values_give_the_right_product(arch):
    a, b = (
        whole(40, 8192, dtype=ml_dtypes.bfloat16),
        whole(8192, 9, dtype=ml_dtypes.bfloat16, order="F"),
    )
    library = build(arch, BF16 | {"DestDataType": "f32"}, SMALL)
    assert library.workspace_size(a, b) > 0
    assert_equal(library.gemm(a, b), product(a, b))


def test_a_tuned_size_beats_the_estimate_and_keeps_its_launch_values(pair):
    solutions = [tuned_at(pair[0], SQUARE), pair[1]]
    match = chosen(solutions, SQUARE)
    assert match.solution is solutions[0]
    assert match.plan.values == own_values(pair[0])
    assert chosen(solutions, (8192, 8192, 1, 8256)).solution is pair[1]


def test_a_tuned_size_holds_only_for_its_cu_count(pair):
    for_usual, for_80 = ([tuned_at(pair[0], SQUARE, units), pair[1]] for units in (None, 80))
    assert chosen(on_part(for_80, 80), SQUARE).solution.name == pair[0].name
    assert chosen(for_80, SQUARE).solution.name == pair[1].name
    assert chosen(on_part(for_usual, 80), SQUARE).solution.name == pair[1].name


def test_fewer_cus_get_a_smaller_split(pair):
    size = (256, 256, 1, 65536)
    assert chosen(on_part(pair, 20), size).plan.workgroups <= 40
    assert chosen(pair, size).plan.workgroups > 100


def test_a_tuned_solution_that_cannot_run_gives_way(arch):
    picky, plain = build(arch, BF16, SMALL | {"AssertSummationElementMultiple": 8}, SMALL).solutions
    size = (64, 64, 1, 65)
    assert chosen([tuned_at(picky, size), plain], size).solution is plain


def test_direct_to_lds_is_passed_over_for_unaligned_rows(arch):
    direct, plain = build(arch, BF16, LARGE | {"DirectToLds": 1}, SMALL).solutions
    assert chosen([direct, plain], SQUARE).solution is direct
    assert chosen([direct, plain], (8192, 8192, 1, 8191)).solution is plain


def test_direct_to_lds_serves_unaligned_rows_when_nothing_else_does(arch):
    a, b = whole(20, 71), whole(71, 9, order="F")
    library = build(arch, problem("TN", "f16"), tile(DepthU=64, DirectToLds=1))
    assert_equal(library.gemm(a, b), product(a, b))


@pytest.mark.parametrize("copies", [0, 1, 5])
def test_the_split_shrinks_to_the_workspace(pair, copies):
    plan = chosen(pair, DEEP, workspace=copies * 64 * 64 * 4).plan
    assert plan.values.gsu == max(copies, 1)


def test_a_split_written_in_a_config_stands_but_a_tuned_one_is_for_its_size(arch):
    (solution,) = build(arch, BF16, SMALL | {"GlobalSplitU": 4}).solutions
    assert chosen([solution], SQUARE).plan.values.gsu == 4
    assert chosen([tuned_at(solution, DEEP)], SQUARE).plan.values.gsu == 1


def test_a_reproducible_solution_is_never_split_atomically(arch):
    solutions = build(arch, BF16, SMALL | {"GlobalSplitUAlgorithm": "SingleBuffer"}).solutions
    assert solutions[0].reproducible
    assert not chosen(solutions, DEEP).plan.splits


def test_deterministic_and_launch_keep_the_solution_s_own_values(arch):
    staggered, even = build(arch, BF16, SMALL, SMALL | {"StaggerU": 0}).solutions
    match = chosen([staggered, even], DEEP, deterministic=True)
    assert (match.solution, match.plan.values) == (even, own_values(even))
    assert chosen([even], DEEP, launch={"gsu": 3}).plan.values == replace(own_values(even), gsu=3)


def test_the_stream_k_grid_follows_the_size(arch):
    solutions = build(arch, BF16, SMALL | {"StreamK": 3}).solutions
    units = solutions[0].target.compute_units
    assert chosen(solutions, (64, 64, 1, 64)).plan.workgroups == 2
    assert 2 < chosen(solutions, DEEP).plan.workgroups <= units
    assert 0.9 * units < chosen(solutions, SQUARE).plan.workgroups <= units


def test_the_tiles_of_an_xcd_form_a_block_near_to_square(pair):
    values = chosen(pair, SQUARE).plan.values
    assert (values.wgm_xcc, values.wgm_xcc_group) == (8, 0)
    assert 5 <= values.wgm <= 10


def test_a_ranking_is_estimated_once_for_each_size_and_epilogue(arch, pair, monkeypatch):
    biased = build(arch, BF16 | {"UseBias": 1}, SMALL).solutions
    selector, kind, queries = Selector([*pair, *biased]), pair[0].problem_type, []
    times = Estimator.times
    monkeypatch.setattr(Estimator, "times", lambda *given: queries.append(1) or times(*given))
    found = [
        selector.choose(dense_call(kind, SQUARE, features)).solution
        for features in ([], ["bias"], [], ["bias"])
    ]
    assert found == [pair[1], *biased] * 2
    assert len(queries) == 2


def test_the_choice_reads_neither_parameters_nor_derived_values(pair):
    bare = [replace(each, parameters={}, derived={}) for each in pair]
    assert chosen(bare, DEEP).plan == chosen(pair, DEEP).plan


EXTENTS = st.one_of(st.integers(0, 300), st.integers(0, 40000))


@given(
    size=st.tuples(EXTENTS, EXTENTS, st.integers(0, 2), EXTENTS),
    workspace=st.none() | st.integers(0, 2**24),
)
def test_any_size_gets_a_launch_that_meets_every_condition(arch, size, workspace):
    single = SMALL | {"GlobalSplitUAlgorithm": "MultipleBufferSingleKernel"}
    solutions = build(arch, BF16, SMALL, single, SMALL | {"StreamK": 3}).solutions
    with np.errstate(all="raise"):
        match = chosen(solutions, size, workspace=workspace)
    assert first_violation(match) is None
