# The fastest 256x256 bf16 kernels for gfx942: one operand bypasses LDS. That halves the LDS
# writes, and spreads the loads, which a stride that is a power of two slows, over the whole K step.
TestParameters:
  marks: [skip-gfx950]
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: B
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: false
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 16, 1, 1, 4, 16, 4, 1]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - DirectToVgprA: [true]
        - SourceSwap: [true]
  - - OperationType: GEMM
      DataType: B
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: false
      TransposeB: false
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 16, 1, 1, 16, 4, 1, 4]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - DirectToVgprB: [true]
        - SourceSwap: [true]
  - - OperationType: GEMM
      DataType: B
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: false
      TransposeB: true
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 16, 1, 1, 4, 16, 4, 1]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - DirectToVgprA: [true]
        - SourceSwap: [true]
  - - OperationType: GEMM
      DataType: B
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: true
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 16, 1, 1, 4, 16, 4, 1]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - DirectToVgprA: [true]
        - SourceSwap: [true]
