"""Tensors whose lines lie gigabytes apart in the emulator's memory, and close together in ours."""

from itertools import count
from types import SimpleNamespace
from typing import Any

import numpy as np

from tensilegen.emulator.arrays import Array, windows

_WIDEST_ACCESS = 16
_KEPT_GAP = 4 * _WIDEST_ACCESS  # bytes; an access that starts in one line cannot reach across it
# No process can own these addresses. Each tensor has its own range, so none seems to overlap.
_UNMAPPED, _RANGE, _RANGES = 1 << 62, 1 << 40, 1 << 21
_numbers = count()


class FarBytes:
    """Equal lines at any offsets. Long gaps between them are shortened, and hold `fill`."""

    def __init__(self, lines: Array, starts: Array, fill: Array) -> None:
        order, self._length = np.argsort(starts, kind="stable"), lines.shape[1]
        self._starts = starts[order]
        distances = np.minimum(np.diff(self._starts, prepend=0), self._length + _KEPT_GAP)
        self._stored_starts = distances.cumsum()
        size = int(self._stored_starts[-1]) + self._length + _KEPT_GAP
        self.bytes = np.full(size // fill.itemsize, fill).view(np.uint8)
        self._lines = self._stored_starts[np.argsort(order)]
        view = windows(self.bytes, self._length)
        view[self._lines] = lines.view(view.dtype)[:, 0]

    def locate(self, offsets: Array) -> Array:
        """Where in `bytes` the accesses at these offsets lie."""
        line = self._starts.searchsorted(offsets + _WIDEST_ACCESS, "right") - 1
        within = offsets - self._starts[line]
        deep_in_gap = within - self._length >= 2 * _WIDEST_ACCESS
        within = np.where(deep_in_gap, self._length + within % _WIDEST_ACCESS, within)
        return np.asarray(self._stored_starts[line] + within)

    def lines(self) -> Array:
        return np.asarray(windows(self.bytes, self._length)[self._lines])


class FarArray(np.ndarray[Any, Any]):
    """A shape, strides and a type for `Memory.map`. Only `dense` may read its elements."""

    storage: FarBytes

    def __array_finalize__(self, parent: Any) -> None:
        if isinstance(parent, FarArray):
            self.storage = parent.storage

    def dense(self) -> Array:
        """A copy of the elements, for the array that `far_array` gave."""
        return np.reshape(self.storage.lines().view(self.dtype), self.shape)

    def __repr__(self) -> str:
        return f"<far array {self.shape} of {self.dtype}>"

    __str__ = __repr__


def far_array(
    values: Array, strides: tuple[int, int], fill: Array, misalignment: int = 0
) -> FarArray:
    """`values` (batch, lines, length), with a batch stride and a line stride in bytes."""
    batch, lines, length = values.shape
    starts = np.arange(batch)[:, None] * strides[0] + np.arange(lines) * strides[1]
    size = values.itemsize
    interface = {
        "version": 3,
        "data": (_UNMAPPED + next(_numbers) % _RANGES * _RANGE + misalignment, False),
        "shape": values.shape,
        "strides": (*strides, size),
        "typestr": f"|V{size}",
    }
    described = np.asarray(SimpleNamespace(__array_interface__=interface))
    array = described.view(values.dtype).view(FarArray)
    as_bytes = np.ascontiguousarray(values).reshape(-1, length).view(np.uint8)
    array.storage = FarBytes(as_bytes, starts.ravel(), fill)
    return array
