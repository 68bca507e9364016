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
  TransposeA: false, TransposeB: true, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: H, MacDataTypeA: H, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: H, MacDataTypeB: H, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false,
  UseBias: 0, BiasDataTypeList: [], UseE: false, DataTypeE: H, OutputAmaxD: false,
  DataTypeAmaxD: S, HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 64, PrefetchGlobalRead: 4, 1LDSBuffer: -1, DirectToLds: 1,
  MXScaleFormat: NoSwizzle, WorkGroupMapping: 4, WorkGroupMappingXCC: 8,
  WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 16,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 32}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 5}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 32, WorkGroupMapping: 6}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 32, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 32, PrefetchGlobalRead: 3, WorkGroupMapping: 6}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 32, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 8}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 1}
ExactLogic:
- [[128, 128, 1, 16384], [0, 42858.9]]
- [[512, 512, 1, 512], [1, 46808.8]]
- [[512, 512, 32, 128], [2, 202995.1]]
- [[1001, 777, 1, 1023], [3, 0.0]]
- [[2048, 2048, 1, 2048], [4, 749714.4]]
- [[4096, 1, 1, 4096], [5, 0.0]]
- [[4096, 64, 1, 14336], [5, 254078.8]]
- [[4096, 256, 1, 4096], [6, 385305.4]]
- [[4096, 4096, 1, 4096], [7, 0.0]]
- [[6144, 1024, 1, 4096], [8, 0.0]]
- [[8192, 8192, 1, 8192], [7, 0.0]]
- [[14336, 16, 1, 4096], [9, 82820.0]]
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
