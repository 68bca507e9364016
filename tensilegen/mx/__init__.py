"""Block-scaled, quantised and pre-shuffled operands for `gemm`.

    a = mx.quantize(x, "fp4")            # (M, K)
    b = mx.quantize(w, "fp4", axis=0)    # (K, N)
    d = lib.gemm(a, b)

Sources: the OCP Microscaling Formats specification 1.0, hipBLASLt's swizzled orders, and the
packings of AutoGPTQ and AutoAWQ.
"""

from tensilegen.mx.checkpoints import from_awq, from_bytes, from_gptq, to_fnuz
from tensilegen.mx.layouts import along_rows, swizzle, swizzle_scales, transpose_scales
from tensilegen.mx.packed import Packed, pack
from tensilegen.mx.quantisation import dequantize, quantize, quantize_blocks

__all__ = [
    "Packed",
    "along_rows",
    "dequantize",
    "from_awq",
    "from_bytes",
    "from_gptq",
    "pack",
    "quantize",
    "quantize_blocks",
    "swizzle",
    "swizzle_scales",
    "to_fnuz",
    "transpose_scales",
]
