"""`load(backend="hip")`, through the stand-in runtime."""

import ctypes.util
import gc
from types import SimpleNamespace

import numpy as np
import pytest
from ml_dtypes import bfloat16

import tensilegen
from tensilegen import Error, mx
from tensilegen.runtime.hip.api import LIBRARY_VARIABLE, HipError
from tests.hip.tensors import DlPack, Interface
from tests.support import derived, folder_of, problem, tile

STREAM = 0x7F0012345678
FUSED = problem(
    "TN",
    "f16",
    UseBias=1,
    UseScaleAlphaVec=1,
    UseScaleAB="Scalar",
    UseE=True,
    OutputAmaxD=True,
    Activation=True,
    ActivationType="relu",
)


def on_gpu(gpu, problem_type=None, **parameters):
    solution = derived(gpu.arch, problem_type or problem("TN", "f16"), tile(**parameters))
    return tensilegen.load(folder_of(solution), backend="hip")


def operands(dtype=np.float16, m=37, n=21, k=70):
    """A, B and C in small integers, with their exact product."""
    rng = np.random.default_rng(0)
    a, b, c = (rng.integers(-2, 3, shape) for shape in [(m, k), (n, k), (n, m)])
    return a.astype(dtype), b.astype(dtype).T, c.astype(dtype).T, a @ b.T


@pytest.mark.parametrize(
    ("parameters", "launches"),
    [
        ({}, 1),
        ({"GlobalSplitU": 2}, 2),
        ({"GlobalSplitU": 2, "GlobalSplitUAlgorithm": "SingleBuffer"}, 3),
        ({"StreamK": 3}, 1),
    ],
)
def test_host_arrays_go_over_and_come_back(gpu, parameters, launches):
    library, (a, b, c, product) = on_gpu(gpu, **parameters), operands(k=300)
    d = library.gemm(a, b, c, alpha=2, beta=-3, solution=library.solutions[0])
    np.testing.assert_array_equal(d, 2 * product - 3 * c)
    assert len(gpu.launches) == launches
    assert not gpu.allocations


def test_results_that_interleave_keep_each_other_and_their_padding(gpu):
    library, (a, b, _, product) = on_gpu(gpu, FUSED), operands()
    both = np.full((80, 21), 99, np.float16, order="F")
    library.gemm(a, b, out=both[:37], e=both[40:77], activation="relu")
    np.testing.assert_array_equal(both[:37], product.clip(0))
    np.testing.assert_array_equal(both[40:77], product)
    assert (both[37:40] == 99).all()
    assert (both[77:] == 99).all()


def test_k_of_zero_allocates_nothing_for_the_operands(gpu):
    a, b, c, _ = operands(k=0)
    np.testing.assert_array_equal(on_gpu(gpu).gemm(a, b, c, beta=2), 2 * c)


@pytest.mark.parametrize(("kind", "dtype"), [(Interface, np.float16), (DlPack, bfloat16)])
def test_device_tensors_are_used_in_place(gpu, kind, dtype):
    library = on_gpu(gpu, problem("TN", "bf16" if dtype is bfloat16 else "f16"))
    a, b, c, product = operands(dtype)
    result = kind(gpu, c)
    assert library.gemm(kind(gpu, a), kind(gpu, b), result, 1, 1, result) is result
    np.testing.assert_array_equal(result.get(), product + c)
    assert len(gpu.allocations) == 3
    assert "hipMemcpyAsync" not in gpu.calls


def test_a_row_major_device_result_and_host_operands_mix(gpu):
    a, b, _, product = operands()
    out = DlPack(gpu, np.zeros((37, 21), np.float16))
    on_gpu(gpu).gemm(DlPack(gpu, a), b, out=out)
    np.testing.assert_array_equal(out.get(), product)


def test_every_epilogue_tensor_may_be_on_the_device(gpu):
    library, (a, b, c, product) = on_gpu(gpu, FUSED, GlobalSplitU=2), operands()
    bias, factors = np.arange(74, dtype=np.float32)[::2], np.arange(37, dtype=np.float32) % 3
    vectors = {"bias": bias, "alpha_vector": factors, "scale_a": np.array(2, np.float32)}
    keywords = {name: DlPack(gpu, value) for name, value in vectors.items()}
    keywords |= {"e": DlPack(gpu, c), "amax": DlPack(gpu, np.zeros(1, np.float32))}
    keywords |= {"activation": "relu", "solution": library.solutions[0]}
    size = library.workspace_size(DlPack(gpu, a), b, **keywords)
    d = library.gemm(a, b, workspace=DlPack(gpu, np.zeros(size, np.uint8)), **keywords)
    before = 2 * product * factors[:, None] + bias[:, None]
    np.testing.assert_array_equal(keywords["e"].get(), before)
    np.testing.assert_array_equal(d, before.clip(0))
    assert keywords["amax"].get() == before.max()


@pytest.mark.parametrize("arch", ["gfx942"])
@pytest.mark.parametrize("kind", [DlPack, Interface])
def test_complex_tensors_may_be_on_the_device(gpu, kind):
    a, b, c, product = operands(np.complex128, k=9)
    library = on_gpu(gpu, problem("TN", "z", ComplexConjugateA=True), k=4, GlobalSplitU=0)
    out = kind(gpu, np.zeros_like(c))
    library.gemm(kind(gpu, 1j * a), kind(gpu, b), alpha=2j, out=out, conjugate="a", stream=STREAM)
    gpu.hipStreamSynchronize(STREAM)
    np.testing.assert_array_equal(out.get(), 2 * product)


@pytest.mark.parametrize("arch", ["gfx950"])
def test_packed_operands_may_hold_device_tensors(gpu):
    kind = problem("TN", "F4", DestDataType="f32", MXBlockA=32, MXBlockB=32)
    a, b, *_ = operands(np.float32, k=256)
    a, b = mx.quantize(a), mx.quantize(b, axis=0)
    there = mx.Packed(a.format, a.shape, a.axis, DlPack(gpu, a.data), DlPack(gpu, a.scales))
    d = on_gpu(gpu, kind, k=128).gemm(there, b)
    np.testing.assert_array_equal(d, mx.dequantize(a) @ mx.dequantize(b))


@pytest.mark.parametrize("stream", [STREAM, SimpleNamespace(cuda_stream=STREAM)])
def test_work_follows_what_is_queued_on_the_callers_stream(gpu, stream):
    a, b, _, product = operands()
    late = DlPack(gpu, np.zeros_like(a))
    gpu.enqueue(STREAM, lambda: late.set(a))
    np.testing.assert_array_equal(on_gpu(gpu).gemm(late, b, stream=stream), product)
    assert late.consumer == gpu.launches[0][0] == STREAM


class LikePyTorch(DlPack):
    """Its values are still queued on STREAM. Only a stream that is named waits for them."""

    def __init__(self, gpu, array):
        super().__init__(gpu, np.zeros_like(array))
        gpu.enqueue(STREAM, lambda: self.set(array))

    def __dlpack__(self, stream=None):
        if self.gpu.current != self.ordinal:
            raise BufferError("another device is current")
        assert stream not in (1, 2)
        if stream is not None:
            self.gpu.enqueue(stream, lambda: self.gpu.hipStreamSynchronize(STREAM))
        return super().__dlpack__(stream)


@pytest.mark.parametrize("stream", [None, 0, 1, 2, STREAM + 8])
@pytest.mark.parametrize("late", ["a", "bias"])
def test_a_tensor_from_another_stream_is_not_read_early(gpu, stream, late):
    library, (a, b, _, product) = on_gpu(gpu, FUSED), operands()
    given = {"a": a, "bias": np.arange(37, dtype=np.float32)}
    expected = (product + given["bias"][:, None]).clip(0)
    given[late], gpu.current = LikePyTorch(gpu, given[late]), 3
    d = library.gemm(b=b, **given, activation="relu", stream=stream)
    np.testing.assert_array_equal(d, expected)
    assert gpu.current == 3


class Managed(Interface):
    """Its DLPack names a kind of memory that is not taken that way."""

    __dlpack__ = None

    def __dlpack_device__(self):
        return 13, 0


@pytest.mark.parametrize("kind", [Interface, Managed])
@pytest.mark.parametrize(("named", "queue", "stream"), [(STREAM, STREAM, None), (1, 0, STREAM)])
def test_a_tensor_is_awaited_on_the_stream_that_it_names(gpu, kind, named, queue, stream):
    a, b, _, product = operands()
    late = kind(gpu, np.zeros_like(a))
    late.stream = named
    gpu.enqueue(queue, lambda: late.set(a))
    np.testing.assert_array_equal(on_gpu(gpu).gemm(late, b, stream=stream), product)


def test_the_library_keeps_to_its_device_and_restores_the_callers(gpu):
    library, (a, b, *_) = on_gpu(gpu), operands()
    seen = []
    gpu.current, gpu.after_launch = 3, lambda _: seen.extend(gpu.allocations.values())
    library.gemm(a, b)
    assert (set(seen), gpu.current) == ({0}, 3)
    elsewhere = DlPack(gpu, a)
    elsewhere.ordinal = 3
    with pytest.raises(Error, match="a is on device 3, and the library on device 0"):
        library.gemm(elsewhere, b)


def test_stream_k_fits_the_devices_compute_units(gpu):
    gpu.compute_units = 3
    a, b, _, product = operands(k=900)
    np.testing.assert_array_equal(on_gpu(gpu, StreamK=3).gemm(a, b), product)
    assert 1 < gpu.launches[0][1].grid[0] <= 3


def test_a_code_object_is_loaded_once_and_unloaded_with_the_library(gpu):
    library, (a, b, *_) = on_gpu(gpu), operands(k=5)
    library.gemm(a, b)
    library.gemm(a, b)
    assert len(gpu.modules) == 1
    del library
    gc.collect()
    assert not gpu.modules


@pytest.mark.parametrize(
    ("call", "name"),
    [
        ("hipGetDevice", "hipErrorNoDevice"),
        ("hipMalloc", "hipErrorOutOfMemory"),
        ("hipMemcpyAsync", "hipErrorInvalidValue"),
        ("hipModuleLoadData", "hipErrorNoBinaryForGpu"),
        ("hipModuleGetFunction", "hipErrorNotFound"),
        ("hipModuleLaunchKernel", "hipErrorInvalidHandle"),
    ],
)
def test_errors_are_raised_by_name_and_leave_nothing_behind(gpu, call, name):
    a, b, _, product = operands(k=5)
    gpu.failing[call] = name
    with pytest.raises(HipError, match=f"^{call} failed with {name}$"):
        on_gpu(gpu).gemm(a, b)
    assert not gpu.allocations
    assert not gpu.last_error()
    gpu.failing.clear()
    np.testing.assert_array_equal(on_gpu(gpu).gemm(a, b), product)


def test_a_fault_is_reported_though_every_later_call_fails_too(gpu):
    library, (a, b, *_) = on_gpu(gpu), operands()
    short = Interface(gpu, a[:5])
    short.like = a
    gpu.failing["hipFree"] = "hipErrorInvalidValue"
    with pytest.raises(HipError, match="hipStreamSynchronize failed with hipErrorIllegalAddress"):
        library.gemm(short, b)


def test_bad_tensors_and_streams_are_refused_by_name(gpu):
    library, (a, b, *_) = on_gpu(gpu), operands()
    with pytest.raises(Error, match="a does not say its type"):
        library.gemm(Interface(gpu, a.astype(bfloat16)), b)
    with pytest.raises(Error, match="a is c64"):
        library.gemm(DlPack(gpu, a.astype(np.complex64)), b)
    with pytest.raises(Error, match="stream must be"):
        library.gemm(a, b, stream="default")
    with pytest.raises(Error, match=r"alpha must hold real numbers"):
        library.gemm(DlPack(gpu, a), b, alpha=DlPack(gpu, np.ones(1)))
    assert not gpu.launches


def test_the_device_chooses_the_target(gpu):
    other = "gfx950" if gpu.arch == "gfx942" else "gfx942"
    ours, theirs = (derived(arch, problem("TN", "f16"), tile()) for arch in (gpu.arch, other))
    assert tensilegen.load(folder_of(ours, theirs), backend="hip").arch == gpu.arch
    with pytest.raises(Error, match=f"are for {other}, and device 0 .* is a {gpu.arch}"):
        tensilegen.load(folder_of(ours, theirs), other, backend="hip")
    with pytest.raises(Error, match=f"build with --arch {gpu.arch}"):
        tensilegen.load(folder_of(theirs), backend="hip")
    gpu.capability = 90
    with pytest.raises(Error, match="is a gfx90x, not a gfx942 or gfx950"):
        on_gpu(gpu)


def test_a_wrong_runtime_library_is_named(monkeypatch, tmp_path):
    gpu = SimpleNamespace(arch="gfx942")
    monkeypatch.setenv(LIBRARY_VARIABLE, str(tmp_path / "absent.so"))
    with pytest.raises(Error, match=f"{LIBRARY_VARIABLE} names no library that loads"):
        on_gpu(gpu)
    monkeypatch.setenv(LIBRARY_VARIABLE, ctypes.util.find_library("m"))
    with pytest.raises(Error, match=r"no HIP runtime library.*hipGetErrorName"):
        on_gpu(gpu)
