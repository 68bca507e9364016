# Pre-shuffled weights: A is stored in the order in which the MFMAs take it.
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: H
      DestDataType: H
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: false
      SwizzleTensorA: true
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 16, 1, 1, 2, 2, 4, 1]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - DirectToVgprA: [true]
