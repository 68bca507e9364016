"""LDS accesses that nothing orders.

An access is live from its issue until the first barrier that its wave reaches after waiting for
it. Two accesses by different waves race if they are live between the same two barriers and one
writes a byte that the other touches, whichever of them happened to run first. Within a wave, a ds
access and a load to LDS race unless the earlier was waited for.

Sets of bytes are the bits of an integer. A loop repeats its accesses, so the results are cached.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from tensilegen.emulator.arrays import Array
from tensilegen.emulator.checks.counters import DEEPEST_QUEUE, Outstanding
from tensilegen.emulator.faults import Violation, WaveId
from tensilegen.emulator.instructions import Decoded
from tensilegen.isa.lds_banks import phases


class Footprint:
    """One wave's LDS addresses, before an instruction's offset. Equal ones are one object."""

    def __init__(self, addresses: Array, active: Array) -> None:
        self._addresses = addresses
        self._active = active
        self._lowest = int(addresses[active].min()) if active.any() else 0
        self._bytes: dict[int, int] = {}
        self._conflicts: Counter[tuple[int, bool, int]] = Counter()

    def bytes(self, offset: int, width: int) -> int:
        if width not in self._bytes:
            touched = (self._addresses[self._active] - self._lowest)[:, None] + np.arange(width)
            flags = np.zeros(touched.max(initial=0) + 1, bool)
            flags[touched] = True
            self._bytes[width] = int.from_bytes(np.packbits(flags, bitorder="little"), "little")
        return self._bytes[width] and self._bytes[width] << (self._lowest + offset)

    def lost_cycles(self, arch: str, width: int, write: bool, misalignment: int) -> int:
        """The cycles beyond one a phase. An offset of whole dwords only renames the banks."""
        key = (width, write, misalignment)
        if key not in self._conflicts:
            served = phases(arch, width, write=write)
            starts, active = (self._addresses + misalignment).tolist(), self._active.tolist()
            for lanes in served.groups:
                dwords = {
                    dword
                    for lane in lanes
                    if active[lane]
                    for dword in range(starts[lane] // 4, (starts[lane] + width + 3) // 4)
                }
                banks = Counter(dword % served.banks for dword in dwords)
                self._conflicts[key] += max(banks.values(), default=1) - 1
        return self._conflicts[key]


class LdsOp(NamedTuple):
    """What the waves that run an access together have in common."""

    decoded: Decoded
    offsets: tuple[int, ...]
    width: int
    outstanding: Outstanding

    @property
    def writes(self) -> bool:
        return self.decoded.opcode.to_lds or self.decoded.opcode.access != "load"


Access = tuple[LdsOp, Footprint]


class LdsLog:
    """A wave's live accesses."""

    def __init__(self, wave: WaveId) -> None:
        self.wave = wave
        self.accesses: list[Access] = []
        # For each write since the last barrier: a test of its bytes, and this wave's row for it.
        self.writes: list[tuple[Decoded, Callable[[int], bool], int]] = []
        self.at_barrier = Outstanding(0, 0, 0)

    def pass_barrier(self) -> None:
        """Keep only what was not waited for."""
        ds_count, load_count, _ = self.at_barrier
        ds, loads = _by_path(self.accesses) if ds_count or load_count else ([], [])
        kept = {*ds[::-1][:ds_count], *loads[::-1][:load_count]}
        self.accesses = [self.accesses[place] for place in sorted(kept)]
        self.writes = []

    def still_holds(self, write: Decoded) -> bool:
        return all(holds(row) for decoded, holds, row in self.writes if decoded is write)


class _Race(NamedTuple):
    wave: int
    site: LdsOp
    other_wave: int
    other_site: LdsOp
    byte: int


class _ByteSets:
    """One wave's live accesses, as sets of bytes."""

    def __init__(self, accesses: Sequence[Access]) -> None:
        self.accesses = accesses
        self.touched = self.written = 0
        self.own_races: list[tuple[LdsOp, LdsOp, int]] = []
        earlier: tuple[list[tuple[LdsOp, int]], ...] = ([], [])  # ds accesses, loads to LDS
        for site, touched in self.bytes_by_site():
            self.touched |= touched
            if site.writes:
                self.written |= touched
            is_load = site.decoded.opcode.to_lds
            if count := site.outstanding[not is_load]:
                self.own_races += [
                    (site, other, _lowest_bit(touched & theirs))
                    for other, theirs in earlier[not is_load][-count:]
                    if touched & theirs
                ]
            earlier[is_load].append((site, touched))
            del earlier[is_load][: -DEEPEST_QUEUE - 1]

    def bytes_by_site(self) -> Iterator[tuple[LdsOp, int]]:
        for site, footprint in self.accesses:
            touched = 0
            for offset in site.offsets:
                touched |= footprint.bytes(offset, site.width)
            yield site, touched


class RaceFinder:
    """Checks the workgroups of one kernel, and caches what they have in common."""

    def __init__(self) -> None:
        self._footprints: dict[bytes, Footprint] = {}
        self._summaries: dict[tuple[Access, ...], _ByteSets] = {}
        self._races: dict[tuple[_ByteSets, ...], list[_Race]] = {}

    def footprint(self, addresses: Array, active: Array) -> Footprint:
        key = addresses.tobytes() + active.tobytes()
        if key not in self._footprints:
            self._footprints[key] = Footprint(addresses.copy(), active.copy())
        return self._footprints[key]

    def violations(self, logs: Sequence[LdsLog]) -> Iterator[tuple[int, Violation]]:
        """The races among a workgroup's live accesses, each with the wave to report."""
        summaries = tuple(self._summary(tuple(log.accesses)) for log in logs)
        if summaries not in self._races:
            self._races[summaries] = list(_races(summaries))
        for race in self._races[summaries]:
            if not _is_harmless(race, logs):
                yield race.wave, _violation(race, logs[race.other_wave].wave)

    def _summary(self, accesses: tuple[Access, ...]) -> _ByteSets:
        summary = self._summaries.get(accesses)
        if summary is None:
            summary = self._summaries[accesses] = _ByteSets(accesses)
        return summary


def _by_path(accesses: Sequence[Access]) -> tuple[list[int], list[int]]:
    """The places of the ds accesses, and of the loads to LDS."""
    paths: tuple[list[int], list[int]] = ([], [])
    for place, (site, _) in enumerate(accesses):
        paths[site.decoded.opcode.to_lds].append(place)
    return paths


def _races(summaries: Sequence[_ByteSets]) -> Iterator[_Race]:
    for wave, summary in enumerate(summaries):
        for site, other, byte in summary.own_races:
            yield _Race(wave, site, wave, other, byte)
    for (wave, ours), (other_wave, theirs) in combinations(enumerate(summaries), 2):
        if contested := ours.written & theirs.touched | ours.touched & theirs.written:
            sides = (
                [(site, hit) for site, bits in side.bytes_by_site() if (hit := bits & contested)]
                for side in (ours, theirs)
            )
            for (site, bits), (other, other_bits) in product(*sides):
                if (site.writes or other.writes) and bits & other_bits:
                    yield _Race(wave, site, other_wave, other, _lowest_bit(bits & other_bits))


def _is_harmless(race: _Race, logs: Sequence[LdsLog]) -> bool:
    """Two atomics commute, and so do two writes of the same bytes."""
    first, second = race.site.decoded, race.other_site.decoded
    kinds = {first.opcode.access, second.opcode.access}
    if "atomic" in kinds:
        return len(kinds) == 1
    return (
        race.site.writes
        and race.other_site.writes
        and race.wave != race.other_wave
        and logs[race.wave].still_holds(first)
        and logs[race.other_wave].still_holds(second)
    )


def _violation(race: _Race, other_wave: WaveId) -> Violation:
    ours, theirs = ("written" if site.writes else "read" for site in (race.site, race.other_site))
    if race.wave == race.other_wave:
        cause = "by an earlier instruction of this wave that was not waited for"
    else:
        cause = "by another wave, with no wait and barrier between the two"
    message = f"LDS byte {race.byte} is {ours} here and {theirs} {cause}"
    other = f"{other_wave}, {race.other_site.decoded.instruction}"
    return Violation("lds-race", race.site.decoded.instruction, message, other)


def _lowest_bit(bits: int) -> int:
    return (bits & -bits).bit_length() - 1
