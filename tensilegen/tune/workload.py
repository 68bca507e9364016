"""Reads logs and configs into jobs: a problem type on a target, its shapes, and its candidates."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from math import gcd
from pathlib import Path

from tensilegen.config.document import InputError, node_of
from tensilegen.config.inputs import read_input
from tensilegen.config.key import Findings, Settings
from tensilegen.config.keys import SOLUTION_KEYS
from tensilegen.config.parameters import Parameters
from tensilegen.config.problem_type import read_problem_type
from tensilegen.config.sizes import PACKED, ExactSize, Size, Strides
from tensilegen.config.sweep import Axis, Sweep
from tensilegen.contract.problem import Problem
from tensilegen.contract.type_rules import check_types
from tensilegen.errors import Rejected
from tensilegen.isa.targets import TARGETS, Target
from tensilegen.select.ranking import alignments_of
from tensilegen.tune.log import lines_of, records_in
from tensilegen.tune.logged_call import LoggedCall, logged_call
from tensilegen.tune.logic import Subject

MAX_SIZES = 100_000  # of one group of a config

_CONFIG_MARK = re.compile(rb"BenchmarkProblems|MinimumRequiredVersion")
_HEAD_BYTES = 2**16
_SCALE_FORMATS = ("NoSwizzle", "HostPreSwizzle")


@dataclass(frozen=True)
class Shape:
    size: Size
    calls: int | None  # None for a config's sizes, which all count alike
    alignments: tuple[int, int]  # bytes that divide the strides of A and of B, in every call
    strides: frozenset[Strides] = frozenset()  # of those calls that give any


@dataclass(frozen=True)
class Job:
    where: str
    problem: Problem
    target: Target
    shapes: tuple[Shape, ...]
    axes: tuple[Axis, ...]  # the parameters that the user gave
    scale_format: str = "NoSwizzle"  # the caller's choice, so candidates of two never compete

    @property
    def subject(self) -> Subject:
        return Subject(self.problem, self.target, self.scale_format)


@dataclass
class Workload:
    jobs: list[Job] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_workload(
    paths: Iterable[Path],
    targets: Sequence[str] = (),
    overrides: Mapping[str, object] | None = None,
    compute_units: int | None = None,
) -> Workload:
    """Without `targets`, a config is for those that it names, and a log for all."""
    nodes = node_of(overrides or {}, "--set").mapping("overrides", SOLUTION_KEYS.keys)
    reader = _Reader(SOLUTION_KEYS.read(nodes, Findings()), compute_units)
    calls: list[LoggedCall] = []
    for path in paths:
        try:
            if _is_config(path):
                reader.add_config(path, targets)
            else:
                calls += _calls_in(path, reader.workload.warnings)
        except OSError as error:  # noqa: PERF203
            raise InputError(f"{path}: {error.strerror}") from error
    reader.add_calls(calls, targets or tuple(TARGETS))
    if not reader.workload.jobs:
        reasons = "".join(f"\n  {warning}" for warning in reader.workload.warnings[:10])
        raise InputError(f"the inputs leave nothing to tune{reasons}")
    return Workload(_with_shared_strides(reader.workload.jobs), reader.workload.warnings)


def _is_config(path: Path) -> bool:
    """A pipe can be read only once, and is taken for a log."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return bool(_CONFIG_MARK.search(file.read(_HEAD_BYTES)))


def _calls_in(path: Path, warnings: list[str]) -> list[LoggedCall]:
    """Processes write over each other's lines, so a damaged call costs only itself."""
    records = list(records_in(lines_of(path), str(path)))
    if not records:
        raise InputError(
            f"{path}: found no BenchmarkProblems and no GEMM call; a log is UTF-8 text from a run "
            "with HIPBLASLT_LOG_MASK=32 or 64"
        )
    calls = []
    for record in records:
        try:
            calls.append(logged_call(record, str(path)))
        except InputError as error:  # noqa: PERF203
            warnings.append(f"{error}; left out")
    doubts = {doubt: call.where for call in reversed(calls) for doubt in call.doubts}
    warnings += (f"{where}: {doubt}" for doubt, where in doubts.items())
    return calls


@dataclass
class _Reader:
    overrides: Settings
    compute_units: int | None
    workload: Workload = field(default_factory=Workload)

    def add_config(self, path: Path, targets: Sequence[str]) -> None:
        found = read_input(path)
        self.workload.warnings += found.warnings
        if not any(sweep.size_entries for sweep in found.sweeps):
            raise InputError(f"{path}: list the sizes to tune for under ProblemSizes")
        for sweep in found.sweeps:
            sizes = list(islice(sweep.sizes(), MAX_SIZES + 1))
            if len(sizes) > MAX_SIZES:
                raise InputError(f"{sweep.where}: more sizes than the limit of {MAX_SIZES:,}")
            exact = [(e.size, e.strides) for e in sweep.size_entries if isinstance(e, ExactSize)]
            strided = {size for size, _ in exact}
            uses = [*exact, *((size, PACKED) for size in sizes if size not in strided)]
            for job in self._jobs(sweep, targets or found.targets):
                self._add(job, _shapes(job.problem, uses, {}))

    def add_calls(self, calls: Iterable[LoggedCall], targets: Sequence[str]) -> None:
        kinds = defaultdict(list)
        for call in calls:
            kinds[call.problem_type, call.swizzled_scales].append(call)
        merged: dict[Subject, tuple[Job, list[LoggedCall]]] = {}
        for (problem_type, swizzled), alike in kinds.items():
            settings = read_problem_type(node_of(dict(problem_type), alike[0].where), Findings())
            axis = tuple({"MXScaleFormat": each} for each in _SCALE_FORMATS[swizzled:])
            jobs = list(self._jobs(Sweep(alike[0].where, settings, (axis,)), targets))
            if len({job.scale_format for job in jobs}) > 1:
                self.workload.warnings.append(
                    f"{alike[0].where}: a log does not say whether MX scales are pre-swizzled, so "
                    "both layouts are tuned; --set MXScaleFormat=... chooses one"
                )
            for job in jobs:
                merged.setdefault(job.subject, (job, []))[1].extend(alike)
        for job, served in merged.values():
            counts = Counter[Size]()
            for call in served:
                counts[call.size] += call.calls
            self._add(job, _shapes(job.problem, ((c.size, c.strides) for c in served), counts))

    def _jobs(self, sweep: Sweep, targets: Sequence[str]) -> Iterator[Job]:
        axes = sweep.overridden({}, self.overrides).axes
        for name in targets:
            usual = TARGETS[name]
            target = replace(usual, compute_units=self.compute_units or usual.compute_units)
            try:
                problem = sweep.problem(usual)
                check_types(problem, usual)
            except Rejected as rejected:
                self.workload.warnings.append(f"{sweep.where}: left out on {name}: {rejected}")
            else:
                for each in _scale_formats(axes) if problem.has_mx_scales else ("NoSwizzle",):
                    yield Job(sweep.where, problem, target, (), axes, each)

    def _add(self, job: Job, shapes: Iterable[Shape]) -> None:
        if kept := tuple(shape for shape in shapes if min(shape.size) and shape.calls != 0):
            self.workload.jobs.append(replace(job, shapes=kept))


def _scale_formats(axes: Sequence[Axis]) -> list[str]:
    """Those that the candidates have."""
    formats = {Parameters.mx_scale_format}
    for axis in axes:
        formats = {option.get("MXScaleFormat", earlier) for option in axis for earlier in formats}
    return sorted(formats)


def _shapes(
    problem: Problem, uses: Iterable[tuple[Size, Strides]], calls: Mapping[Size, int]
) -> Iterator[Shape]:
    """A table tells calls apart by size alone."""
    by_size = defaultdict(set)
    for size, strides in uses:
        by_size[size].add(strides)
    for size, found in by_size.items():
        pairs = ([(max(s.leading[i], 0), max(s.batch[i], 0)) for i in (0, 1)] for s in found)
        of_a, of_b = zip(*(alignments_of(problem, size, each) for each in pairs), strict=True)
        yield Shape(size, calls.get(size), (gcd(*of_a), gcd(*of_b)), frozenset(found - {PACKED}))


def _with_shared_strides(jobs: Sequence[Job]) -> list[Job]:
    """Where jobs for one file have a size in common, its one winner serves the calls of all."""
    strides: dict[tuple[Subject, Size], frozenset[Strides]] = defaultdict(frozenset)
    for job in jobs:
        subject = job.subject
        for shape in job.shapes:
            strides[subject, shape.size] |= shape.strides
    return [
        replace(
            job, shapes=tuple(replace(s, strides=strides[job.subject, s.size]) for s in job.shapes)
        )
        for job in jobs
    ]
