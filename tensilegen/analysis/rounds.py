"""What a replay shows: its phases, its main loop in steady state, and why the matrix pipes idle."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from tensilegen.analysis.compute_unit import TimedWave
from tensilegen.analysis.ops import Op, OpKind
from tensilegen.emulator import Instruction
from tensilegen.isa.targets import SIMDS_PER_CU

Window = tuple[int, int]
PHASES = ("prologue", "loop", "tail", "epilogue")
MEMORY_WAIT = "waiting for memory"

# What a wave is doing while an op issues, and what holds it up if the op cannot.
_CAUSES: Mapping[OpKind, tuple[str, str]] = MappingProxyType(
    {
        "mfma": ("issuing VALU", "issuing VALU"),
        "valu": ("issuing VALU", "issuing VALU"),
        "salu": ("issuing scalar", "issuing scalar"),
        "smem": ("issuing scalar", "issuing scalar"),
        "priority": ("issuing scalar", "issuing scalar"),
        "nop": ("nops and branches", "nops and branches"),
        "wait": ("issuing waits", "waiting for LDS or scalar loads"),
        "barrier": ("barrier", "barrier"),
        "lds_read": ("issuing LDS reads", "LDS queue full"),
        "lds_write": ("ds_write", "LDS queue full"),
        "load": ("issuing memory", "memory queue full"),
        "store": ("issuing memory", "memory queue full"),
    }
)


@dataclass(frozen=True)
class LoopMarks:
    """Places in a wave's ops."""

    first_mfma: int
    loop_end: int
    last_mfma: int
    iterations: tuple[int, ...]  # one MFMA of the main loop, in each iteration


def marks_of(ops: Sequence[Op]) -> LoopMarks | None:
    """The main loop is the one in which most MFMAs repeat evenly. None without any MFMA."""
    places = [place for place, op in enumerate(ops) if op.kind == "mfma"]
    if not places:
        return None
    turns = defaultdict(list)
    for turn, place in enumerate(places):
        turns[ops[place].instruction.address].append(turn)
    even = (t for t in turns.values() if len(t) > 2 and len({b - a for a, b in pairwise(t)}) == 1)
    iterations = max(even, key=lambda t: t[-1] - t[0], default=[])
    end = len(places) - 1
    if iterations:
        body = {ops[place].instruction.address for place in places[iterations[0] : iterations[1]]}
        end = max(turns[address][-1] for address in body)
    return LoopMarks(places[0], places[end], places[-1], tuple(places[turn] for turn in iterations))


@dataclass(frozen=True)
class SteadyState:
    """Some iterations of the main loop, after the first."""

    window: Window
    iteration: Window
    busy: float  # the matrix pipes' share of it
    macs_per_cycle: float


class Round:
    """The workgroups that run together on a CU, replayed."""

    def __init__(self, waves: Sequence[TimedWave], marks: LoopMarks | None) -> None:
        self.waves, self._marks = waves, marks
        self._leaders = list({wave.workgroup: wave for wave in reversed(waves)}.values())
        self.cycles = max(wave.finish for wave in waves)

    @cached_property
    def phases(self) -> dict[str, Window]:
        """As the first wave of the workgroup that ends last goes through them."""
        if self._marks is None:
            return dict.fromkeys(PHASES[:-1], (0, 0)) | {"epilogue": (0, self.cycles)}
        marks, wave = self._marks, max(self._leaders, key=lambda leader: leader.finish)
        ends = (wave.begins[at] + wave.ops[at].cycles for at in (marks.loop_end, marks.last_mfma))
        bounds = (0, wave.begins[marks.first_mfma], *ends, self.cycles)
        return dict(zip(PHASES, pairwise(bounds), strict=True))

    @cached_property
    def steady(self) -> SteadyState | None:
        """Timed on the workgroup that is ahead, so that none has left the loop yet."""
        if self._marks is None or not self._marks.iterations:
            return None
        # The first iteration meets what the prologue left, and the last may have nothing to fetch.
        iterations = (
            self._marks.iterations[1:-1]
            if len(self._marks.iterations) > 4
            else self._marks.iterations[1:]
        )
        begins = min(self._leaders, key=lambda leader: leader.begins[iterations[-1]]).begins
        start, end = begins[iterations[0]], begins[iterations[-1]]
        busy = sum(
            max(min(done, end) - max(begin, start), 0)
            for wave in self.waves
            for begin, done in _mfmas(wave, (start, end))
        )
        mfma = self._leaders[0].ops[iterations[0]]
        pipes = busy / (end - start)
        iteration = begins[iterations[-2]], end
        return SteadyState(
            (start, end), iteration, pipes / SIMDS_PER_CU, pipes * mfma.amount / mfma.cycles
        )

    @property
    def loop_window(self) -> Window:
        return self.steady.window if self.steady else self.phases["loop"]

    def idle(self, window: Window) -> Counter[tuple[str, Instruction]]:
        """The cycles for which the matrix pipes idle, summed over the SIMDs that have waves.

        A gap is blamed on what the wave that ends it was doing, or the last wave to end.
        """
        blame: Counter[tuple[str, Instruction]] = Counter()
        for place in range(min(SIMDS_PER_CU, len(self.waves))):
            for wave, gap in _gaps(self.waves[place::SIMDS_PER_CU], window, self.cycles):
                for cause, op, (start, end), _ in activity(wave, gap):
                    blame[cause, op.instruction] += end - start
        return blame

    def idle_shares(self, window: Window) -> dict[str, float]:
        """By cause, as shares of the window's length, largest first."""
        causes: Counter[str] = Counter()
        for (cause, _), cycles in self.idle(window).items():
            causes[cause] += cycles
        length = window[1] - window[0]
        causes["SIMDs without a wave"] = max(SIMDS_PER_CU - len(self.waves), 0) * length
        whole = SIMDS_PER_CU * length
        return {cause: cycles / whole for cause, cycles in causes.most_common() if cycles}


def _mfmas(wave: TimedWave, window: Window) -> Iterator[Window]:
    """Those that start before the window ends, from the last that starts before it begins."""
    first = bisect_left(wave.begins, window[0])
    first = next((at for at in reversed(range(first)) if wave.ops[at].kind == "mfma"), first)
    for place in range(first, bisect_left(wave.begins, window[1])):
        if wave.ops[place].kind == "mfma":
            yield wave.begins[place], wave.begins[place] + wave.ops[place].cycles


def _gaps(
    waves: Sequence[TimedWave], window: Window, cycles: int
) -> Iterator[tuple[TimedWave, Window]]:
    cursor, end = window
    spans = [(span, wave) for wave in waves for span in _mfmas(wave, (cursor, cycles))]
    spans.append(((end, end), max(waves, key=lambda wave: wave.finish)))
    for (begin, done), wave in [*sorted(spans[:-1], key=lambda each: each[0]), spans[-1]]:
        if cursor >= end:
            return
        if begin > cursor:
            yield wave, (cursor, min(begin, end))
        cursor = max(cursor, done)


class Activity(NamedTuple):
    cause: str
    op: Op
    span: Window
    stalled: bool


def activity(wave: TimedWave, window: Window) -> Iterator[Activity]:
    """What a wave does throughout a window: each op's stall, if it has one, and then its issue."""
    cursor, end = window
    for place in range(bisect_right(wave.ends, cursor), len(wave.ops)):
        op = wave.ops[place]
        issuing, stalled = _CAUSES[op.kind]
        stalled = MEMORY_WAIT if place in wave.memory_waits else stalled
        for cause, until in (stalled, wave.begins[place]), (issuing, wave.ends[place]):
            if cursor < min(until, end):
                yield Activity(cause, op, (cursor, min(until, end)), until == wave.begins[place])
                cursor = min(until, end)
        if cursor == end:
            return
    yield Activity("stores draining", wave.ops[-1], (cursor, end), stalled=True)
