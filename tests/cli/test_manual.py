"""The generated pages are current, and the manual's examples work."""

import re
import shutil

import numpy as np
import pytest

from docs import reference
from tensilegen import mx
from tensilegen.builder.solutions import derive_solutions
from tensilegen.cli import main
from tensilegen.codegen import generate
from tests.config.samples import save
from tests.manual import ROOT, blocks, run_examples
from tests.passes.loops import lowered
from tests.support import derived, folder_of, problem, tile


def test_the_generated_pages_are_current():
    for path, text in reference.pages().items():
        assert path.read_text(encoding="utf-8") == text, "run `python docs/reference.py`"


def test_rule_names_are_unique():
    rules = set().union(*map(reference.rules_in, reference.STAGES))
    assert len({rule.name for rule in rules}) == len(rules)


def test_every_command_and_option_is_in_the_manual():
    text = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md"))
    options = {name for c in main.commands.values() for option in c.params for name in option.opts}
    words = {*main.commands, *(name for name in options if name.startswith("--"))}
    assert {word for word in words if not re.search(rf"[` ]{word}\b", text)} == set()


@pytest.mark.parametrize("page", ["README.md", "docs/command-line.md", "docs/cycle-model.md"])
def test_the_examples_run(tmp_path, monkeypatch, page):
    shutil.copytree(ROOT / "configs", tmp_path / "configs")
    monkeypatch.chdir(tmp_path)
    assert run_examples(page) > 0


def test_the_python_examples_multiply(tmp_path, monkeypatch):
    scaled = problem("TN", "F4", DestDataType="f32", MXBlockA=32, MXBlockB=32)
    half = derived("gfx950", problem("TN", "f16"), tile())
    shape = tile(128, MatrixInstruction=[16, 16, 128, 1, 1, 2, 2, 1, 1])
    swizzled = derived("gfx950", scaled, shape | {"MXScaleFormat": "HostPreSwizzle"})
    shutil.copytree(folder_of(half, swizzled), tmp_path / "out")
    monkeypatch.chdir(tmp_path)
    names = {}
    assert run_examples("docs/python-api.md", names) == 2
    np.testing.assert_array_equal(names["d"], np.full((300, 100), 200))
    exact = mx.dequantize(names["a"]) @ mx.dequantize(names["b"])
    np.testing.assert_allclose(names["y"], exact, atol=1e-4)


def test_the_quantised_examples_run(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "configs", tmp_path / "configs")
    monkeypatch.chdir(tmp_path)
    names = {}
    assert run_examples("docs/quantised.md", names) == 3
    assert names["y"].shape == (5, 96)


def test_the_symbolic_assembly_is_given_registers_and_waits(toolchain, tmp_path):
    (text,), source = blocks("docs/passes.md", "asm"), tmp_path / "kernel.s"
    source.write_text(lowered(text, "gfx942").text)
    assert "s_waitcnt" not in text
    assert "s_waitcnt vmcnt(0)" in toolchain.listing(source, "gfx942")


def test_the_readmes_config_yields_the_loop_that_it_shows(tmp_path):
    (config,), (shown,) = blocks("README.md", "yaml"), blocks("README.md", "text")
    (solution,) = derive_solutions([save(tmp_path, config)], arch="gfx950").solutions
    loop = generate(solution.kernel, 4).text.partition("main_loop:")[2]
    assert shown in re.sub(r"(?m)^ +| *//.*", "", loop).replace("\n\n", "\n")


def test_the_configs_page_shows_valid_configs(tmp_path):
    found = [
        derive_solutions([save(tmp_path, text)], arch="gfx942")
        for text in blocks("docs/configs.md", "yaml")
    ]
    assert [(len(each.solutions), each.warnings) for each in found] == [(8, []), (2, [])]
