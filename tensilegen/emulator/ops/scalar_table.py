"""The scalar arithmetic instructions."""

import operator
from collections.abc import Iterator
from types import MappingProxyType
from typing import Any

import numpy as np

from tensilegen.emulator.ops import arithmetic
from tensilegen.emulator.ops.alu_results import AluRow, Entry, Function, Spread, entry
from tensilegen.emulator.ops.arithmetic import same, shift_left, shift_right, wide

_LOGIC: MappingProxyType[str, Function] = MappingProxyType(
    {
        "and": operator.and_,
        "or": operator.or_,
        "xor": operator.xor,
        "andn1": lambda a, b: ~a & b,
        "andn2": lambda a, b: a & ~b,
        "orn1": lambda a, b: ~a | b,
        "orn2": lambda a, b: a | ~b,
        "nand": lambda a, b: ~(a & b),
        "nor": lambda a, b: ~(a | b),
        "xnor": lambda a, b: ~(a ^ b),
    }
)
_RELATIONS = (
    ("lg", operator.ne),
    *((n, getattr(operator, n)) for n in ("eq", "gt", "ge", "lt", "le")),
)


def _flagged(name: str, signature: str, result: Function, scc: Function, spread: Spread) -> Entry:
    """An instruction that also sets SCC."""
    flag = "u32@scc " + signature.partition(" ")[2]
    return name, (
        AluRow(signature, result, spread),
        AluRow(flag, scc, "bits" if spread == "bits" else "all"),
    )


def _nonzero(name: str, signature: str, result: Function, spread: Spread = "bits") -> Entry:
    """One that sets SCC if its result is not zero."""
    return _flagged(name, signature, result, lambda *sources: result(*sources) != 0, spread)


def _sums() -> Iterator[Entry]:
    def overflows(total: Any) -> Any:
        return total != total.astype(np.int32)

    add, sub, two = operator.add, operator.sub, "u32 u32 u32"
    yield _flagged("s_add_u32", two, add, lambda a, b: a > ~b, "carry")
    yield _flagged("s_sub_u32", two, sub, operator.lt, "carry")
    yield _flagged("s_add_i32", "i32 i32 i32", add, lambda a, b: overflows(wide(a) + b), "carry")
    yield _flagged("s_sub_i32", "i32 i32 i32", sub, lambda a, b: overflows(wide(a) - b), "carry")
    yield _flagged("s_addk_i32", "i32 i16 i32@0", add, lambda a, b: overflows(wide(a) + b), "carry")
    carried = f"{two} u32@scc"
    yield _flagged(
        "s_addc_u32",
        carried,
        lambda a, b, c: a + b + c,
        lambda a, b, c: wide(a) + b + c >> 32,
        "carry",
    )
    yield _flagged(
        "s_subb_u32", carried, lambda a, b, c: a - b - c, lambda a, b, c: a < wide(b) + c, "carry"
    )
    for n in range(1, 5):
        yield _flagged(
            f"s_lshl{n}_add_u32",
            two,
            lambda a, b, n=n: (a << n) + b,
            lambda a, b, n=n: (wide(a) << n) + b >> 32 != 0,
            "carry",
        )
    for kind in ("i32", "u32"):
        three = f"{kind} {kind} {kind}"
        yield _flagged(f"s_min_{kind}", three, np.minimum, operator.lt, "all")
        yield _flagged(f"s_max_{kind}", three, np.maximum, operator.gt, "all")
        yield entry(f"s_mul_hi_{kind}", three, arithmetic.multiply_high)
    yield entry("s_mul_i32", two, operator.mul, "carry")
    yield entry("s_mulk_i32", "i32 i16 i32@0", operator.mul, "carry")
    yield _nonzero("s_abs_i32", "i32 i32", np.abs, "all")
    yield _nonzero("s_absdiff_i32", "i32 i32 i32", lambda a, b: np.abs(a - b), "all")


def _bit_operations(bits: int) -> Iterator[Entry]:
    u, i, dtype = f"u{bits}", f"i{bits}", np.uint32 if bits == 32 else np.uint64

    def extract(value: Any, control: Any) -> Any:
        return arithmetic.extract_bits(value, control, control >> 16 & 127)

    def bit(place: Any) -> Any:
        return shift_left(np.ones((1, 1), dtype), place)

    def field(count: Any, offset: Any) -> Any:
        return shift_left(arithmetic.low_bits(count & bits - 1, dtype), offset)

    for name, function in _LOGIC.items():
        yield _nonzero(f"s_{name}_b{bits}", f"{u} {u} {u}", function)
    yield _nonzero(f"s_not_b{bits}", f"{u} {u}", operator.invert)
    yield _nonzero(f"s_lshl_b{bits}", f"{u} {u} u32", shift_left)
    yield _nonzero(f"s_lshr_b{bits}", f"{u} {u} u32", shift_right)
    yield _nonzero(f"s_ashr_{i}", f"{i} {i} u32", shift_right)
    yield _nonzero(f"s_bfe_{u}", f"{u} {u} u32", extract)
    yield _nonzero(f"s_bfe_{i}", f"{i} {i} u32", extract)
    yield _nonzero(f"s_bcnt1_i32_b{bits}", f"u32 {u}", arithmetic.count_bits, "all")
    yield _nonzero(f"s_bcnt0_i32_b{bits}", f"u32 {u}", lambda a: arithmetic.count_bits(~a), "all")
    yield entry(f"s_bfm_b{bits}", f"{u} u32 u32", field)
    yield entry(f"s_brev_b{bits}", f"{u} {u}", arithmetic.reverse_bits, "bits")
    yield entry(f"s_ff1_i32_b{bits}", f"u32 {u}", arithmetic.lowest_bit)
    yield entry(f"s_ff0_i32_b{bits}", f"u32 {u}", lambda a: arithmetic.lowest_bit(~a))
    yield entry(f"s_flbit_i32_b{bits}", f"u32 {u}", arithmetic.leading_zeros)
    yield entry(f"s_bitset0_b{bits}", f"{u} u32 {u}@0", lambda at, old: old & ~bit(at), "bits")
    yield entry(f"s_bitset1_b{bits}", f"{u} u32 {u}@0", lambda at, old: old | bit(at), "bits")
    yield entry(f"s_bitcmp0_b{bits}", f"u32@scc {u} u32", lambda a, at: a & bit(at) == 0, "bits")
    yield entry(f"s_bitcmp1_b{bits}", f"u32@scc {u} u32", lambda a, at: a & bit(at) != 0, "bits")
    yield entry(f"s_mov_b{bits}", f"{u} {u}", same, "bits")
    yield entry(f"s_cselect_b{bits}", f"{u} {u} {u} u32@scc", _select, "bits")
    yield entry(f"s_cmov_b{bits}", f"{u} {u} {u}@0 u32@scc", _select, "bits")


def _select(chosen: Any, otherwise: Any, scc: Any) -> Any:
    return np.where(scc, chosen, otherwise)


def _moves() -> Iterator[Entry]:
    yield entry("s_movk_i32", "i32 i16", same, "bits")
    yield entry("s_cmovk_i32", "i32 i16 i32@0 u32@scc", _select, "bits")
    yield entry("s_sext_i32_i8", "i32 i8", same, "bits")
    yield entry("s_sext_i32_i16", "i32 i16", same, "bits")
    yield entry("s_flbit_i32", "u32 i32", arithmetic.leading_sign_bits)
    yield entry("s_flbit_i32_i64", "u32 i64", arithmetic.leading_sign_bits)
    yield entry("s_pack_ll_b32_b16", "u32 u16 u16", lambda a, b: a | b << 16, "bits")
    yield entry("s_pack_lh_b32_b16", "u32 u16 u32", lambda a, b: a | b & 0xFFFF0000, "bits")
    yield entry("s_pack_hh_b32_b16", "u32 u32 u32", lambda a, b: a >> 16 | b & 0xFFFF0000, "bits")
    for name, function in _LOGIC.items():
        _, rows = _nonzero("", "u64@exec u64 u64@exec", function)
        yield f"s_{name}_saveexec_b64", (AluRow("u64 u64@exec", same, "bits"), *rows)
        yield f"s_{name}_wrexec_b64", (AluRow("u64 u64 u64@exec", function, "bits"), *rows)


def _comparisons() -> Iterator[Entry]:
    for name, relation in _RELATIONS:
        for kind in ("i32", "u32", "u64"):
            yield entry(f"s_cmp_{name}_{kind}", f"u32@scc {kind} {kind}", relation)
        yield entry(f"s_cmpk_{name}_i32", "u32@scc i32 i16", relation)
        yield entry(f"s_cmpk_{name}_u32", "u32@scc u32 u16", relation)


SCALAR = MappingProxyType(
    dict([*_sums(), *_bit_operations(32), *_bit_operations(64), *_moves(), *_comparisons()])
)
