"""How hipBLASLt's library files spell types, transposes and themselves."""

from types import MappingProxyType

from tensilegen.contract.problem import Problem
from tensilegen.isa.formats import F32, XF32, Format

MAPPING_FILE = "TensileLiteLibrary_lazy_Mapping.dat"

TYPES = MappingProxyType(
    {
        "f32": "Float",
        "f64": "Double",
        "f16": "Half",
        "bf16": "BFloat16",
        "i32": "Int32",
        "i8": "Int8",
        "fp8_fnuz": "Float8_fnuz",
        "bf8_fnuz": "BFloat8_fnuz",
        "fp8": "Float8",
        "bf8": "BFloat8",
    }
)


def index_file(arch: str) -> str:
    return f"TensileLibrary_lazy_{arch}.dat"


def type_name(number_format: Format) -> str:
    return TYPES[number_format.name]


def mac_type_name(problem: Problem) -> str:
    """Of a mixed pair, both names run together, as in Float8BFloat8_fnuz."""
    a, b = (type_name(F32 if mac is XF32 else mac) for mac in problem.mac_types)
    return a if a == b else a.removesuffix("_fnuz") + b


def math_op(problem: Problem) -> str:
    return "XFloat32" if XF32 in problem.mac_types else "Float"


def accumulates_wider(problem: Problem) -> bool:
    """HighPrecisionAccumulate, as hipBLASLt works it out for a call."""
    return problem.compute_type.bits > problem.a.type.bits


def operation(problem: Problem) -> str:
    a = "Alik" if problem.a.k_contiguous else "Ailk"
    b = "Bljk" if problem.b.k_contiguous else "Bjlk"
    return f"Contraction_l_{a}_{b}_Cijk_Dijk"
