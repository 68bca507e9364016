# xf32 on gfx942: f32 in memory, multiplied with 10 mantissa bits at four times the rate.
TestParameters:
  marks: [skip-gfx950]
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: S
      DestDataType: S
      ComputeDataType: S
      TransposeA: true
      TransposeB: false
      F32XdlMathOp: X
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 8, 1, 1, 2, 2, 2, 2]]
        - DepthU: [32]
        - PrefetchGlobalRead: [2]
