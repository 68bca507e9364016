"""`tensilegen bench`."""

import csv
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import astuple, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

import click

from tensilegen.cli import options
from tensilegen.cli.output import counted, output_file, progress_bar, say

if TYPE_CHECKING:
    from tensilegen.tune.bench import Benchmark


@click.command()
@options.solutions_at_sizes(
    "Run this size. May be repeated. Default: the sizes that each solution was tuned for."
)
@click.option(
    "-o",
    "--out",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path),
    default="-",
    metavar="FILE",
    help="Where the CSV goes. Default: standard output.",
)
@options.count("--warm-up", "GEMMs before the clock starts.", 10, least=0)
@options.count("--iterations", "GEMMs back to back in one sample.", 20)
@options.count("--samples", "Samples, of which the median counts.", 5)
@options.count("--rotating", "MiB of copies of the tensors to cycle through.", 512, least=0)
def bench(
    *,
    folder: Path,
    solution: str | None,
    sizes: Sequence[Any],
    out: Path,
    rotating: int,
    **counts: int,
) -> None:
    """Check and time a library's solutions on the GPU, and write CSV."""
    from tensilegen.tune import bench as benchmarks

    timing = benchmarks.Timing(rotating_bytes=rotating * 2**20, **counts)
    measurements = benchmarks.bench(folder, sizes, solution, timing)
    with nullcontext(sys.stdout) if str(out) == "-" else output_file(out) as file:
        statuses = _measure(measurements, file)
        if not statuses["ok"]:
            raise SystemExit(1)  # inside the block, so that earlier measurements stay
    if statuses["wrong"]:
        raise SystemExit(1)


def _measure(measurements: "Benchmark", out: TextIO) -> Counter[str]:
    from tensilegen.tune.bench import Measurement

    rows, statuses = csv.writer(out, lineterminator="\n"), Counter[str]()
    rows.writerow(field.name for field in fields(Measurement))
    with progress_bar("Timing") as progress:
        for row in measurements:
            rows.writerow(f"{x:.6g}" if isinstance(x, float) else x for x in astuple(row))
            out.flush()  # a fault on the GPU can end the process
            statuses[row.status] += 1
            progress(statuses.total(), len(measurements))
            if row.status == "wrong":
                size = f"{row.m},{row.n},{row.batch},{row.k}"
                say(f"{click.style('FAILED', fg='red')} {row.solution} at {size}: {row.message}")
    say(
        f"{counted(statuses['ok'], 'measurement')} on {measurements.device.name}, "
        f"{statuses['wrong']:,} wrong, {statuses['excluded']:,} excluded by launch conditions"
    )
    return statuses
