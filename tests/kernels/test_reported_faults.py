"""Faults that users of other GEMM generators have reported, each with a small input."""

import pytest

from tests.support import Case, build, check, problem, tile

ROUTES = {
    "via-registers": {},
    "direct-to-vgpr": {"DirectToVgprA": 1, "DirectToVgprB": 1},
    "direct-to-lds": {"DirectToLds": 1},
}
SPLITS = {
    "plain": ({"GlobalSplitU": 0}, {}),
    "multiple-buffer": ({"GlobalSplitU": 2}, {}),
    "single-kernel": (
        {"GlobalSplitU": 2, "GlobalSplitUAlgorithm": "MultipleBufferSingleKernel"},
        {},
    ),
    "single-buffer": ({"GlobalSplitU": 2, "GlobalSplitUAlgorithm": "SingleBuffer"}, {}),
    "stream-k": ({"StreamK": 3}, {"grid": 4}),
    "stream-k-atomic": ({"StreamK": 2, "StreamKAtomic": 1}, {"grid": 4}),
}


def square(k, tiles, depth, **more):
    shape = [16, 16, k, 1, 1, tiles, tiles, 2, 2]
    return {"MatrixInstruction": shape, "DepthU": depth, "PrefetchGlobalRead": 2, **more}


def one(arch, problem_type, parameters):
    return build(arch, problem_type, parameters).solutions[0]


LARGE = square(16, 8, 64, SourceSwap=1, **{"1LDSBuffer": 1})


def test_edge_stores_past_2_gib_of_d(arch):
    solution = one(arch, problem("NN", "bf16"), LARGE)
    check(solution, Case((384, 256, 1, 48), beta=0, strides={"d": (4_194_432, 0)}))


@pytest.mark.parametrize("name", "abcd")
@pytest.mark.parametrize("layout", ["NN", "TT"])
def test_offsets_do_not_wrap_at_32_bits(arch, layout, name):
    solution = one(arch, problem(layout, "f16"), tile(PrefetchGlobalRead=2))
    far_lines = Case((161, 163, 1, 165), strides={name: (14_000_001, 0)})
    far_matrices = Case((33, 9, 3, 40), strides={name: (41, 2**31 + 7)})
    check(solution, far_lines, far_matrices)


def test_one_tile_of_d_may_span_more_than_4_gib(arch):
    solution = one(arch, problem("NN", "f16"), tile())
    check(solution, Case((8, 5, 1, 32), strides={"c": (2**32 - 1, 0), "d": (2**32 - 8, 0)}))


@pytest.mark.parametrize("layout", ["NN", "NT", "TN", "TT"])
@pytest.mark.parametrize(("data_type", "dest"), [("i8", "i"), ("f8", "s")])
def test_k_tails_beyond_the_first_workgroup(arch, layout, data_type, dest):
    solution = one(arch, problem(layout, data_type, DestDataType=dest), square(32, 2, 64))
    check(solution, *(Case((257, 257, 1, k), beta=0) for k in range(1, 6)))


@pytest.mark.parametrize("route", ROUTES)
def test_a_load_that_straddles_a_row_end(arch, route):
    solution = one(arch, problem("TN", "f16"), square(16, 2, 64, **ROUTES[route]))
    check(solution, *(Case((64, 64, 1, k), padding=pad) for k in (43, 129, 131) for pad in (0, 3)))


@pytest.mark.parametrize("route", ["via-registers", "direct-to-vgpr"])
def test_lines_shorter_than_a_dword(arch, route):
    solution = one(arch, problem("NT", "i8", DestDataType="i"), square(32, 2, 64, **ROUTES[route]))
    check(solution, *(Case((m, 3, 1, k)) for m in (1, 4) for k in (64, 129, 130)))


@pytest.mark.parametrize("route", ROUTES)
def test_prefetch_stays_inside_the_operands(arch, route):
    solution = one(arch, problem("NT", "bf16"), square(16, 2, 64, **ROUTES[route]))
    check(solution, Case((128, 8, 1, 128)))


@pytest.mark.parametrize("split", SPLITS)
def test_no_nan_leaks_through_a_zero(arch, split):
    parameters, launch = SPLITS[split]
    solution = one(arch, problem("NN", "s"), tile(4, **parameters))
    size = (65, 33, 1, 17)
    check(solution, Case(size, beta=0, launch=launch), Case(size, alpha=0, launch=launch))


def test_every_path_into_the_loop_waits_for_its_reads(arch):
    solution = one(arch, problem("TN", "bf16"), LARGE)
    check(solution, *(Case((256, 256, 1, k), beta=0) for k in (64, 128, 192)))


@pytest.mark.parametrize("arch", ["gfx950"])
@pytest.mark.parametrize("scales", ["NoSwizzle", "HostPreSwizzle"])
def test_mx_scales_on_ragged_rows_and_past_4_gib(arch, scales):
    mx = problem("TN", "f4", DestDataType="s", MXBlockA=32, MXBlockB=32)
    solution = one(arch, mx, square(128, 2, 256, MXScaleFormat=scales))
    far = {"a": (288, 2**32 - 32), "b": (288, 2**32 - 32)}
    check(solution, Case((33, 48, 1, 288)), Case((33, 48, 4, 288), strides=far))
