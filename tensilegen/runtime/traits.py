"""What the estimate needs to know of a kernel, whatever the size: numbers from its records."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, gcd, prod
from typing import Any, NamedTuple

import numpy as np

from tensilegen.isa.arithmetic import ceil_div, round_up
from tensilegen.isa.mfma import CYCLES_PER_PASS, Mfma, mfma_table
from tensilegen.isa.targets import (
    LINE_BYTES,
    MAX_VGPRS,
    SIMDS_PER_CU,
    VECTOR_REGISTERS_PER_SIMD,
    WAVE_SIZE,
    Target,
)
from tensilegen.runtime.costs import COSTS, Costs
from tensilegen.runtime.manifest import Record, Signature, Solution

Number = Any  # a float for one kernel, or an array with one for each of many

_ISSUE_CYCLES = 4
_WIDEST_ACCESS = 16  # bytes a lane
_LINE_BITS = 1024  # of K in a step, if DepthU is left open
_OTHER_REGISTERS = 24


class Traits(NamedTuple):
    """Times are in cycles, and for one workgroup."""

    tile_m: Number
    tile_n: Number
    depth: Number
    row_bytes_a: Number  # in one K step
    row_bytes_b: Number
    run_a: Number  # bytes of one step of the tile that lie together in memory
    run_b: Number
    run_unit_a: Number  # the power of two in that, up to a cache line
    run_unit_b: Number
    resident: Number  # workgroups that fit a CU
    matrix: Number  # of a CU's matrix pipes, in one step
    crowded: Number  # of a step, where other workgroups fill its gaps
    alone: Number  # of a step, where none do and memory keeps up
    lookahead: Number  # steps that a load may take
    refill: Number  # from a step's loads arriving until the next are issued
    set_up: Number  # that other workgroups on the CU cannot hide
    guarded: Number  # more, for a partial step
    epilogue: Number  # of the instructions that store a tile
    dest_bytes: Number  # of an element
    sum_bytes: Number
    helpers: Number  # kernels that are launched beside a split
    serial_sums: Number  # loads in turn by which a tile's last workgroup adds one more part


def stacked(traits: Sequence[Traits]) -> Traits:
    return Traits(*np.array(traits, np.float32).reshape(-1, len(Traits._fields)).T.copy())


@dataclass(frozen=True)
class Resources:
    registers: int  # of a lane, VGPRs and AGPRs together
    lds_bytes: int
    stages: int = 1  # K steps on their way into LDS that the registers hold

    @staticmethod
    def of(solution: Solution) -> "Resources":
        kernel, stages = solution.kernel, solution.derived.get("StagingSets", 1)
        return Resources(round_up(kernel.vgprs, 4) + kernel.agprs, kernel.lds_bytes, stages)


class _Side(NamedTuple):
    """One operand in one K step. Instructions are those of one wave."""

    row_bytes: float
    run: int
    staged_bytes: float  # of the tile, in LDS
    read_bytes: float  # from LDS
    reads: float
    loads: float
    written_dwords: float  # by one lane, into LDS
    shuffles: float


@dataclass(frozen=True)
class Design:
    """A kernel as its problem type and its parameters, in Tensile's names, describe it."""

    signature: Signature
    parameters: Record
    target: Target

    def mfma(self) -> Mfma | None:
        """None if the parameters name no instruction that the target has for the types."""
        element = self.signature.mac_types[0]
        inputs = (element.stem, "f8f6f4") if element.bits <= 8 else (element.stem,)
        asked = list(self.parameters["MatrixInstruction"][:4])
        for mfma in mfma_table(self.target.name).values():
            if asked == [mfma.m, mfma.m, mfma.k, mfma.blocks] and mfma.inputs.startswith(inputs):
                return mfma
        return None

    def traits(self, mfma: Mfma, resources: Resources | None = None) -> Traits:
        """The `resources` of a kernel that is not built yet are guessed."""
        costs, signature = COSTS[self.target.name], self.signature
        sides = list(self._sides())
        accumulators = prod(self._wave_rows) / WAVE_SIZE
        sum_bytes = signature.compute_type.bytes
        resources = resources or self._guess(sides, accumulators * sum_bytes / 4)
        per_simd = self._waves / SIMDS_PER_CU
        pipe = self._pipe_cycles(mfma)
        staged = sum(side.staged_bytes for side in sides)
        lds = staged + self._waves * sum(side.read_bytes for side in sides)
        crowded = max(costs.crowding * pipe * per_simd, lds / costs.lds_rate)
        staging = sum(
            costs.lds_write_dword * side.written_dwords + costs.shuffle * side.shuffles
            for side in sides
        )
        alone = max(self._wave_cycles(mfma, sides, costs) + staging, crowded) + costs.step_gap
        helpers, serial_sums = self._summing(accumulators * sum_bytes / 4)
        return Traits(
            *self.macro_tile,
            depth=self.depth,
            row_bytes_a=sides[0].row_bytes,
            row_bytes_b=sides[1].row_bytes,
            run_a=sides[0].run,
            run_b=sides[1].run,
            run_unit_a=gcd(sides[0].run, LINE_BYTES),
            run_unit_b=gcd(sides[1].run, LINE_BYTES),
            resident=self._resident(resources),
            matrix=pipe * per_simd,
            crowded=crowded,
            alone=alone,
            lookahead=self._lookahead(resources.stages),
            refill=(costs.refill if resources.stages == 1 else costs.second_refill) * staging,
            set_up=costs.set_up_crowded + costs.set_up_scales * any(signature.block_scaled),
            guarded=costs.guarded_load * sum(side.loads for side in sides),
            epilogue=accumulators * self._result_cycles(costs) * max(per_simd, 1),
            dest_bytes=signature.dest_type.bytes,
            sum_bytes=sum_bytes,
            helpers=helpers,
            serial_sums=serial_sums,
        )

    @property
    def macro_tile(self) -> tuple[int, int]:
        waves_m, waves_n = self.parameters["MatrixInstruction"][7:]
        rows, columns = self._wave_rows
        return rows * waves_m, columns * waves_n

    @property
    def depth(self) -> int:
        asked: int = self.parameters["DepthU"]
        return asked if asked > 0 else _LINE_BITS // max(self.signature.mac_types[0].bits, 8)

    @property
    def _wave_rows(self) -> tuple[int, int]:
        m, _, _, blocks, blocks_m, tiles_m, tiles_n = self.parameters["MatrixInstruction"][:7]
        return m * blocks_m * tiles_m, m * max(blocks // blocks_m, 1) * tiles_n

    @property
    def _slices(self) -> int:
        return int(self.parameters["LocalSplitU"])

    @property
    def _waves(self) -> int:
        return int(prod(self.parameters["MatrixInstruction"][7:]) * self._slices)

    def _mfmas(self, mfma: Mfma) -> float:
        tiles: int = prod(self.parameters["MatrixInstruction"][5:7])
        return tiles * self.depth / (self._slices * mfma.k)

    def _pipe_cycles(self, mfma: Mfma) -> float:
        narrow = all(element.bits < 8 for element in self.signature.mac_types)
        return self._mfmas(mfma) * mfma.passes * CYCLES_PER_PASS / (2 if narrow else 1)

    def _sides(self) -> Iterator[_Side]:
        signature, parameters = self.signature, self.parameters
        for index, letter in enumerate("AB"):
            bits, along_k = signature.types[index].bits, signature.k_contiguous[index]
            row_bytes = self.depth * (bits + 0.25 * signature.block_scaled[index]) / 8
            run = ceil((self.depth if along_k else self.macro_tile[index]) * bits / 8)
            own = row_bytes * self._wave_rows[index] / self._slices
            width = parameters[f"GlobalReadVectorWidth{letter}"] * bits / 8
            if parameters[f"DirectToVgpr{letter}"] or signature.swizzled[index]:
                loads = own / WAVE_SIZE / (width if width > 0 else _WIDEST_ACCESS)
                yield _Side(row_bytes, run, 0, 0, 0, loads, 0, 0)
                continue
            direct = parameters["DirectToLds"] in (1, 2 + index)
            widest = max(self.target.load_to_lds_bytes) if direct else _WIDEST_ACCESS
            tile = row_bytes * self.macro_tile[index]
            lane = tile / (WAVE_SIZE * self._waves)
            loads = ceil(lane / (width if width > 0 else widest))
            transposing = self.target.has_transposed_reads and parameters["LDSTrInst"]
            reads = own / WAVE_SIZE / (_WIDEST_ACCESS if along_k else _WIDEST_ACCESS / 2)
            shuffles = 0 if along_k or transposing or bits >= 32 else lane / 4 * 16 / bits
            yield _Side(
                row_bytes, run, tile, own, reads, loads, 0 if direct else lane / 4, shuffles
            )

    def _wave_cycles(self, mfma: Mfma, sides: Sequence[_Side], costs: Costs) -> float:
        """Those of a step in which one wave issues or multiplies."""
        others = sum(side.reads + side.loads + side.shuffles for side in sides)
        issue, pipe = _ISSUE_CYCLES * (self._mfmas(mfma) + others), self._pipe_cycles(mfma)
        return max(pipe, issue) + costs.issue_leak * others

    def _lookahead(self, stages: int) -> float:
        prefetch = self.parameters["PrefetchGlobalRead"]
        if prefetch < 2:
            return 1 if prefetch else 0.5
        return float(prefetch - 1 if self.parameters["DirectToLds"] == 1 else stages)

    def _result_cycles(self, costs: Costs) -> float:
        """Of storing one of a lane's results."""
        dest, parameters = self.signature.dest_type, self.parameters
        asked, widest = parameters["VectorWidthA"], _WIDEST_ACCESS // dest.bytes
        tiles = gcd(parameters["MatrixInstruction"][5], asked if asked > 0 else widest)
        together = min(tiles * (1 if parameters["SourceSwap"] else 4), widest)
        slices = costs.slice_sum * (self._slices - 1)
        return costs.result + costs.store / together + slices

    def _summing(self, accumulators: float) -> tuple[int, float]:
        parameters = self.parameters
        algorithm = parameters["GlobalSplitUAlgorithm"]
        if parameters["StreamKAtomic"] or algorithm == "SingleBuffer":
            kind = self.signature
            scales_integers = kind.mac_types[0].is_integer != kind.compute_type.is_integer
            return (1 if kind.dest_type == kind.compute_type and not scales_integers else 2), 0
        if parameters["StreamK"]:
            return 0, accumulators * self._waves / SIMDS_PER_CU / 32
        return (1, 0) if algorithm == "MultipleBuffer" else (0, (accumulators + 8) / 16)

    def _guess(self, sides: Sequence[_Side], accumulators: float) -> Resources:
        fragments = sum(
            side.read_bytes or side.loads * _WIDEST_ACCESS * WAVE_SIZE for side in sides
        )
        staging = sum(side.written_dwords for side in sides)
        working = min(fragments / WAVE_SIZE / 4, 128) + staging
        buffer, parameters = ceil(sum(side.staged_bytes for side in sides)), self.parameters
        buffers = max(2, parameters["PrefetchGlobalRead"] if parameters["DirectToLds"] else 0)
        if parameters["1LDSBuffer"] == 1 or not parameters["PrefetchGlobalRead"]:
            buffers = 1
        lds_bytes = min(buffers * buffer, self.target.lds_bytes)
        one = Resources(ceil(accumulators + working) + _OTHER_REGISTERS, lds_bytes)
        two = Resources(one.registers + ceil(staging), lds_bytes, stages=2)
        room = VECTOR_REGISTERS_PER_SIMD // ceil_div(self._waves, SIMDS_PER_CU)
        fits = two.registers <= min(room, MAX_VGPRS + accumulators)
        is_free = fits and self._resident(two) == self._resident(one)
        return two if staging and parameters["PrefetchGlobalRead"] > 1 and is_free else one

    def _resident(self, resources: Resources) -> int:
        return max(self.target.resident(self._waves, resources.registers, resources.lds_bytes), 1)
