"""A target's index file, which sends a call to the file of its problem type."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tensilegen.contract.epilogue import TENSORS
from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Problem, problem_record
from tensilegen.derive.plan import digest, problem_name
from tensilegen.export.hipblaslt import names, predicates
from tensilegen.export.hipblaslt.predicates import Node, node
from tensilegen.export.hipblaslt.tables import SizeTables, choosing, tables_for


@dataclass(frozen=True)
class Part:
    """One problem type: a .dat and a .co file, which the host loads when it first needs them."""

    arch: str
    problem_type: Problem
    stem: str
    tables: SizeTables


def parts_of(solutions: Iterable[Solution]) -> list[Part]:
    """A call goes to the first problem type that can serve it, so the plainest come first."""
    groups = defaultdict(list)
    for solution in solutions:
        groups[solution.arch, solution.problem_type].append(solution)
    parts = (Part(*key, _stem(*key), tables_for(group)) for key, group in groups.items())
    # Grouped ones lead, since hipBLASLt's clients list them by index and skip the last partial 100.
    return sorted(
        parts, key=lambda x: (x.arch, not x.problem_type.is_grouped, _stages(x.problem_type))
    )


def _stages(problem: Problem) -> int:
    return len({TENSORS[name].key for name in problem.uses}) + (problem.activation != "none")


def _stem(arch: str, problem: Problem) -> str:
    unique = digest(problem_record(problem))
    return f"TensileLibrary_tensilegen_{problem_name(problem)}_{unique}_{arch}"


def index_of(parts: Sequence[Part], stock: Node | None) -> Node:
    """Ours at their tuned sizes, then the stock library's, then ours at any size."""
    counts = {units for part in parts for units in part.tables.exact}
    tuned = [
        _row(units, [(p, _at_tuned_sizes(p, units)) for p in parts if units in p.tables.exact])
        for units in sorted(counts, key=lambda units: -(units or 0))
    ]
    rows = stock["library"]["rows"] if stock else []
    theirs = [(row["predicate"], row["library"]) for row in rows]
    anywhere = _row(None, [(part, predicates.of_problem_type(part.problem_type)) for part in parts])
    library = choosing("Hardware", [*tuned, *theirs, anywhere])
    return (stock or {"solutions": []}) | {"library": library}


def _at_tuned_sizes(part: Part, units: int | None) -> Node:
    sizes = node("Or", [predicates.has_size(size) for size in part.tables.exact[units]])
    return node("And", [predicates.of_problem_type(part.problem_type), sizes])


def _row(units: int | None, tests: Sequence[tuple[Part, Node]]) -> tuple[Node, Node]:
    rows = defaultdict(list)
    for part, test in tests:
        rows[names.operation(part.problem_type)].append((test, node("Placeholder", part.stem)))
    by_operation = {
        "type": "ProblemMap",
        "property": node("OperationIdentifier"),
        "map": {operation: choosing("Problem", each) for operation, each in rows.items()},
    }
    return predicates.on_hardware(tests[0][0].arch, units), by_operation
