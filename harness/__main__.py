"""`python -m harness`: the command line."""

import functools
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click
from tabulate import tabulate

from harness import debian, suite
from harness.client import Client, Setup
from harness.rocm import Rocm
from harness.runner import OUTCOMES, Result, run_tests
from tensilegen import Error
from tensilegen.isa.targets import TARGETS

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_COUNT = click.IntRange(1)
_release = click.option(
    "--release",
    type=click.Choice(list(debian.RELEASES)),
    default="7.2",
    help="Which of Debian's builds to run.",
)


@click.group(context_settings={"show_default": True})
def main() -> None:
    """Run the released hipBLASLt on an export, with the emulator as its GPU."""


def _with_setup(command: Callable[..., None]) -> Callable[..., None]:
    @click.argument("export", type=_FOLDER)
    @click.option("--arch", type=click.Choice(list(TARGETS)), required=True)
    @_release
    @click.option("--rocm", type=_FOLDER, help="Run this installation instead of Debian's.")
    @click.option("--compute-units", type=_COUNT, help="By default, the whole chip's.")
    @click.option("--device-name", help="By default, an MI300X's or an MI355X's.")
    @functools.wraps(command)
    def with_setup(export: Path, arch: str, release: str, rocm: Path | None, **rest: Any) -> None:
        if not any(export.glob(f"TensileLibrary*_{arch}.*")):
            raise click.UsageError(f"{export} holds no hipBLASLt library for {arch}")
        installation = Rocm(rocm.absolute()) if rocm else Rocm.of_debian(release)
        device = rest.pop("compute_units"), rest.pop("device_name")
        command(Setup(installation, export.absolute(), arch, *device), **rest)

    return with_setup


@main.command()
@_release
def unpack(release: str) -> None:
    """Unpack Debian's packages into the cache, and print their folder."""
    click.echo(Rocm.of_debian(release).root)


@main.command()
@_with_setup
@click.argument("arguments", nargs=-1)
def bench(setup: Setup, arguments: Sequence[str]) -> None:
    """Run hipblaslt-bench with the ARGUMENTS after `--`. Its times mean nothing."""
    client = Client(setup, "hipblaslt-bench", arguments)
    for line in client.lines():
        click.echo(line)
    for fault in client.faults:
        click.echo(fault, err=True)
    if client.returncode < 0:
        click.echo(f"hipblaslt-bench died of signal {-client.returncode}", err=True)
    sys.exit(bool(client.returncode or client.faults))


@main.command()
@_with_setup
@click.option(
    "--category",
    "categories",
    type=click.Choice(suite.CATEGORIES),
    multiple=True,
    default=["smoke"],
)
@click.option("--family", "families", multiple=True, default=["*"], help="A shell pattern.")
@click.option("--per-family", type=_COUNT, help="Draw this many tests from each family.")
@click.option("--sample", type=_COUNT, help="Draw this many tests in all.")
@click.option("--seed", default=0)
@click.option("--number", "numbers", type=int, multiple=True, help="Run only this test.")
@click.option("--max-size", default=suite.MAX_SIZE, help="Leave out a larger M x N x K x batch.")
@click.option("-j", "--jobs", type=_COUNT, default=1)
@click.option(
    "--results",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Add each result to this JSON Lines file, and skip the tests that it has.",
)
def test(setup: Setup, jobs: int, results: Path | None, **selection: Any) -> None:
    """Run hipblaslt-test. Exits with 1 if a test fails or finds no solution, or none passes."""
    found = run_tests(setup, suite.Selection(**selection), jobs, results)
    bad = [result for result in found if result.outcome in ("failed", "no solution")]
    for result in {(each.family, each.outcome): each for each in reversed(bad)}.values():
        click.echo(f"{result.outcome}: --number {result.number}, of {result.family}: {result.name}")
        if result.outcome == "failed":
            click.echo(f"{result.message}\n")
    click.echo(_table(found))
    reasons = Counter(result.message for result in found if result.outcome == "left out")
    if reasons:
        click.echo("Left out: " + ", ".join(f"{count} {why}" for why, count in reasons.items()))
    sys.exit(bool(bad) or not any(result.outcome == "passed" for result in found))


def _table(results: Sequence[Result]) -> str:
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for result in results:
        counts[result.category, result.family][result.outcome] += 1
    rows = [*sorted(counts.items()), (("all", ""), sum(counts.values(), Counter[str]()))]
    cells = [[*family, *(count[outcome] for outcome in OUTCOMES)] for family, count in rows]
    return tabulate(cells, ["category", "family", *OUTCOMES], tablefmt="github")


if __name__ == "__main__":
    try:
        main()
    except (Error, OSError) as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(2)
