"""Checks and times a library's solutions on a GPU."""

import os
import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, cycle, islice

import numpy as np

from tensilegen.contract.launch import plan_launch
from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Size
from tensilegen.errors import Error
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.runtime.hip.gpu import Gpu, Placement, Queue, buffers_of
from tensilegen.runtime.hip.library import solutions_for
from tensilegen.runtime.hip.tensors import span_of
from tensilegen.runtime.launches import Launch
from tensilegen.runtime.library import Library
from tensilegen.verify.cases import Case
from tensilegen.verify.check import wrong_elements
from tensilegen.verify.data import data_for
from tensilegen.verify.reference import expected
from tensilegen.verify.report import matching
from tensilegen.verify.storage import junk


@dataclass(frozen=True)
class Timing:
    warm_up: int = 10  # GEMMs before the clock starts
    iterations: int = 20  # GEMMs back to back in one sample
    samples: int = 5
    rotating_bytes: int = 512 * 2**20  # twice the last-level cache of an MI300X


@dataclass(frozen=True)
class Measurement:
    """A row of the CSV file."""

    solution: str
    arch: str
    compute_units: int
    m: int
    n: int
    batch: int
    k: int
    gsu: int
    workgroups: int
    status: str  # ok, wrong or excluded
    microseconds: float | None  # the median sample, for one GEMM
    min_microseconds: float | None
    tflops: float | None
    device: str
    message: str


@dataclass(frozen=True)
class Benchmark:
    """Iterating over it takes the measurements."""

    device: Gpu
    groups: Sequence[tuple[Size, Sequence[Solution]]]  # each can share its data and reference
    timing: Timing

    def __len__(self) -> int:
        return sum(len(solutions) for _, solutions in self.groups)

    def __iter__(self) -> Iterator[Measurement]:
        for size, solutions in self.groups:
            try:
                workload = _Workload(solutions[0], size)
            except MemoryError as error:
                raise Error(f"the host has too little memory to check size {size}") from error
            for solution in solutions:
                yield self._measure(solution, size, workload)

    def _measure(self, solution: Solution, size: Size, workload: "_Workload") -> Measurement:
        schedule = plan_launch(solution, size, {})
        where = (solution.name, solution.arch, self.device.compute_units, *size)
        shape = (schedule.values.gsu, schedule.workgroups)
        row = Measurement(*where, *shape, "ok", None, None, None, self.device.name, "")
        try:
            launches = workload.launches(solution)
        except Error as error:
            return replace(row, status="excluded", message=str(error))
        with self.device.queue() as queue:
            place = queue.placement()
            queue.run(launches, place)
            if fault := workload.fault():
                return replace(row, status="wrong", message=fault)
            times = _microseconds(queue, launches, place, self.timing)
        median, (m, n, batch, k) = statistics.median(times), size
        flops = solution.problem_type.flops_per_product * m * n * batch * k
        tflops = flops / median / 1e6 if median else None
        return replace(row, microseconds=median, min_microseconds=min(times), tflops=tflops)


def bench(
    folder: str | os.PathLike[str],
    sizes: Sequence[Size] = (),
    pattern: str | None = None,
    timing: Timing | None = None,
) -> Benchmark:
    """Each matching solution of the device's target, at the sizes given or else its tuned ones."""
    held = matching(folder, pattern)
    if empty := [size for size in sizes if 0 in size[:3]]:
        raise Error(f"size {empty[0]} launches nothing; M, N and batch must be at least 1")
    device = Gpu()
    groups = defaultdict(list)
    for solution in solutions_for(device, held):
        for size in dict.fromkeys(sizes or [row.size for row in solution.tuned_sizes]):
            groups[size, solution.problem_type, solution.fast_alignment].append(solution)
    if not groups:
        raise Error(f"the solutions in {folder} have no tuned sizes; name some with --size")
    return Benchmark(device, [(key[0], each) for key, each in groups.items()], timing or Timing())


class _Workload:
    """Random inputs of one size, with their reference. As a backend it only notes the launches."""

    def __init__(self, solution: Solution, size: Size) -> None:
        # Zeros and small integers draw less power, and would run at a higher clock.
        data = data_for(solution, Case(size, alpha=1, beta=0, random=True, shared_bias=True))
        self._keywords = data.keywords
        self._allowed = expected(solution.problem_type, data.inputs, exact=False)
        self._launches: Sequence[Launch] = ()

    def run(self, launches: Sequence[Launch]) -> None:
        self._launches = launches

    def launches(self, solution: Solution) -> Sequence[Launch]:
        for name in self._allowed:  # or an earlier solution's result could pass for this one's
            self._keywords[name][...] = junk(self._keywords[name].dtype)
        Library([solution], self).gemm(**self._keywords, solution=solution)
        return self._launches

    def fault(self) -> str | None:
        for name, allowed in self._allowed.items():
            if wrong := wrong_elements(np.asarray(self._keywords[name]), allowed):
                return f"{name} is wrong: {wrong}"
        return None


def _microseconds(
    queue: Queue, launches: Sequence[Launch], first: Placement, timing: Timing
) -> list[float]:
    """Successive GEMMs use successive copies of the tensors, so none finds its own in a cache."""
    footprint = sum(span_of(buffer.array) for buffer in buffers_of(launches))
    in_all = timing.warm_up + timing.samples * timing.iterations
    copies = min(ceil_div(timing.rotating_bytes, footprint), in_all)
    places = [first, *(queue.placement() for _ in range(copies - 1))]
    gemms = cycle([[queue.prepare(launch, place) for launch in launches] for place in places])

    def milliseconds(count: int) -> float:
        return queue.milliseconds(list(chain.from_iterable(islice(gemms, count))))

    milliseconds(timing.warm_up)
    count = timing.iterations
    return [1000 * milliseconds(count) / count for _ in range(timing.samples)]
