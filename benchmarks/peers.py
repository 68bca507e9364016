"""Other generators' kernels as the cycle model takes them, kept in a folder between runs."""

import ast
import contextlib
import functools
import hashlib
import inspect
import os
import pickle
import sys
import tempfile
from dataclasses import fields
from pathlib import Path

import cloudpickle
import yaml

from tensilegen import load
from tensilegen.analysis import ForeignKernel, constants, ops, tracing
from tensilegen.analysis.model import Model, TraceCache
from tensilegen.builder import build_solutions
from tensilegen.builder.kernels import GENERATOR
from tensilegen.cache import source_digest
from tensilegen.contract.manifest import Solution
from tensilegen.emulator.faults import WAIVABLE
from tensilegen.errors import Rejected
from tensilegen.runtime.backends import Emulator
from tensilegen.toolchain import find_toolchain
from tests.oracles.foreign import as_solution
from tests.oracles.tensilelite import TensileLite, Unavailable
from tests.support import derived

# tests/oracles proves the peers' results, and says which of the checks each needs waived.
LENIENT = dict.fromkeys(WAIVABLE, "a peer's kernel is only timed here")


def corpus():
    folder = os.environ.get("TENSILEGEN_CORPUS")
    if not folder:
        sys.exit("TENSILEGEN_CORPUS does not name the folder of AMD's files")
    return Path(folder)


def add_cache_option(parser):
    parser.add_argument(
        "--cache", type=Path, help="a folder of your own that keeps peers' kernels and traces"
    )


@contextlib.contextmanager
def peers_in(cache):
    with tempfile.TemporaryDirectory() as scratch:
        try:
            yield Peers(cache or Path(scratch))
        except Unavailable as reason:
            sys.exit(str(reason))


def digest(*parts):
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


# What a kept solution is called, so that one with other fields is made again.
SOLUTION = digest([field.name for field in fields(Solution)])


class Peers:
    def __init__(self, folder):
        self.folder = folder.absolute()
        # Traces are kept for as long as the code and the constants that price them stay the same.
        self._tracing = digest(
            [ast.dump(ast.parse(inspect.getsource(module))) for module in (ops, tracing)],
            constants.CONSTANTS,
        )

    def kept(self, name, make):
        """What `make()` gave when it was first asked for under this name."""
        path = self.folder / f"{name}.pickle"
        return pickle.loads(path.read_bytes()) if path.exists() else self._keep(path, make())

    def _keep(self, path, value):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")
        partial.write_bytes(cloudpickle.dumps(value))
        partial.replace(path)
        return value

    @functools.cached_property
    def _tensilelite(self):
        return TensileLite()

    def logic(self, path):
        """A library-logic file, as TensileLite reads it."""
        return self.kept(path.stem, lambda: yaml.load(path.read_bytes(), yaml.CSafeLoader))

    def tensilelite(self, stored):
        """TensileLite's kernel for a solution of a logic file, or None if it now rejects it."""
        name = f"tensilelite/{digest(stored)}"

        def write():
            state = self._tensilelite.derive(stored)
            (self.folder / name).mkdir(parents=True, exist_ok=True)
            toolchain = find_toolchain()
            return state and as_solution(self._tensilelite, state, self.folder / name, toolchain)

        return self.kept(f"{name}/{SOLUTION}", write)

    def ours(self, arch, problem_type, parameters):
        """Our kernel, or None if it is rejected. It is kept while the generator is unchanged."""
        name = f"ours/{digest(source_digest(GENERATOR), arch, problem_type, parameters)}"

        def build():
            try:
                build_solutions([derived(arch, problem_type, parameters)], self.folder / name)
            except Rejected:
                return None
            return load(self.folder / name).solutions[0]

        return self.kept(f"{name}-{SOLUTION}", build)

    @contextlib.contextmanager
    def model(self, solution, device=None):
        """A model of a solution or of a foreign kernel, whose traces are kept."""
        if isinstance(solution, ForeignKernel):
            identity = [each.encoding for each in solution.kernel.instructions], solution.geometry
        else:
            identity = [kernel.code_object.sha256 for kernel in solution.kernels], solution.launch
        name = f"traces/{digest(self._tracing, identity)}"
        cache = self.kept(name, TraceCache)
        known = len(cache.traces)
        yield Model(solution, Emulator(waivers=LENIENT), device, cache)
        if len(cache.traces) > known:
            self._keep(self.folder / f"{name}.pickle", cache)
