"""The library that came with hipBLASLt, read far enough to know that ours can join it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgpack

from tensilegen.errors import Error
from tensilegen.library.export import host
from tensilegen.library.export.output import RECORD
from tensilegen.library.export.predicates import Node

# A host's loader and its launch code change together, so these keys tell which host it is for.
_SECTIONS = ("sizeMapping", "problemType", "internalArgsSupport")
_LATER_FILES = ("*.dat.zlib", "TensileLiteLibrary_lazy*Mapping.dat", f"{host.ARCH}/*.dat")
_REMEDY = "this export is checked only against hipBLASLt 7d9fb683; use `export custom-kernels`"


@dataclass(frozen=True)
class Stock:
    folder: Path
    index: Node  # the content of its index file
    next_index: int  # above that of every solution, whichever chip it is for


def read_stock(folder: Path, model: Node) -> Stock:
    """`model` is a solution as we write it."""
    if (folder / RECORD).exists():
        raise Error(f"{folder} is an export; name hipBLASLt's own library, and build ours as one")
    for pattern in _LATER_FILES:
        if found := next(folder.glob(pattern), None):
            raise Error(f"{found} belongs to a later hipBLASLt; {_REMEDY}")
    path = folder / host.INDEX_FILE
    try:
        index = _read(path)
        if index["library"]["type"] != "Hardware":
            raise Error(f"{path} does not begin by choosing the hardware; {_REMEDY}")
        for prefix in _placeholders(index["library"]):
            if not (folder / f"{prefix}.dat").is_file():
                raise Error(f"{folder} lacks {prefix}.dat, which {path.name} names")
        highest = -1
        for path in sorted(folder.glob("TensileLibrary*.dat")):
            for solution in _read(path)["solutions"]:
                _check_keys(solution, model, path)
                highest = max(highest, solution["index"])
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise Error(f"{path} is damaged, or no Tensile library: {error!r}") from error
    return Stock(folder, index, highest + 1)


def _read(path: Path) -> Any:
    try:
        return msgpack.unpackb(path.read_bytes(), strict_map_key=False)
    except OSError as error:
        raise Error(
            f"cannot read {path}: {error.strerror}; name hipBLASLt's folder, such as"
            " /opt/rocm/lib/hipblaslt/library"
        ) from error


def _placeholders(library: Node) -> Iterator[str]:
    if library["type"] == "Placeholder":
        yield library["value"]
    rows = (row["library"] for row in library.get("rows", ()))
    for child in (*rows, *library.get("map", {}).values()):
        yield from _placeholders(child)


def _check_keys(solution: Node, model: Node, path: Path) -> None:
    for section in _SECTIONS:
        theirs, ours = solution.get(section, {}).keys(), model[section].keys()
        if theirs != ours:
            how, key = (
                ("has", min(theirs - ours)) if theirs - ours else ("lacks", min(ours - theirs))
            )
            raise Error(f"{path} {how} {section}.{key}, so it is for another hipBLASLt; {_REMEDY}")
