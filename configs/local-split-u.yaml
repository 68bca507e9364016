# LocalSplitU: the waves of a workgroup share K, which suits a small tile.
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
        - MatrixInstruction: [[16, 16, 16, 1, 1, 2, 2, 1, 1]]
        - DepthU: [128]
        - PrefetchGlobalRead: [2]
        - WorkGroup: [[16, 4, 4]] # the last item is LocalSplitU
