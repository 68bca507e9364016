"""One input's way from global memory to the MFMAs."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from tensilegen.derive.fragments import Fragments, Slots, plan_fragments
from tensilegen.derive.lanes import Origin
from tensilegen.derive.lds_layout import Accesses, Choice, Layout, search_layouts
from tensilegen.derive.lds_runs import Runs, plan_runs
from tensilegen.derive.scales import plan_scale_fragments
from tensilegen.derive.staging import Copy, Load, Staging, plan_staging
from tensilegen.derive.storage import Storage
from tensilegen.derive.widths import Shape
from tensilegen.isa.arithmetic import ceil_div, round_up
from tensilegen.isa.targets import WAVE_SIZE

_BUFFER_OFFSET_LIMIT = 4096


class Offset(NamedTuple):
    """A register that holds the byte offset of some loads from the start of the K step's tile."""

    origin: int
    line: int
    byte: int


@dataclass(frozen=True, eq=False)
class Operand:
    """Memoised, so equal operands are one object."""

    shape: Shape
    fragments: Fragments
    staging: Staging | None = None
    runs: Runs | None = None
    lds: Choice | None = None

    @cached_property
    def name(self) -> str:
        return self.shape.name

    @property
    def is_direct(self) -> bool:
        """Whether it goes straight to registers."""
        return self.lds is None

    @property
    def fast_alignment(self) -> int:
        """Bytes that the main loop needs. Nothing confirms that unaligned loads to LDS work."""
        return min(4, self.shape.load_bytes) if self.runs else 1

    @property
    def conflicts(self) -> int:
        return self.lds.conflicts if self.lds else 0

    @property
    def origin(self) -> Origin:
        """In global memory. Loads to LDS have several, which `runs` describes."""
        return (self.staging or self.fragments).origin

    @cached_property
    def loads(self) -> tuple[Load, ...]:
        if copy := self.staging or self.runs:
            return copy.loads
        threads = self.shape.share.tiling.threads
        pieces = self.fragments.pieces
        return tuple(
            Load(each.line, each.byte, each.size, each.register, threads) for each in pieces
        )

    @cached_property
    def offsets(self) -> dict[Offset, int]:
        """The offset registers, numbered."""
        return {each: i for i, each in enumerate(dict.fromkeys(map(_offset_of, self.loads)))}

    def address(self, load: Load) -> tuple[int, int]:
        """A load's offset register and immediate."""
        return self.offsets[_offset_of(load)], load.byte % _BUFFER_OFFSET_LIMIT

    @property
    def columns(self) -> dict[tuple[int, int], list[tuple[int, Load]]]:
        """The numbered loads by origin and byte. Those of a column meet a line's end alike."""
        columns: dict[tuple[int, int], list[tuple[int, Load]]] = {}
        for index, load in enumerate(self.loads):
            columns.setdefault((load.origin, load.byte), []).append((index, load))
        return columns

    @property
    def partial_passes(self) -> list[int]:
        """The counts of active threads in the passes that leave some idle."""
        return sorted({load.active for load in self.loads} - {self.shape.share.tiling.threads})

    @property
    def mfma_bytes(self) -> int:
        """Of a lane's run, how much one MFMA takes, before any conversion."""
        share = self.shape.share
        return len(self.fragments.places[0][0]) * share.tiling.mfma.inputs_per_lane // share.run

    @property
    def converts_fragments(self) -> bool:
        return self.shape.lds_format.dtype != self.shape.mac_format.dtype

    @property
    def converts_staged(self) -> bool:
        return self.shape.format.dtype != self.shape.lds_format.dtype

    @property
    def converts(self) -> bool:
        return self.converts_staged or self.converts_fragments

    @property
    def saturates(self) -> bool:
        """Whether it is converted to an MFMA type that cannot hold all its finite values."""
        return self.converts and self.shape.format.largest > self.shape.mac_format.largest

    @cached_property
    def packed_registers(self) -> int:
        """For a sub-step's MFMA operands, where the reads do not deliver them ready."""
        size, share = self.mfma_bytes, self.shape.share
        if self.shape.is_scales:  # an MFMA picks its byte itself
            return 0
        ready = not self.converts_fragments and all(
            is_register_tuple(run[first : first + size])
            for run in self.fragments.places[0]
            for first in range(0, len(run), size)
        )
        return 0 if ready else len(share.tiles) * share.run * share.mac_bits // 32

    @property
    def stage_registers(self) -> int:
        """For one K step on its way into LDS."""
        return round_up(self.staging.registers, 2) if self.staging else 0

    @cached_property
    def write_registers(self) -> int:
        """For the data of two LDS writes, where the loads do not deliver it ready."""
        writes = self.staging.writes if self.staging else ()
        if not self.converts_staged and all(is_register_tuple(each.sources) for each in writes):
            return 0
        return 2 * ceil_div(writes[0].size, 4)

    @property
    def pair_registers(self) -> int:
        """For the byte pairs that a transposition of 8-bit elements goes through."""
        if self.shape.lds_format.bits != 8:
            return 0
        if self.write_registers:
            return 0 if self.converts_staged else 2 * self.write_registers
        return self.mfma_bytes if self.packed_registers and not self.converts_fragments else 0


def is_register_tuple(places: tuple[int, ...]) -> bool:
    """Whether these bytes of a register array can be an instruction's operand as they are."""
    aligned = places[0] % (8 if len(places) > 4 else 4) == 0
    return aligned and places == tuple(range(places[0], places[0] + len(places)))


def _offset_of(load: Load) -> Offset:
    return Offset(load.origin, load.line, load.byte - load.byte % _BUFFER_OFFSET_LIMIT)


@cache
def plan_operand(shape: Shape, target: str) -> tuple[Operand, Operand]:
    """The operand with its best unpadded LDS layout, and with its best layout of all."""
    if shape.route == "direct_to_vgpr":
        direct = Operand(shape, _fragments(shape, shape.storage))
        return direct, direct
    tight, best = _through_lds(shape, target, 16)
    read = best.fragments.pieces[0].size
    if best.staging and best.conflicts and 4 <= read < best.staging.writes[0].size:
        # A layout moves only whole writes, which can be too coarse to spread narrower reads.
        finer = _through_lds(shape, target, read)
        if finer[1].conflicts < best.conflicts:
            return finer
    return tight, best


def _through_lds(shape: Shape, target: str, widest_write: int) -> tuple[Operand, Operand]:
    share, slots = shape.share, shape.slots
    threads = share.tiling.threads
    staging = plan_staging(_copy(shape, widest_write)) if shape.route == "via_registers" else None
    fragments = _fragments(shape, shape.image)
    offsets = tuple((piece.line, piece.byte) for piece in fragments.pieces)
    accesses = [Accesses(fragments.origin, offsets, fragments.pieces[0].size, threads, False)]
    if staging:
        offsets = tuple((write.line, write.byte) for write in staging.writes)
        first = staging.writes[0]
        accesses.append(Accesses(staging.lds_origin, offsets, first.size, first.active, True))
    lines, line_bytes = shape.image.shape(shape.rows, share.tiling.depth)
    plain = Layout(lines, slots.position(line_bytes), slots)
    run_bytes = 0 if staging else WAVE_SIZE * slots.size

    def with_layout(choice: Choice) -> Operand:
        runs = None if staging else plan_runs(choice.layout, threads)
        return Operand(shape, fragments, staging, runs, choice)

    tight, best = search_layouts(plain, tuple(accesses), target, run_bytes, threads // WAVE_SIZE)
    return with_layout(tight), with_layout(best)


def _fragments(shape: Shape, storage: Storage) -> Fragments:
    if shape.is_scales:
        return plan_scale_fragments(shape.share, storage)
    spread = shape.slots if shape.slots.unit != shape.slots.size else Slots()
    return plan_fragments(shape.share, storage, spread, shape.transposed_reads)


def _copy(shape: Shape, widest_write: int) -> Copy:
    tiling = shape.share.tiling
    lines, line_bytes = shape.storage.shape(shape.rows, tiling.depth)
    size, lds_size = max(1, shape.format.bytes), max(1, shape.lds_format.bytes)
    columns, width = line_bytes // shape.load_bytes, shape.load_bytes // size
    return Copy(
        lines, columns, width, size, lds_size, tiling.threads, shape.transposes, widest_write
    )
