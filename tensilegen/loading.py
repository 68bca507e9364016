"""Opens a library on a backend."""

import os

from tensilegen.contract.format_1 import has_known_fault
from tensilegen.contract.manifest import read_solutions
from tensilegen.errors import Error, path_of, require_type
from tensilegen.runtime.backends import Emulator
from tensilegen.runtime.hip.gpu import Gpu
from tensilegen.runtime.hip.library import HipLibrary, solutions_for
from tensilegen.runtime.library import Library


def load(
    folder: str | os.PathLike[str], arch: str | None = None, backend: str = "emulator"
) -> Library:
    """Open a library that `build` wrote. `arch` is needed only to choose a target to emulate."""
    require_type(arch, "arch", str | None, "a target's name, such as 'gfx942'")
    require_type(backend, "backend", str, '"emulator" or "hip"')
    if backend not in ("emulator", "hip"):
        raise Error(f'unknown backend {backend!r}; choose "emulator" or "hip"')
    solutions = read_solutions(path_of(folder, "folder"))
    held = sorted({solution.arch for solution in solutions})
    if not held:
        raise Error(f"the library in {folder} holds no solution")
    if arch not in (None, *held):
        raise Error(f"the library in {folder} holds {' and '.join(held)}, not {arch}")
    chosen = [solution for solution in solutions if arch in (None, solution.arch)]
    device = Gpu() if backend == "hip" else None
    if device:
        chosen = solutions_for(device, chosen)
    elif arch is None and len(held) > 1:
        raise Error(f"the library in {folder} holds {' and '.join(held)}; choose one with arch=")
    if faulty := [s for s in chosen if not s.checks_codes and has_known_fault(s.problem_type)]:
        from tensilegen.builder.renewal import renewed  # noqa: PLC0415 - slow, and seldom needed

        rebuilt = renewed(faulty)
        chosen = [rebuilt.get(solution.name, solution) for solution in chosen]
    for code_object in {kernel.code_object for entry in chosen for kernel in entry.kernels}:
        code_object.checked()
    return HipLibrary(chosen, device) if device else Library(chosen, Emulator())
