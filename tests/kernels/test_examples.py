"""The bundled configs verify, run every instruction, and read LDS without bank conflicts."""

from importlib.resources import files

import pytest

import tensilegen
from tensilegen.config import read_input
from tensilegen.verify import verify_solutions
from tensilegen.verify.cases import own_case
from tests.support import check

EXAMPLES = [
    (arch, path)
    for path in sorted(files("tensilegen.configs").iterdir())
    if path.name.endswith(".yaml")
    for arch in ("gfx942", "gfx950")
    if f"skip-{arch}" not in path.read_text()
]


@pytest.mark.parametrize(("arch", "path"), EXAMPLES, ids=lambda each: getattr(each, "stem", each))
def test_example(arch, path, tmp_path):
    tensilegen.build(path, tmp_path, arch=arch, jobs=1)
    solutions = tensilegen.load(tmp_path).solutions
    assert len(solutions) == sum(sweep.count for sweep in read_input(path).sweeps)
    report = verify_solutions(solutions)
    assert not report.failed
    assert not any(report.unexecuted.values())

    conflicts = {}
    for solution in solutions:
        check(
            solution,
            own_case(solution),
            observe=lambda _, run: conflicts.update(run.bank_conflicts),
        )
    assert [each.text for each, extra in conflicts.items() if extra and "read" in each.text] == []
