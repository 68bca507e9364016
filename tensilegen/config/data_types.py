"""Tensile's letters and numeric codes for number formats."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from types import MappingProxyType

from tensilegen.config.document import Node, suggestion
from tensilegen.config.values import wrong_value
from tensilegen.errors import Rule
from tensilegen.isa.formats import FORMATS, Format, format_for
from tensilegen.isa.targets import Target

OTHER_TYPE = Rule("unsupported-type", "The types 4xi8, I64 and E5M3 are not built.")

# A type is read as a pair of these names, for A and for B: the names of FORMATS, the two that
# mean whichever 8-bit encoding the target has, and Tensile's letters for what is not built.
TypePair = tuple[str, str]
_TARGETS_OWN = MappingProxyType({"own fp8": "fp8", "own bf8": "bf8"})

_SPELLINGS = {
    "f32": "S f32 fp32 float float32 single 0",
    "f64": "D f64 fp64 double float64 1",
    "c64": "C c64 complex64 2",
    "c128": "Z c128 complex128 3",
    "f16": "H f16 fp16 half float16 4",
    "4xi8": "4xi8 5",
    "i32": "I i32 int32 6",
    "bf16": "B bf16 bfloat16 7",
    "i8": "I8 int8 8",
    "i4": "I4 int4",
    "u4": "U4 uint4",
    "I64": "I64 9",
    "xf32": "X xf32 tf32 10",
    "fp8_fnuz": "F8N fp8_fnuz 11",
    "bf8_fnuz": "B8N bf8_fnuz 12",
    "own fp8": "F8 fp8",
    "own bf8": "B8 bf8",
    "fp8": "15",
    "bf8": "16",
    "fp6": "F6 fp6 19",
    "bf6": "B6 bf6 20",
    "fp4": "F4 fp4 21",
    "e8m0": "E8 e8m0 22",
    "E5M3": "E5M3 23",
}


def _pairs() -> Iterator[tuple[str, TypePair]]:
    for name, spellings in _SPELLINGS.items():
        yield from ((spelling, (name, name)) for spelling in spellings.split())
    narrow = {"F8": "own fp8", "B8": "own bf8", "F6": "fp6", "B6": "bf6", "F4": "fp4"}
    yield from ((a + b, (narrow[a], narrow[b])) for a, b in permutations(narrow, 2))
    yield from ((spelling, ("fp8_fnuz", "bf8_fnuz")) for spelling in ("F8B8N", "13"))
    yield from ((spelling, ("bf8_fnuz", "fp8_fnuz")) for spelling in ("B8F8N", "14"))
    yield from {"17": ("fp8", "bf8"), "18": ("bf8", "fp8")}.items()


_PAIRS = MappingProxyType({spelling.lower(): pair for spelling, pair in _pairs()})


@dataclass(frozen=True)
class TypeName:
    def describe(self) -> str:
        return "a type (such as H, B, S or f16, bf16, f32)"

    def read(self, node: Node, key: str) -> TypePair:
        text = node.text(key)
        if text.lower() not in _PAIRS:
            raise wrong_value(self, node, key, suggestion(text, dict(_pairs())))
        return _PAIRS[text.lower()]


@dataclass(frozen=True)
class TypeNames:
    def describe(self) -> str:
        return "a list of types"

    def read(self, node: Node, key: str) -> tuple[TypePair, ...]:
        return tuple(TypeName().read(item, key) for item in node.items())


def resolve_type(name: str, target: Target) -> Format:
    if name in _TARGETS_OWN:
        return format_for(_TARGETS_OWN[name], target.name)
    if name in FORMATS:
        return FORMATS[name]
    raise OTHER_TYPE.reject(f"the type {name} is not built; use I8, I or E8")
