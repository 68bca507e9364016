"""2:4 sparse operands for `gemm`: of every four elements along K, at most two are not zero.

a = sparse.pack(sparse.prune(weights))  # (M, K)
d = lib.gemm(a, b)
"""

import numpy as np

from tensilegen.contract.problem import SPARSE_BLOCK
from tensilegen.errors import Error
from tensilegen.isa.formats import Format
from tensilegen.mx import Packed
from tensilegen.mx.packed import Array, format_of, k_axis

__all__ = ["pack", "prune"]


def prune(values: Array, axis: int = -1) -> Array:
    """A copy that keeps the two largest magnitudes of every four along `axis`, which is K."""
    _, axis = _checked(values, axis)
    pruned = values.copy(order="K")
    np.moveaxis(pruned, axis, -1)[~largest_two(np.moveaxis(values, axis, -1))] = 0
    return pruned


def pack(values: Array, axis: int = -1) -> Packed:
    """Store half of the elements, and their places. The elements keep the layout of `values`."""
    element, axis = _checked(values, axis)
    rows = np.moveaxis(values, axis, -1)
    kept = largest_two(rows)
    if (lost := np.moveaxis(~kept & (rows != 0), -1, axis)).any():
        raise Error(
            f"values{np.argwhere(lost)[0].tolist()} is one of more than two in its group of four "
            "along K that are not zero; use sparse.prune, or name the other axis"
        )
    data, metadata = compress(rows, kept)
    if abs(rows.strides[-2]) < abs(rows.strides[-1]):
        data = data.swapaxes(-1, -2).copy().swapaxes(-1, -2)
    return Packed(element, values.shape, axis, data, metadata=metadata)


def largest_two(rows: Array) -> Array:
    """A mask of two in every four along the last axis. NaN is largest, and ties keep the first."""
    sizes = np.nan_to_num(np.abs(rows.astype(np.float64)), nan=np.inf)
    groups = sizes.reshape(*rows.shape[:-1], rows.shape[-1] // 4, 4)
    return np.asarray((-groups).argsort(kind="stable").argsort() < 2).reshape(rows.shape)


def compress(rows: Array, kept: Array) -> tuple[Array, Array]:
    """The kept elements, and a byte for every four of them: each one's place, lowest bits first."""
    *lines, depth = rows.shape
    places = (np.flatnonzero(kept) % 4).reshape(*lines, depth // SPARSE_BLOCK, 4)
    metadata = (places << np.arange(0, 8, 2)).sum(axis=-1).astype(np.uint8)
    return rows[kept].reshape(*lines, depth // 2), metadata


def _checked(values: Array, axis: int) -> tuple[Format, int]:
    element, axis = format_of(values, "values"), k_axis(values, axis)
    if element.bits not in (8, 16):
        raise Error(f"the sparse MFMAs take f16, bf16, fp8, bf8 and i8, not {element.name}")
    if values.shape[axis] % SPARSE_BLOCK:
        raise Error(
            f"K is {values.shape[axis]}, and a sparse operand needs a multiple of {SPARSE_BLOCK}; "
            "pad both operands with zeros"
        )
    return element, axis
