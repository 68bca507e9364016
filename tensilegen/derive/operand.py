"""One input's route from global memory to the MFMAs."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from tensilegen.contract.problem import Input
from tensilegen.derive.complex_products import negated_parts
from tensilegen.derive.direct_to_lds import DirectToLds, plan_direct_to_lds
from tensilegen.derive.fragments import Fragments, Slots, plan_fragments
from tensilegen.derive.lanes import Address, ThreadOrigin
from tensilegen.derive.lds_layout import Accesses, Layout, LayoutCandidate, search_layouts
from tensilegen.derive.routes import OperandSpec
from tensilegen.derive.scales import plan_scale_fragments
from tensilegen.derive.staging import GlobalLoad, Staging, TileCopy, plan_staging
from tensilegen.derive.storage import Storage
from tensilegen.derive.strided import StridedSpec, plan_strided_fragments
from tensilegen.isa.arithmetic import ceil_div, round_up
from tensilegen.isa.formats import C64, E8M0, XF32
from tensilegen.isa.targets import WAVE_SIZE

_BUFFER_OFFSET_LIMIT = 4096


class Offset(NamedTuple):
    """A register that holds the byte offset of some loads from the start of the K step's tile."""

    origin: int
    line: int
    byte: int


@dataclass(frozen=True, eq=False)
class OperandPlan:
    """Memoised, so equal operands are one object."""

    spec: OperandSpec
    fragments: Fragments
    staging: Staging | None = None
    direct_to_lds: DirectToLds | None = None
    lds: LayoutCandidate | None = None

    @cached_property
    def name(self) -> str:
        return self.spec.name

    @property
    def side(self) -> int:
        """0 for A and its scales, 1 for B and its scales."""
        return self.spec.lane_tile.side

    @property
    def direct_to_vgpr(self) -> bool:
        return self.lds is None

    @property
    def is_strided(self) -> bool:
        return self.spec.route == "strided"

    @cached_property
    def dequantises(self) -> bool:
        return Input(self.spec.format, self.spec.mac_format).is_quantised

    @property
    def fast_alignment(self) -> int:
        """Bytes that the main loop needs. Nothing confirms that unaligned loads to LDS work."""
        return min(4, self.spec.load_bytes) if self.direct_to_lds else 1

    @property
    def conflicts(self) -> int:
        return self.lds.conflicts if self.lds else 0

    @property
    def origin(self) -> ThreadOrigin:
        """In global memory. Loads to LDS have several, which `direct_to_lds` describes."""
        return (self.staging or self.fragments).origin

    @cached_property
    def loads(self) -> tuple[GlobalLoad, ...]:
        if copy := self.staging or self.direct_to_lds:
            return copy.loads
        threads, reads = self.spec.lane_tile.tiling.threads, self.fragments.reads
        return tuple(
            GlobalLoad(each.line, each.byte, each.size, each.register, threads) for each in reads
        )

    @cached_property
    def offsets(self) -> dict[Offset, int]:
        """The offset registers, numbered."""
        if self.is_strided:  # with strides that the launch gives, no load can share one
            return {Offset(0, load.line, load.byte): load.register for load in self.loads}
        return {each: i for i, each in enumerate(dict.fromkeys(map(_offset_of, self.loads)))}

    def address(self, load: GlobalLoad) -> Address:
        return Address(self.offsets[_offset_of(load)], load.byte % _BUFFER_OFFSET_LIMIT)

    @property
    def columns(self) -> dict[tuple[int, int], list[tuple[int, GlobalLoad]]]:
        """The numbered loads by origin and byte. Those of a column meet a line's end alike."""
        columns: dict[tuple[int, int], list[tuple[int, GlobalLoad]]] = {}
        for index, load in enumerate(self.loads):
            columns.setdefault((load.origin, load.byte), []).append((index, load))
        return columns

    @property
    def partial_passes(self) -> list[int]:
        """The counts of active threads in the passes that leave some idle."""
        return sorted({load.active for load in self.loads} - {self.spec.lane_tile.tiling.threads})

    @property
    def mfma_bytes(self) -> int:
        """Of a lane's run, how much one MFMA takes, before any conversion."""
        lane, run = self.spec.lane_tile, self.fragments.places[0][0]
        return len(run) * lane.tiling.mfma.inputs_per_lane // lane.read_width

    @property
    def converts_fragments(self) -> bool:
        return self.spec.lds_format.dtype != self.spec.mac_format.dtype and not self.dequantises

    @property
    def converts_staged(self) -> bool:
        return self.spec.format.dtype != self.spec.lds_format.dtype

    @property
    def converts(self) -> bool:
        return self.converts_staged or self.converts_fragments

    @property
    def is_xf32(self) -> bool:
        return self.spec.mac_format == XF32

    @property
    def is_split(self) -> bool:
        """Whether its fragments are split into bf16."""
        return self.is_xf32 and self.spec.lane_tile.tiling.terms > 1

    @property
    def negated_parts(self) -> list[int]:
        """Of its complex elements, the parts of which `packed` holds negated copies."""
        is_negated = self.spec.mac_format == C64 and self.side == 0
        return negated_parts(self.spec.lane_tile.tiling.products) if is_negated else []

    @property
    def rounds_staged(self) -> bool:
        return self.is_xf32 and not self.is_split and self.staging is not None

    @property
    def rewrites_fragments(self) -> bool:
        return self.is_xf32 and not self.rounds_staged

    @property
    def saturates(self) -> bool:
        """Whether it is converted to an MFMA type that cannot hold all its finite values."""
        return self.converts and self.spec.format.largest > self.spec.mac_format.largest

    @cached_property
    def packed_registers(self) -> int:
        """For a sub-iteration's MFMA operands, where the reads do not deliver them ready."""
        size, lane = self.mfma_bytes, self.spec.lane_tile
        if self.spec.is_scales or self.is_split or self.dequantises:  # read where they arrive
            return 0
        if self.spec.format.is_complex:
            return len(lane.tiles) * lane.read_width * len(self.negated_parts)
        ready = not self.converts_fragments and all(
            is_register_tuple(run[first : first + size])
            for run in self.fragments.places[0]
            for first in range(0, len(run), size)
        )
        return 0 if ready else len(lane.tiles) * lane.read_width * lane.mac_bits // 32

    @property
    def staging_registers(self) -> int:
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
        if self.spec.lds_format.bits != 8:
            return 0
        if self.write_registers:
            return 0 if self.converts_staged else 2 * self.write_registers
        return self.mfma_bytes if self.packed_registers and not self.converts_fragments else 0


def is_register_tuple(places: tuple[int, ...]) -> bool:
    """Whether these bytes of a register array can be an instruction's operand as they are."""
    aligned = places[0] % (8 if len(places) > 4 else 4) == 0
    return aligned and places == tuple(range(places[0], places[0] + len(places)))


def _offset_of(load: GlobalLoad) -> Offset:
    return Offset(load.origin, load.line, load.byte - load.byte % _BUFFER_OFFSET_LIMIT)


@cache
def plan_operand(spec: OperandSpec, target: str) -> tuple[OperandPlan, OperandPlan]:
    """The operand with its best unpadded LDS layout, and with its best layout of all."""
    if spec.route in ("direct_to_vgpr", "strided"):
        direct = OperandPlan(spec, _fragments(spec, spec.storage))
        return direct, direct
    tight, best = _through_lds(spec, target, 16)
    read = best.fragments.reads[0].size
    if best.staging and best.conflicts and 4 <= read < best.staging.writes[0].size:
        # A layout moves only whole writes, which can be too coarse to spread narrower reads.
        finer = _through_lds(spec, target, read)
        if finer[1].conflicts < best.conflicts:
            return finer
    return tight, best


def _through_lds(
    spec: OperandSpec, target: str, widest_write: int
) -> tuple[OperandPlan, OperandPlan]:
    lane, slots = spec.lane_tile, spec.slots
    threads = lane.tiling.threads
    staging = plan_staging(_copy(spec, widest_write)) if spec.route == "via_registers" else None
    fragments = _fragments(spec, spec.lds_storage)
    offsets = tuple((read.line, read.byte) for read in fragments.reads)
    accesses = [Accesses(fragments.origin, offsets, fragments.reads[0].size, threads, False)]
    if staging:
        offsets = tuple((write.line, write.byte) for write in staging.writes)
        first = staging.writes[0]
        accesses.append(Accesses(staging.lds_origin, offsets, first.size, first.active, True))
    lines, line_bytes = spec.lds_storage.shape(spec.rows, lane.tiling.depth)
    plain = Layout(lines, slots.position(line_bytes), slots)
    run_bytes = 0 if staging else WAVE_SIZE * slots.size

    def with_layout(choice: LayoutCandidate) -> OperandPlan:
        direct = None if staging else plan_direct_to_lds(choice.layout, threads)
        return OperandPlan(spec, fragments, staging, direct, choice)

    tight, best = search_layouts(plain, tuple(accesses), target, run_bytes, threads // WAVE_SIZE)
    return with_layout(tight), with_layout(best)


def _fragments(spec: OperandSpec, storage: Storage) -> Fragments:
    if isinstance(spec, StridedSpec):
        return plan_strided_fragments(spec)
    if spec.format == E8M0:
        return plan_scale_fragments(spec.lane_tile, storage)
    spread = spec.slots if spec.slots.unit != spec.slots.size else Slots()
    return plan_fragments(spec.lane_tile, storage, spread, spec.transposed_reads)


def _copy(spec: OperandSpec, widest_write: int) -> TileCopy:
    tiling = spec.lane_tile.tiling
    lines, line_bytes = spec.storage.shape(spec.rows, tiling.depth)
    size, lds_size = max(1, spec.format.bytes), max(1, spec.lds_format.bytes)
    columns, width = line_bytes // spec.load_bytes, spec.load_bytes // size
    return TileCopy(
        lines, columns, width, size, lds_size, tiling.threads, spec.transposes, widest_write
    )
