"""Hold back the instructions that are better issued later than they could be.

LDS reads, barriers and arithmetic go as early as they can. LDS writes and global loads are spread
over their windows, and whatever waits for global memory goes as late as it can.
"""

from collections.abc import Mapping, Sequence

from tensilegen.codegen.passes.dependences import COMPLETION
from tensilegen.codegen.passes.timing import Pipe
from tensilegen.codegen.passes.windows import Windows

_LEAD = 8  # slots by which arithmetic on loaded data starts before it must


def release_slots(windows: Windows) -> dict[int, int]:
    """The slot before which each paced instruction should not issue."""
    pacing = _Pacing(windows)
    pacing.pace_writes_and_barriers()
    pacing.pace_arithmetic()
    pacing.advance_refills()
    pacing.pace_loads()
    return pacing.release


def wanted_slots(windows: Windows, release: Mapping[int, int]) -> list[int]:
    """By when each instruction should issue: soon after its release, and in time for others'."""
    region, wanted = windows.region, list(windows.latest)
    for index in reversed(region.others):
        if index in release:
            start = max(release[index], windows.earliest[index])
            wanted[index] = min(wanted[index], start + windows.busy[index] + _LEAD)
        if not region.costs[index].pipe and not region.code[index].form.is_barrier:
            for other in region.graph.after[index]:
                wanted[index] = min(wanted[index], wanted[other] - 2)
    return wanted


class _Pacing:
    def __init__(self, windows: Windows) -> None:
        self.release: dict[int, int] = {}
        self._windows = windows
        self._region = region = windows.region
        self._earliest, self._latest = windows.earliest, windows.latest
        self._loads = [index for index in region.others if region.costs[index].pipe == Pipe.L1]
        self._barriers = [index for index in region.others if region.code[index].form.is_barrier]

    def pace_writes_and_barriers(self) -> None:
        code, graph = self._region.code, self._region.graph
        waiting = self._waiting_for_loads()
        writes = [i for i in self._region.others if code[i].form.mnemonic.startswith("ds_write")]
        spread = [index for index in writes if index not in waiting]
        self._spread(spread, [self._latest[index] for index in spread])
        late = [index for index in writes + self._barriers if index in waiting]
        to_lds = {index for index in self._loads if code[index].form.opcode.to_lds}
        if to_lds:
            # A barrier that waits for nothing here publishes the loads of an earlier iteration.
            late += [
                index
                for index in self._barriers
                if COMPLETION not in graph.before[index].values()
                and to_lds.isdisjoint(graph.after[index])
            ]
        self.release.update({index: self._latest[index] for index in late})

    def pace_arithmetic(self) -> None:
        """Convert and pack data from global memory just ahead of what consumes the result."""
        region, latest = self._region, self._latest
        # By name rather than register: an earlier iteration may have loaded another register set.
        loaded = 0
        for index in self._loads:
            result = region.code[index].operands[0].variable if region.code[index].writes else None
            loaded |= result.mask if result else 0
        ahead = {index: latest[index] - self._expected(index) for index in self.release}
        for index in reversed(region.others):
            current = region.code[index]
            if current.form.opcode.unit != "valu":
                continue
            consumers = [
                0 if other in region.mfma_slots else ahead[other]
                for other in region.graph.after[index]
                if other in ahead or other in region.mfma_slots
            ]
            ahead[index] = max(consumers, default=0)
            if current.reads & loaded:
                self.release[index] = latest[index] - ahead[index] - _LEAD

    def advance_refills(self) -> None:
        """In a region not much longer than memory's latency, free a load's registers at once."""
        region = self._region
        for load in self._loads:
            if (reader := region.graph.next_reader.get(load)) is not None:
                due = max(self._load_due(load), self._expected(reader))
                for index in self.release.keys() & region.graph.before[load].keys():
                    self.release[index] = min(self.release[index], due)

    def pace_loads(self) -> None:
        """A load that this iteration waits for goes at once; others in time for the next one."""
        after = self._region.graph.after
        loads = [index for index in self._loads if COMPLETION not in after[index].values()]
        self.release.update(dict.fromkeys(self._loads, 0))
        self._spread(loads, [min(self._latest[index], self._load_due(index)) for index in loads])

    def _load_due(self, index: int) -> int:
        region = self._region
        if region.code[index].form.opcode.to_lds and self._barriers:
            reader = self._barriers[-1]
        else:
            reader = region.graph.next_reader.get(index, index)
        return region.length + self._expected(reader) - self._windows.duration[index]

    def _expected(self, index: int) -> int:
        return max(self._earliest[index], self.release.get(index, 0))

    def _waiting_for_loads(self) -> set[int]:
        """What waits for a global load of this iteration, directly or through arithmetic."""
        code, after = self._region.code, self._region.graph.after
        waiting = {
            other
            for index in self._loads
            for other, edge in after[index].items()
            if edge == COMPLETION
        }
        for index in self._region.others:
            if index in waiting and code[index].form.opcode.unit == "valu":
                waiting.update(after[index])
        return waiting

    def _spread(self, indices: Sequence[int], ends: Sequence[int]) -> None:
        """From the first, at the start of its window, to the last, near the end of its own."""
        windows = sorted(zip((self._earliest[i] for i in indices), indices, ends, strict=True))
        for rank, (start, index, end) in enumerate(windows):
            self.release[index] = min(start + (end - start) * rank // len(windows), end)
