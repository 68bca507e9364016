"""One launch for a list of problems: a record of arguments each, or else arrays of pointers."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tensilegen.contract.hosts import Argument
from tensilegen.contract.launch import REDUCTION_COUNTERS, plan_launch
from tensilegen.contract.manifest import Solution
from tensilegen.errors import Error
from tensilegen.mx.packed import Array
from tensilegen.runtime.launches import Buffer, Launch, launches_for, pointer_array
from tensilegen.select.predicates import Match

_HOSTS_RECORDS, _USER_ARGUMENTS = 1 << 30, 2 << 30  # in gemm_count


def is_listed(match: Match[Solution]) -> bool:
    """Some hosts send even a single problem as a list."""
    always = match.solution.host.problem_list.header_bytes
    return bool(match.call.problems or (always and match.solution.problem_type.is_grouped))


def listed_launch(match: Match[Solution], workspace: Array, counters: Array) -> list[Launch]:
    """Every problem of `match.call` has its D by now."""
    (whole,) = launches_for(match, workspace, counters)
    # The problems share the launch's workspace and counters, wherever a split sends them.
    shared = {
        name: value
        for name, value in whole.values.items()
        if value is whole.values["workspace"] or value is whole.values["flags"]
    }
    each = []
    for call in match.call.problems or (match.call,):
        (own,) = launches_for(replace(match, call=call), workspace, counters)
        workgroups = plan_launch(match.solution, call.size, {}).tiles * max(
            match.plan.values.gsu, 1
        )
        values = {**own.values, **shared, "num_workgroups": workgroups}
        for name, *_ in match.solution.problem_type.shaped("reduction"):
            zeros = np.zeros(REDUCTION_COUNTERS, np.uint32)
            values[f"{name}_counter"] = Buffer(f"{name} counter", zeros, writable=True)
            values[f"{name}_workspace"] = None
        each.append(replace(own, workgroups=workgroups, values=values))
    if match.solution.problem_type.is_grouped:
        return [_with_records(match, whole, each)]
    return [_with_pointer_arrays(each, match.plan.workgroups)]


def _with_records(match: Match[Solution], whole: Launch, each: Sequence[Launch]) -> Launch:
    host, problem = match.solution.host, match.solution.problem_type
    layout, as_user = host.problem_list, match.call.launch.get("user_arguments")
    options = problem.options | {match.solution.launch.split}
    arguments = host.arguments("gemm", options, problem.compute_type.name)
    fields = layout.fields(arguments, bool(as_user))
    size = layout.user_bytes if as_user else layout.record_bytes(arguments)
    firsts = np.cumsum([0, *(launch.workgroups for launch in each[:-1])], dtype="<u4")
    content = bytearray(firsts.tobytes() if layout.index_bytes and not as_user else b"")
    pointers = []
    for launch in each:
        if as_user:
            _refuse_unsent(launch, layout.fields(arguments), fields)
        pointers += [
            (len(content) + field.offset, value, 0)
            for field in fields
            if launch.workgroups and isinstance(value := launch.values[field.name], Buffer)
        ]
        record = replace(launch, kernel=replace(launch.kernel, args=fields))
        content += record.pack(lambda _: 0).ljust(size, b"\0")
    table = Buffer("problems", np.frombuffer(content, np.uint8), pointers=tuple(pointers))
    count = len(each) | (_USER_ARGUMENTS if as_user else _HOSTS_RECORDS)
    # The kernel takes its pointers from the records, and a buffer must be placed only once.
    values = {name: None if isinstance(x, Buffer) else x for name, x in whole.values.items()}
    return replace(whole, values=values | {"problems": table, "gemm_count": count})


def _refuse_unsent(launch: Launch, needed: Sequence[Argument], sent: Sequence[Argument]) -> None:
    for name in {each.name for each in needed} - {each.name for each in sent}:
        if launch.values[name]:
            raise Error(f"hipBLASLt's user arguments have no {name}")


def _with_pointer_arrays(each: Sequence[Launch], workgroups: int) -> Launch:
    """The problems differ only in where their matrices lie, so they are one batch."""
    values = {**each[0].values, "batch": len(each), "num_workgroups": workgroups}
    joined: dict[Buffer, Buffer] = {}
    for name, first in each[0].values.items():
        if isinstance(first, Buffer) and first.pointers:
            arrays = (launch.values[name] for launch in each)
            matrices = [(x.pointers[0][1], 0) for x in arrays if isinstance(x, Buffer)]
            values[name] = joined.setdefault(first, pointer_array(first.name, matrices))
    return Launch(each[0].kernel, workgroups, values)
