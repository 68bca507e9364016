"""The ways in which a kernel finds its matrices, other than by one pointer and a batch stride."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class AddressingMode(NamedTuple):
    key: str  # of the ProblemType
    on: bool  # the key's value that asks for it
    meaning: str


# By the word that `Problem.addressing` and `Problem.options` hold.
ADDRESSING = MappingProxyType(
    {
        "grouped": AddressingMode(
            "GroupedGemm", True, "One launch takes a list of problems, or groups of rows."
        ),
        "pointer_arrays": AddressingMode(
            "StridedBatched", False, "If false, A, B, C and D are arrays of pointers to matrices."
        ),
        "gated": AddressingMode(
            "Gated",
            True,
            "A holds gate rows and then as many up rows. D is [act(gate) times up](gated.md).",
        ),
        "gathers": AddressingMode("GatherB", True, "With GroupedGemm: takes B's rows by an index."),
        "scatters": AddressingMode(
            "ScatterD", True, "With GroupedGemm: weights D's columns, and adds them at an index."
        ),
    }
)


def addressing_of(settings: Mapping[str, object]) -> frozenset[str]:
    return frozenset(word for word, (key, on, _) in ADDRESSING.items() if settings.get(key) == on)


def group_tiles(rows: int, groups: int, tile: int) -> int:
    """The most tiles that any division of the rows into groups can need."""
    return min(rows, (rows + min(groups, rows) * (tile - 1)) // tile)
