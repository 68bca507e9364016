"""Declarations and scopes: what a register name means at the line being read."""

import re
from dataclasses import dataclass
from functools import lru_cache

from tensilegen.codegen.passes.program import (
    SPECIAL_BITS,
    SPECIAL_REGISTERS,
    MachineOperand,
    Variable,
    span,
)

_DECLARATION = re.compile(r"([A-Za-z_]\w*)(?:\[(\d+)\])?(?:\s*=\s*(\S+))?")
_REFERENCE = re.compile(
    r"(?:-?\|?|(?:sext|abs|neg)\()(([A-Za-z_]\w*)(?:\[(\d+)(?::(\d+))?\])?)[|)]?"
)
_CONSTANT = re.compile(r"-?(0x[\da-fA-F]+|0b[01]+|\d+(\.\d*)?(e[-+]?\d+)?)|off|hwreg\(.*\)")
_PHYSICAL = re.compile(r"([sva])(?:(\d+)|\[(\d+):\d+\])")


@dataclass(slots=True)
class _Binding:
    """A name for part or all of a variable, and the operands' texts that rely on it."""

    variable: Variable
    start: int
    size: int
    texts: list[str]


@lru_cache(maxsize=1 << 13)
def _read_reference(text: str) -> tuple[str, str, int | None, int] | None:
    """The registers' text, the name, and the first index and count; None for a constant."""
    if _CONSTANT.fullmatch(text):
        return None
    match = _REFERENCE.fullmatch(text)
    if not match:
        raise ValueError(f"cannot read the operand {text}")
    registers, name, first, last = match.groups()
    if first is None:
        return registers, name, None, 0
    return registers, name, int(first), int(last or first) - int(first) + 1


@lru_cache(maxsize=1 << 12)
def _read_declaration(item: str) -> tuple[str, int, str | None]:
    """The name, its size, and what it is pinned to or an alias of."""
    match = _DECLARATION.fullmatch(item.strip())
    if not match or match[1] in SPECIAL_REGISTERS or match[1] == "off":
        raise ValueError(f"cannot declare `{item.strip()}`")
    return match[1], int(match[2] or 1), match[3]


class Names(dict[str, MachineOperand]):
    """Maps an operand's text to its meaning, which is one object while its name stays in force.

    Raises ValueError for a mistake.
    """

    def __init__(self) -> None:
        super().__init__({n: MachineOperand(n, mask) for n, mask in SPECIAL_REGISTERS.items()})
        self.variables: list[Variable] = []
        self.operands: list[MachineOperand] = []
        self._visible: dict[str, _Binding] = {}
        self._shadowed: list[dict[str, _Binding | None]] = [{}]  # by scope
        self._next_bit = SPECIAL_BITS

    def open_scope(self) -> None:
        self._shadowed.append({})

    def close_scope(self) -> None:
        for name, outer in self._shadowed.pop().items():
            self._forget(self._visible.pop(name))
            if outer:
                self._visible[name] = outer

    def declare(self, file: str, item: str, line: str) -> int:
        """Returns the registers that a new name occupies, unless it is pinned."""
        name, size, source = _read_declaration(item)
        if name in self._shadowed[-1]:
            raise ValueError(f"{name} is already declared in this scope")
        physical = _PHYSICAL.fullmatch(source) if source else None
        if source and (not physical or source.partition("[")[0] in self._visible):
            self._bind(name, self._alias(file, size, source))
            return 0
        variable = Variable(name, file, size, self._next_bit, line)
        if physical:
            if physical[1] != file:
                raise ValueError(f"{source} is in another register file")
            variable.pinned = int(physical[2] or physical[3])
        self._next_bit += size
        self.variables.append(variable)
        self._bind(name, _Binding(variable, 0, size, []))
        return 0 if physical else variable.mask

    def _alias(self, file: str, size: int, source: str) -> _Binding:
        part = self[source]
        if not part.variable or part.variable.file != file or part.count != size:
            raise ValueError(f"{source} is not {size} of the same kind of register")
        return _Binding(part.variable, part.start, size, [])

    def _bind(self, name: str, binding: _Binding) -> None:
        outer = self._shadowed[-1][name] = self._visible.get(name)
        if outer:
            self._forget(outer)
        self._visible[name] = binding

    def _forget(self, binding: _Binding) -> None:
        while binding.texts:
            del self[binding.texts.pop()]

    def __missing__(self, text: str) -> MachineOperand:
        reference = _read_reference(text)
        if reference is None:
            return self.setdefault(text, MachineOperand(text))
        registers, name, first, count = reference
        binding = self._visible.get(name)
        if binding is None:
            raise ValueError(f"{name} is not declared")
        if first is None:
            first, count = 0, binding.size
        if count < 1 or first + count > binding.size:
            raise ValueError(f"{registers} lies outside {name}, which has {binding.size} registers")
        variable, start = binding.variable, binding.start + first
        mask = span(variable.first_bit + start, count)
        operand = self[text] = MachineOperand(text, mask, variable, start, count, registers)
        binding.texts.append(text)
        self.operands.append(operand)
        return operand
