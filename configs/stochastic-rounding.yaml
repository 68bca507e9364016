# f16 inputs that are multiplied as fp8 and bf8, to a bf8 D. All three round stochastically.
BenchmarkProblems:
  - - DataType: F8B8
      DataTypeA: f16
      DataTypeB: f16
      DestDataType: B8
      StochasticRounding: true
      UseScaleAB: Scalar
      TransposeA: true
      TransposeB: false
    - ForkParameters:
        MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2]
        DepthU: 64
        GlobalSplitU: 0
