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
  MXScaleFormat: NoSwizzle, WorkGroupMapping: 1, WorkGroupMappingXCC: 8,
  WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 5}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 8}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 8}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 7,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5, GlobalSplitU: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, GlobalSplitU: 7,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 5}
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 8}
- {SolutionIndex: 12, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 4}
- {SolutionIndex: 13, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 7}
- {SolutionIndex: 14, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0,
  WorkGroupMapping: 5}
- {SolutionIndex: 15, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 16, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 3}
- {SolutionIndex: 17, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, WorkGroupMapping: 4}
- {SolutionIndex: 18, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 6}
- {SolutionIndex: 19, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  WorkGroupMapping: 8}
- {SolutionIndex: 20, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 7,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 21, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 22, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 23, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 24, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 6}
- {SolutionIndex: 25, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 26, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 27, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 6}
- {SolutionIndex: 28, MatrixInstruction: [16, 16, 128, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 5}
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 128, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 128, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 6}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 4}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 256, WorkGroupMapping: 4}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 128, 1, 1, 7, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 6}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, WorkGroupMapping: 2}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 4}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 5}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 8}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 7}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 8}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 8}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  WorkGroupMapping: 6}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 256, WorkGroupMapping: 2}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 4}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 3}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 128, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 9}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 128, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 4}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512, GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 128, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 6,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 8}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 2}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 5}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 128, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 4}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 128, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 4}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 4}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 5}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 6}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 128, 1, 1, 7, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 4}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 4}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  WorkGroupMapping: 8}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 256}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 2}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 3}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 128, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 4}
- {SolutionIndex: 80, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 81, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 2}
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 128, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 2}
- {SolutionIndex: 83, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  WorkGroupMapping: 4}
- {SolutionIndex: 84, MatrixInstruction: [16, 16, 128, 1, 1, 7, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 85, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true}
- {SolutionIndex: 86, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  WorkGroupMapping: 2}
- {SolutionIndex: 87, MatrixInstruction: [16, 16, 128, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, WorkGroupMapping: 3}
- {SolutionIndex: 88, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true}
- {SolutionIndex: 89, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true}
- {SolutionIndex: 90, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  WorkGroupMapping: 4}
ExactLogic:
- [[128, 1, 1, 6144], [0, 266.4]]
- [[128, 32, 1, 6144], [1, 8312.0]]
- [[128, 128, 1, 6144], [2, 31877.4]]
- [[128, 288, 1, 6144], [3, 62694.2]]
- [[128, 1024, 1, 6144], [4, 182427.1]]
- [[128, 2048, 1, 6144], [5, 295462.7]]
- [[384, 16, 1, 7168], [6, 14205.6]]
- [[384, 64, 1, 7168], [7, 50359.4]]
- [[384, 96, 1, 7168], [8, 71804.6]]
- [[384, 256, 1, 7168], [9, 153958.7]]
- [[384, 640, 1, 7168], [10, 311667.7]]
- [[384, 4096, 1, 7168], [11, 861828.7]]
- [[512, 512, 32, 128], [12, 216898.3]]
- [[640, 640, 1, 640], [13, 99312.4]]
- [[1001, 777, 1, 1023], [14, 0.0]]
- [[1024, 8, 1, 3072], [15, 9407.4]]
- [[1024, 48, 1, 3072], [16, 52459.4]]
- [[1024, 256, 1, 3072], [5, 219354.6]]
- [[1024, 320, 1, 3072], [17, 236366.5]]
- [[1024, 768, 1, 3072], [18, 454118.6]]
- [[1024, 16384, 1, 3072], [19, 0.0]]
- [[2112, 1, 1, 7168], [20, 3888.8]]
- [[2112, 32, 1, 7168], [21, 105553.7]]
- [[2112, 128, 1, 7168], [22, 293778.1]]
- [[2112, 256, 1, 7168], [23, 421404.5]]
- [[2112, 512, 1, 7168], [11, 615709.0]]
- [[2112, 1536, 1, 7168], [24, 1281853.3]]
- [[2304, 16, 1, 6144], [15, 56949.2]]
- [[2304, 64, 1, 6144], [25, 175779.6]]
- [[2304, 192, 1, 6144], [26, 390960.8]]
- [[2304, 384, 1, 6144], [18, 621619.2]]
- [[2304, 1152, 1, 6144], [27, 1185069.8]]
- [[2304, 8192, 1, 6144], [28, 2234330.8]]
- [[2560, 8, 1, 8192], [15, 39165.2]]
- [[2560, 32, 1, 8192], [21, 135399.7]]
- [[2560, 160, 1, 8192], [26, 401833.6]]
- [[2560, 288, 1, 8192], [29, 582871.7]]
- [[2560, 1024, 1, 8192], [30, 1203647.2]]
- [[2560, 3072, 1, 8192], [31, 2250152.5]]
- [[3072, 1, 1, 5120], [15, 4640.5]]
- [[3072, 64, 1, 5120], [32, 198820.8]]
- [[3072, 128, 1, 5120], [33, 339562.9]]
- [[3072, 256, 1, 5120], [34, 554417.6]]
- [[3072, 1024, 1, 5120], [30, 1330278.8]]
- [[3072, 4096, 1, 5120], [35, 2385598.0]]
- [[4096, 8, 1, 4096], [15, 39451.4]]
- [[4096, 16, 1, 512], [36, 15100.4]]
- [[4096, 32, 1, 4096], [37, 130884.8]]
- [[4096, 48, 1, 512], [32, 42333.7]]
- [[4096, 96, 1, 4096], [38, 294879.8]]
- [[4096, 128, 1, 512], [39, 106793.7]]
- [[4096, 320, 1, 512], [40, 214884.4]]
- [[4096, 512, 1, 4096], [41, 902802.8]]
- [[4096, 640, 1, 512], [42, 356407.5]]
- [[4096, 768, 1, 4096], [43, 1224207.9]]
- [[4096, 2048, 1, 512], [44, 705299.0]]
- [[4096, 4096, 1, 4096], [45, 0.0]]
- [[5120, 1, 1, 1280], [36, 2610.3]]
- [[5120, 16, 1, 5120], [36, 89208.5]]
- [[5120, 32, 1, 5120], [46, 156101.6]]
- [[5120, 64, 1, 1280], [47, 130003.4]]
- [[5120, 128, 1, 5120], [48, 439670.8]]
- [[5120, 256, 1, 1280], [49, 389958.5]]
- [[5120, 288, 1, 5120], [50, 731517.8]]
- [[5120, 384, 1, 1280], [51, 525406.5]]
- [[5120, 512, 1, 1280], [30, 640595.3]]
- [[5120, 1152, 1, 5120], [52, 1663820.9]]
- [[5120, 1536, 1, 5120], [53, 2027582.2]]
- [[5120, 16384, 1, 1280], [45, 1905130.1]]
- [[6144, 8, 1, 12288], [54, 73282.3]]
- [[6144, 64, 1, 12288], [55, 419848.1]]
- [[6144, 192, 1, 12288], [56, 769556.0]]
- [[6144, 256, 1, 12288], [57, 925440.6]]
- [[6144, 1024, 1, 12288], [58, 2032630.9]]
- [[6144, 8192, 1, 12288], [45, 3136931.8]]
- [[6400, 1, 1, 5120], [36, 7326.7]]
- [[6400, 48, 1, 5120], [59, 238976.0]]
- [[6400, 160, 1, 5120], [60, 495592.8]]
- [[6400, 320, 1, 5120], [61, 890492.1]]
- [[6400, 1024, 1, 5120], [31, 1718593.1]]
- [[6400, 3072, 1, 5120], [62, 2353122.1]]
- [[7168, 1, 1, 8192], [15, 9406.4]]
- [[7168, 8, 1, 2048], [36, 37873.5]]
- [[7168, 16, 1, 768], [46, 36057.5]]
- [[7168, 32, 1, 768], [46, 68493.2]]
- [[7168, 32, 1, 8192], [46, 234402.8]]
- [[7168, 64, 1, 2048], [47, 228779.4]]
- [[7168, 96, 1, 8192], [63, 488324.6]]
- [[7168, 128, 1, 768], [64, 221697.6]]
- [[7168, 128, 1, 2048], [64, 395281.5]]
- [[7168, 288, 1, 8192], [65, 962805.9]]
- [[7168, 384, 1, 2048], [66, 819217.4]]
- [[7168, 512, 1, 768], [67, 582968.2]]
- [[7168, 512, 1, 8192], [67, 1391288.9]]
- [[7168, 640, 1, 768], [68, 634691.5]]
- [[7168, 768, 1, 2048], [69, 1200820.1]]
- [[7168, 2048, 1, 2048], [70, 2033178.3]]
- [[7168, 4096, 1, 768], [35, 1310930.4]]
- [[7168, 4096, 1, 8192], [35, 2954091.1]]
- [[8192, 16, 1, 8192], [36, 144547.9]]
- [[8192, 64, 1, 8192], [59, 434074.8]]
- [[8192, 128, 1, 8192], [64, 675907.9]]
- [[8192, 256, 1, 8192], [71, 979579.5]]
- [[8192, 1152, 1, 8192], [72, 2239609.0]]
- [[8192, 8192, 1, 8192], [45, 3049876.8]]
- [[10240, 8, 1, 4096], [73, 61336.5]]
- [[10240, 48, 1, 4096], [74, 303749.1]]
- [[10240, 128, 1, 4096], [75, 573896.2]]
- [[10240, 320, 1, 4096], [76, 1053449.8]]
- [[10240, 1024, 1, 4096], [62, 2148668.4]]
- [[10240, 1536, 1, 4096], [45, 0.0]]
- [[12288, 1, 1, 1536], [46, 5355.7]]
- [[12288, 32, 1, 1536], [77, 159028.7]]
- [[12288, 192, 1, 1536], [78, 638892.7]]
- [[12288, 512, 1, 1536], [79, 1165551.0]]
- [[12288, 1024, 1, 1536], [70, 1574076.4]]
- [[12288, 8192, 1, 1536], [45, 2081944.7]]
- [[16384, 16, 1, 4096], [77, 155314.9]]
- [[16384, 64, 1, 4096], [80, 500000.4]]
- [[16384, 160, 1, 4096], [81, 866762.8]]
- [[16384, 384, 1, 4096], [82, 1449802.2]]
- [[16384, 640, 1, 4096], [83, 2044941.0]]
- [[16384, 3072, 1, 4096], [45, 2777014.5]]
- [[26624, 8, 1, 16384], [84, 99420.6]]
- [[26624, 32, 1, 16384], [84, 388508.7]]
- [[26624, 128, 1, 16384], [85, 1117380.0]]
- [[26624, 288, 1, 16384], [86, 1719592.7]]
- [[26624, 768, 1, 16384], [87, 2481791.2]]
- [[26624, 2048, 1, 16384], [70, 2934518.2]]
- [[129280, 1, 1, 4096], [88, 13027.3]]
- [[129280, 16, 1, 4096], [89, 210378.2]]
- [[129280, 64, 1, 4096], [89, 757880.5]]
- [[129280, 128, 1, 4096], [89, 1324013.9]]
- [[129280, 320, 1, 4096], [86, 1930098.7]]
- [[129280, 1024, 1, 4096], [90, 2702120.7]]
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
