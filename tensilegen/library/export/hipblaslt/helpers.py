"""The reduce kernel under the names and argument layout that the host builds."""

from collections.abc import Iterator
from dataclasses import fields, replace
from functools import cached_property

from tensilegen.config.problem import Problem
from tensilegen.derive import Kernel
from tensilegen.derive.arguments import Argument, reduce_arguments
from tensilegen.derive.helpers import plan_helper
from tensilegen.isa.abi import HELPER_THREADS, HIPBLASLT_7
from tensilegen.isa.formats import FORMATS, Format
from tensilegen.isa.targets import Target

# The host names a reduce kernel after its GSU, capped by this. TensileLite has no kernel named
# for 0, so in a stock library ours neither hide its helpers nor are hidden by them.
UNROLLED_COPIES = 0
_ELEMENTS_PER_THREAD = (1, 2, 4)


class _Reduce(Kernel):
    """For one bias type, which the host puts in the name and does not send."""

    @cached_property
    def arguments(self) -> tuple[Argument, ...]:
        return tuple(each for each in reduce_arguments(self.problem) if each.name != "bias_type")


def host_helpers(problem: Problem, target: Target) -> Iterator[Kernel]:
    """Every kernel that the host may launch to sum the parts of a MultipleBuffer split."""
    for bias_types, names in _names_by_bias_type(problem):
        plan = plan_helper("reduce", replace(problem, bias_types=bias_types), target, HIPBLASLT_7)
        values = {each.name: getattr(plan, each.name) for each in fields(plan)}
        tile = HELPER_THREADS * max(_ELEMENTS_PER_THREAD), 1
        yield replace(_Reduce(**values), name=names[0], aliases=tuple(names[1:]), macro_tile=tile)


def _names_by_bias_type(problem: Problem) -> Iterator[tuple[tuple[Format, ...], list[str]]]:
    for each in problem.bias_types:
        yield (each,), list(_names(problem, each))
    # The name has the caller's bias type even when there is no bias, and then any type may come.
    every = (FORMATS[name] for name, _ in HIPBLASLT_7.bias_types)
    others = [each for each in every if each not in problem.bias_types] if problem.bias else [None]
    yield (), [name for each in others for name in _names(problem, each)]


def _names(problem: Problem, bias_type: Format | None) -> Iterator[str]:
    source = {"i8": "I", "f64": "D"}.get(problem.type_a.name, "S")
    parts = (
        f"Cijk_{source}{problem.dest_type.letter}",
        bias_type and f"Bias{bias_type.letter}",
        problem.e_type and f"Aux{problem.e_type.letter}",
        problem.activation != "none" and f"HA{problem.compute_type.letter}",
        {"Scalar": "ScaleAB", "Vector": "ScaleABVec"}.get(problem.scale_ab),
        problem.scale_cd and "ScaleCD",
        problem.alpha_vector and "ScaleAlphaVec",
    )
    stem = "_".join(part for part in parts if isinstance(part, str) and part)
    return (f"{stem}_PostGSU{UNROLLED_COPIES}_VW{width}" for width in _ELEMENTS_PER_THREAD)
