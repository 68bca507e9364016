"""A whole build, as `tensilegen.build` and the command run it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any

from tensilegen.builder.kernels import CODE_OBJECT_VERSIONS, Recipe, fingerprint
from tensilegen.builder.last_build import recall, remember, request_key
from tensilegen.builder.library import BuildError, BuildReport, build_set
from tensilegen.builder.solutions import SolutionSet, derive_solutions
from tensilegen.config.document import InputError
from tensilegen.config.inputs import PathName, input_files
from tensilegen.errors import path_of, require_type
from tensilegen.workers import Tools, Workers


@dataclass(frozen=True)
class BuildRequest:
    """Everything that the user says about what the library is to be."""

    inputs: Sequence[PathName]
    arch: str | Sequence[str] | None
    limit: int | None
    seed: int
    overrides: Mapping[str, object] | None
    code_object_version: int | None
    schedule: bool


def build(  # noqa: PLR0913
    inputs: PathName | Iterable[PathName],
    out: PathName,
    *,
    arch: str | Sequence[str] | None = None,
    code_object_version: int | None = None,
    jobs: int | None = None,
    limit: int | None = None,
    seed: int = 0,
    overrides: Mapping[str, object] | None = None,
    verify: bool = False,
    schedule: bool = True,
    llvm: PathName | None = None,
    scheduler: str | None = None,
) -> BuildReport:
    """Build configs, logic files or folders of them into the library folder `out`.

    The keywords are the options of `tensilegen build`; `overrides` is `--set`. Nothing is printed.
    """
    counts = {"code_object_version": code_object_version, "jobs": jobs, "limit": limit}
    for name, count in counts.items():
        require_type(count, name, Integral | None, "a whole number")
    require_type(seed, "seed", Integral, "a whole number")
    require_type(verify, "verify", int, "True or False")
    require_type(schedule, "schedule", int, "True or False")
    require_type(overrides, "overrides", Mapping | None, "a mapping such as {'DepthU': 32}")
    require_type(scheduler, "scheduler", str | None, "an address such as 'tcp://host:8786'")
    names = None if arch is None else _each(arch)
    for name in names or ():
        require_type(name, "arch", str, "a target's name or a list of them")
    paths = [path_of(each, "an input") for each in _each(inputs)]
    tools = Tools(Workers(jobs, scheduler), None if llvm is None else path_of(llvm, "llvm"))
    request = BuildRequest(paths, names, limit, int(seed), overrides, code_object_version, schedule)
    report = run_build(request, path_of(out, "out"), tools)
    if verify:
        from tensilegen.verify import verify_library  # noqa: PLC0415 - NumPy is slow to import

        verified = verify_library(
            out, report.built_solutions, workers=tools.workers, llvm=tools.llvm
        )
        if failed := verified.failed:
            first = failed[0]
            raise BuildError(
                f"{len(failed)} solutions failed on the emulator, first {first.solution} at size "
                f"{first.size}: {first.message}"
            )
    return report


def _each(given: Any) -> list[Any]:
    """One value stands for a list of one."""
    is_many = isinstance(given, Iterable) and not isinstance(given, str | bytes | PathLike)
    return list(given) if is_many else [given]


def run_build(
    request: BuildRequest, out: Path, tools: Tools, derived: Callable[[SolutionSet], object] = id
) -> BuildReport:
    """`derived` hears of the solutions, unless nothing has changed since the last build."""
    files = list(input_files(request.inputs))
    recipe = Recipe(schedule=request.schedule, llvm=tools.llvm and tools.llvm.absolute())
    settings = request, tools.workers.run_one(fingerprint, recipe)
    digest = request_key(files, settings)
    if digest and (report := recall(out, digest, tools.waiting)):
        return report

    chosen = derive_solutions(
        files,
        arch=request.arch,
        limit=request.limit,
        seed=request.seed,
        overrides=request.overrides,
        jobs=tools.workers.jobs,
    )
    is_steady = digest == request_key(files, settings)  # no file was saved while it was read
    derived(chosen)
    version = _version(request.code_object_version, chosen.code_object_versions)
    recipe = replace(recipe, code_object_version=version)
    report = build_set(chosen, out, tools, recipe)
    if digest and is_steady:
        remember(out, digest, report)
    return report


def _version(asked: int | None, in_inputs: set[int]) -> int:
    """The code object version that the user asks for, else the inputs, else Tensile's default."""
    versions = in_inputs if asked is None else {asked}
    if len(versions) > 1:
        raise InputError(
            f"the inputs ask for code object versions {sorted(versions)}, and a library has one; "
            "choose with --code-object-version"
        )
    chosen = next(iter(versions), Recipe.code_object_version)
    if chosen not in CODE_OBJECT_VERSIONS:
        raise InputError(f"the code object version must be 4, 5 or 6, not {chosen!r}")
    return chosen
