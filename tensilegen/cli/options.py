"""Arguments and options that several commands share."""

import re
from collections.abc import Callable, Sequence
from functools import reduce
from pathlib import Path
from typing import Any, TypeVar

import click

from tensilegen.isa.devices import DEVICES, Device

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
device = click.option(
    "--device",
    type=click.Choice(list(DEVICES), case_sensitive=False),
    callback=lambda _context, _option, name: name and DEVICES[name],
    metavar="NAME",
    help=f"One of {', '.join(DEVICES)}. Default: mi300x for gfx942 and mi355x for gfx950.",
)
compute_units = click.option(
    "--compute-units",
    type=click.IntRange(1, 4096),
    metavar="N",
    help="For a partition of the device. Default: all its CUs.",
)


def count(name: str, text: str, default: int | None = None, least: int = 1) -> Callable[[F], F]:
    kind = click.IntRange(least)
    return click.option(name, type=kind, default=default, show_default=True, metavar="N", help=text)


def targets_on(chosen: Device | None, targets: Sequence[str]) -> Sequence[str]:
    """What is left of `--arch` once `--device` is given."""
    if chosen and targets and chosen.arch not in targets:
        raise click.UsageError(f"{chosen.name} is a {chosen.arch}, which --arch leaves out")
    return (chosen.arch,) if chosen else targets


def read_overrides(_context: object, _option: object, words: Sequence[str]) -> dict[str, object]:
    """The callback of `--set`."""
    from tensilegen.config.inputs import read_assignments

    return read_assignments(words)


def _together(*decorators: Callable[[F], F]) -> Callable[[F], F]:
    return lambda command: reduce(lambda done, option: option(done), reversed(decorators), command)


# Adds the keywords inputs, arch, limit, seed and overrides.
choice_of_solutions = _together(
    click.argument("inputs", nargs=-1, required=True, type=PATH, metavar="INPUT..."),
    click.option(
        "--arch",
        multiple=True,
        callback=lambda _context, _option, names: names or None,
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
        "overrides",
        multiple=True,
        callback=read_overrides,
        metavar="KEY=VALUE",
        help="Overrule a parameter in every solution. May be repeated.",
    ),
)


def solutions_at_sizes(size_help: str) -> Callable[[F], F]:
    """Adds the keywords folder, solution and sizes."""
    return _together(
        click.argument("folder", type=PATH, metavar="DIR"),
        click.option("--solution", metavar="GLOB", help="Only the solutions with such names."),
        click.option(
            "--size",
            "sizes",
            metavar="M,N,BATCH,K",
            callback=read_sizes,
            multiple=True,
            help=size_help,
        ),
    )


def read_sizes(_context: object, _option: object, texts: Sequence[str]) -> list[tuple[int, ...]]:
    """The callback of `--size`."""
    for text in texts:
        if not re.fullmatch(r"\s*\d{1,19}(\s*[,x ]\s*\d{1,19}){3}\s*", text):
            raise click.BadParameter(f"{text!r} is not four whole numbers M,N,BATCH,K")
    return [tuple(map(int, re.findall(r"\d+", text))) for text in texts]
