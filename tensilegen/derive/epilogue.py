"""The stages of a problem's epilogue, and the room in LDS for its vectors."""

from collections.abc import Iterator
from typing import NamedTuple

from tensilegen.config.problem import Problem
from tensilegen.isa.formats import Format

_ALONG_M, _ALONG_N = 1, 2


class Vector(NamedTuple):
    name: str  # of its argument
    axis: int  # 1 along M, 2 along N, 3 chosen at launch
    formats: tuple[Format, ...]
    offset: int  # in LDS
    length: int


def epilogue_stages(problem: Problem) -> tuple[str, ...]:
    """The templates of stage/ that the problem needs, in hipBLASLt's order."""
    needed = {
        "alpha": True,
        "scale_vectors": problem.scale_ab == "Vector" or problem.alpha_vector,
        "beta": problem.use_beta,
        "bias": problem.bias,
        "store_e": problem.e_type,
        "activation": problem.activation != "none",
        "amax": problem.amax_type,
        "scale_d": problem.scale_cd,
        "store_d": True,
    }
    return tuple(stage for stage, wanted in needed.items() if wanted)


def place_vectors(problem: Problem, tile: tuple[int, int], offset: int) -> Iterator[Vector]:
    """One after another from `offset`, each as long as the tile along its axis."""
    compute, per_line = (problem.compute_type,), problem.scale_ab == "Vector"
    for name, axis, formats in (
        ("scale_a", _ALONG_M * per_line, compute),
        ("scale_b", _ALONG_N * per_line, compute),
        ("alpha_vector", problem.alpha_vector, compute),
        ("bias", problem.bias, problem.bias_types),
    ):
        if axis:
            length = (*tile, max(tile))[axis - 1]
            yield Vector(name, axis, formats, offset, length)
            offset += length * problem.compute_type.bytes
