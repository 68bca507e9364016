"""`tensilegen analyze`."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tensilegen.cli import options
from tensilegen.cli.output import counted, output_file, progress_bar, say, warn
from tensilegen.errors import Error
from tensilegen.isa.devices import Device

if TYPE_CHECKING:
    from tensilegen.contract.manifest import Solution

_SMALLEST_SHOWN = 0.001
_PLACES_SHOWN = 3


@click.command()
@options.solutions_at_sizes("Model this size, not one that just fills the chip. May be repeated.")
@click.option(
    "--html", type=options.PATH, metavar="FILE", help="Write a page with timelines and rooflines."
)
@click.option(
    "--selected",
    is_flag=True,
    help="At each size, model only the solution that `select` chooses, with its launch values.",
)
@options.device
@options.compute_units
@options.jobs
@options.llvm
@options.as_json
def analyze(  # noqa: PLR0913
    *,
    folder: Path,
    solution: str | None,
    sizes: Sequence[Any],
    html: Path | None,
    selected: bool,
    device: Device | None,
    compute_units: int | None,
    jobs: int | None,
    llvm: Path | None,
    as_json: bool,
) -> None:
    """Show a library's modelled speed, what limits it, and its resources and stalls."""
    from tensilegen.analysis.report import analyze_solution
    from tensilegen.contract.interface import on_part
    from tensilegen.verify.report import matching
    from tensilegen.workers import Workers

    if html and (html.is_dir() or not html.parent.is_dir()):
        raise Error(f"cannot write {html}: name a file in a folder that exists")
    if selected and not sizes:
        raise click.UsageError("--selected needs a --size")
    solutions = on_part(matching(folder, solution), compute_units, device)
    if device and not solutions:
        raise Error(f"{folder} holds no such solution for {device.name}, which is a {device.arch}")
    runs = (
        _selected(solutions, sizes)
        if selected
        else [(each, {size: {} for size in sizes}) for each in solutions]
    )
    calls = [(each, launches, bool(html), llvm) for each, launches in runs]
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


def _selected(
    solutions: Sequence["Solution"], sizes: Sequence[Any]
) -> list[tuple["Solution", dict[Any, Any]]]:
    """For each target, type and layout: the chosen solutions, and their launch values by size."""
    from tensilegen.select.dense_call import dense_call
    from tensilegen.select.report import tensors_of
    from tensilegen.select.selector import Selector, refusal

    chosen: dict[str, dict[Any, Any]] = defaultdict(dict)
    refusals = []
    for arch in dict.fromkeys(each.arch for each in solutions):
        selector = Selector([each for each in solutions if each.arch == arch])
        problems = dict.fromkeys(tensors_of(each.problem_type) for each in selector.solutions)
        for call in (dense_call(problem, size) for problem in problems for size in sizes):
            if best := next(selector.ranking(call), None):
                match, choice = best
                chosen[match.solution.name][match.call.size] = choice.launch
            else:
                refusals.append(
                    f"at {','.join(map(str, call.size))}, {refusal(selector.solutions, call)}"
                )
    if not chosen:
        raise Error(refusals[0])
    warn(refusals)
    return [(each, chosen[each.name]) for each in solutions if each.name in chosen]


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
    yield f"{click.style(record['name'], bold=True)} ({record['device']}{doubt})"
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
    for limit in run["limits"][:_PLACES_SHOWN]:
        yield "limit      {name}, {share:.0%} of the time: {detail}".format_map(limit)
        yield f"             to lift it: {limit['remedy']}"
    if run["launch"]:
        yield f"launch     {', '.join(f'{name} {value}' for name, value in run['launch'].items())}"
    times = ", ".join(f"{name} {time:,.1f}" for name, time in run["breakdown_us"].items() if time)
    yield f"time, us   {times}"
    yield (
        f"chip       {counted(run['workgroups'], 'workgroup')}, {run['clock_mhz']:.0f} MHz,"
        f" L2 serves {run['l2_hit_share']:.0%} of A and B, and HBM {run['hbm_share']:.0%}"
    )
    busy, conflicts = run["loop_busy"], run["bank_conflicts"]
    settled = f"matrix pipes {busy or 0:.1%} busy on a CU that has work, padding included"
    yield f"main loop  {settled if busy else 'too few steps to settle'}"
    for cause, share in run["idle"]["loop"].items():
        if share >= _SMALLEST_SHOWN:
            yield f"{share:16.1%} idle: {cause}"
    for place in run["loop_stalls"][:_PLACES_SHOWN]:
        if place["share"] >= _SMALLEST_SHOWN:
            yield "{share:16.1%} at line {line}: {instruction}".format_map(place)
    yield f"LDS        bank conflicts take {conflicts['share']:.1%} of its cycles"
    for place in conflicts["places"][:_PLACES_SHOWN]:
        yield "{cycles:16} cycles at line {line}: {instruction}".format_map(place)
