"""Verifies many solutions in parallel, and gathers what was found."""

import math
import operator
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import Any

from tensilegen import emulator
from tensilegen.contract.manifest import Kernel, Solution, read_solutions
from tensilegen.contract.problem import Size
from tensilegen.errors import Error, path_of, require_type
from tensilegen.runtime.backends import Emulator, emulator_loader
from tensilegen.verify.cases import (
    Case,
    exclusions,
    kernel_cases,
    own_case,
    reduce_cases,
    sized_cases,
)
from tensilegen.verify.check import check_case
from tensilegen.verify.transport import Tasks, relocated
from tensilegen.workers import Workers

Progress = Callable[[int, int], None]  # solutions done, and in all
Group = Sequence[Solution]  # that share their kernels
Chooser = Callable[[Solution, bool], list[Case]]  # the cases that a group shares, or a member's own
Lines = dict[str, dict[int, str]]  # instructions by kernel and line
# In elements. The reference holds a few float64 copies of A and B, and a dozen of D.
_LARGEST_INPUT, _LARGEST_OUTPUT = 2**28, 2**26


@dataclass(frozen=True)
class Failure:
    solution: str
    size: Size
    message: str


@dataclass(frozen=True)
class Report:
    passed: int
    failed: tuple[Failure, ...]
    unexecuted: Mapping[str, tuple[str, ...]]  # by kernel; only for passes at the default sizes
    excluded: Mapping[str, int]  # what launch conditions ruled out, and for how many solutions

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def verify_library(
    folder: str | os.PathLike[str],
    solution: str | None = None,
    sizes: Sequence[Size] = (),
    progress: Progress | None = None,
    llvm: Path | None = None,
    *,
    workers: Workers | None = None,
) -> Report:
    """Verify the solutions of a library whose names match a glob, by default all of them."""
    require_type(solution, "solution", str | None, "a glob")
    require_type(sizes, "sizes", Sequence, "a list of (M, N, batch, K)")
    require_type(progress, "progress", Callable | None, "a function")
    require_type(workers, "workers", Workers | None, "a Workers")
    llvm = None if llvm is None else path_of(llvm, "llvm")
    return verify_solutions(matching(folder, solution), sizes, workers or Workers(), progress, llvm)


def matching(folder: str | os.PathLike[str], pattern: str | None) -> list[Solution]:
    held = read_solutions(path_of(folder, "folder"))
    chosen = [entry for entry in held if fnmatchcase(entry.name, pattern or "*")]
    if not chosen:
        example = f"matches {pattern!r}; one is named {held[0].name}" if held else "exists"
        raise Error(f"no solution in {folder} {example}")
    return chosen


def verify_solutions(
    solutions: Sequence[Solution],
    sizes: Sequence[Size] = (),
    workers: Workers | None = None,
    progress: Progress | None = None,
    llvm: Path | None = None,
) -> Report:
    sizes = [_checked_size(size) for size in sizes]
    pool = workers or Workers(1)
    failed: dict[str, Failure] = {}
    unexecuted: Lines = {}

    def run(groups: Sequence[Group], choose: Chooser) -> Iterator[Group]:
        tasks = Tasks(groups, (choose, llvm), send_files=bool(pool.scheduler))
        for group, (failures, lines) in zip(groups, pool.run(_verify_sent, tasks), strict=True):
            failed.update((failure.solution, failure) for failure in failures)
            for kernel, missed in lines.items():
                # An instruction counts if any group ran it.
                earlier = unexecuted.get(kernel, missed)
                unexecuted[kernel] = {line: missed[line] for line in missed if line in earlier}
            yield group

    done = 0
    cases = partial(_at_sizes, sizes) if sizes else _all_paths
    for group in run(_sharing_kernels(solutions), cases):
        done += len(group)
        if progress:
            progress(done, len(solutions))
    # A reduce helper meets every epilogue choice once, behind a main kernel that has passed.
    users = {} if sizes else _sharing_reduce(s for s in solutions if s.name not in failed)
    for (entry,) in run([group[:1] for group in users.values()], _reduce_paths):
        if failure := failed.get(entry.name):
            sharing = users[entry.helpers["reduce"]]
            failed.update((user.name, replace(failure, solution=user.name)) for user in sharing)
    return Report(
        passed=len(solutions) - len(failed),
        failed=tuple(failed.values()),
        unexecuted={
            kernel: tuple(f"line {line}: {text}" for line, text in missed.items())
            for kernel, missed in unexecuted.items()
            if missed and not sizes
        },
        excluded=dict(Counter(what for entry in solutions for what in exclusions(entry))),
    )


def _all_paths(solution: Solution, shared: bool) -> list[Case]:
    return kernel_cases(solution) if shared else [own_case(solution)]


def _reduce_paths(solution: Solution, shared: bool) -> list[Case]:
    return reduce_cases(solution) if shared else []


def _at_sizes(sizes: Sequence[Size], solution: Solution, shared: bool) -> list[Case]:
    return [] if shared else sized_cases(solution, sizes)


def _checked_size(size: Sequence[int]) -> Size:
    try:
        m, n, batch, k = map(operator.index, size)
    except (TypeError, ValueError) as error:
        raise Error(f"a size is four whole numbers, M, N, batch and K, not {size!r}") from error
    if min(m, n, batch, k) < 0:
        raise Error(f"size {size} has a negative number")
    for name, elements, limit in (
        ("A", m * k, _LARGEST_INPUT),
        ("B", n * k, _LARGEST_INPUT),
        ("D", m * n, _LARGEST_OUTPUT),
    ):
        if (total := max(batch, 1) * elements) > limit:
            raise Error(
                f"at size {m},{n},{batch},{k}, {name} has {total:,} elements;"
                f" verify takes up to {limit:,}"
            )
    return m, n, batch, k


def _sharing_kernels(solutions: Iterable[Solution]) -> list[list[Solution]]:
    """Solutions that differ only in launch values, and so need the kernel's cases only once."""
    groups = defaultdict(list)
    for entry in solutions:
        groups[entry.kernels, entry.problem_type, entry.conditions, entry.workspace].append(entry)
    return list(groups.values())


def _sharing_reduce(solutions: Iterable[Solution]) -> dict[Kernel, list[Solution]]:
    """The users of each reduce helper, the cheapest to run first."""
    users = defaultdict(list)
    for entry in sorted(solutions, key=lambda entry: math.prod(entry.kernel.macro_tile)):
        if "reduce" in entry.helpers:
            users[entry.helpers["reduce"]].append(entry)
    return users


def _verify_sent(
    group: Group, files: Mapping[str, bytes], choose: Chooser, llvm: Path | None
) -> tuple[list[Failure], Lines]:
    with relocated(group, files) as here:
        return _verify_group(here, choose, llvm)


def _verify_group(group: Group, choose: Chooser, llvm: Path | None) -> tuple[list[Failure], Lines]:
    executed: defaultdict[Kernel, set[int]] = defaultdict(set)

    def observe(kernel: Kernel, result: emulator.Result) -> None:
        executed[kernel].update(*result.executed.values())

    backend = Emulator(emulator_loader(llvm), observe=observe)
    shared = _first_fault(group[0], choose(group[0], True), backend)
    failures = []
    for entry in group:
        if fault := shared or _first_fault(entry, choose(entry, False), backend):
            case, message = fault
            failures.append(Failure(entry.name, case.size, f"{message} [{case}]"))
    if failures:
        return failures, {}
    if not executed:
        raise Error(
            "no size launches a kernel, so nothing was verified; M, N and batch must be > 0"
        )
    return failures, {
        kernel.name: {
            instruction.line: instruction.text
            for instruction in backend.load(kernel).unexecuted(executed[kernel])
        }
        for kernel in group[0].kernels
    }


def _first_fault(
    solution: Solution, cases: Iterable[Case], backend: Emulator
) -> tuple[Case, str] | None:
    for case in cases:
        try:
            message = check_case(solution, case, backend)
        except MemoryError as error:
            size = ",".join(map(str, case.size))
            raise Error(
                f"out of memory verifying size {size}; use a smaller size or fewer jobs"
            ) from error
        if message:
            return case, message
    return None
