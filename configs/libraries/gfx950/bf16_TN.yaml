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
ProblemType: {OperationType: GEMM, DataType: B, DestDataType: B, ComputeDataType: S,
  TransposeA: true, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: B, MacDataTypeA: B, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: B, MacDataTypeB: B, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false,
  UseBias: 1, BiasDataTypeList: [S, B], UseE: false, DataTypeE: B,
  OutputAmaxD: false, DataTypeAmaxD: S, HighPrecisionAccumulate: true,
  Batched: true}
DefaultSolution: {DepthU: 64, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToLds: 1,
  MXScaleFormat: NoSwizzle, GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 1, WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, PrefetchGlobalRead: 4, GlobalSplitU: 6,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, PrefetchGlobalRead: 4, GlobalSplitU: 6,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 128, PrefetchGlobalRead: 5, GlobalSplitU: 8,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 4, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 9}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 16}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 16}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 4, GlobalSplitU: 10,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 128, PrefetchGlobalRead: 5, GlobalSplitU: 5,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 4, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 5}
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 32, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 16}
- {SolutionIndex: 12, MatrixInstruction: [16, 16, 32, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 13, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 7}
- {SolutionIndex: 14, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 5}
- {SolutionIndex: 15, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, PrefetchGlobalRead: 4, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 16, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, PrefetchGlobalRead: 4, WorkGroupMapping: 3}
- {SolutionIndex: 17, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 4, WorkGroupMapping: 8}
- {SolutionIndex: 18, MatrixInstruction: [16, 16, 32, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 7}
- {SolutionIndex: 19, MatrixInstruction: [16, 16, 32, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 8}
- {SolutionIndex: 20, MatrixInstruction: [16, 16, 32, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 21, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 128, PrefetchGlobalRead: 5, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 22, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 23, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 24, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 7,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 25, MatrixInstruction: [16, 16, 32, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 5, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 26, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 27, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 4, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 28, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], PrefetchGlobalRead: 4, GlobalSplitU: 5,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 32, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 5}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 128, PrefetchGlobalRead: 5, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 6,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 32, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 32, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 128, PrefetchGlobalRead: 5, GlobalSplitU: 5,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], PrefetchGlobalRead: 4, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 4}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 0,
  GlobalSplitUAlgorithm: MultipleBuffer, StreamK: 3, WorkGroupMapping: 6}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, PrefetchGlobalRead: 4}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 4, WorkGroupMapping: 2}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 32, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 4}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 32, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, DirectToLds: 0,
  WorkGroupMapping: 4}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], PrefetchGlobalRead: 2, SourceSwap: true, DirectToLds: 0,
  GlobalSplitU: 0, GlobalSplitUAlgorithm: MultipleBuffer, StreamK: 3,
  WorkGroupMapping: 4}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 7}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 32, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 32, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 128, PrefetchGlobalRead: 5}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256, WorkGroupMapping: 2}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 4}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 32, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, DirectToLds: 0,
  WorkGroupMapping: 3}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 6}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 32, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 32, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 32, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 8, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 32, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 32, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 0,
  GlobalSplitUAlgorithm: MultipleBuffer, StreamK: 3, WorkGroupMapping: 4}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 32, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 32, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 5,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 5}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 32, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 4}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 2}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 80, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 81, MatrixInstruction: [16, 16, 32, 1, 1, 7, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 32, 1, 1, 2, 5, 4, 2],
  WorkGroup: [64, 8, 1], PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 83, MatrixInstruction: [16, 16, 32, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 84, MatrixInstruction: [16, 16, 32, 1, 1, 7, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 85, MatrixInstruction: [16, 16, 32, 1, 1, 7, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 86, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 87, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 88, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], PrefetchGlobalRead: 2, SourceSwap: true, DirectToLds: 0,
  GlobalSplitU: 0, GlobalSplitUAlgorithm: MultipleBuffer, StreamK: 3,
  WorkGroupMapping: 2}
- {SolutionIndex: 89, MatrixInstruction: [16, 16, 32, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 90, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256}
- {SolutionIndex: 91, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], PrefetchGlobalRead: 4}
- {SolutionIndex: 92, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 2}
- {SolutionIndex: 93, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 3}
- {SolutionIndex: 94, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 95, MatrixInstruction: [16, 16, 32, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 96, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5}
- {SolutionIndex: 97, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4}
- {SolutionIndex: 98, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 99, MatrixInstruction: [16, 16, 32, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 100, MatrixInstruction: [16, 16, 32, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 101, MatrixInstruction: [16, 16, 32, 1, 1, 7, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 102, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 103, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 104, MatrixInstruction: [16, 16, 32, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 3}
- {SolutionIndex: 105, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 106, MatrixInstruction: [16, 16, 32, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 107, MatrixInstruction: [16, 16, 32, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 108, MatrixInstruction: [16, 16, 32, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
ExactLogic:
- [[128, 1, 1, 6144], [0, 261.1]]
- [[128, 32, 1, 6144], [1, 7716.9]]
- [[128, 128, 1, 6144], [2, 28933.8]]
- [[128, 288, 1, 6144], [3, 55905.0]]
- [[128, 1024, 1, 6144], [4, 137733.7]]
- [[128, 2048, 1, 6144], [5, 206537.5]]
- [[384, 16, 1, 7168], [6, 12325.8]]
- [[384, 64, 1, 7168], [7, 42917.4]]
- [[384, 96, 1, 7168], [8, 62799.5]]
- [[384, 256, 1, 7168], [9, 124644.3]]
- [[384, 640, 1, 7168], [10, 227090.5]]
- [[384, 4096, 1, 7168], [11, 532914.6]]
- [[512, 512, 32, 128], [12, 200716.8]]
- [[640, 640, 1, 640], [13, 87851.9]]
- [[1001, 777, 1, 1023], [14, 0.0]]
- [[1024, 8, 1, 3072], [15, 7858.9]]
- [[1024, 48, 1, 3072], [16, 41134.6]]
- [[1024, 256, 1, 3072], [17, 155606.9]]
- [[1024, 320, 1, 3072], [18, 168755.2]]
- [[1024, 768, 1, 3072], [19, 322915.9]]
- [[1024, 16384, 1, 3072], [20, 0.0]]
- [[2112, 1, 1, 7168], [21, 3029.1]]
- [[2112, 32, 1, 7168], [22, 79677.2]]
- [[2112, 128, 1, 7168], [23, 204044.5]]
- [[2112, 256, 1, 7168], [24, 312231.3]]
- [[2112, 512, 1, 7168], [25, 438144.7]]
- [[2112, 1536, 1, 7168], [26, 701363.7]]
- [[2304, 16, 1, 6144], [27, 43259.2]]
- [[2304, 64, 1, 6144], [28, 133917.3]]
- [[2304, 192, 1, 6144], [29, 264003.3]]
- [[2304, 384, 1, 6144], [30, 379681.5]]
- [[2304, 1152, 1, 6144], [31, 663464.0]]
- [[2304, 8192, 1, 6144], [32, 1201629.6]]
- [[2560, 8, 1, 8192], [33, 28524.2]]
- [[2560, 32, 1, 8192], [34, 96611.7]]
- [[2560, 160, 1, 8192], [35, 270713.6]]
- [[2560, 288, 1, 8192], [36, 392653.2]]
- [[2560, 1024, 1, 8192], [37, 712747.9]]
- [[2560, 3072, 1, 8192], [38, 1201237.0]]
- [[3072, 1, 1, 5120], [39, 3117.5]]
- [[3072, 64, 1, 5120], [40, 149730.6]]
- [[3072, 128, 1, 5120], [41, 236258.2]]
- [[3072, 256, 1, 5120], [42, 349340.7]]
- [[3072, 1024, 1, 5120], [43, 763075.4]]
- [[3072, 4096, 1, 5120], [44, 1389440.3]]
- [[4096, 8, 1, 4096], [45, 28507.3]]
- [[4096, 16, 1, 512], [45, 14361.5]]
- [[4096, 32, 1, 4096], [46, 91644.6]]
- [[4096, 48, 1, 512], [47, 38415.2]]
- [[4096, 96, 1, 4096], [48, 207770.8]]
- [[4096, 128, 1, 512], [49, 90863.9]]
- [[4096, 320, 1, 512], [50, 175710.1]]
- [[4096, 512, 1, 4096], [51, 606032.5]]
- [[4096, 640, 1, 512], [52, 288677.1]]
- [[4096, 768, 1, 4096], [53, 718049.5]]
- [[4096, 2048, 1, 512], [54, 573408.9]]
- [[4096, 4096, 1, 4096], [55, 0.0]]
- [[5120, 1, 1, 1280], [56, 2131.0]]
- [[5120, 16, 1, 5120], [57, 61482.5]]
- [[5120, 32, 1, 5120], [57, 111917.0]]
- [[5120, 64, 1, 1280], [58, 98388.9]]
- [[5120, 128, 1, 5120], [59, 285711.0]]
- [[5120, 256, 1, 1280], [60, 276540.9]]
- [[5120, 288, 1, 5120], [61, 424892.0]]
- [[5120, 384, 1, 1280], [62, 374164.1]]
- [[5120, 512, 1, 1280], [43, 442729.7]]
- [[5120, 1152, 1, 5120], [63, 968708.9]]
- [[5120, 1536, 1, 5120], [64, 1127042.6]]
- [[5120, 16384, 1, 1280], [55, 1233272.6]]
- [[6144, 8, 1, 12288], [40, 45250.5]]
- [[6144, 64, 1, 12288], [65, 276121.6]]
- [[6144, 192, 1, 12288], [66, 537542.4]]
- [[6144, 256, 1, 12288], [67, 631933.0]]
- [[6144, 1024, 1, 12288], [68, 1309659.7]]
- [[6144, 8192, 1, 12288], [55, 1536214.6]]
- [[6400, 1, 1, 5120], [56, 4770.3]]
- [[6400, 48, 1, 5120], [69, 165939.5]]
- [[6400, 160, 1, 5120], [70, 340445.2]]
- [[6400, 320, 1, 5120], [71, 522271.1]]
- [[6400, 1024, 1, 5120], [38, 955730.9]]
- [[6400, 3072, 1, 5120], [72, 1280906.9]]
- [[7168, 1, 1, 8192], [45, 5656.8]]
- [[7168, 8, 1, 2048], [56, 27872.8]]
- [[7168, 16, 1, 768], [73, 30517.7]]
- [[7168, 32, 1, 768], [73, 57997.4]]
- [[7168, 32, 1, 8192], [74, 142380.8]]
- [[7168, 64, 1, 2048], [75, 156069.9]]
- [[7168, 96, 1, 8192], [76, 322964.1]]
- [[7168, 128, 1, 768], [77, 174296.3]]
- [[7168, 128, 1, 2048], [77, 260596.1]]
- [[7168, 288, 1, 8192], [78, 566153.1]]
- [[7168, 384, 1, 2048], [79, 526018.4]]
- [[7168, 512, 1, 768], [80, 438689.9]]
- [[7168, 512, 1, 8192], [81, 757932.6]]
- [[7168, 640, 1, 768], [82, 498774.7]]
- [[7168, 768, 1, 2048], [83, 773945.0]]
- [[7168, 2048, 1, 2048], [84, 1262571.0]]
- [[7168, 4096, 1, 768], [85, 971252.2]]
- [[7168, 4096, 1, 8192], [85, 1492018.2]]
- [[8192, 16, 1, 8192], [74, 85449.2]]
- [[8192, 64, 1, 8192], [86, 267127.5]]
- [[8192, 128, 1, 8192], [87, 419515.9]]
- [[8192, 256, 1, 8192], [88, 686536.5]]
- [[8192, 1152, 1, 8192], [89, 1192354.1]]
- [[8192, 8192, 1, 8192], [55, 1519882.5]]
- [[10240, 8, 1, 4096], [90, 39105.4]]
- [[10240, 48, 1, 4096], [91, 182667.2]]
- [[10240, 128, 1, 4096], [92, 352111.4]]
- [[10240, 320, 1, 4096], [93, 604603.4]]
- [[10240, 1024, 1, 4096], [72, 1210739.9]]
- [[10240, 1536, 1, 4096], [55, 1401303.7]]
- [[12288, 1, 1, 1536], [90, 3879.9]]
- [[12288, 32, 1, 1536], [90, 110686.1]]
- [[12288, 192, 1, 1536], [94, 427532.0]]
- [[12288, 512, 1, 1536], [95, 768333.7]]
- [[12288, 1024, 1, 1536], [68, 1064662.2]]
- [[12288, 8192, 1, 1536], [55, 1289802.5]]
- [[16384, 16, 1, 4096], [96, 91573.8]]
- [[16384, 64, 1, 4096], [97, 290149.6]]
- [[16384, 160, 1, 4096], [98, 495416.3]]
- [[16384, 384, 1, 4096], [99, 891667.2]]
- [[16384, 640, 1, 4096], [100, 1164543.2]]
- [[16384, 3072, 1, 4096], [55, 1465090.0]]
- [[26624, 8, 1, 16384], [101, 52338.5]]
- [[26624, 32, 1, 16384], [101, 207419.2]]
- [[26624, 128, 1, 16384], [102, 621760.3]]
- [[26624, 288, 1, 16384], [103, 920649.8]]
- [[26624, 768, 1, 16384], [104, 1263467.1]]
- [[26624, 2048, 1, 16384], [84, 1449166.9]]
- [[129280, 1, 1, 4096], [105, 6951.6]]
- [[129280, 16, 1, 4096], [105, 112902.8]]
- [[129280, 64, 1, 4096], [105, 417401.8]]
- [[129280, 128, 1, 4096], [106, 716013.5]]
- [[129280, 320, 1, 4096], [107, 1069644.5]]
- [[129280, 1024, 1, 4096], [108, 1453093.2]]
# How each size was ranked, and its calls' leading and batch strides of A, B, C and D.
TensilegenTuning:
- [[128, 1, 1, 6144], modelled]
- [[128, 32, 1, 6144], modelled]
- [[128, 128, 1, 6144], modelled]
- [[128, 288, 1, 6144], modelled]
- [[128, 1024, 1, 6144], modelled]
- [[128, 2048, 1, 6144], modelled]
- [[384, 16, 1, 7168], modelled]
- [[384, 64, 1, 7168], modelled]
- [[384, 96, 1, 7168], modelled]
- [[384, 256, 1, 7168], modelled]
- [[384, 640, 1, 7168], modelled]
- [[384, 4096, 1, 7168], modelled]
- [[512, 512, 32, 128], modelled]
- [[640, 640, 1, 640], modelled]
- [[1001, 777, 1, 1023], modelled]
- [[1024, 8, 1, 3072], modelled]
- [[1024, 48, 1, 3072], modelled]
- [[1024, 256, 1, 3072], modelled]
- [[1024, 320, 1, 3072], modelled]
- [[1024, 768, 1, 3072], modelled]
- [[1024, 16384, 1, 3072], modelled]
- [[2112, 1, 1, 7168], modelled]
- [[2112, 32, 1, 7168], modelled]
- [[2112, 128, 1, 7168], modelled]
- [[2112, 256, 1, 7168], modelled]
- [[2112, 512, 1, 7168], modelled]
- [[2112, 1536, 1, 7168], modelled]
- [[2304, 16, 1, 6144], modelled]
- [[2304, 64, 1, 6144], modelled]
- [[2304, 192, 1, 6144], modelled]
- [[2304, 384, 1, 6144], modelled]
- [[2304, 1152, 1, 6144], modelled]
- [[2304, 8192, 1, 6144], modelled]
- [[2560, 8, 1, 8192], modelled]
- [[2560, 32, 1, 8192], modelled]
- [[2560, 160, 1, 8192], modelled]
- [[2560, 288, 1, 8192], modelled]
- [[2560, 1024, 1, 8192], modelled]
- [[2560, 3072, 1, 8192], modelled]
- [[3072, 1, 1, 5120], modelled]
- [[3072, 64, 1, 5120], modelled]
- [[3072, 128, 1, 5120], modelled]
- [[3072, 256, 1, 5120], modelled]
- [[3072, 1024, 1, 5120], modelled]
- [[3072, 4096, 1, 5120], modelled]
- [[4096, 8, 1, 4096], modelled]
- [[4096, 16, 1, 512], modelled]
- [[4096, 32, 1, 4096], modelled]
- [[4096, 48, 1, 512], modelled]
- [[4096, 96, 1, 4096], modelled]
- [[4096, 128, 1, 512], modelled]
- [[4096, 320, 1, 512], modelled]
- [[4096, 512, 1, 4096], modelled]
- [[4096, 640, 1, 512], modelled]
- [[4096, 768, 1, 4096], modelled]
- [[4096, 2048, 1, 512], modelled]
- [[4096, 4096, 1, 4096], modelled]
- [[5120, 1, 1, 1280], modelled]
- [[5120, 16, 1, 5120], modelled]
- [[5120, 32, 1, 5120], modelled]
- [[5120, 64, 1, 1280], modelled]
- [[5120, 128, 1, 5120], modelled]
- [[5120, 256, 1, 1280], modelled]
- [[5120, 288, 1, 5120], modelled]
- [[5120, 384, 1, 1280], modelled]
- [[5120, 512, 1, 1280], modelled]
- [[5120, 1152, 1, 5120], modelled]
- [[5120, 1536, 1, 5120], modelled]
- [[5120, 16384, 1, 1280], modelled]
- [[6144, 8, 1, 12288], modelled]
- [[6144, 64, 1, 12288], modelled]
- [[6144, 192, 1, 12288], modelled]
- [[6144, 256, 1, 12288], modelled]
- [[6144, 1024, 1, 12288], modelled]
- [[6144, 8192, 1, 12288], modelled]
- [[6400, 1, 1, 5120], modelled]
- [[6400, 48, 1, 5120], modelled]
- [[6400, 160, 1, 5120], modelled]
- [[6400, 320, 1, 5120], modelled]
- [[6400, 1024, 1, 5120], modelled]
- [[6400, 3072, 1, 5120], modelled]
- [[7168, 1, 1, 8192], modelled]
- [[7168, 8, 1, 2048], modelled]
- [[7168, 16, 1, 768], modelled]
- [[7168, 32, 1, 768], modelled]
- [[7168, 32, 1, 8192], modelled]
- [[7168, 64, 1, 2048], modelled]
- [[7168, 96, 1, 8192], modelled]
- [[7168, 128, 1, 768], modelled]
- [[7168, 128, 1, 2048], modelled]
- [[7168, 288, 1, 8192], modelled]
- [[7168, 384, 1, 2048], modelled]
- [[7168, 512, 1, 768], modelled]
- [[7168, 512, 1, 8192], modelled]
- [[7168, 640, 1, 768], modelled]
- [[7168, 768, 1, 2048], modelled]
- [[7168, 2048, 1, 2048], modelled]
- [[7168, 4096, 1, 768], modelled]
- [[7168, 4096, 1, 8192], modelled]
- [[8192, 16, 1, 8192], modelled]
- [[8192, 64, 1, 8192], modelled]
- [[8192, 128, 1, 8192], modelled]
- [[8192, 256, 1, 8192], modelled]
- [[8192, 1152, 1, 8192], modelled]
- [[8192, 8192, 1, 8192], modelled]
- [[10240, 8, 1, 4096], modelled]
- [[10240, 48, 1, 4096], modelled]
- [[10240, 128, 1, 4096], modelled]
- [[10240, 320, 1, 4096], modelled]
- [[10240, 1024, 1, 4096], modelled]
- [[10240, 1536, 1, 4096], modelled]
- [[12288, 1, 1, 1536], modelled]
- [[12288, 32, 1, 1536], modelled]
- [[12288, 192, 1, 1536], modelled]
- [[12288, 512, 1, 1536], modelled]
- [[12288, 1024, 1, 1536], modelled]
- [[12288, 8192, 1, 1536], modelled]
- [[16384, 16, 1, 4096], modelled]
- [[16384, 64, 1, 4096], modelled]
- [[16384, 160, 1, 4096], modelled]
- [[16384, 384, 1, 4096], modelled]
- [[16384, 640, 1, 4096], modelled]
- [[16384, 3072, 1, 4096], modelled]
- [[26624, 8, 1, 16384], modelled]
- [[26624, 32, 1, 16384], modelled]
- [[26624, 128, 1, 16384], modelled]
- [[26624, 288, 1, 16384], modelled]
- [[26624, 768, 1, 16384], modelled]
- [[26624, 2048, 1, 16384], modelled]
- [[129280, 1, 1, 4096], modelled]
- [[129280, 16, 1, 4096], modelled]
- [[129280, 64, 1, 4096], modelled]
- [[129280, 128, 1, 4096], modelled]
- [[129280, 320, 1, 4096], modelled]
- [[129280, 1024, 1, 4096], modelled]
