"""An expert kernel that Triton compiles gives the same bits as ours, on the same emulator."""

import struct

import numpy as np
import pytest
from ml_dtypes import bfloat16

from tensilegen.emulator import Launch, Memory, load_kernel, run
from tests.oracles.test_triton import compile_into
from tests.support import build, problem, tile

pytestmark = pytest.mark.triton
TOKENS, N, K, TILE = 30, 48, 80, 32


def test_gather_multiply_weight_and_scatter(arch, tmp_path, monkeypatch, toolchain):
    rng, ends = np.random.default_rng(0), np.array([0, 41, 41, 42, 60], np.int32)
    x, w = (rng.integers(-3, 4, each).astype(bfloat16) for each in ((TOKENS, K), (5, N, K)))
    gather, scatter = rng.integers(0, TOKENS, (2, 60), np.int32)
    weights = (rng.integers(1, 9, 60) / 8).astype(np.float32)  # so that every sum is exact
    ours, theirs = np.zeros((2, TOKENS, N), np.float32)

    keys = {"GroupedGemm": True, "GatherB": True, "ScatterD": True, "DestDataType": "s"}
    build(arch, problem("TN", "bf16", **keys), tile()).grouped_gemm(
        x, w.swapaxes(1, 2), ends, gather=gather, scatter=scatter, weights=weights, out=ours
    )

    arrays = {"x": x, "w": w, "out": theirs, "ends": ends, "gather": gather, "scatter": scatter}
    arrays["weights"] = weights
    kinds = dict(zip(arrays, ("bf16", "bf16", "fp32", "i32", "i32", "i32", "fp32"), strict=True))
    request = ("experts", arch, kinds, {"tile": TILE, "depth": 32}, {"num_warps": 4})
    source, code_object, lds_bytes = compile_into(tmp_path, monkeypatch, *request)
    memory = Memory()
    pointers = [memory.map(array, name, writable=name == "out") for name, array in arrays.items()]
    kernel = load_kernel(source, code_object, toolchain=toolchain)
    arguments = struct.pack("<7Q2i2Q", *pointers, N, K, 0, 0)
    run(memory, Launch(kernel, arguments, (len(ends), -(-N // TILE), 1), (256, 1, 1), lds_bytes))

    assert np.count_nonzero(theirs) > theirs.size / 2
    assert (ours == theirs).all()
