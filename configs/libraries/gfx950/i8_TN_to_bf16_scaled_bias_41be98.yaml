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
ProblemType: {OperationType: GEMM, DataType: I8, DestDataType: B, ComputeDataType: S,
  TransposeA: true, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: I8, MacDataTypeA: I8, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: I8, MacDataTypeB: I8, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: Vector, UseScaleAlphaVec: 0,
  UseScaleCD: false, UseBias: 1, BiasDataTypeList: [S, B], UseE: false,
  DataTypeE: B, OutputAmaxD: false, DataTypeAmaxD: S,
  HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToLds: 1,
  MXScaleFormat: NoSwizzle, GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 1, WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 6,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 6,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, WorkGroupMapping: 5}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5, WorkGroupMapping: 8}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, WorkGroupMapping: 8}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5, GlobalSplitU: 5,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, WorkGroupMapping: 5}
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 64, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 8}
- {SolutionIndex: 12, MatrixInstruction: [16, 16, 64, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], 1LDSBuffer: 1, SourceSwap: true, DirectToLds: 0,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 13, MatrixInstruction: [16, 16, 64, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 7}
- {SolutionIndex: 14, MatrixInstruction: [16, 16, 64, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, DirectToLds: 0,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 5}
- {SolutionIndex: 15, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4}
- {SolutionIndex: 16, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, WorkGroupMapping: 3}
- {SolutionIndex: 17, MatrixInstruction: [16, 16, 64, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 18, MatrixInstruction: [16, 16, 64, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 6}
- {SolutionIndex: 19, MatrixInstruction: [16, 16, 64, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 20, MatrixInstruction: [16, 16, 64, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 21, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 22, MatrixInstruction: [16, 16, 64, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 23, MatrixInstruction: [16, 16, 64, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 24, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 25, MatrixInstruction: [16, 16, 64, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 26, MatrixInstruction: [16, 16, 64, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 27, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 28, MatrixInstruction: [16, 16, 64, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 5}
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 64, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 64, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 64, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, WorkGroupMapping: 2}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 4}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 512, DirectToLds: 0, WorkGroupMapping: 4}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 64, 1, 1, 7, 8, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 64, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 64, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 4}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 64, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 5}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 7}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 64, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 64, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 512, DirectToLds: 0, WorkGroupMapping: 2}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 64, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 4}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 64, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 3}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 64, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 64, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 9}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 64, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 512, DirectToLds: 0, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 64, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 6, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 64, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 64, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 64, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 64, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 2}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 5}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 64, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 64, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 64, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 2}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 64, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 3}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 64, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 5}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 64, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 64, 1, 1, 7, 8, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 64, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 64, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 512, DirectToLds: 0}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 64, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 2}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 3}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 64, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 64, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 64, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 64, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4}
- {SolutionIndex: 80, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 81, MatrixInstruction: [16, 16, 64, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 64, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 83, MatrixInstruction: [16, 16, 64, 1, 1, 7, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 84, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 85, MatrixInstruction: [16, 16, 64, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 86, MatrixInstruction: [16, 16, 64, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 3}
- {SolutionIndex: 87, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 88, MatrixInstruction: [16, 16, 64, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], 1LDSBuffer: 1, SourceSwap: true, DirectToLds: 0,
  GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 89, MatrixInstruction: [16, 16, 64, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
ExactLogic:
- [[128, 1, 1, 6144], [0, 266.0]]
- [[128, 32, 1, 6144], [1, 8283.0]]
- [[128, 128, 1, 6144], [2, 31777.5]]
- [[128, 288, 1, 6144], [3, 62547.4]]
- [[128, 1024, 1, 6144], [4, 181773.8]]
- [[128, 2048, 1, 6144], [5, 295273.4]]
- [[384, 16, 1, 7168], [6, 14157.5]]
- [[384, 64, 1, 7168], [7, 50205.5]]
- [[384, 96, 1, 7168], [8, 71667.3]]
- [[384, 256, 1, 7168], [9, 159281.3]]
- [[384, 640, 1, 7168], [10, 311480.3]]
- [[384, 4096, 1, 7168], [11, 861122.2]]
- [[512, 512, 32, 128], [12, 212638.9]]
- [[640, 640, 1, 640], [13, 99035.9]]
- [[1001, 777, 1, 1023], [14, 0.0]]
- [[1024, 8, 1, 3072], [15, 9387.8]]
- [[1024, 48, 1, 3072], [16, 52275.6]]
- [[1024, 256, 1, 3072], [5, 218926.4]]
- [[1024, 320, 1, 3072], [17, 237916.1]]
- [[1024, 768, 1, 3072], [18, 452943.7]]
- [[1024, 16384, 1, 3072], [19, 0.0]]
- [[2112, 1, 1, 7168], [20, 3882.3]]
- [[2112, 32, 1, 7168], [21, 105464.0]]
- [[2112, 128, 1, 7168], [22, 295343.8]]
- [[2112, 256, 1, 7168], [23, 420019.5]]
- [[2112, 512, 1, 7168], [11, 615077.9]]
- [[2112, 1536, 1, 7168], [24, 1278688.9]]
- [[2304, 16, 1, 6144], [15, 56796.7]]
- [[2304, 64, 1, 6144], [25, 176832.1]]
- [[2304, 192, 1, 6144], [26, 390190.1]]
- [[2304, 384, 1, 6144], [18, 620623.6]]
- [[2304, 1152, 1, 6144], [27, 1183222.3]]
- [[2304, 8192, 1, 6144], [28, 2228833.3]]
- [[2560, 8, 1, 8192], [15, 39083.1]]
- [[2560, 32, 1, 8192], [21, 135295.3]]
- [[2560, 160, 1, 8192], [26, 401168.7]]
- [[2560, 288, 1, 8192], [29, 582078.6]]
- [[2560, 1024, 1, 8192], [30, 1202807.9]]
- [[2560, 3072, 1, 8192], [31, 2249505.0]]
- [[3072, 1, 1, 5120], [15, 4639.8]]
- [[3072, 64, 1, 5120], [32, 198672.6]]
- [[3072, 128, 1, 5120], [33, 344379.1]]
- [[3072, 256, 1, 5120], [34, 552481.5]]
- [[3072, 1024, 1, 5120], [30, 1328508.0]]
- [[3072, 4096, 1, 5120], [35, 2382494.2]]
- [[4096, 8, 1, 4096], [15, 39396.5]]
- [[4096, 16, 1, 512], [15, 15054.2]]
- [[4096, 32, 1, 4096], [36, 130574.8]]
- [[4096, 48, 1, 512], [32, 42208.7]]
- [[4096, 96, 1, 4096], [37, 303321.2]]
- [[4096, 128, 1, 512], [38, 106484.5]]
- [[4096, 320, 1, 512], [39, 213625.0]]
- [[4096, 512, 1, 4096], [40, 900702.8]]
- [[4096, 640, 1, 512], [41, 354902.6]]
- [[4096, 768, 1, 4096], [42, 1222118.1]]
- [[4096, 2048, 1, 512], [43, 690745.4]]
- [[4096, 4096, 1, 4096], [44, 0.0]]
- [[5120, 1, 1, 1280], [45, 2600.2]]
- [[5120, 16, 1, 5120], [45, 89020.9]]
- [[5120, 32, 1, 5120], [46, 155989.2]]
- [[5120, 64, 1, 1280], [47, 131995.6]]
- [[5120, 128, 1, 5120], [48, 440211.2]]
- [[5120, 256, 1, 1280], [49, 388322.0]]
- [[5120, 288, 1, 5120], [50, 730657.1]]
- [[5120, 384, 1, 1280], [51, 525168.8]]
- [[5120, 512, 1, 1280], [30, 637770.5]]
- [[5120, 1152, 1, 5120], [52, 1662099.2]]
- [[5120, 1536, 1, 5120], [53, 2025610.4]]
- [[5120, 16384, 1, 1280], [44, 1895992.5]]
- [[6144, 8, 1, 12288], [45, 72589.9]]
- [[6144, 64, 1, 12288], [54, 425282.2]]
- [[6144, 192, 1, 12288], [55, 767984.3]]
- [[6144, 256, 1, 12288], [56, 925155.4]]
- [[6144, 1024, 1, 12288], [57, 2031388.1]]
- [[6144, 8192, 1, 12288], [44, 3129596.7]]
- [[6400, 1, 1, 5120], [45, 7314.9]]
- [[6400, 48, 1, 5120], [58, 245322.2]]
- [[6400, 160, 1, 5120], [59, 494755.3]]
- [[6400, 320, 1, 5120], [60, 888826.6]]
- [[6400, 1024, 1, 5120], [31, 1717129.4]]
- [[6400, 3072, 1, 5120], [43, 2346013.2]]
- [[7168, 1, 1, 8192], [45, 9473.1]]
- [[7168, 8, 1, 2048], [45, 37754.2]]
- [[7168, 16, 1, 768], [46, 36001.7]]
- [[7168, 32, 1, 768], [46, 68392.7]]
- [[7168, 32, 1, 8192], [46, 234262.1]]
- [[7168, 64, 1, 2048], [61, 228363.2]]
- [[7168, 96, 1, 8192], [62, 487659.3]]
- [[7168, 128, 1, 768], [63, 220755.9]]
- [[7168, 128, 1, 2048], [63, 394141.3]]
- [[7168, 288, 1, 8192], [64, 962781.4]]
- [[7168, 384, 1, 2048], [65, 817225.4]]
- [[7168, 512, 1, 768], [66, 579141.5]]
- [[7168, 512, 1, 8192], [66, 1389607.2]]
- [[7168, 640, 1, 768], [67, 632216.8]]
- [[7168, 768, 1, 2048], [68, 1197989.7]]
- [[7168, 2048, 1, 2048], [69, 2029190.9]]
- [[7168, 4096, 1, 768], [35, 1306600.9]]
- [[7168, 4096, 1, 8192], [35, 2947367.4]]
- [[8192, 16, 1, 8192], [45, 144232.6]]
- [[8192, 64, 1, 8192], [70, 433469.0]]
- [[8192, 128, 1, 8192], [63, 675156.4]]
- [[8192, 256, 1, 8192], [71, 978343.9]]
- [[8192, 1152, 1, 8192], [72, 2235117.4]]
- [[8192, 8192, 1, 8192], [44, 3042158.6]]
- [[10240, 8, 1, 4096], [73, 60360.8]]
- [[10240, 48, 1, 4096], [73, 297130.3]]
- [[10240, 128, 1, 4096], [74, 572745.6]]
- [[10240, 320, 1, 4096], [75, 1050680.1]]
- [[10240, 1024, 1, 4096], [43, 2141885.9]]
- [[10240, 1536, 1, 4096], [44, 0.0]]
- [[12288, 1, 1, 1536], [46, 5353.6]]
- [[12288, 32, 1, 1536], [76, 158715.2]]
- [[12288, 192, 1, 1536], [77, 638642.4]]
- [[12288, 512, 1, 1536], [78, 1162389.2]]
- [[12288, 1024, 1, 1536], [69, 1569528.4]]
- [[12288, 8192, 1, 1536], [44, 2072596.1]]
- [[16384, 16, 1, 4096], [76, 155145.9]]
- [[16384, 64, 1, 4096], [79, 499190.9]]
- [[16384, 160, 1, 4096], [80, 865861.4]]
- [[16384, 384, 1, 4096], [81, 1447839.9]]
- [[16384, 640, 1, 4096], [82, 2041838.6]]
- [[16384, 3072, 1, 4096], [44, 2767834.8]]
- [[26624, 8, 1, 16384], [83, 99348.1]]
- [[26624, 32, 1, 16384], [83, 388240.8]]
- [[26624, 128, 1, 16384], [84, 1117040.0]]
- [[26624, 288, 1, 16384], [85, 1718782.5]]
- [[26624, 768, 1, 16384], [86, 2472224.3]]
- [[26624, 2048, 1, 16384], [69, 2925665.0]]
- [[129280, 1, 1, 4096], [87, 12915.1]]
- [[129280, 16, 1, 4096], [88, 213777.6]]
- [[129280, 64, 1, 4096], [88, 780122.0]]
- [[129280, 128, 1, 4096], [88, 1359342.7]]
- [[129280, 320, 1, 4096], [85, 1927127.9]]
- [[129280, 1024, 1, 4096], [89, 2691589.9]]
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
