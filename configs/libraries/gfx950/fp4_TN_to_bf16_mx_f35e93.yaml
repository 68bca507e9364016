# Made by `tensilegen tune`. Speeds are modelled GFLOPS, or 0 for a winner with no close rival.
MinimumRequiredVersion: 5.0.0
ScheduleName: gfx950
ArchitectureName: gfx950
CUCount: null
DeviceNames: fallback
LibraryType: Equality
PerfMetric: DeviceEfficiency
IndexOrder: [2, 3, 0, 1]
RangeLogic: null
ProblemType: {OperationType: GEMM, DataType: F4, DataTypeA: F4, DataTypeB: F4,
  MacDataTypeA: F4, MacDataTypeB: F4, DestDataType: B, ComputeDataType: S,
  DataTypeE: B, DataTypeAmaxD: S, BiasDataTypeList: [], UseE: false,
  Activation: false, ActivationType: none, OutputAmaxD: false, TransposeA: true,
  TransposeB: false, UseBeta: true, UseScaleAB: '', UseScaleCD: false,
  UseScaleAlphaVec: 0, UseBias: 0, MXBlockA: 32, MXBlockB: 32,
  SwizzleTensorA: false, SwizzleTensorB: false, HighPrecisionAccumulate: true,
  Batched: true}
DefaultSolution: {DepthU: 256, PrefetchGlobalRead: 3, 1LDSBuffer: -1, SourceSwap: true,
  DirectToLds: 1, MXScaleFormat: NoSwizzle, WorkGroupMapping: 4,
  WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 512, GlobalSplitU: 8,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 512, WorkGroupMapping: 6}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 2}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 5}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 6}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 512, WorkGroupMapping: 1}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 512, WorkGroupMapping: 2}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 4],
  WorkGroup: [32, 16, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 6}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 8}
ExactLogic:
- [[128, 128, 1, 16384], [0, 103294.5]]
- [[512, 512, 1, 512], [1, 107982.5]]
- [[512, 512, 32, 128], [2, 280668.6]]
- [[1001, 777, 1, 1023], [3, 340666.3]]
- [[2048, 2048, 1, 2048], [4, 1315111.9]]
- [[4096, 1, 1, 4096], [5, 7040.4]]
- [[4096, 64, 1, 14336], [6, 601506.9]]
- [[4096, 256, 1, 4096], [7, 1029646.9]]
- [[4096, 4096, 1, 4096], [8, 3127411.5]]
- [[6144, 1024, 1, 4096], [9, 1975741.2]]
- [[8192, 8192, 1, 8192], [8, 3560712.4]]
- [[14336, 16, 1, 4096], [5, 216654.2]]
