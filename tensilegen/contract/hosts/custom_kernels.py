"""hipBLASLt's development sources, which take kernels that declare their own arguments.

Source: projects/hipblaslt in ROCm/rocm-libraries. docs/custom-kernels.md lists files and commits.
"""

from dataclasses import replace
from types import MappingProxyType

from tensilegen.contract.hosts.hipblaslt_7 import HIPBLASLT_7
from tensilegen.contract.hosts.library import EPILOGUE, GEMM, LIBRARY, SINGLE_KERNEL

# In bytes, added to each address of a pointer-array batch.
_BATCH_OFFSETS = "batch_offset_d batch_offset_c batch_offset_a batch_offset_b"

CUSTOM_KERNELS = replace(
    LIBRARY,
    name="hipblaslt-custom-kernels",
    kernargs={"gemm": f"{GEMM} {EPILOGUE} {SINGLE_KERNEL} {_BATCH_OFFSETS}"},
    addressing=frozenset(),
    # drelu took code 9.
    activation_codes={name: code + (code >= 9) for name, code in LIBRARY.activation_codes.items()},
    sends_complex=False,
    type_codes={**HIPBLASLT_7.type_codes, "xf32": 10, "fp6": 19, "bf6": 20, "fp4": 21},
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
