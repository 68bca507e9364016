# SwiGLU: silu(x @ gate.T) * (x @ up.T), from one weight matrix that holds gate and then up.
BenchmarkProblems:
  - - DataType: bf16
      TransposeA: true
      TransposeB: false
      Gated: true
      Activation: true
      ActivationType: silu
    - ForkParameters:
        MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2]
        DepthU: 64
        GlobalSplitU: 0
