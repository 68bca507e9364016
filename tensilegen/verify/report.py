"""Verifies many solutions in parallel, and gathers what was found."""

import os
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from tensilegen import emulator
from tensilegen.errors import Error
from tensilegen.runtime.backends import Emulator, emulator_loader
from tensilegen.runtime.manifest import Kernel, Solution, read_solutions
from tensilegen.runtime.schedule import Size
from tensilegen.verify.cases import Case, exclusions, kernel_cases, own_case, sized_cases
from tensilegen.verify.check import check_case
from tensilegen.verify.transport import Tasks, relocated
from tensilegen.workers import Workers

Progress = Callable[[int, int], None]  # solutions done, and in all
Lines = dict[str, dict[int, str]]  # instructions by kernel and line
_LARGEST_TENSOR = 2**28  # elements; the reference holds several float64 copies of each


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
    workers: Workers | None = None,
    progress: Progress | None = None,
    llvm: Path | None = None,
) -> Report:
    """Verify the solutions of a library whose names match a glob, by default all of them."""
    held = read_solutions(Path(folder))
    chosen = [entry for entry in held if fnmatchcase(entry.name, solution or "*")]
    if not chosen:
        example = f"matches {solution!r}; one is named {held[0].name}" if held else "exists"
        raise Error(f"no solution in {folder} {example}")
    return verify_solutions(chosen, sizes, workers or Workers(), progress, llvm)


def verify_solutions(
    solutions: Sequence[Solution],
    sizes: Sequence[Size] = (),
    workers: Workers | None = None,
    progress: Progress | None = None,
    llvm: Path | None = None,
) -> Report:
    for size in sizes:
        _check_size(size)
    groups = _sharing_kernels(solutions)
    workers = workers or Workers(1)
    tasks = Tasks(groups, (sizes, llvm), send_files=bool(workers.scheduler))
    failed: list[Failure] = []
    unexecuted: Lines = {}
    done = 0
    outcomes = workers.run(_verify_sent, tasks)
    for group, (failures, lines) in zip(groups, outcomes, strict=True):
        failed += failures
        for kernel, missed in lines.items():
            # Groups may share a helper: an instruction counts if any of them ran it.
            earlier = unexecuted.get(kernel, missed)
            unexecuted[kernel] = {line: text for line, text in missed.items() if line in earlier}
        done += len(group)
        if progress:
            progress(done, len(solutions))
    return Report(
        passed=len(solutions) - len(failed),
        failed=tuple(failed),
        unexecuted={
            kernel: tuple(f"line {line}: {text}" for line, text in missed.items())
            for kernel, missed in unexecuted.items()
            if missed
        },
        excluded=dict(Counter(what for entry in solutions for what in exclusions(entry))),
    )


def _check_size(size: Sequence[int]) -> None:
    if len(size) != 4 or min(size) < 0:
        raise Error(f"a size is four numbers M, N, batch and K, none negative, not {size}")
    m, n, batch, k = size
    if (largest := max(batch, 1) * max(m * n, m * k, n * k)) > _LARGEST_TENSOR:
        raise Error(
            f"size {size} has a tensor of {largest} elements; verify takes up to {_LARGEST_TENSOR}"
        )


def _sharing_kernels(solutions: Iterable[Solution]) -> list[list[Solution]]:
    """Solutions that differ only in launch values, and so need the kernel's cases only once."""
    groups = defaultdict(list)
    for entry in solutions:
        groups[entry.kernels, entry.signature, entry.conditions, entry.workspace].append(entry)
    return list(groups.values())


def _verify_sent(
    group: Sequence[Solution], files: Mapping[str, bytes], sizes: Sequence[Size], llvm: Path | None
) -> tuple[list[Failure], Lines]:
    with tempfile.TemporaryDirectory() as folder:
        return _verify_group(relocated(group, files, Path(folder)), sizes, llvm)


def _verify_group(
    group: Sequence[Solution], sizes: Sequence[Size], llvm: Path | None
) -> tuple[list[Failure], Lines]:
    executed: defaultdict[Kernel, set[int]] = defaultdict(set)

    def observe(kernel: Kernel, result: emulator.Result) -> None:
        executed[kernel].update(*result.executed.values())

    backend = Emulator(emulator_loader(llvm), observe=observe)
    shared = None if sizes else _first_fault(group[0], kernel_cases(group[0]), backend)
    failures = []
    for entry in group:
        cases = sized_cases(entry, sizes) if sizes else [own_case(entry)]
        if fault := shared or _first_fault(entry, cases, backend):
            case, message = fault
            failures.append(Failure(entry.name, case.size, f"{message} [{case}]"))
    if sizes or failures:
        return failures, {}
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
        if message := check_case(solution, case, backend):
            return case, message
    return None
