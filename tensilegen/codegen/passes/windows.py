"""When each instruction of a region could issue without ever holding up an MFMA.

The MFMAs, back to back, are the time axis. Everything else gets an earliest and a latest slot on
it, from its dependences, the pipes' rates, and the issue slots that the MFMAs leave free.
"""

from collections.abc import Container, Sequence
from functools import cached_property
from heapq import heapify, heappop, heappush
from math import ceil
from typing import NamedTuple

from tensilegen.codegen.passes.dependences import COMPLETION, find_dependences
from tensilegen.codegen.passes.program import MachineInstr
from tensilegen.codegen.passes.timing import IssueCost, Pipe, cost_of

_SLOTS_PER_STATE = 4  # where little else is left to issue, MFMAs make up the wait states


class Margin(NamedTuple):
    """Factors on the expected figures."""

    latency: float
    busy: float


_EXPECTED = Margin(1, 1)
# Time to spare goes to margin, against bank conflicts and the other waves' traffic.
_GENEROUS = (Margin(2, 1.25), Margin(1.5, 1))
# With a little too few MFMAs some wait is certain, and they are best shared out along the chain.
_TIGHT = (Margin(0.75, 0.75), Margin(0.5, 0.5))


class ScheduleRegion:
    def __init__(
        self, code: Sequence[MachineInstr], masked: Container[MachineInstr], target: str
    ) -> None:
        self.code, self.graph = code, find_dependences(code)
        self.costs = [IssueCost()] * len(code)
        self.mfma_slots: dict[int, int] = {}
        self.others: list[int] = []
        self.length = 0  # of the MFMAs alone
        for index, current in enumerate(code):
            form = current.form
            if form.mfma:
                self.mfma_slots[index] = self.length
                self.length += form.mfma.passes
            else:
                self.others.append(index)
                cost = cost_of(form.mnemonic, form.opcode, target)
                if current in masked:
                    cost = cost._replace(issue=cost.issue + 2)
                self.costs[index] = cost


class Windows:
    def __init__(self, region: ScheduleRegion, margin: Margin) -> None:
        self.region = region
        self.margin = margin
        self.busy = [0] * len(region.code)
        self.duration = [0] * len(region.code)  # from issue to completion
        for index in region.others:
            cost = region.costs[index]
            if cost.latency:
                busy = self.busy[index] = ceil(cost.busy * margin.busy)
                self.duration[index] = busy + round(cost.latency * margin.latency)
        # The latest slots are the earliest ones with time running backwards.
        ends = {index: -self._due(index) for index in region.others}
        self.latest = [-slot for slot in self._sweep(ends, -1)]

    @cached_property
    def earliest(self) -> list[int]:
        return self._sweep(dict.fromkeys(self.region.others, 0), 1)

    def fit(self) -> bool:
        """Whether the latest slots are possible: inside the region, and after their MFMAs."""
        mfma_slots, before, latest = self.region.mfma_slots, self.region.graph.before, self.latest
        return min(latest) >= 0 and all(
            mfma_slots[first] < latest[index]
            for index in self.region.others
            for first in before[index]
            if first in mfma_slots
        )

    def _due(self, index: int) -> int:
        """The last MFMA's shadow is left to the branch, and LDS serves the next iteration."""
        region = self.region
        due = next(reversed(region.mfma_slots.values()), 0)
        if region.costs[index].pipe != Pipe.LDS:
            return due
        reader = region.graph.next_reader.get(index, index)
        return min(due, region.length + region.mfma_slots.get(reader, 0) - self.duration[index])

    def _delay(self, first: int, second: int, edge: int) -> int:
        if edge == COMPLETION:
            return self.duration[first]
        if second in self.region.mfma_slots:
            return 1 + round(edge * _SLOTS_PER_STATE * min(self.margin.latency, 1))
        return 1 + 2 * edge  # far enough for something else to come between

    def _sweep(self, bounds: dict[int, int], direction: int) -> list[int]:
        """Give each instruction the first free slot that its bound and its dependences allow."""
        region, graph = self.region, self.region.graph
        leaders, followers = (graph.before, graph.after)[::direction]
        slots = [0] * len(region.code)
        unplaced = list(map(len, leaders))
        ready = [
            (bound, direction * index) for index, bound in bounds.items() if not unplaced[index]
        ]
        heapify(ready)

        def place(index: int, slot: int) -> None:
            slots[index] = slot
            for other, edge in followers[index].items():
                if other in bounds:
                    first, second = (index, other) if direction > 0 else (other, index)
                    bounds[other] = max(bounds[other], slot + self._delay(first, second, edge))
                    unplaced[other] -= 1
                    if not unplaced[other]:
                        heappush(ready, (bounds[other], direction * other))

        for index, slot in region.mfma_slots.items():
            place(index, direction * slot)
        taken = {direction * slot: direction * slot + 1 for slot in region.mfma_slots.values()}
        pipe_free: dict[Pipe, int] = {}
        while ready:
            slot, index = heappop(ready)
            index, pipe = abs(index), region.costs[abs(index)].pipe
            slot = _take(taken, max(slot, pipe_free.get(pipe, slot)))
            if pipe:
                pipe_free[pipe] = slot + self.busy[index]
                _take(taken, slot)  # for its wait, or a write's data
            place(index, slot)
        return slots


def _take(taken: dict[int, int], wanted: int) -> int:
    """The first free slot from `wanted` on. Each taken slot points at a later one to try."""
    slot = wanted
    while slot in taken:
        slot = taken[slot]
    taken[slot] = taken[wanted] = slot + 1
    return slot


def find_windows(region: ScheduleRegion) -> Windows:
    """With the widest margin that fits; with none if MFMAs must wait whatever is assumed."""
    expected = Windows(region, _EXPECTED)
    margins = _GENEROUS if expected.fit() else _TIGHT
    return next(filter(Windows.fit, (Windows(region, margin) for margin in margins)), expected)
