"""Assembles kernels once each, and links them into the host's code objects."""

import re
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tensilegen.codegen import generate
from tensilegen.derive import Kernel as Plan
from tensilegen.library.export import host
from tensilegen.runtime.manifest import Kernel
from tensilegen.toolchain import Toolchain

_VERSION = re.compile(r"^\.amdhsa_code_object_version (\d+)$", re.MULTILINE)


class Linker:
    def __init__(self, toolchain: Toolchain, scratch: Path) -> None:
        self._toolchain, self._scratch = toolchain, scratch
        self._objects: dict[str, Path] = {}

    def assemble(self, kernels: Iterable[Kernel], helpers: Iterable[Plan], jobs: int) -> None:
        sources = {kernel.name: kernel.source.checked() for kernel in kernels}
        # Objects that are linked together share a version, as all of one library's do.
        (version,) = _VERSION.findall(next(iter(sources.values())).read_text(encoding="utf-8"))
        for plan, text in _texts(helpers, int(version)):
            sources[plan.name] = self._scratch / f"{plan.name}.s"
            sources[plan.name].write_text(text, encoding="utf-8")
        self._objects = {name: self._scratch / f"{i}.o" for i, name in enumerate(sources)}

        def one(name: str) -> None:
            self._toolchain.compile(sources[name], self._objects[name], host.ARCH)

        with ThreadPoolExecutor(jobs) as pool:
            list(pool.map(one, sources))

    def link(self, names: Iterable[str], code_object: Path) -> None:
        self._toolchain.link([self._objects[name] for name in sorted(set(names))], code_object)


def _texts(helpers: Iterable[Plan], version: int) -> Iterator[tuple[Plan, str]]:
    """Most helpers differ from another only in name, and are generated once."""
    made: dict[object, tuple[str, str]] = {}
    for plan in helpers:
        key = plan.template, plan.problem, plan.macro_tile
        if key not in made:
            made[key] = plan.name, generate(plan, version).text
        name, text = made[key]
        yield plan, text.replace(name, plan.name)
