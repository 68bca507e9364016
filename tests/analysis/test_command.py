"""`tensilegen analyze` as a user meets it."""

import json
import shutil
from html.parser import HTMLParser
from math import prod

import pytest
from click.testing import CliRunner

from tensilegen.cli import main
from tests.builder.support import manifest
from tests.support import derived, folder_of, problem, tile

MARKUP = '<img src=x onerror="alert(1)">&amp;{{7}}'


def library(arch, **keys):
    return folder_of(derived(arch, problem("TN", "bf16"), tile(**keys)))


def analyze(*words):
    return CliRunner().invoke(main, ["analyze", *map(str, words)], catch_exceptions=False)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.elements, self.texts = [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.append(data)


def test_json_agrees_with_the_manifest_and_with_itself(arch):
    folder = library(arch)
    result = analyze(folder, "--json", "--size", "999,512,2,4100", "--size", "8,8,1,8")
    (found,) = json.loads(result.stdout)["solutions"]
    (kernel,) = (
        each for each in manifest(folder)["kernels"] if each["source"].endswith(found["source"])
    )
    assert found["lds_bytes"] == kernel["lds_bytes"]
    assert 0 <= found["vgprs"] + found["agprs"] - kernel["vgprs"] - kernel["agprs"] < 12
    assert found["calibrated"] == (arch == "gfx942")
    large, small = found["sizes"]
    assert large["time_us"] == pytest.approx(sum(large["breakdown_us"].values()))
    assert large["tflops"] == pytest.approx(2e-6 * prod(large["size"]) / large["time_us"])
    assert large["loop_busy"] + sum(large["idle"]["loop"].values()) == pytest.approx(1)
    assert small["loop_busy"] is None
    lines = (folder / kernel["source"]).read_text().splitlines()
    for place in large["loop_stalls"]:
        assert place["instruction"].split()[0].removesuffix("_e32") in lines[place["line"] - 1]


def test_the_default_size_fills_the_chip(arch):
    (found,) = json.loads(analyze(library(arch), "--json").stdout)["solutions"]
    units = {"gfx942": 304, "gfx950": 256}[arch]
    assert found["sizes"][0]["workgroups"] == units * found["workgroups_per_cu"]
    told = analyze(library(arch)).stdout
    assert f"matrix pipes {found['sizes'][0]['loop_busy']:.1%} busy" in told
    assert ("uncalibrated" in told) == (arch == "gfx950")


def test_the_page_stands_alone_and_keeps_text_as_text(tmp_path):
    folder = shutil.copytree(library("gfx942"), tmp_path / f"résumé {MARKUP}")
    records = manifest(folder)
    records["solutions"][0]["name"] = MARKUP
    (folder / "manifest.json").write_text(json.dumps(records))
    result = analyze(folder, "--html", tmp_path / "page.html", "--json")
    (found,) = json.loads(result.stdout)["solutions"]
    page = Page(tmp_path / "page.html")
    assert {MARKUP, str(folder)} <= set(page.texts)
    tags = [tag for tag, _ in page.elements]
    assert not {"img", "script"} & set(tags)
    links = [attributes["href"] for _, attributes in page.elements if "href" in attributes]
    assert all(link.startswith(("#", "data:")) for link in links)
    assert (tags.count("g"), tags.count("circle")) == (4 * found["workgroups_per_cu"], 1)
    assert "timeline" not in found["sizes"][0]


def test_a_size_that_one_solution_cannot_run_is_listed_with_the_reason():
    folder = library("gfx942", AssertSummationElementMultiple=8)
    result = analyze(folder, "--size", "64,64,1,60", "--size", "64,64,1,64")
    assert result.exit_code == 0
    assert "64,64,1,60: not modelled: the kernel needs K to be a multiple of 8" in result.stdout
    assert "64,64,1,64: modelled" in result.stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--size", "64,0,1,64"], "from 1 to"),
        (["--size", "64,64"], "four whole numbers"),
        (["--solution", "nothing*"], "one is named"),
        (["--html", "no/such/folder/page.html"], "cannot write"),
    ],
)
def test_bad_input_names_its_cause(words, cause):
    result = analyze(library("gfx942"), *words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
