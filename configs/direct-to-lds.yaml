# DirectToLds: loads go into LDS without passing through registers, as wide as the target allows.
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: B
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: false
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 16, 1, 1, 2, 2, 2, 2]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2, 3]
        - SourceSwap: [true]
        - DirectToLds: [1] # 2 for A alone, 3 for B alone
