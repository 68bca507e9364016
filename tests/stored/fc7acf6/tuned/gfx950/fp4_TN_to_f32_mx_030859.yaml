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
ProblemType: {OperationType: GEMM, DataType: F4, DataTypeA: F4, DataTypeB: F4,
  MacDataTypeA: F4, MacDataTypeB: F4, DestDataType: S, ComputeDataType: S,
  DataTypeE: S, DataTypeAmaxD: S, BiasDataTypeList: [], UseE: false,
  Activation: false, ActivationType: none, OutputAmaxD: false, TransposeA: true,
  TransposeB: false, UseBeta: true, UseScaleAB: '', UseScaleCD: false,
  UseScaleAlphaVec: 0, UseBias: 0, MXBlockA: 32, MXBlockB: 32,
  SwizzleTensorA: false, SwizzleTensorB: false, HighPrecisionAccumulate: true,
  Batched: true}
DefaultSolution: {DepthU: 256, MXScaleFormat: HostPreSwizzle, GlobalSplitU: 0}
Solutions:
- {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1],
  WorkGroup: [16, 4, 1]}
ExactLogic:
- [[40, 6, 1, 288], [0, 51.0]]
