"""The types of operands: how bits become numbers, and results become bits."""

from collections.abc import Callable, Mapping
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np

from tensilegen.emulator.arrays import Array
from tensilegen.emulator.ops.arithmetic import same
from tensilegen.isa.formats import FORMATS, Format

Convert = Callable[[Array], Array]


class OperandType(NamedTuple):
    """`decode` takes unsigned bits; `encode` gives them, with anything above `bits` to be cut."""

    name: str
    bits: int
    decode: Convert
    encode: Convert
    largest: float | None = None  # of a format that MODE.FP16_OVFL saturates
    is_native: bool = False  # decoding and encoding are NumPy's own view and cast

    @property
    def is_integer(self) -> bool:
        return self.name[0] in "iu"

    def constant_bits(self, value: float) -> int:
        """The register that an inline constant or a literal stands for."""
        if isinstance(value, float):
            if self.name == "bf16":
                return int(np.float32(value).view(np.uint32)) >> 16
            size = 2 if self.name in ("f16", "b16") else 8 if self.bits == 64 else 4
            return int(np.array(value, f"f{size}").view(f"u{size}"))
        if self.bits < 64:
            return value & 0xFFFFFFFF
        if value > 64 and self.name == "f64":
            return value << 32
        if value >> 31 == 1 and self.name == "i64":
            value -= 1 << 32
        return value & (1 << 64) - 1


def dtype_of(fmt: Format) -> np.dtype[Any]:
    dtype: np.dtype[Any] = np.dtype(getattr(ml_dtypes, fmt.dtype, fmt.dtype))
    return dtype


@cache
def values_of(fmt: Format) -> Array:
    """The value of each code of a format of at most 16 bits."""
    codes = np.arange(1 << fmt.bits, dtype=np.uint16 if fmt.bits == 16 else np.uint8)
    with np.errstate(invalid="ignore"):
        return codes.view(dtype_of(fmt)).astype(np.float32)


def flush(values: Array) -> Array:
    """f32 values with denormals replaced by zero."""
    values = values.astype(np.float32, copy=False)
    return np.where(np.abs(values) < np.finfo(np.float32).tiny, values * 0, values)


def _to_u32(values: Array) -> Array:
    return values.astype(np.uint32, copy=False)


def _to_u64(values: Array) -> Array:
    return values.astype(np.uint64, copy=False)


WORD = OperandType("u32", 32, same, _to_u32, is_native=True)


def _signed(bits: int) -> OperandType:
    spare = 32 - bits
    return OperandType(
        f"i{bits}", bits, lambda raw: (raw << spare).view(np.int32) >> spare, _to_u32
    )


def _narrow_float(fmt: Format) -> OperandType:
    dtype, values = dtype_of(fmt), values_of(fmt)
    largest = None if fmt.stem == "bf16" else float(values[np.isfinite(values)].max())
    return OperandType(
        fmt.stem,
        fmt.bits,
        values.take,
        lambda results: results.astype(dtype).view(f"u{dtype.itemsize}").astype(np.uint32),
        largest,
    )


def _wide_float(bits: int, flushes: bool = False) -> OperandType:
    name, real, raw = f"f{bits}", np.dtype(f"float{bits}"), np.dtype(f"uint{bits}")
    if flushes:
        return OperandType(name, bits, lambda x: flush(x.view(real)), lambda x: flush(x).view(raw))
    decode, encode = (lambda x: x.view(real)), (lambda x: x.astype(real, copy=False).view(raw))
    return OperandType(name, bits, decode, encode, is_native=bits == 32)


@cache
def kinds(arch: str, flushes_f32: bool) -> Mapping[str, OperandType]:
    """By name. A `mask` is one bit a lane of a scalar register pair; `b16` is any half."""
    narrow = (f for f in FORMATS.values() if f.bits <= 16 and arch in f.targets)
    table = [
        *(OperandType(f"u{bits}", bits, same, _to_u32) for bits in (8, 16, 24)),
        WORD,
        *map(_signed, (8, 16, 24)),
        OperandType("i32", 32, lambda raw: raw.view(np.int32), _to_u32, is_native=True),
        OperandType("u64", 64, same, _to_u64, is_native=True),
        OperandType("i64", 64, lambda raw: raw.view(np.int64), _to_u64, is_native=True),
        OperandType("b16", 16, same, _to_u32),
        OperandType("mask", 64, same, lambda values: values.astype(bool, copy=False)),
        _wide_float(32, flushes_f32),
        _wide_float(64),
        *(_narrow_float(fmt) for fmt in narrow if not fmt.is_integer),
    ]
    return MappingProxyType({kind.name: kind for kind in table})
