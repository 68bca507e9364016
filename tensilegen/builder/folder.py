"""A library's folder, written so that the earlier library loads whole until the new one is.

A kernel's files have a digest of their content in their names, so a build only adds files until
the moment it replaces the manifest. A journal lists each file before it is written: that is how
the next build resumes, and how a build knows which files are its own to delete.
"""

import filecmp
import hashlib
import os
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from filelock import FileLock, Timeout
from msgspec import Meta

from tensilegen.builder.earlier import read_earlier
from tensilegen.builder.kernels import Made
from tensilegen.cache import Cache, line_of
from tensilegen.contract.manifest import MANIFEST
from tensilegen.errors import Error, Rejected

_STATE = ".tensilegen"
_SUFFIXES = {"source": ".s", "code_object": ".co"}
_Stem = Annotated[str, Meta(pattern=r"\Agfx[0-9a-f]+/[\w.$-]+\.[0-9a-f]{8}\Z")]


@dataclass(frozen=True)
class Entry:
    """A line of the journal: what came of making one kernel."""

    key: str
    stem: _Stem | None = None  # None if it was rejected
    sha256: dict[str, str] = field(default_factory=dict)
    resources: dict[str, int] = field(default_factory=dict)
    rejected: tuple[str, str] | None = None  # rule and message

    def files(self) -> dict[str, str]:
        return {role: self.stem + suffix for role, suffix in _SUFFIXES.items()} if self.stem else {}


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Folder:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._journal = Cache(root / _STATE / "journal", Entry)

    def reusable(self, key: str) -> Entry | None:
        """What an earlier build made under this key, if its files are still intact."""
        entry = self._journal.latest.get(key)
        if entry is None or not entry.stem:
            return entry if entry and entry.rejected else None
        with suppress(OSError):
            found = {role: self._root / path for role, path in entry.files().items()}
            if {role: _sha256(path.read_bytes()) for role, path in found.items()} == entry.sha256:
                return entry
        return None

    def is_intact(self) -> bool:
        return all(map(self.reusable, self._journal.latest))

    def digest(self) -> str:
        """Of the manifest and the journal, which between them list every file's checksum."""
        digest = hashlib.sha256()
        for path in (self._root / MANIFEST, self._journal.path):
            digest.update(path.read_bytes())
        return digest.hexdigest()

    def add_kernel(self, key: str, arch: str, name: str, made: Made) -> Entry:
        contents = {"source": made.source, "code_object": made.code_object}
        stem = f"{arch}/{name}.{_sha256(made.source + made.code_object)[:8]}"
        sha256 = {role: _sha256(content) for role, content in contents.items()}
        entry = self._journal.add(Entry(key, stem, sha256, made.resources))
        (self._root / arch).mkdir(exist_ok=True)
        for role, path in entry.files().items():
            self._replace(self._root / path, [contents[role]])
        return entry

    def add_rejection(self, key: str, rejected: Rejected) -> Entry:
        return self._journal.add(Entry(key, rejected=(rejected.rule, rejected.message)))

    def publish(
        self, manifest: Iterable[bytes], used: Iterable[Entry], targets: Collection[str]
    ) -> None:
        """Switch to the new library, then delete what only earlier builds of its targets needed."""
        self._replace(self._root / MANIFEST, manifest)
        others = (
            e for e in self._journal.history if e.stem and e.stem.split("/")[0] not in targets
        )
        entries = sorted((*used, *others), key=lambda entry: entry.key)
        wanted = {path for entry in entries for path in entry.files().values()}
        stale = {
            path for entry in self._journal.history for path in entry.files().values()
        } - wanted
        for path in stale:
            (self._root / path).unlink(missing_ok=True)
        for folder in {(self._root / path).parent for path in stale}:
            with suppress(OSError):  # it is not empty
                folder.rmdir()
        self._replace(self._journal.path, map(line_of, entries))

    def _replace(self, path: Path, chunks: Iterable[bytes]) -> None:
        """All or nothing, and nothing if the content is the same."""
        incoming = self._root / _STATE / "incoming"
        try:
            with incoming.open("wb") as file:
                file.writelines(chunks)
                file.flush()
                os.fsync(file.fileno())
            if not (path.exists() and filecmp.cmp(incoming, path, shallow=False)):
                incoming.replace(path)
        finally:
            incoming.unlink(missing_ok=True)


@contextmanager
def locked_folder(root: Path, on_wait: Callable[[], None]) -> Iterator[Folder]:
    """The folder, to this build alone. A second build waits its turn."""
    try:
        if not has_journal(root):
            read_earlier(root)  # someone else's folder is refused before anything is put there
        (root / _STATE).mkdir(parents=True, exist_ok=True)
    except (NotADirectoryError, FileExistsError) as error:
        raise Error(f"cannot build into {root}: {error.strerror}") from error
    with locked(root / _STATE / "lock", on_wait):
        yield Folder(root)


def locked(path: Path, on_wait: Callable[[], None]) -> AbstractContextManager[object]:
    lock = FileLock(path)
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        on_wait()
        return lock.acquire()


def has_journal(root: Path) -> bool:
    return (root / _STATE).exists()
