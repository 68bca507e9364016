# xf32 on gfx950: f32 in memory, split into two bf16 and multiplied by three bf16 MFMAs.
TestParameters:
  marks: [skip-gfx942]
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
        - MatrixInstruction: [[16, 16, 32, 1, 1, 2, 2, 2, 2]]
        - DepthU: [32]
        - PrefetchGlobalRead: [2]
