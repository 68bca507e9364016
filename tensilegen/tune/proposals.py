"""Candidates for a problem type of which the user has said nothing but its sizes."""

from collections.abc import Iterator
from itertools import product
from math import prod

from tensilegen.config.key import Settings
from tensilegen.contract.problem import FP8_BLOCK, Problem
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.mfma import Mfma
from tensilegen.isa.targets import L1_BYTES, LINE_BYTES, WAVE_SIZE, Target
from tensilegen.tune.quantised_tiles import decoding_shapes, weight_only_shapes

Waves = tuple[int, int, int]

_MFMA_ROWS = 16  # these draw less power than the 32x32 ones, and cut tiles more finely
_SIDES = (16, 32, 48, 64, 96, 128, 160, 192, 224, 256)
_STEP_BYTES = (64, 128, 256, 512)  # of one row
# Waves along M, along N and along K. A tile takes one of each group that is for its area.
_UNSLICED = ((2, 2, 1), (4, 1, 1), (1, 4, 1))
_SLICED = (((2, 1, 2), (1, 2, 2)), ((1, 1, 4),))
_EIGHT_WAVES = ((2, 4, 1), (4, 2, 1))  # two on a SIMD hide each other's ds_writes
_LARGEST_SLICED_TILE = 64 * 64
_SMALLEST_EIGHT_WAVE_TILE = 128 * 128
_SMALLEST_STREAM_K_TILE = 128 * 64
_LARGEST_ONE_LAUNCH_TILE = 128 * 64  # the parts of a larger one are too much for one CU to add
_SWIZZLED_SCALE_ROWS = 32
_MOST_STAGES = 8
_MOST_ACCUMULATOR_BYTES = 1024  # of a lane
_FEWEST_STEP_BYTES = 8192  # less does not cover a step's barriers


def proposals(problem: Problem, target: Target) -> Iterator[Settings]:
    """Tiles from 16x16 to 256x256, each at the depths that fit LDS, by each route and split."""
    mfma = _deepest_mfma(problem, target)
    special = [*decoding_shapes(problem, mfma)]
    special += weight_only_shapes(problem, mfma) if problem.is_weight_only else ()
    for size, given in special:
        yield from (_common(problem, target) | given | split for split in _splits(size))
    if problem.is_weight_only:
        return
    slice_depth = FP8_BLOCK if problem.scales_sums(mfma) else mfma.k
    for tile, step_bytes in product(product(_SIDES, repeat=2), _STEP_BYTES):
        bits = max(problem.a.mac_type.bits, problem.b.mac_type.bits)
        depth = 8 * step_bytes // (8 if bits == 6 else bits)
        staged = sum(tile) * step_bytes
        accumulators = prod(tile) * problem.compute_type.bytes // (4 * WAVE_SIZE)
        if not _FEWEST_STEP_BYTES <= staged <= target.lds_bytes:
            continue
        splits_lines = step_bytes < LINE_BYTES and problem.a.k_contiguous and problem.b.k_contiguous
        if accumulators > _MOST_ACCUMULATOR_BYTES or splits_lines:
            continue
        units = (_MFMA_ROWS, _SWIZZLED_SCALE_ROWS)[: 1 + problem.has_mx_scales]
        waves = (each for unit in units for each in _arrangements(tile, depth // slice_depth, unit))
        plans = [*product(dict.fromkeys(waves), _routes(problem, target, staged))]
        plans += _past_lds(problem, target, tile) if step_bytes == LINE_BYTES else ()
        for ((waves_m, waves_n, slices), route), split in product(plans, _splits(tile)):
            wave_tile = tile[0] // (_MFMA_ROWS * waves_m), tile[1] // (_MFMA_ROWS * waves_n)
            instruction = (mfma.m, mfma.m, mfma.k, 1, 1, *wave_tile, waves_m, waves_n)
            shape = {"MatrixInstruction": instruction, "LocalSplitU": slices, "DepthU": depth}
            yield shape | _common(problem, target, wave_tile[0]) | route | split


def _deepest_mfma(problem: Problem, target: Target) -> Mfma:
    offered = problem.mfmas(target.name).values()
    fitting = (mfma for mfma in offered if (mfma.m, mfma.blocks) == (_MFMA_ROWS, 1))
    return max(fitting, key=lambda mfma: mfma.k)


def _arrangements(tile: tuple[int, ...], mfmas_deep: int, unit: int) -> Iterator[Waves]:
    """Of each group, the one whose waves read least from LDS. Their sides are whole `unit`s."""
    groups = [_UNSLICED, *(_SLICED if prod(tile) <= _LARGEST_SLICED_TILE else ())]
    for group in groups + [_EIGHT_WAVES] * (prod(tile) >= _SMALLEST_EIGHT_WAVE_TILE):
        fitting = [
            (m, n, k)
            for m, n, k in group
            if k <= mfmas_deep and not (tile[0] % (unit * m) or tile[1] % (unit * n))
        ]
        if fitting:
            yield min(fitting, key=lambda waves: tile[0] // waves[0] + tile[1] // waves[1])


def _common(problem: Problem, target: Target, tiles_m: int = 0) -> dict[str, object]:
    # A transposed read fixes VectorWidth at 1, and then only unswapped MFMAs store wide rows.
    narrow = problem.a.mac_type.bits <= 16
    transposes_a = target.has_transposed_reads and narrow and not problem.a.k_contiguous
    common: dict[str, object] = {"PrefetchGlobalRead": 2, "1LDSBuffer": -1}
    if problem.is_gated and not problem.a.k_contiguous:  # a lane must hold rows a load apart
        return common | {"SourceSwap": False, "VectorWidthA": 1}
    # Unswapped, a lane holds four neighbouring rows. Swapped, it holds one of each MFMA tile,
    # and those are neighbours only up to VectorWidth, which pre-swizzled scales hold at 1.
    is_plain = not any(each.has_strided_scales for each in problem.inputs) and not problem.is_gated
    if is_plain and (tiles_m % 4 or problem.has_mx_scales) and problem.compute_type.bits == 32:
        return common | {"SourceSwap": False}
    # A lane's results of one MFMA should share a scale of the first source.
    return common | {"SourceSwap": not transposes_a and problem.a.scale_rows == 1}


def _routes(problem: Problem, target: Target, staged: int) -> Iterator[dict[str, object]]:
    """Through registers takes any alignment, so it is always offered."""
    yield {}
    if target.lds_bytes // (2 * staged) == 1:  # one buffer makes room for a second workgroup
        yield {"1LDSBuffer": 1}
    converts = (problem.a.type, problem.b.type) != (problem.a.mac_type, problem.b.mac_type)
    if max(target.load_to_lds_bytes) == 16 and 2 * staged <= target.lds_bytes and not converts:
        yield {"DirectToLds": 1}
        # Enough steps to keep L1 full of loads while one is read.
        stages = min(ceil_div(5 * L1_BYTES // 4, staged) + 1, _MOST_STAGES)
        if (stages := max(stages, 3)) * staged <= target.lds_bytes:
            yield {"DirectToLds": 1, "PrefetchGlobalRead": stages}


def _past_lds(
    problem: Problem, target: Target, tile: tuple[int, ...]
) -> Iterator[tuple[Waves, dict[str, object]]]:
    """Without wide loads to LDS, a large tile gains if one input goes straight to registers."""
    side = int(problem.b.k_contiguous and not problem.a.k_contiguous)
    is_large = prod(tile) >= _SMALLEST_EIGHT_WAVE_TILE and not tile[side] % (4 * _MFMA_ROWS)
    if is_large and max(target.load_to_lds_bytes) < 16:
        yield _UNSLICED[1 + side], {f"DirectToVgpr{'AB'[side]}": True}


def _splits(tile: tuple[int, ...]) -> Iterator[dict[str, object]]:
    """GSU is a launch value, so the first serves every split, and none."""
    yield {}
    if prod(tile) <= _LARGEST_ONE_LAUNCH_TILE:
        yield {"GlobalSplitUAlgorithm": "MultipleBufferSingleKernel"}
    if prod(tile) >= _SMALLEST_STREAM_K_TILE and not any(side % 64 for side in tile):
        yield {"StreamK": 3, "GlobalSplitU": 0}
