# MXFP4 times MXFP6, both contiguous along their rows. mx.along_rows makes such operands.
TestParameters:
  marks: [skip-gfx942]
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: F4F6
      DestDataType: B
      ComputeDataType: S
      TransposeA: false
      TransposeB: true
      MXBlockA: 32
      MXBlockB: 32
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 128, 1, 1, 2, 2, 2, 1]]
        - DepthU: [128]
        - PrefetchGlobalRead: [2]
