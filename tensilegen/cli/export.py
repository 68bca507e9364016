"""`tensilegen export`."""

import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tensilegen.cli import options
from tensilegen.cli.output import counted, progress_bar, say, warn
from tensilegen.workers import Tools, Workers

if TYPE_CHECKING:
    from tensilegen.export import ExportReport

_folder = click.argument("folder", type=options.PATH, metavar="DIR")
_out = click.option(
    "-o", "--out", type=options.PATH, required=True, metavar="OUT", help="The folder to write."
)


def _staging(command: Callable[..., None]) -> Callable[..., None]:
    verify = click.option(
        "--verify/--no-verify",
        default=True,
        help="Run the exported kernels on the emulator, unless the same bytes have passed before.",
    )
    return verify(options.jobs(options.llvm(options.as_json(command))))


def _tools(jobs: int | None, llvm: Path | None) -> Tools:
    return Tools(Workers(jobs), llvm, progress_bar)


@click.group()
def export() -> None:
    """Write a library for hipBLASLt, or as C sources."""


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
@_staging
def hipblaslt(
    *,
    folder: Path,
    out: Path,
    onto: Path | None,
    host: str | None,
    verify: bool,
    as_json: bool,
    **where: Any,
) -> None:
    """The folder for HIPBLASLT_TENSILE_LIBPATH, for the hipBLASLt of ROCm 7.2 or 7.1."""
    from tensilegen.export import export_hipblaslt

    report = export_hipblaslt(folder, out, onto, _tools(**where), host=host, verify=verify)
    _report(report, out, as_json)


@export.command("custom-kernels")
@_folder
@_out
@_staging
def custom_kernels(*, folder: Path, out: Path, verify: bool, as_json: bool, **where: Any) -> None:
    """Assembly and logic files, to build into hipBLASLt's development sources."""
    from tensilegen.export import export_custom_kernels

    _report(export_custom_kernels(folder, out, _tools(**where), verify=verify), out, as_json)


@export.command("c")
@_folder
@_out
@options.as_json
def c_library(*, folder: Path, out: Path, as_json: bool) -> None:
    """A C99 library that needs only the HIP runtime, with CMake files and an example."""
    from tensilegen.export import export_c

    _report(export_c(folder, out), out, as_json)


def _report(report: "ExportReport", out: Path, as_json: bool) -> None:
    for name, reason in report.left_out.items():
        say(f"left out {name}: {reason}")
    warn(report.warnings)
    if as_json:
        click.echo(json.dumps(asdict(report)))
    if not report.exported:
        say("no solution can be exported, so nothing was written")
        raise SystemExit(1)
    say(f"{counted(len(report.exported), 'solution')} in {out}, {len(report.left_out):,} left out")
