"""What holds a modelled GEMM back, and the parameters that would lift it."""

from collections.abc import Iterator
from math import prod, sqrt
from typing import NamedTuple

from tensilegen.analysis.model import Estimate, Model
from tensilegen.analysis.rounds import MEMORY_WAIT
from tensilegen.isa.arithmetic import round_up

_WORTH_NAMING = 0.05  # of the time
_AT_THE_ROOF = 0.8  # of HBM's rate
_AVOIDABLE_MISSES = 0.1  # of A and B
_NARROWER = "only a narrower DataType"
_MEMORY_STALLS = (MEMORY_WAIT, "memory queue full")
_LDS_STALLS = ("waiting for LDS or scalar loads", "LDS queue full", "ds_write")


class Limit(NamedTuple):
    name: str
    share: float  # of the time; those of one GEMM overlap
    detail: str
    remedy: str


def limits_of(model: Model, estimate: Estimate) -> list[Limit]:
    """The costliest first. Near HBM's rate, only the launches are worth naming beside it."""
    time, launch = estimate.microseconds, estimate.breakdown["launch"]
    streaming = estimate.memory_bytes / model.device.hbm_bytes_per_us
    if streaming >= _AT_THE_ROOF * (time - launch):
        detail = f"the tensors pass at {1e-6 * estimate.memory_bytes / time:.1f} TB/s"
        found = [Limit("HBM bandwidth", streaming / time, detail, _NARROWER)]
    else:
        found = [*_unused_chip(model, estimate), *_in_the_kernel(model, estimate)]
    found += _launches(estimate)
    named = sorted((x for x in found if x.share >= _WORTH_NAMING), key=lambda x: -x.share)
    return named or [Limit("matrix pipes", 1, "they are at their peak", _NARROWER)]


def _launches(estimate: Estimate) -> Iterator[Limit]:
    launch, helpers = estimate.breakdown["launch"], estimate.breakdown["helpers"]
    share = (launch + helpers) / estimate.microseconds
    if helpers:
        detail = f"the launches and the helper kernels take {launch + helpers:.1f} us"
        remedy = "GlobalSplitUAlgorithm MultipleBufferSingleKernel, or StreamK"
        yield Limit("launches", share, detail, remedy)
    else:
        yield Limit("launch", share, f"it takes {launch:.1f} us", "only fewer, batched calls")


def _unused_chip(model: Model, estimate: Estimate) -> Iterator[Limit]:
    grid, units, time = estimate.grid, model.device.compute_units, estimate.microseconds
    times, (m, n, *_), tile = estimate.breakdown, estimate.size, model.kernel.geometry.tile
    running = 1 - (times["launch"] + times["helpers"]) / time
    idle = running * (1 - grid.workgroups / round_up(grid.workgroups, units))
    if grid.workgroups < units:
        remedy = "a higher GlobalSplitU, StreamK, or a smaller tile in MatrixInstruction"
        yield Limit("idle CUs", idle, f"{grid.workgroups} of {units} CUs have work", remedy)
    else:
        detail = f"{grid.workgroups % units} of {units} CUs have work in it"
        yield Limit("last round", idle, detail, "StreamK, or another tile in MatrixInstruction")
    padding = 1 - m * n / (grid.tiles_m * grid.tiles_n * prod(tile))
    multiplying = (times["loop"] + times["tail"]) * (1 - sum(estimate.stalls["loop"].values()))
    axis = "M" if m / (grid.tiles_m * tile[0]) < n / (grid.tiles_n * tile[1]) else "N"
    detail = f"the {tile[0]}x{tile[1]} tiles are {padding:.0%} padding"
    remedy = f"a tile in MatrixInstruction that is shorter along {axis}"
    yield Limit("padding", padding * multiplying / time, detail, remedy)


def _in_the_kernel(model: Model, estimate: Estimate) -> Iterator[Limit]:
    device, times, time = model.device, estimate.breakdown, estimate.microseconds
    stalls, loop = estimate.stalls["loop"], (times["loop"] + times["tail"]) / time
    memory, lds = (sum(stalls.get(x, 0) for x in each) for each in (_MEMORY_STALLS, _LDS_STALLS))
    # At a barrier, waves wait for those that memory or LDS has held up.
    barrier = stalls.get("barrier", 0) if memory + lds else 0
    memory, lds = (each + barrier * each / (memory + lds or 1) for each in (memory, lds))
    other = sum(stalls.values()) - memory - lds
    yield _loads(model, estimate, memory, loop)
    remedy = "DirectToLds, a higher PrefetchLocalRead, or larger wave tiles in MatrixInstruction"
    yield Limit("LDS", lds * loop, f"the loop waits for it {lds:.0%} of the time", remedy)
    detail = f"barriers and other instructions take {other:.0%} of the loop"
    yield Limit("issue", other * loop, detail, "a larger DepthU, or larger wave tiles")
    ends = times["prologue"] + times["epilogue"]
    detail = f"they take {times['prologue']:.1f} and {times['epilogue']:.1f} us"
    remedy = "a lower GlobalSplitU" if estimate.grid.parts > 1 else "a higher StoreVectorWidth"
    yield Limit("prologue and epilogue", ends / time, detail, f"{remedy}, or a smaller tile")
    detail = f"the clock falls to {estimate.megahertz:.0f} of {device.peak_mhz:.0f} MHz"
    remedy = "only 16x16 MFMAs and square wave tiles in MatrixInstruction, which draw less"
    yield Limit("power cap", 1 - estimate.megahertz / device.peak_mhz, detail, remedy)


def _fewest_misses(model: Model, estimate: Estimate) -> float:
    """The share of A and B that misses L2 if each XCD's tiles form the squarest block."""
    grid, device = estimate.grid, model.device
    at_once = min(grid.workgroups, model.resources().workgroups_per_cu * device.compute_units)
    tiles = max(min(at_once / device.xcds, grid.tiles_m * grid.tiles_n), 1)
    m, n = estimate.size[0] / grid.tiles_m, estimate.size[1] / grid.tiles_n
    a, b = model.kernel.geometry.operand_bytes(m, n, 1)
    along_n = max(min(sqrt(tiles * a / b), grid.tiles_n, tiles), tiles / grid.tiles_m, 1)
    return (a / along_n + b * along_n / tiles) / (a + b)


def _loads(model: Model, estimate: Estimate, waiting: float, loop: float) -> Limit:
    grid, (m, n, batch, k) = estimate.grid, estimate.size
    read = batch * sum(model.kernel.geometry.operand_bytes(m * grid.tiles_n, n * grid.tiles_m, k))
    (past_l2, from_hbm), device, share = estimate.traffic, model.device, waiting * loop
    tb_s = 1e-6 * read / (loop * estimate.microseconds)  # while the loop runs
    if past_l2 > (least := _fewest_misses(model, estimate)) + _AVOIDABLE_MISSES:
        remedy = f"WorkGroupMappingXCC {device.xcd_groups} with a WorkGroupMapping near 4"
        detail = f"{past_l2:.0%} of A and B miss L2, where {least:.0%} need to"
        return Limit("L2 misses", share, detail, remedy)
    if tb_s * from_hbm >= _AT_THE_ROOF * device.hbm_tb_s * device.hbm_share:
        return Limit("HBM bandwidth", share, "the loop streams at its rate", _NARROWER)
    detail = f"the loop waits for them {waiting:.0%} of the time"
    if estimate.stalls["loop"].get("memory queue full", 0) > waiting / 2:
        remedy = "a larger tile, a DepthU of whole 128-byte lines, or more CUs at work"
        return Limit("loads in flight", share, detail, remedy)
    return Limit("load latency", share, detail, "a higher PrefetchGlobalRead or DepthU")
