"""Measured times, each with a model of the kernel that was timed, or of one that stands in."""

import csv
import sys
from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from benchmarks.peers import corpus
from benchmarks.timings import aiter_timings, mi350x_timings
from tensilegen.analysis import Model
from tests.oracles import aiter_kernels
from tests.support import problem

LOGIC = "aquavanjaram_Cijk_Alik_Bljk_BBS_BH_Bias_HAS_SAV_UserArgs.yaml"


@dataclass(frozen=True)
class Row:
    size: tuple
    microseconds: float
    scored: bool
    model: Model
    launch: dict = field(default_factory=dict)


def ratios(rows, device):
    """Modelled times over measured ones."""
    models = {
        model: model
        if model.device == device
        else Model(model.solution, device=device, cache=model.cache)
        for model in {row.model for row in rows}
    }
    times = [models[row.model].estimate(row.size, row.launch).microseconds for row in rows]
    return np.divide(times, [row.microseconds for row in rows])


def _traced(model, rows):
    """Runs the emulator for the rows while their traces can still be kept."""
    for row in rows:
        model.estimate(row.size, row.launch)
    return rows


def tensilelite_rows(peers):
    """Of an MI300X, less those of hand-written kernels. The odd rows are scored."""
    solutions = peers.logic(corpus() / "logic" / LOGIC)[5]
    with (corpus() / "measured.csv").open(newline="") as file:
        records = list(csv.DictReader(file))
    for number, record in enumerate(records):
        stored = solutions[int(record["solution_index"])]
        if not stored.get("CustomKernelName"):
            size = tuple(int(record[name]) for name in ("M", "N", "batch", "K"))
            with peers.model(peers.tensilelite(stored)) as model:
                yield from _traced(
                    model, [Row(size, float(record["time_us"]), number % 2 == 1, model)]
                )


def aiter_rows(peers, device, wanted=lambda _: True):
    """Those whose winner is a binary that the emulator runs."""
    if aiter_kernels.checkout() is None:
        sys.exit(aiter_kernels.MISSING)
    binaries, by_kernel = aiter_kernels.binaries(device.arch), defaultdict(list)
    for timing in filter(wanted, aiter_timings(device.arch, device.compute_units)):
        if binary := binaries.get(timing.record["kernel"]):
            by_kernel[binary, timing.record["d_type"]].append(timing)
    for (binary, output), timings in by_kernel.items():
        with peers.model(aiter_kernels.foreign_kernel(binary, output), device) as model:
            rows = [
                Row(each.size, each.microseconds, each.scored, model, {"gsu": _parts(each)})
                for each in timings
            ]
            yield from _traced(model, rows)


def _parts(timing):
    split = int(timing.record["split_k"])
    return 2**split if timing.record["a_type"] == "fp4" else max(split, 1)


def mi350x_rows(peers, device, wanted=lambda _: True):
    """The best time of each tile and DepthU. Our Stream-K kernel stands in for TensileLite's."""
    best = defaultdict(dict)
    for timing in sorted(filter(wanted, mi350x_timings()), key=lambda each: -each.microseconds):
        tile = tuple(timing.record[key] for key in ("trans", "MatrixInstruction", "DepthU"))
        best[tile][timing.size] = timing
    for (layout, instruction, depth), timings in sorted(best.items(), reverse=True):
        parameters = {
            "MatrixInstruction": [int(each) for each in instruction.split()],
            "DepthU": int(depth),
            "StreamK": 3,
            "PrefetchGlobalRead": 2,
            "WorkGroupMapping": 4,
            "WorkGroupMappingXCC": device.xcds,
        }
        kernels = (
            peers.ours(device.arch, problem(layout, "bf16"), parameters | {"DirectToLds": direct})
            for direct in (1, 0)
        )
        if solution := next(filter(None, kernels), None):
            with peers.model(solution, device) as model:
                rows = [Row(t.size, t.microseconds, t.scored, model) for t in timings.values()]
                yield from _traced(model, rows)
