"""The HIP backend: a library whose `gemm` runs on a GPU, on host arrays or device tensors."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tensilegen import mx
from tensilegen.contract.epilogue import TENSORS
from tensilegen.contract.interface import on_part
from tensilegen.contract.manifest import Solution
from tensilegen.errors import Error
from tensilegen.runtime.hip.gpu import Gpu
from tensilegen.runtime.hip.tensors import DeviceArray, device_array
from tensilegen.runtime.launches import Launch
from tensilegen.runtime.library import Library, Stream, gemm_arguments

_IN_PLACE = ("a", "b", "c", "out", "workspace")
# The runtime reads or converts these, so it works on a host copy. All are a vector at most.
_THROUGH_HOST = tuple(name for name, tensor in TENSORS.items() if tensor.shape != "matrix")


class _Hip(threading.local):
    """The backend. `stream` is that of the call that this thread is making."""

    stream = 0

    def __init__(self, device: Gpu) -> None:
        self.device = device

    def run(self, launches: Sequence[Launch]) -> None:
        with self.device.queue(self.stream) as queue:
            queue.run(launches, queue.placement())


class HipLibrary(Library):
    def __init__(self, solutions: Sequence[Solution], device: Gpu) -> None:
        self._device, self._hip = device, _Hip(device)
        super().__init__(solutions, self._hip)

    def gemm(self, *arguments: Any, stream: Any = None, **keywords: Any) -> Any:
        """As `Library.gemm`. `stream` may also be a HIP stream's handle, or PyTorch's stream."""
        handle = self._hip.stream = _handle_of(stream)
        given = gemm_arguments(arguments, keywords)
        viewed = self._viewed(given, handle)
        # Each call has flags of its own on the device, so HIP streams need not take turns.
        own = stream if isinstance(stream, Stream | None) else Stream()
        adopted = self._with_host_vectors(viewed, handle)
        adopted["stream"] = own
        result = super().gemm(**adopted)
        for name in _THROUGH_HOST:
            if TENSORS[name].is_output and isinstance(viewed[name], DeviceArray):
                with self._device.queue(handle) as queue:
                    queue.write(viewed[name].ctypes.data, adopted[name])
        return result if given.get("out") is None else given["out"]

    def workspace_size(self, *arguments: Any, **keywords: Any) -> int:
        handle = _handle_of(keywords.pop("stream", None))
        viewed = self._viewed(gemm_arguments(arguments, keywords), handle)
        return super().workspace_size(**self._with_host_vectors(viewed, handle))

    def _viewed(self, given: dict[str, Any], stream: int) -> dict[str, Any]:
        tensors = (name for name in (*_IN_PLACE, *TENSORS) if given[name] is not None)
        # A producer orders the streams of the current device, and PyTorch refuses any other.
        with self._device.made_current():
            return given | {name: self._view(given[name], name, stream) for name in tensors}

    def _view(self, value: Any, name: str, stream: int) -> Any:
        if isinstance(value, mx.Packed):
            scales = self._view(value.scales, f"{name}'s scales", stream)
            return replace(value, data=self._view(value.data, name, stream), scales=scales)
        view, ready_on = device_array(value, name, self._device.ordinal, stream)
        if ready_on not in (None, stream):
            self._device.api.call("hipStreamSynchronize", ready_on)
        return value if view is None else view

    def _with_host_vectors(self, viewed: dict[str, Any], stream: int) -> dict[str, Any]:
        copies = {}
        for name in _THROUGH_HOST:
            if isinstance(view := viewed.get(name), DeviceArray):
                if min(view.strides, default=0) < 0:
                    raise Error(f"{name} has a negative stride; copy it")
                with self._device.queue(stream) as queue:
                    copies[name] = queue.read(view.ctypes.data, view)
                copies[name].flags.writeable = view.flags.writeable
        return viewed | copies


def _handle_of(stream: Any) -> int:
    if isinstance(stream, Stream | None):
        return 0
    handle = getattr(stream, "cuda_stream", stream)
    if not isinstance(handle, int) or handle < 0:
        raise Error(f"stream must be a HIP stream's handle or a torch.cuda.Stream, not {stream!r}")
    return handle


def solutions_for(device: Gpu, solutions: Sequence[Solution]) -> list[Solution]:
    """Those of the device's target, sized for its CUs: a partition has fewer than a whole chip."""
    chosen = [solution for solution in solutions if solution.arch == device.arch]
    if not chosen:
        held = " and ".join(sorted({solution.arch for solution in solutions}))
        raise Error(
            f"the solutions are for {held}, and device {device.ordinal} ({device.name}) is a"
            f" {device.arch}; build with --arch {device.arch}"
        )
    return on_part(chosen, device.compute_units)
