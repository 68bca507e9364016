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
  SwizzleTensorB: false, UseScaleAB: Scalar, UseScaleAlphaVec: 0,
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
- {SolutionIndex: 21, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitU: 5, GlobalSplitUWorkGroupMappingRoundRobin: true}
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
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 4, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 6}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 128, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 128, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 4, WorkGroupMapping: 2}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0,
  WorkGroupMapping: 4}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 256, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 128, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 4}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 5}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 7}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, PrefetchGlobalRead: 4}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0,
  WorkGroupMapping: 2}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 3}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 4}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 3}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 128, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 5,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0,
  GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 3}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 5}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 128, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 2}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 2}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 128, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 3}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 5}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 128, 1, 1, 7, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 128, 1, 1, 7, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 256, GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 256, WorkGroupMapping: 2}
- {SolutionIndex: 80, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 3}
- {SolutionIndex: 81, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256, PrefetchGlobalRead: 2, DirectToLds: 0}
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 128, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 83, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 84, MatrixInstruction: [16, 16, 128, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 85, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5}
- {SolutionIndex: 86, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4}
- {SolutionIndex: 87, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 88, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 89, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 90, MatrixInstruction: [16, 16, 128, 1, 1, 7, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 91, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 92, MatrixInstruction: [16, 16, 128, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 93, MatrixInstruction: [16, 16, 128, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 3}
- {SolutionIndex: 94, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 95, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 96, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 2}
- {SolutionIndex: 97, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 2, SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
ExactLogic:
- [[128, 1, 1, 6144], [0, 255.5]]
- [[128, 32, 1, 6144], [1, 8256.9]]
- [[128, 128, 1, 6144], [2, 31609.5]]
- [[128, 288, 1, 6144], [3, 62185.4]]
- [[128, 1024, 1, 6144], [4, 180631.7]]
- [[128, 2048, 1, 6144], [5, 296518.0]]
- [[384, 16, 1, 7168], [6, 14223.6]]
- [[384, 64, 1, 7168], [7, 49996.9]]
- [[384, 96, 1, 7168], [8, 72330.8]]
- [[384, 256, 1, 7168], [9, 158425.0]]
- [[384, 640, 1, 7168], [10, 311977.4]]
- [[384, 4096, 1, 7168], [11, 903466.1]]
- [[512, 512, 32, 128], [12, 218394.0]]
- [[640, 640, 1, 640], [13, 98221.2]]
- [[1001, 777, 1, 1023], [14, 0.0]]
- [[1024, 8, 1, 3072], [15, 9279.5]]
- [[1024, 48, 1, 3072], [16, 52080.9]]
- [[1024, 256, 1, 3072], [5, 219934.1]]
- [[1024, 320, 1, 3072], [17, 237719.7]]
- [[1024, 768, 1, 3072], [18, 486018.1]]
- [[1024, 16384, 1, 3072], [19, 0.0]]
- [[2112, 1, 1, 7168], [20, 3769.9]]
- [[2112, 32, 1, 7168], [21, 105502.2]]
- [[2112, 128, 1, 7168], [22, 293770.4]]
- [[2112, 256, 1, 7168], [23, 435579.4]]
- [[2112, 512, 1, 7168], [11, 646939.2]]
- [[2112, 1536, 1, 7168], [24, 1281297.1]]
- [[2304, 16, 1, 6144], [15, 56921.9]]
- [[2304, 64, 1, 6144], [25, 175716.9]]
- [[2304, 192, 1, 6144], [26, 390438.2]]
- [[2304, 384, 1, 6144], [27, 620586.5]]
- [[2304, 1152, 1, 6144], [28, 1181245.2]]
- [[2304, 8192, 1, 6144], [29, 2238827.7]]
- [[2560, 8, 1, 8192], [15, 39142.5]]
- [[2560, 32, 1, 8192], [30, 137643.5]]
- [[2560, 160, 1, 8192], [26, 401581.1]]
- [[2560, 288, 1, 8192], [31, 623227.9]]
- [[2560, 1024, 1, 8192], [32, 1200174.1]]
- [[2560, 3072, 1, 8192], [33, 2251538.9]]
- [[3072, 1, 1, 5120], [15, 4648.9]]
- [[3072, 64, 1, 5120], [34, 199916.6]]
- [[3072, 128, 1, 5120], [35, 343507.7]]
- [[3072, 256, 1, 5120], [36, 552414.0]]
- [[3072, 1024, 1, 5120], [32, 1324927.9]]
- [[3072, 4096, 1, 5120], [37, 2565836.0]]
- [[4096, 8, 1, 4096], [15, 39474.0]]
- [[4096, 16, 1, 512], [38, 15023.4]]
- [[4096, 32, 1, 4096], [39, 130829.4]]
- [[4096, 48, 1, 512], [34, 42884.3]]
- [[4096, 96, 1, 4096], [40, 303242.9]]
- [[4096, 128, 1, 512], [41, 105648.9]]
- [[4096, 320, 1, 512], [42, 203771.0]]
- [[4096, 512, 1, 4096], [43, 903516.2]]
- [[4096, 640, 1, 512], [44, 353655.4]]
- [[4096, 768, 1, 4096], [45, 1220226.7]]
- [[4096, 2048, 1, 512], [46, 718305.3]]
- [[4096, 4096, 1, 4096], [47, 0.0]]
- [[5120, 1, 1, 1280], [38, 2573.6]]
- [[5120, 16, 1, 5120], [38, 89497.4]]
- [[5120, 32, 1, 5120], [48, 157272.2]]
- [[5120, 64, 1, 1280], [49, 134506.4]]
- [[5120, 128, 1, 5120], [50, 450287.3]]
- [[5120, 256, 1, 1280], [51, 382753.8]]
- [[5120, 288, 1, 5120], [52, 761421.5]]
- [[5120, 384, 1, 1280], [53, 525177.5]]
- [[5120, 512, 1, 1280], [32, 638096.4]]
- [[5120, 1152, 1, 5120], [54, 1718268.8]]
- [[5120, 1536, 1, 5120], [55, 2026318.4]]
- [[5120, 16384, 1, 1280], [47, 1903261.4]]
- [[6144, 8, 1, 12288], [56, 73778.9]]
- [[6144, 64, 1, 12288], [57, 426584.4]]
- [[6144, 192, 1, 12288], [58, 774035.5]]
- [[6144, 256, 1, 12288], [51, 943326.7]]
- [[6144, 1024, 1, 12288], [59, 2058782.8]]
- [[6144, 8192, 1, 12288], [47, 3149501.2]]
- [[6400, 1, 1, 5120], [38, 7298.6]]
- [[6400, 48, 1, 5120], [60, 245240.1]]
- [[6400, 160, 1, 5120], [61, 517201.9]]
- [[6400, 320, 1, 5120], [62, 883904.2]]
- [[6400, 1024, 1, 5120], [33, 1717278.9]]
- [[6400, 3072, 1, 5120], [63, 2354818.5]]
- [[7168, 1, 1, 8192], [15, 9444.9]]
- [[7168, 8, 1, 2048], [38, 37991.8]]
- [[7168, 16, 1, 768], [38, 35789.4]]
- [[7168, 32, 1, 768], [48, 70633.8]]
- [[7168, 32, 1, 8192], [48, 235749.7]]
- [[7168, 64, 1, 2048], [64, 228575.9]]
- [[7168, 96, 1, 8192], [65, 520876.3]]
- [[7168, 128, 1, 768], [66, 221772.5]]
- [[7168, 128, 1, 2048], [66, 395348.3]]
- [[7168, 288, 1, 8192], [67, 957861.1]]
- [[7168, 384, 1, 2048], [68, 815801.0]]
- [[7168, 512, 1, 768], [69, 582925.8]]
- [[7168, 512, 1, 8192], [69, 1390570.8]]
- [[7168, 640, 1, 768], [70, 632081.1]]
- [[7168, 768, 1, 2048], [71, 1226451.5]]
- [[7168, 2048, 1, 2048], [72, 2035863.9]]
- [[7168, 4096, 1, 768], [73, 1311651.9]]
- [[7168, 4096, 1, 8192], [73, 2980009.4]]
- [[8192, 16, 1, 8192], [38, 144981.6]]
- [[8192, 64, 1, 8192], [74, 434747.0]]
- [[8192, 128, 1, 8192], [66, 676083.1]]
- [[8192, 256, 1, 8192], [75, 967653.9]]
- [[8192, 1152, 1, 8192], [76, 2242414.5]]
- [[8192, 8192, 1, 8192], [47, 3060453.1]]
- [[10240, 8, 1, 4096], [77, 61432.6]]
- [[10240, 48, 1, 4096], [78, 303212.7]]
- [[10240, 128, 1, 4096], [79, 596412.1]]
- [[10240, 320, 1, 4096], [80, 1053463.5]]
- [[10240, 1024, 1, 4096], [63, 2149779.2]]
- [[10240, 1536, 1, 4096], [47, 0.0]]
- [[12288, 1, 1, 1536], [38, 5389.8]]
- [[12288, 32, 1, 1536], [81, 164869.2]]
- [[12288, 192, 1, 1536], [82, 641410.8]]
- [[12288, 512, 1, 1536], [83, 1172689.9]]
- [[12288, 1024, 1, 1536], [84, 1668458.0]]
- [[12288, 8192, 1, 1536], [47, 2080242.4]]
- [[16384, 16, 1, 4096], [85, 155444.6]]
- [[16384, 64, 1, 4096], [86, 500854.8]]
- [[16384, 160, 1, 4096], [87, 865972.1]]
- [[16384, 384, 1, 4096], [88, 1542797.0]]
- [[16384, 640, 1, 4096], [89, 2043644.0]]
- [[16384, 3072, 1, 4096], [47, 2782702.7]]
- [[26624, 8, 1, 16384], [90, 99664.5]]
- [[26624, 32, 1, 16384], [90, 389226.1]]
- [[26624, 128, 1, 16384], [91, 1118989.9]]
- [[26624, 288, 1, 16384], [92, 1802018.0]]
- [[26624, 768, 1, 16384], [93, 2489171.6]]
- [[26624, 2048, 1, 16384], [72, 2956162.1]]
- [[129280, 1, 1, 4096], [94, 13435.4]]
- [[129280, 16, 1, 4096], [94, 220104.9]]
- [[129280, 64, 1, 4096], [94, 795496.8]]
- [[129280, 128, 1, 4096], [95, 1329555.1]]
- [[129280, 320, 1, 4096], [96, 1917020.7]]
- [[129280, 1024, 1, 4096], [97, 2703697.9]]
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
