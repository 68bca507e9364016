"""The room in LDS for the epilogue's vectors."""

from collections.abc import Iterator
from typing import NamedTuple

from tensilegen.contract.epilogue import TENSORS, EpilogueTensor
from tensilegen.contract.problem import Problem
from tensilegen.isa.formats import Format


class LdsVector(NamedTuple):
    name: str  # of its argument
    tensor: EpilogueTensor
    axis: int  # 1 along M, 2 along N, 3 chosen at launch
    formats: tuple[Format, ...]
    offset: int
    length: int


def place_vectors(problem: Problem, tile: tuple[int, int], offset: int) -> Iterator[LdsVector]:
    """One after another from `offset`, each as long as the tile along its axis."""
    for name, axes, formats in problem.epilogue:
        if axes and not TENSORS[name].is_output:
            length, axis = max(tile[each] for each in axes), sum(1 << each for each in axes)
            yield LdsVector(name, TENSORS[name], axis, formats, offset, length)
            offset += length * problem.compute_type.bytes
