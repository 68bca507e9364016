"""The manual's examples for a GPU, through the stand-in runtime."""

import csv
import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import tensilegen
from tests.export.libraries import built, logic_file
from tests.hip.tensors import DlPack
from tests.manual import run_examples
from tests.support import problem, tile


@pytest.mark.parametrize("arch", ["gfx942"])
def test_the_examples_run(gpu, tmp_path, monkeypatch):
    logic = logic_file(gpu.arch, problem("TN", "f16"), [(tile(), [(8, 8, 1, 32)])])
    shutil.copytree(built(logic), tmp_path / "out")
    monkeypatch.chdir(tmp_path)
    a, b = np.ones((9, 40), np.float16), np.ones((7, 40), np.float16).T
    stream = SimpleNamespace(cuda_stream=0x7F00)
    torch = SimpleNamespace(cuda=SimpleNamespace(current_stream=lambda: stream))
    names = {"tensilegen": tensilegen, "torch": torch, "a": a, "b": b, "x": DlPack(gpu, 2 * a)}
    names |= {"w": SimpleNamespace(T=DlPack(gpu, b)), "y": DlPack(gpu, np.zeros((9, 7), a.dtype))}
    assert run_examples("docs/hip.md", names) == 2
    gpu.hipStreamSynchronize(stream.cuda_stream)
    np.testing.assert_array_equal(names["d"], a @ b)
    np.testing.assert_array_equal(names["y"].get(), 2 * a @ b)
    (row,) = csv.DictReader(Path("times.csv").read_text().splitlines())
    assert row["status"] == "ok"
