"""Running a program, such as one of hipBLASLt's, as a child, with this process as its GPU."""

import functools
import os
import select
import socket
import struct
import subprocess
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from elftools.elf.elffile import ELFFile

from harness import amax, stand_in
from harness.gpu import Gpu
from harness.host_memory import HostMemory
from harness.rocm import Rocm
from tensilegen import Error

_REQUEST, _REPLY = struct.Struct("<64s16Q"), struct.Struct("<Q64s")  # as in stand_in.c


@dataclass(frozen=True)
class Setup:
    """A release of hipBLASLt, the folder that it takes its kernels from, and a device."""

    rocm: Rocm
    export: Path
    arch: str
    compute_units: int | None = None
    device_name: str | None = None
    environment: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Finished:
    returncode: int
    output: str  # standard output and error, as they interleaved
    kernels: list[str]  # the name of each launch
    faults: list[str]


class Child:
    """A program that is linked with the stand-in."""

    def __init__(self, gpu: Gpu, command: Sequence[object], environment: Mapping[str, str]) -> None:
        self.gpu, self._command = gpu, list(map(str, command))
        self._environment = {**os.environ, **environment}
        self.returncode = 0

    def finish(self) -> Finished:
        output = "".join(f"{line}\n" for line in self.lines())
        kernels = [launch.kernel.name for _, launch in self.gpu.launches]
        return Finished(self.returncode, output, kernels, self.faults)

    @property
    def faults(self) -> list[str]:
        """What the emulator found, and any misuse of HIP."""
        found = [str(self.gpu.fault)] if self.gpu.fault else []
        return found + [f"{type(bug).__name__}: {bug}" for bug in self.gpu.bugs]

    def lines(self) -> Generator[str, None, None]:
        """Run the program. Each line that it flushes comes before its next HIP call is answered."""
        ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        environment = self._environment | {"TENSILEGEN_STAND_IN_SOCKET": str(theirs.fileno())}
        with theirs:
            child = subprocess.Popen(
                self._command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=environment,
                pass_fds=[theirs.fileno()],
            )
        with ours, child:
            assert child.stdout is not None
            self.gpu.host = HostMemory(child.pid)
            try:
                yield from self._serve(ours, child.stdout.fileno())
                self.returncode = child.wait()
            finally:
                child.kill()

    def _serve(self, calls: socket.socket, output: int) -> Iterator[str]:
        unfinished, watched = b"", [output, calls.fileno()]
        while True:
            if output in select.select(watched, [], [])[0]:
                if not (text := os.read(output, 1 << 16)):
                    break
                *lines, unfinished = (unfinished + text).split(b"\n")
                yield from (line.decode(errors="replace") for line in lines)
            elif not self._answer(calls):
                watched = [output]
        if unfinished:
            yield unfinished.decode(errors="replace")

    def _answer(self, calls: socket.socket) -> bool:
        """False once the program has gone."""
        with suppress(ConnectionError):
            if request := calls.recv(_REQUEST.size):
                call, *numbers = _REQUEST.unpack(request)
                result, error = self.gpu.answer(call.rstrip(b"\0").decode(), numbers)
                calls.send(_REPLY.pack(result, error.encode()))
                return True
        return False


class Client(Child):
    """One of hipBLASLt's programs."""

    def __init__(self, setup: Setup, program: str, arguments: Sequence[object]) -> None:
        if not setup.export.is_dir():
            raise Error(f"{setup.export} is not a folder")
        gpu = Gpu(setup.arch, setup.compute_units, setup.device_name, eager=True)
        environment = {"OMP_NUM_THREADS": "1", **setup.environment}
        environment["HIPBLASLT_TENSILE_LIBPATH"] = str(setup.export.absolute())
        environment["HIPBLASLT_EXT_OP_LIBRARY_PATH"] = str(_amax_library())
        super().__init__(gpu, [*_command(setup.rocm, program), *arguments], environment)


def run(setup: Setup, program: str, *arguments: object) -> Finished:
    return Client(setup, program, arguments).finish()


def bench(setup: Setup, *arguments: object) -> Finished:
    return run(setup, "hipblaslt-bench", *arguments)


@functools.cache
def _amax_library() -> Path:
    return amax.write_library(stand_in.lasting_folder())


@functools.cache
def _command(rocm: Rocm, name: str) -> list[str]:
    """The loader takes its paths as options, so that programs that the client starts do not."""
    program = rocm.require(name)
    with program.open("rb") as file:
        dynamic = ELFFile(file).get_section_by_name(".dynamic")
        needed = [tag.needed for tag in dynamic.iter_tags("DT_NEEDED")]  # type: ignore[union-attr]
    soname = next(each for each in needed if each.startswith("libamdhip64"))
    library = stand_in.compiled(rocm.headers.absolute(), soname)
    for link in (library.with_name(each) for each in needed if each.startswith("librocm_smi")):
        if not link.exists():
            link.symlink_to(library)
    path = os.pathsep.join(map(str, [library.parent, *rocm.libraries]))
    return [str(rocm.loader), "--library-path", path, "--preload", str(library), str(program)]
