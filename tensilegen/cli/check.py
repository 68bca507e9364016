"""`tensilegen check`."""

import sys
from typing import TYPE_CHECKING, Any

import click

from tensilegen.cli import options
from tensilegen.cli.output import summarise, warn

if TYPE_CHECKING:
    from tensilegen.derive import Solution


@click.command()
@options.choice_of_solutions
@click.option("--explain", is_flag=True, help="Show each derived value and where it comes from.")
@options.jobs
@options.as_json
def check(explain: bool, as_json: bool, **choice: Any) -> None:
    """Say which solutions are valid and why the rest are not, without building."""
    from tensilegen.library.manifest import json_chunks, solution_record
    from tensilegen.library.selection import select

    selection = select(choice.pop("inputs"), **choice)
    warn(selection.warnings)
    if as_json:
        accepted = (
            solution_record(each, selection.tuned[each.name]) | (_reasons(each) if explain else {})
            for each in selection.solutions
        )
        lists = {"accepted": accepted, "rejected": selection.rejections.records()}
        sys.stdout.writelines(json_chunks(lists))
    else:
        sys.stdout.writelines(
            _explanation(each) if explain else f"{each.name}\n" for each in selection.solutions
        )
    sys.stdout.flush()
    summarise(selection, examples=sys.maxsize if explain else 1)
    if not selection.solutions:
        raise SystemExit(1)


def _reasons(solution: "Solution") -> dict[str, Any]:
    rows = solution.explain()
    return {"explain": [{"key": key, "value": value, "rule": how} for key, value, how in rows]}


def _explanation(solution: "Solution") -> str:
    rows = [(f"{key} = {value}", how) for key, value, how in solution.explain()]
    width = max(len(derived) for derived, _ in rows)
    lines = [f"  {derived:{width}}  {how}" for derived, how in rows]
    notes = [f"  note: {note}" for note in solution.notes]
    return "\n".join([solution.name, *lines, *notes, "", ""])
