"""The whole of a choice, for people: the ranking, its reason, and why the rest were left out."""

from typing import Any

from tensilegen.runtime.call import Call
from tensilegen.runtime.choice import Selector, reason_against, size_of
from tensilegen.runtime.fit import Fit
from tensilegen.runtime.ranking import Choice
from tensilegen.runtime.sketch import Sketch


def verdict(selector: Selector, call: Call, deterministic: bool) -> dict[str, Any]:
    """As `select --json` prints it. The nearest misses come first."""
    ranked: dict[str, tuple[Fit, Choice]] = {}
    for fit, choice in selector.ranking(call, {}, deterministic):
        ranked.setdefault(fit.solution.name, (fit, choice))
    misses = [
        (solution.name, *reason_against(solution, call, {}, deterministic))
        for solution in selector.solutions
        if solution.name not in ranked
    ]
    target, best = selector.solutions[0].target, next(iter(ranked.values()), None)
    return {
        "arch": target.name,
        "compute_units": target.compute_units,
        "size": list(size_of(call)),
        "ranking": [_row(*each) for each in ranked.values()],
        "reason": _reason(*best) if best else None,
        "excluded": [
            {"solution": name, "reason": reason}
            for name, _, reason in sorted(misses, key=lambda miss: -miss[1])
        ],
        "error": None if best else _error(selector, call, deterministic),
    }


def _error(selector: Selector, call: Call, deterministic: bool) -> str:
    """With the advice that `gemm` would give, in `select`'s options."""
    advice, lines = selector.advice(call, {}, deterministic), []
    if advice.steps:
        causes = "; ".join(dict.fromkeys(cause for cause, _ in advice.steps))
        unlimited = call.workspace is not None and advice.call.workspace is None
        options = f"`{Sketch.of_call(advice.call).options}`{' and no --workspace' * unlimited}"
        lines.append(f"Ask with {options}, since {causes}.")
    return "\n".join(
        filter(None, [selector.refusal(call, {}, deterministic), *lines, advice.build])
    )


def _row(fit: Fit, choice: Choice) -> dict[str, Any]:
    schedule, values = fit.schedule, fit.schedule.values
    return {
        "solution": fit.solution.name,
        "tuned": choice.tuned,
        "microseconds": choice.microseconds,
        "workgroups": schedule.workgroups,
        "gsu": values.gsu,
        "stream_k": values.stream_k,
        "wgm": values.wgm,
        "workspace": schedule.workspace_bytes,
        "launch": dict(choice.launch),
    }


def _reason(fit: Fit, choice: Choice) -> str:
    schedule, units = fit.schedule, fit.solution.target.compute_units
    why = "was tuned for this size" if choice.tuned else "has the least estimated time"
    tile = "x".join(map(str, fit.solution.kernel.macro_tile[:2]))
    tiles = f"{schedule.tiles:,} tile{'s' * (schedule.tiles != 1)} of {tile}"
    if schedule.values.stream_k:
        how = f"Stream-K shares the K steps of {tiles} among {schedule.workgroups:,} workgroups"
    elif schedule.splits:
        idle = f"would leave {units - schedule.tiles} of {units} CUs idle"
        cause = idle if schedule.tiles < units else "would fill the CUs unevenly"
        how = f"{tiles} {cause}, so it splits K {schedule.values.gsu} ways"
    else:
        how = f"{tiles} on {units} CUs, and K is not split"
    return f"The first {why}: {how}."
