"""Calls that hold several problems: their tiles, and why a solution cannot serve them."""

from collections.abc import Iterator

from tensilegen.contract.addressing import ADDRESSING, group_tiles
from tensilegen.contract.epilogue import M
from tensilegen.contract.interface import Interface
from tensilegen.contract.launch import plan_launch
from tensilegen.contract.problem import Problem, Size
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.select.call import Call


def typical_size(call: Call) -> Size:
    """That of a batched GEMM with about the same work. Groups of rows are taken to be equal."""
    m, n, batch, k = call.size
    if call.problems:
        work = sum(each.m * each.n * each.batch * max(each.k, 1) for each in call.problems)
        return m, n, ceil_div(work, max(m * n * max(k, 1), 1)), k
    if call.groups is None:
        return call.size
    rows = call.size[call.groups.axis]
    busy = max(min(batch, rows), 1)
    each = ceil_div(rows, busy)
    return (m, each, busy, k) if call.groups.axis else (each, n, busy, k)


def tiles_of(solution: Interface, call: Call) -> int | None:
    """Those that the launch makes room for, if they do not follow from the call's size."""
    if call.problems:
        return sum(plan_launch(solution, each.size, {}).tiles for each in call.problems)
    if call.groups is None:
        return None
    axis = call.groups.axis
    across = plan_launch(solution, (call.m, 1, 1, 1) if axis else (1, call.n, 1, 1), {}).tiles
    return across * group_tiles(call.size[axis], call.batch, solution.macro_tile[axis])


def needed_addressing(call: Call) -> frozenset[str]:
    groups = call.groups
    needs = {
        "grouped": bool(groups or call.problems),
        "gathers": groups and groups.gather is not None,
        "scatters": groups and not (groups.scatter is None and groups.weights is None),
    }
    return frozenset(word for word, needed in needs.items() if needed)


def against_type(problem: Problem, call: Call) -> Iterator[str]:
    needed, groups = needed_addressing(call), call.groups
    if not (call.is_uniform and "pointer_arrays" in problem.addressing):
        for word in ADDRESSING:
            if word in needed - problem.addressing:
                yield f"the kernel lacks {ADDRESSING[word].key}"
    if groups is None:
        return
    if groups.axis == M and needed != {"grouped"}:
        yield "gather, scatter and weights need a row-major out"
    rows = (call.a, call.b)[groups.axis]
    if rows.swizzled or rows.scales_swizzled:
        yield "a is swizzled, so a group cannot start at any row; use MXScaleFormat NoSwizzle"
    if problem.inputs[groups.axis].scale_rows > 1:
        yield "the kernel's rows of a share scales, so a group cannot start at any row"
    if problem.inputs[groups.axis].shares_bytes:
        yield "the kernel's rows of a share bytes, so a group cannot start at any row"
    if call.deterministic and groups.scatter is not None:
        yield "deterministic is set, and scatter adds atomically"


def against_launch(solution: Interface, call: Call) -> Iterator[str]:
    if call.groups and solution.conditions.multiples[call.groups.axis] > 1:
        key = f"AssertFree{call.groups.axis}ElementMultiple"
        yield f"a group may have any number of rows, and the kernel has {key}"
    if call.groups and "group_ends" not in solution.host.kernargs["gemm"]:
        yield f"the kernel was built for {solution.host.name}, which has no groups of rows"
    if "gathers" in solution.problem_type.addressing:
        for tensor in filter(None, (call.b.elements, call.b.scales, call.b.zeros)):
            rows = max(tensor.shape[1], 1) + 1  # an index out of range points just past them
            leading, step = tensor.steps  # block scales need not be contiguous along K
            elements = rows * (tensor.transposed().leading() or leading) + tensor.shape[2] * step
            span = elements * tensor.format.bits // 8
            if span >= solution.conditions.step_span:
                yield f"the rows to gather from span {span} bytes, and must stay under 2 GiB"
