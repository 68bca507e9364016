"""Tables of what hipBLASLt's development sources expect of a custom kernel.

Source: projects/hipblaslt in ROCm/rocm-libraries. docs/custom-kernels.md lists files and commits.
"""

from itertools import product
from types import MappingProxyType

ARGUMENT_TYPES = MappingProxyType(
    {"ptr": "address", "u32": "uint32", "u64": "uint64", "i32": "int32"}
    | {"f32": "float32", "f64": "float64"}
)

LARGEST_MULTIPLE = 256  # an Assert*ElementMultiple must divide it
# The host launches its reduction kernel with four arguments missing when the GEMM is a custom
# kernel, so every split must sum its own parts.
SPLIT = "MultipleBufferSingleKernel"

# The DeviceNames of each logic file. The first serves all chips, but a stock file that names a
# chip exactly would be searched before it.
DEVICE_NAMES = MappingProxyType(
    {"gfx942": (("0049", "0050"),), "gfx950": (("75a0",), ("75a3",))},
)

_WIDE = ("f32", "f16", "bf16")
_FNUZ, _OCP, _SIX_BIT = ("fp8_fnuz", "bf8_fnuz"), ("fp8", "bf8"), ("fp6", "bf6")
_MIXED = (("fp8", "fp6"), ("fp8", "fp4"), ("fp6", "fp4"), ("bf6", "fp4"))
# The types of D for each pair of MFMA inputs. Any other fails hipBLASLt's whole build.
DEST_TYPES = MappingProxyType(
    {
        ("f64", "f64"): ("f64",),
        ("f32", "f32"): ("f32",),
        ("xf32", "xf32"): ("f32",),
        ("f16", "f16"): ("f32", "f16", "fp8_fnuz", "fp8"),
        ("bf16", "bf16"): _WIDE,
        ("i8", "i8"): ("i32", "i8", "f16", "bf16"),
        ("fp4", "fp4"): (*_WIDE, "fp8"),
        **dict.fromkeys(product(_FNUZ, repeat=2), _WIDE + _FNUZ),
        **dict.fromkeys(product(_OCP, repeat=2), _WIDE + _OCP),
        **dict.fromkeys(product(_SIX_BIT, repeat=2), _WIDE + _OCP),
        **dict.fromkeys([*_MIXED, *((b, a) for a, b in _MIXED)], _WIDE),
    }
)
