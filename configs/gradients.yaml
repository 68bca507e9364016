# The backward pass of a linear layer with a bias and gelu, for PyTorch's row-major tensors.
BenchmarkProblems:
  # dz = (dy @ w) * gelu'(e), and the gradient of the bias that went into e.
  - - DataType: bf16
      TransposeA: false
      TransposeB: false
      Gradient: true
      Activation: true
      ActivationType: dgelu
      UseBias: 1
      BiasSrc: D
    - &tile
      ForkParameters:
        MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2]
        DepthU: 32
        GlobalSplitU: 0
  # dw = dy.T @ x, and the sum of dy over the tokens.
  - - {DataType: bf16, TransposeA: false, TransposeB: true, Gradient: true, UseBias: 1, BiasSrc: B}
    - *tile
