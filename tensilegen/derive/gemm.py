"""Puts the concerns together into the plan of a main kernel."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from math import lcm
from typing import Any

from tensilegen.config.parameters import Parameters
from tensilegen.contract.hosts import Host
from tensilegen.contract.problem import Problem
from tensilegen.contract.type_rules import check_types
from tensilegen.derive.addressing import check_addressing
from tensilegen.derive.epilogue import place_vectors
from tensilegen.derive.gate import GATED, Gate, check_gated, plan_gate
from tensilegen.derive.lds import LDS_CAPACITY, count_buffers, lds_limit, plan_lds
from tensilegen.derive.operand import plan_operand
from tensilegen.derive.output import Output, plan_output
from tensilegen.derive.pipeline import EPILOGUE_TEMPORARIES, Pipeline, vector_limit
from tensilegen.derive.plan import GemmPlan, pipeline_digest
from tensilegen.derive.prefetch import plan_pipeline
from tensilegen.derive.routes import OperandSpec, RoutePlanner
from tensilegen.derive.scales import scale_spec
from tensilegen.derive.sparsity import metadata_spec
from tensilegen.derive.strided import StridedSpec, strided_specs
from tensilegen.derive.tiling import Tiling, plan_tiling
from tensilegen.errors import Rejected
from tensilegen.isa.targets import Target

_BATCH_REGISTERS = 32
_TICKET_BYTES = 4  # of LDS, through which a work queue's ticket reaches every wave
_SMALLEST_CHOSEN_BATCH = 8  # below it, a resident workgroup is not worth the further batches
_FREE_SCRATCH_BYTES = 8192  # LDS that LocalSplitU may take beyond the operands' buffers
_MAX_SCRATCH_BYTES = 49152  # leaves the vectors behind it within 16-bit offsets


def plan_gemm(
    problem: Problem, parameters: Parameters, target: Target, host: Host
) -> tuple[GemmPlan, tuple[str, ...]]:
    """The kernel and the notes on it. `parameters` has its launch values at their defaults."""
    check_types(problem, target)
    swizzled = problem.has_mx_scales and parameters.mx_scale_format == "HostPreSwizzle"
    problem = _as_built(problem, swizzled, host)
    check_addressing(problem, parameters)
    notes = []
    if problem.is_gated:
        check_gated(problem, parameters)
        if parameters.source_swap and any(n % 2 for n in parameters.matrix_instruction[5:6]):
            notes.append("SourceSwap becomes false, so that a lane holds both gate and up")
            parameters = replace(parameters, source_swap=False)
    tiling = plan_tiling(problem, parameters, target)
    planner = RoutePlanner(problem, parameters, tiling, target)
    specs = planner.spec(0), planner.spec(1)
    pipeline, output, gate = _plan_tile(problem, parameters, specs, target)
    if gate:
        shared = (each.shared_rows for each in _strided(pipeline) if each.gate_run)
        multiple = lcm(parameters.assert_m_multiple, 2 * gate.run, *shared)
        parameters = replace(parameters, assert_m_multiple=multiple)
    scratch = _scratch_bytes(tiling, output.batch.size * problem.compute_type.bytes)
    vectors = list(place_vectors(problem, tiling.macro_tile, scratch))
    scratch += sum(vector.length for vector in vectors) * problem.compute_type.bytes
    if scratch > lds_limit(parameters, target):
        raise LDS_CAPACITY.reject(
            f"the epilogue's vectors and LocalSplitU need {scratch} bytes of LDS and may have "
            f"{lds_limit(parameters, target)}; lower LocalSplitU or raise MaxLDS"
        )
    kernel = GemmPlan(
        role="gemm",
        target=target,
        host=host,
        problem=problem,
        parameters=_resolved(problem, parameters, pipeline, target),
        threads=tiling.threads,
        macro_tile=tiling.macro_tile,
        lds_bytes=max(pipeline.lds.bytes, scratch, _TICKET_BYTES * (parameters.stream_k > 3)),
        batch=output.batch,
        vectors={vector.name: vector for vector in vectors},
        tiling=tiling,
        pipeline=pipeline,
        output=output,
        gate=gate,
    )
    return kernel, (*notes, *planner.notes, *_prefetch_notes(parameters, pipeline))


@cache
def _as_built(problem: Problem, scales_swizzled: bool, host: Host) -> Problem:
    return host.served(replace(problem, scales_swizzled=scales_swizzled))


def _plan_tile(
    problem: Problem,
    parameters: Parameters,
    data: tuple[OperandSpec, OperandSpec],
    target: Target,
    gate_run: int = 0,
) -> tuple[Pipeline, Output, Gate | None]:
    """Where A's rows share scales, a gate's are others than up's, so it is planned again."""
    scales = (each for op in data for each in _scale_specs(problem, op, parameters, gate_run))
    pipeline = _plan_pipeline(parameters, (*data, *scales), target)
    output = _plan_output(problem, parameters, pipeline)
    if not problem.is_gated:
        return pipeline, output, None
    gate = plan_gate(pipeline.operands, output, pipeline.tiling.threads)
    if problem.a.scale_rows == 1 or gate.run == gate_run:
        return pipeline, output, gate
    if gate_run:
        raise GATED.reject("the scales of gate and up leave too few registers; use a smaller tile")
    return _plan_tile(problem, parameters, data, target, gate.run)


def _strided(pipeline: Pipeline) -> list[StridedSpec]:
    return [each.spec for each in pipeline.operands if isinstance(each.spec, StridedSpec)]


def _plan_pipeline(
    parameters: Parameters, specs: tuple[OperandSpec, ...], target: Target
) -> Pipeline:
    buffers = count_buffers(specs, parameters, target)
    options = tuple(plan_operand(spec, target.name) for spec in specs)
    depths = parameters.prefetch_global_read, parameters.prefetch_local_read
    refusals = []
    for operands, lds in plan_lds(options, buffers, lds_limit(parameters, target), target):
        try:
            return plan_pipeline(
                operands, lds, *depths, bool(parameters.swap_global_read_order), target
            )
        except Rejected as refusal:  # noqa: PERF203, another layout may need fewer registers
            refusals.append(refusal)
    raise refusals[0]


def _scale_specs(
    problem: Problem, data: OperandSpec, parameters: Parameters, gate_run: int
) -> Iterator[OperandSpec]:
    operand = problem.inputs[data.lane_tile.side]
    if operand.has_strided_scales:
        yield from strided_specs(problem, data, parameters.source_swap, gate_run)
    elif operand.scale_block:
        yield scale_spec(data, problem.scales_swizzled)
    elif operand.sparse:
        yield metadata_spec(data)


def _plan_output(problem: Problem, parameters: Parameters, pipeline: Pipeline) -> Output:
    a, b = (operand.spec.lane_tile for operand in pipeline.operands[:2])
    tiling = pipeline.tiling
    spare = vector_limit(tiling.threads) - tiling.accumulators - EPILOGUE_TEMPORARIES
    # Activations are spelt out for each element, so their batches are smaller.
    activates_all = problem.activation != "none" and not problem.is_gated
    registers = min(_BATCH_REGISTERS // (2 if activates_all else 1), spare // 3)
    registers = min(registers, max(pipeline.epilogue_vgprs // 2, _SMALLEST_CHOSEN_BATCH))
    if tiling.slices > 1:
        room = min(max(pipeline.lds.bytes, _FREE_SCRATCH_BYTES), _MAX_SCRATCH_BYTES)
        registers = min(registers, room // _scratch_bytes(tiling, 4))
    limit = max(1, 4 * registers // problem.compute_type.bytes)
    widths = a.vector_width, b.vector_width
    return plan_output(tiling, widths, parameters.source_swap, 16 // problem.dest_type.bytes, limit)


def _scratch_bytes(tiling: Tiling, batch_bytes: int) -> int:
    """All slices but the first pass a batch through LDS."""
    return (tiling.threads - tiling.slice_threads) * batch_bytes


def _resolved(
    problem: Problem, parameters: Parameters, pipeline: Pipeline, target: Target
) -> Parameters:
    """What was built, in the user's terms. Deriving from it gives the same kernel."""
    operand_a, operand_b = pipeline.operands[:2]
    a, b = operand_a.spec, operand_b.spec
    to_lds = a.route == "direct_to_lds", b.route == "direct_to_lds"
    converts = operand_a.converts_fragments or operand_b.converts_fragments
    chosen: dict[str, Any] = dict(  # noqa: C408
        depth_u=pipeline.tiling.depth,
        global_read_width_a=max(1, 8 * operand_a.loads[0].size // a.format.bits),
        global_read_width_b=max(1, 8 * operand_b.loads[0].size // b.format.bits),
        local_read_width=a.lane_tile.read_width * a.k_ratio,
        vector_width_a=a.lane_tile.vector_width,
        vector_width_b=b.lane_tile.vector_width,
        direct_to_vgpr_a=a.route == "direct_to_vgpr",
        direct_to_vgpr_b=b.route == "direct_to_vgpr",
        direct_to_lds={(True, True): 1, (True, False): 2, (False, True): 3}.get(to_lds, 0),
        lds_transposed_reads=int(a.transposed_reads or b.transposed_reads),
        convert_after_lds=parameters.convert_after_lds and converts,
        mx_scale_format="HostPreSwizzle" if problem.scales_swizzled else "NoSwizzle",
    )
    if parameters.lds_transposed_reads == 0:  # it holds for all but types under 8 bits
        chosen["lds_transposed_reads"] = 0
    for spec, key in (a, "vector_width_a"), (b, "vector_width_b"):
        # LDSTrInst 1 would overrule the VectorWidth that kept this operand from transposed reads.
        asked = getattr(parameters, key)
        is_plain = not (spec.transposed_reads or spec.storage.k_contiguous)
        if chosen["lds_transposed_reads"] and is_plain and asked > 1:
            chosen["lds_transposed_reads"] = parameters.lds_transposed_reads
            chosen[key] = chosen[key] if chosen[key] > 1 else asked
    depths = _resolved_depths(parameters, pipeline, target)
    return Parameters(**vars(parameters) | chosen | depths)


def _resolved_depths(parameters: Parameters, pipeline: Pipeline, target: Target) -> dict[str, Any]:
    """Empty if asking for the depths that were built would lead to another pipeline."""
    built: dict[str, Any] = {
        "prefetch_global_read": min(pipeline.prefetch, pipeline.distances[-1]),
        "prefetch_local_read": pipeline.local_lookahead,
        "one_lds_buffer": int(pipeline.lds.buffers == 1),
    }
    if built.items() <= vars(parameters).items():
        return built
    specs = tuple(operand.spec for operand in pipeline.operands)
    try:
        again = _plan_pipeline(replace(parameters, **built), specs, target)
    except Rejected:
        return {}
    return built if pipeline_digest(again) == pipeline_digest(pipeline) else {}


def _prefetch_notes(parameters: Parameters, pipeline: Pipeline) -> Iterator[str]:
    for operand in pipeline.operands[:2]:
        if (distance := pipeline.distance(operand)) < parameters.prefetch_global_read:
            yield (
                f"PrefetchGlobalRead {parameters.prefetch_global_read} becomes {distance} for "
                f"{operand.name.upper()}, which has nowhere to hold more K steps"
            )
    if pipeline.local_lookahead < parameters.prefetch_local_read:
        yield (
            f"PrefetchLocalRead {parameters.prefetch_local_read} becomes "
            f"{pipeline.local_lookahead}, the most that the K step and the registers allow"
        )
