"""From a plan to assembly: templates spell the instructions, and passes place them."""

import os
import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tensilegen.codegen.passes import Assembly, CodegenError, Dump, lower
from tensilegen.codegen.render import render
from tensilegen.derive import KernelPlan
from tensilegen.derive.pipeline import vector_limit
from tensilegen.toolchain import Toolchain, ToolchainError

__all__ = ["Assembly", "CodegenError", "assemble", "generate"]


def generate(kernel: KernelPlan, code_object_version: int, schedule: bool = True) -> Assembly:
    """A whole `.s` file. Without `schedule`, it keeps source order and waits for everything."""
    run = partial(_generate, kernel, code_object_version, schedule)
    if folder := os.environ.get("TENSILEGEN_DUMP_PASSES"):
        run(origins=True, dump=partial(_write_dump, Path(folder, kernel.name)))
    try:
        return run()
    except CodegenError as error:
        failure = error
    run(origins=True)  # fails again, and now names the template's line
    raise failure


def assemble(
    kernel: KernelPlan, code_object_version: int, schedule: bool, toolchain: Toolchain
) -> tuple[Assembly, bytes]:
    """The `.s` file and its code object. If LLVM refuses a line, the error names the template's."""
    assembly = generate(kernel, code_object_version, schedule)
    with TemporaryDirectory(prefix="tensilegen-") as scratch:
        source, code_object = Path(scratch, "kernel.s"), Path(scratch, "kernel.co")
        source.write_bytes(assembly.text.encode())
        try:
            toolchain.assemble(source, code_object, kernel.target.name)
        except ToolchainError as error:
            if not (found := re.search(r"kernel\.s:(\d+):\d+: error: (.*)", str(error))):
                raise
            text = _generate(kernel, code_object_version, schedule, origins=True).text
            raise CodegenError(found[2], text.splitlines()[int(found[1]) - 1]) from error
        return assembly, code_object.read_bytes()


def _generate(
    kernel: KernelPlan,
    version: int,
    schedule: bool,
    origins: bool = False,
    dump: Dump | None = None,
) -> Assembly:
    symbolic, limit = render(kernel.template, origins, k=kernel), vector_limit(kernel.threads)
    body = lower(symbolic, kernel.target, vector_limit=limit, schedule=schedule, dump=dump)
    text = render("code_object", origins, k=kernel, body=body, version=version)
    return replace(body, text=text)


def _write_dump(folder: Path, name: str, text: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.s").write_text(text, encoding="utf-8")
