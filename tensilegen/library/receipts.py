"""Remembering the last build into each folder, so that repeating it need not even read the YAML.

A receipt depends on where the inputs were and how they were saved, which a library's bytes must
not, so it is kept in the user's cache. Losing one costs only the time to derive everything again.
"""

import hashlib
import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from platformdirs import user_cache_path

from tensilegen.library.builder import BuildReport
from tensilegen.library.folder import has_journal, locked_folder
from tensilegen.library.kernels import source_digest

# What decides a library besides the generator, which the caller's settings name.
_READERS = ("config", "library")


def request_digest(files: Sequence[Path], settings: object) -> str | None:
    """None if an input is no plain file: a pipe can be read only once."""
    if not all(file.is_file() for file in files):
        return None
    digest = hashlib.sha256(repr((files, settings, source_digest(_READERS))).encode())
    try:
        for file in files:
            with file.open("rb") as stream:
                digest.update(b"%d bytes" % file.stat().st_size)
                while block := stream.read(2**20):
                    digest.update(block)
    except OSError:
        return None
    return digest.hexdigest()


def recall(out: Path, request: str, on_wait: Callable[[], None]) -> BuildReport | None:
    """The last build's report, if it answered this request and its library is untouched."""
    with suppress(OSError, ValueError, TypeError, KeyError):
        receipt = json.loads(_path(out).read_bytes())
        if receipt["request"] == request and has_journal(out):
            report = BuildReport(**receipt["report"] | {"made": 0, "replaced": []})
            with locked_folder(out, on_wait) as folder:
                if folder.digest() == report.digest and folder.is_intact():
                    return report
    return None


def remember(out: Path, request: str, report: BuildReport) -> None:
    with suppress(OSError):
        _path(out).parent.mkdir(parents=True, exist_ok=True)
        _path(out).write_text(json.dumps({"request": request, "report": asdict(report)}), "ascii")


def _path(out: Path) -> Path:
    name = hashlib.sha256(os.fsencode(out.resolve())).hexdigest()[:32]
    return user_cache_path("tensilegen") / "receipts" / name
