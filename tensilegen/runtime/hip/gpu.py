"""One GPU: its kernels, and the copies and launches queued on one of its streams."""

import ctypes
import threading
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from types import MappingProxyType

import numpy as np

from tensilegen.contract.manifest import Kernel
from tensilegen.errors import Error
from tensilegen.isa.arithmetic import round_up
from tensilegen.mx.packed import Array
from tensilegen.runtime.hip import api as hip_api
from tensilegen.runtime.hip.api import Api, HipError
from tensilegen.runtime.hip.tensors import DeviceArray, span_of
from tensilegen.runtime.launches import Buffer, Launch

CAPABILITIES = MappingProxyType({"gfx942": (9, 4), "gfx950": (9, 5)})  # HIP's compute capability
_TARGETS = MappingProxyType({capability: arch for arch, capability in CAPABILITIES.items()})
_NAME_BYTES = 256

Start = Callable[[], None]  # queues one launch
Placement = Callable[[Buffer], int]  # a buffer's address on the device


class Gpu:
    """The device that is current in this thread."""

    def __init__(self) -> None:
        self.api = api = Api()
        self.ordinal: int = api.result("hipGetDevice")
        handle = api.result("hipDeviceGet", self.ordinal)
        name = ctypes.create_string_buffer(_NAME_BYTES)
        major, minor = ctypes.c_int(), ctypes.c_int()
        api.call("hipDeviceGetName", name, _NAME_BYTES, handle)
        api.call("hipDeviceComputeCapability", major, minor, handle)
        self.name = name.value.decode(errors="replace")
        if (major.value, minor.value) not in _TARGETS:
            raise Error(
                f"device {self.ordinal} ({self.name}) is a gfx{major.value}{minor.value}x, not a"
                f" {' or '.join(_TARGETS.values())}; choose another with HIP_VISIBLE_DEVICES"
            )
        self.arch = _TARGETS[major.value, minor.value]
        self.compute_units: int = api.result(
            "hipDeviceGetAttribute", hip_api.MULTIPROCESSOR_COUNT, self.ordinal
        )
        self._functions: dict[str, int] = {}
        self._modules: dict[int, bytes] = {}  # HIP may read an image until it is unloaded
        self._lock = threading.Lock()
        # At exit HIP may have shut down already, and the driver frees everything anyway.
        weakref.finalize(self, _unload, api, self._modules).atexit = False

    def function(self, kernel: Kernel) -> int:
        with self._lock:
            if kernel.name not in self._functions:
                image = kernel.code_object.checked().read_bytes()
                module = self.api.result("hipModuleLoadData", image)
                self._modules[module] = image
                self._functions[kernel.name] = self.api.result(
                    "hipModuleGetFunction", module, kernel.name.encode()
                )
            return self._functions[kernel.name]

    @contextmanager
    def made_current(self) -> Iterator[None]:
        """For this thread. Stream 0 is always that of the current device."""
        with ExitStack() as resources:
            if (current := self.api.result("hipGetDevice")) != self.ordinal:
                self.api.call("hipSetDevice", self.ordinal)
                resources.callback(self.api.call, "hipSetDevice", current)
            try:
                yield
            except BaseException:
                with suppress(HipError):  # the first error is the one to report
                    resources.close()
                raise

    @contextmanager
    def queue(self, stream: int = 0) -> Iterator["Queue"]:
        """On leaving, its work is complete and its memory freed."""
        with self.made_current(), ExitStack() as resources:
            queue = Queue(self, stream, resources)
            try:
                yield queue
                queue.wait()
            except BaseException:
                # After a fault every call fails, and the first error is the one to report.
                with suppress(HipError):
                    queue.wait()
                with suppress(HipError):
                    resources.close()
                raise


def _unload(api: Api, modules: Iterable[int]) -> None:
    for module in modules:
        with suppress(HipError):  # nobody is there to hear it
            api.call("hipModuleUnload", module)


class Queue:
    def __init__(self, device: Gpu, stream: int, resources: ExitStack) -> None:
        self._device, self._api = device, device.api
        self._stream, self._resources = stream, resources
        self._in_flight: list[Array] = []  # host memory that queued copies still use

    def wait(self) -> None:
        self._api.call("hipStreamSynchronize", self._stream)
        self._in_flight.clear()

    def placement(self) -> Placement:
        """Copies each host buffer to the device when first asked. Gpu tensors stay in place."""
        return cache(self._place)

    def _place(self, buffer: Buffer) -> int:
        array, size = buffer.array, span_of(buffer.array)
        if not size:
            return 0
        if isinstance(array, DeviceArray):
            return int(array.ctypes.data)
        address: int = self._api.result("hipMalloc", size)
        self._resources.callback(self._api.call, "hipFree", address)
        if not buffer.scratch:
            self.write(address, array)
        return address

    def write(self, address: int, array: Array) -> None:
        self._copy(address, array.ctypes.data, array, hip_api.HOST_TO_DEVICE)

    def read(self, address: int, like: Array) -> Array:
        """A host copy of what lies at the address, laid out like the array."""
        if not like.size:
            return np.empty(like.shape, like.dtype)
        raw = np.empty(span_of(like), np.uint8)
        self._copy(raw.ctypes.data, address, raw, hip_api.DEVICE_TO_HOST)
        self.wait()
        return np.ndarray(like.shape, like.dtype, raw, strides=like.strides)

    def _copy(self, target: int, source: int, host: Array, direction: int) -> None:
        self._in_flight.append(host)
        self._api.call("hipMemcpyAsync", target, source, span_of(host), direction, self._stream)

    def prepare(self, launch: Launch, place: Placement) -> Start:
        """Does everything but the call itself, so that a timed loop holds nothing else."""
        packed = launch.pack(place)
        # The kernel's descriptor rounds its arguments up to 8 bytes, and HIP copies that many.
        arguments = ctypes.create_string_buffer(packed, round_up(len(packed), 8))
        extra = hip_api.launch_extra(arguments, ctypes.c_size_t(len(arguments)))
        shape = (launch.workgroups, 1, 1, launch.kernel.threads, 1, 1)
        call = (self._device.function(launch.kernel), *shape, 0, self._stream, None, extra)
        return lambda: self._api.call("hipModuleLaunchKernel", *call)

    def run(self, launches: Sequence[Launch], place: Placement) -> None:
        """Launch, wait, and bring the results back into the host's arrays."""
        for start in [self.prepare(launch, place) for launch in launches]:
            start()
        self.wait()
        for buffer in buffers_of(launches):
            if buffer.writable and not buffer.scratch and not isinstance(buffer.array, DeviceArray):
                # Only the elements: what lies between them may be another result's.
                buffer.array[...] = self.read(place(buffer), buffer.array)

    def milliseconds(self, starts: Iterable[Start]) -> float:
        """The device's time for launches that are queued back to back."""
        before, after = self._event(), self._event()
        self._api.call("hipEventRecord", before, self._stream)
        for start in starts:
            start()
        self._api.call("hipEventRecord", after, self._stream)
        self.wait()
        return float(self._api.result("hipEventElapsedTime", before, after))

    def _event(self) -> int:
        event: int = self._api.result("hipEventCreate")
        self._resources.callback(self._api.call, "hipEventDestroy", event)
        return event


def buffers_of(launches: Iterable[Launch]) -> list[Buffer]:
    """Those that the kernels are pointed at, each once."""
    values = (launch.values[each.name] for launch in launches for each in launch.kernel.args)
    buffers = (value for value in values if isinstance(value, Buffer))
    return list(dict.fromkeys(each for buffer in buffers for each in buffer.with_targets()))
