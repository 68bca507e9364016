"""Damages our kernels one instruction at a time, and counts how many mutants `verify` catches.

    python -m benchmarks.mutation [--each 80] [--seed 0] [--kind KIND] [-j N] [CONFIG...]

The kernels are those of the bundled configs, for both targets, unless others are named. Mutants
that the assembler refuses, or that are shown to be equivalent, are replaced by others. Every other
survivor is printed. The exit status is 1 if some kind has no mutants, or under 95% caught.
"""

import tempfile
from importlib.resources import files
from pathlib import Path

import click

from tensilegen.builder import build_solutions
from tensilegen.builder.solutions import derive_solutions
from tensilegen.contract.manifest import read_solutions
from tensilegen.verify import verify_solutions
from tensilegen.workers import Workers
from tests.mutation.instructions import KINDS, report, trial


def library(configs, folder):
    build_solutions(
        [each for path in configs for each in derive_solutions([path]).solutions], folder
    )
    return read_solutions(folder)


@click.command(help=__doc__)
@click.argument("configs", nargs=-1, type=Path)
@click.option("--each", default=80, show_default=True, help="Mutants of each kind.")
@click.option("--kind", "kinds", multiple=True, type=click.Choice(list(KINDS)))
@click.option("--seed", default=0)
@click.option("-j", "--jobs", type=int)
def main(configs, each, kinds, seed, jobs):
    bundled = (path for path in files("tensilegen.configs").iterdir() if path.suffix == ".yaml")
    enough = True
    with tempfile.TemporaryDirectory() as folder:
        solutions = library(configs or sorted(bundled), Path(folder))
        # A kernel that fails unharmed would make every mutant of it look caught.
        if failed := verify_solutions(solutions, workers=Workers(jobs)).failed:
            raise SystemExit(f"{failed[0].solution} fails without a mutation: {failed[0].message}")
        print(f"{len({solution.kernel.name for solution in solutions})} kernels\n")
        print("| Damage | Mutants | Caught | Equivalent | Caught by |\n" + "|---" * 5 + "|")
        for kind in kinds or KINDS:
            outcomes = trial(solutions, kind, each, seed, Workers(jobs))
            enough &= report(kind, outcomes)
    raise SystemExit(not enough)


if __name__ == "__main__":
    main()
