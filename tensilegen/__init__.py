"""Tensile YAML in, verified AMD GEMM kernels out."""
