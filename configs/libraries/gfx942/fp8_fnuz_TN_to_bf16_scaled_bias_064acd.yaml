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
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 7, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, GlobalSplitU: 3,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMapping: 4}
- {SolutionIndex: 8, MatrixInstruction: [16, 16, 32, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 5}
- {SolutionIndex: 9, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 8}
- {SolutionIndex: 10, MatrixInstruction: [16, 16, 32, 1, 1, 2, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, DirectToVgprA: true, WorkGroupMapping: 4}
- {SolutionIndex: 11, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1, WorkGroupMapping: 7}
- {SolutionIndex: 12, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 5}
- {SolutionIndex: 13, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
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
  GlobalSplitUWorkGroupMappingRoundRobin: true}
- {SolutionIndex: 19, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 2}
- {SolutionIndex: 20, MatrixInstruction: [16, 16, 32, 1, 1, 1, 2, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512,
  GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMapping: 4}
- {SolutionIndex: 21, MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512, WorkGroupMapping: 4}
- {SolutionIndex: 22, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 8}
- {SolutionIndex: 23, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 6}
- {SolutionIndex: 24, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512, WorkGroupMapping: 4}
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
  WorkGroup: [16, 8, 2], DepthU: 512, WorkGroupMapping: 4}
- {SolutionIndex: 33, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 4}
- {SolutionIndex: 34, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 35, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 6}
- {SolutionIndex: 36, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512}
- {SolutionIndex: 37, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 4, 1],
  WorkGroup: [64, 4, 1], 1LDSBuffer: 1, WorkGroupMapping: 3}
- {SolutionIndex: 38, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512, WorkGroupMapping: 3}
- {SolutionIndex: 39, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
- {SolutionIndex: 40, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 5}
- {SolutionIndex: 41, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 7}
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
- {SolutionIndex: 46, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel,
  WorkGroupMapping: 2}
- {SolutionIndex: 47, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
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
  GlobalSplitUWorkGroupMappingRoundRobin: true}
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
- {SolutionIndex: 59, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], DepthU: 512, WorkGroupMapping: 2}
- {SolutionIndex: 60, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 1, 1],
  WorkGroup: [16, 4, 4], DepthU: 512, WorkGroupMapping: 2}
- {SolutionIndex: 61, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 62, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 4}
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
- {SolutionIndex: 69, MatrixInstruction: [16, 16, 32, 1, 1, 4, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 9}
- {SolutionIndex: 70, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 2],
  WorkGroup: [16, 8, 2], 1LDSBuffer: 1}
- {SolutionIndex: 71, MatrixInstruction: [16, 16, 32, 1, 1, 3, 1, 1, 4],
  WorkGroup: [16, 16, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel}
- {SolutionIndex: 72, MatrixInstruction: [16, 16, 32, 1, 1, 3, 2, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 73, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 4],
  WorkGroup: [32, 16, 1], SourceSwap: true, WorkGroupMapping: 3}
- {SolutionIndex: 74, MatrixInstruction: [16, 16, 32, 1, 1, 5, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 4}
- {SolutionIndex: 75, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 76, MatrixInstruction: [16, 16, 32, 1, 1, 3, 3, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 2}
- {SolutionIndex: 77, MatrixInstruction: [16, 16, 32, 1, 1, 3, 8, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, DirectToVgprA: true, WorkGroupMapping: 4}
- {SolutionIndex: 78, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 4}
- {SolutionIndex: 79, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 2, 1],
  WorkGroup: [32, 4, 2], DepthU: 512}
- {SolutionIndex: 80, MatrixInstruction: [16, 16, 32, 1, 1, 2, 5, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 81, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1], WorkGroupMapping: 3}
- {SolutionIndex: 82, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 4}
- {SolutionIndex: 83, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 2],
  WorkGroup: [32, 8, 1], SourceSwap: true}
- {SolutionIndex: 84, MatrixInstruction: [16, 16, 32, 1, 1, 3, 4, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 85, MatrixInstruction: [16, 16, 32, 1, 1, 4, 12, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  GlobalSplitU: 0, StreamK: 3, WorkGroupMapping: 4}
- {SolutionIndex: 86, MatrixInstruction: [16, 16, 32, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 8}
- {SolutionIndex: 87, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true}
- {SolutionIndex: 88, MatrixInstruction: [16, 16, 32, 1, 1, 5, 2, 2, 2],
  WorkGroup: [32, 8, 1]}
- {SolutionIndex: 89, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128}
- {SolutionIndex: 90, MatrixInstruction: [16, 16, 32, 1, 1, 7, 5, 2, 2],
  WorkGroup: [32, 8, 1], DepthU: 128, WorkGroupMapping: 2}
- {SolutionIndex: 91, MatrixInstruction: [16, 16, 32, 1, 1, 4, 16, 4, 1],
  WorkGroup: [64, 4, 1], DepthU: 128, SourceSwap: true, DirectToVgprA: true,
  WorkGroupMapping: 4}
ExactLogic:
- [[128, 1, 1, 6144], [0, 346.1]]
- [[128, 32, 1, 6144], [1, 10708.6]]
- [[128, 128, 1, 6144], [2, 38823.1]]
- [[128, 288, 1, 6144], [3, 74713.7]]
- [[128, 1024, 1, 6144], [4, 206754.5]]
- [[128, 2048, 1, 6144], [5, 312198.4]]
- [[384, 16, 1, 7168], [6, 18098.8]]
- [[384, 64, 1, 7168], [7, 59428.7]]
- [[384, 96, 1, 7168], [3, 81856.5]]
- [[384, 256, 1, 7168], [4, 174627.5]]
- [[384, 640, 1, 7168], [8, 338754.8]]
- [[384, 4096, 1, 7168], [9, 677946.4]]
- [[512, 512, 32, 128], [10, 164778.5]]
- [[640, 640, 1, 640], [11, 100275.8]]
- [[1001, 777, 1, 1023], [12, 208427.5]]
- [[1024, 8, 1, 3072], [13, 11116.7]]
- [[1024, 48, 1, 3072], [14, 63978.3]]
- [[1024, 256, 1, 3072], [5, 243602.8]]
- [[1024, 320, 1, 3072], [15, 253687.0]]
- [[1024, 768, 1, 3072], [16, 443426.9]]
- [[1024, 16384, 1, 3072], [17, 1133731.0]]
- [[2112, 1, 1, 7168], [18, 4106.6]]
- [[2112, 32, 1, 7168], [19, 119249.1]]
- [[2112, 128, 1, 7168], [20, 329621.5]]
- [[2112, 256, 1, 7168], [21, 485598.3]]
- [[2112, 512, 1, 7168], [22, 666790.3]]
- [[2112, 1536, 1, 7168], [23, 940663.0]]
- [[2304, 16, 1, 6144], [18, 60668.5]]
- [[2304, 64, 1, 6144], [24, 210160.9]]
- [[2304, 192, 1, 6144], [25, 423070.1]]
- [[2304, 384, 1, 6144], [16, 613593.2]]
- [[2304, 1152, 1, 6144], [26, 855501.4]]
- [[2304, 8192, 1, 6144], [27, 1235503.1]]
- [[2560, 8, 1, 8192], [13, 37216.5]]
- [[2560, 32, 1, 8192], [28, 128171.9]]
- [[2560, 160, 1, 8192], [15, 414376.9]]
- [[2560, 288, 1, 8192], [29, 566272.2]]
- [[2560, 1024, 1, 8192], [26, 860178.2]]
- [[2560, 3072, 1, 8192], [30, 946366.2]]
- [[3072, 1, 1, 5120], [13, 4558.7]]
- [[3072, 64, 1, 5120], [31, 213333.9]]
- [[3072, 128, 1, 5120], [32, 353308.5]]
- [[3072, 256, 1, 5120], [33, 516487.9]]
- [[3072, 1024, 1, 5120], [34, 885972.1]]
- [[3072, 4096, 1, 5120], [35, 1074905.8]]
- [[4096, 8, 1, 4096], [36, 39496.8]]
- [[4096, 16, 1, 512], [13, 20868.9]]
- [[4096, 32, 1, 4096], [28, 143365.3]]
- [[4096, 48, 1, 512], [37, 51654.0]]
- [[4096, 96, 1, 4096], [38, 308530.4]]
- [[4096, 128, 1, 512], [39, 118600.5]]
- [[4096, 320, 1, 512], [40, 196288.3]]
- [[4096, 512, 1, 4096], [26, 658835.2]]
- [[4096, 640, 1, 512], [41, 301760.3]]
- [[4096, 768, 1, 4096], [23, 848898.6]]
- [[4096, 2048, 1, 512], [30, 445211.5]]
- [[4096, 4096, 1, 4096], [42, 1159624.0]]
- [[5120, 1, 1, 1280], [43, 2824.5]]
- [[5120, 16, 1, 5120], [36, 91398.5]]
- [[5120, 32, 1, 5120], [44, 159858.7]]
- [[5120, 64, 1, 1280], [45, 152982.7]]
- [[5120, 128, 1, 5120], [46, 438654.2]]
- [[5120, 256, 1, 1280], [47, 364591.6]]
- [[5120, 288, 1, 5120], [40, 593124.0]]
- [[5120, 384, 1, 1280], [48, 492929.5]]
- [[5120, 512, 1, 1280], [49, 527500.3]]
- [[5120, 1152, 1, 5120], [50, 855501.8]]
- [[5120, 1536, 1, 5120], [51, 909022.1]]
- [[5120, 16384, 1, 1280], [42, 934981.4]]
- [[6144, 8, 1, 12288], [36, 59201.5]]
- [[6144, 64, 1, 12288], [52, 386153.0]]
- [[6144, 192, 1, 12288], [53, 744812.2]]
- [[6144, 256, 1, 12288], [54, 745148.7]]
- [[6144, 1024, 1, 12288], [55, 968894.5]]
- [[6144, 8192, 1, 12288], [42, 1253069.0]]
- [[6400, 1, 1, 5120], [13, 6292.5]]
- [[6400, 48, 1, 5120], [37, 249600.4]]
- [[6400, 160, 1, 5120], [53, 524996.9]]
- [[6400, 320, 1, 5120], [56, 672496.9]]
- [[6400, 1024, 1, 5120], [34, 912534.6]]
- [[6400, 3072, 1, 5120], [57, 1239143.3]]
- [[7168, 1, 1, 8192], [13, 7190.1]]
- [[7168, 8, 1, 2048], [36, 38314.2]]
- [[7168, 16, 1, 768], [43, 43874.7]]
- [[7168, 32, 1, 768], [58, 84801.9]]
- [[7168, 32, 1, 8192], [44, 219852.1]]
- [[7168, 64, 1, 2048], [59, 245176.7]]
- [[7168, 96, 1, 8192], [60, 490137.7]]
- [[7168, 128, 1, 768], [46, 235016.6]]
- [[7168, 128, 1, 2048], [46, 398310.7]]
- [[7168, 288, 1, 8192], [61, 753780.6]]
- [[7168, 384, 1, 2048], [62, 680868.2]]
- [[7168, 512, 1, 768], [34, 480178.1]]
- [[7168, 512, 1, 8192], [34, 1007819.9]]
- [[7168, 640, 1, 768], [63, 506376.7]]
- [[7168, 768, 1, 2048], [64, 697292.6]]
- [[7168, 2048, 1, 2048], [65, 996942.4]]
- [[7168, 4096, 1, 768], [66, 739621.3]]
- [[7168, 4096, 1, 8192], [35, 1175236.5]]
- [[8192, 16, 1, 8192], [13, 114431.6]]
- [[8192, 64, 1, 8192], [67, 385778.9]]
- [[8192, 128, 1, 8192], [68, 598809.5]]
- [[8192, 256, 1, 8192], [61, 729987.1]]
- [[8192, 1152, 1, 8192], [69, 1060184.4]]
- [[8192, 8192, 1, 8192], [42, 1238026.5]]
- [[10240, 8, 1, 4096], [70, 52490.6]]
- [[10240, 48, 1, 4096], [71, 279281.0]]
- [[10240, 128, 1, 4096], [72, 530978.7]]
- [[10240, 320, 1, 4096], [73, 659754.5]]
- [[10240, 1024, 1, 4096], [74, 979768.6]]
- [[10240, 1536, 1, 4096], [42, 1139116.2]]
- [[12288, 1, 1, 1536], [43, 5330.0]]
- [[12288, 32, 1, 1536], [75, 155424.9]]
- [[12288, 192, 1, 1536], [76, 538274.7]]
- [[12288, 512, 1, 1536], [77, 686462.1]]
- [[12288, 1024, 1, 1536], [78, 849123.2]]
- [[12288, 8192, 1, 1536], [42, 970936.1]]
- [[16384, 16, 1, 4096], [43, 115796.1]]
- [[16384, 64, 1, 4096], [79, 404009.7]]
- [[16384, 160, 1, 4096], [80, 0.0]]
- [[16384, 384, 1, 4096], [81, 857951.8]]
- [[16384, 640, 1, 4096], [82, 954959.1]]
- [[16384, 3072, 1, 4096], [42, 1176571.1]]
- [[26624, 8, 1, 16384], [70, 65783.0]]
- [[26624, 32, 1, 16384], [83, 261066.5]]
- [[26624, 128, 1, 16384], [84, 962062.5]]
- [[26624, 288, 1, 16384], [61, 909634.4]]
- [[26624, 768, 1, 16384], [85, 1190110.4]]
- [[26624, 2048, 1, 16384], [86, 1261238.1]]
- [[129280, 1, 1, 4096], [87, 8202.3]]
- [[129280, 16, 1, 4096], [87, 133051.1]]
- [[129280, 64, 1, 4096], [88, 486775.1]]
- [[129280, 128, 1, 4096], [89, 798465.3]]
- [[129280, 320, 1, 4096], [90, 956569.0]]
- [[129280, 1024, 1, 4096], [91, 1202240.9]]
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
