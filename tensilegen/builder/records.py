"""The manifest's records for planned kernels and solutions."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import attrgetter

from tensilegen.builder.folder import Entry
from tensilegen.config import parameters_record
from tensilegen.contract.interface import TunedSize
from tensilegen.contract.manifest import json_chunks
from tensilegen.contract.problem import problem_record
from tensilegen.contract.records import (
    FORMAT,
    Checksums,
    KernelRecord,
    Manifest,
    RejectionRecord,
    SolutionRecord,
)
from tensilegen.derive import KernelPlan, SolutionPlan
from tensilegen.isa.arithmetic import round_up


def kernel_record(plan: KernelPlan, entry: Entry, code_object_version: int) -> KernelRecord:
    return KernelRecord(
        name=plan.name,
        arch=plan.target.name,
        source=entry.files()["source"],
        code_object=entry.files()["code_object"],
        sha256=Checksums(**entry.sha256),
        code_object_version=code_object_version,
        threads=plan.threads,
        macro_tile=plan.macro_tile,
        args=plan.arguments,
        **entry.resources,
    )


def solution_record(
    solution: SolutionPlan, tuned: Iterable[TunedSize], built: Entry | None = None
) -> SolutionRecord:
    interface, features = solution.interface, solution.interface.features
    if built:  # the allocator has the last word
        registers = round_up(built.resources["vgprs"], 4) + built.resources["agprs"]
        features = replace(features, registers=registers)
    return SolutionRecord(
        **replace(interface, features=features, tuned_sizes=tuple(dict.fromkeys(tuned))).terms(),
        kernel=solution.kernel.name,
        arch=interface.arch,
        host=interface.host.name,
        problem=problem_record(solution.problem),
        parameters=parameters_record(solution.parameters),
        derived={key: value for key, value, _ in solution.explain()},
        notes=solution.notes,
        activations=solution.problem.activations,
        helpers={role: kernel.name for role, kernel in solution.helpers.items()},
    )


def manifest_chunks(
    kernels: Iterable[KernelRecord],
    solutions: Iterable[SolutionRecord],
    rejected: Iterable[RejectionRecord],
    kept: Manifest,
) -> Iterator[bytes]:
    """In the order of the targets, so that it does not matter which was built first."""
    lists = {"kernels": kernels, "solutions": solutions, "rejected": rejected}
    merged = {
        key: heapq.merge(records, getattr(kept, key), key=attrgetter("arch"))
        for key, records in lists.items()
    }
    return json_chunks({"format": FORMAT, **merged})
