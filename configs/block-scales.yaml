# fp8 with an f32 scale for each 128x128 of the weights (A) and each 1x128 of the activations (B).
BenchmarkProblems:
  - - DataType: F8
      DestDataType: B
      TransposeA: true
      TransposeB: false
      MXBlockA: 128
      MXBlockB: 128
      MXBlockFreeA: 128
      DataTypeMXSA: S
      DataTypeMXSB: S
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 32, 1, 1, 2, 2, 2, 2]]
        - DepthU: [128]
        - PrefetchGlobalRead: [2]
