"""What a host is told of a planned solution: its conditions, launch values and features."""

from tensilegen.config.parameters import Parameters
from tensilegen.contract.interface import (
    MAX_STEP_SPAN,
    Conditions,
    Features,
    InputFeatures,
    Interface,
    LaunchValues,
)
from tensilegen.contract.problem import Problem
from tensilegen.contract.splits import SPLITS
from tensilegen.derive.plan import GemmPlan
from tensilegen.derive.prefetch import planned_registers
from tensilegen.derive.splits import split_of

_SAME_STAGGER_EVERYWHERE = 4  # the one StaggerUMapping that ignores a tile's position
_MAX_XCC = 32


def interface_of(name: str, kernel: GemmPlan, parameters: Parameters) -> Interface:
    problem, split, (a, b, *_) = kernel.problem, SPLITS[split_of(parameters)], kernel.operands
    multiples = parameters.assert_m_multiple, parameters.assert_n_multiple
    # Atomic additions land in any order, and a stagger or Stream-K makes the order depend on the
    # tile. Only integers forgive either.
    is_exact = problem.accumulator_type.is_integer
    races = split.partials == "atomic" and parameters.gsu != 1
    rotates = parameters.stagger_u > 1 and parameters.stagger_u_mapping != _SAME_STAGGER_EVERYWHERE
    return Interface(
        name=name,
        target=kernel.target,
        host=kernel.host,
        problem_type=problem,
        macro_tile=kernel.macro_tile,
        threads=kernel.threads,
        helper_roles=split.helper_roles(problem),
        conditions=Conditions(
            *multiples, parameters.assert_k_multiple, 1, 1, MAX_STEP_SPAN, kernel.host.counters
        ),
        fast_alignment=(a.fast_alignment, b.fast_alignment),
        launch=launch_values(problem, parameters),
        workspace=split.workspace(problem, kernel.macro_tile, kernel.threads),
        features=_features(kernel),
        reproducible=is_exact or not races,
        position_independent=not problem.stochastic
        and (is_exact or not (races or rotates or split.divides_tiles)),
        tuned_sizes=(),
    )


def launch_values(problem: Problem, parameters: Parameters) -> LaunchValues:
    xcc = parameters.wgm_xcc
    return LaunchValues(
        split=split_of(parameters),
        depth_u=parameters.depth_u,
        gsu=parameters.gsu,
        gsu_coalesced=parameters.gsu_coalesced,
        gsu_round_robin=parameters.gsu_round_robin,
        stream_k=parameters.stream_k,
        wgm=parameters.wgm,
        # Kernels read only the lowest set bit, which makes AMD's stored 304 mean 16.
        wgm_xcc=min(xcc & -xcc, _MAX_XCC) if xcc > 0 else -1,
        wgm_xcc_group=parameters.wgm_xcc_group,
        stagger_u=parameters.stagger_u,
        stagger_shift=_stagger_shift(problem, parameters),
        stagger_mapping=parameters.stagger_u_mapping if parameters.stagger_u else 0,
        mx_scale_format="HostPreSwizzle" if problem.scales_swizzled else "NoSwizzle",
    )


def _stagger_shift(problem: Problem, parameters: Parameters) -> int:
    """log2 of the K steps in StaggerUStride bytes, rounded up."""
    if not parameters.stagger_u or parameters.stagger_u_stride <= 0:
        return 0
    step_bits = parameters.depth_u * problem.a.mac_type.bits
    return ((8 * parameters.stagger_u_stride - 1) // step_bits).bit_length()


def _features(kernel: GemmPlan) -> Features:
    tiling, pipeline = kernel.tiling, kernel.pipeline
    a, b = (
        InputFeatures(each.spec.route, len(each.loads), each.spec.transposed_reads)
        for each in kernel.operands[:2]
    )
    return Features(
        wave_tile=(tiling.wave_rows(0), tiling.wave_rows(1)),
        local_split_u=tiling.slices,
        mfmas=tiling.step_mfmas,
        mfma_cycles=tiling.step_mfmas * tiling.mfma.cycles(*kernel.problem.mac_types),
        mfma_rows=tiling.mfma.m,
        inputs=(a, b),
        prefetch=min(pipeline.prefetch, pipeline.distances[-1]),
        staging_sets=pipeline.staging_sets,
        unroll=pipeline.unroll,
        store_width=kernel.batch.vector,
        registers=planned_registers(pipeline),
        lds_bytes=kernel.lds_bytes,
    )
