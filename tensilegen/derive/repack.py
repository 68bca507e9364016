"""Moves between registers that gather scattered elements into one operand."""

from collections.abc import Iterator
from typing import Literal, NamedTuple


def registers(name: str, first: int, count: int = 1) -> str:
    """Part of a named register array, as templates write it."""
    return f"{name}[{first}]" if count == 1 else f"{name}[{first}:{first + count - 1}]"


class Move(NamedTuple):
    """Makes one register."""

    kind: Literal[
        "copy", "negate", "permute", "convert", "round", "split", "high", "low", "nearest"
    ]
    target: str
    sources: tuple[str, ...]
    # permute: the v_perm_b32 selector. convert: each element's byte in its source.
    # The others are for xf32, and name their temporaries.
    detail: tuple[int, ...] = ()


class Repacker:
    """Gathers bytes of the array `source`.

    Four registers' bytes take two levels of permutes. A first-level result serves two neighbouring
    rows, so the latest ones are kept in the array `pairs`.
    """

    def __init__(self, source: str, pairs: str, pair_count: int) -> None:
        self._source, self._pairs, self._pair_count = source, pairs, pair_count
        self._kept: dict[tuple[int, int], int] = {}
        self._made = 0

    def gather(self, places: tuple[int, ...], target: str, first: int) -> Iterator[Move]:
        for index in range(0, len(places), 4):
            yield from self._dword(places[index : index + 4], registers(target, first + index // 4))

    def convert(
        self, places: tuple[int, ...], sizes: tuple[int, int], target: str, first: int
    ) -> Iterator[Move]:
        """`sizes` are an element's bytes before and after."""
        elements, per_register = places[:: sizes[0]], 4 // sizes[1]
        for index in range(0, len(elements), per_register):
            taken = elements[index : index + per_register]
            yield Move(
                "convert",
                registers(target, first + index // per_register),
                tuple(registers(self._source, place // 4) for place in taken),
                tuple(place % 4 for place in taken),
            )

    def _dword(self, places: tuple[int, ...], target: str) -> Iterator[Move]:
        located = [(registers(self._source, place // 4), place % 4) for place in places]
        if len({place // 4 for place in places}) > 2:
            located = []
            for low, high in (places[:2], places[2:]):
                yield from self._pair(low & ~1, high & ~1)
                pair = registers(self._pairs, self._kept[low & ~1, high & ~1] % self._pair_count)
                located += [(pair, 2 * (low & 1)), (pair, 2 * (low & 1) + 1)]
        yield _permute(target, located)

    def _pair(self, low: int, high: int) -> Iterator[Move]:
        """Interleaves two bytes of one register with two of another."""
        # One slot is left spare, so that making a dword's second pair never evicts its first.
        if self._made - self._kept.get((low, high), -self._pair_count) >= self._pair_count:
            self._kept[low, high] = self._made
            target = registers(self._pairs, self._made % self._pair_count)
            self._made += 1
            order = (low, high, low + 1, high + 1)
            yield _permute(target, [(registers(self._source, at // 4), at % 4) for at in order])


def _permute(target: str, located: list[tuple[str, int]]) -> Move:
    low = located[0][0]
    high = next((register for register, _ in located if register != low), low)
    if located == [(low, byte) for byte in range(4)]:
        return Move("copy", target, (low,))
    selector = sum(
        (byte + 4 * (register != low)) << 8 * index
        for index, (register, byte) in enumerate(located)
    )
    return Move("permute", target, (low, high), (selector,))
