"""Block-scaled fp8, and quantised weights times 16-bit activations."""

import ml_dtypes
import numpy as np
import pytest

from tensilegen import mx
from tensilegen.errors import Error, Rejected
from tests.support import Case, build, check, derived, problem, verify

FP8 = {"gfx942": "fp8_fnuz", "gfx950": "fp8"}
HALF_K = {"gfx942": 16, "gfx950": 32}
DTYPES = {"H": np.float16, "B": ml_dtypes.bfloat16}


def blocks(layout="TN", scales="S", **more):
    keys = {"MXBlockA": [128, 128], "MXBlockB": 128, "DataTypeMXSA": scales, "DataTypeMXSB": scales}
    return problem(layout, "F8", **{"DestDataType": "S", **keys, **more})


def weights(element, activations, group, **more):
    return problem("TN", activations, DataTypeA=element, MXBlockA=group, DestDataType="S", **more)


def shape(k, tiles=(2, 1), waves=(1, 2), side=16, **more):
    instruction = [side, side, k, 1, 1, *tiles, *waves]
    return {"MatrixInstruction": instruction, "DepthU": 128, "GlobalSplitU": 0, **more}


GATED = {"Gated": True, "UseBeta": False, "Activation": True, "ActivationType": "silu"}
SLICED = {"LocalSplitU": 2, "DepthU": 256}
KERNELS = {
    "tiles that straddle blocks of rows": ("gfx942", blocks(), shape(32, (3, 2), StreamK=3)),
    "a scale for each row": (
        "gfx942",
        blocks("NT", "E8", MXBlockA=128),
        shape(16, (1, 1), side=32, SourceSwap=True, GlobalSplitU=2, **SLICED),
    ),
    "pre-shuffled": ("gfx950", blocks(SwizzleTensorA=True), shape(128, (3, 2), DirectToLds=3)),
    "scaled by the MFMA": ("gfx950", blocks("NN", "E8"), shape(64, (1, 1), side=32, **SLICED)),
    "gathered experts": ("gfx950", blocks(GroupedGemm=True, GatherB=True), shape(128)),
    "gate and up": ("gfx942", blocks(**GATED), shape(32, (2, 1), (3, 1))),
    "gated weights": ("gfx950", weights("F4", "B", 32, **GATED), shape(32)),
    "zero points": (
        "gfx942",
        weights("U4", "B", 64, ScaleZeroPointA=True, SwizzleTensorA=True),
        shape(16, GlobalSplitU=2, GlobalSplitUAlgorithm="SingleBuffer"),
    ),
    "int4": ("gfx950", weights("I4", "H", 32), shape(32, DirectToLds=1, **SLICED)),
    "int8": ("gfx942", weights("I8", "B", 128, DataTypeMXSA="H"), shape(16, (1, 5), (2, 1))),
    "weights as B": (
        "gfx950",
        problem("NN", "B", DataTypeB="I8", MXBlockB=32, ScaleZeroPointB=True),
        shape(32, DirectToVgprB=True),
    ),
    "mxfp4 by table": ("gfx942", weights("F4", "B", 32), shape(16)),
    "mxfp4 by conversion": ("gfx950", weights("F4", "H", 32), shape(32, StreamK=1)),
}


@pytest.mark.parametrize(("arch", "problem_type", "parameters"), KERNELS.values(), ids=KERNELS)
def test_a_kernel_verifies(arch, problem_type, parameters):
    verify(arch, problem_type, parameters)


@pytest.mark.parametrize("arch", ["gfx950"])
def test_the_largest_tile_reads_half_of_its_fragments_late(arch):
    parameters = shape(128, (8, 4), (2, 4), DirectToLds=1, PrefetchGlobalRead=2)
    assert derived(arch, blocks(), parameters).kernel.pipeline.halved
    check(build(arch, blocks(), parameters).solutions[0], Case((256, 250, 1, 3 * 128 + 9)))


@pytest.mark.parametrize("activations", DTYPES)
@pytest.mark.parametrize("element", ["uint4", "int8"])
def test_each_weight_is_rounded_once_to_nearest_even(arch, element, activations):
    """An identity picks the weights out. The scales have every fraction, so many are ties."""
    rng, dtype = np.random.default_rng(0), DTYPES[activations]
    limits = ml_dtypes.iinfo(element)
    q = rng.integers(limits.min, limits.max + 1, (256, 128))
    zeros = rng.integers(limits.min, limits.max + 1, (256, 4))
    scales = np.ldexp(rng.uniform(-2, 2, zeros.shape), rng.integers(-20, 5, zeros.shape))
    scales = scales.astype(dtype)
    problem_type = weights(element, activations, 32, ScaleZeroPointA=True)
    library = build(arch, problem_type, shape(HALF_K[arch], (2, 2), (4, 1)))
    y = library.gemm(mx.pack(q.astype(element), scales, zeros=zeros), np.eye(128, dtype=dtype).T)
    exact = (q - zeros.repeat(32, axis=1)) * scales.astype(np.float64).repeat(32, axis=1)
    np.testing.assert_array_equal(y, exact.astype(dtype).astype(np.float32))


def test_e8m0_block_scales_reach_both_ends_and_nan(arch):
    ones = np.ones((3, 128), ml_dtypes.float8_e4m3fnuz if arch == "gfx942" else "float8_e4m3fn")
    a = mx.pack(ones, np.array([[0], [127], [255]], np.uint8))
    b = mx.pack(ones[:2], np.array([[127], [240]], np.uint8))
    y = build(arch, blocks(scales="E8", MXBlockA=128), shape(32)).gemm(a, b.T)
    np.testing.assert_array_equal(y, 128 * np.outer([2.0**-127, 1, np.nan], [1, 2.0**113]))


def test_one_kernel_takes_scales_of_any_strides_and_the_weights_on_either_side(arch):
    rng = np.random.default_rng(0)
    x = mx.quantize_blocks(rng.normal(size=(5, 300)), FP8[arch])
    w = mx.quantize_blocks(rng.normal(size=(140, 300)), FP8[arch], (128, 128))
    library = build(arch, blocks(), shape(32))
    y = library.gemm(x, w.T)
    np.testing.assert_allclose(y, mx.dequantize(x) @ mx.dequantize(w).T, atol=1e-4)
    spread = mx.pack(x.data, x.scales.repeat(3, axis=1)[:, ::3])
    for other in x.copy(), spread:
        np.testing.assert_array_equal(library.gemm(w, other.T).T, y)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"scales": np.ones((40, 4), np.float16)}, "a scale for each 1x64"),
        ({"scales": np.ones((40, 2), ml_dtypes.bfloat16)}, "scales are bf16"),
        ({"zeros": np.ones((40, 2), np.int8)}, "without zero points"),
    ],
)
def test_other_groups_are_refused_with_the_config_that_serves_them(arch, change, told):
    library = build(arch, weights("I4", "H", 128), shape(HALF_K[arch]))
    given = {"scales": np.ones((40, 2), np.float16), **change}
    with pytest.raises(Error, match=f"(?s){told}.*DataTypeA: I4.*MXBlockA"):
        library.gemm(mx.pack(np.ones((40, 256), "int4"), **given), np.ones((256, 3), np.float16))


@pytest.mark.parametrize(
    ("problem_type", "parameters", "rule"),
    [
        (blocks(), shape(32, DepthU=64), "depth-u"),
        (blocks(), shape(32, LocalSplitU=2), "depth-u"),
        (blocks(MXBlockA=[64, 128]), shape(32), "mx-block"),
        (blocks(DataType="H"), shape(16), "mx-block"),
        (blocks(scales="H"), shape(32), "mx-variant"),
        (blocks(ScaleZeroPointA=True), shape(32), "weight-only"),
        (weights("I4", "H", 128), shape(16, DepthU=64), "depth-u"),
        (weights("I4", "H", 16), shape(16), "weight-only"),
        (weights("I4", "H", 32, DataTypeMXSA="S"), shape(16), "weight-only"),
        (weights("I8", "H", 32) | {"TransposeA": False}, shape(16), "weight-only"),
        (weights("I4", "H", 0, UseScaleAB="Block"), shape(16), "weight-only"),
        (weights("I4", "S", 32), shape(4), "type-combination"),
    ],
)
def test_what_is_not_built_is_rejected_by_name(arch, problem_type, parameters, rule):
    with pytest.raises(Rejected) as caught:
        derived(arch, problem_type, parameters)
    assert caught.value.rule == rule
