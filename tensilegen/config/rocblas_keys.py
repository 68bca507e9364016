"""The keys that rocBLAS's Tensile has and TensileLite has not."""

from tensilegen.config.key import Honoured, Key, Unsupported, superseded
from tensilegen.config.values import Flag, Whole
from tensilegen.errors import Rule

FP16_ALTERNATE = Rule(
    "fp16-alt-impl", "Multiplying f16 inputs as bf16, a workaround for gfx90a, is not built."
)
PARTIAL_KERNEL = Rule("partial-kernel", "Kernels with pieces left out for profiling are not built.")

_WIDTH = Whole(1, 64, also=(-1,))

# fmt: off
ROCBLAS_PROBLEM_KEYS: tuple[Key, ...] = (
    *(Unsupported(name, Flag(), (False,), FP16_ALTERNATE)
      for name in ("Fp16AltImpl", "Fp16AltImplRound")),
    *superseded("Fp8NoPackUpConversion", "Chooses between instructions with the same result."),
)

ROCBLAS_SOLUTION_KEYS: tuple[Key, ...] = (
    Honoured("VectorWidth", _WIDTH, "rocBLAS: the default of VectorWidthA and VectorWidthB.",
             default="-1"),
    Honoured("GlobalReadVectorWidth", _WIDTH,
             "rocBLAS: the default of GlobalReadVectorWidthA and GlobalReadVectorWidthB.",
             default="-1"),
    *(Honoured(f"GlobalLoadVectorWidth{side}", _WIDTH,
               f"rocBLAS's name for GlobalReadVectorWidth{side}.", default="-1") for side in "AB"),
    *(Honoured(f"DirectToLds{side}", Flag(),
               f"rocBLAS: loads {side} straight into LDS, unless DirectToLds is given.",
               default="false") for side in "AB"),
    Honoured("GlobalSplitUSummationAssignmentRoundRobin", Flag(),
             "rocBLAS: the opposite of GlobalSplitUCoalesced.", default="true"),
    Honoured("PreloadKernelArguments", Whole(-1, 1), "rocBLAS's name for PreloadKernArgs.",
             default="-1"),

    *(key for key in ROCBLAS_PROBLEM_KEYS if isinstance(key, Unsupported)),
    Unsupported("DisableKernelPieces", Whole(-18, 9), (0,), PARTIAL_KERNEL),

    *superseded("EdgeType LoopTail LdcEqualsLdd AssertMinApproxSize AssertSizeEqual "
                "AssertSizeGreaterThan AssertSizeLessThan AssertSizeMultiple AssertStrideAEqual "
                "AssertStrideBEqual AssertStrideCEqual AssertStrideDEqual AssertAlphaValue "
                "AssertBetaValue AssertCEqualsD CheckTensorDimAsserts CheckDimOverflow",
                "Every kernel handles edges, a tail of K, any alpha and beta, and C apart from D."),
    *superseded("LoopDoWhile UnrollMemFence OptPreLoopVmcnt AggressivePerfMode UnrollIncIsDepthU "
                "PrefetchAcrossPersistentMode DelayRemainingArguments PerformanceSyncLocation "
                "PerformanceWaitLocation PerformanceWaitCount",
                "The scheduler places instructions."),
    *superseded("LdsBlockSizePerPad UnrollMajorLDSA UnrollMajorLDSB DepthULdsDivisor LocalRead2A "
                "LocalRead2B LocalWrite2A LocalWrite2B",
                "LDS layouts and sizes are derived, free of bank conflicts."),
    *superseded("FractionalLoad GlobalRead2A GlobalRead2B GlobalReadCoalesceGroupA "
                "GlobalReadCoalesceGroupB GlobalReadCoalesceVectorA GlobalReadCoalesceVectorB "
                "ThreadSeparateGlobalReadA ThreadSeparateGlobalReadB MemoryModifierFormat",
                "The shape and addressing of loads are derived."),
    *superseded("AtomicAddC GlobalSplitUAtomicAdd VectorAtomicWidth DisableAtomicFail "
                "ForceStoreSC1 StoreCInUnroll StoreCInUnrollInterval StoreCInUnrollExact "
                "StoreCInUnrollPostLoop",
                "There is one epilogue, and its stores are as wide as the layout allows."),
    *superseded("DisableVgprOverlapping VgprForLocalReadPacking",
                "The allocator places registers."),
    *superseded("PersistentKernel PersistentKernelAlongBatch WorkGroupMappingType PackBatchDims "
                "PackFreeDims PackSummationDims PackGranularity MinKForGSU MacroTileShapeMin "
                "MacroTileShapeMax",
                "A hint for dividing or selecting work that leaves the result as it is."),
    *superseded("MACInstruction LocalDotLayout", "Matters only to kernels without MFMA."),
)

ROCBLAS_GLOBAL_KEYS: tuple[Key, ...] = (
    *superseded("CCompiler CodeFromFiles CustomKernelDirectory DictLibraryLogic EmbedLibrary "
                "EnableAsserts ExpandRanges LegacyComponents LibraryUpdateComment "
                "LibraryUpdateFile MaxDepthU PrintIndexAssignments SolutionSelectionAlg",
                "A setting of Tensile's own build."),
    *superseded("BufferOffsetA BufferOffsetB BufferOffsetC BufferOffsetD FlushCount "
                "FlushMemorySize",
                "A setting of Tensile's benchmark client."),
)
# fmt: on
