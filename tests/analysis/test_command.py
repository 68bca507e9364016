"""`tensilegen analyze` as a user meets it."""

import json
import shutil
from html.parser import HTMLParser
from math import prod

import pytest
from click.testing import CliRunner

from tensilegen.cli import main
from tensilegen.isa.targets import TARGETS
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
    assert (found["device"], found["calibrated"]) == (TARGETS[arch].device.name, True)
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


@pytest.mark.parametrize(
    ("words", "units"),
    [(["--device", "MI300A"], 228), (["--compute-units", 80], 80), (["--compute-units", 38], 38)],
)
def test_another_device_is_filled_with_its_own_cus(words, units):
    (found,) = json.loads(analyze(library("gfx942"), "--json", *words).stdout)["solutions"]
    size = found["sizes"][0]["workgroups"]
    assert 0 <= units * found["workgroups_per_cu"] - size < 16
    assert "uncalibrated" in analyze(library("gfx942"), *words).stdout


def test_idle_cus_and_padding_are_named_with_a_remedy():
    wide = library("gfx950", MatrixInstruction=[16, 16, 16, 1, 1, 2, 8, 2, 2], PrefetchGlobalRead=2)
    told = analyze(wide, "--size", "1792,16,1,4096").stdout
    assert told.index("28 of 256 CUs have work") < told.index("GlobalSplitU") < told.index("busy")
    assert "94% padding" in told


def test_selected_models_what_select_chooses_with_its_launch():
    tiles = tile(), tile(MatrixInstruction=[16, 16, 16, 1, 1, 4, 4, 2, 2])
    folder = folder_of(*(derived("gfx942", problem("TN", "bf16"), each) for each in tiles))
    words = [
        str(folder),
        "--json",
        "--size=64,64,1,8192",
        "--size=4096,4096,1,512",
        "--device=mi308x",
    ]
    chosen = json.loads(CliRunner().invoke(main, ["select", *words]).stdout)["selections"]
    found = json.loads(analyze(*words, "--selected").stdout)["solutions"]
    modelled = [(run["size"], x["name"], run["launch"]) for x in found for run in x["sizes"]]
    best = [(x["size"], x["ranking"][0]["solution"], x["ranking"][0]["launch"]) for x in chosen]
    assert sorted(modelled) == best
    assert len(found) == 2
    assert {launch["wgm_xcc"] for *_, launch in best} == {4}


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
    assert ", ".join(map(str, found["sizes"][0]["size"])) in page.texts
    assert [each["class"] for tag, each in page.elements if tag == "text" and "class" in each] == [
        "point"
    ]
    assert "timeline" not in found["sizes"][0]


def test_a_size_that_one_solution_cannot_run_is_listed_with_the_reason():
    folder = library("gfx942", AssertSummationElementMultiple=8)
    result = analyze(folder, "--size", "64,64,1,60", "--size", "64,64,1,64")
    assert result.exit_code == 0
    assert "64,64,1,60: not modelled: K is 60, and the kernel" in result.stdout
    assert "64,64,1,64: modelled" in result.stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--size", "64,0,1,64"], "at least 1"),
        (["--size", "64,64"], "four whole numbers"),
        (["--solution", "nothing*"], "one is named"),
        (["--selected"], "needs a --size"),
        (["--device", "mi355x"], "which is a gfx950"),
        (["--device", "h100"], "mi300x"),
        (["--html", "no/such/folder/page.html"], "cannot write"),
    ],
)
def test_bad_input_names_its_cause(words, cause):
    result = analyze(library("gfx942"), *words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
