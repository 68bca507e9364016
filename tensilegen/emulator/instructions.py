"""Instructions as LLVM prints them, and their operands.

All registers share one numbering, so that a set of them is the bits of one integer: scalar
registers by their hardware codes, then SCC and MODE.FP16_OVFL, then from `VECTOR` the wave's vector
allocation, in which AGPRs follow VGPRs.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

from tensilegen.isa.instructions import Opcode, base_mnemonic, describe

VCC, M0, EXEC, SCC, FP16_OVFL = 106, 124, 126, 128, 129
SCALARS = 130
VECTOR = 256
SCALAR_MASK = (1 << VECTOR) - 1

_NAMED = {
    "vcc": (VCC, 2),
    "vcc_lo": (VCC, 1),
    "vcc_hi": (VCC + 1, 1),
    "m0": (M0, 1),
    "exec": (EXEC, 2),
    "exec_lo": (EXEC, 1),
    "exec_hi": (EXEC + 1, 1),
    "scc": (SCC, 1),
    "src_scc": (SCC, 1),
    "fp16_ovfl": (FP16_OVFL, 1),
}
_REGISTER = re.compile(r"([sva])(?:(\d+)|\[(\d+):(\d+)\])")
_SPECIAL = re.compile(r"src_|ttmp|flat_scratch|xnack_mask|lds_direct")
_INTEGER = re.compile(r"-?\d+|-?0x[0-9a-f]+")
_FLOAT = re.compile(r"-?\d+\.\d+")
_INDEXED_OTHERWISE = re.compile(r"mfma|rev|lane|ma(d?)[am]k")
_WRAPPED = re.compile(r"(neg|abs|sext|lit)\((.*)\)")


class UnsupportedError(Exception):
    """Raised while an instruction is decoded. It reaches the user as a Fault."""


@dataclass(frozen=True)
class Instruction:
    """`address` counts bytes from the kernel's entry. `line` is 0 where there is no source."""

    address: int
    text: str
    encoding: bytes
    line: int = 0
    padding: bool = False  # put there by an alignment or fill directive

    def __str__(self) -> str:
        place = f"line {self.line}" if self.line else f"address {self.address:#x}"
        return f"{place}: {self.text}"

    def field(self, first_bit: int, bits: int) -> int:
        return int.from_bytes(self.encoding, "little") >> first_bit & ((1 << bits) - 1)

    @property
    def next_address(self) -> int:
        return self.address + len(self.encoding)

    @property
    def branch_target(self) -> int:
        return self.next_address + 4 * int.from_bytes(self.encoding[:2], "little", signed=True)


@dataclass(frozen=True, eq=False)
class AsmOperand:
    kind: Literal["s", "v", "a", "constant", "symbol", "off"]
    index: int = 0
    count: int = 0
    mask: int = 0
    value: int | float = 0
    negate: bool = False
    absolute: bool = False
    sign_extend: bool = False

    @property
    def row(self) -> int:
        return row_of(self.index)


@dataclass(frozen=True, eq=False)
class Decoded:
    instruction: Instruction
    name: str  # the mnemonic, less the suffix that names its encoding
    operands: tuple[AsmOperand, ...]
    modifiers: Mapping[str, str]
    opcode: Opcode
    reads: int  # with the implicit ones, but EXEC only where it is an operand
    writes: int

    def number(self, modifier: str) -> int:
        return int(self.modifiers.get(modifier, "0"), 0)

    def flags(self, modifier: str, default: int = 0) -> list[int]:
        """A list such as op_sel:[0,1], continued with the default."""
        given = [int(flag) for flag in re.findall(r"\d", self.modifiers.get(modifier, ""))]
        return given + [default] * 4

    @property
    def device_scope(self) -> bool:
        """Whether a global access goes past the caches that workgroups do not share."""
        return self.opcode.access == "atomic" or "sc1" in self.modifiers or "glc" in self.modifiers


def row_of(index: int) -> int:
    """A register's place in the scalar or the vector register file."""
    return index if index < VECTOR else index - VECTOR


def mask_of(index: int, count: int = 1) -> int:
    return ((1 << count) - 1) << index


def registers_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def register_name(index: int, first_agpr: int) -> str:
    if index >= VECTOR:
        row = index - VECTOR
        return f"v{row}" if row < first_agpr else f"a{row - first_agpr}"
    return next((name for name, place in _NAMED.items() if place == (index, 1)), f"s{index}")


@cache
def named(name: str) -> AsmOperand:
    index, count = _NAMED[name]
    return AsmOperand("s", index, count, mask_of(index, count))


def decode(instruction: Instruction, first_agpr: int, gpr_index: int = 0) -> Decoded:
    """`gpr_index` is M0 while VGPR indexing is on."""
    mnemonic, _, rest = instruction.text.partition(" ")
    texts, words = _split(mnemonic, rest)
    try:
        name, opcode = _describe(mnemonic, words)
    except KeyError:
        raise UnsupportedError(mnemonic) from None
    operands = tuple(_resolve(_operand(text, first_agpr), instruction) for text in texts)
    if gpr_index and opcode.unit in ("valu", "mfma"):
        operands = tuple(_indexed(name, opcode, operands, gpr_index))
    written = _union(operands[: opcode.writes])
    reads = _union(operands[opcode.writes :])
    # A d16 load clears the other half of its register, so it does not read it.
    if opcode.keeps and opcode.access != "load":
        reads |= written
    reads |= _union(named(name) for name in opcode.implicit_reads if name != "exec")
    writes = written | _union(map(named, opcode.implicit_writes))
    modifiers = dict(word.partition(":")[::2] for word in words)
    return Decoded(instruction, name, operands, modifiers, opcode, reads, writes)


def _indexed(
    name: str, opcode: Opcode, operands: Iterable[AsmOperand], m0: int
) -> Iterator[AsmOperand]:
    """M0[7:0] is added to the vector registers that M0[15:12] picks: DST, SRC2, SRC1 and SRC0."""
    if opcode.keeps or _INDEXED_OTHERWISE.search(name):
        raise UnsupportedError(f"{name} with VGPR indexing")
    for place, operand in enumerate(operands):
        bit = 15 if place < opcode.writes else 12 + place - opcode.writes
        shift = m0 & 0xFF if operand.index >= VECTOR and m0 >> bit & 1 else 0
        yield replace(operand, index=operand.index + shift, mask=operand.mask << shift)


def _split(mnemonic: str, rest: str) -> tuple[list[str], tuple[str, ...]]:
    """The operands and the modifiers."""
    if not rest or mnemonic.startswith(("s_waitcnt", "buffer_wbl2", "buffer_inv")):
        return [], tuple(rest.split())
    *texts, last = re.sub(r"(hwreg|gpr_idx)\(.*\)", "0", rest).split(", ")
    final, *words = last.split()
    return [*texts, final], tuple(words)


@lru_cache(maxsize=4096)
def _describe(mnemonic: str, words: tuple[str, ...]) -> tuple[str, Opcode]:
    return base_mnemonic(mnemonic), describe(mnemonic, words)


def _union(operands: Iterable[AsmOperand]) -> int:
    mask = 0
    for operand in operands:
        mask |= operand.mask
    return mask


def _resolve(operand: AsmOperand, instruction: Instruction) -> AsmOperand:
    """A symbol's value is the literal that the assembler or the linker left in the bytes."""
    if operand.kind != "symbol":
        return operand
    return replace(operand, kind="constant", value=instruction.field(32, 32))


@lru_cache(maxsize=16384)
def _operand(text: str, first_agpr: int) -> AsmOperand:
    if found := _REGISTER.fullmatch(text):
        first = int(found[2] or found[3])
        count = int(found[4] or first) - first + 1
        kind: Literal["s", "v", "a"] = "s" if text[0] == "s" else "v" if text[0] == "v" else "a"
        index = first + {"s": 0, "v": VECTOR, "a": VECTOR + first_agpr}[kind]
        return AsmOperand(kind, index, count, mask_of(index, count))
    if text in _NAMED:
        return named(text)
    if _INTEGER.fullmatch(text):
        return AsmOperand("constant", value=int(text, 0))
    if _FLOAT.fullmatch(text):
        return AsmOperand("constant", value=float(text))
    if _SPECIAL.match(text):
        raise UnsupportedError(f"the operand {text}")
    return AsmOperand("off") if text == "off" else _modified(text, first_agpr)


def _modified(text: str, first_agpr: int) -> AsmOperand:
    if found := _WRAPPED.fullmatch(text):
        wrapper, inner = found.groups()
    elif text[0] in "-|":
        wrapper, inner = ("neg", text[1:]) if text[0] == "-" else ("abs", text[1:-1])
    else:
        return AsmOperand("symbol")
    operand = _operand(inner, first_agpr)
    return replace(
        operand,
        negate=wrapper == "neg",
        absolute=operand.absolute or wrapper == "abs",
        sign_extend=wrapper == "sext",
    )
