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
DefaultSolution: {DepthU: 128, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToLds: 1,
  MXScaleFormat: NoSwizzle, GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 1, WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5, GlobalSplitU: 6,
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
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 4, WorkGroupMapping: 8}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5, GlobalSplitU: 5,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 4, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 4, WorkGroupMapping: 5}
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 64, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 8}
- {SolutionIndex: 12, MatrixInstruction: [16, 16, 64, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 13, MatrixInstruction: [16, 16, 64, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 7}
- {SolutionIndex: 14, MatrixInstruction: [16, 16, 64, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 5}
- {SolutionIndex: 15, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4}
- {SolutionIndex: 16, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, WorkGroupMapping: 3}
- {SolutionIndex: 17, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 5}
- {SolutionIndex: 18, MatrixInstruction: [16, 16, 64, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 8}
- {SolutionIndex: 19, MatrixInstruction: [16, 16, 64, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 20, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 21, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 4, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 22, MatrixInstruction: [16, 16, 64, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 23, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 256, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 24, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 25, MatrixInstruction: [16, 16, 64, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 26, MatrixInstruction: [16, 16, 64, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 27, MatrixInstruction: [16, 16, 64, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 6}
- {SolutionIndex: 28, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 64, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 5}
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 64, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 6}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 64, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 64, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 4, WorkGroupMapping: 2}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 4}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 64, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 64, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 64, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 4}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 64, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 5}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 7}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 64, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 64, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 4}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 64, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 3}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 64, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 4}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 64, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 3}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 64, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 64, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 64, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 64, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 64, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 5,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 64, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 64, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 64, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 2}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 5}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 64, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 64, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 64, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 2}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 64, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 2}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 64, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 3}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 64, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 5}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 64, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 64, 1, 1, 7, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 64, 1, 1, 7, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 64, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 64, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 256, GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 64, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 2}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 3}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 64, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5}
- {SolutionIndex: 80, MatrixInstruction: [16, 16, 64, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 81, MatrixInstruction: [16, 16, 64, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 64, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 83, MatrixInstruction: [16, 16, 64, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5}
- {SolutionIndex: 84, MatrixInstruction: [16, 16, 64, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4}
- {SolutionIndex: 85, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 86, MatrixInstruction: [16, 16, 64, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 87, MatrixInstruction: [16, 16, 64, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 88, MatrixInstruction: [16, 16, 64, 1, 1, 7, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 89, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 90, MatrixInstruction: [16, 16, 64, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 91, MatrixInstruction: [16, 16, 64, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 3}
- {SolutionIndex: 92, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 93, MatrixInstruction: [16, 16, 64, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 94, MatrixInstruction: [16, 16, 64, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 95, MatrixInstruction: [16, 16, 64, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
ExactLogic:
- [[128, 1, 1, 6144], [0, 258.3]]
- [[128, 32, 1, 6144], [1, 8283.0]]
- [[128, 128, 1, 6144], [2, 31777.5]]
- [[128, 288, 1, 6144], [3, 62547.4]]
- [[128, 1024, 1, 6144], [4, 181773.8]]
- [[128, 2048, 1, 6144], [5, 297698.9]]
- [[384, 16, 1, 7168], [6, 14157.5]]
- [[384, 64, 1, 7168], [7, 50205.5]]
- [[384, 96, 1, 7168], [8, 72500.8]]
- [[384, 256, 1, 7168], [9, 159281.3]]
- [[384, 640, 1, 7168], [10, 313527.5]]
- [[384, 4096, 1, 7168], [11, 916449.0]]
- [[512, 512, 32, 128], [12, 216382.3]]
- [[640, 640, 1, 640], [13, 99035.9]]
- [[1001, 777, 1, 1023], [14, 0.0]]
- [[1024, 8, 1, 3072], [15, 9387.8]]
- [[1024, 48, 1, 3072], [16, 52275.6]]
- [[1024, 256, 1, 3072], [5, 221364.5]]
- [[1024, 320, 1, 3072], [17, 236603.9]]
- [[1024, 768, 1, 3072], [18, 487451.3]]
- [[1024, 16384, 1, 3072], [19, 0.0]]
- [[2112, 1, 1, 7168], [20, 3764.5]]
- [[2112, 32, 1, 7168], [21, 104997.3]]
- [[2112, 128, 1, 7168], [22, 293172.5]]
- [[2112, 256, 1, 7168], [23, 442646.8]]
- [[2112, 512, 1, 7168], [11, 657046.9]]
- [[2112, 1536, 1, 7168], [24, 1278688.9]]
- [[2304, 16, 1, 6144], [15, 56796.7]]
- [[2304, 64, 1, 6144], [25, 175526.7]]
- [[2304, 192, 1, 6144], [26, 390190.1]]
- [[2304, 384, 1, 6144], [27, 620623.6]]
- [[2304, 1152, 1, 6144], [28, 1183222.3]]
- [[2304, 8192, 1, 6144], [29, 2228833.3]]
- [[2560, 8, 1, 8192], [15, 39083.1]]
- [[2560, 32, 1, 8192], [21, 136533.4]]
- [[2560, 160, 1, 8192], [26, 401168.7]]
- [[2560, 288, 1, 8192], [30, 624578.0]]
- [[2560, 1024, 1, 8192], [31, 1201345.8]]
- [[2560, 3072, 1, 8192], [32, 2249505.0]]
- [[3072, 1, 1, 5120], [15, 4639.8]]
- [[3072, 64, 1, 5120], [33, 200405.7]]
- [[3072, 128, 1, 5120], [34, 343168.6]]
- [[3072, 256, 1, 5120], [23, 562893.7]]
- [[3072, 1024, 1, 5120], [31, 1326116.8]]
- [[3072, 4096, 1, 5120], [35, 2555215.1]]
- [[4096, 8, 1, 4096], [15, 39396.5]]
- [[4096, 16, 1, 512], [15, 15054.2]]
- [[4096, 32, 1, 4096], [36, 130574.8]]
- [[4096, 48, 1, 512], [33, 42896.0]]
- [[4096, 96, 1, 4096], [37, 297170.2]]
- [[4096, 128, 1, 512], [38, 106484.5]]
- [[4096, 320, 1, 512], [39, 202697.6]]
- [[4096, 512, 1, 4096], [40, 900702.8]]
- [[4096, 640, 1, 512], [41, 354902.6]]
- [[4096, 768, 1, 4096], [42, 1222118.1]]
- [[4096, 2048, 1, 512], [43, 713653.9]]
- [[4096, 4096, 1, 4096], [44, 0.0]]
- [[5120, 1, 1, 1280], [45, 2600.2]]
- [[5120, 16, 1, 5120], [45, 89020.9]]
- [[5120, 32, 1, 5120], [46, 157269.3]]
- [[5120, 64, 1, 1280], [47, 131995.6]]
- [[5120, 128, 1, 5120], [48, 451419.9]]
- [[5120, 256, 1, 1280], [49, 380850.8]]
- [[5120, 288, 1, 5120], [50, 767476.9]]
- [[5120, 384, 1, 1280], [51, 525168.8]]
- [[5120, 512, 1, 1280], [31, 637770.5]]
- [[5120, 1152, 1, 5120], [52, 1717305.1]]
- [[5120, 1536, 1, 5120], [53, 2025610.4]]
- [[5120, 16384, 1, 1280], [44, 1895992.5]]
- [[6144, 8, 1, 12288], [54, 73189.0]]
- [[6144, 64, 1, 12288], [55, 423175.3]]
- [[6144, 192, 1, 12288], [56, 770250.0]]
- [[6144, 256, 1, 12288], [49, 967688.2]]
- [[6144, 1024, 1, 12288], [57, 2058778.7]]
- [[6144, 8192, 1, 12288], [44, 3129596.7]]
- [[6400, 1, 1, 5120], [45, 7314.9]]
- [[6400, 48, 1, 5120], [58, 242470.8]]
- [[6400, 160, 1, 5120], [59, 520589.9]]
- [[6400, 320, 1, 5120], [60, 888826.6]]
- [[6400, 1024, 1, 5120], [32, 1717129.4]]
- [[6400, 3072, 1, 5120], [61, 2346013.2]]
- [[7168, 1, 1, 8192], [45, 9473.1]]
- [[7168, 8, 1, 2048], [45, 37754.2]]
- [[7168, 16, 1, 768], [45, 35586.6]]
- [[7168, 32, 1, 768], [46, 69699.7]]
- [[7168, 32, 1, 8192], [46, 235566.3]]
- [[7168, 64, 1, 2048], [62, 228363.2]]
- [[7168, 96, 1, 8192], [63, 523273.7]]
- [[7168, 128, 1, 768], [64, 220755.9]]
- [[7168, 128, 1, 2048], [64, 394141.3]]
- [[7168, 288, 1, 8192], [65, 962781.4]]
- [[7168, 384, 1, 2048], [66, 817225.4]]
- [[7168, 512, 1, 768], [67, 579141.5]]
- [[7168, 512, 1, 8192], [67, 1389607.2]]
- [[7168, 640, 1, 768], [68, 632749.6]]
- [[7168, 768, 1, 2048], [69, 1224071.9]]
- [[7168, 2048, 1, 2048], [70, 2029190.9]]
- [[7168, 4096, 1, 768], [71, 1306600.9]]
- [[7168, 4096, 1, 8192], [71, 2947367.4]]
- [[8192, 16, 1, 8192], [45, 144232.6]]
- [[8192, 64, 1, 8192], [72, 433469.0]]
- [[8192, 128, 1, 8192], [64, 675156.4]]
- [[8192, 256, 1, 8192], [73, 978343.9]]
- [[8192, 1152, 1, 8192], [74, 2235117.4]]
- [[8192, 8192, 1, 8192], [44, 3042158.6]]
- [[10240, 8, 1, 4096], [75, 61219.7]]
- [[10240, 48, 1, 4096], [76, 302168.1]]
- [[10240, 128, 1, 4096], [77, 595168.5]]
- [[10240, 320, 1, 4096], [78, 1050680.1]]
- [[10240, 1024, 1, 4096], [61, 2141885.9]]
- [[10240, 1536, 1, 4096], [44, 0.0]]
- [[12288, 1, 1, 1536], [45, 5346.5]]
- [[12288, 32, 1, 1536], [79, 158161.2]]
- [[12288, 192, 1, 1536], [80, 638642.4]]
- [[12288, 512, 1, 1536], [81, 1165424.1]]
- [[12288, 1024, 1, 1536], [82, 1660907.3]]
- [[12288, 8192, 1, 1536], [44, 2072596.1]]
- [[16384, 16, 1, 4096], [83, 155145.9]]
- [[16384, 64, 1, 4096], [84, 499190.9]]
- [[16384, 160, 1, 4096], [85, 865861.4]]
- [[16384, 384, 1, 4096], [86, 1556358.1]]
- [[16384, 640, 1, 4096], [87, 2041838.6]]
- [[16384, 3072, 1, 4096], [44, 2767834.8]]
- [[26624, 8, 1, 16384], [88, 99348.1]]
- [[26624, 32, 1, 16384], [88, 388328.0]]
- [[26624, 128, 1, 16384], [89, 1117040.0]]
- [[26624, 288, 1, 16384], [90, 1796839.7]]
- [[26624, 768, 1, 16384], [91, 2472224.3]]
- [[26624, 2048, 1, 16384], [70, 2925665.0]]
- [[129280, 1, 1, 4096], [92, 13377.0]]
- [[129280, 16, 1, 4096], [92, 218744.0]]
- [[129280, 64, 1, 4096], [92, 792269.1]]
- [[129280, 128, 1, 4096], [93, 1322191.3]]
- [[129280, 320, 1, 4096], [94, 1927127.9]]
- [[129280, 1024, 1, 4096], [95, 2691589.9]]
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
