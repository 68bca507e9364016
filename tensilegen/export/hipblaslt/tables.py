"""What the host is offered for one problem type, and the tables by which it chooses.

The host launches a solution with fixed values, so each GSU that is wanted is a solution of its own.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from tensilegen.contract.interface import TunedSize
from tensilegen.contract.launch import plan_launch
from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Size
from tensilegen.export.hipblaslt import predicates
from tensilegen.export.hipblaslt.predicates import Node, node
from tensilegen.select.ranking import Query, Ranked, Ranking

_EXTENTS = (1, 16, 64, 256, 512, 1024, 2048, 4096, 8192, 16384)
_GRID = tuple(product(_EXTENTS, _EXTENTS, (1, 16), (64, 512, 2048, 8192, 32768)))
_SPLITS = (2, 4, 8, 16, 32)
_WORKSPACE_LIMIT = 128 * 2**20  # the host refuses a GSU that needs more
_KEY = ("FreeSizeA", "FreeSizeB", "BatchSize", "BoundSize")


@dataclass(frozen=True)
class SizeTables:
    offered: Sequence[Solution]
    exact: Mapping[int | None, Mapping[Size, Solution]]  # by CU count, None last
    estimated: Sequence[tuple[Size, Ranked[Solution]]]


def tables_for(solutions: Sequence[Solution]) -> SizeTables:
    own = [each for solution in solutions for each in _own_variants(solution)]
    more = [
        replace(_with_gsu(solution, gsu), tuned_sizes=())
        for solution in solutions
        if solution.launch.gsu
        for gsu in _SPLITS
    ]
    by_name = {each.name: each for each in (*more, *own)}
    estimated = list(_estimates(list(by_name.values())))
    wanted = dict.fromkeys([*(each.name for each in own), *(c.solution.name for _, c in estimated)])
    return SizeTables([by_name[name] for name in wanted], _exact(own), estimated)


def _own_variants(solution: Solution) -> Iterator[Solution]:
    """At the GSU of each tuned size, and unsplit for callers that bring no workspace."""
    if not solution.launch.gsu:
        yield solution
        return
    rows: dict[int, list[TunedSize]] = defaultdict(list, {max(solution.launch.gsu, 1): [], 1: []})
    for row in solution.tuned_sizes:
        rows[plan_launch(solution, row.size, {}).values.gsu].append(row)
    for gsu, tuned in rows.items():
        yield replace(_with_gsu(solution, gsu), tuned_sizes=tuple(tuned))


def _with_gsu(solution: Solution, gsu: int) -> Solution:
    if gsu == solution.launch.gsu or (gsu, solution.launch.gsu) == (1, -1):
        name = solution.name
    else:
        name = f"{solution.name}_GSU{gsu}"
    return replace(solution, name=name, launch=replace(solution.launch, gsu=gsu))


def is_unconditional(solution: Solution) -> bool:
    """Whether it takes every size, without a workspace."""
    return max(solution.conditions.multiples) == 1 and solution.launch.gsu <= 1


def _exact(solutions: Sequence[Solution]) -> dict[int | None, dict[Size, Solution]]:
    contenders = defaultdict(list)
    for solution in solutions:
        for row in solution.tuned_sizes:
            contenders[row.compute_units, row.size].append(solution)
    exact: dict[int | None, dict[Size, Solution]] = {}
    for units, size in sorted(contenders, key=lambda key: key[0] is None):
        # The host tries only one row of a size.
        if best := _best(_ranking(contenders[units, size]), size):
            exact.setdefault(units, {})[size] = best.solution
    return exact


def _estimates(solutions: Sequence[Solution]) -> Iterator[tuple[Size, Ranked[Solution]]]:
    """For each point of the grid the best solution, and the best that no predicate turns down."""
    plain = [solution for solution in solutions if is_unconditional(solution)]
    rankings = [_ranking(members) for members in (solutions, plain) if members]
    for size in _GRID if len(solutions) > 1 else ():
        choices = filter(None, (_best(ranking, size) for ranking in rankings))
        for choice in {choice.solution.name: choice for choice in choices}.values():
            yield size, choice


def _ranking(solutions: Sequence[Solution]) -> Ranking[Solution]:
    return Ranking([replace(solution, tuned_sizes=()) for solution in solutions])


def _best(ranking: Ranking[Solution], size: Size) -> Ranked[Solution] | None:
    choices = ranking.rank(Query(size, own_values=True))
    return next((choice for choice in choices if _fits_workspace(choice.solution, size)), None)


def _fits_workspace(solution: Solution, size: Size) -> bool:
    splits = solution.launch.gsu > 1
    return not splits or plan_launch(solution, size, {}).partial_bytes <= _WORKSPACE_LIMIT


def choosing(kind: str, rows: Sequence[tuple[Node, Node]]) -> Node:
    """A Hardware or Problem node. The host goes on to the next row if one yields nothing."""
    return {"type": kind, "rows": [{"predicate": test, "library": then} for test, then in rows]}


def library_node(tables: SizeTables, indices: Mapping[str, int]) -> Node:
    always, arch, rows = node("TruePred"), tables.offered[0].arch, []
    for units, sizes in tables.exact.items():
        table = _matching("Equality", [(size, indices[s.name], 0.0) for size, s in sizes.items()])
        if units:
            table = choosing("Hardware", [(predicates.on_hardware(arch, units), table)])
        rows.append((node("EqualityMatching"), table))
    if tables.estimated:
        # Among rows of one size the host prefers the greater speed. Only their order matters.
        ranked = [
            (size, indices[choice.solution.name], 1 / choice.microseconds)
            for size, choice in tables.estimated
        ]
        rows.append((always, _matching("Ratio", ranked)))
    last_resorts = sorted(tables.offered, key=lambda solution: not is_unconditional(solution))
    # Tables of one row, since the heuristic passes over a Single node. Ratio fails at a K of 0.
    rows += [
        (always, _matching("Manhattan", [(_GRID[0], indices[s.name], 0.0)])) for s in last_resorts
    ]
    return choosing("Problem", rows)


def _matching(distance: str, rows: Sequence[tuple[Size, int, float]]) -> Node:
    return {
        "type": "Matching",
        "distance": distance,
        "properties": [node(name, index=0) for name in _KEY],
        "table": [{"key": list(key), "index": index, "speed": speed} for key, index, speed in rows],
    }
