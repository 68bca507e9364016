"""Replays the ops of the workgroups that share one compute unit, and notes when each issues.

The wave whose clock is furthest behind goes next. Of equals, that with the higher s_setprio does,
then the oldest. A wave runs on past the others for as long as it touches nothing that they use.
"""

import heapq
import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from tensilegen.analysis.constants import Constants
from tensilegen.analysis.ops import Op, OpKind
from tensilegen.isa.targets import L1_BYTES, SIMDS_PER_CU

_SHARED: frozenset[OpKind] = frozenset({"lds_read", "lds_write", "load", "store"})
_SHARED_ON_A_SIMD = _SHARED | {"mfma", "valu", "salu"}
_TOP_PRIORITY = 3
_PRIORITY_WEIGHT, _AGE_WEIGHT = 2.0**-3, 2.0**-10  # fractions of a cycle, which only break ties


@dataclass(frozen=True)
class MemoryShare:
    """What one CU gets of the chip's memory system. Costs are cycles a byte."""

    miss_latency: float  # of the Infinity Cache, on an idle chip
    operand_latency: float  # of a line of A or B, wherever it comes from
    l2_cost: float
    miss_cost: float
    operand_cost: float  # beyond L2
    store_cost: float
    queueing: float  # the share of the misses in flight that a new one waits behind


@dataclass(eq=False, slots=True)
class Simd:
    """The times from which its units are free."""

    matrix: int = 0
    valu: int = 0
    salu: int = 0


@dataclass(eq=False, slots=True)
class _LdsPath:
    queue: deque[float]  # when the latest instructions leave it
    free: float = 0


@dataclass(eq=False, slots=True)
class TimedWave:
    ops: Sequence[Op]
    workgroup: int
    number: int  # on the CU, oldest first
    simd: Simd
    path: _LdsPath
    rank: float
    now: int = 0
    begins: list[int] = field(default_factory=list)  # when each op issued
    ends: list[int] = field(default_factory=list)  # and when it let the wave go on
    memory_waits: set[int] = field(default_factory=set)  # the waits that vmcnt decided
    vmcnt: list[float] = field(default_factory=list)  # when each operation retires
    lgkmcnt: list[float] = field(default_factory=list)
    mfma_done: int = 0

    @property
    def finish(self) -> int:
        return math.ceil(max([self.now, *self.vmcnt[-1:]]))


def replay(
    workgroups: Sequence[Sequence[Sequence[Op]]], constants: Constants, supply: MemoryShare
) -> list[TimedWave]:
    """The waves of workgroups that start together, once all have ended."""
    return _ComputeUnit(workgroups, constants, supply).run()


class _ComputeUnit:
    """Each method for a kind of op gives the time at which it issued."""

    def __init__(
        self,
        workgroups: Sequence[Sequence[Sequence[Op]]],
        constants: Constants,
        supply: MemoryShare,
    ) -> None:
        self._constants, self._issue = constants, constants.issue
        self._memory = _VectorMemory(constants, supply)
        self._supply, self._lds_free = supply, 0.0
        simds = [Simd() for _ in range(SIMDS_PER_CU)]
        paths = [_LdsPath(deque([0], constants.lds_queue)) for _ in simds[::2]]
        streams = [(group, ops) for group, waves in enumerate(workgroups) for ops in waves]
        self._waves = []
        for number, (group, ops) in enumerate(streams):
            place = number % SIMDS_PER_CU
            rank = _rank(0, number)
            self._waves.append(TimedWave(ops, group, number, simds[place], paths[place // 2], rank))
        self._running = [len(waves) for waves in workgroups]
        self._at_barrier: list[list[TimedWave]] = [[] for _ in workgroups]
        self._ready = [(wave.rank, wave.number) for wave in self._waves]
        self._shared = _SHARED_ON_A_SIMD if len(streams) > SIMDS_PER_CU else _SHARED
        self._methods: dict[OpKind, Callable[[TimedWave, Op], int]] = {
            "salu": self._salu,
            "nop": self._nop,
            "priority": self._priority,
            "wait": self._wait,
            "smem": self._smem,
            "lds_read": self._lds,
            "lds_write": self._lds_write,
            "load": self._vmem,
            "store": self._vmem,
        }

    def run(self) -> list[TimedWave]:
        while self._ready:
            self._advance(self._waves[heapq.heappop(self._ready)[1]])
        return self._waves

    def _advance(self, wave: TimedWave) -> None:
        """The hot loop, so MFMA and VALU instructions, which are most of a trace, are inline."""
        ready, shared, methods, issue = self._ready, self._shared, self._methods, self._issue
        ops, begins, ends, simd = wave.ops, wave.begins, wave.ends, wave.simd
        horizon = (ready[0][0] if ready else math.inf) - wave.rank
        for place in range(len(begins), len(ops)):
            op, now = ops[place], wave.now
            kind = op.kind
            if kind == "barrier":
                self._at_barrier[wave.workgroup].append(wave)
                break
            if kind == "mfma" or op.apart:
                now = max(now, simd.matrix, simd.valu)
            elif kind == "valu":
                now = max(now, simd.valu)
            elif kind == "lds_write":
                # Its data leave the registers while the wave does nothing else, MFMAs included.
                wave.now = now = max(now, wave.mfma_done)
            if now > horizon and kind in shared:
                wave.now = now
                heapq.heappush(ready, (now + wave.rank, wave.number))
                return
            if kind == "mfma":
                wave.mfma_done = simd.matrix = now + op.cycles
                simd.valu, wave.now = now + op.hold, now + issue
            elif kind == "valu":
                wave.now = simd.valu = now + op.cycles
            else:
                now = methods[kind](wave, op)
            begins.append(now)
            ends.append(wave.now)
        else:
            self._running[wave.workgroup] -= 1
        self._release(wave.workgroup)

    def _release(self, workgroup: int) -> None:
        waiting = self._at_barrier[workgroup]
        if waiting and len(waiting) == self._running[workgroup]:
            released = max(wave.now for wave in waiting) + self._constants.barrier
            for wave in waiting:
                wave.now = released
                wave.begins.append(released)
                wave.ends.append(released)
                heapq.heappush(self._ready, (released + wave.rank, wave.number))
            waiting.clear()

    def _turn(self, wave: TimedWave, earliest: float) -> int:
        """Issue at the wave's first turn from then on."""
        begin = wave.now
        if earliest > begin:
            begin = math.ceil(earliest / self._issue) * self._issue
        wave.now = begin + self._issue
        return begin

    def _salu(self, wave: TimedWave, _: Op) -> int:
        begin = self._turn(wave, wave.simd.salu)
        wave.simd.salu = wave.now
        return begin

    def _nop(self, wave: TimedWave, op: Op) -> int:
        wave.now += op.cycles
        return wave.now - op.cycles

    def _priority(self, wave: TimedWave, op: Op) -> int:
        wave.rank = _rank(op.amount, wave.number)
        return self._turn(wave, 0)

    def _wait(self, wave: TimedWave, op: Op) -> int:
        memory, others = (
            retire[-1 - limit] if len(retire) > limit else 0
            for retire, limit in zip((wave.vmcnt, wave.lgkmcnt), op.limits, strict=True)
        )
        if memory > others:
            wave.memory_waits.add(len(wave.begins))
        return self._turn(wave, max(memory, others))

    def _smem(self, wave: TimedWave, op: Op) -> int:
        constants = self._constants
        latency = constants.l2_latency if op.amount else constants.scalar_latency
        _count(wave.lgkmcnt, wave.now + (self._supply.miss_latency if op.private else latency))
        return self._turn(wave, 0)

    def _lds(self, wave: TimedWave, op: Op) -> int:
        path, arrival = wave.path, wave.now
        begin = self._turn(wave, path.queue[0] if len(path.queue) == path.queue.maxlen else 0)
        self._lds_free = max(self._lds_free, arrival) + op.cycles
        path.free = max(max(path.free, begin) + op.hold, self._lds_free)
        path.queue.append(path.free)
        _count(wave.lgkmcnt, path.free + self._constants.lds_latency)
        return begin

    def _lds_write(self, wave: TimedWave, op: Op) -> int:
        begin = self._lds(wave, op)
        wave.now += op.amount * self._constants.lds_write_dword
        return begin

    def _vmem(self, wave: TimedWave, op: Op) -> int:
        if op.hold:
            self._lds_free = max(self._lds_free, wave.now) + op.hold
        begin = self._turn(wave, self._memory.room)
        _count(wave.vmcnt, self._memory.serve(op, wave.now))
        return begin


def _rank(priority: int, number: int) -> float:
    return (_TOP_PRIORITY - priority) * _PRIORITY_WEIGHT + number * _AGE_WEIGHT


def _count(counter: list[float], done: float) -> None:
    """Operations retire in the order of their issue."""
    counter.append(max(done, counter[-1]) if counter else done)


class _VectorMemory:
    """A queue, L1, and behind it the CU's share of L2 and of the memory beyond.

    A load passes each at the CU's share of its rate, and takes the latency of an idle chip. It also
    queues behind misses that are in flight: this CU's, and as many from each of the others.
    """

    def __init__(self, constants: Constants, supply: MemoryShare) -> None:
        self._constants, self._supply = constants, supply
        self._starts = deque([0.0] * constants.l1_queue, constants.l1_queue)
        self._l1_free = self._port_free = self._far_free = 0.0
        self._in_flight: deque[tuple[float, int, float]] = deque()  # landing, bytes, queueing
        self._bytes, self._queueing = 0, 0.0

    @property
    def room(self) -> float:
        """When the queue takes another instruction."""
        return self._starts[0]

    def serve(self, op: Op, arrival: int) -> float:
        """When a load's data are there, or a store has reached L2."""
        constants, supply = self._constants, self._supply
        start = max(arrival, self._l1_free)
        if op.kind == "load":
            start = self._admit(op.amount, start)
        self._starts.append(start)
        self._l1_free = start + op.cycles
        if not (op.amount or op.private):
            return self._l1_free + constants.l1_latency
        if op.kind == "store":
            self._port_free = max(self._port_free, start) + op.amount * supply.store_cost
            latency = supply.miss_latency if op.private else constants.l2_latency
            return max(self._port_free, self._l1_free) + latency
        self._port_free = max(self._port_free, start) + op.amount * supply.l2_cost
        landing = max(self._port_free, self._l1_free)
        transfer = op.fresh * (supply.miss_cost if op.private else supply.operand_cost)
        queueing = transfer * supply.queueing
        self._queueing += queueing
        if op.fresh:
            latency = supply.miss_latency if op.private else supply.operand_latency
            self._far_free = max(self._far_free, start) + transfer
            landing = max(landing, self._far_free, start + self._queueing) + latency
        else:
            landing += constants.l2_latency
        self._in_flight.append((landing, op.amount, queueing))
        return landing

    def _admit(self, size: int, start: float) -> float:
        """When L1 has room for the lines of another load."""
        flying = self._in_flight
        self._bytes += size
        while flying and (flying[0][0] <= start or self._bytes > L1_BYTES):
            landing, size, queueing = flying.popleft()
            start = max(start, landing)
            self._bytes -= size
            self._queueing -= queueing
        return start
