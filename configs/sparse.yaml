# 2:4 sparse weights as A, on the sparse MFMAs. tensilegen.sparse.pack makes the operand.
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: H
      DestDataType: H
      ComputeDataType: S
      TransposeA: true
      TransposeB: false
      Sparse: 1
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 32, 1, 1, 2, 2, 2, 2]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
