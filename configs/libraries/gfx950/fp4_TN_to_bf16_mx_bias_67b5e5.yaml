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
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, PrefetchGlobalRead: 5, WorkGroupMapping: 8}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, WorkGroupMapping: 8}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 1024, PrefetchGlobalRead: 4}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 1024, PrefetchGlobalRead: 4, WorkGroupMapping: 6}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, WorkGroupMapping: 5}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, DirectToLds: 0, WorkGroupMapping: 8}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 2],
  WorkGroup: [64, 8, 1], DirectToLds: 0}
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4}
- {SolutionIndex: 12, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 5}
- {SolutionIndex: 13, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5}
- {SolutionIndex: 14, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 1024, WorkGroupMapping: 8}
- {SolutionIndex: 15, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 16, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 17, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 3}
- {SolutionIndex: 18, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 1024}
- {SolutionIndex: 19, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 6}
- {SolutionIndex: 20, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], DepthU: 1024, DirectToLds: 0, WorkGroupMapping: 6}
- {SolutionIndex: 21, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, WorkGroupMapping: 2}
- {SolutionIndex: 22, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, WorkGroupMapping: 6}
- {SolutionIndex: 23, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 6}
- {SolutionIndex: 24, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], DepthU: 1024, DirectToLds: 0, WorkGroupMapping: 5}
- {SolutionIndex: 25, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 26, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, WorkGroupMapping: 5}
- {SolutionIndex: 27, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 1024, WorkGroupMapping: 6}
- {SolutionIndex: 28, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], DepthU: 1024, DirectToLds: 0}
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 128, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 128, 1, 1, 14, 4, 1, 4],
  WorkGroup: [16, 16, 1], WorkGroupMapping: 6}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, PrefetchGlobalRead: 5, WorkGroupMapping: 1}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 2}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 7}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 2],
  WorkGroup: [64, 8, 1], DirectToLds: 0, WorkGroupMapping: 8}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 6, WorkGroupMapping: 1}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 1024, WorkGroupMapping: 2}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 3}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 128, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 128, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 2}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, DirectToLds: 0}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 1}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, DirectToLds: 0, WorkGroupMapping: 5}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 7}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 5, WorkGroupMapping: 1}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, WorkGroupMapping: 2}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 128, 1, 1, 1, 3, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 1024, WorkGroupMapping: 2}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 128, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 3}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 5}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 128, 1, 1, 14, 4, 1, 4],
  WorkGroup: [16, 16, 1]}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 1}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 128, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 1024, WorkGroupMapping: 1}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 128, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, WorkGroupMapping: 2}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], DepthU: 1024, DirectToLds: 0, WorkGroupMapping: 3}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 128, 1, 1, 10, 4, 1, 4],
  WorkGroup: [16, 16, 1]}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, WorkGroupMapping: 1}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 128, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 2}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 128, 1, 1, 5, 6, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 1024, DirectToLds: 0, WorkGroupMapping: 1}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], DepthU: 1024, DirectToLds: 0, WorkGroupMapping: 1}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 128, 1, 1, 14, 4, 1, 4],
  WorkGroup: [16, 16, 1], WorkGroupMapping: 3}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 128, 1, 1, 4, 1, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 1}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 2],
  WorkGroup: [64, 8, 1], DirectToLds: 0, WorkGroupMapping: 1}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 128, 1, 1, 8, 5, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 1}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1]}
ExactLogic:
- [[128, 1, 1, 6144], [0, 264.2]]
- [[128, 32, 1, 6144], [1, 7746.2]]
- [[128, 128, 1, 6144], [2, 30991.6]]
- [[128, 288, 1, 6144], [3, 69118.7]]
- [[128, 1024, 1, 6144], [4, 201068.5]]
- [[128, 2048, 1, 6144], [5, 375951.9]]
- [[384, 16, 1, 7168], [0, 13028.4]]
- [[384, 64, 1, 7168], [6, 51878.9]]
- [[384, 96, 1, 7168], [7, 77595.9]]
- [[384, 256, 1, 7168], [4, 166912.4]]
- [[384, 640, 1, 7168], [8, 392361.3]]
- [[384, 4096, 1, 7168], [9, 1106582.3]]
- [[512, 512, 32, 128], [10, 201565.1]]
- [[640, 640, 1, 640], [11, 83120.2]]
- [[1001, 777, 1, 1023], [12, 217924.9]]
- [[1024, 8, 1, 3072], [0, 9735.4]]
- [[1024, 48, 1, 3072], [2, 56682.7]]
- [[1024, 256, 1, 3072], [5, 243286.4]]
- [[1024, 320, 1, 3072], [13, 269773.6]]
- [[1024, 768, 1, 3072], [14, 547634.6]]
- [[1024, 16384, 1, 3072], [15, 0.0]]
- [[2112, 1, 1, 7168], [0, 4444.7]]
- [[2112, 32, 1, 7168], [16, 108035.8]]
- [[2112, 128, 1, 7168], [17, 364905.9]]
- [[2112, 256, 1, 7168], [18, 556053.4]]
- [[2112, 512, 1, 7168], [19, 788624.3]]
- [[2112, 1536, 1, 7168], [20, 0.0]]
- [[2304, 16, 1, 6144], [0, 64890.5]]
- [[2304, 64, 1, 6144], [21, 212495.0]]
- [[2304, 192, 1, 6144], [22, 466561.9]]
- [[2304, 384, 1, 6144], [23, 761125.1]]
- [[2304, 1152, 1, 6144], [24, 1294486.5]]
- [[2304, 8192, 1, 6144], [25, 2975700.0]]
- [[2560, 8, 1, 8192], [0, 46085.2]]
- [[2560, 32, 1, 8192], [16, 137026.2]]
- [[2560, 160, 1, 8192], [26, 480650.6]]
- [[2560, 288, 1, 8192], [27, 757079.6]]
- [[2560, 1024, 1, 8192], [28, 1403741.1]]
- [[2560, 3072, 1, 8192], [29, 2957899.2]]
- [[3072, 1, 1, 5120], [0, 4996.9]]
- [[3072, 64, 1, 5120], [21, 244915.3]]
- [[3072, 128, 1, 5120], [30, 429253.7]]
- [[3072, 256, 1, 5120], [18, 691196.9]]
- [[3072, 1024, 1, 5120], [28, 1423394.2]]
- [[3072, 4096, 1, 5120], [31, 3220230.2]]
- [[4096, 8, 1, 4096], [0, 44901.8]]
- [[4096, 16, 1, 512], [32, 15278.8]]
- [[4096, 32, 1, 4096], [16, 146181.4]]
- [[4096, 48, 1, 512], [21, 39898.7]]
- [[4096, 96, 1, 4096], [33, 373571.0]]
- [[4096, 128, 1, 512], [34, 99056.1]]
- [[4096, 320, 1, 512], [35, 217172.2]]
- [[4096, 512, 1, 4096], [9, 1188436.1]]
- [[4096, 640, 1, 512], [36, 387901.7]]
- [[4096, 768, 1, 4096], [20, 1295219.8]]
- [[4096, 2048, 1, 512], [37, 767484.2]]
- [[4096, 4096, 1, 4096], [38, 0.0]]
- [[5120, 1, 1, 1280], [39, 2312.7]]
- [[5120, 16, 1, 5120], [39, 104458.5]]
- [[5120, 32, 1, 5120], [39, 197330.8]]
- [[5120, 64, 1, 1280], [40, 131722.4]]
- [[5120, 128, 1, 5120], [41, 558481.6]]
- [[5120, 256, 1, 1280], [42, 427378.7]]
- [[5120, 288, 1, 5120], [42, 931493.9]]
- [[5120, 384, 1, 1280], [43, 607746.2]]
- [[5120, 512, 1, 1280], [44, 676282.7]]
- [[5120, 1152, 1, 5120], [29, 2058216.2]]
- [[5120, 1536, 1, 5120], [45, 2608135.7]]
- [[5120, 16384, 1, 1280], [38, 2338504.0]]
- [[6144, 8, 1, 12288], [0, 98890.1]]
- [[6144, 64, 1, 12288], [40, 0.0]]
- [[6144, 192, 1, 12288], [46, 913998.0]]
- [[6144, 256, 1, 12288], [47, 1253420.6]]
- [[6144, 1024, 1, 12288], [48, 2560894.8]]
- [[6144, 8192, 1, 12288], [38, 4661365.4]]
- [[6400, 1, 1, 5120], [0, 8650.9]]
- [[6400, 48, 1, 5120], [49, 321900.0]]
- [[6400, 160, 1, 5120], [46, 638714.5]]
- [[6400, 320, 1, 5120], [50, 1225949.3]]
- [[6400, 1024, 1, 5120], [29, 2208381.6]]
- [[6400, 3072, 1, 5120], [51, 3005908.1]]
- [[7168, 1, 1, 8192], [0, 12640.5]]
- [[7168, 8, 1, 2048], [32, 41480.3]]
- [[7168, 16, 1, 768], [52, 33481.7]]
- [[7168, 32, 1, 768], [39, 66272.2]]
- [[7168, 32, 1, 8192], [39, 330031.9]]
- [[7168, 64, 1, 2048], [53, 264259.7]]
- [[7168, 96, 1, 8192], [54, 649843.6]]
- [[7168, 128, 1, 768], [34, 220315.1]]
- [[7168, 128, 1, 2048], [34, 466156.5]]
- [[7168, 288, 1, 8192], [55, 1300064.4]]
- [[7168, 384, 1, 2048], [56, 896356.5]]
- [[7168, 512, 1, 768], [57, 602887.4]]
- [[7168, 512, 1, 8192], [28, 0.0]]
- [[7168, 640, 1, 768], [58, 711589.0]]
- [[7168, 768, 1, 2048], [45, 1434971.6]]
- [[7168, 2048, 1, 2048], [59, 2567779.4]]
- [[7168, 4096, 1, 768], [31, 1497305.7]]
- [[7168, 4096, 1, 8192], [31, 4174384.2]]
- [[8192, 16, 1, 8192], [39, 195189.6]]
- [[8192, 64, 1, 8192], [53, 548540.2]]
- [[8192, 128, 1, 8192], [34, 880456.5]]
- [[8192, 256, 1, 8192], [47, 1468631.3]]
- [[8192, 1152, 1, 8192], [25, 3020933.7]]
- [[8192, 8192, 1, 8192], [38, 4495119.5]]
- [[10240, 8, 1, 4096], [60, 75471.8]]
- [[10240, 48, 1, 4096], [61, 377499.3]]
- [[10240, 128, 1, 4096], [62, 726400.8]]
- [[10240, 320, 1, 4096], [63, 1273350.9]]
- [[10240, 1024, 1, 4096], [64, 2594898.2]]
- [[10240, 1536, 1, 4096], [38, 0.0]]
- [[12288, 1, 1, 1536], [52, 5715.5]]
- [[12288, 32, 1, 1536], [65, 179408.1]]
- [[12288, 192, 1, 1536], [66, 768532.5]]
- [[12288, 512, 1, 1536], [57, 1397804.0]]
- [[12288, 1024, 1, 1536], [59, 1984385.0]]
- [[12288, 8192, 1, 1536], [38, 2641343.7]]
- [[16384, 16, 1, 4096], [52, 210017.2]]
- [[16384, 64, 1, 4096], [65, 651262.8]]
- [[16384, 160, 1, 4096], [67, 959885.5]]
- [[16384, 384, 1, 4096], [68, 1887005.1]]
- [[16384, 640, 1, 4096], [69, 2678057.1]]
- [[16384, 3072, 1, 4096], [38, 3851129.5]]
- [[26624, 8, 1, 16384], [52, 168516.3]]
- [[26624, 32, 1, 16384], [70, 596331.2]]
- [[26624, 128, 1, 16384], [71, 1698701.6]]
- [[26624, 288, 1, 16384], [72, 2495086.8]]
- [[26624, 768, 1, 16384], [73, 3203809.3]]
- [[26624, 2048, 1, 16384], [59, 4257116.4]]
- [[129280, 1, 1, 4096], [74, 22414.3]]
- [[129280, 16, 1, 4096], [74, 360076.3]]
- [[129280, 64, 1, 4096], [75, 1048520.9]]
- [[129280, 128, 1, 4096], [76, 1931094.0]]
- [[129280, 320, 1, 4096], [72, 2614639.4]]
- [[129280, 1024, 1, 4096], [77, 3615236.4]]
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
