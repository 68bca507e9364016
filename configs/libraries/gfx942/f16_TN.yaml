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
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 1,
  WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, GlobalSplitU: 12,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, GlobalSplitU: 12,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 9}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 16}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 16}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, GlobalSplitU: 6,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, GlobalSplitU: 6,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 6}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 5, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 5}
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 11}
- {SolutionIndex: 12, MatrixInstruction: [16, 16, 16, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
- {SolutionIndex: 13, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 7}
- {SolutionIndex: 14, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], WorkGroupMapping: 5}
- {SolutionIndex: 15, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 16, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, WorkGroupMapping: 3}
- {SolutionIndex: 17, MatrixInstruction: [16, 16, 16, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, WorkGroupMapping: 8}
- {SolutionIndex: 18, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 5}
- {SolutionIndex: 19, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], WorkGroupMapping: 6}
- {SolutionIndex: 20, MatrixInstruction: [16, 16, 16, 1, 1, 4, 14, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 10}
- {SolutionIndex: 21, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 22, MatrixInstruction: [16, 16, 16, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 23, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 24, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 25, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 26, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 27, MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 4,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 28, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 16, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 7}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 16, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 16, 1, 1, 2, 5, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 7, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 5,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 16, 1, 1, 4, 14, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 2, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 7}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 256}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], WorkGroupMapping: 4}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 16, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 6}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, WorkGroupMapping: 2}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 16, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256, WorkGroupMapping: 2}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 3}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 5}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 8}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 7}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 16, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 16, 1, 1, 4, 14, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 7}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 2}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], WorkGroupMapping: 2}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 16, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, GlobalSplitUAlgorithm: MultipleBuffer, StreamK: 3,
  WorkGroupMapping: 7}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 3}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 5}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 16, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 16, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 3}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 5}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 16, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, GlobalSplitUAlgorithm: MultipleBuffer, StreamK: 3,
  WorkGroupMapping: 6}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 16, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 9}
- {SolutionIndex: 80, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1, GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 81, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2]}
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 83, MatrixInstruction: [16, 16, 16, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 84, MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 85, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 86, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 87, MatrixInstruction: [16, 16, 16, 1, 1, 2, 5, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 88, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 89, MatrixInstruction: [16, 16, 16, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 90, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1}
- {SolutionIndex: 91, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 92, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 93, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, GlobalSplitUAlgorithm: MultipleBuffer, StreamK: 3,
  WorkGroupMapping: 3}
- {SolutionIndex: 94, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, GlobalSplitUAlgorithm: MultipleBuffer, StreamK: 3,
  WorkGroupMapping: 8}
- {SolutionIndex: 95, MatrixInstruction: [16, 16, 16, 1, 1, 5, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 96, MatrixInstruction: [16, 16, 16, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 97, MatrixInstruction: [16, 16, 16, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 98, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
ExactLogic:
- [[128, 1, 1, 6144], [0, 332.0]]
- [[128, 32, 1, 6144], [1, 9850.8]]
- [[128, 128, 1, 6144], [2, 35136.6]]
- [[128, 288, 1, 6144], [3, 66254.0]]
- [[128, 1024, 1, 6144], [4, 141694.9]]
- [[128, 2048, 1, 6144], [5, 199102.0]]
- [[384, 16, 1, 7168], [6, 15125.5]]
- [[384, 64, 1, 7168], [7, 50818.0]]
- [[384, 96, 1, 7168], [8, 70802.3]]
- [[384, 256, 1, 7168], [9, 132065.3]]
- [[384, 640, 1, 7168], [10, 219303.4]]
- [[384, 4096, 1, 7168], [11, 375522.5]]
- [[512, 512, 32, 128], [12, 138475.0]]
- [[640, 640, 1, 640], [13, 107361.4]]
- [[1001, 777, 1, 1023], [14, 163469.5]]
- [[1024, 8, 1, 3072], [15, 9193.1]]
- [[1024, 48, 1, 3072], [16, 47859.9]]
- [[1024, 256, 1, 3072], [17, 171145.7]]
- [[1024, 320, 1, 3072], [18, 167132.5]]
- [[1024, 768, 1, 3072], [19, 285162.6]]
- [[1024, 16384, 1, 3072], [20, 609623.3]]
- [[2112, 1, 1, 7168], [21, 2792.5]]
- [[2112, 32, 1, 7168], [22, 79858.2]]
- [[2112, 128, 1, 7168], [23, 217380.9]]
- [[2112, 256, 1, 7168], [24, 306876.5]]
- [[2112, 512, 1, 7168], [25, 370506.2]]
- [[2112, 1536, 1, 7168], [26, 496967.6]]
- [[2304, 16, 1, 6144], [21, 42400.4]]
- [[2304, 64, 1, 6144], [27, 135887.9]]
- [[2304, 192, 1, 6144], [28, 272257.6]]
- [[2304, 384, 1, 6144], [29, 325517.4]]
- [[2304, 1152, 1, 6144], [30, 458086.0]]
- [[2304, 8192, 1, 6144], [31, 633701.2]]
- [[2560, 8, 1, 8192], [32, 23682.9]]
- [[2560, 32, 1, 8192], [33, 88784.8]]
- [[2560, 160, 1, 8192], [34, 247406.8]]
- [[2560, 288, 1, 8192], [35, 354352.7]]
- [[2560, 1024, 1, 8192], [30, 451634.1]]
- [[2560, 3072, 1, 8192], [36, 519053.2]]
- [[3072, 1, 1, 5120], [37, 2825.1]]
- [[3072, 64, 1, 5120], [38, 139196.7]]
- [[3072, 128, 1, 5120], [39, 220045.9]]
- [[3072, 256, 1, 5120], [40, 312005.0]]
- [[3072, 1024, 1, 5120], [41, 481582.2]]
- [[3072, 4096, 1, 5120], [42, 563228.6]]
- [[4096, 8, 1, 4096], [37, 24759.1]]
- [[4096, 16, 1, 512], [37, 18360.6]]
- [[4096, 32, 1, 4096], [43, 90193.5]]
- [[4096, 48, 1, 512], [44, 44507.5]]
- [[4096, 96, 1, 4096], [45, 189566.7]]
- [[4096, 128, 1, 512], [46, 101192.0]]
- [[4096, 320, 1, 512], [47, 164231.3]]
- [[4096, 512, 1, 4096], [48, 369307.6]]
- [[4096, 640, 1, 512], [49, 245289.6]]
- [[4096, 768, 1, 4096], [26, 481172.8]]
- [[4096, 2048, 1, 512], [50, 329544.3]]
- [[4096, 4096, 1, 4096], [51, 607108.7]]
- [[5120, 1, 1, 1280], [52, 2229.1]]
- [[5120, 16, 1, 5120], [52, 53629.1]]
- [[5120, 32, 1, 5120], [53, 92738.2]]
- [[5120, 64, 1, 1280], [54, 109500.5]]
- [[5120, 128, 1, 5120], [55, 261019.7]]
- [[5120, 256, 1, 1280], [56, 243486.0]]
- [[5120, 288, 1, 5120], [57, 341578.1]]
- [[5120, 384, 1, 1280], [58, 297457.3]]
- [[5120, 512, 1, 1280], [59, 341619.9]]
- [[5120, 1152, 1, 5120], [41, 475352.2]]
- [[5120, 1536, 1, 5120], [30, 450416.6]]
- [[5120, 16384, 1, 1280], [51, 554733.3]]
- [[6144, 8, 1, 12288], [52, 31667.8]]
- [[6144, 64, 1, 12288], [60, 220780.7]]
- [[6144, 192, 1, 12288], [61, 448199.1]]
- [[6144, 256, 1, 12288], [62, 441358.0]]
- [[6144, 1024, 1, 12288], [63, 564756.0]]
- [[6144, 8192, 1, 12288], [64, 640726.7]]
- [[6400, 1, 1, 5120], [37, 3674.9]]
- [[6400, 48, 1, 5120], [65, 144019.5]]
- [[6400, 160, 1, 5120], [66, 318697.1]]
- [[6400, 320, 1, 5120], [67, 370493.4]]
- [[6400, 1024, 1, 5120], [41, 492279.4]]
- [[6400, 3072, 1, 5120], [68, 637757.0]]
- [[7168, 1, 1, 8192], [37, 3984.1]]
- [[7168, 8, 1, 2048], [52, 24541.7]]
- [[7168, 16, 1, 768], [52, 32538.3]]
- [[7168, 32, 1, 768], [69, 62058.2]]
- [[7168, 32, 1, 8192], [69, 121414.6]]
- [[7168, 64, 1, 2048], [54, 161880.7]]
- [[7168, 96, 1, 8192], [70, 272940.3]]
- [[7168, 128, 1, 768], [55, 180998.6]]
- [[7168, 128, 1, 2048], [55, 266588.7]]
- [[7168, 288, 1, 8192], [71, 400490.3]]
- [[7168, 384, 1, 2048], [58, 416026.2]]
- [[7168, 512, 1, 768], [59, 356277.8]]
- [[7168, 512, 1, 8192], [59, 522766.0]]
- [[7168, 640, 1, 768], [72, 0.0]]
- [[7168, 768, 1, 2048], [73, 421035.8]]
- [[7168, 2048, 1, 2048], [74, 560522.2]]
- [[7168, 4096, 1, 768], [42, 464825.4]]
- [[7168, 4096, 1, 8192], [75, 623867.3]]
- [[8192, 16, 1, 8192], [37, 61984.6]]
- [[8192, 64, 1, 8192], [76, 220130.2]]
- [[8192, 128, 1, 8192], [77, 330159.4]]
- [[8192, 256, 1, 8192], [78, 392033.6]]
- [[8192, 1152, 1, 8192], [79, 547941.9]]
- [[8192, 8192, 1, 8192], [64, 636763.2]]
- [[10240, 8, 1, 4096], [80, 29180.0]]
- [[10240, 48, 1, 4096], [81, 164571.5]]
- [[10240, 128, 1, 4096], [82, 304054.2]]
- [[10240, 320, 1, 4096], [47, 362059.3]]
- [[10240, 1024, 1, 4096], [83, 502753.5]]
- [[10240, 1536, 1, 4096], [51, 601280.9]]
- [[12288, 1, 1, 1536], [80, 3256.9]]
- [[12288, 32, 1, 1536], [84, 96771.0]]
- [[12288, 192, 1, 1536], [85, 352028.6]]
- [[12288, 512, 1, 1536], [59, 411748.4]]
- [[12288, 1024, 1, 1536], [83, 504044.6]]
- [[12288, 8192, 1, 1536], [51, 571697.1]]
- [[16384, 16, 1, 4096], [80, 62695.5]]
- [[16384, 64, 1, 4096], [86, 239332.7]]
- [[16384, 160, 1, 4096], [87, 405286.4]]
- [[16384, 384, 1, 4096], [88, 483530.5]]
- [[16384, 640, 1, 4096], [89, 508100.9]]
- [[16384, 3072, 1, 4096], [51, 615713.6]]
- [[26624, 8, 1, 16384], [90, 33625.0]]
- [[26624, 32, 1, 16384], [91, 129010.9]]
- [[26624, 128, 1, 16384], [92, 497077.4]]
- [[26624, 288, 1, 16384], [71, 465529.6]]
- [[26624, 768, 1, 16384], [93, 633060.1]]
- [[26624, 2048, 1, 16384], [94, 643681.6]]
- [[129280, 1, 1, 4096], [80, 4068.6]]
- [[129280, 16, 1, 4096], [80, 67307.4]]
- [[129280, 64, 1, 4096], [95, 260406.4]]
- [[129280, 128, 1, 4096], [96, 421378.6]]
- [[129280, 320, 1, 4096], [97, 507912.0]]
- [[129280, 1024, 1, 4096], [98, 627424.2]]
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
