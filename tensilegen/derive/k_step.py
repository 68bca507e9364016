"""The registers that each read, write and MFMA of a K step uses, and their logical order."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from tensilegen.derive.operand import OperandPlan
from tensilegen.derive.pipeline import Pipeline
from tensilegen.derive.repack import Move, Repacker, registers
from tensilegen.derive.staging import LdsWrite, Staging
from tensilegen.isa.arithmetic import ceil_div


class LdsRead(NamedTuple):
    operand: OperandPlan
    piece: int
    size: int
    target: str


class MfmaCall(NamedTuple):
    """One MFMA. Pairs are (A, B)."""

    packing: tuple[tuple[Move, ...], tuple[Move, ...]]
    accumulator: str
    inputs: tuple[str, str]
    scales: tuple[tuple[str, int] | None, ...]  # a register and its byte


class StagedWrite(NamedTuple):
    packing: tuple[Move, ...]
    data: str
    write: LdsWrite


@dataclass(frozen=True)
class KStep:
    """`ahead` is read at the end of the step before, and `first` at the start of this one."""

    ahead: tuple[LdsRead, ...]
    first: tuple[LdsRead, ...]
    multiplies: tuple[tuple[tuple[MfmaCall, ...], ...], ...]  # by register set and sub-iteration
    refills: tuple[
        tuple[LdsRead, ...], ...
    ]  # by sub-iteration: the reads that take over its registers
    writes: dict[str, list[tuple[StagedWrite, ...]]]  # by operand and stage

    @property
    def selectors(self) -> list[int]:
        """The v_perm_b32 selectors, which must lie in SGPRs."""
        moves = [
            move for each in self.writes.values() for write in each[0] for move in write.packing
        ]
        moves += [
            m for each in self.multiplies[0] for x in each for side in x.packing for m in side
        ]
        return sorted({move.detail[0] for move in moves if move.kind == "permute"})


def plan_k_step(pipeline: Pipeline) -> KStep:
    order = _tile_order(pipeline)
    subiters = range(pipeline.operands[0].spec.lane_tile.subiters)
    reads = [list(_reads(pipeline, subiter, order)) for subiter in subiters]
    resident = [read for each in reads[: pipeline.fragment_sets] for read in each]
    if not (pipeline.prefetch and pipeline.local_prefetch):
        ahead = 0
    elif pipeline.fragment_sets > 1:
        ahead = sum(map(len, reads[: min(pipeline.local_prefetch, pipeline.fragment_sets - 1)]))
    else:
        ahead = len(list(_reads(pipeline, 0, _quadrants(pipeline)[0])))
    direct = any(not operand.lds for operand in pipeline.operands)
    return KStep(
        tuple(resident[:ahead]),
        tuple(resident[ahead:]),
        tuple(
            tuple(tuple(_multiplies(pipeline, turn, subiter)) for subiter in subiters)
            for turn in range(pipeline.direct_sets if direct else 1)
        ),
        (*map(tuple, reads[pipeline.fragment_sets :]), *[()] * pipeline.fragment_sets),
        {
            each.name: [
                tuple(_writes(each, each.staging, stage)) for stage in range(pipeline.staging_sets)
            ]
            for each in pipeline.operands
            if each.staging
        },
    )


def _quadrants(pipeline: Pipeline) -> list[list[tuple[int, int]]]:
    """The wave's tiles, in groups that take their MFMAs together.

    With registers for only one sub-iteration, halves of each operand fall free in turn, so that the
    next one's first quadrant can be read during this one's last.
    """
    halves = []
    for operand in pipeline.operands[:2]:
        tiles = operand.spec.lane_tile.tiles
        middle = ceil_div(len(tiles), 2)
        split = pipeline.fragment_sets == 1 and len(tiles) > 1
        halves.append([tiles[:middle], tiles[middle:]] if split else [tiles])
    # The outer operand's registers fall free steadily, which suits one that is loaded in place.
    if not pipeline.operands[0].lds:
        return [list(product(a, b)) for a, b in product(*halves)]
    return [[(m, n) for n, m in product(b, a)] for b, a in product(halves[1], halves[0])]


def _tile_order(pipeline: Pipeline) -> list[tuple[int, int]]:
    return [tiles for quadrant in _quadrants(pipeline) for tiles in quadrant]


def _reads(pipeline: Pipeline, subiter: int, order: list[tuple[int, int]]) -> Iterator[LdsRead]:
    """The LDS reads of a sub-iteration, in the order in which these tiles first need them."""
    staged = [operand for operand in pipeline.operands if operand.lds]
    needed = dict.fromkeys((each, tiles[each.side]) for tiles in order for each in staged)
    read_in = {
        (operand, piece.register + offset): index
        for operand in staged
        for index, piece in enumerate(operand.fragments.reads)
        if piece.subiter == subiter
        for offset in range(ceil_div(piece.size, 4))
    }
    wanted = dict.fromkeys(
        (operand, read_in[operand, place // 4])
        for operand, tile in needed
        for place in operand.fragments.places[subiter][tile]
    )
    for operand, index in wanted:
        piece = operand.fragments.reads[index]
        first = piece.register % pipeline.fragment_registers(operand)
        target = registers(f"{operand.name}_frag", first, ceil_div(piece.size, 4))
        yield LdsRead(operand, index, piece.size, target)


class _MfmaInputs:
    """One operand's MFMA inputs in a sub-iteration, each packed when it is first needed."""

    def __init__(self, pipeline: Pipeline, operand: OperandPlan, turn: int, subiter: int) -> None:
        self._operand, self._name = operand, operand.name
        total = 4 * pipeline.fragment_registers(operand)
        start = 0 if operand.lds else turn * total // pipeline.direct_sets
        self._runs = [
            tuple((start + place) % total for place in run)
            for run in operand.fragments.places[subiter]
        ]
        self._repacker = Repacker(
            f"{self._name}_frag", f"{self._name}_pairs", operand.pair_registers
        )
        self._ready: dict[tuple[int, int], str] = {}

    def scale(self, tile: int) -> tuple[str, int]:
        register, byte = divmod(self._runs[tile][0], 4)
        return registers(f"{self._name}_frag", register), byte

    def take(self, tile: int, repeat: int) -> tuple[tuple[Move, ...], str]:
        if ready := self._ready.get((tile, repeat)):
            return (), ready
        operand, spec = self._operand, self._operand.spec
        size = operand.mfma_bytes
        places = self._runs[tile][repeat * size : (repeat + 1) * size]
        count = spec.lane_tile.tiling.mfma.inputs_per_lane * spec.mac_format.bits // 32
        name, first = f"{self._name}_packed", (repeat * len(self._runs) + tile) * count
        moves: Iterator[Move] = iter(())
        if operand.converts_fragments:
            sizes = spec.lds_format.bytes, spec.mac_format.bytes
            moves = self._repacker.convert(places, sizes, name, first)
        elif operand.packed_registers:
            moves = self._repacker.gather(places, name, first)
        else:
            name, first = f"{self._name}_frag", places[0] // 4
        self._ready[tile, repeat] = registers(name, first, count)
        return tuple(moves), self._ready[tile, repeat]


def _multiplies(pipeline: Pipeline, turn: int, subiter: int) -> Iterator[MfmaCall]:
    inputs = {each.name: _MfmaInputs(pipeline, each, turn, subiter) for each in pipeline.operands}
    lane_tile = pipeline.operands[0].spec.lane_tile
    mfma, in_agprs = lane_tile.tiling.mfma, pipeline.accumulator_agprs
    scales = [inputs.get("mx_a"), inputs.get("mx_b")]
    for quadrant in _quadrants(pipeline):
        for repeat, (m, n) in product(
            range(lane_tile.read_width // mfma.inputs_per_lane), quadrant
        ):
            (pack_a, a), (pack_b, b) = inputs["a"].take(m, repeat), inputs["b"].take(n, repeat)
            first = (m + n * len(lane_tile.tiles)) * mfma.output_registers
            name, first = ("acc", first) if first < in_agprs else ("acc_v", first - in_agprs)
            yield MfmaCall(
                (pack_a, pack_b),
                registers(name, first, mfma.output_registers),
                (a, b),
                tuple(
                    each.scale(tile) if each else None
                    for each, tile in zip(scales, (m, n), strict=True)
                ),
            )


def _writes(operand: OperandPlan, staging: Staging, turn: int) -> Iterator[StagedWrite]:
    stage, spec = f"{operand.name}_staging", operand.spec
    repacker = Repacker(stage, f"{operand.name}_pairs", operand.pair_registers)
    for index, write in enumerate(staging.writes):
        sources = tuple(4 * turn * operand.staging_registers + place for place in write.sources)
        count = ceil_div(write.size, 4)
        name, first = f"{operand.name}_outgoing", index % 2 * count
        moves: Iterator[Move] = iter(())
        if operand.converts_staged:
            sizes = spec.format.bytes, spec.lds_format.bytes
            moves = repacker.convert(sources, sizes, name, first)
        elif operand.write_registers:
            moves = repacker.gather(sources, name, first)
        else:
            name, first = stage, sources[0] // 4
        yield StagedWrite(tuple(moves), registers(name, first, count), write)
