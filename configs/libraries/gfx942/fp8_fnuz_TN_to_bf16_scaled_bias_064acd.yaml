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
  SwizzleTensorB: false, UseScaleAB: Scalar, UseScaleAlphaVec: 0,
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
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1, WorkGroupMapping: 3}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 3}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 1, 2],
  WorkGroup: [16, 8, 2], WorkGroupMapping: 2}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 5}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 32, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 8}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 32, 1, 1, 4, 14, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 7}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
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
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 1, 2],
  WorkGroup: [16, 8, 2], GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, WorkGroupMapping: 3}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 4}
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
- [[128, 1, 1, 6144], [0, 346.1]]
- [[128, 32, 1, 6144], [1, 10708.6]]
- [[128, 128, 1, 6144], [2, 38823.1]]
- [[128, 288, 1, 6144], [3, 77035.0]]
- [[128, 1024, 1, 6144], [4, 207237.7]]
- [[128, 2048, 1, 6144], [5, 312198.4]]
- [[384, 16, 1, 7168], [6, 18098.8]]
- [[384, 64, 1, 7168], [7, 59428.7]]
- [[384, 96, 1, 7168], [8, 83486.9]]
- [[384, 256, 1, 7168], [4, 174438.8]]
- [[384, 640, 1, 7168], [9, 338754.8]]
- [[384, 4096, 1, 7168], [10, 677946.4]]
- [[512, 512, 32, 128], [11, 164778.5]]
- [[640, 640, 1, 640], [12, 100275.8]]
- [[1001, 777, 1, 1023], [13, 205357.2]]
- [[1024, 8, 1, 3072], [14, 11116.7]]
- [[1024, 48, 1, 3072], [15, 63978.3]]
- [[1024, 256, 1, 3072], [5, 243602.8]]
- [[1024, 320, 1, 3072], [16, 248265.1]]
- [[1024, 768, 1, 3072], [17, 446025.5]]
- [[1024, 16384, 1, 3072], [18, 1133731.0]]
- [[2112, 1, 1, 7168], [19, 4100.0]]
- [[2112, 32, 1, 7168], [20, 119249.1]]
- [[2112, 128, 1, 7168], [21, 329621.5]]
- [[2112, 256, 1, 7168], [22, 471587.9]]
- [[2112, 512, 1, 7168], [23, 675606.3]]
- [[2112, 1536, 1, 7168], [24, 940482.4]]
- [[2304, 16, 1, 6144], [14, 62481.4]]
- [[2304, 64, 1, 6144], [25, 209917.1]]
- [[2304, 192, 1, 6144], [26, 407345.0]]
- [[2304, 384, 1, 6144], [17, 606884.4]]
- [[2304, 1152, 1, 6144], [27, 855501.4]]
- [[2304, 8192, 1, 6144], [28, 1234341.7]]
- [[2560, 8, 1, 8192], [14, 37216.5]]
- [[2560, 32, 1, 8192], [29, 128025.1]]
- [[2560, 160, 1, 8192], [16, 400716.2]]
- [[2560, 288, 1, 8192], [13, 544428.9]]
- [[2560, 1024, 1, 8192], [27, 860178.2]]
- [[2560, 3072, 1, 8192], [30, 879761.1]]
- [[3072, 1, 1, 5120], [14, 4558.7]]
- [[3072, 64, 1, 5120], [31, 211412.8]]
- [[3072, 128, 1, 5120], [32, 343605.7]]
- [[3072, 256, 1, 5120], [33, 529272.8]]
- [[3072, 1024, 1, 5120], [34, 885710.2]]
- [[3072, 4096, 1, 5120], [35, 1074905.8]]
- [[4096, 8, 1, 4096], [14, 39410.5]]
- [[4096, 16, 1, 512], [14, 20868.9]]
- [[4096, 32, 1, 4096], [29, 143043.5]]
- [[4096, 48, 1, 512], [36, 51858.0]]
- [[4096, 96, 1, 4096], [37, 305118.2]]
- [[4096, 128, 1, 512], [38, 114796.2]]
- [[4096, 320, 1, 512], [39, 196288.3]]
- [[4096, 512, 1, 4096], [27, 658835.2]]
- [[4096, 640, 1, 512], [30, 301760.3]]
- [[4096, 768, 1, 4096], [24, 848555.4]]
- [[4096, 2048, 1, 512], [40, 445211.5]]
- [[4096, 4096, 1, 4096], [41, 1159624.0]]
- [[5120, 1, 1, 1280], [42, 2833.8]]
- [[5120, 16, 1, 5120], [43, 91181.4]]
- [[5120, 32, 1, 5120], [44, 158573.4]]
- [[5120, 64, 1, 1280], [45, 152982.7]]
- [[5120, 128, 1, 5120], [46, 435193.6]]
- [[5120, 256, 1, 1280], [47, 364591.6]]
- [[5120, 288, 1, 5120], [39, 592113.7]]
- [[5120, 384, 1, 1280], [48, 463430.4]]
- [[5120, 512, 1, 1280], [49, 555644.9]]
- [[5120, 1152, 1, 5120], [50, 855252.7]]
- [[5120, 1536, 1, 5120], [27, 834925.8]]
- [[5120, 16384, 1, 1280], [41, 935007.9]]
- [[6144, 8, 1, 12288], [43, 59137.9]]
- [[6144, 64, 1, 12288], [51, 378007.1]]
- [[6144, 192, 1, 12288], [52, 765909.1]]
- [[6144, 256, 1, 12288], [47, 717065.3]]
- [[6144, 1024, 1, 12288], [53, 968791.0]]
- [[6144, 8192, 1, 12288], [41, 1253069.0]]
- [[6400, 1, 1, 5120], [43, 6125.5]]
- [[6400, 48, 1, 5120], [36, 249600.4]]
- [[6400, 160, 1, 5120], [52, 549182.8]]
- [[6400, 320, 1, 5120], [54, 671556.9]]
- [[6400, 1024, 1, 5120], [34, 912287.5]]
- [[6400, 3072, 1, 5120], [55, 1237814.5]]
- [[7168, 1, 1, 8192], [43, 6902.8]]
- [[7168, 8, 1, 2048], [43, 38180.6]]
- [[7168, 16, 1, 768], [42, 43858.6]]
- [[7168, 32, 1, 768], [56, 84801.9]]
- [[7168, 32, 1, 8192], [44, 219852.1]]
- [[7168, 64, 1, 2048], [45, 244441.7]]
- [[7168, 96, 1, 8192], [57, 493059.1]]
- [[7168, 128, 1, 768], [46, 228742.8]]
- [[7168, 128, 1, 2048], [46, 391940.5]]
- [[7168, 288, 1, 8192], [58, 753780.6]]
- [[7168, 384, 1, 2048], [48, 680868.2]]
- [[7168, 512, 1, 768], [49, 519449.8]]
- [[7168, 512, 1, 8192], [34, 1007674.6]]
- [[7168, 640, 1, 768], [59, 506269.4]]
- [[7168, 768, 1, 2048], [60, 697292.6]]
- [[7168, 2048, 1, 2048], [61, 996942.4]]
- [[7168, 4096, 1, 768], [35, 727797.0]]
- [[7168, 4096, 1, 8192], [35, 1175236.5]]
- [[8192, 16, 1, 8192], [43, 111649.6]]
- [[8192, 64, 1, 8192], [62, 385333.8]]
- [[8192, 128, 1, 8192], [63, 617443.9]]
- [[8192, 256, 1, 8192], [58, 729987.1]]
- [[8192, 1152, 1, 8192], [64, 1060184.4]]
- [[8192, 8192, 1, 8192], [41, 1238026.5]]
- [[10240, 8, 1, 4096], [65, 52490.6]]
- [[10240, 48, 1, 4096], [66, 278413.5]]
- [[10240, 128, 1, 4096], [67, 529778.7]]
- [[10240, 320, 1, 4096], [68, 659754.5]]
- [[10240, 1024, 1, 4096], [69, 940236.0]]
- [[10240, 1536, 1, 4096], [41, 1139116.2]]
- [[12288, 1, 1, 1536], [42, 5330.0]]
- [[12288, 32, 1, 1536], [65, 153704.6]]
- [[12288, 192, 1, 1536], [70, 538274.7]]
- [[12288, 512, 1, 1536], [34, 644982.9]]
- [[12288, 1024, 1, 1536], [69, 849123.2]]
- [[12288, 8192, 1, 1536], [41, 970936.1]]
- [[16384, 16, 1, 4096], [42, 115796.1]]
- [[16384, 64, 1, 4096], [71, 417099.3]]
- [[16384, 160, 1, 4096], [72, 0.0]]
- [[16384, 384, 1, 4096], [73, 857630.1]]
- [[16384, 640, 1, 4096], [74, 954959.1]]
- [[16384, 3072, 1, 4096], [41, 1176571.1]]
- [[26624, 8, 1, 16384], [65, 65700.7]]
- [[26624, 32, 1, 16384], [75, 252536.4]]
- [[26624, 128, 1, 16384], [76, 962011.9]]
- [[26624, 288, 1, 16384], [58, 909634.4]]
- [[26624, 768, 1, 16384], [77, 1242148.8]]
- [[26624, 2048, 1, 16384], [78, 1267615.0]]
- [[129280, 1, 1, 4096], [79, 8046.6]]
- [[129280, 16, 1, 4096], [79, 133002.2]]
- [[129280, 64, 1, 4096], [79, 483776.9]]
- [[129280, 128, 1, 4096], [80, 798465.3]]
- [[129280, 320, 1, 4096], [81, 956569.0]]
- [[129280, 1024, 1, 4096], [82, 1200216.3]]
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
