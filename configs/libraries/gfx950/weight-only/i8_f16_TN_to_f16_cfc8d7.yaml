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
ProblemType: {OperationType: GEMM, DataType: H, DestDataType: H, ComputeDataType: S,
  TransposeA: true, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: I8, MacDataTypeA: H, MXBlockA: 128,
  SwizzleTensorA: false, MXBlockFreeA: 1, DataTypeMXSA: H, ScaleZeroPointA: false,
  DataTypeB: H, MacDataTypeB: H, MXBlockB: 0, SwizzleTensorB: false,
  UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false, UseBias: 0,
  BiasDataTypeList: [], UseE: false, DataTypeE: H, OutputAmaxD: false,
  DataTypeAmaxD: S, HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 256, PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true,
  DirectToVgprA: true, MXScaleFormat: NoSwizzle, WorkGroupMapping: 1,
  WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 2, 8, 8, 1],
  WorkGroup: [128, 4, 1], DepthU: 128, WorkGroupMapping: 6}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 3, DirectToVgprB: true}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 1, 4, 4, 1],
  WorkGroup: [64, 4, 1]}
ExactLogic:
- [[4096, 4096, 1, 4096], [0, 1099823.3]]
- [[8192, 1, 1, 8192], [1, 10037.1]]
- [[8192, 16, 1, 8192], [2, 122752.5]]
- [[14336, 64, 1, 4096], [3, 347708.1]]
# How each size was ranked, and its calls' leading and batch strides of A, B, C and D.
TensilegenTuning:
- [[4096, 4096, 1, 4096], modelled]
- [[8192, 1, 1, 8192], modelled]
- [[8192, 16, 1, 8192], modelled]
- [[14336, 64, 1, 4096], modelled]
