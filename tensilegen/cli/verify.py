"""`tensilegen verify`."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tensilegen.cli import options
from tensilegen.cli.output import counted, progress_bar, say
from tensilegen.workers import Workers

if TYPE_CHECKING:
    from tensilegen.verify import Report


@click.command()
@options.solutions_at_sizes("Run this size, not those chosen to reach every path. May be repeated.")
@options.jobs
@options.scheduler
@options.llvm
@options.as_json
def verify(
    *,
    folder: Path,
    solution: str | None,
    sizes: Sequence[Any],
    jobs: int | None,
    scheduler: str | None,
    llvm: Path | None,
    as_json: bool,
) -> None:
    """Run a library's solutions on the emulator, and compare with NumPy."""
    report = run_verification(folder, Workers(jobs, scheduler), llvm, solution, sizes)
    if as_json:
        click.echo(json.dumps(report.as_json()))
    if report.failed:
        raise SystemExit(1)


def run_verification(
    folder: Path,
    workers: Workers,
    llvm: Path | None,
    solution: str | None = None,
    sizes: Sequence[Any] = (),
) -> "Report":
    from tensilegen.verify import verify_library

    with progress_bar("Verifying") as progress:
        report = verify_library(
            folder, solution, sizes, workers=workers, progress=progress, llvm=llvm
        )
    for what, count in report.excluded.items():
        say(f"not tried ({counted(count, 'solution')}): {what}")
    for kernel, lines in report.unexecuted.items():
        say(f"{kernel}: {counted(len(lines), 'instruction')} never ran, the first on {lines[0]}")
    for failure in report.failed:
        size = ",".join(map(str, failure.size))
        say(f"{click.style('FAILED', fg='red')} {failure.solution} at {size}: {failure.message}")
    say(f"{counted(report.passed, 'solution')} emulator-verified, {len(report.failed):,} failed")
    return report
