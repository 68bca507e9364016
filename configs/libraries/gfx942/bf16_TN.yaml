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
- {SolutionIndex: 18, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 5}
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
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 6}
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
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 5, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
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
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 3}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 3}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 5}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 7}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 16, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 8}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 16, 1, 1, 4, 14, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 7}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 2}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], WorkGroupMapping: 2}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 16, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 3,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, GlobalSplitUAlgorithm: MultipleBuffer, StreamK: 3,
  WorkGroupMapping: 7}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 5}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 6}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 16, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 256}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 16, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 3}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 5}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 16, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 8}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, GlobalSplitUAlgorithm: MultipleBuffer, StreamK: 3,
  WorkGroupMapping: 6}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBuffer,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 16, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 9}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1, GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2]}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 80, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 3}
- {SolutionIndex: 81, MatrixInstruction: [16, 16, 16, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 83, MatrixInstruction: [16, 16, 16, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 84, MatrixInstruction: [16, 16, 16, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 85, MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 86, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 87, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 88, MatrixInstruction: [16, 16, 16, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 4}
- {SolutionIndex: 89, MatrixInstruction: [16, 16, 16, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1}
- {SolutionIndex: 90, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 91, MatrixInstruction: [16, 16, 16, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 92, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, GlobalSplitUAlgorithm: MultipleBuffer, StreamK: 3,
  WorkGroupMapping: 3}
- {SolutionIndex: 93, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, GlobalSplitUAlgorithm: MultipleBuffer, StreamK: 3,
  WorkGroupMapping: 8}
- {SolutionIndex: 94, MatrixInstruction: [16, 16, 16, 1, 1, 5, 2, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 95, MatrixInstruction: [16, 16, 16, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, GlobalSplitUAlgorithm: MultipleBuffer}
- {SolutionIndex: 96, MatrixInstruction: [16, 16, 16, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 64, GlobalSplitUAlgorithm: MultipleBuffer,
  WorkGroupMapping: 2}
- {SolutionIndex: 97, MatrixInstruction: [16, 16, 16, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 64, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitUAlgorithm: MultipleBuffer, WorkGroupMapping: 4}
ExactLogic:
- [[128, 1, 1, 6144], [0, 328.3]]
- [[128, 32, 1, 6144], [1, 9742.7]]
- [[128, 128, 1, 6144], [2, 34994.3]]
- [[128, 288, 1, 6144], [3, 66076.5]]
- [[128, 1024, 1, 6144], [4, 141418.3]]
- [[128, 2048, 1, 6144], [5, 199269.5]]
- [[384, 16, 1, 7168], [6, 15059.8]]
- [[384, 64, 1, 7168], [7, 50646.3]]
- [[384, 96, 1, 7168], [8, 70626.4]]
- [[384, 256, 1, 7168], [9, 131562.8]]
- [[384, 640, 1, 7168], [10, 219784.7]]
- [[384, 4096, 1, 7168], [11, 382314.2]]
- [[512, 512, 32, 128], [12, 137055.8]]
- [[640, 640, 1, 640], [13, 106039.2]]
- [[1001, 777, 1, 1023], [14, 161610.9]]
- [[1024, 8, 1, 3072], [15, 9150.5]]
- [[1024, 48, 1, 3072], [16, 47691.7]]
- [[1024, 256, 1, 3072], [17, 170812.3]]
- [[1024, 320, 1, 3072], [18, 166481.2]]
- [[1024, 768, 1, 3072], [19, 286799.1]]
- [[1024, 16384, 1, 3072], [20, 642487.4]]
- [[2112, 1, 1, 7168], [21, 2787.0]]
- [[2112, 32, 1, 7168], [22, 79572.5]]
- [[2112, 128, 1, 7168], [23, 217712.6]]
- [[2112, 256, 1, 7168], [24, 309650.0]]
- [[2112, 512, 1, 7168], [25, 376435.3]]
- [[2112, 1536, 1, 7168], [26, 518502.0]]
- [[2304, 16, 1, 6144], [21, 42305.2]]
- [[2304, 64, 1, 6144], [27, 135627.0]]
- [[2304, 192, 1, 6144], [28, 273013.3]]
- [[2304, 384, 1, 6144], [29, 329362.8]]
- [[2304, 1152, 1, 6144], [30, 473209.8]]
- [[2304, 8192, 1, 6144], [31, 674753.9]]
- [[2560, 8, 1, 8192], [32, 23643.9]]
- [[2560, 32, 1, 8192], [33, 88544.2]]
- [[2560, 160, 1, 8192], [34, 242136.3]]
- [[2560, 288, 1, 8192], [35, 357196.4]]
- [[2560, 1024, 1, 8192], [30, 468153.1]]
- [[2560, 3072, 1, 8192], [36, 534599.7]]
- [[3072, 1, 1, 5120], [37, 2819.5]]
- [[3072, 64, 1, 5120], [38, 138974.8]]
- [[3072, 128, 1, 5120], [39, 219056.0]]
- [[3072, 256, 1, 5120], [40, 315334.4]]
- [[3072, 1024, 1, 5120], [41, 499901.0]]
- [[3072, 4096, 1, 5120], [42, 588165.0]]
- [[4096, 8, 1, 4096], [37, 24702.2]]
- [[4096, 16, 1, 512], [37, 18230.8]]
- [[4096, 32, 1, 4096], [43, 90066.6]]
- [[4096, 48, 1, 512], [44, 44061.1]]
- [[4096, 96, 1, 4096], [45, 189401.9]]
- [[4096, 128, 1, 512], [46, 100430.0]]
- [[4096, 320, 1, 512], [47, 162194.2]]
- [[4096, 512, 1, 4096], [30, 377610.0]]
- [[4096, 640, 1, 512], [48, 245797.1]]
- [[4096, 768, 1, 4096], [26, 497400.2]]
- [[4096, 2048, 1, 512], [49, 330698.9]]
- [[4096, 4096, 1, 4096], [50, 644712.1]]
- [[5120, 1, 1, 1280], [51, 2219.6]]
- [[5120, 16, 1, 5120], [51, 53550.5]]
- [[5120, 32, 1, 5120], [52, 92397.9]]
- [[5120, 64, 1, 1280], [53, 108643.2]]
- [[5120, 128, 1, 5120], [54, 260830.6]]
- [[5120, 256, 1, 1280], [55, 243307.3]]
- [[5120, 288, 1, 5120], [56, 347058.8]]
- [[5120, 384, 1, 1280], [57, 300138.4]]
- [[5120, 512, 1, 1280], [58, 344564.6]]
- [[5120, 1152, 1, 5120], [41, 491170.3]]
- [[5120, 1536, 1, 5120], [30, 465027.6]]
- [[5120, 16384, 1, 1280], [50, 573524.6]]
- [[6144, 8, 1, 12288], [51, 31645.2]]
- [[6144, 64, 1, 12288], [59, 220390.0]]
- [[6144, 192, 1, 12288], [60, 455527.2]]
- [[6144, 256, 1, 12288], [61, 452676.3]]
- [[6144, 1024, 1, 12288], [62, 585634.8]]
- [[6144, 8192, 1, 12288], [63, 686303.0]]
- [[6400, 1, 1, 5120], [51, 3515.4]]
- [[6400, 48, 1, 5120], [44, 144059.7]]
- [[6400, 160, 1, 5120], [64, 322588.1]]
- [[6400, 320, 1, 5120], [65, 377315.0]]
- [[6400, 1024, 1, 5120], [41, 512649.8]]
- [[6400, 3072, 1, 5120], [66, 680734.7]]
- [[7168, 1, 1, 8192], [37, 3978.6]]
- [[7168, 8, 1, 2048], [51, 24478.2]]
- [[7168, 16, 1, 768], [51, 32385.9]]
- [[7168, 32, 1, 768], [67, 61549.9]]
- [[7168, 32, 1, 8192], [67, 121273.6]]
- [[7168, 64, 1, 2048], [53, 161203.6]]
- [[7168, 96, 1, 8192], [68, 273497.7]]
- [[7168, 128, 1, 768], [54, 178203.6]]
- [[7168, 128, 1, 2048], [54, 265032.3]]
- [[7168, 288, 1, 8192], [69, 410214.4]]
- [[7168, 384, 1, 2048], [57, 425476.3]]
- [[7168, 512, 1, 768], [58, 358161.2]]
- [[7168, 512, 1, 8192], [58, 548265.9]]
- [[7168, 640, 1, 768], [70, 0.0]]
- [[7168, 768, 1, 2048], [71, 431045.5]]
- [[7168, 2048, 1, 2048], [72, 584730.8]]
- [[7168, 4096, 1, 768], [42, 474171.2]]
- [[7168, 4096, 1, 8192], [73, 660362.2]]
- [[8192, 16, 1, 8192], [37, 61985.2]]
- [[8192, 64, 1, 8192], [74, 219695.3]]
- [[8192, 128, 1, 8192], [75, 331914.2]]
- [[8192, 256, 1, 8192], [69, 397353.5]]
- [[8192, 1152, 1, 8192], [76, 568825.9]]
- [[8192, 8192, 1, 8192], [63, 679387.9]]
- [[10240, 8, 1, 4096], [77, 29148.5]]
- [[10240, 48, 1, 4096], [78, 163964.5]]
- [[10240, 128, 1, 4096], [79, 307039.2]]
- [[10240, 320, 1, 4096], [80, 369102.3]]
- [[10240, 1024, 1, 4096], [81, 542688.0]]
- [[10240, 1536, 1, 4096], [50, 633581.3]]
- [[12288, 1, 1, 1536], [77, 3250.0]]
- [[12288, 32, 1, 1536], [82, 96419.0]]
- [[12288, 192, 1, 1536], [83, 355030.8]]
- [[12288, 512, 1, 1536], [58, 418611.3]]
- [[12288, 1024, 1, 1536], [84, 518427.1]]
- [[12288, 8192, 1, 1536], [50, 593885.9]]
- [[16384, 16, 1, 4096], [77, 62651.0]]
- [[16384, 64, 1, 4096], [85, 238771.1]]
- [[16384, 160, 1, 4096], [86, 407327.3]]
- [[16384, 384, 1, 4096], [87, 500183.8]]
- [[16384, 640, 1, 4096], [88, 525907.1]]
- [[16384, 3072, 1, 4096], [50, 653103.4]]
- [[26624, 8, 1, 16384], [89, 33592.6]]
- [[26624, 32, 1, 16384], [90, 128932.8]]
- [[26624, 128, 1, 16384], [91, 502277.7]]
- [[26624, 288, 1, 16384], [69, 482380.1]]
- [[26624, 768, 1, 16384], [92, 674301.0]]
- [[26624, 2048, 1, 16384], [93, 692036.1]]
- [[129280, 1, 1, 4096], [77, 4067.3]]
- [[129280, 16, 1, 4096], [77, 67307.4]]
- [[129280, 64, 1, 4096], [94, 260137.8]]
- [[129280, 128, 1, 4096], [95, 437260.0]]
- [[129280, 320, 1, 4096], [96, 525276.7]]
- [[129280, 1024, 1, 4096], [97, 665153.8]]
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
