"""Turn symbolic assembly into blocks of instructions on declared names."""

import re
from collections import ChainMap

from tensilegen.codegen.passes.names import Names
from tensilegen.codegen.passes.program import (
    CodegenError,
    Form,
    MachineBlock,
    MachineInstr,
    MachineOperand,
    MachineProgram,
)
from tensilegen.codegen.passes.syntax import read_line

_LABEL = re.compile(r"([\w.]+):\s*(//.*)?")
_FILES = {".sgpr": "s", ".vgpr": "v", ".agpr": "a"}


def parse(text: str, target: str) -> MachineProgram:
    parser = _Parser(target)
    parser.read(text)
    return parser.finish()


class _Parser:
    def __init__(self, target: str) -> None:
        self._target = target
        self._names = Names()
        self._blocks = [MachineBlock()]
        self._notes: list[str] = []  # comment lines that wait for what they describe
        self._open: list[str] = []  # each .scope and .schedule that awaits its .end
        self._scope_starts = [MachineBlock()]  # the outermost scope opens before the program
        self._labels: ChainMap[str, str] = ChainMap()
        self._label_uses: dict[str, int] = {}
        self._jumps: list[tuple[MachineOperand, ChainMap[str, str], str]] = []
        self._tags: dict[str, int] = {}
        self._shared: dict[object, MachineInstr] = {}

    def read(self, text: str) -> None:
        after_blank = False
        try:
            for line in map(str.strip, text.expandtabs().splitlines()):
                if not line:
                    after_blank = True
                    continue
                if line.startswith("//"):
                    # Macros leave blank lines everywhere. Only those above comments mean anything.
                    self._notes += ["", line] if after_blank else [line]
                elif (line[-1] == ":" or "//" in line) and _LABEL.fullmatch(line):
                    self._label(line)
                elif line[0] == ".":
                    self._directive(line)
                else:
                    self._add(read_line(line, self._target))
                after_blank = False
        except ValueError as error:
            raise CodegenError(str(error), line) from None

    def finish(self) -> MachineProgram:
        if self._open:
            raise CodegenError("an .end is missing", self._open[-1])
        for operand, labels, line in self._jumps:
            if operand.text not in labels:
                raise CodegenError(f"there is no label {operand.text} in scope", line)
            operand.text = labels[operand.text]
        self._blocks.append(MachineBlock(head=list(self._take_notes())))
        return MachineProgram(self._blocks, self._names.variables, self._names.operands)

    def _take_notes(self) -> tuple[str, ...]:
        notes = tuple(self._notes)
        self._notes.clear()
        return notes

    def _add(self, form: Form) -> None:
        if form.opcode.unit == "branch":
            self._branch(form)
            return
        operands = tuple(map(self._names.__getitem__, form.operands))
        found = self._shared.get((form, operands))
        if found is None:
            found = self._shared[form, operands] = self._instruction(form, operands)
        if self._notes:
            found = MachineInstr(form, operands, found.buffers, self._take_notes())
        self._blocks[-1].instructions.append(found)

    def _instruction(self, form: Form, operands: tuple[MachineOperand, ...]) -> MachineInstr:
        unit, buffers = form.opcode.unit, 0
        for tag in form.tags:
            buffers |= self._tags.setdefault(tag, 1 << len(self._tags))
        if unit == "control":
            if form.mnemonic in ("s_waitcnt", "s_nop"):
                raise ValueError("the passes place waits and nops")
            if form.is_barrier and not buffers:
                buffers = -1
        found = MachineInstr(form, operands, buffers)
        if unit == "smem" and form.opcode.width > 4 and found.reads & found.writes:
            raise ValueError("a replay of this load would find its address overwritten")
        return found

    def _branch(self, form: Form) -> None:
        if form.mnemonic in ("s_setpc_b64", "s_endpgm"):
            operands = [self._names[text] for text in form.operands]
        else:
            *texts, label = form.operands or ("",)
            operands = [*(self._names[text] for text in texts), MachineOperand(label)]
            self._jumps.append((operands[-1], self._labels, form.source))
        self._blocks[-1].instructions.append(MachineInstr(form, operands, 0, self._take_notes()))
        self._end_block()

    def _end_block(self) -> None:
        if self._blocks[-1].is_region:
            raise ValueError("a .schedule region is straight-line code")
        self._blocks.append(MachineBlock())

    def _add_head(self, text: str) -> MachineBlock:
        """Put a label or directive above whatever instruction comes next."""
        block = self._blocks[-1]
        opens_scope = block.fresh or self._scope_starts[-1] is block
        if block.instructions or block.label or block.is_region or opens_scope:
            self._end_block()
            block = self._blocks[-1]
        block.head += (*self._take_notes(), text)
        return block

    def _label(self, line: str) -> None:
        name, _, comment = line.partition(":")
        if name in self._labels.maps[0]:
            raise ValueError(f"{name} is already a label in this scope")
        # Labels that start with .L stay out of the symbol table.
        unique = stem = f".L{name}"
        while unique in self._label_uses:
            self._label_uses[stem] += 1
            unique = f"{stem}_{self._label_uses[stem]}"
        self._label_uses[unique] = 1
        self._labels[name] = unique
        self._add_head(f"{unique}:{comment}").label = unique

    def _directive(self, line: str) -> None:
        word, _, rest = line.partition("//")[0].strip().partition(" ")
        if word in _FILES:
            for item in rest.split(","):
                self._scope_starts[-1].fresh |= self._names.declare(_FILES[word], item, line)
        elif word == ".scope":
            self._open.append(line)
            self._scope_starts.append(self._blocks[-1])
            self._names.open_scope()
            self._labels = self._labels.new_child()
        elif word == ".schedule":
            self._end_block()
            self._blocks[-1].is_region = True
            self._blocks[-1].head += self._take_notes()
            self._open.append(line)
        elif word == ".end":
            self._close()
        else:
            self._add_head(line)

    def _close(self) -> None:
        if not self._open:
            raise ValueError("nothing is open")
        if self._open.pop().startswith(".scope"):
            self._scope_starts.pop()
            self._names.close_scope()
            self._labels = self._labels.parents
        else:
            self._blocks.append(MachineBlock())
