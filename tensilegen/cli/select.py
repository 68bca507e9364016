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
from tensilegen.errors import Error

if TYPE_CHECKING:
    from tensilegen.isa.formats import Format
    from tensilegen.isa.targets import Target
    from tensilegen.runtime.manifest import Solution
    from tensilegen.runtime.sketch import Sketch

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
    "--type", "types", metavar="A[,B]", help="Such as bf16, fp8 or mxfp4. Default: each it holds."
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
    help="beta, bias, alpha_vector, scales, scale_vectors, scale_d, e, amax, and an activation.",
)
@click.option(
    "--workspace", type=click.IntRange(0, 2**62), metavar="BYTES", help="Default: unlimited."
)
@click.option("--deterministic", is_flag=True, help="As gemm's keyword.")
@click.option(
    "--compute-units", type=int, metavar="N", help="Of the device. Default: the target's usual."
)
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
    as_json: bool,
) -> None:
    """Show which of a library's solutions would run a size, and why the others would not."""
    from tensilegen.runtime.choice import Selector
    from tensilegen.runtime.verdict import verdict

    features, verdicts = _features(epilogue), []
    for solutions in _by_target(folder, arch, compute_units):
        selector = Selector(solutions)
        for sketch in _sketches(solutions, types, dest_type, layout):
            calls = (sketch.call(size, features, workspace) for size in sizes)
            found = (verdict(selector, call, deterministic) for call in calls)
            verdicts += [{"problem": str(sketch), **each} for each in found]
    if as_json:
        click.echo(json.dumps({"selections": verdicts}))
    else:
        click.echo("\n\n".join("\n".join(_lines(each)) for each in verdicts))
    refusals = [each["error"] for each in verdicts if each["error"]]
    for refusal in refusals[:_ROWS_SHOWN]:
        say(f"error: {refusal}")
    if refusals:
        raise SystemExit(1)


def _words(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _features(epilogue: str) -> list[str]:
    from tensilegen.isa.abi import ACTIVATIONS
    from tensilegen.runtime.sketch import FEATURES

    for word in _words(epilogue):
        if word not in FEATURES:
            raise Error(f"--epilogue has no {word!r}; choose from {', '.join(FEATURES)}")
    if len(activations := sorted(set(_words(epilogue)) & set(ACTIVATIONS))) > 1:
        raise Error(f"--epilogue takes one activation, not {' and '.join(activations)}")
    return _words(epilogue)


def _by_target(folder: Path, arch: Sequence[str], units: int | None) -> list[list["Solution"]]:
    from tensilegen.config.target_names import read_targets
    from tensilegen.runtime.manifest import on_part, read_solutions

    held = defaultdict(list)
    for solution in on_part(read_solutions(folder), units):
        held[solution.arch].append(solution)
    wanted = [name for name in read_targets(arch or "all") if name in held]
    if not wanted:
        raise Error(f"{folder} holds no solution for {', '.join(arch) or 'any target'}; build one")
    return [held[name] for name in wanted]


def _sketches(
    solutions: Sequence["Solution"], types: str | None, dest_type: str | None, layout: str | None
) -> list["Sketch"]:
    """The library's that agree with the options, or else one that is made to."""
    from tensilegen.isa.formats import F32
    from tensilegen.runtime.sketch import Sketch

    target, asked = solutions[0].target, dict[str, Any]()
    if types is not None:
        if len(words := _words(types)) not in (1, 2):
            raise Error(f"--type takes one type, or A's and B's, not {types!r}")
        words = [words[0], words[-1]]
        asked["types"] = tuple(_format(word.removeprefix("mx"), "--type", target) for word in words)
        asked["block_scaled"] = tuple(word.startswith("mx") for word in words)
    if dest_type is not None:
        asked["dest_type"] = _format(dest_type, "--dest-type", target)
    if layout is not None:
        asked["k_contiguous"] = layout[0] == "T", layout[1] == "N"
    held = list(dict.fromkeys(map(Sketch.of, solutions)))
    nearest = next((each for each in held if each.types == asked.get("types", each.types)), None)
    if nearest is None:
        a = asked["types"][0]
        nearest = Sketch((a, a), a if a.bits > 8 else F32, (True, True), (False, False))
    return [each for each in held if replace(each, **asked) == each] or [replace(nearest, **asked)]


def _format(word: str, option: str, target: "Target") -> "Format":
    from tensilegen.config.data_types import DataType, resolve_type
    from tensilegen.config.document import node_of
    from tensilegen.isa.formats import F32, XF32

    found = resolve_type(DataType().read(node_of(word, option), "a type")[0], target)
    return F32 if found == XF32 else found  # in memory it is f32


def _lines(verdict: dict[str, Any]) -> Iterator[str]:
    size = "M={} N={} batch={} K={}".format(*verdict["size"])
    yield f"{verdict['problem']} at {size}, on {verdict['arch']} ({verdict['compute_units']} CUs)"
    ranking = verdict["ranking"]
    if ranking:
        yield f"  {verdict['reason']}"
        yield "  estimated us  workgroups   GSU   WGM  solution"
    for row in ranking[:_ROWS_SHOWN]:
        split = "SK" if row["stream_k"] else max(row["gsu"], 1)
        numbers = f"{row['microseconds']:14,.1f}{row['workgroups']:12,}{split:>6}{row['wgm']:6}"
        yield f"{numbers}  {row['solution']}{' (tuned)' * row['tuned']}"
    if len(ranking) > _ROWS_SHOWN:
        yield f"  and {len(ranking) - _ROWS_SHOWN:,} more"
    reasons = defaultdict(list)
    for row in verdict["excluded"]:
        reasons[row["reason"]].append(row["solution"])
    for reason, names in list(reasons.items())[:_ROWS_SHOWN]:
        subject = names[0] if len(names) == 1 else counted(len(names), "solution")
        yield f"  excluded {subject}: {reason}"
