"""Tiles that are proposed only for quantised weights or block scales."""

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
_DECODING_TILES = ((1, 1), (2, 1), (4, 1), (1, 2), (2, 2))  # of weights and of tokens
_DECODING_SLICES = 4
_DECODING_PREFETCH = (3, 4)

Shapes = Iterator[tuple[tuple[int, int], dict[str, object]]]  # each tile, with its parameters


def decoding_shapes(problem: Problem, mfma: Mfma) -> Shapes:
    """For a few tokens. Each wave loads its own part of K to registers, with no barrier."""
    if not (problem.is_weight_only or problem.has_block_scales):
        return
    order = -1 if problem.b.is_quantised or problem.b.scale_rows > 1 else 1
    for tiles, prefetch in product(_DECODING_TILES, _DECODING_PREFETCH):
        along_m, along_n = tiles[::order]
        shape: dict[str, object] = {
            "MatrixInstruction": (mfma.m, mfma.m, mfma.k, 1, 1, along_m, along_n, 1, 1),
            "LocalSplitU": _DECODING_SLICES,
            "DepthU": _DECODING_SLICES * FP8_BLOCK,
            "PrefetchGlobalRead": prefetch,
            "DirectToVgprA": True,
            "DirectToVgprB": True,
        }
        yield (mfma.m * along_m, mfma.m * along_n), shape


def weight_only_shapes(problem: Problem, mfma: Mfma) -> Shapes:
    """Each wave has its own rows of weights, so none is converted twice.

    They go through LDS, or straight to registers.
    """
    side = int(problem.b.is_quantised)
    direct: dict[str, object] = {f"DirectToVgpr{'AB'[side]}": True}
    order, routes = -1 if side else 1, [direct]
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
        if tokens == 1:
            deeper = {"DepthU": slices * FP8_BLOCK, "PrefetchGlobalRead": _DECODING_PREFETCH[-1]}
            yield tile, shape | direct | deeper
