"""Branches, calls and the mode register."""

from collections.abc import Callable

import numpy as np

from tensilegen.emulator.arrays import Array
from tensilegen.emulator.instructions import FP16_OVFL, M0, Decoded, UnsupportedError, named
from tensilegen.emulator.ops.alu_operands import whole_register
from tensilegen.emulator.waves import Handler, WaveGroup

# The next address: one for the group, or one for each wave.
Jump = Callable[[WaveGroup], int | Array]

_ENTRY_ADDRESS = 0x7F_0000_0000  # what s_getpc_b64 sees; nothing is mapped there
_MODE_REGISTER, _FP16_OVFL_BIT = 1, 23
# These change only timing, or are judged by the checks.
_INERT = ("s_nop", "s_waitcnt", "s_sleep", "s_setprio", "s_barrier", "s_wakeup", "s_icache_inv")


def control_handler(decoded: Decoded) -> Handler | None:
    if decoded.name in _INERT or decoded.name == "s_set_gpr_idx_off":
        return None
    if decoded.name == "s_set_gpr_idx_on":
        return _set_gpr_index(decoded)
    if decoded.name == "s_getpc_b64":
        return _link(decoded)
    if decoded.name.startswith("s_setreg"):
        return _set_mode(decoded)
    raise UnsupportedError(decoded.name)


def _link(decoded: Decoded) -> Handler:
    address = _ENTRY_ADDRESS + decoded.instruction.next_address
    words = np.array([address], np.uint64).view(np.uint32).reshape(2, 1, 1)
    return lambda group: group.write(decoded.operands[0].index, words, None)


def _set_mode(decoded: Decoded) -> Handler:
    field = decoded.instruction.field
    if (field(0, 6), field(6, 5), field(11, 5) + 1) != (_MODE_REGISTER, _FP16_OVFL_BIT, 1):
        raise UnsupportedError("writing any hardware register but the FP16_OVFL bit of MODE")
    value = whole_register(decoded.operands[1])

    def handler(group: WaveGroup) -> None:
        group.require_clean(decoded, value.registers, "the mode register")
        group.s[FP16_OVFL] = value.raw(group) & 1

    return handler


def _set_gpr_index(decoded: Decoded) -> Handler:
    """Only writes M0. The block that follows is decoded for each value that M0 takes."""
    index, mode = whole_register(decoded.operands[0]), decoded.instruction.field(8, 4) << 12

    def handler(group: WaveGroup) -> None:
        group.require_clean(decoded, index.registers, "a register index")
        group.s[M0] = group.s[M0] & 0xFFFF0F00 | index.raw(group) & 0xFF | mode

    return handler


def jump_of(decoded: Decoded) -> Jump:
    name = decoded.name
    if name.startswith("s_cbranch_"):
        return _conditional(decoded)
    target = decoded.instruction.branch_target
    destination = _indirect(decoded) if "pc_b64" in name else lambda _: target
    if not decoded.opcode.writes:
        return destination
    link = _link(decoded)

    def call(group: WaveGroup) -> int | Array:
        address = destination(group)
        link(group)
        return address

    return call


def _conditional(decoded: Decoded) -> Jump:
    (register,) = map(named, decoded.opcode.implicit_reads)
    if_set, if_clear = decoded.instruction.branch_target, decoded.instruction.next_address
    if not decoded.name.endswith(("1", "nz")):
        if_set, if_clear = if_clear, if_set
    row, is_pair = register.index, register.count == 2

    def jump(group: WaveGroup) -> int | Array:
        group.require_clean(decoded, register.mask, "a branch")
        condition = group.pairs[row // 2] if is_pair else group.s[row]
        count = np.count_nonzero(condition)
        if count == 0:
            return if_clear
        return if_set if count == len(condition) else np.where(condition[:, 0], if_set, if_clear)

    return jump


def _indirect(decoded: Decoded) -> Jump:
    pair = decoded.operands[-1]

    def jump(group: WaveGroup) -> int | Array:
        group.require_clean(decoded, pair.mask, "a branch")
        addresses = group.pairs[pair.row // 2].view(np.int64)[:, 0] - _ENTRY_ADDRESS
        return int(addresses[0]) if len(set(addresses.tolist())) == 1 else addresses

    return jump
