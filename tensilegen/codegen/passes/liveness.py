"""Which declared registers hold a value that may still be read, element by element."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_

from tensilegen.codegen.passes.exec_mask import fills_exec, full_on_entry
from tensilegen.codegen.passes.flow import ControlFlow, solve_forward
from tensilegen.codegen.passes.program import (
    EXEC,
    CodegenError,
    MachineBlock,
    MachineInstr,
    MachineProgram,
)


@dataclass(slots=True)
class _Effect:
    """What a block does to liveness."""

    kills: list[int]  # by instruction: the registers whose earlier value cannot be read after it
    killed: int
    exposed: int  # read before the block kills them
    written_before: int  # on some path, since their scope opened
    written_after: int


class Liveness:
    def __init__(self, program: MachineProgram, flow: ControlFlow) -> None:
        self._blocks = program.blocks
        self._flow = flow
        written = _written(program, flow)
        full = full_on_entry(self._blocks, flow)
        self._effects = {
            index: _effect(self._blocks[index], written[index], full[index])
            for index in sorted(written, reverse=True)
        }
        self._live_out = self._solve()

    def points(self) -> Iterator[tuple[MachineInstr, int]]:
        """Every reachable instruction, with the registers that are live after it."""
        for index, effect in self._effects.items():
            live = self._live_out[index]
            instructions = self._blocks[index].instructions
            for current, kills in zip(reversed(instructions), reversed(effect.kills), strict=True):
                yield current, live
                live |= current.reads
                if kills:
                    live = (live | kills) ^ kills

    def _solve(self) -> dict[int, int]:
        """What is live after each block.

        What one caller needs after a call must not seem live at the others. So a call takes only
        the callee's own needs, and of its own later needs those that can survive the callee.
        """
        flow, count = self._flow, len(self._blocks)
        live, own, survives = [0] * count, [0] * count, [0] * count
        live_out: dict[int, int] = {}
        changed = True
        while changed:
            changed = False
            for index, effect in self._effects.items():
                live_after = own_after = survives_after = 0
                for successor in flow.successors[index]:
                    live_after |= live[successor]
                    own_after |= own[successor]
                    survives_after |= survives[successor]
                if index in flow.returns:
                    own_after, survives_after = 0, -1
                elif index in flow.calls:
                    live_after = own_after | live[index + 1] & survives_after
                    own_after |= own[index + 1] & survives_after
                    survives_after &= survives[index + 1]
                live_out[index] = live_after & effect.written_after
                through = effect.written_before & ~effect.killed
                before = (
                    effect.exposed | live_after & through,
                    effect.exposed | own_after & through,
                    survives_after & through,
                )
                if before != (live[index], own[index], survives[index]):
                    live[index], own[index], survives[index] = before
                    changed = True
        return live_out


def _written(program: MachineProgram, flow: ControlFlow) -> dict[int, int]:
    """The registers that some path to each block has written."""
    blocks = program.blocks
    writes = [reduce(or_, (each.writes for each in block.instructions), 0) for block in blocks]
    pinned = sum(variable.mask for variable in program.variables if variable.pinned is not None)

    def transfer(index: int, written: int) -> int:
        return written & ~blocks[index].fresh | writes[index]

    return solve_forward(flow, range(len(blocks)), EXEC | pinned, transfer, or_)


def _effect(block: MachineBlock, written: int, exec_is_full: bool) -> _Effect:
    before = written = written & ~block.fresh
    kills_by_instruction = []
    killed = exposed = 0
    for current in block.instructions:
        reads, writes = current.reads, current.writes
        if current.form.opcode.keeps:
            kills = writes & ~written
            reads &= ~kills
        elif exec_is_full:
            kills = writes & ~reads if reads & writes else writes
        else:
            kills = writes & ~(reads | current.vector_writes & written)
        if reads & written != reads:
            raise _unwritten(current, reads & ~written)
        exposed |= (reads | killed) ^ killed
        killed |= kills
        written |= writes
        kills_by_instruction.append(kills)
        if writes & EXEC:
            exec_is_full = fills_exec(current)
    return _Effect(kills_by_instruction, killed, exposed, before, written)


def _unwritten(current: MachineInstr, registers: int) -> CodegenError:
    names = [operand.text for operand in current.operands if operand.mask & registers]
    what = names[0] if names else "an implicit operand"
    return CodegenError(f"no write reaches all of {what}", current.form.source)
