# ruff: noqa: N802
"""The device behind stand_in.c. It queues work until a stream is awaited, as a GPU may, and runs
launches on the emulator. Its addresses are the emulator's, so the host cannot read them.
"""

import atexit
import ctypes
import functools
import itertools
import shutil
import struct
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest

from tensilegen import Error, emulator
from tensilegen.isa.targets import TARGETS
from tensilegen.runtime.hip_api import LIBRARY_VARIABLE
from tensilegen.toolchain import find_toolchain

HEADER = Path("/usr/include/hip/hip_runtime_api.h")
DEVICE_NAME = "Stand-in, with a comma"
_HOOK = ctypes.CFUNCTYPE(
    ctypes.c_int, ctypes.c_char_p, ctypes.POINTER(ctypes.c_uint64), ctypes.c_void_p
)


class Refusal(Exception):
    """Its argument names a HIP error."""


class Gpu:
    """Each method named after a HIP call answers that call. Its clock ticks a nanosecond for each
    instruction of each wave."""

    def __init__(self, arch):
        self.arch, self.capability = arch, int(arch[3:5])
        self.compute_units, self.current = TARGETS[arch].compute_units, 0
        self.memory, self.allocations, self.modules, self.events = emulator.Memory(), {}, {}, {}
        self.calls, self.launches, self.failing, self.bugs = [], [], {}, []
        self.clock, self.fault, self.after_launch = 0, None, lambda _: None
        self._queues, self._functions = defaultdict(list), {}
        self._handles = itertools.count(1 << 40)  # too wide for an int

    def answer(self, call, numbers, error):
        method = getattr(self, call.decode())
        self.calls.append(method.__name__)
        try:
            if method.__name__ in self.failing:
                raise Refusal(self.failing[method.__name__])
            numbers[0] = method(*numbers[: method.__code__.co_argcount - 1]) or 0
        except Refusal as refusal:
            ctypes.memmove(error, refusal.args[0].encode(), len(refusal.args[0]))
            return 0
        except Exception as bug:  # noqa: BLE001 (ctypes would swallow it)
            self.bugs.append(bug)
            return 0
        return 1

    def bytes_at(self, address, size):
        region = self.memory.nearest(address)
        if region is None or not region.start <= address <= region.end - size:
            raise Refusal("hipErrorInvalidValue")
        return region.bytes[address - region.start :][:size]

    def hipGetDevice(self):
        return self.current

    def hipSetDevice(self, device):
        self.current = device

    def hipDeviceGet(self, ordinal):
        return ordinal

    def hipDeviceGetName(self, name, length):
        text = DEVICE_NAME.encode()[: length - 1] + b"\0"
        ctypes.memmove(name, text, len(text))

    def hipDeviceComputeCapability(self):
        return self.capability

    def hipDeviceGetAttribute(self):
        return self.compute_units

    def hipMalloc(self, size):
        raw = np.full(size + 256, 0xFF, np.uint8)
        address = self.memory.map(raw[-raw.ctypes.data % 256 :][:size], "memory", writable=True)
        self.allocations[address] = self.current
        return address

    def hipFree(self, address):
        assert not any(self._queues.values()), "memory was freed with work still queued"
        del self.allocations[address]
        self.memory.unmap(address)

    def hipMemcpyAsync(self, target, source, size, to_device, stream):
        device = self.bytes_at(target if to_device else source, size).ctypes.data
        ends = (device, source) if to_device else (target, device)
        self._queues[stream].append(lambda: ctypes.memmove(*ends, size))

    def enqueue(self, stream, work):
        self._queues[stream].append(work)

    def hipStreamSynchronize(self, stream):
        try:
            for work in self._queues.pop(stream, ()):
                work()
        except Error as fault:
            self.fault = fault
        if self.fault:
            raise Refusal("hipErrorIllegalAddress")

    def hipModuleLoadData(self, image):
        header = ctypes.string_at(image, 64)
        sections, machine, each, count = struct.unpack_from("<QB9xHH", header, 40)
        if machine != {"gfx942": 0x4C, "gfx950": 0x4F}[self.arch]:
            raise Refusal("hipErrorNoBinaryForGpu")
        module = next(self._handles)
        self.modules[module] = ctypes.string_at(image, sections + each * count)
        return module

    def hipModuleUnload(self, module):
        self.modules.pop(module, None)  # an earlier test's library may be collected only now

    def hipModuleGetFunction(self, module, name):
        function = next(self._handles)
        self._functions[function] = _decoded(self.modules[module], ctypes.string_at(name).decode())
        return function

    def hipModuleLaunchKernel(self, function, stream, arguments, size, lds, x, y, z, i, j, k):
        kernel, packed = self._functions[function], ctypes.string_at(arguments, size)
        assert size >= kernel.program.descriptor.kernarg_bytes, "HIP would read past the arguments"
        launch = emulator.Launch(kernel, packed, (x, y, z), (i, j, k), lds)
        self.launches.append((stream, launch))

        def run():
            self.clock += emulator.run(self.memory, launch).wave_instructions
            self.after_launch(launch)

        self.enqueue(stream, run)

    def hipEventCreate(self):
        event = next(self._handles)
        self.events[event] = None
        return event

    def hipEventDestroy(self, event):
        del self.events[event]

    def hipEventRecord(self, event, stream):
        self.enqueue(stream, lambda: self.events.update({event: self.clock}))

    def hipEventElapsedTime(self, start, stop):
        if None in (self.events[start], self.events[stop]):
            raise Refusal("hipErrorNotReady")
        return self.events[stop] - self.events[start]


@functools.cache
def _decoded(image, name):
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "kernel.co").write_bytes(image)
        return emulator.load_kernel(code_object=Path(scratch, "kernel.co"), name=name)


@functools.cache
def _compiled():
    """The library, with its path and a list that holds the device that answers it."""
    folder = Path(tempfile.mkdtemp(prefix="tensilegen-test-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    path, source = folder / "libamdhip64.so", Path(__file__).with_suffix(".c")
    flags = ["-shared", "-fPIC", "-Werror=incompatible-pointer-types", "-D__HIP_PLATFORM_AMD__"]
    subprocess.run(["cc", *flags, source, "-o", path], check=True)
    library, devices = ctypes.CDLL(str(path)), []
    library.hook = _HOOK(lambda name, numbers, error: devices[0].answer(name, numbers, error))  # noqa: PLW0108
    library.set_hook(library.hook)
    return path, library, devices


@pytest.fixture
def gpu(arch, monkeypatch):
    """A device of the target, behind the library that the HIP backend will load."""
    if not (HEADER.exists() and shutil.which("cc") and find_toolchain().objdump):
        pytest.skip("needs HIP's headers (Debian's libamdhip64-dev), cc and llvm-objdump")
    path, library, devices = _compiled()
    device = Gpu(arch)
    device.last_error = library.hipGetLastError
    devices[:] = [device]
    monkeypatch.setenv(LIBRARY_VARIABLE, str(path))
    yield device
    assert not device.bugs
