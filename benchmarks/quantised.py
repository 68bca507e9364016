"""How fast are the shipped kernels for block-scaled fp8 and for int4 weights? All are modelled.

    python -m benchmarks.quantised blocks   over the best measured time of aiter.csv's block128 rows
    python -m benchmarks.quantised int4     over the bf16 kernel, for 8192x8192 weights

Each time is that of the kernel which selection chooses. `blocks` reads TENSILEGEN_CORPUS, and
scores only weight shapes that were not tuned for. Exits with 1 if a target is missed.
"""

import argparse
import functools
import sys
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory

import tensilegen
from benchmarks.inference import CONFIGS, sampled, summary
from benchmarks.timings import TOKEN_RANGES, aiter_timings
from tensilegen.analysis import Model
from tensilegen.contract.manifest import read_solutions
from tensilegen.isa.targets import TARGETS
from tensilegen.select.dense_call import dense_call
from tensilegen.select.selector import Selector

BLOCKS_TARGET, INT4_TARGET = 1.0, 0.45
SIDE, TOKENS = 8192, (1, 4, 16)


def timer(arch, pattern, folder):
    """The modelled microseconds at a size, and the kernel, of one shipped logic file."""
    (logic_file,) = (CONFIGS / "libraries" / arch).glob(pattern)
    tensilegen.build(logic_file, folder / arch / logic_file.stem, jobs=1)
    held = {each.name: each for each in read_solutions(folder / arch / logic_file.stem)}
    selector, problem = Selector(list(held.values())), next(iter(held.values())).problem_type
    model = functools.cache(lambda name: Model(held[name]))

    def time(size):
        match, choice = next(iter(selector.ranking(dense_call(problem, size))))
        estimate = model(match.solution.name).estimate(match.call.size, choice.launch)
        return estimate.microseconds, match.solution.name

    return time


def blocks(arch, folder, options):
    time, ratios = timer(arch, "block-scales/*.yaml", folder), {name: [] for name in TOKEN_RANGES}
    rows = aiter_timings(arch, TARGETS[arch].compute_units)
    scored = [each for each in rows if each.record["scaling"] == "block128" and each.scored]
    for timing in sampled(scored, options.sample):
        ours, name = time(timing.size)
        ratios[timing.token_range].append(ours / timing.microseconds)
        if options.rows:
            print(f"{timing.size}: {ours:.1f} us against {timing.microseconds:.1f}; {name}")
    print(f"| {arch} | {' | '.join(map(summary, ratios.values()))} |")
    return any(max(geometric_mean(each), median(each)) > BLOCKS_TARGET for each in ratios.values())


def int4(arch, folder, _):
    timers = [timer(arch, each, folder) for each in ("weight-only/i4_*.yaml", "bf16_TN.yaml")]
    times = [[time((SIDE, tokens, 1, SIDE))[0] for time in timers] for tokens in TOKENS]
    cells = (f"{ours / wide:.2f} ({ours:.1f} / {wide:.1f} us)" for ours, wide in times)
    print(f"| {arch} | {' | '.join(cells)} |")
    return any(ours > INT4_TARGET * wide for ours, wide in times)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kind", choices=("blocks", "int4"))
    parser.add_argument("--arch", choices=TARGETS, action="append", help="default: both")
    parser.add_argument("--sample", type=int, help="rows from each range of tokens; by default all")
    parser.add_argument("--rows", action="store_true", help="list each row")
    options = parser.parse_args()
    measure, columns = (blocks, TOKEN_RANGES) if options.kind == "blocks" else (int4, TOKENS)
    print(f"| Tokens | {' | '.join(map(str, columns))} |", "|---" * 4 + "|", sep="\n")
    with TemporaryDirectory() as folder:
        missed = [measure(arch, Path(folder), options) for arch in options.arch or TARGETS]
    return any(missed)


if __name__ == "__main__":
    sys.exit(main())
