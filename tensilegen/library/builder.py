"""Building chosen solutions into a folder, making only the kernels that are not there yet."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tensilegen.derive import Kernel, Solution
from tensilegen.errors import Error, Rejected
from tensilegen.library.earlier import Earlier, read_earlier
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
    rejected: list[dict[str, Any]]  # rule, message and count
    warnings: list[str]
    digest: str  # changes whenever the library does
    targets: list[str]  # that were built. The counts above are theirs
    replaced: list[dict[str, Any]]  # arch, its earlier solutions, and how many were removed
    kept: dict[str, int]  # the solutions of each other target

    @property
    def built_solutions(self) -> str | None:
        """A glob for the solutions of this build, if the library has others."""
        return f"*_{self.targets[0]}_*" if self.kept else None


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
    """Replace the selection's targets in the library in `out`, or raise and leave it as it was.

    Solutions whose kernels turn out to be rejected move from the selection to its rejections.
    """
    _require_solutions(selection)
    plans = {plan.name: plan for solution in selection.solutions for plan in _plans(solution)}
    expected = workers.run_one(fingerprint, recipe)
    try:
        with locked_folder(out, observer.waiting) as folder:
            earlier = read_earlier(out)
            keys = {name: _key(name, expected) for name in plans}
            entries = {name: found for name in plans if (found := folder.reusable(keys[name]))}
            missing = [plan for name, plan in plans.items() if name not in entries]
            entries |= _make_all(missing, folder, recipe, expected, workers, observer)
            _drop_rejected(selection, entries)
            _require_solutions(selection)
            used = {plan.name: plan for each in selection.solutions for plan in _plans(each)}
            targets = sorted({plan.target.name for plan in used.values()})
            kept = earlier.without(targets)
            _publish(folder, selection, used, entries, recipe, kept)
            digest = folder.digest()
    except OSError as error:
        raise BuildError(
            f"cannot write to {out}: {error.strerror}; build again to resume"
        ) from error
    made = sum(plan.name in used for plan in missing)
    return BuildReport(
        solutions=len(selection.solutions),
        kernels=len(used),
        made=made,
        rejected=selection.rejections.records(),
        warnings=selection.warnings,
        digest=digest,
        targets=targets,
        replaced=earlier.replacements(targets, {each.name for each in selection.solutions}),
        kept=kept.targets(),
    )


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
            selection.rejections.add(Rejected(*reason), solution.name, arch=solution.target.name)
        else:
            kept.append(solution)
    selection.solutions = kept


def _publish(
    folder: Folder,
    selection: Selection,
    used: Mapping[str, Kernel],
    entries: Mapping[str, Entry],
    recipe: Recipe,
    kept: Earlier,
) -> None:
    version, untouched = recipe.code_object_version, kept.targets()
    manifest = manifest_chunks(
        (kernel_record(plan, entries[name], version) for name, plan in used.items()),
        (solution_record(each, selection.tuned.get(each.name, ())) for each in selection.solutions),
        (each for each in selection.rejections.target_records() if each["arch"] not in untouched),
        kept,
    )
    wanted = (entry for name, entry in entries.items() if name in used or entry.rejected)
    folder.publish(manifest, wanted, {plan.target.name for plan in used.values()})
