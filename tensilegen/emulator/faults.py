"""What the emulator reports."""

from types import MappingProxyType
from typing import NamedTuple

from tensilegen.emulator.arrays import Array
from tensilegen.emulator.instructions import Instruction
from tensilegen.errors import Error

_WAIVABLE = {
    "wait": "a register is used or overwritten while a load to it may be outstanding",
    "hazard": "two instructions have too few wait states between them",
    "lds-race": "two LDS accesses, one a write, are not ordered by a wait and a barrier",
    "hand-over": "global data passes between waves without a release and an acquire",
    "uninitialised": "a value that was never written reaches an address, a branch or the output",
    "padding": "a store lands between the elements of a strided tensor",
    "lds-bounds": "an LDS access lies beyond the workgroup's allocation",
    "range-check": "a buffer access is in range only if soffset is left out of the check",
    "lds-load-alignment": "a load to LDS has an address that is no multiple of min(4, its width)",
    "barrier": "some waves end without reaching a barrier at which others wait",
}
_FATAL = {
    "bounds": "a global access lies outside every mapped array, or writes a read-only one",
    "allocation": "a register lies beyond the descriptor's allocation",
    "misuse": "an instruction lacks the alignment or the EXEC mask that it needs",
    "control": "execution leaves the kernel's instructions",
    "spin": "a loop repeats with nothing left that could end it",
    "step-limit": "a wave has run more instructions than the limit",
    "unsupported": "the emulator does not implement the instruction or mode",
}
RULES = MappingProxyType(_WAIVABLE | _FATAL)
WAIVABLE = frozenset(_WAIVABLE)


class WaveId(NamedTuple):
    """Workgroups are numbered in launch order: x first, then y, then z."""

    launch: int
    workgroup: int
    wave: int

    def __str__(self) -> str:
        launch = f" of launch {self.launch}" if self.launch else ""
        return f"wave {self.wave} of workgroup {self.workgroup}{launch}"


class PoisonOrigin(NamedTuple):
    """Where poison came from: the rule that it breaks if it is used, and an explanation."""

    rule: str
    reason: str


class Poison(NamedTuple):
    bits: Array
    origin: PoisonOrigin | None  # None in what is left of a register that was never wholly written


class Violation(NamedTuple):
    """A broken rule that is not yet tied to a kernel and a wave."""

    rule: str
    instruction: Instruction
    message: str
    other: str = ""


class Fault(Error):
    """A kernel broke one of `RULES`. `other` describes the other party, where there is one."""

    def __init__(self, kernel: str, wave: WaveId, violation: Violation) -> None:
        super().__init__(kernel, wave, violation)
        self.kernel = kernel
        self.wave = wave
        self.rule, self.instruction, self.message, self.other = violation

    def __str__(self) -> str:
        other = f"\n  other party: {self.other}" if self.other else ""
        place = f"{self.kernel}, {self.wave}, {self.instruction}"
        return f"{self.rule}: {self.message}\n  in {place}{other}"
