"""`tensilegen.build`, which mirrors the command."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from tensilegen.config.document import InputError
from tensilegen.config.inputs import PathName
from tensilegen.library.builder import BuildError, BuildReport, Observer, build_selection
from tensilegen.library.kernels import CODE_OBJECT_VERSIONS, Recipe
from tensilegen.library.selection import Selection, select
from tensilegen.workers import Workers


def build(  # noqa: PLR0913
    inputs: PathName | Iterable[PathName],
    out: PathName,
    *,
    arch: str | Iterable[str] | None = None,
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
    workers = Workers(jobs, scheduler)
    paths = [inputs] if isinstance(inputs, str | PathLike) else inputs
    selection = select(paths, arch=arch, limit=limit, seed=seed, overrides=overrides, jobs=jobs)
    recipe = recipe_for(selection, code_object_version, schedule, llvm)
    report = build_selection(selection, Path(out), recipe, workers, Observer())
    if verify:
        from tensilegen.verify import verify_library  # noqa: PLC0415 - NumPy is slow to import

        if failed := verify_library(out, workers=workers, llvm=recipe.llvm).failed:
            first = failed[0]
            raise BuildError(
                f"{len(failed)} solutions failed on the emulator, first {first.solution} at size "
                f"{first.size}: {first.message}"
            )
    return report


def recipe_for(
    selection: Selection, version: int | None, schedule: bool, llvm: PathName | None
) -> Recipe:
    """With the code object version that the user asks for, else the inputs, else Tensile's."""
    versions = selection.code_object_versions if version is None else {version}
    if len(versions) > 1:
        raise InputError(
            f"the inputs ask for code object versions {sorted(versions)}, and a library has one; "
            "choose with --code-object-version"
        )
    chosen = next(iter(versions), Recipe.code_object_version)
    if chosen not in CODE_OBJECT_VERSIONS:
        raise InputError(f"the code object version must be 4, 5 or 6, not {chosen!r}")
    return Recipe(chosen, schedule, None if llvm is None else Path(llvm).absolute())
