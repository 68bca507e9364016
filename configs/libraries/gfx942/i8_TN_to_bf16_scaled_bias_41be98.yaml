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
- {SolutionIndex: 16, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 6}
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
- {SolutionIndex: 26, MatrixInstruction: [16, 16, 32, 1, 1, 2, 3, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 8}
- {SolutionIndex: 27, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 28, MatrixInstruction: [16, 16, 32, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 7}
- {SolutionIndex: 29, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 2}
- {SolutionIndex: 30, MatrixInstruction: [16, 16, 32, 1, 1, 2, 3, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 6}
- {SolutionIndex: 31, MatrixInstruction: [16, 16, 32, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 8}
- {SolutionIndex: 32, MatrixInstruction: [16, 16, 32, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 6}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 1}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1, WorkGroupMapping: 3}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512, WorkGroupMapping: 3}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 5}
- {SolutionIndex: 42, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 7}
- {SolutionIndex: 43, MatrixInstruction: [16, 16, 32, 1, 1, 4, 14, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 7}
- {SolutionIndex: 44, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1, WorkGroupMapping: 1}
- {SolutionIndex: 45, MatrixInstruction: [16, 16, 32, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 1}
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 2}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 2}
- {SolutionIndex: 48, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 49, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 3}
- {SolutionIndex: 50, MatrixInstruction: [16, 16, 32, 1, 1, 5, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 51, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 5}
- {SolutionIndex: 52, MatrixInstruction: [16, 16, 32, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 6}
- {SolutionIndex: 53, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitU: 2,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 1}
- {SolutionIndex: 54, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 3}
- {SolutionIndex: 55, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], GlobalSplitU: 2,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 2}
- {SolutionIndex: 56, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 57, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 5}
- {SolutionIndex: 58, MatrixInstruction: [16, 16, 32, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 6}
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1, WorkGroupMapping: 2}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, WorkGroupMapping: 2}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 63, MatrixInstruction: [16, 16, 32, 1, 1, 2, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, DirectToVgprA: true, WorkGroupMapping: 5}
- {SolutionIndex: 64, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 65, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 8}
- {SolutionIndex: 66, MatrixInstruction: [16, 16, 32, 1, 1, 3, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, DirectToVgprA: true, WorkGroupMapping: 11}
- {SolutionIndex: 67, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 68, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 2}
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 32, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 9}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 1}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, WorkGroupMapping: 3}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 32, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 1}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 32, 1, 1, 3, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, DirectToVgprA: true}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 1}
- {SolutionIndex: 80, MatrixInstruction: [16, 16, 32, 1, 1, 2, 5, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 1}
- {SolutionIndex: 81, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128}
- {SolutionIndex: 83, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 1}
- {SolutionIndex: 84, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true, WorkGroupMapping: 1}
- {SolutionIndex: 85, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 1}
- {SolutionIndex: 86, MatrixInstruction: [16, 16, 32, 1, 1, 4, 12, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, StreamK: 3}
- {SolutionIndex: 87, MatrixInstruction: [16, 16, 32, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 8}
- {SolutionIndex: 88, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 1}
- {SolutionIndex: 89, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 1}
- {SolutionIndex: 90, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 2}
- {SolutionIndex: 91, MatrixInstruction: [16, 16, 32, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true}
ExactLogic:
- [[128, 1, 1, 6144], [0, 350.9]]
- [[128, 32, 1, 6144], [1, 10758.2]]
- [[128, 128, 1, 6144], [2, 39247.1]]
- [[128, 288, 1, 6144], [3, 74915.0]]
- [[128, 1024, 1, 6144], [4, 209560.3]]
- [[128, 2048, 1, 6144], [5, 313300.9]]
- [[384, 16, 1, 7168], [6, 17885.3]]
- [[384, 64, 1, 7168], [7, 59340.5]]
- [[384, 96, 1, 7168], [3, 82201.9]]
- [[384, 256, 1, 7168], [4, 177674.5]]
- [[384, 640, 1, 7168], [8, 341333.1]]
- [[384, 4096, 1, 7168], [9, 677550.4]]
- [[512, 512, 32, 128], [10, 164533.8]]
- [[640, 640, 1, 640], [11, 100241.4]]
- [[1001, 777, 1, 1023], [12, 209486.1]]
- [[1024, 8, 1, 3072], [13, 11183.4]]
- [[1024, 48, 1, 3072], [14, 64210.5]]
- [[1024, 256, 1, 3072], [5, 245663.7]]
- [[1024, 320, 1, 3072], [15, 254736.6]]
- [[1024, 768, 1, 3072], [16, 442180.8]]
- [[1024, 16384, 1, 3072], [17, 1126827.2]]
- [[2112, 1, 1, 7168], [18, 3918.6]]
- [[2112, 32, 1, 7168], [19, 118576.5]]
- [[2112, 128, 1, 7168], [20, 330284.9]]
- [[2112, 256, 1, 7168], [21, 485791.3]]
- [[2112, 512, 1, 7168], [22, 663814.1]]
- [[2112, 1536, 1, 7168], [23, 937536.1]]
- [[2304, 16, 1, 6144], [18, 58272.6]]
- [[2304, 64, 1, 6144], [24, 209906.9]]
- [[2304, 192, 1, 6144], [25, 423648.2]]
- [[2304, 384, 1, 6144], [26, 611777.4]]
- [[2304, 1152, 1, 6144], [27, 853788.6]]
- [[2304, 8192, 1, 6144], [28, 1228036.2]]
- [[2560, 8, 1, 8192], [13, 36306.6]]
- [[2560, 32, 1, 8192], [29, 127215.0]]
- [[2560, 160, 1, 8192], [15, 414963.9]]
- [[2560, 288, 1, 8192], [30, 565073.0]]
- [[2560, 1024, 1, 8192], [27, 857663.6]]
- [[2560, 3072, 1, 8192], [31, 943893.5]]
- [[3072, 1, 1, 5120], [13, 4401.0]]
- [[3072, 64, 1, 5120], [32, 213222.1]]
- [[3072, 128, 1, 5120], [33, 353958.3]]
- [[3072, 256, 1, 5120], [34, 518394.6]]
- [[3072, 1024, 1, 5120], [35, 882884.6]]
- [[3072, 4096, 1, 5120], [36, 1062869.7]]
- [[4096, 8, 1, 4096], [37, 38137.3]]
- [[4096, 16, 1, 512], [37, 20468.1]]
- [[4096, 32, 1, 4096], [29, 141199.1]]
- [[4096, 48, 1, 512], [38, 51148.4]]
- [[4096, 96, 1, 4096], [39, 308374.8]]
- [[4096, 128, 1, 512], [40, 118667.5]]
- [[4096, 320, 1, 512], [41, 196760.0]]
- [[4096, 512, 1, 4096], [27, 658991.1]]
- [[4096, 640, 1, 512], [42, 303372.3]]
- [[4096, 768, 1, 4096], [23, 846632.6]]
- [[4096, 2048, 1, 512], [31, 444278.1]]
- [[4096, 4096, 1, 4096], [43, 1152622.4]]
- [[5120, 1, 1, 1280], [44, 2740.2]]
- [[5120, 16, 1, 5120], [37, 90260.1]]
- [[5120, 32, 1, 5120], [45, 159570.9]]
- [[5120, 64, 1, 1280], [46, 147034.7]]
- [[5120, 128, 1, 5120], [47, 440837.7]]
- [[5120, 256, 1, 1280], [48, 363476.6]]
- [[5120, 288, 1, 5120], [41, 593034.8]]
- [[5120, 384, 1, 1280], [49, 493046.8]]
- [[5120, 512, 1, 1280], [50, 524478.4]]
- [[5120, 1152, 1, 5120], [51, 852933.2]]
- [[5120, 1536, 1, 5120], [52, 906833.3]]
- [[5120, 16384, 1, 1280], [43, 932476.7]]
- [[6144, 8, 1, 12288], [37, 59687.4]]
- [[6144, 64, 1, 12288], [53, 385127.9]]
- [[6144, 192, 1, 12288], [54, 741142.1]]
- [[6144, 256, 1, 12288], [55, 743546.2]]
- [[6144, 1024, 1, 12288], [56, 965737.7]]
- [[6144, 8192, 1, 12288], [43, 1245038.3]]
- [[6400, 1, 1, 5120], [13, 6202.4]]
- [[6400, 48, 1, 5120], [38, 247249.3]]
- [[6400, 160, 1, 5120], [54, 518589.6]]
- [[6400, 320, 1, 5120], [57, 671954.1]]
- [[6400, 1024, 1, 5120], [35, 909325.1]]
- [[6400, 3072, 1, 5120], [58, 1231450.4]]
- [[7168, 1, 1, 8192], [13, 7119.4]]
- [[7168, 8, 1, 2048], [37, 37523.4]]
- [[7168, 16, 1, 768], [44, 41199.4]]
- [[7168, 32, 1, 768], [59, 80020.8]]
- [[7168, 32, 1, 8192], [45, 218558.1]]
- [[7168, 64, 1, 2048], [46, 241168.3]]
- [[7168, 96, 1, 8192], [60, 480783.1]]
- [[7168, 128, 1, 768], [47, 236000.9]]
- [[7168, 128, 1, 2048], [47, 400395.8]]
- [[7168, 288, 1, 8192], [61, 752744.5]]
- [[7168, 384, 1, 2048], [62, 681771.6]]
- [[7168, 512, 1, 768], [35, 476090.9]]
- [[7168, 512, 1, 8192], [35, 1004293.7]]
- [[7168, 640, 1, 768], [63, 505071.0]]
- [[7168, 768, 1, 2048], [64, 698035.5]]
- [[7168, 2048, 1, 2048], [65, 986232.7]]
- [[7168, 4096, 1, 768], [66, 760489.8]]
- [[7168, 4096, 1, 8192], [36, 1157571.7]]
- [[8192, 16, 1, 8192], [13, 113653.4]]
- [[8192, 64, 1, 8192], [67, 381261.4]]
- [[8192, 128, 1, 8192], [68, 593235.5]]
- [[8192, 256, 1, 8192], [69, 728726.2]]
- [[8192, 1152, 1, 8192], [70, 1056697.1]]
- [[8192, 8192, 1, 8192], [43, 1230313.7]]
- [[10240, 8, 1, 4096], [44, 51801.1]]
- [[10240, 48, 1, 4096], [71, 279441.8]]
- [[10240, 128, 1, 4096], [72, 529738.6]]
- [[10240, 320, 1, 4096], [73, 658454.8]]
- [[10240, 1024, 1, 4096], [74, 972568.3]]
- [[10240, 1536, 1, 4096], [43, 1132553.6]]
- [[12288, 1, 1, 1536], [44, 5226.3]]
- [[12288, 32, 1, 1536], [75, 152421.1]]
- [[12288, 192, 1, 1536], [76, 538222.7]]
- [[12288, 512, 1, 1536], [77, 685657.1]]
- [[12288, 1024, 1, 1536], [78, 840875.3]]
- [[12288, 8192, 1, 1536], [43, 963997.1]]
- [[16384, 16, 1, 4096], [44, 114881.3]]
- [[16384, 64, 1, 4096], [79, 398696.8]]
- [[16384, 160, 1, 4096], [80, 0.0]]
- [[16384, 384, 1, 4096], [81, 856698.6]]
- [[16384, 640, 1, 4096], [82, 947919.5]]
- [[16384, 3072, 1, 4096], [43, 1169409.6]]
- [[26624, 8, 1, 16384], [83, 66492.2]]
- [[26624, 32, 1, 16384], [84, 260377.3]]
- [[26624, 128, 1, 16384], [85, 958823.9]]
- [[26624, 288, 1, 16384], [61, 906067.9]]
- [[26624, 768, 1, 16384], [86, 1184164.0]]
- [[26624, 2048, 1, 16384], [87, 1253448.7]]
- [[129280, 1, 1, 4096], [88, 8139.0]]
- [[129280, 16, 1, 4096], [44, 132326.0]]
- [[129280, 64, 1, 4096], [88, 503513.8]]
- [[129280, 128, 1, 4096], [89, 793288.5]]
- [[129280, 320, 1, 4096], [90, 949560.0]]
- [[129280, 1024, 1, 4096], [91, 1194978.8]]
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
