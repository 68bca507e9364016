"""Calls on device tensors with a stream: they queue their work and return."""

import gc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import tensilegen
from tensilegen import Error, mx
from tests.hip.tensors import DlPack, Interface
from tests.hip.test_backend import FUSED, STREAM, on_gpu, operands
from tests.support import derived, folder_of, problem, tile

OTHER = STREAM + 8


def zeros(gpu, *shape, dtype=np.float16):
    return DlPack(gpu, np.zeros(shape, dtype, order="F"))


def replay(graph):
    for work in graph:
        work()


@pytest.mark.parametrize(
    "parameters",
    [
        {},
        {"GlobalSplitU": 2},
        {"GlobalSplitU": 2, "GlobalSplitUAlgorithm": "SingleBuffer"},
        {"StreamK": 3},
    ],
)
def test_a_repeated_call_only_launches_and_a_graph_replays_it(gpu, parameters):
    library, (a, b, c, product) = on_gpu(gpu, **parameters), operands(k=300)
    first, out = DlPack(gpu, c), DlPack(gpu, c)
    there, forced = DlPack(gpu, b), library.solutions[0]
    library.gemm(DlPack(gpu, a), there, first, 2, -3, first, forced, stream=STREAM)
    np.testing.assert_array_equal(first.get(), c)  # nothing has waited for it
    gpu.hipStreamSynchronize(STREAM)
    np.testing.assert_array_equal(first.get(), 2 * product - 3 * c)

    minus, source = DlPack(gpu, -a), DlPack(gpu, c)
    gpu.calls.clear()
    with gpu.capturing(STREAM) as graph:
        assert library.gemm(minus, there, source, 2, -3, out, forced, stream=STREAM) is out
    assert set(gpu.calls) == {"hipGetDevice", "hipModuleLaunchKernel"}
    replay(graph * 2)
    np.testing.assert_array_equal(out.get(), -2 * product - 3 * c)


def test_the_epilogue_is_read_in_place_when_the_kernel_runs(gpu):
    library, (a, b, c, product) = on_gpu(gpu, FUSED, GlobalSplitU=2), operands()
    bias, scale = zeros(gpu, 37, dtype=np.float32), zeros(gpu, dtype=np.float32)
    factors = np.arange(37, dtype=np.float32) % 3
    given = {"bias": bias, "scale_b": scale, "alpha_vector": DlPack(gpu, factors)}
    given |= {"e": DlPack(gpu, c), "amax": zeros(gpu, 1, dtype=np.float32), "out": DlPack(gpu, c)}
    library.gemm(DlPack(gpu, a), DlPack(gpu, b), **given, activation="relu", stream=STREAM)
    bias.set(np.arange(37))
    scale.set(2)
    gpu.hipStreamSynchronize(STREAM)
    before = 2 * product * factors[:, None] + np.arange(37)[:, None]
    np.testing.assert_array_equal(given["e"].get(), before)
    np.testing.assert_array_equal(given["out"].get(), before.clip(0))
    assert given["amax"].get() == before.max()
    assert "hipMemcpyAsync" not in gpu.calls


def test_one_scale_is_never_read_as_a_vector(gpu):
    vector, scalar = (
        derived(gpu.arch, problem("TN", "f16", UseScaleAB=kind), tile())
        for kind in ("Vector", "Scalar")
    )
    a, b, c, product = operands()
    for solutions, waits in ((vector, scalar), False), ((vector,), True):
        library, out = tensilegen.load(folder_of(*solutions), backend="hip"), DlPack(gpu, c)
        three = DlPack(gpu, np.float32([3]))
        library.gemm(DlPack(gpu, a), DlPack(gpu, b), out=out, scale_a=three, stream=STREAM)
        assert ("hipMemcpyAsync" in gpu.calls) == waits
        gpu.hipStreamSynchronize(STREAM)
        np.testing.assert_array_equal(out.get(), 3 * product)


@pytest.mark.parametrize(
    "change",
    [
        lambda _: {"scale_a": 2.0},
        lambda gpu: {"scale_a": DlPack(gpu, np.float64([2]))},
        lambda gpu: {"alpha_vector": DlPack(gpu, np.full(74, 2, np.float32)[::2])},
        lambda _: {"alpha_vector": np.full(37, 2)},
    ],
)
def test_a_call_that_needs_the_host_waits_and_is_right(gpu, change):
    (a, b, c, product), library = operands(), on_gpu(gpu, FUSED, GlobalSplitU=2)
    out = DlPack(gpu, c)
    given = {"out": out, "activation": "relu", "stream": STREAM, **change(gpu)}
    library.gemm(DlPack(gpu, a), DlPack(gpu, b), **given)
    np.testing.assert_array_equal(out.get(), (2 * product).clip(0))


def test_a_plan_serves_other_addresses_and_still_refuses_overlaps(gpu):
    library, (a, b, *_) = on_gpu(gpu), operands(m=24, n=24, k=24)
    x, y, out = Interface(gpu, a), Interface(gpu, b), Interface(gpu, b)
    same = Interface(gpu, b)
    same.address = x.address
    for second, expected in (same, a @ a.T), (y, a @ b):
        library.gemm(x, second, out=out, stream=STREAM)
        gpu.hipStreamSynchronize(STREAM)
        np.testing.assert_array_equal(out.get(), expected)
    with pytest.raises(Error, match="out overlaps b"):
        library.gemm(x, y, out=y, stream=STREAM)
    with pytest.raises(Error, match="must be"):
        library.gemm(x, Interface(gpu, b[:5]), out=out, stream=STREAM)


def test_streams_have_their_own_scratch_which_goes_with_the_library(gpu):
    library, (a, b, c, product) = on_gpu(gpu, StreamK=3), operands(k=300)
    x, y, out = DlPack(gpu, a), DlPack(gpu, b), DlPack(gpu, c)

    def call(stream):
        library.gemm(x, y, out=out, launch={"grid": 3}, stream=stream)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(call, [STREAM, OTHER] * 2))
    sent = {(stream, launch.arguments) for stream, launch in gpu.launches}
    assert len(sent) == len({arguments for _, arguments in sent}) == 2
    library = None
    gc.collect()
    np.testing.assert_array_equal(out.get(), product)
    assert len(gpu.allocations) == 3


def test_a_new_stream_is_captured_if_the_caller_gives_the_workspace(gpu):
    library, (a, b, c, product) = on_gpu(gpu, StreamK=3), operands(k=300)
    x, y, out = DlPack(gpu, a), DlPack(gpu, b), DlPack(gpu, c)
    workspace = zeros(gpu, library.workspace_size(x, y, out=out), dtype=np.uint8)
    library.gemm(x, y, out=DlPack(gpu, c), workspace=workspace, stream=STREAM)
    with gpu.capturing(OTHER) as graph:
        library.gemm(x, y, out=out, workspace=workspace, stream=OTHER)
        with pytest.raises(Error, match="hipMalloc failed with hipErrorStreamCaptureUnsupported"):
            library.gemm(x, y, out=out, stream=OTHER)
    replay(graph)
    np.testing.assert_array_equal(out.get(), product)


@pytest.mark.parametrize("arch", ["gfx950"])
def test_packed_operands_are_queued(gpu):
    kind = problem("TN", "F4", DestDataType="f32", MXBlockA=32, MXBlockB=32)
    a, b, *_ = operands(np.float32, k=256)
    a, b, out = mx.quantize(a), mx.quantize(b, axis=0), zeros(gpu, 37, 21, dtype=np.float32)
    there = (
        mx.Packed(x.format, x.shape, x.axis, DlPack(gpu, x.data), DlPack(gpu, x.scales))
        for x in (a, b)
    )
    on_gpu(gpu, kind, k=128).gemm(*there, out=out, stream=STREAM)
    assert "hipStreamSynchronize" not in gpu.calls
    gpu.hipStreamSynchronize(STREAM)
    np.testing.assert_array_equal(out.get(), mx.dequantize(a) @ mx.dequantize(b))


def test_groups_follow_offsets_that_change_between_replays(gpu):
    library, (a, b, *_) = on_gpu(gpu, problem("TN", "f16", GroupedGemm=True)), operands()
    experts = np.stack([b.T, -b.T]).swapaxes(1, 2)
    ends, out = DlPack(gpu, np.int32([0, 0])), DlPack(gpu, np.zeros((37, 21), np.float16))
    given = DlPack(gpu, a), DlPack(gpu, experts), ends
    library.grouped_gemm(*given, out=out, stream=STREAM)
    with gpu.capturing(STREAM) as graph:
        library.grouped_gemm(*given, out=out, stream=STREAM)
    for first in 5, 33:
        ends.set([first, 37])
        replay(graph)
        np.testing.assert_array_equal(out.get(), np.vstack([a[:first] @ b, a[first:] @ -b]))


def test_a_list_of_device_tensors_is_complete_on_return(gpu):
    library, (a, b, c, product) = on_gpu(gpu, problem("TN", "f16", GroupedGemm=True)), operands()
    out, y = DlPack(gpu, c), DlPack(gpu, b)
    first, second = library.grouped_gemm([DlPack(gpu, a), -a], [y, y], out=[out, None], stream=0)
    assert first is out
    np.testing.assert_array_equal(out.get(), product)
    np.testing.assert_array_equal(second, -product)
