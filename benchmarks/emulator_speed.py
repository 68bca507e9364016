"""How long `verify` takes, with every check on, in CPU seconds on one core.

    python -m benchmarks.emulator_speed [--sample 30] [--seed 0] [LOGIC...]

The solutions are a seeded sample of the logic files in $TENSILEGEN_CORPUS, unless others are named.
Times include the reference and LLVM's listing. A small NumPy addition is timed in the same run,
as the unit in which figures from different machines compare.
"""

import os
import statistics
import tempfile
import time
import timeit
from importlib.resources import files
from pathlib import Path

import click
import numpy as np

from tensilegen.builder import build_solutions
from tensilegen.builder.solutions import derive_solutions
from tensilegen.contract.manifest import read_solutions
from tensilegen.verify import verify_solutions

LARGE = (1024, 1024, 1, 1024)
ADDITIONS = 100_000


def built(selection, folder):
    build_solutions(selection.solutions, folder)
    return read_solutions(folder)


def seconds_to_verify(solution, sizes=()):
    start = sum(os.times()[:4])
    if failed := verify_solutions([solution], sizes).failed:
        raise SystemExit(f"{solution.name} fails: {failed[0].message}")
    return sum(os.times()[:4]) - start


def seconds_to_add():
    """Two registers of four waves."""
    register = np.ones((4, 64), np.uint32)
    return (
        timeit.timeit(lambda: register + register, timer=time.process_time, number=ADDITIONS)
        / ADDITIONS
    )


@click.command(help=__doc__)
@click.argument("logic", nargs=-1, type=Path)
@click.option("--sample", default=30, show_default=True)
@click.option("--seed", default=0)
def main(logic, sample, seed):
    if not logic and "TENSILEGEN_CORPUS" not in os.environ:
        raise click.UsageError("name some logic files, or set TENSILEGEN_CORPUS")
    logic = logic or [Path(os.environ["TENSILEGEN_CORPUS"], "logic")]
    example = files("tensilegen.configs") / "gemm.yaml"
    with tempfile.TemporaryDirectory() as folder:
        tuned = built(
            derive_solutions(logic, arch="gfx942", limit=sample, seed=seed), Path(folder, "tuned")
        )
        times = sorted(map(seconds_to_verify, tuned))
        rows = {f"median of {len(times)} solutions": statistics.median(times), "slowest": times[-1]}
        for solution in built(derive_solutions([example], arch="gfx942"), Path(folder, "example")):
            tile = "x".join(map(str, solution.macro_tile))
            rows[f"bf16 1024x1024x1024, tile {tile}"] = seconds_to_verify(solution, [LARGE])
    unit = seconds_to_add()
    print(f"| Verifying | CPU seconds | Millions of additions, {unit * 1e6:.2f} µs each |")
    print("|---" * 3 + "|")
    for name, seconds in rows.items():
        print(f"| {name} | {seconds:.2f} | {seconds / unit / 1e6:.1f} |")


if __name__ == "__main__":
    main()
