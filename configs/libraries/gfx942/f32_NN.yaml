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
ProblemType: {OperationType: GEMM, DataType: S, DestDataType: S, ComputeDataType: S,
  TransposeA: false, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: S, MacDataTypeA: S, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: S, MacDataTypeB: S, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false,
  UseBias: 0, BiasDataTypeList: [], UseE: false, DataTypeE: S, OutputAmaxD: false,
  DataTypeAmaxD: S, HighPrecisionAccumulate: false, Batched: true}
DefaultSolution: {DepthU: 32, PrefetchGlobalRead: 2, 1LDSBuffer: -1, MXScaleFormat: NoSwizzle,
  WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, GlobalSplitU: 19,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, WorkGroupMapping: 11}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], 1LDSBuffer: 1, SourceSwap: true, WorkGroupMapping: 4}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 4, 1, 1, 3, 2, 2, 1],
  WorkGroup: [32, 4, 2], WorkGroupMapping: 13}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 1, 4],
  WorkGroup: [16, 16, 1], SourceSwap: true, DirectToVgprB: true, GlobalSplitU: 0,
  StreamK: 3, WorkGroupMapping: 3}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 4, 1, 1, 4, 2, 1, 1],
  WorkGroup: [16, 4, 4], SourceSwap: true, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 4, 1, 1, 4, 2, 1, 1],
  WorkGroup: [16, 4, 4], SourceSwap: true}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 1, 4],
  WorkGroup: [16, 16, 1], SourceSwap: true, DirectToVgprB: true, GlobalSplitU: 0,
  StreamK: 3, WorkGroupMapping: 4}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, WorkGroupMapping: 1}
ExactLogic:
- [[128, 128, 1, 16384], [0, 0.0]]
- [[512, 512, 1, 512], [1, 0.0]]
- [[512, 512, 32, 128], [2, 0.0]]
- [[1001, 777, 1, 1023], [3, 66347.1]]
- [[2048, 2048, 1, 2048], [4, 88787.3]]
- [[4096, 1, 1, 4096], [5, 1625.7]]
- [[4096, 64, 1, 14336], [6, 79932.3]]
- [[4096, 256, 1, 4096], [7, 82660.0]]
- [[4096, 4096, 1, 4096], [8, 95102.2]]
- [[6144, 1024, 1, 4096], [8, 93621.7]]
- [[8192, 8192, 1, 8192], [8, 96596.5]]
- [[14336, 16, 1, 4096], [9, 32494.1]]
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
