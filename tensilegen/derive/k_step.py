"""The registers that each read, write and MFMA of a K step uses, and their logical order."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, product
from typing import NamedTuple

from tensilegen.contract.problem import WEIGHTS_TOGETHER
from tensilegen.derive import xf32
from tensilegen.derive.lanes import Address
from tensilegen.derive.operand import OperandPlan
from tensilegen.derive.pipeline import Pipeline
from tensilegen.derive.repack import Move, Repacker, registers
from tensilegen.derive.scaling import ONE, Dequantiser, PartialSums, ScalingStep
from tensilegen.isa.arithmetic import ceil_div


class LdsRead(NamedTuple):
    operand: OperandPlan
    size: int
    target: str
    addresses: tuple[Address, ...]  # by LDS buffer


class StagedWrite(NamedTuple):
    packing: tuple[Move, ...]
    size: int
    data: str
    active: int  # threads
    addresses: tuple[Address, ...]


class MxScale(NamedTuple):
    register: str = "unit_scale"
    byte: int = 0


class MfmaCall(NamedTuple):
    """The moves that pack its inputs, then its operands, in which SourceSwap has been applied."""

    pack_a: tuple[Move, ...]
    pack_b: tuple[Move, ...]
    acc: str
    src0: str
    src1: str
    scale0: MxScale = MxScale()
    scale1: MxScale = MxScale()
    scaling: tuple[ScalingStep, ...] = ()  # these also come before it
    from_zero: bool = False  # it starts a partial sum
    reads: tuple[LdsRead, ...] = ()  # of a halved operand's later tiles; they come first
    metadata: str = ""  # a sparse MFMA takes it in place of C
    negated: bool = False  # it subtracts its product


class SubIteration(NamedTuple):
    mfmas: tuple[tuple[MfmaCall, ...], ...]  # by set of DirectToVgpr registers
    refill: tuple[LdsRead, ...]  # the reads of a later one, which take over its registers


@dataclass(frozen=True)
class KStep:
    prefetched_reads: tuple[LdsRead, ...]  # issued at the end of the K step before
    first_reads: tuple[LdsRead, ...]
    subiters: tuple[SubIteration, ...]
    writes: dict[str, list[tuple[StagedWrite, ...]]]  # by operand and staging set
    sources: tuple[OperandPlan, ...]  # of an MFMA's src0 and src1
    drain: tuple[ScalingStep, ...]  # adds the last partial sums, after all of K

    @property
    def selectors(self) -> list[int]:
        """The v_perm_b32 selectors, which must lie in SGPRs."""
        packings = [write.packing for sets in self.writes.values() for write in sets[0]]
        packings += [mfma.pack_a + mfma.pack_b for each in self.subiters for mfma in each.mfmas[0]]
        return sorted({m.detail[0] for moves in packings for m in moves if m.kind == "permute"})


def plan_k_step(pipeline: Pipeline, source_swap: bool) -> KStep:
    quadrants, held = _quadrants(pipeline), pipeline.fragment_sets
    order = [tiles for quadrant in quadrants for tiles in quadrant]
    count = pipeline.operands[0].spec.lane_tile.subiters
    reads = [tuple(_reads(pipeline, index, order)) for index in range(count)]
    first = tuple(read for each in reads[:held] for read in each)
    if not (pipeline.prefetch and pipeline.local_prefetch):
        ahead = 0
    elif held > 1:
        ahead = sum(map(len, reads[: min(pipeline.local_prefetch, held - 1)]))
    else:
        ahead = len(list(_reads(pipeline, 0, quadrants[0])))
    sets = pipeline.direct_sets if any(op.direct_to_vgpr for op in pipeline.operands) else 1
    subiters = tuple(
        SubIteration(
            tuple(tuple(_mfmas(pipeline, each, index, source_swap)) for each in range(sets)), refill
        )
        for index, refill in enumerate([*reads[held:], *[()] * held])
    )
    writes = {
        op.name: [tuple(_writes(pipeline, op, each)) for each in range(pipeline.staged_steps(op))]
        for op in pipeline.operands
    }
    a, b = pipeline.operands[:2]
    sources = (b, a) if source_swap else (a, b)
    drain: tuple[ScalingStep, ...] = ()
    if pipeline.scaling_registers.partial:
        drain = tuple(_partial_sums(pipeline, _packers(pipeline, 0, 0)).drain())
    return KStep(first[:ahead], first[ahead:], subiters, writes, sources, drain)


def _quadrants(pipeline: Pipeline) -> list[list[tuple[int, int]]]:
    """The wave's tiles, in groups that take their MFMAs together.

    With registers for only one sub-iteration, halves of each operand fall free in turn, so that the
    next one's first quadrant can be read during this one's last.
    """
    halves = []
    for operand in pipeline.operands[:2]:
        tiles = operand.spec.lane_tile.tiles
        middle = ceil_div(len(tiles), 2)
        split = pipeline.fragment_sets == 1 and len(tiles) > 1 and not pipeline.quantised
        halves.append([tiles[:middle], tiles[middle:]] if split else [tiles])
    if pipeline.outer_operand.side == 0:
        return [list(product(a, b)) for a, b in product(*halves)]
    return [[(m, n) for n, m in product(b, a)] for b, a in product(halves[1], halves[0])]


def _reads(
    pipeline: Pipeline, subiter: int, order: list[tuple[int, int]], late: bool = False
) -> Iterator[LdsRead]:
    """The LDS reads of a sub-iteration, in the order in which these tiles first need them."""
    staged = [operand for operand in pipeline.operands if operand.lds]
    needed = dict.fromkeys((each, tiles[each.side]) for tiles in order for each in staged)
    read_in = {
        (operand, read.register + offset): index
        for operand in staged
        for index, read in enumerate(operand.fragments.reads)
        if read.subiter == subiter
        for offset in range(ceil_div(read.size, 4))
    }
    wanted = dict.fromkeys(
        (operand, read_in[operand, place // 4])
        for operand, tile in needed
        if pipeline.is_read_late(operand, tile) == late
        for place in operand.fragments.places[subiter][tile]
    )
    for operand, index in wanted:
        read = operand.fragments.reads[index]
        first = read.register % pipeline.fragment_registers(operand)
        target = registers(f"{operand.name}_frag", first, ceil_div(read.size, 4))
        yield LdsRead(operand, read.size, target, pipeline.addresses(operand)[0].accesses[index])


class _InputPacker:
    """One operand's MFMA inputs in a sub-iteration, each packed when it is first needed."""

    def __init__(
        self, pipeline: Pipeline, operand: OperandPlan, direct_set: int, subiter: int
    ) -> None:
        self._operand, self._name = operand, operand.name
        total = 4 * pipeline.fragment_registers(operand)
        start = 0 if operand.lds else direct_set * total // pipeline.direct_sets
        self.runs = [
            tuple((start + place) % total for place in run)
            for run in operand.fragments.places[subiter]
        ]
        self._repacker = Repacker(
            f"{self._name}_frag", f"{self._name}_pairs", operand.pair_registers
        )
        self._ready: dict[tuple[int, int], str] = {}
        self._parts: dict[int, dict[xf32.Part, str]] = {}
        self._negated: set[str] = set()
        self._is_outer = operand is pipeline.outer_operand
        self._nearest_registers = pipeline.nearest_registers

    def scale(self, tile: int) -> MxScale:
        register, byte = divmod(self.runs[tile][0], 4)
        return MxScale(registers(f"{self._name}_frag", register), byte)

    def scale_of_item(self, tile: int, item: int) -> str:
        places = self.runs[tile]
        return registers(f"{self._name}_frag", places[item % len(places)] // 4)

    def _take_part(self, tile: int, term: int) -> tuple[tuple[Move, ...], str]:
        moves: list[Move] = []
        if tile not in self._parts:
            spec, lane = self._operand.spec, self._operand.spec.lane_tile
            count = 1 if spec.storage.k_contiguous else lane.vector_width
            tiles = range(tile - tile % count, tile - tile % count + count)
            slots = (each * lane.read_width // 2 % self._nearest_registers for each in tiles)
            nearest = [("nearest", slot) if self._is_outer else None for slot in slots]
            runs = [self.runs[each] for each in tiles]
            moves, parts = xf32.splitting(f"{self._name}_frag", runs, nearest)
            self._parts.update(zip(tiles, parts, strict=True))
        return tuple(moves), self._parts[tile][xf32.TERMS[term][self._is_outer]]

    def take_complex(
        self, tile: int, repeat: int, part: int, negated: bool = False
    ) -> tuple[tuple[Move, ...], str]:
        size, parts = self._operand.mfma_bytes // 2, self._operand.negated_parts
        place = self.runs[tile][(2 * repeat + part) * size]
        plain = registers(f"{self._name}_frag", place // 4, size // 4)
        if not (negated and parts):
            return (), plain
        index = (repeat * len(self.runs) + tile) * len(parts) + parts.index(part)
        copy = registers(f"{self._name}_packed", index)
        moves = () if copy in self._negated else (Move("negate", copy, (plain,)),)
        self._negated.add(copy)
        return moves, copy

    def take(self, tile: int, repeat: int, term: int = 0) -> tuple[tuple[Move, ...], str]:
        if self._operand.is_split:
            return self._take_part(tile, term)
        if ready := self._ready.get((tile, repeat)):
            return (), ready
        operand, spec = self._operand, self._operand.spec
        size = operand.mfma_bytes
        places = self.runs[tile][repeat * size : (repeat + 1) * size]
        count = spec.lane_tile.tiling.mfma.inputs_per_lane * spec.mac_format.bits // 32
        name, first = f"{self._name}_packed", (repeat * len(self.runs) + tile) * count
        moves: Iterator[Move] = iter(())
        if operand.converts_fragments:
            sizes = spec.lds_format.bytes, spec.mac_format.bytes
            moves = self._repacker.convert(places, sizes, name, first)
        elif operand.packed_registers:
            moves = self._repacker.gather(places, name, first)
        else:
            name, first = f"{self._name}_frag", places[0] // 4
        if operand.rewrites_fragments:
            moves = chain(xf32.rounding(f"{self._name}_frag", places), moves)
        self._ready[tile, repeat] = registers(name, first, count)
        return tuple(moves), self._ready[tile, repeat]


_Packers = dict[str, _InputPacker]


def _packers(pipeline: Pipeline, direct_set: int, subiter: int) -> _Packers:
    return {op.name: _InputPacker(pipeline, op, direct_set, subiter) for op in pipeline.operands}


def _accumulators(pipeline: Pipeline, m: int, n: int, item: int = 0, count: int = 0) -> str:
    """Of one tile, from an item on: those of one MFMA, or `count` of them."""
    size, in_agprs = pipeline.tiling.mfma.output_registers, pipeline.accumulator_agprs
    first = (m + n * pipeline.tiling.wave_tile[0]) * pipeline.tiling.parts * size + item
    name, first = ("acc", first) if first < in_agprs else ("acc_v", first - in_agprs)
    return registers(name, first, count or size)


def _mfmas(pipeline: Pipeline, direct_set: int, subiter: int, swap: bool) -> Iterator[MfmaCall]:
    inputs = _packers(pipeline, direct_set, subiter)
    if pipeline.quantised:
        return _dequantising_mfmas(pipeline, pipeline.quantised, inputs, subiter, swap)
    if pipeline.scaling_registers.partial:
        return _block_mfmas(pipeline, inputs, subiter, swap)
    if pipeline.tiling.products:
        return _complex_mfmas(pipeline, inputs, swap)
    return _plain_mfmas(pipeline, inputs, swap)


def _complex_mfmas(pipeline: Pipeline, inputs: _Packers, swap: bool) -> Iterator[MfmaCall]:
    tiling, first = pipeline.tiling, pipeline.operands[0]
    repeats = range(first.spec.lane_tile.read_width)
    for quadrant in _quadrants(pipeline):
        for repeat, (m, n), term in product(repeats, quadrant, tiling.products):
            moves, a = inputs["a"].take_complex(m, repeat, term.of_a, term.negated)
            _, b = inputs["b"].take_complex(n, repeat, term.of_b)
            acc = _accumulators(pipeline, m, n, term.of_sum * tiling.mfma.output_registers)
            negated = term.negated and not first.negated_parts
            yield MfmaCall(moves, (), acc, b if swap else a, a if swap else b, negated=negated)


def _plain_mfmas(pipeline: Pipeline, inputs: _Packers, swap: bool) -> Iterator[MfmaCall]:
    lane = pipeline.operands[0].spec.lane_tile
    repeats = range(lane.read_width // lane.tiling.mfma.inputs_per_lane)
    unscaled = MxScale()
    for quadrant in _quadrants(pipeline):
        for repeat, (m, n), term in product(repeats, quadrant, range(pipeline.tiling.terms)):
            pack_a, a = inputs["a"].take(m, repeat, term)
            pack_b, b = inputs["b"].take(n, repeat, term)
            scale_a = inputs["mx_a"].scale(m) if "mx_a" in inputs else unscaled
            scale_b = inputs["mx_b"].scale(n) if "mx_b" in inputs else unscaled
            sources = (b, a, scale_b, scale_a) if swap else (a, b, scale_a, scale_b)
            call = MfmaCall(pack_a, pack_b, _accumulators(pipeline, m, n), *sources)
            if metadata := inputs.get("metadata"):
                call = call._replace(metadata=metadata.scale(n if swap else m).register)
            yield call


def _partial_sums(pipeline: Pipeline, inputs: _Packers) -> PartialSums:
    def scale(name: str, tile: int, item: int) -> str:
        return inputs[name].scale_of_item(tile, item) if name in inputs else ONE

    tiles = [
        [
            (
                _accumulators(pipeline, m, n, item, 1),
                (scale("mx_a", m, item), scale("mx_b", n, item)),
            )
            for item in range(pipeline.tiling.mfma.outputs_per_lane)
        ]
        for quadrant in _quadrants(pipeline)
        for m, n in quadrant
    ]
    return PartialSums(tiles, pipeline.scaling_registers, pipeline.operands[2:])


def _block_mfmas(
    pipeline: Pipeline, inputs: _Packers, subiter: int, swap: bool
) -> Iterator[MfmaCall]:
    """A sub-iteration is one block of K, which each tile sums before the next tile begins."""
    sums, lane = _partial_sums(pipeline, inputs), pipeline.operands[0].spec.lane_tile
    order = [tile for quadrant in _quadrants(pipeline) for tile in quadrant]
    late_reads = tuple(_reads(pipeline, subiter, order, late=True))
    repeats = lane.read_width // pipeline.tiling.mfma.inputs_per_lane
    steps = sums.spread(repeats)
    for index, ((m, n), repeat) in enumerate(product(order, range(repeats))):
        (pack_a, a), (pack_b, b) = inputs["a"].take(m, repeat), inputs["b"].take(n, repeat)
        yield MfmaCall(
            pack_a,
            pack_b,
            sums.partial(index // repeats),
            b if swap else a,
            a if swap else b,
            scaling=steps[index],
            from_zero=not repeat,
            reads=late_reads if 2 * index == len(order) * repeats else (),
        )


def _dequantising_mfmas(
    pipeline: Pipeline, weights: OperandPlan, inputs: _Packers, subiter: int, swap: bool
) -> Iterator[MfmaCall]:
    """Each part of a tile of weights is converted once, and meets every tile of activations."""
    lane, side = weights.spec.lane_tile, weights.side
    dequantiser = Dequantiser(weights, {name: each.runs for name, each in inputs.items()}, subiter)
    count = pipeline.tiling.mfma.inputs_per_lane // 2  # registers of an MFMA's input
    repeats, others = WEIGHTS_TOGETHER // (2 * count), range(pipeline.tiling.wave_tile[1 - side])
    for part, tile in product(range(lane.read_width // WEIGHTS_TOGETHER), lane.tiles):
        steps, first = dequantiser.convert(tile, part)
        for repeat, other in product(range(repeats), others):
            converted = registers("converted", first + repeat * count, count)
            moves, plain = inputs["ba"[side]].take(other, part * repeats + repeat)
            pack_a, pack_b = (moves, ()) if side else ((), moves)
            src0, src1 = (converted, plain) if side == swap else (plain, converted)
            acc = _accumulators(pipeline, other if side else tile, tile if side else other)
            yield MfmaCall(pack_a, pack_b, acc, src0, src1, scaling=steps)
            steps = ()


def _writes(pipeline: Pipeline, operand: OperandPlan, staging_set: int) -> Iterator[StagedWrite]:
    array, spec = f"{operand.name}_staging", operand.spec
    repacker = Repacker(array, f"{operand.name}_pairs", operand.pair_registers)
    start = 4 * staging_set * operand.staging_registers
    for index, write in enumerate(operand.staging.writes if operand.staging else ()):
        sources = tuple(start + place for place in write.sources)
        count = ceil_div(write.size, 4)
        name, first = f"{operand.name}_outgoing", index % 2 * count
        moves: Iterator[Move] = iter(())
        if operand.converts_staged:
            sizes = spec.format.bytes, spec.lds_format.bytes
            moves = repacker.convert(sources, sizes, name, first)
        elif operand.write_registers:
            moves = repacker.gather(sources, name, first)
        else:
            name, first = array, sources[0] // 4
        if operand.rounds_staged:
            moves = chain(xf32.rounding(array, sources), moves)
        data, addresses = registers(name, first, count), pipeline.addresses(operand)[1].accesses
        yield StagedWrite(tuple(moves), write.size, data, write.active, addresses[index])
