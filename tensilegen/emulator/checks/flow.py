"""The checks that depend only on the path that a wave takes: waits and hazards.

A block's verdict is therefore a function of the recent past with which it is entered. It is worked
out once for each such past, and a loop meets only a few.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tensilegen.emulator.checks.counters import Counters, Outstanding, Queue
from tensilegen.emulator.checks.hazards import Hazards, Recent
from tensilegen.emulator.code_object import Descriptor
from tensilegen.emulator.faults import Finding
from tensilegen.emulator.instructions import Decoded


class Flow(NamedTuple):
    """All of a wave's past that can still matter."""

    vm: Queue = ()
    lgkm: Queue = ()
    recent: Recent = ()
    clause: tuple[Decoded, ...] = ()


class Passage(NamedTuple):
    """One way through a block."""

    findings: tuple[Finding, ...]
    outstanding: Mapping[Decoded, Outstanding]  # just before each memory access and barrier
    flow: Flow


def pass_through(block: Sequence[Decoded], flow: Flow, descriptor: Descriptor) -> Passage:
    counters = Counters(flow.vm, flow.lgkm, descriptor.first_agpr)
    hazards = Hazards(flow.recent, flow.clause, descriptor)
    findings: list[Finding] = []
    outstanding = {}
    for decoded in block:
        if decoded.opcode.access or decoded.name == "s_barrier":
            outstanding[decoded] = counters.outstanding()
        findings += counters.issue(decoded)
        findings += hazards.issue(decoded)
    after = Flow(counters.vm, counters.lgkm, hazards.recent, hazards.clause)
    return Passage(tuple(findings), outstanding, after)
