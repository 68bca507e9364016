"""How time, memory and disk grow with the size of a library, and what a rebuild costs.

    python benchmarks/build_scale.py [-j N] [COUNT...]

It builds seeded samples of a sweep in which every solution has its own kernel; by default 1,000
and 10,000. Memory is the peak of the sum over all of the build's processes. It needs psutil, which
the `test` extra brings.
"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import click
import psutil
import yaml

SWEEP = {
    "MatrixInstruction": [[16, 16, 16, 1, 1, m, n, 2, 2] for m in (1, 2, 4) for n in (1, 2, 4)],
    "DepthU": [32, 64],
    "PrefetchGlobalRead": [1, 2],
    "SourceSwap": [False, True],
    **{f"NonTemporal{tensor}": list(range(8)) for tensor in "ABCD"},
}


def resident_bytes(process):
    total = 0
    with suppress(psutil.Error):
        for member in (process, *process.children(recursive=True)):
            with suppress(psutil.Error):
                total += member.memory_info().rss
    return total


def build(config, out, count, jobs):
    """The build's report, its seconds and its peak memory."""
    words = ["build", config, "-o", out, "--arch", "gfx942", "--limit", count, "--json"]
    command = [
        sys.executable,
        "-m",
        "tensilegen",
        *map(str, words),
        *([f"-j{jobs}"] if jobs else []),
    ]
    start, peak = time.perf_counter(), 0
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, resident_bytes(process))
            time.sleep(0.05)
        if process.returncode:
            raise click.ClickException(f"the build of {count} failed")
        return json.load(process.stdout), time.perf_counter() - start, peak


@click.command(help=__doc__)
@click.argument("counts", nargs=-1, type=int)
@click.option("-j", "--jobs", type=int)
def main(counts, jobs):
    print(
        "| Kernels | Seconds | Time a kernel, over the first row's | Peak MB | Disk MB "
        "| Seconds with nothing changed | Kernels built after adding one solution |\n"
        + "|---" * 7
        + "|"
    )
    first = None
    problems = [{"DataType": "bf16", "TransposeA": 1, "TransposeB": 0}, {"ForkParameters": SWEEP}]
    for count in counts or (1000, 10000):
        with tempfile.TemporaryDirectory() as scratch:
            config, out = Path(scratch, "sweep.yaml"), Path(scratch, "out")
            config.write_text(yaml.safe_dump({"BenchmarkProblems": problems}))
            report, seconds, peak = build(config, out, count, jobs)
            disk = sum(path.stat().st_size for path in out.rglob("*") if path.is_file())
            _, unchanged, _ = build(config, out, count, jobs)
            changed, _, _ = build(config, out, count + 1, jobs)
        each = seconds / report["kernels"]
        first = first or each
        print(
            f"| {report['kernels']} | {seconds:.0f} | {each / first:.2f} | {peak / 1e6:.0f} "
            f"| {disk / 1e6:.0f} | {unchanged:.2f} | {changed['made']} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
