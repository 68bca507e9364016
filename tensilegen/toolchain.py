"""Finding an LLVM that knows our targets, and assembling and linking with it."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from itertools import product
from pathlib import Path

from tensilegen.errors import Error

_TRIPLE = "amdgcn-amd-amdhsa"
_VERSION_SUFFIXES = (*(f"-{major}" for major in range(30, 19, -1)), "")
# An LLVM that takes the newest target's newest instruction takes everything we write.
_PROBE_TARGET = "gfx950"
_PROBE = "ds_read_b64_tr_b16 v[0:1], v0\n"
# The linker signs its output in .comment, which would make the bytes depend on who built LLVM.
_LINKER_SCRIPT = "OVERWRITE_SECTIONS { /DISCARD/ : { *(.comment) } }\n"
_DIAGNOSTIC_LINES = 12
_CLANG_AS = "-cc1as"  # makes clang an assembler, which spells two options unlike llvm-mc
_CLANG_LINE_NUMBERS = ("-debug-info-kind=limited", "-dwarf-version=4")


class ToolchainError(Error):
    """LLVM is missing, or refused its input."""


@dataclass(frozen=True)
class Toolchain:
    """An assembler and a linker, each as the start of a command line."""

    assembler: tuple[str, ...]
    linker: tuple[str, ...]
    objdump: Path | None
    identity: str  # changes whenever the output might

    def assemble(self, source: Path, code_object: Path, arch: str) -> None:
        """Assemble one `.s` file and link it into a code object."""
        with tempfile.TemporaryDirectory(prefix="tensilegen-") as scratch:
            relocatable = Path(scratch, "kernel.o")
            self.compile(source, relocatable, arch)
            self.link([relocatable], code_object)

    def compile(self, source: Path, relocatable: Path, arch: str) -> None:
        """Assemble one `.s` file without linking it."""
        output = ["-filetype", "obj", "-o", relocatable.absolute()]
        _run([*self._assembler_for(arch), *output, source.absolute()])

    def link(self, relocatables: Sequence[Path], code_object: Path) -> None:
        """Link assembled kernels into one code object."""
        with tempfile.TemporaryDirectory(prefix="tensilegen-") as scratch:
            script = Path(scratch, "unsigned.ld")
            script.write_text(_LINKER_SCRIPT, encoding="ascii")
            options = ["-shared", "--threads=1", "-T", script, "-o", code_object.absolute()]
            _run([*self.linker, *options, *(path.absolute() for path in relocatables)])

    def listing(self, source: Path, arch: str) -> str:
        """The source in LLVM's canonical form, each instruction with its `.loc` and its bytes."""
        line_numbers = _CLANG_LINE_NUMBERS if _CLANG_AS in self.assembler else ("-g",)
        output = ["-filetype", "asm", "-show-encoding", *line_numbers, "-o", "-"]
        return _run([*self._assembler_for(arch), *output, source.absolute()])

    def _assembler_for(self, arch: str) -> list[str]:
        cpu = "-target-cpu" if _CLANG_AS in self.assembler else "-mcpu"
        return [*self.assembler, "-triple", _TRIPLE, cpu, arch]


def find_toolchain(llvm: Path | None = None) -> Toolchain:
    """The LLVM in the given folder; else ROCm's or the system's if new enough; else ziglang's."""
    if llvm is None:
        rocm = Path(os.environ.get("ROCM_PATH", "/opt/rocm"), "llvm", "bin").absolute()
        installed = _on_search_paths(rocm, os.environ.get("PATH", os.defpath))
        return next(filter(_knows_targets, installed), None) or bundled_toolchain()
    chosen = next(_on_search_paths(llvm.absolute(), llvm.absolute() / "bin"), None)
    if chosen is None:
        raise ToolchainError(f"{llvm} does not hold ld.lld together with llvm-mc or clang")
    return chosen


shared_toolchain = cache(find_toolchain)  # finding one starts several processes


def bundled_toolchain() -> Toolchain:
    """The LLVM inside the ziglang package, which has no disassembler."""
    spec = find_spec("ziglang")
    zig = shutil.which("zig", path=Path(spec.origin).parent) if spec and spec.origin else None
    if zig is None:
        raise ToolchainError(
            "found no LLVM 20 or later: install the ziglang package, or name a folder with --llvm"
        )
    identity = _identity([zig, "clang"], [zig, "ld.lld"])
    return Toolchain((zig, "clang", _CLANG_AS), (zig, "ld.lld"), None, identity)


def _on_search_paths(*paths: str | Path) -> Iterator[Toolchain]:
    for path, suffix in product(paths, _VERSION_SUFFIXES):
        linker = shutil.which(f"ld.lld{suffix}", path=path)
        if linker is None:
            continue
        found = shutil.which(f"llvm-objdump{suffix}", path=path)
        objdump = Path(found) if found else None
        if mc := shutil.which(f"llvm-mc{suffix}", path=path):
            yield Toolchain((mc,), (linker,), objdump, _identity([mc], [linker]))
        elif clang := shutil.which(f"clang{suffix}", path=path):
            yield Toolchain((clang, _CLANG_AS), (linker,), objdump, _identity([clang], [linker]))


def _identity(*programs: list[str]) -> str:
    banners = (_run([*program, "--version"]).splitlines() for program in programs)
    return "; ".join(
        next((line.strip() for line in banner if any(map(str.isdigit, line))), "unknown")
        for banner in banners
    )


def _knows_targets(toolchain: Toolchain) -> bool:
    with tempfile.TemporaryDirectory(prefix="tensilegen-") as scratch:
        probe = Path(scratch, "probe.s")
        probe.write_text(_PROBE, encoding="ascii")
        try:
            toolchain.listing(probe, _PROBE_TARGET)
        except ToolchainError:
            return False
    return True


def _run(command: Sequence[object]) -> str:
    words = [str(word) for word in command]
    name = Path(words[0]).name
    try:
        done = subprocess.run(
            words, capture_output=True, encoding="utf-8", errors="replace", check=False
        )
    except OSError as error:
        raise ToolchainError(f"cannot run {words[0]}: {error.strerror}") from error
    if done.returncode:
        diagnostic = "\n".join(done.stderr.splitlines()[:_DIAGNOSTIC_LINES])
        raise ToolchainError(f"{name} failed with status {done.returncode}:\n{diagnostic}")
    return done.stdout
