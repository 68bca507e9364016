"""Building chosen solutions into a folder, making only the kernels that are not there yet."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tensilegen.builder.earlier import read_earlier, replacements, solution_counts, without
from tensilegen.builder.folder import Entry, Folder, locked_folder
from tensilegen.builder.kernels import Failed, Made, Recipe, fingerprint, make_kernel
from tensilegen.builder.records import kernel_record, manifest_chunks, solution_record
from tensilegen.builder.solutions import SolutionSet
from tensilegen.cache import key_of
from tensilegen.contract.records import Manifest
from tensilegen.derive import KernelPlan, SolutionPlan
from tensilegen.errors import Error, Rejected
from tensilegen.workers import Tools, Workers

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


def build_solutions(
    solutions: Iterable[SolutionPlan], out: Path, recipe: Recipe | None = None
) -> BuildReport:
    """Build derived solutions, in this process."""
    unique = {solution.name: solution for solution in solutions}
    chosen = SolutionSet(solutions=list(unique.values()))
    return build_set(chosen, out, Tools(Workers(jobs=1)), recipe)


def build_set(
    chosen: SolutionSet, out: Path, tools: Tools, recipe: Recipe | None = None
) -> BuildReport:
    """Replace the set's targets in the library in `out`, or raise and leave it as it was.

    Solutions whose kernels turn out to be rejected move from `chosen` to its rejections.
    """
    _require_solutions(chosen)
    plans = {plan.name: plan for solution in chosen.solutions for plan in _plans(solution)}
    recipe = recipe or Recipe(llvm=tools.llvm)
    expected = tools.workers.run_one(fingerprint, recipe)
    try:
        with locked_folder(out, tools.waiting) as folder:
            earlier = read_earlier(out)
            keys = {name: key_of(name, expected) for name in plans}
            entries = {name: found for name in plans if (found := folder.reusable(keys[name]))}
            missing = [plan for name, plan in plans.items() if name not in entries]
            entries |= _make_all(missing, folder, recipe, expected, tools)
            _drop_rejected(chosen, entries)
            _require_solutions(chosen)
            used = {plan.name: plan for each in chosen.solutions for plan in _plans(each)}
            targets = sorted({plan.target.name for plan in used.values()})
            kept = without(earlier, targets)
            _publish(folder, chosen, used, entries, recipe, kept)
            digest = folder.digest()
    except OSError as error:
        raise BuildError(
            f"cannot write to {out}: {error.strerror}; build again to resume"
        ) from error
    made = sum(plan.name in used for plan in missing)
    return BuildReport(
        solutions=len(chosen.solutions),
        kernels=len(used),
        made=made,
        rejected=chosen.rejections.records(),
        warnings=chosen.warnings,
        digest=digest,
        targets=targets,
        replaced=replacements(earlier, targets, {each.name for each in chosen.solutions}),
        kept=solution_counts(kept),
    )


def _plans(solution: SolutionPlan) -> tuple[KernelPlan, ...]:
    return solution.kernel, *solution.helpers.values()


def _require_solutions(chosen: SolutionSet) -> None:
    if not chosen.solutions:
        rules = [f"\n  {r['rule']}: {r['message']}" for r in chosen.rejections.records()]
        raise NothingValid("no solution is valid" + "".join(rules))


def _make_all(
    plans: list[KernelPlan], folder: Folder, recipe: Recipe, expected: str, tools: Tools
) -> dict[str, Entry]:
    entries, failures, check = {}, [], expected if tools.workers.scheduler else None
    outcomes = tools.each("Building", make_kernel, [(plan, recipe, check) for plan in plans])
    for plan, outcome in zip(plans, outcomes, strict=True):
        key = key_of(plan.name, expected)
        match outcome:
            case Made():
                entries[plan.name] = folder.add_kernel(key, plan.target.name, plan.name, outcome)
            case Rejected():
                entries[plan.name] = folder.add_rejection(key, outcome)
            case Failed(message):
                failures.append(f"{plan.name}: {message}")
    if failures:
        raise BuildError(
            f"{len(failures)} of {len(plans)} kernels failed, so the library is as it was; "
            "the next build resumes\n" + "\n".join(failures[:_FAILURES_SHOWN])
        )
    return entries


def _drop_rejected(chosen: SolutionSet, entries: Mapping[str, Entry]) -> None:
    kept = []
    for solution in chosen.solutions:
        reasons = (entries[plan.name].rejected for plan in _plans(solution))
        if reason := next(filter(None, reasons), None):
            chosen.rejections.add(Rejected(*reason), solution.name, arch=solution.target.name)
        else:
            kept.append(solution)
    chosen.solutions = kept


def _publish(
    folder: Folder,
    chosen: SolutionSet,
    used: Mapping[str, KernelPlan],
    entries: Mapping[str, Entry],
    recipe: Recipe,
    kept: Manifest,
) -> None:
    version, untouched = recipe.code_object_version, solution_counts(kept)
    manifest = manifest_chunks(
        (kernel_record(plan, entries[name], version) for name, plan in used.items()),
        (
            solution_record(each, chosen.tuned.get(each.name, ()), entries[each.kernel.name])
            for each in chosen.solutions
        ),
        (each for each in chosen.rejections.target_records() if each.arch not in untouched),
        kept,
    )
    wanted = (entry for name, entry in entries.items() if name in used or entry.rejected)
    folder.publish(manifest, wanted, {plan.target.name for plan in used.values()})
