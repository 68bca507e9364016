"""Which solutions inputs come to: targets, duplicates, rejections and samples."""

from collections import Counter
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tensilegen
from tensilegen.builder.sampling import in_turns, shuffled
from tensilegen.builder.solutions import derive_solutions
from tests.builder.support import small_config
from tests.config.samples import SOLUTION, logic, save

VAST = {
    "WorkGroupMapping": list(range(1, 1001)),
    "WorkGroupMappingXCCGroup": list(range(1000)),
    "StaggerU": list(range(100)),
    "StaggerUStride": list(range(100)),
}


def names(selection):
    return [solution.name for solution in selection.solutions]


def targets(selection):
    return Counter(solution.target.name for solution in selection.solutions)


@given(st.integers(0, 200), st.integers())
def test_a_shuffle_is_a_permutation(count, seed):
    assert sorted(shuffled(count, seed)) == list(range(count))


def test_a_shuffle_is_uniform():
    orders = Counter(tuple(shuffled(3, seed)) for seed in range(3000))
    assert len(orders) == 6
    assert all(420 < count < 580 for count in orders.values())  # four standard deviations


def test_a_shuffle_need_not_fit_in_memory():
    assert min(islice(shuffled(10**40, 0), 10)) > 2**64


def test_sources_take_turns_until_all_are_spent():
    assert "".join(in_turns(map(iter, ["abc", "", "x"]))) == "axbc"


def test_a_sample_of_ten_billion_candidates_depends_only_on_its_seed(tmp_path):
    path = small_config(tmp_path, **VAST)
    first, again, other = (derive_solutions([path], limit=7, seed=seed) for seed in (1, 1, 2))
    assert names(first) == names(again)
    assert not set(names(first)) & set(names(other))
    assert targets(first) == {"gfx942": 4, "gfx950": 3}


def test_ten_billion_candidates_without_a_limit_are_refused(tmp_path):
    with pytest.raises(tensilegen.Error, match=r"10,000,000,000 candidates.*--limit"):
        derive_solutions([small_config(tmp_path, **VAST)], arch="gfx942")


def test_a_refused_problem_is_counted_without_expanding_it(tmp_path):
    path = small_config(
        tmp_path, problem={"DataType": "h", "Sparse": 1, "MetadataLayout": 1}, **VAST
    )
    [record] = derive_solutions([path], arch="gfx942").rejections.records()
    assert (record["rule"], record["count"]) == ("sparsity", 10**10)


def test_sampling_gives_up_on_a_sweep_with_nothing_valid(tmp_path, monkeypatch):
    monkeypatch.setattr("tensilegen.builder.solutions.MAX_FRUITLESS_DRAWS", 50)
    selection = derive_solutions(
        [small_config(tmp_path, DebugStreamK=1, **VAST)], arch="gfx942", limit=1
    )
    assert (selection.solutions, selection.candidates) == ([], 50)
    assert "stopped sampling" in selection.warnings[0]


def test_the_limit_counts_valid_solutions_only(tmp_path):
    path = small_config(tmp_path, DebugStreamK=[0, 1, 2], WorkGroupMapping=[1, 2, 3, 4])
    everything = names(derive_solutions([path], arch="gfx942"))
    assert len(everything) == 4
    assert len(derive_solutions([path], arch="gfx942", limit=3).solutions) == 3
    assert names(derive_solutions([path], arch="gfx942", limit=99)) == sorted(everything)


def test_every_candidate_is_accounted_for(tmp_path):
    path = small_config(tmp_path, DebugStreamK=[0, 1], WorkGroupMapping=[1, 2])
    selection = derive_solutions([path, path], arch="gfx950")
    [record] = selection.rejections.records()
    assert (len(selection.solutions), selection.duplicates, record["count"]) == (2, 2, 4)
    assert selection.candidates == 8


def test_duplicates_pool_their_tuned_sizes(tmp_path):
    rows = [[[16, 16, 1, 16], [0, 0.0]], [[32, 32, 1, 32], [1, 0.0]]]
    selection = derive_solutions(
        [save(tmp_path, logic([SOLUTION, SOLUTION | {"LdsPadA": 8}], rows))]
    )
    [solution] = selection.solutions
    assert [row.size[0] for row in selection.tuned[solution.name]] == [16, 32]


def test_each_file_has_its_own_default_targets_and_arch_overrules_them(tmp_path):
    paths = [small_config(tmp_path), save(tmp_path, logic([SOLUTION]), "logic.yaml")]
    assert targets(derive_solutions(paths)) == {"gfx942": 2, "gfx950": 1}
    assert targets(derive_solutions(paths, arch="gfx950")) == {"gfx950": 2}


def test_a_target_with_nothing_valid_is_left_out(tmp_path):
    path = small_config(tmp_path, MatrixInstruction=[16, 16, 32, 1, 1, 1, 1, 1, 1])
    assert (targets(derive_solutions([path])), derive_solutions([path]).warnings) == (
        {"gfx950": 1},
        [],
    )
    assert derive_solutions([path], arch="all").warnings == ["no solution is valid on gfx942"]


def test_processes_select_what_one_does(tmp_path, monkeypatch):
    monkeypatch.setattr("tensilegen.builder.solutions.PARALLEL_BYTES", 0)
    monkeypatch.setattr("tensilegen.builder.solutions.PARALLEL_CANDIDATES", 0)
    forks = {"StreamK": [0, 3], "DebugStreamK": [0, 1], "GlobalSplitU": [1, 2]}
    paths = [small_config(tmp_path, **forks), save(tmp_path, logic([SOLUTION]), "logic.yaml")]
    one, two = (derive_solutions(paths, jobs=jobs) for jobs in (1, 2))
    assert (names(one), one.duplicates) == (names(two), two.duplicates)
    assert one.rejections.by_rule() == two.rejections.by_rule()
    with pytest.raises(tensilegen.Error, match=r"bad\.yaml:1: "):
        derive_solutions([*paths, save(tmp_path, "words", "bad.yaml")], jobs=2)
