"""Arguments and options that several commands share."""

import re
from collections.abc import Callable, Sequence
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from tensilegen.library.selection import Selection

F = TypeVar("F", bound=Callable[..., Any])

PATH = click.Path(path_type=Path)

as_json = click.option(
    "--json", "as_json", is_flag=True, help="Print the result as one JSON object."
)
jobs = click.option(
    "-j", "--jobs", type=click.IntRange(1), metavar="N", help="Processes. Default: one a core."
)
scheduler = click.option(
    "--scheduler", metavar="ADDRESS", help="Run on the Dask cluster with this scheduler."
)
llvm = click.option(
    "--llvm",
    type=PATH,
    metavar="DIR",
    help="The LLVM to use. Default: ROCm's or the system's if new enough, else the bundled one.",
)

_CHOICE = (
    click.argument("inputs", nargs=-1, required=True, type=PATH, metavar="INPUT..."),
    click.option(
        "--arch",
        multiple=True,
        metavar="A[,B]",
        help="gfx942, gfx950 or all. Default: the target that a file names, else both.",
    ),
    click.option(
        "--limit",
        type=click.IntRange(1),
        metavar="N",
        help="Take a sample of N valid solutions, shared among the targets.",
    ),
    click.option("--seed", type=int, default=0, metavar="S", help="Chooses that sample."),
    click.option(
        "--set",
        "assignments",
        multiple=True,
        metavar="KEY=VALUE",
        help="Overrule a parameter in every solution. May be repeated.",
    ),
)


def choice_of_solutions(command: F) -> F:
    """Adds the keywords that `chosen_solutions` takes, but for `jobs`."""
    return reduce(lambda decorated, option: option(decorated), reversed(_CHOICE), command)


def chosen_solutions(
    inputs: tuple[Path, ...],
    arch: tuple[str, ...],
    limit: int | None,
    seed: int,
    assignments: tuple[str, ...],
    jobs: int | None,
) -> "Selection":
    from tensilegen.cli.output import warn
    from tensilegen.config.inputs import read_assignments
    from tensilegen.library.selection import select

    overrides = read_assignments(assignments)
    selection = select(
        inputs, arch=arch or None, limit=limit, seed=seed, overrides=overrides, jobs=jobs
    )
    warn(selection.warnings)
    return selection


def read_sizes(_context: object, _option: object, texts: Sequence[str]) -> list[tuple[int, ...]]:
    """The callback of `--size`."""
    for text in texts:
        if not re.fullmatch(r"\s*\d{1,19}(\s*[,x ]\s*\d{1,19}){3}\s*", text):
            raise click.BadParameter(f"{text!r} is not four whole numbers M,N,BATCH,K")
    return [tuple(map(int, re.findall(r"\d+", text))) for text in texts]
