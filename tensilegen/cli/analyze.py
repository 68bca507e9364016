"""`tensilegen analyze`."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from tensilegen.cli import options
from tensilegen.cli.output import counted, output_file, progress_bar, say
from tensilegen.errors import Error

_SMALLEST_SHOWN = 0.001
_PLACES_SHOWN = 3


@click.command()
@options.solutions_at_sizes("Model this size, not one that just fills the chip. May be repeated.")
@click.option(
    "--html", type=options.PATH, metavar="FILE", help="Write a page with timelines and rooflines."
)
@options.jobs
@options.llvm
@options.as_json
def analyze(
    *,
    folder: Path,
    solution: str | None,
    sizes: Sequence[Any],
    html: Path | None,
    jobs: int | None,
    llvm: Path | None,
    as_json: bool,
) -> None:
    """Show a library's resources, bank conflicts, stalls and modelled speed."""
    from tensilegen.analysis.report import analyze_solution
    from tensilegen.verify.report import matching
    from tensilegen.workers import Workers

    if html and (html.is_dir() or not html.parent.is_dir()):
        raise Error(f"cannot write {html}: name a file in a folder that exists")
    calls = [(each, sizes, bool(html), llvm) for each in matching(folder, solution)]
    records = []
    with progress_bar("Modelling") as progress:
        for record in Workers(jobs).run(analyze_solution, calls):
            records.append(record)
            progress(len(records), len(calls))
    if not any(record["sizes"] for record in records):
        refused = records[0]["refused"][0]
        raise Error(f"no solution can be modelled at {_size(refused)}: {refused['reason']}")
    if html:
        _write_page(html, folder, records)
    if as_json:
        click.echo(json.dumps({"solutions": records}))
    else:
        click.echo("\n\n".join("\n".join(_described(record)) for record in records))
    say(f"{counted(len(records), 'solution')} modelled; no figure is a measurement")


def _write_page(path: Path, folder: Path, records: Sequence[Mapping[str, Any]]) -> None:
    """The timelines are only for the page, and are taken out of the records."""
    from tensilegen.analysis.page import page

    text = page(click.format_filename(folder), records)
    with output_file(path) as file:
        file.write(text)
    for record in records:
        for run in record["sizes"]:
            del run["timeline"]


def _size(run: Mapping[str, Any]) -> str:
    return ",".join(map(str, run["size"]))


def _described(record: Mapping[str, Any]) -> Iterator[str]:
    doubt = "" if record["calibrated"] else ", uncalibrated"
    yield f"{click.style(record['name'], bold=True)} ({record['arch']}{doubt})"
    yield (
        "  {vgprs} VGPRs, {agprs} AGPRs, {sgprs} SGPRs, {lds_bytes:,} bytes of LDS,"
        " {code_bytes:,} bytes of code"
    ).format_map(record)
    yield (
        f"  a CU holds {counted(record['workgroups_per_cu'], 'workgroup')}"
        f" of {counted(record['waves'], 'wave')}, limited by {record['limited_by']}"
    )
    for run in record["refused"]:
        yield f"  {_size(run)}: not modelled: {run['reason']}"
    for run in record["sizes"]:
        yield f"  {_size(run)}: modelled {run['time_us']:,.1f} us, {run['tflops']:,.1f} TFLOPS"
        yield from (f"    {line}" for line in _details(run))


def _details(run: Mapping[str, Any]) -> Iterator[str]:
    times = ", ".join(f"{name} {time:,.1f}" for name, time in run["breakdown_us"].items() if time)
    yield f"time, us   {times}"
    yield (
        f"chip       {counted(run['workgroups'], 'workgroup')}, {run['clock_mhz']:.0f} MHz,"
        f" L2 serves {run['l2_hit_share']:.0%} of A and B"
    )
    busy, conflicts = run["loop_busy"], run["bank_conflicts"]
    yield f"main loop  {f'matrix pipes {busy:.1%} busy' if busy else 'too few steps to settle'}"
    for cause, share in run["idle"]["loop"].items():
        if share >= _SMALLEST_SHOWN:
            yield f"{share:16.1%} idle: {cause}"
    for place in run["loop_stalls"][:_PLACES_SHOWN]:
        if place["share"] >= _SMALLEST_SHOWN:
            yield "{share:16.1%} at line {line}: {instruction}".format_map(place)
    yield f"LDS        bank conflicts take {conflicts['share']:.1%} of its cycles"
    for place in conflicts["places"][:_PLACES_SHOWN]:
        yield "{cycles:16} cycles at line {line}: {instruction}".format_map(place)
