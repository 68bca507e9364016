"""Per-thread coordinates, as values that both NumPy and a kernel's prologue can evaluate."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
LANE_BITS = (1, 2, 4, 8, 16, 32)


class Term(NamedTuple):
    """(thread // divisor % modulus) * scale. A modulus of 0 stands for none."""

    divisor: int
    modulus: int
    scale: int

    def bits(self) -> list["Term"]:
        """The same sum, with a term for each bit. The modulus is a power of two."""
        weights = (1 << bit for bit in range(self.modulus.bit_length() - 1))
        return [Term(self.divisor * weight, 2, self.scale * weight) for weight in weights]


@dataclass(frozen=True)
class LaneSum:
    terms: tuple[Term, ...]

    @staticmethod
    def of(terms: Iterable[Term]) -> "LaneSum":
        """Drops the terms that are always 0, and joins those that are digits of one number."""
        joined: list[Term] = []
        for term in sorted(term for term in terms if term.scale and term.modulus != 1):
            if joined and _continues(joined[-1], term):
                joined[-1] = joined[-1]._replace(modulus=joined[-1].modulus * term.modulus)
            else:
                joined.append(term)
        return LaneSum(tuple(joined))

    def values(self, threads: int) -> Ints:
        thread = np.arange(threads)
        total = np.zeros(threads, np.int64)
        for divisor, modulus, scale in self.terms:
            total += thread // divisor % (modulus or threads) * scale
        return total


def _continues(low: Term, high: Term) -> bool:
    return (low.divisor * low.modulus, low.scale * low.modulus) == (high.divisor, high.scale)


class Address(NamedTuple):
    """Of one access: which of the operand's address registers, and the immediate offset."""

    register: int
    offset: int


class ThreadOrigin(NamedTuple):
    """Where a thread's first access lies in a tile that is stored as lines of bytes."""

    line: LaneSum
    byte: LaneSum
