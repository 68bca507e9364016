"""Where launches run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Protocol

from tensilegen import emulator
from tensilegen.contract.manifest import Kernel
from tensilegen.runtime.launches import Buffer, Launch
from tensilegen.toolchain import shared_toolchain

Loader = Callable[[Kernel], emulator.Kernel]


class Backend(Protocol):
    def run(self, launches: Sequence[Launch]) -> None:
        """Run the launches one after another, and return once their results are in the arrays."""


def emulator_loader(llvm: Path | None = None) -> Loader:
    """Checks and decodes each kernel once, when it is first launched."""

    @cache
    def load(kernel: Kernel) -> emulator.Kernel:
        kernel.source.checked()
        kernel.code_object.checked()
        return _decoded(kernel, llvm)

    return load


@lru_cache(maxsize=6)  # a helper that many solutions share stays, while their kernels pass through
def _decoded(kernel: Kernel, llvm: Path | None) -> emulator.Kernel:
    source, code_object = kernel.source.path, kernel.code_object.path
    return emulator.load_kernel(
        source, code_object, name=kernel.name, toolchain=shared_toolchain(llvm)
    )


@dataclass(frozen=True)
class Emulator:
    load: Loader = field(default_factory=emulator_loader)
    resident: int | None = None  # workgroups at once; by default one a CU
    seed: int | None = None  # interleaves them; by default they run in step
    preload: bool = True  # whether the firmware preloads arguments
    waivers: Mapping[str, str] = field(default_factory=dict)
    observe: Callable[[Kernel, emulator.Result], None] | None = None

    def run(self, launches: Sequence[Launch]) -> None:
        memory = emulator.Memory()
        address_of = mapper(memory)
        for launch in launches:
            prepared = self.prepare(launch, address_of)
            result = emulator.run(memory, prepared, resident=self.resident, seed=self.seed)
            if self.observe:
                self.observe(launch.kernel, result)

    def prepare(self, launch: Launch, address_of: Callable[[Buffer], int]) -> emulator.Launch:
        return emulator.Launch(
            self.load(launch.kernel),
            launch.pack(address_of),
            grid=(launch.workgroups, 1, 1),
            workgroup=(launch.kernel.threads, 1, 1),
            preload=self.preload,
            waivers=self.waivers,
        )


def mapper(memory: emulator.Memory) -> Callable[[Buffer], int]:
    """Gives each buffer one address in an emulated memory."""

    @cache
    def address_of(buffer: Buffer) -> int:
        return memory.map(
            buffer.array, buffer.name, writable=buffer.writable, poisoned=buffer.scratch
        )

    return address_of
