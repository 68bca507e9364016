"""`tensilegen build`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tensilegen.cli import options
from tensilegen.cli.output import counted, progress_bar, say, summarise, warn
from tensilegen.cli.verify import run_verification
from tensilegen.workers import Tools, Workers

if TYPE_CHECKING:
    from tensilegen.builder.api import BuildRequest
    from tensilegen.builder.library import BuildReport
    from tensilegen.builder.solutions import SolutionSet


@click.command()
@click.option(
    "-o", "--out", required=True, type=options.PATH, metavar="DIR", help="The library's folder."
)
@options.choice_of_solutions
@click.option(
    "--code-object-version",
    "version",
    type=click.Choice(["4", "5", "6", "V4", "V5", "V6"], case_sensitive=False),
    metavar="4|5|6",
    help="Default: the one that the configs name, else 4.",
)
@click.option("--verify", is_flag=True, help="Then run every solution on the emulator.")
@click.option(
    "--no-schedule",
    is_flag=True,
    help="Keep the templates' order and wait for every access, to bisect a fault on hardware.",
)
@options.jobs
@options.scheduler
@options.llvm
@options.as_json
def build(  # noqa: PLR0913
    *,
    out: Path,
    version: str | None,
    verify: bool,
    no_schedule: bool,
    jobs: int | None,
    scheduler: str | None,
    llvm: Path | None,
    as_json: bool,
    **choice: Any,
) -> None:
    """Build configs, logic files or folders of them into a library.

    A build replaces the solutions of the targets that it builds, and keeps the other targets.
    Only kernels that changed are made again, and the earlier library stays whole until the new
    one is complete.
    """
    from tensilegen.builder.api import BuildRequest

    number = int(version[-1]) if version else None
    request = BuildRequest(**choice, code_object_version=number, schedule=not no_schedule)
    workers = Workers(jobs, scheduler)
    tools = Tools(workers, llvm, progress_bar, lambda: say(f"Another build holds {out}"))
    report = _build_aloud(request, out, tools, as_json)
    verified = run_verification(out, workers, llvm, report.built_solutions) if verify else None
    if as_json:
        click.echo(json.dumps(asdict(report) | (verified.as_json() if verified else {})))
    if verified and verified.failed:
        raise SystemExit(1)


def _build_aloud(request: "BuildRequest", out: Path, tools: Tools, as_json: bool) -> "BuildReport":
    from tensilegen.builder.api import run_build
    from tensilegen.builder.library import NothingValid

    sets: list[SolutionSet] = []

    def selected(chosen: "SolutionSet") -> None:
        sets.append(chosen)
        warn(chosen.warnings)

    try:
        report = run_build(request, out, tools, selected)
    except NothingValid:
        summarise(sets[0])
        say("error: no solution is valid")
        if as_json:
            click.echo(json.dumps({"solutions": 0, "rejected": sets[0].rejections.records()}))
        raise SystemExit(1) from None
    if sets:
        summarise(sets[0])
    else:
        warn(report.warnings)
        for rule in report.rejected:
            say(f"{rule['count']:,} rejected by {rule['rule']}\n    {rule['message']}")
    for old in report.replaced:
        say(
            f"{out}: replaced the {counted(old['solutions'], 'solution')} for {old['arch']}, "
            f"of which {old['removed']:,} did not come back"
        )
    for arch, count in report.kept.items():
        say(f"{out}: kept the {counted(count, 'solution')} for {arch}")
    say(
        f"{out}: {counted(report.solutions, 'solution')} on {counted(report.kernels, 'kernel')} "
        f"({report.made:,} built, {report.kernels - report.made:,} up to date)"
    )
    return report
