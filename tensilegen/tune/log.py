"""Finds hipBLASLt's records of GEMM calls in a log, amid whatever else a program printed.

A record is a `hipblaslt-bench` command (HIPBLASLT_LOG_MASK 32) or an item of the profile (64 or
128). Both become the same fields, as text.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType

MAX_RECORD_CHARACTERS = 2**16  # a logged call has under a thousand

_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_START = re.compile(r"hipblaslt-bench\b|\{(?=[^{}]*\bfunction[\"']?\s*:\s*[\"']?matmul\b)")
_REPEATS = re.compile(r"\s*([0-9]{1,18}) (?:\S*/|- )?")  # as `uniq -c` puts them
_OPTION = re.compile(r"--?[A-Za-z]")
_LIST_ITEM = re.compile(r"\s*- +[\"']?\w+[\"']?:\s")
_ENTRY = re.compile(r"""["']?\b(\w+)["']?\s*:\s*["']?((?:[^,{}"']|,[0-9])*)""")
_MORE_ENTRIES = re.compile(r"\s+[\"']?\w+[\"']?:\s")
_LONG_NAMES = MappingProxyType({"sizem": "m", "sizen": "n", "sizek": "k", "r": "precision"})


@dataclass(frozen=True)
class Record:
    line: int  # where it first occurs
    fields: Mapping[str, str]  # in lower case; an option without a value is "true"
    repeats: int
    complete: bool  # False if it was visibly cut short


def records_in(lines: Iterable[str]) -> Iterator[Record]:
    """Each distinct record once. A log repeats a few, so they are counted before they are read."""
    found: dict[str, list[int]] = {}
    for number, line in _joined(lines):
        starts = [match.start() for match in _START.finditer(line)]
        if not starts or line.lstrip().startswith("#"):
            continue
        counted = _REPEATS.fullmatch(line, 0, starts[0])
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            found.setdefault(line[start:end], [number, 0])[1] += int(counted[1]) if counted else 1
    for text, (number, repeats) in found.items():
        fields, complete = _profile_item(text) if text[0] == "{" else _command(text)
        # Prose and usage lines name the program too, but give no size.
        if text[0] == "{" or fields.keys() & {"m", "n", "k"}:
            yield Record(number, fields, repeats, complete)


def _joined(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The lines with their numbers. A record that was wrapped, or is block YAML, is one line."""
    first, held = 0, ""
    for number, raw in enumerate(lines, 1):
        line = _COLOUR.sub("", raw[:MAX_RECORD_CHARACTERS]).rstrip()
        if not line:
            continue
        if len(held) < MAX_RECORD_CHARACTERS and (longer := _continued(held, line)):
            held = longer
            continue
        yield first, held
        first, held = number, line
    yield first, held


def _continued(held: str, line: str) -> str | None:
    if "hipblaslt-bench" in held:
        wrapped = held.endswith("\\") or _OPTION.match(line.lstrip())
        fresh = "hipblaslt-bench" in line
        return held.removesuffix("\\") + f" {line}" if wrapped and not fresh else None
    if held.rfind("{") > held.rfind("}"):
        return f"{held} {line}" if line[0].isspace() and "{" not in line else None
    if _MORE_ENTRIES.match(line):
        if _LIST_ITEM.match(held):
            return f"- {{{held.lstrip()[1:]}, {line} }}"
        if held.startswith("- {") and held.endswith(" }"):
            return f"{held[:-2]}, {line} }}"
    return None


def _command(text: str) -> tuple[dict[str, str], bool]:
    fields: dict[str, str] = {}
    name, awaited = "", False
    for word in text.partition(" #")[0].replace("=", " ").lower().split()[1:]:
        if _OPTION.match(word):
            name = word.lstrip("-").rstrip("\"',")
            name, awaited = _LONG_NAMES.get(name, name), True
            fields[name] = "true"
        elif awaited:
            fields[name], awaited = word.strip("\"'`,;)]}"), False
    # hipBLASLt logs --api_method first, and --compute_type after every other type.
    logged = next(iter(fields), "") == "api_method" and "precision" not in fields
    return fields, not logged or "compute_type" in fields


def _profile_item(text: str) -> tuple[dict[str, str], bool]:
    body, closed, _ = text.lower().partition("}")
    return {name: value.strip() for name, value in _ENTRY.findall(body)}, bool(closed)
