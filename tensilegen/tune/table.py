"""Reads a table of M, N and K as AITER keeps them: out[M, N] = x[M, K] times w[N, K] transposed.

The weights become A, so M and N trade places.
"""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from tensilegen.config.document import InputError, Node, quote
from tensilegen.config.sizes import Size
from tensilegen.config.values import Flag, Whole, Word
from tensilegen.tune.gemm import PLAIN_SCALES, SWIZZLED_SCALES, Gemm, Hints
from tensilegen.tune.operands import (
    DEST_TYPES,
    PER_ROW,
    PER_TENSOR,
    TORCH_TYPES,
    TYPES,
    Operand,
    named_operands,
    problem_type,
)

MAX_ROWS = 100_000

_DELIMITERS = ",;\t"
_OTHER_NAMES = {"batch": "b", "batch_count": "b", "calls": "count", "call_count": "count"}
_READ = frozenset(
    (
        "m",
        "n",
        "k",
        "b",
        "count",
        "bias",
        "dtype",
        "outdtype",
        "q_dtype_w",
        "scaleab",
        "bpreshuffle",
    )
)
# What says which of AITER's kernels won, and where.
_WITHOUT_EFFECT = frozenset(
    ("", "gfx", "cu_num", "libtype", "kernelid", "solidx", "splitk", "us", "kernelname", "tflops")
) | {"bw", "errratio", "err_ratio"}
# Tables with these count M and N as BLAS does.
_COLUMN_MAJOR = frozenset(("transa", "transb", "solution"))
_GROUPED_DIGITS = re.compile(r"[0-9]{1,3}([., ][0-9]{3})+")
_COMMENT = re.compile(r"\s*#(?![A-Z])")  # but not a spreadsheet's #REF!
_EXTENT = Whole(0, 2**32 - 1)
_COUNT = Whole(0, 2**63 - 1)
_TYPE = Word(
    (*TORCH_TYPES, *DEST_TYPES), {f"torch.{name}": name for name in TORCH_TYPES} | {"fp16": "f16"}
)

Row = Mapping[str, Node]


def _cells(line: str, delimiter: str) -> list[str]:
    reader = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in next(reader, [])]


def header_in(line: str) -> tuple[list[str], str] | None:
    """The names of the columns and their delimiter, if this is a table's header."""
    for delimiter in _DELIMITERS:
        names = _cells(line[: csv.field_size_limit()].lstrip("# ").lower(), delimiter)
        if {"m", "n", "k"} <= set(names):
            return [_OTHER_NAMES.get(name, name) for name in names], delimiter
    return None


def table_gemms(lines: Iterable[str], source: str, hints: Hints) -> Iterator[Gemm]:
    for number, (row, doubts) in enumerate(_rows(lines, source)):
        if number == MAX_ROWS:
            raise InputError(f"{source}: more rows than the limit of {MAX_ROWS:,}")
        tokens, outputs, k = (_whole(row, name, _EXTENT) for name in "mnk")
        size = Size(outputs, tokens, _whole(row, "b", _EXTENT, 1), k)
        problem = _problem_type(row, hints)
        # AITER's MX kernels all take pre-swizzled scales.
        scales = SWIZZLED_SCALES if problem.get("MXBlockA") == 32 else PLAIN_SCALES
        calls = _whole(row, "count", _COUNT, 1)
        yield Gemm(row["m"].where, problem, size, calls, scale_formats=scales, doubts=doubts)


def _rows(lines: Iterable[str], source: str) -> Iterator[tuple[Row, tuple[str, ...]]]:
    """Without their empty cells. A second header starts a second table, as `cat` leaves them."""
    names: list[str] = []
    delimiter, doubts = "", tuple[str, ...]()
    for number, line in enumerate(lines, 1):
        place = Node(None, source, number)
        try:
            if header := header_in(line):
                names, delimiter = header
                doubts = _check_columns(names, place)
                continue
            cells = _cells(line, delimiter) if names and not _COMMENT.match(line) else []
        except csv.Error as error:
            raise place.error(str(error)) from error
        if any(cells[len(names) :]):
            raise place.error(f"this row has {len(cells)} cells, and the header {len(names)}")
        pairs = zip(names, cells, strict=False)
        row = {name: replace(place, value=cell) for name, cell in pairs if cell}
        if missing := [name for name in "mnk" if row and name not in row]:
            raise place.error(f"this row has no {missing[0].upper()}")
        if row:
            yield row, doubts


def _check_columns(names: Sequence[str], place: Node) -> tuple[str, ...]:
    """Gives the doubts that they raise."""
    if twice := sorted(name for name in _READ if names.count(name) > 1):
        raise place.error(f"two columns are called {quote(twice[0])}")
    if telling := sorted(_COLUMN_MAJOR.intersection(names)):
        raise place.error(
            f"with its column {quote(telling[0])}, this is no table of AITER's kind, where M "
            "counts tokens; give such sizes with --size, and the times of `bench` with --results"
        )
    return tuple(
        f"the column {quote(name)} is not understood, and its rows are tuned without it"
        for name in names
        if name not in _READ | _WITHOUT_EFFECT
    )


def _whole(row: Row, name: str, kind: Whole, default: int = 0) -> int:
    if name not in row:
        return default
    cell = row[name]
    if _GROUPED_DIGITS.fullmatch(cell.text(name)):
        raise cell.error(f"write {cell.describe()} without a separator of thousands or decimals")
    return kind.read(cell, name.upper())


def _flag(row: Row, name: str) -> bool:
    return name in row and Flag().read(row[name], name)


def _type(row: Row, name: str) -> str | None:
    return {**TORCH_TYPES, **DEST_TYPES}[_TYPE.read(row[name], name)] if name in row else None


def _problem_type(row: Row, hints: Hints) -> dict[str, object]:
    if hints.type:
        a, b = named_operands(hints.type)
    elif letters := _type(row, "q_dtype_w"):
        a = b = Operand(letters, PER_ROW)
    elif letters := _type(row, "dtype"):
        a = b = Operand(letters, PER_TENSOR if _flag(row, "scaleab") else "")
    else:
        raise row["m"].error(
            f"this row does not say its type; give --type, with one of {', '.join(TYPES)}"
        )
    dest = DEST_TYPES[hints.dest_type] if hints.dest_type else _type(row, "outdtype")
    problem = problem_type(a, b, dest, hints.layout)
    if _flag(row, "bias"):
        problem["UseBias"] = 1
    if _flag(row, "bpreshuffle"):
        problem["SwizzleTensorA"] = True
    return problem
