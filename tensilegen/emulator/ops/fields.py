"""The sources and targets of arithmetic: runs of bits in registers, with their poison."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Literal

import numpy as np

from tensilegen.emulator.arrays import Array, pack_lanes, unpack_lanes
from tensilegen.emulator.instructions import Operand, mask_of, row_of
from tensilegen.emulator.ops.kinds import WORD, Kind
from tensilegen.emulator.waves import Group, Origin
from tensilegen.isa.targets import WAVE_SIZE

Fill = Literal["zero", "keep", "sign"]  # what becomes of the rest of the register
Shuffle = Callable[[Group, Array], Array]


class _Field:
    def __init__(self, operand: Operand, kind: Kind, shift: int, bits: int | None) -> None:
        self.kind = kind
        self._bits = min(bits or kind.bits, kind.bits)
        self._index = operand.index + shift // 32
        self._shift = shift % 32
        self._count = -(-(self._shift + self._bits) // 32)
        self._whole = self._bits == 32 and not self._shift
        self.registers = mask_of(self._index, self._count) if operand.count else 0

    def _join(self, words: Array) -> Array:
        joined: Array = words[0]
        return joined if self._count == 1 else words[1].astype(np.uint64) << 32 | joined


class Source(_Field):
    """`bits` bits from bit `shift` of an operand, read as a number of some kind."""

    def __init__(
        self,
        operand: Operand,
        kind: Kind,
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
    def read(self) -> Callable[[Group], Array]:
        """The quickest function that gives the source's value."""
        operand, decode = self._operand, self.kind.decode
        if self._constant is not None:
            # NumPy is quickest with a constant that has no axes to broadcast.
            value = self.interpret(self._constant).reshape(())
            return lambda _: value
        fetch = self._fetcher()
        if operand.negate or operand.absolute or operand.sign_extend:
            return lambda group: self.interpret(fetch(group))
        return fetch if decode is WORD.decode else lambda group: decode(fetch(group))

    def _fetcher(self) -> Callable[[Group], Array]:
        row, is_scalar = row_of(self._index), self._operand.kind == "s"
        if self.kind.name == "mask":
            return lambda group: group.lane_bits(row)
        if is_scalar and self._count == 2:
            return lambda group: group.pairs[row // 2]
        if self._shuffle or self._shift or self._count == 2:
            return self.raw
        if self._whole:
            return (lambda group: group.s[row]) if is_scalar else (lambda group: group.v[row])
        ones = np.array((1 << self._bits) - 1, np.uint32)
        return lambda group: (group.s if is_scalar else group.v)[row] & ones

    def raw(self, group: Group) -> Array:
        if self._constant is not None:
            return self._constant
        return self._select(group, group.words(self._index, self._count))

    def poison(self, group: Group) -> Array:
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

    def _select(self, group: Group, words: Array) -> Array:
        raw = self._extract(words)
        return self._shuffle(group, raw) if self._shuffle else raw

    def _extract(self, words: Array) -> Array:
        if self.kind.name == "mask":
            return unpack_lanes(words)
        raw = self._join(words)
        if self._bits >= 32:
            return raw
        return (raw >> self._shift & (1 << self._bits) - 1).astype(np.uint32, copy=False)


class Target(_Field):
    """Where a result goes."""

    def __init__(
        self,
        operand: Operand,
        kind: Kind,
        shift: int = 0,
        bits: int | None = None,
        fill: Fill = "zero",
    ) -> None:
        super().__init__(operand, kind, shift, bits)
        self._fill = fill
        self.is_scalar = operand.kind == "s"
        self.replaced = 0 if fill == "keep" and self._bits < 32 else self.registers

    @cached_property
    def write(self) -> Callable[[Group, Array, Array | None], None]:
        """The quickest function that writes a result's bits in the given lanes."""
        row = row_of(self._index)

        def write_scalar(group: Group, bits: Array, _: Array | None) -> None:
            group.s[row] = bits

        def write_pair(group: Group, bits: Array, _: Array | None) -> None:
            group.pairs[row // 2] = bits

        def write_mask(group: Group, bits: Array, lanes: Array | None) -> None:
            is_whole = lanes is None and bits.shape[-1:] == (WAVE_SIZE,)
            group.set_lane_bits(row, bits if is_whole else bits & group.lanes())

        def write_vector(group: Group, bits: Array, lanes: Array | None) -> None:
            if lanes is None:
                group.v[row] = bits
            else:
                np.copyto(group.v[row], bits, where=lanes)

        if self.is_scalar:
            wide = write_mask if self.kind.name == "mask" else write_pair
            return write_scalar if self._whole else wide
        return write_vector if self._whole else self._write_field

    def write_poison(
        self, group: Group, bits: Array, lanes: Array | None, origin: Origin | None
    ) -> None:
        old = group.poison_words(self._index, self._count)
        words = self._place(group, old, bits, lanes)
        group.write_poison(self._index, words, None if self.is_scalar else lanes, origin)

    def _write_field(self, group: Group, bits: Array, lanes: Array | None) -> None:
        registers = group.words(self._index, self._count)
        for place, word in enumerate(self._place(group, registers, bits, lanes)):
            if lanes is None:
                registers[place] = word
            else:
                np.copyto(registers[place], word, where=lanes)

    def _place(self, group: Group, old: Array, bits: Array, lanes: Array | None) -> list[Array]:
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
        halves = [bits] if self._count == 1 else [bits, bits >> 32]
        return [half.astype(np.uint32, copy=False) for half in halves]


# A kernel names the same few fields again and again.
source_of = lru_cache(maxsize=8192)(Source)
target_of = lru_cache(maxsize=8192)(Target)


def whole_register(operand: Operand) -> Source:
    """A 32-bit operand that is moved, not computed with."""
    return source_of(operand, WORD)
