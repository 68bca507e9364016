"""The table of Tensile's keys: what each means here. The manual's reference is made from it."""

from collections.abc import Iterator

from tensilegen.config.data_types import TypeName, TypeNames
from tensilegen.config.key import Honoured, Table, Unsupported, superseded
from tensilegen.config.rocblas_keys import (
    ROCBLAS_GLOBAL_KEYS,
    ROCBLAS_PROBLEM_KEYS,
    ROCBLAS_SOLUTION_KEYS,
)
from tensilegen.config.spellings import respell_problem, respell_solution
from tensilegen.config.values import (
    Flag,
    HandWritten,
    Kind,
    Present,
    ScaleBlock,
    Whole,
    Wholes,
    Word,
)
from tensilegen.contract.addressing import ADDRESSING
from tensilegen.contract.epilogue import ACTIVATIONS, CHOSEN_AT_LAUNCH, TENSORS
from tensilegen.contract.scale_rules import MX_VARIANT
from tensilegen.contract.splits import GSU_ALGORITHMS
from tensilegen.errors import Rule

CONTRACTION = Rule(
    "tensor-contraction", "Only GEMM with unit inner strides is built, not other contractions."
)
CUSTOM_KERNEL = Rule("custom-kernel", "Hand-written kernels are not taken in.")
OTHER_CHIP = Rule("other-chip", "The feature belongs to chips other than gfx942 and gfx950.")
STREAM_K_VARIANT = Rule(
    "stream-k-variant", "Work stealing, a work queue with atomics, and debug modes are not built."
)
FUSED_OPERATION = Rule(
    "fused-operation",
    "Gated residuals, RMS norms, block-quantised outputs and stores to other GPUs are not built.",
)

_ACTIVATION_TYPES = ("none", *CHOSEN_AT_LAUNCH, *sorted(ACTIVATIONS.keys() - {"none"}))
_FLAG = Flag()
_TYPE = TypeName()
_AXIS = Whole(0, 3)
_WIDTH = Whole(1, 64, also=(-1,))
_CACHE_BITS = Whole(0, 7)
_MULTIPLE = Whole(1, 4096)
_EXTENT = Whole(1, 1024)
_SCALES = Word(
    ("", "Scalar", "Vector", "Block"),
    {"false": "", "0": "", "none": "", "true": "Scalar", "1": "Scalar"},
)
_VECTOR_LOADS = ("Auto", "BufferLoad", "GlobalLoad")
_FUSED_NORM = ("PartialRMSResidualAdd", "PartialRMSQuant", "PartialRMSStoreBf16D", "DQuantType")
_HINTED = ("", "A", "B", "C", "D", "E", "MXSA", "MXSB", "WS", "Metadata", "Gate")


def _epilogue_keys() -> Iterator[Honoured]:
    kinds: dict[type, tuple[Kind, str]] = {
        bool: (_FLAG, "false"),
        int: (_AXIS, "0"),
        str: (_SCALES, "none"),
    }
    for each in (tensor for tensor in TENSORS.values() if tensor.is_meant_by({})):
        kind, default = kinds[type(each.off)]
        yield Honoured(each.key, kind, each.meaning, default=default)
        if each.is_typed_at_launch:
            default = "those of DataType, ComputeDataType and DestDataType with 16 bits or more"
            meaning = f"The types of `{each.name}` that a launch may choose from."
            yield Honoured(each.type_key, TypeNames(), meaning, default=default)
        elif each.type_key:
            default = "DestDataType" if each.shape == "matrix" else "ComputeDataType"
            yield Honoured(each.type_key, _TYPE, f"The type of `{each.name}`.", default=default)


# fmt: off
PROBLEM_KEYS = Table("the keys of a problem type", [
    Honoured("DataType", _TYPE, "The MFMA's input type. A pair such as F8B8 names A's and B's.",
             default="required"),
    Honoured("MacDataTypeA", _TYPE, "A as the MFMA takes it.", default="DataType"),
    Honoured("MacDataTypeB", _TYPE, "B as the MFMA takes it.", default="DataType"),
    Honoured("DataTypeA", _TYPE, "A in memory.", default="MacDataTypeA"),
    Honoured("DataTypeB", _TYPE, "B in memory.", default="MacDataTypeB"),
    Honoured("DestDataType", _TYPE, "C and D.", default="DataType"),
    Honoured("ComputeDataType", _TYPE, "Alpha, beta and the epilogue.",
             default="DestDataType, widened to 32 bits"),
    Honoured("HighPrecisionAccumulate", _FLAG, "Widens a narrow ComputeDataType to 32 bits.",
             default="true unless ComputeDataType is given"),
    Honoured("F32XdlMathOp", _TYPE, "X multiplies f32 inputs as xf32.", default="S"),
    Honoured("TransposeA", _FLAG, "A is stored with K contiguous.", default="false"),
    Honoured("TransposeB", _FLAG, "B is stored with N contiguous.", default="true"),
    Honoured("UseBeta", _FLAG, "Adds beta times C.", default="true unless Gated"),
    Honoured("Batched", _FLAG, "Whether a Range has a batch index. Every kernel takes a batch.",
             default="as the Range's length says"),
    *(Honoured(key, _FLAG, meaning, default=str(not on).lower())
      for key, on, meaning in ADDRESSING.values()),
    *_epilogue_keys(),
    Honoured("StochasticRounding", _FLAG, "Rounds D and narrowed inputs to 8-bit floats "
             "[at random](kernels.md#stochastic-rounding).", default="false"),
    Honoured("Gradient", _FLAG, "A [backward pass](gradients.md): E is read, the activation is a "
             "derivative, and the bias is an output.", default="false"),
    Honoured("BiasSrc", Word(("A", "B", "D")), "With Gradient, what the bias gradient sums.",
             default="D"),
    Honoured("Activation", _FLAG, "Turns ActivationType on.", default="false"),
    Honoured("ActivationType", Word(_ACTIVATION_TYPES),
             "One activation, or `all` or `hipblaslt_all` to choose at launch.", default="none"),
    Honoured("ActivationComputeDataType", _TYPE, "Must be ComputeDataType.",
             default="ComputeDataType"),
    Honoured("MXBlockA", ScaleBlock(), "K elements that share a scale of A.", default="0"),
    Honoured("MXBlockB", ScaleBlock(), "K elements that share a scale of B.", default="0"),
    *(Honoured(f"MXBlockFree{side}", Whole(0, 1024), f"Rows that share a scale of {side}.",
               default="1") for side in "AB"),
    *(Honoured(f"DataTypeMXS{side}", _TYPE, f"The type of {side}'s block or group scales.",
               default="E8; DataType for integer weights") for side in "AB"),
    Honoured("ScaleBlockSizeA", Whole(0, 2**16), "MXBlockA, under `UseScaleAB: Block`.",
             default="0"),
    Honoured("ScaleBlockSizesA", Wholes((0, 1), Whole(0, 2**16)), "The same, in a list.",
             default="empty"),
    *(Honoured(f"ScaleZeroPoint{side}", _FLAG, f"Each scale of {side} has a zero point.",
               default="false") for side in "AB"),
    Honoured("Int4EncodingA", Word(("Signed", "UnsignedBias8")),
             "UnsignedBias8 makes I4 the type U4: 0 to 15, less the zero point or else 8.",
             default="Signed"),
    *(Honoured(f"ComplexConjugate{side}", _FLAG, f"A complex {side} is conjugated.",
               default="false") for side in "AB"),
    Honoured("Sparse", Whole(0, 2), "1 makes A 2:4 sparse, and 2 makes B.", default="0"),
    Honoured("MetadataLayout", Whole(0, 1), "With Sparse it must be 0: contiguous along K.",
             default="0"),
    Honoured("SwizzleTensorA", _FLAG, "A is pre-shuffled into MFMA order.", default="false"),
    Honoured("SwizzleTensorB", _FLAG, "B is pre-shuffled into MFMA order.", default="false"),

    Unsupported("OperationType", Word(("GEMM", "TensorContraction")), ("GEMM",), CONTRACTION),
    *(Unsupported(f"UseInitialStrides{of}", _FLAG, (False,), CONTRACTION) for of in ("AB", "CD")),
    *(Unsupported(f"{name}{side}", Present(), (False,), CONTRACTION)
      for name in ("SetConstStride", "MirrorDims", "ZeroPad", "MirrorDimsMXS") for side in "AB"),
    Unsupported("ConvolutionConfig", Present(), (False,), CONTRACTION),
    *(Unsupported(name, Present(), (False,), FUSED_OPERATION)
      for name in ("UseGateResidual", "OutputPeerD", "FusedA2A", "FusedGemmA2A",
                   "UsePartialRMS", *_FUSED_NORM)),
    *(Unsupported(f"UseDeepseekScale{side}", _FLAG, (False,), MX_VARIANT) for side in "AB"),

    *superseded("ActivationNoGuard MirrorDimsMetadata "
                "GateResidualDataTypeList SetConstStrideGate "
                "DeepseekScaleAq0 DeepseekScaleAq1 DeepseekScaleBq0 DeepseekScaleBq1",
                "Matters only to a feature that is not built."),
    *superseded("DataTypeMetadata", "Sparse metadata is always bytes."),
    *superseded("SupportUserArgs", "Every grouped kernel that hipBLASLt gets takes them."),
    *superseded("isMixMode", "Follows from the types."),
    *superseded("Fp32toFp8SWClip", "Conversions to 8-bit floats always saturate."),
    *superseded("IndexAssignmentsA IndexAssignmentsB IndexAssignmentsLD NumIndicesC NumIndicesLD "
                "AllowNoFreeDims",
                "Follows from the transposes."),
    *superseded("SetConstStrideBias TileAwareSelection SilentHighPrecisionAccumulate",
                "A setting of Tensile's own client. The bias stride is a launch value."),
    *superseded("B2BGemm ActivationHPA ActivationGuard BiasTypeList SparseA ActivationFused "
                "ActivationFuncCall",
                "A stale key that AMD's files carry and Tensile ignores."),
    *ROCBLAS_PROBLEM_KEYS,
], respell_problem)

SOLUTION_KEYS = Table("the solution parameters", [
    Honoured("MatrixInstruction", Wholes((0, 4, 9), _EXTENT),
             "`[m, n, k, blocks, blocks along M, wave tile M, wave tile N, waves M, waves N]`, or "
             "the first four with MIWaveTile and MIWaveGroup, or with ThreadTile and WorkGroup.",
             default="none"),
    Honoured("MIBlock", Wholes((6,), _EXTENT), "With four items: its fifth is blocks along M.",
             default="from WorkGroup"),
    Honoured("MIWaveTile", Wholes((2,), _EXTENT), "With four items: MFMAs a wave, along M and N.",
             default="from ThreadTile"),
    Honoured("MIWaveGroup", Wholes((2,), _EXTENT), "With four items: waves along M and N.",
             default="from WorkGroup"),
    Honoured("ThreadTile", Wholes((2,), _EXTENT),
             "With four items: MFMAs a wave along M, and elements a wave along N.",
             default="[4, 4]"),
    Honoured("WorkGroup", Wholes((3,), _EXTENT),
             "The last number is LocalSplitU. With four items the others give the waves.",
             default="[16, 16, 1]"),
    Honoured("LocalSplitU", _EXTENT, "Waves that share a tile and split K. Overrules WorkGroup.",
             "local_split_u"),
    Honoured("DepthU", Whole(1, 4096, also=(-1,)), "K elements in one step of the main loop.",
             "depth_u"),
    Honoured("GlobalReadVectorWidthA", Whole(1, 64, also=(-2, -1)),
             "Elements of A that a lane loads at once.", "global_read_width_a"),
    Honoured("GlobalReadVectorWidthB", Whole(1, 64, also=(-2, -1)),
             "Elements of B that a lane loads at once.", "global_read_width_b"),
    Honoured("LocalReadVectorWidth", _WIDTH, "K elements that a lane reads from LDS at once.",
             "local_read_width"),
    Honoured("VectorWidthA", _WIDTH, "Adjacent rows of the tile that one lane holds.",
             "vector_width_a"),
    Honoured("VectorWidthB", _WIDTH, "Adjacent columns of the tile that one lane holds.",
             "vector_width_b"),
    Honoured("PrefetchGlobalRead", Whole(0, 16), "K steps that loads run ahead of the MFMAs.",
             "prefetch_global_read"),
    Honoured("PrefetchLocalRead", Whole(0, 128), "MFMA steps that LDS reads run ahead.",
             "prefetch_local_read"),
    Honoured("1LDSBuffer", Whole(-1, 1), "One LDS buffer in place of two.", "one_lds_buffer"),
    Honoured("MaxLDS", Whole(0, 2**20, also=(-1,)), "Bytes of LDS that the kernel may use.",
             "max_lds"),
    Honoured("SourceSwap", _FLAG, "Swaps the MFMA's operands, which transposes its output.",
             "source_swap"),
    Honoured("UnrollLoopSwapGlobalReadOrder", Whole(0, 1),
             "Odd K steps fetch in reverse, if that can help.", "swap_global_read_order"),
    Honoured("DirectToVgprA", _FLAG, "Loads A straight into MFMA operands.", "direct_to_vgpr_a"),
    Honoured("DirectToVgprB", _FLAG, "Loads B straight into MFMA operands.", "direct_to_vgpr_b"),
    Honoured("DirectToLds", Whole(0, 3), "Loads straight into LDS: 1 both, 2 only A, 3 only B.",
             "direct_to_lds"),
    Honoured("LDSTrInst", Whole(-1, 1), "Transposing LDS reads, on gfx950.",
             "lds_transposed_reads"),
    Honoured("ConvertAfterDS", _FLAG, "Converts a mixed input after LDS, not before.",
             "convert_after_lds"),
    Honoured("MXScaleFormat",
             Word(("NoSwizzle", "HostPreSwizzle", "InMemorySwizzle"), {"auto": "HostPreSwizzle"}),
             "How MX scales lie in memory. Auto is HostPreSwizzle. InMemorySwizzle is rejected.",
             "mx_scale_format"),
    Honoured("NonTemporal", Whole(-1, 7), "Unless -1, overrules NonTemporalA to NonTemporalD.",
             default="-1"),
    *(Honoured(f"NonTemporal{tensor}", _CACHE_BITS,
               f"Cache bits for {tensor}: 1 is sc0, 2 is sc1 and 4 is nt.",
               f"non_temporal_{tensor.lower()}") for tensor in "ABCDE"),
    Honoured("PreloadKernArgs", _FLAG, "Has the firmware put the first arguments in registers.",
             "preload_arguments"),
    Honoured("KernArgsVersion", Whole(0, 3),
             "The order of a built kernel's arguments: 3, or else 2. An export has its host's.",
             "kernargs_version"),
    Honoured("GlobalSplitU", Whole(-1, 1024), "Workgroups that share a tile and split K.", "gsu"),
    Honoured("GlobalSplitUAlgorithm",
             Word(GSU_ALGORITHMS),
             "How the parts of a split are added.", "gsu_algorithm"),
    Honoured("GlobalSplitUCoalesced", _FLAG, "Each part takes one run of K, not every n-th step.",
             "gsu_coalesced"),
    Honoured("GlobalSplitUWorkGroupMappingRoundRobin", _FLAG,
             "The order in which the parts of a split are launched.", "gsu_round_robin"),
    Honoured("StreamK", Whole(0, 5),
             "1 basic, 2 and 3 two-tile, 4 as 3 from a work queue, 5 either 3 or 4 at launch.",
             "stream_k"),
    Honoured("TileProcessingStrategy", Word(("None", "StreamK", "DataParallel"), {"": "None"}),
             "StreamK is the newer spelling of `StreamK: 3`, and DataParallel adds "
             "StreamKForceDPOnly.",
             default="None"),
    Honoured("WorkAssignment", Word(("StaticGrid", "DynamicWorkQueue", "Hybrid")),
             "With TileProcessingStrategy, StreamK 3, 4 or 5.", default="StaticGrid"),
    Honoured("StreamKForceDPOnly", _FLAG, "With StreamK: a persistent grid that shares no tile.",
             "data_parallel"),
    Honoured("StreamKAtomic", _FLAG, "Adds partial tiles with atomics.", "stream_k_atomic"),
    Honoured("StreamKXCCMapping", Whole(0, 8), "XCDs over which Stream-K's grid is remapped.",
             "stream_k_xcc_mapping"),
    Honoured("PersistentXCCMapping", Whole(0, 8), "The newer spelling of StreamKXCCMapping.",
             default="0"),
    Honoured("WorkGroupMapping", Whole(-1024, 1024),
             "The width of the bands in which tiles are walked; its sign gives their axis.", "wgm"),
    Honoured("WorkGroupMappingXCC", Whole(-1, 1024),
             "XCDs over which workgroups are remapped, so that neighbours share an L2; "
             "-1 is the device's. In a logic file the default is 1.", "wgm_xcc"),
    Honoured("WorkGroupMappingXCCGroup", Whole(-1, 1023),
             "Workgroups that are remapped together; -1 is the CU count.", "wgm_xcc_group"),
    Honoured("StaggerU", Whole(0, 255), "Different places in K at which workgroups start.",
             "stagger_u"),
    Honoured("StaggerUStride", Whole(-1, 2**16), "Bytes between those places.", "stagger_u_stride"),
    Honoured("StaggerUMapping", Whole(0, 4), "Which tile index chooses the place.",
             "stagger_u_mapping"),
    Honoured("AssertFree0ElementMultiple", _MULTIPLE, "Serves only multiples of this M.",
             "assert_m_multiple"),
    Honoured("AssertFree1ElementMultiple", _MULTIPLE, "Serves only multiples of this N.",
             "assert_n_multiple"),
    Honoured("AssertSummationElementMultiple", _MULTIPLE, "Serves only multiples of this K.",
             "assert_k_multiple"),

    *(Unsupported(name, Present(), (False,), CUSTOM_KERNEL)
      for name in ("CustomKernelName", "ReplacementKernel")),
    *(Unsupported(name, Present(), (False,), FUSED_OPERATION)
      for name in ("FusedGemmA2A", "PartialRMS", *_FUSED_NORM)),
    *(Unsupported(f"UseDeepseekScale{side}", _FLAG, (False,), MX_VARIANT) for side in "AB"),
    Unsupported("CustomKernel", HandWritten(), (False,), CUSTOM_KERNEL),
    *superseded("Sparse", "The problem type decides."),
    Unsupported("MXLoadInst", Word((*_VECTOR_LOADS, "TDM")), _VECTOR_LOADS, OTHER_CHIP),
    Unsupported("WavefrontSize", Whole(32, 64, also=(-1,)), (64, -1), OTHER_CHIP),
    Unsupported("TDMInst", Whole(0, 3), (0,), OTHER_CHIP),
    Unsupported("ClusterDim", Wholes((2,), _EXTENT), ((1, 1),), OTHER_CHIP),
    *(Unsupported(name, Whole(0, 7), (0,), STREAM_K_VARIANT) for name in (
        "DebugStreamK", "DebugPersistentKernelLoopForever", "StreamKWorkStealing",
        "WorkQueueStealing")),

    *superseded("ScheduleIterAlg ScheduleGlobalRead ScheduleLocalWrite GlobalReadPerMfma "
                "LocalWritePerMfma ClusterLocalRead InnerUnroll ExpandPointerSwap OptNoLoadLoop "
                "SuppressNoLoadLoop ForceDisableShadowInit ScheduleGROverBarrier "
                "UseCustomMainLoopSchedule UseSubtileImpl SwapGlobalReadOrder UsePLRPack HalfPLR "
                "TailloopInNll ExtraMiLatencyLeft ExtraLatencyForLR MinGRIncPerMfma "
                "SwInstructionPrefetch PrefetchAcrossPersistent PostLoopStoreInNll",
                "The scheduler places instructions."),
    *superseded("TransposeLDS LdsPadA LdsPadB LdsPadMXSA LdsPadMXSB LdsBlockSizePerPadA "
                "LdsBlockSizePerPadB LdsBlockSizePerPadMXSA LdsBlockSizePerPadMXSB DtlPlusLdsBuf "
                "LocalReadVectorWidthA LocalReadVectorWidthB MaxOccupancy",
                "LDS layouts and sizes are derived, free of bank conflicts."),
    *superseded("WaveSeparateGlobalReadA WaveSeparateGlobalReadB NumLoadsCoalescedA "
                "NumLoadsCoalescedB BufferLoad BufferStore UseSgprForGRO UseInstOffsetForGRO "
                "Use64bShadowLimit Use64bShadowLimitMX MagicDivAlg DirectToVgprMXSA "
                "DirectToVgprMXSB NonTemporalMXSA NonTemporalMXSB NonTemporalWS KRingShift "
                "BAddrInterleave",
                "The shape and addressing of loads are derived."),
    *superseded("StoreVectorWidth VectorStore StoreRemapVectorWidth StorePriorityOpt StoreSyncOpt "
                "NumElementsPerBatchStore GroupLoadStore InterleaveAlpha ActivationFused "
                "ActivationFuncCall ActivationAlt WorkGroupReduction MbskPrefetchMethod "
                "StreamKFixupTreeReduction CompactLoopStore LDSTrStoreShuffle AccumShuffle",
                "There is one epilogue, and its stores are as wide as the layout allows."),
    *superseded("MIArchVgpr MinVgprNumber MaxVgprNumber TotalVgprNumber "
                "StinkyTofuRegisterAllocation",
                "The allocator places registers."),
    *superseded("SpaceFillingAlgo SFCWGM WaveSplitK AdaptiveGemm "
                "AdaptiveGemmGSUA AdaptiveGemmNTAB AssertAIGreaterThanEqual AssertAILessThanEqual",
                "A hint for dividing or selecting work that leaves the result as it is."),
    *superseded("KernelLanguage ISA NoReject MacroTile InternalSupportParams",
                "Follows from the target and the other parameters."),
    *superseded("LdsPadMetadata LdsBlockSizePerPadMetadata TransposeLDSMetadata "
                "WaveSeparateGlobalReadMetadata NonTemporalMetadata DirectToVgprSparseMetadata "
                "DirectToLdsMetadata",
                "The route and layout of sparse metadata are derived."),
    *superseded("InitCIterWmma TDMSplit TDMIterateMode ClusterBarrier "
                "TDMFuse TDMPlusLdsBuf TDMLoadWaveSync TDMStoreInst ClusterAIDMapping "
                "LDSSegmentInterleave LDSSegmentBRotate PrefetchGL2 PrefetchGL2Inc64Bit "
                "PrefetchGL2SAddr ReuseAcrossPersistent UseDualFMAC",
                "Matters only to other chips."),
    *superseded(" ".join(f"TemporalHint{of} NonVolatile{of}" for of in _HINTED),
                "Cache modifiers that only gfx1250 has."),
    *superseded("A2ASubRounds A2APeerGroups NonTemporalGate",
                "Matters only to a feature that is not built."),
    *ROCBLAS_SOLUTION_KEYS,
], respell_solution)

GLOBAL_KEYS = Table("GlobalParameters", [
    Honoured("CodeObjectVersion",
             Word(("4", "5", "6", "default"), {"v4": "4", "v5": "5", "v6": "6"}),
             "Used unless `--code-object-version` is given.", default="4"),
    Honoured("MaxLDS", Whole(0, 2**20, also=(-1,)), "The default of the solutions' MaxLDS.",
             default="-1"),
    Honoured("MXScaleFormat",
             Word(("NoSwizzle", "HostPreSwizzle"),
                  {"0": "NoSwizzle", "1": "HostPreSwizzle", "auto": "HostPreSwizzle"}),
             "The default of the solutions' MXScaleFormat. Tensile writes these as 0 and 1.",
             default="HostPreSwizzle"),
    *superseded("MinimumRequiredVersion Architecture AsmDebug BuildIdKind CMakeBuildType "
                "CMakeCFlags CMakeCXXFlags CpuThreads CxxCompiler DeviceLDS DisableAsmComments "
                "EnableMarker ExitAfterKernelGen ForceGenerateKernel ForceRedoBenchmarkProblems "
                "ForceRedoLibraryClient ForceRedoLibraryLogic GenerateSourcesAndExit KeepBuildTmp "
                "LazyLibraryLoading LibraryFormat LogicFormat MaxFileName MergeFiles "
                "NumMergedFiles PrintCodeCommands PrintLevel PrintSolutionRejectionReason "
                "RuntimeLanguage SeparateArchitectures ShortNames ShowProgressBar CpuOnly "
                "ISA EmitMainloopTraceMarker DisableSTWaitCnt StinkyTofuDebugLevel",
                "A setting of Tensile's own build."),
    *superseded("BoundsCheck CEqualD CSVExportWinner CSVMergeSameProblemID ClientArgs "
                "ClientLogLevel DataInitSeed DataInitValueActivationArgs Device DumpTensors "
                "EnqueuesPerSync ExitOnFails GranularityThreshold HardwareMonitor KernelTime "
                "LibraryPrintDebug MaxEnqueuesPerSync MaxWorkspaceSize MinFlopsPerSync MinKForGSU "
                "NewClient NumBenchmarks NumElementsToValidate NumWarmups PerformanceMetric "
                "PinClocks Platform PreciseKernelTime PredictionThreshold PrintWinnersOnly "
                "PristineOnGPU PruneSparseMode RotatingBufferSize RotatingMode "
                "SkipSlowSolutionRatio SleepPercent SortProblems SyncsPerBenchmark UseEffLike "
                "UseUserArgs ValidationMaxToPrint ValidationPrintValids "
                "DataInitTypeA DataInitTypeAB "
                "DataInitTypeAlpha DataInitTypeB DataInitTypeBeta DataInitTypeBias DataInitTypeC "
                "DataInitTypeD DataInitTypeE DataInitTypeMXSA DataInitTypeMXSB DataInitTypeScaleA "
                "DataInitTypeScaleAlphaVec DataInitTypeScaleB DataInitTypeScaleC "
                "DataInitTypeScaleD PrintTensorA PrintTensorB PrintTensorBias PrintTensorC "
                "PrintTensorD PrintTensorRef StreamKHybridMode HybridAssignmentPolicy "
                "IcacheRotateCopies IcacheRotateSize RocProfCounter",
                "A setting of Tensile's benchmark client."),
    *ROCBLAS_GLOBAL_KEYS,
])
# fmt: on
