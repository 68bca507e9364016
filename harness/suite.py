"""hipblaslt-test's data file: a signature, then one C struct of arguments for each test."""

import fnmatch
import functools
import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from harness.rocm import Rocm
from tensilegen import Error
from tensilegen.emulator.arrays import Array

CATEGORIES = ("smoke", "quick", "pre_checkin", "nightly")
MAX_SIZE = 1 << 28  # multiply-adds: M x N x K x batch
_OPENING, _CLOSING = b"hipBLASLt\0", b"HIPblaslT\0"
_C_TYPES = {
    "c_char": "S1", "c_bool": "?", "c_float": "f4", "c_size_t": "u8", "c_int8": "i1",
    "c_int32": "i4", "c_int64": "i8", "c_uint8": "u1", "c_uint16": "u2", "c_uint32": "u4",
}  # fmt: skip
_BLOCK_SCALES = 3
_NEW_IN_7_2, _SIGMOID = "dump_matrix", 5  # a field and an activation that 7.1 lacks


@dataclass(frozen=True)
class Test:
    __test__ = False  # for pytest
    number: int  # its place in the data file
    category: str
    family: str
    left_out: str  # the reason, or ""


@dataclass(frozen=True)
class Selection:
    """`per_family` and then `sample` draw from the tests that are not left out."""

    categories: Sequence[str] = ("smoke",)
    families: Sequence[str] = ("*",)  # shell patterns
    per_family: int | None = None
    sample: int | None = None
    seed: int = 0
    numbers: Sequence[int] = ()  # these tests, whatever the rest says
    max_size: int = MAX_SIZE


@functools.cache
def records(rocm: Rocm) -> Array:
    if rocm.borrows_tests:
        return records(Rocm.of_debian("7.2"))
    description = yaml.load(rocm.require("hipblaslt_common.yaml").read_bytes(), yaml.CSafeLoader)
    fields: list[Any] = []
    for ((name, declared),) in map(dict.items, description["Arguments"]):
        kind, _, count = declared.partition("*")
        if kind == "c_char" and count:
            fields.append((name, f"S{count}"))
        else:  # any other name is an enum
            fields.append((name, _C_TYPES.get(kind, "i4"), (int(count),) if count else ()))
    layout, path = np.dtype(fields, align=True), rocm.require("hipblaslt_gtest.data")
    signature = _signature(layout)
    with path.open("rb") as file:
        if file.read(len(signature)) != signature:
            raise Error(f"{path} does not have the layout that hipblaslt_common.yaml describes")
    return np.memmap(path, layout, "r", len(signature))


def write(rocm: Rocm, numbers: Sequence[int], path: Path) -> None:
    """A data file of these tests, unchanged but that each is named after its number."""
    chosen = np.array(records(rocm)[list(numbers)])
    if rocm.borrows_tests:
        layout = chosen.dtype
        kept = [(name, layout[name]) for name in layout.names or () if name != _NEW_IN_7_2]
        chosen = chosen[[name for name, _ in kept]].astype(np.dtype(kept, align=True))
    chosen["name"] = [f"number{number}" for number in numbers]
    path.write_bytes(_signature(chosen.dtype) + chosen.tobytes())


def _signature(layout: np.dtype[Any]) -> bytes:
    """The program compares it with its own struct, field by field."""
    pattern = bytearray(layout.itemsize)
    for place, (field, offset, *_) in enumerate((layout.fields or {}).values()):
        key = place * 89 % 256
        pattern[offset : offset + field.itemsize] = (key ^ i for i in range(field.itemsize))
    return _OPENING + pattern + _CLOSING


def select(rocm: Rocm, arch: str, selection: Selection) -> list[Test]:
    """The tests to run, with those of the same families that are left out."""
    tests = _tests_for(rocm, arch, selection.max_size)
    if selection.numbers:
        if absent := set(selection.numbers) - {test.number for test in tests}:
            raise Error(f"{arch} has no test number {min(absent)}")
        return [test for test in tests if test.number in selection.numbers]
    families = defaultdict(list)
    for test in tests:
        families[test.category, test.family].append(test)
    chosen, left_out = [], []
    for (category, family), members in families.items():
        named = any(fnmatch.fnmatchcase(family, pattern) for pattern in selection.families)
        if named and category in selection.categories:
            left_out += [test for test in members if test.left_out]
            runnable = [test for test in members if not test.left_out]
            chosen += _drawn(runnable, selection.per_family, f"{selection.seed} {family}")
    if not chosen and not left_out:
        raise Error(f"no {' or '.join(selection.categories)} family of {arch} has such a name")
    chosen = _drawn(chosen, selection.sample, str(selection.seed))
    return sorted(chosen + left_out, key=lambda test: test.number)


def _drawn(tests: list[Test], count: int | None, seed: str) -> list[Test]:
    """A larger count keeps the tests of a smaller one, so their results can be reused."""
    return random.Random(seed).sample(tests, len(tests))[:count]


def _tests_for(rocm: Rocm, arch: str, max_size: int) -> list[Test]:
    data = records(rocm)
    size = data["batch_count"] * np.prod([data[axis][:, 0] for axis in "MNK"], axis=0, dtype=float)
    reasons = {
        "MX": data["scaleA"] >= _BLOCK_SCALES,  # these go to rocRoller's kernels, not to a library
        "not in 7.1": (data["activation_type"] == _SIGMOID) & rocm.borrows_tests,
        "too large": size > max_size,
    }
    left_out = np.select(list(reasons.values()), list(reasons), "").tolist()
    names = ("category", "name", "gpu_arch", "gpu_arch_exclude")
    columns = zip(*(data[name].tolist() for name in names), strict=True)
    digits = arch.removeprefix("gfx").encode()
    return [
        Test(number, category.decode(), family.decode(), left_out[number])
        for number, (category, family, only, never) in enumerate(columns)
        if re.search(only, digits) and not (never and re.search(never, digits))
    ]
