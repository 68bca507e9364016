"""The ds instructions that touch LDS memory, and the LDS half of a load to LDS."""

import re
from collections.abc import Callable
from functools import partial

import numpy as np

from tensilegen.emulator import arrays
from tensilegen.emulator.arrays import LANES, Array, bytes_of, first_row, to_items, to_words
from tensilegen.emulator.checks.lds_races import LdsOp
from tensilegen.emulator.code_object import Descriptor
from tensilegen.emulator.faults import Poison
from tensilegen.emulator.instructions import M0, Decoded, UnsupportedError, mask_of
from tensilegen.emulator.lds import LdsAddresses
from tensilegen.emulator.ops import memory_data
from tensilegen.emulator.waves import Handler, WaveGroup

_TRANSPOSED = re.compile(r"_tr_b(\d+)")
_M0_BITS = {"gfx942": 16, "gfx950": 18}


def lds_handler(decoded: Decoded, descriptor: Descriptor) -> Handler:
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

    def enter(self, group: WaveGroup) -> LdsAddresses:
        decoded = self._decoded
        group.require_clean(decoded, self._address.mask, "an LDS address", group.active)
        register = group.v[self._address.row]
        pattern = _cached(group, 0, register, lambda: register.view(np.int32).astype(np.int64))
        pattern = _checked(group, decoded, pattern, self.offsets, self.width)
        for offset in self.offsets:
            if lost := pattern.lost_cycles(self._arch, self.width, self._writes, offset):
                group.launch.run.bank_conflicts[decoded] += lost
        return pattern


def _pattern(group: WaveGroup, addresses: Array, active: Array | None) -> LdsAddresses:
    bases = np.array([wave.workgroup.lds_base for wave in group.waves])[:, None]
    return LdsAddresses(addresses, active, bases, group.launch.races)


def _checked(
    group: WaveGroup, decoded: Decoded, pattern: LdsAddresses, offsets: tuple[int, ...], width: int
) -> LdsAddresses:
    """Log an access for the race check. Gives its addresses, less any lanes out of bounds."""
    size, start, stop = group.launch.lds.size, min(offsets), max(offsets) + width
    if pattern.lowest + start < 0 or pattern.highest + stop > size:
        first, last = pattern.addresses + start, pattern.addresses + stop - 1
        outside = ((first < 0) | (last >= size)) & group.lanes()
        if outside.any():
            span = f"{first[outside][0]} to {last[outside][0]}"
            message = f"LDS bytes {span} are accessed, and the workgroup has {size}"
            group.report(first_row(outside), "lds-bounds", decoded, message)
        pattern = _pattern(group, pattern.addresses, group.lanes() & ~outside)
    site = LdsOp(decoded, offsets, width, group.outstanding[decoded])
    for wave, footprint in zip(group.waves, pattern.footprints, strict=True):
        wave.lds_log.accesses.append((site, footprint))
    for offset in offsets if group.addresses is not None else ():
        group.trace(decoded, pattern.addresses + offset, pattern.active)
    return pattern


def _store(
    group: WaveGroup, op: Decoded, at: LdsAddresses, offset: int, data: Array, poison: Poison | None
) -> None:
    if not at.is_empty:
        group.launch.lds.write(at, offset, data, poison)
        holds = partial(group.launch.lds.holds, at, offset, data)
        for row, wave in enumerate(group.waves):
            wave.lds_log.writes.append((op, holds, row))
        group.launch.run.progress += 1


def _cached(
    group: WaveGroup, stride: int, register: Array, addresses: Callable[[], Array]
) -> LdsAddresses:
    source = register.tobytes()
    key = (stride, source[:32] + source[-32:])
    pattern = group.lds_patterns.get(key)
    if pattern is None or pattern.source != source or pattern.active is not group.active:
        pattern = group.lds_patterns[key] = _pattern(group, addresses(), group.active)
        pattern.source = source
    return pattern


def _read(decoded: Decoded, access: _Access) -> Handler:
    transposed = _TRANSPOSED.search(decoded.name)
    widen = _transposer(int(transposed[1])) if transposed else memory_data.widener(decoded)
    first, width = decoded.operands[0].index, access.width
    halves = [(first + half * width // 4, offset) for half, offset in enumerate(access.offsets)]

    def handler(group: WaveGroup) -> None:
        pattern = access.enter(group)
        if transposed:
            _check_transposed(group, decoded, pattern, access.offsets[0])
        for index, offset in halves:
            items, poison = group.launch.lds.read(decoded, pattern, offset, width)
            memory_data.write_loaded(group, index, widen, items, poison, group.active)

    return handler


def _transposer(bits: int) -> memory_data.Widen:
    def widen(items: Array) -> Array:
        elements = arrays.to_elements(bytes_of(items), bits)
        moved = elements.reshape(len(items), 4, -1, 16).swapaxes(2, 3).reshape(elements.shape)
        return to_words(arrays.from_elements(moved, bits).view(items.dtype)[..., 0])

    return widen


def _check_transposed(
    group: WaveGroup, decoded: Decoded, pattern: LdsAddresses, offset: int
) -> None:
    if group.active is not None:
        message = "a transposed read needs every lane active"
        group.report(first_row(~group.active), "misuse", decoded, message)
    if (pattern.spacing_bits | pattern.lowest + offset) & 7:
        message = "a transposed read needs addresses aligned to 8 bytes"
        group.report(first_row(pattern.addresses + offset & 7), "misuse", decoded, message)


def _write(decoded: Decoded, access: _Access) -> Handler:
    halves = list(zip(decoded.operands[1:], access.offsets, strict=True))

    def handler(group: WaveGroup) -> None:
        pattern = access.enter(group)
        for data, offset in halves:
            items, poison = memory_data.store_data(group, decoded, data, access.width)
            _store(group, decoded, pattern, offset, items, poison)

    return handler


def _atomic(decoded: Decoded, access: _Access) -> Handler:
    update, (offset,), width = memory_data.atomic_op(decoded), access.offsets, access.width
    result, source = decoded.operands[0], decoded.operands[-1]

    def handler(group: WaveGroup) -> None:
        lds, pattern = group.launch.lds, access.enter(group)
        data, data_poison = memory_data.store_data(group, decoded, source, width)
        lanes = np.flatnonzero(group.lanes() if pattern.active is None else pattern.active)
        for places in memory_data.rounds(pattern.index.ravel()[lanes]):
            turn = np.zeros(data.shape, bool)
            turn.flat[lanes[places]] = True
            part = _pattern(group, pattern.addresses, turn)
            old, poison = lds.read(decoded, part, offset, width)
            poisoned = memory_data.spread_poison([poison, data_poison])
            _store(group, decoded, part, offset, update(old, data), poisoned)
            if decoded.opcode.writes:
                memory_data.write_loaded(group, result.index, to_words, old, poison, turn)

    return handler


def lds_writer(
    decoded: Decoded, descriptor: Descriptor, offset: int
) -> Callable[[WaveGroup, Array, Poison | None], None]:
    """What a load to LDS does with its items. A narrow one fills a dword."""
    width = max(decoded.opcode.width, 4)
    stride, widen = 4 if width == 4 else 16, memory_data.widener(decoded)
    m0_mask = (1 << _M0_BITS[descriptor.arch]) - 1

    def write(group: WaveGroup, items: Array, poison: Poison | None) -> None:
        group.require_clean(decoded, mask_of(M0), "an LDS address")
        m0 = group.s[M0]
        pattern = _cached(group, stride, m0, lambda: (m0 & m0_mask) + stride * LANES)
        pattern = _checked(group, decoded, pattern, (offset,), width)
        if items.itemsize < width:
            items = to_items(widen(items), width)
            poison = poison and Poison(to_items(widen(poison.bits), width), poison.origin)
        _store(group, decoded, pattern, offset, items, poison)

    return write
