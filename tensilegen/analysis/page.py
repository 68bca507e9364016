"""The records of `analyze` as one HTML page, with no script and nothing to fetch."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import jinja2


@dataclass(frozen=True)
class LogAxis:
    """Whole decades, spread between two coordinates."""

    decades: range
    start: float
    end: float

    def at(self, value: float) -> float:
        share = (math.log10(value) - self.decades[0]) / (len(self.decades) - 1)
        return round(self.start + share * (self.end - self.start), 1)


def log_axis(values: Sequence[float], start: float, end: float) -> LogAxis:
    lowest, highest = math.floor(math.log10(min(values))), math.floor(math.log10(max(values)))
    return LogAxis(range(lowest, highest + 2), start, end)


def page(title: str, solutions: Sequence[Mapping[str, Any]]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("tensilegen.templates", "report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    template = environment.get_template("analysis.html.j2")
    return template.render(title=title, solutions=solutions, log_axis=log_axis)
