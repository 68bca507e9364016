"""Traces one tile of a GEMM, with few K steps, to stand for the tiles of any larger one."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from tensilegen import emulator
from tensilegen.analysis.ops import Op, OpBuilder, conflict_cycles, mfma_power
from tensilegen.analysis.rounds import LoopMarks, marks_of
from tensilegen.isa.arithmetic import round_up
from tensilegen.isa.devices import Device
from tensilegen.isa.targets import WAVE_SIZE

MAIN = "main"
_OPERANDS = ("A", "B", "MX_A", "MX_B", "ZERO_A", "ZERO_B", "METADATA")


@dataclass(frozen=True)
class TracedTile:
    """A launch of one tile. Many sizes have the same few, so their traces are shared."""

    m: int
    n: int
    k: int
    parts: int  # the workgroups that share the tile
    leading: tuple[int, ...]  # of A, B and D
    reads_c: bool


@dataclass(frozen=True, eq=False)
class Trace:
    """One workgroup."""

    waves: Sequence[Sequence[Op]]
    marks: LoopMarks | None
    mfma_cycles: int
    lds_read_bytes: int
    conflicts: Mapping[emulator.Instruction, int]  # cycles that each execution loses

    @property
    def mfma(self) -> Op | None:
        """One of its main loop."""
        return self.waves[0][self.marks.loop_end] if self.marks else None

    def power(self, device: Device) -> float:
        """Of its busy cycles, as `Device.mfma_power` gives it."""
        if self.mfma is None:
            return 0
        return mfma_power(device, self.mfma.instruction, self.lds_read_bytes / self.mfma_cycles)

    @property
    def closing_ops(self) -> int:
        """Those of its first wave, from the last MFMA on."""
        return len(self.waves[0]) - (self.marks.last_mfma if self.marks else 0)


# For each kernel that is launched, by role: the workgroups with the fewest ops and with the most.
Traces = Mapping[str, tuple[Trace, Trace]]


def trace_launch(memory: emulator.Memory, launch: emulator.Launch) -> tuple[Trace, Trace]:
    result = emulator.run(memory, launch, trace=True)
    return shortest_and_longest(launch.kernel.arch, result, partial(_is_operand, memory))


def _is_operand(memory: emulator.Memory, address: int) -> bool:
    region = memory.nearest(address)
    return region is not None and region.name in _OPERANDS


def shortest_and_longest(
    arch: str, result: emulator.Result, is_operand: Callable[[int], bool]
) -> tuple[Trace, Trace]:
    """The shortest and the longest workgroup of a traced run."""
    conflicts = conflict_cycles(result.bank_conflicts, list(result.traces.values()))
    builder = OpBuilder(arch, conflicts, is_operand)

    def trace_of(events: Sequence[Sequence[emulator.Event]]) -> Trace:
        waves = builder.workgroup(events)
        cycles = sum(op.cycles for ops in waves for op in ops if op.kind == "mfma")
        dwords = sum(op.amount for ops in waves for op in ops if op.kind == "lds_read")
        return Trace(waves, marks_of(waves[0]), cycles, 4 * WAVE_SIZE * dwords, conflicts)

    by_workgroup = groupby(sorted(result.traces), key=lambda wave: wave.workgroup)
    groups = [[result.traces[wave] for wave in waves] for _, waves in by_workgroup]
    groups.sort(key=lambda events: sum(map(len, events)))
    shortest = trace_of(groups[0])
    return shortest, trace_of(groups[-1]) if len(groups) > 1 else shortest


def proxy_length(part: int, whole: int, multiple: int) -> int:
    """Stands for part of a tile or step: about as long, to a quarter, and as well aligned."""
    unit = math.lcm(8, multiple)
    quarter = unit * max(whole // 4 // unit, 1)
    rounded = round_up(part, quarter) - math.gcd(part, 8) % 8
    return rounded if quarter < part and rounded < whole and not rounded % multiple else part


def matching_stride(real: int, length: int, bits: int, period: int) -> int:
    """A leading dimension for `length` elements, aligned like the real one up to `period` bytes."""
    if real == length:
        return real
    elements = math.lcm(8 * period, bits) // bits
    return round_up(length, elements) + math.gcd(real, elements) % elements
