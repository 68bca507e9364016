"""Building chosen solutions into a folder, making only the kernels that are not there yet."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tensilegen.derive import Kernel, Solution
from tensilegen.errors import Error, Rejected
from tensilegen.library.folder import Entry, Folder, locked_folder
from tensilegen.library.kernels import Failed, Made, Recipe, fingerprint, make_kernel
from tensilegen.library.manifest import kernel_record, manifest_chunks, solution_record
from tensilegen.library.selection import Selection
from tensilegen.workers import Workers

_FAILURES_SHOWN = 3


class BuildError(Error):
    """The input was understood, but nothing in it was valid, or a kernel failed."""


class NothingValid(BuildError):
    """Every candidate was rejected."""


@dataclass(frozen=True)
class BuildReport:
    solutions: int
    kernels: int
    made: int  # of the kernels; the others were there from an earlier build
    rejected: list[dict[str, Any]]  # as in the manifest
    warnings: list[str]
    digest: str  # changes whenever the library does


@dataclass(frozen=True)
class Observer:
    selected: Callable[[Selection], None] = lambda _selection: None
    progress: Callable[[int, int], None] = lambda _done, _total: None
    waiting: Callable[[], None] = lambda: None  # for another build to leave the folder


def build_solutions(
    solutions: Iterable[Solution], out: Path, recipe: Recipe | None = None
) -> BuildReport:
    """Build derived solutions, in this process."""
    unique = {solution.name: solution for solution in solutions}
    selection = Selection(solutions=list(unique.values()))
    return build_selection(selection, out, recipe or Recipe(), Workers(jobs=1), Observer())


def build_selection(
    selection: Selection, out: Path, recipe: Recipe, workers: Workers, observer: Observer
) -> BuildReport:
    """Replace the library in `out`, or raise and leave it as it was.

    Solutions whose kernels turn out to be rejected move from the selection to its rejections.
    """
    _require_solutions(selection)
    plans = {plan.name: plan for solution in selection.solutions for plan in _plans(solution)}
    expected = workers.run_one(fingerprint, recipe)
    try:
        with locked_folder(out, observer.waiting) as folder:
            keys = {name: _key(name, expected) for name in plans}
            entries = {name: found for name in plans if (found := folder.reusable(keys[name]))}
            missing = [plan for name, plan in plans.items() if name not in entries]
            entries |= _make_all(missing, folder, recipe, expected, workers, observer)
            _drop_rejected(selection, entries)
            _require_solutions(selection)
            used = {plan.name: plan for each in selection.solutions for plan in _plans(each)}
            _publish(folder, selection, used, entries, recipe)
            digest = folder.digest()
    except OSError as error:
        raise BuildError(
            f"cannot write to {out}: {error.strerror}; build again to resume"
        ) from error
    made = sum(plan.name in used for plan in missing)
    counts = len(selection.solutions), len(used), made
    return BuildReport(*counts, selection.rejections.records(), selection.warnings, digest)


def _plans(solution: Solution) -> tuple[Kernel, ...]:
    return solution.kernel, *solution.helpers.values()


def _key(name: str, expected: str) -> str:
    return hashlib.sha256(f"{name}; {expected}".encode()).hexdigest()[:32]


def _require_solutions(selection: Selection) -> None:
    if not selection.solutions:
        rules = [f"\n  {r['rule']}: {r['message']}" for r in selection.rejections.records()]
        raise NothingValid("no solution is valid" + "".join(rules))


def _make_all(
    plans: list[Kernel],
    folder: Folder,
    recipe: Recipe,
    expected: str,
    workers: Workers,
    observer: Observer,
) -> dict[str, Entry]:
    entries = {}
    failures = []
    observer.progress(0, len(plans))
    check = expected if workers.scheduler else None
    outcomes = workers.run(make_kernel, [(plan, recipe, check) for plan in plans])
    for done, (plan, outcome) in enumerate(zip(plans, outcomes, strict=True), 1):
        key = _key(plan.name, expected)
        match outcome:
            case Made():
                entries[plan.name] = folder.add_kernel(key, plan.target.name, plan.name, outcome)
            case Rejected():
                entries[plan.name] = folder.add_rejection(key, outcome)
            case Failed(message):
                failures.append(f"{plan.name}: {message}")
        observer.progress(done, len(plans))
    if failures:
        raise BuildError(
            f"{len(failures)} of {len(plans)} kernels failed, so the library is as it was; "
            "the next build resumes\n" + "\n".join(failures[:_FAILURES_SHOWN])
        )
    return entries


def _drop_rejected(selection: Selection, entries: Mapping[str, Entry]) -> None:
    kept = []
    for solution in selection.solutions:
        reasons = (entries[plan.name].rejected for plan in _plans(solution))
        if reason := next(filter(None, reasons), None):
            selection.rejections.add(Rejected(*reason), solution.name)
        else:
            kept.append(solution)
    selection.solutions = kept


def _publish(
    folder: Folder,
    selection: Selection,
    used: Mapping[str, Kernel],
    entries: Mapping[str, Entry],
    recipe: Recipe,
) -> None:
    version = recipe.code_object_version
    manifest = manifest_chunks(
        (kernel_record(plan, entries[name], version) for name, plan in used.items()),
        (solution_record(each, selection.tuned.get(each.name, ())) for each in selection.solutions),
        selection.rejections.records(),
    )
    folder.publish(manifest, (e for name, e in entries.items() if name in used or e.rejected))
