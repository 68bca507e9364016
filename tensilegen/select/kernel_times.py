"""The cycles of one workgroup's parts, from the features that `derive` gives its kernel."""

from collections.abc import Iterator, Sequence
from math import ceil, gcd, prod
from typing import Any, NamedTuple

import numpy as np

from tensilegen.contract.interface import Interface
from tensilegen.contract.problem import FP8_BLOCK
from tensilegen.isa.formats import F16, MX_BLOCK
from tensilegen.isa.targets import L1_BYTES, LINE_BYTES, SIMDS_PER_CU, WAVE_SIZE
from tensilegen.select.costs import COSTS

Number = Any  # a float for one kernel, or an array with one for each of many

_ISSUE_CYCLES = 4
_WIDEST_ACCESS = 16  # bytes a lane
_BATCH_BYTES = 128  # of a lane, in one batch of the epilogue


class KernelTimes(NamedTuple):
    """Times are in cycles, and for one workgroup."""

    tile_m: Number
    tile_n: Number
    depth: Number
    row_bytes_a: Number  # in one K step
    row_bytes_b: Number
    run_a: Number  # bytes of one step of the tile that lie together in memory
    run_b: Number
    run_unit_a: Number  # the power of two in that, up to a cache line
    run_unit_b: Number
    resident: Number  # workgroups that fit a CU
    matrix_load: Number  # of a CU's matrix pipes in one step, times the power that they draw
    crowded: Number  # of a step, where other workgroups fill its gaps
    alone: Number  # of a step, where none do and memory keeps up
    lookahead: Number  # steps that a load may take
    refill: Number  # from a step's loads arriving until the next are issued
    l1_idle: Number  # in each step, while no load can be issued
    scale_overhead: Number  # bytes of plain MX scales' lines, for each byte of the operands
    set_up: Number  # that other workgroups on the CU cannot hide
    tail_step: Number  # more, for a partial step
    epilogue: Number  # of the instructions that store a tile
    dest_bytes: Number  # of an element
    sum_bytes: Number
    helpers: Number  # kernels that are launched beside a split
    interleaves: Number  # 1 if the parts of a split take every GSU-th step
    hand_over: Number  # of the parts to a tile's last workgroup, where there is no helper
    part_wait: Number  # more, for each part that it adds


def stacked(times: Sequence[KernelTimes]) -> KernelTimes:
    return KernelTimes(*np.array(times, np.float32).reshape(-1, len(KernelTimes._fields)).T.copy())


class _InputWork(NamedTuple):
    """One operand in one K step. Instructions are those of one wave."""

    row_bytes: float
    run: int
    staged_bytes: float  # of the tile, in LDS
    read_bytes: float  # from LDS
    reads: float
    loads: float
    written_dwords: float  # by one lane, into LDS
    shuffles: float


def kernel_times(solution: Interface) -> KernelTimes:
    costs, problem, features = COSTS[solution.arch], solution.problem_type, solution.features
    a, b = inputs = list(_input_work(solution))
    waves, pipe = solution.threads // WAVE_SIZE, features.mfma_cycles
    per_simd, results = waves / SIMDS_PER_CU, prod(features.wave_tile) / WAVE_SIZE
    lds_bytes = sum(each.staged_bytes + waves * each.read_bytes for each in inputs)
    scaling = _scaling_instructions(solution)
    busy = max(pipe, _ISSUE_CYCLES * (scaling + 2 * features.mfmas)) if scaling else pipe
    crowded = max(costs.crowding * busy * per_simd, lds_bytes / costs.lds_rate)
    staging = sum(
        costs.lds_write_dword * each.written_dwords + costs.shuffle * each.shuffles
        for each in inputs
    )
    others = sum(each.reads + each.loads + each.shuffles for each in inputs)
    issuing = (
        max(pipe, _ISSUE_CYCLES * (features.mfmas + others + scaling)) + costs.issue_leak * others
    )
    slice_sums = costs.slice_sum * (features.local_split_u - 1)
    result_cycles = costs.result + costs.store / features.store_width + slice_sums
    bits, f16 = max(each.bits for each in problem.mac_types), problem.a.mac_type == F16
    read = (a.read_bytes + b.read_bytes) / pipe
    power = solution.target.device.mfma_power(bits, f16=f16, m=features.mfma_rows, lds_bytes=read)
    alone = max(issuing + staging, crowded) + costs.step_gap
    routes, one_set = {each.route for each in features.inputs}, features.staging_sets == 1
    refill = (costs.refill if one_set else costs.second_refill) * staging
    batches = ceil(results * problem.compute_type.bytes / _BATCH_BYTES)
    hand_over, part_wait = _hand_over(solution, batches)
    return KernelTimes(
        *solution.macro_tile,
        depth=solution.launch.depth_u,
        row_bytes_a=a.row_bytes,
        row_bytes_b=b.row_bytes,
        run_a=a.run,
        run_b=b.run,
        run_unit_a=gcd(a.run, LINE_BYTES),
        run_unit_b=gcd(b.run, LINE_BYTES),
        resident=max(solution.target.resident(waves, features.registers, features.lds_bytes), 1),
        matrix_load=pipe * per_simd * power,
        crowded=crowded,
        alone=alone,
        lookahead=_lookahead(solution),
        refill=refill + costs.direct_refill * ("direct_to_lds" in routes),
        l1_idle=costs.l1_idle * alone * (one_set and routes == {"via_registers"}),
        scale_overhead=_scale_overhead(solution, a, b),
        set_up=costs.set_up_crowded
        + costs.set_up_scales * any(x.scale_block for x in problem.inputs),
        tail_step=costs.tail_load * (a.loads + b.loads),
        epilogue=results * result_cycles * max(per_simd, 1),
        dest_bytes=problem.dest_type.bytes,
        sum_bytes=problem.compute_type.bytes,
        helpers=len(solution.helper_roles),
        interleaves=not (solution.split.is_stream_k or solution.launch.gsu_coalesced),
        hand_over=hand_over,
        part_wait=part_wait,
    )


def _scaling_instructions(solution: Interface) -> float:
    """The VALU instructions of a wave's K step that scale partial sums or convert weights."""
    problem, features = solution.problem_type, solution.features
    depth, converts = (
        solution.launch.depth_u / features.local_split_u,
        solution.target.has_bf16_convert,
    )
    for rows, each in zip(features.wave_tile, problem.inputs, strict=True):
        if each.is_quantised:
            of_weight = 3 if not converts else 2 if each.type.is_integer else 0.5
            return rows * depth / WAVE_SIZE * of_weight
    deepest = max(problem.mfmas(solution.arch).values(), key=lambda each: each.k)
    return prod(features.wave_tile) / WAVE_SIZE * depth / FP8_BLOCK * problem.scales_sums(deepest)


def _input_work(solution: Interface) -> Iterator[_InputWork]:
    features, depth = solution.features, solution.launch.depth_u
    for side, operand in enumerate(solution.problem_type.inputs):
        bits, planned, rows = operand.type.bits, features.inputs[side], solution.macro_tile[side]
        sharing = operand.scale_block * operand.scale_rows
        row_bytes = depth * (bits + (sharing and operand.scale_type.bits / sharing)) / 8
        stored = depth // 2 if operand.sparse else depth
        row_bytes = (stored * bits + depth) / 8 if operand.sparse else row_bytes
        run = ceil((stored if operand.k_contiguous else rows) * bits / 8)
        loads = planned.loads + bool(operand.scale_block or operand.sparse)
        if planned.route == "direct_to_vgpr":
            yield _InputWork(row_bytes, run, 0, 0, 0, loads, 0, 0)
            continue
        read_bytes = row_bytes * features.wave_tile[side] / features.local_split_u
        reads = read_bytes / WAVE_SIZE / _WIDEST_ACCESS * (1 if operand.k_contiguous else 2)
        dwords = row_bytes * rows / solution.threads / 4
        turns = not (operand.k_contiguous or planned.transposed_reads) and bits < 32
        written, shuffles = dwords * (planned.route == "via_registers"), turns * dwords * 16 / bits
        yield _InputWork(
            row_bytes, run, row_bytes * rows, read_bytes, reads, loads, written, shuffles
        )


def _lookahead(solution: Interface) -> float:
    features = solution.features
    if features.prefetch < 2:
        return 1 if features.prefetch else 0.5
    direct = all(each.route != "via_registers" for each in features.inputs)
    return features.prefetch - 1 if direct else features.staging_sets


def _scale_overhead(solution: Interface, a: _InputWork, b: _InputWork) -> float:
    """A load takes a whole line for each row's few scales, unless L1 still has it."""
    problem, depth = solution.problem_type, solution.launch.depth_u
    if not problem.has_mx_scales or problem.scales_swizzled:
        return 0
    steps = max(_WIDEST_ACCESS * MX_BLOCK // depth, 1) if depth >= 8 * MX_BLOCK else 1
    row_bytes = (a.row_bytes + b.row_bytes) / 2
    is_kept = sum(solution.macro_tile) * (steps * row_bytes + LINE_BYTES) <= L1_BYTES
    return 0 if is_kept else COSTS[solution.arch].scale_lines * LINE_BYTES / steps / row_bytes


def _hand_over(solution: Interface, batches: int) -> tuple[float, float]:
    """Stream-K waits for each batch of each part. GSU loads several parts at once."""
    costs = COSTS[solution.arch]
    if solution.helper_roles:
        return 0, 0
    if solution.split.is_stream_k:
        return costs.stream_k_hand_over, costs.stream_k_part + costs.stream_k_batch * batches
    return costs.hand_over + costs.batch_wait * batches, costs.part_wait * batches
