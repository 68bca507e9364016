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
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, GlobalSplitU: 6,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 5}
- {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 8}
- {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 8}
- {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, GlobalSplitU: 7,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, PrefetchGlobalRead: 4, GlobalSplitU: 3,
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
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 128, 1, 1, 2, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 4}
- {SolutionIndex: 12, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 4],
  WorkGroup: [32, 16, 1], DirectToLds: 0, WorkGroupMapping: 2}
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
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 5}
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
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 6}
- {SolutionIndex: 25, MatrixInstruction: [16, 16, 128, 1, 1, 2, 6, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 6}
- {SolutionIndex: 26, MatrixInstruction: [16, 16, 128, 1, 1, 10, 4, 1, 4],
  WorkGroup: [16, 16, 1], WorkGroupMapping: 5}
- {SolutionIndex: 27, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 28, MatrixInstruction: [16, 16, 128, 1, 1, 6, 2, 1, 4],
  WorkGroup: [16, 16, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 4}
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 4}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 128, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 3}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 5}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 128, 1, 1, 2, 6, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 7}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 128, 1, 1, 2, 6, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 8}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 128, 1, 1, 2, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 2}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 128, 1, 1, 2, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 3}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 4, GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 3}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 2],
  WorkGroup: [16, 8, 2], PrefetchGlobalRead: 5,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 5}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 128, 1, 1, 10, 4, 1, 4],
  WorkGroup: [16, 16, 1], WorkGroupMapping: 4}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 4],
  WorkGroup: [16, 16, 1], DepthU: 512, PrefetchGlobalRead: 3}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 128, 1, 1, 2, 6, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 3}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 128, 1, 1, 2, 6, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 4}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 4}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 128, 1, 1, 2, 10, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 4}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 128, 1, 1, 14, 4, 1, 4],
  WorkGroup: [16, 16, 1], WorkGroupMapping: 4}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 128, 1, 1, 14, 4, 1, 4],
  WorkGroup: [16, 16, 1], WorkGroupMapping: 6}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5, WorkGroupMapping: 2}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 128, 1, 1, 4, 10, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 8}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1],
  WorkGroup: [32, 4, 2], PrefetchGlobalRead: 5}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 128, 1, 1, 2, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 3}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 128, 1, 1, 2, 6, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3, WorkGroupMapping: 2}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 128, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 128, 1, 1, 2, 6, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 128, 1, 1, 4, 6, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 128, 1, 1, 4, 10, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 4}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 512, PrefetchGlobalRead: 3}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 4, 1],
  WorkGroup: [64, 4, 1], PrefetchGlobalRead: 3}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2],
  WorkGroup: [32, 8, 1], PrefetchGlobalRead: 3}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 128, 1, 1, 4, 10, 4, 1],
  WorkGroup: [64, 4, 1], WorkGroupMapping: 2}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 128, 1, 1, 10, 4, 1, 4],
  WorkGroup: [16, 16, 1], WorkGroupMapping: 3}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 4, 1],
  WorkGroup: [64, 4, 1]}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1]}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
ExactLogic:
- [[128, 1, 1, 6144], [0, 229.6]]
- [[128, 32, 1, 6144], [1, 7470.3]]
- [[128, 128, 1, 6144], [2, 27106.3]]
- [[128, 288, 1, 6144], [3, 58816.2]]
- [[128, 1024, 1, 6144], [4, 189923.8]]
- [[128, 2048, 1, 6144], [5, 381989.2]]
- [[384, 16, 1, 7168], [6, 12498.8]]
- [[384, 64, 1, 7168], [7, 46121.9]]
- [[384, 96, 1, 7168], [8, 68324.8]]
- [[384, 256, 1, 7168], [9, 166823.8]]
- [[384, 640, 1, 7168], [10, 407957.9]]
- [[384, 4096, 1, 7168], [11, 1285471.6]]
- [[512, 512, 32, 128], [12, 204585.5]]
- [[640, 640, 1, 640], [13, 92826.4]]
- [[1001, 777, 1, 1023], [14, 255336.9]]
- [[1024, 8, 1, 3072], [15, 8520.6]]
- [[1024, 48, 1, 3072], [16, 46594.6]]
- [[1024, 256, 1, 3072], [5, 245993.9]]
- [[1024, 320, 1, 3072], [17, 279882.3]]
- [[1024, 768, 1, 3072], [18, 627679.8]]
- [[1024, 16384, 1, 3072], [19, 0.0]]
- [[2112, 1, 1, 7168], [20, 4283.5]]
- [[2112, 32, 1, 7168], [21, 116664.2]]
- [[2112, 128, 1, 7168], [22, 369017.0]]
- [[2112, 256, 1, 7168], [13, 625974.6]]
- [[2112, 512, 1, 7168], [11, 919943.6]]
- [[2112, 1536, 1, 7168], [23, 2049798.4]]
- [[2304, 16, 1, 6144], [21, 58229.1]]
- [[2304, 64, 1, 6144], [16, 214658.1]]
- [[2304, 192, 1, 6144], [24, 536108.7]]
- [[2304, 384, 1, 6144], [18, 951714.9]]
- [[2304, 1152, 1, 6144], [25, 1864263.5]]
- [[2304, 8192, 1, 6144], [26, 3556701.4]]
- [[2560, 8, 1, 8192], [21, 40061.2]]
- [[2560, 32, 1, 8192], [27, 148737.9]]
- [[2560, 160, 1, 8192], [17, 561059.3]]
- [[2560, 288, 1, 8192], [14, 868667.1]]
- [[2560, 1024, 1, 8192], [28, 1965844.9]]
- [[2560, 3072, 1, 8192], [29, 3374344.9]]
- [[3072, 1, 1, 5120], [30, 4511.6]]
- [[3072, 64, 1, 5120], [16, 252636.6]]
- [[3072, 128, 1, 5120], [31, 428322.7]]
- [[3072, 256, 1, 5120], [13, 778586.9]]
- [[3072, 1024, 1, 5120], [28, 2029888.1]]
- [[3072, 4096, 1, 5120], [32, 3927255.5]]
- [[4096, 8, 1, 4096], [15, 39316.3]]
- [[4096, 16, 1, 512], [33, 15484.9]]
- [[4096, 32, 1, 4096], [15, 144903.8]]
- [[4096, 48, 1, 512], [33, 45746.4]]
- [[4096, 96, 1, 4096], [34, 374293.9]]
- [[4096, 128, 1, 512], [35, 110886.0]]
- [[4096, 320, 1, 512], [36, 240055.3]]
- [[4096, 512, 1, 4096], [11, 1391491.3]]
- [[4096, 640, 1, 512], [37, 418374.9]]
- [[4096, 768, 1, 4096], [38, 1819407.1]]
- [[4096, 2048, 1, 512], [29, 820358.0]]
- [[4096, 4096, 1, 4096], [39, 0.0]]
- [[5120, 1, 1, 1280], [33, 2593.4]]
- [[5120, 16, 1, 5120], [15, 108867.0]]
- [[5120, 32, 1, 5120], [15, 202598.9]]
- [[5120, 64, 1, 1280], [33, 151431.0]]
- [[5120, 128, 1, 5120], [35, 633773.5]]
- [[5120, 256, 1, 1280], [40, 468719.8]]
- [[5120, 288, 1, 5120], [36, 1063293.5]]
- [[5120, 384, 1, 1280], [41, 674887.2]]
- [[5120, 512, 1, 1280], [28, 828864.0]]
- [[5120, 1152, 1, 5120], [42, 2670961.4]]
- [[5120, 1536, 1, 5120], [43, 3039931.7]]
- [[5120, 16384, 1, 1280], [39, 2396812.9]]
- [[6144, 8, 1, 12288], [15, 97870.2]]
- [[6144, 64, 1, 12288], [44, 606526.6]]
- [[6144, 192, 1, 12288], [45, 1063796.7]]
- [[6144, 256, 1, 12288], [40, 1411171.5]]
- [[6144, 1024, 1, 12288], [46, 3392893.5]]
- [[6144, 8192, 1, 12288], [39, 5020206.7]]
- [[6400, 1, 1, 5120], [15, 8250.5]]
- [[6400, 48, 1, 5120], [47, 339378.9]]
- [[6400, 160, 1, 5120], [48, 822229.5]]
- [[6400, 320, 1, 5120], [36, 1413794.4]]
- [[6400, 1024, 1, 5120], [29, 2563655.5]]
- [[6400, 3072, 1, 5120], [49, 3652008.1]]
- [[7168, 1, 1, 8192], [15, 11549.6]]
- [[7168, 8, 1, 2048], [15, 38901.2]]
- [[7168, 16, 1, 768], [33, 37039.0]]
- [[7168, 32, 1, 768], [33, 72982.4]]
- [[7168, 32, 1, 8192], [15, 340136.0]]
- [[7168, 64, 1, 2048], [50, 280744.1]]
- [[7168, 96, 1, 8192], [35, 725266.1]]
- [[7168, 128, 1, 768], [35, 261293.2]]
- [[7168, 128, 1, 2048], [35, 528954.5]]
- [[7168, 288, 1, 8192], [51, 1518790.8]]
- [[7168, 384, 1, 2048], [52, 1143534.2]]
- [[7168, 512, 1, 768], [53, 705316.5]]
- [[7168, 512, 1, 8192], [53, 2270233.5]]
- [[7168, 640, 1, 768], [54, 805325.9]]
- [[7168, 768, 1, 2048], [55, 1690240.4]]
- [[7168, 2048, 1, 2048], [56, 2748968.0]]
- [[7168, 4096, 1, 768], [57, 1555485.3]]
- [[7168, 4096, 1, 8192], [57, 4662921.4]]
- [[8192, 16, 1, 8192], [15, 199673.8]]
- [[8192, 64, 1, 8192], [58, 629393.8]]
- [[8192, 128, 1, 8192], [35, 1084634.7]]
- [[8192, 256, 1, 8192], [40, 1634120.5]]
- [[8192, 1152, 1, 8192], [59, 3588128.6]]
- [[8192, 8192, 1, 8192], [39, 4856507.6]]
- [[10240, 8, 1, 4096], [60, 77933.9]]
- [[10240, 48, 1, 4096], [33, 429140.7]]
- [[10240, 128, 1, 4096], [61, 831701.0]]
- [[10240, 320, 1, 4096], [62, 1595780.8]]
- [[10240, 1024, 1, 4096], [49, 3221054.6]]
- [[10240, 1536, 1, 4096], [39, 0.0]]
- [[12288, 1, 1, 1536], [33, 6496.8]]
- [[12288, 32, 1, 1536], [33, 200930.9]]
- [[12288, 192, 1, 1536], [63, 821981.3]]
- [[12288, 512, 1, 1536], [64, 1553379.1]]
- [[12288, 1024, 1, 1536], [65, 2179217.3]]
- [[12288, 8192, 1, 1536], [39, 2695652.3]]
- [[16384, 16, 1, 4096], [33, 224635.5]]
- [[16384, 64, 1, 4096], [33, 772907.4]]
- [[16384, 160, 1, 4096], [66, 1375922.2]]
- [[16384, 384, 1, 4096], [67, 2386851.4]]
- [[16384, 640, 1, 4096], [68, 3114350.5]]
- [[16384, 3072, 1, 4096], [39, 4172968.3]]
- [[26624, 8, 1, 16384], [69, 180126.7]]
- [[26624, 32, 1, 16384], [70, 657829.1]]
- [[26624, 128, 1, 16384], [71, 1981742.2]]
- [[26624, 288, 1, 16384], [72, 0.0]]
- [[26624, 768, 1, 16384], [73, 4198812.7]]
- [[26624, 2048, 1, 16384], [56, 4784098.0]]
- [[129280, 1, 1, 4096], [74, 23837.7]]
- [[129280, 16, 1, 4096], [74, 388286.8]]
- [[129280, 64, 1, 4096], [75, 1352627.8]]
- [[129280, 128, 1, 4096], [76, 2154869.2]]
- [[129280, 320, 1, 4096], [72, 3039506.4]]
- [[129280, 1024, 1, 4096], [77, 3980808.0]]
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
