"""Tiles for quantised weights. Each wave has its own rows of them, so none is converted twice."""

from collections.abc import Iterator
from itertools import product

from tensilegen.contract.problem import FP8_BLOCK, Problem
from tensilegen.isa.mfma import Mfma

_TOKEN_TILES = (1, 2, 4, 8, 16)  # of a wave, and so of the workgroup
_WEIGHT_TILES = (1, 2, 4)  # of a wave
_WAVES = (4, 8)
_SLICES = (1, 2, 4, 8)
_MOST_SLICED_TOKEN_TILES = 4
_MOST_TILES = 32  # of a wave


def weight_only_shapes(
    problem: Problem, mfma: Mfma
) -> Iterator[tuple[tuple[int, int], dict[str, object]]]:
    """Each tile, with its parameters. The weights go through LDS, or straight to registers."""
    side = int(problem.b.is_quantised)
    order, routes = -1 if side else 1, [{f"DirectToVgpr{'AB'[side]}": True}]
    routes += [] if problem.inputs[side].swizzled else [{}]
    for weights, tokens, waves, slices in product(_WEIGHT_TILES, _TOKEN_TILES, _WAVES, _SLICES):
        is_narrow = tokens <= _MOST_SLICED_TOKEN_TILES
        if slices > (waves if is_narrow else 1) or weights * tokens > _MOST_TILES:
            continue
        tiles, group = (weights, tokens)[::order], (waves // slices, 1)[::order]
        tile = mfma.m * tiles[0] * group[0], mfma.m * tiles[1] * group[1]
        instruction = (mfma.m, mfma.m, mfma.k, 1, 1, *tiles, *group)
        shape = {"MatrixInstruction": instruction, "LocalSplitU": slices}
        for groups, route in product((1, 2) if is_narrow else (1,), routes):
            yield tile, shape | {"DepthU": groups * slices * FP8_BLOCK} | route
