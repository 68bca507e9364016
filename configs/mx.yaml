# Block-scaled MXFP4 on gfx950, with plain and with pre-swizzled scales.
TestParameters:
  marks: [skip-gfx942]
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: F4
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: false
      MXBlockA: 32
      MXBlockB: 32
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 128, 1, 1, 2, 2, 2, 2]]
        - DepthU: [256]
        - PrefetchGlobalRead: [2]
        - DirectToLds: [1]
        - MXScaleFormat: [NoSwizzle, HostPreSwizzle]
