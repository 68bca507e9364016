"""Chooses the solution for a call, and the values that it is launched with."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import gcd

from tensilegen.contract.launch import Overrides, plan_launch
from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Problem
from tensilegen.errors import Error
from tensilegen.isa.formats import XF32, Format
from tensilegen.select.advice import Advice, advice_for
from tensilegen.select.call import Call, Operand
from tensilegen.select.predicates import (
    Match,
    can_launch,
    first_violation,
    match_of,
    serves_problem_type,
)
from tensilegen.select.ranking import AMPLE_ALIGNMENT, Query, Ranked, Ranking

Tier = tuple[bool, bool, int, bool]

_REASONS_SHOWN = 3
_REMEMBERED_RANKINGS = 256
_ADDRESS_ALIGNMENT = 16  # more makes no difference to a kernel


class Selector:
    """The solutions of one target, grouped by problem type.

    A ranking is remembered for the problem types that serve a call. Its best entry is checked against each
    call afresh, so nothing that the key leaves out can make it wrong.
    """

    def __init__(self, solutions: Sequence[Solution]) -> None:
        self.solutions = solutions
        groups: dict[Problem, list[Solution]] = defaultdict(list)
        for solution in solutions:
            groups[solution.problem_type].append(solution)
        self._groups = list(groups.values())
        self._idle = [plan_launch(group[0], (0, 0, 0, 0), {}) for group in self._groups]
        self._tiers = _tiers(list(groups))
        self._ranking = lru_cache(_REMEMBERED_RANKINGS)(self._ranking_of)

    def choose(self, call: Call, overrides: Overrides, deterministic: bool) -> Match[Solution]:
        """The best way to serve a call, or an error that says why there is none."""
        for match, _ in self.ranking(call, overrides, deterministic):
            return match
        advice = self.advice(call, overrides, deterministic)
        raise Error(f"{self.refusal(call, overrides, deterministic)}\n{advice}")

    def ranking(
        self, call: Call, overrides: Overrides, deterministic: bool
    ) -> Iterator[tuple[Match[Solution], Ranked[Solution]]]:
        """Every way to serve a call, best first. Later ones are worked out when asked for."""
        for swapped, numbers in self._tiers.get(
            (call.a.elements.format, call.b.elements.format), ()
        ):
            oriented = call.transposed() if swapped else call
            serving = tuple(
                number
                for number in numbers
                if serves_problem_type(
                    Match(self._groups[number][0], oriented, swapped, self._idle[number])
                )
            )
            if ranking := self._ranking(serving, deterministic):
                query = _query(oriented, overrides, deterministic)
                for choice in ranking.rank(query):
                    # The solution's own values may fit where the chosen ones do not.
                    for launch in (choice.launch, {}) if choice.launch else ({},):
                        match = match_of(
                            choice.solution, oriented, swapped, {**launch, **overrides}
                        )
                        if can_launch(match, overrides, deterministic):
                            yield match, replace(choice, launch=launch)
                            break

    def refusal(self, call: Call, overrides: Overrides, deterministic: bool) -> str:
        reasons = _nearest(
            reason_against(s, call, overrides, deterministic) for s in self.solutions
        )
        count = len(self.solutions)
        subject = self.solutions[0].name if count == 1 else f"the {count} solutions"
        return f"{subject} cannot run this GEMM: {reasons}."

    def advice(self, call: Call, overrides: Overrides, deterministic: bool) -> Advice:
        def serves(changed: Call, launch: Overrides) -> bool:
            return any(self.ranking(changed, launch, deterministic))

        return advice_for(call, overrides, deterministic, self.solutions[0].target, serves)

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


def forced(
    solution: Solution, call: Call, overrides: Overrides, deterministic: bool
) -> Match[Solution]:
    """A solution that the caller named, with its own launch values."""
    for match in _both_ways(solution, call, overrides):
        if not first_violation(match, overrides, deterministic):
            return match
    reasons = _nearest(_misses(solution, call, overrides, deterministic))
    message = f"{solution.name} cannot run this GEMM: {reasons}"

    def serves(changed: Call, launch: Overrides) -> bool:
        matches = _both_ways(solution, changed, launch)
        return any(not first_violation(match, launch, deterministic) for match in matches)

    advice = advice_for(call, overrides, deterministic, solution.target, serves)
    raise Error(message if advice.build else f"{message}.\n{advice}")


def reason_against(
    solution: Solution, call: Call, overrides: Overrides, deterministic: bool
) -> tuple[int, str]:
    """Why a solution is in no ranking, and how many kinds of check it passed first."""
    return max(_misses(solution, call, overrides, deterministic), key=lambda miss: miss[0])


def _both_ways(solution: Solution, call: Call, overrides: Overrides) -> Iterator[Match[Solution]]:
    yield match_of(solution, call, False, overrides)
    yield match_of(solution, call.transposed(), True, overrides)


def _misses(
    solution: Solution, call: Call, overrides: Overrides, deterministic: bool
) -> Iterator[tuple[int, str]]:
    matches = _both_ways(solution, call, overrides)
    return filter(None, (first_violation(match, overrides, deterministic) for match in matches))


def _nearest(misses: Iterable[tuple[int, str]]) -> str:
    distinct = dict.fromkeys(misses)
    most = max(passed for passed, _ in distinct)
    reasons = [reason for passed, reason in distinct if passed == most]
    return "; or ".join(reasons[:_REASONS_SHOWN])


def _tiers(
    problems: Sequence[Problem],
) -> dict[tuple[Format, ...], list[tuple[bool, list[int]]]]:
    """For the types of a and b: whether to swap them, and the problem types to try, the best first."""
    found: dict[tuple[Format, ...], dict[Tier, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, problem in enumerate(problems):
        for swapped, types in (False, problem.types), (True, problem.types[::-1]):
            found[types][_tier(problem, swapped)].append(number)
    return {
        types: [(tier[-1], tiers[tier]) for tier in sorted(tiers)] for types, tiers in found.items()
    }


def _tier(problem: Problem, swapped: bool) -> Tier:
    """What decides the result comes before speed: precision, D's type, then D's layout."""
    pairs = zip(problem.types, problem.mac_types, strict=True)
    rounds_inputs = any(mac is XF32 or mac.bits < stored.bits for stored, mac in pairs)
    # A sum of 8-bit products would saturate in an 8-bit D.
    keeps_type = problem.dest_type in problem.types and problem.dest_type.bits > 8
    return rounds_inputs, not keeps_type, -problem.dest_type.bits, swapped


def _query(call: Call, overrides: Overrides, deterministic: bool) -> Query:
    return Query(
        call.size,
        alignments=(_alignment(call.a), _alignment(call.b)),
        workspace=None if call.workspace is None else call.workspace.size,
        own_values=deterministic or bool(overrides),
        split=overrides.get("gsu") or overrides.get("grid"),
    )


def _alignment(operand: Operand) -> int:
    """The most that a kernel may find. `first_violation` has the last word on its conditions."""
    tensor = operand.elements
    if not tensor.memory.size:
        return AMPLE_ALIGNMENT
    leading = [each for each in (tensor.leading(), tensor.transposed().leading()) if each]
    address = tensor.address % _ADDRESS_ALIGNMENT
    fixed = gcd(address, tensor.batch_stride * tensor.format.bits // 8, AMPLE_ALIGNMENT)
    return max((gcd(fixed, each * tensor.format.bits // 8) for each in leading), default=fixed)
