"""Builds and verifies solutions in-process, from mappings in Tensile's names.

verify(arch, problem("TN", "bf16"), MatrixInstruction=[16, 16, 16, 1, 1, 2, 2, 2, 2])

lib = build(arch, problem("NN", "f16", UseBias=1), tile(DepthU=32), tile(StreamK=3))
check(lib.solutions[0], Case((65, 33, 1, 17), beta=0, launch={"gsu": 3}))
"""

import atexit
import functools
import shutil
import tempfile
from pathlib import Path

from tensilegen import load
from tensilegen.builder import build_solutions
from tensilegen.config import parameters_from, problem_from
from tensilegen.derive import derive
from tensilegen.isa.targets import TARGETS
from tensilegen.runtime.backends import Emulator, emulator_loader
from tensilegen.verify import verify_solutions
from tensilegen.verify.cases import Case
from tensilegen.verify.check import check_case

__all__ = ["Case", "build", "check", "derived", "folder_of", "problem", "tile", "verify"]

_LOADER = emulator_loader()


def problem(layout, data_type, **more):
    """A ProblemType. `layout` is NN, NT, TN or TT."""
    transposes = {"TransposeA": layout[0] == "T", "TransposeB": layout[1] == "T"}
    return {"DataType": data_type, **transposes, **more}


def tile(k=16, **more):
    """Parameters for a small kernel: 32x64 from four waves of 16x16xk MFMAs, two to a step."""
    return {"MatrixInstruction": [16, 16, k, 1, 1, 1, 2, 2, 2], "DepthU": 2 * k, **more}


def derived(arch, problem_type, parameters):
    """derive's solution, or its Rejected raised. MX scales are plain unless they are named."""
    target, parameters = TARGETS[arch], {"MXScaleFormat": "NoSwizzle", **parameters}
    return derive(problem_from(problem_type, target), parameters_from(parameters), target)


@functools.cache
def folder_of(*solutions):
    """A library of derived solutions, built once in a test run. Do not change its files."""
    folder = Path(tempfile.mkdtemp(prefix="tensilegen-test-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    build_solutions(solutions, folder / "library")
    return folder / "library"


def build(arch, problem_type, *parameter_sets):
    """A loaded library with a solution for each set of parameters."""
    return load(folder_of(*(derived(arch, problem_type, each) for each in parameter_sets)))


def verify(arch, problem_type, parameters=None, sizes=(), **more):
    """Asserts that one solution passes `verify`, and returns the report."""
    library = build(arch, problem_type, {**(parameters or {}), **more})
    report = verify_solutions(library.solutions, sizes)
    assert report.passed == 1, _told(library.solutions[0], report.failed[0].message)
    return report


def check(solution, *cases, observe=None):
    """Asserts that a built solution passes each case. `observe(kernel, result)` sees each run."""
    for case in cases:
        message = check_case(solution, case, Emulator(_LOADER, observe=observe))
        assert message is None, _told(solution, f"{message} [{case}]")


def _told(solution, message):
    return f"{message}\n{solution.kernel.source.path}"
