"""The numbers that hipBLASLt's host and a kernel agree on.

Source: TensileLite's host library at hipBLASLt 7d9fb683, and in 2025 for swish and clamp.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

# The struct code of each kind of kernel argument.
ARGUMENT_KINDS = MappingProxyType(
    {"u32": "I", "u64": "Q", "i32": "i", "f32": "f", "f64": "d", "ptr": "Q"}
)

# What the bias_type argument holds, by format name.
TYPE_CODES = MappingProxyType(
    {"f32": 0, "f64": 1, "f16": 4, "i32": 6, "bf16": 7, "i8": 8}
    | {"fp8_fnuz": 9, "bf8_fnuz": 10, "fp8": 9, "bf8": 10}
)

HELPER_THREADS = 256
MAX_GSU = 0x3FFF
MAX_STEP_SPAN = 2**31  # bytes that one K step of one input tile must stay under
COUNTER_CAPACITY = 16 * 40960  # zeroed 32-bit words that the host keeps for flags and counters


@dataclass(frozen=True)
class Activation:
    code: int  # what the activation_type argument holds
    arguments: int = 0
    piecewise_linear: bool = True


ACTIVATIONS = MappingProxyType(
    {
        "none": Activation(0),
        "abs": Activation(1),
        "clippedrelu": Activation(2, arguments=2),
        "gelu": Activation(3, piecewise_linear=False),
        "leakyrelu": Activation(4, arguments=1),
        "relu": Activation(5),
        "sigmoid": Activation(6, piecewise_linear=False),
        "tanh": Activation(7, arguments=2, piecewise_linear=False),
        "geluscaling": Activation(9, arguments=1, piecewise_linear=False),
        "silu": Activation(10, piecewise_linear=False),
        "swish": Activation(11, arguments=1, piecewise_linear=False),
        "clamp": Activation(12, arguments=2),
    }
)
CHOSEN_AT_LAUNCH = ("all", "hipblaslt_all")


@dataclass(frozen=True)
class Codes:
    """The numbers that a host sends in activation_type and bias_type, as (name, code) pairs.

    A kernel leaves out an activation or a bias type that its host has no code for.
    """

    activations: tuple[tuple[str, int], ...]
    bias_types: tuple[tuple[str, int], ...]

    @staticmethod
    def of(activations: Mapping[str, int], bias_types: Mapping[str, int]) -> "Codes":
        return Codes(tuple(sorted(activations.items())), tuple(sorted(bias_types.items())))


LIBRARY_CODES = Codes.of({name: kind.code for name, kind in ACTIVATIONS.items()}, TYPE_CODES)
HIPBLASLT_7 = Codes.of(
    dict(LIBRARY_CODES.activations),
    TYPE_CODES | {"fp8_fnuz": 11, "bf8_fnuz": 12, "fp8": 15, "bf8": 16},
)


def activations_of(activation_type: str, compute_type: str) -> tuple[str, ...]:
    """The activations in a kernel, from its ActivationType and the name of its compute format."""
    if activation_type not in CHOSEN_AT_LAUNCH:
        return (activation_type,)
    # The smooth ones are built on v_exp_f32, so they exist in f32 only.
    return tuple(
        name for name, kind in ACTIVATIONS.items() if kind.piecewise_linear or compute_type == "f32"
    )
