"""Calls a TensileLite checkout (hipBLASLt 7d9fb683) to derive solutions and write kernels."""

import contextlib
import copy
import functools
import importlib
import io
import os
import shutil
import sys
import tempfile
from pathlib import Path
from unittest import mock

import yaml

CHECKOUT_VARIABLE = "TENSILEGEN_TENSILELITE"
GFX942 = (9, 4, 2)


class Unavailable(Exception):
    """Why TensileLite cannot be called here."""


@contextlib.contextmanager
def quietly():
    """TensileLite prints as it works, and its probes leave files in the current folder."""
    here, sink = Path.cwd(), io.StringIO()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        try:
            with contextlib.redirect_stdout(sink), contextlib.redirect_stderr(sink):
                yield
        finally:
            os.chdir(here)


class TensileLite:
    def __init__(self):
        checkout = os.environ.get(CHECKOUT_VARIABLE)
        if not checkout:
            raise Unavailable(f"{CHECKOUT_VARIABLE} does not name hipBLASLt's tensilelite folder")
        self.assembler = os.environ.get("TENSILE_ROCM_ASSEMBLER_PATH") or shutil.which("clang++-22")
        if not self.assembler:
            raise Unavailable("TensileLite needs clang++-22 or TENSILE_ROCM_ASSEMBLER_PATH")
        search = [str(Path(checkout).absolute()), *sys.path]
        with mock.patch.object(sys, "path", search), quietly():
            self.common, self.structs, self.benchmarks, self.writers, self.instructions = (
                importlib.import_module(f"Tensile.{name}")
                for name in (
                    "Common",
                    "SolutionStructs",
                    "BenchmarkStructs",
                    "KernelWriterAssembly",
                    "TensileInstructions",
                )
            )
            self.common.globalParameters.update(
                SupportedISA=[GFX942], CurrentISA=GFX942, AssemblerPath=self.assembler
            )
            # Without a recent enough version it turns argument preloading off.
            self.common.assignGlobalParameters({"HipClangVersion": "6.3.42134", "PrintLevel": 0})

    def derive(self, candidate):
        """TensileLite's solution for a flat candidate, or None if it rejects it."""
        state = copy.deepcopy(candidate) | {
            "ISA": GFX942,
            "AssignedDerivedParameters": False,
            "AssignedProblemIndependentDerivedParameters": False,
        }
        with quietly():
            solution = self.structs.Solution(state)
        return solution if solution["Valid"] else None

    def write(self, solution):
        """A solution's kernel: its name and assembly."""
        (kernel,) = solution.getKernels()
        naming = self.structs.Solution.getMinNaming([kernel])
        writer = self.writers.KernelWriterAssembly(naming, None)
        instructions = self.instructions.TensileInstructions()
        instructions.init(GFX942, self.assembler)
        writer.setTensileInstructions(instructions)
        with quietly():
            return writer.getKernelName(kernel), writer._getKernelSource(kernel)  # noqa: SLF001

    def candidates(self, config: Path):
        """For each problem of a benchmark config, a list of its flat candidates."""
        for problem, *groups in _read(config)["BenchmarkProblems"]:
            for group in groups:
                with quietly():
                    process = self.benchmarks.BenchmarkProcess(problem, group)
                forks = self.benchmarks.constructForkPermutations(
                    process.multiValueParams, process.paramGroups
                )
                fixed = {"ProblemType": problem, **process.singleValueParams}
                yield [fixed | fork for fork in forks]


def logic_solutions(logic: Path):
    """The generated solutions of a library-logic file, as flat candidates."""
    return [solution for solution in _read(logic)[5] if not solution.get("CustomKernelName")]


@functools.cache
def _read(path):
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)
