"""Runs one case of one solution, and says what is wrong with the outcome."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from tensilegen.contract.manifest import Solution
from tensilegen.errors import Error
from tensilegen.mx.packed import Array
from tensilegen.runtime.backends import Backend, Emulator
from tensilegen.runtime.launches import Launch
from tensilegen.runtime.library import Library, Stream
from tensilegen.verify.cases import Case
from tensilegen.verify.data import Data, data_for
from tensilegen.verify.groups import Outcome, run_groups, run_list
from tensilegen.verify.reference import Interval, expected, widened

_ELEMENTS_SHOWN = 4
_MATRIX_NAMES = {"out": "D", "e": "E"}
_UNKNOWN_CODE = 99


@dataclass(frozen=True)
class _WithUnknownCode:
    """Launches as a host would whose table of codes is newer than the kernel's."""

    backend: Backend
    argument: str

    def run(self, launches: Sequence[Launch]) -> None:
        change = {self.argument: _UNKNOWN_CODE}
        self.backend.run([replace(each, values={**each.values, **change}) for each in launches])


def check_case(solution: Solution, case: Case, emulator: Emulator) -> str | None:
    """The first fault, or None if the case passes."""
    stream = Stream()
    backend: Backend = replace(
        emulator, resident=case.resident, seed=case.seed, preload=case.preload
    )
    if case.unknown_code:
        backend = _WithUnknownCode(backend, case.unknown_code)
    run = run_list if case.problems else run_groups if case.ends else _run_plain
    try:
        library = Library([solution], backend)
        outcomes = run(library, case, solution=solution, launch=case.launch, stream=stream)
    except Error as error:
        return str(error)
    for index, outcome in enumerate(outcomes):
        if fault := _wrong_output(*outcome):
            return f"in problem {index}, {fault}" if case.problems else fault
    if stream.counters.any():
        left = np.count_nonzero(stream.counters)
        return f"{left} of the flags and counters were not left at zero"
    return None


def _run_plain(library: Library, case: Case, **launch: Any) -> list[Outcome]:
    (solution,) = library.solutions
    data = data_for(solution, case)
    library.gemm(**data.keywords, **launch)
    return [(data, expected(solution.problem_type, data.inputs, not case.random))]


def _wrong_output(data: Data, outputs: Mapping[str, Interval]) -> str | None:
    for name, allowed in outputs.items():
        if name in data.keywords and (wrong := wrong_elements(data.output(name), allowed)):
            return f"{_MATRIX_NAMES.get(name, name)} is wrong: {wrong}"
    for name, stored in data.written.items():
        if not stored.padding_is_intact():
            return f"the padding of {_MATRIX_NAMES.get(name, name)} was written"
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
        low, high, found = (widened(x[index]).item() for x in (allowed.low, allowed.high, actual))
        wanted = f"{low!r} to {high!r}" if low.real < high.real else repr(low)
        shown.append(f"{list(index)} is {found!r}, not {wanted}")
    axes = " (batch, row, column)" if actual.ndim == 3 else ""
    return f"{len(where)} of {actual.size} elements, within [{bounds}]{axes}; {'; '.join(shown)}"
