"""Builds a stored library's known faulty kernels again, in the user's cache."""

from collections.abc import Sequence
from dataclasses import replace

from platformdirs import user_cache_path

from tensilegen.builder.kernels import GENERATOR
from tensilegen.builder.library import build_set
from tensilegen.builder.solutions import SolutionSet
from tensilegen.cache import key_of, source_digest
from tensilegen.config.solution import parameters_from
from tensilegen.contract.manifest import MANIFEST, Solution, read_solutions
from tensilegen.derive import derive
from tensilegen.errors import Error
from tensilegen.workers import Tools, Workers


def renewed(stored: Sequence[Solution]) -> dict[str, Solution]:
    """By name. They keep their names and tuned sizes, and the library's folder is not touched."""
    sums = [(each.name, each.kernel.code_object.sha256, each.tuned_sizes) for each in stored]
    folder = user_cache_path("tensilegen") / "renewed" / key_of(sums, source_digest(GENERATOR))
    try:
        if not (folder / MANIFEST).exists():
            build_set(_solution_set(stored), folder, Tools(Workers(1)))
        solutions = {each.name: each for each in read_solutions(folder)}
        if lost := [each.name for each in stored if each.name not in solutions]:
            raise Error(f"{lost[0]} no longer fits in registers")
    except Error as error:
        raise Error(
            f"this library is from tensilegen 0.1.0, and {len(stored)} of its kernels can give"
            f" wrong results. Building them again failed: {error}"
        ) from error
    return solutions


def _solution_set(stored: Sequence[Solution]) -> SolutionSet:
    plans = [
        replace(derive(s.problem_type, parameters_from(s.parameters), s.target), name=s.name)
        for s in stored
    ]
    return SolutionSet(plans, {each.name: list(each.tuned_sizes) for each in stored})
