"""The last build into each folder, so that repeating it need not even read the YAML.

The record depends on where the inputs were and how they were saved, which a library's bytes must
not, so it is kept in the user's cache. Losing it costs only the time to derive everything again.
"""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from platformdirs import user_cache_path

from tensilegen.builder.folder import has_journal, locked_folder
from tensilegen.builder.library import BuildReport
from tensilegen.cache import Cache, key_of, source_digest
from tensilegen.config.document import MAX_BYTES, read_limited
from tensilegen.errors import Error

# What decides a library besides the generator, which the caller's settings name.
_READERS = ("config", "builder")


@dataclass(frozen=True)
class _LastBuild:
    key: str
    report: BuildReport


def request_key(files: Sequence[Path], settings: object) -> str | None:
    """None if an input is no plain file: a pipe can be read only once."""
    if all(file.is_file() for file in files):
        with suppress(OSError, Error):
            sums = [hashlib.sha256(read_limited(file, MAX_BYTES)).digest() for file in files]
            return key_of(files, settings, source_digest(_READERS), sums)
    return None


def recall(out: Path, key: str, on_wait: Callable[[], None]) -> BuildReport | None:
    """The last build's report, if it answered this request and its library is untouched."""
    with suppress(OSError):
        if (last := Cache(_path(out), _LastBuild).latest.get(key)) and has_journal(out):
            with locked_folder(out, on_wait) as folder:
                if folder.digest() == last.report.digest and folder.is_intact():
                    return replace(last.report, made=0, replaced=[])
    return None


def remember(out: Path, key: str, report: BuildReport) -> None:
    with suppress(OSError):
        _path(out).unlink(missing_ok=True)
        Cache(_path(out), _LastBuild).add(_LastBuild(key, report))


def _path(out: Path) -> Path:
    return user_cache_path("tensilegen") / "builds" / key_of(out.resolve())
