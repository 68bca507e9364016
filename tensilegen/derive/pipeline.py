"""When each operand is fetched, and the registers that a pipeline of some depth takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import lcm
from typing import TypeVar

from tensilegen.derive import xf32
from tensilegen.derive.lds import AddressPlan, LdsPlan, lds_addresses
from tensilegen.derive.operand import OperandPlan
from tensilegen.derive.scales import PAIRED_SCALE_BYTES
from tensilegen.derive.scaling import ScalingRegisters, scaling_registers
from tensilegen.derive.tiling import Tiling
from tensilegen.isa.arithmetic import ceil_div, round_up
from tensilegen.isa.targets import (
    L1_BYTES,
    LINE_BYTES,
    MAX_VGPRS,
    REGISTER_GRANULE,
    SIMDS_PER_CU,
    VECTOR_REGISTERS_PER_SIMD,
    WAVE_SIZE,
)

Item = TypeVar("Item")

_SPARE = 6  # the thread's number, temporaries, and the gaps that alignment leaves
_TAIL_TEMPORARIES = 8
_CONVERSION_TEMPORARIES = 6
EPILOGUE_TEMPORARIES = 24  # VGPRs beside the arrays of a batch's size
_EARLY_STEP_BYTES = 24 * 1024  # two such K steps fit L1 and its queue
_CLEARED_IN_A_LATENCY = 160  # registers, at 4 cycles each
_LONG_STEP_PASSES = 375  # of MFMAs: 1500 cycles, twice the latency of a load


@dataclass(frozen=True)
class Pipeline:
    operands: tuple[OperandPlan, ...]
    lds: LdsPlan
    prefetch: int  # PrefetchGlobalRead
    fragment_sets: int  # sub-iterations of LDS fragments that the registers hold
    local_prefetch: int  # PrefetchLocalRead
    direct_sets: int  # K steps of DirectToVgpr fragments that the registers hold
    agpr_fragments: bool  # fragments that only MFMAs read lie beside the accumulators
    swaps_order: bool  # UnrollLoopSwapGlobalReadOrder
    staging_sets: int = 1  # K steps on their way into LDS that the registers hold
    register_budget: int = 0  # registers that a wave may have without lowering occupancy
    halved: OperandPlan | None = None  # the later half of its tiles reuse the others' registers

    @property
    def tiling(self) -> Tiling:
        a, b = self.operands[0].spec, self.operands[1].spec
        return (a if a.k_ratio == 1 else b).lane_tile.tiling

    @property
    def local_lookahead(self) -> int:
        """PrefetchLocalRead, as far as the fragment sets allow. One set is read in quadrants."""
        return min(self.local_prefetch, max(self.fragment_sets - 1, 1))

    @property
    def unroll(self) -> int:
        """The K steps in the loop's body: until every buffer and register set is used again."""
        direct = any(operand.direct_to_vgpr for operand in self.operands)
        direct_sets = self.direct_sets if direct else 1
        staged = map(self.staged_steps, self.operands)
        return lcm(self.lds.buffers, direct_sets, *staged, 1 + self.alternates_order)

    @cached_property
    def paired(self) -> tuple[OperandPlan, ...]:
        """Plain MX scales whose loads take two K steps at once, and so half as many cache lines."""
        return tuple(op for op in self.operands if self.prefetch and _fits_pairs(op))

    def staged_steps(self, operand: OperandPlan) -> int:
        """The K steps that its staging registers hold."""
        if operand not in self.paired:
            return self.staging_sets
        return lcm(2 * self.staging_sets, self.lds.buffers)

    @property
    def accumulator_agprs(self) -> int:
        """Whole MFMA results; the others are in VGPRs, as all are if the VALU adds to them."""
        return 0 if self.scaling_registers.partial else min(self.tiling.accumulators, MAX_VGPRS)

    @property
    def scaling_registers(self) -> ScalingRegisters:
        return scaling_registers(self.operands)

    @property
    def quantised(self) -> OperandPlan | None:
        return next((operand for operand in self.operands if operand.dequantises), None)

    @property
    def scales_in_mfma(self) -> bool:
        return len(self.operands) > 2 and not (
            self.scaling_registers.total or self.tiling.mfma.sparse
        )

    @cached_property
    def alternates_order(self) -> bool:
        """Whether odd K steps fetch in reverse, and so begin with the lines that L1 still holds."""
        split_lines = sum(op.spec.rows for op in self.operands if _shares_lines(op))
        # With one staging set a reversed K step waits longer for its loads, so L1 must gain.
        asked = self.swaps_order and (split_lines > 0 or self.staging_sets > 1)
        return self.prefetch > 0 and (asked or 2 * split_lines * LINE_BYTES > L1_BYTES)

    def fetch_order(self, step: int) -> Sequence[OperandPlan]:
        return self.operands[::-1] if self.alternates_order and step % 2 else self.operands

    def in_order(self, operand: OperandPlan, accesses: Sequence[Item], step: int) -> Sequence[Item]:
        """An operand's loads, or its writes. Those that are packed share registers in one order."""
        reversible = _shares_lines(operand) and not operand.write_registers
        return accesses[::-1] if self.alternates_order and step % 2 and reversible else accesses

    def distance(self, operand: OperandPlan) -> int:
        """How many K steps ahead of the MFMAs an operand is fetched."""
        if operand in self.paired:  # no less far than the others, as loads retire in order
            return min(max(self.prefetch, 2 * self.staging_sets - 1), self._capacity(operand))
        if operand.staging and self.staging_sets > 1:
            return self._capacity(operand) - (operand is self._deferred)
        if operand.direct_to_vgpr and operand.spec.is_scales and not operand.is_strided:
            # They then go out at the start of a K step, when no buffer is free for other loads.
            return min(self.prefetch, max(self.direct_sets - 1, 1))
        return min(self.prefetch, self._capacity(operand))

    @cached_property
    def _deferred(self) -> OperandPlan | None:
        """Which operand waits for the next K step to refill its set, where two sets are held.

        A set that is refilled at once keeps memory busiest. But one LDS buffer is written only late
        in a K step, so in a long one L1 would idle first, and then have every load at once.
        """
        a, b = self.operands[:2]
        is_long = self.tiling.step_mfmas * self.tiling.mfma.passes >= _LONG_STEP_PASSES
        one_buffer = self.lds.buffers == 1
        if self.alternates_order or not (is_long and one_buffer and a.staging and b.staging):
            return None
        # Loads along K are those that a stride can crowd into one set of L1.
        return min(b, a, key=lambda each: (not each.spec.storage.k_contiguous, each.spec.rows))

    @property
    def distances(self) -> list[int]:
        return sorted(set(map(self.distance, self.operands)))

    @property
    def early_steps(self) -> int:
        """The K steps that are fetched before anything else is set up, if memory takes so many."""
        has_room = self.staging_sets > 1 or not any(operand.staging for operand in self.operands)
        step_bytes = sum(load.size * load.active for each in self.operands for load in each.loads)
        return 2 if has_room and self.distances[-1] > 1 and step_bytes <= _EARLY_STEP_BYTES else 1

    @property
    def cleared_early(self) -> int:
        """The accumulators that are zeroed while A's first loads fill L1, and B's must wait."""
        a, b = (sum(load.size * load.active for load in op.loads) for op in self.operands[:2])
        blocks = self.prefetch and 4 * a >= 3 * L1_BYTES and a + b > 2 * _EARLY_STEP_BYTES
        return min(self.accumulator_agprs, _CLEARED_IN_A_LATENCY) if blocks else 0

    def fetched_at(self, distance: int) -> list[OperandPlan]:
        return [operand for operand in self.operands if self.distance(operand) == distance]

    def refills_in_place(self, operand: OperandPlan) -> bool:
        """Whether a fetch overwrites what the same K step still reads."""
        return self.distance(operand) == self._capacity(operand)

    def _capacity(self, operand: OperandPlan) -> int:
        """The K steps that its route can hold at once."""
        if operand.staging:
            return self.staged_steps(operand) + (operand not in self.paired)
        return self.lds.buffers if operand.direct_to_lds else self.direct_sets

    @property
    def reuses_buffer(self) -> bool:
        """Whether a K step refills the LDS buffer that it reads."""
        return any(
            self.lds.buffers == 1 or (operand.direct_to_lds and self.refills_in_place(operand))
            for operand in self.operands
            if operand.lds
        )

    def fragment_registers(self, operand: OperandPlan) -> int:
        whole_step = operand.fragments.registers
        if operand.lds:
            held = whole_step // operand.spec.lane_tile.subiters * self.fragment_sets
            return held // 2 if operand is self.halved else held
        return round_up(whole_step, 2) * self.direct_sets

    def is_read_late(self, operand: OperandPlan, tile: int) -> bool:
        """Whether a tile's fragments are read only halfway through their sub-iteration."""
        return operand is self.halved and 2 * tile >= len(operand.spec.lane_tile.tiles)

    def in_agprs(self, operand: OperandPlan) -> bool:
        needs_vgprs = operand.direct_to_vgpr or operand.packed_registers or operand.spec.is_scales
        return self.agpr_fragments and not (
            needs_vgprs or operand.rewrites_fragments or operand.dequantises
        )

    @property
    def outer_operand(self) -> OperandPlan:
        """In the MFMAs' order. Its registers fall free steadily, which suits loads in place."""
        return self.halved or self.operands[1 if self.operands[0].lds else 0]

    @property
    def nearest_registers(self) -> int:
        """For split xf32: the third part of the outer operand, for half of its tiles at a time."""
        lane = self.outer_operand.spec.lane_tile
        tiles = round_up(ceil_div(len(lane.tiles), 2), lane.vector_width)
        return tiles * lane.read_width // 2 if self.outer_operand.is_split else 0

    def addresses(self, operand: OperandPlan) -> tuple[AddressPlan, ...]:
        """Of the LDS reads, and then of the writes if there are any."""
        return _lds_addresses(operand, self.operands.index(operand), self.lds)

    def pressure(self) -> tuple[int, int]:
        """VGPRs and AGPRs at the fuller of the main loop and the tail loop."""
        agprs = self.accumulator_agprs
        held = self.tiling.accumulators - agprs + _SPARE + self.scaling_registers.total
        loop, tail = self.nearest_registers, _TAIL_TEMPORARIES
        for operand in self.operands:
            held += len(operand.offsets)
            held += sum(len(each.registers) for each in self.addresses(operand))
            fragments = self.fragment_registers(operand)
            if self.in_agprs(operand):
                agprs, fragments = agprs + fragments, 0
            loop += fragments + _working_registers(operand, self.staged_steps(operand))
            tail += _tail_registers(operand)
        return held + max(loop, tail), agprs

    @property
    def epilogue_vgprs(self) -> int:
        """The VGPRs that are left there for arrays of a batch's size."""
        agprs = self.accumulator_agprs
        in_vgprs = self.tiling.accumulators - agprs
        return min(self.register_budget - agprs, MAX_VGPRS) - in_vgprs - EPILOGUE_TEMPORARIES

    @property
    def spare_vgprs(self) -> int:
        vgprs, agprs = self.pressure()
        threads = self.tiling.threads
        return min(MAX_VGPRS, (vector_limit(threads) - agprs) // 4 * 4) - vgprs


@cache
def _lds_addresses(operand: OperandPlan, position: int, lds: LdsPlan) -> tuple[AddressPlan, ...]:
    starts = [lds.offset(position, buffer) for buffer in range(lds.buffers)]
    addressing = operand.lds.addressing if operand.lds else ()
    return tuple(lds_addresses(each, starts) for each in addressing)


def _shares_lines(operand: OperandPlan) -> bool:
    """Whether a staged K step takes only a part of each cache line, and the next one the rest."""
    storage, depth = operand.spec.storage, operand.spec.lane_tile.tiling.depth
    along_k = operand.staging and storage.k_contiguous and not operand.spec.is_scales
    return bool(along_k) and storage.shape(1, depth)[1] < LINE_BYTES


def _fits_pairs(operand: OperandPlan) -> bool:
    """Whether one lane's one load takes all of a row's scales of a K step, with room for more."""
    spec = operand.spec
    if not (spec.is_scales and operand.staging and spec.storage.k_contiguous):
        return False
    line_bytes = spec.storage.shape(1, spec.lane_tile.tiling.depth)[1]
    return [load.size for load in operand.loads] == [line_bytes] == [PAIRED_SCALE_BYTES]


def _working_registers(operand: OperandPlan, staging_sets: int) -> int:
    staged = staging_sets * operand.staging_registers
    packing = operand.packed_registers + operand.write_registers + operand.pair_registers
    packing += xf32.TEMPORARIES * operand.is_xf32
    return staged + packing + _CONVERSION_TEMPORARIES * operand.converts


def _tail_registers(operand: OperandPlan) -> int:
    loaded = (operand.staging or operand.direct_to_lds or operand.fragments).registers
    ragged_bytes = {16: 1, 8: 2, 6: 2, 4: 2}.get(operand.spec.storage.group_bits, 0)
    several = 8 * operand.loads[0].size > operand.spec.storage.group_bits
    return loaded + ragged_bytes * len(operand.loads) * several


def vector_limit(threads: int) -> int:
    """The VGPRs and AGPRs that each wave may have for its workgroup to fit a CU."""
    waves_per_simd = ceil_div(threads // WAVE_SIZE, SIMDS_PER_CU)
    return VECTOR_REGISTERS_PER_SIMD // waves_per_simd // REGISTER_GRANULE * REGISTER_GRANULE
