"""The whole of a choice, for people: the ranking, its reason, and why the rest were left out."""

from typing import Any

from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import FP8_BLOCK, Input, Problem
from tensilegen.select.call import Call
from tensilegen.select.needed_type import needed_type
from tensilegen.select.predicates import Match
from tensilegen.select.ranking import Ranked
from tensilegen.select.selector import Selector, refusal, violations


def tensors_of(problem: Problem) -> Problem:
    """Only what a caller's A, B and D look like."""
    a, b = (x if x.is_quantised else x._replace(mac_type=x.type) for x in problem.inputs)
    return Problem(a, b, problem.dest_type, scales_swizzled=problem.scales_swizzled)


def title_of(problem: Problem) -> str:
    notes = [f"{name} swizzled" for name, x in zip("AB", problem.inputs, strict=True) if x.swizzled]
    notes += [f"{name} sparse" for name, x in zip("AB", problem.inputs, strict=True) if x.sparse]
    notes += [f"{n} conjugated" for n, x in zip("AB", problem.inputs, strict=True) if x.conjugate]
    notes += ["scales swizzled"] * problem.scales_swizzled
    notes += [
        f"{name} has {x.scale_type.name} scales{' and zero points' * x.zero_points} "
        f"for {x.scale_rows}x{x.scale_block}"
        for name, x in zip("AB", problem.inputs, strict=True)
        if x.has_strided_scales
    ]
    types = f"{' x '.join(_type_names(problem))} -> {problem.dest_type.name}"
    return ", ".join([types, problem.layout, *notes])


def _type_names(problem: Problem) -> list[str]:
    """As `--type` takes them."""
    return list(map(_type_name, problem.inputs))


def _type_name(operand: Input) -> str:
    if operand.scale_block == FP8_BLOCK and not operand.type.is_integer:
        return f"{operand.type.name}_block"
    return "mx" * bool(operand.scale_block and not operand.type.is_integer) + operand.type.name


def selection_report(selector: Selector, call: Call) -> dict[str, Any]:
    """As `select --json` prints it. The nearest misses come first."""
    ranked: dict[str, tuple[Match[Solution], Ranked[Solution]]] = {}
    for match, choice in selector.ranking(call):
        ranked.setdefault(match.solution.name, (match, choice))
    misses = [
        (solution.name, *max(violations(solution, call), key=lambda each: each[0]))
        for solution in selector.solutions
        if solution.name not in ranked
    ]
    target, best = selector.solutions[0].target, next(iter(ranked.values()), None)
    return {
        "arch": target.name,
        "device": target.device.name,
        "compute_units": target.compute_units,
        "size": list(call.size),
        "ranking": [_row(*each) for each in ranked.values()],
        "reason": _reason(*best) if best else None,
        "excluded": [
            {"solution": name, "reason": reason}
            for name, _, reason in sorted(misses, key=lambda miss: -miss[1])
        ],
        "error": None if best else _error(selector, call),
    }


def _error(selector: Selector, call: Call) -> str:
    """With the advice that `gemm` would give, in `select`'s options."""
    advice, lines = selector.advice(call), []
    if advice.steps:
        causes = "; ".join(dict.fromkeys(cause for cause, _ in advice.steps))
        unlimited = call.workspace is not None and advice.call.workspace is None
        asked = needed_type(advice.call, selector.solutions[0].target)
        types = f"--type {','.join(_type_names(asked))} --dest-type {asked.dest_type.name}"
        options = f"`{types} --layout {asked.layout}`{' and no --workspace' * unlimited}"
        lines.append(f"Ask with {options}, since {causes}.")
    return "\n".join(filter(None, [refusal(selector.solutions, call), *lines, advice.build]))


def _row(match: Match[Solution], choice: Ranked[Solution]) -> dict[str, Any]:
    plan, values = match.plan, match.plan.values
    return {
        "solution": match.solution.name,
        "tuned": choice.tuned,
        "microseconds": choice.microseconds,
        "workgroups": plan.workgroups,
        "gsu": values.gsu,
        "stream_k": values.stream_k,
        "wgm": values.wgm,
        "workspace": plan.workspace_bytes,
        "launch": dict(choice.launch),
    }


def _reason(match: Match[Solution], choice: Ranked[Solution]) -> str:
    plan, units = match.plan, match.solution.target.compute_units
    why = "was tuned for this size" if choice.tuned else "has the least estimated time"
    tile = "x".join(map(str, match.solution.macro_tile))
    tiles = f"{plan.tiles:,} tile{'s' * (plan.tiles != 1)} of {tile}"
    if plan.values.stream_k and not plan.shared_tiles:
        how = f"{plan.workgroups:,} persistent workgroups take {tiles}"
    elif plan.values.stream_k:
        how = f"Stream-K shares the K steps of {tiles} among {plan.workgroups:,} workgroups"
    elif plan.splits:
        idle = f"would leave {units - plan.tiles} of {units} CUs idle"
        cause = idle if plan.tiles < units else "would fill the CUs unevenly"
        how = f"{tiles} {cause}, so it splits K {plan.values.gsu} ways"
    else:
        how = f"{tiles} on {units} CUs, and K is not split"
    return f"The first {why}: {how}."
