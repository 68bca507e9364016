"""The generated pages are current, and the manual's examples work."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from docs import reference
from tensilegen.cli import main
from tensilegen.codegen import generate
from tensilegen.library.selection import select
from tests.config.samples import save

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def run_examples(page):
    """Run a page's tensilegen commands, then its Python, and count them."""
    lines = [line for block in blocks(page, "sh") for line in re.split(r"\n|&& ", block)]
    commands = [line for line in lines if line.startswith("tensilegen ")]
    for line in commands:
        command, _, destination = line.partition(" > ")
        words = shlex.split(command, comments=True)[1:]
        result = CliRunner().invoke(main, words, catch_exceptions=False)
        assert result.exit_code == 0, f"{line}\n{result.output}"
        if destination:
            Path(destination).write_bytes(result.stdout_bytes)
    programs = blocks(page, "python")
    exec("\n".join(programs), {})
    return len(commands) + len(programs)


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


@pytest.mark.parametrize("page", ["README.md", "docs/command-line.md"])
def test_the_examples_run(tmp_path, monkeypatch, page):
    shutil.copytree(ROOT / "configs", tmp_path / "configs")
    monkeypatch.chdir(tmp_path)
    assert run_examples(page) > 0


def test_the_readmes_config_yields_the_loop_that_it_shows(tmp_path):
    (config,), (shown,) = blocks("README.md", "yaml"), blocks("README.md", "text")
    (solution,) = select([save(tmp_path, config)], arch="gfx950").solutions
    loop = generate(solution.kernel, 4).text.partition("main_loop:")[2]
    assert shown in re.sub(r"(?m)^ +| *//.*", "", loop).replace("\n\n", "\n")


def test_the_configs_page_shows_valid_configs(tmp_path):
    found = [
        select([save(tmp_path, text)], arch="gfx942") for text in blocks("docs/configs.md", "yaml")
    ]
    assert [(len(each.solutions), each.warnings) for each in found] == [(8, []), (2, [])]
