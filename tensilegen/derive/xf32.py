"""xf32 operands, which are prepared in the registers that they arrive in.

gfx942's MFMA truncates its inputs, so each is rounded first. gfx950 has no xf32 MFMA. There an
element is split into two bf16: `high`, the element truncated, and `low`, the rest. Then

    x * y = high(x) * high(y) + high(x) * low(y) + low(x) * nearest(y)

where `nearest` is y rounded to bf16, so the error has no bias. All three terms have the sign of
x * y, and an infinity lies in `low` alone, so overflow gives infinity and not NaN.
"""

from collections.abc import Iterator, Sequence
from typing import Literal

from tensilegen.derive.repack import Move, registers

Part = Literal["high", "low", "nearest"]
# Of the operand in the inner loop over tiles, and of the one in the outer loop.
TERMS: tuple[tuple[Part, Part], ...] = (("high", "high"), ("high", "low"), ("low", "nearest"))
TEMPORARIES = 4  # for each operand


def rounding(array: str, places: Sequence[int]) -> Iterator[Move]:
    for index, place in enumerate(places[::4]):
        register = registers(array, place // 4)
        yield Move("round", register, (register,), (index % TEMPORARIES,))


def splitting(
    array: str, runs: Sequence[Sequence[int]], nearest: Sequence[tuple[str, int] | None]
) -> tuple[list[Move], list[dict[Part, str]]]:
    """Splits the runs of tiles whose registers interleave, and gives each tile's MFMA inputs.

    Element i shares a register with element i + half, in A as in B. The high parts replace the
    first halves of the runs and the low parts the second, so two pairs at most are in temporaries.
    """
    half = len(runs[0]) // 8
    highs, lows = (min(run[4 * first] for run in runs) // 4 for first in (0, half))
    pairs = {
        run[4 * item] // 4 - highs: (tile, item)
        for tile, run in enumerate(runs)
        for item in range(half)
    }
    moves: list[Move] = []
    turns: dict[int, int] = {}

    def take(place: int) -> None:
        turns[place] = len(turns) % 2
        sources = registers(array, highs + place), registers(array, lows + place)
        moves.append(Move("split", "", sources, (turns[place],)))

    for start in pairs:
        if start in turns:
            continue
        take(place := start)
        while True:  # round one cycle of the permutation
            tile, item = pairs[place]
            target, turn = tile * half + item, (turns[place],)
            if target != start:
                take(target)
            moves.append(Move("high", registers(array, highs + target), (), turn))
            moves.append(Move("low", registers(array, lows + target), (), turn))
            if held := nearest[tile]:
                moves.append(Move("nearest", registers(held[0], held[1] + item), (), turn))
            if (place := target) == start:
                break
    inputs: list[dict[Part, str]] = [
        {
            "high": registers(array, highs + tile * half, half),
            "low": registers(array, lows + tile * half, half),
            "nearest": registers(*held, half) if held else "",
        }
        for tile, held in enumerate(nearest)
    ]
    return moves, inputs
