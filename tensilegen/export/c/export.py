"""Writes the C library: its fixed sources, its generated ones, and the built code objects."""

import shutil
from collections import defaultdict
from importlib.resources import files
from pathlib import Path

import jinja2

from tensilegen.contract.manifest import Solution, read_solutions
from tensilegen.export.c.example import example_values
from tensilegen.export.c.support import obstacle
from tensilegen.export.c.tables import Tables, initializer
from tensilegen.export.output import ExportReport, check_destination, replacing

_AT_THE_TOP = ("tensilegen.h", "example.c", "CMakeLists.txt", "code_objects.S")


def export_c(folder: Path, out: Path) -> ExportReport:
    """The code objects are the library's own, byte for byte."""
    check_destination(out, folder)
    served: dict[str, list[Solution]] = defaultdict(list)
    left_out = {}
    for solution in read_solutions(folder):
        if reason := obstacle(solution):
            left_out[solution.name] = reason
        else:
            served[solution.arch].append(solution)
    if not served:
        return ExportReport({}, left_out)
    tables = Tables(served)
    code_objects = {
        kernel: f"code_objects/{target.arch}_{number}.co"
        for target in tables.targets
        for number, kernel in enumerate(target.kernels)
    }
    solutions = [each for group in served.values() for each in group]
    report = ExportReport({each.name: code_objects[each.kernel] for each in solutions}, left_out)
    with replacing(out, report) as new:
        for name in "src", "code_objects":
            (new / name).mkdir()
        for kernel, name in code_objects.items():
            shutil.copyfile(kernel.code_object.checked(), new / name)
        _write_sources(new, tables.values() | example_values(solutions))
    return report


def _write_sources(out: Path, values: dict[str, object]) -> None:
    environment = jinja2.Environment(
        line_statement_prefix="%",
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters["c"] = initializer
    for source in (files(__package__) / "files").iterdir():
        name, text = source.name.removesuffix(".j2"), source.read_text(encoding="utf-8")
        if name != source.name:
            text = environment.from_string(text).render(values)
        (out / ("" if name in _AT_THE_TOP else "src") / name).write_text(text, encoding="utf-8")
