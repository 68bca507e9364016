"""The test data that hipBLASLt's clients make with their compiled-in `fill_kernel<T, F>`.

Debian compiles that kernel for other GPUs, so the data is made here: the same ranges and sign
patterns, with other random numbers. The clients copy it back to compute their reference.
"""

import re
from collections.abc import Callable, Sequence

import ml_dtypes
import numpy as np

from tensilegen import Error
from tensilegen.emulator.arrays import Array

_TYPES = {
    "f": np.float32,
    "d": np.float64,
    "i": np.int32,
    "a": np.int8,
    "DF16_": np.float16,
    "12hip_bfloat16": ml_dtypes.bfloat16,
    "12hipblaslt_f8": ml_dtypes.float8_e4m3fn,
    "13hipblaslt_bf8": ml_dtypes.float8_e5m2,
    "17hipblaslt_f8_fnuz": ml_dtypes.float8_e4m3fnuz,
    "18hipblaslt_bf8_fnuz": ml_dtypes.float8_e5m2fnuz,
}
_INTEGERS = {"float16": (-2, 2), "bfloat16": (-2, 2), "int8": (1, 3)}  # others have 1 to 10
# F is a lambda, known only by its place in the source. A "minor" batch stride is less than ld.
_PATTERNS = (
    "nan", "integers", "checkered", "checkered minor", "sin", "cos", "sin minor", "cos minor",
    "hpl", "large", "small", "1 to 10", "zero", "normal", "0 to 1",
)  # fmt: skip
_CONSTANTS = {"nan": np.nan, "large": 65280.0, "small": 0.0000607967376708984375, "zero": 0.0}
_NAME = re.compile(rf"_Z11fill_kernelI({'|'.join(_TYPES)})Z21hipblaslt_init_device.*UlmE(\d*)_E.*")


def values(name: str, first: int, count: int, captured: Callable[[int], Sequence[int]]) -> Array:
    """What the kernel of this mangled name writes. `captured(n)` gives F's first n words."""
    found = _NAME.fullmatch(name)
    if found is None or (place := int(found[2] or -1) + 1) >= len(_PATTERNS):
        raise Error(f"the stand-in cannot run the compiled-in kernel {name}")
    dtype, pattern = np.dtype(_TYPES[found[1]]), _PATTERNS[place]
    kind, minor = pattern.removesuffix(" minor"), pattern.endswith(" minor")
    random, index = np.random.default_rng([place, first]), np.arange(first, first + count)
    made: Array
    if kind in _CONSTANTS:
        made = np.full(count, _CONSTANTS[kind])
    elif kind in ("sin", "cos"):
        rows, columns, stride, ld = captured(4)
        row, column, batch = _coordinates(index, stride, ld, minor)
        made = getattr(np, kind)(row + rows * (column + columns * batch))
    elif kind == "normal":
        made = random.standard_normal(count)
    elif kind in ("hpl", "0 to 1"):
        made = random.random(count) - 0.5 * (kind == "hpl")
        if dtype == np.int8:
            made = np.rint(made * (1 + (kind == "hpl")))
    else:
        low, high = (1, 10) if kind == "1 to 10" else _INTEGERS.get(dtype.name, (1, 10))
        made = random.integers(low, high + 1, count, np.int8)
        if kind == "checkered":
            stride, ld = captured(2)
            row, column, _ = _coordinates(index, stride, ld, minor)
            made = np.where((row ^ column) & 1, made, -made)
    with np.errstate(all="ignore"):
        return made.astype(dtype)


def _coordinates(index: Array, stride: int, ld: int, minor: bool) -> tuple[Array, Array, Array]:
    if minor:
        column, rest = np.divmod(index, ld)
        batch, row = np.divmod(rest, stride) if stride else (np.zeros_like(rest), rest)
    else:
        batch, rest = np.divmod(index, stride)
        column, row = np.divmod(rest, ld)
    return row, column, batch
