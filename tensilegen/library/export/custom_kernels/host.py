"""Tables of what hipBLASLt's development sources expect of a custom kernel.

Source: projects/hipblaslt in ROCm/rocm-libraries. docs/custom-kernels.md lists files and commits.
"""

from itertools import product
from types import MappingProxyType

from tensilegen.isa.abi import Codes

ACTIVATION_CODES = MappingProxyType(
    {"none": 0, "abs": 1, "clippedrelu": 2, "gelu": 3, "leakyrelu": 4, "relu": 5, "sigmoid": 6}
    | {"tanh": 7, "geluscaling": 10, "silu": 11, "swish": 12, "clamp": 13}
)
# Both in the bias_type argument and in logic files.
TYPE_CODES = MappingProxyType(
    {"f32": 0, "f64": 1, "f16": 4, "i32": 6, "bf16": 7, "i8": 8, "xf32": 10}
    | {"fp8_fnuz": 11, "bf8_fnuz": 12, "fp8": 15, "bf8": 16, "fp6": 19, "bf6": 20, "fp4": 21}
)
CODES = Codes.of(ACTIVATION_CODES, TYPE_CODES)

ARGUMENT_TYPES = MappingProxyType(
    {"ptr": "address", "u32": "uint32", "u64": "uint64", "i32": "int32"}
    | {"f32": "float32", "f64": "float64"}
)
# The host fills each argument by its semantic, in the order that the kernel declares.
SEMANTICS = MappingProxyType(
    {
        "gemm_count": "GemmInfo",
        "internal_args": "InternalArgs",  # also writes the next two, so they must follow it
        "internal_args1": "InternalArgs1",
        "num_workgroups": "NumWorkGroups",
        "size_m": "SizeFree0",
        "size_n": "SizeFree1",
        "batch": "SizeFree2",
        "size_k": "SizeSum",
        **{name: f"Address{name.upper()}" for name in "abcde"},
        **{f"ld{name}": f"Stride{name.upper()}0" for name in "abcde"},
        **{f"stride_{name}": f"Stride{name.upper()}1" for name in "abcde"},
        **{f"mx_{name}": f"AddressMXScale{name.upper()}" for name in "ab"},
        **{f"ld_mx_{name}": f"StrideScale{name.upper()}0" for name in "ab"},
        **{f"stride_mx_{name}": f"StrideScale{name.upper()}1" for name in "ab"},
        **{f"scale_{name}": f"AddressScale{name.upper()}" for name in "abcd"},
        **{f"batch_offset_{name}": f"BatchOffset{name.upper()}" for name in "abcd"},
        "alpha": "Alpha",
        "beta": "Beta",
        "alpha_vector": "AddressScaleAlphaVec",
        "bias": "AddressBias",
        "bias_type": "BiasType",
        "stride_bias": "StrideBias",
        "factor_dim": "FactorDim",
        "activation_0": "ActivationArg",
        "activation_1": "ActivationArg",
        "activation_type": "ActivationTypeArg",
        "amax": "AddressAmaxOut",
        "amax_workspace": "AmaxWS",
        "amax_counter": "AmaxSync",
        "final_d": "AddressTD",
        "counters": "Synchronizer",
        "gsu_sync": "GSUSync",
    }
)
# In bytes, added to each address of a pointer-array batch.
BATCH_OFFSETS = tuple(f"batch_offset_{name}" for name in "dcab")

CODE_OBJECT_VERSION = 4  # the kernels are linked with hipBLASLt's own
LARGEST_MULTIPLE = 256  # an Assert*ElementMultiple must divide it
# The host launches its reduction kernel with four arguments missing when the GEMM is a custom
# kernel, so every split must sum its own parts.
SPLIT = "MultipleBufferSingleKernel"

SCHEDULE_NAMES = MappingProxyType({"gfx942": "aquavanjaram", "gfx950": "gfx950"})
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
