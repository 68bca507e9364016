# Mixed inputs: fp8 weights with f16 activations, converted before or after LDS.
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: H
      DestDataType: H
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: false
      DataTypeA: F8
      UseScaleAB: Scalar
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 16, 1, 1, 2, 2, 2, 2]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - ConvertAfterDS: [false, true]
