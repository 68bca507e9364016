"""The cache of compiled templates can be in any state."""

import tempfile

import pytest

from tensilegen.codegen import generate
from tensilegen.codegen.render import _environment
from tests.support import derived, problem, tile


@pytest.fixture
def generate_afresh(tmp_path, monkeypatch):
    """A small kernel's text, as a new process with an empty temporary folder would make it."""
    kernel = derived("gfx942", problem("NN", "s"), tile(4, StreamK=1, StreamKAtomic=1)).helpers[
        "beta"
    ]
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    def text():
        _environment.cache_clear()
        return generate(kernel, 5).text

    yield text
    _environment.cache_clear()


def test_damaged_files_are_compiled_again(tmp_path, generate_afresh):
    expected = generate_afresh()
    files = sorted(tmp_path.glob("*/*.cache"))
    assert len(files) > 6
    for index, path in enumerate(files):
        content = path.read_bytes()
        cut, altered = content[: len(content) // 2], content.replace(b"s_mov_b32", b"s_not_b32")
        path.write_bytes((cut, altered, b"")[index % 3])
    assert generate_afresh() == expected
    assert all(path.stat().st_size for path in files)


def test_files_that_cannot_be_written_are_done_without(tmp_path, generate_afresh):
    expected = generate_afresh()
    for path in list(tmp_path.glob("*/*.cache")):
        path.unlink()
        path.mkdir()
    assert generate_afresh() == expected


def test_no_cache_folder_is_needed(tmp_path, monkeypatch, generate_afresh):
    expected = generate_afresh()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    assert generate_afresh() == expected
