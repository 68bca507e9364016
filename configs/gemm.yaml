# A first library: bf16 GEMM in two tile sizes, for both targets.
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: B # bf16
      DestDataType: B
      ComputeDataType: S # f32
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: false
      Batched: true
    - ForkParameters:
        - MatrixInstruction:
            # A 16x16x16 MFMA in one block; MFMAs a wave along M and N; waves along M and N.
            - [16, 16, 16, 1, 1, 2, 2, 2, 2] # a 64x64 tile
            - [16, 16, 16, 1, 1, 4, 4, 2, 2] # a 128x128 tile
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - SourceSwap: [true]
      BenchmarkFinalParameters:
        - ProblemSizes:
            - Exact: [1024, 1024, 1, 1024] # M, N, batch, K
