"""The LDS of a launch's resident workgroups, with its poison."""

import numpy as np

from tensilegen.emulator.arrays import Array, bytes_of, windows
from tensilegen.emulator.checks.lds_races import RaceFinder
from tensilegen.emulator.faults import Poison, PoisonOrigin
from tensilegen.emulator.instructions import Decoded

_WIDEST = 16


class LdsAddresses:
    """A group's LDS addresses, before an instruction's offset. A loop uses the same few."""

    def __init__(
        self, addresses: Array, active: Array | None, bases: Array, races: RaceFinder
    ) -> None:
        self.addresses = addresses
        self.active = active
        self.source = b""  # the registers that it was made from
        lanes = np.ones(addresses.shape, bool) if active is None else active
        used = addresses[lanes]
        self.is_empty = not len(used)
        self.lowest, self.highest = (0, 0) if self.is_empty else (int(used.min()), int(used.max()))
        self.index = (addresses - self.lowest) * lanes + bases
        self.active_index = self.index if active is None else self.index[active]
        self.spacing_bits = int(np.bitwise_or.reduce(used - self.lowest))
        self.footprints = list(map(races.footprint, addresses, lanes))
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
        self._origin: PoisonOrigin | None = None  # of the last poison written

    def allocate(self) -> int:
        return self._free.pop()

    def release(self, base: int) -> None:
        self._defined_bits[base : base + self.size] = 0
        self._free.append(base)

    def read(
        self, decoded: Decoded, pattern: LdsAddresses, offset: int, width: int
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
            reason = f"LDS was read before it was written, at {decoded.instruction}"
            return items, Poison(poison, self._origin or PoisonOrigin("uninitialised", reason))
        pattern.defined_at[offset, width] = self._generation
        return items, None

    def write(
        self, pattern: LdsAddresses, offset: int, items: Array, poison: Poison | None
    ) -> None:
        start, width, active = pattern.lowest + offset, items.itemsize, pattern.active
        self._data[width][start:][pattern.active_index] = items if active is None else items[active]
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

    def holds(self, pattern: LdsAddresses, offset: int, items: Array, row: int) -> bool:
        """Whether what one wave wrote is still there."""
        lanes = slice(None) if pattern.active is None else pattern.active[row]
        held = self._data[items.itemsize][pattern.lowest + offset :][pattern.index[row][lanes]]
        return bool(held.tobytes() == items[row][lanes].tobytes())
