"""Small libraries that between them have every work split, epilogue tensor and kind of input."""

from tests.support import derived, folder_of, problem, tile

PLAIN = problem("TN", "f16")
FUSED = problem("NN", "bf16", UseBias=3, UseScaleAlphaVec=3, UseScaleAB="Vector", UseScaleCD=True)
FUSED |= {"UseE": True, "OutputAmaxD": True, "Activation": True, "ActivationType": "all"}
FUSED |= {"BiasDataTypeList": ["f32", "bf16"]}
EXPERTS = problem("TN", "bf16", DestDataType="f32", GroupedGemm=True, GatherB=True, ScatterD=True)
SCALED_EXPERTS = {"DestDataType": "bf16", "GroupedGemm": True, "GatherB": True, "Gated": True}
SCALED_EXPERTS |= {"UseScaleAB": "Vector", "Activation": True, "ActivationType": "silu"}
MX = problem("TN", "F4", DestDataType="f32", MXBlockA=32, MXBlockB=32)
GATED = problem("TN", "bf16", Gated=True, Activation=True, ActivationType="relu", UseBias=1)
BLOCKS = {"DestDataType": "bf16", "MXBlockA": 128, "MXBlockB": 128, "MXBlockFreeA": 128}
BLOCKS |= {"DataTypeMXSA": "S", "DataTypeMXSB": "S"}
AWQ = problem("TN", "f16", DataTypeA="I4", Int4EncodingA="UnsignedBias8", UseScaleAB="Block")
AWQ |= {"ScaleBlockSizesA": [128], "ScaleZeroPointA": True}


def gsu(algorithm, parts=-1):
    return tile(GlobalSplitU=parts, GlobalSplitUAlgorithm=algorithm)


def _example_solutions(arch):
    yield derived(arch, PLAIN, tile(StreamK=3))
    yield derived(arch, FUSED, gsu("MultipleBuffer", 2))
    yield derived(arch, EXPERTS, tile())
    yield derived(arch, GATED, tile())
    yield derived(arch, GATED | {"ActivationType": "silu", "GroupedGemm": True}, tile())
    yield derived(arch, AWQ, tile(DepthU=128))
    fp8 = "fp8" if arch == "gfx950" else "fp8_fnuz"
    yield derived(arch, problem("TN", fp8, **BLOCKS), tile(32, DepthU=128))
    if arch == "gfx950":
        yield derived(arch, MX, tile(128, DepthU=128))


def for_the_example(arch):
    return folder_of(*_example_solutions(arch))


def varied(arch):
    """With several solutions of one type to choose from."""
    wide = tile(MatrixInstruction=[16, 16, 16, 1, 1, 2, 2, 2, 2], DepthU=64)
    more = [
        (PLAIN, wide),
        (PLAIN, gsu("MultipleBufferSingleKernel")),
        (PLAIN, tile(StreamK=1, AssertSummationElementMultiple=8)),
        (PLAIN, tile(StreamK=5)),
        (PLAIN, tile(StreamK=3, KernArgsVersion=3)),
        (PLAIN, tile(TileProcessingStrategy="DataParallel")),
        (FUSED, gsu("SingleBuffer", 3)),
        (problem("TN", "i8", DestDataType="i32"), gsu("SingleBuffer", 2) | tile(32)),
        (problem("TN", "bf16", Sparse=1), tile(32)),
        (problem("NT", "f16", Sparse=2), tile(32)),
        (problem("TN", "f16", DestDataType="F8", StochasticRounding=True), tile()),
        (problem("TN", "F8", **SCALED_EXPERTS), tile(32)),
        (problem("NT", "f64"), tile(4, GlobalSplitU=-1)),
    ]
    return folder_of(*_example_solutions(arch), *(derived(arch, *each) for each in more))
