"""Modelled time of a balanced expert launch over that of the batched GEMM of the same work.

    python -m benchmarks.experts [--arch A] [--rows]

The launch has the shipped kernel that selection chooses, with its spare workgroups. The batched
GEMM has the same types, tile, gate and launch values. Exits with 1 if the target is missed.
"""

import argparse
import functools
import sys
import tempfile
from collections import defaultdict
from dataclasses import replace
from itertools import product
from statistics import geometric_mean

from benchmarks.inference import CONFIGS
from benchmarks.side_by_side import ours
from tensilegen.analysis.compute_unit import replay
from tensilegen.analysis.constants import CONSTANTS
from tensilegen.analysis.memory import memory_share
from tensilegen.analysis.tracing import MAIN
from tensilegen.config import read_input
from tensilegen.contract.addressing import group_tiles
from tensilegen.derive import derive
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.targets import TARGETS
from tensilegen.select.ranking import Query, Ranking
from tensilegen.verify.cases import Case

# Experts, hidden size and inner size: Mixtral 8x7B, Qwen3-30B-A3B, DeepSeek-V3 on 8 GPUs.
LAYERS = ((8, 4096, 14336), (128, 2048, 768), (256, 7168, 256))
ROWS = (2, 256)  # of each expert
COLUMNS = ("grouped", "gathers", "scatters")
TARGET = 1.1  # of the first two; a batched GEMM has nothing like the third's atomic sums


def spare_microseconds(model, estimate):
    """The host launches for any group ends. The workgroups left over find no tile, and end."""
    solution, device, (_, rows, groups, _) = model.solution, model.device, estimate.size
    if not solution.problem_type.is_grouped:
        return 0
    tile, resident = solution.macro_tile[1], model.resources().workgroups_per_cu
    used = groups * ceil_div(rows, tile)
    spare = estimate.workgroups // used * (group_tiles(rows * groups, groups, tile) - used)
    nothing = Case((solution.macro_tile[0], 1, 1, 128), beta=0.0, ends=(0,))
    trace, _ = model.kernel.trace_case(nothing, 1)[MAIN]
    supply = memory_share(device, device.compute_units, estimate.traffic, estimate.megahertz)
    waves = replay([trace.waves] * resident, CONSTANTS[solution.arch], supply)
    rounds = ceil_div(spare, resident * device.compute_units)
    return rounds * max(wave.finish for wave in waves) / estimate.megahertz


def compare(logic_file, target, scratch):
    """For each size, the times of the batched GEMM, the grouped one, and that with its indices."""
    sweeps = read_input(logic_file).sweeps
    problem, settings = sweeps[0].problem(target), [each.parameters(0) for each in sweeps]
    plans = {(plan := derive(problem, each, target)).name: (plan, each) for each in settings}
    ranking = Ranking([plan.interface for plan, _ in plans.values()])

    @functools.cache
    def model(name, without):
        changed = replace(problem, addressing=problem.addressing - set(without))
        return ours(derive(changed, plans[name][1], target), scratch)

    for (experts, hidden, inner), rows in product(LAYERS, ROWS):
        m, k = (2 * inner, hidden) if problem.is_gated else (hidden, inner)
        choice = next(iter(ranking.rank(Query(size := (m, rows, experts, k)))))
        times = []
        for first in 0, 1, len(COLUMNS):
            each = model(choice.solution.name, COLUMNS[first:])
            estimate = each.estimate(size, choice.launch)
            times.append(estimate.microseconds + spare_microseconds(each, estimate))
        yield choice.solution, size, times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--arch", choices=TARGETS, action="append", help="default: both")
    parser.add_argument("--rows", action="store_true", help="list each size")
    options, table = parser.parse_args(), defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as scratch:
        for arch in options.arch or TARGETS:
            for logic_file in sorted((CONFIGS / "libraries" / arch / "experts").glob("*.yaml")):
                for solution, size, times in compare(logic_file, TARGETS[arch], scratch):
                    problem = solution.problem_type
                    row = table[f"{arch} | {problem.a.type.name} x {problem.b.type.name}"]
                    row["grouped"].append(times[1] / times[0])
                    row["gathers" if problem.is_gated else "scatters"].append(times[2] / times[0])
                    if options.rows:
                        print(solution.name, size, *(f"{time:.1f}" for time in times), flush=True)
    print("Geometric mean, worst\n| Target | Types | Groups alone | Gathering | Scattering |")
    print("|---" * 5 + "|")
    for name, row in table.items():
        cells = (f"{geometric_mean(row[x]):.2f}, {max(row[x]):.2f}" for x in COLUMNS)
        print(f"| {name} | {' | '.join(cells)} |")
    return any(max(row[x]) > TARGET for row in table.values() for x in COLUMNS[:2])


if __name__ == "__main__":
    sys.exit(main())
