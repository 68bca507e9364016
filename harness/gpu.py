# ruff: noqa: N802
"""The device behind stand_in.c. It runs launches on the emulator, with no check waived.

Its addresses are the emulator's, so the host cannot read them, and an access one byte outside an
allocation is a fault.
"""

import itertools
import mmap
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from harness import amax, fill, modules
from harness.host_memory import HostMemory
from tensilegen import Error, emulator
from tensilegen.emulator.arrays import Array
from tensilegen.isa.targets import TARGETS

DEVICE_NAMES = {"gfx942": "AMD Instinct MI300X", "gfx950": "AMD Instinct MI355X"}
GARBAGE = 0xFF  # what fresh memory holds: a NaN in most formats
# HIP refuses most of these during a global capture. A copy or a module load would spoil a replay.
_UNCAPTURABLE = {"hipMalloc", "hipFree", "hipMemset", "hipMemcpyAsync", "hipModuleLoadData"}
_UNCAPTURABLE |= {"hipStreamSynchronize", "hipDeviceSynchronize"}
# Too wide for an int. No two devices share one, since a library may outlive its test's device.
_HANDLES = itertools.count(1 << 40)


class Refusal(Exception):
    """Its argument names a HIP error."""


class Gpu:
    """Each method named after a HIP call answers that call.

    The clock ticks a nanosecond for each instruction of each wave. Work waits until its stream is
    awaited, as on a GPU it may, unless the device is `eager`.
    """

    def __init__(
        self,
        arch: str,
        compute_units: int | None = None,
        name: str | None = None,
        eager: bool = False,
    ) -> None:
        self.arch, self.capability, self.name = arch, int(arch[3:5]), name or DEVICE_NAMES[arch]
        self.compute_units = compute_units or TARGETS[arch].compute_units
        self.host, self.memory = HostMemory(os.getpid()), emulator.Memory()
        self.current = self.clock = 0
        self.allocations: dict[int, int] = {}  # the device of each address
        self.modules: dict[int, bytes] = {}
        self.events: dict[int, int | None] = {}
        self.calls: list[str] = []
        self.launches: list[tuple[int, emulator.Launch]] = []  # each with its stream
        self.failing: dict[str, str] = {}  # the error that a call is to return
        self.bugs: list[Exception] = []  # misuse of HIP, or faults of the stand-in itself
        self.fault: Error | None = None
        self.after_launch: Callable[[emulator.Launch], object] = lambda _: None
        self._eager = eager
        self._graphs: dict[int, list[Callable[[], object]]] = {}  # by the stream being captured
        self._queues: defaultdict[int, list[Callable[[], object]]] = defaultdict(list)
        self._functions: dict[int, tuple[bytes, str]] = {}
        # Garbage is written late, since every hipBLASLt handle allocates 26 MB and clears it.
        self._untouched: dict[int, Array] = {}

    def answer(self, call: str, numbers: Sequence[int]) -> tuple[int, str]:
        """A call's result, and the name of its error or ""."""
        self.calls.append(call)
        try:
            if call in self.failing:
                raise Refusal(self.failing[call])
            if self._graphs and call in _UNCAPTURABLE:
                raise Refusal("hipErrorStreamCaptureUnsupported")
            method = getattr(self, call)
            return method(*numbers[: method.__code__.co_argcount - 1]) or 0, ""
        except Refusal as refusal:
            return 0, refusal.args[0]
        except Exception as bug:  # noqa: BLE001 (ctypes would swallow it)
            self.bugs.append(bug)
            return 0, "hipErrorUnknown"

    def bytes_at(self, address: int, size: int) -> Array:
        region = self.memory.nearest(address)
        if region is None or not region.start <= address <= region.end - size:
            raise Refusal("hipErrorInvalidValue")
        if region.start in self._untouched:
            self._untouched.pop(region.start).fill(GARBAGE)
        return region.bytes[address - region.start :][:size]

    @contextmanager
    def capturing(self, stream: int) -> Iterator[list[Callable[[], object]]]:
        """As between hipStreamBeginCapture and its end: the stream's work is kept, and not run."""
        self._graphs[stream] = []
        try:
            yield self._graphs[stream]
        finally:
            del self._graphs[stream]

    def enqueue(self, stream: int, work: Callable[[], object]) -> None:
        if stream in self._graphs:
            self._graphs[stream].append(work)
            return
        self._queues[stream].append(work)
        if self._eager:
            self._drain(stream)

    def _drain(self, stream: int) -> None:
        try:
            for work in self._queues.pop(stream, ()):
                if not self.fault:
                    work()
        except Error as fault:
            self.fault = fault

    def hipGetDevice(self) -> int:
        return self.current

    def hipSetDevice(self, device: int) -> None:
        self.current = device

    def hipDeviceGet(self, ordinal: int) -> int:
        return ordinal

    def hipDeviceGetName(self, name: int, length: int) -> None:
        self.host.write(name, self.name.encode()[: length - 1] + b"\0")

    def hipDeviceComputeCapability(self) -> int:
        return self.capability

    def hipDeviceGetAttribute(self) -> int:
        return self.compute_units

    def describe(self, target: int) -> int:
        self.host.write(target, f"{self.arch}:sramecc+:xnack-\0".encode())
        return TARGETS[self.arch].lds_bytes

    def hipMalloc(self, size: int) -> int:
        if not size:
            return 0
        pages = np.frombuffer(mmap.mmap(-1, size, mmap.MAP_PRIVATE), np.uint8)  # zeros, for free
        address = self.memory.map(pages, "an allocation", writable=True)
        self.allocations[address], self._untouched[address] = self.current, pages
        return address

    def hipFree(self, address: int) -> None:
        assert not any(self._queues.values()), "memory was freed with work still queued"
        if address in self.allocations:
            del self.allocations[address]
            self._untouched.pop(address, None)
            self.memory.unmap(address)
        elif address:
            raise Refusal("hipErrorInvalidValue")

    def hipMemset(self, address: int, byte: int, size: int) -> None:
        if not byte and address in self._untouched and self._untouched[address].size == size:
            del self._untouched[address]
        elif size:
            self.hipMemsetAsync(address, byte, size, 0)

    def hipMemsetAsync(self, address: int, byte: int, size: int, stream: int) -> None:
        target = self.bytes_at(address, size)
        self.enqueue(stream, lambda: target.fill(byte))

    def hipMemcpyAsync(
        self, target: int, source: int, size: int, to_device: int, from_device: int, stream: int
    ) -> None:
        if not size:
            return
        written = self.bytes_at(target, size) if to_device else None
        read = self.bytes_at(source, size) if from_device else None

        def copy() -> None:
            if written is None:
                self.host.write(target, self.host.read(source, size) if read is None else read.data)
            elif read is None:
                self.host.read_into(source, written)
            else:
                written[:] = read

        self.enqueue(stream, copy)

    def hipStreamCreate(self) -> int:
        return next(_HANDLES)

    def hipStreamSynchronize(self, stream: int) -> None:
        self._drain(stream)
        if self.fault:
            raise Refusal("hipErrorIllegalAddress")

    def hipDeviceSynchronize(self) -> None:
        for stream in [*self._queues, 0]:
            self.hipStreamSynchronize(stream)

    def hipModuleLoad(self, path: int) -> int:
        try:
            return self._load(modules.reader(Path(self.host.string(path)).read_bytes()))
        except OSError as error:
            raise Refusal("hipErrorFileNotFound") from error

    def hipModuleLoadData(self, image: int) -> int:
        return self._load(lambda offset, size: self.host.read(image + offset, size))

    def _load(self, read: modules.Reader) -> int:
        is_amax = read(0, len(amax.IMAGE)) == amax.IMAGE
        image = amax.IMAGE if is_amax else modules.code_object(read, self.arch)
        if image is None:
            raise Refusal("hipErrorNoBinaryForGpu")
        module = next(_HANDLES)
        self.modules[module] = image
        return module

    def hipModuleUnload(self, module: int) -> None:
        self.modules.pop(module, None)  # an earlier test's library may be collected only now

    def hipModuleGetFunction(self, module: int, name: int) -> int:
        image, wanted = self.modules[module], self.host.string(name)
        if image != amax.IMAGE and wanted not in modules.kernel_names(image):
            raise Refusal("hipErrorNotFound")
        function = next(_HANDLES)
        self._functions[function] = image, wanted
        return function

    def hipModuleLaunchKernel(  # noqa: PLR0913, PLR0917
        self, function: int, stream: int, arguments: int, size: int, lds_bytes: int,
        x: int, y: int, z: int, i: int, j: int, k: int,
    ) -> None:  # fmt: skip
        (image, name), packed = self._functions[function], self.host.read(arguments, size)
        if image == amax.IMAGE:
            self.enqueue(stream, lambda: amax.run(name, packed, self.bytes_at))
            return
        kernel = modules.kernel(image, name)
        declared = kernel.program.descriptor.kernarg_bytes
        assert size >= declared, f"HIP would read {declared} bytes of {size} for {kernel.name}"
        launch = emulator.Launch(kernel, packed, (x, y, z), (i, j, k), lds_bytes)
        self.launches.append((stream, launch))

        def run() -> None:
            while self._untouched:
                self._untouched.popitem()[1].fill(GARBAGE)
            result = emulator.run(self.memory, launch, resident=self.compute_units)
            self.clock += result.wave_instructions
            self.after_launch(launch)

        self.enqueue(stream, run)

    def hipLaunchKernel(self, name: int, parameters: int, stream: int) -> None:
        kernel = self.host.string(name)
        if "flush_icache" in kernel:
            return
        *numbers, function = self.host.words(parameters, 4)
        address, count, first = (self.host.words(pointer, 1)[0] for pointer in numbers)
        made = fill.values(kernel, first, count, lambda words: self.host.words(function, words))
        target = self.bytes_at(address + first * made.itemsize, made.nbytes)
        self.enqueue(stream, lambda: np.copyto(target, made.view(np.uint8)))

    def hipEventCreate(self) -> int:
        event = next(_HANDLES)
        self.events[event] = None
        return event

    def hipEventDestroy(self, event: int) -> None:
        del self.events[event]

    def hipEventRecord(self, event: int, stream: int) -> None:
        self.enqueue(stream, lambda: self.events.update({event: self.clock}))

    def hipEventElapsedTime(self, start: int, stop: int) -> int:
        began, ended = self.events[start], self.events[stop]
        if began is None or ended is None:
            raise Refusal("hipErrorNotReady")
        return ended - began
