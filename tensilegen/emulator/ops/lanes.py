"""Instructions that only move values between lanes. Poison makes the same moves."""

from collections.abc import Callable, Sequence

import numpy as np

from tensilegen.emulator.arrays import LANES, Array
from tensilegen.emulator.faults import Poison
from tensilegen.emulator.instructions import AsmOperand, Decoded, UnsupportedError
from tensilegen.emulator.ops.alu_operands import whole_register
from tensilegen.emulator.waves import Handler, WaveGroup

# From a group and the registers read, the registers written.
Move = Callable[..., Sequence[Array]]

_QUAD_MODE = 0x8000


def lane_handler(decoded: Decoded) -> Handler:
    name, operands = decoded.name, decoded.operands
    if name == "v_readfirstlane_b32":
        return _handler(decoded, operands[1:], _read_first_lane)
    if name == "v_readlane_b32":
        lane = _selector(decoded, operands[2])
        return _handler(decoded, operands[1:2], lambda g, a: [_from_lanes(a, lane(g) & 63)])
    if name == "v_writelane_b32":
        lane = _selector(decoded, operands[2])
        return _handler(decoded, operands[:2], lambda g, old, a: _write_lane(old, a, lane(g) & 63))
    if name.startswith("v_permlane"):
        width = int(name[10:12])
        return _handler(decoded, operands, lambda _, a, b: _swap(a, b, width))
    if name == "ds_swizzle_b32":
        source = _swizzle(decoded.instruction.field(0, 16))
        return _handler(decoded, operands[1:], lambda g, a: [(a * g.lanes())[:, source]])
    address, offset = _selector(decoded, operands[1]), decoded.number("offset")
    permute = _pull if name == "ds_bpermute_b32" else _push
    return _handler(
        decoded, operands[2:], lambda g, a: [permute(g, a, address(g) + offset >> 2 & 63)]
    )


def _handler(decoded: Decoded, sources: Sequence[AsmOperand], move: Move) -> Handler:
    fields = [whole_register(operand) for operand in sources]
    targets = decoded.operands[: decoded.opcode.writes]
    reads = sum({operand.mask for operand in sources})
    obeys_exec = targets[0].kind != "s" and decoded.name != "v_writelane_b32"

    def handler(group: WaveGroup) -> None:
        results = move(group, *(field.raw(group) for field in fields))
        poisons: list[Poison | None] = [None] * len(targets)
        if group.dirty & reads:
            origin = group.origin(reads, decoded)
            moved = move(group, *(field.poison(group) for field in fields))
            poisons = [Poison(bits[None], origin) for bits in moved]
        for target, result, poison in zip(targets, results, poisons, strict=True):
            group.write(target.index, result[None], group.active if obeys_exec else None, poison)
        if not obeys_exec:
            group.refresh_active()

    return handler


def _selector(decoded: Decoded, operand: AsmOperand) -> Callable[[WaveGroup], Array]:
    field = whole_register(operand)

    def read(group: WaveGroup) -> Array:
        lanes = None if operand.kind == "s" else group.active
        group.require_clean(decoded, operand.mask, "a lane number", lanes)
        return field.raw(group)

    return read


def _from_lanes(values: Array, lanes: Array) -> Array:
    picked: Array = values[np.arange(len(values))[:, None], lanes]
    return picked


def _read_first_lane(group: WaveGroup, values: Array) -> list[Array]:
    if group.active is None:
        return [values[:, :1]]
    return [_from_lanes(values, group.active.argmax(axis=1)[:, None])]


def _write_lane(old: Array, value: Array, lane: Array) -> list[Array]:
    return [np.where(lane == LANES, value, old)]


def _swap(first: Array, second: Array, width: int) -> list[Array]:
    """The odd runs of `width` lanes of the first change places with the even ones of the second."""
    odd, partner = LANES & width != 0, LANES ^ width
    return [np.where(odd, second[:, partner], first), np.where(odd, second, first[:, partner])]


def _pull(group: WaveGroup, values: Array, lanes: Array) -> Array:
    return _from_lanes(values * group.lanes(), lanes)


def _push(group: WaveGroup, values: Array, lanes: Array) -> Array:
    """Of several lanes that push to one, the highest wins."""
    result, active = np.zeros_like(values), group.lanes()
    result[active.nonzero()[0], lanes[active]] = values[active]
    return result


def _swizzle(pattern: int) -> Array:
    if pattern >= 0xC000:
        raise UnsupportedError("the rotate and FFT modes of ds_swizzle_b32")
    if pattern & _QUAD_MODE:
        return LANES & ~3 | pattern >> 2 * (LANES & 3) & 3
    keep, force, flip = (pattern >> shift & 31 for shift in (0, 5, 10))
    return (LANES & (32 | keep) | force) ^ flip
