# Stream-K: a fixed grid of workgroups shares all tiles' K steps evenly.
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
        - PrefetchGlobalRead: [2]
        - GlobalSplitU: [0]
        - StreamK: [3]
  - - OperationType: GEMM
      DataType: S
      DestDataType: S
      ComputeDataType: S
      TransposeA: true
      TransposeB: false
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 4, 1, 1, 2, 2, 2, 2]]
        - DepthU: [16]
        - PrefetchGlobalRead: [2]
        - GlobalSplitU: [0]
        - StreamK: [3]
        - StreamKAtomic: [1] # pieces add into D, and nobody waits
