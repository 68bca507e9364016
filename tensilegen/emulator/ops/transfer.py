"""One instruction's accesses to global memory: their bounds, their data and their ordering."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple, NoReturn

import numpy as np

from tensilegen.emulator.arrays import Array, bytes_of, first_row, item_type, windows
from tensilegen.emulator.checks.memory_order import (
    Clocks,
    MemoryOrder,
    distinct_stores,
    is_reduction,
)
from tensilegen.emulator.faults import Fault, Poison, PoisonOrigin, Violation
from tensilegen.emulator.instructions import Decoded
from tensilegen.emulator.memory import MappedArray
from tensilegen.emulator.ops.memory_data import AtomicOp, rounds, spread_poison
from tensilegen.emulator.waves import WaveGroup


class _Piece(NamedTuple):
    """The accesses that fall in one array."""

    region: MappedArray
    lanes: Array  # places in the flattened [wave, lane]
    offsets: Array

    def part(self, chosen: Array) -> "_Piece":
        return _Piece(self.region, self.lanes[chosen], self.offsets[chosen])


def orders(group: WaveGroup, decoded: Decoded) -> list[MemoryOrder]:
    """The memory order state of each wave, updated for the waits before an instruction."""
    outstanding = group.outstanding[decoded].shared
    for wave in group.waves:
        wave.order.settle(outstanding)
    return [wave.order for wave in group.waves]


class Transfer:
    """Accesses of `width` bytes at addresses [wave, lane], in the active lanes or in all."""

    def __init__(
        self, group: WaveGroup, decoded: Decoded, addresses: Array, active: Array | None, width: int
    ) -> None:
        self._group, self._decoded, self._width = group, decoded, width
        self._addresses, self._active = addresses, active
        self._run = group.launch.run
        # The stores that become visible to each wave when the instruction completes.
        self._gains: list[Clocks] = [Clocks()] * len(addresses) if decoded.device_scope else []

    def load(self) -> tuple[Array, Poison | None]:
        """Items [wave, lane], zero in inactive lanes, and their poison."""
        loaded = [(piece, *self._read(piece)) for piece in self._pieces()]
        self._complete(self._gains)
        return self._assemble(loaded)

    def store(self, items: Array, poison: Poison | None) -> None:
        released = [None] * len(items)
        first = self._enter(self._known() if self._decoded.device_scope else released)
        for piece in self._pieces():
            self._write(piece, items.ravel()[piece.lanes], _within(poison, piece), first)
        self._complete(range(first, first + len(items)))
        self._run.progress += 1

    def update(
        self, update: AtomicOp, data: Sequence[tuple[Array, Poison | None]]
    ) -> tuple[Array, Poison | None]:
        """An atomic. Gives the old items."""
        signals = not is_reduction(self._decoded)
        loaded, first = [], 0
        for whole in self._pieces():
            self._check_alignment(whole)
            for piece in map(whole.part, rounds(whole.offsets)):
                old, poison = self._read(piece)
                new = update(old, *(items.ravel()[piece.lanes] for items, _ in data))
                poisoned = spread_poison([poison, *(_within(bits, piece) for _, bits in data)])
                first = self._enter(self._known() if signals else [None] * len(self._gains))
                self._write(piece, new, poisoned, first)
                self._run.progress += new.tobytes() != old.tobytes()
                loaded.append((piece, old, poison))
        results: list[Clocks | int] = []
        for stamp, wave, gained in zip(count(first), self._group.waves, self._gains):
            results += [gained | Clocks({wave.id: stamp}) if signals or any(gained) else stamp]
        self._complete(results)
        return self._assemble(loaded)

    def _known(self) -> list[Clocks]:
        pairs = zip(orders(self._group, self._decoded), self._gains, strict=True)
        return [order.known | gained for order, gained in pairs]

    def _enter(self, released: Sequence[Clocks | None]) -> int:
        owners = [wave.order for wave in self._group.waves]
        return self._run.store_log.enter(self._decoded, owners, released)

    def _complete(self, gains: Sequence[Clocks | int]) -> None:
        """A vector operation takes effect once it is waited for, and a scalar one at once."""
        for wave, gained in zip(self._group.waves, gains, strict=False):
            if self._decoded.opcode.unit == "vmem":
                wave.order.in_flight.append(gained)
            elif isinstance(gained, int):
                wave.order.known |= Clocks({wave.id: gained})
            else:
                wave.order.known |= gained

    def _pieces(self) -> Iterator[_Piece]:
        flat = self._addresses.ravel()
        if self._active is None:
            return self._split(np.arange(len(flat)), flat)
        lanes = self._active.ravel().nonzero()[0]
        return self._split(lanes, flat[lanes])

    def _split(self, lanes: Array, addresses: Array) -> Iterator[_Piece]:
        if not len(lanes):
            return
        lowest, highest = addresses.item(addresses.argmin()), addresses.item(addresses.argmax())
        region = self._run.memory.nearest(lowest)
        if region is None or lowest < region.start:
            self._outside(lanes[addresses.argmin()], lowest)
        if highest + self._width <= region.end:
            yield _Piece(region, lanes, addresses - region.start)
        elif highest < region.slot_end:
            self._outside(lanes[addresses.argmax()], highest)
        else:
            here = addresses < region.slot_end
            yield from self._split(lanes[here], addresses[here])
            yield from self._split(lanes[~here], addresses[~here])

    def _outside(self, lane: int, address: int) -> NoReturn:
        region = self._run.memory.nearest(address)
        if region is None:
            self._fail("bounds", lane, f"accesses {address:#x}, where nothing is mapped")
        size, offset = region.end - region.start, address - region.start
        place = f"offset {offset} of {region.name}, which spans {size}"
        self._fail("bounds", lane, f"accesses {self._width} bytes at {place}")

    def _check_alignment(self, piece: _Piece) -> None:
        if (skew := (piece.offsets + piece.region.start) % self._width).any():
            self._fail("misuse", piece.lanes[skew.argmax()], "makes a misaligned atomic access")

    def _fail(self, rule: str, lane: int, message: str) -> NoReturn:
        row, text = self._locate_lane(lane, message)
        violation = Violation(rule, self._decoded.instruction, text)
        raise Fault(self._group.launch.kernel_name, self._group.waves[row].id, violation)

    def _locate_lane(self, lane: int, message: str) -> tuple[int, str]:
        columns = self._addresses.shape[1]
        row, column = divmod(int(lane), columns)
        who = "the wave" if columns == 1 else f"lane {column * 64 // columns}"
        return row, f"{who} {message}"

    def _rows(self, piece: _Piece) -> Array:
        rows: Array = piece.lanes // self._addresses.shape[1]
        return rows

    def _read(self, piece: _Piece) -> tuple[Array, Poison | None]:
        region = piece.region
        items = region.read(piece.offsets, self._width)
        if self._run.store_log.has_stores(region) and (stale := self._stale(piece)):
            return items, stale
        if region.defined is None:
            return items, None
        bits = ~bytes_of(windows(region.defined, self._width)[piece.offsets])
        if not np.count_nonzero(bits):
            return items, None
        message = f"{region.name} held no defined value where {self._decoded.instruction} read it"
        return items, Poison(bits.view(items.dtype)[:, 0], PoisonOrigin("uninitialised", message))

    def _stale(self, piece: _Piece) -> Poison | None:
        """Acquire from any signals read. Data that was read without ordering is poison."""
        store_log, decoded, region = self._run.store_log, self._decoded, piece.region
        stamps = store_log.last_stores(region, piece.offsets, self._width)
        if not np.count_nonzero(stamps):
            return None
        readers, rows = orders(self._group, decoded), self._rows(piece)
        stale: Array = np.zeros(stamps.shape, bool)
        origin = None
        for row, stamp in distinct_stores(rows, stamps):
            store = store_log.store(stamp)
            if self._gains and store.released is not None:
                self._gains[row] |= store.released
            if reason := store_log.why_unreadable(stamp, readers[row], decoded, region):
                message = (
                    f"{store.order.wave} wrote {region.name} at {store.decoded.instruction},"
                    f" and {decoded.instruction} read it: {reason}"
                )
                origin = PoisonOrigin("hand-over", message)
                stale |= (stamps == stamp) & (rows == row)[:, None]
        if origin is None or self._group.launch.waives("hand-over"):
            return None
        bits = stale.repeat(self._width // stale.shape[1], axis=1) * np.uint8(255)
        if region.defined is not None:
            bits |= ~bytes_of(windows(region.defined, self._width)[piece.offsets])
        return Poison(bits.view(item_type(self._width))[:, 0], origin)

    def _write(self, piece: _Piece, items: Array, poison: Poison | None, first: int) -> None:
        region = piece.region
        if not region.writable:
            self._fail("bounds", piece.lanes[0], f"writes {region.name}, which is read-only")
        self._write_poison(piece, poison)
        places, in_gap = region.locate(piece.offsets, self._width)
        if in_gap is not None:
            where = f"writes the padding of {region.name}, at offset {piece.offsets[in_gap][0]}"
            row, message = self._locate_lane(piece.lanes[in_gap][0], where)
            self._group.report(row, "padding", self._decoded, message)
            region.write(piece.offsets, items)
            return
        stamps = first + self._rows(piece)
        earlier, simultaneous = self._run.store_log.stamp(region, places, self._width, stamps)
        if self._decoded.opcode.access == "store":
            self._check_write_race(piece, earlier, items)
        region.write(piece.offsets, items)
        self._check_write_race(piece, simultaneous, items)

    def _write_poison(self, piece: _Piece, poison: Poison | None) -> None:
        defined = piece.region.defined
        if defined is not None:
            bits = np.zeros((1, self._width), np.uint8) if poison is None else bytes_of(poison.bits)
            window = windows(defined, self._width)
            window[piece.offsets] = (~bits).view(window.dtype)[:, 0]
        elif poison is not None and poison.origin is not None:
            row = self._rows(piece)[first_row(bytes_of(poison.bits))]
            self._group.report_poison(row, self._decoded, piece.region.name, poison.origin)

    def _check_write_race(self, piece: _Piece, stamps: Array, items: Array) -> None:
        """Two stores that nothing orders leave a value to chance, unless they agree."""
        if not np.count_nonzero(stamps):
            return
        store_log, decoded = self._run.store_log, self._decoded
        held = piece.region.read(piece.offsets, self._width)
        differs = (bytes_of(held) != bytes_of(items)).reshape(*stamps.shape, -1).any(axis=2)
        writers = orders(self._group, decoded)
        for row, stamp in distinct_stores(self._rows(piece), stamps * differs):
            if reason := store_log.why_unwritable(stamp, writers[row], decoded):
                other_store = store_log.store(stamp)
                message = f"two waves write different values to {piece.region.name}: {reason}"
                other = f"{other_store.order.wave}, {other_store.decoded.instruction}"
                self._group.report(row, "hand-over", decoded, message, other)

    def _assemble(
        self, loaded: Sequence[tuple[_Piece, Array, Poison | None]]
    ) -> tuple[Array, Poison | None]:
        shape = self._addresses.shape
        if len(loaded) == 1 and loaded[0][2] is None and self._active is None:
            return loaded[0][1].reshape(shape), None
        items, result = np.zeros(shape, item_type(self._width)), None
        for piece, part, poison in loaded:
            items.ravel()[piece.lanes] = part
            if poison is not None:
                result = result or Poison(np.zeros_like(items), poison.origin)
                result.bits.ravel()[piece.lanes] = poison.bits
        return items, result


def _within(poison: Poison | None, piece: _Piece) -> Poison | None:
    if poison is None:
        return None
    bits = poison.bits.ravel()[piece.lanes]
    return Poison(bits, poison.origin) if np.count_nonzero(bytes_of(bits)) else None
