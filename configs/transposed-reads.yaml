# LDSTrInst on gfx950: LDS reads transpose an operand that is contiguous along M or N.
TestParameters:
  marks: [skip-gfx942]
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: B
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: false
      TransposeB: true
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 32, 1, 1, 2, 2, 2, 2]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - LDSTrInst: [true]
        - DirectToLds: [0, 1]
  - - OperationType: GEMM
      DataType: F8
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: false
      TransposeB: true
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 128, 1, 1, 2, 2, 2, 2]]
        - DepthU: [128]
        - PrefetchGlobalRead: [2]
        - LDSTrInst: [true]
        - DirectToLds: [1]
