"""`tensilegen select`."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tensilegen.cli import options
from tensilegen.cli.output import counted, say
from tensilegen.contract.epilogue import ACTIVATIONS
from tensilegen.contract.problem import FP8_BLOCK, Input, Problem, in_memory
from tensilegen.errors import Error
from tensilegen.isa.devices import Device
from tensilegen.isa.formats import E8M0, F32, MX_BLOCK, Format
from tensilegen.isa.targets import Target

if TYPE_CHECKING:
    from tensilegen.contract.manifest import Solution

_ROWS_SHOWN = 10


@click.command()
@click.argument("folder", type=options.PATH, metavar="DIR")
@click.option(
    "--size",
    "sizes",
    callback=options.read_sizes,
    metavar="M,N,BATCH,K",
    multiple=True,
    required=True,
    help="May be repeated.",
)
@click.option("--arch", multiple=True, metavar="A[,B]", help="Default: each that DIR holds.")
@click.option(
    "--type",
    "types",
    metavar="A[,B]",
    help="Such as bf16, mxfp4 or fp8_block. Default: each it holds.",
)
@click.option("--dest-type", metavar="TYPE", help="Of C and D. Default: each it holds.")
@click.option(
    "--layout",
    type=click.Choice(["NN", "NT", "TN", "TT"], case_sensitive=False),
    metavar="NN|NT|TN|TT",
    help="Default: each it holds.",
)
@click.option(
    "--epilogue",
    default="",
    metavar="WORD[,WORD]",
    help="What the call uses, such as beta, bias, scales, scale_vectors, gated and an activation.",
)
@click.option(
    "--workspace", type=click.IntRange(0, 2**62), metavar="BYTES", help="Default: unlimited."
)
@click.option("--deterministic", is_flag=True, help="As gemm's keyword.")
@options.compute_units
@options.device
@options.as_json
def select(  # noqa: PLR0913
    *,
    folder: Path,
    sizes: Sequence[Any],
    arch: Sequence[str],
    types: str | None,
    dest_type: str | None,
    layout: str | None,
    epilogue: str,
    workspace: int | None,
    deterministic: bool,
    compute_units: int | None,
    device: Device | None,
    as_json: bool,
) -> None:
    """Show which of a library's solutions would run a size, and why the others would not."""
    from tensilegen.select.dense_call import dense_call
    from tensilegen.select.report import selection_report, title_of
    from tensilegen.select.selector import Selector

    words, reports = _epilogue_words(epilogue), []
    for solutions in _by_target(folder, arch, compute_units, device):
        selector = Selector(solutions)
        for problem in _problems(solutions, types, dest_type, layout):
            calls = (dense_call(problem, size, words, workspace) for size in sizes)
            found = (
                selection_report(selector, replace(call, deterministic=deterministic))
                for call in calls
            )
            reports += [{"problem": title_of(problem), **each} for each in found]
    if as_json:
        click.echo(json.dumps({"selections": reports}))
    else:
        click.echo("\n\n".join("\n".join(_lines(each)) for each in reports))
    refusals = [each["error"] for each in reports if each["error"]]
    for refusal in refusals[:_ROWS_SHOWN]:
        say(f"error: {refusal}")
    if refusals:
        raise SystemExit(1)


def _words(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _epilogue_words(epilogue: str) -> list[str]:
    from tensilegen.select.dense_call import EPILOGUE_WORDS

    for word in _words(epilogue):
        if word not in EPILOGUE_WORDS:
            raise Error(f"--epilogue has no {word!r}; choose from {', '.join(EPILOGUE_WORDS)}")
    if len(activations := sorted(set(_words(epilogue)) & set(ACTIVATIONS))) > 1:
        raise Error(f"--epilogue takes one activation, not {' and '.join(activations)}")
    return _words(epilogue)


def _by_target(
    folder: Path, arch: Sequence[str], units: int | None, device: Device | None
) -> list[list["Solution"]]:
    from tensilegen.config.target_names import read_targets
    from tensilegen.contract.interface import on_part
    from tensilegen.contract.manifest import read_solutions

    held = defaultdict(list)
    for solution in on_part(read_solutions(folder), units, device):
        held[solution.arch].append(solution)
    arch = options.targets_on(device, read_targets(arch) if arch else ())
    wanted = [name for name in read_targets(arch or "all") if name in held]
    if not wanted:
        raise Error(f"{folder} holds no solution for {', '.join(arch) or 'any target'}; build one")
    return [held[name] for name in wanted]


def _problems(
    solutions: Sequence["Solution"], types: str | None, dest_type: str | None, layout: str | None
) -> list[Problem]:
    """The library's that agree with the options, or else one that is made to."""
    from tensilegen.select.report import tensors_of

    target, words = solutions[0].target, _words(types or "")
    if types is not None and len(words) not in (1, 2):
        raise Error(f"--type takes one type, or A's and B's, not {types!r}")
    if len(words) == 1 and words[0] in ("i4", "u4"):  # weights, as for `tune`
        words.append("bf16")
    changes: list[dict[str, Any]] = [{}, {}]
    for change, word in zip(changes, words[:1] + words[-1:], strict=False):
        held = _format(word.removeprefix("mx").removesuffix("_block"), "--type", target)
        block = FP8_BLOCK if word.endswith("_block") else MX_BLOCK * word.startswith("mx")
        change.update(type=held, mac_type=held, scale_block=block)
    for change, letter, along_k in zip(changes, layout or "", "TN", strict=False):
        change["k_contiguous"] = letter == along_k
    dest = None if dest_type is None else _format(dest_type, "--dest-type", target)

    def as_asked(problem: Problem) -> Problem:
        a, b = (_changed(each, x) for each, x in zip(problem.inputs, changes, strict=True))
        return replace(problem, a=a, b=b, dest_type=dest or problem.dest_type)

    held_problems = list(dict.fromkeys(tensors_of(each.problem_type) for each in solutions))
    nearest = next((each for each in held_problems if as_asked(each).types == each.types), None)
    if nearest is None:
        first, along = changes[0]["type"], Input(k_contiguous=True)
        nearest = Problem(along, along, first if first.bits > 8 else F32)
    return [each for each in held_problems if as_asked(each) == each] or [as_asked(nearest)]


def _changed(operand: Input, change: dict[str, Any]) -> Input:
    """A type's name stands for it with whatever groups or blocks the library has."""
    asked = operand._replace(**change)
    if asked.type == operand.type and operand.is_quantised:
        return operand._replace(k_contiguous=asked.k_contiguous)
    if (asked.type, asked.scale_block) == (operand.type, operand.scale_block):
        return asked
    scale_type = F32 if asked.scale_block == FP8_BLOCK else E8M0
    return asked._replace(scale_rows=1, scale_type=scale_type, zero_points=False)


def _format(word: str, option: str, target: Target) -> Format:
    from tensilegen.config.data_types import TypeName, resolve_type
    from tensilegen.config.document import node_of

    return in_memory(resolve_type(TypeName().read(node_of(word, option), "a type")[0], target))


def _lines(report: dict[str, Any]) -> Iterator[str]:
    size = "M={} N={} batch={} K={}".format(*report["size"])
    where = f"{report['device']}, {report['compute_units']} CUs"
    yield f"{report['problem']} at {size}, on {report['arch']} ({where})"
    ranking = report["ranking"]
    if ranking:
        yield f"  {report['reason']}"
        yield "  estimated us  workgroups   GSU   WGM  solution"
    for row in ranking[:_ROWS_SHOWN]:
        split = "SK" if row["stream_k"] else max(row["gsu"], 1)
        numbers = f"{row['microseconds']:14,.1f}{row['workgroups']:12,}{split:>6}{row['wgm']:6}"
        yield f"{numbers}  {row['solution']}{' (tuned)' * row['tuned']}"
    if len(ranking) > _ROWS_SHOWN:
        yield f"  and {len(ranking) - _ROWS_SHOWN:,} more"
    reasons = defaultdict(list)
    for row in report["excluded"]:
        reasons[row["reason"]].append(row["solution"])
    for reason, names in list(reasons.items())[:_ROWS_SHOWN]:
        subject = names[0] if len(names) == 1 else counted(len(names), "solution")
        yield f"  excluded {subject}: {reason}"
