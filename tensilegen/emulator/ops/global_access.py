"""Buffer, global and scalar memory instructions: their addresses, and what they do there."""

import struct
from collections.abc import Callable

import numpy as np

from tensilegen.emulator.arrays import Array, first_row, item_type, to_items, to_words
from tensilegen.emulator.checks.memory_order import Clocks
from tensilegen.emulator.code_object import Descriptor
from tensilegen.emulator.faults import Poison
from tensilegen.emulator.instructions import SCALAR_MASK, AsmOperand, Decoded, UnsupportedError
from tensilegen.emulator.ops.alu_operands import whole_register
from tensilegen.emulator.ops.lds_access import lds_writer
from tensilegen.emulator.ops.memory_data import atomic_op, store_data, widener, write_loaded
from tensilegen.emulator.ops.transfer import Transfer, orders
from tensilegen.emulator.waves import Handler, WaveGroup

# Addresses [wave, lane], the lanes that access them (None for all), and the bytes of each access.
# A buffer access that the range check cuts short has a column for each dword instead.
Locate = Callable[[WaveGroup], tuple[Array, Array | None, int]]

_BASE_BITS = (1 << 48) - 1
_DATA_FORMAT = 0xF << 15
_UNSUPPORTED_WORD_3 = 1 << 23 | 3 << 30  # ADD_TID, and any type but a buffer
_FLAG_BITS = np.frombuffer(struct.pack("<4I", 0, 0xFFFF0000, 0, 0xFFFF8000), np.uint32)
_RAW_FLAGS = struct.pack("<4I", 0, 0, 0, 0x20000)  # as nearly every descriptor has them


def global_handler(decoded: Decoded, descriptor: Descriptor) -> Handler | None:
    name, opcode = decoded.name, decoded.opcode
    if opcode.access == "cache":
        return _cache_handler(decoded) if opcode.unit == "vmem" else None
    if "scratch" in name or "format" in name or "time" in name:
        raise UnsupportedError(decoded.instruction.text)
    operands = list(decoded.operands)
    result = operands[0] if opcode.writes else None
    if name.startswith(("global_", "flat_")):
        address, *others = operands[opcode.writes :]
        data = others.pop(0) if opcode.access != "load" else None
        offset = decoded.number("offset")
        locate = _global(decoded, address, others[0] if others else AsmOperand("off"), offset)
    else:
        data = None if opcode.to_lds else operands.pop(0)
        # The assembler cuts a buffer offset to 12 bits without a word, so the text may be wrong.
        offset = decoded.instruction.field(0, 12)
        locate = _scalar(decoded, *operands) if opcode.unit == "smem" else _buffer(decoded, offset)
    if opcode.access == "load":
        locate = _aligned(decoded, locate) if opcode.to_lds else locate
        handler = _load(decoded, locate, _sink(decoded, result, descriptor, offset))
        return _argument_load(decoded, handler) if name.startswith("s_load_") else handler
    assert data is not None
    return (_store if opcode.access == "store" else _atomic)(decoded, locate, data)


def _cache_handler(decoded: Decoded) -> Handler:
    effective = "sc1" in decoded.modifiers

    def write_back(group: WaveGroup) -> None:
        store_log = group.launch.run.store_log
        for order in orders(group, decoded):
            order.in_flight.append(store_log.write_back(order) if effective else Clocks())

    def invalidate(group: WaveGroup) -> None:
        for order in orders(group, decoded) if effective else ():
            order.acquired = order.known

    return write_back if decoded.name == "buffer_wbl2" else invalidate


def _pointer(group: WaveGroup, pair: AsmOperand) -> Array:
    if pair.kind == "s":
        pointers: Array = group.views["s:i64"][pair.row // 2]
        return pointers
    return to_items(group.words(pair.index, 2), 8).view(np.int64)


def _require_address(group: WaveGroup, decoded: Decoded, registers: int) -> None:
    group.require_clean(decoded, registers & SCALAR_MASK, "an address")
    group.require_clean(decoded, registers & ~SCALAR_MASK, "an address", group.active)


def _global(decoded: Decoded, address: AsmOperand, base: AsmOperand, offset: int) -> Locate:
    registers = address.mask | base.mask

    def locate(group: WaveGroup) -> tuple[Array, Array | None, int]:
        if group.dirty & registers:
            _require_address(group, decoded, registers)
        if base.count:
            addresses = _pointer(group, base) + offset + group.v[address.row]
        else:
            addresses = _pointer(group, address) + offset
        return addresses, group.active, decoded.opcode.width

    return locate


def _scalar(decoded: Decoded, base: AsmOperand, offset: AsmOperand) -> Locate:
    registers, width = base.mask | offset.mask, decoded.opcode.width
    immediate = decoded.number("offset") + int(offset.value)

    def locate(group: WaveGroup) -> tuple[Array, Array | None, int]:
        _require_address(group, decoded, registers)
        offsets = immediate + (group.s[offset.row].astype(np.int64) if offset.count else 0)
        if base.count == 2:
            return (_pointer(group, base) + offsets) & ~3, None, width
        dwords = (offsets & ~3) + np.arange(0, width, 4)
        in_range = dwords + 4 <= group.s[base.row + 2]
        return (_pointer(group, base) & _BASE_BITS & ~3) + dwords, in_range, 4

    return locate


def _buffer(decoded: Decoded, immediate: int) -> Locate:
    voffset, resource, soffset = decoded.operands[-3:]
    registers, width = voffset.mask | resource.mask | soffset.mask, decoded.opcode.width
    read_soffset = whole_register(soffset).read
    has_soffset = bool(soffset.count or soffset.value)
    if "idxen" in decoded.modifiers:
        return _structured(decoded, immediate)
    piece = width if decoded.opcode.access == "atomic" else min(width, 4)

    def locate(group: WaveGroup) -> tuple[Array, Array | None, int]:
        if group.dirty & registers:
            _require_address(group, decoded, registers)
        base, records = _resource(group, decoded, resource)
        lanes = group.v[voffset.row] if voffset.count else np.zeros_like(group.v[0])
        offsets = (lanes + immediate if immediate else lanes).astype(np.int64)
        if has_soffset:
            offsets += read_soffset(group)
        addresses, room = base + offsets, records - offsets
        if not np.count_nonzero(room < width):
            return addresses, group.active, width
        if has_soffset:
            _check_soffset(group, decoded, room, read_soffset(group), piece)
        whole, some = room >= width, room >= piece
        if group.active is not None:
            whole, some = whole & group.active, some & group.active
        if np.count_nonzero(whole) == np.count_nonzero(some):
            return addresses, whole, width
        dwords = np.arange(0, width, 4)
        in_range = some[..., None] & (room[..., None] >= dwords + 4)
        waves = len(addresses)
        return (addresses[..., None] + dwords).reshape(waves, -1), in_range.reshape(waves, -1), 4

    return locate


def _structured(decoded: Decoded, immediate: int) -> Locate:
    """With idxen, records are counted in strides, and only the index is checked (9.1.5.1)."""
    index, resource, soffset = decoded.operands[-3:]
    read_soffset = whole_register(soffset).read

    def locate(group: WaveGroup) -> tuple[Array, Array | None, int]:
        _require_address(group, decoded, index.mask | resource.mask | soffset.mask)
        base, records = _resource(group, decoded, resource)
        stride = group.s[resource.row + 1] >> 16
        if not stride.all():
            group.report(first_row(stride == 0), "unsupported", decoded, "idxen needs a stride")
        offsets = group.v[index.row].astype(np.int64) * stride + immediate + read_soffset(group)
        if "offen" in decoded.modifiers:
            offsets += group.v[index.row + 1]
        return base + offsets, (group.v[index.row] < records) & group.lanes(), decoded.opcode.width

    return locate


def _aligned(decoded: Decoded, locate: Locate) -> Locate:
    """No source says that a load to LDS works at any address, as one to registers does."""
    alignment = min(decoded.opcode.width, 4)

    def checked(group: WaveGroup) -> tuple[Array, Array | None, int]:
        addresses, active, width = locate(group)
        skew = (addresses if active is None else addresses * active) & alignment - 1
        if np.count_nonzero(skew):
            message = f"a load to LDS has an address that is no multiple of {alignment}"
            group.report(first_row(skew), "lds-load-alignment", decoded, message)
        return addresses, active, width

    return checked


def _resource(group: WaveGroup, decoded: Decoded, resource: AsmOperand) -> tuple[Array, Array]:
    """The base and NumRecords of a buffer. One with no data format is unbound, so it is empty.

    Without idxen a stride changes neither the address nor the range check (ISA manual, 9.1.5.1).
    """
    words, base = group.scalars[:, resource.row : resource.row + 4], _pointer(group, resource)
    if (words & _FLAG_BITS).tobytes() == _RAW_FLAGS * len(words):
        return base, words[:, 2:3]
    if np.count_nonzero(strange := words[:, 1] >> 30 | words[:, 3] & _UNSUPPORTED_WORD_3):
        message = "the buffer descriptor has a swizzle, ADD_TID or a type"
        group.report(first_row(strange), "unsupported", decoded, message)
    return base & _BASE_BITS, words[:, 2:3] * (words[:, 3:] & _DATA_FORMAT != 0)


def _check_soffset(
    group: WaveGroup, decoded: Decoded, room: Array, skipped: Array, piece: int
) -> None:
    """The manual leaves soffset out of the range check; gfx950 hardware is reported to count it."""
    width = decoded.opcode.width
    counted, ignored = (left.clip(0, width) // piece for left in (room, room + skipped))
    if (disputed := (counted != ignored) & group.lanes()).any():
        message = "whether this access is in range depends on whether soffset counts"
        group.report(first_row(disputed), "range-check", decoded, message)


def _transfer(group: WaveGroup, decoded: Decoded, locate: Locate) -> tuple[Transfer, int]:
    addresses, active, width = locate(group)
    if group.addresses is not None:
        every = slice(None, None, decoded.opcode.width // width)
        group.trace(decoded, addresses[:, every], None if active is None else active[:, every])
    return Transfer(group, decoded, addresses, active, width), width


def _recut(items: Array, poison: Poison | None, width: int) -> tuple[Array, Poison | None]:
    """The same bytes as items of another width."""
    if items.itemsize == width:
        return items, poison
    dtype = item_type(width)
    return items.view(dtype), poison and Poison(poison.bits.view(dtype), poison.origin)


def _sink(
    decoded: Decoded, result: AsmOperand | None, descriptor: Descriptor, offset: int
) -> Callable[[WaveGroup, Array, Poison | None], None]:
    if result is None:
        return lds_writer(decoded, descriptor, offset)
    widen, index = widener(decoded), result.index
    if result.kind == "s":
        return lambda group, items, poison: write_loaded(group, index, widen, items, poison, None)
    return lambda group, items, poison: write_loaded(
        group, index, widen, items, poison, group.active
    )


def _load(
    decoded: Decoded, locate: Locate, sink: Callable[[WaveGroup, Array, Poison | None], None]
) -> Handler:
    def handler(group: WaveGroup) -> None:
        transfer, _ = _transfer(group, decoded, locate)
        sink(group, *_recut(*transfer.load(), decoded.opcode.width))

    return handler


def _argument_load(decoded: Decoded, general: Handler) -> Handler:
    """Most scalar loads fetch arguments, which need none of the checks of other memory."""
    result, base, offset = decoded.operands
    if offset.count or offset.value < 0:
        return general
    first = int(offset.value) // 4

    def handler(group: WaveGroup) -> None:
        words = group.launch.argument_words[first : first + result.count]
        pointers = group.pairs[base.row // 2].ravel().tolist()
        is_plain = group.addresses is None and not group.dirty & base.mask
        if (
            is_plain
            and len(words) == result.count
            and {*pointers} == {group.launch.kernarg_address}
        ):
            group.write(result.index, words, None)
        else:
            general(group)

    return handler


def _store(decoded: Decoded, locate: Locate, data: AsmOperand) -> Handler:
    def handler(group: WaveGroup) -> None:
        transfer, width = _transfer(group, decoded, locate)
        transfer.store(*_recut(*store_data(group, decoded, data, decoded.opcode.width), width))

    return handler


def _atomic(decoded: Decoded, locate: Locate, data: AsmOperand) -> Handler:
    update, width = atomic_op(decoded), decoded.opcode.width
    if decoded.name.startswith("s_buffer"):
        raise UnsupportedError(decoded.name)

    def handler(group: WaveGroup) -> None:
        transfer, _ = _transfer(group, decoded, locate)
        operands = [
            store_data(group, decoded, data, width, place * width // 4)
            for place in range(update.operands)
        ]
        old, poison = transfer.update(update, operands)
        if decoded.opcode.writes:
            lanes = None if data.kind == "s" else group.active
            write_loaded(group, decoded.operands[0].index, to_words, old, poison, lanes)

    return handler
