# Made by `tensilegen tune`. Speeds are GFLOPS, or 0 for a winner with no close rival.
MinimumRequiredVersion: 5.0.0
ScheduleName: aquavanjaram
ArchitectureName: gfx942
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
DefaultSolution: {DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1, MXScaleFormat: NoSwizzle,
  WorkGroupMapping: 1, WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 9}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 16}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 16}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 6}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 5,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 5}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 11}
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 16, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 4}
- {SolutionIndex: 12, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 7}
- {SolutionIndex: 13, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 5}
- {SolutionIndex: 14, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 15, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 3}
- {SolutionIndex: 16, MatrixInstruction: [16, 16, 16, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 8}
- {SolutionIndex: 17, MatrixInstruction: [16, 16, 16, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 4}
- {SolutionIndex: 18, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 6}
- {SolutionIndex: 19, MatrixInstruction: [16, 16, 16, 1, 1, 4, 14, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 10}
- {SolutionIndex: 20, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 21, MatrixInstruction: [16, 16, 16, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 22, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 23, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 24, MatrixInstruction: [16, 16, 16, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 8}
- {SolutionIndex: 25, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 8}
- {SolutionIndex: 26, MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 27, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 28, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 7}
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 16, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 16, 1, 1, 2, 5, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 7,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 5,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 16, 1, 1, 4, 14, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true,
  WorkGroupMapping: 7}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 4}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 6}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 16, 1, 1, 3, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, DirectToVgprA: true, WorkGroupMapping: 6}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, WorkGroupMapping: 2}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1, WorkGroupMapping: 3}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 16, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 4}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 5}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 7}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 16, 1, 1, 3, 10, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, DirectToVgprA: true, WorkGroupMapping: 7}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 16, 1, 1, 4, 14, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 7}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 16, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 4}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 16, 1, 1, 3, 10, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, DirectToVgprA: true, WorkGroupMapping: 5}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true,
  WorkGroupMapping: 4}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, StreamK: 3, WorkGroupMapping: 7}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 3}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 5}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 6}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 16, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 2}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, WorkGroupMapping: 5}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 16, 1, 1, 3, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, DirectToVgprA: true, WorkGroupMapping: 8}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, StreamK: 3, WorkGroupMapping: 6}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 16, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 16, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 9}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 2}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 5}
- {SolutionIndex: 80, MatrixInstruction: [16, 16, 16, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, WorkGroupMapping: 4}
- {SolutionIndex: 81, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1}
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 83, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 84, MatrixInstruction: [16, 16, 16, 1, 1, 3, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, DirectToVgprA: true, WorkGroupMapping: 4}
- {SolutionIndex: 85, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 86, MatrixInstruction: [16, 16, 16, 1, 1, 2, 5, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 87, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 4}
- {SolutionIndex: 88, MatrixInstruction: [16, 16, 16, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, WorkGroupMapping: 4}
- {SolutionIndex: 89, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 90, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 91, MatrixInstruction: [16, 16, 16, 1, 1, 3, 10, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, DirectToVgprA: true, WorkGroupMapping: 2}
- {SolutionIndex: 92, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, StreamK: 3, WorkGroupMapping: 3}
- {SolutionIndex: 93, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, StreamK: 3, WorkGroupMapping: 8}
- {SolutionIndex: 94, MatrixInstruction: [16, 16, 16, 1, 1, 5, 2, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 95, MatrixInstruction: [16, 16, 16, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64}
- {SolutionIndex: 96, MatrixInstruction: [16, 16, 16, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, WorkGroupMapping: 2}
- {SolutionIndex: 97, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 4}
ExactLogic:
- [[128, 1, 1, 6144], [0, 326.0]]
- [[128, 32, 1, 6144], [1, 9961.8]]
- [[128, 128, 1, 6144], [2, 34994.3]]
- [[128, 288, 1, 6144], [3, 60461.2]]
- [[128, 1024, 1, 6144], [4, 141799.3]]
- [[128, 2048, 1, 6144], [5, 199269.5]]
- [[384, 16, 1, 7168], [0, 15065.6]]
- [[384, 64, 1, 7168], [6, 47974.6]]
- [[384, 96, 1, 7168], [7, 64994.7]]
- [[384, 256, 1, 7168], [8, 131775.6]]
- [[384, 640, 1, 7168], [9, 219784.7]]
- [[384, 4096, 1, 7168], [10, 382314.2]]
- [[512, 512, 32, 128], [11, 137055.8]]
- [[640, 640, 1, 640], [12, 106166.1]]
- [[1001, 777, 1, 1023], [13, 161468.0]]
- [[1024, 8, 1, 3072], [14, 9163.4]]
- [[1024, 48, 1, 3072], [15, 47691.7]]
- [[1024, 256, 1, 3072], [16, 170812.3]]
- [[1024, 320, 1, 3072], [17, 173305.7]]
- [[1024, 768, 1, 3072], [18, 292130.6]]
- [[1024, 16384, 1, 3072], [19, 642487.4]]
- [[2112, 1, 1, 7168], [20, 2787.0]]
- [[2112, 32, 1, 7168], [21, 79572.5]]
- [[2112, 128, 1, 7168], [22, 217712.6]]
- [[2112, 256, 1, 7168], [23, 309650.0]]
- [[2112, 512, 1, 7168], [24, 384829.7]]
- [[2112, 1536, 1, 7168], [25, 518502.0]]
- [[2304, 16, 1, 6144], [20, 41794.0]]
- [[2304, 64, 1, 6144], [26, 135799.7]]
- [[2304, 192, 1, 6144], [27, 270869.8]]
- [[2304, 384, 1, 6144], [18, 363996.1]]
- [[2304, 1152, 1, 6144], [28, 473209.8]]
- [[2304, 8192, 1, 6144], [29, 674831.3]]
- [[2560, 8, 1, 8192], [30, 22938.7]]
- [[2560, 32, 1, 8192], [30, 88581.9]]
- [[2560, 160, 1, 8192], [31, 248705.3]]
- [[2560, 288, 1, 8192], [32, 357196.4]]
- [[2560, 1024, 1, 8192], [28, 468153.1]]
- [[2560, 3072, 1, 8192], [33, 534599.7]]
- [[3072, 1, 1, 5120], [34, 2822.5]]
- [[3072, 64, 1, 5120], [35, 139736.2]]
- [[3072, 128, 1, 5120], [36, 222626.0]]
- [[3072, 256, 1, 5120], [37, 317052.1]]
- [[3072, 1024, 1, 5120], [38, 499901.0]]
- [[3072, 4096, 1, 5120], [39, 586704.3]]
- [[4096, 8, 1, 4096], [34, 24702.2]]
- [[4096, 16, 1, 512], [34, 18230.8]]
- [[4096, 32, 1, 4096], [40, 90265.9]]
- [[4096, 48, 1, 512], [41, 44200.9]]
- [[4096, 96, 1, 4096], [42, 192978.3]]
- [[4096, 128, 1, 512], [43, 100940.4]]
- [[4096, 320, 1, 512], [44, 162194.2]]
- [[4096, 512, 1, 4096], [28, 377610.0]]
- [[4096, 640, 1, 512], [45, 245797.1]]
- [[4096, 768, 1, 4096], [25, 497400.2]]
- [[4096, 2048, 1, 512], [46, 334350.4]]
- [[4096, 4096, 1, 4096], [47, 644712.1]]
- [[5120, 1, 1, 1280], [48, 2227.7]]
- [[5120, 16, 1, 5120], [48, 53654.7]]
- [[5120, 32, 1, 5120], [49, 94811.0]]
- [[5120, 64, 1, 1280], [50, 108836.4]]
- [[5120, 128, 1, 5120], [51, 251223.8]]
- [[5120, 256, 1, 1280], [52, 243307.3]]
- [[5120, 288, 1, 5120], [53, 350909.2]]
- [[5120, 384, 1, 1280], [54, 300138.4]]
- [[5120, 512, 1, 1280], [55, 344388.7]]
- [[5120, 1152, 1, 5120], [38, 491170.3]]
- [[5120, 1536, 1, 5120], [56, 503616.0]]
- [[5120, 16384, 1, 1280], [47, 573524.6]]
- [[6144, 8, 1, 12288], [48, 31663.5]]
- [[6144, 64, 1, 12288], [57, 222624.6]]
- [[6144, 192, 1, 12288], [58, 455527.2]]
- [[6144, 256, 1, 12288], [59, 452676.3]]
- [[6144, 1024, 1, 12288], [60, 585632.8]]
- [[6144, 8192, 1, 12288], [61, 686299.6]]
- [[6400, 1, 1, 5120], [34, 3668.8]]
- [[6400, 48, 1, 5120], [57, 145449.9]]
- [[6400, 160, 1, 5120], [62, 323079.3]]
- [[6400, 320, 1, 5120], [63, 377024.9]]
- [[6400, 1024, 1, 5120], [38, 512649.8]]
- [[6400, 3072, 1, 5120], [64, 680816.6]]
- [[7168, 1, 1, 8192], [34, 3978.6]]
- [[7168, 8, 1, 2048], [48, 24533.5]]
- [[7168, 16, 1, 768], [48, 32513.6]]
- [[7168, 32, 1, 768], [49, 61540.3]]
- [[7168, 32, 1, 8192], [49, 121273.6]]
- [[7168, 64, 1, 2048], [50, 161327.4]]
- [[7168, 96, 1, 8192], [65, 273497.7]]
- [[7168, 128, 1, 768], [66, 181191.2]]
- [[7168, 128, 1, 2048], [66, 266276.5]]
- [[7168, 288, 1, 8192], [67, 410214.4]]
- [[7168, 384, 1, 2048], [54, 425476.3]]
- [[7168, 512, 1, 768], [55, 357995.9]]
- [[7168, 512, 1, 8192], [55, 548265.9]]
- [[7168, 640, 1, 768], [68, 0.0]]
- [[7168, 768, 1, 2048], [69, 431045.5]]
- [[7168, 2048, 1, 2048], [70, 585516.8]]
- [[7168, 4096, 1, 768], [39, 481515.3]]
- [[7168, 4096, 1, 8192], [71, 660352.3]]
- [[8192, 16, 1, 8192], [34, 61985.2]]
- [[8192, 64, 1, 8192], [72, 219695.3]]
- [[8192, 128, 1, 8192], [73, 335588.2]]
- [[8192, 256, 1, 8192], [74, 399621.0]]
- [[8192, 1152, 1, 8192], [75, 568742.7]]
- [[8192, 8192, 1, 8192], [61, 679383.4]]
- [[10240, 8, 1, 4096], [76, 29667.8]]
- [[10240, 48, 1, 4096], [77, 163476.8]]
- [[10240, 128, 1, 4096], [78, 307039.2]]
- [[10240, 320, 1, 4096], [79, 435002.5]]
- [[10240, 1024, 1, 4096], [80, 542688.0]]
- [[10240, 1536, 1, 4096], [47, 633581.3]]
- [[12288, 1, 1, 1536], [81, 3250.0]]
- [[12288, 32, 1, 1536], [82, 96419.0]]
- [[12288, 192, 1, 1536], [83, 355030.8]]
- [[12288, 512, 1, 1536], [55, 418480.3]]
- [[12288, 1024, 1, 1536], [84, 521863.5]]
- [[12288, 8192, 1, 1536], [47, 593885.9]]
- [[16384, 16, 1, 4096], [81, 62896.4]]
- [[16384, 64, 1, 4096], [85, 239121.5]]
- [[16384, 160, 1, 4096], [86, 411904.1]]
- [[16384, 384, 1, 4096], [87, 500183.8]]
- [[16384, 640, 1, 4096], [88, 525907.1]]
- [[16384, 3072, 1, 4096], [47, 653103.4]]
- [[26624, 8, 1, 16384], [76, 33592.6]]
- [[26624, 32, 1, 16384], [89, 133762.4]]
- [[26624, 128, 1, 16384], [90, 502524.5]]
- [[26624, 288, 1, 16384], [91, 502984.9]]
- [[26624, 768, 1, 16384], [92, 674307.6]]
- [[26624, 2048, 1, 16384], [93, 692035.3]]
- [[129280, 1, 1, 4096], [81, 4067.2]]
- [[129280, 16, 1, 4096], [81, 67307.4]]
- [[129280, 64, 1, 4096], [94, 260137.8]]
- [[129280, 128, 1, 4096], [95, 437260.0]]
- [[129280, 320, 1, 4096], [96, 525276.7]]
- [[129280, 1024, 1, 4096], [97, 665305.1]]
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
