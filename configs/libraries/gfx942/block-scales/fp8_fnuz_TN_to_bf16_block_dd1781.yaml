# Made by `tensilegen tune`. Speeds are GFLOPS, or 0 for a winner with no close rival.
MinimumRequiredVersion: 5.0.0
ScheduleName: aquavanjaram
ArchitectureName: gfx942
CUCount: null
DeviceNames: fallback
LibraryType: Equality
PerfMetric: DeviceEfficiency
IndexOrder: [2, 3, 0, 1]
RangeLogic: null
ProblemType: {OperationType: GEMM, DataType: F8N, DestDataType: B, ComputeDataType: S,
  TransposeA: true, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: F8N, MacDataTypeA: F8N,
  MXBlockA: 128, SwizzleTensorA: false, MXBlockFreeA: 128, DataTypeMXSA: S,
  ScaleZeroPointA: false, DataTypeB: F8N, MacDataTypeB: F8N, MXBlockB: 128,
  SwizzleTensorB: false, MXBlockFreeB: 1, DataTypeMXSB: S, ScaleZeroPointB: false,
  UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false, UseBias: 0,
  BiasDataTypeList: [], UseE: false, DataTypeE: B, OutputAmaxD: false,
  DataTypeAmaxD: S, HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 512, PrefetchGlobalRead: 2, 1LDSBuffer: -1, MXScaleFormat: NoSwizzle,
  WorkGroupMapping: 1, WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], PrefetchGlobalRead: 4, DirectToVgprA: true,
  DirectToVgprB: true, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], PrefetchGlobalRead: 4, DirectToVgprA: true,
  DirectToVgprB: true}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 1],
  WorkGroup: [32, 4, 2], WorkGroupMapping: 8}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 1, 1],
  WorkGroup: [16, 4, 4], PrefetchGlobalRead: 3, DirectToVgprA: true,
  DirectToVgprB: true, WorkGroupMapping: 2}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], DepthU: 256, WorkGroupMapping: 8}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 2, 7, 4, 2],
  WorkGroup: [64, 8, 1], DepthU: 128, WorkGroupMapping: 5}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256, WorkGroupMapping: 2}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 1, 1],
  WorkGroup: [16, 4, 4], PrefetchGlobalRead: 3, DirectToVgprA: true,
  DirectToVgprB: true}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 4}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 32, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], DepthU: 256, WorkGroupMapping: 6}
ExactLogic:
- [[128, 16, 1, 7168], [0, 5318.2]]
- [[2048, 1, 1, 3072], [1, 2693.2]]
- [[2048, 8, 1, 512], [1, 5610.5]]
- [[2112, 256, 1, 7168], [2, 0.0]]
- [[4096, 32, 1, 4096], [3, 117863.8]]
- [[4096, 1024, 1, 3072], [4, 0.0]]
- [[4096, 4096, 1, 512], [5, 430246.9]]
- [[6144, 64, 1, 1536], [6, 177753.7]]
- [[7168, 16, 1, 2048], [7, 73069.4]]
- [[7168, 256, 1, 2304], [8, 0.0]]
- [[8192, 48, 1, 5120], [9, 267034.3]]
- [[8192, 8192, 1, 3072], [10, 860577.0]]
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
