"""A call on device tensors, worked out once: its kernels, and where the addresses go."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from tensilegen.contract.epilogue import TENSORS
from tensilegen.contract.hosts import LIBRARY
from tensilegen.contract.manifest import Solution
from tensilegen.errors import Error
from tensilegen.isa.arithmetic import round_up
from tensilegen.mx.packed import format_of
from tensilegen.runtime.backends import Emulator
from tensilegen.runtime.bind import refuse_overlaps
from tensilegen.runtime.hip.gpu import Gpu
from tensilegen.runtime.hip.tensors import Borrowed, DeviceArray, Layout, span_of
from tensilegen.runtime.launches import Buffer, Launch, launches_for
from tensilegen.runtime.library import Library
from tensilegen.select.call import Call
from tensilegen.select.predicates import Match
from tensilegen.select.selector import ADDRESS_ALIGNMENT

WORKSPACE, COUNTERS = -2, -1  # their places after the addresses of the call's tensors
# A plan is made with invented addresses, far above any host's, that say whose they are.
_FIRST_ADDRESS, _SPACING = 2**60, 2**48
_WRITTEN = ("out", "workspace", *(name for name, each in TENSORS.items() if each.is_output))
_REMEMBERED_OVERLAPS = 64

Method = Callable[..., Any]  # Library.gemm or Library.grouped_gemm


class Slot(NamedTuple):
    """One tensor of a call."""

    keyword: str
    member: str  # of an mx.Packed, or ""
    tensor: Borrowed


class KernelCall(NamedTuple):
    head: tuple[int, ...]  # hipModuleLaunchKernel's arguments before the stream
    packed: bytes
    pointers: tuple[tuple[int, int, int], ...]  # an offset in `packed`, a tensor, and bytes into it


@dataclass(frozen=True)
class Plan:
    kernel_calls: tuple[KernelCall, ...]
    workspace_bytes: int  # that the caller did not give
    needs_counters: bool
    # An output and another tensor, with the range of their distance in which they may overlap.
    neighbours: tuple[tuple[int, int, int, int], ...]
    harmless: set[tuple[object, ...]] = field(default_factory=set)  # overlaps that were checked

    def remember_harmless(self, overlaps: tuple[object, ...]) -> None:
        if len(self.harmless) >= _REMEMBERED_OVERLAPS:
            self.harmless.clear()
        self.harmless.add(overlaps)


class Planner(Library):
    """Binds and selects as `gemm` does, and stops before the launch. One thread at a time."""

    def __init__(self, solutions: Sequence[Solution], device: Gpu) -> None:
        super().__init__(solutions, Emulator())  # which `_run` never reaches
        self._device = device
        self._vectors: dict[str, DeviceArray] = {}

    def plan(self, method: Method, given: Mapping[str, Any], slots: Sequence[Slot]) -> Plan | None:
        """None if the call is wrong, or needs memory on the host."""
        bases = [
            _invented(i) + slot.tensor.address % ADDRESS_ALIGNMENT for i, slot in enumerate(slots)
        ]
        moved = [
            slot._replace(tensor=slot.tensor._replace(address=base))
            for slot, base in zip(slots, bases, strict=True)
        ]
        match = self.matched(method, given, moved)
        if match is None or (match.call.has_reduction and not match.plan.tiles):
            return None
        own_bytes = match.plan.workspace_bytes if match.call.workspace is None else 0
        workspace = _scratch(WORKSPACE, own_bytes, np.uint8) if own_bytes else match.call.workspace
        launches = match.plan.tiles and launches_for(
            match,
            np.empty(0, np.uint8) if workspace is None else workspace,
            _scratch(COUNTERS, LIBRARY.counters, np.uint32),
        )
        bases += map(_invented, (WORKSPACE, COUNTERS))
        calls = [self._kernel_call(each, bases) for each in launches or ()]
        if None in calls:
            return None
        found = tuple(filter(None, calls))
        needs_counters = any(source == COUNTERS for x in found for _, source, _ in x.pointers)
        return Plan(found, own_bytes, needs_counters, _neighbours(slots))

    def matched(
        self, method: Method, given: Mapping[str, Any], slots: Sequence[Slot]
    ) -> Match[Solution] | None:
        arguments, self._vectors = dict(given), {}
        for keyword, member, tensor in slots:
            view: Any = tensor.view()
            if member:
                view = replace(arguments[keyword], **{member: view})
            elif keyword in TENSORS and TENSORS[keyword].shape != "matrix":
                if not view.flags.c_contiguous or not view.flags.aligned:
                    return None
                # Binding may read a vector, so it is shown one on the host.
                self._vectors[keyword], view = view, np.ones(view.shape, view.dtype)
                view.flags.writeable = self._vectors[keyword].flags.writeable
            arguments[keyword] = view
        try:
            method(self, **arguments)
        except Error:
            return None
        return self._matched

    def _match(self, solution: str | Solution | None, call: Call) -> Match[Solution]:
        in_place = {
            name: replace(
                call.epilogue[name],
                values=view.reshape(call.epilogue[name].values.shape),
                format=format_of(view, name),
            )
            for name, view in self._vectors.items()
        }
        refuse_overlaps(call := replace(call, epilogue={**call.epilogue, **in_place}))
        return super()._match(solution, call)

    def _run(self, match: Match[Solution], _: object) -> None:
        self._matched = match

    def _kernel_call(self, launch: Launch, bases: Sequence[int]) -> KernelCall | None:
        pointers = []
        for argument in launch.kernel.args:
            value = launch.values.get(argument.name)
            if isinstance(value, Buffer) and value.array.size:
                if (address := value.array.ctypes.data) < _invented(WORKSPACE):
                    return None
                source = (address - _FIRST_ADDRESS) // _SPACING
                pointers.append((argument.offset, source, address - bases[source]))
        packed = launch.pack(lambda _: 0)
        shape = launch.workgroups, 1, 1, launch.kernel.threads, 1, 1
        # The kernel's descriptor rounds its arguments up to 8 bytes, and HIP copies that many.
        padded = packed.ljust(round_up(len(packed), 8), b"\0")
        return KernelCall((self._device.function(launch.kernel), *shape, 0), padded, (*pointers,))


def _invented(index: int) -> int:
    return _FIRST_ADDRESS + index * _SPACING


def _scratch(index: int, length: int, dtype: type) -> DeviceArray:
    return Borrowed(_invented(index), Layout((length,), None, np.dtype(dtype))).view()


def _neighbours(slots: Sequence[Slot]) -> tuple[tuple[int, int, int, int], ...]:
    spans = [span_of(slot.tensor.view()) for slot in slots]
    return tuple(
        (i, j, -spans[j], spans[i])
        for i, j in combinations(range(len(slots)), 2)
        if spans[i] and spans[j] and (slots[i].keyword in _WRITTEN or slots[j].keyword in _WRITTEN)
    )
