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
  TransposeA: true, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: H, MacDataTypeA: H, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: H, MacDataTypeB: H, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false,
  UseBias: 1, BiasDataTypeList: [S, H], UseE: false, DataTypeE: H,
  OutputAmaxD: false, DataTypeAmaxD: S, HighPrecisionAccumulate: true,
  Batched: true}
DefaultSolution: {DepthU: 64, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToLds: 1,
  MXScaleFormat: NoSwizzle, GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 1, WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, PrefetchGlobalRead: 4, GlobalSplitU: 12,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, PrefetchGlobalRead: 4, GlobalSplitU: 12,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 128, PrefetchGlobalRead: 5, GlobalSplitU: 8,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 9}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 16}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true,
  WorkGroupMapping: 16}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, PrefetchGlobalRead: 4, GlobalSplitU: 10,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 128, PrefetchGlobalRead: 5, GlobalSplitU: 5,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true,
  WorkGroupMapping: 5}
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 32, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 16}
- {SolutionIndex: 12, MatrixInstruction: [16, 16, 32, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 13, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 7}
- {SolutionIndex: 14, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 2, DirectToLds: 0,
  WorkGroupMapping: 5}
- {SolutionIndex: 15, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 128, PrefetchGlobalRead: 5, GlobalSplitU: 8,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 16, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, PrefetchGlobalRead: 4, WorkGroupMapping: 3}
- {SolutionIndex: 17, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, WorkGroupMapping: 8}
- {SolutionIndex: 18, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true,
  WorkGroupMapping: 5}
- {SolutionIndex: 19, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 2, DirectToLds: 0,
  WorkGroupMapping: 6}
- {SolutionIndex: 20, MatrixInstruction: [16, 16, 32, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 21, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 22, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 23, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true,
  WorkGroupMapping: 2}
- {SolutionIndex: 24, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 7,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 25, MatrixInstruction: [16, 16, 32, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 5,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 26, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 27, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 28, MatrixInstruction: [16, 16, 32, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 32, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 5}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 128, PrefetchGlobalRead: 5, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 32, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 32, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, GlobalSplitU: 5,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitU: 5, GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 0,
  GlobalSplitUAlgorithm: MultipleBuffer, StreamK: 3, WorkGroupMapping: 6}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, PrefetchGlobalRead: 4}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, WorkGroupMapping: 2}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 32, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 4}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 5}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 8}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 7}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 32, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 32, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 128, PrefetchGlobalRead: 5}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 32, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 6}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 32, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 32, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 128, PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 32, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 32, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 0,
  GlobalSplitUAlgorithm: MultipleBuffer, StreamK: 3, WorkGroupMapping: 4}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true}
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
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6}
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
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 2, DirectToLds: 0,
  WorkGroupMapping: 2}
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
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 32, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 5}
- {SolutionIndex: 83, MatrixInstruction: [16, 16, 32, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 84, MatrixInstruction: [16, 16, 32, 1, 1, 7, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 85, MatrixInstruction: [16, 16, 32, 1, 1, 7, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 86, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 87, MatrixInstruction: [16, 16, 32, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 88, MatrixInstruction: [16, 16, 32, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 89, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 128, PrefetchGlobalRead: 4}
- {SolutionIndex: 90, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 91, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 92, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 3}
- {SolutionIndex: 93, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5}
- {SolutionIndex: 94, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 95, MatrixInstruction: [16, 16, 32, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 96, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5}
- {SolutionIndex: 97, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, PrefetchGlobalRead: 2, DirectToLds: 0}
- {SolutionIndex: 98, MatrixInstruction: [16, 16, 32, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 99, MatrixInstruction: [16, 16, 32, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 100, MatrixInstruction: [16, 16, 32, 1, 1, 7, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 101, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 102, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 103, MatrixInstruction: [16, 16, 32, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 3}
- {SolutionIndex: 104, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true}
- {SolutionIndex: 105, MatrixInstruction: [16, 16, 32, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 106, MatrixInstruction: [16, 16, 32, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 107, MatrixInstruction: [16, 16, 32, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
ExactLogic:
- [[128, 1, 1, 6144], [0, 254.5]]
- [[128, 32, 1, 6144], [1, 7624.5]]
- [[128, 128, 1, 6144], [2, 28930.1]]
- [[128, 288, 1, 6144], [3, 56006.1]]
- [[128, 1024, 1, 6144], [4, 138386.0]]
- [[128, 2048, 1, 6144], [5, 204692.9]]
- [[384, 16, 1, 7168], [6, 12703.9]]
- [[384, 64, 1, 7168], [7, 42908.7]]
- [[384, 96, 1, 7168], [8, 62672.2]]
- [[384, 256, 1, 7168], [9, 127261.7]]
- [[384, 640, 1, 7168], [10, 225382.6]]
- [[384, 4096, 1, 7168], [11, 525627.2]]
- [[512, 512, 32, 128], [12, 200594.4]]
- [[640, 640, 1, 640], [13, 87814.6]]
- [[1001, 777, 1, 1023], [14, 0.0]]
- [[1024, 8, 1, 3072], [15, 7877.3]]
- [[1024, 48, 1, 3072], [16, 41127.5]]
- [[1024, 256, 1, 3072], [17, 155818.1]]
- [[1024, 320, 1, 3072], [18, 165118.7]]
- [[1024, 768, 1, 3072], [19, 287776.0]]
- [[1024, 16384, 1, 3072], [20, 0.0]]
- [[2112, 1, 1, 7168], [21, 3069.4]]
- [[2112, 32, 1, 7168], [22, 80967.4]]
- [[2112, 128, 1, 7168], [23, 201976.1]]
- [[2112, 256, 1, 7168], [24, 311819.7]]
- [[2112, 512, 1, 7168], [25, 433598.5]]
- [[2112, 1536, 1, 7168], [26, 698364.6]]
- [[2304, 16, 1, 6144], [22, 43051.5]]
- [[2304, 64, 1, 6144], [27, 127580.6]]
- [[2304, 192, 1, 6144], [28, 253974.1]]
- [[2304, 384, 1, 6144], [29, 378938.0]]
- [[2304, 1152, 1, 6144], [30, 660883.6]]
- [[2304, 8192, 1, 6144], [31, 1181660.8]]
- [[2560, 8, 1, 8192], [32, 28518.1]]
- [[2560, 32, 1, 8192], [33, 97963.6]]
- [[2560, 160, 1, 8192], [34, 251328.2]]
- [[2560, 288, 1, 8192], [35, 391898.4]]
- [[2560, 1024, 1, 8192], [36, 709131.3]]
- [[2560, 3072, 1, 8192], [37, 1183910.1]]
- [[3072, 1, 1, 5120], [38, 3156.3]]
- [[3072, 64, 1, 5120], [39, 139502.9]]
- [[3072, 128, 1, 5120], [40, 219566.8]]
- [[3072, 256, 1, 5120], [41, 331034.1]]
- [[3072, 1024, 1, 5120], [42, 759120.2]]
- [[3072, 4096, 1, 5120], [43, 1346999.8]]
- [[4096, 8, 1, 4096], [44, 28502.1]]
- [[4096, 16, 1, 512], [44, 14360.6]]
- [[4096, 32, 1, 4096], [45, 91847.9]]
- [[4096, 48, 1, 512], [46, 38284.3]]
- [[4096, 96, 1, 4096], [47, 187436.9]]
- [[4096, 128, 1, 512], [48, 90831.8]]
- [[4096, 320, 1, 512], [49, 174146.8]]
- [[4096, 512, 1, 4096], [50, 542829.3]]
- [[4096, 640, 1, 512], [51, 288280.6]]
- [[4096, 768, 1, 4096], [52, 714734.2]]
- [[4096, 2048, 1, 512], [53, 565197.3]]
- [[4096, 4096, 1, 4096], [54, 0.0]]
- [[5120, 1, 1, 1280], [55, 2130.7]]
- [[5120, 16, 1, 5120], [56, 61312.9]]
- [[5120, 32, 1, 5120], [56, 111335.7]]
- [[5120, 64, 1, 1280], [57, 102970.7]]
- [[5120, 128, 1, 5120], [58, 285382.9]]
- [[5120, 256, 1, 1280], [59, 269323.9]]
- [[5120, 288, 1, 5120], [60, 414763.4]]
- [[5120, 384, 1, 1280], [61, 374556.8]]
- [[5120, 512, 1, 1280], [42, 441744.3]]
- [[5120, 1152, 1, 5120], [62, 960144.5]]
- [[5120, 1536, 1, 5120], [63, 1112494.9]]
- [[5120, 16384, 1, 1280], [54, 1200734.0]]
- [[6144, 8, 1, 12288], [64, 45786.7]]
- [[6144, 64, 1, 12288], [65, 264724.7]]
- [[6144, 192, 1, 12288], [66, 536284.3]]
- [[6144, 256, 1, 12288], [67, 621971.5]]
- [[6144, 1024, 1, 12288], [68, 1283774.9]]
- [[6144, 8192, 1, 12288], [54, 1451817.2]]
- [[6400, 1, 1, 5120], [55, 4769.4]]
- [[6400, 48, 1, 5120], [69, 160344.7]]
- [[6400, 160, 1, 5120], [70, 339819.5]]
- [[6400, 320, 1, 5120], [71, 521012.3]]
- [[6400, 1024, 1, 5120], [37, 945167.3]]
- [[6400, 3072, 1, 5120], [72, 1249979.8]]
- [[7168, 1, 1, 8192], [44, 5655.5]]
- [[7168, 8, 1, 2048], [55, 27868.1]]
- [[7168, 16, 1, 768], [55, 30472.3]]
- [[7168, 32, 1, 768], [73, 57815.3]]
- [[7168, 32, 1, 8192], [74, 142322.9]]
- [[7168, 64, 1, 2048], [75, 155985.1]]
- [[7168, 96, 1, 8192], [76, 322561.8]]
- [[7168, 128, 1, 768], [77, 169987.9]]
- [[7168, 128, 1, 2048], [77, 256931.8]]
- [[7168, 288, 1, 8192], [78, 564129.6]]
- [[7168, 384, 1, 2048], [79, 524676.7]]
- [[7168, 512, 1, 768], [80, 437766.0]]
- [[7168, 512, 1, 8192], [81, 754159.3]]
- [[7168, 640, 1, 768], [82, 459565.5]]
- [[7168, 768, 1, 2048], [83, 769406.2]]
- [[7168, 2048, 1, 2048], [84, 1236076.5]]
- [[7168, 4096, 1, 768], [85, 961959.3]]
- [[7168, 4096, 1, 8192], [85, 1413000.7]]
- [[8192, 16, 1, 8192], [74, 85392.4]]
- [[8192, 64, 1, 8192], [69, 264970.0]]
- [[8192, 128, 1, 8192], [86, 418781.5]]
- [[8192, 256, 1, 8192], [87, 581368.8]]
- [[8192, 1152, 1, 8192], [88, 1168341.9]]
- [[8192, 8192, 1, 8192], [54, 1439894.1]]
- [[10240, 8, 1, 4096], [89, 40227.9]]
- [[10240, 48, 1, 4096], [90, 175461.3]]
- [[10240, 128, 1, 4096], [91, 329692.9]]
- [[10240, 320, 1, 4096], [92, 602248.1]]
- [[10240, 1024, 1, 4096], [72, 1194678.4]]
- [[10240, 1536, 1, 4096], [54, 0.0]]
- [[12288, 1, 1, 1536], [89, 3985.6]]
- [[12288, 32, 1, 1536], [93, 113004.2]]
- [[12288, 192, 1, 1536], [94, 392281.3]]
- [[12288, 512, 1, 1536], [95, 750146.3]]
- [[12288, 1024, 1, 1536], [68, 1054138.7]]
- [[12288, 8192, 1, 1536], [54, 1250833.3]]
- [[16384, 16, 1, 4096], [96, 91540.9]]
- [[16384, 64, 1, 4096], [97, 287854.1]]
- [[16384, 160, 1, 4096], [94, 494135.9]]
- [[16384, 384, 1, 4096], [98, 885715.4]]
- [[16384, 640, 1, 4096], [99, 1151197.9]]
- [[16384, 3072, 1, 4096], [54, 1398000.0]]
- [[26624, 8, 1, 16384], [100, 52334.7]]
- [[26624, 32, 1, 16384], [100, 207325.0]]
- [[26624, 128, 1, 16384], [101, 619368.4]]
- [[26624, 288, 1, 16384], [102, 914842.9]]
- [[26624, 768, 1, 16384], [103, 1243710.1]]
- [[26624, 2048, 1, 16384], [84, 1387842.7]]
- [[129280, 1, 1, 4096], [104, 6786.9]]
- [[129280, 16, 1, 4096], [105, 110836.5]]
- [[129280, 64, 1, 4096], [105, 403731.6]]
- [[129280, 128, 1, 4096], [105, 714363.2]]
- [[129280, 320, 1, 4096], [106, 1061657.8]]
- [[129280, 1024, 1, 4096], [107, 1392654.9]]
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
