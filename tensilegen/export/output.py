"""An export's folder, and the report that it records.

The folder itself stays in place, since it may be a mount point or a shell's working directory.
An export replaces only the files that the previous export listed in its record.
"""

import json
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from tensilegen.errors import Error

RECORD = "tensilegen-export.json"
_SCRATCH = ".tensilegen-export"


@dataclass(frozen=True)
class ExportReport:
    """With nothing exported, nothing was written."""

    exported: Mapping[str, int | str]  # by solution: its index in hipBLASLt, or its file
    left_out: Mapping[str, str]  # by solution: why
    warnings: Sequence[str] = ()


def check_destination(out: Path, *inputs: Path) -> None:
    """Refuses a destination that would change what the export reads."""
    if out.exists() and not out.is_dir():
        raise Error(f"{out} is a file; name a folder")
    changed = [out.resolve(), *(out.resolve() / name for name in _earlier_files(out))]
    for folder in inputs:
        source = folder.resolve()
        if any(path.is_relative_to(source) for path in changed):
            raise Error(f"{out} overlaps {folder}, which the export reads; name another folder")


@contextmanager
def replacing(out: Path, report: ExportReport) -> Iterator[Path]:
    """An empty folder to fill. Its files then replace those of the earlier export in `out`."""
    try:
        with _scratch_in(out) as scratch:
            new = scratch / "new"
            new.mkdir()
            yield new
            files = sorted(
                path.relative_to(new).as_posix() for path in new.rglob("*") if not path.is_dir()
            )
            record = {**asdict(report), "files": files}
            (new / RECORD).write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
            _publish(out, scratch, [RECORD, *files])
    except OSError as error:
        raise Error(f"cannot export into {out}: {error}") from error


@contextmanager
def _scratch_in(out: Path) -> Iterator[Path]:
    """Inside `out`, so that files move by renaming, and locked against a second export."""
    scratch = out / _SCRATCH
    with ExitStack() as cleanup:
        if not out.exists():
            cleanup.callback(_remove_if_empty, out)
        scratch.mkdir(parents=True, exist_ok=True)
        try:
            cleanup.enter_context(FileLock(scratch / "lock", blocking=False))
        except Timeout:
            raise Error(f"another export is writing into {out}; wait for it to end") from None
        cleanup.callback(shutil.rmtree, scratch, ignore_errors=True)
        for left_by_a_kill in ("new", "old"):
            shutil.rmtree(scratch / left_by_a_kill, ignore_errors=True)
        yield scratch


def _earlier_files(out: Path) -> list[str]:
    """The record, then the files that it lists and that are still in `out`."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        listed = dict.fromkeys([RECORD, *json.loads((out / RECORD).read_bytes())["files"]])
        root = out.resolve()
        paths = {name: root / name for name in listed if not Path(name).is_absolute()}
        return [name for name, path in paths.items() if path.resolve() == path and path.is_file()]
    return []


def _publish(out: Path, scratch: Path, files: Sequence[str]) -> None:
    """Moves the old files out and the new ones in, and undoes the moves on any failure.

    The record leaves last and arrives first. So even after a kill, `out` holds files of only one
    export, and the next export knows them.
    """
    earlier = _earlier_files(out)
    for name in sorted(set(files) - set(earlier)):
        if os.path.lexists(out / name):
            raise Error(
                f"{out} holds {name}, which no export wrote and which would be lost;"
                " move it, or name another folder"
            )
    moves = [(out / name, scratch / "old" / name) for name in reversed(earlier)]
    moves += [(scratch / "new" / name, out / name) for name in files]
    with ExitStack() as undo:
        undo.callback(_remove_empty_folders, out, files)
        for source, destination in moves:
            destination.parent.mkdir(parents=True, exist_ok=True)
            undo.callback(_move_back, source, destination)
            source.rename(destination)
        undo.pop_all()
    _remove_empty_folders(out, earlier)


def _move_back(source: Path, destination: Path) -> None:
    if not source.exists():
        destination.rename(source)


def _remove_empty_folders(out: Path, files: Sequence[str]) -> None:
    folders = {folder for name in files for folder in Path(name).parents} - {Path()}
    for folder in sorted(folders, reverse=True):
        _remove_if_empty(out / folder)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
