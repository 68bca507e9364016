"""`tensilegen tune`."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tensilegen.cli import options
from tensilegen.cli.output import counted, progress_bar, say, warn
from tensilegen.isa.devices import Device

if TYPE_CHECKING:
    from tensilegen.tune.merge import Update
    from tensilegen.tune.tuner import Timer, TuneReport

_SHAPES_SHOWN = 40


def _read_tokens(_context: object, _option: object, texts: Sequence[str]) -> tuple[int, ...]:
    words = " ".join(texts).replace(",", " ").split()
    if not all(re.fullmatch(r"[1-9][0-9]{0,6}", word) for word in words) or (texts and not words):
        raise click.BadParameter("give whole numbers from 1 to 9,999,999, as in 1,16,4096")
    return tuple(dict.fromkeys(map(int, words)))


@click.command()
@click.argument("inputs", nargs=-1, type=options.PATH, metavar="[INPUT]...")
@click.option(
    "-o", "--out", required=True, type=options.PATH, metavar="DIR", help="For the logic files."
)
@click.option(
    "--arch",
    multiple=True,
    metavar="A[,B]",
    help="gfx942, gfx950 or all. Default: that of the GPU, the results or the config, else both.",
)
@click.option(
    "--size",
    "sizes",
    metavar="M,N,BATCH,K",
    callback=options.read_sizes,
    multiple=True,
    help="A size to tune, of the given --type. May be repeated.",
)
@click.option(
    "--type",
    "types",
    metavar="A[,B]",
    help="Of --size, a table or a model, such as bf16, fp8, fp8_rowwise, fp8_block or mxfp4.",
)
@click.option(
    "--dest-type",
    type=click.Choice(
        ["f64", "f32", "f16", "bf16", "i32", "i8", "fp8", "bf8"], case_sensitive=False
    ),
    metavar="D",
    help="The type of their result. Default: that of the inputs, or bf16 if they are narrower.",
)
@click.option(
    "--layout",
    type=click.Choice(["NN", "NT", "TN", "TT"], case_sensitive=False),
    help="Their transposes. Default: TN, as in a linear layer.",
)
@options.count("--tp", "A model's tensor parallelism. Default: 1.")
@click.option(
    "--tokens",
    multiple=True,
    callback=_read_tokens,
    metavar="N[,N]",
    help="The token counts to tune a model for. Default: 1,16,256,4096.",
)
@click.option(
    "--backend",
    type=click.Choice(["model", "hip"], case_sensitive=False),
    default="model",
    help="Rank by the cycle model (the default), or by measuring on this machine's GPU.",
)
@click.option("--prepare", is_flag=True, help="Only build the candidates into DIR, for `bench`.")
@click.option(
    "--results",
    multiple=True,
    type=options.PATH,
    metavar="CSV",
    help="Rank by what `bench` measured elsewhere. May be repeated.",
)
@options.count("--candidates", "The most kernels to time for a shape.", 6)
@click.option("--no-prune", is_flag=True, help="Time every candidate.")
@options.count("--top", "Tune only the N shapes that take most time, calls included.")
@options.count("--max-kernels", "The most kernels to keep for a problem type.")
@click.option(
    "--set",
    "overrides",
    multiple=True,
    callback=options.read_overrides,
    metavar="KEY=VALUE",
    help="Fix a parameter, or a key of the problem type, in every candidate. May be repeated.",
)
@options.compute_units
@options.device
@options.jobs
@options.scheduler
@options.llvm
@options.as_json
def tune(  # noqa: PLR0913
    *,
    inputs: Sequence[Path],
    out: Path,
    arch: Sequence[str],
    sizes: Sequence[tuple[int, ...]],
    types: str | None,
    dest_type: str | None,
    layout: str | None,
    tp: int | None,
    tokens: tuple[int, ...],
    backend: str,
    prepare: bool,
    results: Sequence[Path],
    candidates: int,
    no_prune: bool,
    top: int | None,
    max_kernels: int | None,
    overrides: dict[str, object],
    compute_units: int | None,
    device: Device | None,
    jobs: int | None,
    scheduler: str | None,
    llvm: Path | None,
    as_json: bool,
) -> None:
    """Find the fastest solutions for a workload's sizes, and write logic files.

    An INPUT is a log of hipBLASLt or rocBLAS, a PyTorch TunableOp file, a table of M, N and K, a
    Hugging Face config.json, or a Tensile config.

    The winners are emulator-verified, and join those of earlier runs in DIR. After an interruption,
    the same command resumes.
    """
    from tensilegen.config.sizes import Size
    from tensilegen.tune import runner, tuner
    from tensilegen.tune.gemm import Hints
    from tensilegen.tune.trials import Pruning
    from tensilegen.tune.workload import read_workload
    from tensilegen.workers import Tools, Workers

    if not (inputs or sizes):
        raise click.UsageError("give an INPUT, or --type and --size")
    ways = prepare + bool(results) + (backend == "hip")
    if ways > 1:
        raise click.UsageError("give only one of --prepare, --results and --backend hip")
    timer, targets, units = _timer(backend, results, arch, compute_units, device)
    workload = read_workload(
        inputs,
        targets,
        overrides,
        units,
        sizes=[Size(*size) for size in sizes],
        hints=Hints(types, dest_type, layout, tp, tokens),
    )
    warn(workload.warnings)
    waiting = partial(say, f"waiting for another run in {out}")
    tools = Tools(Workers(jobs, scheduler), llvm and llvm.absolute(), progress_bar, waiting)
    # Results may be of any candidate, whichever way they were pruned.
    pruning = Pruning(None if no_prune or results else candidates, max_kernels, measured=bool(ways))
    plan = tuner.plan_trials(
        tuner.heaviest(workload.jobs, top) if top else workload.jobs, pruning, tools
    )
    if prepare:
        trials = [trial for _, each in plan for trial in each]
        chosen, had_trials = runner.prepare(trials, out, tools)
        built = len(chosen.solutions)
        if had_trials:
            targets = sorted({solution.target.name for solution in chosen.solutions})
            say(f"{out}: replaced any earlier trials for {' and '.join(targets)}")
        say(f"{out}: {counted(built, 'solution')} to time; run `tensilegen bench` on it")
        if as_json:
            click.echo(json.dumps({"solutions": built, "trials": len(trials)}))
        return
    outcome = tuner.tune(plan, out, timer, max_kernels, tools)
    _report(outcome, timer, as_json)
    if outcome.faults or not outcome.files:
        raise SystemExit(1)


def _timer(
    backend: str,
    results: Sequence[Path],
    arch: Sequence[str],
    compute_units: int | None,
    device: Device | None,
) -> tuple["Timer", Sequence[str], int | None]:
    """With the targets and the CU count that it can speak for."""
    from tensilegen.config.target_names import read_targets
    from tensilegen.errors import Error
    from tensilegen.runtime.hip.gpu import Gpu
    from tensilegen.tune.results import read_results
    from tensilegen.tune.tuner import Timer

    targets = options.targets_on(device, read_targets(arch) if arch else ())
    compute_units = compute_units or (device.compute_units if device else None)
    if results:
        found = read_results(results)
        return Timer(results=found), targets or read_targets(found.compute_units), compute_units
    if backend != "hip":
        return Timer(modelled_on=device), targets, compute_units
    gpu = Gpu()
    if targets not in ((), (gpu.arch,)) or compute_units not in (None, gpu.compute_units):
        raise Error(
            f"the GPU is a {gpu.arch} with {gpu.compute_units} CUs, and can time no other; "
            "leave out --arch, --device and --compute-units"
        )
    return Timer(device=gpu.name), (gpu.arch,), gpu.compute_units


def _report(outcome: "TuneReport", timer: "Timer", as_json: bool) -> None:
    warn(outcome.warnings)
    for name, fault in outcome.faults.items():
        say(f"{click.style('FAILED', fg='red')} and left out: {name} {fault}")
    rows = list(_rows(outcome, timer))
    if as_json:
        failed = [{"solution": name, "message": text} for name, text in outcome.faults.items()]
        files = [asdict(update) for update in outcome.updates]
        counts = {"timed": outcome.timed, "recalled": outcome.recalled}
        click.echo(
            json.dumps({"winners": rows, "files": files, "failed": failed, **counts}, default=str)
        )
    for row in () if as_json else rows[:_SHAPES_SHOWN]:
        size, calls = ",".join(map(str, row["size"])), counted(row["calls"] or 1, "call")
        time = f"{row['microseconds']:,.1f} us {row['source']}"
        click.echo(f"{size:>22} {calls:>14} {time:>24}  {row['solution']}")
    for update in outcome.updates:
        _say_update(update)
    names = {row["solution"] for row in rows}
    earlier = f", and {outcome.recalled:,} from an earlier run" if outcome.recalled else ""
    say(
        f"{counted(len(rows), 'shape')}: {counted(len(names), 'solution')} emulator-verified, in "
        f"{counted(len(outcome.files), 'logic file')} ({counted(outcome.timed, 'timing')}{earlier})"
    )


def _say_update(update: "Update") -> None:
    if not (update.kept or update.replaced or update.removed or update.backup):
        return
    changes = {
        "added": update.added,
        "kept": update.kept,
        "given a new winner": update.replaced,
        "removed with a winner that failed": update.removed,
    }
    counts = (f"{counted(len(each), 'size')} {what}" for what, each in changes.items() if each)
    say(f"{update.file}: {', '.join(counts)}")
    if update.outranked:
        sizes = counted(len(update.outranked), "size")
        say(f"  at {sizes} the measured winner stays in place of the model's")
    if update.backup:
        say(f"  the file as it was is in {update.backup.name}")


def _rows(outcome: "TuneReport", timer: "Timer") -> Iterator[dict[str, Any]]:
    """Those that take most time come first."""
    winners = [(path, winner) for path, each in outcome.files.items() for winner in each]
    winners.sort(key=lambda each: -(each[1].trial.shape.calls or 1) * each[1].microseconds)
    for path, winner in winners:
        yield {
            "file": str(path),
            "size": list(winner.trial.shape.size),
            "calls": winner.trial.shape.calls,
            "solution": winner.trial.solution.name,
            "microseconds": winner.microseconds,
            "source": timer.source if winner.timed else "estimated",
        }
