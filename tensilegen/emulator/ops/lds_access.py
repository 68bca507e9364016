"""The ds instructions that touch LDS memory, and the LDS half of a load to LDS."""

import re
from collections.abc import Callable

import numpy as np

from tensilegen.emulator.arrays import (
    LANES,
    Array,
    bytes_of,
    first_row,
    from_elements,
    to_elements,
    to_items,
    to_words,
)
from tensilegen.emulator.code_object import Descriptor
from tensilegen.emulator.instructions import M0, Decoded, Operand, UnsupportedError, mask_of
from tensilegen.emulator.lds import Pattern
from tensilegen.emulator.ops.data import (
    Widen,
    collect,
    deliver,
    rounds,
    smeared,
    update_of,
    widener,
)
from tensilegen.emulator.waves import Group, Poison, Step

_TRANSPOSED = re.compile(r"_tr_b(\d+)")
_M0_BITS = {"gfx942": 16, "gfx950": 18}


def lds_step(decoded: Decoded, descriptor: Descriptor) -> Step:
    if "gds" in decoded.modifiers or "addtid" in decoded.name:
        raise UnsupportedError(decoded.instruction.text)
    access = _Access(decoded, descriptor)
    if decoded.opcode.access == "atomic":
        return _atomic(decoded, access)
    return _read(decoded, access) if decoded.opcode.access == "load" else _write(decoded, access)


class _Access:
    """The addresses of one ds instruction."""

    def __init__(self, decoded: Decoded, descriptor: Descriptor) -> None:
        self._decoded = decoded
        self._arch = descriptor.arch
        self._address = decoded.operands[decoded.opcode.writes]
        self._writes = decoded.opcode.access != "load"
        self.width = decoded.opcode.width
        field = decoded.instruction.field
        self.offsets: tuple[int, ...] = (field(0, 16),)
        if decoded.name.startswith(("ds_read2", "ds_write2")):
            unit = self.width * (64 if "st64" in decoded.name else 1)
            self.offsets = (unit * field(0, 8), unit * field(8, 8))

    def enter(self, group: Group) -> Pattern:
        decoded, dispatch = self._decoded, group.dispatch
        pattern = _pattern(group, decoded, self._address)
        pattern = dispatch.lds.enter(group, decoded, pattern, self.offsets, self.width)
        for offset in self.offsets:
            if lost := pattern.lost_cycles(self._arch, self.width, self._writes, offset):
                dispatch.world.bank_conflicts[decoded] += lost
        return pattern


def _pattern(group: Group, decoded: Decoded, address: Operand) -> Pattern:
    group.require_clean(decoded, address.mask, "an LDS address", group.active)
    register = group.v[address.row]
    return _remembered(group, 0, register, lambda: register.view(np.int32).astype(np.int64))


def _remembered(
    group: Group, stride: int, register: Array, addresses: Callable[[], Array]
) -> Pattern:
    source = register.tobytes()
    key = (stride, source[:32] + source[-32:])
    pattern = group.lds_patterns.get(key)
    if pattern is None or pattern.source != source or pattern.active is not group.active:
        pattern = group.lds_patterns[key] = Pattern(group, addresses(), group.active, source)
    return pattern


def _read(decoded: Decoded, access: _Access) -> Step:
    transposed = _TRANSPOSED.search(decoded.name)
    widen = _transposer(int(transposed[1])) if transposed else widener(decoded)
    first, width = decoded.operands[0].index, access.width
    halves = [(first + half * width // 4, offset) for half, offset in enumerate(access.offsets)]

    def step(group: Group) -> None:
        pattern = access.enter(group)
        if transposed:
            _check_transposed(group, decoded, pattern, access.offsets[0])
        for index, offset in halves:
            items, poison = group.dispatch.lds.read(decoded, pattern, offset, width)
            deliver(group, index, widen, items, poison, group.active)

    return step


def _transposer(bits: int) -> Widen:
    def widen(items: Array) -> Array:
        elements = to_elements(bytes_of(items), bits)
        moved = elements.reshape(len(items), 4, -1, 16).swapaxes(2, 3).reshape(elements.shape)
        return to_words(from_elements(moved, bits).view(items.dtype)[..., 0])

    return widen


def _check_transposed(group: Group, decoded: Decoded, pattern: Pattern, offset: int) -> None:
    if group.active is not None:
        message = "a transposed read needs every lane active"
        group.report(first_row(~group.active), "misuse", decoded, message)
    if (pattern.spacing_bits | pattern.lowest + offset) & 7:
        message = "a transposed read needs addresses aligned to 8 bytes"
        group.report(first_row(pattern.addresses + offset & 7), "misuse", decoded, message)


def _write(decoded: Decoded, access: _Access) -> Step:
    halves = list(zip(decoded.operands[1:], access.offsets, strict=True))

    def step(group: Group) -> None:
        pattern = access.enter(group)
        for data, offset in halves:
            items, poison = collect(group, decoded, data, access.width)
            group.dispatch.lds.write(group, decoded, pattern, offset, items, poison)

    return step


def _atomic(decoded: Decoded, access: _Access) -> Step:
    update, (offset,), width = update_of(decoded), access.offsets, access.width

    def step(group: Group) -> None:
        lds, pattern = group.dispatch.lds, access.enter(group)
        data, data_poison = collect(group, decoded, decoded.operands[-1], width)
        lanes = np.flatnonzero(group.lanes() if pattern.active is None else pattern.active)
        for places in rounds(pattern.index.ravel()[lanes]):
            turn = np.zeros(data.shape, bool)
            turn.flat[lanes[places]] = True
            part = Pattern(group, pattern.addresses, turn)
            old, poison = lds.read(decoded, part, offset, width)
            spoilt = smeared([poison, data_poison])
            lds.write(group, decoded, part, offset, update(old, data), spoilt)
            if decoded.opcode.writes:
                deliver(group, decoded.operands[0].index, to_words, old, poison, turn)

    return step


def lds_writer(
    decoded: Decoded, descriptor: Descriptor, offset: int
) -> Callable[[Group, Array, Poison | None], None]:
    """What a load to LDS does with its items. A narrow one fills a dword."""
    width = max(decoded.opcode.width, 4)
    stride, widen = 4 if width == 4 else 16, widener(decoded)
    m0_mask = (1 << _M0_BITS[descriptor.arch]) - 1

    def write(group: Group, items: Array, poison: Poison | None) -> None:
        group.require_clean(decoded, mask_of(M0), "an LDS address")
        m0, lds = group.s[M0], group.dispatch.lds
        pattern = _remembered(group, stride, m0, lambda: (m0 & m0_mask) + stride * LANES)
        pattern = lds.enter(group, decoded, pattern, (offset,), width)
        if items.itemsize < width:
            items = to_items(widen(items), width)
            poison = poison and Poison(to_items(widen(poison.bits), width), poison.origin)
        lds.write(group, decoded, pattern, offset, items, poison)

    return write
