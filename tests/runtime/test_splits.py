"""The host's side of GlobalSplitU and Stream-K: workspace, flags and determinism."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tensilegen import Stream, emulator
from tensilegen.contract.launch import magic_division
from tensilegen.errors import Error
from tensilegen.runtime import Library
from tensilegen.runtime.backends import Emulator, mapper
from tests.runtime.arrays import assert_equal, product, whole
from tests.support import build, problem, tile

HALF = problem("NN", "f16")
U32 = st.integers(1, 2**32 - 1)


class Recorder:
    """A backend that keeps the launches instead of running them."""

    def __init__(self):
        self.launches = []

    def run(self, launches):
        self.launches += launches


def operands(m, n, k, *batch):
    return whole(*batch, m, k, order="F"), whole(*batch, k, n, order="F")


@given(divisor=U32, dividend=U32)
def test_magic_division_is_exact(divisor, dividend):
    magic, shift = magic_division(divisor)
    below_a_multiple = max(dividend - dividend % divisor - 1, 0)
    for x in dividend, below_a_multiple, 2**32 - 1:
        assert ((x * magic >> 32) + x * (shift >> 31)) >> (shift & 63) == x // divisor


def test_magic_numbers_are_the_published_ones():
    assert [magic_division(divisor) for divisor in (1, 3, 7)] == [
        (0, 0x80000000),
        (0xAAAAAAAB, 1),
        (0x24924925, 0x80000003),
    ]


@pytest.mark.parametrize("batch", [1, 2])
@pytest.mark.parametrize(
    ("parameters", "launch", "size"),
    [
        ({"GlobalSplitU": 3}, {}, lambda batch: 3 * 40 * 9 * batch * 4),
        ({"GlobalSplitU": 3}, {"gsu": 1}, lambda _: 0),
        (
            {"GlobalSplitU": 2, "GlobalSplitUAlgorithm": "MultipleBufferSingleKernel"},
            {},
            lambda batch: 2 * 40 * 9 * batch * 4,
        ),
        (
            {"GlobalSplitU": 3, "GlobalSplitUAlgorithm": "SingleBuffer"},
            {},
            lambda batch: 40 * 9 * batch * 4,
        ),
        ({"StreamK": 3}, {"grid": 8}, lambda _: 8 * 32 * 64 * 4),
    ],
)
def test_the_queried_workspace_is_enough_and_no_byte_behind_it_changes(
    arch, parameters, launch, size, batch
):
    library = build(arch, HALF, tile(**parameters))
    a, b = operands(40, 9, 200, batch)
    needed = library.workspace_size(a, b, launch=launch)
    assert needed == size(batch)
    guarded = np.full(needed + 256, 0xA5, np.uint8)
    assert_equal(library.gemm(a, b, launch=launch, workspace=guarded[:needed]), product(a, b))
    assert (guarded[needed:] == 0xA5).all()


@pytest.mark.parametrize("size", [256 * 256 * 4 * 8 - 1, 0])
def test_a_small_workspace_is_refused_before_any_launch(arch, size):
    recorder = Recorder()
    library = Library(build(arch, HALF, tile(GlobalSplitU=8)).solutions, recorder)
    with pytest.raises(Error, match=f"has {size} bytes, and 2097152 are needed"):
        library.gemm(*operands(256, 256, 8192), workspace=np.empty(size, np.uint8))
    assert not recorder.launches


def test_a_deep_problem_is_split_unless_the_workspace_forbids_it(arch):
    recorder = Recorder()
    solutions = build(arch, HALF, tile(GlobalSplitU=1), tile(GlobalSplitU=8)).solutions
    library, (a, b) = Library(solutions, recorder), operands(64, 64, 65536)
    library.gemm(a, b)
    library.gemm(a, b, workspace=np.empty(0, np.uint8))
    split, _reduce, whole_k = (launch.workgroups for launch in recorder.launches)
    assert split >= 16
    assert whole_k == 2


def test_gsu_left_to_the_runtime_splits_only_deep_problems(arch):
    library = build(arch, HALF, tile(GlobalSplitU=-1))
    (solution,) = library.solutions
    assert library.workspace_size(*operands(8, 8, 64), solution=solution) == 0
    a, b = operands(8, 8, 512)
    assert library.workspace_size(a, b, solution=solution) == 4 * 8 * 8 * 4
    assert_equal(library.gemm(a, b), product(a, b))


def test_a_chosen_grid_never_exceeds_the_cus(arch):
    recorder = Recorder()
    (solution,) = build(arch, HALF, tile(StreamK=3)).solutions
    for named in (solution, None):
        Library([solution], recorder).gemm(*operands(1024, 1024, 256), solution=named)
    own, chosen = (launch.workgroups for launch in recorder.launches)
    assert own == solution.target.compute_units >= chosen


def test_two_streams_in_flight_finish_and_leave_their_flags_at_zero(arch):
    recorder, streams = Recorder(), (Stream(), Stream())
    library = Library(build(arch, HALF, tile(StreamK=3)).solutions, recorder)
    a, b = operands(96, 192, 256)
    results = [
        library.gemm(a, b, alpha=alpha, launch={"grid": 7}, stream=stream)
        for alpha, stream in zip((1, -1), streams, strict=True)
    ]
    memory, backend = emulator.Memory(), Emulator()
    address_of = mapper(memory)
    emulator.run(memory, *(backend.prepare(each, address_of) for each in recorder.launches), seed=1)
    assert_equal(results[0], product(a, b))
    assert_equal(results[1], -product(a, b))
    first, second = (launch.values["flags"].array for launch in recorder.launches)
    assert not np.shares_memory(first, second)
    assert not any(stream.counters.any() for stream in streams)


def test_an_interrupted_launch_leaves_no_flag_set(arch):
    class Interrupted:
        def run(self, launches):
            launches[0].values["flags"].array[:] = 1
            raise KeyboardInterrupt

    stream = Stream()
    library = Library(build(arch, HALF, tile(StreamK=3)).solutions, Interrupted())
    with pytest.raises(KeyboardInterrupt):
        library.gemm(*operands(8, 8, 512), stream=stream)
    assert not stream.counters.any()


@pytest.mark.parametrize(
    ("parameters", "reason"),
    [
        ({"StreamK": 3, "StaggerU": 0}, "tiles sum K differently"),
        ({"StaggerU": 32}, "tiles sum K differently"),
        ({"GlobalSplitU": 3, "GlobalSplitUAlgorithm": "SingleBuffer"}, "adds atomically"),
    ],
)
def test_deterministic_refuses_what_is_not(arch, parameters, reason):
    with pytest.raises(Error, match=reason):
        build(arch, HALF, tile(**parameters)).gemm(*operands(8, 8, 8), deterministic=True)


def test_deterministic_gives_equal_rows_equal_bits(arch):
    single = problem("NN", "f32")
    staggered, steady = tile(4, StaggerU=4, StaggerUStride=32), tile(4, StaggerU=0)
    library = build(arch, single, staggered, steady)
    rng = np.random.default_rng(0)
    a = np.asfortranarray(rng.standard_normal((1, 67), np.float32).repeat(100, axis=0))
    b = np.asfortranarray(rng.standard_normal((67, 9), np.float32))
    d = library.gemm(a, b, deterministic=True)
    assert (d == d[0]).all()
    (other,) = (entry for entry in library.solutions if not entry.position_independent)
    d = library.gemm(a, b, solution=other)
    assert (d != d[0]).any()
