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
ProblemType: {OperationType: GEMM, DataType: I8, DestDataType: B, ComputeDataType: S,
  TransposeA: true, TransposeB: false, UseBeta: true, Activation: false,
  ActivationType: none, GroupedGemm: false, StridedBatched: true, Gated: false,
  GatherB: false, ScatterD: false, DataTypeA: I8, MacDataTypeA: I8, MXBlockA: 0,
  SwizzleTensorA: false, DataTypeB: I8, MacDataTypeB: I8, MXBlockB: 0,
  SwizzleTensorB: false, UseScaleAB: Vector, UseScaleAlphaVec: 0,
  UseScaleCD: false, UseBias: 1, BiasDataTypeList: [S, B], UseE: false,
  DataTypeE: B, OutputAmaxD: false, DataTypeAmaxD: S,
  HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 256, PrefetchGlobalRead: 2, 1LDSBuffer: -1, MXScaleFormat: NoSwizzle,
  WorkGroupMapping: 1, WorkGroupMappingXCC: 8, WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 9}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 8}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 8}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, GlobalSplitU: 7,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, GlobalSplitU: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 6}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 32, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 5}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 32, 1, 1, 2, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, DirectToVgprA: true, WorkGroupMapping: 4}
- {SolutionIndex: 12, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 7}
- {SolutionIndex: 13, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 5}
- {SolutionIndex: 14, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 15, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 3}
- {SolutionIndex: 16, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 5}
- {SolutionIndex: 17, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 6}
- {SolutionIndex: 18, MatrixInstruction: [16, 16, 32, 1, 1, 4, 14, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 10}
- {SolutionIndex: 19, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 20, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 21, MatrixInstruction: [16, 16, 32, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 4}
- {SolutionIndex: 22, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 1, 2],
  WorkGroup: [16, 8, 2], WorkGroupMapping: 4}
- {SolutionIndex: 23, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], WorkGroupMapping: 8}
- {SolutionIndex: 24, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 25, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 4}
- {SolutionIndex: 26, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 6}
- {SolutionIndex: 27, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 28, MatrixInstruction: [16, 16, 32, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 7}
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 7}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 32, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 4}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 4}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 6}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1, WorkGroupMapping: 3}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 3}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 1, 2],
  WorkGroup: [16, 8, 2], WorkGroupMapping: 2}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 5}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 32, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 8}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 32, 1, 1, 4, 14, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 7}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 32, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 2}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 2}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 4}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 5}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], WorkGroupMapping: 3}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 5}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 32, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 6}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1, WorkGroupMapping: 2}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 1, 1],
  WorkGroup: [16, 4, 4], WorkGroupMapping: 2}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 32, 1, 1, 2, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, DirectToVgprA: true, WorkGroupMapping: 5}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 8}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 1, 2],
  WorkGroup: [16, 8, 2]}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], WorkGroupMapping: 2}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 32, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 9}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, WorkGroupMapping: 3}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 4}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2]}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 32, 1, 1, 2, 5, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 4}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 32, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, StreamK: 3, WorkGroupMapping: 3}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 32, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, StreamK: 3, WorkGroupMapping: 8}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true}
- {SolutionIndex: 80, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128}
- {SolutionIndex: 81, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 2}
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 32, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 4}
ExactLogic:
- [[128, 1, 1, 6144], [0, 350.9]]
- [[128, 32, 1, 6144], [1, 10758.2]]
- [[128, 128, 1, 6144], [2, 39086.3]]
- [[128, 288, 1, 6144], [3, 77551.8]]
- [[128, 1024, 1, 6144], [4, 209225.0]]
- [[128, 2048, 1, 6144], [5, 313300.9]]
- [[384, 16, 1, 7168], [6, 17885.3]]
- [[384, 64, 1, 7168], [7, 59154.3]]
- [[384, 96, 1, 7168], [8, 83344.2]]
- [[384, 256, 1, 7168], [4, 177523.0]]
- [[384, 640, 1, 7168], [9, 341333.1]]
- [[384, 4096, 1, 7168], [10, 677550.4]]
- [[512, 512, 32, 128], [11, 164543.2]]
- [[640, 640, 1, 640], [12, 100130.1]]
- [[1001, 777, 1, 1023], [13, 205491.9]]
- [[1024, 8, 1, 3072], [14, 11183.4]]
- [[1024, 48, 1, 3072], [15, 64210.5]]
- [[1024, 256, 1, 3072], [5, 245663.7]]
- [[1024, 320, 1, 3072], [16, 251035.6]]
- [[1024, 768, 1, 3072], [17, 446922.9]]
- [[1024, 16384, 1, 3072], [18, 1126827.2]]
- [[2112, 1, 1, 7168], [19, 3907.8]]
- [[2112, 32, 1, 7168], [20, 118576.5]]
- [[2112, 128, 1, 7168], [21, 330284.9]]
- [[2112, 256, 1, 7168], [22, 473323.0]]
- [[2112, 512, 1, 7168], [23, 674890.9]]
- [[2112, 1536, 1, 7168], [24, 937541.5]]
- [[2304, 16, 1, 6144], [14, 62026.8]]
- [[2304, 64, 1, 6144], [25, 208064.9]]
- [[2304, 192, 1, 6144], [26, 409884.6]]
- [[2304, 384, 1, 6144], [17, 607178.1]]
- [[2304, 1152, 1, 6144], [27, 853788.6]]
- [[2304, 8192, 1, 6144], [28, 1226953.7]]
- [[2560, 8, 1, 8192], [14, 36255.9]]
- [[2560, 32, 1, 8192], [29, 126278.2]]
- [[2560, 160, 1, 8192], [16, 402307.4]]
- [[2560, 288, 1, 8192], [13, 544501.7]]
- [[2560, 1024, 1, 8192], [27, 857663.6]]
- [[2560, 3072, 1, 8192], [30, 877181.8]]
- [[3072, 1, 1, 5120], [14, 4387.9]]
- [[3072, 64, 1, 5120], [31, 211301.1]]
- [[3072, 128, 1, 5120], [32, 345525.0]]
- [[3072, 256, 1, 5120], [33, 529812.9]]
- [[3072, 1024, 1, 5120], [34, 883211.3]]
- [[3072, 4096, 1, 5120], [35, 1062869.7]]
- [[4096, 8, 1, 4096], [36, 37975.8]]
- [[4096, 16, 1, 512], [14, 20460.0]]
- [[4096, 32, 1, 4096], [29, 140613.5]]
- [[4096, 48, 1, 512], [37, 51073.6]]
- [[4096, 96, 1, 4096], [38, 304809.6]]
- [[4096, 128, 1, 512], [39, 114388.6]]
- [[4096, 320, 1, 512], [40, 196760.0]]
- [[4096, 512, 1, 4096], [27, 658991.1]]
- [[4096, 640, 1, 512], [30, 303372.3]]
- [[4096, 768, 1, 4096], [24, 846822.4]]
- [[4096, 2048, 1, 512], [41, 444278.1]]
- [[4096, 4096, 1, 4096], [42, 1152622.4]]
- [[5120, 1, 1, 1280], [43, 2736.9]]
- [[5120, 16, 1, 5120], [36, 90015.6]]
- [[5120, 32, 1, 5120], [44, 158290.0]]
- [[5120, 64, 1, 1280], [45, 146802.2]]
- [[5120, 128, 1, 5120], [46, 436245.9]]
- [[5120, 256, 1, 1280], [47, 363476.6]]
- [[5120, 288, 1, 5120], [40, 592025.7]]
- [[5120, 384, 1, 1280], [48, 460783.3]]
- [[5120, 512, 1, 1280], [49, 556710.0]]
- [[5120, 1152, 1, 5120], [50, 853163.0]]
- [[5120, 1536, 1, 5120], [27, 833562.5]]
- [[5120, 16384, 1, 1280], [42, 932476.7]]
- [[6144, 8, 1, 12288], [36, 59710.6]]
- [[6144, 64, 1, 12288], [51, 377160.6]]
- [[6144, 192, 1, 12288], [52, 765007.3]]
- [[6144, 256, 1, 12288], [47, 716301.3]]
- [[6144, 1024, 1, 12288], [53, 965856.9]]
- [[6144, 8192, 1, 12288], [42, 1245038.3]]
- [[6400, 1, 1, 5120], [36, 6064.0]]
- [[6400, 48, 1, 5120], [37, 247552.6]]
- [[6400, 160, 1, 5120], [52, 548277.2]]
- [[6400, 320, 1, 5120], [54, 671016.1]]
- [[6400, 1024, 1, 5120], [34, 909449.7]]
- [[6400, 3072, 1, 5120], [55, 1230212.6]]
- [[7168, 1, 1, 8192], [36, 6915.6]]
- [[7168, 8, 1, 2048], [36, 37395.2]]
- [[7168, 16, 1, 768], [43, 41102.7]]
- [[7168, 32, 1, 768], [56, 79809.4]]
- [[7168, 32, 1, 8192], [44, 218556.9]]
- [[7168, 64, 1, 2048], [45, 240489.6]]
- [[7168, 96, 1, 8192], [57, 490105.8]]
- [[7168, 128, 1, 768], [46, 228767.3]]
- [[7168, 128, 1, 2048], [46, 391477.9]]
- [[7168, 288, 1, 8192], [58, 752744.5]]
- [[7168, 384, 1, 2048], [48, 681771.6]]
- [[7168, 512, 1, 768], [49, 520450.2]]
- [[7168, 512, 1, 8192], [34, 1004293.7]]
- [[7168, 640, 1, 768], [59, 505071.0]]
- [[7168, 768, 1, 2048], [60, 698035.5]]
- [[7168, 2048, 1, 2048], [61, 986232.7]]
- [[7168, 4096, 1, 768], [35, 724218.6]]
- [[7168, 4096, 1, 8192], [35, 1157571.7]]
- [[8192, 16, 1, 8192], [36, 110776.7]]
- [[8192, 64, 1, 8192], [62, 386364.6]]
- [[8192, 128, 1, 8192], [63, 616294.3]]
- [[8192, 256, 1, 8192], [58, 728612.7]]
- [[8192, 1152, 1, 8192], [64, 1056697.1]]
- [[8192, 8192, 1, 8192], [42, 1230313.7]]
- [[10240, 8, 1, 4096], [43, 51664.7]]
- [[10240, 48, 1, 4096], [65, 276870.7]]
- [[10240, 128, 1, 4096], [66, 528538.9]]
- [[10240, 320, 1, 4096], [67, 658454.8]]
- [[10240, 1024, 1, 4096], [68, 931516.4]]
- [[10240, 1536, 1, 4096], [42, 1132553.6]]
- [[12288, 1, 1, 1536], [43, 5223.1]]
- [[12288, 32, 1, 1536], [69, 150435.7]]
- [[12288, 192, 1, 1536], [70, 538222.7]]
- [[12288, 512, 1, 1536], [34, 645229.4]]
- [[12288, 1024, 1, 1536], [68, 840875.3]]
- [[12288, 8192, 1, 1536], [42, 963997.1]]
- [[16384, 16, 1, 4096], [43, 114881.3]]
- [[16384, 64, 1, 4096], [71, 412836.7]]
- [[16384, 160, 1, 4096], [72, 0.0]]
- [[16384, 384, 1, 4096], [73, 857082.5]]
- [[16384, 640, 1, 4096], [74, 947919.5]]
- [[16384, 3072, 1, 4096], [42, 1169409.6]]
- [[26624, 8, 1, 16384], [69, 65635.1]]
- [[26624, 32, 1, 16384], [75, 251926.0]]
- [[26624, 128, 1, 16384], [76, 958118.4]]
- [[26624, 288, 1, 16384], [58, 906067.9]]
- [[26624, 768, 1, 16384], [77, 1236907.6]]
- [[26624, 2048, 1, 16384], [78, 1260267.4]]
- [[129280, 1, 1, 4096], [79, 8178.3]]
- [[129280, 16, 1, 4096], [43, 132331.1]]
- [[129280, 64, 1, 4096], [79, 476748.0]]
- [[129280, 128, 1, 4096], [80, 793288.5]]
- [[129280, 320, 1, 4096], [81, 949560.0]]
- [[129280, 1024, 1, 4096], [82, 1193075.7]]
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
