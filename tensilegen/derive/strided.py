"""Block scales, and the scales and zero points of quantised weights.

Each lane loads the elements that it needs, one at a time, straight to registers. So they may have
any strides, which the launch gives: one from row to row, and one from block to block along K.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import gcd
from typing import Literal

from tensilegen.contract.problem import Problem
from tensilegen.derive.fragments import FragmentRead, Fragments, LaneTile
from tensilegen.derive.lanes import LANE_BITS, LaneSum, Term, ThreadOrigin
from tensilegen.derive.routes import OperandSpec
from tensilegen.derive.storage import Storage
from tensilegen.isa.formats import I8


@dataclass(frozen=True)
class StridedSpec(OperandSpec):
    """A read's `line` is a row of the tile, and its `byte` an index along K."""

    role: Literal["mx", "zero"]
    block: tuple[int, int]  # rows and K elements that share one
    # What takes them: a scaled MFMA, the arithmetic on its result, or the weights' conversion.
    use: Literal["mfma", "sums", "weights"]
    follows_items: bool  # a lane's results of one MFMA lie in several of this operand's rows
    gate_run: int = 0  # if gate rows and up rows take turns, and rows share scales: a turn's rows

    @property
    def shared_rows(self) -> int:
        """A wave starts at a multiple of its rows, so an aligned run of these lies in one block."""
        return gcd(self.lane_tile.tiling.wave_rows(self.lane_tile.side), self.block[0])

    @property
    def is_scales(self) -> bool:
        return True

    @property
    def name(self) -> str:
        return f"{self.role}_{'ab'[self.lane_tile.side]}"


def strided_specs(
    problem: Problem, data: OperandSpec, source_swap: bool, gate_run: int
) -> Iterator[StridedSpec]:
    lane = data.lane_tile
    operand, sums = problem.inputs[lane.side], problem.scales_sums(lane.tiling.mfma)
    roles: list[Literal["mx", "zero"]] = ["mx", "zero"]
    for role, held in zip(roles, (operand.scale_type, I8)[: 1 + operand.zero_points], strict=False):
        yield StridedSpec(
            lane_tile=lane,
            route="strided",
            storage=Storage.plain(True, held.bits),
            format=held,
            lds_format=held,
            mac_format=held,
            load_bytes=0,
            transposed_reads=False,
            role=role,
            block=(operand.scale_rows, operand.scale_block),
            use="weights" if operand.is_quantised else "sums" if sums else "mfma",
            follows_items=sums and lane.side == source_swap,
            gate_run=0 if lane.side else gate_run,
        )


@cache
def plan_strided_fragments(spec: StridedSpec) -> Fragments:
    """Tiles, items and sub-iterations share a read where they are sure to share a block."""
    lane, block_depth = spec.lane_tile, spec.block[1]
    tiling = lane.tiling
    telling_bits = -spec.shared_rows | spec.gate_run  # those of a row that its block depends on
    shared_depth = block_depth if block_depth % (lane.subiter_depth * tiling.slices) == 0 else 1
    row_terms, item_rows = _result_rows(lane) if spec.follows_items else (lane.row_terms(), [0])
    reads: dict[tuple[int, int], FragmentRead] = {}

    def place(subiter: int, row: int) -> int:
        k = lane.k(subiter, 0)
        at = row & telling_bits, k - k % shared_depth
        read = FragmentRead(subiter, *at, spec.format.bytes, len(reads))
        return 4 * reads.setdefault(at, read).register

    places = tuple(
        tuple(tuple(place(subiter, lane.row(t) + row) for row in item_rows) for t in lane.tiles)
        for subiter in range(lane.subiters)
    )
    origin = ThreadOrigin(
        LaneSum.of(term for term in row_terms if term.scale & telling_bits),
        LaneSum.of(lane.k_terms(lane.chunk if spec.use == "weights" else 0)),
    )
    return Fragments(origin, tuple(reads.values()), places, len(reads))


def _result_rows(lane: LaneTile) -> tuple[list[Term], list[int]]:
    """The rows of an MFMA's first source that a lane's results belong to: by lane, and by item."""
    mfma = lane.tiling.mfma
    row = {mfma.output_place(0, i, 0): i * lane.vector_width for i in range(mfma.m)}
    lanes = [Term(bit, 2, row.get((bit, 0), 0)) for bit in LANE_BITS]
    items = [row[0, item] for item in range(mfma.outputs_per_lane)]
    return [*lanes, lane.tiling.wave_term(lane.side)], items
