"""Kernels that Triton compiles give NumPy's results, with every check on.

Neither the kernels nor their instruction choices are ours, so a mistake that the generator and
the emulator shared would show here.
"""

import struct
from dataclasses import dataclass

import ml_dtypes
import numpy as np
import pytest

from tensilegen import mx
from tensilegen.emulator import Fault, Launch, Memory, load_kernel, run

pytestmark = pytest.mark.triton

TYPES = {
    "fp16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "fp32": np.float32,
    "fp64": np.float64,
    "i8": np.int8,
    "i32": np.int32,
    "i64": np.int64,
    "fp8e4b8": ml_dtypes.float8_e4m3fnuz,
    "fp8e5b16": ml_dtypes.float8_e5m2fnuz,
    "fp8e4nv": ml_dtypes.float8_e4m3fn,
    "fp8e5": ml_dtypes.float8_e5m2,
    "e4m3": ml_dtypes.float8_e4m3fn,
    "e2m1": ml_dtypes.float4_e2m1fn,
}
SCALED = {"e4m3": "fp8e4nv", "e2m1": "u8"}
M, N, TILE = 112, 80, 64
WIDTH = 512


@dataclass(frozen=True)
class Case:
    arch: str
    types: str  # of A, B and D
    layout: str  # in BLAS's letters: K is contiguous in a transposed A and an untransposed B
    shows: str  # text that the assembly must hold, so that the case tests what it claims to
    mfma: int = 16
    depth: int = 64
    waves: int = 4
    to_lds: bool = False
    buffers: bool = True

    def __str__(self):
        return "-".join([self.arch, *self.types.split(), self.layout, self.shows.split()[0]])


CASES = [
    Case("gfx942", "fp16 fp16 fp16", "TN", "v_mfma_f32_16x16x16_f16"),
    Case("gfx942", "fp16 fp16 fp32", "NN", "v_mfma_f32_32x32x8_f16", mfma=32),
    Case("gfx942", "bf16 bf16 bf16", "NT", "v_mfma_f32_16x16x16_bf16"),
    Case("gfx942", "bf16 bf16 fp32", "TT", "global_load_dwordx4", mfma=32, buffers=False),
    Case("gfx942", "fp32 fp32 fp32", "NN", "v_mfma_f32_16x16x4_f32", depth=32, waves=8),
    Case("gfx942", "fp32 fp32 fp32", "TN", "v_mfma_f32_32x32x2_f32", mfma=32, depth=16),
    Case("gfx942", "i8 i8 i32", "TN", "v_mfma_i32_16x16x32_i8"),
    Case("gfx942", "i8 i8 i32", "NT", "v_mfma_i32_32x32x16_i8", mfma=32),
    Case("gfx942", "fp8e4b8 fp8e4b8 fp16", "TN", "v_mfma_f32_16x16x32_fp8_fp8"),
    Case("gfx942", "fp8e4b8 fp8e5b16 fp32", "NN", "v_mfma_f32_32x32x16_bf8_fp8", mfma=32),
    Case("gfx942", "fp32 fp32 fp32", "NT", "buffer_load_dword offen lds", depth=16, to_lds=True),
    Case("gfx950", "fp16 fp16 fp16", "TN", "v_mfma_f32_16x16x32_f16 v_cvt_pk_f16_f32"),
    Case("gfx950", "bf16 bf16 bf16", "TN", "buffer_load_dwordx4 offen lds", to_lds=True),
    Case("gfx950", "bf16 bf16 fp32", "NN", "ds_read_b64_tr_b16", to_lds=True),
    Case("gfx950", "fp16 fp16 fp32", "NT", "v_mfma_f32_32x32x16_f16 ds_read_b64_tr_b16", mfma=32),
    Case("gfx950", "bf16 bf16 bf16", "TT", "global_load_lds_dwordx4", to_lds=True, buffers=False),
    Case("gfx950", "fp32 fp32 fp32", "TT", "v_mfma_f32_16x16x4_f32", depth=32),
    Case("gfx950", "i8 i8 i32", "TN", "v_mfma_i32_16x16x64_i8", waves=8),
    Case("gfx950", "i8 i8 i32", "NN", "v_mfma_i32_32x32x32_i8", mfma=32),
    Case("gfx950", "fp8e4nv fp8e4nv fp32", "NT", "ds_read_b64_tr_b8", depth=128, to_lds=True),
    Case("gfx950", "fp8e4nv fp8e5 bf16", "TN", "v_mfma_f32_16x16x128_f8f6f4", depth=128),
    Case("gfx950", "fp8e5 fp8e4nv fp32", "TN", "v_mfma_f32_32x32x64_f8f6f4", mfma=32),
    Case("gfx950", "fp8e5 fp8e5 fp32", "TN", "v_mfma_f32_16x16x32_bf8_bf8", depth=32),
    Case("gfx950", "e2m1 e2m1 fp32", "TN", "v_mfma_scale_f32_16x16x128", depth=256, to_lds=True),
    Case("gfx950", "e4m3 e4m3 fp32", "TN", "v_mfma_scale_f32_16x16x128", depth=128),
    Case("gfx950", "e4m3 e2m1 fp32", "TN", "v_mfma_scale_f32_32x32x64", mfma=32, depth=128),
]


def compile_into(folder, monkeypatch, *request, to_lds=False):
    """The files of `compile_kernel(*request)`, and its dynamic LDS bytes."""
    kernels = pytest.importorskip("tests.oracles.triton_kernels", reason="Triton is not installed")
    monkeypatch.setenv("TRITON_HIP_USE_ASYNC_COPY", str(int(to_lds)))
    monkeypatch.setenv("TRITON_DEFAULT_FP_FUSION", "1")
    text, binary, lds_bytes = kernels.compile_kernel(*request)
    (folder / "kernel.s").write_text(text)
    (folder / "kernel.co").write_bytes(binary)
    return folder / "kernel.s", folder / "kernel.co", lds_bytes


def compile_case(case, folder, monkeypatch):
    a, b, d = case.types.split()
    pointers = {"a": SCALED.get(a, a), "b": SCALED.get(b, b), "d": d}
    pointers |= {"a_scales": "u8", "b_scales": "u8"}
    constants = {
        "a_k_contiguous": case.layout[0] == "T",
        "b_k_contiguous": case.layout[1] == "N",
        "a_format": a if a in SCALED else "",
        "b_format": b if b in SCALED else "",
        "tile": TILE,
        "depth": case.depth,
    }
    options = {"num_warps": case.waves, "num_stages": 2, "matrix_instr_nonkdim": case.mfma}
    request = ("matmul", case.arch, pointers, constants, options, case.buffers)
    return compile_into(folder, monkeypatch, *request, to_lds=case.to_lds)


def operand(rng, rows, k, name, k_contiguous):
    """Stored data, its leading dimension, its scales and its values, on which sums are exact."""
    values = rng.integers(-3, 4, (rows, k))
    stored = values.astype(np.float32).astype(TYPES[name])
    scales = rng.integers(125, 130, (rows, k // 32), np.uint8)
    if name == "e2m1":
        codes = stored.view(np.uint8)
        stored = codes[:, 0::2] | codes[:, 1::2] << 4
    if name in SCALED:
        values = values * 2.0 ** (scales.repeat(32, axis=1) - 127.0)
    stored = np.ascontiguousarray(stored if k_contiguous else stored.T)
    return stored, stored.shape[1], scales, values


def multiply(case, kernel, lds_bytes, **options):
    """D from the kernel, and from NumPy."""
    rng = np.random.default_rng(1)
    a_type, b_type, d_type = case.types.split()
    k = 3 * case.depth + 32
    a, lda, a_scales, a_values = operand(rng, M, k, a_type, case.layout[0] == "T")
    b, ldb, b_scales, b_values = operand(rng, N, k, b_type, case.layout[1] == "N")
    d = np.ones((M, N + 16), TYPES[d_type])[:, :N]
    memory = Memory()
    pointers = [memory.map(a, "A"), memory.map(b, "B"), memory.map(d, "D", writable=True)]
    pointers += [memory.map(a_scales, "A's scales"), memory.map(b_scales, "B's scales")]
    # Triton appends two pointers of its own, which these kernels do not use.
    arguments = struct.pack("<5Q6i2Q", *pointers, M, N, k, lda, ldb, N + 16, 0, 0)
    grid = (-(-M // TILE), -(-N // TILE), 1)
    run(memory, Launch(kernel, arguments, grid, (64 * case.waves, 1, 1), lds_bytes, **options))
    expected = (a_values @ b_values.T).astype(np.float32).astype(d.dtype)
    return d.astype(np.float64), expected.astype(np.float64)


@pytest.mark.parametrize(("arch", "case"), [(case.arch, case) for case in CASES], ids=str)
def test_matmul(arch, case, tmp_path, monkeypatch, toolchain):
    source, code_object, lds_bytes = compile_case(case, tmp_path, monkeypatch)
    assert all(word in source.read_text() for word in case.shows.split())
    kernel = load_kernel(source, code_object, toolchain=toolchain)
    assert kernel.arch == arch
    for preload in (True, False):
        np.testing.assert_array_equal(*multiply(case, kernel, lds_bytes, preload=preload))


@pytest.mark.parametrize(("arch", "mfma"), [("gfx950", 16), ("gfx950", 32)])
def test_fp4_packed_along_rows(arch, mfma, tmp_path, monkeypatch, toolchain):
    pointers = {"a": "u8", "b": "u8", "d": "fp32", "a_scales": "u8", "b_scales": "u8"}
    options = {"num_warps": 4, "matrix_instr_nonkdim": mfma}
    request = ("fp4_along_rows", arch, pointers, {"tile": TILE, "depth": 128}, options)
    source, code_object, lds_bytes = compile_into(tmp_path, monkeypatch, *request)
    assert "ds_read_b64_tr_b4" in source.read_text()
    a, b = (mx.quantize(x) for x in np.random.default_rng(0).integers(-6, 7, (2, TILE, 128)))
    memory, d = Memory(), np.zeros((TILE, TILE), np.float32)
    arrays = mx.along_rows(a).data, mx.along_rows(b).data, d, a.scales, b.scales
    addresses = [memory.map(x, str(i), writable=x is d) for i, x in enumerate(arrays)]
    kernel = load_kernel(source, code_object, toolchain=toolchain)
    run(
        memory,
        Launch(kernel, struct.pack("<7Q", *addresses, 0, 0), (1, 1, 1), (256, 1, 1), lds_bytes),
    )
    np.testing.assert_array_equal(d, mx.dequantize(a) @ mx.dequantize(b).T)


def test_code_object_alone(arch, tmp_path, monkeypatch, toolchain):
    if toolchain.objdump is None:
        pytest.skip("there is no llvm-objdump")
    case = next(case for case in CASES if case.arch == arch)
    _, code_object, lds_bytes = compile_case(case, tmp_path, monkeypatch)
    kernel = load_kernel(code_object=code_object, toolchain=toolchain)
    np.testing.assert_array_equal(*multiply(case, kernel, lds_bytes))


@pytest.mark.parametrize(("dropped", "rule"), [("s_barrier", "lds-race"), ("s_waitcnt", "wait")])
def test_checks_see_a_foreign_kernel(arch, dropped, rule, tmp_path, monkeypatch, toolchain):
    case = next(case for case in CASES if case.arch == arch)
    source, _, lds_bytes = compile_case(case, tmp_path, monkeypatch)
    lines = ["s_nop 0" if dropped in line else line for line in source.read_text().splitlines()]
    source.write_text("\n".join(lines))
    with pytest.raises(Fault) as caught:
        multiply(case, load_kernel(source, arch=arch, toolchain=toolchain), lds_bytes)
    assert caught.value.rule == rule


@pytest.fixture
def apply(arch, tmp_path, monkeypatch, toolchain):
    """Runs one of the kernels that are not matmuls: x, y, any other arrays, and n."""
    names = {np.dtype(dtype): name for name, dtype in TYPES.items() if name not in SCALED}

    def launch(name, n, programs, waves=4, waivers=None, **arrays):
        pointers = {key: names[array.dtype] for key, array in arrays.items()}
        request = (name, arch, pointers, {"width": WIDTH}, {"num_warps": waves})
        source, code_object, lds_bytes = compile_into(tmp_path, monkeypatch, *request)
        memory = Memory()
        addresses = [
            memory.map(array, key, writable=key != "x", poisoned=key == "scratch")
            for key, array in arrays.items()
        ]
        arguments = struct.pack(f"<{len(addresses)}Qq2Q", *addresses, n, 0, 0)
        kernel = load_kernel(source, code_object, toolchain=toolchain)
        shape = ((programs, 1, 1), (64 * waves, 1, 1))
        run(memory, Launch(kernel, arguments, *shape, lds_bytes, waivers=waivers or {}), seed=1)
        return arrays["y"]

    return launch


def test_reductions_across_lanes(apply):
    x = np.random.default_rng(0).normal(size=(3, WIDTH - 48)).astype(np.float32)
    expected = np.exp(x) / np.exp(x).sum(axis=1, keepdims=True)
    np.testing.assert_allclose(apply("softmax", WIDTH - 48, 3, x=x, y=x * 0), expected, rtol=2e-6)


@pytest.mark.parametrize("name", ["i32", "i64", "fp32", "fp64"])
def test_division(apply, name):
    """Random bits reach denormals, overflows and every other case of the scaling."""
    dtype, count = np.dtype(TYPES[name]), 64 * WIDTH
    rng = np.random.default_rng(0)
    x = np.frombuffer(rng.bytes(2 * count * dtype.itemsize), dtype).reshape(2, -1).copy()
    if dtype.kind == "i":
        x[1] = x[1] >> rng.integers(8 * dtype.itemsize, size=count) | 1
    with np.errstate(all="ignore"):
        expected = x[0] / x[1] if dtype.kind == "f" else (x[0] - np.fmod(*x)) // x[1]
    result = apply("divide", count, 64, x=x, y=np.zeros(count, dtype))
    np.testing.assert_array_equal(result, expected)


def test_conversions(arch, apply):
    eights = ("fp8e4b8", "fp8e5b16") if arch == "gfx942" else ("fp8e4nv", "fp8e5")
    x = (np.random.default_rng(0).normal(size=4 * WIDTH) * 40).astype(np.float32)
    reason = "LLVM converts into both halves of a register back to back; the ISA manual does not"
    for name in ("bf16", *eights):
        waivers = {"hazard:partial-result-to-valu": reason} if name in ("fp8e4nv", "fp8e5") else {}
        narrow = apply("convert", len(x), 4, waivers=waivers, x=x, y=np.zeros(len(x), TYPES[name]))
        assert narrow.tobytes() == x.astype(TYPES[name]).tobytes()
        wide = apply("convert", len(x), 4, x=narrow, y=np.zeros(len(x), np.float16))
        assert (wide == narrow.astype(np.float32).astype(np.float16)).all()


def test_a_hand_over_that_llvm_wrote(apply):
    """With one wave, because LLVM lets other waves reach the barrier with stores in flight."""
    x = np.random.default_rng(0).integers(9, size=(16, WIDTH)).astype(np.float32)
    shared = {"scratch": np.zeros_like(x), "counter": np.zeros(1, np.int32)}
    assert (
        apply("sum_when_last", 16, 16, waves=1, x=x, y=x[0] * 0, **shared) == 2 * x.sum(axis=0)
    ).all()
