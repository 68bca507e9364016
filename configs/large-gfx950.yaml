# The fastest 256x256 bf16, fp8 and MXFP4 kernels for gfx950: four waves, loading straight to LDS.
TestParameters:
  marks: [skip-gfx942]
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
        - MatrixInstruction: [[16, 16, 32, 1, 1, 8, 8, 2, 2]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - DirectToLds: [1]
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
        - MatrixInstruction: [[16, 16, 32, 1, 1, 8, 8, 2, 2]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - DirectToLds: [1]
  - - OperationType: GEMM
      DataType: B
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: false
      TransposeB: true
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 32, 1, 1, 8, 8, 2, 2]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - DirectToLds: [1]
  - - OperationType: GEMM
      DataType: B
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: true
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 32, 1, 1, 8, 8, 2, 2]]
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - DirectToLds: [1]
        - SourceSwap: [true]
  - - OperationType: GEMM
      DataType: F8
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: false
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 128, 1, 1, 8, 8, 2, 2]]
        - DepthU: [128]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - DirectToLds: [1]
        - SourceSwap: [true]
  - - OperationType: GEMM
      DataType: F8
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: false
      TransposeB: false
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 128, 1, 1, 8, 8, 2, 2]]
        - DepthU: [128]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - DirectToLds: [1]
  - - OperationType: GEMM
      DataType: F8
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: false
      TransposeB: true
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 128, 1, 1, 8, 8, 2, 2]]
        - DepthU: [128]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - DirectToLds: [1]
  - - OperationType: GEMM
      DataType: F8
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: true
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 128, 1, 1, 8, 8, 2, 2]]
        - DepthU: [128]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - DirectToLds: [1]
        - SourceSwap: [true]
  - - OperationType: GEMM
      DataType: F4
      DestDataType: B
      ComputeDataType: S
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: false
      MXBlockA: 32
      MXBlockB: 32
      Batched: true
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 128, 1, 1, 8, 8, 2, 2]]
        - DepthU: [256]
        - PrefetchGlobalRead: [2]
        - WorkGroupMapping: [4]
        - WorkGroupMappingXCC: [8]
        - DirectToLds: [1]
        - MXScaleFormat: [HostPreSwizzle, NoSwizzle]
