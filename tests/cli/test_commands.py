"""The commands as a user meets them: output, messages and exit status."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from tensilegen.cli import main
from tests.builder.support import manifest, rewrite_kernel, small_config
from tests.config.samples import CONFIG, save

EXAMPLES = sorted(path.stem for path in Path(__file__).parents[2].glob("configs/*.yaml"))


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def test_help_loads_nothing_heavy():
    program = "import sys, tensilegen.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"numpy", "yaml", "jinja2", "joblib", "rich"} & set(loaded)


def test_example_lists_every_bundled_config():
    assert [line.split()[0] for line in run("example").stdout.splitlines()] == EXAMPLES
    refused = run("example", "../setup")
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "gemm" in refused.stderr


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_is_valid_without_warnings(tmp_path, name):
    result = run("check", save(tmp_path, run("example", name).stdout), "--limit", 2)
    assert result.exit_code == 0
    assert "warning" not in result.stderr


def test_check_prints_one_json_object_that_agrees_with_build(tmp_path, arch):
    path = small_config(tmp_path, DebugStreamK=[0, 1], LdsPadA=[0, 8])
    checked = run("check", path, "--arch", arch, "--json")
    built = run("build", path, "--arch", arch, "-o", tmp_path / "out", "--json")
    found = manifest(tmp_path / "out")
    assert (checked.exit_code, built.exit_code) == (0, 0)
    assert [each.pop("arch") for each in found["rejected"]] == [arch]
    printed = json.loads(checked.stdout)
    # Only a build knows how many registers the allocator took.
    planned, taken = (
        [each["features"].pop("registers") for each in records]
        for records in (printed["accepted"], found["solutions"])
    )
    assert planned == pytest.approx(taken, abs=16)
    assert printed == {"accepted": found["solutions"], "rejected": found["rejected"]}
    assert json.loads(built.stdout)["solutions"] == 1
    for result in (checked, built):
        assert result.stderr.count("LdsPadA") == 1
        assert f"1 rejected by stream-k-variant\n    {path}:" in result.stderr


def test_explain_shows_each_derived_value_with_its_rule(tmp_path):
    words = ("check", small_config(tmp_path), "--arch", "gfx950", "--explain", "--set", "DepthU=64")
    [solution] = json.loads(run(*words, "--json").stdout)["accepted"]
    assert {row["key"]: row["value"] for row in solution["explain"]} == solution["derived"]
    assert solution["parameters"]["DepthU"] == 64
    text = run(*words).stdout
    assert all(f"{row['key']} = " in text and row["rule"] in text for row in solution["explain"])


@pytest.mark.parametrize("command", [["check"], ["build", "-o", "out"]])
def test_a_tile_too_large_for_lds_is_rejected_aloud(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    path = small_config(tmp_path, MatrixInstruction=[16, 16, 16, 1, 1, 8, 8, 2, 2], DepthU=256)
    result = run(*command, path, "--arch", "gfx942", "--json")
    [rejected] = json.loads(result.stdout)["rejected"]
    assert (result.exit_code, rejected["rule"]) == (1, "lds-capacity")
    assert "65536" in rejected["message"].replace(",", "")
    assert "DepthU" in rejected["message"]
    assert rejected["message"] in result.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["check", "misspelt.yaml"], "misspelt.yaml:9: unknown key 'TransposA'"),
        (["check", "missing.yaml"], "missing.yaml: No such file"),
        (["check", "input.yaml", "--arch", "gfx90a"], "no supported target"),
        (["check", "input.yaml", "--set", "DepthU=[/bold]"], "not a list of 1"),
        (["check", "input.yaml", "--limit", "0"], "--limit"),
        (["build", "input.yaml", "-o", "input.yaml"], "cannot build into input.yaml"),
        (["build", "input.yaml", "-o", "out", "--llvm", "."], "does not hold ld.lld"),
        (["build", "input.yaml", "-o", "out", "--scheduler", "no://"], "cannot reach a Dask"),
        (["verify", "."], "manifest.json"),
        (["verify", ".", "--size", "1,2,3"], "four whole numbers"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    save(tmp_path, CONFIG)
    save(tmp_path, CONFIG.replace("TransposeA", "TransposA"), "misspelt.yaml")
    result = run(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_verify_passes_a_sound_library_and_fails_a_wrong_one(tmp_path, arch, toolchain):
    out = tmp_path / "out"
    run("build", small_config(tmp_path), "-o", out, "--arch", arch)
    words = ("verify", out, "--size", "20,18,2,40", "--json")
    sound = run(*words)
    assert (sound.exit_code, json.loads(sound.stdout)["passed"]) == (0, 1)
    assert run(*words, "--solution", "none*").exit_code == 2

    rewrite_kernel(out, toolchain, lambda text: text.replace("16x16x16_f16", "16x16x16_bf16"))
    wrong = run(*words)
    [failure] = json.loads(wrong.stdout)["failed"]
    assert (wrong.exit_code, failure["size"]) == (1, [20, 18, 2, 40])
    assert failure["solution"] in wrong.stderr
