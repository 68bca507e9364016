"""The matrix instructions. Independent ones of one form run as a single product.

They ignore EXEC. Poison in a row of A, a column of B or an element of C reaches only the results
that use it.
"""

from collections.abc import Hashable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from tensilegen.emulator.arrays import ALL_BITS, Array, to_elements
from tensilegen.emulator.code_object import Descriptor
from tensilegen.emulator.instructions import VECTOR, Decoded, UnsupportedError
from tensilegen.emulator.ops.data_types import dtype_of, flush, kinds, values_of
from tensilegen.emulator.waves import Handler, WaveGroup
from tensilegen.isa.formats import E8M0, MX_BLOCK, Format, format_for
from tensilegen.isa.mfma import F8F6F4_STEMS, Mfma, find_mfma
from tensilegen.isa.targets import WAVE_SIZE

_XF32_BITS = 0xFFFFE000
_LARGEST_BATCH = 64  # keeps the temporaries of a full group in the CPU's caches


class MfmaBatch:
    """Matrix instructions whose execution is put off until something depends on it."""

    def __init__(self) -> None:
        self.members: list[Decoded] = []
        self._reads = self._writes = 0

    def blocks(self, decoded: Decoded) -> bool:
        """Whether the batch must run before this instruction."""
        if not self.members:
            return False
        if (decoded.reads | decoded.writes) & self._writes:
            return True
        if decoded.opcode.unit != "mfma":
            return bool(decoded.writes & self._reads)
        return len(self.members) == _LARGEST_BATCH or _form(decoded) != _form(self.members[0])

    def add(self, decoded: Decoded) -> None:
        _, a, b, _, *scales = decoded.operands
        if any(operand.index < VECTOR for operand in (a, b, *scales)):
            raise UnsupportedError("a matrix or a scale that is not in vector registers")
        self.members.append(decoded)
        self._reads |= decoded.reads
        self._writes |= decoded.writes

    def handler(self, descriptor: Descriptor) -> Handler:
        return _Product(self.members, self._reads, self._writes, descriptor).run


def _form(decoded: Decoded) -> Hashable:
    addend, get = decoded.operands[3], decoded.modifiers.get
    constant = None if addend.count else repr(addend.value)
    return decoded.name, constant, get("cbsz"), get("abid"), get("blgp"), get("neg")


class _Layout(NamedTuple):
    rows: tuple[int, ...]  # an order of A's rows that makes a product lie as D's registers do
    results: Array | None  # and where to take D's items from, when no order can


@cache
def _layout(mfma: Mfma) -> _Layout:
    rows = tuple(sorted(range(mfma.m), key=lambda i: mfma.output_place(0, i, 0)[::-1]))
    places = [mfma.output_place(*at) for at in product(range(mfma.blocks), rows, range(mfma.m))]
    order = [item * WAVE_SIZE + lane for lane, item in places]
    return _Layout(rows, None if order == sorted(order) else np.argsort(order))


@cache
def _input_places(mfma: Mfma, rows: tuple[int, ...], bits: int, lanes: tuple[int, ...]) -> Array:
    """For each [block, row, k], its place among a wave's elements."""
    points = product(range(mfma.blocks), rows, range(mfma.k))
    places = (mfma.input_place(*at, bits) for at in points)
    flat = [lanes[lane] * mfma.inputs_per_lane + item for lane, item in places]
    return np.array(flat).reshape(mfma.blocks, mfma.m, mfma.k)


def _broadcast(decoded: Decoded, mfma: Mfma, side: int) -> tuple[int, ...]:
    """The lane from which each lane's A or B is fetched."""
    lanes = range(WAVE_SIZE)
    if mfma.inputs in ("f64", "f8f6f4"):
        return tuple(lanes)
    if side == 0:
        # Each run of 2^cbsz blocks takes A from its member number abid.
        run = min(1 << decoded.number("cbsz"), mfma.blocks)
        chosen = decoded.number("abid") % run
        return tuple(lane + mfma.m * (chosen - lane // mfma.m % run) for lane in lanes)
    pattern = decoded.number("blgp")
    size, start = ((64, 0), (32, 0), (32, 32), (64, 16), *((16, 16 * n) for n in range(4)))[pattern]
    return tuple((lane % size + start) % WAVE_SIZE for lane in lanes)


def _format(decoded: Decoded, mfma: Mfma, side: int, arch: str) -> Format:
    if mfma.inputs == "f8f6f4":
        return format_for(F8F6F4_STEMS[decoded.number(("cbsz", "blgp")[side])], arch)
    return format_for(mfma.inputs.split("_")[-side], arch)


def _poison_at(group: WaveGroup, rows: Array) -> Array:
    """As `group.v[rows]` gives values."""
    words = np.array([group.poison_of(VECTOR + row) for row in rows.ravel().tolist()])
    return words.reshape(*rows.shape, *words.shape[1:])


class _MfmaInputs:
    """The distinct A operands of a batch, or B operands, as [operand, wave, block, row, k]."""

    def __init__(
        self, members: Sequence[Decoded], mfma: Mfma, side: int, descriptor: Descriptor
    ) -> None:
        first = members[0]
        self._format = _format(first, mfma, side, descriptor.arch)
        self._flushes = descriptor.flushes_f32 and mfma.inputs == "f32"
        self._negated = first.flags("neg")[side]
        rows = tuple(range(mfma.m)) if side else _layout(mfma).rows
        self._places = _input_places(mfma, rows, self._format.bits, _broadcast(first, mfma, side))
        keys = [self._key(member, side) for member in members]
        distinct = list(dict.fromkeys(keys))
        self.choice = np.array([distinct.index(key) for key in keys])
        table = np.array(distinct)
        self._rows = table[:, :1] + np.arange(mfma.inputs_per_lane * self._format.bits // 32)
        self._scale_rows = table[:, 1] if len(first.operands) > 4 else None
        self._scale_shifts = table[:, 2, None, None].astype(np.uint32)
        self._scale_lanes = np.array(rows)[:, None] + mfma.m * np.arange(mfma.k // MX_BLOCK)

    @staticmethod
    def _key(member: Decoded, side: int) -> tuple[int, int, int]:
        data = member.operands[1 + side]
        scale = member.operands[4 + side] if len(member.operands) > 4 else data
        byte = member.flags("op_sel")[side] + 2 * member.flags("op_sel_hi")[side]
        return data.row, scale.row, 8 * byte

    def values(self, group: WaveGroup) -> Array:
        codes, fmt = self._elements(group.v[self._rows]), self._format
        if fmt.bits <= 16:
            values = values_of(fmt).take(codes)
        else:
            values = (codes & _XF32_BITS if fmt.stem == "xf32" else codes).view(dtype_of(fmt))
        if self._scale_rows is not None:
            # The product of two scales can leave the range of f32 while the result does not.
            scales = values_of(E8M0).take(self._scales(group.v[self._scale_rows])).astype(float)
            blocks = values.reshape(*scales.shape, MX_BLOCK) * scales[..., None]
            return np.reshape(blocks, values.shape)
        return -values if self._negated else flush(values) if self._flushes else values

    def poisoned_rows(self, group: WaveGroup) -> Array:
        bits = self._elements(_poison_at(group, self._rows))
        if self._scale_rows is not None:
            scales = self._scales(_poison_at(group, self._scale_rows))
            bits = np.concatenate([bits, scales[:, :, None]], axis=-1)
        rows: Array = bits.max(axis=-1) != 0
        return rows

    def _elements(self, words: Array) -> Array:
        by_lane = np.ascontiguousarray(words.transpose(0, 2, 3, 1))
        data = by_lane.reshape(*by_lane.shape[:2], -1).view(np.uint8)
        return to_elements(data, self._format.bits).take(self._places, axis=2)

    def _scales(self, words: Array) -> Array:
        codes: Array = (words >> self._scale_shifts & 255).take(self._scale_lanes, axis=2)
        return codes


class _SparseInputs(_MfmaInputs):
    """The stored half of a sparse A. Two bits for each element say which of four k it has."""

    def __init__(self, members: Sequence[Decoded], mfma: Mfma, descriptor: Descriptor) -> None:
        super().__init__(members, mfma.shortened(2), 0, descriptor)
        keys = dict.fromkeys(self._key(member, 0) for member in members)
        self._metadata_rows = np.array([row for _, row, _ in keys])
        first, width = members[0], mfma.inputs_per_lane
        chosen = 0 if first.number("cbsz") % 4 else first.number("abid") % (32 // width)
        self._lanes, items = np.divmod(self._places, width // 2)
        self._shifts = (chosen * width + 2 * items).astype(np.uint32)
        self._groups = np.arange(mfma.k // 2) // 2 * 4

    @staticmethod
    def _key(member: Decoded, side: int) -> tuple[int, int, int]:
        return member.operands[1 + side].row, member.operands[3].row, 0

    def _fields(self, words: Array) -> Array:
        fields: Array = words.take(self._lanes, axis=2) >> self._shifts & 3
        return fields

    def poisoned_rows(self, group: WaveGroup) -> Array:
        metadata = self._fields(_poison_at(group, self._metadata_rows))
        rows: Array = super().poisoned_rows(group) | metadata.any(axis=-1)
        return rows

    def times(self, group: WaveGroup, b: Array) -> Array:
        """`b` is [instruction, wave, block, j, k]. What A skips has no effect, even as NaN."""
        a, ks = self.values(group), self._groups + self._fields(group.v[self._metadata_rows])
        if not np.isfinite(b).all():
            met = np.take_along_axis(b[..., None, :, :], ks[self.choice][..., None, :], axis=-1)
            return np.asarray((a[self.choice][..., None, :] * met).sum(axis=-1))
        halves = np.zeros((2, *a.shape[:-1], b.shape[-1]), a.dtype)
        for first, half in enumerate(halves):
            np.put_along_axis(half, ks[..., first::2], a[..., first::2], axis=-1)
        return np.asarray(halves.sum(axis=0)[self.choice] @ b.swapaxes(3, 4))


class _Product:
    def __init__(
        self, members: Sequence[Decoded], reads: int, writes: int, descriptor: Descriptor
    ) -> None:
        self._members, self._reads, self._writes = members, reads, writes
        first = members[0]
        mfma = find_mfma(descriptor.arch, first.name)
        self._sparse = _SparseInputs(members, mfma, descriptor) if mfma.sparse else None
        self._a = self._sparse or _MfmaInputs(members, mfma, 0, descriptor)
        self._b = _MfmaInputs(members, mfma, 1, descriptor)
        self._results = _layout(mfma).results
        self._dtype = dtype_of(format_for(mfma.output, descriptor.arch))
        self._flushes = descriptor.flushes_f32 and mfma.inputs == "f32"
        self._negated = first.flags("neg")[2]
        registers = np.arange(mfma.output_registers)
        self._d_rows, self._c_rows = (
            np.array([member.operands[place].row for member in members])[:, None] + registers
            for place in (0, 0 if mfma.sparse else 3)
        )
        self._constant: Array | None = None
        if not first.operands[3].count:
            bits = kinds(descriptor.arch, False)[mfma.output].constant_bits(first.operands[3].value)
            self._constant = np.array(bits, f"u{self._dtype.itemsize}").view(self._dtype)

    def run(self, group: WaveGroup) -> None:
        b = self._b.values(group)
        if self._sparse:
            products = self._sparse.times(group, b[self._b.choice])
        else:
            products = self._a.values(group)[self._a.choice] @ b.swapaxes(3, 4)[self._b.choice]
        addend = self._numbers(group.v[self._c_rows]) if self._constant is None else self._constant
        if self._flushes:
            addend = flush(addend)
        items = self._as_registers(products)
        if self._dtype.kind == "i":
            items = items.astype(self._dtype)
        result = (items - addend if self._negated else items + addend).astype(
            self._dtype, copy=False
        )
        if group.dirty & self._reads:
            self._track(group)
        else:
            group.dirty &= ~self._writes
        group.v[self._d_rows] = self._words(flush(result) if self._flushes else result)

    def _as_registers(self, products: Array) -> Array:
        """From [instruction, wave, block, i, j] to [instruction, item, wave, lane]."""
        flat = products.reshape(*products.shape[:2], -1)
        if self._results is not None:
            flat = flat.take(self._results, axis=2)
        return flat.reshape(*flat.shape[:2], -1, WAVE_SIZE).swapaxes(1, 2)

    def _numbers(self, words: Array) -> Array:
        if self._dtype.itemsize == 4:
            return words.view(self._dtype)
        pairs: Array = words[:, 1::2].astype(np.uint64) << 32 | words[:, 0::2]
        return pairs.view(self._dtype)

    def _words(self, numbers: Array) -> Array:
        if self._dtype.itemsize == 4:
            return numbers.view(np.uint32)
        halves = np.moveaxis(numbers[..., None].view(np.uint32), 4, 2)
        return halves.reshape(len(numbers), -1, *numbers.shape[2:])

    def _track(self, group: WaveGroup) -> None:
        rows = self._a.poisoned_rows(group)[self._a.choice]
        columns = self._b.poisoned_rows(group)[self._b.choice]
        poisoned = self._as_registers(rows[..., None] | columns[..., None, :])
        per_item = self._dtype.itemsize // 4
        if self._constant is None:
            addend = _poison_at(group, self._c_rows)
            poisoned = poisoned | (addend[:, ::per_item] | addend[:, per_item - 1 :: per_item] != 0)
        words = poisoned.repeat(per_item, axis=1) * np.uint32(ALL_BITS)
        origins = [
            group.origin(member.reads, member) if group.dirty & member.reads else None
            for member in self._members
        ]
        for member, bits, origin in zip(self._members, words, origins, strict=True):
            group.write_poison(member.operands[0].index, bits, None, origin)
