"""`tensilegen check`."""

import sys
from typing import TYPE_CHECKING, Any

import click

from tensilegen.cli import options
from tensilegen.cli.output import summarise, warn

if TYPE_CHECKING:
    from tensilegen.derive import SolutionPlan


@click.command()
@options.choice_of_solutions
@click.option("--explain", is_flag=True, help="Show each derived value and where it comes from.")
@options.jobs
@options.as_json
def check(explain: bool, as_json: bool, **choice: Any) -> None:
    """Say which solutions are valid and why the rest are not, without building."""
    from tensilegen.builder.records import solution_record
    from tensilegen.builder.solutions import derive_solutions
    from tensilegen.contract.manifest import json_chunks

    chosen = derive_solutions(choice.pop("inputs"), **choice)
    warn(chosen.warnings)
    if as_json:
        accepted = (
            vars(solution_record(each, chosen.tuned[each.name]))
            | (_reasons(each) if explain else {})
            for each in chosen.solutions
        )
        lists = {"accepted": accepted, "rejected": chosen.rejections.records()}
        sys.stdout.writelines(map(bytes.decode, json_chunks(lists)))
    else:
        sys.stdout.writelines(
            _explanation(each) if explain else f"{each.name}\n" for each in chosen.solutions
        )
    sys.stdout.flush()
    summarise(chosen, examples=sys.maxsize if explain else 1)
    if not chosen.solutions:
        raise SystemExit(1)


def _reasons(solution: "SolutionPlan") -> dict[str, Any]:
    rows = solution.explain()
    return {"explain": [{"key": key, "value": value, "rule": how} for key, value, how in rows]}


def _explanation(solution: "SolutionPlan") -> str:
    rows = [(f"{key} = {value}", how) for key, value, how in solution.explain()]
    width = max(len(derived) for derived, _ in rows)
    lines = [f"  {derived:{width}}  {how}" for derived, how in rows]
    notes = [f"  note: {note}" for note in solution.notes]
    return "\n".join([solution.name, *lines, *notes, "", ""])
