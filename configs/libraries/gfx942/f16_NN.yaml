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
ProblemType: {OperationType: GEMM, DataType: H, DestDataType: H, ComputeDataType: S,
  TransposeA: false, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: H, MacDataTypeA: H, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: H, MacDataTypeB: H, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false,
  UseBias: 0, BiasDataTypeList: [], UseE: false, DataTypeE: H, OutputAmaxD: false,
  DataTypeAmaxD: S, HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1, MXScaleFormat: NoSwizzle,
  WorkGroupMapping: 4, WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 19,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 16, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 32, 1LDSBuffer: 1, SourceSwap: true}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 16, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 6}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 4, 2],
  WorkGroup: [64, 8, 1], DepthU: 64, SourceSwap: true, WorkGroupMapping: 11}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 16, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 4, 2],
  WorkGroup: [64, 8, 1], DepthU: 64, SourceSwap: true, GlobalSplitU: 9,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 4, 2],
  WorkGroup: [64, 8, 1], DepthU: 64, SourceSwap: true, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 16, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 32, 1LDSBuffer: 1, SourceSwap: true,
  WorkGroupMapping: 11}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 4, 2],
  WorkGroup: [64, 8, 1], DepthU: 64, WorkGroupMapping: 8}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 16, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 32, 1LDSBuffer: 1, SourceSwap: true,
  WorkGroupMapping: 13}
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 16, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 1}
ExactLogic:
- [[128, 128, 1, 16384], [0, 52093.5]]
- [[512, 512, 1, 512], [1, 0.0]]
- [[512, 512, 32, 128], [2, 158739.2]]
- [[1001, 777, 1, 1023], [3, 0.0]]
- [[2048, 2048, 1, 2048], [4, 451582.5]]
- [[4096, 1, 1, 4096], [5, 2602.2]]
- [[4096, 64, 1, 14336], [6, 187172.3]]
- [[4096, 256, 1, 4096], [7, 277824.0]]
- [[4096, 4096, 1, 4096], [8, 588926.8]]
- [[6144, 1024, 1, 4096], [9, 0.0]]
- [[8192, 8192, 1, 8192], [10, 608229.5]]
- [[14336, 16, 1, 4096], [11, 62039.5]]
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
