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
  TransposeA: true, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: S, MacDataTypeA: S, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: S, MacDataTypeB: S, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false,
  UseBias: 0, BiasDataTypeList: [], UseE: false, DataTypeE: S, OutputAmaxD: false,
  DataTypeAmaxD: S, HighPrecisionAccumulate: false, Batched: true}
DefaultSolution: {DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: 1, MXScaleFormat: NoSwizzle,
  WorkGroupMapping: 1, WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], GlobalSplitU: 9,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], WorkGroupMapping: 11}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 32, SourceSwap: true, WorkGroupMapping: 4}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 4, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 64, WorkGroupMapping: 5}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 32, 1LDSBuffer: -1, SourceSwap: true,
  DirectToVgprA: true, GlobalSplitU: 0, StreamK: 3, WorkGroupMapping: 11}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 4, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 64, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 4, 1, 1, 2, 4, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 64, WorkGroupMapping: 4}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 32, 1LDSBuffer: -1, SourceSwap: true,
  DirectToVgprA: true, GlobalSplitU: 0, StreamK: 3, WorkGroupMapping: 13}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 32, 1LDSBuffer: -1, SourceSwap: true,
  DirectToVgprA: true, GlobalSplitU: 0, StreamK: 3, WorkGroupMapping: 16}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2]}
ExactLogic:
- [[128, 128, 1, 16384], [0, 0.0]]
- [[512, 512, 1, 512], [1, 0.0]]
- [[512, 512, 32, 128], [2, 0.0]]
- [[1001, 777, 1, 1023], [3, 65754.6]]
- [[2048, 2048, 1, 2048], [4, 88685.1]]
- [[4096, 1, 1, 4096], [5, 0.0]]
- [[4096, 64, 1, 14336], [6, 85229.1]]
- [[4096, 256, 1, 4096], [7, 82728.0]]
- [[4096, 4096, 1, 4096], [8, 95134.5]]
- [[6144, 1024, 1, 4096], [9, 93613.9]]
- [[8192, 8192, 1, 8192], [8, 96665.6]]
- [[14336, 16, 1, 4096], [10, 0.0]]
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
