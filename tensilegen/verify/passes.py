"""Verifies only the solutions whose very bytes have not passed before."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tensilegen.cache import Cache, key_of, source_digest
from tensilegen.contract.manifest import Solution
from tensilegen.verify.report import verify_solutions
from tensilegen.workers import Tools

_KERNELS_TOGETHER = 16  # between two writes to the cache
_JUDGES = ("contract", "emulator", "runtime", "verify")


@dataclass(frozen=True)
class _Pass:
    key: str


def code_key(solution: Solution, *circumstances: object) -> str:
    """A finding holds only for the very same code, launched in the same way."""
    code = [kernel.code_object.sha256 for kernel in solution.kernels]
    return key_of(code, solution.launch, solution.conditions, circumstances)


def verify_new(solutions: Iterable[Solution], cache_file: Path, tools: Tools) -> dict[str, str]:
    """The faults, by solution."""
    passed, judge, faults = Cache(cache_file, _Pass), source_digest(_JUDGES), {}
    by_kernel = defaultdict(list)
    for solution in solutions:
        if code_key(solution, judge) not in passed.latest:
            by_kernel[solution.kernels].append(solution)
    groups = list(by_kernel.values())
    with tools.progress("Verifying") as progress:
        for start in range(0, len(groups), _KERNELS_TOGETHER):
            batch = [each for group in groups[start : start + _KERNELS_TOGETHER] for each in group]
            for failure in verify_solutions(batch, (), tools.workers, None, tools.llvm).failed:
                faults[failure.solution] = f"at {list(failure.size)}: {failure.message}"
            for solution in batch:
                if solution.name not in faults:
                    passed.add(_Pass(code_key(solution, judge)))
            progress(min(start + _KERNELS_TOGETHER, len(groups)), len(groups))
    return faults
