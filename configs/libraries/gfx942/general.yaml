# General kernels for every problem type that hipBLASLt's own tests call on gfx942.
# Each takes any size and alignment. They are not tuned.
#
# A kernel with bias, scales or activations also serves calls without them. hipBLASLt needs a kernel
# of its own for each choice of types, transposes, E, amax, swizzle and kind of scale.
LibraryLogic: {ArchitectureName: gfx942}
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
          - &small_16_bit [16, 16, 16, 1, 1, 2, 2, 2, 2]
          - [16, 16, 16, 1, 1, 4, 4, 2, 2]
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

  # To fp8 and bf8, with amax and with E.
  - [&to_fp8 {<<: *fp8, DestDataType: [F8, B8], UseScaleCD: true}, *8_bit_tile]
  - [{<<: *to_fp8, OutputAmaxD: true}, *8_bit_tile]
  - [&fp8_e {<<: [*TN, *to_fp8], DataType: F8, DestDataType: F8, UseE: true}, *8_bit_tile]
  - [{<<: *fp8_e, DataTypeE: f16}, *8_bit_tile]
  - [{<<: *fp8_e, DataTypeE: f16, OutputAmaxD: true}, *8_bit_tile]

  # One input in fp8, multiplied as f16.
  - - &mixed {<<: *fused, UseScaleAB: Scalar, DataTypeA: F8}
    - *16_bit_tile
  - [{<<: *mixed, DataTypeA: f16, DataTypeB: F8}, *16_bit_tile]
  - [&mixed_to_fp8 {<<: *mixed, DestDataType: F8, UseScaleCD: true}, *16_bit_tile]
  - [{<<: *mixed_to_fp8, DataTypeA: f16, DataTypeB: F8}, *16_bit_tile]

  # f16 inputs, multiplied as fp8 or bf8.
  - - <<: *fp8
      DataType: [F8, F8B8, B8F8]
      DataTypeA: f16
      DataTypeB: f16
      DestDataType: f16
    - *8_bit_tile

  # xf32.
  - - {<<: *fused, DataType: f32, DestDataType: f32, F32XdlMathOp: X}
    - BenchmarkCommonParameters: *unsplit
      ForkParameters: {MatrixInstruction: [16, 16, 8, 1, 1, 2, 2, 2, 2], DepthU: 32}

  # Pre-swizzled A, and pre-swizzled B.
  - - &swizzled_a {<<: [*TN, *fused], SwizzleTensorA: true}
    - &swizzled_a_tile
      BenchmarkCommonParameters: &direct_a {<<: *unsplit, DirectToVgprA: true}
      ForkParameters: {MatrixInstruction: [16, 16, 16, 1, 1, 1, 4, 4, 1], DepthU: 64}
  - [{<<: *swizzled_a, DataType: bf16, DestDataType: bf16}, *swizzled_a_tile]
  - - {<<: *swizzled_a, DataType: F8, DestDataType: [f16, bf16], UseScaleAB: Scalar}
    - BenchmarkCommonParameters: *direct_a
      ForkParameters: {MatrixInstruction: [16, 16, 32, 1, 1, 1, 4, 4, 1], DepthU: 128}
  - - &swizzled_b {<<: [*TN, *fused], SwizzleTensorB: true}
    - &swizzled_b_tile
      BenchmarkCommonParameters: &direct_b {<<: *unsplit, DirectToVgprB: true}
      ForkParameters: {MatrixInstruction: [16, 16, 16, 1, 1, 4, 1, 1, 4], DepthU: 64}
  - [{<<: *swizzled_b, DataType: bf16, DestDataType: bf16}, *swizzled_b_tile]
  - - {<<: *swizzled_b, DataType: F8, DestDataType: [f16, bf16], UseScaleAB: Scalar}
    - BenchmarkCommonParameters: *direct_b
      ForkParameters: {MatrixInstruction: [16, 16, 32, 1, 1, 4, 1, 1, 4], DepthU: 128}

  # Grouped GEMM.
  - [&grouped {<<: *fused, GroupedGemm: true}, *16_bit_tile]
  - [{<<: *grouped, DataType: bf16, DestDataType: bf16}, *16_bit_tile]
  - [{<<: *fp8, GroupedGemm: true, DataType: F8, DestDataType: f16}, *8_bit_tile]
  - - {<<: *grouped, DataType: f32, DestDataType: f32, F32XdlMathOp: X}
    - BenchmarkCommonParameters: *unsplit
      ForkParameters: {MatrixInstruction: [16, 16, 8, 1, 1, 2, 2, 2, 2], DepthU: 32}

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
  - - <<: *fp8
      DestDataType: f32
      Gradient: true
      BiasSrc: B
      Activation: false
      ActivationType: none
    - *8_bit_tile
