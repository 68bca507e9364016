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
ProblemType: {OperationType: GEMM, DataType: F8N, DestDataType: S, ComputeDataType: S,
  TransposeA: true, TransposeB: false, UseBeta: false, Activation: false,
  ActivationType: none, GroupedGemm: true, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: true, DataTypeA: F8N, MacDataTypeA: F8N, MXBlockA: 128,
  SwizzleTensorA: false, MXBlockFreeA: 128, DataTypeMXSA: S,
  ScaleZeroPointA: false, DataTypeB: F8N, MacDataTypeB: F8N, MXBlockB: 128,
  SwizzleTensorB: false, MXBlockFreeB: 1, DataTypeMXSB: S, ScaleZeroPointB: false,
  UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false, UseBias: 0,
  BiasDataTypeList: [], UseE: false, DataTypeE: S, OutputAmaxD: false,
  DataTypeAmaxD: S, HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true,
  MXScaleFormat: NoSwizzle, WorkGroupMapping: 1, WorkGroupMappingXCC: 8,
  WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1]}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], DepthU: 256, DirectToVgprA: false, WorkGroupMapping: 4}
ExactLogic:
- [[4096, 4, 64, 512], [0, 26320.5]]
- [[4096, 48, 128, 768], [0, 252390.1]]
- [[4096, 512, 32, 2048], [1, 0.0]]
# How each size was ranked, and its calls' leading and batch strides of A, B, C and D.
TensilegenTuning:
- [[4096, 4, 64, 512], modelled]
- [[4096, 48, 128, 768], modelled]
- [[4096, 512, 32, 2048], modelled]
