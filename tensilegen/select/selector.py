"""Chooses the solution for a call, and the values that it is launched with."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import gcd

from tensilegen.contract.launch import plan_launch
from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Problem
from tensilegen.errors import Error
from tensilegen.isa.formats import XF32, Format
from tensilegen.select.advice import Advice, advice_for
from tensilegen.select.call import Call, Operand
from tensilegen.select.groups import typical_size
from tensilegen.select.predicates import Match, can_launch, first_violation, match_of, serves_type
from tensilegen.select.ranking import AMPLE_ALIGNMENT, Query, Ranked, Ranking

Tier = tuple[bool, bool, bool, int, bool]
Violation = tuple[int, str]  # how many kinds of check passed, and why the next did not
_REASONS_SHOWN = 3
_REMEMBERED_RANKINGS = 256
ADDRESS_ALIGNMENT = 16  # more makes no difference to a kernel


class Selector:
    """The solutions of one target, grouped by problem type.

    A ranking is remembered for the problem types that serve a call. Its best entry is checked
    against each call afresh, so nothing that the key leaves out can make it wrong.
    """

    def __init__(self, solutions: Sequence[Solution]) -> None:
        self.solutions = solutions
        groups: dict[Problem, list[Solution]] = defaultdict(list)
        for solution in solutions:
            groups[solution.problem_type].append(solution)
        self._groups = list(groups.values())
        self._idle = [plan_launch(group[0], (0, 0, 0, 0), {}) for group in self._groups]
        self._tiers = tiers_of(list(groups))
        self._ranking = lru_cache(_REMEMBERED_RANKINGS)(self._ranking_of)

    def choose(self, call: Call) -> Match[Solution]:
        """The best way to serve a call, or an error that says why there is none."""
        for match, _ in self.ranking(call):
            return match
        raise Error(f"{refusal(self.solutions, call)}\n{self.advice(call)}")

    def ranking(self, call: Call) -> Iterator[tuple[Match[Solution], Ranked[Solution]]]:
        """Every way to serve a call, best first. Later ones are worked out when asked for."""
        types = call.a.elements.format, call.b.elements.format
        tiers = self._tiers.get(types, [])
        # Groups of rows come out row-major, as the next layer takes them.
        for swapped, numbers in sorted(tiers, key=lambda x: not x[0]) if call.groups else tiers:
            oriented = call.transposed() if swapped else call
            serving = tuple(
                number
                for number in numbers
                if serves_type(
                    Match(self._groups[number][0], oriented, swapped, self._idle[number])
                )
            )
            ranking = self._ranking(serving, call.deterministic)
            for choice in ranking.rank(_query(oriented)) if ranking else ():
                # The solution's own values may fit where the chosen ones do not.
                for launch in (choice.launch, {}) if choice.launch else ({},):
                    if can_launch(match := match_of(choice.solution, oriented, swapped, launch)):
                        yield match, replace(choice, launch=launch)
                        break

    def advice(self, call: Call) -> Advice:
        return advice_for(call, self.solutions[0].target, lambda each: any(self.ranking(each)))

    def _ranking_of(
        self, numbers: tuple[int, ...], deterministic: bool
    ) -> Ranking[Solution] | None:
        members = [
            solution
            for number in numbers
            for solution in self._groups[number]
            if not deterministic or (solution.reproducible and solution.position_independent)
        ]
        return Ranking(members) if members else None


def forced(solution: Solution, call: Call) -> Match[Solution]:
    """A solution that the caller named, with its own launch values."""

    def matches(call: Call) -> Iterator[Match[Solution]]:
        return (match for match in _both_ways(solution, call) if not first_violation(match))

    for match in matches(call):
        return match
    message = refusal([solution], call)
    advice = advice_for(call, solution.target, lambda each: any(matches(each)))
    raise Error(message if advice.build else f"{message}\n{advice}")


def refusal(solutions: Sequence[Solution], call: Call) -> str:
    """With the reasons of the solutions that came nearest."""
    found = dict.fromkeys(each for solution in solutions for each in violations(solution, call))
    most = max(passed for passed, _ in found)
    reasons = [reason for passed, reason in found if passed == most][:_REASONS_SHOWN]
    subject = solutions[0].name if len(solutions) == 1 else f"the {len(solutions)} solutions"
    return f"{subject} cannot run this GEMM: {'; or '.join(reasons)}."


def violations(solution: Solution, call: Call) -> Iterable[Violation]:
    """One for each orientation of the call that the solution cannot serve."""
    return filter(None, map(first_violation, _both_ways(solution, call)))


def _both_ways(solution: Solution, call: Call) -> Iterator[Match[Solution]]:
    for swapped in (True, False) if call.groups else (False, True):
        yield match_of(solution, call.transposed() if swapped else call, swapped, {})


def tiers_of(problems: Sequence[Problem]) -> dict[tuple[Format, ...], list[tuple[bool, list[int]]]]:
    """For the types of a and b: whether to swap them, and the problem types to try, best first."""
    found: dict[tuple[Format, ...], dict[Tier, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, problem in enumerate(problems):
        for swapped, types in (False, problem.types), (True, problem.types[::-1]):
            found[types][_tier(problem, swapped)].append(number)
    return {
        types: [(tier[-1], tiers[tier]) for tier in sorted(tiers)] for types, tiers in found.items()
    }


def _tier(problem: Problem, swapped: bool) -> Tier:
    """What decides the result comes before speed: precision, D's type, then D's layout.

    Grouped and pointer-array kernels serve a plain call only if no other can.
    """
    rounds_inputs = any(x.mac_type == XF32 or x.mac_type.bits < x.type.bits for x in problem.inputs)
    # A sum of 8-bit products would saturate in an 8-bit D.
    keeps_type = problem.dest_type in problem.types and problem.dest_type.bits > 8
    return rounds_inputs, bool(problem.addressing), not keeps_type, -problem.dest_type.bits, swapped


def _query(call: Call) -> Query:
    return Query(
        typical_size(call),
        alignments=(_alignment(call.a), _alignment(call.b)),
        workspace=None if call.workspace is None else call.workspace.size,
        own_values=call.deterministic or bool(call.launch),
        split=call.launch.get("gsu") or call.launch.get("grid"),
    )


def _alignment(operand: Operand) -> int:
    """The most that a kernel may find. The predicates have the last word on its conditions."""
    tensor = operand.elements
    if not tensor.memory.size:
        return AMPLE_ALIGNMENT
    leading = [each for each in (tensor.leading(), tensor.transposed().leading()) if each]
    address = tensor.address % ADDRESS_ALIGNMENT
    fixed = gcd(address, tensor.batch_stride * tensor.format.bits // 8, AMPLE_ALIGNMENT)
    return max((gcd(fixed, each * tensor.format.bits // 8) for each in leading), default=fixed)
