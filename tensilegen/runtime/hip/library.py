"""The HIP backend: a library whose `gemm` runs on a GPU, on host arrays or device tensors."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tensilegen import mx
from tensilegen.contract.epilogue import TENSORS
from tensilegen.contract.interface import on_part
from tensilegen.contract.manifest import Solution
from tensilegen.errors import Error
from tensilegen.isa.devices import DEVICES
from tensilegen.mx.packed import Array
from tensilegen.runtime.hip.dispatch import Dispatcher
from tensilegen.runtime.hip.gpu import Gpu
from tensilegen.runtime.hip.plans import Method
from tensilegen.runtime.hip.tensors import DeviceArray, borrow
from tensilegen.runtime.launches import Launch
from tensilegen.runtime.library import Library, Stream

_POSITIONAL: Mapping[Method, tuple[str, ...]] = {
    Library.gemm: ("a", "b", "c", "alpha", "beta", "out", "solution"),
    Library.grouped_gemm: ("a", "b", "offsets"),
}
_NEVER_TENSORS = ("alpha", "beta", "activation_args")
# A call that waits reads or converts these, so it works on a host copy. All are a vector at most.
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
        self.dispatcher = Dispatcher(solutions, device)
        super().__init__(solutions, self._hip)

    def gemm(self, *arguments: Any, stream: Any = None, **keywords: Any) -> Any:
        """As `Library.gemm`. `stream` may also be a HIP stream's handle, or PyTorch's stream.

        With such a stream and only device tensors, it queues the work and returns.
        """
        return self._call(Library.gemm, arguments, keywords, stream)

    def grouped_gemm(self, *arguments: Any, stream: Any = None, **keywords: Any) -> Any:
        return self._call(Library.grouped_gemm, arguments, keywords, stream)

    def workspace_size(self, *arguments: Any, stream: Any = None, **keywords: Any) -> int:
        given = _by_name(Library.gemm, arguments, keywords)
        return super().workspace_size(**self._adopted(given, _handle_of(stream), []))

    def grouped_workspace_size(self, *arguments: Any, stream: Any = None, **keywords: Any) -> int:
        given = _by_name(Library.grouped_gemm, arguments, keywords)
        return super().grouped_workspace_size(**self._adopted(given, _handle_of(stream), []))

    def _call(
        self, method: Method, arguments: Sequence[Any], keywords: Mapping[str, Any], stream: Any
    ) -> Any:
        given, handle = _by_name(method, arguments, keywords), _handle_of(stream)
        is_ours = stream is None or isinstance(stream, Stream)
        if not is_ours and self.dispatcher.enqueue(method, given, handle):
            return given["out"]
        self._hip.stream = handle
        outputs: list[tuple[DeviceArray, Array]] = []
        # Such a call has flags of its own on the device, so HIP streams need not take turns.
        own = stream if is_ours else Stream()
        result = method(self, **self._adopted(given, handle, outputs), stream=own)
        for view, copy in outputs:
            with self._device.queue(handle) as queue:
                queue.write(view.ctypes.data, copy)
        out = given.get("out")
        if isinstance(out, list | tuple):
            return [made if each is None else each for each, made in zip(out, result, strict=True)]
        return result if out is None else out

    def _adopted(
        self, given: Mapping[str, Any], stream: int, outputs: list[tuple[DeviceArray, Array]]
    ) -> dict[str, Any]:
        """With views of device tensors. `outputs` gets the host copies that are to be sent back."""

        def adopt(value: Any, name: str) -> Any:
            if isinstance(value, mx.Packed):
                members = vars(value).items()
                return replace(value, **{key: adopt(x, f"{name}'s {key}") for key, x in members})
            if not (tensor := borrow(value, name, self._device.ordinal, stream)):
                return [adopt(each, name) for each in value] if _is_list(value, name) else value
            if tensor.ready_on not in (None, stream):
                self._device.api.call("hipStreamSynchronize", tensor.ready_on)
            view = tensor.view()
            if name not in _THROUGH_HOST:
                return view
            copy = self._host_copy(view, name, stream)
            if TENSORS[name].is_output:
                outputs.append((view, copy))
            return copy

        # A producer orders the streams of the current device, and PyTorch refuses any other.
        with self._device.made_current():
            return {k: x if k in _NEVER_TENSORS else adopt(x, k) for k, x in given.items()}

    def _host_copy(self, view: DeviceArray, name: str, stream: int) -> Array:
        if min(view.strides, default=0) < 0:
            raise Error(f"{name} has a negative stride; copy it")
        with self._device.queue(stream) as queue:
            copy = queue.read(view.ctypes.data, view)
        copy.flags.writeable = view.flags.writeable
        return copy


def _is_list(value: object, name: str) -> bool:
    """Of the problems of `grouped_gemm`, rather than an mx.Packed's shape."""
    return isinstance(value, list | tuple) and name.isidentifier()


def _by_name(
    method: Method, arguments: Sequence[Any], keywords: Mapping[str, Any]
) -> dict[str, Any]:
    given = dict(zip(_POSITIONAL[method], arguments, strict=False), **keywords)
    if len(given) != len(arguments) + len(keywords):
        raise TypeError(f"{method.__name__} got too many positional arguments, or one twice")
    return given


def _handle_of(stream: Any) -> int:
    if stream is None or isinstance(stream, Stream):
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
    products = (each for each in DEVICES.values() if each.arch == device.arch)
    product = next((each for each in products if each.name in device.name.lower()), None)
    return on_part(chosen, device.compute_units, product)
