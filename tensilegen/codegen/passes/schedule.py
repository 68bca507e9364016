"""Reorder each region so that its other instructions issue in the shadows of its MFMAs."""

from collections import deque
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from tensilegen.codegen.passes.dependences import COMPLETION
from tensilegen.codegen.passes.exec_mask import full_on_entry, fuse_masked
from tensilegen.codegen.passes.flow import ControlFlow
from tensilegen.codegen.passes.pacing import release_slots, wanted_slots
from tensilegen.codegen.passes.program import MachineBlock, MachineInstr, MachineProgram
from tensilegen.codegen.passes.timing import Pipe
from tensilegen.codegen.passes.windows import ScheduleRegion, Windows, find_windows

_NEVER = 1 << 30
_GRACE = 8  # slots past its latest after which an instruction may hold up an MFMA
# That every slot of a shadow is free is derived, not measured. So arithmetic that has this many
# slots to spare stays out of a shadow that already holds this many instructions.
_AMPLE_SLACK, _FULL_SHADOW = 32, 2


def schedule_regions(program: MachineProgram, flow: ControlFlow, target: str) -> None:
    for index, exec_is_full in full_on_entry(program.blocks, flow).items():
        if program.blocks[index].is_region:
            _schedule(program.blocks[index], exec_is_full, target)


def _schedule(block: MachineBlock, exec_is_full: bool, target: str) -> None:
    whole, parts = fuse_masked(block.instructions, exec_is_full)
    block.instructions, block.lds_in_flight = [], []
    for code in _between_fences(whole):
        issue = _Issue(find_windows(ScheduleRegion(code, parts, target)))
        issue.run()
        # A section does not know what the sections before it have left in flight.
        in_flight = _lds_in_flight(issue) if len(code) == len(whole) else [_NEVER] * len(code)
        for index, count in zip(issue.slots, in_flight, strict=True):
            for current in parts.get(code[index]) or (code[index],):
                block.instructions.append(current)
                block.lds_in_flight.append(count)


def _between_fences(code: Sequence[MachineInstr]) -> Iterator[Sequence[MachineInstr]]:
    """The sections that nothing may leave. Each pinned instruction is one by itself."""
    start = 0
    for index, current in enumerate(code):
        if current.form.pin:
            yield from filter(None, (code[start:index], [current]))
            start = index + 1
    if start < len(code):
        yield code[start:]


class _Issue:
    """Issue a region slot by slot, giving each free slot to the most urgent instruction."""

    def __init__(self, windows: Windows) -> None:
        self.windows = windows
        self.region = region = windows.region
        self.slots: dict[int, int] = {}  # in the order of issue
        self.now = 0
        count = len(region.code)
        self._unissued = list(map(len, region.graph.before))
        release = release_slots(windows)
        self._from_slot = [release.get(index, 0) for index in range(count)]
        self._urgency = wanted_slots(windows, release)
        self._from_count = [0] * count  # how many instructions precede it, if it is to need no nop
        self._arrival = [-1] * count  # when what it waits for is there
        for first, reader in region.graph.next_reader.items():
            if region.costs[first].pipe:
                self._arrival[reader] = _NEVER
        self._last_wait = -1
        self._in_shadow = 0  # instructions since the last MFMA
        self._pipe_free = [0] * len(Pipe)
        self._ready: list[list[tuple[int, int]]] = [[] for _ in Pipe]
        self._early = sorted(
            (self._from_slot[i], i) for i in region.others if not self._unissued[i]
        )
        self._hazardous: list[int] = []

    def run(self) -> None:
        matrix_free = 0
        for index, nominal in self.region.mfma_slots.items():
            while self._unissued[index]:
                self._force_one()
            waits = self._arrival[index] > self._last_wait
            self._fill(index, max(matrix_free, self._from_slot[index]) - waits, nominal)
            self.now = max(self.now, matrix_free - waits, self._from_slot[index] - waits)
            self._issue(index)
            mfma = self.region.code[index].form.mfma
            matrix_free = self.now - 1 + (mfma.passes if mfma else 0)
            self._in_shadow = 0
        while len(self.slots) < len(self.region.code):
            self._force_one()

    def _fill(self, mfma: int, until: int, nominal: int) -> None:
        """Use the slots before an MFMA. Only what is overdue may take more."""
        latest, costs = self.windows.latest, self.region.costs
        while True:
            room = max(until - self.now, self._from_count[mfma] - len(self.slots))
            for wanted, index in self._candidates(nominal):
                slots = costs[index].issue + (self._arrival[index] > self._last_wait)
                # What no shadow can hold overhangs least at the start of one.
                fits = slots <= room or (room > 0 and not self._in_shadow)
                if self._in_shadow >= _FULL_SHADOW and not costs[index].pipe:
                    fits = fits and wanted < nominal + _AMPLE_SLACK
                if fits or latest[index] + _GRACE < nominal:
                    self._take(index)
                    break
            else:
                event = self._next_event()
                if event >= until:
                    return
                self.now = event

    def _force_one(self) -> None:
        """Issue something other than an MFMA, after a nop or a stall if need be."""
        while not (candidates := self._candidates(-_NEVER) or self._candidates(_NEVER)):
            self.now = self._next_event()
        self._take(candidates[0][1])

    def _candidates(self, nominal: int) -> list[tuple[int, int]]:
        """The most urgent of each free pipe. One that needs a nop counts only if it is overdue."""
        early, now = self._early, self.now
        while early and early[0][0] <= now:
            self._hazardous.append(heappop(early)[1])
        if self._hazardous:
            arrived, self._hazardous = self._hazardous, []
            for index in arrived:
                overdue = self.windows.latest[index] + _GRACE < nominal
                if overdue or self._from_count[index] <= len(self.slots):
                    pipe = self.region.costs[index].pipe
                    heappush(self._ready[pipe], (self._urgency[index], index))
                else:
                    self._hazardous.append(index)
        if not any(self._ready):
            return []
        # A pipe's idle time cannot be made up later, so only urgent arithmetic goes before it.
        return sorted(
            (min(ready[0][0], now) if pipe else ready[0][0], ready[0][1])
            for pipe, ready in enumerate(self._ready)
            if ready and self._pipe_free[pipe] <= now
        )

    def _next_event(self) -> int:
        event = self._early[0][0] if self._early else _NEVER
        for ready, free in zip(self._ready, self._pipe_free, strict=True):
            if ready and self.now < free < event:
                event = free
        return event

    def _take(self, index: int) -> None:
        pipe = self.region.costs[index].pipe
        heappop(self._ready[pipe])
        self._issue(index)
        if pipe:
            self._pipe_free[pipe] = self.slots[index] + self.windows.busy[index]
        self._in_shadow += 1

    def _issue(self, index: int) -> None:
        region = self.region
        if self._arrival[index] > self._last_wait:
            self.now += 1
            self._last_wait = self.now
        self.slots[index] = self.now
        done = self.now + self.windows.duration[index]
        self.now += region.costs[index].issue
        for other, edge in region.graph.after[index].items():
            if edge == COMPLETION:
                self._from_slot[other] = max(self._from_slot[other], done)
                self._arrival[other] = max(self._arrival[other], done)
            elif edge:
                self._from_count[other] = max(self._from_count[other], len(self.slots) + edge)
            self._unissued[other] -= 1
            if not self._unissued[other] and other not in region.mfma_slots:
                heappush(self._early, (self._from_slot[other], other))


def _lds_in_flight(issue: _Issue) -> list[int]:
    """At each instruction in its new order, this iteration's and the last iteration's together."""
    costs, duration = issue.region.costs, issue.windows.duration
    arrivals: dict[int, int] = {}
    pipe_free = arrival = 0
    for index, slot in issue.slots.items():
        if costs[index].pipe == Pipe.LDS:
            pipe_free = max(pipe_free, slot) + costs[index].busy
            arrival = max(arrival, pipe_free + costs[index].latency, slot + duration[index])
            arrivals[index] = arrival
    period = max(issue.now, issue.region.length)
    in_flight = deque(arrival - period for arrival in arrivals.values())
    counts = []
    for index, slot in issue.slots.items():
        while in_flight and in_flight[0] <= slot:
            in_flight.popleft()
        counts.append(len(in_flight))
        if index in arrivals:
            in_flight.append(arrivals[index])
    return counts
