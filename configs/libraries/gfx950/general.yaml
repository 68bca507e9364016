# General kernels for every problem type that hipBLASLt's own tests call on gfx950.
# Each takes any size and alignment. They are not tuned.
#
# A kernel with bias, scales or activations also serves calls without them. hipBLASLt needs a kernel
# of its own for each choice of types, transposes, E, amax, swizzle and kind of scale.
LibraryLogic: {ArchitectureName: gfx950}
BenchmarkProblems:
  # f16 and bf16. These can split K, and have a second tile for large sizes.
  - - &fused
      DataType: f16
      DestDataType: [f16, f32]
      TransposeA: [false, true]
      TransposeB: [false, true]
      UseBias: 1
      UseScaleAlphaVec: 1
      Activation: true
      ActivationType: hipblaslt_all
    - &two_16_bit_tiles
      BenchmarkCommonParameters: &common {PrefetchGlobalRead: 2, SourceSwap: true}
      ForkParameters:
        MatrixInstruction:
          - &small_16_bit [16, 16, 32, 1, 1, 2, 2, 2, 2]
          - [16, 16, 32, 1, 1, 4, 4, 2, 2]
        DepthU: 64
  - [{<<: *fused, DataType: bf16, DestDataType: [bf16, f32]}, *two_16_bit_tiles]

  # f32, f64 and i8. From here on a type has one 64x64 tile, and does not split K.
  - - {<<: *fused, DataType: f32, DestDataType: f32}
    - &f32_tile
      BenchmarkCommonParameters: &unsplit {<<: *common, GlobalSplitU: 0}
      ForkParameters: {MatrixInstruction: [16, 16, 4, 1, 1, 2, 2, 2, 2], DepthU: 32}
  - - {DataType: f64, TransposeA: [false, true], TransposeB: [false, true]}
    - BenchmarkCommonParameters: *unsplit
      ForkParameters: {MatrixInstruction: [16, 16, 4, 1, 1, 2, 2, 2, 2], DepthU: 16}
  - - {<<: *fused, DataType: i8, DestDataType: [i8, i32], UseBias: 0}
    - &8_bit_tile
      BenchmarkCommonParameters: *unsplit
      ForkParameters: {MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2], DepthU: 64}

  # With the E output.
  - - {<<: *fused, UseE: true}
    - &16_bit_tile
      BenchmarkCommonParameters: *unsplit
      ForkParameters: {MatrixInstruction: *small_16_bit, DepthU: 64}
  - [{<<: *fused, UseE: true, DataType: bf16, DestDataType: [bf16, f32]}, *16_bit_tile]
  - [{<<: *fused, UseE: true, DataType: f32, DestDataType: f32}, *f32_tile]

  # fp8 and bf8 with scalar scales, and with a scale for each row and column.
  - - &fp8
      <<: *fused
      DataType: [F8, F8B8, B8F8, B8]
      DestDataType: [f16, bf16, f32]
      UseScaleAB: Scalar
      BiasDataTypeList: [f16, bf16, f32]
    - *8_bit_tile
  - - <<: [&TN {TransposeA: true, TransposeB: false}, *fp8]
      DataType: F8
      DestDataType: [f16, bf16]
      UseScaleAB: Vector
    - *8_bit_tile

  # xf32.
  - - {<<: *fused, DataType: f32, DestDataType: f32, F32XdlMathOp: X}
    - BenchmarkCommonParameters: *unsplit
      ForkParameters: {MatrixInstruction: *small_16_bit, DepthU: 32}

  # f32 inputs, multiplied as bf16.
  - - {<<: *fused, DataType: bf16, DataTypeA: f32, DataTypeB: f32, DestDataType: f32}
    - *16_bit_tile

  # Grouped GEMM.
  - [&grouped {<<: *fused, GroupedGemm: true}, *16_bit_tile]
  - [{<<: *grouped, DataType: bf16, DestDataType: bf16}, *16_bit_tile]

  # Gradients: dgelu with or without the bias gradient of D, and the bias gradients of A and B.
  - - &dgelu {<<: *fused, Gradient: true, DataType: f16, DestDataType: f16}
    - *16_bit_tile
  - [{<<: *dgelu, DataType: bf16, DestDataType: bf16}, *16_bit_tile]
  - [{<<: *dgelu, DataType: f32, DestDataType: f32}, *f32_tile]
  - - &bgrad_a {<<: *dgelu, BiasSrc: A, Activation: false, ActivationType: none}
    - *16_bit_tile
  - [{<<: *bgrad_a, DataType: bf16, DestDataType: bf16}, *16_bit_tile]
  - [{<<: *bgrad_a, DataType: f32, DestDataType: f32}, *f32_tile]
  - [&bgrad_b {<<: *bgrad_a, BiasSrc: B, DestDataType: [f16, f32]}, *16_bit_tile]
  - [{<<: *bgrad_b, DataType: bf16, DestDataType: [bf16, f32]}, *16_bit_tile]
  - [{<<: *bgrad_b, DataType: f32, DestDataType: f32}, *f32_tile]
