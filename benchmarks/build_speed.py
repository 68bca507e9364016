"""How long the commands take, and how much CPU time each stage spends on a kernel.

    python -m benchmarks.build_speed [--kernels 100] [FILE...]

The kernels are a seeded sample of logic files, by default of those in $TENSILEGEN_CORPUS. With
$TENSILEGEN_TENSILELITE set, TensileLite builds the same solutions, with the same assembler.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import contextmanager
from functools import partial
from operator import truediv
from pathlib import Path

import click
import yaml

from tensilegen.codegen import generate
from tensilegen.config import read_input
from tensilegen.config.inputs import input_files
from tensilegen.derive import derive
from tensilegen.isa.targets import GFX942
from tensilegen.toolchain import find_toolchain
from tests.oracles.tensilelite import CHECKOUT_VARIABLE, TensileLite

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


READ, WRITE, ASSEMBLE = STAGES = (
    "reading and deriving",
    "writing the `.s`",
    "assembling and linking",
)


def sample(files, count):
    """A seeded choice of generated solutions, as positions in each logic file."""
    places = [
        (path, position)
        for path in input_files(files)
        for position, stored in enumerate(yaml.load(path.read_bytes(), yaml.CSafeLoader)[5])
        if not stored.get("CustomKernelName")
    ]
    chosen = defaultdict(list)
    for path, position in random.Random(0).sample(places, min(count, len(places))):
        chosen[path].append(position)
    return chosen


def ours(path, positions, account):
    """Each solution's assembly. Helper kernels are left out on both sides."""
    with charged(account, READ):
        sweeps = read_input(path).sweeps
    for position in positions:
        with charged(account, READ):
            sweep = sweeps[position]
            kernel = derive(sweep.problem(GFX942), sweep.parameters(0), GFX942).kernel
        with charged(account, WRITE):
            text = generate(kernel, 4).text
        yield text


def theirs(peer, path, positions, account):
    with charged(account, READ):
        stored = yaml.load(path.read_bytes(), yaml.CSafeLoader)[5]
    for position in positions:
        with charged(account, READ):
            solution = peer.derive(stored[position])
        if solution:
            with charged(account, WRITE):
                _, text = peer.write(solution)
            yield text


def seconds_a_kernel(generator, chosen, scratch):
    account, built, toolchain = Counter(), 0, find_toolchain()
    for path, positions in chosen.items():
        for text in generator(path, positions, account):
            with charged(account, ASSEMBLE):
                (scratch / "k.s").write_text(text, encoding="utf-8")
                toolchain.assemble(scratch / "k.s", scratch / "k.co", "gfx942")
            built += 1
    return built, [account[stage] / built for stage in STAGES] + [account.total() / built]


def time_stages(chosen, scratch, with_peer):
    sides = {"tensilegen": seconds_a_kernel(ours, chosen, scratch)}
    if with_peer:
        sides["TensileLite"] = seconds_a_kernel(partial(theirs, TensileLite()), chosen, scratch)
    print("\n| CPU seconds a kernel | Kernels | " + " | ".join((*STAGES, "in all")) + " |")
    print("|---" * 6 + "|")
    for name, (built, seconds) in sides.items():
        print(f"| {name} | {built} | " + " | ".join(f"{each:.3f}" for each in seconds) + " |")
    if with_peer:
        ratios = map(truediv, sides["tensilegen"][1], sides["TensileLite"][1])
        print("| ratio | | " + " | ".join(f"{each:.3f}" for each in ratios) + " |")


@click.command(help=__doc__)
@click.argument("files", nargs=-1)
@click.option("--kernels", default=100, show_default=True)
@click.option("--commands/--no-commands", default=True, help="Whether to time the commands too.")
def main(files, kernels, commands):
    corpus = os.environ.get("TENSILEGEN_CORPUS")
    if not (files or corpus):
        raise click.UsageError("name some logic files, or set TENSILEGEN_CORPUS")
    with tempfile.TemporaryDirectory() as scratch:
        if commands:
            time_commands(corpus, Path(scratch))
        chosen = sample(files or [Path(corpus, "logic")], kernels)
        time_stages(chosen, Path(scratch), with_peer=CHECKOUT_VARIABLE in os.environ)


if __name__ == "__main__":
    main()
