"""Turn symbolic assembly into blocks of instructions on declared names."""

import re
from collections import ChainMap
from dataclasses import replace

from tensilegen.codegen.passes.names import Names
from tensilegen.codegen.passes.program import (
    Block,
    Form,
    Instruction,
    Operand,
    Program,
    TemplateMistake,
    instruction,
)
from tensilegen.codegen.passes.syntax import read_line

_LABEL = re.compile(r"([\w.]+):\s*(//.*)?")
_FILES = {".sgpr": "s", ".vgpr": "v", ".agpr": "a"}


def parse(text: str, target: str) -> Program:
    parser = _Parser(target)
    parser.read(text)
    return parser.finish()


class _Parser:
    def __init__(self, target: str) -> None:
        self._target = target
        self._names = Names()
        self._blocks = [Block()]
        self._notes: list[str] = []  # comment lines that wait for what they describe
        self._open: list[tuple[str, Block]] = []  # each .scope or .schedule, and where it began
        self._labels: ChainMap[str, str] = ChainMap()
        self._label_uses: dict[str, int] = {}
        self._jumps: list[tuple[Operand, ChainMap[str, str], str]] = []
        self._tags: dict[str, int] = {}

    def read(self, text: str) -> None:
        known, notes = self._names.lines, self._notes
        for line in map(str.strip, text.expandtabs().splitlines()):
            found = known.get(line)
            if found is None:
                found = self._read_new(line)
                if found is None:
                    continue
            if notes:
                found = replace(found, notes=self._take_notes())
            self._blocks[-1].instructions.append(found)
            if found.form.opcode.unit == "branch":
                self._end_block(line)

    def finish(self) -> Program:
        if self._open:
            raise TemplateMistake("an .end is missing", self._open[-1][0])
        for operand, labels, line in self._jumps:
            if operand.text not in labels:
                raise TemplateMistake(f"there is no label {operand.text} in scope", line)
            operand.text = labels[operand.text]
        self._blocks.append(Block(head=list(self._take_notes())))
        return Program(self._blocks, self._names.variables)

    def _read_new(self, line: str) -> Instruction | None:
        if not line or line[0] == "/":
            self._note(line)
        elif label := _LABEL.fullmatch(line):
            self._label(label[1], label[2], line)
        elif line[0] == ".":
            self._directive(line)
        else:
            return self._instruction(read_line(line, self._target))
        return None

    def _note(self, line: str) -> None:
        if line and not line.startswith("//"):
            raise TemplateMistake("a comment starts with //", line)
        if line or not self._notes or self._notes[-1]:
            self._notes.append(line)

    def _take_notes(self) -> tuple[str, ...]:
        notes = tuple(self._notes)
        self._notes.clear()
        return notes

    def _instruction(self, form: Form) -> Instruction:
        line = form.source
        if form.opcode.unit == "branch" and form.mnemonic not in ("s_setpc_b64", "s_endpgm"):
            if not form.operands:
                raise TemplateMistake("a label is missing", line)
            label = Operand(form.operands[-1])
            self._jumps.append((label, self._labels, line))
            return instruction(form, [*self._names.operands(form.operands[:-1], line), label])
        if form.mnemonic in ("s_waitcnt", "s_nop"):
            raise TemplateMistake("the passes place waits and nops", line)
        buffers = -1 if not form.tags and form.is_barrier else 0
        for tag in form.tags:
            buffers |= self._tags.setdefault(tag, 1 << len(self._tags))
        found = instruction(form, self._names.operands(form.operands, line), buffers)
        if form.opcode.unit == "smem" and form.opcode.width > 4 and found.reads & found.writes:
            raise TemplateMistake("a replay of this load would find its address overwritten", line)
        self._names.lines[line] = found
        return found

    def _end_block(self, line: str) -> None:
        if self._blocks[-1].is_region:
            raise TemplateMistake("a .schedule region is straight-line code", line)
        self._blocks.append(Block())

    def _add_head(self, text: str, line: str) -> Block:
        """Put a label or directive above whatever instruction comes next."""
        block = self._blocks[-1]
        opens_scope = block.fresh or any(start is block for _, start in self._open)
        if block.instructions or block.label or block.is_region or opens_scope:
            self._end_block(line)
            block = self._blocks[-1]
        block.head += (*self._take_notes(), text)
        return block

    def _label(self, name: str, comment: str | None, line: str) -> None:
        if name in self._labels.maps[0]:
            raise TemplateMistake(f"{name} is already a label in this scope", line)
        # Labels that start with .L stay out of the symbol table.
        unique = stem = f".L{name}"
        while unique in self._label_uses:
            self._label_uses[stem] += 1
            unique = f"{stem}_{self._label_uses[stem]}"
        self._label_uses[unique] = 1
        self._labels[name] = unique
        self._add_head(f"{unique}:  {comment or ''}".rstrip(), line).label = unique

    def _directive(self, line: str) -> None:
        word, _, rest = line.partition("//")[0].strip().partition(" ")
        if word in _FILES:
            registers = self._names.declare(_FILES[word], rest, line)
            scope = next((block for kind, block in reversed(self._open) if kind == ".scope"), None)
            if scope:
                scope.fresh |= registers
        elif word == ".scope":
            self._open.append((word, self._blocks[-1]))
            self._names.open_scope()
            self._labels = self._labels.new_child()
        elif word == ".schedule":
            self._end_block(line)
            self._blocks[-1].is_region = True
            self._blocks[-1].head += self._take_notes()
            self._open.append((word, self._blocks[-1]))
        elif word == ".end":
            self._close(line)
        else:
            self._add_head(line, line)

    def _close(self, line: str) -> None:
        if not self._open:
            raise TemplateMistake("nothing is open", line)
        if self._open.pop()[0] == ".scope":
            self._names.close_scope()
            self._labels = self._labels.parents
        else:
            self._blocks.append(Block())
