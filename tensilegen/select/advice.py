"""What to do when no solution fits: the changes to make to the call, and the config to tune."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product

from tensilegen.contract.epilogue import TENSORS
from tensilegen.contract.launch import Overrides
from tensilegen.isa.formats import BF16, F16, F32, MX_BLOCK
from tensilegen.isa.targets import Target
from tensilegen.select.call import Call, dense_operand
from tensilegen.select.call_changes import (
    Changes,
    compute_type,
    is_row_major,
    k_contiguous,
    necessary_changes,
)
from tensilegen.select.predicates import holds, scalars_of

Entries = Iterator[tuple[str, object]]
Serves = Callable[[Call, Overrides], bool]  # whether the library can run a call

_SMALLEST_TILE_LINES = 16


@dataclass(frozen=True)
class Advice:
    call: Call  # once it is changed
    steps: list[tuple[str, str]]  # each change's cause, and its Python statement
    build: str = ""  # what the library lacks even then

    def __str__(self) -> str:
        steps = "".join(f"\n  `{statement}`, since {cause}" for cause, statement in self.steps)
        return "\n".join(filter(None, [steps and f"Change the call:{steps}", self.build]))


def advice_for(
    call: Call, overrides: Overrides, deterministic: bool, target: Target, serves: Serves
) -> Advice:
    changes = necessary_changes(call, target)
    if overrides and (deterministic or (overrides.get("gsu", 1) > 1 and "grid" in overrides)):
        changes.make("launch excludes deterministic, and gsu excludes grid", "launch = None")
        overrides = {}
    for easy, launch in _easy_ways(changes, overrides):
        if serves(easy.call, launch):
            return Advice(easy.call, easy.steps)
    if obstacle := _obstacle(changes.call):
        return Advice(call, [], f"No kernel can run it: {obstacle}.")

    if changes.call.a.scales_swizzled or changes.call.b.scales_swizzled:
        _swizzle_scales(changes, "a kernel takes the scales of a and b in one order")
    splits = overrides.get("gsu", 1) > 1 or "grid" in overrides
    if changes.call.workspace is not None and (splits or changes.call.has_reduction):
        changes.make(
            "the new kernel needs a workspace of its own size", "workspace = None", workspace=None
        )
    build = (
        f"{'Then build' if changes.steps else 'Build'} a solution for it. Save this line as"
        f" needed.yaml:\n  {_config(changes.call, overrides, deterministic)}\n"
        f"Run `tensilegen tune needed.yaml -o tuned --arch {target.name}`, and build the library"
        " again with `tuned` among its inputs."
    )
    return Advice(changes.call, changes.steps, build)


def _easy_ways(changes: Changes, overrides: Overrides) -> Iterator[tuple[Changes, Overrides]]:
    """Changes that leave the result as it is, and may let the library serve the call as it is."""
    for swizzles, allocates, unlaunched in product((False, True), repeat=3):
        easy = Changes(changes.call, list(changes.steps))
        if swizzles:
            _swizzle_scales(easy, "the library's kernels have MXScaleFormat: HostPreSwizzle")
        if allocates and easy.call.workspace is not None:
            easy.make(
                "the workspace is smaller than workspace_size asks",
                "workspace = None",
                workspace=None,
            )
        if unlaunched and overrides:
            easy.make("no solution takes those launch values", "launch = None")
        yield easy, {} if unlaunched else overrides


def _swizzle_scales(changes: Changes, cause: str) -> None:
    for name, operand in changes.operands():
        if operand.scales and not operand.scales_swizzled:
            copy = dense_operand(operand.elements.format, operand.elements.shape, True, True)
            swizzled = replace(operand, scales=copy.scales, scales_swizzled=True)
            source = name
            if not k_contiguous(swizzled):
                swizzled, source = replace(swizzled, elements=copy.elements), f"{name}.copy()"
            changes.make(cause, f"{name} = mx.swizzle_scales({source})", **{name: swizzled})


def _obstacle(call: Call) -> str | None:
    """What no change of type or layout gets round."""
    compute = compute_type(call)
    for name, values in scalars_of(call):
        if not holds(compute, values):
            return f"{name} must fit f32, in which reductions and smooth activations are computed"
    matrices = (call.m * call.n, call.m * call.k, call.n * call.k) if call.batch > 1 else ()
    # The smallest tile that tune proposes has so many lines, and the largest has a thread for 256.
    lines = (
        (call.k if k_contiguous(operand) else rows) * operand.elements.format.bits // 8
        for operand, rows in ((call.a, call.m), (call.b, call.n))
    )
    counts = (call.m, call.n, call.k, call.batch * 256, call.m * call.n * call.batch // 256)
    if max(*counts, *matrices) >= 2**32 or max(lines) * _SMALLEST_TILE_LINES >= 2**31:
        return "its sizes pass a kernel's 32-bit fields and offsets; cut it into smaller GEMMs"
    return None


def _config(call: Call, overrides: Overrides, deterministic: bool) -> str:
    if is_row_major(call):
        call = call.transposed()
    problem = _mapping(*_types(call), *_operands(call), *_epilogue(call))
    size = [max(each, 1) for each in (call.m, call.n, call.batch, call.k)]
    group: list[tuple[str, object]] = []
    if parameters := dict(_parameters(call, overrides, deterministic)):
        group.append(("ForkParameters", _mapping(*parameters.items())))
    group.append(("BenchmarkFinalParameters", f"[ProblemSizes: [Exact: {size}]]"))
    return f"BenchmarkProblems: [[{problem}, {_mapping(*group)}]]"


def _mapping(*entries: tuple[str, object]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in dict(entries).items()) + "}"


def _types(call: Call) -> Entries:
    a, b, compute = call.a.elements.format, call.b.elements.format, compute_type(call)
    # Neither f16 nor bf16 holds the other's values.
    wider = F32 if {a, b} == {F16, BF16} else max(a, b, key=lambda each: each.bits)
    yield "DataType", wider.letter
    if a != b:
        # The MFMAs pair narrow floats as they are; anything else is converted to the wider type.
        prefix = "MacDataType" if wider.bits <= 8 else "DataType"
        yield from ((prefix + "A", a.letter), (prefix + "B", b.letter))
    yield "DestDataType", (call.dest_type or (wider if wider.bits > 8 else compute)).letter
    yield "ComputeDataType", compute.letter


def _operands(call: Call) -> Entries:
    yield "TransposeA", int(bool(k_contiguous(call.a)))
    yield "TransposeB", int(not k_contiguous(call.b))
    for letter, operand in ("A", call.a), ("B", call.b):
        if operand.scales:
            yield f"MXBlock{letter}", MX_BLOCK
        if operand.swizzled:
            yield f"SwizzleTensor{letter}", 1


def _epilogue(call: Call) -> Entries:
    # Where tensors share a key, the one with an axis decides it.
    for name, given in sorted(call.epilogue.items(), key=lambda item: len(item[1].axes)):
        tensor = TENSORS[name]
        setting = tensor.setting_for(frozenset(sorted(given.axes)[:1]))
        yield tensor.key, 1 if setting is True else setting
        if given.format:
            letter = given.format.letter
            yield tensor.type_key, f"[{letter}]" if tensor.is_typed_at_launch else letter
    if call.activation != "none":
        yield from (("Activation", 1), ("ActivationType", call.activation))


def _parameters(call: Call, overrides: Overrides, deterministic: bool) -> Entries:
    if call.a.scales or call.b.scales:
        swizzled = call.a.scales_swizzled or call.b.scales_swizzled
        yield "MXScaleFormat", "HostPreSwizzle" if swizzled else "NoSwizzle"
    if deterministic:
        yield from (("StreamK", 0), ("StaggerU", 0))
    if call.workspace is not None or overrides.get("gsu", 1) > 1:
        yield from (("StreamK", 0), ("GlobalSplitU", 1))
    if "grid" in overrides:
        yield "StreamK", 3
