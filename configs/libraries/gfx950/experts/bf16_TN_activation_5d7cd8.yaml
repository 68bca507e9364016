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
  TransposeA: true, TransposeB: false, UseBeta: false, Activation: true,
  ActivationType: silu, GroupedGemm: true, StridedBatched: true, Gated: true,
  GatherB: true, ScatterD: false, DataTypeA: B, MacDataTypeA: B, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: B, MacDataTypeB: B, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false,
  UseBias: 0, BiasDataTypeList: [], UseE: false, DataTypeE: B, OutputAmaxD: false,
  DataTypeAmaxD: S, HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true,
  DirectToLds: 1, MXScaleFormat: NoSwizzle, WorkGroupMapping: 1,
  WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 4, 1],
  WorkGroup: [64, 4, 1]}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 4, 1],
  WorkGroup: [64, 4, 1]}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
ExactLogic:
- [[1536, 4, 64, 4096], [0, 27005.7]]
- [[1536, 48, 128, 4096], [1, 0.0]]
- [[4096, 512, 32, 4096], [2, 0.0]]
# How each size was ranked, and its calls' leading and batch strides of A, B, C and D.
TensilegenTuning:
- [[1536, 4, 64, 4096], modelled]
- [[1536, 48, 128, 4096], modelled]
- [[4096, 512, 32, 4096], modelled]
