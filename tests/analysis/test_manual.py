"""The manual's table of constants is the model's."""

from dataclasses import fields
from pathlib import Path

from tensilegen.analysis.constants import CONSTANTS, Constants


def constant_rows():
    for each in fields(Constants):
        values = (str(getattr(target, each.name)) for target in CONSTANTS.values())
        cells = f"`{each.name}`", each.metadata["meaning"], *values, each.metadata["source"]
        yield f"| {' | '.join(cells)} |"


def test_every_constant_is_listed_with_its_source():
    page = (Path(__file__).parents[2] / "docs" / "cycle-model.md").read_text(encoding="utf-8")
    assert [row for row in constant_rows() if row not in page] == []
