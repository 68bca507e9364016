"""What the manifest tells a host: launch conditions, launch values and workspace needs."""

from collections.abc import Mapping
from typing import Any

from tensilegen.config.parameters import Parameters
from tensilegen.config.problem import Problem
from tensilegen.derive.number_types import accumulator_format
from tensilegen.derive.splits import split_of
from tensilegen.isa.abi import COUNTER_CAPACITY, MAX_STEP_SPAN
from tensilegen.isa.targets import WAVE_SIZE

_SAME_STAGGER_EVERYWHERE = 4  # the one StaggerUMapping that ignores a tile's position
_MAX_XCC = 32


def launch_record(
    problem: Problem,
    parameters: Parameters,
    macro_tile: tuple[int, ...],
    threads: int,
    alignments: Mapping[str, int],
) -> dict[str, Any]:
    """`alignments` gives, for "a" and "b", the alignment in bytes that the fast loop needs."""
    return {
        "conditions": {
            "m_multiple": parameters.assert_m_multiple,
            "n_multiple": parameters.assert_n_multiple,
            "k_multiple": parameters.assert_k_multiple,
            "a_alignment": 1,
            "b_alignment": 1,
            "step_span": MAX_STEP_SPAN,
            "counters": COUNTER_CAPACITY,
        },
        "fast_alignment": [alignments.get(name, 1) for name in "ab"],
        "launch": _launch_values(problem, parameters),
        "workspace": _workspace(problem, parameters, macro_tile, threads),
        "reproducible": _is_reproducible(problem, parameters),
        "position_independent": _is_position_independent(problem, parameters),
    }


def helper_roles(problem: Problem, parameters: Parameters) -> tuple[str, ...]:
    """The helper kernels that a solution needs. GSU is a launch value, so GSU 1 needs them too."""
    if _adds_atomically(parameters):
        if accumulator_format(problem) != problem.compute_type:
            return "zero", "reduce"  # an i32 sum can take neither an f32 alpha nor beta times C
        return ("beta",) if _can_sum_in_d(problem) else ("beta", "reduce")
    return ("reduce",) if split_of(parameters) == "MultipleBuffer" else ()


def _adds_atomically(parameters: Parameters) -> bool:
    return split_of(parameters) in ("SingleBuffer", "StreamKAtomic")


def _can_sum_in_d(problem: Problem) -> bool:
    scales = problem.scale_ab or problem.scale_cd or problem.alpha_vector
    outputs = problem.e_type or problem.amax_type
    fused = scales or outputs or problem.bias or problem.activation != "none"
    return problem.dest_type == problem.compute_type == accumulator_format(problem) and not fused


def _launch_values(problem: Problem, parameters: Parameters) -> dict[str, Any]:
    xcc = parameters.wgm_xcc
    return {
        "split": split_of(parameters),
        "depth_u": parameters.depth_u,
        "gsu": parameters.gsu,
        "gsu_coalesced": parameters.gsu_coalesced,
        "gsu_round_robin": parameters.gsu_round_robin,
        "stream_k": parameters.stream_k,
        "wgm": parameters.wgm,
        # Kernels read only the lowest set bit, which makes AMD's stored 304 mean 16.
        "wgm_xcc": min(xcc & -xcc, _MAX_XCC) if xcc > 0 else -1,
        "wgm_xcc_group": parameters.wgm_xcc_group,
        "stagger_u": parameters.stagger_u,
        "stagger_shift": _stagger_shift(problem, parameters),
        "stagger_mapping": parameters.stagger_u_mapping if parameters.stagger_u else 0,
        "mx_scale_format": parameters.mx_scale_format,
    }


def _stagger_shift(problem: Problem, parameters: Parameters) -> int:
    """log2 of the K steps in StaggerUStride bytes, rounded up."""
    if not parameters.stagger_u or parameters.stagger_u_stride <= 0:
        return 0
    step_bits = parameters.depth_u * problem.mac_type_a.bits
    return ((8 * parameters.stagger_u_stride - 1) // step_bits).bit_length()


def _workspace(
    problem: Problem, parameters: Parameters, macro_tile: tuple[int, ...], threads: int
) -> dict[str, int]:
    """The coefficients of the formula in runtime.schedule."""
    split, size = split_of(parameters), problem.compute_type.bytes
    copies = split in ("MultipleBuffer", "MultipleBufferSingleKernel")
    one_copy = _adds_atomically(parameters) and not _can_sum_in_d(problem)
    counts_arrivals = split == "MultipleBufferSingleKernel"
    return {
        "bytes_per_element": size if one_copy else 0,
        "bytes_per_element_and_split": size if copies else 0,
        "bytes_per_workgroup": macro_tile[0] * macro_tile[1] * size if split == "StreamK" else 0,
        "amax_bytes_per_workgroup": size if problem.amax_type else 0,
        "counters_per_tile": threads // WAVE_SIZE if counts_arrivals else 0,
        "counters_per_workgroup": 1 if split == "StreamK" else 0,
    }


def _is_reproducible(problem: Problem, parameters: Parameters) -> bool:
    """Atomic additions land in any order, which only integers forgive."""
    racing = _adds_atomically(parameters) and parameters.gsu != 1
    return accumulator_format(problem).is_integer or not racing


def _is_position_independent(problem: Problem, parameters: Parameters) -> bool:
    """Whether every tile sums its K steps in the same order and groups."""
    if accumulator_format(problem).is_integer:
        return True
    rotates = parameters.stagger_u > 1 and parameters.stagger_u_mapping != _SAME_STAGGER_EVERYWHERE
    return _is_reproducible(problem, parameters) and not (parameters.stream_k or rotates)
