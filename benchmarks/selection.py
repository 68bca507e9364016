"""How close does selection come to a library's best at sizes in no table, and how quickly?

    python -m benchmarks.selection [--shapes 200] [--library bf16_TN] [--splits] [--within 1.6]

The shapes are shared between the two targets' shipped libraries. The best is the least time that
the cycle model gives any kernel of the library, each launched as selection would launch it; with
--splits also at half and twice that GSU, and without a split. --within saves time: it leaves out
the kernels that the estimate puts so many times behind its first. Exits with 1 on a missed goal.
"""

import argparse
import math
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import tensilegen
from tensilegen.analysis import Model
from tensilegen.config import parameters_from
from tensilegen.contract.interface import Interface
from tensilegen.contract.manifest import Solution, read_solutions
from tensilegen.contract.problem import Size
from tensilegen.derive import derive
from tensilegen.errors import Rejected
from tensilegen.isa.targets import TARGETS
from tensilegen.select.dense_call import dense_call
from tensilegen.select.kernel_times import kernel_times
from tensilegen.select.predicates import Match
from tensilegen.select.selector import Selector
from tensilegen.tune.proposals import proposals

LIBRARIES = Path(__file__).parents[1] / "configs" / "libraries"
MEAN_GOAL, WORST_GOAL, MILLISECONDS_GOAL = 1.05, 1.25, 1.0
CROWD = 1000


def random_size(draw: random.Random) -> Size:
    """Log-uniform, like a model's: any N, while M and K are mostly multiples of 64."""

    def extent(low: int, high: int, unit: int) -> int:
        return max(round(math.exp(draw.uniform(math.log(low), math.log(high))) / unit), 1) * unit

    unit = draw.choice([64] * 8 + [8, 1])
    batch = draw.choice([1] * 9 + [extent(2, 64, 1)])
    longest = 16384 // math.isqrt(batch)
    return extent(64, longest, unit), extent(4, longest, 1), batch, extent(128, 32768, unit)


def floor_of(match: Match) -> float:
    """Microseconds that the model cannot go below: the MFMAs alone, at the clock they leave."""
    solution = match.solution
    whole_steps = match.call.k // solution.launch.depth_u
    step_cycles = solution.features.mfma_cycles * solution.threads / 256  # on four SIMDs
    power = kernel_times(solution).matrix_load / step_cycles
    cycles = match.plan.tiles * whole_steps * step_cycles
    return cycles / solution.target.compute_units / solution.target.device.megahertz(power)


def ratios(
    solutions: list[Solution], sizes: list[Size], splits: bool, within: float
) -> Iterator[tuple[float, Size]]:
    """The chosen solution's modelled time over the best."""
    selector, problem = Selector(solutions), solutions[0].problem_type
    models = {solution.kernel.name: Model(solution) for solution in solutions}
    for size in sizes:
        times: list[float] = []
        seen, first = set(), 0.0
        for match, choice in selector.ranking(dense_call(problem, size)):
            name, gsu = match.solution.kernel.name, choice.launch.get("gsu")
            if match.swapped or name in seen or floor_of(match) > min(times, default=math.inf):
                continue
            first = first or choice.microseconds
            if choice.microseconds > within * first:
                break
            seen.add(name)
            times.append(models[name].estimate(size, choice.launch).microseconds)
            for other in {1, max(gsu // 2, 1), 2 * gsu} - {gsu} if splits and gsu else ():
                launch = {**choice.launch, "gsu": other, "gsu_round_robin": 1}
                times.append(models[name].estimate(size, launch).microseconds)
        yield times[0] / min(times), size


def milliseconds(solutions: list[Solution], sizes: list[Size]) -> tuple[float, float]:
    """The median CPU time of a choice among 1,000 solutions: a new size, and a repeated one."""
    first = min(solutions, key=lambda each: each.fast_alignment[0])
    problem, target = first.problem_type, first.target
    offered = list(proposals(problem, target))
    random.Random(0).shuffle(offered)

    def interfaces() -> Iterator[Interface]:
        """They differ as `tune`'s proposals do. A choice needs no code."""
        for each in offered:
            with suppress(Rejected):
                yield derive(problem, parameters_from(each), target).interface

    crowd = [
        replace(each, name=str(i)) for i, each in enumerate(islice(cycle(interfaces()), CROWD))
    ]
    selector, calls = Selector(crowd), [dense_call(problem, size) for size in sizes]

    def timed(call: object) -> float:
        start = time.process_time()
        selector.choose(call)
        return 1000 * (time.process_time() - start)

    return statistics.median(map(timed, calls)), statistics.median(map(timed, calls))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--shapes", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--library", default="bf16_TN")
    parser.add_argument("--within", type=float, default=math.inf)
    parser.add_argument("--splits", action="store_true")
    options = parser.parse_args()
    draw, missed = random.Random(options.seed), False
    print("| Target | Kernels | Shapes | Geometric mean | Worst | At | New size | Repeated |")
    print("|---|---|---|---|---|---|---|---|")
    for arch in TARGETS:
        with tempfile.TemporaryDirectory() as folder:
            tensilegen.build(LIBRARIES.glob(f"{arch}/{options.library}*.yaml"), folder, jobs=1)
            solutions = list(read_solutions(Path(folder)))
            tuned = {row.size for solution in solutions for row in solution.tuned_sizes}
            sizes: dict[Size, None] = {}
            while len(sizes) < options.shapes // len(TARGETS):
                sizes |= dict.fromkeys({random_size(draw)} - tuned)
            new, repeated = milliseconds(solutions, list(sizes))
            found = list(ratios(solutions, list(sizes), options.splits, options.within))
        mean, (worst, where) = statistics.geometric_mean(r for r, _ in found), max(found)
        kernels = len({solution.kernel.name for solution in solutions})
        print(
            f"| {arch} | {kernels} | {len(found)} | {mean:.3f} | {worst:.3f} | {list(where)} "
            f"| {new:.2f} ms | {repeated:.2f} ms |",
            flush=True,
        )
        missed |= mean > MEAN_GOAL or worst > WORST_GOAL or new > MILLISECONDS_GOAL
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
