"""Our helper kernels under the names, grids and argument layouts that the host builds."""

from collections.abc import Iterator
from dataclasses import fields, replace
from functools import cached_property
from itertools import product

from tensilegen.config import problem_from
from tensilegen.config.problem import Problem
from tensilegen.derive import Kernel
from tensilegen.derive.arguments import Argument, reduce_arguments
from tensilegen.derive.helpers import plan_helper
from tensilegen.isa.abi import HELPER_THREADS
from tensilegen.isa.formats import FORMATS
from tensilegen.library.export import host
from tensilegen.library.export.predicates import axes_code
from tensilegen.runtime.manifest import Signature, Solution

# The host names a conversion kernel after its GSU, capped by this. TensileLite has no kernel named
# for 0, so in a stock library ours neither hide its helpers nor are hidden by them.
UNROLLED_COPIES = 0
_ELEMENTS_PER_THREAD = (1, 2, 4)


class _Conversion(Kernel):
    """A reduce kernel for one bias type, which the host puts in the name and does not send."""

    @cached_property
    def arguments(self) -> tuple[Argument, ...]:
        return tuple(each for each in reduce_arguments(self.problem) if each.name != "bias_type")


def host_helpers(solution: Solution) -> dict[str, Kernel]:
    """By name, every helper that the host may launch when it splits this solution."""
    problem = problem_from(dict(solution.problem), solution.target)
    plans = []
    if "beta" in solution.helpers:
        into_workspace = "_GA" if "reduce" in solution.helpers else ""
        name = f"Cijk_{host.letters(problem.dest_type)}{into_workspace}"
        plans.append(replace(plan_helper("beta", problem, solution.target), name=name))
    if "reduce" in solution.helpers:
        plans.extend(_conversions(solution, problem))
    return {plan.name: plan for plan in plans}


def behaviour(plan: Kernel) -> tuple[object, ...]:
    """What a helper's name leaves unsaid, and its code depends on."""
    if plan.template == "helper/beta":
        return (plan.problem.compute_type,)
    return (
        plan.problem.compute_type,
        plan.problem.bias,
        plan.problem.alpha_vector,
        *(plan.scales_input(side) for side in "ab"),
    )


def _conversions(solution: Solution, problem: Problem) -> Iterator[Kernel]:
    # The name has the caller's bias type even when there is no bias, and then any type may come.
    bias_types = [FORMATS[name] for name in host.TYPES] if problem.bias else [None]
    for bias_type, width in product(bias_types, _ELEMENTS_PER_THREAD):
        read_as = tuple(each for each in problem.bias_types if each == bias_type)
        narrowed = replace(problem, bias_types=read_as or problem.bias_types[:1])
        plan = plan_helper("reduce", narrowed, solution.target)
        bias = f"_Bias{host.letters(bias_type)}" if bias_type else ""
        name = f"{_conversion_stem(solution.signature, bias)}_VW{width}"
        conversion = _Conversion(**{each.name: getattr(plan, each.name) for each in fields(plan)})
        yield replace(conversion, name=name, macro_tile=(HELPER_THREADS * width, 1))


def _conversion_stem(signature: Signature, bias: str) -> str:
    source = {"i8": "I", "f64": "D"}.get(signature.types[0].name, "S")
    dest, compute = host.letters(signature.dest_type), host.letters(signature.compute_type)
    axes = max(map(axes_code, (signature.bias_axes, signature.alpha_vector_axes)))
    parts = {
        "_FDN": axes == 2,
        "_FDMN": axes == 3,
        f"_Aux{dest}": signature.e_type,
        f"_HA{compute}": host.activates(signature),
        "_ScaleAB": signature.scale_ab == "Scalar",
        "_ScaleABVec": signature.scale_ab == "Vector",
        "_ScaleCD": signature.scale_cd,
        "_ScaleAlphaVec": signature.alpha_vector_axes,
    }
    features = "".join(part for part, present in parts.items() if present)
    return f"Cijk_{source}{dest}{bias}{features}_PostGSU{UNROLLED_COPIES}"
