# Made by `tensilegen tune`. Speeds are GFLOPS, or 0 for a winner with no close rival.
MinimumRequiredVersion: 5.0.0
ScheduleName: gfx950
ArchitectureName: gfx950
CUCount: null
DeviceNames: fallback
LibraryType: Equality
PerfMetric: DeviceEfficiency
IndexOrder: [2, 3, 0, 1]
RangeLogic: null
ProblemType: {OperationType: GEMM, DataType: B, DestDataType: B, ComputeDataType: S,
  TransposeA: true, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: I4, MacDataTypeA: B, MXBlockA: 128,
  SwizzleTensorA: false, MXBlockFreeA: 1, DataTypeMXSA: B, ScaleZeroPointA: false,
  DataTypeB: B, MacDataTypeB: B, MXBlockB: 0, SwizzleTensorB: false,
  UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false, UseBias: 0,
  BiasDataTypeList: [], UseE: false, DataTypeE: B, OutputAmaxD: false,
  DataTypeAmaxD: S, HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 512, PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true,
  DirectToVgprA: true, MXScaleFormat: NoSwizzle, WorkGroupMapping: 2,
  WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 2, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, DirectToVgprA: false}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 1, 1],
  WorkGroup: [16, 4, 4], PrefetchGlobalRead: 4, DirectToVgprB: true,
  WorkGroupMapping: 1}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 1, 1],
  WorkGroup: [16, 4, 4], PrefetchGlobalRead: 3, DirectToVgprB: true,
  WorkGroupMapping: 1}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256}
ExactLogic:
- [[4096, 4096, 1, 4096], [0, 1106728.1]]
- [[8192, 1, 1, 8192], [1, 14308.3]]
- [[8192, 16, 1, 8192], [2, 165006.3]]
- [[14336, 64, 1, 4096], [3, 419992.5]]
# How each size was ranked, and its calls' leading and batch strides of A, B, C and D.
TensilegenTuning:
- [[4096, 4096, 1, 4096], modelled]
- [[8192, 1, 1, 8192], modelled]
- [[8192, 16, 1, 8192], modelled]
- [[14336, 64, 1, 4096], modelled]
