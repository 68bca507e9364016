"""A kernel's derived values under Tensile's names, each with how it comes about."""

from collections.abc import Iterator
from typing import Any

from tensilegen.derive.operand import OperandPlan
from tensilegen.derive.plan import GemmPlan

Rows = Iterator[tuple[str, Any, str]]


def explain(kernel: GemmPlan) -> Rows:
    yield from _tiling(kernel)
    for operand in kernel.pipeline.operands[:2]:
        yield from _operand(operand)
    yield from _lds(kernel)
    pipeline, lane = kernel.pipeline, kernel.pipeline.operands[0].spec.lane_tile
    how = "neighbouring K elements that a lane reads together"
    yield "LocalReadVectorWidth", lane.read_width, how
    yield "LoopPeriod", pipeline.unroll, "K steps until each buffer and register set recurs"
    yield "LoopSubsteps", lane.subiters, "a lane's K elements in a step / LocalReadVectorWidth"
    yield ("FragmentRing", pipeline.fragment_sets, "sub-iterations of fragments held in registers")
    how = "PrefetchGlobalRead; 3 for 2 where more staging registers cost no resident workgroup"
    yield "GlobalReadDistance", pipeline.distances[-1], how
    yield ("StagingSets", pipeline.staging_sets, "K steps held in registers on their way to LDS")
    yield "StoreVectorWidth", kernel.batch.vector, "a lane's neighbouring rows, up to 16 bytes"
    yield "NumElementsPerBatchStore", kernel.batch.size, "accumulators in one run of the epilogue"


def _tiling(kernel: GemmPlan) -> Rows:
    tiling, mfma = kernel.tiling, kernel.tiling.mfma
    yield "MIBlock", [mfma.m, mfma.m, mfma.k, mfma.blocks, *tiling.blocks], mfma.mnemonic
    yield "MIWaveTile", list(tiling.wave_tile), "items 6 and 7 of MatrixInstruction"
    yield "MIWaveGroup", list(tiling.wave_group), "items 8 and 9 of MatrixInstruction"
    yield "MIInputPerThread", mfma.inputs_per_lane, "M x K x blocks of the MFMA / 64"
    for side, extent in enumerate(tiling.macro_tile):
        factors = mfma.m, tiling.blocks[side], tiling.wave_tile[side], tiling.wave_group[side]
        how = "{} MFMA rows x {} blocks x {} tiles x {} waves".format(*factors)
        yield f"MacroTile{side}", extent, how
    across = tiling.mfma_rows(0) * tiling.wave_group[0]
    work_group = [across, tiling.slice_threads // across, tiling.slices]
    yield "WorkGroup", work_group, "MFMA rows x waves along M; the other threads; LocalSplitU"
    yield "LocalSplitU", tiling.slices, "item 3 of WorkGroup"
    yield "NumThreads", tiling.threads, "64 x MIWaveGroup x LocalSplitU"
    yield "DepthU", tiling.depth, "as given, or 128 bytes of K"
    iterations = tiling.depth // (tiling.slices * mfma.k)
    yield "LoopIters", iterations, "DepthU / LocalSplitU / the MFMA's K"


def _operand(operand: OperandPlan) -> Rows:
    letter, spec = operand.name.upper(), operand.spec
    size = operand.loads[0].size
    yield f"DirectToVgpr{letter}", not operand.lds, "global memory straight to MFMA operands"
    yield f"DirectToLds{letter}", bool(operand.direct_to_lds), "global memory straight to LDS"
    yield f"LDSTrInst{letter}", spec.transposed_reads, "LDS reads transpose"
    width = max(1, 8 * size // spec.format.bits)
    yield f"GlobalReadVectorWidth{letter}", width, f"{size} bytes a lane"
    yield f"NumLoads{letter}", len(operand.loads), "global loads of a thread in a K step"
    yield f"VectorWidth{letter}", spec.lane_tile.vector_width, "tiles whose rows interleave"
    if operand.lds:
        layout = operand.lds.layout
        pad = 8 * layout.pad // spec.lds_format.bits
        block = layout.line_bytes << layout.pad_shift if layout.pad else 0
        swizzles = [list(swizzle) for swizzle in layout.swizzles]
        yield f"LdsPad{letter}", pad, "elements of padding, chosen against bank conflicts"
        yield f"LdsBlockSizePerPad{letter}", block, "bytes between pads"
        yield f"LdsSwizzle{letter}", swizzles, "[line bit, bits, address bit] of each XOR"


def _lds(kernel: GemmPlan) -> Rows:
    lds = kernel.pipeline.lds
    block = lds.stride if lds.buffers > 1 else 0
    yield "LdsOffsetA", 0, "A starts a buffer"
    yield "LdsOffsetB", lds.sizes[0], "A's bytes, rounded up to 16"
    yield "LdsOffsetA_Blk", block, f"the second buffer, if any: {' + '.join(map(str, lds.sizes))}"
    yield "LdsOffsetB_Blk", block + lds.sizes[0], "LdsOffsetA_Blk + LdsOffsetB"
    yield "NumLdsBlk", lds.buffers, "from PrefetchGlobalRead, 1LDSBuffer and DirectToLds"
    how = f"{lds.buffers} x {lds.stride}, or LocalSplitU's scratch if that is more"
    yield "LdsNumBytes", kernel.lds_bytes, f"{how}; at most {kernel.target.lds_bytes}"
