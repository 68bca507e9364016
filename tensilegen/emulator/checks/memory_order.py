"""Global data that passes from one wave to another.

Every stored byte has its store's timestamp, and every wave has vector clocks of the other waves'
stores that are visible to it. Clocks propagate through barriers, and from device-scope stores and
atomics to the device-scope loads that read them. A load may use another workgroup's store if

- it knows that the store reached device scope: the store had sc1 and was waited for, or a
  buffer_wbl2 sc1 that came after it was; and
- it cannot hit a stale line: it has sc1, or a buffer_inv sc1 came after it knew that.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from tensilegen.emulator.arrays import Array
from tensilegen.emulator.faults import WaveId
from tensilegen.emulator.instructions import Decoded
from tensilegen.emulator.memory import RUN_ALIGNMENT, MappedArray

Clock = Mapping[WaveId, int]  # covers each wave's stores up to this stamp
_REDUCTION = re.compile(r"min|max|f\d\d")
_LARGEST_FLAG = 8  # bytes; a wider access is not atomic, so it cannot be a signal


def is_reduction(decoded: Decoded) -> bool:
    """Whether an atomic accumulates data, as opposed to counting or signalling."""
    return decoded.opcode.access == "atomic" and bool(_REDUCTION.search(decoded.name))


class Clocks(NamedTuple):
    complete: Clock = MappingProxyType({})
    written_back: Clock = MappingProxyType({})

    def __or__(self, other: "Clocks") -> "Clocks":
        if other is self or not any(other):
            return self
        return Clocks(*map(_latest, self, other))


def _latest(first: Clock, second: Clock) -> Clock:
    return {**first, **{wave: at for wave, at in second.items() if at > first.get(wave, 0)}}


@dataclass(eq=False)
class MemoryOrder:
    """Which global stores are visible to one wave."""

    wave: WaveId
    known: Clocks = field(default_factory=Clocks)
    acquired: Clocks = field(default_factory=Clocks)  # known at the last buffer_inv
    barrier_stamp: int = 0  # its workgroup's stores up to this one lie before a barrier
    # What becomes visible as each operation completes; for a store, just its timestamp.
    in_flight: list[Clocks | int] = field(default_factory=list)

    def settle(self, outstanding: int) -> None:
        """All but the last few operations have been waited for."""
        done = len(self.in_flight) - outstanding
        if done <= 0:
            return
        stamp = 0
        for gained in self.in_flight[:done]:
            if isinstance(gained, int):
                stamp = max(stamp, gained)
            else:
                self.known |= gained
        if stamp:
            self.known |= Clocks({self.wave: stamp})
        del self.in_flight[:done]


class Store(NamedTuple):
    decoded: Decoded
    order: MemoryOrder
    released: Clocks | None  # what a device-scope load of it acquires


class _Stamps:
    """The last store to each part of an array. Parts get finer as accesses demand."""

    def __init__(self, region: MappedArray) -> None:
        self.granule = RUN_ALIGNMENT
        self.stamps = np.zeros(region.packed_bytes // RUN_ALIGNMENT, np.int32)

    def cells(self, places: Array, width: int) -> Array:
        """The indices [access, part] of the accesses at these places."""
        bits = int(np.bitwise_or.reduce(places, axis=None)) | width | self.granule
        if (granule := bits & -bits) < self.granule:
            used = self.stamps.nonzero()[0]
            finer = np.zeros((len(self.stamps), self.granule // granule), np.int32)
            finer[used] = self.stamps[used, None]
            self.stamps, self.granule = finer.ravel(), granule
        cells: Array = (places // self.granule)[:, None] + np.arange(width // self.granule)
        return cells


class StoreLog:
    """The stores of one run."""

    def __init__(self) -> None:
        self._stores: list[Store | None] = [None]
        self._stamps: dict[MappedArray, _Stamps] = {}

    def has_stores(self, region: MappedArray) -> bool:
        return region in self._stamps

    def enter(
        self, decoded: Decoded, orders: Sequence[MemoryOrder], released: Sequence[Clocks | None]
    ) -> int:
        """Enter one store for each wave, and give the first one's stamp."""
        first = len(self._stores)
        self._stores += map(Store, [decoded] * len(orders), orders, released)
        return first

    def store(self, stamp: int) -> Store:
        store = self._stores[stamp]
        assert store is not None
        return store

    def last_stores(self, region: MappedArray, offsets: Array, width: int) -> Array:
        """The stamps [access, part] of what some loads read."""
        table = self._stamps[region]
        places, in_gap = region.locate(offsets, width)
        if in_gap is not None:
            places, in_gap = region.locate((offsets[:, None] + np.arange(width)).ravel(), 1)
            inside = True if in_gap is None else ~in_gap
            by_byte: Array = table.stamps[places * inside // table.granule] * inside
            return by_byte.reshape(-1, width)
        cells = table.cells(places, width)
        stamps: Array = table.stamps[cells]
        return stamps

    def stamp(self, region: MappedArray, places: Array, width: int, stamps: Array) -> list[Array]:
        """Record stores. Gives the conflicting ones: the earlier, and those of this instruction."""
        if region not in self._stamps:
            self._stamps[region] = _Stamps(region)
        table = self._stamps[region]
        cells = table.cells(places, width)
        before = table.stamps[cells]
        table.stamps[cells] = stamps[:, None]
        after = table.stamps[cells]
        return [before, after * (after != stamps[:, None])]

    def pass_barrier(self, orders: Sequence[MemoryOrder]) -> None:
        known, acquired = orders[0].known, orders[0].acquired
        for order in orders:
            known, acquired = known | order.known, acquired | order.acquired
        for order in orders:
            order.known, order.acquired = known, acquired
            order.barrier_stamp = len(self._stores) - 1

    def write_back(self, order: MemoryOrder) -> Clocks:
        """A buffer_wbl2 covers the wave's own stores, and the complete ones of its workgroup."""
        own = order.wave[:2]
        covered = {wave: at for wave, at in order.known.complete.items() if wave[:2] == own}
        return Clocks({}, covered | {order.wave: len(self._stores) - 1})

    def why_unreadable(
        self, stamp: int, reader: MemoryOrder, load: Decoded, region: MappedArray
    ) -> str:
        """Why a load may miss a store, or nothing if it cannot."""
        store = self.store(stamp)
        if is_reduction(store.decoded):
            if load.name.partition("_")[2] == store.decoded.name.partition("_")[2]:
                return ""
        elif store.decoded.device_scope and load.device_scope:
            is_flag = region.defined is None and load.opcode.width <= _LARGEST_FLAG
            if is_flag or load.opcode.access == store.decoded.opcode.access == "atomic":
                return ""
        reason = self._why_unordered(stamp, reader, reader.known)
        if reason or load.device_scope or not self._why_unordered(stamp, reader, reader.acquired):
            return reason
        return "the load has no sc1, and no buffer_inv sc1 lies between the signal and the load"

    def why_unwritable(self, stamp: int, writer: MemoryOrder, store: Decoded) -> str:
        """Why an earlier store may land after this one, or nothing if that does not matter."""
        earlier = self.store(stamp).decoded
        is_flag = earlier.opcode.width <= _LARGEST_FLAG and store.opcode.width <= _LARGEST_FLAG
        if earlier.device_scope and is_flag:
            return ""
        return self._why_unordered(stamp, writer, writer.known)

    def _why_unordered(self, stamp: int, observer: MemoryOrder, clocks: Clocks) -> str:
        store = self.store(stamp)
        writer = store.order.wave
        is_complete = stamp <= clocks.complete.get(writer, 0)
        if writer == observer.wave or stamp <= clocks.written_back.get(writer, 0):
            return ""
        if writer[:2] == observer.wave[:2]:
            is_ordered = is_complete or stamp <= observer.barrier_stamp
            return "" if is_ordered else "no barrier lies between the two"
        if not is_complete:
            return "no device-scope signal, sent after a wait for the store, reached this wave"
        if store.decoded.device_scope:
            return ""
        return "the store has no sc1, and no buffer_wbl2 sc1 was waited for before the signal"


def distinct_stores(rows: Array, stamps: Array) -> Iterator[tuple[int, int]]:
    """The distinct (wave's row, stamp) among accesses [access] and their stamps [access, part]."""
    pairs = (rows[:, None] << 32 | stamps)[stamps != 0]
    changes = np.concatenate([pairs[:1], pairs[1:][pairs[1:] != pairs[:-1]]])
    return (divmod(pair, 1 << 32) for pair in sorted(set(changes.tolist())))
