"""Every pair of values of route x route x type x layout, on each target."""

import random
from itertools import combinations, product

import pytest

from tensilegen.verify.cases import within_conditions
from tests.kernels.loops import per_step
from tests.support import Case, build, check, problem, tile, verify

ROUTES = ("registers", "vgpr", "lds")
TYPES = {  # the MFMA's K on gfx942 and gfx950, and D's type
    "f16": (16, 32, "h"),
    "bf16": (16, 16, "b"),
    "s": (4, 4, "s"),
    "d": (4, 4, "d"),
    "i8": (32, 64, "i"),
    "f8b8": (32, 128, "s"),
}
AXES = (ROUTES, ROUTES, tuple(TYPES), ("NN", "NT", "TN", "TT"))


def pairs(row):
    return set(combinations(enumerate(row), 2))


def covering_rows():
    rows = list(product(*AXES))
    random.Random(0).shuffle(rows)
    missing = set().union(*map(pairs, rows))
    while missing:
        best = max(rows, key=lambda row: len(pairs(row) & missing))
        missing -= pairs(best)
        yield best


ROWS = list(covering_rows())


def routed(k, a, b, **more):
    to_lds = {(True, True): 1, (True, False): 2, (False, True): 3}.get((a == "lds", b == "lds"), 0)
    return {
        "MatrixInstruction": [16, 16, k, 1, 1, 2, 2, 2, 1],
        "DepthU": 2 * k,
        "DirectToVgprA": a == "vgpr",
        "DirectToVgprB": b == "vgpr",
        "DirectToLds": to_lds,
        "GlobalSplitU": 0,
        **more,
    }


@pytest.mark.parametrize("row", ROWS, ids="-".join)
def test_results_and_that_each_route_is_in_the_loop(arch, row):
    a, b, data_type, layout = row
    k, dest = TYPES[data_type][arch == "gfx950"], TYPES[data_type][2]
    # Across rows, DirectToVgpr takes a load for each of a lane's K elements, which bounds DepthU.
    parameters = routed(k, a, b, PrefetchGlobalRead=ROWS.index(row) % 3, DepthU=min(2 * k, 128))
    (solution,) = build(arch, problem(layout, data_type, DestDataType=dest), parameters).solutions
    cases = (Case((64, 32, 1, 10 * k), beta=0), Case((67, 31, 2, 5 * k + 1), padding=3))
    check(solution, *(within_conditions(case, solution) for case in cases))

    loads = {side: solution.derived[f"NumLoads{side}"] for side in "AB"}
    routes = dict(zip("AB", (a, b), strict=True))
    patterns = ("buffer_load.* lds", "buffer_load", "ds_read", "ds_write", "s_barrier")
    to_lds, all_loads, reads, writes, barriers = per_step(solution, *patterns)
    assert all_loads == sum(loads.values())
    assert to_lds == sum(loads[side] for side in "AB" if routes[side] == "lds")
    assert bool(writes) == ("registers" in (a, b))
    assert bool(reads) == bool(barriers) == ((a, b) != ("vgpr", "vgpr"))
    sizes = solution.derived["LdsOffsetB"], solution.derived["LdsNumBytes"]
    assert (sizes[0] == 0) == (a == "vgpr")
    assert (sizes[1] == sizes[0] * solution.derived["NumLdsBlk"]) == (b == "vgpr")


@pytest.mark.parametrize("arch", ["gfx950"])
@pytest.mark.parametrize("route", ["registers", "lds"])
@pytest.mark.parametrize(
    ("data_type", "m", "k"),
    [
        *(("f16", *shape) for shape in ((16, 16), (16, 32), (32, 8), (32, 16))),
        *(("f8", *shape) for shape in ((16, 32), (32, 16), (16, 128), (32, 64))),
    ],
)
def test_transposed_reads_need_no_packing(arch, route, data_type, m, k):
    parameters = routed(k, route, route, LDSTrInst=1, PrefetchGlobalRead=2)
    parameters["MatrixInstruction"] = [m, m, k, 1, 1, 2, 1, 1, 2]
    (solution,) = build(arch, problem("NT", data_type, DestDataType="s"), parameters).solutions
    check(solution, within_conditions(Case((2 * m + 4, 2 * m - 1, 1, 7 * k + 3)), solution))
    transposed, reads, other_valu = per_step(solution, "ds_read_b64_tr", "ds_read", "v_(?!mfma)")
    assert transposed == reads > 0
    assert other_valu == 0


@pytest.mark.parametrize(
    ("arch", "layout", "width", "suffix"),
    [
        ("gfx942", "TN", 1, "ubyte"),
        ("gfx942", "NT", 2, "ushort"),
        ("gfx942", "TT", 4, "dword"),
        ("gfx950", "TN", 12, "dwordx3"),
        ("gfx950", "NT", 16, "dwordx4"),
    ],
)
def test_each_width_of_a_load_to_lds_with_a_remainder(arch, layout, width, suffix):
    widths = {"GlobalReadVectorWidthA": width, "GlobalReadVectorWidthB": width}
    parameters = routed(32, "lds", "lds", PrefetchGlobalRead=3, **widths)
    parameters["MatrixInstruction"] = [16, 16, 32, 1, 1, 1, 1, 3, 1]
    parameters["DepthU"] = 96 if width > 4 else 32
    problem_type = problem(layout, "i8", DestDataType="i")
    verify(arch, problem_type, parameters)
    (solution,) = build(arch, problem_type, parameters).solutions
    wanted, loads = per_step(solution, f"buffer_load_{suffix} .* lds", "buffer_load")
    assert wanted == loads
    assert solution.derived["NumLdsBlk"] == 3


def test_direct_to_vgpr_with_slices_and_blocks(arch):
    shape = {"MatrixInstruction": [16, 16, 4, 4, 4, 2, 1, 1, 1], "DepthU": 32, "LocalSplitU": 2}
    verify(arch, problem("NN", "f16"), shape, DirectToVgprA=1, GlobalSplitU=0)


@pytest.mark.parametrize("arch", ["gfx950"])
def test_four_slices_each_find_their_pre_swizzled_scales(arch):
    scaled = problem("TN", "F4", DestDataType="s", MXBlockA=32, MXBlockB=32)
    shape = {"MatrixInstruction": [16, 16, 128, 1, 1, 2, 2, 1, 1], "DepthU": 1024, "LocalSplitU": 4}
    (solution,) = build(arch, scaled, shape | {"MXScaleFormat": "HostPreSwizzle"}).solutions
    check(solution, Case((35, 32, 1, 2304)))


def test_four_slices_each_find_their_swizzled_weights(arch):
    shape = {"MatrixInstruction": [32, 32, 2, 1, 1, 1, 1, 1, 1], "DepthU": 16, "LocalSplitU": 4}
    parameters = shape | {"LocalReadVectorWidth": 1}
    (solution,) = build(arch, problem("TN", "s", SwizzleTensorA=1), parameters).solutions
    check(solution, Case((35, 32, 1, 40)))


@pytest.mark.parametrize(("data_type", "k"), [("f16", 16), ("f8", 32)])
def test_swizzled_weights(arch, data_type, k):
    swizzled = problem("TN", data_type, DestDataType="s", SwizzleTensorA=1, SwizzleTensorB=1)
    verify(arch, swizzled, tile(k, GlobalSplitU=0))


@pytest.mark.parametrize(
    ("arch", "k", "types"),
    [
        ("gfx942", 32, {"DataType": "F8", "DataTypeB": "h"}),
        ("gfx942", 16, {"DataType": "h", "DataTypeB": "s"}),
        ("gfx942", 16, {"DataType": "b", "DataTypeA": "I4", "MXBlockA": 64}),
        ("gfx950", 32, {"DataType": "s", "F32XdlMathOp": "x"}),
        ("gfx950", 128, {"DataType": "F8", "DataTypeB": "h"}),
    ],
)
def test_a_lane_reads_more_than_16_swizzled_bytes_of_a_row(arch, k, types):
    swizzled = problem("TN", "s", DestDataType="s", SwizzleTensorB=1) | types
    shape = {"MatrixInstruction": [16, 16, k, 1, 1, 2, 1, 1, 1], "DepthU": 128}
    check(build(arch, swizzled, shape).solutions[0], Case((19, 21, 1, 2 * 128 + 37)))
