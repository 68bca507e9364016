"""Number formats. The same 8-bit instructions mean FNUZ on gfx942 and OCP on gfx950."""

from dataclasses import dataclass
from types import MappingProxyType

MX_BLOCK = 32  # elements along K that share a scale


@dataclass(frozen=True)
class Format:
    name: str
    letter: str  # Tensile's
    bits: int
    dtype: str  # the name in NumPy or ml_dtypes
    stem: str  # how mnemonics spell it
    targets: tuple[str, ...] = ("gfx942", "gfx950")

    @property
    def bytes(self) -> int:
        """Of a format that fills whole bytes."""
        return self.bits // 8

    @property
    def is_integer(self) -> bool:
        return self.dtype.startswith(("int", "uint"))

    @property
    def is_complex(self) -> bool:
        return self.dtype.startswith("complex")

    @property
    def real(self) -> "Format":
        """That of a complex number's two parts, or else itself."""
        return {C64: F32, C128: F64}[self] if self.is_complex else self

    @property
    def is_signed(self) -> bool:
        return not self.dtype.startswith("uint")

    @property
    def largest(self) -> float:
        """The largest finite value of a float format that kernels convert."""
        return _LARGEST[self.name]


_LARGEST = MappingProxyType(
    {"f32": (2 - 2**-23) * 2**127, "bf16": (2 - 2**-7) * 2**127, "f16": 65504.0}
    | {"fp8_fnuz": 240.0, "fp8": 448.0, "bf8_fnuz": 57344.0, "bf8": 57344.0}
)


F64 = Format("f64", "D", 64, "float64", "f64")
F32 = Format("f32", "S", 32, "float32", "f32")
C64 = Format("c64", "C", 64, "complex64", "c64")
C128 = Format("c128", "Z", 128, "complex128", "c128")
XF32 = Format("xf32", "X", 32, "float32", "xf32")
F16 = Format("f16", "H", 16, "float16", "f16")
BF16 = Format("bf16", "B", 16, "bfloat16", "bf16")
I32 = Format("i32", "I", 32, "int32", "i32")
I8 = Format("i8", "I8", 8, "int8", "i8")
I4 = Format("i4", "I4", 4, "int4", "i4")
U4 = Format("u4", "U4", 4, "uint4", "u4")
FP8_FNUZ = Format("fp8_fnuz", "F8N", 8, "float8_e4m3fnuz", "fp8", ("gfx942",))
BF8_FNUZ = Format("bf8_fnuz", "B8N", 8, "float8_e5m2fnuz", "bf8", ("gfx942",))
FP8 = Format("fp8", "F8", 8, "float8_e4m3fn", "fp8", ("gfx950",))
BF8 = Format("bf8", "B8", 8, "float8_e5m2", "bf8", ("gfx950",))
FP6 = Format("fp6", "F6", 6, "float6_e2m3fn", "fp6", ("gfx950",))
BF6 = Format("bf6", "B6", 6, "float6_e3m2fn", "bf6", ("gfx950",))
FP4 = Format("fp4", "F4", 4, "float4_e2m1fn", "fp4", ("gfx950",))
E8M0 = Format("e8m0", "E8", 8, "float8_e8m0fnu", "e8m0", ("gfx950",))

_ALL = (
    F64,
    F32,
    XF32,
    F16,
    BF16,
    I32,
    I8,
    FP8_FNUZ,
    BF8_FNUZ,
    FP8,
    BF8,
    FP6,
    BF6,
    FP4,
    E8M0,
    I4,
    U4,
    C64,
    C128,
)
FORMATS = MappingProxyType({fmt.name: fmt for fmt in _ALL})


def format_for(stem: str, target: str) -> Format:
    """The format that a mnemonic's type suffix means on a target."""
    return next(fmt for fmt in _ALL if fmt.stem == stem and target in fmt.targets)
