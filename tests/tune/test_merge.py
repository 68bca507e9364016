"""Adding a run's winners to the logic files of earlier runs. Nothing is built."""

import shutil
from dataclasses import replace

import pytest
import yaml

from tensilegen.builder.solutions import derive_solutions
from tensilegen.config import parameters_from, problem_from
from tensilegen.config.sizes import PACKED, Size, Strides
from tensilegen.errors import Error
from tensilegen.isa.targets import GFX942
from tensilegen.tune.logic import Row, Subject, read_logic
from tensilegen.tune.merge import LogicFolder
from tests.support import derived, problem, tile
from tests.tune.test_stored import STORED

PROBLEM = problem("NN", "f16")
SUBJECT = Subject(problem_from(PROBLEM, GFX942), GFX942, "NoSwizzle")
FIRST, SECOND = Size(64, 64, 1, 256), Size(96, 64, 1, 256)


def row(depth, measured=False):
    return Row(parameters_from(tile(DepthU=depth, MXScaleFormat="NoSwizzle")), 1.5, measured)


def update(folder, rows, subject=SUBJECT, failed=()):
    return LogicFolder(folder).update(subject, rows, failed)


def tuned(folder):
    """The sizes that a build of the folder gives each DepthU."""
    found = derive_solutions([folder])
    return {s.parameters.depth_u: [r.size for r in found.tuned[s.name]] for s in found.solutions}


@pytest.mark.parametrize(
    ("earlier", "later", "depth"),
    [(False, False, 64), (False, True, 64), (True, True, 64), (True, False, 32)],
)
def test_only_a_measurement_replaces_a_measured_winner(tmp_path, earlier, later, depth):
    update(tmp_path, {FIRST: row(32, earlier)})
    update(tmp_path, {SECOND: row(16)})
    done = update(tmp_path, {FIRST: row(64, later)})
    assert tuned(tmp_path) == {depth: [FIRST], 16: [SECOND]}
    assert (done.replaced, done.outranked) == (([FIRST], []) if depth == 64 else ([], [FIRST]))
    assert done.backup is None


def test_a_beaten_solution_stays_for_calls_that_the_winner_cannot_launch(tmp_path):
    far = frozenset({Strides((2**25, -1, -1, -1), PACKED.batch)})
    update(tmp_path, {FIRST: replace(row(16), strides=far)})
    update(tmp_path, {FIRST: row(64)})
    assert tuned(tmp_path) == {64: [FIRST], 16: []}


def test_an_earlier_winner_that_failed_is_removed(tmp_path):
    update(tmp_path, {FIRST: row(32, measured=True), SECOND: row(32, measured=True)})
    done = update(tmp_path, {FIRST: row(64)}, failed={derived("gfx942", PROBLEM, tile()).name})
    assert (tuned(tmp_path), done.removed) == ({64: [FIRST]}, [SECOND])


def test_another_cu_count_has_its_own_file(tmp_path):
    update(tmp_path, {FIRST: row(32)})
    update(tmp_path, {FIRST: row(64)}, SUBJECT._replace(target=GFX942.on(compute_units=80)))
    assert tuned(tmp_path) == {32: [FIRST], 64: [FIRST]}


def test_edits_survive_in_a_file_that_was_renamed_too(tmp_path):
    path = update(tmp_path, {FIRST: row(32)}).file
    edited = "# Checked on Friday\n" + path.read_text().replace("DepthU: 32", "DepthU: 128")
    path.rename(mine := path.with_name("mine.yaml")).write_text(edited)
    done = update(tmp_path, {SECOND: row(64)})
    assert tuned(tmp_path) == {128: [FIRST], 64: [SECOND]}
    assert (done.file, done.backup.read_text()) == (mine, edited)


@pytest.mark.parametrize(
    ("old", "new"),
    [("UseBeta: true", "UseBeta: false"), ("DepthU: 32", "DebugStreamK: 1"), ("Solutions:", "[")],
)
def test_an_edit_that_cannot_be_kept_stops_the_run(tmp_path, old, new):
    path = update(tmp_path, {FIRST: row(32)}).file
    path.write_text(edited := path.read_text().replace(old, new))
    with pytest.raises(Error, match="would be lost"):
        update(tmp_path, {SECOND: row(64)})
    assert path.read_text() == edited


@pytest.mark.parametrize("stored", sorted(STORED.glob("*/*.yaml")), ids=lambda path: path.stem)
def test_files_of_release_fc7acf6_keep_their_rows(tmp_path, stored):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    before = read_logic(stored.read_bytes(), "before")
    assert {each.measured for each in before.rows.values()} == {"228cu" in stored.name}
    added = {FIRST: replace(next(iter(before.rows.values())), measured=False)}
    done = update(tmp_path, added, before.subject)
    assert done.file == tmp_path / stored.relative_to(STORED)
    assert read_logic(done.file.read_bytes(), "after") == replace(before, rows=before.rows | added)
    written = yaml.safe_load(done.file.read_bytes())["DefaultSolution"]["MXScaleFormat"]
    assert (written == "HostPreSwizzle") == ("HostPreSwizzle" in stored.read_text())
