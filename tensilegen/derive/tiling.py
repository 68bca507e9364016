"""From MatrixInstruction to the tile, and each wave's and lane's part of it."""

from dataclasses import dataclass, field, replace
from math import lcm

from tensilegen.config.parameters import Parameters
from tensilegen.contract.problem import FP8_BLOCK, WEIGHTS_TOGETHER, Problem
from tensilegen.contract.type_rules import MATRIX_INSTRUCTION
from tensilegen.derive.complex_products import RealProduct, real_products
from tensilegen.derive.lanes import Term
from tensilegen.errors import Rule
from tensilegen.isa.arithmetic import round_up
from tensilegen.isa.mfma import Mfma
from tensilegen.isa.targets import MAX_WAVES, WAVE_SIZE, Target

WAVE_COUNT = Rule("wave-count", f"A workgroup holds at most {MAX_WAVES} waves.")
DEPTH = Rule(
    "depth-u",
    "A K step is even, and a whole number of MFMAs and scale blocks for each LocalSplitU slice.",
)

_CACHE_LINE_BITS = 1024


@dataclass(frozen=True)
class Tiling:
    """Pairs are (along M, along N); a `side` indexes them."""

    mfma: Mfma
    blocks: tuple[int, int]
    wave_tile: tuple[int, int]
    wave_group: tuple[int, int]
    slices: int  # LocalSplitU
    depth: int
    terms: int = field(default=1, repr=False)  # MFMAs that make one product
    k_ratio: int = field(default=1, repr=False)  # K elements for each that an operand stores
    products: tuple[RealProduct, ...] = field(default=(), repr=False)  # of complex numbers

    @property
    def parts(self) -> int:
        """Of each sum: two if it is complex."""
        return 2 if self.products else 1

    def registers_of(self, item: int) -> list[int]:
        """The accumulators of one of a lane's sums, counted through its tiles."""
        tile, within = divmod(item, self.mfma.outputs_per_lane)
        size = self.mfma.output_registers // self.mfma.outputs_per_lane
        return [
            (tile * self.parts + part) * self.mfma.output_registers + within * size + half
            for part in range(self.parts)
            for half in range(size)
        ]

    def shortened(self, ratio: int) -> "Tiling":
        """As a sparse operand, or its metadata, sees it."""
        mfma, depth = self.mfma.shortened(ratio), self.depth // ratio
        return replace(self, mfma=mfma, depth=depth, k_ratio=self.k_ratio * ratio)

    @property
    def slice_threads(self) -> int:
        return WAVE_SIZE * self.wave_group[0] * self.wave_group[1]

    @property
    def threads(self) -> int:
        return self.slice_threads * self.slices

    @property
    def macro_tile(self) -> tuple[int, int]:
        return self.wave_rows(0) * self.wave_group[0], self.wave_rows(1) * self.wave_group[1]

    @property
    def accumulators(self) -> int:
        return self.wave_tile[0] * self.wave_tile[1] * self.parts * self.mfma.output_registers

    @property
    def k_groups(self) -> int:
        """The groups of lanes that hold different parts of one MFMA's K."""
        return self.mfma.k // self.mfma.inputs_per_lane

    @property
    def lane_depth(self) -> int:
        """The elements of one row that a lane multiplies in a K step."""
        return self.depth // (self.slices * self.k_groups)

    @property
    def step_mfmas(self) -> int:
        """Of one wave in a K step."""
        tiles = self.wave_tile[0] * self.wave_tile[1]
        return self.terms * tiles * self.lane_depth // self.mfma.inputs_per_lane

    def mfma_rows(self, side: int) -> int:
        return self.mfma.m * self.blocks[side]

    def wave_rows(self, side: int) -> int:
        return self.mfma_rows(side) * self.wave_tile[side]

    def wave_term(self, side: int) -> Term:
        """The first row of a thread's wave."""
        divisor = WAVE_SIZE * (self.wave_group[0] if side else 1)
        return Term(divisor, self.wave_group[side], self.wave_rows(side))

    def row(self, side: int, vector_width: int, tile: int, block: int = 0, index: int = 0) -> int:
        """The wave's row that is row `index` of an MFMA block in one of its tiles.

        `vector_width` tiles interleave their rows, so that a lane holds neighbours.
        """
        along = block // self.blocks[0] if side else block % self.blocks[0]
        group, member = divmod(tile, vector_width)
        return (group * self.mfma_rows(side) + along * self.mfma.m + index) * vector_width + member


def plan_tiling(problem: Problem, parameters: Parameters, target: Target) -> Tiling:
    mfma = _find_mfma(problem, parameters, target)
    blocks_m, tiles_m, tiles_n, waves_m, waves_n = parameters.matrix_instruction[4:]
    if mfma.blocks % blocks_m:
        raise MATRIX_INSTRUCTION.reject(
            f"{blocks_m} blocks along M do not divide the {mfma.blocks} of {mfma.mnemonic}; "
            "make the fifth item of MatrixInstruction a divisor of the fourth"
        )
    slices = parameters.local_split_u
    if waves_m * waves_n * slices > MAX_WAVES:
        raise WAVE_COUNT.reject(
            f"{waves_m} x {waves_n} waves x LocalSplitU {slices} is more than {MAX_WAVES}; "
            "use fewer waves with larger wave tiles"
        )
    blocks = (blocks_m, mfma.blocks // blocks_m)
    depth = _depth(problem, parameters, mfma)
    tiles, waves = (tiles_m, tiles_n), (waves_m, waves_n)
    terms, products = problem.mfmas_per_product(target.name), real_products(problem)
    return Tiling(mfma, blocks, tiles, waves, slices, depth, terms, products=products)


def _depth(problem: Problem, parameters: Parameters, mfma: Mfma) -> int:
    unit = round_up(mfma.k * parameters.local_split_u, 2 if mfma.k == 1 else 1)
    unit = lcm(unit, scaled := _scaled_depth(problem, mfma, parameters.local_split_u))
    if parameters.depth_u == -1:
        return round_up(_CACHE_LINE_BITS // max(problem.a.mac_type.bits, 8), unit)
    if parameters.depth_u % 2 or parameters.depth_u % (mfma.k * parameters.local_split_u):
        raise DEPTH.reject(
            f"DepthU {parameters.depth_u} is no even multiple of the MFMA's K of {mfma.k} x "
            f"LocalSplitU {parameters.local_split_u}; use {round_up(parameters.depth_u, unit)}"
        )
    if parameters.depth_u % scaled:
        raise DEPTH.reject(
            f"DepthU {parameters.depth_u} holds no whole number of scale blocks or groups of "
            f"weights for LocalSplitU {parameters.local_split_u}; "
            f"use {round_up(parameters.depth_u, unit)}"
        )
    return parameters.depth_u


def _scaled_depth(problem: Problem, mfma: Mfma, slices: int) -> int:
    """What DepthU must be a multiple of, for block scales or quantised weights."""
    blocks = [each.scale_block for each in problem.inputs if each.has_strided_scales]
    if problem.is_weight_only:
        return lcm(*blocks, slices * WEIGHTS_TOGETHER * mfma.k // mfma.inputs_per_lane)
    return FP8_BLOCK * slices if problem.scales_sums(mfma) else lcm(*blocks)


def _find_mfma(problem: Problem, parameters: Parameters, target: Target) -> Mfma:
    shapes = problem.mfmas(target.name, parameters.source_swap)
    asked = parameters.matrix_instruction[:4]
    if asked in shapes:
        return shapes[asked]
    types = f"{problem.a.mac_type.name} x {problem.b.mac_type.name}"
    offered = " or ".join(str(list(shape)) for shape in shapes)
    raise MATRIX_INSTRUCTION.reject(
        f"{target.name} has no {f'{list(asked)} ' if asked else 'default '}MFMA for {types}; "
        f"begin MatrixInstruction with {offered}"
    )
