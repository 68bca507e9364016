"""Each way of installing gives a command that works outside the checkout."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.install


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE).stdout


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """What pip is given, all made from a copy of the checkout."""
    work = tmp_path_factory.mktemp("sources")
    leave_out = shutil.ignore_patterns(".*", "build", "dist", "out", "*.egg-info", "__pycache__")
    tree = shutil.copytree(ROOT, work / "tree", ignore=leave_out)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run(*git, *words, cwd=tree)
    run(sys.executable, "-m", "build", "--outdir", work, cwd=tree)
    return {
        "wheel": next(work.glob("*.whl")),
        "sdist": next(work.glob("*.tar.gz")),
        "git": f"git+{tree.as_uri()}",
    }


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """A fresh environment's, so that only declared dependencies are there."""
    folder = tmp_path_factory.mktemp("venv")
    venv.create(folder, with_pip=True)
    return folder / "bin"


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_the_example_builds_and_verifies(sources, programs, tmp_path, monkeypatch, kind):
    monkeypatch.delenv("XDG_CACHE_HOME")  # so that pip finds what it has downloaded
    run(programs / "pip", "uninstall", "--yes", "tensilegen", cwd=tmp_path)
    run(programs / "pip", "install", sources[kind], cwd=tmp_path)
    monkeypatch.setenv("PATH", str(programs))  # which leaves only the bundled LLVM
    (tmp_path / "gemm.yaml").write_bytes(run("tensilegen", "example", "gemm", cwd=tmp_path))
    words = ("build", "gemm.yaml", "-o", "out", "--limit", "2", "--verify", "--json")
    assert b'"passed": 2' in run("tensilegen", *words, cwd=tmp_path)
    assert b"gfx950" in run("tensilegen", "check", "shipped:gfx950/general.yaml", cwd=tmp_path)
