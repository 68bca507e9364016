"""How long the commands take, and how much CPU time each stage spends on a kernel.

    python benchmarks/build_speed.py [--kernels 100] [FILE...]

The kernels are a seeded sample of the files, by default of the logic in $TENSILEGEN_CORPUS.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager, suppress
from pathlib import Path

import click
import yaml

from tensilegen.codegen import generate
from tensilegen.errors import Rejected
from tensilegen.library.selection import select
from tensilegen.toolchain import find_toolchain

VAST = {
    "MatrixInstruction": [16, 16, 16, 1, 1, 4, 4, 2, 2],
    **{key: list(range(1, 101)) for key in ("WorkGroupMapping", "WorkGroupMappingXCCGroup")},
    **{key: list(range(100)) for key in ("StaggerU", "StaggerUStride", "PrefetchLocalRead")},
}


def wall_seconds(*words, runs=1):
    """The best of some runs of Python."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run([sys.executable, *words], check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return min(times)


def time_commands(corpus, scratch):
    vast = scratch / "vast.yaml"
    problems = [{"DataType": "bf16"}, {"ForkParameters": VAST}]
    vast.write_text(yaml.safe_dump({"BenchmarkProblems": problems}))
    commands = {
        "--help": (["--help"], 5),
        "check --limit 100, of 10^10 candidates": (["check", vast, "--limit", "100"], 3),
    }
    if corpus:
        dtv = Path(corpus, "configs", "dtv.yaml")
        commands["check dtv.yaml --arch gfx942"] = (["check", dtv, "--arch", "gfx942"], 1)
    bare = wall_seconds("-c", "pass", runs=5)
    print("| Command | Seconds | Over a bare start of Python |\n|---|---|---|")
    for title, (words, runs) in commands.items():
        seconds = wall_seconds("-m", "tensilegen", *words, runs=runs)
        print(f"| `{title}` | {seconds:.2f} | {seconds / bare:.0f}x |", flush=True)


@contextmanager
def charged(account, stage):
    """Adds the CPU time of this process and of the programs that it runs."""
    start = sum(os.times()[:4])
    yield
    account[stage] += sum(os.times()[:4]) - start


def time_stages(files, count, scratch):
    account = Counter()
    toolchain = find_toolchain()
    with charged(account, "reading and deriving"):
        solutions = select(files, arch="gfx942", limit=count).solutions
    built = 0
    for kernel in dict.fromkeys(solution.kernel for solution in solutions):
        with suppress(Rejected):
            with charged(account, "writing the `.s`"):
                (scratch / "k.s").write_text(generate(kernel, 4).text, encoding="utf-8")
            with charged(account, "assembling and linking"):
                toolchain.assemble(scratch / "k.s", scratch / "k.co", "gfx942")
            built += 1
    print(f"\n| Stage | CPU seconds a kernel, over {built} | Share |\n|---|---|---|")
    for stage, seconds in account.items():
        print(f"| {stage} | {seconds / built:.3f} | {seconds / account.total():.0%} |")


@click.command(help=__doc__)
@click.argument("files", nargs=-1)
@click.option("--kernels", default=100, show_default=True)
@click.option("--commands/--no-commands", default=True, help="Whether to time the commands too.")
def main(files, kernels, commands):
    corpus = os.environ.get("TENSILEGEN_CORPUS")
    if not (files or corpus):
        raise click.UsageError("name some files, or set TENSILEGEN_CORPUS")
    with tempfile.TemporaryDirectory() as scratch:
        if commands:
            time_commands(corpus, Path(scratch))
        time_stages(files or [Path(corpus, "logic")], kernels, Path(scratch))


if __name__ == "__main__":
    main()
