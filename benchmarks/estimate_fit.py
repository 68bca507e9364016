"""How near is selection's estimate to the cycle model, and which constants bring it nearest?

    python -m benchmarks.estimate_fit [--seed S] [--scale X]

For several problem types it draws sizes, has `tune` shortlist kernels for them, and models each
kernel at the sizes for which it is a contender. The constants of the kernels are then fitted on
half of the kernels and scored on the others, and fitted on all for select/costs.py.
"""

import argparse
import random
import tempfile
from dataclasses import dataclass, fields, replace
from pathlib import Path
from unittest import mock

import numpy as np

from benchmarks.fitting import fit_ratios
from benchmarks.selection import random_size
from tensilegen.analysis import Model
from tensilegen.builder import build_solutions
from tensilegen.builder.rejections import Rejections
from tensilegen.config import problem_from
from tensilegen.contract.manifest import Solution, read_solutions
from tensilegen.isa.targets import TARGETS
from tensilegen.select import costs, estimate, kernel_times
from tensilegen.select.ranking import Query, Ranking, alignments_of
from tensilegen.tune.trials import Candidates, Pruning
from tensilegen.tune.workload import Job, Shape

KERNELS = {  # how many of each target, type and layout
    ("gfx942", "bf16", "TN"): 22,
    ("gfx942", "f16", "NT"): 8,
    ("gfx942", "fp8", "NN"): 6,
    ("gfx942", "f32", "NN"): 6,
    ("gfx942", "f64", "TN"): 4,
    ("gfx950", "bf16", "TN"): 20,
    ("gfx950", "f16", "NT"): 6,
    ("gfx950", "fp8", "TN"): 6,
    ("gfx950", "fp4", "TN"): 6,
    ("gfx950", "f32", "NT"): 4,
}
MORE_KEYS = {
    "fp8": {"DestDataType": "bf16"},
    "fp4": {"DestDataType": "bf16", "MXBlockA": 32, "MXBlockB": 32},
}
SIZES, SIZES_OF_A_KERNEL, CONTENDER = 60, 4, 1.45  # a contender is within so much of the best
DAMPING, ITERATIONS = 0.5, 6
_NAMES = [each.name for each in fields(costs.Costs)]
FITTED = _NAMES[_NAMES.index("latency") :]


@dataclass(frozen=True)
class Timed:
    solution: Solution
    rows: list[tuple[Query, float]]  # with the model's microseconds


def shortlisted(arch, data_type, layout, count, draw):
    """Some kernels that `tune` would time, and the least estimate for each size."""
    stated = {"DataType": data_type, "TransposeA": layout[0] == "T", "TransposeB": layout[1] == "T"}
    problem = problem_from(stated | MORE_KEYS.get(data_type, {}), TARGETS[arch])
    job = Job("", problem, TARGETS[arch], (), ())
    sizes = [random_size(draw) for _ in range(SIZES)]
    shapes = tuple(Shape(size, None, alignments_of(problem, size)) for size in sizes)
    candidates = Candidates(replace(job, shapes=shapes), Rejections())
    kernels = {each.solution.kernel.name: each.solution for each in candidates.trials(Pruning(3))}
    least = {tuple(shape.size): time for shape, time in candidates.least_times()}
    return draw.sample(list(kernels.values()), min(count, len(kernels))), least


def timed(solution, least, draw):
    # As in a tuned library, the estimate is free to choose the split.
    solution = replace(solution, launch=replace(solution.launch, gsu=min(solution.launch.gsu, 1)))
    ranking, model, rows = Ranking([solution]), Model(solution), []
    choices = [(size, each) for size in least for each in ranking.rank(Query(size))]
    near = [(size, each) for size, each in choices if each.microseconds < CONTENDER * least[size]]
    for size, choice in draw.sample(near, min(SIZES_OF_A_KERNEL, len(near))):
        split = choice.launch.get("grid") or choice.launch.get("gsu")
        query = Query(size, own_values=True, split=split)
        rows.append((query, model.estimate(size, choice.launch).microseconds))
    return Timed(solution, rows)


def measure(seed, scale):
    draw = random.Random(seed)
    for kind, count in KERNELS.items():
        planned, least = shortlisted(*kind, round(count * scale), draw)
        with tempfile.TemporaryDirectory() as folder:
            build_solutions(planned, Path(folder))
            yield from [timed(each, least, draw) for each in read_solutions(Path(folder))]


def ratios(kernels, values):
    """The estimate's times, under other constants, over the model's."""
    changed = {arch: replace(each, **values) for arch, each in costs.COSTS.items()}
    with (
        mock.patch.object(kernel_times, "COSTS", changed),
        mock.patch.object(estimate, "COSTS", changed),
    ):
        rankings = [(Ranking([each.solution]), each.rows) for each in kernels]
        found = [
            next(ranking.rank(query)).microseconds / time
            for ranking, rows in rankings
            for query, time in rows
        ]
    return np.array(found)


def fit(kernels):
    start = {name: getattr(costs.COSTS["gfx942"], name) for name in FITTED}
    return fit_ratios(lambda values: ratios(kernels, values), start, DAMPING, ITERATIONS)


def report(kernels):
    print("| Constants | Times | Median error | 90th percentile | Worst |\n" + "|---" * 5 + "|")
    on_all = fit(kernels)
    for name, found in (
        ("as shipped", ratios(kernels, {})),
        ("fitted on the other kernels", ratios(kernels[1::2], fit(kernels[::2]))),
        ("fitted on all", ratios(kernels, on_all)),
    ):
        cells = (f"{value:.1%}" for value in np.percentile(np.abs(found - 1), (50, 90, 100)))
        print(f"| {name} | {len(found)} | {' | '.join(cells)} |")
    print("".join(f"\n{name}={value:.3g}," for name, value in on_all.items()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--scale", type=float, default=1, help="of the number of kernels")
    options = parser.parse_args()
    report(list(measure(options.seed, options.scale)))
