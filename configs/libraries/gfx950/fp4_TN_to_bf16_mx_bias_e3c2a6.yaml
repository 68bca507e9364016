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
ProblemType: {OperationType: GEMM, DataType: F4, DestDataType: B, ComputeDataType: S,
  TransposeA: true, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: F4, MacDataTypeA: F4, MXBlockA: 32,
  SwizzleTensorA: false, DataTypeB: F4, MacDataTypeB: F4, MXBlockB: 32,
  SwizzleTensorB: false, UseScaleAB: '', UseScaleAlphaVec: 0, UseScaleCD: false,
  UseBias: 1, BiasDataTypeList: [S, B], UseE: false, DataTypeE: B,
  OutputAmaxD: false, DataTypeAmaxD: S, HighPrecisionAccumulate: true,
  Batched: true}
DefaultSolution: {DepthU: 256, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToLds: 1,
  WorkGroupMapping: 1, WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0,
  MXScaleFormat: HostPreSwizzle}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, GlobalSplitU: 12,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 9}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 4}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 8}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 7,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 7,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 3}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 5}
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 8}
- {SolutionIndex: 12, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 2],
  WorkGroup: [64, 8, 1], DirectToLds: 0, WorkGroupMapping: 4}
- {SolutionIndex: 13, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 4}
- {SolutionIndex: 14, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 5}
- {SolutionIndex: 15, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 16, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 17, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 5}
- {SolutionIndex: 18, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 6}
- {SolutionIndex: 19, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 20, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 7,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 21, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 22, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 23, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 6}
- {SolutionIndex: 24, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 6}
- {SolutionIndex: 25, MatrixInstruction: [16, 16, 128, 1, 1, 2, 6, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 6}
- {SolutionIndex: 26, MatrixInstruction: [16, 16, 128, 1, 1, 10, 4, 1, 4],
  WorkGroup: [16, 16, 1], WorkGroupMapping: 5}
- {SolutionIndex: 27, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 28, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 128, 1, 1, 6, 2, 1, 4],
  WorkGroup: [16, 16, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 4}
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 2],
  WorkGroup: [64, 8, 1], DirectToLds: 0, WorkGroupMapping: 8}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5, GlobalSplitU: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 4}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 128, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 3}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 5}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 128, 1, 1, 2, 6, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 7}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 128, 1, 1, 2, 6, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 8}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 128, 1, 1, 4, 10, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 7}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 4}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 6}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 2],
  WorkGroup: [64, 8, 1], DirectToLds: 0, WorkGroupMapping: 6}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5, GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 3}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 5}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 128, 1, 1, 10, 4, 1, 4],
  WorkGroup: [16, 16, 1], WorkGroupMapping: 4}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 128, 1, 1, 2, 6, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 3}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 128, 1, 1, 2, 6, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 4}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 4}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 128, 1, 1, 2, 10, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 4}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 128, 1, 1, 14, 4, 1, 4],
  WorkGroup: [16, 16, 1], WorkGroupMapping: 4}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 128, 1, 1, 14, 4, 1, 4],
  WorkGroup: [16, 16, 1], WorkGroupMapping: 6}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 128, 1, 1, 4, 10, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 8}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 2}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 3}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 128, 1, 1, 2, 6, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 2}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 128, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 128, 1, 1, 2, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 128, 1, 1, 4, 10, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 4}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 512, PrefetchGlobalRead: 3}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 128, 1, 1, 2, 10, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 128, 1, 1, 4, 10, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 2}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 128, 1, 1, 10, 4, 1, 4],
  WorkGroup: [16, 16, 1], WorkGroupMapping: 3}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 4, 1],
  WorkGroup: [64, 4, 1]}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1]}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 128, 1, 1, 4, 10, 4, 1],
  WorkGroup: [64, 4, 1]}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
ExactLogic:
- [[128, 1, 1, 6144], [0, 219.5]]
- [[128, 32, 1, 6144], [1, 7470.3]]
- [[128, 128, 1, 6144], [2, 29140.2]]
- [[128, 288, 1, 6144], [3, 58527.7]]
- [[128, 1024, 1, 6144], [4, 196959.0]]
- [[128, 2048, 1, 6144], [5, 381989.2]]
- [[384, 16, 1, 7168], [6, 13290.9]]
- [[384, 64, 1, 7168], [7, 48303.1]]
- [[384, 96, 1, 7168], [8, 66813.6]]
- [[384, 256, 1, 7168], [9, 166884.5]]
- [[384, 640, 1, 7168], [10, 407957.9]]
- [[384, 4096, 1, 7168], [11, 1284671.2]]
- [[512, 512, 32, 128], [12, 206557.4]]
- [[640, 640, 1, 640], [13, 92826.4]]
- [[1001, 777, 1, 1023], [14, 255336.9]]
- [[1024, 8, 1, 3072], [15, 8520.6]]
- [[1024, 48, 1, 3072], [16, 46594.6]]
- [[1024, 256, 1, 3072], [5, 245993.9]]
- [[1024, 320, 1, 3072], [17, 279751.2]]
- [[1024, 768, 1, 3072], [18, 627628.7]]
- [[1024, 16384, 1, 3072], [19, 0.0]]
- [[2112, 1, 1, 7168], [20, 4287.4]]
- [[2112, 32, 1, 7168], [21, 112665.4]]
- [[2112, 128, 1, 7168], [22, 368085.5]]
- [[2112, 256, 1, 7168], [13, 625974.6]]
- [[2112, 512, 1, 7168], [11, 904902.5]]
- [[2112, 1536, 1, 7168], [23, 2039189.4]]
- [[2304, 16, 1, 6144], [21, 58229.1]]
- [[2304, 64, 1, 6144], [16, 214658.1]]
- [[2304, 192, 1, 6144], [24, 535928.2]]
- [[2304, 384, 1, 6144], [18, 951714.9]]
- [[2304, 1152, 1, 6144], [25, 1864263.5]]
- [[2304, 8192, 1, 6144], [26, 3556701.4]]
- [[2560, 8, 1, 8192], [27, 39530.9]]
- [[2560, 32, 1, 8192], [28, 148971.7]]
- [[2560, 160, 1, 8192], [17, 560828.8]]
- [[2560, 288, 1, 8192], [14, 868667.1]]
- [[2560, 1024, 1, 8192], [29, 1965838.3]]
- [[2560, 3072, 1, 8192], [30, 3298518.5]]
- [[3072, 1, 1, 5120], [31, 4264.1]]
- [[3072, 64, 1, 5120], [16, 252636.6]]
- [[3072, 128, 1, 5120], [32, 428090.4]]
- [[3072, 256, 1, 5120], [13, 778586.9]]
- [[3072, 1024, 1, 5120], [29, 2029888.1]]
- [[3072, 4096, 1, 5120], [33, 3909119.2]]
- [[4096, 8, 1, 4096], [15, 39316.3]]
- [[4096, 16, 1, 512], [34, 15484.9]]
- [[4096, 32, 1, 4096], [15, 144903.8]]
- [[4096, 48, 1, 512], [34, 45746.4]]
- [[4096, 96, 1, 4096], [35, 374054.3]]
- [[4096, 128, 1, 512], [36, 110886.0]]
- [[4096, 320, 1, 512], [37, 240000.1]]
- [[4096, 512, 1, 4096], [11, 1390463.8]]
- [[4096, 640, 1, 512], [38, 418374.9]]
- [[4096, 768, 1, 4096], [39, 1819407.1]]
- [[4096, 2048, 1, 512], [40, 814811.6]]
- [[4096, 4096, 1, 4096], [41, 0.0]]
- [[5120, 1, 1, 1280], [42, 2360.7]]
- [[5120, 16, 1, 5120], [15, 108867.0]]
- [[5120, 32, 1, 5120], [15, 202598.9]]
- [[5120, 64, 1, 1280], [34, 151431.0]]
- [[5120, 128, 1, 5120], [36, 633773.5]]
- [[5120, 256, 1, 1280], [43, 470628.4]]
- [[5120, 288, 1, 5120], [37, 1063293.5]]
- [[5120, 384, 1, 1280], [44, 677648.5]]
- [[5120, 512, 1, 1280], [29, 828864.0]]
- [[5120, 1152, 1, 5120], [45, 2650489.1]]
- [[5120, 1536, 1, 5120], [46, 2949808.3]]
- [[5120, 16384, 1, 1280], [41, 2395823.3]]
- [[6144, 8, 1, 12288], [47, 94180.6]]
- [[6144, 64, 1, 12288], [48, 606526.6]]
- [[6144, 192, 1, 12288], [49, 1063796.7]]
- [[6144, 256, 1, 12288], [43, 1410567.0]]
- [[6144, 1024, 1, 12288], [50, 3393995.6]]
- [[6144, 8192, 1, 12288], [41, 5020206.7]]
- [[6400, 1, 1, 5120], [15, 8250.5]]
- [[6400, 48, 1, 5120], [42, 339378.9]]
- [[6400, 160, 1, 5120], [51, 822229.5]]
- [[6400, 320, 1, 5120], [37, 1413794.4]]
- [[6400, 1024, 1, 5120], [30, 2494435.1]]
- [[6400, 3072, 1, 5120], [52, 3652008.1]]
- [[7168, 1, 1, 8192], [15, 11549.6]]
- [[7168, 8, 1, 2048], [15, 38890.4]]
- [[7168, 16, 1, 768], [53, 35026.8]]
- [[7168, 32, 1, 768], [34, 72982.4]]
- [[7168, 32, 1, 8192], [15, 340136.0]]
- [[7168, 64, 1, 2048], [54, 269432.4]]
- [[7168, 96, 1, 8192], [36, 725266.1]]
- [[7168, 128, 1, 768], [36, 261293.2]]
- [[7168, 128, 1, 2048], [36, 528954.5]]
- [[7168, 288, 1, 8192], [55, 1518790.8]]
- [[7168, 384, 1, 2048], [56, 1143534.2]]
- [[7168, 512, 1, 768], [57, 705316.5]]
- [[7168, 512, 1, 8192], [57, 2244670.2]]
- [[7168, 640, 1, 768], [58, 805325.9]]
- [[7168, 768, 1, 2048], [59, 1690240.4]]
- [[7168, 2048, 1, 2048], [60, 2748968.0]]
- [[7168, 4096, 1, 768], [61, 1555485.3]]
- [[7168, 4096, 1, 8192], [61, 4662921.4]]
- [[8192, 16, 1, 8192], [15, 199642.2]]
- [[8192, 64, 1, 8192], [54, 628918.2]]
- [[8192, 128, 1, 8192], [36, 1084634.7]]
- [[8192, 256, 1, 8192], [43, 1632793.8]]
- [[8192, 1152, 1, 8192], [62, 3588128.6]]
- [[8192, 8192, 1, 8192], [41, 4856507.6]]
- [[10240, 8, 1, 4096], [34, 79169.8]]
- [[10240, 48, 1, 4096], [34, 429062.2]]
- [[10240, 128, 1, 4096], [63, 831063.0]]
- [[10240, 320, 1, 4096], [64, 1592244.9]]
- [[10240, 1024, 1, 4096], [52, 3221054.6]]
- [[10240, 1536, 1, 4096], [41, 0.0]]
- [[12288, 1, 1, 1536], [34, 6496.8]]
- [[12288, 32, 1, 1536], [34, 200930.9]]
- [[12288, 192, 1, 1536], [65, 821658.8]]
- [[12288, 512, 1, 1536], [66, 1545637.6]]
- [[12288, 1024, 1, 1536], [67, 2187891.9]]
- [[12288, 8192, 1, 1536], [41, 2696533.4]]
- [[16384, 16, 1, 4096], [34, 224717.7]]
- [[16384, 64, 1, 4096], [34, 772786.5]]
- [[16384, 160, 1, 4096], [68, 1375922.2]]
- [[16384, 384, 1, 4096], [69, 2369424.8]]
- [[16384, 640, 1, 4096], [70, 3114350.5]]
- [[16384, 3072, 1, 4096], [41, 4172968.3]]
- [[26624, 8, 1, 16384], [71, 178710.4]]
- [[26624, 32, 1, 16384], [72, 662559.6]]
- [[26624, 128, 1, 16384], [73, 1963268.6]]
- [[26624, 288, 1, 16384], [74, 2930940.8]]
- [[26624, 768, 1, 16384], [75, 4198812.7]]
- [[26624, 2048, 1, 16384], [60, 4786146.6]]
- [[129280, 1, 1, 4096], [76, 23837.7]]
- [[129280, 16, 1, 4096], [76, 388348.8]]
- [[129280, 64, 1, 4096], [77, 1357218.6]]
- [[129280, 128, 1, 4096], [78, 2148659.8]]
- [[129280, 320, 1, 4096], [74, 3039506.4]]
- [[129280, 1024, 1, 4096], [79, 3980808.0]]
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
