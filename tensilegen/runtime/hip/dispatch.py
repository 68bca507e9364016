"""Queues calls on device tensors from cached plans. Each stream keeps its flags and workspace."""

import ctypes
import struct
import threading
import weakref
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from numbers import Complex, Real
from typing import Any

import numpy as np

from tensilegen import mx
from tensilegen.contract.hosts import LIBRARY
from tensilegen.contract.manifest import Solution
from tensilegen.runtime.hip.api import HipError, launch_extra
from tensilegen.runtime.hip.gpu import Gpu
from tensilegen.runtime.hip.plans import COUNTERS, WORKSPACE, Method, Plan, Planner, Slot
from tensilegen.runtime.hip.tensors import PER_THREAD_STREAM, Borrowed, borrow
from tensilegen.select.selector import ADDRESS_ALIGNMENT

Allocator = Callable[[int], Borrowed]  # gives so many bytes, in the order of the call's stream

_REMEMBERED_PLANS = 4096
_STREAMS_AT_ONCE = 8  # flags are made ahead, since a graph is often captured on a new stream
_COUNTER_BYTES = 4 * LIBRARY.counters
_ARGUMENT_BYTES = 4096 + 8  # the manifest's limit
_PLAIN = frozenset((int, float, bool, str))
_put_pointer = struct.Struct("<Q").pack_into


class _StreamState:
    def __init__(self) -> None:
        self.lock = threading.Lock()  # the kernels of one call must not mix with another's
        self.counters = self.workspace = self.workspace_bytes = 0
        arguments = ctypes.create_string_buffer(_ARGUMENT_BYTES)
        self.arguments, self.size = memoryview(arguments).cast("B"), ctypes.c_size_t()
        self.extra = launch_extra(arguments, self.size)


class Dispatcher:
    def __init__(self, solutions: Sequence[Solution], device: Gpu) -> None:
        self._device, self._planner = device, Planner(solutions, device)
        self._plans: dict[tuple[object, ...], Plan | None] = {}
        self._streams: dict[int, _StreamState] = {}
        self._spare_counters: list[int] = []
        self._allocations: list[int] = []  # none is freed early, since a graph may hold it
        self._lock = threading.Lock()
        weakref.finalize(self, _free, device, self._streams, self._allocations).atexit = False

    def enqueue(
        self,
        method: Method,
        given: Mapping[str, Any],
        stream: int,
        allocate: Allocator | None = None,
    ) -> bool:
        """False, with nothing queued, if the call is wrong or needs memory on the host."""
        if self._device.api.result("hipGetDevice") != self._device.ordinal:
            with self._device.made_current():
                return self.enqueue(method, given, stream, allocate)
        slots: list[Slot] = []
        key = self._key(given, stream, slots)
        if key is None or given.get("out") is None or stream == PER_THREAD_STREAM:
            return False
        try:
            plan = self._plans[method, key]
        except KeyError:
            plan = self._new_plan(method, given, slots, key)
        if plan is None:
            return False
        addresses = [slot.tensor.address for slot in slots]
        overlaps = tuple(
            (i, j, distance)
            for i, j, least, most in plan.neighbours
            if least < (distance := addresses[j] - addresses[i]) < most
        )
        if overlaps and overlaps not in plan.harmless:
            with self._lock:
                if not self._planner.matched(method, given, slots):
                    return False
                plan.remember_harmless(overlaps)
        self._launch(plan, [*addresses, 0, 0], stream, allocate)
        return True

    def _key(
        self, given: Mapping[str, Any], stream: int, slots: list[Slot], parent: str = ""
    ) -> tuple[object, ...] | None:
        """All that a plan depends on, or None if a tensor is not ready on the device."""
        key: list[object] = []
        for name, value in given.items():
            form: object = value
            if value is None:
                continue
            if type(value) in _PLAIN:
                pass
            elif tensor := borrow(value, name, self._device.ordinal, stream):
                if tensor.ready_on not in (None, stream):
                    return None
                slots.append(Slot(parent, name, tensor) if parent else Slot(name, "", tensor))
                form = tensor.layout, tensor.address % ADDRESS_ALIGNMENT
            elif isinstance(value, mx.Packed):
                form = self._key(vars(value), stream, slots, name)
            elif parent:
                form = None if isinstance(value, np.ndarray) else value
            else:
                form = _option(name, value)
            if form is None:
                return None
            key.append((name, form))
        return tuple(key)

    def _new_plan(
        self, method: Method, given: Mapping[str, Any], slots: Sequence[Slot], key: object
    ) -> Plan | None:
        with self._lock:
            if len(self._plans) >= _REMEMBERED_PLANS:
                del self._plans[next(iter(self._plans))]
            plan = self._plans[method, key] = self._planner.plan(method, given, slots)
        return plan

    def _launch(
        self, plan: Plan, addresses: list[int], stream: int, allocate: Allocator | None
    ) -> None:
        state = self._streams.get(stream) or self._streams.setdefault(stream, _StreamState())
        with state.lock:
            if plan.workspace_bytes and allocate:
                workspace = allocate(plan.workspace_bytes)  # held until the launches are queued
                addresses[WORKSPACE] = workspace.address
            elif plan.workspace_bytes:
                addresses[WORKSPACE] = self._workspace(state, plan.workspace_bytes)
            if plan.needs_counters:
                addresses[COUNTERS] = state.counters = state.counters or self._new_counters()
            for head, packed, pointers in plan.kernel_calls:
                state.arguments[: len(packed)] = packed
                state.size.value = len(packed)
                for offset, source, further in pointers:
                    _put_pointer(state.arguments, offset, addresses[source] + further)
                self._device.api.call("hipModuleLaunchKernel", *head, stream, None, state.extra)

    def _workspace(self, state: _StreamState, size: int) -> int:
        if size > state.workspace_bytes:
            size = max(size, 2 * state.workspace_bytes)
            state.workspace, state.workspace_bytes = self._allocate(size), size
        return state.workspace

    def _new_counters(self) -> int:
        """Zeros, as every kernel leaves them."""
        with self._lock:
            if not self._spare_counters:
                size = _STREAMS_AT_ONCE * _COUNTER_BYTES
                first = self._allocate(size)
                self._device.api.call("hipMemset", first, 0, size)
                self._device.api.call("hipStreamSynchronize", 0)
                self._spare_counters += range(first, first + size, _COUNTER_BYTES)
            return self._spare_counters.pop()

    def _allocate(self, size: int) -> int:
        address: int = self._device.api.result("hipMalloc", size)
        self._allocations.append(address)
        return address


def _option(name: str, value: Any) -> object:
    """An argument that is no tensor, as part of a key. None if it has no such form."""
    if isinstance(value, Solution):
        return value.name
    if name == "launch" and isinstance(value, Mapping):
        are_whole = all(isinstance(each, int | np.integer) for each in value.values())
        return tuple(value.items()) if are_whole else None
    if name == "activation_args" and isinstance(value, tuple | list):
        return tuple(value) if all(isinstance(each, Real) for each in value) else None
    return value if isinstance(value, Complex | np.bool_) else None


def _free(device: Gpu, streams: Mapping[int, object], allocations: Sequence[int]) -> None:
    """Holding the device keeps its kernels loaded until what is queued has run."""
    if not streams:
        return
    with suppress(HipError), device.made_current():
        device.api.call("hipDeviceSynchronize")
        for address in allocations:
            device.api.call("hipFree", address)
