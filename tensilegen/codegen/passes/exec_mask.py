"""Where EXEC is known to be full: at entry, and after `s_mov_b64 exec, -1`."""

from collections.abc import Sequence
from operator import and_

from tensilegen.codegen.passes.flow import ControlFlow, solve_forward
from tensilegen.codegen.passes.program import EXEC, MachineBlock, MachineInstr


def fills_exec(current: MachineInstr) -> bool:
    return _sets_exec(current) and current.operands[1].text == "-1"


def _sets_exec(current: MachineInstr) -> bool:
    return current.writes == EXEC and current.form.mnemonic == "s_mov_b64"


def full_on_entry(blocks: Sequence[MachineBlock], flow: ControlFlow) -> dict[int, bool]:
    """For each reachable block."""

    def transfer(index: int, full: bool) -> bool:
        for current in reversed(blocks[index].instructions):
            if current.writes & EXEC:
                return fills_exec(current)
        return full

    return solve_forward(flow, range(len(blocks)), True, transfer, and_)


def fuse_masked(
    code: Sequence[MachineInstr], full: bool
) -> tuple[list[MachineInstr], dict[MachineInstr, Sequence[MachineInstr]]]:
    """Make one instruction of a memory access and the moves that mask and unmask EXEC round it.

    Every vector instruction reads EXEC, so apart the moves could cross none. Together they leave
    it as they found it, and can. Returns the new code, and the parts of each fused instruction.
    """
    fused: list[MachineInstr] = []
    parts: dict[MachineInstr, Sequence[MachineInstr]] = {}
    index = 0
    while index < len(code):
        current = code[index]
        if current.writes & EXEC and full and _is_masked_access(code[index : index + 3]):
            access = code[index + 1]
            operands = [*access.operands, current.operands[1]]
            current = MachineInstr(access.form, operands, access.buffers)
            parts[current] = code[index : index + 3]
            index += 2
        elif current.writes & EXEC:
            full = fills_exec(current)
        fused.append(current)
        index += 1
    return fused, parts


def _is_masked_access(code: Sequence[MachineInstr]) -> bool:
    return (
        len(code) == 3
        and _sets_exec(code[0])
        and code[1].form.opcode.unit in ("lds", "vmem")
        and fills_exec(code[2])
        and not any(move.form.pin for move in code[::2])
    )
