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
ProblemType: {OperationType: GEMM, DataType: D, DestDataType: D, ComputeDataType: D,
  TransposeA: false, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: D, MacDataTypeA: D, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: D, MacDataTypeB: D, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false,
  UseBias: 0, BiasDataTypeList: [], UseE: false, DataTypeE: D, OutputAmaxD: false,
  DataTypeAmaxD: D, HighPrecisionAccumulate: false, Batched: true}
DefaultSolution: {DepthU: 32, PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true,
  MXScaleFormat: NoSwizzle, WorkGroupMapping: 4, WorkGroupMappingXCC: 8,
  WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, 1LDSBuffer: 1, GlobalSplitU: 19,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, 1LDSBuffer: 1, WorkGroupMapping: 6}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 16, DirectToVgprB: true, WorkGroupMapping: 2}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 4, 1, 1, 2, 3, 2, 1],
  WorkGroup: [32, 4, 2], WorkGroupMapping: 6}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 16, DirectToVgprB: true, WorkGroupMapping: 3}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, 1LDSBuffer: 1, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 4, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 4, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2]}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 16, DirectToVgprB: true, GlobalSplitU: 0,
  StreamK: 3}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 4, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], WorkGroupMapping: 1}
ExactLogic:
- [[128, 128, 1, 16384], [0, 0.0]]
- [[512, 512, 1, 512], [1, 0.0]]
- [[512, 512, 32, 128], [2, 0.0]]
- [[1001, 777, 1, 1023], [3, 59076.5]]
- [[2048, 2048, 1, 2048], [4, 81843.3]]
- [[4096, 1, 1, 4096], [5, 890.1]]
- [[4096, 64, 1, 14336], [6, 0.0]]
- [[4096, 256, 1, 4096], [7, 73429.8]]
- [[4096, 4096, 1, 4096], [8, 89910.6]]
- [[6144, 1024, 1, 4096], [8, 0.0]]
- [[8192, 8192, 1, 8192], [8, 92090.0]]
- [[14336, 16, 1, 4096], [9, 16588.4]]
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
