"""Read one line of symbolic assembly, without looking up its names."""

import re
from functools import lru_cache

from tensilegen.codegen.passes.program import SPECIAL_REGISTERS, Form
from tensilegen.isa.hazards import MfmaHazards, mfma_hazards
from tensilegen.isa.instructions import Opcode, describe

_GROUP = re.compile(r"\([^)]*\)|:\[[^\]]*\]")  # hwreg(a, b) and op_sel:[0, 1] are one word each
_INNER_COMMA = "\0"
# The assembler drops the bits of an offset that do not fit, without a word.
_OFFSETS = (
    ("buffer_", range(4096)),
    ("ds_", range(65536)),
    ("global_", range(-4096, 4096)),
    ("flat_", range(4096)),
)


@lru_cache(maxsize=1 << 14)  # the kernels of a build share most of their lines
def read_line(line: str, target: str) -> Form:
    """Raises ValueError for a mistake."""
    code, _, comment = line.partition("//")
    code, *marks = code.split("!")
    mnemonic, operands, modifiers = _split(code)
    opcode, reads, writes, mfma = _meaning(mnemonic, modifiers, target)
    tags, drain, pin, shadow = _read_marks(tuple(marks))
    pin = pin or drain or mnemonic.startswith("s_setreg")  # any VALU may depend on MODE
    touches_lds = opcode.to_lds or (opcode.unit == "lds" and opcode.access != "permute")
    if touches_lds and not tags:
        raise ValueError("an LDS access needs an !lds tag")
    if tags and opcode.unit != "lds" and not touches_lds and mnemonic != "s_barrier":
        raise ValueError("only LDS accesses and barriers take an !lds tag")
    if len(operands) < (4 if mfma else opcode.writes) or "" in operands:
        raise ValueError("an operand is missing")
    if mnemonic.startswith("v_cndmask") and len(operands) < 4:
        raise ValueError("the mask must be named, even if it is vcc")
    comment = comment.strip()
    marked = tags, drain, pin, shadow
    return Form(line, mnemonic, opcode, operands, modifiers, *marked, comment, reads, writes, mfma)


def _split(code: str) -> tuple[str, tuple[str, ...], str]:
    """The mnemonic, the operands and the modifiers."""
    grouped = "(" in code or ":[" in code
    if grouped:
        code = _GROUP.sub(lambda group: group[0].replace(" ", "").replace(",", _INNER_COMMA), code)
    mnemonic, _, rest = code.strip().partition(" ")
    if not rest or mnemonic in ("buffer_wbl2", "buffer_inv"):
        return mnemonic, (), rest.strip()
    operands = list(map(str.strip, rest.split(",")))
    operands[-1], _, modifiers = operands[-1].partition(" ")
    if grouped:
        operands = [operand.replace(_INNER_COMMA, ",") for operand in operands]
    return mnemonic, tuple(operands), " ".join(modifiers.split()).replace(_INNER_COMMA, ",")


@lru_cache(maxsize=1 << 12)
def _meaning(
    mnemonic: str, modifiers: str, target: str
) -> tuple[Opcode, int, int, MfmaHazards | None]:
    """The table's row, the implicit reads and writes, and an MFMA's hazards."""
    values = dict(modifier.partition(":")[::2] for modifier in modifiers.split())
    try:
        opcode = describe(mnemonic, modifiers.split())
        mfma = None
        if opcode.unit == "mfma":
            cbsz, blgp = (int(values.get(key, "0"), 0) for key in ("cbsz", "blgp"))
            mfma = mfma_hazards(target, mnemonic, cbsz, blgp)
    except KeyError:
        raise ValueError(f"{target} has no instruction {mnemonic}") from None
    _check_offsets(mnemonic, values)
    reads = sum(SPECIAL_REGISTERS[name] for name in opcode.implicit_reads)
    writes = sum(SPECIAL_REGISTERS[name] for name in opcode.implicit_writes)
    return opcode, reads, writes, mfma


def _check_offsets(mnemonic: str, values: dict[str, str]) -> None:
    for prefix, wide in _OFFSETS:
        if not mnemonic.startswith(prefix) or mnemonic.startswith("ds_swizzle"):
            continue
        for key, allowed in (("offset", wide), ("offset0", range(256)), ("offset1", range(256))):
            if key in values and int(values[key], 0) not in allowed:
                raise ValueError(f"{key} must lie in {allowed[0]}..{allowed[-1]}")


@lru_cache(maxsize=1 << 8)
def _read_marks(marks: tuple[str, ...]) -> tuple[tuple[str, ...], bool, bool, bool]:
    """The LDS tags, and whether !drain, !pin and !shadow are there."""
    words = [mark.strip() for mark in marks]
    for word in words:
        if not re.fullmatch(r"drain|pin|shadow|lds\.[\w.]+", word):
            raise ValueError(f"unknown tag !{word}")
    tags = tuple(word for word in words if word.startswith("lds."))
    return tags, "drain" in words, "pin" in words, "shadow" in words
