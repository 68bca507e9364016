"""Write the finished program as text for the assembler and for people."""

from collections.abc import Iterable, Iterator
from textwrap import fill

from tensilegen.codegen.passes.allocate import Placement
from tensilegen.codegen.passes.program import MachineInstr, MachineProgram

_INDENT = "    "
_COMMENT_COLUMN = 76
_FILE_NAMES = (("s", "SGPRs"), ("v", "VGPRs"), ("a", "AGPRs"))


def emit(program: MachineProgram, placement: Placement) -> str:
    lines = list(_register_map(placement))
    written: dict[MachineInstr, str] = {}
    for block in program.blocks:
        _add_notes(lines, block.head, len(lines))
        above_waits = len(lines)
        for current in block.instructions:
            if current.notes:
                _add_notes(lines, current.notes, above_waits)
            line = written.get(current)
            if line is None:
                line = written[current] = _line(current)
            lines.append(line)
            if current.form.mnemonic not in ("s_waitcnt", "s_nop"):
                above_waits = len(lines)
    return "\n".join(lines).strip("\n") + "\n"


def _add_notes(lines: list[str], notes: Iterable[str], position: int) -> None:
    for note in notes:
        if note or (position and lines[position - 1]):
            lines.insert(position, _INDENT + note if note.startswith("//") else note)
            position += 1


def _line(current: MachineInstr) -> str:
    form = current.form
    texts, names = [], []
    for operand in current.operands:
        texts.append(operand.text)
        if operand.name and operand.name not in names:
            names.append(operand.name)
    code = f"{_INDENT}{form.mnemonic} {', '.join(texts)}"
    if form.modifiers:
        code = f"{code.rstrip()} {form.modifiers}"
    comment = ", ".join(names)
    if form.tags:
        comment = " ".join((comment, *form.tags)).lstrip()
    if form.comment:
        comment = f"{comment}: {form.comment}" if comment else form.comment
    return f"{code.ljust(_COMMENT_COLUMN)} // {comment}" if comment else code.rstrip()


def _register_map(placement: Placement) -> Iterator[str]:
    """Names that are never live together share registers, so a register may appear often."""
    for file, title in _FILE_NAMES:
        names: dict[tuple[int, int], dict[str, None]] = {}
        for variable, first in placement.items():
            if variable.file == file:
                names.setdefault((first, first + variable.size - 1), {})[variable.name] = None
        if names:
            yield f"// {title}"
        for (first, last), held in sorted(names.items()):
            registers = f"{file}[{first}:{last}]" if last > first else f"{file}{first}"
            line = f"//   {registers:<11} {', '.join(held)}"
            yield line if len(line) <= 100 else fill(line, 100, subsequent_indent="//".ljust(17))
    yield ""
