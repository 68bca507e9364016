# DirectToVgpr: one operand, or both, goes from global memory straight to the MFMAs.
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: H
      DestDataType: H
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: false
      TransposeB: false
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 16, 1, 1, 2, 2, 4, 1]] # waves along M, so each loads its own rows of A
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - SourceSwap: [true]
        - DirectToVgprA: [true]
        - DirectToVgprB: [false, true]
