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
  TransposeA: false, TransposeB: true, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: H, MacDataTypeA: H, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: H, MacDataTypeB: H, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false,
  UseBias: 0, BiasDataTypeList: [], UseE: false, DataTypeE: H, OutputAmaxD: false,
  DataTypeAmaxD: S, HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: -1, MXScaleFormat: NoSwizzle,
  WorkGroupMapping: 1, WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, GlobalSplitU: 19,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 6}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 16, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 8}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 16, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 6}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 16, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 11}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 16, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], SourceSwap: true, DirectToVgprA: true, GlobalSplitU: 9,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 4, 2],
  WorkGroup: [64, 8, 1], GlobalSplitU: 6,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 4, 2],
  WorkGroup: [64, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128}
ExactLogic:
- [[128, 128, 1, 16384], [0, 46167.1]]
- [[512, 512, 1, 512], [1, 0.0]]
- [[512, 512, 32, 128], [2, 0.0]]
- [[1001, 777, 1, 1023], [3, 0.0]]
- [[2048, 2048, 1, 2048], [4, 0.0]]
- [[4096, 1, 1, 4096], [5, 1676.6]]
- [[4096, 64, 1, 14336], [6, 183528.5]]
- [[4096, 256, 1, 4096], [7, 238459.2]]
- [[4096, 4096, 1, 4096], [8, 442061.2]]
- [[6144, 1024, 1, 4096], [8, 476008.3]]
- [[8192, 8192, 1, 8192], [8, 502474.2]]
- [[14336, 16, 1, 4096], [9, 61913.6]]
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
