"""Do the C library and Python launch the same, and what does a repeated call cost the host?

    python -m benchmarks.serving [agreement] [costs] [sanitisers] [--calls 1000] [--library GLOB]

The calls are shared between the two targets, and between shipped libraries and the tests' small
one, which has every split and epilogue. Where the choices differ, the cycle model times both.
Costs are CPU time against a stand-in that does nothing. Exits with 1 on a missed goal.
"""

import argparse
import ctypes
import os
import sys
import tempfile
import time
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np

import tensilegen
from harness import stand_in
from tensilegen.analysis import Model
from tensilegen.contract.hosts import LIBRARY
from tensilegen.isa.targets import TARGETS
from tensilegen.runtime.hip.api import LIBRARY_VARIABLE
from tensilegen.select.groups import typical_size
from tests.export.c import libraries
from tests.export.c.comparison import Outcome, outcomes
from tests.export.c.programs import (
    C99,
    CPP,
    HAMMER,
    SANITISED,
    THREADS,
    compiled,
    exported,
    output_on_the_emulator,
    run,
)

SHIPPED = Path(__file__).parents[1] / "configs" / "libraries"
TIME_GOAL, C_GOAL, PYTHON_GOAL = 1.03, 2.0, 40.0
SAMPLES = 7


def c_over_python(outcome: Outcome) -> float:
    """In modelled time. C's launch values are read back from the bytes that it sent."""
    if outcome.from_c == outcome.from_python:
        return 1
    solution, match = outcome.c_solution, outcome.match
    if not (solution and match):
        return np.inf
    _, workgroups, _, packed = next(x for x in outcome.from_c if x[0] == solution.kernel.name)
    words = {
        x.name: int.from_bytes(packed[x.offset :][: x.size], "little") for x in solution.kernel.args
    }
    launch = {
        name: words[word] >> first & (1 << width) - 1
        for name, (word, first, width) in LIBRARY.bit_fields.items()
    }
    launch |= {"grid": workgroups} if solution.launch.stream_k else {}
    theirs = {name: getattr(match.plan.values, name) for name in LIBRARY.bit_fields}
    theirs |= {"grid": match.plan.workgroups} if match.plan.values.stream_k else {}
    times = [
        Model(each).estimate(typical_size(match.call), values).microseconds
        for each, values in ((solution, launch), (match.solution, theirs))
    ]
    return times[0] / times[1]


def compare(name: str, library: Path, arch: str, count: int) -> bool:
    chosen, named = zip(*outcomes(library, arch, count), strict=True)
    same_bytes = sum(each.from_c == each.from_python for each in named)
    same_choice = sum(each.from_c == each.from_python for each in chosen)
    served, worst = sum(bool(each.from_c) for each in chosen), max(map(c_over_python, chosen))
    print(f"| {arch} | {name} | {count} | {served} | {same_bytes} | {same_choice} | {worst:.3f} |")
    return same_bytes == count and worst <= TIME_GOAL


def c_microseconds(library: Path, sizes: int) -> float:
    program = compiled(exported(library), HAMMER, ("-O2",))
    return min(float(run(program, "95", "1", "20000", str(sizes))) for _ in range(SAMPLES)) / 1000


class DlPack:
    """NumPy's capsule, said to be a GPU's. An idle device never follows the address."""

    def __init__(self, array: np.ndarray) -> None:
        self._array = array

    def __dlpack_device__(self) -> tuple[int, int]:
        return 10, 0

    def __dlpack__(self, stream: int) -> object:
        return self._array.__dlpack__()


def interface(array: np.ndarray) -> object:
    return SimpleNamespace(__cuda_array_interface__=array.__array_interface__, array=array)


def python_microseconds(folder: Path, kind: type) -> float:
    library = tensilegen.load(folder, backend="hip")
    a, b, out = (np.zeros(shape, np.float16) for shape in [(64, 8192), (64, 8192), (64, 64)])
    a, b, out = kind(a), kind(b.T), kind(out.T)
    return microseconds_of(lambda: library.gemm(a, b, out=out, stream=64))


def torch_microseconds(folder: Path) -> float:
    """CPU tensors stand in for a GPU's, so its allocator and its device guard are not counted."""
    torch, operators = map(import_module, ("torch", "tensilegen.torch"))
    ops, x = operators.load(folder), torch.zeros(64, 8192, dtype=torch.float16)
    with patch.object(operators.devices, "stream_of", lambda _: 64), torch.inference_mode():
        return microseconds_of(lambda: ops.linear(x, x))


def microseconds_of(call: Callable[[], object], calls: int = 2000) -> float:
    def sample() -> float:
        start = time.process_time()
        for _ in range(calls):
            call()
        return 1e6 * (time.process_time() - start) / calls

    return min(sample() for _ in range(SAMPLES))


def costs() -> bool:
    library, folder = libraries.varied("gfx950"), stand_in.lasting_folder()
    run("gcc", "-O2", "-shared", "-fPIC", HAMMER[1], stand_in.compiled(), "-o", folder / "idle.so")
    ctypes.CDLL(str(stand_in.compiled()))
    ctypes.CDLL(str(folder / "idle.so")).become_idle(95, 256)
    os.environ[LIBRARY_VARIABLE] = str(stand_in.compiled())
    rows = [
        ("C, repeated", c_microseconds(library, 1), C_GOAL),
        ("C, a new size", c_microseconds(library, 20000), np.inf),
        ("Python, repeated, DLPack", python_microseconds(library, DlPack), PYTHON_GOAL),
        ("Python, repeated, array interface", python_microseconds(library, interface), PYTHON_GOAL),
    ]
    if find_spec("torch"):
        rows.append(("PyTorch's linear, repeated", torch_microseconds(library), np.inf))
    print("\n| Call | µs |\n|---|---|")
    for name, microseconds, _ in rows:
        print(f"| {name} | {microseconds:.2f} |")
    return all(microseconds < goal for _, microseconds, goal in rows)


def sanitisers(arch: str = "gfx950") -> bool:
    """A report, a wrong result or a fault on the device fails an assertion."""
    out = exported(libraries.for_the_example(arch))
    print("\n| Language | Sanitisers | Threads | Right results |\n|---|---|---|---|")
    for compiler, flags, threads in (C99, SANITISED, 8), (CPP, SANITISED, 1), (C99, THREADS, 8):
        program = compiled(out, (out / "example.c",), flags, compiler)
        output, _ = output_on_the_emulator(arch, "setarch", "-R", program, threads)
        print(f"| {compiler[1]} | {flags[0]} | {threads} | {output.count('ok: ')} |")
    return True


def agreement(calls: int, patterns: list[str]) -> bool:
    share, met = calls // (2 * len(TARGETS)), []
    print("| Target | Library | Calls | Served | Same bytes | Same choice | Worst time |")
    print("|---|---|---|---|---|---|---|")
    for arch in TARGETS:
        met.append(compare("the tests'", libraries.varied(arch), arch, share))
        with tempfile.TemporaryDirectory() as folder:
            configs = [path for each in patterns for path in SHIPPED.glob(f"{arch}/{each}")]
            tensilegen.build(configs, folder, jobs=1)
            met.append(compare("shipped", Path(folder), arch, share))
    return all(met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--calls", type=int, default=1000)
    parser.add_argument("--library", action="append")
    options = parser.parse_args()
    parts = {
        "agreement": lambda: agreement(options.calls, options.library or ["bf16_TN*", "fp*TN*"]),
        "sanitisers": sanitisers,
        "costs": costs,  # last, since it leaves the stand-in idle
    }
    if unknown := set(options.parts) - set(parts):
        parser.error(f"{min(unknown)} is none of {', '.join(parts)}")
    met = [part() for name, part in parts.items() if name in (options.parts or parts)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
