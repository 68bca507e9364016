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
  TransposeA: false, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: F8N, MacDataTypeA: F8N, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: F8N, MacDataTypeB: F8N, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: Scalar, UseScaleAlphaVec: 0,
  UseScaleCD: false, UseBias: 0, BiasDataTypeList: [], UseE: false, DataTypeE: B,
  OutputAmaxD: false, DataTypeAmaxD: S, HighPrecisionAccumulate: true,
  Batched: true}
DefaultSolution: {DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true,
  MXScaleFormat: NoSwizzle, WorkGroupMapping: 4, WorkGroupMappingXCC: 8,
  WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: false, GlobalSplitU: 19,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: false, WorkGroupMapping: 6}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 4, 2],
  WorkGroup: [64, 8, 1], DepthU: 64}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, SourceSwap: false, WorkGroupMapping: 5}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 4, 2],
  WorkGroup: [64, 8, 1], WorkGroupMapping: 11}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 4, 2],
  WorkGroup: [64, 8, 1], GlobalSplitU: 8,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 4, 2],
  WorkGroup: [64, 8, 1], GlobalSplitU: 9,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, SourceSwap: false}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 32, 1, 1, 4, 7, 4, 2],
  WorkGroup: [64, 8, 1], DepthU: 64, WorkGroupMapping: 7}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 4, 2],
  WorkGroup: [64, 8, 1], DepthU: 64, WorkGroupMapping: 8}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 4, 2],
  WorkGroup: [64, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
ExactLogic:
- [[128, 128, 1, 16384], [0, 54673.2]]
- [[512, 512, 1, 512], [1, 0.0]]
- [[512, 512, 32, 128], [2, 0.0]]
- [[1001, 777, 1, 1023], [3, 0.0]]
- [[2048, 2048, 1, 2048], [4, 0.0]]
- [[4096, 1, 1, 4096], [5, 3404.0]]
- [[4096, 64, 1, 14336], [6, 288153.4]]
- [[4096, 256, 1, 4096], [7, 0.0]]
- [[4096, 4096, 1, 4096], [8, 1095750.7]]
- [[6144, 1024, 1, 4096], [9, 0.0]]
- [[8192, 8192, 1, 8192], [8, 1156803.4]]
- [[14336, 16, 1, 4096], [10, 87378.4]]
# How each size was ranked, and its calls' leading and batch strides of A, B, C and D.
TensilegenTuning:
- [[128, 128, 1, 16384], modelled]
- [[512, 512, 1, 512], modelled]
- [[512, 512, 32, 128], modelled]
- [[1001, 777, 1, 1023], modelled]
- [[2048, 2048, 1, 2048], modelled]
- [[4096, 1, 1, 4096], modelled]
- [[4096, 64, 1, 14336], modelled]
- [[4096, 256, 1, 4096], modelled]
- [[4096, 4096, 1, 4096], modelled]
- [[6144, 1024, 1, 4096], modelled]
- [[8192, 8192, 1, 8192], modelled]
- [[14336, 16, 1, 4096], modelled]
