"""Reads the CSV files that `tensilegen bench` wrote on another machine."""

import csv
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tensilegen.config.document import InputError, Node, read_limited
from tensilegen.config.sizes import Size
from tensilegen.config.values import Whole, Word

MAX_BYTES = 64 * 2**20

_COLUMNS = ("solution", "arch", "compute_units", *Size._fields, "status", "microseconds")
_DELIMITERS = ",;\t"
_STATUS = Word(("ok", "wrong", "excluded"))
_EXTENT = Whole(0, 2**32 - 1)


@dataclass(frozen=True)
class Results:
    microseconds: Mapping[tuple[str, Size], float]  # by solution and size; the least, if repeated
    wrong: frozenset[str]  # solutions that failed the check at any size
    compute_units: Mapping[str, int]  # by target


def read_results(paths: Sequence[Path]) -> Results:
    times: dict[tuple[str, Size], float] = {}
    units: dict[str, int] = {}
    wrong = set()
    for row in (row for path in paths for row in _rows(path)):
        name, arch = row["solution"].text("solution"), row["arch"].text("arch").lower()
        status = _STATUS.read(row["status"], "status")
        count = Whole(1, 4096).read(row["compute_units"], "compute_units")
        if units.setdefault(arch, count) != count:
            raise row["arch"].error(
                f"this row is from {count} CUs, and an earlier one from {units[arch]}; "
                "tune for each device by itself"
            )
        if status == "ok":
            key = name, Size(*(_EXTENT.read(row[axis], axis) for axis in Size._fields))
            times[key] = min(_time(row["microseconds"]), times.get(key, math.inf))
        elif status == "wrong":
            wrong.add(name)
    if not times:
        raise InputError(f"{', '.join(map(str, paths))}: no row has the status ok")
    return Results(times, frozenset(wrong), units)


def _rows(path: Path) -> Iterator[dict[str, Node]]:
    """The header may follow other lines, and recur where files were joined."""
    lines = read_limited(path, MAX_BYTES).decode("utf-8-sig", "replace").splitlines()
    header: list[str] = []
    delimiter = ","
    for number, line in enumerate(lines, 1):
        if found := _header(line):
            header, delimiter = found
        elif header and any(cells := _cells(line, delimiter)) and not line.startswith("#"):
            row = dict(zip(header, cells, strict=False))
            if missing := [column for column in _COLUMNS if column not in row]:
                raise InputError(f"{path}:{number}: this row is cut short before {missing[0]}")
            yield {column: Node(row[column], str(path), number) for column in _COLUMNS}
    if not header:
        raise InputError(
            f"{path}: found no header with {', '.join(_COLUMNS)}; name the UTF-8 CSV file that "
            "`tensilegen bench` wrote"
        )


def _header(line: str) -> tuple[list[str], str] | None:
    for delimiter in _DELIMITERS if "microseconds" in line.lower() else "":
        if set(names := _cells(line.lower(), delimiter)) >= set(_COLUMNS):
            return names, delimiter
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    shortened = line[: csv.field_size_limit() - 1].replace("\0", "")
    cells = next(csv.reader([shortened], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _time(node: Node) -> float:
    try:
        value = float(node.text("microseconds"))
    except ValueError:
        value = math.nan
    if not 0 < value < math.inf:
        raise node.error(f"microseconds must be a number such as 12.5, not {node.describe()}")
    return value
