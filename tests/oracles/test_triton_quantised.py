"""Block-scale and AWQ kernels that Triton compiles give the same bits as ours, on the emulator."""

import struct

import numpy as np
import pytest

from tensilegen import mx
from tensilegen.emulator import Launch, Memory, load_kernel, run
from tests.kernels.test_quantised import HALF_K, blocks, shape, weights
from tests.oracles.test_triton import TYPES, compile_into
from tests.support import build

pytestmark = pytest.mark.triton
TILE = 32


@pytest.fixture
def triton_product(arch, tmp_path, monkeypatch, toolchain):
    """Runs a kernel that takes two inputs, the result, two more arrays, and M, N and K."""
    kinds = {np.dtype(dtype): name for name, dtype in TYPES.items() if name != "e4m3"}

    def launch(name, m, n, k, **arrays):
        first, second, *others = arrays.items()
        arrays = dict([first, second, ("out", np.zeros((m, n), np.float32)), *others])
        pointers = {key: kinds[array.dtype] for key, array in arrays.items()}
        request = (name, arch, pointers, {"tile": TILE}, {"num_warps": 4})
        source, code_object, lds_bytes = compile_into(tmp_path, monkeypatch, *request)
        memory = Memory()
        addresses = [memory.map(array, key, writable=key == "out") for key, array in arrays.items()]
        kernel = load_kernel(source, code_object, toolchain=toolchain)
        arguments = struct.pack("<5Q4i2Q", *addresses, m, n, k, 0, 0, 0)
        grid = -(-m // TILE), -(-n // TILE), 1
        run(memory, Launch(kernel, arguments, grid, (256, 1, 1), lds_bytes))
        assert np.count_nonzero(arrays["out"]) > 0.9 * m * n
        return arrays["out"]

    return launch


def test_block_scales(arch, triton_product):
    rng, (m, n, k) = np.random.default_rng(0), (48, 144, 304)
    fp8 = TYPES["fp8e4b8" if arch == "gfx942" else "fp8e4nv"]
    x, w = (rng.integers(-4, 5, (rows, k)).astype(np.float32).astype(fp8) for rows in (m, n))
    # With scales of few bits, every sum is exact.
    x_scales, w_scales = (np.float32(rng.integers(1, 16, (rows, 3)) / 4) for rows in (m, 2))
    library = build(arch, blocks(), shape(32 if arch == "gfx942" else 128))
    ours = library.gemm(mx.pack(x, x_scales), mx.pack(w, w_scales).T)
    theirs = triton_product("block_scaled", m, n, k, x=x, w=w, x_scales=x_scales, w_scales=w_scales)
    np.testing.assert_array_equal(ours, theirs)


def test_awq(arch, triton_product):
    rng, (m, n, k) = np.random.default_rng(0), (32, 64, 160)
    x = rng.integers(-2, 3, (m, k)).astype(np.float16)
    qweight, qzeros = (rng.integers(-(2**31), 2**31, (rows, n // 8), np.int32) for rows in (k, 5))
    scales = rng.uniform(1, 2, (5, n)).astype(np.float16)  # weights round, and their sums do not
    library = build(arch, weights("U4", "H", 32, ScaleZeroPointA=True), shape(HALF_K[arch]))
    ours = library.gemm(x, mx.from_awq(qweight, qzeros, scales, group_size=32))
    theirs = triton_product("awq", m, n, k, x=x, qweight=qweight, qzeros=qzeros, scales=scales)
    np.testing.assert_array_equal(ours, theirs)
