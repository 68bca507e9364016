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
ProblemType: {OperationType: GEMM, DataType: D, DestDataType: D, ComputeDataType: D,
  TransposeA: false, TransposeB: true, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: D, MacDataTypeA: D, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: D, MacDataTypeB: D, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false,
  UseBias: 0, BiasDataTypeList: [], UseE: false, DataTypeE: D, OutputAmaxD: false,
  DataTypeAmaxD: D, HighPrecisionAccumulate: false, Batched: true}
DefaultSolution: {DepthU: 32, PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true,
  DirectToLds: 1, MXScaleFormat: NoSwizzle, WorkGroupMapping: 4,
  WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 16,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, 1LDSBuffer: 1, DirectToLds: 0}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 4, 1, 1, 7, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 8, WorkGroupMapping: 25}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 16, WorkGroupMapping: 8}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, PrefetchGlobalRead: 3, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 16, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 16}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, 1LDSBuffer: 1, DirectToLds: 0,
  WorkGroupMapping: 8}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 4, 1, 1, 7, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 8, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
ExactLogic:
- [[128, 128, 1, 16384], [0, 27410.6]]
- [[512, 512, 1, 512], [1, 29986.8]]
- [[512, 512, 32, 128], [2, 0.0]]
- [[1001, 777, 1, 1023], [3, 37949.3]]
- [[2048, 2048, 1, 2048], [4, 51048.7]]
- [[4096, 1, 1, 4096], [5, 1352.3]]
- [[4096, 64, 1, 14336], [6, 50056.7]]
- [[4096, 256, 1, 4096], [7, 51139.0]]
- [[4096, 4096, 1, 4096], [8, 52260.3]]
- [[6144, 1024, 1, 4096], [4, 51751.7]]
- [[8192, 8192, 1, 8192], [8, 52509.8]]
- [[14336, 16, 1, 4096], [9, 25149.2]]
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
