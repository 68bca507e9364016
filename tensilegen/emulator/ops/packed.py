"""Instructions that pick, or fill, several elements of a register: packed and mixed arithmetic,
and packed and scaled conversions."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from tensilegen.emulator.arrays import Array
from tensilegen.emulator.instructions import Decoded, UnsupportedError
from tensilegen.emulator.ops.alu_operands import Dest, Source
from tensilegen.emulator.ops.alu_results import AluResult, Function
from tensilegen.emulator.ops.arithmetic import fused_multiply_add, same, to_f16_toward_zero
from tensilegen.emulator.ops.data_types import OperandType
from tensilegen.emulator.ops.vector_table import VECTOR_ROWS

Types = Mapping[str, OperandType]

_REAL = "(f32|b?f16|[fb][pf][468])"
_SCALED = re.compile(rf"v_cvt_scalef32_(?:(pk|pk32|2xpk16)_)?{_REAL}_{_REAL}")
_TO_PAIR = re.compile(r"v_cvt_pk(rtz)?_(b?f16|fp8|bf8|[iu]16)_(f32|[iu]32)")


def packed_parts(decoded: Decoded, types: Types) -> list[AluResult]:
    name = decoded.name
    if name == "v_pk_mov_b32":
        return _packed_move(decoded, types["u32"])
    if name.startswith("v_pk_") and "fmac" not in name and "v_" + name[5:] in VECTOR_ROWS:
        return [_packed_half(decoded, types, half) for half in (0, 1)]
    if name.startswith(("v_fma_mix", "v_cvt_sr_fp8_f32", "v_cvt_sr_bf8_f32")):
        return [(_mixed_fma if "mix" in name else _stochastic)(decoded, types)]
    if name in ("v_cvt_pk_f32_fp8", "v_cvt_pk_f32_bf8"):
        return _from_pair(decoded, types["f32"], types[name[-3:]])
    if found := _TO_PAIR.fullmatch(name):
        return _to_pair(decoded, types[found[2]], types[found[3]], bool(found[1]))
    if found := _SCALED.fullmatch(name):
        count = {None: 1, "pk": 2}.get(found[1], 32)
        return _scaled(decoded, types[found[2]], types[found[3]], count, types["u32"])
    raise UnsupportedError(name)


def _packed_move(decoded: Decoded, word: OperandType) -> list[AluResult]:
    (dest, *operands), high = decoded.operands, decoded.flags("op_sel")
    sources = [Source(operands[n], word, 32 * high[n]) for n in (0, 1)]
    return [AluResult(Dest(dest, word, 32 * n), same, [sources[n]], "bits") for n in (0, 1)]


def _packed_half(decoded: Decoded, types: Types, half: int) -> AluResult:
    (row,) = VECTOR_ROWS["v_" + decoded.name[5:]]
    kind, *source_kinds = (types[name] for name in row.signature.split())
    selects = decoded.flags("op_sel_hi", 1) if half else decoded.flags("op_sel")
    negated = decoded.flags("neg_hi" if half else "neg_lo")
    sources = [
        Source(replace(operand, negate=True) if negate else operand, source, kind.bits * high)
        for operand, source, high, negate in zip(
            decoded.operands[1:], source_kinds, selects, negated, strict=False
        )
    ]
    dest = Dest(decoded.operands[0], kind, kind.bits * half, fill="keep" if half else "zero")
    return AluResult(dest, row.function, sources, row.spread)


def _mixed_fma(decoded: Decoded, types: Types) -> AluResult:
    sources = [
        Source(operand, types["f16"], 16 * high) if is_half else Source(operand, types["f32"])
        for operand, high, is_half in zip(
            decoded.operands[1:], decoded.flags("op_sel"), decoded.flags("op_sel_hi"), strict=False
        )
    ]
    kind = types[decoded.name[-3:]]
    dest = Dest(decoded.operands[0], kind, 16 * ("mixhi" in decoded.name), fill="keep")
    return AluResult(dest, lambda *abc: fused_multiply_add(*abc).astype("f4"), sources)


def _from_pair(decoded: Decoded, to: OperandType, source: OperandType) -> list[AluResult]:
    dest, operand = decoded.operands
    first = 16 * (decoded.modifiers.get("src0_sel") == "WORD_1")
    return [
        AluResult(
            Dest(dest, to, 32 * n),
            same,
            [Source(operand, source, first + 8 * n)],
        )
        for n in (0, 1)
    ]


def _to_pair(
    decoded: Decoded, to: OperandType, source: OperandType, toward_zero: bool
) -> list[AluResult]:
    dest, *operands = decoded.operands
    function: Function = to_f16_toward_zero if toward_zero else same
    if to.is_integer:
        limits = np.iinfo(np.int16 if to.name == "i16" else np.uint16)
        function = lambda value: value.clip(limits.min, limits.max)  # noqa: E731
    first = 16 * decoded.flags("op_sel")[2] if to.bits == 8 else 0
    return [
        AluResult(
            Dest(dest, to, first + to.bits * n, fill="keep" if n or to.bits == 8 else "zero"),
            function,
            [Source(operand, source)],
        )
        for n, operand in enumerate(operands)
    ]


def _stochastic(decoded: Decoded, types: Types) -> AluResult:
    """The top bits of the second source are added below the last place that is kept."""
    (dest, value, random), to = decoded.operands, types[decoded.name[9:12]]
    least, fraction_bits = float(to.decode(np.ones(1, np.uint32))[0]), 3 if to.name == "fp8" else 2

    def rounded(values: Array, bits: Array) -> Array:
        last_place = np.maximum(np.ldexp(1.0, np.frexp(values)[1] - 1 - fraction_bits), least)
        places = np.floor(np.abs(values) / last_place + bits / 2**32)
        return np.asarray(np.copysign(places * last_place, values), np.float32)

    select = decoded.flags("op_sel")
    written = Dest(dest, to, 8 * select[2] + 16 * select[3], fill="keep")
    return AluResult(written, rounded, [Source(value, types["f32"]), Source(random, types["u32"])])


def _scaled(
    decoded: Decoded, to: OperandType, source: OperandType, count: int, word: OperandType
) -> list[AluResult]:
    """The operands give elements in turn. op_sel places what is narrower than a register."""
    dest, *operands, scale = decoded.operands
    select = decoded.flags("op_sel")
    read_bits, written_bits = source.bits * count, to.bits * count
    first_read = {8: 8 * select[0] + 16 * select[1], 16: 16 * select[0]}.get(read_bits, 0)
    first_written = {8: 8 * select[2] + 16 * select[3], 16: 16 * select[len(operands) + 1]}.get(
        written_bits, 0
    )
    function = partial(_scale, np.multiply if to.bits > source.bits else np.divide)
    parts = []
    for n in range(count):
        element, which = divmod(n, len(operands))
        shift = first_written + to.bits * n
        starts_register = written_bits >= 32 and shift % 32 == 0
        sources = [
            Source(operands[which], source, first_read + source.bits * element),
            Source(scale, word),
        ]
        written = Dest(dest, to, shift, fill="zero" if starts_register else "keep")
        parts.append(AluResult(written, function, sources))
    return parts


def _scale(operation: Function, value: Array, scale: Array) -> Array:
    """Only the exponent of the f32 scale counts, as an E8M0."""
    exponent = (scale >> 23 & 255).astype(np.int32)
    power = np.where(exponent == 255, np.nan, np.ldexp(1.0, exponent - 127))
    return np.asarray(operation(value, power))
