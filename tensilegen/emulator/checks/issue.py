"""The checks that depend only on the path that a wave takes: waits and hazards.

A block's violations therefore depend only on the `IssueState` with which it is entered. They are
cached for each such state, and a loop meets only a few.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tensilegen.emulator.checks.counters import Counters, Outstanding, Queue
from tensilegen.emulator.checks.hazards import Hazards, Recent
from tensilegen.emulator.code_object import Descriptor
from tensilegen.emulator.faults import Violation
from tensilegen.emulator.instructions import Decoded


class IssueState(NamedTuple):
    """A wave's outstanding memory operations, and the instructions that can start a hazard."""

    vm: Queue = ()
    lgkm: Queue = ()
    recent: Recent = ()
    clause: tuple[Decoded, ...] = ()


class BlockCheck(NamedTuple):
    """The result of checking a block from one entry state."""

    violations: tuple[Violation, ...]
    outstanding: Mapping[Decoded, Outstanding]  # just before each memory access and barrier
    issue_state: IssueState


def check_block(
    block: Sequence[Decoded], issue_state: IssueState, descriptor: Descriptor
) -> BlockCheck:
    counters = Counters(issue_state.vm, issue_state.lgkm, descriptor.first_agpr)
    hazards = Hazards(issue_state.recent, issue_state.clause, descriptor)
    violations: list[Violation] = []
    outstanding = {}
    for decoded in block:
        if decoded.opcode.access or decoded.name == "s_barrier":
            outstanding[decoded] = counters.outstanding()
        violations += counters.issue(decoded)
        violations += hazards.issue(decoded)
    after = IssueState(counters.vm, counters.lgkm, hazards.recent, hazards.clause)
    return BlockCheck(tuple(violations), outstanding, after)
