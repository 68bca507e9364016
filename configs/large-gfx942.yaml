# The fastest 256x256 bf16 kernels for gfx942: eight waves, so that MFMAs hide LDS writes.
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
        - MatrixInstruction: [[16, 16, 16, 1, 1, 8, 4, 2, 4]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - 1LDSBuffer: [1]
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
        - MatrixInstruction: [[16, 16, 16, 1, 1, 8, 4, 2, 4]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - 1LDSBuffer: [1]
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
        - MatrixInstruction: [[16, 16, 16, 1, 1, 8, 4, 2, 4]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - 1LDSBuffer: [1]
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
        - MatrixInstruction: [[16, 16, 16, 1, 1, 8, 4, 2, 4]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - 1LDSBuffer: [1]
        - SourceSwap: [true]
