"""Control flow between blocks, and the driver that solves a forward analysis over it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import TypeVar

from tensilegen.codegen.passes.program import CodegenError, MachineBlock, MachineInstr

State = TypeVar("State")


@dataclass(frozen=True)
class ControlFlow:
    """Blocks go by their index. A call leads to its callee, and a return to every caller."""

    successors: list[tuple[int, ...]]
    calls: frozenset[int]  # each resumes at the next block
    returns: frozenset[int]

    def innermost_loops(self) -> list[range]:
        """The runs of blocks that end in a branch to their start, and hold no loop or call."""
        loops, floor = [], 0
        for index, successors in enumerate(self.successors):
            if index in self.calls or index in self.returns:
                floor = index + 1
            elif successors and min(successors) <= index:
                if min(successors) >= floor:
                    loops.append(range(min(successors), index + 1))
                floor = index + 1
        return loops


def control_flow(blocks: Sequence[MachineBlock]) -> ControlFlow:
    labels = {block.label: index for index, block in enumerate(blocks)}
    successors: list[tuple[int, ...]] = []
    callers: defaultdict[object, list[int]] = defaultdict(list)
    returns: dict[int, MachineInstr] = {}
    for index, block in enumerate(blocks):
        last = block.instructions[-1] if block.instructions else None
        if last is None or last.form.opcode.unit != "branch":
            successors.append((index + 1,) if index + 1 < len(blocks) else ())
        elif last.form.mnemonic in ("s_endpgm", "s_setpc_b64"):
            successors.append(())
            if last.operands:
                returns[index] = last
        elif last.form.mnemonic.startswith("s_cbranch"):
            successors.append((index + 1, labels[last.operands[-1].text]))
        else:
            successors.append((labels[last.operands[-1].text],))
            if last.form.mnemonic == "s_call_b64":
                callers[_link(last)].append(index)
    for index, last in returns.items():
        if _link(last) not in callers:
            raise CodegenError("no s_call_b64 writes this name", last.form.source)
        successors[index] = tuple(caller + 1 for caller in callers[_link(last)])
    calls = frozenset(index for indices in callers.values() for index in indices)
    return ControlFlow(successors, calls, frozenset(returns))


def _link(call_or_return: MachineInstr) -> object:
    """Names, not registers, pair calls with returns: two links may share a register."""
    return call_or_return.operands[0].variable, call_or_return.operands[0].start


def solve_forward(
    flow: ControlFlow,
    blocks: range,
    entry: State,
    transfer: Callable[[int, State], State],
    join: Callable[[State, State], State],
) -> dict[int, State]:
    """The state on entry to each reachable block, given the state on entry to the first.

    A block's state only ever grows, so this ends even if `transfer` is not monotonic. The last
    call of `transfer` for a block is with its final state.
    """
    states = {blocks.start: entry}
    work = [blocks.start]
    while work:
        index = heappop(work)
        after = transfer(index, states[index])
        for successor in flow.successors[index]:
            if successor not in blocks:
                continue
            joined = join(states[successor], after) if successor in states else after
            if successor in states and joined == states[successor]:
                continue
            states[successor] = joined
            if successor not in work:
                heappush(work, successor)
    return states
