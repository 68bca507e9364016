"""`tensilegen build`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from tensilegen.cli import options
from tensilegen.cli.output import counted, progress_bar, say, summarise
from tensilegen.cli.verify import run_verification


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

    Only kernels that changed are made again, and the earlier library stays whole until the new
    one is complete.
    """
    from tensilegen.library.api import recipe_for
    from tensilegen.library.builder import NothingValid, Observer, build_selection
    from tensilegen.workers import Workers

    selection = options.chosen_solutions(jobs=jobs, **choice)
    recipe = recipe_for(selection, int(version[-1]) if version else None, not no_schedule, llvm)
    workers = Workers(jobs, scheduler)
    try:
        with progress_bar("Building") as progress:
            observer = Observer(progress, lambda: say(f"Waiting for another build into {out}"))
            report = build_selection(selection, out, recipe, workers, observer)
    except NothingValid:
        summarise(selection)
        say("error: no solution is valid")
        if as_json:
            click.echo(json.dumps({"solutions": 0, "rejected": selection.rejections.records()}))
        raise SystemExit(1) from None
    summarise(selection)
    say(
        f"{out}: {counted(report.solutions, 'solution')} on {counted(report.kernels, 'kernel')} "
        f"({report.made:,} built, {report.kernels - report.made:,} up to date)"
    )
    verified = run_verification(out, workers, recipe.llvm) if verify else None
    if as_json:
        click.echo(json.dumps(asdict(report) | (verified.as_json() if verified else {})))
    if verified and verified.failed:
        raise SystemExit(1)
