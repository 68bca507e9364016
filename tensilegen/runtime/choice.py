"""Chooses the solution for a call, and the values that it is launched with."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import gcd

from tensilegen.errors import Error
from tensilegen.isa.formats import XF32, Format
from tensilegen.runtime.advice import Advice, advice_for
from tensilegen.runtime.call import Call
from tensilegen.runtime.fit import Fit, kind_fits, misfit, solution_fits
from tensilegen.runtime.manifest import Signature, Solution
from tensilegen.runtime.ranking import AMPLE_ALIGNMENT, Choice, Family, Query
from tensilegen.runtime.schedule import Size, schedule_for
from tensilegen.runtime.tensors import Operand

Overrides = Mapping[str, int]
Tier = tuple[bool, bool, int, bool]

_REASONS_SHOWN = 3
_REMEMBERED_FAMILIES = 256
_ADDRESS_ALIGNMENT = 16  # more makes no difference to a kernel


class Selector:
    """The solutions of one target, sorted into kinds: those alike in every type and epilogue field.

    A ranking is remembered for the kinds that serve a call. Its best entry is checked against each
    call afresh, so nothing that the key leaves out can make it wrong.
    """

    def __init__(self, solutions: Sequence[Solution]) -> None:
        self.solutions = solutions
        kinds: dict[tuple[Signature, str], list[Solution]] = defaultdict(list)
        for solution in solutions:
            kinds[solution.signature, solution.launch.mx_scale_format].append(solution)
        self._kinds = list(kinds.values())
        self._idle = [schedule_for(kind[0], (0, 0, 0, 0), {}) for kind in self._kinds]
        self._tiers = _tiers([signature for signature, _ in kinds])
        self._family = lru_cache(_REMEMBERED_FAMILIES)(self._gathered)

    def choose(self, call: Call, overrides: Overrides, deterministic: bool) -> Fit:
        """The best way to serve a call, or an error that says why there is none."""
        for fit, _ in self.ranking(call, overrides, deterministic):
            return fit
        advice = self.advice(call, overrides, deterministic)
        raise Error(f"{self.refusal(call, overrides, deterministic)}\n{advice}")

    def ranking(
        self, call: Call, overrides: Overrides, deterministic: bool
    ) -> Iterator[tuple[Fit, Choice]]:
        """Every way to serve a call, best first. Later ones are worked out when asked for."""
        for swapped, numbers in self._tiers.get(
            (call.a.elements.format, call.b.elements.format), ()
        ):
            oriented = call.transposed() if swapped else call
            serving = tuple(
                number
                for number in numbers
                if kind_fits(Fit(self._kinds[number][0], oriented, swapped, self._idle[number]))
            )
            if family := self._family(serving, deterministic):
                query = _query(oriented, overrides, deterministic)
                for choice in family.rank(query):
                    # The solution's own values may fit where the chosen ones do not.
                    for launch in (choice.launch, {}) if choice.launch else ({},):
                        fit = _fit(choice.solution, oriented, swapped, {**launch, **overrides})
                        if solution_fits(fit, overrides, deterministic):
                            yield fit, choice._replace(launch=launch)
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

    def _gathered(self, numbers: tuple[int, ...], deterministic: bool) -> Family | None:
        members = [
            solution
            for number in numbers
            for solution in self._kinds[number]
            if not deterministic or (solution.reproducible and solution.position_independent)
        ]
        return Family(members) if members else None


def forced(solution: Solution, call: Call, overrides: Overrides, deterministic: bool) -> Fit:
    """A solution that the caller named, with its own launch values."""
    for fit in _both_ways(solution, call, overrides):
        if not misfit(fit, overrides, deterministic):
            return fit
    reasons = _nearest(_misses(solution, call, overrides, deterministic))
    message = f"{solution.name} cannot run this GEMM: {reasons}"

    def serves(changed: Call, launch: Overrides) -> bool:
        fits = _both_ways(solution, changed, launch)
        return any(not misfit(fit, launch, deterministic) for fit in fits)

    advice = advice_for(call, overrides, deterministic, solution.target, serves)
    raise Error(message if advice.build else f"{message}.\n{advice}")


def reason_against(
    solution: Solution, call: Call, overrides: Overrides, deterministic: bool
) -> tuple[int, str]:
    """Why a solution is in no ranking, and how many kinds of check it passed first."""
    return max(_misses(solution, call, overrides, deterministic), key=lambda miss: miss[0])


def size_of(call: Call) -> Size:
    return call.m, call.n, call.batch, call.k


def _fit(solution: Solution, call: Call, swapped: bool, launch: Overrides) -> Fit:
    return Fit(solution, call, swapped, schedule_for(solution, size_of(call), launch))


def _both_ways(solution: Solution, call: Call, overrides: Overrides) -> Iterator[Fit]:
    yield _fit(solution, call, False, overrides)
    yield _fit(solution, call.transposed(), True, overrides)


def _misses(
    solution: Solution, call: Call, overrides: Overrides, deterministic: bool
) -> Iterator[tuple[int, str]]:
    fits = _both_ways(solution, call, overrides)
    return filter(None, (misfit(fit, overrides, deterministic) for fit in fits))


def _nearest(misses: Iterable[tuple[int, str]]) -> str:
    distinct = dict.fromkeys(misses)
    most = max(passed for passed, _ in distinct)
    reasons = [reason for passed, reason in distinct if passed == most]
    return "; or ".join(reasons[:_REASONS_SHOWN])


def _tiers(
    signatures: Sequence[Signature],
) -> dict[tuple[Format, ...], list[tuple[bool, list[int]]]]:
    """For the types of a and b: whether to swap them, and the kinds to try, the best first."""
    found: dict[tuple[Format, ...], dict[Tier, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, signature in enumerate(signatures):
        for swapped, types in (False, signature.types), (True, signature.types[::-1]):
            found[types][_tier(signature, swapped)].append(number)
    return {
        types: [(tier[-1], tiers[tier]) for tier in sorted(tiers)] for types, tiers in found.items()
    }


def _tier(signature: Signature, swapped: bool) -> Tier:
    """What decides the result comes before speed: precision, D's type, then D's layout."""
    pairs = zip(signature.types, signature.mac_types, strict=True)
    rounds_inputs = any(mac is XF32 or mac.bits < stored.bits for stored, mac in pairs)
    # A sum of 8-bit products would saturate in an 8-bit D.
    keeps_type = signature.dest_type in signature.types and signature.dest_type.bits > 8
    return rounds_inputs, not keeps_type, -signature.dest_type.bits, swapped


def _query(call: Call, overrides: Overrides, deterministic: bool) -> Query:
    return Query(
        size_of(call),
        alignments=(_alignment(call.a), _alignment(call.b)),
        workspace=None if call.workspace is None else call.workspace.size,
        own_values=deterministic or bool(overrides),
        split=overrides.get("gsu") or overrides.get("grid"),
    )


def _alignment(operand: Operand) -> int:
    """The most that a kernel may find. `misfit` has the last word on its conditions."""
    tensor = operand.elements
    if not tensor.memory.size:
        return AMPLE_ALIGNMENT
    leading = [each for each in (tensor.leading(), tensor.transposed().leading()) if each]
    address = tensor.address % _ADDRESS_ALIGNMENT
    fixed = gcd(address, tensor.batch_stride * tensor.format.bits // 8, AMPLE_ALIGNMENT)
    return max((gcd(fixed, each * tensor.format.bits // 8) for each in leading), default=fixed)
