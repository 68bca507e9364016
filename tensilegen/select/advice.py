"""What to do when no solution fits: the changes to make to the call, and the config to tune."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product

import yaml

from tensilegen.contract.problem import Input, Problem, problem_record
from tensilegen.isa.targets import Target
from tensilegen.select.call import Call, dense_operand
from tensilegen.select.call_changes import Changes, is_row_major, necessary_changes, type_obstacle
from tensilegen.select.groups import typical_size
from tensilegen.select.needed_type import needed_type

_SMALLEST_TILE_LINES = 16
_ALWAYS_SPELT = ("DataType", "DestDataType", "ComputeDataType", "TransposeA", "TransposeB")


@dataclass(frozen=True)
class Advice:
    call: Call  # once it is changed
    steps: list[tuple[str, str]]  # each change's cause, and its Python statement
    build: str = ""  # what the library lacks even then

    def __str__(self) -> str:
        steps = "".join(f"\n  `{statement}`, since {cause}" for cause, statement in self.steps)
        return "\n".join(filter(None, [steps and f"Change the call:{steps}", self.build]))


def advice_for(call: Call, target: Target, serves: Callable[[Call], bool]) -> Advice:
    """`serves` says whether the library can run a call."""
    changes, launch = necessary_changes(call, target), call.launch
    if launch and (call.deterministic or (launch.get("gsu", 1) > 1 and "grid" in launch)):
        cause = "launch excludes deterministic, and gsu excludes grid"
        changes.make(cause, "launch = None", launch={})
    for easy in _easy_ways(changes):
        if serves(easy.call):
            return Advice(easy.call, easy.steps)
    if obstacle := type_obstacle(changes.call, target) or _size_obstacle(changes.call):
        return Advice(call, [], f"No kernel can run it: {obstacle}.")
    if changes.call.a.scales_swizzled or changes.call.b.scales_swizzled:
        _swizzle_scales(changes, "a kernel takes the scales of a and b in one order")
    splits = changes.call.launch.get("gsu", 1) > 1 or "grid" in changes.call.launch
    if changes.call.workspace is not None and (splits or changes.call.has_reduction):
        changes.make(
            "the new kernel needs a workspace of its own size", "workspace = None", workspace=None
        )
    build = (
        f"{'Then build' if changes.steps else 'Build'} a solution for it. Save this line as"
        f" needed.yaml:\n  {_config(changes.call, target)}\n"
        f"Run `tensilegen tune needed.yaml -o tuned --arch {target.name}`, and build the library"
        " again with `tuned` among its inputs."
    )
    return Advice(changes.call, changes.steps, build)


def _easy_ways(changes: Changes) -> Iterator[Changes]:
    """Changes that leave the result as it is, and may let the library serve the call as it is."""
    for copies, swizzles, allocates, unlaunched in product((False, True), repeat=4):
        easy = Changes(changes.call, list(changes.steps))
        if swizzles:
            _swizzle_scales(
                easy, "the library's kernels have MXScaleFormat: HostPreSwizzle", copies
            )
        if allocates and easy.call.workspace is not None:
            easy.make(
                "the workspace is smaller than workspace_size asks",
                "workspace = None",
                workspace=None,
            )
        if unlaunched and easy.call.launch:
            easy.make("no solution takes those launch values", "launch = None", launch={})
        yield easy


def _swizzle_scales(changes: Changes, cause: str, copies: bool = False) -> None:
    """A copy is contiguous along K."""
    for name, operand in changes.operands():
        if operand.mx_scales and not operand.scales_swizzled:
            rows = changes.call.m if name == "a" else changes.call.n
            extent = operand.elements.shape[0], rows, changes.call.k
            copy = dense_operand(operand.elements.format, extent, True, True)
            swizzled = replace(operand, scales=copy.scales, scales_swizzled=True)
            source = name
            if copies and not swizzled.k_contiguous:
                swizzled = replace(swizzled, elements=copy.elements, packed_along_rows=False)
                source = f"{name}.copy()"
            changes.make(cause, f"{name} = mx.swizzle_scales({source})", **{name: swizzled})


def _size_obstacle(call: Call) -> str | None:
    matrices = (call.m * call.n, call.m * call.k, call.n * call.k) if call.batch > 1 else ()
    # The smallest tile that tune proposes has so many lines, and the largest has a thread for 256.
    lines = (
        (call.k if operand.k_contiguous else rows) * operand.elements.format.bits // 8
        for operand, rows in ((call.a, call.m), (call.b, call.n))
    )
    counts = (call.m, call.n, call.k, call.batch * 256, call.m * call.n * call.batch // 256)
    if max(*counts, *matrices) >= 2**32 or max(lines) * _SMALLEST_TILE_LINES >= 2**31:
        return "its sizes pass a kernel's 32-bit fields and offsets; cut it into smaller GEMMs"
    return None


def _config(call: Call, target: Target) -> str:
    call = call.transposed() if is_row_major(call) or (call.groups and not call.d) else call
    problem = needed_type(call, target)
    # Of the other keys, only those that differ from what these imply.
    plain = Input(problem.a.mac_type, problem.a.mac_type)
    implied = problem_record(Problem(plain, plain, problem.dest_type, problem.compute_type))
    record = problem_record(problem)
    spelt = {key: x for key, x in record.items() if key in _ALWAYS_SPELT or x != implied.get(key)}
    sizes = [{"ProblemSizes": [{"Exact": [max(each, 1) for each in typical_size(call)]}]}]
    group = {"ForkParameters": dict(_parameters(call)), "BenchmarkFinalParameters": sizes}
    line = yaml.safe_dump([[spelt, group]], default_flow_style=True, sort_keys=False, width=2**16)
    return f"BenchmarkProblems: {line.strip()}"


def _parameters(call: Call) -> Iterator[tuple[str, object]]:
    if call.a.mx_scales or call.b.mx_scales:
        swizzled = call.a.scales_swizzled or call.b.scales_swizzled
        yield "MXScaleFormat", "HostPreSwizzle" if swizzled else "NoSwizzle"
    if call.deterministic:
        yield from (("StreamK", 0), ("StaggerU", 0))
    if call.workspace is not None or call.launch.get("gsu", 1) > 1:
        yield from (("StreamK", 0), ("GlobalSplitU", 1))
    if "grid" in call.launch:
        yield "StreamK", 3
