"""The one cache: records under keys, in a file to which each is appended as it is found.

Builds keep their kernels in one, `tune` its times, and `verify` its passes. A key is a digest of
everything that the record depends on, so a stale record is never found.
"""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Generic, Protocol, TypeVar

import msgspec


class _Keyed(Protocol):
    @property
    def key(self) -> str: ...


Record = TypeVar("Record", bound=_Keyed)


class Cache(Generic[Record]):
    """A damaged line costs only the finding of that record again."""

    def __init__(self, path: Path, kind: type[Record]) -> None:
        self.path = path
        self.history: list[Record] = []
        for line in path.read_bytes().splitlines() if path.is_file() else ():
            with suppress(ValueError):
                self.history.append(msgspec.json.decode(line, type=kind))
        self.latest = {record.key: record for record in self.history}

    def add(self, record: Record) -> Record:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("ab") as file:
            file.write(line_of(record))
        self.history.append(record)
        self.latest[record.key] = record
        return record


def line_of(record: _Keyed) -> bytes:
    # The newline comes first, to close a line that a kill or a full disk left unfinished.
    return b"\n" + msgspec.json.encode(record)


def key_of(*values: object) -> str:
    """For values whose repr says everything about them."""
    return hashlib.sha256(repr(values).encode()).hexdigest()[:32]


def source_files(packages: Iterable[str]) -> Iterator[tuple[str, Path]]:
    for package in packages:
        spec = find_spec(f"tensilegen.{package}")
        for folder in map(Path, (spec and spec.submodule_search_locations) or ()):
            for path in (*folder.rglob("*.py"), *folder.rglob("*.j2")):
                yield f"{package}/{path.relative_to(folder).as_posix()}", path


@cache
def source_digest(packages: tuple[str, ...]) -> str:
    digest = hashlib.sha256()
    for name, path in sorted(source_files(packages)):
        digest.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]
