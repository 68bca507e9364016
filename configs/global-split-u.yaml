# GlobalSplitU: several workgroups share a tile's K, under each of the three algorithms.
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
        - MatrixInstruction: [[16, 16, 16, 1, 1, 2, 1, 2, 2]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - GlobalSplitU: [4] # a launch value, and -1 lets the runtime choose
        - GlobalSplitUAlgorithm: [MultipleBuffer, MultipleBufferSingleKernel, SingleBuffer]
