"""Pairing LLVM's text for each instruction with its bytes in the code object."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tensilegen.emulator.code_object import CodeObject
from tensilegen.emulator.instructions import Instruction
from tensilegen.errors import Error

_NOP = bytes.fromhex("000080bf")
_DISASSEMBLED = re.compile(r"^\t(\S.*?)\s*// ([0-9A-F]+):((?: [0-9A-F]{8})+)", re.MULTILINE)
_EMITS_BYTES = re.compile(r"\s*\.(p2align|balign|fill|zero|space|byte|short|long|quad|org)")


class _Listed(NamedTuple):
    text: str
    encoding: str  # "0x80,0x02,A,A", where a letter is a byte that depends on a symbol
    line: int
    after_data: bool


def from_disassembly(disassembly: str, code: CodeObject) -> list[Instruction]:
    instructions = []
    for text, address, words in _DISASSEMBLED.findall(disassembly):
        start = int(address, 16) - code.text_address
        encoding = code.text[start : start + 4 * len(words.split())]
        instructions.append(Instruction(start - code.entry, text, encoding))
    return instructions


def from_listing(listing: str, code: CodeObject) -> list[Instruction]:
    """The listing's instructions, each checked against the code object, and the padding between."""
    before, label, _ = listing.partition(f"\n{code.name}:")
    if not label:
        raise Error(f"the source does not define {code.name}")
    # A source that opens with its kernel may have been linked with others.
    at = 0 if "; encoding:" in before else code.entry
    instructions = []
    for listed in _listed(listing):
        size = listed.encoding.count(",") + 1
        while not _matches(listed.encoding, code.text[at : at + size]):
            if code.text[at : at + 4] == _NOP:
                instructions.append(Instruction(at - code.entry, "s_nop 0", _NOP, padding=True))
            elif not listed.after_data or at >= len(code.text):
                raise Error(
                    f"the code object of {code.name} does not match its source"
                    f" at line {listed.line}: {listed.text}"
                )
            at += 4
        encoding = code.text[at : at + size]
        instructions.append(Instruction(at - code.entry, listed.text, encoding, listed.line))
        at += size
    return instructions


def _listed(listing: str) -> Iterator[_Listed]:
    line, after_data = 0, False
    for row in listing.splitlines():
        text, found, encoding = row.partition("; encoding: [")
        if found:
            yield _Listed(text.strip(), encoding.rstrip("]"), line, after_data)
            after_data = False
        elif row.startswith("\t.loc\t"):
            line = int(row.split()[2])
        elif _EMITS_BYTES.match(row):
            after_data = True


def _matches(encoding: str, actual: bytes) -> bool:
    if "A" not in encoding:
        return bytes.fromhex(encoding.replace("0x", "").replace(",", "")) == actual
    expected = encoding.split(",")
    return len(actual) == len(expected) and all(
        not text.startswith("0x") or int(text, 16) == byte
        for text, byte in zip(expected, actual, strict=True)
    )
