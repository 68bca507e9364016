# f64, i8, and fp8 times bf8 in the target's own encoding.
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: D
      DestDataType: D
      ComputeDataType: D
      TransposeA: false
      TransposeB: false
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 4, 1, 1, 2, 2, 2, 2]]
        - DepthU: [16]
        - PrefetchGlobalRead: [2]
        - SourceSwap: [true]
  - - OperationType: GEMM
      DataType: I8
      DestDataType: I
      ComputeDataType: I
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: false
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 32, 1, 1, 2, 2, 2, 2]]
        - DepthU: [128]
        - PrefetchGlobalRead: [2]
  - - OperationType: GEMM
      DataType: F8B8
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: false
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 32, 1, 1, 2, 2, 2, 2]]
        - DepthU: [128]
        - PrefetchGlobalRead: [2]
