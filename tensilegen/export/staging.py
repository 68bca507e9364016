"""Builds a library's solutions again for another host, and verifies the bytes that will ship."""

import os
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from platformdirs import user_cache_path

from tensilegen.builder.library import BuildError, NothingValid, build_set
from tensilegen.builder.solutions import SolutionSet
from tensilegen.contract.manifest import Solution, read_solutions
from tensilegen.derive import SolutionPlan
from tensilegen.errors import Rejected
from tensilegen.verify.passes import verify_new
from tensilegen.workers import Tools


@dataclass(frozen=True)
class Staged:
    """Solutions keep the names and the tuned sizes that they have in the library."""

    solutions: Sequence[Solution]
    plans: Mapping[str, SolutionPlan]
    left_out: Mapping[str, str]  # the reasons, by solution


@contextmanager
def staged(
    stored: Sequence[Solution],
    plan_for_host: Callable[[Solution], SolutionPlan],
    tools: Tools,
    verify: bool,
) -> Iterator[Staged]:
    """`plan_for_host` raises Rejected for a solution that the host cannot be given."""
    plans, left_out = {}, {}
    for each in stored:
        try:
            plans[each.name] = replace(plan_for_host(each), name=each.name)
        except Rejected as rejected:  # noqa: PERF203
            left_out[each.name] = rejected.message
    wanted = SolutionSet(list(plans.values()), {s.name: list(s.tuned_sizes) for s in stored})
    with tempfile.TemporaryDirectory(prefix="tensilegen-") as scratch:
        folder, solutions = Path(scratch), tuple[Solution, ...]()
        with suppress(NothingValid):
            build_set(wanted, folder, tools)  # as code object version 4, which both hosts link
            solutions = read_solutions(folder)
        for name in sorted(plans.keys() - {each.name for each in solutions}):
            left_out[name] = "with this host's epilogue, it does not fit in registers"
        if verify and (faults := verify_new(solutions, _cache_file(folder), tools)):
            name, message = next(iter(faults.items()))
            raise BuildError(
                f"{len(faults)} solutions failed on the emulator, so nothing was exported;"
                f" first {name} {message}"
            )
        yield Staged(solutions, plans, left_out)


def _cache_file(scratch: Path) -> Path:
    folder = user_cache_path("tensilegen")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return (folder if os.access(folder, os.W_OK) else scratch) / "verified"
