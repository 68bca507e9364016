"""Building scalar and vector arithmetic from its table, its operands and its modifiers."""

from collections.abc import Mapping, Sequence
from functools import partial
from types import MappingProxyType

import numpy as np

from tensilegen.emulator.arrays import Array
from tensilegen.emulator.code_object import Descriptor
from tensilegen.emulator.instructions import AsmOperand, Decoded, UnsupportedError, named
from tensilegen.emulator.ops import arithmetic
from tensilegen.emulator.ops.alu_operands import Dest, Fill, dest_of, source_of
from tensilegen.emulator.ops.alu_results import AluResult, AluRow, Function, handler_of
from tensilegen.emulator.ops.data_types import OperandType, kinds
from tensilegen.emulator.ops.dpp import Dpp
from tensilegen.emulator.ops.packed import packed_parts
from tensilegen.emulator.ops.scalar_table import SCALAR
from tensilegen.emulator.ops.vector_table import VECTOR_ROWS
from tensilegen.emulator.waves import Handler

_SELECTS = MappingProxyType(
    {"DWORD": (0, None), "WORD_0": (0, 16), "WORD_1": (16, 16)}
    | {f"BYTE_{byte}": (8 * byte, 8) for byte in range(4)}
)
_FILLS: Mapping[str, Fill] = MappingProxyType(
    {"UNUSED_PAD": "zero", "UNUSED_SEXT": "sign", "UNUSED_PRESERVE": "keep"}
)


def alu_handler(decoded: Decoded, descriptor: Descriptor, dead: int) -> Handler:
    """A second result, such as a carry, is left out if it goes to registers that are `dead`."""
    if "mul" in decoded.modifiers or "div" in decoded.modifiers:
        raise UnsupportedError("output multipliers")
    types = kinds(descriptor.arch, descriptor.flushes_f32)
    dpp = Dpp(decoded) if decoded.opcode.dpp else None
    if rows := _rows(decoded):
        parts = [_part(row, decoded, types, dpp) for row in rows]
    else:
        parts = packed_parts(decoded, types)
    parts[1:] = [part for part in parts[1:] if part.dest.registers & ~dead]
    parts = [_limited(part, decoded, types) for part in parts]
    return handler_of(decoded, parts, dpp.written_lanes if dpp else None)


def _rows(decoded: Decoded) -> Sequence[AluRow]:
    if decoded.name.startswith("v_bitop3_"):
        kind = "u" + decoded.name[-2:]
        function = partial(arithmetic.truth_table, decoded.number("bitop3"))
        return [AluRow(f"{kind} {kind} {kind} {kind}", function, "bits")]
    return SCALAR.get(decoded.name) or VECTOR_ROWS.get(decoded.name, ())


def _part(
    row: AluRow, decoded: Decoded, types: Mapping[str, OperandType], dpp: Dpp | None
) -> AluResult:
    dest, *specs = row.signature.split()
    sources = []
    for place, spec in enumerate(specs):
        operand, kind = _operand(spec, decoded.opcode.writes + place, decoded, types)
        shift, bits = _SELECTS[decoded.modifiers.get(f"src{place}_sel", "DWORD")]
        if "op_sel" in decoded.modifiers and kind.bits == 16:
            shift = 16 * decoded.flags("op_sel")[place]
        shuffle = dpp.fetch if dpp and place == 0 else None
        sources.append(source_of(operand, kind, shift, bits, shuffle))
    written = _dest(*_operand(dest, 0, decoded, types), len(specs), decoded)
    return AluResult(written, row.function, sources, row.spread)


def _operand(
    spec: str, place: int, decoded: Decoded, types: Mapping[str, OperandType]
) -> tuple[AsmOperand, OperandType]:
    kind, _, other = spec.partition("@")
    if other.isalpha():
        return named(other), types[kind]
    return decoded.operands[int(other or place)], types[kind]


def _dest(operand: AsmOperand, kind: OperandType, sources: int, decoded: Decoded) -> Dest:
    if operand.kind == "s":
        return dest_of(operand, kind)
    if select := decoded.modifiers.get("dst_sel"):
        shift, bits = _SELECTS[select]
        fill = _FILLS[decoded.modifiers["dst_unused"]] if bits else "zero"
        return dest_of(operand, kind, shift, bits, fill)
    # The 16-bit instructions that take op_sel keep the other half; the older ones clear it.
    selects = sources == 3 and "legacy" not in decoded.name
    if kind.bits == 16 and (selects or decoded.name in ("v_add_i16", "v_sub_i16")):
        return dest_of(operand, kind, 16 * decoded.flags("op_sel")[sources], fill="keep")
    return dest_of(operand, kind)


def _limited(part: AluResult, decoded: Decoded, types: Mapping[str, OperandType]) -> AluResult:
    """The part with the saturation that `clamp` or MODE.FP16_OVFL asks for."""
    kind = part.dest.kind
    if "clamp" in decoded.modifiers and kind.name != "mask":
        if kind.is_integer and kind.bits > 32:
            raise UnsupportedError("clamp on a 64-bit integer")
        clamp = _clamp_integer if kind.is_integer else _clamp_float
        return part._replace(function=partial(clamp, part.function, kind), spread="all")
    if kind.largest is None:
        return part
    sources = [source_of(named("fp16_ovfl"), types["u32"]), *part.sources]
    return part._replace(function=partial(_saturate, part.function, kind.largest), sources=sources)


def _clamp_integer(function: Function, kind: OperandType, *sources: Array) -> Array:
    lowest = -(1 << kind.bits - 1) if kind.name[0] == "i" else 0
    exact: Array = function(*(source.astype(np.int64) for source in sources))
    return np.clip(exact, lowest, lowest + (1 << kind.bits) - 1)


def _clamp_float(function: Function, _: OperandType, *sources: Array) -> Array:
    return np.asarray(np.fmin(np.fmax(function(*sources), 0), 1))


def _saturate(function: Function, largest: float, enabled: Array, *sources: Array) -> Array:
    """An infinity is no overflow, so it is left alone."""
    values: Array = function(*sources)
    if not np.count_nonzero(enabled):
        return values
    return np.where((enabled != 0) & np.isfinite(values), values.clip(-largest, largest), values)
