"""Both exports write through one function, which must keep the folder and the user's files."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tensilegen.errors import Error
from tensilegen.export.output import RECORD, ExportReport, check_destination, replacing

FIRST = {"index": "1", "gfx942/a.s": "1", "gfx950/b.s": "1"}
SECOND = {"index": "2", "gfx942/c.s": "2", "logic/d.yaml": "2"}
MOVES = len(FIRST) + len(SECOND) + 2


def export(out, files):
    check_destination(out)
    with replacing(out, ExportReport({}, {})) as new:
        for name, text in files.items():
            (new / name).parent.mkdir(exist_ok=True)
            (new / name).write_text(text)


def files_in(out):
    paths = (path for path in out.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(out).as_posix(): path.read_text() for path in paths}


def before_move(monkeypatch, number, action):
    rename, count = Path.rename, iter(range(1000))

    def counted(source, destination):
        if next(count) == number:
            action()
        return rename(source, destination)

    monkeypatch.setattr(Path, "rename", counted)


def test_the_working_directory_stays_in_place_with_the_users_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("library").mkdir()
    check_destination(Path(), Path("library"))
    export(Path(), FIRST)
    Path("gfx942/notes.txt").write_text("mine")
    export(Path(), SECOND)
    assert Path().samefile(tmp_path)
    assert files_in(Path()) == SECOND | {"gfx942/notes.txt": "mine"}
    assert {path.name for path in Path().iterdir()} == {
        "library",
        "index",
        "gfx942",
        "logic",
        RECORD,
    }


def test_nothing_outside_the_folder_changes_as_a_mount_point_requires(tmp_path):
    out = tmp_path / "mounted"
    out.mkdir()
    os.utime(tmp_path, ns=(0, 0))
    export(out, FIRST)
    export(out, SECOND)
    assert (tmp_path.stat().st_mtime_ns, files_in(out)) == (0, SECOND)


def test_a_users_file_is_not_overwritten(tmp_path):
    (tmp_path / "index").write_text("mine")
    with pytest.raises(Error, match="holds index, which no export wrote"):
        export(tmp_path, FIRST)
    assert files_in(tmp_path) == {"index": "mine"}


def test_a_record_cannot_name_files_outside_the_folder(tmp_path):
    out, mine = tmp_path / "out", tmp_path / "mine"
    export(out, {})
    mine.write_text("mine")
    (out / RECORD).write_text(json.dumps({"files": ["../mine", str(mine)]}))
    export(out, FIRST)
    assert mine.read_text() == "mine"


@pytest.mark.parametrize("move", range(MOVES))
def test_an_interruption_restores_the_earlier_export(move, tmp_path, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    export(tmp_path, FIRST)
    before = sorted(tmp_path.rglob("*"))
    before_move(monkeypatch, move, interrupt)
    with pytest.raises(KeyboardInterrupt):
        export(tmp_path, SECOND)
    assert (files_in(tmp_path), sorted(tmp_path.rglob("*"))) == (FIRST, before)


@pytest.mark.parametrize("move", range(MOVES))
def test_a_kill_never_mixes_two_exports_and_the_next_one_recovers(move, tmp_path, monkeypatch):
    out, killed = tmp_path / "out", tmp_path / "killed"
    export(out, FIRST)
    before_move(monkeypatch, move, lambda: shutil.copytree(out, killed))
    export(out, SECOND)
    assert len({text for name, text in files_in(killed).items() if name[0] != "."}) <= 1
    export(killed, SECOND)
    assert files_in(killed) == SECOND


def test_a_failure_leaves_no_new_folder_and_a_second_export_is_refused(tmp_path):
    out = tmp_path / "out"
    with (
        pytest.raises(Error, match="another export is writing"),
        replacing(out, ExportReport({}, {})),
    ):
        export(out, FIRST)
    assert not out.exists()
