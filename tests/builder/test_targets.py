"""A build replaces the targets that it builds, and keeps the others whole."""

import json
import shutil

import numpy as np
import pytest
from click.testing import CliRunner

import tensilegen
from tensilegen.cli import main
from tests.builder.support import build, contents, manifest, small_config, visible
from tests.stored.library_archive import unpacked_library

ONLY_ON_GFX950 = [16, 16, 32, 1, 1, 1, 1, 1, 1]


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    """Each target has one solution and one rejection."""
    folder = tmp_path_factory.mktemp("both")
    build(small_config(folder, DepthU=[24, 32]), folder / "out", arch="all")
    return folder


@pytest.fixture
def out(both, tmp_path):
    return shutil.copytree(both / "out", tmp_path / "out")


def of_target(folder, arch):
    records = manifest(folder)
    files = {name: data for name, data in visible(folder).items() if name.startswith(arch)}
    return files, [
        [r for r in records[key] if r["arch"] == arch] for key in ("kernels", "solutions")
    ]


def test_one_target_after_the_other_gives_the_same_bytes_as_both_at_once(both, tmp_path):
    first = build(both / "input.yaml", tmp_path, arch="gfx950")
    second = build(both / "input.yaml", tmp_path, arch="gfx942")
    assert (first.replaced, first.kept) == ([], {})
    assert (second.solutions, second.replaced, second.kept) == (1, [], {"gfx950": 1})
    assert contents(tmp_path) == contents(both / "out")
    assert build(both / "input.yaml", tmp_path, arch="gfx950").made == 0
    assert contents(tmp_path) == contents(both / "out")


def test_the_command_says_what_it_replaced_and_what_it_kept(both, out, tmp_path):
    words = ["build", str(small_config(tmp_path, DepthU=16)), "-o", str(out), "--arch", "gfx950"]
    result = CliRunner().invoke(main, [*words, "--json", "--jobs", "1"])
    report = json.loads(result.stdout)
    assert report["replaced"] == [{"arch": "gfx950", "solutions": 1, "removed": 1}]
    assert report["kept"] == {"gfx942": 1}
    assert "replaced the 1 solution for gfx950" in result.stderr
    assert "kept the 1 solution for gfx942" in result.stderr
    assert of_target(out, "gfx942") == of_target(both / "out", "gfx942")
    assert [(each["arch"], each["count"]) for each in manifest(out)["rejected"]] == [("gfx942", 1)]
    assert len(visible(out)) == len(visible(both / "out"))


def test_a_target_with_nothing_valid_keeps_its_earlier_solutions(both, out, tmp_path):
    report = build(small_config(tmp_path, MatrixInstruction=ONLY_ON_GFX950), out, arch="all")
    assert (report.targets, report.kept) == (["gfx950"], {"gfx942": 1})
    assert of_target(out, "gfx942") == of_target(both / "out", "gfx942")
    assert [each["rule"] for each in manifest(out)["rejected"]] == ["depth-u"]


def test_a_target_that_the_last_release_built_stays_whole(tmp_path):
    out = unpacked_library(tmp_path)
    loaded = tensilegen.load(out, "gfx950").solutions
    before, [rejected] = of_target(out, "gfx950"), manifest(out)["rejected"]
    report = build(small_config(tmp_path), out, verify=True)  # of the new solution alone
    assert report.replaced == [{"arch": "gfx942", "solutions": 11, "removed": 11}]
    files, (kernels, solutions) = of_target(out, "gfx950")
    assert (files, kernels) == (before[0], before[1][0])
    assert all(old.items() <= new.items() for old, new in zip(before[1][1], solutions, strict=True))
    assert tensilegen.load(out, "gfx950").solutions == loaded
    assert manifest(out)["rejected"] == [rejected | {"arch": "gfx950"}]
    a = np.arange(12, dtype=np.float16).reshape(3, 4)
    for arch in "gfx942", "gfx950":
        np.testing.assert_array_equal(tensilegen.load(out, arch).gemm(a, a.T), a @ a.T)
