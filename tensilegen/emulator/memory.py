"""Global memory: the caller's arrays, in place, with nothing mapped between them."""

import ctypes
from itertools import chain

import numpy as np

from tensilegen.emulator.arrays import Array, windows
from tensilegen.emulator.far import FarArray
from tensilegen.errors import Error
from tensilegen.isa.arithmetic import round_up

# Every array has a slot of the 48-bit address space to itself. The lower half has large slots, and
# once those are taken, the upper half has many small ones.
_LARGE_SLOT, _SMALL_SLOT, _HALF = 1 << 40, 1 << 34, 1 << 47
_PAGE = 256
RUN_ALIGNMENT = 16


def _slot_bytes(address: int) -> int:
    return _LARGE_SLOT if address < _HALF else _SMALL_SLOT


class MappedArray:
    """The bytes from an array's first element to its last."""

    def __init__(self, array: Array, name: str, slot: int, writable: bool, poisoned: bool) -> None:
        if min(array.strides, default=0) < 0:
            raise Error(f"{name} has a negative stride")
        if writable and not array.flags.writeable:
            raise Error(f"{name} is a read-only array")
        axes = sorted((stride, n) for stride, n in zip(array.strides, array.shape, strict=True))
        span = array.size and array.itemsize + sum(stride * (n - 1) for stride, n in axes)
        room = _slot_bytes(slot)
        if span > room // 2:
            raise Error(f"{name} spans {span} bytes; the emulator maps at most {room // 2}")
        self.slot_end = slot + room
        self.name = name
        self.writable = writable
        self._array = array  # keeps the bytes alive
        host = array.ctypes.data
        self._far = array.storage if isinstance(array, FarArray) else None
        if self._far:
            self.bytes = self._far.bytes
        else:
            self.bytes = np.ctypeslib.as_array((ctypes.c_uint8 * span).from_address(host))
        # A 4 GiB boundary runs through the array, so that a lost carry is a fault.
        self.start = slot + room // 4 - span // 2 // _PAGE * _PAGE + host % _PAGE
        self.end = self.start + span
        # Zeros cost nothing until they are touched, so the bits kept are those that are defined.
        self.defined = np.zeros(span, np.uint8) if poisoned else None
        self._run, self._gapped = self._runs(axes if writable and span else [], array.itemsize)

    def read(self, offsets: Array, width: int) -> Array:
        items: Array = windows(self.bytes, width)[self._stored_at(offsets)]
        return items

    def write(self, offsets: Array, items: Array) -> None:
        windows(self.bytes, items.itemsize)[self._stored_at(offsets)] = items

    def _stored_at(self, offsets: Array) -> Array:
        return self._far.locate(offsets) if self._far else offsets

    def _runs(self, axes: list[tuple[int, int]], run: int) -> tuple[int, list[tuple[int, int]]]:
        """The bytes of a contiguous run, and the (stride, count) of the axes that repeat it."""
        gapped: list[tuple[int, int]] = []
        extent = run
        for stride, count in axes:
            if count == 1:
                continue
            if stride < extent:
                raise Error(f"the elements of {self.name} overlap, so it cannot be written")
            if stride == run and not gapped:
                run *= count
            else:
                gapped.insert(0, (stride, count))
            extent += stride * (count - 1)
        return run, gapped

    @property
    def packed_bytes(self) -> int:
        """The bound of the places that `locate` gives."""
        size = self._padded_run
        for _, count in self._gapped:
            size *= count
        return size

    @property
    def _padded_run(self) -> int:
        return round_up(self._run, RUN_ALIGNMENT)

    def locate(self, offsets: Array, width: int) -> tuple[Array, Array | None]:
        """Where accesses lie once the gaps are closed, and which touch a gap, if any do."""
        if not self._gapped:
            return offsets, None
        run, in_gap = np.zeros_like(offsets), np.zeros(offsets.shape, bool)
        for stride, count in self._gapped:
            index = offsets // stride
            offsets = offsets - index * stride
            run = run * count + index
            in_gap |= index >= count
        in_gap |= offsets > self._run - width
        return run * self._padded_run + offsets, in_gap if in_gap.any() else None


class Memory:
    """The arrays that kernels may touch."""

    def __init__(self) -> None:
        self._regions: dict[int, MappedArray] = {}

    def map(
        self, array: Array, name: str, *, writable: bool = False, poisoned: bool = False
    ) -> int:
        """Give an array an address, without copying it.

        A poisoned array is scratch space: it starts uninitialised, and may be left so.
        """
        slots = chain(range(_LARGE_SLOT, _HALF, _LARGE_SLOT), range(_HALF, 2 * _HALF, _SMALL_SLOT))
        slot = next((slot for slot in slots if slot not in self._regions), None)
        if slot is None:
            raise Error(f"a Memory holds at most {len(self._regions)} arrays")
        self._regions[slot] = MappedArray(array, name, slot, writable, poisoned)
        return self._regions[slot].start

    def unmap(self, address: int) -> None:
        """Forget the array that `map` put at this address."""
        if self._regions.pop(address & -_slot_bytes(address), None) is None:
            raise Error(f"no array is mapped at {address:#x}")

    def nearest(self, address: int) -> MappedArray | None:
        """The only array that this address could lie in."""
        return self._regions.get(address & -_slot_bytes(address))
