"""Runs one case of one solution, and says what is wrong with the outcome."""

from dataclasses import replace

import numpy as np

from tensilegen.errors import Error
from tensilegen.mx import Array
from tensilegen.runtime.backends import Emulator
from tensilegen.runtime.library import Library, Stream
from tensilegen.runtime.manifest import Solution
from tensilegen.verify.cases import Case
from tensilegen.verify.data import data_for
from tensilegen.verify.reference import Interval, expected

_ELEMENTS_SHOWN = 4
_OUTPUT_NAMES = {"out": "D", "e": "E", "amax": "amax"}


def check_case(solution: Solution, case: Case, emulator: Emulator) -> str | None:
    """The first fault, or None if the case passes."""
    data, stream = data_for(solution, case), Stream()
    backend = replace(emulator, resident=case.resident, seed=case.seed, preload=case.preload)
    try:
        library = Library([solution], backend)
        library.gemm(**data.keywords, solution=solution, launch=case.launch, stream=stream)
    except Error as error:
        return str(error)
    for name, allowed in expected(solution.signature, data.inputs, not case.random).items():
        if name in data.keywords and (wrong := wrong_elements(data.keywords[name], allowed)):
            return f"{_OUTPUT_NAMES[name]} is wrong: {wrong}"
    for name, stored in data.written.items():
        if not stored.padding_is_intact():
            return f"the padding of {_OUTPUT_NAMES[name]} was written"
    if stream.counters.any():
        left = np.count_nonzero(stream.counters)
        return f"{left} of the flags and counters were not left at zero"
    return None


def wrong_elements(actual: Array, allowed: Interval) -> str | None:
    """Counts, bounds and shows the elements that lie outside what the reference allows."""
    misses = allowed.misses(actual)
    if not misses.any():
        return None
    where = np.argwhere(misses)
    bounds = ", ".join(f"{axis.min()}..{axis.max()}" for axis in where.T)
    shown = []
    for index in map(tuple, where[:_ELEMENTS_SHOWN].tolist()):
        low, high = float(allowed.low[index]), float(allowed.high[index])
        wanted = f"{low!r} to {high!r}" if low < high else repr(low)
        shown.append(f"{list(index)} is {float(actual[index])!r}, not {wanted}")
    axes = " (batch, row, column)" if actual.ndim == 3 else ""
    return f"{len(where)} of {actual.size} elements, within [{bounds}]{axes}; {'; '.join(shown)}"
