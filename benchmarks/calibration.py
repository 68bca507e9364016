"""How well does the cycle model predict measured times?

    python -m benchmarks.calibration [mi355x] [mi300x] [mi308x] [mi350x] [loops] [--refit]

It needs TENSILEGEN_CORPUS, and TENSILEGEN_AITER and TENSILEGEN_TENSILELITE for those kernels.
Scores are on the rows that no constant was fitted to. --refit fits the constants again on the
others, and scores those. Exits with 1 if a target is missed.
"""

import argparse
import sys
import tempfile
from collections import defaultdict
from dataclasses import replace
from math import prod
from pathlib import Path
from statistics import geometric_mean

import numpy as np

from benchmarks import measured
from benchmarks.fitting import fit_ratios
from benchmarks.peers import add_cache_option, peers_in
from tensilegen.isa.devices import MI300X, MI308X, MI350X, MI355X
from tensilegen.toolchain import find_toolchain
from tests.analysis.published_loops import LOOPS, efficiency
from tests.emulator.harness import Bench

_MEMORY = ("launch_us", "miss_ns", "write_tb_s")
FITTED = {
    "mi355x": (*_MEMORY, "hbm_ns", "lines_awaited", "queueing", "busy_mhz", "power_4_bit"),
    "mi300x": _MEMORY,
    "mi350x": ("busy_mhz", "power_32x32", "power_lds"),
}
DAMPING, ITERATIONS = 0.03, 3
DURATIONS = {"under 10 us": (0, 10), "10 to 100 us": (10, 100), "over 100 us": (100, np.inf)}
# The targets.
MEDIAN, PERCENTILE_90, BIAS, MI300X_MEDIAN, REGRET, LOOP_ERROR = 0.06, 0.18, 0.08, 0.087, 1.03, 0.05


def halves(rows):
    rows = list(rows)
    return ([row for row in rows if row.scored == half] for half in (False, True))


def refitted(device, rows):
    def ratios(values):
        return measured.ratios(rows, replace(device, **values))

    start = {name: getattr(device, name) for name in FITTED[device.name]}
    values = fit_ratios(ratios, start, DAMPING, ITERATIONS)
    print(f"{device.name}:", ", ".join(f"{name} {value:.4g}" for name, value in values.items()))
    return replace(device, **values)


def roofline(fitted_on, scored_on):
    """The ratios of launch + max(FLOP / a rate for each type, bytes / a rate), fitted."""

    def ratio(row, values):
        (m, n, batch, k), geometry = row.size, row.model.kernel.geometry
        moved = batch * (sum(geometry.operand_bytes(m, n, k)) + m * n * geometry.dest_bits / 8)
        longer = max(2 * prod(row.size) / values[geometry.bits], moved / values["tb_s"])
        return (values["launch_us"] + longer / 1e6) / row.microseconds

    start = {row.model.kernel.geometry.bits: 1000 for row in fitted_on} | {
        "tb_s": 4,
        "launch_us": 4,
    }
    best = fit_ratios(lambda at: [ratio(row, at) for row in fitted_on], start, DAMPING, 30)
    return np.array([ratio(row, best) for row in scored_on])


def heading():
    names = "Rows", "Predictor", "Scored", "Median error", "90th percentile", *DURATIONS
    print(f"\n| {' | '.join(names)} |\n{'|---' * len(names)}|")


def score(title, predictor, rows, ratios):
    """Prints a table's line. Gives the median error, the 90th percentile and the worst bias."""
    times = np.array([row.microseconds for row in rows])
    bands = (ratios[(low <= times) & (times < high)] for low, high in DURATIONS.values())
    biases = [geometric_mean(band) - 1 if len(band) else None for band in bands]
    errors = np.percentile(np.abs(ratios - 1), (50, 90))
    cells = [f"{error:.1%}" for error in errors] + [
        "" if b is None else f"{b:+.1%}" for b in biases
    ]
    print(f"| {title} | {predictor} | {len(rows)} | {' | '.join(cells)} |", flush=True)
    return *errors, max(abs(bias or 0) for bias in biases)


def beside_a_roofline(title, device, rows, refit):
    fitted_on, scored_on = halves(rows)
    device = refitted(device, fitted_on) if refit else device
    heading()
    ours = score(title, "cycle model", scored_on, measured.ratios(scored_on, device))
    return ours, score(title, "fitted roofline", scored_on, roofline(fitted_on, scored_on))


def unfitted(title, device, rows):
    rows = list(rows)
    score(title, "cycle model", rows, measured.ratios(rows, device))


def check_mi355x(peers, refit):
    rows = measured.aiter_rows(peers, MI355X)
    (median, high, bias), simple = beside_a_roofline("gfx950, AITER", MI355X, rows, refit)
    return median <= min(MEDIAN, simple[0]) and high <= PERCENTILE_90 and bias <= BIAS


def check_mi300x(peers, refit):
    rows = measured.tensilelite_rows(peers)
    ours, simple = beside_a_roofline("MI300X, TensileLite", MI300X, rows, refit)
    unfitted("304 CUs, AITER", MI300X, measured.aiter_rows(peers, MI300X))
    return ours[0] <= min(MI300X_MEDIAN, simple[0])


def check_mi308x(peers, _):
    """Too few rows for a target."""
    heading()
    unfitted("MI308X, AITER", MI308X, measured.aiter_rows(peers, MI308X))
    return True


def check_mi350x(peers, refit):
    """At each size, the measured time of the tile that the model prefers over the best one's."""
    device = MI350X
    if refit:  # AMD's hand-scheduled loops would pass for tiles that draw less power
        device = refitted(device, list(measured.mi350x_rows(peers, device, _generated_tn)))
    scored_on = list(measured.mi350x_rows(peers, MI350X, lambda timing: timing.scored))
    ratios = measured.ratios(scored_on, device)
    contests = defaultdict(list)
    for row, ratio in zip(scored_on, ratios, strict=True):
        layout = row.model.kernel.geometry.k_contiguous
        contests[row.size, layout].append((ratio * row.microseconds, row.microseconds))
    regrets = [min(each)[1] / min(time for _, time in each) for each in contests.values()]
    mean = geometric_mean(regrets)
    print(f"\nMI350X, {len(regrets)} sizes: the preferred tile takes {mean:.3f} of the best time")
    print(f"in geometric mean, and {max(regrets):.3f} at worst")
    return mean <= REGRET


def _generated_tn(timing):
    return not timing.scored and (timing.record["trans"], timing.record["CMS"]) == ("TN", "0")


def check_loops(*_):
    print("\n| Loop | Target | Published | Modelled |\n|---|---|---|---|")
    found = []
    with tempfile.TemporaryDirectory() as folder:
        for loop in LOOPS:
            found.append(efficiency(Bench(loop.arch, Path(folder), find_toolchain()), loop))
            print(f"| {loop.name} | {loop.arch} | {loop.published:.1%} | {found[-1]:.1%} |")
    pairs = zip(found, LOOPS, strict=True)
    close = all(abs(value - loop.published) <= LOOP_ERROR for value, loop in pairs)
    return close and found[:3] == sorted(found[:3])


CHECKS = {
    "mi355x": check_mi355x,
    "mi300x": check_mi300x,
    "mi308x": check_mi308x,
    "mi350x": check_mi350x,
    "loops": check_loops,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checks", nargs="*", help=f"any of {', '.join(CHECKS)}; by default all")
    parser.add_argument("--refit", action="store_true", help="fit the constants again")
    add_cache_option(parser)
    options = parser.parse_args()
    if unknown := set(options.checks) - CHECKS.keys():
        parser.error(f"there is no check {', '.join(unknown)}")
    with peers_in(options.cache) as peers:
        missed = [
            name for name in options.checks or CHECKS if not CHECKS[name](peers, options.refit)
        ]
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nEvery target is met")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
