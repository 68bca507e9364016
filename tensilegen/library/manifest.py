"""The records of manifest.json, and writing it one record at a time."""

import heapq
import json
from collections.abc import Iterable, Iterator, Mapping
from operator import itemgetter

from tensilegen.config import parameters_record, problem_record
from tensilegen.config.sweep import TunedSize
from tensilegen.derive import Kernel, Solution
from tensilegen.library.earlier import FORMAT, Earlier, Record
from tensilegen.library.folder import Entry


def kernel_record(plan: Kernel, entry: Entry, code_object_version: int) -> Record:
    return {
        "name": plan.name,
        "arch": plan.target.name,
        **entry.files(),
        "sha256": entry.sha256,
        "code_object_version": code_object_version,
        "threads": plan.threads,
        "macro_tile": list(plan.macro_tile),
        **(entry.resources or {}),
        "args": [{"name": a.name, "offset": a.offset, "kind": a.kind} for a in plan.arguments],
    }


def solution_record(solution: Solution, tuned: Iterable[TunedSize]) -> Record:
    rows = dict.fromkeys((row.size, row.compute_units) for row in tuned)
    return {
        "name": solution.name,
        "kernel": solution.kernel.name,
        "arch": solution.target.name,
        "problem": problem_record(solution.problem),
        "parameters": parameters_record(solution.parameters),
        "derived": solution.derived(),
        "notes": list(solution.notes),
        **solution.launch_record(),
        "helpers": {role: kernel.name for role, kernel in solution.helpers.items()},
        "tuned_sizes": [{"size": list(size), "compute_units": units} for size, units in rows],
    }


def json_chunks(members: Mapping[str, int | Iterable[Record]]) -> Iterator[str]:
    """A JSON object with a line for each record of its lists, which are never held whole."""
    for position, (key, value) in enumerate(members.items()):
        yield f'{"," if position else "{"}\n"{key}": '
        if isinstance(value, int):
            yield str(value)
            continue
        yield "["
        for index, record in enumerate(value):
            yield f"{',' if index else ''}\n{json.dumps(record)}"
        yield "\n]"
    yield "\n}\n"


def manifest_chunks(
    kernels: Iterable[Record],
    solutions: Iterable[Record],
    rejected: Iterable[Record],
    kept: Earlier,
) -> Iterator[bytes]:
    """In the order of the targets, so that it does not matter which was built first."""
    lists = {"kernels": kernels, "solutions": solutions, "rejected": rejected}
    merged = {
        key: heapq.merge(records, getattr(kept, key), key=itemgetter("arch"))
        for key, records in lists.items()
    }
    return map(str.encode, json_chunks({"format": FORMAT, **merged}))
