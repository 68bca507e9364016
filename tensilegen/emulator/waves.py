"""Waves, and the groups in which waves at the same PC run as one set of NumPy arrays.

Beside its value, each bit of a register may be poison: a value that the kernel has no right to
depend on. `WaveGroup.dirty` says which registers hold any, so that clean code pays for one test.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from tensilegen.emulator.arrays import ALL_BITS, Array, first_row
from tensilegen.emulator.checks.counters import Outstanding
from tensilegen.emulator.checks.issue import IssueState
from tensilegen.emulator.checks.lds_races import LdsLog
from tensilegen.emulator.checks.memory_order import MemoryOrder
from tensilegen.emulator.faults import Poison, PoisonOrigin, Violation, WaveId
from tensilegen.emulator.instructions import (
    EXEC,
    VECTOR,
    Decoded,
    mask_of,
    register_name,
    registers_in,
    row_of,
)
from tensilegen.emulator.lds import LdsAddresses
from tensilegen.emulator.state import LaunchState
from tensilegen.isa.targets import WAVE_SIZE

EXEC_MASK = mask_of(EXEC, 2)


@dataclass(eq=False)
class Workgroup:
    lds_base: int
    lockstep_set: int  # under a seed, only workgroups of one set stay in lockstep
    waves: list[WaveState] = field(default_factory=list)
    arrived: int = 0
    ended: int = 0


@dataclass(eq=False)
class WaveState:
    id: WaveId
    workgroup: Workgroup
    order: MemoryOrder
    lds_log: LdsLog
    barrier: Decoded | None = None  # where it waits
    end: Decoded | None = None


class WaveGroup:
    """Waves with the same PC and `IssueState`. Registers are [register, wave, lane]."""

    def __init__(
        self, launch: LaunchState, waves: list[WaveState], scalars: Array, v: Array
    ) -> None:
        self.launch = launch
        self.waves = waves
        # Kept as [wave, register], so that a pair is also one 64-bit number and 64 lane bits.
        self.scalars = scalars
        self.s = scalars.T[:, :, None]
        self.pairs = scalars.view(np.uint64).T[:, :, None]  # by half the first's number
        self._scalar_bytes = scalars.view(np.uint8)
        self.v = v
        # The same registers as numbers, by register file and by the kind of operand.
        self.views: dict[str, Array] = {"s:u64": self.pairs, "s:i64": self.pairs.view(np.int64)}
        for kind, dtype in (("u32", np.uint32), ("i32", np.int32), ("f32", np.float32)):
            self.views |= {f"s:{kind}": self.s.view(dtype), f"v:{kind}": v.view(dtype)}
        self.dirty = 0
        self.poison: dict[int, Poison] = {}  # a dirty register with no entry was never written
        self.active: Array | None = None  # None when every lane is
        self.address = 0
        self.issue_state = IssueState()
        self.outstanding: Mapping[Decoded, Outstanding] = {}  # in the running block
        self.executed = 0  # instructions
        self.polled = False  # since it last branched backward
        self.lockstep_set: int | None = None
        self.lds_patterns: dict[tuple[int, bytes], LdsAddresses] = {}
        self.addresses: dict[Decoded, list[Array]] | None = None  # of the running block, if traced
        self.refresh_active()

    def refresh_active(self) -> None:
        """Call after any write to EXEC."""
        full = not self.pairs[EXEC // 2].tobytes().strip(b"\xff")
        self.active = None if full else self.lane_bits(EXEC).view(bool)

    def lane_bits(self, pair: int) -> Array:
        return np.unpackbits(self._scalar_bytes[:, 4 * pair : 4 * pair + 8], 1, None, "little")

    def set_lane_bits(self, pair: int, bits: Array) -> None:
        self._scalar_bytes[:, 4 * pair : 4 * pair + 8] = np.packbits(bits, 1, "little")

    def lanes(self) -> Array:
        """The active lanes, spelled out even when all are."""
        return np.ones((len(self.waves), WAVE_SIZE), bool) if self.active is None else self.active

    def words(self, index: int, count: int = 1) -> Array:
        """A view of consecutive registers."""
        row = row_of(index)
        return (self.s if index < VECTOR else self.v)[row : row + count]

    def report(self, row: int, rule: str, where: Decoded, message: str, other: str = "") -> None:
        """Raise a Fault, unless the rule is waived."""
        self.launch.report(self.waves[row].id, Violation(rule, where.instruction, message, other))

    def trace(self, decoded: Decoded, addresses: Array, active: Array | None) -> None:
        if self.addresses is not None:
            touched = addresses if active is None else np.where(active, addresses, -1)
            self.addresses.setdefault(decoded, []).append(touched)

    def poison_of(self, index: int) -> Array:
        dirty = self.dirty >> index & 1
        if dirty and index in self.poison:
            return self.poison[index].bits
        shape = (len(self.waves), 1 if index < VECTOR else WAVE_SIZE)
        return np.full(shape, ALL_BITS if dirty else 0, np.uint32)

    def poison_words(self, index: int, count: int = 1) -> Array:
        if count == 1:
            return self.poison_of(index)[None]
        return np.array([self.poison_of(index + place) for place in range(count)])

    def set_poison(self, index: int, bits: Array, origin: PoisonOrigin | None) -> None:
        """Without an origin, whatever poison is left is taken to be the old one."""
        if not np.count_nonzero(bits):
            self.dirty &= ~(1 << index)
            return
        whole = np.empty((len(self.waves), 1 if index < VECTOR else WAVE_SIZE), np.uint32)
        whole[...] = bits
        self.poison[index] = Poison(whole, origin or self.known_origin(index))
        self.dirty |= 1 << index

    def origin(self, registers: int, reader: Decoded) -> PoisonOrigin:
        """The origin of the poison in some registers. A race says more than an unwritten value."""
        origins = []
        for index in registers_in(registers & self.dirty):
            bits, origin = self.poison.get(index, (None, None))
            if origin is None:
                name = register_name(index, self.launch.descriptor.first_agpr)
                reason = f"{name} was read before it was written, at {reader.instruction}"
                origin = PoisonOrigin("uninitialised", reason)
            idle = bits is not None and not np.count_nonzero(bits * self.lanes())
            origins.append((idle, origin.rule == "uninitialised", origin))
        return min(origins)[2]

    def require_clean(
        self, decoded: Decoded, registers: int, use: str, lanes: Array | None = None
    ) -> None:
        """Report poison in registers that decide an address or a branch."""
        if not registers & self.dirty:
            return
        for index in registers_in(registers & self.dirty):
            bits = self.poison_of(index)
            reaching = bits if lanes is None else bits * lanes
            if np.count_nonzero(reaching):
                origin = self.origin(1 << index, decoded)
                self.report_poison(first_row(reaching), decoded, use, origin)

    def report_poison(self, row: int, decoded: Decoded, use: str, origin: PoisonOrigin) -> None:
        what = "an uninitialised" if origin.rule == "uninitialised" else "a possibly stale"
        self.report(row, origin.rule, decoded, f"{what} value reaches {use}", origin.reason)

    def write(
        self, index: int, words: Array, lanes: Array | None, poison: Poison | None = None
    ) -> None:
        """Replace consecutive registers, in some lanes or in all."""
        count = len(words)
        if lanes is None:
            self.words(index, count)[...] = words
        else:
            np.copyto(self.words(index, count), words, where=lanes)
        written = mask_of(index, count)
        if poison is None and lanes is None:
            self.dirty &= ~written
        elif poison is not None or self.dirty & written:
            bits, origin = poison or (np.zeros((count, 1, 1), np.uint32), None)
            self.write_poison(index, bits, lanes, origin)

    def write_poison(
        self,
        index: int,
        words: Sequence[Array] | Array,
        lanes: Array | None,
        origin: PoisonOrigin | None,
    ) -> None:
        for register, bits in enumerate(words, index):
            merged = bits if lanes is None else np.where(lanes, bits, self.poison_of(register))
            self.set_poison(register, merged, origin)

    def subset(self, chosen: Array) -> WaveGroup:
        """A new group of the waves whose flag is set."""
        rows = chosen.nonzero()[0]
        # A run of waves can stay where it is, because this group is not used again.
        pick = slice(rows[0], rows[-1] + 1) if rows[-1] - rows[0] < len(rows) else rows
        waves = [self.waves[row] for row in rows]
        vectors = self.v[:, pick] if isinstance(pick, slice) else self.v.take(pick, axis=1)
        part = self._successor(waves, self.scalars[rows], vectors)
        part.dirty = self.dirty
        for index, (bits, origin) in self.poison.items():
            if self.dirty >> index & 1:
                part.set_poison(index, bits[pick], origin)
        return part

    def joined(self, others: Sequence[WaveGroup]) -> WaveGroup:
        groups = [self, *others]
        whole = self._successor(
            [wave for group in groups for wave in group.waves],
            np.concatenate([group.scalars for group in groups]),
            np.concatenate([group.v for group in groups], axis=1),
        )
        whole.executed = max(group.executed for group in groups)
        unwritten, dirty = -1, 0
        for group in groups:
            unwritten &= group.dirty & ~sum(1 << index for index in group.poison)
            dirty |= group.dirty
        whole.dirty = unwritten
        for index in registers_in(dirty & ~unwritten):
            bits = np.concatenate([group.poison_of(index) for group in groups])
            origins = (group.known_origin(index) for group in groups)
            whole.set_poison(index, bits, next(filter(None, origins), None))
        return whole

    def known_origin(self, index: int) -> PoisonOrigin | None:
        known = self.dirty >> index & 1 and index in self.poison
        return self.poison[index].origin if known else None

    def _successor(self, waves: list[WaveState], scalars: Array, v: Array) -> WaveGroup:
        group = WaveGroup(self.launch, waves, scalars, v)
        group.address, group.issue_state = self.address, self.issue_state
        group.executed, group.lockstep_set = self.executed, self.lockstep_set
        return group


Handler = Callable[[WaveGroup], None]
