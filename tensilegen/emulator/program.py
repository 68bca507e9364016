"""A kernel's code as blocks, each decoded into steps the first time that a wave reaches it."""

import re
from collections.abc import Iterator, Sequence

from tensilegen.emulator.checks.flow import Flow, Passage, pass_through
from tensilegen.emulator.checks.lds_races import RaceFinder
from tensilegen.emulator.code_object import Descriptor
from tensilegen.emulator.faults import Finding
from tensilegen.emulator.instructions import (
    SCALAR_MASK,
    VCC,
    VECTOR,
    Decoded,
    Instruction,
    UnsupportedError,
    decode,
)
from tensilegen.emulator.ops.alu import alu_step
from tensilegen.emulator.ops.control import Jump, control_step, jump_of
from tensilegen.emulator.ops.global_access import global_step
from tensilegen.emulator.ops.lanes import lane_step
from tensilegen.emulator.ops.lds_access import lds_step
from tensilegen.emulator.ops.matrix import Batch
from tensilegen.emulator.waves import EXEC_MASK, Step

_CROSSES_LANES = re.compile(r"v_(read(first)?lane|writelane|permlane)|ds_(b?permute|swizzle)")


class RefusalError(Exception):
    """A block that no wave can run."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self.finding = finding


class Block:
    """Instructions that end at a branch, a barrier or a branch's target."""

    def __init__(self, members: Sequence[Decoded], descriptor: Descriptor) -> None:
        self.members = members
        self.last = members[-1]
        self._descriptor = descriptor
        self.steps = list(_steps(members, descriptor))
        self.ends = self.last.name.startswith("s_endpgm")
        branches = self.last.opcode.unit == "branch" and not self.ends
        self.jump: Jump | None = jump_of(self.last) if branches else None
        shared = [member for member in members if member.opcode.unit in ("vmem", "smem")]
        self.polls = any(member.writes and member.device_scope for member in shared) or any(
            member.name == "s_sleep" for member in members
        )
        self.shares = self.polls or any(member.opcode.access != "load" for member in shared)
        self._passages: dict[Flow, Passage] = {}

    def passage(self, flow: Flow) -> Passage:
        passage = self._passages.get(flow)
        if passage is None:
            passage = self._passages[flow] = pass_through(self.members, flow, self._descriptor)
        return passage


class Program:
    def __init__(self, descriptor: Descriptor, instructions: Sequence[Instruction]) -> None:
        self.descriptor = descriptor
        self.races = RaceFinder()
        self._at = {instruction.address: instruction for instruction in instructions}
        self._targets = {
            instruction.branch_target
            for instruction in instructions
            if instruction.text.startswith(("s_branch", "s_cbranch", "s_call"))
        }
        self._blocks: dict[int, Block] = {}

    def block(self, address: int) -> Block:
        block = self._blocks.get(address)
        if block is None:
            block = self._blocks[address] = Block(list(self._members(address)), self.descriptor)
        return block

    def _members(self, address: int) -> Iterator[Decoded]:
        if address not in self._at:
            nowhere = Instruction(address, "no instruction", b"")
            raise RefusalError(Finding("control", nowhere, "no instruction starts at this address"))
        while True:
            decoded = self._decode(self._at[address])
            yield decoded
            address = decoded.instruction.next_address
            ends = decoded.opcode.unit == "branch" or decoded.name == "s_barrier"
            if ends or address in self._targets or address not in self._at:
                return

    def _decode(self, instruction: Instruction) -> Decoded:
        descriptor = self.descriptor
        try:
            decoded = decode(instruction, descriptor.first_agpr)
        except UnsupportedError as error:
            raise _unsupported(instruction, error) from None
        for operand in decoded.operands:
            if operand.kind == "s" and operand.index < VCC:
                limit, allowed = descriptor.sgprs, f"{descriptor.sgprs} SGPRs"
            elif operand.index >= VECTOR:
                limit = descriptor.vector_registers
                vgprs = min(descriptor.first_agpr, limit)
                allowed = f"{vgprs} VGPRs and {limit - vgprs} AGPRs"
                limit = vgprs if operand.kind == "v" else limit
            else:
                continue
            if operand.row + operand.count > limit:
                message = f"the kernel descriptor allocates only {allowed}"
                raise RefusalError(Finding("allocation", instruction, message))
        return decoded


def _unsupported(instruction: Instruction, error: UnsupportedError) -> RefusalError:
    message = f"the emulator does not implement {error}"
    return RefusalError(Finding("unsupported", instruction, message))


def _steps(members: Sequence[Decoded], descriptor: Descriptor) -> Iterator[Step]:
    batch = Batch()
    for decoded, dead in zip(members, _dead_scalars(members), strict=True):
        if batch.blocks(decoded):
            yield batch.step(descriptor)
            batch = Batch()
        try:
            if decoded.opcode.unit == "mfma":
                batch.add(decoded)
            elif step := _step(decoded, descriptor, dead):
                yield step
        except UnsupportedError as error:
            raise _unsupported(decoded.instruction, error) from None
    if batch.members:
        yield batch.step(descriptor)


def _dead_scalars(members: Sequence[Decoded]) -> list[int]:
    """After each instruction, the scalar registers that the block overwrites without reading."""
    dead = [0]
    for decoded in members[:0:-1]:
        dead.append((dead[-1] | decoded.writes) & ~decoded.reads & SCALAR_MASK & ~EXEC_MASK)
    return dead[::-1]


def _step(decoded: Decoded, descriptor: Descriptor, dead: int) -> Step | None:
    unit = decoded.opcode.unit
    if unit == "branch" or decoded.name == "v_nop":
        return None
    if unit == "control" or decoded.name == "s_getpc_b64":
        return control_step(decoded)
    if _CROSSES_LANES.match(decoded.name):
        return lane_step(decoded)
    if unit in ("salu", "valu"):
        return alu_step(decoded, descriptor, dead)
    return lds_step(decoded, descriptor) if unit == "lds" else global_step(decoded, descriptor)
