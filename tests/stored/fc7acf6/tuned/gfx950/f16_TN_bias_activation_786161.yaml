# Made by `tensilegen tune`. Speeds are modelled GFLOPS, or 0 for a winner with no close rival.
MinimumRequiredVersion: 5.0.0
ScheduleName: gfx950
ArchitectureName: gfx950
CUCount: null
DeviceNames: fallback
LibraryType: Equality
PerfMetric: DeviceEfficiency
IndexOrder: [2, 3, 0, 1]
RangeLogic: null
ProblemType: {OperationType: GEMM, DataType: H, DataTypeA: H, DataTypeB: H, MacDataTypeA: H,
  MacDataTypeB: H, DestDataType: H, ComputeDataType: S, DataTypeE: H,
  DataTypeAmaxD: S, BiasDataTypeList: [S, H], UseE: false, Activation: true,
  ActivationType: hipblaslt_all, OutputAmaxD: false, TransposeA: true,
  TransposeB: false, UseBeta: true, UseScaleAB: '', UseScaleCD: false,
  UseScaleAlphaVec: 0, UseBias: 1, MXBlockA: 0, MXBlockB: 0, SwizzleTensorA: false,
  SwizzleTensorB: false, HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {DepthU: 32, GlobalSplitU: 4}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 1]}
- {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1],
  WorkGroup: [16, 4, 1], GlobalSplitU: 1}
ExactLogic:
- [[8, 4, 1, 2048], [0, 14.2]]
- [[16, 16, 1, 32], [1, 7.8]]
