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
ProblemType: {OperationType: GEMM, DataType: F8, DestDataType: B, ComputeDataType: S,
  TransposeA: true, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: F8, MacDataTypeA: F8, MXBlockA: 128,
  SwizzleTensorA: false, MXBlockFreeA: 128, DataTypeMXSA: S,
  ScaleZeroPointA: false, DataTypeB: F8, MacDataTypeB: F8, MXBlockB: 128,
  SwizzleTensorB: false, MXBlockFreeB: 1, DataTypeMXSB: S, ScaleZeroPointB: false,
  UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false, UseBias: 0,
  BiasDataTypeList: [], UseE: false, DataTypeE: B, OutputAmaxD: false,
  DataTypeAmaxD: S, HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 128, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToLds: 1,
  MXScaleFormat: NoSwizzle, WorkGroupMapping: 1, WorkGroupMappingXCC: 8,
  WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, DirectToVgprA: true,
  DirectToVgprB: true, DirectToLds: 0, GlobalSplitU: 7,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, DirectToVgprA: true,
  DirectToVgprB: true, DirectToLds: 0,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 2, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 4],
  WorkGroup: [32, 16, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 6}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 1, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
ExactLogic:
- [[128, 16, 1, 7168], [0, 0.0]]
- [[2048, 1, 1, 3072], [1, 2470.9]]
- [[2048, 8, 1, 512], [1, 4158.1]]
- [[2112, 256, 1, 7168], [2, 424162.7]]
- [[4096, 32, 1, 4096], [3, 130488.3]]
- [[4096, 1024, 1, 3072], [4, 0.0]]
- [[4096, 4096, 1, 512], [5, 0.0]]
- [[6144, 64, 1, 1536], [6, 174198.6]]
- [[7168, 16, 1, 2048], [7, 71473.0]]
- [[7168, 256, 1, 2304], [8, 636131.0]]
- [[8192, 48, 1, 5120], [6, 296140.0]]
- [[8192, 8192, 1, 3072], [5, 0.0]]
# How each size was ranked, and its calls' leading and batch strides of A, B, C and D.
TensilegenTuning:
- [[128, 16, 1, 7168], modelled]
- [[2048, 1, 1, 3072], modelled]
- [[2048, 8, 1, 512], modelled]
- [[2112, 256, 1, 7168], modelled]
- [[4096, 32, 1, 4096], modelled]
- [[4096, 1024, 1, 3072], modelled]
- [[4096, 4096, 1, 512], modelled]
- [[6144, 64, 1, 1536], modelled]
- [[7168, 16, 1, 2048], modelled]
- [[7168, 256, 1, 2304], modelled]
- [[8192, 48, 1, 5120], modelled]
- [[8192, 8192, 1, 3072], modelled]
