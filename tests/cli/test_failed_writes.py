"""A write that fails is status 1 with a message, and costs no earlier file."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.builder.support import build, small_config

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
SIZE = "--size 16,16,1,32"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("writes")
    build(small_config(folder), folder / "out")
    return folder


def run(folder, words, stdout=None):
    command = ["sh", "-c", f'exec "$0" -m tensilegen {words}', sys.executable]
    return subprocess.run(
        command, cwd=folder, stderr=subprocess.PIPE, text=True, check=False, stdout=stdout
    )


def assert_failed(result, cause):
    assert result.returncode == 1
    assert result.stderr.splitlines()[-1].startswith("error: cannot write")
    assert result.stderr.splitlines()[-1].endswith(cause)
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    "words",
    [
        "--version",
        "build --help",
        "example gemm",
        "check input.yaml",
        "build input.yaml -o out --arch gfx942 --json",
        f"verify out {SIZE} --json -j 1",
        f"select out {SIZE}",
    ],
)
def test_a_full_standard_output(folder, words):
    assert_failed(run(folder, f"{words} > /dev/full"), "No space left on device")


def test_a_closed_pipe_and_a_closed_standard_output(folder):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert_failed(run(folder, "check input.yaml", stdout=pipe), "Broken pipe")
    assert_failed(run(folder, "example >&-"), "not writable")


def test_a_full_standard_error(folder):
    assert run(folder, "check input.yaml > /dev/null 2> /dev/full").returncode == 1


def test_a_page_that_does_not_fit_leaves_the_earlier_one(folder):
    (folder / "page.html").write_text("earlier")
    (folder / "page.html.partial").symlink_to("/dev/full")
    result = run(folder, f"analyze out {SIZE} --html page.html -j 1")
    assert_failed(result, "page.html: No space left on device")
    assert (folder / "page.html").read_text() == "earlier"
