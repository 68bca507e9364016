# Grouped GEMM and the two GEMMs of an expert layer; see docs/grouped.md.
# The weights are A, stored as (experts, outputs, K), and the tokens are B.
BenchmarkProblems:
  - - &grouped
      DataType: bf16
      TransposeA: true
      TransposeB: false
      GroupedGemm: true
      UseBias: 1
    - &tile
      ForkParameters:
        MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2]
        DepthU: 64
        PrefetchGlobalRead: 2
        SourceSwap: true
  # Gathers each expert's tokens, and multiplies silu(gate) by up.
  - [{<<: *grouped, GatherB: true, Gated: true, Activation: true, ActivationType: silu}, *tile]
  # Weights each row, and adds it to its token's.
  - [{<<: *grouped, DestDataType: f32, ScatterD: true}, *tile]
