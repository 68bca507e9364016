"""What a file asks for: sweeps of candidate solutions, indexed and never expanded."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from math import prod
from typing import Any

from tensilegen.config.key import Settings
from tensilegen.config.parameters import Parameters
from tensilegen.config.problem_type import resolve_problem
from tensilegen.config.sizes import Size
from tensilegen.config.solution import resolve_parameters
from tensilegen.contract.problem import Problem
from tensilegen.errors import Rejected
from tensilegen.isa.targets import Target

Axis = tuple[Settings, ...]


def axis_of(options: Iterable[Settings]) -> Axis:
    """The options less repeats, which is all that dropping superseded keys leaves of some."""
    return tuple({frozenset(option.items()): option for option in options}.values())


@dataclass(frozen=True)
class TableRow:
    """A row of a logic file's table."""

    size: Size
    gflops: float
    compute_units: int | None  # if the file is for a part with fewer than usual


@dataclass(frozen=True)
class Sweep:
    """One problem type with a product of choices. A logic file's solution is a sweep of one."""

    where: str
    problem_settings: Settings
    axes: tuple[Axis, ...]  # a later axis overrules an earlier one
    size_entries: tuple[Iterable[Size], ...] = ()
    tuned: tuple[TableRow, ...] = ()

    @property
    def count(self) -> int:
        return prod(map(len, self.axes))

    def sizes(self) -> Iterator[Size]:
        """A config's ProblemSizes."""
        return chain.from_iterable(self.size_entries)

    def problem(self, target: Target) -> Problem:
        """May raise Rejected."""
        return resolve_problem(self.problem_settings, target)

    def parameters(self, index: int) -> Parameters:
        """Of one of the `count` candidates. May raise Rejected."""
        settings: dict[str, Any] = {}
        for axis in self.axes:
            index, choice = divmod(index, len(axis))
            settings.update(axis[choice])
        return resolve_parameters(settings)

    def overridden(self, problem: Settings, solution: Settings) -> "Sweep":
        def rest(option: Settings) -> Mapping[str, Any]:
            return {key: value for key, value in option.items() if key not in solution}

        axes = (*(axis_of(map(rest, axis)) for axis in self.axes), (solution,))
        return replace(self, problem_settings={**self.problem_settings, **problem}, axes=axes)


@dataclass(frozen=True)
class InputFile:
    """One config or logic file."""

    sweeps: tuple[Sweep, ...]
    targets: tuple[str, ...]  # those to build for unless the user names others
    code_object_version: int | None = None
    warnings: tuple[str, ...] = ()
    superseded: frozenset[str] = frozenset()

    def candidates(self, target: Target) -> Iterator[tuple[Problem, Parameters]]:
        """Every candidate in order, less those that ask for a feature that is not built."""
        for sweep in self.sweeps:
            for index in range(sweep.count):
                with suppress(Rejected):
                    yield sweep.problem(target), sweep.parameters(index)
