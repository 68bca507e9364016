"""The reads that bring a lane its MFMA operands, from LDS or straight from global memory.

A K step is cut into sub-iterations. In each, a lane takes a run of neighbouring K elements from
each of its rows, for one or more MFMAs. A and B permute K alike, so sums are unchanged.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import gcd
from typing import NamedTuple

from tensilegen.derive.lanes import LANE_BITS, Term, ThreadOrigin
from tensilegen.derive.storage import Storage
from tensilegen.derive.tiling import Tiling
from tensilegen.isa.arithmetic import ceil_div, power_of_two_in, round_up


def _transposed_elements(bits: int) -> int:
    """Those that a lane gets from one transposed read: 8 bytes of them, or 12 of 6-bit ones."""
    return 16 if bits == 6 else 64 // bits


@dataclass(frozen=True)
class LaneTile:
    """The rows and K elements of one operand that each lane multiplies."""

    tiling: Tiling
    side: int
    vector_width: int
    read_width: int  # LocalReadVectorWidth: neighbouring K elements, called a run
    mac_bits: int

    @property
    def subiters(self) -> int:
        return self.tiling.lane_depth // self.read_width

    @property
    def tiles(self) -> range:
        return range(self.tiling.wave_tile[self.side])

    @property
    def subiter_depth(self) -> int:
        """The K that one slice covers in a sub-iteration."""
        return self.read_width * self.tiling.k_groups

    @property
    def chunk(self) -> int:
        """How much of a run is adjacent in K: the deepest MFMAs take 16 bytes at a time."""
        is_halved = self.mac_bits == 8 or self.tiling.mfma.sparse
        return min(128 // self.mac_bits, self.read_width) if is_halved else self.read_width

    def row(self, tile: int) -> int:
        return self.tiling.row(self.side, self.vector_width, tile)

    def k(self, subiter: int, item: int) -> int:
        chunk, rest = divmod(item, self.chunk)
        first = subiter * self.subiter_depth * self.tiling.slices
        return first + chunk * self.chunk * self.tiling.k_groups + rest

    def row_terms(self) -> list[Term]:
        mfma = self.tiling.mfma
        row_of = partial(self.tiling.row, self.side, self.vector_width, 0)
        rows = {bit: row_of(bit // mfma.m % mfma.blocks, bit % mfma.m) for bit in LANE_BITS}
        lanes = [Term(bit, 2, row) for bit, row in rows.items()]
        return [*lanes, self.tiling.wave_term(self.side)]

    def k_terms(self, group_stride: int) -> list[Term]:
        group_lanes = self.tiling.mfma.m * self.tiling.mfma.blocks
        lanes = [Term(bit, 2, bit // group_lanes * group_stride) for bit in LANE_BITS]
        return [*lanes, Term(self.tiling.slice_threads, self.tiling.slices, self.subiter_depth)]


class FragmentRead(NamedTuple):
    """One read, placed relative to the lane's origin."""

    subiter: int
    line: int
    byte: int
    size: int
    register: int


@dataclass(frozen=True)
class Fragments:
    origin: ThreadOrigin
    reads: tuple[FragmentRead, ...]
    # By sub-iteration and tile: the byte of the registers in which each byte of the run arrives.
    places: tuple[tuple[tuple[int, ...], ...], ...]
    registers: int  # for a whole K step


class Slots(NamedTuple):
    """A load to LDS puts each lane's `unit` bytes at the start of `size` bytes."""

    unit: int = 1
    size: int = 1

    def position(self, byte: int) -> int:
        return byte // self.unit * self.size + byte % self.unit

    def read_size(self, wanted: int) -> int:
        """The widest equal reads that gather `wanted` adjacent bytes."""
        if self.unit == 12:
            return gcd(wanted, 12)
        return power_of_two_in(wanted, 16 * self.unit // self.size)

    def extent(self, size: int) -> int:
        """The bytes of LDS that a read of `size` useful bytes covers."""
        return size if size <= self.unit else self.position(size)


class _Collector:
    """Gives each read the next free registers."""

    def __init__(self, storage: Storage, slots: Slots, transposed: bool) -> None:
        self.storage, self.slots, self.transposed = storage, slots, transposed
        self.reads: list[FragmentRead] = []
        self.registers = 0

    def read(self, subiter: int, row: int, k: int, wanted: int) -> list[int]:
        line, first = self.storage.place(row, k)
        size = self.slots.read_size(wanted)
        extent = self.slots.extent(size)
        places = []
        for byte in range(first, first + wanted, size):
            # A transposed read of three registers may start at an odd one, and so follow another.
            register = round_up(self.registers, 2 if extent > 4 and not self.transposed else 1)
            self.reads.append(FragmentRead(subiter, line, byte, extent, register))
            self.registers = register + ceil_div(extent, 4)
            places += [4 * register + self.slots.position(offset) for offset in range(size)]
        return places


def plan_fragments(lane: LaneTile, storage: Storage, slots: Slots, transposed: bool) -> Fragments:
    collector = _Collector(storage, slots, transposed)
    places = []
    for subiter in range(lane.subiters):
        if storage.k_contiguous or transposed:
            span = _transposed_elements(storage.element_bits) if transposed else lane.chunk
            if storage.swizzle == "weights":  # other rows lie between one row's groups
                span = min(span, storage.group)
            places.append(tuple(_along_k(lane, collector, subiter, span)))
        else:
            places.append(tuple(_across_rows(lane, collector, subiter)))
        collector.registers = round_up(collector.registers, 2)
    rows, ks = lane.row_terms(), lane.k_terms(lane.chunk)
    if transposed:
        rows, ks = _transposed_terms(rows, ks, _transposed_elements(storage.element_bits))
    origin = storage.origin(rows, ks)
    return Fragments(origin, tuple(collector.reads), tuple(places), collector.registers)


def _along_k(
    lane: LaneTile, collector: _Collector, subiter: int, span: int
) -> Iterator[tuple[int, ...]]:
    size = span * collector.storage.element_bits // 8
    for tile in lane.tiles:
        yield tuple(
            place
            for item in range(0, lane.read_width, span)
            for place in collector.read(subiter, lane.row(tile), lane.k(subiter, item), size)
        )


def _across_rows(lane: LaneTile, collector: _Collector, subiter: int) -> Iterator[tuple[int, ...]]:
    """Each read brings one K element of `vector_width` tiles."""
    size = collector.storage.element_bits // 8
    for tile in lane.tiles[:: lane.vector_width]:
        reads = [
            collector.read(subiter, lane.row(tile), lane.k(subiter, k), lane.vector_width * size)
            for k in range(lane.read_width)
        ]
        for first in range(0, lane.vector_width * size, size):
            yield tuple(place for read in reads for place in read[first : first + size])


def _transposed_terms(
    rows: list[Term], ks: list[Term], elements: int
) -> tuple[list[Term], list[Term]]:
    """Sixteen lanes point at a block of 16 rows by `elements` of K, and each receives a row."""
    per_line = 16 // elements
    outside = [term for term in rows if term.divisor >= 16]
    return [*outside, Term(1, per_line, elements)], [*ks, Term(per_line, elements, 1)]
