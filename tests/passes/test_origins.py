"""Errors and dumps name the template's file and line."""

import re
import shutil
from importlib.resources import files
from pathlib import Path

import jinja2
import pytest

from tensilegen.codegen import CodegenError, assemble, generate
from tensilegen.codegen.render import _environment
from tests.passes.loops import code_lines
from tests.support import derived, problem, tile

TEMPLATES = Path(files("tensilegen.templates") / "gemm.s.j2").parent
MOVE = "v_mov_b32 row_wide[1], 0"


def helper_kernel():
    return derived("gfx942", problem("NN", "s"), tile(4, StreamK=1, StreamKAtomic=1)).helpers[
        "beta"
    ]


@pytest.fixture
def templates(tmp_path, monkeypatch):
    """A copy of the templates, which the generator reads instead."""
    folder = shutil.copytree(TEMPLATES, tmp_path / "templates")
    monkeypatch.setattr(jinja2, "PackageLoader", lambda *_: jinja2.FileSystemLoader(folder))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    _environment.cache_clear()
    yield folder
    _environment.cache_clear()


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("epilogue/batches", MOVE, "v_mov_b32 wide, 0", "wide is not declared"),
        ("helper/elementwise", "tile_m, 0", "tile_m, tile_n", "no write reaches"),
        ("epilogue/batches", MOVE, "s_branch nowhere", "no label nowhere"),
        ("helper/elementwise", "workgroup = s2", "workgroup = s1", "pinned there too"),
        ("epilogue/batches", MOVE, "v_mov_b32 row, {{ zero }}", "'zero' is undefined"),
        ("epilogue/batches", MOVE, "v_mov_b32 row, {{ 1 + }}", "TemplateSyntaxError"),
        ("epilogue/batches", MOVE, "% set x = ceil_div(1, 0)", "ZeroDivisionError"),
        ("epilogue/batches", MOVE, f"{MOVE} offen", "operand"),
        ("code_object", "workitem_id 0", "workitem 0", "unknown .amdhsa_kernel directive"),
    ],
)
def test_a_fault_is_reported_at_its_line(templates, toolchain, name, old, new, message):
    path = templates / f"{name}.s.j2"
    before, found, after = path.read_text().partition(old)
    assert found
    path.write_text(before + new + after)
    with pytest.raises(CodegenError, match=message) as raised:
        assemble(helper_kernel(), 4, True, toolchain)
    line = before.count("\n") + 1
    assert str(raised.value).startswith(f"templates/{name}.s.j2:{line}: ")


def test_dumps_show_each_pass_and_leave_the_kernel_as_it_is(tmp_path, monkeypatch):
    kernel = derived("gfx942", problem("NT", "h"), tile()).kernel
    expected = generate(kernel, 4)
    monkeypatch.setenv("TENSILEGEN_DUMP_PASSES", str(tmp_path))
    assert generate(kernel, 4) == expected
    _, parsed, scheduled, allocated, waited, last = (
        code_lines(path.read_text()) for path in sorted((tmp_path / kernel.name).iterdir())
    )
    assert parsed != scheduled
    assert sorted(parsed) == sorted(scheduled)
    assert len(scheduled) == len(allocated) < len(waited) < len(last)
    assert "\n".join(last) in "\n".join(code_lines(expected.text))
    # Every instruction but the waits and nops has an origin, and a literal mnemonic is found there.
    text = (tmp_path / kernel.name / "3-allocate.s").read_text()
    for mnemonic, rest in re.findall(r"(?m)^ +(\w+)(.*)", text):
        name, number = rest.rpartition("@")[2].split(":")
        written = (TEMPLATES / name).read_text().splitlines()[int(number) - 1]
        assert mnemonic.startswith(written.split()[0].partition("{")[0])
