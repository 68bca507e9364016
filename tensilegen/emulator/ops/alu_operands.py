"""The sources and destinations of ALU instructions: bit fields of registers, with their poison."""

import sys
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Literal

import numpy as np

from tensilegen.emulator.arrays import Array, pack_lanes, to_items, unpack_lanes
from tensilegen.emulator.faults import PoisonOrigin
from tensilegen.emulator.instructions import AsmOperand, mask_of, row_of
from tensilegen.emulator.ops.data_types import WORD, OperandType
from tensilegen.emulator.waves import WaveGroup
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.targets import WAVE_SIZE

_WORD_BITS = np.uint64(32)

Fill = Literal["zero", "keep", "sign"]  # what becomes of the rest of the register
Shuffle = Callable[[WaveGroup, Array], Array]


class _Field:
    def __init__(
        self, operand: AsmOperand, kind: OperandType, shift: int, bits: int | None
    ) -> None:
        self.kind = kind
        self._bits = min(bits or kind.bits, kind.bits)
        self._index = operand.index + shift // 32
        self._shift = shift % 32
        self._count = ceil_div(self._shift + self._bits, 32)
        self._whole = self._bits == 32 and not self._shift
        self.registers = mask_of(self._index, self._count) if operand.count else 0
        # Where `WaveGroup.views` has the field as a number, if it does.
        self.view: tuple[str, int] | None = None
        if operand.count and kind.is_native and self._bits == kind.bits and not self._shift:
            if operand.kind == "s":
                self.view = (sys.intern(f"s:{kind.name}"), self._index // self._count)
            elif self._whole:
                self.view = (sys.intern(f"v:{kind.name}"), row_of(self._index))

    def _join(self, words: Array) -> Array:
        joined: Array = words[0]
        return joined if self._count == 1 else to_items(words, 8)


class Source(_Field):
    """`bits` bits from bit `shift` of an operand, read as a number of some kind."""

    def __init__(
        self,
        operand: AsmOperand,
        kind: OperandType,
        shift: int = 0,
        bits: int | None = None,
        shuffle: Shuffle | None = None,
    ) -> None:
        super().__init__(operand, kind, shift, bits)
        self._operand = operand
        self._shuffle = shuffle
        self._constant: Array | None = None
        if not operand.count:
            value = kind.constant_bits(operand.value) >> (32 * self._index)
            words = np.array([[[value & 0xFFFFFFFF]], [[value >> 32]]], np.uint32)
            self._constant = self._extract(words)

    @cached_property
    def read(self) -> Callable[[WaveGroup], Array]:
        """The quickest function that gives the source's value."""
        operand, decode = self._operand, self.kind.decode
        if self._constant is not None:
            # NumPy is quickest with a constant that has no axes to broadcast.
            value = self.interpret(self._constant).reshape(())
            return lambda _: value
        row = row_of(self._index)
        if self._shuffle or operand.negate or operand.absolute or operand.sign_extend:
            return lambda group: self.interpret(self.raw(group))
        if self.view:
            view, row = self.view
            return lambda group: group.views[view][row]
        if self.kind.name == "mask":
            return lambda group: group.lane_bits(row)
        if self._bits < 32 and not self._shift:
            ones = np.array((1 << self._bits) - 1, np.uint32)
            view = "s:u32" if operand.kind == "s" else "v:u32"
            return lambda group: decode(group.views[view][row] & ones)
        return lambda group: decode(self.raw(group))

    def raw(self, group: WaveGroup) -> Array:
        if self._constant is not None:
            return self._constant
        return self._select(group, group.words(self._index, self._count))

    def poison(self, group: WaveGroup) -> Array:
        if self._constant is not None:
            return np.zeros_like(self._constant)
        return self._select(group, group.poison_words(self._index, self._count))

    def interpret(self, raw: Array) -> Array:
        operand = self._operand
        if operand.sign_extend:
            sign = 1 << (self._bits - 1)
            raw = ((raw ^ sign) - sign) & (1 << min(self.kind.bits, 32)) - 1
        if operand.absolute:
            raw = raw & (1 << (self.kind.bits - 1)) - 1
        if operand.negate:
            raw = raw ^ 1 << (self.kind.bits - 1)
        return self.kind.decode(raw)

    def _select(self, group: WaveGroup, words: Array) -> Array:
        raw = self._extract(words)
        return self._shuffle(group, raw) if self._shuffle else raw

    def _extract(self, words: Array) -> Array:
        if self.kind.name == "mask":
            return unpack_lanes(words)
        raw = self._join(words)
        if self._bits >= 32:
            return raw
        return (raw >> self._shift & (1 << self._bits) - 1).astype(np.uint32, copy=False)


class Dest(_Field):
    """Where a result goes."""

    def __init__(
        self,
        operand: AsmOperand,
        kind: OperandType,
        shift: int = 0,
        bits: int | None = None,
        fill: Fill = "zero",
    ) -> None:
        super().__init__(operand, kind, shift, bits)
        self._fill = fill
        self.is_scalar = operand.kind == "s"
        self.replaced = 0 if fill == "keep" and self._bits < 32 else self.registers

    @cached_property
    def write(self) -> Callable[[WaveGroup, Array, Array | None], None]:
        """The quickest function that writes a result in the given lanes."""
        view, row = self.view or ("", row_of(self._index))

        def write_scalar(group: WaveGroup, values: Array, _: Array | None) -> None:
            group.views[view][row] = values

        def write_vector(group: WaveGroup, values: Array, lanes: Array | None) -> None:
            if lanes is None:
                group.views[view][row] = values
            else:
                np.copyto(group.views[view][row], values, "unsafe", lanes)

        def write_mask(group: WaveGroup, flags: Array, lanes: Array | None) -> None:
            if lanes is not None or flags.shape[-1:] != (WAVE_SIZE,):
                flags = np.logical_and(flags, group.lanes())
            group.set_lane_bits(row, flags)

        if self.view:
            return write_scalar if self.is_scalar else write_vector
        return write_mask if self.kind.name == "mask" else self._write_field

    def write_poison(
        self, group: WaveGroup, bits: Array, lanes: Array | None, origin: PoisonOrigin | None
    ) -> None:
        old = group.poison_words(self._index, self._count)
        words = self._place(group, old, bits, lanes)
        group.write_poison(self._index, words, None if self.is_scalar else lanes, origin)

    def _write_field(self, group: WaveGroup, values: Array, lanes: Array | None) -> None:
        registers, bits = group.words(self._index, self._count), self.kind.encode(values)
        for place, word in enumerate(self._place(group, registers, bits, lanes)):
            if lanes is None:
                registers[place] = word
            else:
                np.copyto(registers[place], word, where=lanes)

    def _place(self, group: WaveGroup, old: Array, bits: Array, lanes: Array | None) -> list[Array]:
        """The registers with the result in them."""
        if self.kind.name == "mask":
            # An inactive lane's bit is cleared.
            return list(pack_lanes((group.lanes() if lanes is None else lanes) & (bits != 0)))
        if self._bits < 32:
            ones = (1 << self._bits) - 1
            bits = bits.astype(np.uint32 if self._count == 1 else np.uint64, copy=False)
            bits = bits & ones
            if self._fill == "sign":
                bits = (bits ^ (ones + 1) // 2) - (ones + 1) // 2
            if self._shift:
                bits = bits << self._shift
            if self._fill == "keep":
                bits = bits | self._join(old) & (1 << 32 * self._count) - 1 - (ones << self._shift)
        halves = [bits] if self._count == 1 else [bits, bits >> _WORD_BITS]
        return [half.astype(np.uint32, copy=False) for half in halves]


# A kernel names the same few fields again and again.
source_of = lru_cache(maxsize=8192)(Source)
dest_of = lru_cache(maxsize=8192)(Dest)


def whole_register(operand: AsmOperand) -> Source:
    """A 32-bit operand that is moved, not computed with."""
    return source_of(operand, WORD)
