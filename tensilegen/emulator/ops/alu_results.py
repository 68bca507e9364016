"""Running arithmetic, and following poison through it.

An instruction has one or more results, each a function from some sources to one destination. All
are computed before any is written.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, Literal, NamedTuple

import numpy as np

from tensilegen.emulator.arrays import Array
from tensilegen.emulator.instructions import Decoded
from tensilegen.emulator.ops.alu_operands import Dest, Source
from tensilegen.emulator.ops.arithmetic import same
from tensilegen.emulator.waves import EXEC_MASK, Handler, WaveGroup

Function = Callable[..., Any]
# How far a poisoned bit reaches: only the bits that it can change, every higher bit, or all.
Spread = Literal["bits", "carry", "all"]
Lanes = Callable[[WaveGroup], Array | None]


class AluResult(NamedTuple):
    dest: Dest
    function: Function
    sources: Sequence[Source]
    spread: Spread = "all"


class AluRow(NamedTuple):
    """A row of the ALU tables: one result of an instruction.

    The signature is the type of the destination, then of each source. The destination is the first
    operand and the sources are the operands that are read, in order, unless `@` names another
    operand by its index or a register by its name: "u32@scc u32 u32@0".
    """

    signature: str
    function: Function
    spread: Spread = "all"


Entry = tuple[str, tuple[AluRow, ...]]


def entry(name: str, signature: str, function: Function, spread: Spread = "all") -> Entry:
    return name, (AluRow(signature, function, spread),)


def handler_of(
    decoded: Decoded, parts: Sequence[AluResult], lanes_of: Lanes | None = None
) -> Handler:
    """`lanes_of` gives the lanes to write, where that is not simply EXEC."""
    tracker = _Tracker(decoded, parts)
    touched, track = tracker.reads | tracker.writes, tracker.track
    (write, compute), *others = [(part.dest.write, _computer(part)) for part in parts]
    writes_exec = tracker.writes & EXEC_MASK

    def single(group: WaveGroup) -> None:
        if group.dirty & touched:
            track(group, group.active)
        write(group, compute(group), group.active)

    def general(group: WaveGroup) -> None:
        lanes = lanes_of(group) if lanes_of else group.active
        if group.dirty & touched:
            track(group, lanes)
        # A result may be a view of a register that the first part overwrites.
        later = [(write, compute(group).copy()) for write, compute in others]
        write(group, compute(group), lanes)
        for write_later, result in later:
            write_later(group, result, lanes)
        if writes_exec:
            group.require_clean(decoded, EXEC_MASK, "EXEC")
            group.refresh_active()

    return general if others or lanes_of or writes_exec else single


def _computer(part: AluResult) -> Callable[[WaveGroup], Array]:
    function = part.function
    readers = [source.read for source in part.sources]
    if len(readers) == 1:
        (a,) = readers
        return a if function is same else lambda group: function(a(group))
    if len(readers) == 2:
        a, b = readers
        return lambda group: function(a(group), b(group))
    if len(readers) == 3:
        a, b, c = readers
        return lambda group: function(a(group), b(group), c(group))
    return lambda group: function(*[read(group) for read in readers])


class _Tracker:
    """Gives an instruction's destinations their poison. It runs before their values change."""

    def __init__(self, decoded: Decoded, parts: Sequence[AluResult]) -> None:
        self._decoded = decoded
        self._parts = parts
        self.reads = self.writes = self._replaced = 0
        for part in parts:
            self.writes |= part.dest.registers
            self._replaced |= part.dest.replaced
            for source in part.sources:
                self.reads |= source.registers
        self._scalar = all(part.dest.is_scalar for part in parts)

    def track(self, group: WaveGroup, lanes: Array | None) -> None:
        if not group.dirty & self.reads and (lanes is None or self._scalar):
            group.dirty &= ~self._replaced
            if not group.dirty & self.writes:
                return
        judged = None if self._decoded.opcode.unit == "salu" else lanes
        results = [_poison_of(part, group, judged) for part in self._parts]
        poisoned = any(result is not None for result in results)
        origin = group.origin(self.reads, self._decoded) if poisoned else None
        for part, result in zip(self._parts, results, strict=True):
            if result is not None or group.dirty & part.dest.registers:
                bits = np.zeros((1, 1), np.uint64) if result is None else result
                part.dest.write_poison(group, bits, lanes, origin)


def _poison_of(part: AluResult, group: WaveGroup, lanes: Array | None) -> Array | None:
    """The poisoned bits of a part's result, or None if it has no poisoned source."""
    poisons = {}
    for place, source in enumerate(part.sources):
        if group.dirty & source.registers:
            bits = source.poison(group)
            if np.count_nonzero(bits if lanes is None else bits * lanes):
                poisons[place] = bits
    if not poisons:
        return None
    if part.spread == "bits":
        return _changeable_bits(part, group, poisons)
    union: Array = reduce(np.bitwise_or, (bits.astype(np.uint64) for bits in poisons.values()))
    return union | -union if part.spread == "carry" else -(union != 0).astype(np.uint64)


def _changeable_bits(part: AluResult, group: WaveGroup, poisons: dict[int, Array]) -> Array:
    """Run the part with its poison as zeros, then as ones in each source and in all of them."""
    raws = [source.raw(group) for source in part.sources]

    def result(ones: Sequence[int]) -> Array:
        filled = list(raws)
        for place, bits in poisons.items():
            filled[place] = raws[place] | bits if place in ones else raws[place] & ~bits
        values = map(Source.interpret, part.sources, filled)
        return part.dest.kind.encode(part.function(*values))

    zeros = result(())
    trials = {tuple(poisons), *((place,) for place in poisons)}
    changed: Array = reduce(np.bitwise_or, (result(ones) ^ zeros for ones in trials))
    return changed.astype(np.uint64)
