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
ProblemType: {OperationType: GEMM, DataType: H, DestDataType: H, ComputeDataType: S,
  TransposeA: true, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: H, MacDataTypeA: H, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: H, MacDataTypeB: H, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false,
  UseBias: 1, BiasDataTypeList: [S, H], UseE: false, DataTypeE: H,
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
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 16, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, WorkGroupMapping: 6}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, WorkGroupMapping: 2}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 16, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 16, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 4}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 5}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 8}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 7}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 16, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 8}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 16, 1, 1, 4, 14, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 7}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 16, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 4}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 16, 1, 1, 7, 4, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, WorkGroupMapping: 6}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true,
  WorkGroupMapping: 4}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, StreamK: 3, WorkGroupMapping: 7}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 3}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 5}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 6}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 16, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 2}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, WorkGroupMapping: 5}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 16, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, WorkGroupMapping: 8}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, StreamK: 3, WorkGroupMapping: 6}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 16, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 16, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 9}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 80, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 2}
- {SolutionIndex: 81, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 5}
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 16, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, WorkGroupMapping: 4}
- {SolutionIndex: 83, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1}
- {SolutionIndex: 84, MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 85, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 86, MatrixInstruction: [16, 16, 16, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, WorkGroupMapping: 4}
- {SolutionIndex: 87, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 88, MatrixInstruction: [16, 16, 16, 1, 1, 2, 5, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 89, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 4}
- {SolutionIndex: 90, MatrixInstruction: [16, 16, 16, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, WorkGroupMapping: 4}
- {SolutionIndex: 91, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 92, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 93, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, StreamK: 3, WorkGroupMapping: 3}
- {SolutionIndex: 94, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, StreamK: 3, WorkGroupMapping: 8}
- {SolutionIndex: 95, MatrixInstruction: [16, 16, 16, 1, 1, 5, 2, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 96, MatrixInstruction: [16, 16, 16, 1, 1, 7, 4, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64}
- {SolutionIndex: 97, MatrixInstruction: [16, 16, 16, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, WorkGroupMapping: 2}
- {SolutionIndex: 98, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 4}
ExactLogic:
- [[128, 1, 1, 6144], [0, 327.8]]
- [[128, 32, 1, 6144], [1, 10013.1]]
- [[128, 128, 1, 6144], [2, 35136.6]]
- [[128, 288, 1, 6144], [3, 60528.7]]
- [[128, 1024, 1, 6144], [4, 142072.2]]
- [[128, 2048, 1, 6144], [5, 199102.0]]
- [[384, 16, 1, 7168], [0, 15131.3]]
- [[384, 64, 1, 7168], [6, 48110.9]]
- [[384, 96, 1, 7168], [7, 65056.1]]
- [[384, 256, 1, 7168], [8, 132276.4]]
- [[384, 640, 1, 7168], [9, 219303.4]]
- [[384, 4096, 1, 7168], [10, 375522.5]]
- [[512, 512, 32, 128], [11, 138475.0]]
- [[640, 640, 1, 640], [12, 107490.7]]
- [[1001, 777, 1, 1023], [13, 162041.6]]
- [[1024, 8, 1, 3072], [14, 9206.0]]
- [[1024, 48, 1, 3072], [15, 47859.9]]
- [[1024, 256, 1, 3072], [16, 171145.7]]
- [[1024, 320, 1, 3072], [17, 173673.2]]
- [[1024, 768, 1, 3072], [18, 291821.1]]
- [[1024, 16384, 1, 3072], [19, 609623.3]]
- [[2112, 1, 1, 7168], [20, 2792.5]]
- [[2112, 32, 1, 7168], [21, 79845.1]]
- [[2112, 128, 1, 7168], [22, 217380.9]]
- [[2112, 256, 1, 7168], [23, 306876.5]]
- [[2112, 512, 1, 7168], [24, 380240.2]]
- [[2112, 1536, 1, 7168], [25, 496967.6]]
- [[2304, 16, 1, 6144], [20, 41886.2]]
- [[2304, 64, 1, 6144], [26, 136056.9]]
- [[2304, 192, 1, 6144], [27, 268682.9]]
- [[2304, 384, 1, 6144], [18, 360715.5]]
- [[2304, 1152, 1, 6144], [28, 458086.0]]
- [[2304, 8192, 1, 6144], [29, 633746.4]]
- [[2560, 8, 1, 8192], [30, 23004.5]]
- [[2560, 32, 1, 8192], [30, 88813.9]]
- [[2560, 160, 1, 8192], [31, 247406.8]]
- [[2560, 288, 1, 8192], [32, 354352.7]]
- [[2560, 1024, 1, 8192], [28, 451634.1]]
- [[2560, 3072, 1, 8192], [33, 519053.2]]
- [[3072, 1, 1, 5120], [34, 2828.0]]
- [[3072, 64, 1, 5120], [35, 140243.8]]
- [[3072, 128, 1, 5120], [36, 222763.3]]
- [[3072, 256, 1, 5120], [37, 315635.4]]
- [[3072, 1024, 1, 5120], [38, 481582.2]]
- [[3072, 4096, 1, 5120], [39, 563228.6]]
- [[4096, 8, 1, 4096], [34, 24759.1]]
- [[4096, 16, 1, 512], [34, 18360.6]]
- [[4096, 32, 1, 4096], [40, 90393.0]]
- [[4096, 48, 1, 512], [41, 44507.5]]
- [[4096, 96, 1, 4096], [42, 193253.6]]
- [[4096, 128, 1, 512], [43, 101718.7]]
- [[4096, 320, 1, 512], [44, 164231.3]]
- [[4096, 512, 1, 4096], [45, 368973.2]]
- [[4096, 640, 1, 512], [46, 245289.6]]
- [[4096, 768, 1, 4096], [25, 481172.8]]
- [[4096, 2048, 1, 512], [47, 329544.3]]
- [[4096, 4096, 1, 4096], [48, 607108.7]]
- [[5120, 1, 1, 1280], [34, 2239.7]]
- [[5120, 16, 1, 5120], [49, 53735.3]]
- [[5120, 32, 1, 5120], [50, 95000.1]]
- [[5120, 64, 1, 1280], [51, 109699.2]]
- [[5120, 128, 1, 5120], [52, 251377.6]]
- [[5120, 256, 1, 1280], [53, 243486.0]]
- [[5120, 288, 1, 5120], [54, 348480.1]]
- [[5120, 384, 1, 1280], [55, 297457.3]]
- [[5120, 512, 1, 1280], [56, 341508.4]]
- [[5120, 1152, 1, 5120], [38, 475352.2]]
- [[5120, 1536, 1, 5120], [57, 487412.4]]
- [[5120, 16384, 1, 1280], [48, 554733.3]]
- [[6144, 8, 1, 12288], [49, 31686.2]]
- [[6144, 64, 1, 12288], [58, 220780.7]]
- [[6144, 192, 1, 12288], [59, 448199.1]]
- [[6144, 256, 1, 12288], [60, 441358.0]]
- [[6144, 1024, 1, 12288], [61, 564756.0]]
- [[6144, 8192, 1, 12288], [62, 640724.7]]
- [[6400, 1, 1, 5120], [34, 3668.9]]
- [[6400, 48, 1, 5120], [63, 145838.2]]
- [[6400, 160, 1, 5120], [64, 319171.0]]
- [[6400, 320, 1, 5120], [65, 370219.0]]
- [[6400, 1024, 1, 5120], [38, 492279.4]]
- [[6400, 3072, 1, 5120], [66, 637801.4]]
- [[7168, 1, 1, 8192], [34, 3984.1]]
- [[7168, 8, 1, 2048], [49, 24597.4]]
- [[7168, 16, 1, 768], [49, 32667.2]]
- [[7168, 32, 1, 768], [50, 62049.1]]
- [[7168, 32, 1, 8192], [50, 121414.6]]
- [[7168, 64, 1, 2048], [51, 162021.2]]
- [[7168, 96, 1, 8192], [67, 272940.3]]
- [[7168, 128, 1, 768], [68, 182248.5]]
- [[7168, 128, 1, 2048], [68, 266398.3]]
- [[7168, 288, 1, 8192], [69, 400490.3]]
- [[7168, 384, 1, 2048], [55, 416026.2]]
- [[7168, 512, 1, 768], [56, 356025.8]]
- [[7168, 512, 1, 8192], [56, 522766.0]]
- [[7168, 640, 1, 768], [70, 0.0]]
- [[7168, 768, 1, 2048], [71, 421035.8]]
- [[7168, 2048, 1, 2048], [72, 560522.2]]
- [[7168, 4096, 1, 768], [39, 464825.4]]
- [[7168, 4096, 1, 8192], [73, 623861.6]]
- [[8192, 16, 1, 8192], [34, 61984.6]]
- [[8192, 64, 1, 8192], [74, 220130.2]]
- [[8192, 128, 1, 8192], [75, 334515.2]]
- [[8192, 256, 1, 8192], [76, 392033.6]]
- [[8192, 1152, 1, 8192], [77, 547868.6]]
- [[8192, 8192, 1, 8192], [62, 636762.1]]
- [[10240, 8, 1, 4096], [78, 29760.0]]
- [[10240, 48, 1, 4096], [79, 163569.2]]
- [[10240, 128, 1, 4096], [80, 304054.2]]
- [[10240, 320, 1, 4096], [81, 424539.2]]
- [[10240, 1024, 1, 4096], [82, 523591.7]]
- [[10240, 1536, 1, 4096], [48, 601280.9]]
- [[12288, 1, 1, 1536], [83, 3256.9]]
- [[12288, 32, 1, 1536], [84, 96771.0]]
- [[12288, 192, 1, 1536], [85, 352028.6]]
- [[12288, 512, 1, 1536], [56, 411657.5]]
- [[12288, 1024, 1, 1536], [86, 504044.6]]
- [[12288, 8192, 1, 1536], [48, 571697.1]]
- [[16384, 16, 1, 4096], [83, 62941.9]]
- [[16384, 64, 1, 4096], [87, 239689.2]]
- [[16384, 160, 1, 4096], [88, 404659.5]]
- [[16384, 384, 1, 4096], [89, 483530.5]]
- [[16384, 640, 1, 4096], [90, 508100.9]]
- [[16384, 3072, 1, 4096], [48, 615713.6]]
- [[26624, 8, 1, 16384], [78, 33625.0]]
- [[26624, 32, 1, 16384], [91, 133855.7]]
- [[26624, 128, 1, 16384], [92, 497165.3]]
- [[26624, 288, 1, 16384], [69, 465529.6]]
- [[26624, 768, 1, 16384], [93, 633058.2]]
- [[26624, 2048, 1, 16384], [94, 643680.5]]
- [[129280, 1, 1, 4096], [83, 4068.4]]
- [[129280, 16, 1, 4096], [83, 67307.4]]
- [[129280, 64, 1, 4096], [95, 260406.4]]
- [[129280, 128, 1, 4096], [96, 495976.8]]
- [[129280, 320, 1, 4096], [97, 507912.0]]
- [[129280, 1024, 1, 4096], [98, 627517.3]]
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
