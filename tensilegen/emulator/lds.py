"""The LDS of a launch's resident workgroups, with its poison."""

from functools import partial

import numpy as np

from tensilegen.emulator.arrays import Array, bytes_of, first_row, windows
from tensilegen.emulator.checks.lds_races import Site
from tensilegen.emulator.faults import WaveId
from tensilegen.emulator.instructions import Decoded
from tensilegen.emulator.waves import Group, Origin, Poison

_WIDEST = 16


class Pattern:
    """A group's LDS addresses, before an instruction's offset. A loop uses the same few."""

    def __init__(
        self, group: Group, addresses: Array, active: Array | None, source: bytes = b""
    ) -> None:
        self.addresses = addresses
        self.active = active
        self.source = source  # the registers that it was made from
        lanes = np.ones(addresses.shape, bool) if active is None else active
        used = addresses[lanes]
        self.is_empty = not len(used)
        self.lowest, self.highest = (0, 0) if self.is_empty else (int(used.min()), int(used.max()))
        bases = np.array([wave.workgroup.lds_base for wave in group.waves])[:, None]
        self.index = (addresses - self.lowest) * lanes + bases
        self.active_index = self.index if active is None else self.index[active]
        self.spacing_bits = int(np.bitwise_or.reduce(used - self.lowest))
        self.footprints = list(map(group.dispatch.races.footprint, addresses, lanes))
        self.defined_at: dict[tuple[int, int], int] = {}  # (offset, width): Lds.generation
        self._lost_cycles: dict[tuple[int, bool, int], int] = {}

    def lost_cycles(self, arch: str, width: int, write: bool, offset: int) -> int:
        key = (width, write, offset % 4)
        if key not in self._lost_cycles:
            self._lost_cycles[key] = sum(wave.lost_cycles(arch, *key) for wave in self.footprints)
        return self._lost_cycles[key]


class Lds:
    def __init__(self, size: int, workgroups: int) -> None:
        self.size = size
        memory = np.zeros(size * workgroups + _WIDEST, np.uint8)
        self._defined_bits = np.zeros_like(memory)
        widths = (1, 2, 4, 8, 12, 16)
        self._data = {width: windows(memory, width) for width in widths}
        self._defined = {width: windows(self._defined_bits, width) for width in widths}
        self._free = [size * place for place in reversed(range(workgroups))]
        # Only a write of poison can spoil bytes, so until then those found defined stay so.
        self._generation = 0
        self._origin: Origin | None = None  # of the last poison written

    def allocate(self) -> int:
        return self._free.pop()

    def release(self, base: int) -> None:
        self._defined_bits[base : base + self.size] = 0
        self._free.append(base)

    def enter(
        self, group: Group, decoded: Decoded, pattern: Pattern, offsets: tuple[int, ...], width: int
    ) -> Pattern:
        """Check and log an access. Gives its pattern, less any lanes out of bounds."""
        if pattern.lowest + min(offsets) < 0 or pattern.highest + max(offsets) + width > self.size:
            pattern = self._bounded(group, decoded, pattern, offsets, width)
        site = Site(decoded, offsets, width, group.outstanding[decoded])
        for wave, footprint in zip(group.waves, pattern.footprints, strict=True):
            wave.lds_log.accesses.append((site, footprint))
        if group.addresses is not None:
            for offset in offsets:
                group.trace(decoded, pattern.addresses + offset, pattern.active)
        return pattern

    def _bounded(
        self, group: Group, decoded: Decoded, pattern: Pattern, offsets: tuple[int, ...], width: int
    ) -> Pattern:
        first, last = pattern.addresses + min(offsets), pattern.addresses + max(offsets) + width
        outside = ((first < 0) | (last > self.size)) & group.lanes()
        if outside.any():
            message = (
                f"LDS bytes {first[outside][0]} to {last[outside][0] - 1} are accessed,"
                f" and the workgroup has {self.size}"
            )
            group.report(first_row(outside), "lds-bounds", decoded, message)
        return Pattern(group, pattern.addresses, group.lanes() & ~outside)

    def read(
        self, decoded: Decoded, pattern: Pattern, offset: int, width: int
    ) -> tuple[Array, Poison | None]:
        """Items [wave, lane], zero in inactive lanes, and their poison."""
        if pattern.is_empty:
            return np.zeros(pattern.index.shape, self._data[width].dtype), None
        start = pattern.lowest + offset
        items = self._data[width][start:][pattern.index]
        if pattern.active is not None:
            items[~pattern.active] = np.zeros((), items.dtype)
        if pattern.defined_at.get((offset, width)) == self._generation:
            return items, None
        poison = self._defined[width][start:][pattern.index]
        bits = bytes_of(poison)
        np.invert(bits, out=bits)
        if pattern.active is not None:
            bits[~pattern.active] = 0
        if np.count_nonzero(bits):
            story = f"LDS was read before it was written, at {decoded.instruction}"
            return items, Poison(poison, self._origin or Origin("uninitialised", story))
        pattern.defined_at[offset, width] = self._generation
        return items, None

    def write(
        self,
        group: Group,
        decoded: Decoded,
        pattern: Pattern,
        offset: int,
        items: Array,
        poison: Poison | None,
    ) -> None:
        if pattern.is_empty:
            return
        start, width, active = pattern.lowest + offset, items.itemsize, pattern.active
        window = self._data[width][start:]
        window[pattern.active_index] = items if active is None else items[active]
        record = (decoded, partial(_still_holds, group, window, pattern, items))
        for wave in group.waves:
            wave.lds_log.writes.append(record)
        group.dispatch.world.progress += 1
        defined = self._defined[width][start:]
        if poison is not None:
            bits = poison.bits if active is None else poison.bits[active]
            if np.count_nonzero(bytes_of(bits)):
                defined[pattern.active_index] = (~bytes_of(bits)).view(bits.dtype)[..., 0]
                self._generation += 1
                self._origin = poison.origin
                return
        if pattern.defined_at.get((offset, width)) != self._generation:
            defined[pattern.active_index] = np.frombuffer(b"\xff" * width, defined.dtype)
            pattern.defined_at[offset, width] = self._generation


def _still_holds(group: Group, window: Array, pattern: Pattern, items: Array, wave: WaveId) -> bool:
    row = [member.id for member in group.waves].index(wave)
    lanes = slice(None) if pattern.active is None else pattern.active[row]
    return bool(window[pattern.index[row][lanes]].tobytes() == items[row][lanes].tobytes())
