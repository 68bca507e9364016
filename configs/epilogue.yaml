# A fused epilogue: fp8 in and out, with scales, bias, a choice of activation, E and amax.
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: F8
      DestDataType: F8
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: false
      UseScaleAB: Scalar
      UseScaleCD: true
      UseScaleAlphaVec: 1
      UseBias: 1
      BiasDataTypeList: [S, B]
      UseE: true
      DataTypeE: B
      Activation: true
      ActivationType: hipblaslt_all
      OutputAmaxD: true
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 32, 1, 1, 2, 2, 2, 2]]
        - DepthU: [128]
        - PrefetchGlobalRead: [2]
