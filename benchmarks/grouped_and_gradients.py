"""Modelled time of our grouped and gradient kernels over TensileLite's.

    python -m benchmarks.grouped_and_gradients [--sample N] [--rows]

Both build the same seeded, unsplit candidates of each problem in AMD's test configs. They run at
the config's sizes and at a large one. Grouped kernels take hipBLASLt's list. Bias gradients are
counted, but for the helper that sums D, which both sides need. Exits with 1 if a mean is above 1.
"""

import argparse
import random
import sys
import tempfile
from collections import defaultdict
from dataclasses import replace
from itertools import islice
from pathlib import Path
from statistics import geometric_mean

from benchmarks.peers import LENIENT, corpus
from benchmarks.side_by_side import ours
from tensilegen.analysis import Model
from tensilegen.analysis.compute_unit import replay
from tensilegen.analysis.constants import CONSTANTS
from tensilegen.analysis.locality import Traffic
from tensilegen.analysis.memory import memory_share
from tensilegen.analysis.solutions import SolutionKernel, refusal
from tensilegen.analysis.tracing import MAIN
from tensilegen.config import parameters_from, problem_from, read_input
from tensilegen.derive import derive
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.targets import GFX942, WAVE_SIZE
from tensilegen.runtime.backends import Emulator
from tensilegen.toolchain import find_toolchain
from tensilegen.verify.cases import Case
from tests.oracles.foreign import as_solution
from tests.oracles.tensilelite import TensileLite

LARGE = {"grouped_gemm": (1024, 1024, 16, 1088), "fp16_gradient_bias": (4096, 4096, 1, 4160)}
WIDE = 8  # f16 elements of one load
LINES = 4  # along K, that a wave of ours sums at once


class WithSums(SolutionKernel):
    """For a kernel whose tiles each do a part of the bias gradient."""

    def case(self, tile):
        derivative = "dgelu" if "dgelu" in self.solution.problem_type.activations else None
        return replace(super().case(tile), null=(), activation=derivative)

    def trace(self, tile):
        return {MAIN: super().trace(tile)[MAIN]}


def summing_microseconds(model, estimate):
    """Our workgroups share a sum of A or B before their tiles. This is the busiest CU's share."""
    solution, device = model.solution, model.device
    sides = [i for i, x in enumerate("ab") if f"bgrad_{x}" in solution.problem_type.uses]
    if not sides:
        return 0
    (side,), waves, k = sides, solution.threads // WAVE_SIZE, estimate.size[3]
    outputs, along_k = estimate.size[side], solution.problem_type.inputs[side].k_contiguous
    together = LINES if along_k else 1 if outputs % WIDE else WIDE
    units = ceil_div(outputs, together)
    turns = ceil_div(units, waves * estimate.workgroups)
    busy = min(ceil_div(units, waves), estimate.workgroups)
    crowd = ceil_div(busy, device.compute_units)
    supply = memory_share(device, busy / crowd, Traffic(1, 1), estimate.megahertz)
    # One turn of one workgroup. With alpha 0 it multiplies nothing.
    rows = waves * together
    size = (8, rows, 1, k) if side else (rows, 8, 1, k)
    case = Case(size, alpha=0.0, beta=0.0, strides={"ab"[side]: (k if along_k else outputs, 0)})

    def cycles(case):
        trace, _ = model.kernel.trace_case(case, 1)[MAIN]
        return max(
            x.finish for x in replay([trace.waves] * crowd, CONSTANTS[solution.arch], supply)
        )

    without = cycles(replace(case, null=(f"bgrad_{'ab'[side]}",)))
    return turns * (cycles(case) - without) / estimate.megahertz


def pairs(config, sample, scratch):
    """Our model, TensileLite's, and the config's sizes."""
    tensilelite, sweeps = TensileLite(), read_input(config).sweeps
    for sweep, candidates in zip(sweeps, tensilelite.candidates(config), strict=True):
        unsplit = [each for each in candidates if each["GlobalSplitU"] == 1]
        random.Random(0).shuffle(unsplit)
        valid = ((each, state) for each in unsplit if (state := tensilelite.derive(each)))
        for candidate, state in islice(valid, sample):
            folder = Path(tempfile.mkdtemp(dir=scratch))
            peer = as_solution(tensilelite, state, folder, find_toolchain())
            stated = {key: value for key, value in candidate.items() if key != "ProblemType"}
            problem = problem_from(candidate["ProblemType"], GFX942)
            mine = ours(derive(problem, parameters_from(stated), GFX942, peer.host), scratch)
            theirs = Model(replace(peer, helpers=mine.solution.helpers), Emulator(waivers=LENIENT))
            for model in (theirs, mine)[: 1 + ("bgrad_d" in problem.uses)]:
                model.kernel = WithSums(model.solution, model.kernel.runner)
            yield mine, theirs, [tuple(size) for size in sweep.sizes()]


def can_trace(peer, size):
    """TensileLite moves an edge's loads back into the tile before it, which a trace lacks."""
    sides = zip(size, peer.macro_tile, peer.problem_type.inputs, strict=False)
    is_short = any(0 < n % tile < WIDE and not each.k_contiguous for n, tile, each in sides)
    return not (is_short or refusal(peer, size, {}))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sample", type=int, default=2, help="candidates of each problem")
    parser.add_argument("--rows", action="store_true", help="list each comparison")
    options, ratios = parser.parse_args(), defaultdict(lambda: ([], []))
    with tempfile.TemporaryDirectory() as scratch:
        for name, large in LARGE.items():
            config = corpus() / "configs" / f"{name}.yaml"
            for mine, theirs, sizes in pairs(config, options.sample, scratch):
                problem = mine.solution.problem_type
                kind = next((use.name for use in problem.shaped("sum")), name)
                for size in (x for x in (*sizes, large) if can_trace(theirs.solution, x)):
                    estimate, peer = mine.estimate(size), theirs.estimate(size).microseconds
                    sums = summing_microseconds(mine, estimate)
                    ratios[kind][size == large].append((estimate.microseconds + sums) / peer)
                    if options.rows:
                        print(
                            f"{mine.solution.name} {kind} at {size}: {estimate.microseconds:.1f}"
                            f" + {sums:.1f} us against {peer:.1f}"
                        )
    print("Geometric mean, worst (comparisons)\n| Kernels | The config's sizes | Large |")
    print("|---" * 3 + "|")
    for kind, found in ratios.items():
        cells = (f"{geometric_mean(x):.2f}, {max(x):.2f} ({len(x)})" for x in found)
        print(f"| {kind} | {' | '.join(cells)} |")
    return any(geometric_mean(each) > 1 for found in ratios.values() for each in found)


if __name__ == "__main__":
    sys.exit(main())
