"""What must stay in order within a region. Instructions go by their index in the source."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from tensilegen.codegen.passes.hazards import states_between
from tensilegen.codegen.passes.program import SPECIAL_BITS, MachineInstr

# An edge is this, if the first must have completed, or else the wait states between the two.
COMPLETION = -1


@dataclass(frozen=True)
class Dependences:
    """MFMAs keep their order, so there is no edge between two, nor one that their order implies."""

    before: list[dict[int, int]]  # for each instruction, the edge from each that it follows
    after: list[dict[int, int]]
    # If the region repeats: the next iteration's first reader of each write that is unread here.
    next_reader: dict[int, int]


@dataclass(slots=True)
class _AccessGroups:
    """The accesses to one memory. Those of one kind commute until another kind intervenes."""

    kind: object = None
    current: list[int] = field(default_factory=list)
    previous: list[int] = field(default_factory=list)

    def add(self, index: int, kind: object) -> list[int]:
        """Returns what this access must follow."""
        if kind != self.kind:
            self.kind, self.previous, self.current = kind, self.current, []
        self.current.append(index)
        return self.previous


def find_dependences(code: Sequence[MachineInstr]) -> Dependences:
    before, next_reader = _through_registers(code)
    for first, second, edge in _through_memory(code):
        if edge == COMPLETION or first not in before[second]:
            before[second][first] = edge
    for first, second in (*_streams(code), *_shadows(code)):
        before[second].setdefault(first, 0)
    after: list[dict[int, int]] = [{} for _ in code]
    for second, edges in enumerate(before):
        for first, edge in edges.items():
            after[first][second] = edge
    return Dependences(before, after, next_reader)


def _elements(current: MachineInstr, wanted: int) -> tuple[list[int], list[int]]:
    """The positions of the registers that it reads and writes, leaving out unwanted operands."""
    form = current.form
    reads: list[int] = []
    writes: list[int] = []
    for position, operand in enumerate(current.operands):
        if operand.mask & wanted:
            end = operand.mask.bit_length()
            bits = range(end - (operand.count or operand.mask.bit_count()), end)
            (writes if position < form.opcode.writes else reads).extend(bits)
    if form.opcode.keeps:
        reads += writes
    if (form.implicit_reads | form.implicit_writes) & wanted:
        reads += [bit for bit in range(SPECIAL_BITS) if form.implicit_reads >> bit & 1]
        writes += [bit for bit in range(SPECIAL_BITS) if form.implicit_writes >> bit & 1]
    return reads, writes


def _contested(code: Sequence[MachineInstr]) -> int:
    """The registers that something writes, and something other than an MFMA touches."""
    written = touched = 0
    for current in code:
        written |= current.writes
        if not current.form.mfma:
            touched |= current.reads | current.writes
    return written & touched


def _through_registers(code: Sequence[MachineInstr]) -> tuple[list[dict[int, int]], dict[int, int]]:
    contested = _contested(code)
    writer: dict[int, int] = {}
    readers: defaultdict[int, list[int]] = defaultdict(list)  # since the last write
    first_reader: dict[int, int] = {}  # of the value that the region starts with
    feeds_mfma: set[int] = set()
    before = []
    for index, current in enumerate(code):
        reads, writes = _elements(current, contested)
        earlier = set()
        for bit in reads:
            if bit in writer:
                earlier.add(writer[bit])
            elif bit not in first_reader:
                first_reader[bit] = index
            readers[bit].append(index)
        for bit in writes:
            earlier.update(readers.pop(bit, ()))
            earlier.add(writer.get(bit, index))
            writer[bit] = index
        earlier.discard(index)
        if current.form.mfma:
            earlier = {first for first in earlier - feeds_mfma if not code[first].form.mfma}
            feeds_mfma |= earlier
        before.append(_edges(code, earlier, current) if earlier else {})
    next_reader: dict[int, int] = {}
    for bit, index in writer.items():
        if bit in first_reader and not readers[bit]:
            next_reader[index] = min(first_reader[bit], next_reader.get(index, len(code)))
    return before, next_reader


def _edges(code: Sequence[MachineInstr], earlier: set[int], second: MachineInstr) -> dict[int, int]:
    edges = {}
    touched = second.reads | second.writes
    seen_mfma = False
    for index in sorted(earlier, reverse=True):
        first = code[index]
        if first.form.mfma:
            if seen_mfma and not first.writes & touched:
                continue
            seen_mfma = True
        arrives_later = first.form.opcode.counters and first.writes & touched
        edges[index] = COMPLETION if arrives_later else states_between(first, second)
    return edges


def _through_memory(code: Sequence[MachineInstr]) -> Iterator[tuple[int, int, int]]:
    tags = {tag for current in code for tag in current.form.tags}
    buffers = {tag: _AccessGroups() for tag in sorted(tags)}
    barriers, memory = _AccessGroups(), _AccessGroups()
    for index, current in enumerate(code):
        form, opcode = current.form, current.form.opcode
        if opcode.unit == "control":
            yield from ((first, index, 0) for first in barriers.add(index, index))
        elif opcode.unit in ("vmem", "smem"):
            kind = "load" if opcode.access == "load" else index
            yield from ((first, index, 0) for first in memory.add(index, kind))
        if not current.buffers:
            continue
        kind = f"{opcode.unit} {opcode.access}" if opcode.access in ("load", "store") else index
        for tag in dict.fromkeys(form.tags or buffers):
            for first in buffers[tag].add(index, kind):
                unit = code[first].form.opcode.unit
                yield first, index, 0 if unit in ("control", opcode.unit) else COMPLETION


def _shadows(code: Sequence[MachineInstr]) -> Iterator[tuple[int, int]]:
    """Keeps each instruction with !shadow between the MFMAs on either side of it."""
    mfmas = [index for index, current in enumerate(code) if current.form.mfma]
    for index, current in enumerate(code):
        if current.form.shadow:
            place = bisect(mfmas, index)
            yield from ((mfma, index) for mfma in mfmas[max(place - 1, 0) : place])
            yield from ((index, mfma) for mfma in mfmas[place : place + 1])


def _streams(code: Sequence[MachineInstr]) -> Iterator[tuple[int, int]]:
    """Pairs that could swap, but whose order keeps counted waits large and cache lines hot.

    These are the LDS writes, the global loads that they drain, and the loads to LDS. Loads that
    feed MFMAs are better ordered by when their registers are free and their data is needed.
    """
    writes = [i for i, current in enumerate(code) if current.form.mnemonic.startswith("ds_write")]
    staging = 0  # what the writes take, directly or through packing and conversion
    for current in reversed(code if writes else ()):
        packs = current.form.opcode.unit == "valu" and current.vector_writes & staging
        if packs or current.form.mnemonic.startswith("ds_write"):
            staging |= current.reads
    loads = [i for i, current in enumerate(code) if current.form.opcode.unit == "vmem"]
    staged = [index for index in loads if code[index].writes & staging]
    direct = [index for index in loads if code[index].form.opcode.to_lds]
    for stream in (writes, staged, direct):
        yield from pairwise(stream)
