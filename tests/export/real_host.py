"""Calls into the released hipBLASLt, with an export as its library."""

import csv
import functools
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import msgpack

from harness import client, stand_in
from harness.rocm import Rocm


class Run(NamedTuple):
    solutions: list  # the name of each one that ran and agreed with the reference
    kernels: list  # each launch's name, without repeats


class Call(NamedTuple):
    size: tuple  # M, N, batch, K
    workspace: int = 2**27
    lda: int = 0
    ldb: int = 0
    ldd: int = 0

    def __str__(self):
        m, _, _, k = self.size
        leading = self.lda or k or 1, self.ldb or k or 1, m, self.ldd or m
        return " ".join(map(str, (*self.size, *leading, self.workspace)))


def read(path):
    return msgpack.unpackb(path.read_bytes(), strict_map_key=False)


def checked(done):
    """Every result of hipblaslt-bench -v must be right. None at all means no solution."""
    assert (done.returncode, done.faults) == (0, []), (done.faults, done.output)
    tables = re.findall(r"^\[\d+\]:(.*\n.*)", done.output, re.MULTILINE)
    errors = [next(csv.DictReader(each.splitlines()))["norm_error"] for each in tables]
    assert "failed" not in done.output
    assert all(float(error) < 1e-3 for error in errors), done.output
    assert bool(errors) != ("NO solution found" in done.output), done.output
    names = re.findall(r"--Solution name: +(\S+)", done.output)
    return Run(list(dict.fromkeys(names)), list(dict.fromkeys(done.kernels)))


@dataclass(frozen=True)
class Host:
    export: Path
    arch: str = "gfx942"
    release: str = "7.2"
    compute_units: int | None = None

    def bench(self, size, options="", **environment):
        """hipblaslt-bench -v on a TN call."""
        m, n, batch, k = size
        line = f"-m {m} -n {n} -k {k} --batch_count {batch} --transA T --beta 2 {options}"
        line += " -v -i 1 -j 0 --print_kernel_info"
        setup = self._setup(Rocm.of_debian(self.release), environment)
        return checked(client.bench(setup, *shlex.split(line)))

    def choose(self, *calls):
        """The heuristic's solution for each f16 TN call, as the export's files hold it, or None."""
        setup = self._setup(_WithProbe(Rocm.of_debian(self.release).root), {})
        done = client.run(setup, "heuristic", *calls)
        assert (done.returncode, done.faults) == (0, []), done.output
        files = map(read, self.export.glob("TensileLibrary_*.dat"))
        records = {each["index"]: each for file in files for each in file["solutions"]}
        return [None if line == "-1" else records[int(line)] for line in done.output.split()]

    def _setup(self, rocm, environment):
        environment = {name: str(value) for name, value in environment.items()}
        return client.Setup(
            rocm, self.export, self.arch, self.compute_units, environment=environment
        )


class _WithProbe(Rocm):
    """An installation with heuristic.c as one more client."""

    def require(self, _name):
        return _probe(self)


@functools.cache
def _probe(rocm):
    hip = next(path for folder in rocm.libraries for path in folder.glob("libhipblaslt.so.1"))
    soname = re.search(rb"libamdhip64\.so\.\d+", hip.read_bytes())[0].decode()
    runtime = stand_in.compiled(rocm.headers.absolute(), soname)
    program, source = runtime.with_name("heuristic"), Path(__file__).with_name("heuristic.c")
    command = ["cc", "-std=gnu17", source, "-Wl,--no-as-needed", runtime, "-ldl", "-o", program]
    subprocess.run(command, check=True)
    return program
