"""The manual's table of constants is the model's."""

from dataclasses import fields
from pathlib import Path

from tensilegen.analysis.constants import CONSTANTS, Constants
from tensilegen.isa.devices import DEVICES

PAGE = (Path(__file__).parents[2] / "docs" / "cycle-model.md").read_text(encoding="utf-8")


def constant_rows():
    for each in fields(Constants):
        values = (str(getattr(target, each.name)) for target in CONSTANTS.values())
        cells = f"`{each.name}`", each.metadata["meaning"], *values, each.metadata["source"]
        yield f"| {' | '.join(cells)} |"


def test_every_constant_is_listed_with_its_source():
    assert [row for row in constant_rows() if row not in PAGE] == []


def test_every_device_is_listed_with_its_figures():
    names = "compute_units", "xcds", "peak_mhz", "busy_mhz", "hbm_tb_s", "cache_tb_s"
    rows = (
        " | ".join([f"`{each.name}`", each.arch, *(str(getattr(each, name)) for name in names)])
        for each in DEVICES.values()
    )
    assert [row for row in rows if row not in PAGE] == []
