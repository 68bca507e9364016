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
ProblemType: {OperationType: GEMM, DataType: B, DestDataType: S, ComputeDataType: S,
  TransposeA: true, TransposeB: false, UseBeta: false, Activation: false,
  ActivationType: none, GroupedGemm: true, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: true, DataTypeA: F4, MacDataTypeA: B, MXBlockA: 32,
  SwizzleTensorA: false, MXBlockFreeA: 1, DataTypeMXSA: E8, ScaleZeroPointA: false,
  DataTypeB: B, MacDataTypeB: B, MXBlockB: 0, SwizzleTensorB: false,
  UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false, UseBias: 0,
  BiasDataTypeList: [], UseE: false, DataTypeE: S, OutputAmaxD: false,
  DataTypeAmaxD: S, HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true,
  DirectToVgprA: true, MXScaleFormat: NoSwizzle, WorkGroupMapping: 1,
  WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 4, 1, 4, 1],
  WorkGroup: [64, 4, 1]}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1]}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 16, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 4}
ExactLogic:
- [[4096, 4, 64, 512], [0, 0.0]]
- [[4096, 48, 128, 768], [1, 0.0]]
- [[4096, 512, 32, 2048], [2, 548763.3]]
# How each size was ranked, and its calls' leading and batch strides of A, B, C and D.
TensilegenTuning:
- [[4096, 4, 64, 512], modelled]
- [[4096, 48, 128, 768], modelled]
- [[4096, 512, 32, 2048], modelled]
