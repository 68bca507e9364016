"""Chooses the deepest prefetch that fits in registers without lowering occupancy."""

from dataclasses import replace
from functools import cache

from tensilegen.derive.lds import LdsPlan
from tensilegen.derive.operand import OperandPlan
from tensilegen.derive.pipeline import Pipeline, vector_limit
from tensilegen.errors import Rule
from tensilegen.isa.arithmetic import ceil_div, divisors, round_up
from tensilegen.isa.targets import MAX_VGPRS, REGISTER_GRANULE, SIMDS_PER_CU, WAVE_SIZE, Target

REGISTERS = Rule(
    "register-pressure",
    "Accumulators, fragments, staged loads and addresses must fit in a wave's registers.",
)

_SLACK = 3  # VGPRs of a pipeline's count that the allocator seldom needs
_USEFUL_WAVES = 4  # on a SIMD; more hide too little to be worth giving anything up


@cache
def plan_pipeline(
    operands: tuple[OperandPlan, ...],
    lds: LdsPlan,
    prefetch: int,
    local_prefetch: int,
    swaps_order: bool,
    target: Target,
) -> Pipeline:
    """The deepest prefetch, up to what was asked for, that fits in the registers."""
    lane = operands[0].spec.lane_tile
    counts = divisors(lane.subiters)
    asked = next((sets for sets in counts if sets > max(local_prefetch, 1)), lane.subiters)
    options = [
        Pipeline(operands, lds, prefetch, sets, local_prefetch, direct_sets, in_agprs, swaps_order)
        for sets in reversed(counts)
        if sets <= asked
        for direct_sets in ((2, 1) if prefetch else (1,))
        for in_agprs in (False, True)
    ]
    options += _halved(options)
    fitting = next(filter(_fits, options), None)
    if fitting is None:
        vgprs, agprs = min((option.pressure() for option in options[-2:]), key=max)
        tiling = lane.tiling
        raise REGISTERS.reject(
            f"{tiling.accumulators} accumulators and the K step need {vgprs} VGPRs and {agprs} "
            f"AGPRs; {tiling.threads // WAVE_SIZE} waves may each have {MAX_VGPRS} of either and "
            f"{vector_limit(tiling.threads)} in all; use a smaller wave tile, a lower DepthU or "
            "wider global reads"
        )
    for improved in _with_more_waves, _with_more_fragments, _with_second_staging_set:
        fitting = improved(fitting, target)
    return _with_budget(_with_more_direct_sets(fitting), target)


def _halved(options: list[Pipeline]) -> list[Pipeline]:
    """Block scales leave the accumulators no AGPRs, and a large tile then needs to save VGPRs."""
    operand = max(
        options[0].operands[:2], key=lambda op: len(op.spec.lane_tile.tiles) * bool(op.lds)
    )
    by_tile = operand.spec.lds_storage.k_contiguous or operand.spec.transposed_reads
    possible = operand.lds and by_tile and len(operand.spec.lane_tile.tiles) % 2 == 0
    if not (possible and options[0].scaling_registers.partial):
        return []
    return [replace(each, halved=operand) for each in options if each.fragment_sets == 1]


def _with_more_waves(pipeline: Pipeline, target: Target) -> Pipeline:
    """A further wave on each SIMD hides more than a further set of fragments does."""
    lean = replace(pipeline, fragment_sets=1)
    return lean if _useful_waves(lean, target) > _useful_waves(pipeline, target) else pipeline


def _with_budget(pipeline: Pipeline, target: Target) -> Pipeline:
    threads = _useful_waves(pipeline, target, _SLACK) * SIMDS_PER_CU * WAVE_SIZE
    return replace(pipeline, register_budget=vector_limit(threads))


def _with_more_fragments(pipeline: Pipeline, target: Target) -> Pipeline:
    """The sooner a buffer is read out, the more of the K step is left to refill it."""
    if pipeline.halved or not (pipeline.reuses_buffer and pipeline.prefetch):
        return pipeline
    counts = reversed(divisors(pipeline.operands[0].spec.lane_tile.subiters))
    deeper = (replace(pipeline, fragment_sets=n) for n in counts if n > pipeline.fragment_sets)
    return next((each for each in deeper if _is_free(each, pipeline, target)), pipeline)


def _with_second_staging_set(pipeline: Pipeline, target: Target) -> Pipeline:
    """With it, one K step's loads are in flight while the one before is written to LDS."""
    stages = any(each.staging and each not in pipeline.paired for each in pipeline.operands)
    if pipeline.prefetch < 2 or not stages:
        return pipeline
    staged = replace(pipeline, staging_sets=2)
    wanted = _fits(staged) if pipeline.prefetch > 2 else _is_free(staged, pipeline, target)
    return staged if wanted else pipeline


def _with_more_direct_sets(pipeline: Pipeline) -> Pipeline:
    """Loads retire in order, so an operand that is fetched less far ahead holds up the others."""
    operands = pipeline.operands
    if pipeline.prefetch < 3 or not any(each.direct_to_vgpr for each in operands):
        return pipeline
    # A multiple of the LDS buffers, so that the loop is unrolled no further than that.
    buffers = pipeline.lds.buffers
    fills_lds = any(each.direct_to_lds for each in operands)
    most = buffers if fills_lds else round_up(pipeline.prefetch, buffers)
    deeper = (replace(pipeline, direct_sets=sets) for sets in range(most, 2, -buffers))
    return next(filter(_fits, deeper), pipeline)


def _is_free(larger: Pipeline, base: Pipeline, target: Target) -> bool:
    """Whether the registers that it adds leave occupancy as it is, or high enough."""
    if not _fits(larger):
        return False
    has_enough = _useful_waves(larger, target) == _USEFUL_WAVES
    return has_enough or _occupancy(larger, target) >= _occupancy(base, target, _SLACK)


def planned_registers(pipeline: Pipeline, slack: int = _SLACK) -> int:
    """Of a lane, as near as they can be told before allocation."""
    vgprs, agprs = pipeline.pressure()
    return round_up(round_up(vgprs - slack, 4) + agprs, REGISTER_GRANULE)


def _fits(pipeline: Pipeline) -> bool:
    limit = vector_limit(pipeline.tiling.threads)
    return max(pipeline.pressure()) <= MAX_VGPRS and planned_registers(pipeline, slack=0) <= limit


def _occupancy(pipeline: Pipeline, target: Target, slack: int = 0) -> int:
    waves = pipeline.tiling.threads // WAVE_SIZE
    return target.resident(waves, planned_registers(pipeline, slack), pipeline.lds.bytes)


def _useful_waves(pipeline: Pipeline, target: Target, slack: int = 0) -> int:
    """On the fullest SIMD."""
    waves = _occupancy(pipeline, target, slack) * pipeline.tiling.threads // WAVE_SIZE
    return min(ceil_div(waves, SIMDS_PER_CU), _USEFUL_WAVES)
