"""Builds, times and verifies trials in a folder that outlasts an interruption."""

import hashlib
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tensilegen.analysis.model import Model, TraceCache
from tensilegen.builder.library import BuildError, build_set
from tensilegen.builder.solutions import SolutionSet
from tensilegen.cache import Cache, source_digest
from tensilegen.config.document import MAX_BYTES, read_limited
from tensilegen.config.sizes import Size
from tensilegen.contract.interface import TunedSize, on_part
from tensilegen.contract.manifest import MANIFEST, Solution, read_solutions
from tensilegen.errors import Error
from tensilegen.isa.devices import Device
from tensilegen.runtime.backends import Emulator, emulator_loader
from tensilegen.tune.bench import Benchmark, bench
from tensilegen.tune.trials import Trial
from tensilegen.verify.passes import code_key, verify_new
from tensilegen.verify.transport import Tasks, relocated
from tensilegen.workers import Tools

Times = dict[tuple[str, Size], float]  # microseconds, by solution and size

_TRIALS_MARK = ".trials"


@dataclass(frozen=True)
class _Time:
    key: str
    microseconds: float | None  # None if the solution cannot launch the size


def build_trials(trials: Iterable[Trial], folder: Path, tools: Tools) -> SolutionSet:
    """A library in which a solution's tuned sizes are those at which it is to be timed."""
    chosen = SolutionSet()
    for trial in trials:
        if trial.solution.name not in chosen.tuned:
            chosen.solutions.append(trial.solution)
        chosen.tuned.setdefault(trial.solution.name, []).append(TunedSize(trial.shape.size, None))
    build_set(chosen, folder, tools)
    return chosen


def prepare(trials: Iterable[Trial], out: Path, tools: Tools) -> tuple[SolutionSet, bool]:
    """Build trials for `bench`. Also says whether the folder held earlier ones."""
    manifest, mark = out / MANIFEST, out / _TRIALS_MARK

    def checksum() -> bytes:
        return hashlib.sha256(read_limited(manifest, MAX_BYTES)).hexdigest().encode()

    earlier = manifest.exists()
    # A checksum, because `build` may since have put a real library in the trials' place.
    if earlier and not (mark.is_file() and read_limited(mark, MAX_BYTES) == checksum()):
        raise Error(f"{out} holds a library, which the trials would replace; choose another folder")
    chosen = build_trials(trials, out, tools)
    try:
        mark.write_bytes(checksum())
    except OSError as error:
        raise BuildError(f"cannot write to {out}: {error.strerror}") from error
    return chosen, earlier


class TrialRunner:
    def __init__(
        self, folder: Path, tools: Tools, compute_units: int | None, device: Device | None = None
    ) -> None:
        self._library, self._tools, self._part = folder / "trials", tools, (compute_units, device)
        self._times, self._passes = Cache(folder / "times", _Time), folder / "verified"
        self._trials: dict[tuple[str, Size], Trial] = {}
        self.built: Mapping[str, Solution] = {}
        self.faults: dict[str, str] = {}  # by solution
        self.timed = self.recalled = 0

    def build(self, trials: Iterable[Trial]) -> None:
        """Add to the library. A solution whose kernel is rejected does not appear in `built`."""
        known = len(self._trials)
        self._trials |= {(trial.solution.name, trial.shape.size): trial for trial in trials}
        if len(self._trials) > known:
            build_trials(self._trials.values(), self._library, self._tools)
            self.built = {s.name: s for s in on_part(read_solutions(self._library), *self._part)}

    def model(self, trials: Iterable[Trial]) -> Times:
        """One task for each kernel, whose sizes then share its traces."""
        times, missing = self._recall(trials, source_digest(("analysis", "isa")), repr(self._part))
        by_kernel = defaultdict(list)
        for name in missing:
            by_kernel[self.built[name].kernels].append(self.built[name])
        groups, workers = list(by_kernel.values()), self._tools.workers
        sizes = {name: list(keys) for name, keys in missing.items()}
        tasks = Tasks(groups, (sizes, self._tools.llvm), send_files=bool(workers.scheduler))
        for found in self._tools.each("Modelling", _modelled, tasks):
            for (name, size), microseconds in found.items():
                self._note(missing[name][size], microseconds)
            times |= found
        return times

    def measure(self, trials: Iterable[Trial], device: str) -> Times:
        """One run of `bench` for each size, whose solutions then share its data."""
        times, missing = self._recall(trials, device, self._part[0])
        wanted = {(name, size) for name, sizes in missing.items() for size in sizes}
        with self._tools.progress("Timing") as progress:
            rows = _only(bench(self._library), wanted) if wanted else ()
            for done, row in enumerate(rows, 1):
                size = Size(row.m, row.n, row.batch, row.k)
                if row.status == "wrong":
                    self.faults[row.solution] = f"at {list(size)} on the GPU: {row.message}"
                    continue
                times[row.solution, size] = row.microseconds or math.inf
                self._note(missing[row.solution][size], times[row.solution, size])
                progress(done, len(wanted))
        return times

    def verify(self, names: Iterable[str]) -> None:
        """Those that fail join `faults`."""
        self.faults |= verify_new((self.built[name] for name in names), self._passes, self._tools)

    def _recall(
        self, trials: Iterable[Trial], *timer: object
    ) -> tuple[Times, dict[str, dict[Size, str]]]:
        """The times that the cache has, and by solution and size the keys of those it lacks."""
        times: Times = {}
        missing: dict[str, dict[Size, str]] = defaultdict(dict)
        for name, size in dict.fromkeys((t.solution.name, t.shape.size) for t in trials):
            if name in self.built:
                key = code_key(self.built[name], tuple(size), *timer)
                if (found := self._times.latest.get(key)) is None:
                    missing[name][size] = key
                else:
                    times[name, size] = found.microseconds or math.inf
        self.recalled += len(times)
        return times, missing

    def _note(self, key: str, microseconds: float) -> None:
        self._times.add(_Time(key, microseconds if microseconds < math.inf else None))
        self.timed += 1


def _only(benchmark: Benchmark, wanted: set[tuple[str, Size]]) -> Benchmark:
    groups = (
        (size, [solution for solution in solutions if (solution.name, size) in wanted])
        for size, solutions in benchmark.groups
    )
    return replace(benchmark, groups=[group for group in groups if group[1]])


def _modelled(
    group: Sequence[Solution],
    files: Mapping[str, bytes],
    sizes: Mapping[str, Sequence[Size]],
    llvm: Path | None,
) -> Times:
    times: Times = {}
    emulator, cache = Emulator(emulator_loader(llvm)), TraceCache()
    with relocated(group, files) as solutions:
        for solution in solutions:
            model = Model(solution, emulator, cache=cache)
            for size in sizes[solution.name]:
                try:
                    times[solution.name, size] = model.estimate(size).microseconds
                except Error:  # noqa: PERF203 - a launch condition does not hold
                    times[solution.name, size] = math.inf
    return times
