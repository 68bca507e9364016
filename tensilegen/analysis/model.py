"""The whole chip: rounds of workgroups over the CUs, their memory supply, the clock, the launch."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache as memoized
from functools import cached_property
from math import prod
from typing import NamedTuple

from tensilegen.analysis.compute_unit import MemoryShare, replay
from tensilegen.analysis.constants import CONSTANTS
from tensilegen.analysis.resources import KernelResources, resources_of
from tensilegen.analysis.rounds import PHASES, Round
from tensilegen.analysis.tracing import MAIN, Trace, TracedTile, Traces, trace_tile
from tensilegen.analysis.work import TileWork, WorkSet, WorkSplit
from tensilegen.contract.launch import checked_overrides, plan_launch
from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Size
from tensilegen.errors import Error
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.devices import DEFAULT_DEVICES, Device
from tensilegen.isa.targets import L1_RATE, SIMDS_PER_CU, Target
from tensilegen.runtime.backends import Emulator
from tensilegen.select.dense_call import launch_obstacle

# The conditions of a replay are rounded to these, so that nearby sizes share it.
_CU_GRANULE, _MISS_LEVELS, _CLOCK_LEVELS = 8, 50, 6
_USUAL_OVERHEAD = 40_000  # cycles


@dataclass(frozen=True)
class TimedRound:
    """A replayed round, and how often the busiest CU goes through it."""

    role: str
    round: Round
    trace: Trace
    repeats: float
    phases: Mapping[str, float]  # cycles of one, with the steps and parts that were not traced

    @property
    def cycles(self) -> float:
        return sum(self.phases.values())


@dataclass(frozen=True)
class Estimate:
    """The modelled run of one GEMM."""

    size: Size
    workgroups: int
    breakdown: Mapping[str, float]  # microseconds
    megahertz: float
    l2_hits: float  # the share of A's and B's bytes
    memory_bytes: float  # of the tensors, each counted once
    rounds: tuple[TimedRound, ...]

    @property
    def microseconds(self) -> float:
        return sum(self.breakdown.values())

    @property
    def tflops(self) -> float:
        return 2e-6 * prod(self.size) / self.microseconds

    @property
    def cycles(self) -> float:
        """Of the busiest CU, in all the kernels."""
        return (self.microseconds - self.breakdown["launch"]) * self.megahertz

    @property
    def typical(self) -> TimedRound:
        """The round in which the main kernel spends longest."""
        main = (timed for timed in self.rounds if timed.role == MAIN)
        return max(main, key=lambda timed: timed.repeats * timed.cycles)

    @property
    def loop_busy(self) -> float | None:
        """The matrix pipes' busy share of the main loop. None if it is too short to settle."""
        steady = self.typical.round.steady
        return steady.busy if steady else None

    @cached_property
    def stalls(self) -> dict[str, dict[str, float]]:
        """For each phase, the shares of it for which the matrix pipes idle, by cause."""
        replayed = self.typical.round
        windows = replayed.phases | {"loop": replayed.loop_window}
        return {phase: replayed.idle_shares(window) for phase, window in windows.items()}


@dataclass
class TraceCache:
    """What the emulator has shown of a solution. No fitted number is in it."""

    resources: dict[str, KernelResources] = field(default_factory=dict)  # by role
    traces: dict[TracedTile, Traces] = field(default_factory=dict)


class _ClockedRun(NamedTuple):
    megahertz: float
    cycles: Mapping[str, float]  # by phase
    rounds: tuple[TimedRound, ...]


class Model:
    """Times one solution. It keeps its traces and replays, so ask one model about many sizes."""

    def __init__(
        self,
        solution: Solution,
        emulator: Emulator | None = None,
        device: Device | None = None,
        cache: TraceCache | None = None,
    ) -> None:
        self.solution = solution
        self.device = device or DEFAULT_DEVICES[solution.arch]
        self.cache = cache or TraceCache()
        self._emulator = emulator or Emulator()
        self._rounds: dict[tuple[Trace, int, MemoryShare], Round] = {}

    def resources(self, role: str = MAIN) -> KernelResources:
        if role not in self.cache.resources:
            kernel = self.solution.helpers.get(role, self.solution.kernel)
            found = resources_of(self._emulator.load(kernel), kernel.threads)
            self.cache.resources[role] = found
        return self.cache.resources[role]

    def estimate(
        self, size: Size, launch: Mapping[str, int] | None = None, *, reads_c: bool = False
    ) -> Estimate:
        """For packed tensors of M, N, batch, K. `launch` overrides values as in `gemm`."""
        overrides = checked_overrides(launch)
        if reason := refusal(self.solution, size, overrides):
            raise Error(f"cannot model {self.solution.name} at {size}: {reason}")
        schedule = plan_launch(self.solution, size, overrides)
        split = WorkSplit(self.solution, size, schedule, reads_c)
        main = split.main_sets(self.resources().workgroups_per_cu)
        roles = self._traces(main[-1].pieces[0].tile).keys()
        work_sets = main + [
            split.helper_set(role, self.resources(role).workgroups_per_cu)
            for role in roles
            if role != MAIN
        ]
        launching = self.device.launch_us * len(roles)
        megahertz, cycles, rounds = self._settled(work_sets, launching)
        times = {name: count / megahertz for name, count in cycles.items()}
        moved = _memory_bytes(self.solution, size, reads_c)
        floor = moved / (1e6 * self.device.hbm_tb_s)
        return Estimate(
            size=size,
            workgroups=schedule.workgroups,
            breakdown={"launch": launching, **times, "hbm": max(floor - sum(times.values()), 0)},
            megahertz=megahertz,
            l2_hits=1 - max(main, key=lambda work: work.count).misses,
            memory_bytes=moved,
            rounds=rounds,
        )

    def _settled(self, work_sets: Sequence[WorkSet], launching: float) -> _ClockedRun:
        """The run at the clock that its own load allows, between those at two fixed clocks."""
        device = self.device
        busy = sum(work.count * self._mfma_cycles(work) for work in work_sets)
        busy /= SIMDS_PER_CU * self.solution.target.compute_units
        spacing = (device.peak_mhz - device.busy_mhz) / _CLOCK_LEVELS

        @memoized
        def run_at(level: int) -> _ClockedRun:
            return self._run(work_sets, device.peak_mhz - level * spacing)

        def headroom(level: int) -> float:
            run = run_at(level)
            share = busy / (sum(run.cycles.values()) + launching * run.megahertz)
            return device.megahertz(min(share, 1)) - run.megahertz

        # Any start gives the same result; a good one saves replays.
        level = int(_CLOCK_LEVELS * busy / (busy + _USUAL_OVERHEAD))
        while level > 0 and headroom(level) > 0:
            level -= 1
        while level + 1 < _CLOCK_LEVELS and headroom(level + 1) < 0:
            level += 1
        share = headroom(level) / (headroom(level) - headroom(level + 1))
        return _between(run_at(level), run_at(level + 1), share)

    def _run(self, work_sets: Sequence[WorkSet], megahertz: float) -> _ClockedRun:
        rounds = tuple(each for work in work_sets for each in self._timed_rounds(work, megahertz))
        cycles = dict.fromkeys((*PHASES, "helpers"), 0.0)
        for timed in rounds:
            for phase, each in timed.phases.items():
                cycles[phase if timed.role == MAIN else "helpers"] += timed.repeats * each
        return _ClockedRun(megahertz, cycles, rounds)

    def _timed_rounds(self, work: WorkSet, megahertz: float) -> Iterator[TimedRound]:
        """Earlier rounds take the mean of the pieces' times. The last waits for the slowest."""
        target = self.solution.target

        def timed(piece: TileWork, in_flight: int, repeats: float) -> TimedRound:
            trace, resident = self._trace(piece), ceil_div(in_flight, target.compute_units)
            active_cus = in_flight / resident
            supply = memory_share(target, self.device, active_cus, work.misses, megahertz)
            if (key := (trace, resident, supply)) not in self._rounds:
                waves = replay([trace.waves] * resident, CONSTANTS[target.name], supply)
                self._rounds[key] = Round(waves, trace.marks)
            phases = self._extrapolated(piece, self._rounds[key], resident)
            return TimedRound(piece.role, self._rounds[key], trace, repeats, phases)

        capacity = work.resident * target.compute_units
        earlier, last = divmod(work.count - 1, capacity)
        for piece in work.pieces if earlier else ():
            yield timed(piece, capacity, earlier * piece.share)
        ending = (timed(piece, last + 1, 1) for piece in work.pieces)
        yield max(ending, key=lambda each: each.cycles)

    def _extrapolated(self, piece: TileWork, replayed: Round, resident: int) -> dict[str, float]:
        """The cycles of each phase, with the steps and parts that were not traced."""
        phases = {name: float(end - start) for name, (start, end) in replayed.phases.items()}
        if piece.further_steps:
            if replayed.steady is None:
                raise Error(f"{self.solution.kernel.name} has no loop of MFMAs to extrapolate")
            macs = piece.further_steps * resident * self._step_macs
            phases["loop"] += macs / replayed.steady.macs_per_cycle
        if piece.finishes and piece.fix_up > 1:
            plain, summing = self._traces(piece.tile)[piece.role]
            share = 1 - plain.closing_ops / summing.closing_ops if piece.role == MAIN else 1
            phases["epilogue"] *= 1 + (piece.fix_up - 1) * max(share, 0)
        return phases

    def _mfma_cycles(self, work: WorkSet) -> float:
        """Of the mean piece, on all its SIMDs."""
        cycles = 0.0
        for piece in work.pieces:
            if (trace := self._trace(piece)).marks:
                mfma = trace.waves[0][trace.marks.loop_end]
                further = piece.further_steps * self._step_macs * mfma.cycles / mfma.amount
                cycles += piece.share * (trace.mfma_cycles + further)
        return cycles

    @property
    def _step_macs(self) -> int:
        return prod(self.solution.macro_tile) * self.solution.launch.depth_u

    def _traces(self, tile: TracedTile) -> Traces:
        traces = self.cache.traces
        if tile not in traces:
            traces[tile] = trace_tile(self.solution, tile, self._emulator)
        return traces[tile]

    def _trace(self, piece: TileWork) -> Trace:
        return self._traces(piece.tile)[piece.role][piece.finishes]


def _between(first: _ClockedRun, second: _ClockedRun, share: float) -> _ClockedRun:
    def mixed(one: float, other: float) -> float:
        return one + share * (other - one)

    cycles = {name: mixed(count, second.cycles[name]) for name, count in first.cycles.items()}
    nearer = first if share < 0.5 else second
    return _ClockedRun(mixed(first.megahertz, second.megahertz), cycles, nearer.rounds)


def memory_share(
    target: Target, device: Device, active_cus: float, misses: float, megahertz: float
) -> MemoryShare:
    """What a CU gets when `active_cus` of them are as busy as it is. Past L2, clocks are fixed."""
    constants = CONSTANTS[target.name]
    active_cus = ceil_div(round(active_cus), _CU_GRANULE) * _CU_GRANULE
    near = max(1 / L1_RATE, active_cus / (target.xcds * constants.l2_rate))
    far = active_cus * megahertz / (1e6 * device.hbm_tb_s)
    return MemoryShare(
        latency=constants.l2_latency + device.miss_ns * megahertz / 1000,
        misses=round(misses * _MISS_LEVELS) / _MISS_LEVELS,
        l2_cost=near,
        miss_cost=far / device.read_share,
        store_cost=max(near, far / device.write_share),
    )


def _memory_bytes(solution: Solution, size: Size, reads_c: bool) -> float:
    (m, n, batch, k), problem = size, solution.problem_type
    a, b = (element.bits for element in problem.types)
    return batch * (k * (m * a + n * b) + m * n * (1 + reads_c) * problem.dest_type.bits) / 8


def refusal(solution: Solution, size: Size, overrides: Mapping[str, int]) -> str | None:
    """Why a solution cannot be modelled at a size, if it cannot."""
    if min(size) < 1:
        return "M, N, batch and K must each be at least 1"
    return launch_obstacle(solution, size, overrides)
