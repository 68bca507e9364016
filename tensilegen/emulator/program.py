"""A kernel's code as basic blocks, each compiled to handlers when a wave first reaches it."""

import re
from collections.abc import Iterator, Sequence

from tensilegen.emulator.checks.issue import BlockCheck, IssueState, check_block
from tensilegen.emulator.checks.lds_races import RaceFinder
from tensilegen.emulator.code_object import Descriptor
from tensilegen.emulator.faults import Violation
from tensilegen.emulator.instructions import (
    M0,
    SCALAR_MASK,
    VCC,
    VECTOR,
    Decoded,
    Instruction,
    UnsupportedError,
    decode,
)
from tensilegen.emulator.ops.alu import alu_handler
from tensilegen.emulator.ops.control import Jump, control_handler, jump_of
from tensilegen.emulator.ops.global_access import global_handler
from tensilegen.emulator.ops.lanes import lane_handler
from tensilegen.emulator.ops.lds_access import lds_handler
from tensilegen.emulator.ops.matrix import MfmaBatch
from tensilegen.emulator.waves import EXEC_MASK, Handler

_BLOCK_ENDS = ("s_barrier", "s_set_gpr_idx_on", "s_set_gpr_idx_off")
_CROSSES_LANES = re.compile(r"v_(read(first)?lane|writelane|permlane)|ds_(b?permute|swizzle)")


class DecodeError(Exception):
    """A block that cannot be decoded or is not supported."""

    def __init__(self, violation: Violation) -> None:
        super().__init__(violation)
        self.violation = violation


class BasicBlock:
    """Ends at a branch, a barrier, a branch target or a change of VGPR indexing."""

    def __init__(self, members: Sequence[Decoded], descriptor: Descriptor) -> None:
        self.members = members
        self.last = members[-1]
        self._descriptor = descriptor
        self.handlers = list(_handlers(members, descriptor))
        self.ends = self.last.name.startswith("s_endpgm")
        branches = self.last.opcode.unit == "branch" and not self.ends
        self.jump: Jump | None = jump_of(self.last) if branches else None
        shared = [member for member in members if member.opcode.unit in ("vmem", "smem")]
        self.polls = any(member.writes and member.device_scope for member in shared) or any(
            member.name == "s_sleep" for member in members
        )
        self.shares = self.polls or any(member.opcode.access != "load" for member in shared)
        self._checks: dict[IssueState, BlockCheck] = {}

    def check(self, issue_state: IssueState) -> BlockCheck:
        check = self._checks.get(issue_state)
        if check is None:
            check = self._checks[issue_state] = check_block(
                self.members, issue_state, self._descriptor
            )
        return check


class DecodedKernel:
    def __init__(self, descriptor: Descriptor, instructions: Sequence[Instruction]) -> None:
        self.descriptor = descriptor
        self.races = RaceFinder()
        self._at = {instruction.address: instruction for instruction in instructions}
        self._targets = {
            instruction.branch_target
            for instruction in instructions
            if instruction.text.startswith(("s_branch", "s_cbranch", "s_call"))
        }
        self._blocks: dict[tuple[int, int | None], BasicBlock] = {}

    def block(self, address: int, gpr_index: int | None = None) -> BasicBlock:
        """With `gpr_index`, the value of M0, it is the code up to s_set_gpr_idx_off."""
        block = self._blocks.get((address, gpr_index))
        if block is None:
            members = list(self._members(address, gpr_index or 0))
            if gpr_index is not None:
                _check_indexed(members)
            block = self._blocks[address, gpr_index] = BasicBlock(members, self.descriptor)
        return block

    def _members(self, address: int, gpr_index: int) -> Iterator[Decoded]:
        if address not in self._at:
            nowhere = Instruction(address, "no instruction", b"")
            raise DecodeError(
                Violation("control", nowhere, "no instruction starts at this address")
            )
        while True:
            decoded = self._decode(self._at[address], gpr_index)
            yield decoded
            address = decoded.instruction.next_address
            ends = decoded.opcode.unit == "branch" or decoded.name in _BLOCK_ENDS
            if ends or address in self._targets or address not in self._at:
                return

    def _decode(self, instruction: Instruction, gpr_index: int) -> Decoded:
        descriptor = self.descriptor
        try:
            decoded = decode(instruction, descriptor.first_agpr, gpr_index)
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
                raise DecodeError(Violation("allocation", instruction, message))
        return decoded


def _check_indexed(members: Sequence[Decoded]) -> None:
    if members[-1].name != "s_set_gpr_idx_off" or any(each.writes >> M0 & 1 for each in members):
        error = UnsupportedError("VGPR indexing across a branch, a barrier or a write of M0")
        raise _unsupported(members[-1].instruction, error)


def _unsupported(instruction: Instruction, error: UnsupportedError) -> DecodeError:
    message = f"the emulator does not implement {error}"
    return DecodeError(Violation("unsupported", instruction, message))


def _handlers(members: Sequence[Decoded], descriptor: Descriptor) -> Iterator[Handler]:
    batch = MfmaBatch()
    for decoded, dead in zip(members, _dead_scalars(members), strict=True):
        if batch.blocks(decoded):
            yield batch.handler(descriptor)
            batch = MfmaBatch()
        try:
            if decoded.opcode.unit == "mfma":
                batch.add(decoded)
            elif handler := _handler(decoded, descriptor, dead):
                yield handler
        except UnsupportedError as error:
            raise _unsupported(decoded.instruction, error) from None
    if batch.members:
        yield batch.handler(descriptor)


def _dead_scalars(members: Sequence[Decoded]) -> list[int]:
    """After each instruction, the scalar registers that the block overwrites without reading."""
    dead = [0]
    for decoded in members[:0:-1]:
        dead.append((dead[-1] | decoded.writes) & ~decoded.reads & SCALAR_MASK & ~EXEC_MASK)
    return dead[::-1]


def _handler(decoded: Decoded, descriptor: Descriptor, dead: int) -> Handler | None:
    unit = decoded.opcode.unit
    if unit == "branch" or decoded.name == "v_nop":
        return None
    if unit == "control" or decoded.name == "s_getpc_b64":
        return control_handler(decoded)
    if _CROSSES_LANES.match(decoded.name):
        return lane_handler(decoded)
    if unit in ("salu", "valu"):
        return alu_handler(decoded, descriptor, dead)
    return (lds_handler if unit == "lds" else global_handler)(decoded, descriptor)
