"""Seeded sampling of sequences too long to hold."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(count: int, seed: int) -> Iterator[int]:
    """Every number below `count` once, in random order, in memory that grows only with the draws.

    This is the Fisher-Yates shuffle, keeping just the places whose content has changed.
    """
    random = Random(seed)
    moved: dict[int, int] = {}
    for place in range(count):
        pick = random.randrange(place, count)
        drawn = moved.get(pick, pick)
        moved[pick] = moved.pop(place, place)
        yield drawn


def in_turns(sources: Iterable[Iterator[T]]) -> Iterator[T]:
    """One item from each source in turn, for as long as any has one left."""
    live = list(sources)
    while live:
        source = live.pop(0)
        for item in source:
            yield item
            live.append(source)
            break
