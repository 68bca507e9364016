"""Writes kernels and logic files for hipBLASLt's development sources."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from tensilegen.contract.manifest import Solution, read_solutions
from tensilegen.contract.problem import Size, problem_record
from tensilegen.derive import SolutionPlan
from tensilegen.derive.plan import digest, problem_name
from tensilegen.export.custom_kernels import host
from tensilegen.export.custom_kernels.plans import plan_for_host
from tensilegen.export.custom_kernels.records import Record, dump, logic_file
from tensilegen.export.output import ExportReport, check_destination, replacing
from tensilegen.export.staging import Staged, staged
from tensilegen.workers import Tools, Workers


def export_custom_kernels(
    folder: Path, out: Path, tools: Tools | None = None, *, verify: bool = True
) -> ExportReport:
    """ARCH/ gets a file for each solution, and logic/ARCH/ the files that select them."""
    stored = read_solutions(folder)
    check_destination(out, folder)
    with staged(stored, plan_for_host, tools or Tools(Workers(1)), verify) as built:
        files = {each.name: f"{each.arch}/{each.kernel.name}.s" for each in built.solutions}
        report = ExportReport(files, built.left_out, list(_warnings(stored, built)))
        contents = {files[s.name]: s.kernel.source.checked().read_bytes() for s in built.solutions}
    contents |= {path: dump(logic).encode() for path, logic in _logic_files(built)}
    if contents:
        with replacing(out, report) as new:
            for path, content in contents.items():
                (new / path).parent.mkdir(parents=True, exist_ok=True)
                (new / path).write_bytes(content)
    return report


def _logic_files(built: Staged) -> Iterator[tuple[str, Record]]:
    """One for each target, problem type, chip and CU count. Untuned solutions have no CU count."""
    groups: dict[object, tuple[list[SolutionPlan], dict[Size, int], int | None]] = {}
    for solution in built.solutions:
        plan = built.plans[solution.name]
        by_count: dict[int | None, list[Size]] = defaultdict(list)
        for row in solution.tuned_sizes:
            # With a CU count, the file is searched before the stock ones that have none.
            by_count[row.compute_units or plan.target.compute_units].append(row.size)
        for count, sizes in (by_count or {None: []}).items():
            key = plan.target.name, plan.problem, count
            solutions, table, _ = groups.setdefault(key, ([], {}, count))
            for size in sizes:
                table.setdefault(size, len(solutions))
            solutions.append(plan)
    for solutions, table, count in groups.values():
        arch, problem = solutions[0].target.name, solutions[0].problem
        stem = (
            f"logic/{arch}/tensilegen_{problem_name(problem)}_{digest(problem_record(problem))[:6]}"
        )
        for devices in host.DEVICE_NAMES[arch][: None if table else 1]:
            suffix = f"{count}cu_{devices[0]}" if table else "untuned"
            yield f"{stem}_{suffix}.yaml", logic_file(solutions, table, count, devices)


def _warnings(stored: Sequence[Solution], built: Staged) -> Iterator[str]:
    if untuned := sum(not each.tuned_sizes for each in built.solutions):
        yield (
            f"solutions without a tuned size: {untuned}. hipBLASLt lists them among all algorithms,"
            " but its heuristic never chooses them; build from the logic files that `tune` writes"
        )
    if lost := sum(len(each.tuned_sizes) for each in stored if each.name in built.left_out):
        yield f"tuned sizes whose solution is left out: {lost}. hipBLASLt's own kernels serve them"
