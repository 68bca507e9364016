"""Loading a kernel from its source, its code object, or both."""

import re
import subprocess
import tempfile
from collections.abc import Set as AbstractSet
from dataclasses import replace
from os import PathLike
from pathlib import Path

from tensilegen.emulator.code_object import CodeObject, read_code_object
from tensilegen.emulator.instructions import Instruction
from tensilegen.emulator.listing import from_disassembly, from_listing
from tensilegen.emulator.program import DecodedKernel
from tensilegen.errors import Error
from tensilegen.toolchain import Toolchain, find_toolchain

PRELOAD_ENTRY = 256
# A compiler's own line table would take the place of the one that the listing makes.
_LINE_TABLE = re.compile(
    rb"^[ \t]*\.((loc|file)[ \t]|(long\s+\.)?Lline_table_start).*", re.MULTILINE
)
_TARGET = re.compile(rb'^\s*\.amdgcn_target\s+"[^"]*-(gfx\w+)', re.MULTILINE)


class Kernel:
    """A loaded kernel. It keeps what it has decoded, so load it once and launch it many times."""

    def __init__(self, code: CodeObject, instructions: list[Instruction]) -> None:
        self.name = code.name
        self.arch = code.descriptor.arch
        self.instructions = tuple(instructions)
        self.program = DecodedKernel(code.descriptor, instructions)

    def unexecuted(self, executed: AbstractSet[int]) -> tuple[Instruction, ...]:
        """The instructions at other addresses than these, less alignment and preload padding."""
        preloads = bool(self.program.descriptor.preloaded_dwords)
        return tuple(
            instruction
            for instruction in self.instructions
            if instruction.address not in executed
            and not instruction.padding
            and not (
                preloads
                and instruction.address < PRELOAD_ENTRY
                and instruction.text.startswith("s_nop")
            )
        )


def load_kernel(
    source: str | PathLike[str] | None = None,
    code_object: str | PathLike[str] | None = None,
    *,
    name: str | None = None,
    arch: str | None = None,
    toolchain: Toolchain | None = None,
) -> Kernel:
    """Load the kernel called `name`, or the only one.

    A source alone is assembled, for `arch` if it names no target. A code object alone needs
    llvm-objdump. Given both, the code object's bytes run, and they must be the source's.
    """
    toolchain = toolchain or find_toolchain()
    if source is None:
        if code_object is None:
            raise Error("load_kernel needs a source, a code object, or both")
        code = read_code_object(Path(code_object), name)
        return Kernel(
            code, from_disassembly(_disassemble(Path(code_object), code, toolchain), code)
        )
    source = Path(source)
    try:
        text = source.read_bytes()
    except OSError as error:
        raise Error(f"cannot read {source}: {error.strerror}") from error
    with tempfile.TemporaryDirectory(prefix="tensilegen-") as scratch:
        if code_object is None:
            code_object = Path(scratch, "kernel.co")
            toolchain.assemble(source, code_object, arch or _named_target(text, source))
        code = read_code_object(Path(code_object), name)
        plain = Path(scratch, source.name)
        plain.write_bytes(_LINE_TABLE.sub(b"", text))
        return Kernel(code, from_listing(toolchain.listing(plain, code.descriptor.arch), code))


def _named_target(text: bytes, source: Path) -> str:
    found = _TARGET.search(text)
    if found is None:
        raise Error(f"{source} has no .amdgcn_target directive: pass arch")
    return found[1].decode()


def _disassemble(code_object: Path, code: CodeObject, toolchain: Toolchain) -> str:
    """Only this kernel, unless it may call code outside itself."""
    if toolchain.objdump is None:
        raise Error(f"there is no llvm-objdump to read {code_object} with: pass its source too")
    command = [str(toolchain.objdump), "--disassemble", str(code_object.absolute())]
    start = code.text_address + code.entry
    bounds = [f"--start-address={start}", f"--stop-address={start + code.size}"] * bool(code.size)
    done = subprocess.run(command + bounds, capture_output=True, text=True, check=False)
    if done.returncode:
        raise Error(f"llvm-objdump cannot read {code_object}: {done.stderr}")
    if bounds and "s_getpc_b64" in done.stdout:
        return _disassemble(code_object, replace(code, size=0), toolchain)
    return done.stdout
