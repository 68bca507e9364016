"""Opening a library, whole or damaged."""

import json
import shutil

import pytest

from tensilegen import load
from tensilegen.errors import Error
from tensilegen.isa.targets import TARGETS
from tests.runtime.arrays import assert_equal, product, whole
from tests.support import derived, folder_of, problem, tile


def solution(arch):
    return derived(arch, problem("NN", "f16"), tile(GlobalSplitU=0))


@pytest.fixture
def folder(tmp_path):
    """A copy, in a place whose name a shell would trip on."""
    return shutil.copytree(folder_of(solution("gfx942")), tmp_path / "my $library; é")


def edit(folder, change):
    manifest = json.loads((folder / "manifest.json").read_bytes())
    change(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))


def assert_multiplies(library):
    a, b = whole(5, 6), whole(6, 7)
    assert_equal(library.gemm(a, b), product(a, b))


def test_a_moved_library_runs_from_any_current_folder(folder, monkeypatch):
    monkeypatch.chdir(folder.parent)
    library = load(folder.name)
    monkeypatch.chdir("/")
    assert_multiplies(library)


def test_keys_of_a_later_release_are_passed_over(folder):
    edit(folder, lambda manifest: manifest["solutions"][0]["launch"].update(novelty=1))
    assert_multiplies(load(folder))


def test_two_targets_need_a_choice():
    both = folder_of(*map(solution, TARGETS))
    with pytest.raises(Error, match="gfx942 and gfx950; choose"):
        load(both)
    assert [entry.arch for entry in load(both, arch="gfx950").solutions] == ["gfx950"]


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"arch": "gfx950"}, "holds gfx942, not gfx950"),
        ({"backend": "cuda"}, "unknown backend"),
    ],
)
def test_bad_arguments(folder, keywords, message):
    with pytest.raises(Error, match=message):
        load(folder, **keywords)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda manifest: manifest.update(format=3), "format 3.*newer tensilegen"),
        (lambda manifest: manifest.update(kernels=[]), "damaged"),
        (lambda manifest: manifest.update(solutions=7), "damaged"),
        (lambda manifest: manifest.update(solutions=[]), "holds no solution"),
        (lambda manifest: manifest["solutions"][0].pop("launch"), "damaged: .*`launch`"),
        (
            lambda manifest: manifest["solutions"][0]["launch"].update(gsu="x"),
            r"damaged: .*launch\.gsu",
        ),
    ],
)
def test_a_changed_manifest_is_refused(folder, change, message):
    edit(folder, change)
    with pytest.raises(Error, match=message):
        load(folder)


def test_a_truncated_or_missing_manifest_is_refused(folder):
    path = folder / "manifest.json"
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(Error, match=r"manifest\.json is damaged"):
        load(folder)
    path.unlink()
    with pytest.raises(Error, match=r"cannot read .*manifest\.json"):
        load(folder)


@pytest.mark.parametrize("part", ["source", "code_object"])
def test_a_damaged_or_missing_kernel_is_refused_by_name(folder, part):
    def use():
        library = load(folder)
        if part == "source":  # only the emulator reads it
            assert_multiplies(library)

    path = getattr(load(folder).solutions[0].kernel, part).path
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(Error, match=f"{path.name} is damaged"):
        use()
    path.unlink()
    with pytest.raises(Error, match=f"cannot read .*{path.name}"):
        use()
