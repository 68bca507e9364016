"""What `tensilegen analyze` says of each solution, as plain records."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tensilegen.analysis.limits import limits_of
from tensilegen.analysis.model import Estimate, Model, TimedRound
from tensilegen.analysis.rounds import Round, Window, activity
from tensilegen.analysis.solutions import refusal
from tensilegen.contract.launch import Overrides
from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Size
from tensilegen.emulator import Instruction
from tensilegen.isa.arithmetic import round_up
from tensilegen.isa.devices import CALIBRATED
from tensilegen.isa.targets import SIMDS_PER_CU
from tensilegen.runtime.backends import Emulator, emulator_loader

Record = dict[str, Any]

_PLACES_LISTED = 8
_DEFAULT_TILES_M, _DEFAULT_STEPS = 16, 65


def filling_size(solution: Solution, model: Model) -> Size:
    """One round of workgroups on every CU, each with 65 steps: no stride is a power of two."""
    parts = max(solution.launch.gsu, 1)
    resident = 1 if solution.launch.stream_k else model.resources().workgroups_per_cu
    tiles = max(solution.target.compute_units * resident // parts, 1)
    along_m, conditions = min(_DEFAULT_TILES_M, tiles), solution.conditions
    (tile_m, tile_n), depth = solution.macro_tile, solution.launch.depth_u
    wanted = along_m * tile_m, tiles // along_m * tile_n, _DEFAULT_STEPS * parts * depth
    multiples = conditions.m_multiple, conditions.n_multiple, conditions.k_multiple
    m, n, k = (round_up(size, unit) for size, unit in zip(wanted, multiples, strict=True))
    return m, n, 1, k


def analyze_solution(
    solution: Solution,
    launches: Mapping[Size, Overrides],
    timelines: bool,
    llvm: Path | None = None,
) -> Record:
    """At each size with its launch values, or else at one that fills the chip."""
    model = Model(solution, Emulator(emulator_loader(llvm)))
    launches = launches or {filling_size(solution, model): {}}
    reasons = {size: refusal(solution, size, launch) for size, launch in launches.items()}
    return {
        "name": solution.name,
        "arch": solution.arch,
        "device": model.device.name,
        "source": solution.kernel.source.path.name,
        "calibrated": model.device in CALIBRATED,
        **asdict(model.resources()),
        "helpers": {role: asdict(model.resources(role)) for role in solution.helpers},
        "sizes": [
            _sized(model, size, launches[size], timelines)
            for size, why in reasons.items()
            if not why
        ],
        "refused": [{"size": size, "reason": why} for size, why in reasons.items() if why],
    }


def _sized(model: Model, size: Size, launch: Overrides, timelines: bool) -> Record:
    estimate = model.estimate(size, launch)
    typical = estimate.typical
    record = {
        "size": estimate.size,
        "launch": dict(launch),
        "workgroups": estimate.workgroups,
        "time_us": estimate.microseconds,
        "tflops": estimate.tflops,
        "clock_mhz": estimate.megahertz,
        "l2_hit_share": 1 - estimate.traffic.past_l2,
        "hbm_share": estimate.traffic.from_hbm,
        "limits": [limit._asdict() for limit in limits_of(model, estimate)],
        "breakdown_us": dict(estimate.breakdown),
        "loop_busy": estimate.loop_busy,
        "idle": estimate.stalls,
        "loop_stalls": list(_stall_places(typical.round)),
        "bank_conflicts": _bank_conflicts(typical),
        "roofline": _roofline(model, estimate),
    }
    if timelines:
        record["timeline"] = _timeline(typical.round)
    return record


def _place(instruction: Instruction) -> Record:
    return {"line": instruction.line, "instruction": instruction.text}


def _stall_places(replayed: Round) -> Iterator[Record]:
    start, end = window = replayed.loop_window
    for (cause, instruction), cycles in replayed.idle(window).most_common(_PLACES_LISTED):
        share = cycles / (SIMDS_PER_CU * (end - start))
        yield {**_place(instruction), "cause": cause, "share": share}


def _bank_conflicts(timed: TimedRound) -> Record:
    """The share of a workgroup's LDS cycles that conflicts take, and where."""
    trace = timed.trace
    accesses = [op for ops in trace.waves for op in ops if op.kind in ("lds_read", "lds_write")]
    lost: Counter[Instruction] = Counter()
    for op in accesses:
        lost[op.instruction] += trace.conflicts.get(op.instruction, 0)
    worst = (+lost).most_common(_PLACES_LISTED)
    return {
        "share": lost.total() / max(sum(op.cycles for op in accesses), 1),
        "places": [_place(each) | {"cycles": trace.conflicts[each]} for each, _ in worst],
    }


def _roofline(model: Model, estimate: Estimate) -> Record:
    """The roof is that of the kernel's own MFMA."""
    device, mfma = model.device, estimate.typical.trace.mfma
    assert mfma is not None
    geometry = model.kernel.geometry
    flops = mfma.amount * geometry.flops_per_product / geometry.mfmas_per_product
    per_megahertz = 1e-6 * flops / mfma.cycles * SIMDS_PER_CU * device.compute_units
    return {
        "flops_per_byte": estimate.flops / estimate.memory_bytes,
        "peak_tflops": per_megahertz * device.peak_mhz,
        "sustained_tflops": per_megahertz * estimate.megahertz,
        "hbm_tb_s": device.hbm_tb_s,
    }


def _timeline(replayed: Round) -> Record:
    """One iteration of the main loop. A span is its start, length, class and description."""
    window = replayed.steady.iteration if replayed.steady else replayed.loop_window
    waves = [
        {
            "workgroup": wave.workgroup,
            "simd": wave.number % SIMDS_PER_CU,
            "spans": list(_spans(replayed, wave.number, window)),
        }
        for wave in replayed.waves
    ]
    return {"cycles": window[1] - window[0], "waves": waves}


def _spans(replayed: Round, number: int, window: Window) -> Iterator[tuple[int, int, str, str]]:
    wave = replayed.waves[number]
    for doing in activity(wave, window):
        op, (start, end) = doing.op, doing.span
        if op.kind == "mfma" and not doing.stalled:
            yield start - window[0], min(op.cycles, window[1] - start), "mfma", str(op.instruction)
        elif doing.stalled and op.kind not in ("mfma", "valu"):
            yield start - window[0], end - start, "stall", f"{doing.cause}, {op.instruction}"
        elif not doing.stalled:
            yield start - window[0], end - start, op.kind, str(op.instruction)
