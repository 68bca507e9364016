"""Why a solution cannot serve a call. Each predicate yields its reasons, in the caller's terms."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

import numpy as np

from tensilegen.contract.epilogue import TENSORS
from tensilegen.contract.interface import AnyInterface
from tensilegen.contract.launch import (
    REDUCTION_COUNTERS,
    LaunchPlan,
    Overrides,
    launch_counts,
    plan_launch,
    unusable_overrides,
)
from tensilegen.contract.problem import Input, Problem
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.formats import E8M0, MX_BLOCK, Format
from tensilegen.mx.packed import Array
from tensilegen.select import groups
from tensilegen.select.call import Call, Operand, Tensor

Reasons = Iterator[str]
_U32 = 2**32


@dataclass(frozen=True, eq=False)
class Match(Generic[AnyInterface]):
    """A solution set against a call. If `swapped`, `call` is the transpose of the caller's."""

    solution: AnyInterface
    call: Call
    swapped: bool
    plan: LaunchPlan

    def named(self, pair: str, index: int) -> str:
        """What the caller calls the kernel's first or second of "ab" or "MN"."""
        return pair[index ^ self.swapped]

    def keyword(self, name: str) -> str:
        """What the caller calls one of the epilogue's tensors."""
        return (self.swapped and name in TENSORS and TENSORS[name].swaps_with) or name

    def operands(self) -> Iterator[tuple[int, str, Operand]]:
        for index, operand in enumerate((self.call.a, self.call.b)):
            yield index, self.named("ab", index), operand

    def as_stored(self, index: int, tensor: Tensor) -> Tensor:
        """An operand's tensor with the axis that the kernel takes as contiguous first."""
        return tensor.transposed() if self.k_contiguous(index) else tensor

    def stored_scales(self, index: int, scales: Tensor) -> Tensor:
        """Swizzled ones have one order, whatever that of their operand."""
        is_swizzled = self.solution.problem_type.scales_swizzled
        return scales.transposed() if is_swizzled else self.as_stored(index, scales)

    def k_contiguous(self, index: int) -> bool:
        return self.solution.problem_type.inputs[index].k_contiguous

    def stored(self) -> Iterator[tuple[int, str, Tensor]]:
        """The tensors of A and B, elements and scales, as the kernel sees them."""
        for index, name, operand in self.operands():
            yield index, name, self.as_stored(index, operand.elements)
            if operand.scales and not self.solution.problem_type.inputs[index].has_strided_scales:
                yield index, f"{name}'s scales", self.stored_scales(index, operand.scales)

    def strided(self) -> Iterator[tuple[int, str, Tensor]]:
        """The scales and zero points that the kernel takes with any strides, by kernarg."""
        for index, _, operand in self.operands():
            if self.solution.problem_type.inputs[index].has_strided_scales:
                held = {"mx": operand.scales, "zero": operand.zeros}
                yield from ((index, f"{role}_{'ab'[index]}", x) for role, x in held.items() if x)


AnyMatch = Match[Any]


def match_of(
    solution: AnyInterface, call: Call, swapped: bool, chosen: Overrides
) -> Match[AnyInterface]:
    size, tiles = groups.typical_size(call), groups.tiles_of(solution, call)
    plan = plan_launch(solution, size, {**chosen, **call.launch}, tiles)
    return Match(solution, call, swapped, plan)


def first_violation(match: AnyMatch) -> tuple[int, str] | None:
    """The first reason against, and how many kinds of check came before it."""
    return _first(match, (*_TYPE_CHECKS, *_LAUNCH_CHECKS))


def serves_type(match: AnyMatch) -> bool:
    """By the checks that all solutions of one problem type pass alike."""
    return not _first(match, _TYPE_CHECKS)


def can_launch(match: AnyMatch) -> bool:
    return not _first(match, _LAUNCH_CHECKS)


def _first(
    match: AnyMatch, checks: Sequence[Callable[[AnyMatch], Reasons]]
) -> tuple[int, str] | None:
    listed = enumerate(match.call.problems)
    each = [*((f"in problem {i}, ", replace(match, call=call)) for i, call in listed), ("", match)]
    for passed, check in enumerate(checks):
        for where, one in each:
            for why in check(one):
                return passed, where + why
    return None


def _grouping(match: AnyMatch) -> Reasons:
    return groups.against_type(match.solution.problem_type, match.call)


def _types(match: AnyMatch) -> Reasons:
    problem, call = match.solution.problem_type, match.call
    for index, name, operand in match.operands():
        if operand.elements.format != (wanted := problem.types[index]):
            yield f"{name} is {operand.elements.format.name}, and the kernel takes {wanted.name}"
        if (operand.scales is not None) != bool(problem.inputs[index].scale_block):
            kind = "block" if problem.inputs[index].has_strided_scales else "MX"
            yield f"the kernel takes {name} {'without' if operand.scales else 'with'} {kind} scales"
        yield from _scale_blocks(name, operand, problem.inputs[index], (call.size[index], call.k))
        if bool(operand.metadata) != problem.inputs[index].sparse:
            yield f"the kernel takes {name} {'without' if operand.metadata else 'from'} sparse.pack"
        if operand.conjugate != problem.inputs[index].conjugate:
            yield f"the kernel {'does not conjugate' if operand.conjugate else 'conjugates'} {name}"
        if operand.swizzled != problem.inputs[index].swizzled:
            yield f"the kernel takes {name} {'without' if operand.swizzled else 'from'} mx.swizzle"
        if operand.scales and operand.scales_swizzled != problem.scales_swizzled:
            relation = "from" if problem.scales_swizzled else "without"
            yield f"the kernel takes {name} {relation} mx.swizzle_scales"
    if call.dest_type not in (None, problem.dest_type):
        yield f"c or out is not {problem.dest_type.name}, which the kernel writes"


def _scale_blocks(name: str, operand: Operand, held: Input, extents: tuple[int, int]) -> Reasons:
    """Blocks of different sizes are alike where one of either holds the whole extent."""
    if not (operand.scales and held.scale_block):
        return
    block = held.scale_rows, held.scale_block
    if list(map(ceil_div, extents, block)) != list(map(ceil_div, extents, operand.block)):
        given, wanted = ("x".join(map(str, each)) for each in (operand.block, block))
        yield f"{name} has a scale for each {given}, and the kernel takes one for each {wanted}"
    if operand.scales.format != held.scale_type:
        given, wanted = operand.scales.format.name, held.scale_type.name
        yield f"{name}'s scales are {given}, and the kernel takes {wanted}"
    if bool(operand.zeros) != held.zero_points:
        yield f"the kernel takes {name} {'without' if operand.zeros else 'with'} zero points"


def _layouts(match: AnyMatch) -> Reasons:
    for name, tensor in match.call.matrices():
        if tensor.leading() is None:
            yield f"{name} is not {'row' if match.swapped else 'column'}-major"
    for index, name, operand in match.operands():
        if operand.elements.format.bits < 8 and operand.packed_along_rows == match.k_contiguous(
            index
        ):
            form = f"{name}.copy()" if operand.packed_along_rows else f"mx.along_rows({name})"
            yield f"the kernel needs {name} packed along its other axis, as {form} is"
    for index, name, tensor in match.stored():
        if tensor.leading() is None:
            along = "K" if match.k_contiguous(index) else match.named("MN", index)
            yield f"the kernel needs {name} contiguous along {along}, with no overlapping lines"


def _gating(match: AnyMatch) -> Reasons:
    problem, call = match.solution.problem_type, match.call
    if problem.is_gated and call.gated is None:
        yield "the kernel is Gated, and gated is not set"
    elif problem.is_gated and call.gated:
        yield f"the kernel needs gate and up in {match.named('ab', 0)}"
    elif call.gated is not None and not problem.is_gated:
        yield "gated is set, and the kernel lacks Gated"


def _rounding(match: AnyMatch) -> Reasons:
    if match.solution.problem_type.stochastic and match.call.seed is None:
        yield "the kernel has StochasticRounding, and no seed is given"
    if match.call.seed is not None and not match.solution.problem_type.stochastic:
        yield "a seed is given, and the kernel lacks StochasticRounding"


def _epilogue(match: AnyMatch) -> Reasons:
    problem, call = match.solution.problem_type, match.call
    if call.beta and not problem.use_beta:
        yield "beta is not 0, and the kernel lacks UseBeta"
    if call.activation not in problem.activations:
        offered = ", ".join(problem.activations)
        yield f"the activation is {call.activation}, and the kernel's ActivationType has {offered}"
    for name, given in call.epilogue.items():
        tensor, keyword, use = TENSORS[name], match.keyword(name), problem.uses.get(name)
        if use is None:
            modes = "".join(f", {key}: {x}" for key, x in tensor.when.items() if x)
            yield f"{keyword} is given, and the kernel lacks {tensor.key}{modes}"
        elif given.axes and not use.axes:
            needed = f"{tensor.key}: {tensor.setting_for(given.axes)}"
            yield f"{keyword} is a vector, and the kernel lacks {needed}"
        elif given.format and use.axes and not given.axes and call.size[min(use.axes)] > 1:
            yield f"{keyword} is one number that is used in place, and the kernel takes a vector"
        elif given.axes and not given.axes & use.axes:
            along = match.named("MN", min(use.axes))
            other = max(tensor.settings, key=lambda x: (given.axes <= tensor.settings[x], x))
            takes = "either" if len(tensor.settings[other]) > 1 else "the other"
            yield f"the kernel needs {keyword} along {along}; {tensor.key}: {other} takes {takes}"
        elif given.format and given.format not in use.types:
            offered = ", ".join(each.name for each in use.types)
            yield f"{keyword} is {given.format.name}, and {tensor.type_key} has only {offered}"
    if not factor_dims(call, problem):
        yield f"the kernel needs {' and '.join(_either_axis(call, problem))} along the same axis"


def _either_axis(call: Call, problem: Problem) -> list[str]:
    return [name for name in call.epilogue if len(problem.axes_of(name)) > 1]


def factor_dims(call: Call, problem: Problem) -> frozenset[int]:
    """The values of the factor_dim argument that suit all the vectors whose axis it gives."""
    axes = (call.epilogue[name].axes for name in _either_axis(call, problem))
    return frozenset((0, 1)).intersection(*axes)


def _scalars(match: AnyMatch) -> Reasons:
    compute_type = match.solution.problem_type.compute_type
    for name, values in scalars_of(match.call):
        if not holds(compute_type, values):
            keyword = match.keyword(name)
            yield f"{keyword} does not fit {compute_type.name}, in which the kernel computes"


def scalars_of(call: Call) -> list[tuple[str, Array]]:
    """The numbers that a kernel takes in its compute type, by keyword."""
    named = {
        "alpha": None if call.alpha == 1 else call.alpha,
        "beta": call.beta or None,
        "activation_args": call.activation_args or None,
        **{name: each.values for name, each in call.epilogue.items() if each.format is None},
    }
    return [(name, np.asarray(value)) for name, value in named.items() if value is not None]


def holds(number_format: Format, values: Array) -> bool:
    if values.dtype.kind == "c":
        parts = np.stack([values.real, values.imag]).ravel()
        largest = np.abs(parts).max()  # a part far smaller than the other may vanish
        return number_format.is_complex and holds(number_format.real, np.asarray(largest))
    with np.errstate(all="ignore"):
        converted = values.astype(number_format.dtype)
    if number_format.is_integer:
        return bool((converted == values).all())
    vanishes = values.size == 1 and values.any() and not converted.any()
    return bool((np.isinf(converted) == np.isinf(values)).all() and not vanishes)


def _launch_options(match: AnyMatch) -> Reasons:
    solution, overrides, deterministic = match.solution, match.call.launch, match.call.deterministic
    yield from unusable_overrides(solution, overrides)
    yield from groups.against_launch(solution, match.call)
    if deterministic and not solution.reproducible:
        yield "deterministic is set, and the kernel adds atomically; build with MultipleBuffer"
    if deterministic and not solution.position_independent:
        yield "deterministic is set, and tiles sum K differently; build with StaggerU 0, StreamK 0"
    if deterministic and overrides:
        yield "deterministic is set, which holds only for a solution's own launch values"


def _conditions(match: AnyMatch) -> Reasons:
    conditions, call = match.solution.conditions, match.call
    for name, size, multiple, key in (
        (match.named("MN", 0), call.m, conditions.m_multiple, "AssertFree0ElementMultiple"),
        (match.named("MN", 1), call.n, conditions.n_multiple, "AssertFree1ElementMultiple"),
        ("K", call.k, conditions.k_multiple, "AssertSummationElementMultiple"),
    ):
        if size % multiple:
            yield f"{name} is {size}, and the kernel's {key} needs a multiple of {multiple}"
    for index, name, tensor in match.stored():
        if tensor.memory.size:
            yield from _addressing(match, index, name, tensor)
    for index, name, operand in match.operands():
        leading = operand.metadata and operand.metadata.transposed().leading()
        if leading and leading * match.solution.macro_tile[index] >= conditions.step_span:
            yield f"the metadata of a tile of {name} spans 2 GiB or more; copy {name}"
    for index, _, tensor in match.strided():
        held, (ld, step) = match.solution.problem_type.inputs[index], tensor.steps
        to_up = call.m // 2 if match.solution.problem_type.is_gated and not index else 0
        rows = ceil_div(match.solution.macro_tile[index] + to_up - 1, held.scale_rows)
        elements = rows * ld + match.solution.launch.depth_u // held.scale_block * step
        if elements * tensor.format.bytes >= conditions.step_span:
            name = match.named("ab", index)
            yield f"the scales of one K step of a tile of {name} span 2 GiB or more; copy {name}"


def _addressing(match: AnyMatch, index: int, name: str, tensor: Tensor) -> Reasons:
    solution, bits, leading = match.solution, tensor.format.bits, tensor.leading() or 0
    conditions, is_scales = solution.conditions, tensor.format == E8M0
    alignment = 1 if is_scales else (conditions.a_alignment, conditions.b_alignment)[index]
    for what, size in (
        ("address", tensor.address),
        ("leading dimension", leading * bits // 8),
        ("batch stride", tensor.batch_stride * bits // 8),
    ):
        if size % alignment:
            yield f"DirectToLds needs the {what} of {name} aligned to {alignment} bytes"
    extents = solution.macro_tile[index], solution.launch.depth_u // (MX_BLOCK if is_scales else 1)
    if solution.problem_type.is_gated and not index:  # it reaches from gate to up
        extents = extents[0] + match.call.m // 2, extents[1]
    along_k = match.k_contiguous(index) or (is_scales and solution.problem_type.scales_swizzled)
    length, lines = extents[:: -1 if along_k else 1]
    if (span := ((lines - 1) * leading + length) * bits // 8) >= conditions.step_span:
        yield (
            f"one K step of a tile of {name} spans {span} bytes, and must stay under 2 GiB;"
            " use a smaller leading dimension, tile or DepthU"
        )


def _capacities(match: AnyMatch) -> Reasons:
    plan, call = match.plan, match.call
    for name, value in _counts(match):
        if value >= _U32:
            yield f"{name} is {value}, which does not fit its 32-bit field"
    if plan.counters + REDUCTION_COUNTERS > (capacity := match.solution.conditions.counters):
        yield f"the split needs {plan.counters} counters, and a stream has {capacity} in all"
    if call.workspace is not None and call.workspace.size < plan.workspace_bytes:
        yield (
            f"the workspace has {call.workspace.size} bytes, and {plan.workspace_bytes} are"
            " needed; ask workspace_size"
        )


def _counts(match: AnyMatch) -> Iterator[tuple[str, int]]:
    call = match.call
    yield "the largest size", max(call.size)
    yield from launch_counts(match.solution, match.plan)
    if not call.d and call.batch > 1:
        yield "the batch stride of the result", call.m * call.n
    for name, each in call.epilogue.items():
        if TENSORS[name].is_batched:
            yield f"the batch stride of {name}", each.batch_stride
        if TENSORS[name].shape == "sum":  # a wave's number passes it by at most a grid's waves
            yield f"twice the size of {name}", 2 * each.values.size
    for name, tensor in (*call.matrices(), *(each[1:] for each in match.stored())):
        yield f"the leading dimension of {name}", tensor.leading() or 0
        yield f"the batch stride of {name}", tensor.batch_stride
    for _, name, operand in match.operands():
        if operand.metadata:
            yield f"the batch stride of {name}'s metadata", operand.metadata.batch_stride
    for index, _, tensor in match.strided():
        yield f"the batch stride of {match.named('ab', index)}'s scales", tensor.batch_stride


_TYPE_CHECKS = (_types, _grouping, _layouts, _gating, _rounding, _epilogue, _scalars)
_LAUNCH_CHECKS = (_launch_options, _conditions, _capacities)
