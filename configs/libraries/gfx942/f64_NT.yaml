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
  TransposeA: false, TransposeB: true, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: D, MacDataTypeA: D, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: D, MacDataTypeB: D, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false,
  UseBias: 0, BiasDataTypeList: [], UseE: false, DataTypeE: D, OutputAmaxD: false,
  DataTypeAmaxD: D, HighPrecisionAccumulate: false, Batched: true}
DefaultSolution: {DepthU: 32, PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true,
  MXScaleFormat: NoSwizzle, WorkGroupMapping: 1, WorkGroupMappingXCC: 8,
  WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, GlobalSplitU: 19,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 11}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 16, DirectToVgprA: true, WorkGroupMapping: 8}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 4, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 5}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 16, DirectToVgprA: true, WorkGroupMapping: 11}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 4, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 16, DirectToVgprA: true, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 16, DirectToVgprA: true, GlobalSplitU: 0,
  StreamK: 3, WorkGroupMapping: 13}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 16, DirectToVgprA: true, GlobalSplitU: 0,
  StreamK: 3, WorkGroupMapping: 16}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 4, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1}
ExactLogic:
- [[128, 128, 1, 16384], [0, 28844.0]]
- [[512, 512, 1, 512], [1, 31458.4]]
- [[512, 512, 32, 128], [2, 0.0]]
- [[1001, 777, 1, 1023], [3, 0.0]]
- [[2048, 2048, 1, 2048], [4, 83638.7]]
- [[4096, 1, 1, 4096], [5, 908.8]]
- [[4096, 64, 1, 14336], [6, 57787.4]]
- [[4096, 256, 1, 4096], [7, 0.0]]
- [[4096, 4096, 1, 4096], [8, 91383.6]]
- [[6144, 1024, 1, 4096], [9, 89213.8]]
- [[8192, 8192, 1, 8192], [8, 93390.0]]
- [[14336, 16, 1, 4096], [10, 16729.5]]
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
