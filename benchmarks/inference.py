"""How fast are our gfx950 kernels at the shapes of language models?

    python -m benchmarks.inference binaries   our best kernel over AITER's binary, both modelled
    python -m benchmarks.inference measured   the selected kernel, modelled, over the best measured

Both read aiter.csv in TENSILEGEN_CORPUS, and the first needs TENSILEGEN_AITER. Half of the weight
shapes may be tuned for, and `--shapes` lists them. The other half is scored.
Exits with 1 if a target is missed.
"""

import argparse
import functools
import random
import sys
from collections import defaultdict
from pathlib import Path
from statistics import geometric_mean, median

import tensilegen
from benchmarks import measured
from benchmarks.peers import add_cache_option, peers_in
from benchmarks.timings import TOKEN_RANGES, aiter_timings
from tensilegen.analysis import Model
from tensilegen.analysis.limits import limits_of
from tensilegen.contract.manifest import read_solutions
from tensilegen.isa.devices import MI355X
from tensilegen.select.dense_call import dense_call
from tensilegen.select.report import tensors_of
from tensilegen.select.selector import Selector

CONFIGS = Path(__file__).parents[1] / "configs"
SCALINGS = {"bf16": "none", "fp8": "row_col", "fp4": "mx32", "i8": "row_col"}  # in aiter.csv
TARGETS = {
    "binaries": {"bf16": 0.97, "fp4": 0.98},
    "measured": {"bf16": 1.0, "fp8": 1.0, "fp4": 1.0},
}


class Ours:
    """The kernels of a library that take TN inputs of one type to bf16."""

    def __init__(self, folder, data_type):
        held = [each for each in read_solutions(folder) if each.arch == MI355X.arch]
        problems = {tensors_of(each.problem_type) for each in held}
        wanted = "TN", data_type, data_type, "bf16"
        fitting = [
            each
            for each in problems
            if (each.layout, each.a.type.name, each.b.type.name, each.dest_type.name) == wanted
            and not each.has_block_scales
        ]
        if not fitting:
            sys.exit(f"{folder} has no {MI355X.arch} kernel from TN {data_type} to bf16")
        # AITER's weights and scales are shuffled beforehand too.
        self._problem = max(fitting, key=lambda each: (each.scales_swizzled, each.a.swizzled))
        self._selector, by_name = Selector(held), {each.name: each for each in held}
        self._model = functools.lru_cache(32)(lambda name: Model(by_name[name]))
        self._epilogue = ("scale_vectors",) * (SCALINGS[data_type] == "row_col")

    def fastest(self, size, candidates):
        """The model and the estimate of the best of the kernels that selection ranks first."""
        ranking, kernels = (
            self._selector.ranking(dense_call(self._problem, size, self._epilogue)),
            {},
        )
        for match, choice in ranking:
            kernels.setdefault(match.solution.kernel.name, (match, choice))
            if len(kernels) == candidates:
                break
        found = [
            (
                model := self._model(match.solution.name),
                model.estimate(match.call.size, choice.launch),
            )
            for match, choice in kernels.values()
        ]
        return min(found, key=lambda each: each[1].microseconds, default=None)


def shipped(peers, data_type):
    folder, inputs = peers.folder / f"shipped-{data_type}", CONFIGS / "libraries" / MI355X.arch
    tensilegen.build(sorted(inputs.glob(f"{data_type}_TN*.yaml")), folder, jobs=1)
    return folder


def timings_of(data_type, options):
    wanted = data_type, data_type, "bf16", SCALINGS[data_type]
    return [
        each
        for each in aiter_timings(MI355X.arch, MI355X.compute_units)
        if tuple(each.record[key] for key in ("a_type", "b_type", "d_type", "scaling")) == wanted
        and each.scored == (options.half == "scored")
        and (options.against == "measured" or each.record["library"] == "asm")
    ]


def sampled(timings, count):
    """The same for every run, and as many from each range of tokens."""
    for name in TOKEN_RANGES:
        rows = [each for each in timings if each.token_range == name]
        yield from random.Random(0).sample(rows, len(rows))[:count]


def compare(peers, data_type, options):
    """Our time over the peer's, by range of tokens."""
    ours = Ours(options.library or shipped(peers, data_type), data_type)
    timings = list(sampled(timings_of(data_type, options), options.sample))
    peer, candidates = {}, 1
    if options.against == "binaries":
        rows = list(measured.aiter_rows(peers, MI355X, timings.__contains__))
        ratios, candidates = measured.ratios(rows, MI355X), options.candidates
        peer = {(row.size, row.microseconds): x for row, x in zip(rows, ratios, strict=True)}
    found = defaultdict(list)
    for timing in timings:
        if (best := ours.fastest(timing.size, candidates)) is None:
            sys.exit(f"no {data_type} kernel runs {timing.size}")
        (model, estimate), size = best, ",".join(map(str, timing.size))
        theirs = timing.microseconds * peer.get((timing.size, timing.microseconds), 1)
        found[timing.token_range].append(estimate.microseconds / theirs)
        if options.rows:
            limits = ", ".join(f"{x.name} {x.share:.0%}" for x in limits_of(model, estimate)[:3])
            print(
                f"{estimate.microseconds / theirs:.2f} at {size}: {estimate.microseconds:.1f} us"
                f" against {theirs:.1f}; {model.kernel.name} in {estimate.grid.parts} parts;"
                f" {limits}"
            )
    return found


def summary(ratios):
    """The median too, since a few rows whose winner does not split K are far slower than ours."""
    return f"{geometric_mean(ratios):.2f}, {median(ratios):.2f} ({len(ratios)})" if ratios else ""


def read_options():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("against", choices=TARGETS)
    parser.add_argument("--type", choices=SCALINGS, action="append", help="may be repeated")
    parser.add_argument("--library", type=Path, help="a built library; by default the shipped one")
    parser.add_argument("--half", choices=("scored", "tuning"), default="scored")
    parser.add_argument("--sample", type=int, help="rows from each range of tokens; by default all")
    parser.add_argument("--candidates", type=int, default=3, help="of ours, against a binary")
    parser.add_argument("--rows", action="store_true", help="list each row, with our limits")
    parser.add_argument("--shapes", action="store_true", help="only list M,N,batch,K to tune for")
    add_cache_option(parser)
    return parser.parse_args()


def main():
    options = read_options()
    targets, table, missed = TARGETS[options.against], [], False
    if options.shapes:
        options.half = "tuning"
        sizes = {x.size for name in options.type or targets for x in timings_of(name, options)}
        print("\n".join(",".join(map(str, size)) for size in sorted(sizes)))
        return False
    with peers_in(options.cache) as peers:
        for data_type in options.type or targets:
            found = compare(peers, data_type, options)
            groups = [
                *(found[name] for name in TOKEN_RANGES),
                [x for xs in found.values() for x in xs],
            ]
            cells = (summary(each) for each in groups)
            table.append(f"| {data_type} | {' | '.join(cells)} |")
            judged = groups[-1:] if options.against == "binaries" else groups
            limit = targets.get(data_type, float("inf"))
            missed |= any(
                max(geometric_mean(each), median(each)) > limit for each in judged if each
            )
    print("Geometric mean, median (rows)")
    print(f"| Tokens | {' | '.join(TOKEN_RANGES)} | all |", "|---" * 5 + "|", *table, sep="\n")
    return missed


if __name__ == "__main__":
    sys.exit(main())
