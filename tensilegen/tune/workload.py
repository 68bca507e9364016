"""Reads workloads into jobs: a problem type on a target, its shapes, and its candidates."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from math import gcd
from pathlib import Path

from tensilegen.config.document import InputError, node_of
from tensilegen.config.inputs import read_input, read_overrides
from tensilegen.config.key import Findings, Settings
from tensilegen.config.parameters import Parameters
from tensilegen.config.problem_type import read_problem_type
from tensilegen.config.sizes import PACKED, ExactSize, Size, Strides
from tensilegen.config.sweep import Axis, Sweep
from tensilegen.contract.problem import Problem
from tensilegen.contract.type_rules import check_types
from tensilegen.errors import Rejected
from tensilegen.isa.targets import TARGETS, Target
from tensilegen.select.ranking import alignments_of
from tensilegen.tune.gemm import Gemm, Hints
from tensilegen.tune.logic import Subject
from tensilegen.tune.sources import read_sources

MAX_SIZES = 100_000  # of one group of a config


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
    *,
    sizes: Sequence[Size] = (),
    hints: Hints | None = None,
) -> Workload:
    """Without `targets`, a config is for those that it names, and any other input for all."""
    sources = read_sources(paths, sizes, hints or Hints())
    problem, solution = read_overrides(overrides or {}, Findings())
    reader = _Reader(problem, solution, compute_units, Workload(warnings=sources.warnings))
    for path in sources.configs:
        reader.add_config(path, targets)
    reader.add_gemms(sources.gemms, targets or tuple(TARGETS))
    if not reader.workload.jobs:
        reasons = "".join(f"\n  {warning}" for warning in reader.workload.warnings[:10])
        raise InputError(f"the inputs leave nothing to tune{reasons}")
    return Workload(_with_shared_strides(reader.workload.jobs), reader.workload.warnings)


@dataclass
class _Reader:
    problem_overrides: Settings
    overrides: Settings
    compute_units: int | None
    workload: Workload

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

    def add_gemms(self, gemms: Iterable[Gemm], targets: Sequence[str]) -> None:
        kinds = defaultdict(list)
        for gemm in gemms:
            kinds[tuple(gemm.problem_type.items()), gemm.scale_formats].append(gemm)
        merged: dict[Subject, tuple[Job, list[Gemm]]] = {}
        for (problem_type, scale_formats), alike in kinds.items():
            settings = read_problem_type(node_of(dict(problem_type), alike[0].where), Findings())
            axis = tuple({"MXScaleFormat": each} for each in scale_formats)
            jobs = list(self._jobs(Sweep(alike[0].where, settings, (axis,)), targets))
            if len({job.scale_format for job in jobs}) > 1:
                self.workload.warnings.append(
                    f"{alike[0].where}: this does not say whether MX scales are pre-swizzled, so "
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
        sweep = sweep.overridden(self.problem_overrides, self.overrides)
        axes = sweep.axes
        for name in targets:
            usual = TARGETS[name]
            target = usual.on(compute_units=self.compute_units)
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
