"""The vector arithmetic instructions that give each lane one result, and perhaps a carry."""

import operator
from collections.abc import Iterator
from functools import partial
from types import MappingProxyType
from typing import Any

import ml_dtypes
import numpy as np

from tensilegen.emulator.arrays import LANES
from tensilegen.emulator.ops import arithmetic, division
from tensilegen.emulator.ops.alu_results import AluRow, Entry, Function, entry
from tensilegen.emulator.ops.arithmetic import maximum, minimum, same, shift_left, shift_right, wide
from tensilegen.emulator.ops.data_types import flush

_FLOAT_LAYOUTS = (("f16", "b16", 5, 10), ("f32", "u32", 8, 23), ("f64", "u64", 11, 52))


def _reversed(function: Function) -> Function:
    return lambda a, b, *rest: function(b, a, *rest)


def _sums() -> Iterator[Entry]:
    for kind in ("u16", "i16", "u32", "i32"):
        three = f"{kind} {kind} {kind}"
        yield entry(f"v_add_{kind}", three, operator.add, "carry")
        yield entry(f"v_sub_{kind}", three, operator.sub, "carry")
        yield entry(f"v_subrev_{kind}", three, _reversed(operator.sub), "carry")
    add: tuple[Function, Function] = (
        lambda a, b, c=0: a + b + c,
        lambda a, b, c=0: wide(a) + b + c >> 32,
    )
    sub: tuple[Function, Function] = (
        lambda a, b, c=0: a - b - c,
        lambda a, b, c=0: a < wide(b) + c,
    )
    for plain, carried, (result, carry) in (
        ("add", "addc", add),
        ("sub", "subb", sub),
        ("subrev", "subbrev", (_reversed(sub[0]), _reversed(sub[1]))),
    ):
        for name, sources in ((plain, "u32 u32"), (carried, "u32 u32 mask")):
            rows = (AluRow(f"u32 {sources}", result, "carry"), AluRow(f"mask@1 {sources}", carry))
            yield f"v_{name}_co_u32", rows
    four = "u32 u32 u32 u32"
    yield entry("v_add3_u32", four, add[0], "carry")
    yield entry("v_xad_u32", four, lambda a, b, c: (a ^ b) + c, "carry")
    yield entry("v_lshl_add_u32", four, lambda a, b, c: shift_left(a, b) + c, "carry")
    yield entry("v_add_lshl_u32", four, lambda a, b, c: shift_left(a + b, c), "carry")
    # Only shifts of up to 4 are supported. Here a larger one does nothing, so that it is noticed.
    yield entry(
        "v_lshl_add_u64", "u64 u64 u32 u64", lambda a, n, c: (a << n * (n < 5)) + c, "carry"
    )
    yield entry("v_sad_u32", four, lambda a, b, c: maximum(a, b) - minimum(a, b) + c)


def _products() -> Iterator[Entry]:
    def mad(a: Any, b: Any, c: Any) -> Any:
        return a * b + c

    def wide_mad(a: Any, b: Any, c: Any) -> Any:
        return wide(a) * b + c

    def overflows(a: Any, b: Any, c: Any) -> Any:
        return (wide_mad(a, b, c) < c) != (wide(a) * b < 0)

    yield entry("v_mul_lo_u32", "u32 u32 u32", operator.mul, "carry")
    yield entry("v_mul_lo_u16", "u16 u16 u16", operator.mul, "carry")
    for s in "ui":
        yield entry(f"v_mul_hi_{s}32", f"{s}32 {s}32 {s}32", arithmetic.multiply_high)
        yield entry(f"v_mul_{s}32_{s}24", f"{s}32 {s}24 {s}24", operator.mul, "carry")
        yield entry(f"v_mul_hi_{s}32_{s}24", f"{s}32 {s}24 {s}24", arithmetic.multiply_high)
        yield entry(f"v_mad_{s}32_{s}24", f"{s}32 {s}24 {s}24 {s}32", mad, "carry")
        yield entry(f"v_mad_{s}32_{s}16", f"{s}32 {s}16 {s}16 {s}32", mad, "carry")
        for name in (f"v_mad_{s}16", f"v_mad_legacy_{s}16"):
            yield entry(name, f"{s}16 {s}16 {s}16 {s}16", mad, "carry")
        sources = f"{s}32 {s}32 {s}64"
        rows = (
            AluRow(f"{s}64 {sources}", wide_mad, "carry"),
            AluRow(f"mask@1 {sources}", overflows),
        )
        yield f"v_mad_{s}64_{s}32", rows
    for name, kind, element in (
        ("2{}_f32_f16", "f32", np.float16),
        ("2{}_f32_bf16", "f32", ml_dtypes.bfloat16),
        ("2{}_i32_i16", "i32", np.int16),
        ("2{}_u32_u16", "u32", np.uint16),
        ("4{}_i32_i8", "i32", np.int8),
        ("4{}_u32_u8", "u32", np.uint8),
    ):
        dot = partial(arithmetic.dot, element=element, total=float if kind == "f32" else np.int64)
        yield entry("v_dot" + name.format(""), f"{kind} u32 u32 {kind}", dot)
        yield entry("v_dot" + name.format("c"), f"{kind} u32 u32 {kind}@0", dot)


def _bit_operations() -> Iterator[Entry]:
    def field(value: Any, offset: Any, count: Any) -> Any:
        return arithmetic.extract_bits(value, offset, count & 31)

    def align(high: Any, low: Any, bits: Any) -> Any:
        return (wide(high) << 32 | low) >> (bits & 31)

    rows: tuple[tuple[str, str, Function], ...] = (
        ("mov_b32", "u32 u32", same),
        ("mov_b64", "u64 u64", same),
        ("accvgpr_read_b32", "u32 u32", same),
        ("accvgpr_write_b32", "u32 u32", same),
        ("accvgpr_mov_b32", "u32 u32", same),
        ("cndmask_b32", "u32 u32 u32 mask", lambda a, b, mask: np.where(mask, b, a)),
        ("not_b32", "u32 u32", operator.invert),
        ("and_b32", "u32 u32 u32", operator.and_),
        ("or_b32", "u32 u32 u32", operator.or_),
        ("xor_b32", "u32 u32 u32", operator.xor),
        ("xnor_b32", "u32 u32 u32", lambda a, b: ~(a ^ b)),
        ("or3_b32", "u32 u32 u32 u32", lambda a, b, c: a | b | c),
        ("and_or_b32", "u32 u32 u32 u32", lambda a, b, c: a & b | c),
        ("lshl_or_b32", "u32 u32 u32 u32", lambda a, b, c: shift_left(a, b) | c),
        ("lshlrev_b16", "u16 u16 u16", lambda n, a: shift_left(a, n & 15)),
        ("lshrrev_b16", "u16 u16 u16", lambda n, a: shift_right(a, n & 15)),
        ("ashrrev_i16", "i16 u16 i16", lambda n, a: shift_right(a, n & 15)),
        ("lshlrev_b32", "u32 u32 u32", lambda n, a: a << (n & 31)),
        ("lshrrev_b32", "u32 u32 u32", lambda n, a: a >> (n & 31)),
        ("ashrrev_i32", "i32 u32 i32", _reversed(shift_right)),
        ("lshlrev_b64", "u64 u32 u64", _reversed(shift_left)),
        ("lshrrev_b64", "u64 u32 u64", _reversed(shift_right)),
        ("ashrrev_i64", "i64 u32 i64", _reversed(shift_right)),
        ("bfe_u32", "u32 u32 u32 u32", field),
        ("bfe_i32", "i32 i32 u32 u32", field),
        ("bfi_b32", "u32 u32 u32 u32", lambda mask, a, b: mask & a | ~mask & b),
        ("bfm_b32", "u32 u32 u32", lambda n, at: shift_left(arithmetic.low_bits(n & 31), at)),
        ("bfrev_b32", "u32 u32", arithmetic.reverse_bits),
        ("alignbit_b32", "u32 u32 u32 u32", align),
        ("alignbyte_b32", "u32 u32 u32 u32", lambda a, b, n: align(a, b, n << 3)),
        ("perm_b32", "u32 u32 u32 u32", arithmetic.permute_bytes),
        ("pack_b32_f16", "u32 b16 b16", lambda a, b: a | b << 16),
    )
    for name, signature, function in rows:
        yield entry(f"v_{name}", signature, function, "bits")
    yield "v_swap_b32", (AluRow("u32 u32@1", same, "bits"), AluRow("u32@1 u32@0", same, "bits"))


def _bit_counts() -> Iterator[Entry]:
    def count(bits: Any, addend: Any, among: Any) -> Any:
        return arithmetic.count_bits(bits & among) + addend

    below = arithmetic.low_bits(LANES, np.uint64)
    for name, among in (("mbcnt_lo", below), ("mbcnt_hi", below >> 32), ("bcnt", ~(below & 0))):
        yield entry(f"v_{name}_u32_b32", "u32 u32 u32", partial(count, among=among.astype("u4")))
    yield entry("v_ffbh_u32", "u32 u32", arithmetic.leading_zeros)
    yield entry("v_ffbh_i32", "u32 i32", arithmetic.leading_sign_bits)
    yield entry("v_ffbl_b32", "u32 u32", arithmetic.lowest_bit)


def _extremes() -> Iterator[Entry]:
    for kind in ("u16", "i16", "u32", "i32", "f16", "f32", "f64"):
        three, four = f"{kind} {kind} {kind}", f"{kind} {kind} {kind} {kind}"
        yield entry(f"v_min_{kind}", three, minimum)
        yield entry(f"v_max_{kind}", three, maximum)
        yield entry(f"v_min3_{kind}", four, lambda a, b, c: minimum(minimum(a, b), c))
        yield entry(f"v_max3_{kind}", four, lambda a, b, c: maximum(maximum(a, b), c))
        yield entry(f"v_med3_{kind}", four, arithmetic.median)
        yield entry(f"v_minimum3_{kind}", four, partial(_keeping_nan, minimum))
        yield entry(f"v_maximum3_{kind}", four, partial(_keeping_nan, maximum))


def _keeping_nan(extreme: Function, a: Any, b: Any, c: Any) -> Any:
    return np.where(np.isnan(a) | np.isnan(b) | np.isnan(c), np.nan, extreme(extreme(a, b), c))


def _floats(kind: str) -> Iterator[Entry]:
    two, three, four = (" ".join([kind] * count) for count in (2, 3, 4))
    fma = arithmetic.fused_multiply_add_f64 if kind == "f64" else arithmetic.fused_multiply_add
    yield entry(f"v_add_{kind}", three, operator.add)
    yield entry(f"v_sub_{kind}", three, operator.sub)
    yield entry(f"v_subrev_{kind}", three, _reversed(operator.sub))
    yield entry(f"v_mul_{kind}", three, operator.mul)
    yield entry(f"v_fmac_{kind}", f"{three} {kind}@0", fma)
    for name in ("fma", "fmamk", "fmaak", "fma_legacy"):
        yield entry(f"v_{name}_{kind}", four, fma)
    for name, rounding in (("floor", np.floor), ("ceil", np.ceil), ("trunc", np.trunc)):
        yield entry(f"v_{name}_{kind}", two, rounding)
    yield entry(f"v_rndne_{kind}", two, np.rint)
    below_one = 1 - np.finfo(f"float{kind[1:]}").epsneg
    yield entry(f"v_fract_{kind}", two, lambda a: np.minimum(a - np.floor(a), below_one))
    whole = "i16" if kind == "f16" else "i32"
    yield entry(f"v_ldexp_{kind}", f"{two} {whole}", np.ldexp)
    yield entry(f"v_frexp_mant_{kind}", two, lambda a: np.frexp(a)[0])
    yield entry(f"v_frexp_exp_{whole}_{kind}", f"{whole} {kind}", lambda a: np.frexp(a)[1])
    transcendentals: tuple[tuple[str, Function], ...] = (
        ("exp", np.exp2),
        ("log", np.log2),
        ("rcp", np.reciprocal),
        ("rcp_iflag", np.reciprocal),
        ("sqrt", np.sqrt),
        ("rsq", lambda a: 1 / np.sqrt(a)),
        ("sin", lambda turns: np.sin(2 * np.pi * turns)),
        ("cos", lambda turns: np.cos(2 * np.pi * turns)),
    )
    for name, function in transcendentals:
        yield entry(f"v_{name}_{kind}", two, partial(_transcendental, function, kind))


def _transcendental(function: Function, kind: str, value: Any) -> Any:
    """Correctly rounded, where the hardware is within one unit. It has no f32 denormals."""
    if kind == "f32":
        return flush(function(flush(value).astype(np.float64)))
    return function(value.astype(np.float64))


def _legacy_product(a: Any, b: Any) -> Any:
    """Zero times anything, even NaN, is +0."""
    return np.where((a == 0) | (b == 0), 0, a * b)


def _division(kind: str) -> Iterator[Entry]:
    four = f"{kind} {kind} {kind} {kind}"
    rows = (
        AluRow(four, lambda *abc: division.scale(*abc)[0]),
        AluRow(f"mask@1 {four[4:]}", lambda *abc: division.scale(*abc)[1]),
    )
    yield f"v_div_scale_{kind}", rows
    yield entry(f"v_div_fmas_{kind}", f"{four} mask@vcc", division.unscaled_fma)
    yield entry(f"v_div_fixup_{kind}", four, division.fix_up)


def _conversions() -> Iterator[Entry]:
    for pair in ("f32_i32", "f32_u32", "f64_i32", "f64_u32", "f16_i16", "f16_u16"):
        real, whole = pair.split("_")
        truncate = partial(arithmetic.to_integer, bits=int(whole[1:]), signed=whole[0] == "i")
        yield entry(f"v_cvt_{pair}", f"{real} {whole}", same)
        yield entry(f"v_cvt_{whole}_{real}", f"{whole} {real}", truncate)
    for pair in ("f16_f32", "f32_f16", "f32_f64", "f64_f32", "f32_bf16", "f32_fp8", "f32_bf8"):
        yield entry(f"v_cvt_{pair}", pair.replace("_", " "), same)
    for byte in range(4):
        yield entry(f"v_cvt_f32_ubyte{byte}", "f32 u32", lambda a, n=byte: a >> 8 * n & 255, "bits")
    for name, bias in (("flr", 0), ("rpi", 0.5)):
        yield entry(
            f"v_cvt_{name}_i32_f32",
            "i32 f32",
            lambda a, bias=bias: arithmetic.to_integer(np.floor(a + np.float64(bias)), 32, True),
        )


def _comparisons() -> Iterator[Entry]:
    ordered: dict[str, Function] = {n: getattr(operator, n) for n in ("lt", "eq", "le", "gt", "ge")}
    ordered["f"] = lambda a, b: (a < b) & False
    whole = ordered | {"ne": operator.ne, "t": lambda a, b: (a < b) | True}
    real = ordered | {"lg": lambda a, b: (a < b) | (a > b), "o": lambda a, b: (a < b) | (a >= b)}
    for name, relation in list(real.items()):
        opposite = {"f": "tru", "o": "u"}.get(name, f"n{name}")
        real[opposite] = lambda a, b, relation=relation: ~relation(a, b)
    tests: list[tuple[str, str, Function]] = [
        (f"{name}_{kind}", f"{kind} {kind}", relation)
        for bits in (16, 32, 64)
        for kind, relations in ((f"i{bits}", whole), (f"u{bits}", whole), (f"f{bits}", real))
        for name, relation in relations.items()
    ]
    for kind, raw, exponent, fraction in _FLOAT_LAYOUTS:
        test = partial(arithmetic.in_class, exponent_bits=exponent, fraction_bits=fraction)
        tests.append((f"class_{kind}", f"{raw} u16", test))
    for name, sources, function in tests:
        row = AluRow(f"mask {sources}", function)
        yield f"v_cmp_{name}", (row,)
        yield f"v_cmpx_{name}", (row, AluRow(f"mask@exec {sources}", function))


VECTOR_ROWS = MappingProxyType(
    dict(
        [
            *_sums(),
            *_products(),
            *_bit_operations(),
            *_bit_counts(),
            *_extremes(),
            *(row for kind in ("f16", "f32", "f64") for row in _floats(kind)),
            entry("v_mul_legacy_f32", "f32 f32 f32", _legacy_product),
            *_division("f32"),
            *_division("f64"),
            *_conversions(),
            *_comparisons(),
        ]
    )
)
