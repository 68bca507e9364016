# 4-bit weights (A) times 16-bit activations (B), in a tile for up to 16 tokens.
BenchmarkProblems:
  # As AWQ stores them: unsigned, with an f16 scale and a zero point for each 128.
  - - DataType: H
      DataTypeA: I4
      Int4EncodingA: UnsignedBias8
      UseScaleAB: Block
      ScaleBlockSizesA: [128]
      ScaleZeroPointA: true
      TransposeA: true
      TransposeB: false
    - &decoding
      ForkParameters:
        - MatrixInstruction: [[16, 16, 16, 1, 1, 2, 1, 1, 1]]
        - WorkGroup: [[16, 4, 2]]
        - DepthU: [256]
        - PrefetchGlobalRead: [2]
  # MXFP4.
  - - DataType: B
      DataTypeA: F4
      MXBlockA: 32
      TransposeA: true
      TransposeB: false
    - *decoding
