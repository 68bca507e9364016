"""How the threads share the copy of a tile from global memory, through registers, into LDS.

Threads form a grid over the tile's lines. A thread takes a vector from each of `stack` neighbouring
lines: one line for a plain copy, and several when it transposes them so that LDS is K-contiguous.
Transposing here costs each element one shuffle, where doing it after LDS costs one in every wave.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tensilegen.derive.lanes import LaneSum, Term, ThreadOrigin
from tensilegen.isa.arithmetic import ceil_div, divisors, power_of_two_in

_MIN_SEGMENT_BYTES = 64  # neighbouring lanes cover at least half a cache line


class GlobalLoad(NamedTuple):
    """One global load, placed relative to one of the operand's origins."""

    line: int
    byte: int
    size: int
    register: int
    active: int  # threads from this one on have nothing to copy
    origin: int = 0


class LdsWrite(NamedTuple):
    """One LDS write, placed relative to the thread's origin in LDS."""

    line: int
    byte: int
    size: int
    sources: tuple[int, ...]  # bytes of the staging registers, in the type they were loaded in
    active: int


@dataclass(frozen=True)
class Staging:
    origin: ThreadOrigin
    loads: tuple[GlobalLoad, ...]
    lds_origin: ThreadOrigin
    writes: tuple[LdsWrite, ...]
    registers: int


@dataclass(frozen=True)
class TileCopy:
    """A tile of `lines` by `columns` vectors. Elements narrower than a byte count as bytes."""

    lines: int
    columns: int
    width: int
    element_bytes: int
    lds_element_bytes: int
    threads: int
    transpose: bool
    widest_write: int

    @property
    def vector_bytes(self) -> int:
        return self.width * self.element_bytes


@dataclass(frozen=True)
class _Grid:
    copy: TileCopy
    across: int
    stack: int

    @property
    def down(self) -> int:
        return self.copy.threads // (self.across * self.interleave) * self.interleave

    @property
    def stacks(self) -> int:
        return self.copy.lines // self.stack

    @property
    def run(self) -> int:
        """Neighbouring lanes that stay on one line."""
        return power_of_two_in(self.across, 8)

    @property
    def stacks_per_phase(self) -> int:
        """What an LDS phase must span for transposed writes to reach every bank.

        The layout can spread a run over eight units, and further stacks fill the rest.
        """
        return self.copy.widest_write // (self.stack * self.copy.lds_element_bytes) * 8 // self.run

    @property
    def interleave(self) -> int:
        """Stacks that neighbouring runs take in turn."""
        wanted = self.stacks_per_phase if self.copy.transpose else 1
        fits = self.stacks % wanted == 0 and self.across * wanted <= self.copy.threads
        return wanted if fits and self.run >= 4 else 1

    def cost(self) -> tuple[int, bool, int]:
        """Issue slots, roughly; then idle threads; then narrowness."""
        copy = self.copy
        passes = ceil_div(self.stacks, self.down) * (copy.columns // self.across)
        slots = 4 * self.stack
        if copy.transpose:
            size = self.stack * copy.lds_element_bytes
            conflicts = self.stacks_per_phase // self.interleave
            slots += copy.width * (1 + size // 4 * min(conflicts, 2))
        idle = copy.threads != self.across * self.down or self.stacks % self.down
        return passes * slots, bool(idle), -self.across

    def terms(self) -> tuple[list[Term], list[Term]]:
        """A thread's column, and its stack."""
        run, across, interleave = self.run, self.across, self.interleave
        if interleave == 1:
            return [Term(1, across, 1)], [Term(across, 0, 1)]
        columns = [Term(1, run, 1), Term(run * interleave, across // run, run)]
        return columns, [Term(run, interleave, 1), Term(across * interleave, 0, interleave)]

    def passes(self) -> Iterator[tuple[int, int, int]]:
        """(first line, first element, active threads) of each visit of the grid to the tile."""
        for stack in range(0, self.stacks, self.down):
            active = self.across * min(self.down, self.stacks - stack)
            for column in range(0, self.copy.columns, self.across):
                yield stack * self.stack, column * self.copy.width, active


def plan_staging(copy: TileCopy) -> Staging:
    grid = min(_grids(copy), key=_Grid.cost)
    vector_registers = 4 if copy.vector_bytes == 12 else ceil_div(copy.vector_bytes, 4)
    loads: list[GlobalLoad] = []
    writes: list[LdsWrite] = []
    for line, element, active in grid.passes():
        byte = element * copy.element_bytes
        registers = [(len(loads) + index) * vector_registers for index in range(grid.stack)]
        loads += [
            GlobalLoad(line + index, byte, copy.vector_bytes, register, active)
            for index, register in enumerate(registers)
        ]
        writes += _writes(copy, line, element, active, registers)
    columns, stacks = grid.terms()
    origin = ThreadOrigin(_scaled(stacks, grid.stack), _scaled(columns, copy.vector_bytes))
    lds_origin = (
        ThreadOrigin(
            _scaled(columns, copy.width), _scaled(stacks, grid.stack * copy.lds_element_bytes)
        )
        if copy.transpose
        else ThreadOrigin(origin.line, _scaled(columns, copy.width * copy.lds_element_bytes))
    )
    return Staging(origin, tuple(loads), lds_origin, tuple(writes), len(loads) * vector_registers)


def _grids(copy: TileCopy) -> Iterator[_Grid]:
    transposed = [size for size in (4, 8, 16) if size <= copy.widest_write]
    sizes = transposed if copy.transpose else [copy.lds_element_bytes]
    stacks = [size // copy.lds_element_bytes for size in sizes]
    widths = [across for across in divisors(copy.columns) if across <= copy.threads]
    if copy.widest_write < copy.vector_bytes and not copy.transpose:
        # Split writes skip banks, which only lanes on another line can then fill.
        widths = [across for across in widths if across <= 8]
    segment = min(_MIN_SEGMENT_BYTES, widths[-1] * copy.vector_bytes)
    for across in widths:
        if across * copy.vector_bytes >= segment:
            yield from (_Grid(copy, across, stack) for stack in stacks if copy.lines % stack == 0)


def _writes(
    copy: TileCopy, line: int, element: int, active: int, registers: list[int]
) -> Iterator[LdsWrite]:
    size, lds_size = copy.element_bytes, copy.lds_element_bytes
    count = 1 if copy.transpose else power_of_two_in(copy.width, copy.widest_write // lds_size)
    count = copy.width if copy.vector_bytes == 12 else count
    for first in range(0, copy.width, count):
        taken = range(first * size, (first + count) * size)
        sources = tuple(4 * register + byte for register in registers for byte in taken)
        outer, inner = (element + first, line) if copy.transpose else (line, element + first)
        yield LdsWrite(outer, inner * lds_size, len(sources) // size * lds_size, sources, active)


def _scaled(terms: list[Term], factor: int) -> LaneSum:
    return LaneSum.of(term._replace(scale=term.scale * factor) for term in terms)
