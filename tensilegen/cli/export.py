"""`tensilegen export`."""

import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tensilegen.cli import options
from tensilegen.cli.output import counted, say, warn

if TYPE_CHECKING:
    from tensilegen.library.export import Outcome

_folder = click.argument("folder", type=options.PATH, metavar="DIR")
_out = click.option(
    "-o", "--out", type=options.PATH, required=True, metavar="OUT", help="The folder to write."
)


@click.group()
def export() -> None:
    """Write a library in a form that hipBLASLt takes."""


@export.command()
@_folder
@_out
@click.option(
    "--onto",
    type=options.PATH,
    metavar="STOCK_DIR",
    help="Start from a copy of hipBLASLt's own library, and prefer ours at their tuned sizes.",
)
@click.option(
    "--host",
    metavar="RELEASE",
    help="The release of ROCm: 7.2 or 7.1. By default the stock library's, else 7.2.",
)
@options.jobs
@options.llvm
@options.as_json
def hipblaslt(
    *,
    folder: Path,
    out: Path,
    onto: Path | None,
    host: str | None,
    jobs: int | None,
    llvm: Path | None,
    as_json: bool,
) -> None:
    """The folder for HIPBLASLT_TENSILE_LIBPATH, for the hipBLASLt of ROCm 7.2 or 7.1."""
    from tensilegen.library.export import export_hipblaslt

    outcome = export_hipblaslt(folder, out, onto, llvm, jobs or os.cpu_count() or 1, host=host)
    _report(outcome, out, as_json)


@export.command("custom-kernels")
@_folder
@_out
@options.jobs
@options.as_json
def custom_kernels(*, folder: Path, out: Path, jobs: int | None, as_json: bool) -> None:
    """Assembly and logic files, to build into hipBLASLt's development sources."""
    from tensilegen.library.export import export_custom_kernels

    _report(export_custom_kernels(folder, out, jobs), out, as_json)


def _report(outcome: "Outcome", out: Path, as_json: bool) -> None:
    for name, reason in outcome.left_out.items():
        say(f"left out {name}: {reason}")
    warn(outcome.warnings)
    if as_json:
        click.echo(json.dumps(asdict(outcome)))
    if not outcome.exported:
        say("no solution can be exported, so nothing was written")
        raise SystemExit(1)
    say(
        f"{counted(len(outcome.exported), 'solution')} in {out}, {len(outcome.left_out):,} left out"
    )
