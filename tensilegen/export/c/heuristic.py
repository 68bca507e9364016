"""Selection's estimate and launch values as C functions, traced from the Python that computes them.

The functions are those of `heuristic` in internal.h, in its order.
"""

from collections.abc import Iterator
from dataclasses import fields, replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from tensilegen.contract.interface import Interface
from tensilegen.contract.launch import automatic_grid, automatic_gsu, even_grid
from tensilegen.export.c.tracing import Trace, traceable
from tensilegen.isa import devices
from tensilegen.isa.targets import TARGETS
from tensilegen.select import estimate, ranking
from tensilegen.select.kernel_times import KernelTimes

COST_FIELDS = (*KernelTimes._fields, "gsu", "may_resplit", "part_bytes", "divides_tiles", "order")
DEVICE_FIELDS = tuple(each.name for each in fields(devices.Device) if each.type is not str)
_ASKED = "const cost_row *costs, const query *asked"
_devices, _estimate, _ranking = map(traceable, (devices, estimate, ranking))
_ranking.estimate = _estimate


class Function(NamedTuple):
    returns: str
    name: str
    parameters: str
    body: list[str]


def costs_of(solution: Interface, order: int) -> tuple[float, ...]:
    """The values of COST_FIELDS. `order` is the solution's place in the manifest."""
    column = ranking.column_of(solution, ranking.allows_resplit(solution))
    own = column.gsu, column.may_resplit, max(column.bytes_per_part, 1), column.divides_tiles
    return tuple(map(float, (*column.kernel, *own, order)))


def _device(trace: Trace, arch: str, pointer: str) -> Any:
    numbers = {name: trace.symbol(f"{pointer}->{name}") for name in DEVICE_FIELDS}
    return _devices.Device(name="", arch=arch, **numbers)


class _OneKernel(_ranking.Estimator):  # type: ignore[misc, name-defined]
    """An estimator whose one column, and whose query, are the C function's parameters."""

    def __init__(self, arch: str, is_stream_k: bool = False) -> None:
        self.trace = trace = Trace()
        *times, self._gsu, self._free, self._part_bytes, self._divides, _ = (
            trace.symbol(f"costs->{name}") for name in COST_FIELDS
        )
        self._kernels, self._stream_k = KernelTimes(*times), slice(0, 1)
        self._target = replace(TARGETS[arch], device=_device(trace, arch, "asked->device"))
        self._entries = [_ranking.Column(is_stream_k, self._kernels, self._gsu, True, 0, True)]
        size, alignments = (
            tuple(trace.symbol(f"asked->{name}[{i}]") for i in range(count))
            for name, count in (("size", 4), ("alignments", 2))
        )
        self._query = _ranking.Query(size, alignments, trace.symbol("asked->workspace"))
        self._tiles = _estimate.tiles_of(self._kernels, size, alignments, self._target)

    def options(self) -> list[Any]:
        """The splits that are tried, and then the solution's own."""
        choose = self._grids if self._entries[0].is_stream_k else self._gsus
        parts = self._parts(self._tiles)
        tried = choose(self._tiles, parts, self._query)
        own = choose(self._tiles, parts, self._query._replace(own_values=True))
        return [*(tried[row] for row in range(len(tried.terms))), own]

    def microseconds(self) -> Any:
        split, is_stream_k = self.trace.symbol("split"), self.trace.symbol("is_stream_k")
        grid = np.where(is_stream_k, split, split * self._tiles.total)
        return _estimate.with_any_grid(self._kernels, self._tiles, grid, self._target)

    def launch_values(self) -> dict[str, Any]:
        values = self.launch(0, self._query.size, self.trace.symbol("split"))
        return {name: value for name, value in values.items() if name != "grid"}


def option_count(arch: str) -> int:
    return len(_OneKernel(arch).options()) - 1


@cache
def heuristic_for(arch: str) -> tuple[Function, ...]:
    return tuple(_functions(arch))


def _functions(arch: str) -> Iterator[Function]:
    for name, is_stream_k in ("gsus", False), ("grids", True):
        it = _OneKernel(arch, is_stream_k)
        body = it.trace.body((f"splits[{i}] = {{}};", x) for i, x in enumerate(it.options()))
        yield Function("void", name, f"{_ASKED}, float *splits", body)
    it = _OneKernel(arch)
    body = it.trace.body([("return {};", it.microseconds())])
    yield Function("float", "microseconds", f"{_ASKED}, float split, int is_stream_k", body)
    for name, is_stream_k in ("map_gsu", False), ("map_grid", True):
        it = _OneKernel(arch, is_stream_k)
        values = it.launch_values().items()
        body = it.trace.body((f"launch->{key} = (int64_t){{}};", x) for key, x in values)
        yield Function("void", name, f"{_ASKED}, float split, launch_values *launch", body)
    trace = Trace()
    part = _device(trace, arch, "whole").partition(trace.symbol("count"))
    body = trace.body(
        (f"part->{x} = {{}};", getattr(part, x)) for x in (*DEVICE_FIELDS, "xcd_groups")
    )
    yield Function(
        "void", "partition", "const device_row *whole, float count, device_row *part", body
    )
    for rule in automatic_gsu, automatic_grid:
        trace, names = Trace(), ("tiles", "steps", "compute_units")
        tiles, steps, units = map(trace.symbol, names)
        body = trace.body([("return {};", rule(tiles, steps, units, np.minimum, np.maximum))])
        yield Function("float", rule.__name__, ", ".join(f"float {x}" for x in names), body)
    trace = Trace()
    body = trace.body([("return {};", even_grid(*map(trace.symbol, ("tiles", "compute_units"))))])
    yield Function("float", "even_grid", "float tiles, float compute_units", body)
