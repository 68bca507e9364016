"""Where a lane's accumulators lie in D, and the equal batches in which the epilogue takes them."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from tensilegen.derive.lanes import LANE_BITS, LaneSum, Term
from tensilegen.derive.tiling import Tiling
from tensilegen.isa.arithmetic import divisors
from tensilegen.isa.mfma import Mfma

_OFFSET_LIMIT = 4096  # a row's offset is a 12-bit immediate


@dataclass(frozen=True)
class StoreBatch:
    """Element i + j * len(rows) lies at (rows[i], columns[j]) from the lane's corner."""

    rows: tuple[int, ...]
    columns: tuple[int, ...]
    vector: int  # rows come in aligned runs of this many neighbours

    @property
    def size(self) -> int:
        return len(self.rows) * len(self.columns)


class BatchStub(NamedTuple):
    row: int
    column: int
    items: tuple[int, ...]  # the accumulator of each element

    def registers(self, tiling: Tiling) -> list[int]:
        return [register for item in self.items for register in tiling.registers_of(item)]


@dataclass(frozen=True)
class Output:
    lane_row: LaneSum
    lane_column: LaneSum
    batch: StoreBatch
    stubs: tuple[BatchStub, ...]


@cache
def plan_output(
    tiling: Tiling, vector_widths: tuple[int, int], source_swap: bool, vector: int, limit: int
) -> Output:
    """Batches of at most `limit` elements, stored at most `vector` at a time."""
    held = _held_by(tiling.mfma)

    def position(lane: int, item: int, tile_m: int = 0, tile_n: int = 0) -> tuple[int, int]:
        block, i, j = held[lane, item]
        along_m, along_n = (j, i) if source_swap else (i, j)
        return (
            tiling.row(0, vector_widths[0], tile_m, block, along_m),
            tiling.row(1, vector_widths[1], tile_n, block, along_n),
        )

    count, (tiles_m, tiles_n) = tiling.mfma.outputs_per_lane, tiling.wave_tile
    items = {
        position(0, item, tile_m, tile_n): (tile_m + tiles_m * tile_n) * count + item
        for tile_n in range(tiles_n)
        for tile_m in range(tiles_m)
        for item in range(count)
    }
    rows, columns = (sorted({place[side] for place in items}) for side in (0, 1))
    widest_element = max(8, 4 * len(tiling.registers_of(0)))
    batch_rows = _repeating_prefix(rows, limit, _OFFSET_LIMIT // widest_element)
    batch_columns = _repeating_prefix(columns, limit // len(batch_rows), columns[-1] + 1)
    stubs = tuple(
        BatchStub(
            row,
            column,
            tuple(items[row + i, column + j] for j in batch_columns for i in batch_rows),
        )
        for column in columns[:: len(batch_columns)]
        for row in rows[:: len(batch_rows)]
    )
    lane_row, lane_column = (
        LaneSum.of(
            [*(Term(bit, 2, position(bit, 0)[side]) for bit in LANE_BITS), tiling.wave_term(side)]
        )
        for side in (0, 1)
    )
    while vector > 1 and not _in_runs(batch_rows, vector):
        vector //= 2
    return Output(lane_row, lane_column, StoreBatch(batch_rows, batch_columns, vector), stubs)


@cache
def _held_by(mfma: Mfma) -> dict[tuple[int, int], tuple[int, int, int]]:
    return {
        mfma.output_place(block, i, j): (block, i, j)
        for block in range(mfma.blocks)
        for i in range(mfma.m)
        for j in range(mfma.m)
    }


def _repeating_prefix(offsets: list[int], limit: int, span: int) -> tuple[int, ...]:
    """The longest start of `offsets` of which the rest are shifted copies."""
    return next(
        tuple(offsets[:length])
        for length in reversed(divisors(len(offsets)))
        if length <= limit
        and offsets[length - 1] < span
        and all(
            offset - offsets[index - index % length] == offsets[index % length]
            for index, offset in enumerate(offsets)
        )
    )


def _in_runs(rows: tuple[int, ...], length: int) -> bool:
    aligned = all(row % length == index % length for index, row in enumerate(rows))
    return aligned and len(rows) % length == 0 and rows[length - 1] == length - 1
