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
ProblemType: {OperationType: GEMM, DataType: H, DestDataType: H, ComputeDataType: S,
  TransposeA: false, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: H, MacDataTypeA: H, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: H, MacDataTypeB: H, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false,
  UseBias: 0, BiasDataTypeList: [], UseE: false, DataTypeE: H, OutputAmaxD: false,
  DataTypeAmaxD: S, HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1, MXScaleFormat: NoSwizzle,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 1,
  WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], GlobalSplitU: 8,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 11}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 5}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 32, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, DirectToLds: 1,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 32, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, PrefetchGlobalRead: 3, DirectToLds: 1,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1]}
ExactLogic:
- [[128, 128, 1, 16384], [0, 48246.0]]
- [[512, 512, 1, 512], [1, 53135.6]]
- [[512, 512, 32, 128], [2, 199403.2]]
- [[1001, 777, 1, 1023], [3, 0.0]]
- [[2048, 2048, 1, 2048], [4, 743296.6]]
- [[4096, 1, 1, 4096], [5, 3392.1]]
- [[4096, 64, 1, 14336], [6, 253248.7]]
- [[4096, 256, 1, 4096], [7, 382535.3]]
- [[4096, 4096, 1, 4096], [8, 0.0]]
- [[6144, 1024, 1, 4096], [9, 0.0]]
- [[8192, 8192, 1, 8192], [8, 0.0]]
- [[14336, 16, 1, 4096], [10, 82943.7]]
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
