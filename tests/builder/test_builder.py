"""Builds are incremental and reproducible, and a failed one loses nothing."""

import errno
import os
import shutil
import signal
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

import tensilegen
from tensilegen import codegen
from tensilegen.builder import BuildError, kernels
from tensilegen.builder.folder import locked_folder
from tensilegen.cache import source_files
from tensilegen.codegen import generate
from tensilegen.errors import Rejected
from tests.builder.support import build, contents, manifest, small_config, visible
from tests.config.samples import SOLUTION, logic, save


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    build(small_config(folder, DepthU=[16, 32], WorkGroupMapping=[1, 4]), folder / "out")
    return folder


@pytest.fixture
def out(original, tmp_path):
    """A moved copy of a library of four solutions on two kernels and the helper that they share."""
    return shutil.copytree(original / "out", tmp_path / "out")


@pytest.fixture
def same(original):
    return original / "input.yaml"


@pytest.fixture
def other(tmp_path):
    return small_config(tmp_path, "other.yaml", DepthU=[64, 128])


def fail_at_depth(monkeypatch, depth, error):
    def generate_or_fail(plan, *arguments):
        if plan.parameters.depth_u == depth:
            raise error
        return generate(plan, *arguments)

    monkeypatch.setattr(codegen, "generate", generate_or_fail)


def assert_is_the_original(out, original):
    assert visible(original / "out").items() <= visible(out).items()
    assert len(tensilegen.load(out).solutions) == 4


def test_the_manifest_describes_the_files(out):
    found = manifest(out)
    assert (found["format"], len(found["solutions"]), found["rejected"]) == (2, 4, [])
    used = {name for s in found["solutions"] for name in (s["kernel"], *s["helpers"].values())}
    assert used == {kernel["name"] for kernel in found["kernels"]}
    files = {kernel[role] for kernel in found["kernels"] for role in ("source", "code_object")}
    assert visible(out).keys() == {"manifest.json", *files}
    assert len(files) == 6
    assert {s["parameters"]["WorkGroupMapping"] for s in found["solutions"]} == {1, 4}


def test_tuned_sizes_reach_the_manifest(tmp_path):
    build(save(tmp_path, logic([SOLUTION], [[[64, 48, 2, 96], [0, 1.0]]])), tmp_path / "out")
    [solution] = manifest(tmp_path / "out")["solutions"]
    assert solution["tuned_sizes"] == [{"size": [64, 48, 2, 96], "compute_units": None}]


def test_with_nothing_changed_nothing_is_written(out, same):
    before = {name: (out / name).stat().st_mtime_ns for name in visible(out)}
    assert build(same, out).made == 0
    assert before == {name: (out / name).stat().st_mtime_ns for name in visible(out)}


def test_a_repeated_build_derives_nothing_yet_notices_every_change(out, tmp_path, monkeypatch):
    path = small_config(tmp_path, DepthU=[16, 32], DebugStreamK=[0, 1])
    first = build(path, out)
    with monkeypatch.context() as patch:
        patch.setattr("tensilegen.builder.api.derive_solutions", pytest.fail)
        assert build(path, out) == replace(first, replaced=[])

    expected = contents(out)
    for victim in ("manifest.json", manifest(out)["kernels"][0]["source"]):
        (out / victim).unlink()
        build(path, out)
        assert contents(out) == expected
    assert build(path, out, limit=1).solutions == 1
    assert build(path, out, overrides={"DebugStreamK": 0}).rejected == []
    small_config(tmp_path, DepthU=16)
    assert build(path, out, overrides={"DebugStreamK": 0}).solutions == 1


def test_one_changed_solution_rebuilds_one_kernel_and_only_our_files_are_deleted(out, tmp_path):
    mine = {"notes.txt": b"mine", "gfx942/mine.0123abcd.s": b"s_endpgm"}
    for name, content in mine.items():
        (out / name).write_bytes(content)
    changed = small_config(tmp_path, DepthU=[16, 64])
    assert build(changed, out).made == 1
    build(changed, tmp_path / "fresh")
    assert contents(out) == contents(tmp_path / "fresh") | mine


@pytest.mark.parametrize("options", [{"code_object_version": 5}, {"schedule": False}])
def test_another_recipe_rebuilds_everything(out, same, options):
    before = visible(out)
    assert build(same, out, **options).made == 3
    assert before.keys() & visible(out).keys() == {"manifest.json"}


def test_another_generator_rebuilds_everything(out, same, monkeypatch):
    monkeypatch.setattr(kernels, "source_digest", lambda _: "another")
    assert build(same, out).made == 3


def test_the_generators_digest_covers_templates_and_passes():
    names = {name for name, _ in source_files(kernels.GENERATOR)}
    assert {"templates/gemm.s.j2", "codegen/passes/__init__.py", "isa/mfma.py"} <= names


def test_a_damaged_file_is_refused_by_name_and_then_mended(out, same, original):
    damaged = out / manifest(out)["kernels"][0]["code_object"]
    damaged.write_bytes(damaged.read_bytes()[:-100])
    with pytest.raises(tensilegen.Error, match=damaged.name):
        tensilegen.load(out)
    assert build(same, out).made == 1
    assert contents(out) == contents(original / "out")


def test_a_damaged_journal_deletes_nothing_else(out, same, original, tmp_path):
    bystander = tmp_path / "bystander.0123abcd.s"
    bystander.write_text("mine")
    with (out / ".tensilegen" / "journal").open("ab") as journal:
        journal.write(b'\n{"key": "x", "stem": "../bystander.0123abcd"}\n[1]\n\xff{"key": "tor')
    assert build(same, out).made == 0
    assert bystander.exists()
    assert contents(out) == contents(original / "out")


def test_the_bytes_do_not_depend_on_jobs_folder_or_hash_seed(same, original, tmp_path):
    shutil.copy(same, tmp_path / "größe eins.yaml")
    command = ["build", "größe eins.yaml", "-o", "a b/é", "--arch", "GFX942:xnack-", "-j", "2"]
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    subprocess.run(
        [sys.executable, "-m", "tensilegen", *command], cwd=tmp_path, env=environment, check=True
    )
    assert contents(tmp_path / "a b" / "é") == contents(original / "out")


def test_a_kernel_rejected_while_it_is_written_is_counted_and_the_rest_build(
    out, other, monkeypatch
):
    fail_at_depth(monkeypatch, 128, Rejected("sgpr-capacity", "103 of 102"))
    for made in (1, 0):
        report = build(other, out, seed=made)
        assert (report.solutions, report.made) == (1, made)
        assert manifest(out)["rejected"] == [
            {"rule": "sgpr-capacity", "message": "103 of 102", "count": 1, "arch": "gfx942"}
        ]
        monkeypatch.undo()  # the rejection is remembered too


@pytest.mark.parametrize(
    ("error", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (ZeroDivisionError(), BuildError)],
)
def test_after_a_fault_the_earlier_library_stands_and_the_next_build_resumes(
    out, other, original, monkeypatch, error, raised
):
    fail_at_depth(monkeypatch, 128, error)
    with pytest.raises(raised):
        build(other, out)
    assert_is_the_original(out, original)
    monkeypatch.undo()
    assert build(other, out).made == 1
    assert len(visible(out)) == 7


def test_an_assembler_failure_is_reported_in_its_own_words(out, other, original, monkeypatch):
    def generate_nonsense(*arguments):
        assembly = generate(*arguments)
        return type(assembly)(**vars(assembly) | {"text": "v_nonsense v0\n"})

    monkeypatch.setattr(codegen, "generate", generate_nonsense)
    with pytest.raises(BuildError, match=r"(?s)2 of 2 kernels failed.*v_nonsense"):
        build(other, out)
    assert contents(out) == contents(original / "out")


@pytest.mark.parametrize("writes", range(5))  # two files for each kernel, then the manifest
def test_a_full_disk_at_any_write_loses_nothing(out, other, same, original, monkeypatch, writes):
    left = iter(range(writes))

    def sync_while_there_is_room(_descriptor):
        if next(left, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", sync_while_there_is_room)
    with pytest.raises(BuildError, match="No space left"):
        build(other, out)
    assert_is_the_original(out, original)
    monkeypatch.undo()
    build(same, out)
    assert contents(out) == contents(original / "out")


KILLED_AFTER_ONE_KERNEL = """
import os, signal, sys, tensilegen
from tensilegen.builder.folder import Folder
add = Folder.add_kernel
Folder.add_kernel = lambda *all: (add(*all), os.kill(os.getpid(), signal.SIGKILL))
tensilegen.build(sys.argv[1], sys.argv[2], arch="gfx942", jobs=1)
"""


def test_after_a_kill_the_lock_is_free_and_the_next_build_resumes(out, other, original):
    killed = subprocess.run(
        [sys.executable, "-c", KILLED_AFTER_ONE_KERNEL, other, out], check=False
    )
    assert killed.returncode == -signal.SIGKILL
    assert_is_the_original(out, original)
    assert build(other, out).made == 1


def test_a_second_build_waits_for_the_first(tmp_path):
    waiting = threading.Event()
    order = []

    def second():
        with locked_folder(tmp_path, waiting.set):
            order.append("second")

    thread = threading.Thread(target=second)
    with locked_folder(tmp_path, pytest.fail):
        thread.start()
        assert waiting.wait(60)
        order.append("first")
    thread.join()
    assert order == ["first", "second"]


def test_with_nothing_valid_the_folder_is_left_alone(out, original, tmp_path):
    invalid = small_config(tmp_path, CustomKernelName="mine")
    for folder in (out, tmp_path / "new"):
        with pytest.raises(BuildError, match="custom-kernel: "):
            build(invalid, folder)
    assert contents(out) == contents(original / "out")
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    "change",
    [
        lambda _: '{"name": "my web app"}',
        lambda _: "[" * 100_000,
        lambda text: text[:-200],
        lambda text: text.replace('"format": 2', '"format": 99'),
        lambda text: text.replace('"arch"', '"arc"'),
    ],
    ids=["foreign", "nested", "truncated", "newer", "damaged"],
)
@pytest.mark.parametrize("has_journal", [True, False])
def test_a_manifest_that_cannot_be_carried_over_is_not_replaced(out, same, change, has_journal):
    (out / "manifest.json").write_text(change((out / "manifest.json").read_text()))
    if not has_journal:
        shutil.rmtree(out / ".tensilegen")
    before = contents(out)
    with pytest.raises(tensilegen.Error, match="would be lost"):
        build(same, out, arch="gfx950")
    assert contents(out) == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"jobs": 0}, "at least 1"),
        ({"limit": 0}, "at least 1"),
        ({"code_object_version": 3}, "4, 5 or 6"),
        ({"llvm": "nowhere"}, "does not hold ld.lld"),
        ({"overrides": {"DephtU": 8}}, "did you mean DepthU"),
    ],
)
def test_bad_options_are_errors(same, out, options, cause):
    with pytest.raises(tensilegen.Error, match=cause):
        build(same, out, **options)
