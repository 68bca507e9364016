"""The whole chip: rounds of workgroups over the CUs, their memory supply, the clock, the launch."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache as memoized
from functools import cached_property
from math import prod
from typing import NamedTuple

from tensilegen.analysis.compute_unit import MemoryShare, replay
from tensilegen.analysis.constants import CONSTANTS
from tensilegen.analysis.foreign import ForeignKernel
from tensilegen.analysis.gemm import ModelledKernel, TileGrid
from tensilegen.analysis.locality import Traffic
from tensilegen.analysis.memory import memory_share
from tensilegen.analysis.resources import KernelResources
from tensilegen.analysis.rounds import PHASES, Round
from tensilegen.analysis.solutions import SolutionKernel
from tensilegen.analysis.tracing import MAIN, Trace, TracedTile, Traces
from tensilegen.analysis.work import TileWork, WorkSet, WorkSplit
from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Size
from tensilegen.errors import Error
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.devices import Device
from tensilegen.isa.targets import SIMDS_PER_CU, TARGETS
from tensilegen.runtime.backends import Emulator

_CLOCK_SPACING = 160  # MHz between the clocks of replays, so that nearby sizes share them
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
    grid: TileGrid
    breakdown: Mapping[str, float]  # microseconds
    megahertz: float
    traffic: Traffic
    memory_bytes: float  # of the tensors, each counted once
    rounds: tuple[TimedRound, ...]
    flops: int

    @property
    def workgroups(self) -> int:
        return self.grid.workgroups

    @property
    def microseconds(self) -> float:
        return sum(self.breakdown.values())

    @property
    def tflops(self) -> float:
        return 1e-6 * self.flops / self.microseconds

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
    """Times one kernel. It keeps its traces and replays, so ask one model about many sizes."""

    def __init__(
        self,
        solution: Solution | ForeignKernel,
        emulator: Emulator | None = None,
        device: Device | None = None,
        cache: TraceCache | None = None,
    ) -> None:
        self.kernel: ModelledKernel
        if isinstance(solution, ForeignKernel):
            self.kernel, self.device = solution, device or TARGETS[solution.arch].device
        else:
            self.kernel = SolutionKernel(solution, emulator or Emulator())
            self.device = device or solution.target.device
        if self.device.arch != solution.arch:
            raise Error(f"{solution.name} is for {solution.arch}, and {self.device.name} is not")
        self.solution, self.cache = solution, cache or TraceCache()
        self._rounds: dict[tuple[Trace, int, MemoryShare], Round] = {}

    def resources(self, role: str = MAIN) -> KernelResources:
        if role not in self.cache.resources:
            self.cache.resources[role] = self.kernel.resources(role)
        return self.cache.resources[role]

    def estimate(
        self, size: Size, launch: Mapping[str, int] | None = None, *, reads_c: bool = False
    ) -> Estimate:
        """For packed tensors of M, N, batch, K. `launch` overrides values as in `gemm`."""
        device, geometry = self.device, self.kernel.geometry
        grid = self.kernel.grid(size, {} if launch is None else launch, device)
        split = WorkSplit(geometry, size, grid, device, reads_c)
        main = split.main_sets(self.resources().workgroups_per_cu)
        roles = self._traces(main[-1].pieces[0].tile).keys()
        work_sets = main + [
            split.helper_set(role, self.resources(role).workgroups_per_cu)
            for role in roles
            if role != MAIN
        ]
        launching = device.launch_us * len(roles)
        megahertz, cycles, rounds = self._settled(work_sets, launching)
        times = {name: count / megahertz for name, count in cycles.items()}
        m, n, batch, k = size
        stored = m * n * (1 + reads_c) * geometry.dest_bits / 8
        moved = batch * (sum(geometry.operand_bytes(m, n, k)) + stored)
        floor = moved / device.hbm_bytes_per_us
        return Estimate(
            size=size,
            grid=grid,
            breakdown={"launch": launching, **times, "hbm": max(floor - sum(times.values()), 0)},
            megahertz=megahertz,
            traffic=max(main, key=lambda work: work.count).traffic,
            memory_bytes=moved,
            rounds=rounds,
            flops=self.kernel.geometry.flops_per_product * prod(size),
        )

    def _settled(self, work_sets: Sequence[WorkSet], launching: float) -> _ClockedRun:
        """The run at the clock that its own load allows, between those at two fixed clocks."""
        device = self.device
        load = sum(work.count * self._mfma_load(work) for work in work_sets)
        load /= SIMDS_PER_CU * device.compute_units

        @memoized
        def run_at(level: int) -> _ClockedRun:
            return self._run(work_sets, device.peak_mhz - level * _CLOCK_SPACING)

        def headroom(level: int) -> float:
            run = run_at(level)
            cycles = sum(run.cycles.values()) + launching * run.megahertz
            return device.megahertz(load / cycles) - run.megahertz

        # Any start gives the same result; a good one saves replays.
        drop = device.peak_mhz - device.megahertz(load / (load + _USUAL_OVERHEAD))
        level = int(drop / _CLOCK_SPACING)
        while level > 0 and headroom(level) > 0:
            level -= 1
        if headroom(level) >= 0:
            return run_at(level)
        while headroom(level + 1) < 0:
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
        device = self.device

        def timed(piece: TileWork, in_flight: int, repeats: float) -> TimedRound:
            trace, resident = self._trace(piece), ceil_div(in_flight, device.compute_units)
            active_cus = in_flight / resident
            supply = memory_share(device, active_cus, work.traffic, megahertz)
            replayed = self._replayed(trace, resident, supply)
            phases = self._extrapolated(piece, replayed, resident)
            return TimedRound(piece.role, replayed, trace, repeats, phases)

        capacity = work.resident * device.compute_units
        earlier, last = divmod(work.count - 1, capacity)
        for piece in work.pieces if earlier else ():
            yield timed(piece, capacity, earlier * piece.share)
        ending = (timed(piece, last + 1, 1) for piece in work.pieces)
        yield max(ending, key=lambda each: each.cycles)

    def _replayed(self, trace: Trace, resident: int, supply: MemoryShare) -> Round:
        if (key := (trace, resident, supply)) not in self._rounds:
            waves = replay([trace.waves] * resident, CONSTANTS[self.kernel.arch], supply)
            self._rounds[key] = Round(waves, trace.marks)
        return self._rounds[key]

    def _extrapolated(self, piece: TileWork, replayed: Round, resident: int) -> dict[str, float]:
        """The cycles of each phase, with the steps and parts that were not traced."""
        phases = {name: float(end - start) for name, (start, end) in replayed.phases.items()}
        if piece.further_steps:
            if replayed.steady is None:
                raise Error(f"{self.kernel.name} has no loop of MFMAs to extrapolate")
            macs = piece.further_steps * resident * self.kernel.geometry.step_macs
            phases["loop"] += macs / replayed.steady.macs_per_cycle
        if piece.finishes and piece.fix_up > 1:
            plain, summing = self._traces(piece.tile)[piece.role]
            share = 1 - plain.closing_ops / summing.closing_ops if piece.role == MAIN else 1
            phases["epilogue"] *= 1 + (piece.fix_up - 1) * max(share, 0)
        return phases

    def _mfma_load(self, work: WorkSet) -> float:
        """The mean piece's MFMA cycles on all its SIMDs, weighted by the power that they draw."""
        load = 0.0
        for piece in work.pieces:
            if mfma := (trace := self._trace(piece)).mfma:
                macs = piece.further_steps * self.kernel.geometry.step_macs
                cycles = trace.mfma_cycles + macs * mfma.cycles / mfma.amount
                load += piece.share * cycles * trace.power(self.device)
        return load

    def _traces(self, tile: TracedTile) -> Traces:
        traces = self.cache.traces
        if tile not in traces:
            traces[tile] = self.kernel.trace(tile)
        return traces[tile]

    def _trace(self, piece: TileWork) -> Trace:
        return self._traces(piece.tile)[piece.role][piece.finishes]


def _between(first: _ClockedRun, second: _ClockedRun, share: float) -> _ClockedRun:
    def mixed(one: float, other: float) -> float:
        return one + share * (other - one)

    cycles = {name: mixed(count, second.cycles[name]) for name, count in first.cycles.items()}
    nearer = first if share < 0.5 else second
    return _ClockedRun(mixed(first.megahertz, second.megahertz), cycles, nearer.rounds)
