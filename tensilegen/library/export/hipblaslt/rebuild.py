"""Generates a library's solutions again, with hipBLASLt's arguments, codes and helper kernels."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from tensilegen import derive
from tensilegen.codegen import generate
from tensilegen.config import parameters_from, problem_from
from tensilegen.errors import Rejected
from tensilegen.isa.abi import HIPBLASLT_7
from tensilegen.library.builder import NothingValid, Observer, build_selection
from tensilegen.library.export.hipblaslt import adapt
from tensilegen.library.export.hipblaslt.helpers import host_helpers
from tensilegen.library.kernels import Recipe
from tensilegen.library.selection import Selection
from tensilegen.runtime.manifest import Solution, read_solutions
from tensilegen.toolchain import Toolchain, shared_toolchain
from tensilegen.workers import Workers


@dataclass(frozen=True)
class Rebuilt:
    solutions: Sequence[Solution]  # under their names in the library
    left_out: Mapping[str, str]
    objects: Mapping[str, Sequence[Path]]  # by main kernel: it and its helpers, assembled
    toolchain: Toolchain

    def link(self, solutions: Iterable[Solution], code_object: Path) -> None:
        objects = {path for each in solutions for path in self.objects[each.kernel.name]}
        self.toolchain.link(sorted(objects), code_object)


def rebuild(stored: Sequence[Solution], scratch: Path, llvm: Path | None, jobs: int) -> Rebuilt:
    toolchain, plans, left_out = shared_toolchain(llvm), {}, {}
    for each in stored:
        try:
            plans[each.name] = _derive(each)
        except Rejected as rejected:  # noqa: PERF203
            left_out[each.name] = rejected.message
    selection, built = Selection(solutions=list(dict.fromkeys(plans.values()))), {}
    with suppress(NothingValid):
        build_selection(selection, scratch, Recipe(llvm=llvm), Workers(jobs), Observer())
        built = {each.name: each for each in read_solutions(scratch)}
    solutions = []
    for each in stored:
        if each.name in plans and (new := built.get(plans[each.name].name)):
            solutions.append(replace(new, name=each.name, tuned_sizes=each.tuned_sizes))
        elif each.name in plans:
            left_out[each.name] = "with hipBLASLt's epilogue, it does not fit in registers"
    sources = {each.kernel.name: list(_sources(each, scratch)) for each in built.values()}
    unique = {path for paths in sources.values() for path in paths}
    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(lambda s: toolchain.compile(s, s.with_suffix(".o"), s.parent.name), unique))
    objects = {name: [path.with_suffix(".o") for path in paths] for name, paths in sources.items()}
    return Rebuilt(solutions, left_out, objects, toolchain)


def _derive(stored: Solution) -> derive.Solution:
    problem = problem_from(dict(stored.problem), stored.target)
    if reason := adapt.obstacle(problem):
        raise Rejected("export", reason)
    problem = adapt.adapted_problem(problem)
    parameters = adapt.adapted_parameters(problem, parameters_from(dict(stored.parameters)))
    return derive.derive(problem, parameters, stored.target, HIPBLASLT_7)


def _sources(solution: Solution, scratch: Path) -> Iterable[Path]:
    yield solution.kernel.source.path
    problem = problem_from(dict(solution.problem), solution.target)
    for plan in host_helpers(problem, solution.target) if solution.helpers else ():
        path = scratch / solution.arch / f"{plan.name}.s"
        if not path.exists():
            path.write_text(generate(plan, Recipe.code_object_version).text, encoding="utf-8")
        yield path
