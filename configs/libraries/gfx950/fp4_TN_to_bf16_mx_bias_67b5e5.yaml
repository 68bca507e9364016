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
  MXScaleFormat: NoSwizzle, WorkGroupMapping: 4, WorkGroupMappingXCC: 8,
  WorkGroupMappingXCCGroup: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 1024, PrefetchGlobalRead: 4, WorkGroupMapping: 1}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 1024, PrefetchGlobalRead: 4, WorkGroupMapping: 2}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 1024, PrefetchGlobalRead: 4, WorkGroupMapping: 3}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 1024, PrefetchGlobalRead: 4, WorkGroupMapping: 5}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 1024, PrefetchGlobalRead: 4, WorkGroupMapping: 8}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, WorkGroupMapping: 8}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 1024, PrefetchGlobalRead: 4}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 1024, PrefetchGlobalRead: 4, WorkGroupMapping: 6}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, WorkGroupMapping: 5}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 8}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4}
- {SolutionIndex: 12, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 5}
- {SolutionIndex: 13, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 512, DirectToLds: 0, WorkGroupMapping: 16}
- {SolutionIndex: 14, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5}
- {SolutionIndex: 15, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 6}
- {SolutionIndex: 16, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 17, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 18, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 3}
- {SolutionIndex: 19, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 1024}
- {SolutionIndex: 20, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], DepthU: 1024, DirectToLds: 0, WorkGroupMapping: 6}
- {SolutionIndex: 21, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, WorkGroupMapping: 2}
- {SolutionIndex: 22, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 6}
- {SolutionIndex: 23, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, WorkGroupMapping: 6}
- {SolutionIndex: 24, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 6}
- {SolutionIndex: 25, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 26, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 5}
- {SolutionIndex: 27, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 1024, WorkGroupMapping: 6}
- {SolutionIndex: 28, MatrixInstruction: [16, 16, 128, 1, 1, 6, 2, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 1024, DirectToLds: 0}
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 128, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 128, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 512, DirectToLds: 0, WorkGroupMapping: 1}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 512, DirectToLds: 0, WorkGroupMapping: 3}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 2}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 5}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, DirectToLds: 0, WorkGroupMapping: 8}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 7}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 8}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 7}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, WorkGroupMapping: 1}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 1024, WorkGroupMapping: 2}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, WorkGroupMapping: 3}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 128, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 128, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 3}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, DirectToLds: 0}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 1}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, DirectToLds: 0, WorkGroupMapping: 5}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, PrefetchGlobalRead: 5, WorkGroupMapping: 1}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, WorkGroupMapping: 2}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 1024, WorkGroupMapping: 2}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 128, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 3}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], DepthU: 1024, DirectToLds: 0}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 5}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 128, 1, 1, 14, 4, 1, 4],
  WorkGroup: [16, 16, 1]}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 128, 1, 1, 14, 4, 1, 4],
  WorkGroup: [16, 16, 1], WorkGroupMapping: 6}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, WorkGroupMapping: 2}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 1024, WorkGroupMapping: 1}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 2}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], DepthU: 1024, DirectToLds: 0, WorkGroupMapping: 3}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 128, 1, 1, 10, 4, 1, 4],
  WorkGroup: [16, 16, 1]}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 1}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 128, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 2}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 128, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, WorkGroupMapping: 1}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 2}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, DirectToLds: 0, WorkGroupMapping: 1}
- {SolutionIndex: 80, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], DepthU: 1024, DirectToLds: 0, WorkGroupMapping: 1}
- {SolutionIndex: 81, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 128, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 83, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 2],
  WorkGroup: [64, 8, 1], DirectToLds: 0, WorkGroupMapping: 1}
- {SolutionIndex: 84, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 1}
- {SolutionIndex: 85, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1]}
ExactLogic:
- [[128, 1, 1, 6144], [0, 270.5]]
- [[128, 32, 1, 6144], [1, 7920.7]]
- [[128, 128, 1, 6144], [2, 31645.5]]
- [[128, 288, 1, 6144], [3, 70541.0]]
- [[128, 1024, 1, 6144], [4, 212464.9]]
- [[128, 2048, 1, 6144], [5, 379386.8]]
- [[384, 16, 1, 7168], [0, 13316.6]]
- [[384, 64, 1, 7168], [6, 52987.3]]
- [[384, 96, 1, 7168], [7, 79169.1]]
- [[384, 256, 1, 7168], [4, 174534.6]]
- [[384, 640, 1, 7168], [8, 401227.0]]
- [[384, 4096, 1, 7168], [9, 1114914.8]]
- [[512, 512, 32, 128], [10, 205912.4]]
- [[640, 640, 1, 640], [11, 88354.3]]
- [[1001, 777, 1, 1023], [12, 228782.0]]
- [[1024, 8, 1, 3072], [0, 10045.2]]
- [[1024, 48, 1, 3072], [2, 58172.8]]
- [[1024, 256, 1, 3072], [13, 262711.5]]
- [[1024, 320, 1, 3072], [14, 277576.2]]
- [[1024, 768, 1, 3072], [15, 551197.3]]
- [[1024, 16384, 1, 3072], [16, 0.0]]
- [[2112, 1, 1, 7168], [0, 4530.4]]
- [[2112, 32, 1, 7168], [17, 110118.5]]
- [[2112, 128, 1, 7168], [18, 367739.4]]
- [[2112, 256, 1, 7168], [19, 556053.4]]
- [[2112, 512, 1, 7168], [9, 792422.7]]
- [[2112, 1536, 1, 7168], [20, 1613169.6]]
- [[2304, 16, 1, 6144], [0, 66434.2]]
- [[2304, 64, 1, 6144], [21, 214435.9]]
- [[2304, 192, 1, 6144], [22, 479998.0]]
- [[2304, 384, 1, 6144], [23, 795515.5]]
- [[2304, 1152, 1, 6144], [24, 1497169.8]]
- [[2304, 8192, 1, 6144], [25, 2987730.6]]
- [[2560, 8, 1, 8192], [0, 46793.5]]
- [[2560, 32, 1, 8192], [1, 141016.3]]
- [[2560, 160, 1, 8192], [26, 496207.1]]
- [[2560, 288, 1, 8192], [27, 757079.6]]
- [[2560, 1024, 1, 8192], [28, 1584274.1]]
- [[2560, 3072, 1, 8192], [29, 2980944.6]]
- [[3072, 1, 1, 5120], [0, 5083.5]]
- [[3072, 64, 1, 5120], [21, 252467.0]]
- [[3072, 128, 1, 5120], [30, 433743.3]]
- [[3072, 256, 1, 5120], [19, 691196.9]]
- [[3072, 1024, 1, 5120], [28, 1634494.3]]
- [[3072, 4096, 1, 5120], [31, 3297324.1]]
- [[4096, 8, 1, 4096], [0, 45814.4]]
- [[4096, 16, 1, 512], [32, 16093.6]]
- [[4096, 32, 1, 4096], [17, 149686.8]]
- [[4096, 48, 1, 512], [33, 47472.9]]
- [[4096, 96, 1, 4096], [34, 383748.8]]
- [[4096, 128, 1, 512], [35, 106633.5]]
- [[4096, 320, 1, 512], [36, 235457.8]]
- [[4096, 512, 1, 4096], [37, 1189565.3]]
- [[4096, 640, 1, 512], [38, 405210.7]]
- [[4096, 768, 1, 4096], [39, 1511639.5]]
- [[4096, 2048, 1, 512], [40, 787602.5]]
- [[4096, 4096, 1, 4096], [41, 0.0]]
- [[5120, 1, 1, 1280], [42, 2355.0]]
- [[5120, 16, 1, 5120], [42, 105816.2]]
- [[5120, 32, 1, 5120], [42, 203662.6]]
- [[5120, 64, 1, 1280], [43, 137891.2]]
- [[5120, 128, 1, 5120], [44, 558481.6]]
- [[5120, 256, 1, 1280], [45, 458596.7]]
- [[5120, 288, 1, 5120], [46, 922256.4]]
- [[5120, 384, 1, 1280], [47, 642503.4]]
- [[5120, 512, 1, 1280], [24, 758462.7]]
- [[5120, 1152, 1, 5120], [48, 2145160.6]]
- [[5120, 1536, 1, 5120], [49, 2636427.0]]
- [[5120, 16384, 1, 1280], [41, 2363785.0]]
- [[6144, 8, 1, 12288], [0, 98115.4]]
- [[6144, 64, 1, 12288], [43, 0.0]]
- [[6144, 192, 1, 12288], [50, 914799.9]]
- [[6144, 256, 1, 12288], [51, 1254116.3]]
- [[6144, 1024, 1, 12288], [52, 2578163.3]]
- [[6144, 8192, 1, 12288], [41, 4666940.6]]
- [[6400, 1, 1, 5120], [0, 8695.9]]
- [[6400, 48, 1, 5120], [53, 324606.3]]
- [[6400, 160, 1, 5120], [50, 652257.0]]
- [[6400, 320, 1, 5120], [54, 1227166.8]]
- [[6400, 1024, 1, 5120], [29, 2232792.2]]
- [[6400, 3072, 1, 5120], [40, 3018700.1]]
- [[7168, 1, 1, 8192], [0, 12747.1]]
- [[7168, 8, 1, 2048], [55, 42148.7]]
- [[7168, 16, 1, 768], [42, 33998.5]]
- [[7168, 32, 1, 768], [42, 66946.9]]
- [[7168, 32, 1, 8192], [42, 338440.8]]
- [[7168, 64, 1, 2048], [56, 264215.6]]
- [[7168, 96, 1, 8192], [57, 649843.6]]
- [[7168, 128, 1, 768], [35, 233460.4]]
- [[7168, 128, 1, 2048], [35, 486433.8]]
- [[7168, 288, 1, 8192], [58, 1321469.2]]
- [[7168, 384, 1, 2048], [59, 1031540.8]]
- [[7168, 512, 1, 768], [10, 657896.1]]
- [[7168, 512, 1, 8192], [60, 1816133.8]]
- [[7168, 640, 1, 768], [61, 743287.8]]
- [[7168, 768, 1, 2048], [62, 1514357.3]]
- [[7168, 2048, 1, 2048], [63, 2610892.8]]
- [[7168, 4096, 1, 768], [64, 1531839.5]]
- [[7168, 4096, 1, 8192], [64, 4184617.0]]
- [[8192, 16, 1, 8192], [42, 197975.2]]
- [[8192, 64, 1, 8192], [65, 561807.0]]
- [[8192, 128, 1, 8192], [66, 949140.7]]
- [[8192, 256, 1, 8192], [51, 1469901.5]]
- [[8192, 1152, 1, 8192], [25, 3028584.3]]
- [[8192, 8192, 1, 8192], [41, 4504796.6]]
- [[10240, 8, 1, 4096], [32, 82271.5]]
- [[10240, 48, 1, 4096], [67, 377499.3]]
- [[10240, 128, 1, 4096], [68, 758800.6]]
- [[10240, 320, 1, 4096], [69, 1274757.2]]
- [[10240, 1024, 1, 4096], [70, 2611231.0]]
- [[10240, 1536, 1, 4096], [41, 0.0]]
- [[12288, 1, 1, 1536], [32, 6719.5]]
- [[12288, 32, 1, 1536], [71, 184166.4]]
- [[12288, 192, 1, 1536], [72, 804084.5]]
- [[12288, 512, 1, 1536], [73, 1420962.2]]
- [[12288, 1024, 1, 1536], [74, 2086507.2]]
- [[12288, 8192, 1, 1536], [41, 2667721.2]]
- [[16384, 16, 1, 4096], [32, 230517.2]]
- [[16384, 64, 1, 4096], [75, 666128.7]]
- [[16384, 160, 1, 4096], [76, 1117501.3]]
- [[16384, 384, 1, 4096], [77, 1953761.4]]
- [[16384, 640, 1, 4096], [78, 2694139.7]]
- [[16384, 3072, 1, 4096], [41, 3866794.8]]
- [[26624, 8, 1, 16384], [32, 173886.7]]
- [[26624, 32, 1, 16384], [79, 596762.0]]
- [[26624, 128, 1, 16384], [80, 1699062.7]]
- [[26624, 288, 1, 16384], [81, 2500397.7]]
- [[26624, 768, 1, 16384], [82, 3266680.0]]
- [[26624, 2048, 1, 16384], [63, 4262480.3]]
- [[129280, 1, 1, 4096], [32, 21897.3]]
- [[129280, 16, 1, 4096], [32, 346850.7]]
- [[129280, 64, 1, 4096], [83, 1049245.7]]
- [[129280, 128, 1, 4096], [84, 1947207.9]]
- [[129280, 320, 1, 4096], [81, 2629725.3]]
- [[129280, 1024, 1, 4096], [85, 3627627.1]]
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
