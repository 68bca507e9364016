"""An export's folder, which appears whole or not at all, and the outcome that it records."""

import json
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from tensilegen.errors import Error

RECORD = "tensilegen-export.json"


@dataclass(frozen=True)
class Outcome:
    """With nothing exported, nothing was written."""

    exported: Mapping[str, int | str]  # by solution: its index in hipBLASLt, or its file
    left_out: Mapping[str, str]  # by solution: why
    warnings: Sequence[str] = ()


def check_destination(out: Path, *inputs: Path) -> None:
    """Only an empty folder or an earlier export may be replaced."""
    for folder in inputs:
        inner, outer = sorted((out.resolve(), folder.resolve()), key=lambda p: -len(p.parts))
        if inner.is_relative_to(outer):
            raise Error(f"{out} overlaps {folder}, which the export reads; name another folder")
    if out.exists() and not out.is_dir():
        raise Error(f"{out} is a file; name a folder")
    if foreign := sorted(set(_files_in(out)) - _recorded_files(out)):
        raise Error(
            f"{out} holds {foreign[0]}, which no export wrote and which would be lost;"
            " name a new or empty folder"
        )


def _files_in(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def _recorded_files(folder: Path) -> set[str]:
    with suppress(OSError, ValueError, KeyError, TypeError):
        return {RECORD, *json.loads((folder / RECORD).read_bytes())["files"]}
    return set()


@contextmanager
def replacing(out: Path, outcome: Outcome) -> Iterator[Path]:
    """An empty folder to fill, which then takes the place of `out`."""
    target = out.resolve()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".tensilegen-", dir=target.parent) as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            new.mkdir()
            yield new
            record = {**asdict(outcome), "files": _files_in(new)}
            (new / RECORD).write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
            if target.exists():
                target.rename(old)
            new.rename(target)
    except OSError as error:
        raise Error(f"cannot export into {out}: {error}") from error
