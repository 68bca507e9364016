"""How near is selection's estimate to the cycle model, and which constants bring it nearest?

    python -m benchmarks.estimate_fit [--seed S] [--scale X] [--cache DIR]

For several problem types it draws sizes, has `tune` shortlist kernels for them, and models each
kernel at the sizes for which it is a contender. The constants of the kernels are then fitted on
half of the kernels and scored on the others, and fitted on all for select/costs.py.
"""

import argparse
import random
import tempfile
from dataclasses import dataclass, fields, replace
from functools import partial
from itertools import groupby
from pathlib import Path
from unittest import mock

import numpy as np

from benchmarks.fitting import fit_ratios
from benchmarks.peers import SOLUTION, add_cache_option, digest, peers_in
from benchmarks.selection import LIBRARIES, random_size
from tensilegen.analysis import Model
from tensilegen.builder import build_solutions
from tensilegen.builder.rejections import Rejections
from tensilegen.config import problem_from
from tensilegen.contract.manifest import Solution, read_solutions
from tensilegen.isa.targets import TARGETS
from tensilegen.select import costs, estimate, kernel_times
from tensilegen.select.ranking import Query, Ranking, alignments_of
from tensilegen.tune.trials import Candidates, Pruning
from tensilegen.tune.workload import Job, Shape, read_workload

KERNELS = {  # how many of each target, type and layout
    ("gfx950", "bf16", "TN"): 48,
    ("gfx950", "fp8", "TN"): 24,
    ("gfx950", "fp4", "TN"): 24,
    ("gfx942", "bf16", "TN"): 32,
    ("gfx942", "fp8", "TN"): 10,
    ("gfx950", "f16", "NT"): 6,
    ("gfx942", "f16", "NN"): 6,
    ("gfx942", "f32", "NN"): 4,
    ("gfx942", "f64", "TN"): 3,
}
MORE_KEYS = {
    "bf16": {"UseBias": 1},
    "fp8": {"DestDataType": "bf16", "UseBias": 1, "UseScaleAB": "Vector"},
    "fp4": {"DestDataType": "bf16", "UseBias": 1, "MXBlockA": 32, "MXBlockB": 32},
}
SIZES, SIZES_OF_A_KERNEL, CONTENDER = 50, 7, 1.3  # a contender is within so much of the best
DAMPING, ITERATIONS = 0.1, 15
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
    layers = read_workload([LIBRARIES / "inference.tune"], [arch]).jobs[0].shapes
    sizes = [random_size(draw) for _ in range(SIZES)] + [tuple(each.size) for each in layers]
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


def measure(kind, count, seed):
    draw = random.Random(f"{seed} {kind}")
    planned, least = shortlisted(*kind, count, draw)
    with tempfile.TemporaryDirectory() as folder:
        build_solutions(planned, Path(folder))
        return [timed(each, least, draw) for each in read_solutions(Path(folder))]


def measure_all(peers, seed, scale):
    for kind, count in KERNELS.items():
        arguments = kind, round(count * scale), seed
        yield from peers.kept(f"times/{digest(arguments, SOLUTION)}", partial(measure, *arguments))


class Table:
    """The timed rows of one target and problem type, a column each, to be estimated at once."""

    def __init__(self, kernels):
        self._kernels, self._target = kernels, kernels[0].solution.target
        tiles, grids = [], []
        for each in kernels:
            solution, times = each.solution, kernel_times.kernel_times(each.solution)
            for query, _ in each.rows:
                alignments = alignments_of(solution.problem_type, query.size)
                tiles.append(estimate.tiles_of(times, query.size, alignments, self._target))
                grids.append(query.split * (1 if solution.split.is_stream_k else tiles[-1].total))
        columns = (np.array(each, float).T for each in zip(*tiles, strict=True))
        self._tiles, self._grids = estimate.Tiles(*columns), np.array(grids)

    def ratios(self):
        times = [kernel_times.kernel_times(each.solution) for each in self._kernels]
        rows = [
            (x, time) for x, each in zip(times, self._kernels, strict=True) for _, time in each.rows
        ]
        kernels = kernel_times.stacked([each for each, _ in rows])
        with mock.patch.multiple(estimate, create=True, min=np.minimum, float=np.asarray):
            found = estimate.with_any_grid(kernels, self._tiles, self._grids, self._target)
        return found / [time for _, time in rows]


def tables_of(kernels):
    groups = groupby(kernels, lambda each: (each.solution.arch, each.solution.problem_type))
    return [Table(list(group)) for _, group in groups]


def ratios(tables, values):
    """The estimate's times, under other constants, over the model's."""
    changed = {arch: replace(each, **values) for arch, each in costs.COSTS.items()}
    with (
        mock.patch.object(kernel_times, "COSTS", changed),
        mock.patch.object(estimate, "COSTS", changed),
    ):
        return np.concatenate([each.ratios() for each in tables])


def fit(tables):
    start = {name: getattr(costs.COSTS["gfx942"], name) for name in FITTED}
    return fit_ratios(lambda values: ratios(tables, values), start, DAMPING, ITERATIONS)


def report(kernels):
    print("| Constants | Times | Median error | 90th percentile | Worst |\n" + "|---" * 5 + "|")
    every, even, odd = map(tables_of, (kernels, kernels[::2], kernels[1::2]))
    on_all = fit(every)
    for name, found in (
        ("as shipped", ratios(every, {})),
        ("fitted on the other kernels", ratios(odd, fit(even))),
        ("fitted on all", ratios(every, on_all)),
    ):
        cells = (f"{value:.1%}" for value in np.percentile(np.abs(found - 1), (50, 90, 100)))
        print(f"| {name} | {len(found)} | {' | '.join(cells)} |")
    print("".join(f"\n{name}={value:.3g}," for name, value in on_all.items()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--scale", type=float, default=1, help="of the number of kernels")
    add_cache_option(parser)
    options = parser.parse_args()
    with peers_in(options.cache) as peers:
        report(list(measure_all(peers, options.seed, options.scale)))
