"""What memory instructions of every kind do with their data registers."""

import re
from collections.abc import Callable, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np

from tensilegen.emulator.arrays import Array, to_items, to_words
from tensilegen.emulator.faults import Poison
from tensilegen.emulator.instructions import AsmOperand, Decoded, UnsupportedError, mask_of
from tensilegen.emulator.ops.arithmetic import maximum, minimum
from tensilegen.emulator.waves import WaveGroup
from tensilegen.isa.arithmetic import ceil_div

Widen = Callable[[Array], Array]


def widener(decoded: Decoded) -> Widen:
    """How loaded items, and their poison, become registers. A d16 load clears the other half."""
    signed = re.search(r"_(sbyte|sshort|i8|i16)", decoded.name)
    if not signed and "_d16" not in decoded.name:
        return to_words
    keep = 0xFFFF if "_d16" in decoded.name else 0xFFFFFFFF
    shift = 16 * decoded.name.endswith("_hi")
    element = f"{'i' if signed else 'u'}{decoded.opcode.width}"
    return lambda items: ((items.view(element).astype(np.uint32) & keep) << shift)[None]


def write_loaded(
    group: WaveGroup,
    index: int,
    widen: Widen,
    items: Array,
    poison: Poison | None,
    lanes: Array | None,
) -> None:
    if poison is not None:
        poison = Poison(widen(poison.bits), poison.origin)
    group.write(index, widen(items), lanes, poison)


def store_data(
    group: WaveGroup, decoded: Decoded, data: AsmOperand, width: int, skip: int = 0
) -> tuple[Array, Poison | None]:
    """The items that a store or an atomic takes from its registers, less the first `skip`."""
    index, count = data.index + skip, ceil_div(width, 4)
    high = decoded.name.endswith("_d16_hi")
    words = group.words(index, count)
    items = to_items(words >> 16 if high else words, width)
    registers = mask_of(index, count)
    if not group.dirty & registers:
        return items, None
    bits = group.poison_words(index, count)
    bits = to_items(bits >> 16 if high else bits, width)
    return items, Poison(bits, group.origin(registers, decoded))


_UPDATES: MappingProxyType[str, Callable[..., Any]] = MappingProxyType(
    {
        "add": np.add,
        "sub": np.subtract,
        "min": minimum,
        "max": maximum,
        "and": np.bitwise_and,
        "or": np.bitwise_or,
        "xor": np.bitwise_xor,
        "swap": lambda _, data: data,
        "wrxchg": lambda _, data: data,
        "cmpswap": lambda old, data, expected: np.where(old == expected, data, old),
        "inc": lambda old, limit: np.where(old >= limit, 0, old + 1),
        "dec": lambda old, limit: np.where((old == 0) | (old > limit), limit, old - 1),
    }
)
_ATOMIC = re.compile(
    rf"(?:ds|\w+_atomic)_(?:pk_)?(s|u)?({'|'.join(_UPDATES)})(?:_rtn)?(?:_(bf|[bfiu])(\d+)|_x2)?"
)


class AtomicOp(NamedTuple):
    """An atomic's function of the old items and its data."""

    function: Callable[..., Any]
    element: np.dtype[Any]
    operands: int

    def __call__(self, old: Array, *data: Array) -> Array:
        result = self.function(*(items.view(self.element) for items in (old, *data)))
        updated: Array = result.astype(self.element).view(old.dtype)
        return updated


def atomic_op(decoded: Decoded) -> AtomicOp:
    found = _ATOMIC.fullmatch(decoded.name)
    if found is None:
        raise UnsupportedError(decoded.name)
    sign, operation, letter, bits = found.groups()
    if letter == "bf":
        element = np.dtype(ml_dtypes.bfloat16)
    elif letter == "f":
        element = np.dtype(f"float{bits}")
    else:
        element = np.dtype(f"{'i' if sign == 's' or letter == 'i' else 'u'}{decoded.opcode.width}")
    return AtomicOp(_UPDATES[operation], element, 2 if operation == "cmpswap" else 1)


def spread_poison(poisons: Sequence[Poison | None]) -> Poison | None:
    """The poison of a result that depends on every bit of several items."""
    present = [poison for poison in poisons if poison is not None]
    if not present:
        return None
    union = np.bitwise_or.reduce([poison.bits for poison in present])
    return Poison(-(union != 0).astype(union.dtype), present[0].origin)


def rounds(addresses: Array) -> list[Array]:
    """The indices of atomic accesses, in rounds that each have no address twice."""
    order = np.argsort(addresses, kind="stable")
    ordered = addresses[order]
    rank = np.arange(len(order)) - np.searchsorted(ordered, ordered)
    return [np.sort(order[rank == turn]) for turn in range(rank.max(initial=-1) + 1)]
