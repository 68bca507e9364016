"""Finds the records of GEMM calls in a log, amid whatever else a program printed.

A record is a bench command or a profile item of hipBLASLt or rocBLAS, or a row of PyTorch's
TunableOp. All become hipBLASLt's fields, as text.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType

from tensilegen.config.document import InputError
from tensilegen.tune.dialects import from_rocblas, from_tunable_op

MAX_BYTES = 2 * 2**30
MAX_LINES = 5_000_000
MAX_LINE_CHARACTERS = 128 * 2**20
MAX_DISTINCT_RECORDS = 200_000
_MAX_RECORD_CHARACTERS = 2**16  # a logged call has under a thousand

COMMENT = re.compile(r"\s*(?:```|#(?![A-Z/0]+[!?]|N/A))")  # but not a spreadsheet's #REF!
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
RECORD_START = re.compile(
    r"""hipblaslt-bench\b|rocblas-bench\b
    |\{(?=[^{}]*\b(?:function["']?\s*:\s*["']?matmul|rocblas_function)\b)
    |[A-Z][A-Za-z]{0,40}TunableOp_[\w:<>]{1,99}(?![\w:<>(])""",
    re.VERBOSE,
)
_REPEATS = re.compile(r"\s*([0-9]{1,18}) (?:\S*/|- )?")  # as `uniq -c` puts them
_OPTION = re.compile(r"--?[A-Za-z]")
_COMMAND_END = re.compile(r" #|[|;&]|\\n")  # a comment, the next command, or JSON's newline
_LIST_ITEM = re.compile(r"\s*- +[\"']?\w+[\"']?:\s")
_ENTRY = re.compile(r"""["']?\b(\w+)["']?\s*:\s*["']?((?:[^,{}"']|,[0-9])*)""")
_MORE_ENTRIES = re.compile(r"\s+[\"']?\w+[\"']?:\s")
_LONG_NAMES = MappingProxyType({"sizem": "m", "sizen": "n", "sizek": "k", "r": "precision"})
_DEFAULT_SIZES = dict.fromkeys("mnk", "128")
_RUNS_NOTHING = frozenset(("h", "help", "version"))
# What a row of TunableOp says before its BLAS_PARAMS, from `_rw_` on if it has that.
_BLAS_PARAMS = re.compile(r"BLAS_PARAMS:\s*-\s*$")
_TUNABLE_OP = re.compile(rf"(?:_rw_([01])_[^{{}}]*)?{_BLAS_PARAMS.pattern}")
_TUNABLE_OP_CHARACTERS = 500
_TUNABLE_OP_LINE = re.compile(r"""["\s]*(?:Validator\b|\w*TunableOp_)""")
_TUNABLE_OP_SIZES = re.compile(r"""(?:^|[,;\t])["\s]{0,9}[ntc]{2}_\d+_\d+_\d""", re.IGNORECASE)
_MAX_DAMAGED_ROWS = 100  # that get a warning each
_DAMAGED_ROW = "this row of TunableOp is cut short or not understood"


@dataclass(frozen=True)
class Record:
    line: int  # where it first occurs
    fields: Mapping[str, str]  # in lower case; an option without a value is "true"
    repeats: int
    fault: str = ""  # why it cannot be read, if that shows already
    tunable_op: bool = False
    rowwise: bool | None = None  # whether TunableOp's scales are vectors, if its row says


def lines_of(path: Path) -> Iterator[str]:
    """A pipe or a device may never end, so the limits hold while reading too."""
    too_long = InputError(
        f"{path}: longer than the limit of {MAX_BYTES // 2**30} GiB or {MAX_LINES:,} lines; "
        "shorten it with `grep -E 'bench|matmul|gemm' | sort | uniq -c`"
    )
    if path.stat().st_size > MAX_BYTES:
        raise too_long
    number = characters = 0
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        while line := file.readline(MAX_LINE_CHARACTERS + 1):
            number, characters = number + 1, characters + len(line)
            if len(line) > MAX_LINE_CHARACTERS:
                limit = MAX_LINE_CHARACTERS // 2**20
                raise InputError(f"{path}:{number}: a line longer than the limit of {limit} MiB")
            if number > MAX_LINES or characters > MAX_BYTES:
                raise too_long
            yield line


def records_in(lines: Iterable[str], source: str) -> Iterator[Record]:
    """Each distinct record once. A log repeats a few, so they are counted before they are read."""
    found: dict[tuple[str, str | None], list[int]] = {}
    rows = _TunableOpRows()
    for number, line in _joined(lines):
        if not line or COMMENT.match(line):
            continue
        starts = [match.start() for match in RECORD_START.finditer(line)]
        rows.see(number, line, bool(starts))
        if not starts:
            continue
        counted = _REPEATS.fullmatch(line, 0, starts[0])
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            key = line[start:end], _tunable_op(line, start)
            found.setdefault(key, [number, 0])[1] += int(counted[1]) if counted else 1
            if len(found) > MAX_DISTINCT_RECORDS:
                raise InputError(
                    f"{source}: more distinct calls than the limit of {MAX_DISTINCT_RECORDS:,}"
                )
    for (text, rowwise), (number, repeats) in found.items():
        if parsed := _fields(text):
            vectors = rowwise == "1" if rowwise else None
            yield Record(number, parsed[0], repeats, parsed[1], rowwise is not None, vectors)
    yield from (Record(number, {}, 1, _DAMAGED_ROW) for number in rows.damaged())


class _TunableOpRows:
    """Finds rows whose operator is past recognition: by their sizes, or by the rows around them."""

    def __init__(self) -> None:
        self._lead = 0  # of TunableOp's lines over all others
        self._with_sizes: list[int] = []
        self._unknown: list[int] = []

    def see(self, number: int, line: str, has_record: bool) -> None:
        head = line[:_TUNABLE_OP_CHARACTERS]
        if not head.strip(',;"\t '):  # a spreadsheet's empty row
            return
        is_row = _TUNABLE_OP_LINE.match(head)
        self._lead += 1 if is_row else -1
        if not has_record and not (is_row and "Validator" in is_row[0]):
            lines = self._with_sizes if _TUNABLE_OP_SIZES.search(head) else self._unknown
            lines += [number] * (len(lines) < _MAX_DAMAGED_ROWS)

    def damaged(self) -> list[int]:
        return sorted(self._with_sizes + self._unknown * (self._lead > 0))


def _fields(text: str) -> tuple[Mapping[str, str], str] | None:
    """With the record's fault. None if it is no GEMM call."""
    if text[0].isupper():  # the name of one of TunableOp's operators
        if _BLAS_PARAMS.search(text):  # the next record, which says more
            return None
        row = from_tunable_op(text[:_TUNABLE_OP_CHARACTERS])
        return row or {}, "" if row else _DAMAGED_ROW
    is_item = text[0] == "{"
    fields, complete = _profile_item(text) if is_item else _command(text)
    if fields and ("rocblas_function" in fields or text.startswith("rocblas")):
        fields = from_rocblas(fields) or {}
    if not fields:
        return None
    return (
        fields if is_item else _DEFAULT_SIZES | fields,
        "" if complete else "this call is cut short",
    )


def _tunable_op(line: str, start: int) -> str | None:
    """For a record in a row of TunableOp, the digit after its `_rw_`, or else nothing."""
    before = line[max(start - _TUNABLE_OP_CHARACTERS, 0) : start]
    row = _TUNABLE_OP.search(before) if "BLAS_PARAMS" in before else None
    return row and (row[1] or "")


def _joined(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The lines with their numbers. A record that was wrapped, or is block YAML, is one line."""
    first, held = 0, ""
    for number, raw in enumerate(lines, 1):
        line = _COLOUR.sub("", raw).rstrip()
        if not line:
            continue
        if len(held) < _MAX_RECORD_CHARACTERS and (longer := _continued(held, line)):
            held = longer
            continue
        yield first, held
        first, held = number, line
    yield first, held


def _has_command(line: str) -> bool:
    return "hipblaslt-bench" in line or "rocblas-bench" in line


def _continued(held: str, line: str) -> str | None:
    if _has_command(held):
        wrapped = held.endswith("\\") or _OPTION.match(line.lstrip())
        fresh = _has_command(line)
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
    """No fields for prose and usage lines, which name the program too."""
    fields: dict[str, str] = {}
    name, awaited, repeated = "", False, defaultdict(list)
    options = _COMMAND_END.split(text[:_MAX_RECORD_CHARACTERS], maxsplit=1)
    words = options[0].replace("=", " ").lower().split()[1:]
    for word in words:
        if _OPTION.match(word):
            name = word.lstrip("-").rstrip("\"',")
            name, awaited = _LONG_NAMES.get(name, name), True
            fields[name] = "true"
        elif awaited:
            fields[name], awaited = word.strip("\"'`,;)]}"), False
            repeated[name].append(fields[name])
    if "grouped_gemm" in fields:  # each problem has its own
        fields |= {size: " ".join(repeated[size]) for size in "mnk" if repeated[size]}
    runs = words and _OPTION.match(words[0]) and not fields.keys() & _RUNS_NOTHING
    if not (runs or fields.keys() & {"m", "n", "k"}):
        return {}, False
    overlong = len(options) == 1 and len(text) > _MAX_RECORD_CHARACTERS
    return fields, not overlong and not _stops_early(fields)


def _stops_early(fields: Mapping[str, str]) -> bool:
    """Whether a command starts as a library logs it, and lacks what that always goes on to say."""
    names = [name for name in fields if name not in ("api", "precision")]
    if names[:2] == ["f", "transposea"]:
        typed = "precision" in fields or any(name.endswith("compute_type") for name in names)
        counted = "batch_count" in fields or "batched" not in fields["f"]
        return not ("k" in fields and typed and counted)
    return names[:1] == ["api_method"] and not fields.keys() & {"precision", "compute_type"}


def _profile_item(text: str) -> tuple[dict[str, str], bool]:
    body, closed, _ = text[:_MAX_RECORD_CHARACTERS].lower().partition("}")
    return {name: value.strip() for name, value in _ENTRY.findall(body)}, bool(closed)
