"""The arithmetic between the MFMAs that applies block scales, or dequantises weights.

Block scales: each tile sums one block of K from zero, in a ring of partial sums. A partial sum is
scaled and added to its accumulators only when its place in the ring is needed again, by when its
MFMAs have long finished. The last ones wait for the next block, so nothing ever waits for an MFMA.

Weights: eight at a time are converted to the MFMA's type, just before the MFMAs that take them.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import prod
from typing import Literal, NamedTuple

from tensilegen.contract.problem import FP8_BLOCK, WEIGHTS_TOGETHER
from tensilegen.derive.operand import OperandPlan
from tensilegen.derive.repack import registers
from tensilegen.derive.strided import StridedSpec
from tensilegen.isa.formats import E8M0
from tensilegen.isa.targets import SIMDS_PER_CU, WAVE_SIZE

ONE = "1.0"  # the scale of an operand that has none
_FACTORS = 8  # products of two scales that are kept for further tiles
_CONVERTED_SETS = 3  # one is read by MFMAs, and the next two may be on their way
_CONVERSION_TEMPORARIES = 12

Factor = tuple[str, str]  # the registers of A's scale and B's


class ScalingStep(NamedTuple):
    kind: Literal["widen", "multiply", "accumulate", "coefficients", "dequantise"]
    targets: tuple[str, ...]
    sources: tuple[str, ...]


@dataclass(frozen=True)
class ScalingRegisters:
    """The sizes of the arrays of these names."""

    partial: int = 0
    carried: int = 0  # the factors of the partial sums that wait for the next block
    factor: int = 0
    coefficient: int = 0  # a scale and an addend for each tile of weights
    converted: int = 0
    unpacked: int = 0

    @property
    def total(self) -> int:
        return sum(vars(self).values())


def scales_sums(operands: Sequence[OperandPlan]) -> bool:
    return any(isinstance(op.spec, StridedSpec) and op.spec.use == "sums" for op in operands)


@cache
def scaling_registers(operands: tuple[OperandPlan, ...]) -> ScalingRegisters:
    tiling = operands[0].spec.lane_tile.tiling
    for weights in (each for each in operands if each.dequantises):
        return ScalingRegisters(
            coefficient=2 * tiling.wave_tile[weights.side],
            converted=_CONVERTED_SETS * WEIGHTS_TOGETHER // 2,
            unpacked=_CONVERSION_TEMPORARIES,
        )
    if not scales_sums(operands):
        return ScalingRegisters()
    tiles, items = prod(tiling.wave_tile), tiling.mfma.outputs_per_lane
    # Enough instructions must lie between an MFMA and the reading of its result. A tile of one
    # MFMA has few, and a wave that is alone on its SIMD has nothing else to fill the wait.
    is_short = tiling.mfma.k == FP8_BLOCK
    is_alone = tiling.threads <= SIMDS_PER_CU * WAVE_SIZE and tiling.mfma.m == 16
    ring = min(tiles, 2 + is_short + is_alone)
    scales = [each.fragments.places[0] for each in operands[2:]]
    of_tile = prod(len(set(each[0])) for each in scales)
    in_all = prod(len({place for tile in each for place in tile}) for each in scales)
    factors = min(in_all, max(_FACTORS, of_tile)) if tiles > ring else 0
    return ScalingRegisters(ring * items, min(ring * of_tile, in_all), factors)


class PartialSums:
    """One block of K. `tiles` has each tile's accumulators and factors by item, in MFMA order."""

    def __init__(
        self,
        tiles: Sequence[Sequence[tuple[str, Factor]]],
        sizes: ScalingRegisters,
        scales: Sequence[OperandPlan],
    ) -> None:
        self._tiles, self._items, self._kept_count = tiles, len(tiles[0]), sizes.factor
        self._ring = sizes.partial // self._items
        last = range(len(tiles) - self._ring, len(tiles))
        self._waiting = {tile % self._ring: tile for tile in last}
        factors = dict.fromkeys(factor for tile in last for _, factor in tiles[tile])
        self._carried = {each: registers("carried", index) for index, each in enumerate(factors)}
        self._kept: dict[Factor, str] = {}
        self._made = 0
        self._exponents = tuple(f"{op.name}_frag" for op in scales if op.spec.format == E8M0)
        self._widened: set[str] = set()

    def partial(self, tile: int) -> str:
        return registers("partial", tile % self._ring * self._items, self._items)

    def spread(self, repeats: int) -> list[tuple[ScalingStep, ...]]:
        """What comes before each MFMA. A tile's steps share the shadows of the tile before it."""
        steps = [tuple(self._before(0))]
        for tile in range(1, len(self._tiles)):
            due = tuple(self._before(tile))
            ends = (len(due) * shadow // repeats for shadow in range(repeats + 1))
            steps += [due[first:end] for first, end in pairwise(ends)]
        return [*steps, *[()] * (repeats - 1)]

    def _before(self, tile: int) -> Iterator[ScalingStep]:
        """Frees the place of this tile's partial sum."""
        if tile < self._ring:
            yield from self._finish_waiting(self._waiting[tile])
        else:
            for item, (accumulator, factor) in enumerate(self._tiles[tile - self._ring]):
                yield from self._keep(factor)
                yield self._accumulate(accumulator, tile, item, self._kept[factor])
        if tile == len(self._tiles) - 1:
            for factor, register in self._carried.items():
                yield from self._multiply(register, factor)

    def drain(self) -> Iterator[ScalingStep]:
        """After the last block."""
        for tile in self._waiting.values():
            yield from self._finish_waiting(tile)

    def _finish_waiting(self, tile: int) -> Iterator[ScalingStep]:
        for item, (accumulator, factor) in enumerate(self._tiles[tile]):
            yield self._accumulate(accumulator, tile, item, self._carried[factor])

    def _accumulate(self, accumulator: str, tile: int, item: int, factor: str) -> ScalingStep:
        partial = registers("partial", tile % self._ring * self._items + item)
        return ScalingStep("accumulate", (accumulator,), (partial, factor))

    def _keep(self, factor: Factor) -> Iterator[ScalingStep]:
        if factor not in self._kept:
            if len(self._kept) == self._kept_count:
                del self._kept[next(iter(self._kept))]
            self._kept[factor] = registers("factor", self._made % self._kept_count)
            self._made += 1
            yield from self._multiply(self._kept[factor], factor)

    def _multiply(self, target: str, factor: Factor) -> Iterator[ScalingStep]:
        for scale in factor:
            if scale.startswith(self._exponents) and scale not in self._widened:
                self._widened.add(scale)
                yield ScalingStep("widen", (scale,), ())
        yield ScalingStep("multiply", (target,), factor)


class Dequantiser:
    """The weights of one sub-iteration. `runs` has the bytes of each operand's tiles, by name."""

    def __init__(
        self, weights: OperandPlan, runs: Mapping[str, Sequence[Sequence[int]]], subiter: int
    ) -> None:
        self._weights, self._runs = weights, runs
        lane = weights.spec.lane_tile
        self._made = subiter * len(lane.tiles) * lane.read_width // WEIGHTS_TOGETHER

    def convert(self, tile: int, part: int) -> tuple[tuple[ScalingStep, ...], int]:
        """The steps, and the first register of `converted` that they fill."""
        name, size = self._weights.name, WEIGHTS_TOGETHER * self._weights.spec.format.bits // 8
        coefficients = registers("coefficient", 2 * tile), registers("coefficient", 2 * tile + 1)
        loaded = tuple(
            registers(f"{each}_frag", self._runs[each][tile][0] // 4)
            for each in (f"mx_{name}", f"zero_{name}")
            if each in self._runs
        )
        places = self._runs[name][tile][part * size : (part + 1) * size : 4]
        dwords = (registers(f"{name}_frag", place // 4) for place in places)
        count = WEIGHTS_TOGETHER // 2
        first = self._made % _CONVERTED_SETS * count
        self._made += 1
        targets = tuple(registers("converted", first + index) for index in range(count))
        both = registers("coefficient", 2 * tile, 2)
        prepare = ScalingStep("coefficients", coefficients, loaded)
        convert = ScalingStep("dequantise", targets, (both, *coefficients, *dwords))
        return ((convert,) if part else (prepare, convert)), first
