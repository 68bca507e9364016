"""`export hipblaslt`: what it refuses, and its folder. test_real_host.py runs what it writes."""

import functools
import json
import re
import shutil

import msgpack
import pytest
from click.testing import CliRunner

from tensilegen import Error
from tensilegen.cli import main
from tensilegen.export import export_hipblaslt
from tests.builder.support import contents
from tests.export.libraries import built, exported, logic_file, tuned_for
from tests.export.real_host import read
from tests.support import problem, tile

INDEX, MAPPING = "TensileLibrary_lazy_gfx942.dat", "TensileLiteLibrary_lazy_Mapping.dat"
SIZE = 40, 70, 1, 200
logic = functools.partial(logic_file, "gfx942")
OURS = logic(problem("TN", "f16"), [(tile(GlobalSplitU=0), [SIZE])])
export = functools.partial(export_hipblaslt, verify=False)
THEIRS = logic(problem("NN", "f16"), [(tile(GlobalSplitU=0), [])])


def run(*arguments):
    return CliRunner().invoke(main, ["export", "hipblaslt", "--no-verify", *map(str, arguments)])


def stock_of(release, tmp_path):
    """An export without its record stands in for an installation's folder."""
    folder = tmp_path / "lib" / "hipblaslt" / "library"
    shutil.copytree(exported(THEIRS, release=release), folder)
    (folder / "tensilegen-export.json").unlink()
    return folder


@pytest.mark.parametrize(
    ("arch", "problem_type", "k", "reason"),
    [
        ("gfx950", problem("TN", "F4", DestDataType="f32"), 128, "takes no MX, fp6 or fp4"),
        ("gfx950", problem("TN", "c64"), 4, "no complex kernel"),
        ("gfx942", problem("TN", "i8", ComputeDataType="f32"), 32, "whose alpha it would misread"),
    ],
)
def test_what_the_host_cannot_take_is_left_out_by_name(tmp_path, arch, problem_type, k, reason):
    file = logic_file(arch, problem_type, [(tile(k, GlobalSplitU=0), [SIZE])])
    result = run(built(file), "-o", tmp_path / "out")
    assert re.search(f"left out {tuned_for(SIZE, file)}: .*{reason}", result.stderr)
    assert result.exit_code == 1
    assert not list(tmp_path.iterdir())


def test_a_changed_split_is_reported(tmp_path):
    atomic = tile(StreamK=3, StreamKAtomic=1)
    result = run(built(logic(problem("TN", "f16"), [(atomic, [])])), "-o", tmp_path, "--json")
    (warning,) = json.loads(result.stdout)["warnings"]
    assert re.search("StreamKAtomic split of 1 .* exported with StreamK$", warning)


@pytest.mark.parametrize("release", ["7.0", "10.2", "7", "", "latest"])
def test_a_release_that_was_not_run_is_refused_by_name(tmp_path, release):
    result = run(built(OURS), "-o", tmp_path / "out", "--host", release)
    assert result.exit_code == 2
    assert f"cannot export for ROCm {release}: " in result.stderr


@pytest.mark.parametrize(("release", "other"), [("7.2", "7.1"), ("7.1", "7.2.4")])
def test_the_stock_library_tells_the_release(tmp_path, release, other):
    stock, out = stock_of(release, tmp_path), tmp_path / "out"
    before = contents(stock)
    assert list(export(built(OURS), out, stock).exported.values()) == [1]
    (record,) = read(out / f"{read(out / MAPPING)[1]}.dat")["solutions"]
    assert ("useSFC" in record["internalArgsSupport"]) == (release == "7.2")
    assert contents(stock) == before
    assert {name for name in before if contents(out)[name] != before[name]} == {INDEX, MAPPING}
    with pytest.raises(Error, match=f"is from ROCm {release}; leave out --host"):
        export(built(OURS), out, stock, host=other)


def test_a_stock_library_may_lack_the_files_of_other_chips(tmp_path):
    stock = stock_of("7.2", tmp_path)
    (stock / MAPPING).write_bytes(msgpack.packb(read(stock / MAPPING) | {99: "for_gfx90a"}))
    assert list(export(built(OURS), tmp_path / "out", stock).exported.values()) == [100]


def _solutions_file(folder):
    return folder / f"{read(folder / MAPPING)[0]}.dat"


def _with_a_later_key(folder):
    content = read(_solutions_file(folder))
    content["solutions"][0]["sizeMapping"]["adaptiveGemm"] = 0
    _solutions_file(folder).write_bytes(msgpack.packb(content))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (_with_a_later_key, "another hipBLASLt, whose solutions have sizeMapping.adaptiveGemm"),
        (lambda folder: (folder / "../../libhipblaslt.so.1.0.70002").touch(), "hipBLASLt 1.0 "),
        (lambda folder: (folder / f"{INDEX}.zlib").touch(), "belongs to a later hipBLASLt"),
        (lambda folder: (folder / MAPPING).unlink(), f"cannot read .*{MAPPING}"),
        (lambda folder: (folder / MAPPING).write_bytes(b"\x80"), f"{MAPPING} is damaged"),
        (lambda folder: (folder / INDEX).write_bytes(b"\x82\xa9sol"), f"{INDEX} is damaged"),
        (lambda folder: _solutions_file(folder).unlink(), "cannot read .*TensileLibrary_"),
        (lambda folder: (folder / "tensilegen-export.json").touch(), "is an export"),
    ],
)
def test_a_stock_library_that_was_not_run_is_refused(tmp_path, change, message):
    stock = stock_of("7.2", tmp_path)
    change(stock)
    with pytest.raises(Error, match=message):
        export(built(OURS), tmp_path / "out", stock)
    assert not (tmp_path / "out").exists()


def test_an_export_replaces_an_earlier_one_unless_it_fails(tmp_path):
    out = shutil.copytree(exported(THEIRS), tmp_path / "my export")
    assert run(built(OURS), "-o", out, "--llvm", tmp_path / "absent").exit_code == 2
    assert contents(out) == contents(exported(THEIRS))
    export(built(OURS), out)
    assert contents(out) == contents(exported(OURS))
