"""Plain GEMM: each parameter that shapes the kernel, run and compared with NumPy."""

from itertools import pairwise

import numpy as np
import pytest
from ml_dtypes import bfloat16

from tensilegen import load
from tensilegen.builder import build_solutions
from tensilegen.builder.kernels import Recipe
from tensilegen.codegen import generate
from tests.kernels.loops import loop_instructions, per_step
from tests.support import Case, build, check, derived, problem, tile, verify

PLAIN = {"GlobalSplitU": 0}


def mfma(m, k, *shape, blocks=(1, 1), **more):
    return {"MatrixInstruction": [m, m, k, *blocks, *shape], **PLAIN, **more}


KERNELS = {
    "three-tiles": ("NN", "f16", mfma(16, 16, 3, 1, 1, 4, DepthU=32, PrefetchGlobalRead=0)),
    "three-waves": ("NT", "bf16", mfma(16, 16, 1, 2, 3, 1, DepthU=48, SourceSwap=1)),
    "eight-waves": ("TT", "f16", mfma(16, 16, 1, 1, 2, 4, DepthU=32, PrefetchLocalRead=0)),
    "32x32": ("TN", "bf16", mfma(32, 8, 1, 2, 2, 1, DepthU=64, PrefetchLocalRead=2)),
    "quadrants": ("TN", "f16", mfma(16, 16, 2, 3, 1, 1, DepthU=32, PrefetchGlobalRead=2)),
    "f32": ("NT", "s", mfma(32, 2, 2, 1, 1, 2, DepthU=8, SourceSwap=1, PreloadKernArgs=0)),
    "one-buffer": ("NN", "s", tile(4, PrefetchGlobalRead=2, **PLAIN, **{"1LDSBuffer": 1})),
    "three-ahead": ("NT", "f16", tile(PrefetchGlobalRead=3, **PLAIN)),
    "narrow": ("NT", "f16", tile(GlobalReadVectorWidthA=1, GlobalReadVectorWidthB=2, **PLAIN)),
    "reversed": ("TN", "f16", tile(UnrollLoopSwapGlobalReadOrder=1, NonTemporalA=4, **PLAIN)),
    "asserts": ("NT", "f16", tile(AssertSummationElementMultiple=32, AssertFree0ElementMultiple=8)),
    "4x4-blocks": ("NN", "f16", mfma(4, 4, 1, 2, 1, 1, blocks=(16, 4), DepthU=16)),
    "f64-blocks": ("TN", "d", mfma(4, 4, 2, 2, 1, 1, blocks=(4, 2), DepthU=8, SourceSwap=1)),
    "32x32-blocks": ("TT", "s", mfma(32, 1, 1, 1, 1, 1, blocks=(2, 2), DepthU=4)),
    "slices": ("NT", "bf16", mfma(16, 16, 2, 1, 1, 1, DepthU=96, LocalSplitU=3)),
}


@pytest.mark.parametrize("name", KERNELS)
def test_verifies(arch, name):
    layout, data_type, parameters = KERNELS[name]
    verify(arch, problem(layout, data_type), parameters)


@pytest.mark.parametrize("arch", ["gfx950"])
@pytest.mark.parametrize(("m", "k"), [(16, 32), (32, 16)])
def test_double_k(arch, m, k):
    verify(arch, problem("NN", "bf16", DestDataType="s"), mfma(m, k, 1, 2, 2, 1, DepthU=2 * k))


def test_accumulators_may_span_both_register_files(arch):
    parameters = mfma(16, 16, 10, 7, 2, 2, DepthU=32, PrefetchGlobalRead=2, **{"1LDSBuffer": 1})
    (solution,) = build(arch, problem("TN", "bf16"), parameters).solutions
    assert solution.macro_tile == (320, 224)
    check(solution, Case((319, 223, 1, 75)))


@pytest.mark.parametrize("dtype", [np.float16, bfloat16])
def test_output_rounds_to_nearest_even_and_keeps_nan(arch, dtype):
    dest = {np.float16: "h", bfloat16: "b"}[dtype]
    library = build(arch, problem("NN", "s", DestDataType=dest), tile(4, **PLAIN))
    half = float(np.nextafter(dtype(1), dtype(2)) - dtype(1)) / 2
    ties = [1 + half, 1 + 3 * half, 1 + half + 2**-23, -1 - half, 3.4e38, np.inf, 1e-40, 6e-8]
    payload = np.array([0x7FFFFFFF, 0xFFFFFFFF], np.uint32).view(np.float32)
    a = np.concatenate([np.array(ties, np.float32), payload])[:, None]
    out = np.empty(a.shape, dtype, order="F")
    library.gemm(a, np.ones((1, 1), np.float32), out=out)
    with np.errstate(all="ignore"):
        np.testing.assert_array_equal(out.astype(np.float32), a.astype(dtype).astype(np.float32))


def test_non_temporal_bits_reach_the_loads(arch):
    parameters = tile(NonTemporalA=4, NonTemporalB=3, **PLAIN)
    (solution,) = build(arch, problem("TN", "f16"), parameters).solutions
    check(solution, Case((32, 64, 1, 64)))
    assert per_step(solution, "buffer_load.* nt$", "buffer_load.* sc0 sc1$") == [1, 1]


def test_without_scheduling_everything_is_waited_for(arch, tmp_path):
    solution = derived(arch, problem("TN", "f16"), tile(PrefetchGlobalRead=2, **PLAIN))
    build_solutions([solution], tmp_path / "library", Recipe(schedule=False))
    (built,) = load(tmp_path / "library").solutions
    check(built, Case((33, 65, 1, 100)))
    code = [each.text for each in loop_instructions(built)]
    after_memory = [b for a, b in pairwise(code) if a.startswith(("ds_", "buf"))]
    assert after_memory
    assert all(text.startswith("s_waitcnt") for text in after_memory)


def test_the_same_solution_gives_the_same_text(arch):
    kernel = derived(arch, problem("NT", "bf16"), tile()).kernel
    assert generate(kernel, 5) == generate(kernel, 5)
