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
  TransposeA: true, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: F8, MacDataTypeA: F8, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: F8, MacDataTypeB: F8, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: Vector, UseScaleAlphaVec: 0,
  UseScaleCD: false, UseBias: 1, BiasDataTypeList: [S, B], UseE: false,
  DataTypeE: B, OutputAmaxD: false, DataTypeAmaxD: S,
  HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 128, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToLds: 1,
  MXScaleFormat: NoSwizzle, GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 1, WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5, GlobalSplitU: 6,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 6,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, WorkGroupMapping: 5}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5, WorkGroupMapping: 8}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 4, WorkGroupMapping: 8}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5, GlobalSplitU: 5,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 4, GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true,
  WorkGroupMapping: 8}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 4, WorkGroupMapping: 5}
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 8}
- {SolutionIndex: 12, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 13, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 7}
- {SolutionIndex: 14, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 5}
- {SolutionIndex: 15, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4}
- {SolutionIndex: 16, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, WorkGroupMapping: 3}
- {SolutionIndex: 17, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0,
  WorkGroupMapping: 5}
- {SolutionIndex: 18, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 8}
- {SolutionIndex: 19, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 20, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 21, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 4, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 22, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 23, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 24, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 25, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 26, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 27, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 6}
- {SolutionIndex: 28, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 128, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 5}
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 6}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 128, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 128, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 4, WorkGroupMapping: 2}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512, WorkGroupMapping: 4}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 256, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 128, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 4}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 5}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 7}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 4}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0,
  WorkGroupMapping: 2}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 3}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 4}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 3}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 128, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 5,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 3}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 5}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 128, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 2}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 2}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 128, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 3}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 5}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 128, 1, 1, 7, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 128, 1, 1, 7, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 256, GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 2}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 3}
- {SolutionIndex: 80, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0}
- {SolutionIndex: 81, MatrixInstruction: [16, 16, 128, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 83, MatrixInstruction: [16, 16, 128, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 84, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5}
- {SolutionIndex: 85, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4}
- {SolutionIndex: 86, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 87, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 88, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 89, MatrixInstruction: [16, 16, 128, 1, 1, 7, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 90, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 91, MatrixInstruction: [16, 16, 128, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 92, MatrixInstruction: [16, 16, 128, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 3}
- {SolutionIndex: 93, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 94, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 95, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 96, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
ExactLogic:
- [[128, 1, 1, 6144], [0, 259.8]]
- [[128, 32, 1, 6144], [1, 8312.0]]
- [[128, 128, 1, 6144], [2, 31877.4]]
- [[128, 288, 1, 6144], [3, 62694.2]]
- [[128, 1024, 1, 6144], [4, 182427.1]]
- [[128, 2048, 1, 6144], [5, 297795.3]]
- [[384, 16, 1, 7168], [6, 14205.6]]
- [[384, 64, 1, 7168], [7, 50359.4]]
- [[384, 96, 1, 7168], [8, 72558.1]]
- [[384, 256, 1, 7168], [9, 158341.3]]
- [[384, 640, 1, 7168], [10, 313681.5]]
- [[384, 4096, 1, 7168], [11, 918032.6]]
- [[512, 512, 32, 128], [12, 217681.9]]
- [[640, 640, 1, 640], [13, 99312.4]]
- [[1001, 777, 1, 1023], [14, 0.0]]
- [[1024, 8, 1, 3072], [15, 9407.4]]
- [[1024, 48, 1, 3072], [16, 52459.4]]
- [[1024, 256, 1, 3072], [5, 221542.4]]
- [[1024, 320, 1, 3072], [17, 237977.5]]
- [[1024, 768, 1, 3072], [18, 488710.9]]
- [[1024, 16384, 1, 3072], [19, 0.0]]
- [[2112, 1, 1, 7168], [20, 3772.1]]
- [[2112, 32, 1, 7168], [21, 105071.9]]
- [[2112, 128, 1, 7168], [22, 295959.2]]
- [[2112, 256, 1, 7168], [23, 435454.5]]
- [[2112, 512, 1, 7168], [11, 658002.6]]
- [[2112, 1536, 1, 7168], [24, 1281853.3]]
- [[2304, 16, 1, 6144], [15, 56949.2]]
- [[2304, 64, 1, 6144], [25, 175779.6]]
- [[2304, 192, 1, 6144], [26, 390960.8]]
- [[2304, 384, 1, 6144], [27, 621619.2]]
- [[2304, 1152, 1, 6144], [28, 1185069.8]]
- [[2304, 8192, 1, 6144], [29, 2234330.8]]
- [[2560, 8, 1, 8192], [15, 39165.2]]
- [[2560, 32, 1, 8192], [21, 136632.7]]
- [[2560, 160, 1, 8192], [26, 401833.6]]
- [[2560, 288, 1, 8192], [30, 625921.4]]
- [[2560, 1024, 1, 8192], [31, 1202182.8]]
- [[2560, 3072, 1, 8192], [32, 2250152.5]]
- [[3072, 1, 1, 5120], [15, 4640.5]]
- [[3072, 64, 1, 5120], [33, 200528.3]]
- [[3072, 128, 1, 5120], [34, 339562.9]]
- [[3072, 256, 1, 5120], [35, 554417.6]]
- [[3072, 1024, 1, 5120], [31, 1327880.1]]
- [[3072, 4096, 1, 5120], [36, 2559181.0]]
- [[4096, 8, 1, 4096], [15, 39451.4]]
- [[4096, 16, 1, 512], [37, 15100.4]]
- [[4096, 32, 1, 4096], [38, 130884.8]]
- [[4096, 48, 1, 512], [33, 42949.0]]
- [[4096, 96, 1, 4096], [39, 299861.7]]
- [[4096, 128, 1, 512], [40, 106793.7]]
- [[4096, 320, 1, 512], [41, 204239.3]]
- [[4096, 512, 1, 4096], [42, 902802.8]]
- [[4096, 640, 1, 512], [43, 356407.5]]
- [[4096, 768, 1, 4096], [44, 1224207.9]]
- [[4096, 2048, 1, 512], [45, 717294.8]]
- [[4096, 4096, 1, 4096], [46, 0.0]]
- [[5120, 1, 1, 1280], [37, 2610.3]]
- [[5120, 16, 1, 5120], [37, 89208.5]]
- [[5120, 32, 1, 5120], [47, 157362.0]]
- [[5120, 64, 1, 1280], [48, 130775.9]]
- [[5120, 128, 1, 5120], [49, 452398.3]]
- [[5120, 256, 1, 1280], [50, 383155.8]]
- [[5120, 288, 1, 5120], [51, 769706.8]]
- [[5120, 384, 1, 1280], [52, 525808.0]]
- [[5120, 512, 1, 1280], [31, 640595.3]]
- [[5120, 1152, 1, 5120], [53, 1719813.7]]
- [[5120, 1536, 1, 5120], [54, 2027582.2]]
- [[5120, 16384, 1, 1280], [46, 1905130.1]]
- [[6144, 8, 1, 12288], [55, 73282.3]]
- [[6144, 64, 1, 12288], [56, 424135.0]]
- [[6144, 192, 1, 12288], [57, 770878.2]]
- [[6144, 256, 1, 12288], [50, 968873.7]]
- [[6144, 1024, 1, 12288], [58, 2059801.5]]
- [[6144, 8192, 1, 12288], [46, 3136931.8]]
- [[6400, 1, 1, 5120], [37, 7326.7]]
- [[6400, 48, 1, 5120], [59, 243095.7]]
- [[6400, 160, 1, 5120], [60, 522414.3]]
- [[6400, 320, 1, 5120], [61, 890492.1]]
- [[6400, 1024, 1, 5120], [32, 1718593.1]]
- [[6400, 3072, 1, 5120], [62, 2353122.1]]
- [[7168, 1, 1, 8192], [15, 9406.4]]
- [[7168, 8, 1, 2048], [37, 37873.5]]
- [[7168, 16, 1, 768], [37, 35726.8]]
- [[7168, 32, 1, 768], [47, 69783.1]]
- [[7168, 32, 1, 8192], [47, 235653.3]]
- [[7168, 64, 1, 2048], [63, 228779.4]]
- [[7168, 96, 1, 8192], [64, 524307.3]]
- [[7168, 128, 1, 768], [65, 221697.6]]
- [[7168, 128, 1, 2048], [65, 395281.5]]
- [[7168, 288, 1, 8192], [66, 962805.9]]
- [[7168, 384, 1, 2048], [67, 819217.4]]
- [[7168, 512, 1, 768], [68, 582968.2]]
- [[7168, 512, 1, 8192], [68, 1391288.9]]
- [[7168, 640, 1, 768], [69, 635225.5]]
- [[7168, 768, 1, 2048], [70, 1228703.4]]
- [[7168, 2048, 1, 2048], [71, 2033178.3]]
- [[7168, 4096, 1, 768], [72, 1310930.4]]
- [[7168, 4096, 1, 8192], [72, 2954091.1]]
- [[8192, 16, 1, 8192], [37, 144547.9]]
- [[8192, 64, 1, 8192], [73, 434074.8]]
- [[8192, 128, 1, 8192], [65, 675907.9]]
- [[8192, 256, 1, 8192], [74, 979579.5]]
- [[8192, 1152, 1, 8192], [75, 2239609.0]]
- [[8192, 8192, 1, 8192], [46, 3049876.8]]
- [[10240, 8, 1, 4096], [76, 61336.5]]
- [[10240, 48, 1, 4096], [77, 303749.1]]
- [[10240, 128, 1, 4096], [78, 596896.0]]
- [[10240, 320, 1, 4096], [79, 1053449.8]]
- [[10240, 1024, 1, 4096], [62, 2148668.4]]
- [[10240, 1536, 1, 4096], [46, 0.0]]
- [[12288, 1, 1, 1536], [37, 5366.3]]
- [[12288, 32, 1, 1536], [80, 157475.3]]
- [[12288, 192, 1, 1536], [81, 638892.7]]
- [[12288, 512, 1, 1536], [82, 1168604.0]]
- [[12288, 1024, 1, 1536], [83, 1667157.3]]
- [[12288, 8192, 1, 1536], [46, 2081944.7]]
- [[16384, 16, 1, 4096], [84, 155314.9]]
- [[16384, 64, 1, 4096], [85, 500000.4]]
- [[16384, 160, 1, 4096], [86, 866762.8]]
- [[16384, 384, 1, 4096], [87, 1559754.4]]
- [[16384, 640, 1, 4096], [88, 2044941.0]]
- [[16384, 3072, 1, 4096], [46, 2777014.5]]
- [[26624, 8, 1, 16384], [89, 99420.6]]
- [[26624, 32, 1, 16384], [89, 388508.7]]
- [[26624, 128, 1, 16384], [90, 1117380.0]]
- [[26624, 288, 1, 16384], [91, 1797450.1]]
- [[26624, 768, 1, 16384], [92, 2481791.2]]
- [[26624, 2048, 1, 16384], [71, 2934518.2]]
- [[129280, 1, 1, 4096], [93, 13391.0]]
- [[129280, 16, 1, 4096], [93, 219119.5]]
- [[129280, 64, 1, 4096], [93, 793089.6]]
- [[129280, 128, 1, 4096], [94, 1323848.0]]
- [[129280, 320, 1, 4096], [95, 1930098.7]]
- [[129280, 1024, 1, 4096], [96, 2702120.7]]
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
