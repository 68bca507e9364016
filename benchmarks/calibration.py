"""How well does the cycle model predict times that AMD measured on TensileLite's kernels?

    TENSILEGEN_CORPUS=... TENSILEGEN_TENSILELITE=... python -m benchmarks.calibration [--refit]

The shipped constants were fitted on the even rows of measured.csv, and are scored on the odd ones.
--refit fits them again, on each half in turn. Beside them is a fit that never sees a kernel.
No kernel of ours is run. Exits with 1 if the model loses to that fit, or misses a published loop.
"""

import argparse
import csv
import sys
import tempfile
from dataclasses import dataclass, replace
from math import prod
from pathlib import Path

import numpy as np

from benchmarks.fitting import fit_ratios
from benchmarks.peers import add_cache_option, corpus, peers_in
from tensilegen.analysis import Model
from tensilegen.isa.devices import DEFAULT_DEVICES
from tensilegen.toolchain import find_toolchain
from tests.analysis.published_loops import LOOPS, efficiency
from tests.emulator.harness import Bench

LOGIC = "aquavanjaram_Cijk_Alik_Bljk_BBS_BH_Bias_HAS_SAV_UserArgs.yaml"
SHIPPED = DEFAULT_DEVICES["gfx942"]
# A fit starts from the published figures, so that it owes nothing to the other half of the rows.
START = {"miss_ns": 218, "read_share": 1.0, "write_share": 1.0, "launch_us": 2.0}
DAMPING, ITERATIONS = 0.02, 4
LOOP_TOLERANCE = 0.05


@dataclass(frozen=True)
class Row:
    number: int
    size: tuple
    microseconds: float
    model: Model

    def modelled(self, device):
        model = Model(self.model.solution, device=device, cache=self.model.cache)
        return model.estimate(self.size).microseconds


def measured_rows(peers):
    """Less those of hand-written kernels. The first row is number 0."""
    solutions = peers.logic(corpus() / "logic" / LOGIC)[5]
    with (corpus() / "measured.csv").open(newline="") as file:
        records = list(csv.DictReader(file))
    for number, record in enumerate(records):
        stored = solutions[int(record["solution_index"])]
        if not stored.get("CustomKernelName"):
            size = tuple(int(record[name]) for name in ("M", "N", "batch", "K"))
            with peers.model(peers.tensilelite(stored)) as model:
                model.estimate(size)
            yield Row(number, size, float(record["time_us"]), model)


def ratios(rows, device):
    return np.array([row.modelled(device) / row.microseconds for row in rows])


def fit(rows):
    values = fit_ratios(lambda at: ratios(rows, replace(SHIPPED, **at)), START, DAMPING, ITERATIONS)
    return replace(SHIPPED, **values)


def baseline(fitted_on, scored_on):
    """The ratios of a + b*MNK + c*K, fitted for least squared relative error."""

    def terms(rows):
        features = [(1, prod(row.size) / 1e9, row.size[3] / 1e3) for row in rows]
        return np.array(features) / np.array([[row.microseconds] for row in rows])

    return terms(scored_on) @ np.linalg.lstsq(terms(fitted_on), np.ones(len(fitted_on)))[0]


def score(name, found):
    """Prints a line of the table, and gives the median error."""
    errors = np.abs(found - 1)
    cells = (f"{value:.1%}" for value in np.percentile(errors, (50, 90, 100)))
    print(f"| {name} | {' | '.join(cells)} |", flush=True)
    return np.median(errors)


def check_times(rows, refit):
    even, odd = ([row for row in rows if row.number % 2 == half] for half in (0, 1))
    print("| Predictor | Fitted on | Scored on | Median error | 90th percentile | Worst |")
    print("|---" * 6 + "|")
    splits = [("even | odd", even, odd), ("odd | even", odd, even)]
    wins, fits = [], {}
    for name, fitted_on, scored_on in splits if refit else splits[:1]:
        fits[name] = fit(fitted_on) if refit else SHIPPED
        ours = score(f"cycle model | {name}", ratios(scored_on, fits[name]))
        wins.append(ours < score(f"a + b MNK + c K | {name}", baseline(fitted_on, scored_on)))
    for name, device in fits.items():
        values = ", ".join(f"{key} {getattr(device, key):.3g}" for key in START)
        print(f"\nFitted on the {name.split()[0]} rows: {values}")
    return all(wins)


def check_loops():
    print("\n| Loop | Target | Published | Modelled |\n|---|---|---|---|")
    found = []
    with tempfile.TemporaryDirectory() as folder:
        for loop in LOOPS:
            found.append(efficiency(Bench(loop.arch, Path(folder), find_toolchain()), loop))
            print(f"| {loop.name} | {loop.arch} | {loop.published:.1%} | {found[-1]:.1%} |")
    pairs = zip(found, LOOPS, strict=True)
    close = all(abs(value - loop.published) <= LOOP_TOLERANCE for value, loop in pairs)
    return close and found[:3] == sorted(found[:3])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--refit", action="store_true", help="fit again, on both halves")
    parser.add_argument("--rows", action="store_true", help="list each row's times too")
    add_cache_option(parser)
    options = parser.parse_args()
    with peers_in(options.cache) as peers:
        rows = list(measured_rows(peers))
        for row in rows if options.rows else ():
            print(f"{row.number} {row.size}: {row.microseconds} us, {row.modelled(SHIPPED):.2f}")
        passed = [check_times(rows, options.refit), check_loops()]
    return not all(passed)


if __name__ == "__main__":
    sys.exit(main())
