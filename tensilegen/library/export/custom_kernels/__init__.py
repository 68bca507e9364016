"""Writes kernels and logic files for hipBLASLt's development sources."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from tensilegen.codegen import generate
from tensilegen.derive import Solution
from tensilegen.derive.plan import digest, problem_name
from tensilegen.errors import Rejected
from tensilegen.library.export.custom_kernels import host
from tensilegen.library.export.custom_kernels.plans import obstacles, plan_for_host
from tensilegen.library.export.custom_kernels.records import Record, Size, custom_config, logic_file
from tensilegen.library.export.output import Outcome, check_destination, replacing
from tensilegen.runtime import manifest
from tensilegen.workers import Workers

_METADATA = "\n.amdgpu_metadata\n---\n"


class _Exported(NamedTuple):
    plan: Solution
    source: str
    tuned_sizes: Sequence[manifest.TunedSize]


def export_custom_kernels(folder: Path, out: Path, jobs: int | None = 1) -> Outcome:
    """ARCH/ gets a file for each solution, and logic/ARCH/ the files that select them."""
    stored = manifest.read_solutions(folder)
    check_destination(out, folder)
    exported: dict[str, _Exported] = {}
    left_out: dict[str, str] = {}
    results = Workers(jobs).run(_export_one, [(each,) for each in stored])
    for solution, result in zip(stored, results, strict=True):
        if isinstance(result, str):
            left_out[solution.name] = result
        else:
            exported[solution.name] = result
    files = {name: f"{e.plan.target.name}/{e.plan.kernel.name}.s" for name, e in exported.items()}
    outcome = Outcome(files, left_out, list(_warnings(stored, exported)))
    if exported:
        texts = {files[name]: each.source for name, each in exported.items()}
        texts |= {path: _dump(logic) for path, logic in _logic_files(list(exported.values()))}
        with replacing(out, outcome) as new:
            for path, text in texts.items():
                (new / path).parent.mkdir(parents=True, exist_ok=True)
                (new / path).write_bytes(text.encode())
    return outcome


def _export_one(stored: manifest.Solution) -> _Exported | str:
    """The kernel, or why it is left out."""
    try:
        if reason := next(obstacles(stored), None):
            return reason
        plan = plan_for_host(stored)
        text = generate(plan.kernel, host.CODE_OBJECT_VERSION).text
    except Rejected as rejected:
        return f"its form for this host cannot be built: {rejected.message}"
    block = _dump({"custom.config": custom_config(plan)})
    return _Exported(plan, text.replace(_METADATA, _METADATA + block), stored.tuned_sizes)


def _dump(record: Record) -> str:
    return yaml.safe_dump(record, sort_keys=False, default_flow_style=None, width=100)


def _logic_files(exported: Sequence[_Exported]) -> Iterator[tuple[str, Record]]:
    """One for each target, problem type, chip and CU count. Untuned solutions have no CU count."""
    groups: dict[object, tuple[list[Solution], dict[Size, int], int | None]] = {}
    for plan, _, tuned_sizes in exported:
        by_count: dict[int | None, list[Size]] = defaultdict(list)
        for size, count in tuned_sizes:
            # With a CU count, the file is searched before the stock ones that have none.
            by_count[count or plan.target.compute_units].append(size)
        for count, sizes in (by_count or {None: []}).items():
            key = plan.target.name, plan.problem, count
            solutions, table, _ = groups.setdefault(key, ([], {}, count))
            for size in sizes:
                table.setdefault(size, len(solutions))
            solutions.append(plan)
    for solutions, table, count in groups.values():
        arch, problem = solutions[0].target.name, solutions[0].problem
        stem = f"logic/{arch}/tensilegen_{problem_name(problem)}_{digest(problem)[:6]}"
        for devices in host.DEVICE_NAMES[arch][: None if table else 1]:
            suffix = f"{count}cu_{devices[0]}" if table else "untuned"
            yield f"{stem}_{suffix}.yaml", logic_file(solutions, table, count, devices)


def _warnings(stored: Sequence[manifest.Solution], exported: dict[str, _Exported]) -> Iterator[str]:
    if untuned := sum(not each.tuned_sizes for each in exported.values()):
        yield (
            f"solutions without a tuned size: {untuned}. hipBLASLt lists them among all algorithms,"
            " but its heuristic never chooses them; build from the logic files that `tune` writes"
        )
    if lost := sum(len(each.tuned_sizes) for each in stored if each.name not in exported):
        yield f"tuned sizes whose solution is left out: {lost}. hipBLASLt's own kernels serve them"
