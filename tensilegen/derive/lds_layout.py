"""Where one operand's tile lies in LDS, and the search for a layout free of bank conflicts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from tensilegen.derive.fragments import Slots
from tensilegen.derive.lanes import Ints, ThreadOrigin
from tensilegen.isa.arithmetic import is_power_of_two
from tensilegen.isa.lds_banks import phases
from tensilegen.isa.targets import WAVE_SIZE

_LINE_SHIFTS = range(7)
_BEAM = 10  # best single swizzles that may get a second one
_FINALISTS = 12  # equally conflict-free layouts whose address registers are counted


class Swizzle(NamedTuple):
    """XORs `width` bits of the line number, from bit `source`, into the address at bit `target`."""

    source: int
    width: int
    target: int


class Layout(NamedTuple):
    lines: int
    line_bytes: int
    slots: Slots
    swizzles: tuple[Swizzle, ...] = ()
    pad: int = 0  # bytes after every 2 ** pad_shift lines
    pad_shift: int = 0

    @property
    def size(self) -> int:
        return self.lines * self.line_bytes + (self.lines - 1 >> self.pad_shift) * self.pad

    def swizzled(self, more: Swizzle) -> "Layout":
        return self._replace(swizzles=(*self.swizzles, more))

    def swizzle(self, address: Ints, line: Ints) -> Ints:
        """Its own inverse: no swizzle changes the line bits that one of them reads."""
        for source, width, target in self.swizzles:
            address = address ^ (line >> source & (1 << width) - 1) << target
        return address

    def address(self, line: Ints, byte: Ints) -> Ints:
        if self.slots.unit != self.slots.size:
            byte = byte // self.slots.unit * self.slots.size + byte % self.slots.unit
        address = self.swizzle(line * self.line_bytes + byte, line)
        return address + (line >> self.pad_shift) * self.pad if self.pad else address


@dataclass(frozen=True)
class Accesses:
    """Reads or writes of one width, each at an offset from the thread's origin."""

    origin: ThreadOrigin
    offsets: tuple[tuple[int, int], ...]
    size: int
    threads: int  # that take part
    write: bool

    def coordinates(self) -> tuple[Ints, Ints]:
        """Line and byte, by access and thread."""
        offsets = np.array(self.offsets)
        return (
            offsets[:, :1] + self.origin.line.values(self.threads),
            offsets[:, 1:] + self.origin.byte.values(self.threads),
        )


@dataclass(frozen=True)
class Addressing:
    """Each access as an immediate added to one of a few per-thread addresses, the bases."""

    bases: tuple[tuple[int, int], ...]  # offsets from the origin, as Accesses has them
    accesses: tuple[tuple[int, int], ...]  # base and immediate
    flips: tuple[int, ...]  # what XORs the base before into each one in every thread, or 0


@dataclass(frozen=True)
class LayoutCandidate:
    layout: Layout
    conflicts: int  # extra cycles in the sampled accesses
    addressing: tuple[Addressing, ...]

    @property
    def cost(self) -> tuple[int, int]:
        return self.conflicts, sum(len(each.bases) for each in self.addressing)


@cache
def search_layouts(
    plain: Layout, accesses: tuple[Accesses, ...], target: str, run_bytes: int, waves: int
) -> tuple[LayoutCandidate, LayoutCandidate]:
    """The best layout without padding, and the best of all.

    Loads to LDS fill `run_bytes` at a time, which no pad may interrupt; it is 0 for ds_write.
    """
    scorer = _Scorer(accesses, target)
    alignment = max(4, plain.slots.size, *(1 << (each.size - 1).bit_length() for each in accesses))
    bank_bytes = 4 * phases(target, 16, write=False).banks
    swizzles = list(_swizzles(plain, alignment, bank_bytes))
    pads = list(_pads(plain, alignment, bank_bytes, run_bytes, waves))
    scores = scorer.score([plain])
    if scores[plain]:
        singles = scorer.score([plain.swizzled(swizzle) for swizzle in swizzles])
        scores |= singles
        beam = sorted(singles, key=singles.__getitem__)[:_BEAM]
        for first in beam:
            if all(scores.values()):
                seconds = (each for each in swizzles if _permutes(first, (*first.swizzles, each)))
                scores |= scorer.score([first.swizzled(second) for second in seconds])
        scores |= scorer.score([plain._replace(pad=pad, pad_shift=shift) for pad, shift in pads])
        if all(scores.values()):
            padded = [
                first._replace(pad=pad, pad_shift=by) for first in beam[:3] for pad, by in pads
            ]
            scores |= scorer.score(padded)
    unpadded = scorer.best({layout: score for layout, score in scores.items() if not layout.pad})
    with_pad = {layout: score for layout, score in scores.items() if layout.pad}
    best = min([unpadded, scorer.best(with_pad)] if with_pad else [unpadded], key=lambda c: c.cost)
    return unpadded, best


def _swizzles(plain: Layout, alignment: int, bank_bytes: int) -> Iterator[Swizzle]:
    bits = range(alignment.bit_length() - 1, bank_bytes.bit_length() - 1)
    for target in bits:
        for top in range(target + 1, bits.stop + 1):
            for source in _LINE_SHIFTS:
                swizzle = Swizzle(source, top - target, target)
                if 1 << source + swizzle.width - 1 < plain.lines and _permutes(plain, [swizzle]):
                    yield swizzle


def _permutes(layout: Layout, swizzles: Sequence[Swizzle]) -> bool:
    """Whether the swizzles move bytes only within a line, or among lines that they treat alike."""
    block = max(1 << swizzle.target + swizzle.width for swizzle in swizzles)
    if layout.line_bytes % block == 0:
        return True
    alike = layout.line_bytes << min(swizzle.source for swizzle in swizzles)
    whole = layout.lines * layout.line_bytes % block == 0
    return is_power_of_two(layout.line_bytes) and alike >= block and whole


def _pads(
    plain: Layout, alignment: int, bank_bytes: int, run_bytes: int, waves: int
) -> Iterator[tuple[int, int]]:
    for shift in _LINE_SHIFTS:
        block = plain.line_bytes << shift
        if run_bytes:
            # A run's address must split into a part for the wave and a part for the load.
            runs, rest = divmod(block, run_bytes)
            if rest or (runs % waves and waves % runs):
                continue
        pad = alignment
        while pad < bank_bytes and 2 * pad <= block and 1 << shift < plain.lines:
            yield pad, shift
            pad *= 2


class _Scorer:
    """Counts bank conflicts and address registers."""

    def __init__(self, accesses: tuple[Accesses, ...], target: str) -> None:
        self.accesses, self.target = accesses, target
        self.coordinates = [each.coordinates() for each in accesses]

    def score(self, layouts: list[Layout]) -> dict[Layout, int]:
        total = np.zeros(len(layouts), np.int64)
        for each, (line, byte) in zip(self.accesses, self.coordinates, strict=True):
            if layouts:
                total += self._conflicts(layouts, each, line, byte)
        # A pad inside the block that a swizzle permutes would make two lines overlap.
        return {
            layout: score
            for layout, score in zip(layouts, total.tolist(), strict=True)
            if not layout.pad or _pad_keeps_blocks(layout)
        }

    def _conflicts(self, layouts: list[Layout], each: Accesses, line: Ints, byte: Ints) -> Ints:
        """Of the first and last access and wave. The others differ by a regular shift."""
        served = phases(self.target, each.size, write=each.write)
        waves = np.arange(0, each.threads, WAVE_SIZE)[[0, -1], None, None]
        threads = np.minimum(waves + np.array(served.groups), each.threads - 1)
        sample = np.ix_([0, -1], threads.ravel())
        line, byte = line[sample], byte[sample]
        unit = max(4, 1 << (each.size - 1).bit_length())
        places = 4 * served.banks // unit
        words = np.stack([layout.address(line, byte) for layout in layouts]) // unit
        words = np.sort(words.reshape(-1, threads.shape[-1]), axis=1)
        distinct = np.diff(words, axis=1, prepend=-1) != 0
        bins = words % places + np.arange(len(words))[:, None] * places
        load = np.bincount(bins[distinct], minlength=len(words) * places).reshape(-1, places)
        extra: Ints = (load.max(axis=1) - 1).reshape(len(layouts), -1).sum(axis=1)
        return extra * len(each.offsets)

    def best(self, scores: dict[Layout, int]) -> LayoutCandidate:
        fewest = min(scores.values())
        finalists = sorted(
            (layout for layout, score in scores.items() if score == fewest),
            key=lambda layout: (layout.size, sum(each.width for each in layout.swizzles)),
        )
        choices = [
            LayoutCandidate(layout, fewest, tuple(self._addressing(layout)))
            for layout in finalists[:_FINALISTS]
        ]
        return min(choices, key=lambda choice: choice.cost)

    def _addressing(self, layout: Layout) -> Iterator[Addressing]:
        for each, (line, byte) in zip(self.accesses, self.coordinates, strict=True):
            addresses = layout.address(line, byte)
            patterns = [row.tobytes() for row in addresses - addresses[:, :1]]
            starts = addresses[:, 0].tolist()
            lowest: dict[bytes, int] = {}
            for index in sorted(range(len(starts)), key=starts.__getitem__):
                lowest.setdefault(patterns[index], index)
            number = {pattern: base for base, pattern in enumerate(lowest)}
            yield Addressing(
                tuple(each.offsets[index] for index in lowest.values()),
                tuple(
                    (number[pattern], start - starts[lowest[pattern]])
                    for pattern, start in zip(patterns, starts, strict=True)
                ),
                _flips(addresses[list(lowest.values())]),
            )


def _pad_keeps_blocks(layout: Layout) -> bool:
    between_pads = layout.line_bytes << layout.pad_shift
    return all(between_pads % (1 << each.target + each.width) == 0 for each in layout.swizzles)


def _flips(bases: Ints) -> tuple[int, ...]:
    changes = bases[1:] ^ bases[:-1]
    return (0, *np.where((changes == changes[:, :1]).all(axis=1), changes[:, 0], 0).tolist())
