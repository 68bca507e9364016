"""Whole GEMMs: extrapolation, rounds, splits and the memory system."""

import functools
from dataclasses import replace

import pytest

from tensilegen import Error
from tensilegen.analysis import Model, work
from tensilegen.analysis.limits import limits_of
from tensilegen.analysis.tracing import proxy_length
from tensilegen.builder.solutions import derive_solutions
from tensilegen.contract.manifest import read_solutions
from tensilegen.isa.devices import DEVICES
from tensilegen.isa.targets import TARGETS
from tests.manual import ROOT
from tests.support import build, folder_of, problem, tile

DEPTH = 32


@functools.cache
def model(arch, **keys):
    """Of a 32x64 tile."""
    keys = {key: list(x) if isinstance(x, tuple) else x for key, x in keys.items()}
    (solution,) = build(arch, problem("TN", "bf16"), tile(**keys)).solutions
    return Model(solution)


def test_extrapolating_over_k_agrees_with_replaying_every_step(arch, monkeypatch):
    size = (512, 1216, 1, 41 * DEPTH)
    extrapolated = model(arch).estimate(size)
    monkeypatch.setattr(work, "_FEWEST_TRACED_STEPS", 41)
    replayed = model(arch).estimate(size)
    assert len(replayed.typical.trace.waves[0]) > len(extrapolated.typical.trace.waves[0])
    assert extrapolated.microseconds == pytest.approx(replayed.microseconds, rel=0.03)


def test_a_further_size_needs_no_further_trace(arch):
    model(arch).estimate((1024, 1024, 1, 65 * DEPTH))
    traced = len(model(arch).cache.traces)
    model(arch).estimate((8192, 16384, 3, 4097 * DEPTH))
    assert len(model(arch).cache.traces) == traced


def test_one_workgroup_too_many_costs_a_round(arch):
    capacity = TARGETS[arch].compute_units * model(arch).resources().workgroups_per_cu
    one, full, over, double = (
        model(arch).estimate((32, 64, batch, 65 * DEPTH)).cycles
        for batch in (1, capacity, capacity + 1, 2 * capacity)
    )
    assert over == pytest.approx(full + one, rel=0.03)
    assert double == pytest.approx(2 * full, rel=0.03)


@pytest.mark.parametrize("size", [(8192, 8192, 1, 8192), (1 << 20, 64, 1, 4096), (33, 7, 5, 19)])
def test_no_gemm_beats_the_roofline(arch, size):
    estimate, device = model(arch).estimate(size), model(arch).device
    pipes = TARGETS[arch].compute_units * 4
    assert estimate.tflops < 2e-6 * 256 * pipes * estimate.megahertz
    assert estimate.memory_bytes / estimate.microseconds < 1e6 * device.hbm_tb_s
    assert device.busy_mhz < estimate.megahertz < device.peak_mhz


@pytest.mark.parametrize(
    ("keys", "launches"),
    [
        ({"GlobalSplitU": 16, "GlobalSplitUAlgorithm": "MultipleBuffer"}, 2),
        ({"GlobalSplitU": 16, "GlobalSplitUAlgorithm": "MultipleBufferSingleKernel"}, 1),
        ({"GlobalSplitU": 16, "GlobalSplitUAlgorithm": "SingleBuffer"}, 3),
        ({"StreamK": 3}, 1),
    ],
    ids=str,
)
def test_splitting_k_pays_only_where_tiles_are_few(arch, keys, launches):
    few, many = (128, 128, 1, 2049 * DEPTH), (4096, 4096, 1, 33 * DEPTH)
    split = model(arch, **keys).estimate(few)
    assert split.microseconds < model(arch).estimate(few).microseconds / 4
    assert split.breakdown["launch"] == launches * model(arch).device.launch_us
    assert (split.breakdown["helpers"] > 0) == (launches > 1)
    assert model(arch, **keys).estimate(many).cycles > model(arch).estimate(many).cycles


def test_stream_k_evens_out_a_last_round():
    streamed, tiles = model("gfx942", StreamK=3), 304
    whole, one_more = (
        streamed.estimate((32, 64, batch, 513 * DEPTH)).microseconds for batch in (tiles, tiles + 1)
    )
    assert whole < one_more < 1.25 * whole


def test_reading_c_lengthens_the_epilogue(arch):
    size = (2048, 2048, 1, 2 * DEPTH)
    without, with_c = (model(arch).estimate(size, reads_c=reads) for reads in (False, True))
    assert with_c.breakdown["epilogue"] > without.breakdown["epilogue"]


@pytest.mark.parametrize("device", DEVICES.values(), ids=DEVICES)
def test_each_device_runs_its_own_rounds_and_clock(device):
    usual = model(device.arch)
    on_it = Model(usual.solution, device=device, cache=usual.cache)
    capacity = device.compute_units * usual.resources().workgroups_per_cu
    full, over = (on_it.estimate((32, 64, n, 65 * DEPTH)) for n in (capacity, capacity + 1))
    assert (len(full.rounds), len(over.rounds)) == (1, 2)
    assert device.busy_mhz <= full.megahertz <= device.peak_mhz


def test_32x32_mfmas_lower_the_clock():
    size, shapes = (
        (4096, 4096, 1, 4096),
        ([16, 16, 16, 1, 1, 2, 2, 2, 2], [32, 32, 8, 1, 1, 1, 1, 2, 2]),
    )
    small, large = (model("gfx942", MatrixInstruction=tuple(each)) for each in shapes)
    powers = [each.estimate(size).typical.trace.power(each.device) for each in (small, large)]
    assert 1.02 < powers[1] / powers[0] < small.device.power_32x32


@pytest.mark.parametrize(
    ("size", "keys", "limit", "remedy"),
    [
        ((128, 64, 1, 16384), {}, "idle CUs", "GlobalSplitU"),
        ((32, 64, 1, 32), {}, "launch", "batched"),
        ((32, 64, 4096, 4096), {}, "HBM bandwidth", "DataType"),
        ((64, 64, 1, 1024), {"GlobalSplitU": 16}, "launches", "SingleKernel"),
    ],
)
def test_the_first_limit_is_the_real_one(size, keys, limit, remedy):
    found = limits_of(model("gfx950", **keys), model("gfx950", **keys).estimate(size))[0]
    assert found.name == limit
    assert remedy in found.remedy


def test_slower_memory_slows_a_thin_gemm():
    usual, size = model("gfx942"), (1 << 17, 64, 1, 129 * DEPTH)
    device = replace(usual.device, hbm_share=usual.device.hbm_share / 4)
    slow = Model(usual.solution, device=device, cache=usual.cache)
    assert slow.estimate(size).microseconds > 2 * usual.estimate(size).microseconds


@pytest.mark.parametrize(
    ("size", "blamed"), [((65536, 4096, 1, 8192), True), ((32768, 64, 1, 8192), False)]
)
def test_the_tile_order_is_blamed_only_for_misses_that_it_causes(size, blamed):
    tile = {"MatrixInstruction": (16, 16, 32, 1, 1, 4, 4, 2, 2), "DepthU": 64}
    usual = model("gfx950", DirectToLds=1, PrefetchGlobalRead=2, **tile)
    limits = limits_of(usual, usual.estimate(size, {"wgm": 1, "wgm_xcc": 1}))
    assert any("WorkGroupMappingXCC" in each.remedy for each in limits) == blamed


@pytest.mark.parametrize("whole", [16, 20, 96, 256])
@pytest.mark.parametrize("multiple", [1, 2, 3, 8, 32])
def test_a_stand_in_keeps_an_edge_and_its_conditions(whole, multiple):
    for part in range(multiple, whole, multiple):
        found = proxy_length(part, whole, multiple)
        assert part <= found < whole
        assert found - part <= max(whole // 4, 8 * multiple)
        assert (found % multiple, found % 2, found % 8 == 0) == (0, part % 2, part % 8 == 0)


@pytest.mark.parametrize(
    ("size", "launch", "cause"),
    [
        ((64, 0, 1, 64), {}, "at least 1"),
        ((64, 64, 1, 2**32), {}, "2 GiB"),
        ((2**31, 2**31, 1, 64), {}, "threads"),
        ((64, 64, 1, 64), {"grid": 4}, "StreamK"),
        ((64, 64, 1, 64), {"gus": 4}, "no launch value"),
    ],
)
def test_what_cannot_be_launched_is_not_modelled(size, launch, cause):
    with pytest.raises(Error, match=cause):
        model("gfx942").estimate(size, launch)


@pytest.mark.parametrize(
    ("arch", "place", "size", "least"),
    [("gfx942", 0, (4096, 4096, 1, 4096), 0.95), ("gfx950", -1, (8192, 8192, 1, 8192), 0.85)],
)
def test_the_large_kernels_stay_busy_at_powers_of_two(arch, place, size, least):
    """bf16 TN, whose stride crowds one set of L1, and MXFP4 with plain scales."""
    planned = derive_solutions([ROOT / "configs" / f"large-{arch}.yaml"]).solutions[place]
    assert not planned.problem.scales_swizzled
    (solution,) = read_solutions(folder_of(planned))
    assert Model(solution).estimate(size).loop_busy >= least


def test_scales_and_zero_points_count_by_their_own_size():
    keys = problem("TN", "f16", DataTypeA="U4", MXBlockA=128, ScaleZeroPointA=1)
    (solution,) = build("gfx942", keys, tile(DepthU=128)).solutions
    weights, _ = Model(solution).kernel.geometry.operand_bytes(1, 1, 128)
    assert weights == 64 + 2 + 1
