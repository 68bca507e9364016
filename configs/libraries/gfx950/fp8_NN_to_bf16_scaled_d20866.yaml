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
ProblemType: {OperationType: GEMM, DataType: F8, DestDataType: B, ComputeDataType: S,
  TransposeA: false, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: F8, MacDataTypeA: F8, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: F8, MacDataTypeB: F8, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: Scalar, UseScaleAlphaVec: 0,
  UseScaleCD: false, UseBias: 0, BiasDataTypeList: [], UseE: false, DataTypeE: B,
  OutputAmaxD: false, DataTypeAmaxD: S, HighPrecisionAccumulate: true,
  Batched: true}
DefaultSolution: {DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToLds: 1,
  MXScaleFormat: NoSwizzle, GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 1, WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, GlobalSplitU: 8,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 11}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], DirectToLds: 0, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 4, 1],
  WorkGroup: [64, 4, 1], DirectToLds: 0, WorkGroupMapping: 13}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], DirectToLds: 0, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, GlobalSplitU: 8,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], DirectToLds: 0, GlobalSplitU: 8,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 4, 1],
  WorkGroup: [64, 4, 1], DirectToLds: 0, WorkGroupMapping: 8}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 128, 1, 1, 4, 7, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 5}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
ExactLogic:
- [[128, 128, 1, 16384], [0, 50808.0]]
- [[512, 512, 1, 512], [1, 52728.6]]
- [[512, 512, 32, 128], [2, 220051.8]]
- [[1001, 777, 1, 1023], [3, 0.0]]
- [[2048, 2048, 1, 2048], [4, 0.0]]
- [[4096, 1, 1, 4096], [5, 4194.6]]
- [[4096, 64, 1, 14336], [6, 379834.6]]
- [[4096, 256, 1, 4096], [7, 0.0]]
- [[4096, 4096, 1, 4096], [8, 0.0]]
- [[6144, 1024, 1, 4096], [9, 0.0]]
- [[8192, 8192, 1, 8192], [8, 0.0]]
- [[14336, 16, 1, 4096], [10, 130491.8]]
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
