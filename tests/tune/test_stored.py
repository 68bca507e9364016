"""Logic files that `tune` wrote in release fc7acf6. built.json has what that release built."""

import json

import numpy as np
import pytest
import yaml

import tensilegen
from tensilegen import mx
from tensilegen.config import read_input
from tensilegen.isa.targets import GFX950
from tests.config.samples import save
from tests.manual import ROOT

STORED = ROOT / "tests" / "stored" / "fc7acf6" / "tuned"
PLAIN = next(p for p in STORED.glob("gfx950/fp4*") if "MXScaleFormat" not in p.read_text())


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    tensilegen.build([STORED], folder, jobs=1)
    return folder


def test_they_give_the_same_solutions_and_tuned_sizes(folder):
    built = json.loads((folder / "manifest.json").read_bytes())["solutions"]
    expected = json.loads((STORED / "built.json").read_bytes())
    assert len(expected) == 6
    for now, then in zip(built, expected, strict=True):
        assert (now["arch"], now["problem"]["DataType"]) == (then["arch"], then["type"])
        assert now["parameters"].items() >= then["parameters"].items()
        assert now["launch"].items() >= then["launch"].items()
        assert now["tuned_sizes"] == then["tuned_sizes"]


@pytest.mark.parametrize(("m", "n", "k"), [(16, 16, 32), (8, 4, 2048)])
def test_the_f16_solutions_multiply(folder, arch, m, n, k):
    rng = np.random.default_rng(0)
    a, b, bias = (rng.integers(-2, 3, shape).astype("f2") for shape in ((m, k), (n, k), (m, 1)))
    out = np.empty((m, n), "f2", order="F")
    tensilegen.load(folder, arch=arch).gemm(a, b.T, out=out, bias=bias, activation="relu")
    np.testing.assert_array_equal(out, np.maximum(a.astype("f8") @ b.T + bias, 0))


@pytest.mark.parametrize("layout", [lambda packed: packed, mx.swizzle_scales])
def test_the_mx_solutions_multiply_with_plain_and_with_swizzled_scales(folder, layout):
    rng = np.random.default_rng(0)
    a, b = (
        mx.quantize(
            rng.integers(-4, 5, (rows, 288)) * rng.choice([1, 2, 4], (rows, 9)).repeat(32, 1)
        )
        for rows in (40, 6)
    )
    d = tensilegen.load(folder, arch="gfx950").gemm(layout(a), layout(b).T)
    np.testing.assert_array_equal(d, mx.dequantize(a) @ mx.dequantize(b).T)


@pytest.mark.parametrize(
    "saved_again",
    [
        lambda text: "\ufeff# Copyright\r\n" + text.replace("\n", "\r\n"),
        lambda text: text.encode("utf-16"),
        lambda text: yaml.safe_dump(yaml.safe_load(text)),
        lambda text: text.replace("Batched: true", "Batched: true, StridedBatched: true"),
    ],
)
def test_plain_scales_stay_plain_when_the_file_is_saved_again(tmp_path, saved_again):
    found = read_input(save(tmp_path, saved_again(PLAIN.read_text())))
    assert [each.mx_scale_format for _, each in found.candidates(GFX950)] == ["NoSwizzle"]
