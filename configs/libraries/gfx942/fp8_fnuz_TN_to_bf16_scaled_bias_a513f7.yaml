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
ProblemType: {OperationType: GEMM, DataType: F8N, DestDataType: B, ComputeDataType: S,
  TransposeA: true, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: F8N, MacDataTypeA: F8N, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: F8N, MacDataTypeB: F8N, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: Vector, UseScaleAlphaVec: 0,
  UseScaleCD: false, UseBias: 1, BiasDataTypeList: [S, B], UseE: false,
  DataTypeE: B, OutputAmaxD: false, DataTypeAmaxD: S,
  HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 256, PrefetchGlobalRead: 2, 1LDSBuffer: -1, MXScaleFormat: NoSwizzle,
  WorkGroupMapping: 4, WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 6}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 8}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 8}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, GlobalSplitU: 7,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 32, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 5}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 32, 1, 1, 2, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, DirectToVgprA: true}
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 7}
- {SolutionIndex: 12, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 5}
- {SolutionIndex: 13, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 1}
- {SolutionIndex: 14, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 3}
- {SolutionIndex: 15, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512, WorkGroupMapping: 5}
- {SolutionIndex: 16, MatrixInstruction: [16, 16, 32, 1, 1, 2, 3, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 8}
- {SolutionIndex: 17, MatrixInstruction: [16, 16, 32, 1, 1, 4, 14, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 10}
- {SolutionIndex: 18, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
- {SolutionIndex: 19, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 20, MatrixInstruction: [16, 16, 32, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 21, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512}
- {SolutionIndex: 22, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 8}
- {SolutionIndex: 23, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 24, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512}
- {SolutionIndex: 25, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512, WorkGroupMapping: 6}
- {SolutionIndex: 26, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 27, MatrixInstruction: [16, 16, 32, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 7}
- {SolutionIndex: 28, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 2}
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 32, 1, 1, 2, 3, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 6}
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 32, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 8}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 32, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 6}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 1}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1, WorkGroupMapping: 3}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512, WorkGroupMapping: 3}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 5}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 7}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 32, 1, 1, 4, 14, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 7}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1, WorkGroupMapping: 1}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 32, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 1}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 2}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 2}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 3}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 32, 1, 1, 5, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 5}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 32, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 6}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 3}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 5}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 32, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 6}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1, WorkGroupMapping: 2}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, WorkGroupMapping: 2}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 32, 1, 1, 2, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, DirectToVgprA: true, WorkGroupMapping: 5}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 8}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 32, 1, 1, 3, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, DirectToVgprA: true, WorkGroupMapping: 11}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 2}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 32, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 9}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 1}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, WorkGroupMapping: 3}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 32, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 1}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 32, 1, 1, 3, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, DirectToVgprA: true}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 1}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 32, 1, 1, 2, 5, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 1}
- {SolutionIndex: 80, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 81, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128}
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 1}
- {SolutionIndex: 83, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 1}
- {SolutionIndex: 84, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 1}
- {SolutionIndex: 85, MatrixInstruction: [16, 16, 32, 1, 1, 4, 12, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, StreamK: 3}
- {SolutionIndex: 86, MatrixInstruction: [16, 16, 32, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 8}
- {SolutionIndex: 87, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 1}
- {SolutionIndex: 88, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 1}
- {SolutionIndex: 89, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 2}
- {SolutionIndex: 90, MatrixInstruction: [16, 16, 32, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true}
ExactLogic:
- [[128, 1, 1, 6144], [0, 351.5]]
- [[128, 32, 1, 6144], [1, 10775.8]]
- [[128, 128, 1, 6144], [2, 39306.0]]
- [[128, 288, 1, 6144], [3, 75010.8]]
- [[128, 1024, 1, 6144], [4, 209779.2]]
- [[128, 2048, 1, 6144], [5, 313797.6]]
- [[384, 16, 1, 7168], [6, 17913.1]]
- [[384, 64, 1, 7168], [7, 59417.8]]
- [[384, 96, 1, 7168], [3, 82301.1]]
- [[384, 256, 1, 7168], [4, 177852.4]]
- [[384, 640, 1, 7168], [8, 341870.1]]
- [[384, 4096, 1, 7168], [9, 678424.1]]
- [[512, 512, 32, 128], [10, 165334.2]]
- [[640, 640, 1, 640], [11, 100689.1]]
- [[1001, 777, 1, 1023], [12, 210134.6]]
- [[1024, 8, 1, 3072], [13, 11202.4]]
- [[1024, 48, 1, 3072], [14, 64316.0]]
- [[1024, 256, 1, 3072], [5, 246258.0]]
- [[1024, 320, 1, 3072], [15, 255498.4]]
- [[1024, 768, 1, 3072], [16, 443714.6]]
- [[1024, 16384, 1, 3072], [17, 1127453.5]]
- [[2112, 1, 1, 7168], [18, 3922.5]]
- [[2112, 32, 1, 7168], [19, 118690.5]]
- [[2112, 128, 1, 7168], [20, 330747.7]]
- [[2112, 256, 1, 7168], [21, 486772.2]]
- [[2112, 512, 1, 7168], [22, 665610.4]]
- [[2112, 1536, 1, 7168], [23, 938249.6]]
- [[2304, 16, 1, 6144], [18, 58330.7]]
- [[2304, 64, 1, 6144], [24, 210101.7]]
- [[2304, 192, 1, 6144], [25, 424450.7]]
- [[2304, 384, 1, 6144], [16, 613426.4]]
- [[2304, 1152, 1, 6144], [26, 854232.7]]
- [[2304, 8192, 1, 6144], [27, 1228284.7]]
- [[2560, 8, 1, 8192], [13, 36337.1]]
- [[2560, 32, 1, 8192], [28, 127310.8]]
- [[2560, 160, 1, 8192], [15, 415593.8]]
- [[2560, 288, 1, 8192], [29, 566343.3]]
- [[2560, 1024, 1, 8192], [26, 857984.7]]
- [[2560, 3072, 1, 8192], [30, 944280.1]]
- [[3072, 1, 1, 5120], [13, 4405.8]]
- [[3072, 64, 1, 5120], [31, 213583.6]]
- [[3072, 128, 1, 5120], [32, 354713.0]]
- [[3072, 256, 1, 5120], [33, 519129.6]]
- [[3072, 1024, 1, 5120], [34, 883865.3]]
- [[3072, 4096, 1, 5120], [35, 1063197.0]]
- [[4096, 8, 1, 4096], [36, 38179.4]]
- [[4096, 16, 1, 512], [36, 20516.0]]
- [[4096, 32, 1, 4096], [28, 141346.2]]
- [[4096, 48, 1, 512], [37, 51248.6]]
- [[4096, 96, 1, 4096], [38, 309091.8]]
- [[4096, 128, 1, 512], [39, 119076.0]]
- [[4096, 320, 1, 512], [40, 198111.6]]
- [[4096, 512, 1, 4096], [26, 659535.9]]
- [[4096, 640, 1, 512], [41, 304183.9]]
- [[4096, 768, 1, 4096], [23, 847795.8]]
- [[4096, 2048, 1, 512], [30, 445742.1]]
- [[4096, 4096, 1, 4096], [42, 1153050.9]]
- [[5120, 1, 1, 1280], [43, 2744.6]]
- [[5120, 16, 1, 5120], [36, 90336.4]]
- [[5120, 32, 1, 5120], [44, 159811.6]]
- [[5120, 64, 1, 1280], [45, 147643.9]]
- [[5120, 128, 1, 5120], [46, 441547.3]]
- [[5120, 256, 1, 1280], [47, 365358.1]]
- [[5120, 288, 1, 5120], [40, 594047.1]]
- [[5120, 384, 1, 1280], [48, 496099.8]]
- [[5120, 512, 1, 1280], [49, 526123.1]]
- [[5120, 1152, 1, 5120], [50, 853927.3]]
- [[5120, 1536, 1, 5120], [51, 907418.6]]
- [[5120, 16384, 1, 1280], [42, 933725.0]]
- [[6144, 8, 1, 12288], [36, 59711.0]]
- [[6144, 64, 1, 12288], [52, 385513.3]]
- [[6144, 192, 1, 12288], [53, 742360.1]]
- [[6144, 256, 1, 12288], [54, 744002.0]]
- [[6144, 1024, 1, 12288], [55, 966165.4]]
- [[6144, 8192, 1, 12288], [42, 1245147.1]]
- [[6400, 1, 1, 5120], [13, 6211.1]]
- [[6400, 48, 1, 5120], [37, 247407.4]]
- [[6400, 160, 1, 5120], [53, 520278.7]]
- [[6400, 320, 1, 5120], [56, 673208.4]]
- [[6400, 1024, 1, 5120], [34, 910291.1]]
- [[6400, 3072, 1, 5120], [57, 1231737.0]]
- [[7168, 1, 1, 8192], [13, 7124.9]]
- [[7168, 8, 1, 2048], [36, 37570.2]]
- [[7168, 16, 1, 768], [43, 41273.7]]
- [[7168, 32, 1, 768], [58, 80162.4]]
- [[7168, 32, 1, 8192], [44, 218764.7]]
- [[7168, 64, 1, 2048], [45, 241913.3]]
- [[7168, 96, 1, 8192], [59, 482316.0]]
- [[7168, 128, 1, 768], [46, 236946.3]]
- [[7168, 128, 1, 2048], [46, 401465.2]]
- [[7168, 288, 1, 8192], [60, 753097.3]]
- [[7168, 384, 1, 2048], [61, 682706.8]]
- [[7168, 512, 1, 768], [34, 478055.6]]
- [[7168, 512, 1, 8192], [34, 1004838.4]]
- [[7168, 640, 1, 768], [62, 507382.0]]
- [[7168, 768, 1, 2048], [63, 698998.9]]
- [[7168, 2048, 1, 2048], [64, 986918.1]]
- [[7168, 4096, 1, 768], [65, 764603.8]]
- [[7168, 4096, 1, 8192], [35, 1157725.1]]
- [[8192, 16, 1, 8192], [13, 113756.3]]
- [[8192, 64, 1, 8192], [66, 381554.2]]
- [[8192, 128, 1, 8192], [67, 594610.2]]
- [[8192, 256, 1, 8192], [68, 729598.5]]
- [[8192, 1152, 1, 8192], [69, 1057076.2]]
- [[8192, 8192, 1, 8192], [42, 1230500.5]]
- [[10240, 8, 1, 4096], [43, 51832.7]]
- [[10240, 48, 1, 4096], [70, 279927.9]]
- [[10240, 128, 1, 4096], [71, 530943.7]]
- [[10240, 320, 1, 4096], [72, 659351.5]]
- [[10240, 1024, 1, 4096], [73, 972940.3]]
- [[10240, 1536, 1, 4096], [42, 1133035.7]]
- [[12288, 1, 1, 1536], [43, 5231.9]]
- [[12288, 32, 1, 1536], [74, 152727.6]]
- [[12288, 192, 1, 1536], [75, 539181.6]]
- [[12288, 512, 1, 1536], [76, 686783.1]]
- [[12288, 1024, 1, 1536], [77, 841710.4]]
- [[12288, 8192, 1, 1536], [42, 965080.6]]
- [[16384, 16, 1, 4096], [43, 114930.2]]
- [[16384, 64, 1, 4096], [78, 399930.4]]
- [[16384, 160, 1, 4096], [79, 0.0]]
- [[16384, 384, 1, 4096], [80, 857881.6]]
- [[16384, 640, 1, 4096], [81, 948415.8]]
- [[16384, 3072, 1, 4096], [42, 1169853.2]]
- [[26624, 8, 1, 16384], [82, 66461.2]]
- [[26624, 32, 1, 16384], [83, 260550.1]]
- [[26624, 128, 1, 16384], [84, 959281.2]]
- [[26624, 288, 1, 16384], [60, 906269.6]]
- [[26624, 768, 1, 16384], [85, 1184833.6]]
- [[26624, 2048, 1, 16384], [86, 1253542.0]]
- [[129280, 1, 1, 4096], [87, 8147.0]]
- [[129280, 16, 1, 4096], [87, 132369.7]]
- [[129280, 64, 1, 4096], [87, 503769.7]]
- [[129280, 128, 1, 4096], [88, 793716.9]]
- [[129280, 320, 1, 4096], [89, 950068.5]]
- [[129280, 1024, 1, 4096], [90, 1195434.1]]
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
