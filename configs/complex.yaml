# Complex single, and complex double with A conjugated and transposed.
BenchmarkProblems:
  - - {OperationType: GEMM, DataType: C, TransposeA: false, TransposeB: false, Batched: true}
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 4, 1, 1, 2, 2, 2, 2]]
        - DepthU: [16]
        - PrefetchGlobalRead: [2]
  - - OperationType: GEMM
      DataType: Z
      TransposeA: true
      TransposeB: false
      ComplexConjugateA: true
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 4, 1, 1, 2, 1, 1, 2]]
        - DepthU: [8]
        - PrefetchGlobalRead: [2]
