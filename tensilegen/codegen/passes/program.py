"""What the passes hand to one another.

A set of registers is an int with one bit a register. The special registers have the same bits
throughout; above them lie the declared names before allocation, and the hardware's files after it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from types import MappingProxyType

from tensilegen.isa.hazards import MfmaHazards
from tensilegen.isa.instructions import Opcode

SCC, VCC, EXEC, M0 = 0b1, 0b110, 0b11000, 0b100000
SPECIAL_BITS = 6
SPECIAL_REGISTERS = MappingProxyType(
    {
        "scc": SCC,
        "vcc": VCC,
        "vcc_lo": 0b10,
        "vcc_hi": 0b100,
        "exec": EXEC,
        "exec_lo": 0b1000,
        "exec_hi": 0b10000,
        "m0": M0,
    }
)
FIRST_PHYSICAL_BIT = MappingProxyType({"s": SPECIAL_BITS, "v": 128, "a": 384})
PHYSICAL_BITS = 640


class CodegenError(Exception):
    """A fault in a template. No input of a user's should lead to one."""

    def __init__(self, problem: str, line: str) -> None:
        super().__init__(problem, line)

    def __str__(self) -> str:
        problem, line = self.args
        code, marked, origin = line.rpartition("@")  # as `render` writes it, if asked to
        if not marked:
            return f"{problem}, in `{line.strip()}`"
        return f"templates/{origin}: {problem}, in `{code.partition('//')[0].strip()}`"


def span(first: int, count: int) -> int:
    """The set of `count` bits from `first`."""
    return ((1 << count) - 1) << first


@dataclass(slots=True, eq=False)
class Variable:
    """A declared name: consecutive registers of the file "s", "v" or "a"."""

    name: str
    file: str
    size: int
    first_bit: int
    source: str  # the line that declares it
    pinned: int | None = None

    @property
    def mask(self) -> int:
        return span(self.first_bit, self.size)


@dataclass(slots=True, eq=False)
class MachineOperand:
    text: str
    mask: int = 0
    variable: Variable | None = None
    start: int = 0  # within the variable
    count: int = 0
    name: str = ""  # the part of the template's text that names the registers


@dataclass(slots=True, eq=False)
class Form:
    """What a line says, whatever its names mean. Shared between kernels, and never changed."""

    source: str
    mnemonic: str
    opcode: Opcode
    operands: tuple[str, ...]
    modifiers: str
    tags: tuple[str, ...]
    drain: bool
    pin: bool
    shadow: bool
    comment: str
    implicit_reads: int
    implicit_writes: int
    mfma: MfmaHazards | None

    @property
    def is_barrier(self) -> bool:
        return self.mnemonic == "s_barrier"


class MachineInstr:
    """Equal lines share one, so only its index in a block tells where it stands."""

    __slots__ = ("buffers", "form", "notes", "operands", "reads", "vector_writes", "writes")

    def __init__(
        self,
        form: Form,
        operands: Sequence[MachineOperand],
        buffers: int = 0,
        notes: Sequence[str] = (),
    ) -> None:
        self.form = form
        self.operands = operands
        self.buffers = buffers  # a bit for each LDS tag; all of them for an untagged barrier
        self.notes = notes  # the comment lines above it
        self.gather_registers()

    def gather_registers(self) -> None:
        form = self.form
        reads, writes, vector_writes = form.implicit_reads, 0, 0
        results = form.opcode.writes
        for operand in self.operands:
            if results:
                results -= 1
                writes |= operand.mask
                if operand.variable and operand.variable.file != "s":
                    vector_writes |= operand.mask
            elif operand.mask:
                reads |= operand.mask
        self.reads = reads | writes if form.opcode.keeps else reads
        self.writes = writes | form.implicit_writes
        self.vector_writes = vector_writes


@dataclass(slots=True, eq=False)
class MachineBlock:
    """Straight-line code. Only its last instruction may branch."""

    head: list[str] = field(default_factory=list)  # comments, directives and the label's line
    label: str | None = None
    instructions: list[MachineInstr] = field(default_factory=list)
    is_region: bool = False
    fresh: int = 0  # the registers of the scopes that open here, which hold nothing yet
    # From the scheduler: how many LDS operations it expects in flight at each instruction.
    lds_in_flight: list[int] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class MachineProgram:
    blocks: list[MachineBlock]
    variables: list[Variable]
    operands: list[MachineOperand]  # each one that names a variable
