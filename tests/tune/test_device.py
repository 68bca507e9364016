"""`tune --device`."""

import json

from click.testing import CliRunner

from tensilegen.cli import main

SIZE = ["--type", "bf16", "--layout", "TN", "--size", "64,64,1,2048", "--candidates", "2", "-j1"]
TINY = ["--set", "MatrixInstruction=[16,16,16,1,1,1,1,1,1]", "--set", "GlobalSplitU=0"]


def tune(*words):
    return CliRunner().invoke(
        main, ["tune", *SIZE, *TINY, *map(str, words)], catch_exceptions=False
    )


def test_a_device_sets_the_target_and_the_cu_count(tmp_path):
    result = tune("-o", tmp_path, "--device", "mi308x", "--json")
    (winner,) = json.loads(result.stdout)["winners"]
    assert winner["file"] == str(tmp_path / "gfx942" / "bf16_TN_80cu.yaml")
    assert "CUCount: 80" in (tmp_path / "gfx942" / "bf16_TN_80cu.yaml").read_text()


def test_a_device_of_another_target_is_refused(tmp_path):
    result = tune("-o", tmp_path, "--device", "mi300a", "--arch", "gfx950")
    assert result.exit_code == 2
    assert "mi300a is a gfx942" in result.stderr
