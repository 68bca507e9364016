# Multi-block MFMA: sixteen 4x4 blocks along M make a tile for very few columns.
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: H
      DestDataType: H
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: false
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[4, 4, 4, 16, 16, 1, 2, 2, 1]] # a 128x8 tile
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
