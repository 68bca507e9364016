"""Why a solution cannot serve a call. Each check yields its reasons, in the caller's terms."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from tensilegen import mx
from tensilegen.isa.abi import HELPER_THREADS
from tensilegen.isa.formats import MX_BLOCK, Format
from tensilegen.runtime.call import Call, Vector
from tensilegen.runtime.manifest import Signature, Solution
from tensilegen.runtime.schedule import AMAX_COUNTERS, Schedule
from tensilegen.runtime.tensors import Operand, Tensor

Reasons = Iterator[str]
_U32 = 2**32


@dataclass(frozen=True, eq=False)
class Fit:
    """A solution set against a call. If `swapped`, `call` is the transpose of the caller's."""

    solution: Solution
    call: Call
    swapped: bool
    schedule: Schedule

    def named(self, pair: str, index: int) -> str:
        """What the caller calls the kernel's first or second of "ab" or "MN"."""
        return pair[index ^ self.swapped]

    def operands(self) -> Iterator[tuple[int, str, Operand]]:
        for index, operand in enumerate((self.call.a, self.call.b)):
            yield index, self.named("ab", index), operand

    def as_stored(self, index: int, tensor: Tensor) -> Tensor:
        """An operand's tensor with the axis that the kernel takes as contiguous first."""
        return tensor.transposed() if self.solution.signature.k_contiguous[index] else tensor


def misfit(fit: Fit, overrides: Mapping[str, int], deterministic: bool) -> tuple[int, str] | None:
    """The first reason against, and how many kinds of check came before it."""
    return _first((*_kind_checks(fit), *_own_checks(fit, overrides, deterministic)))


def kind_fits(fit: Fit) -> bool:
    """By the checks that all solutions with one signature and scale format pass alike."""
    return not _first(_kind_checks(fit))


def solution_fits(fit: Fit, overrides: Mapping[str, int], deterministic: bool) -> bool:
    """By the other checks."""
    return not _first(_own_checks(fit, overrides, deterministic))


def _own_checks(fit: Fit, overrides: Mapping[str, int], deterministic: bool) -> tuple[Reasons, ...]:
    return _manner(fit, overrides, deterministic), _conditions(fit), _capacities(fit)


def _kind_checks(fit: Fit) -> tuple[Reasons, ...]:
    return _types(fit), _layouts(fit), _epilogue(fit), _scalars(fit)


def _first(checks: tuple[Reasons, ...]) -> tuple[int, str] | None:
    return next(((passed, reason) for passed, check in enumerate(checks) for reason in check), None)


def _types(fit: Fit) -> Reasons:
    signature, call = fit.solution.signature, fit.call
    swizzles_scales = fit.solution.launch.mx_scale_format == "HostPreSwizzle"
    for index, name, operand in fit.operands():
        if operand.elements.format != (wanted := signature.types[index]):
            yield f"{name} is {operand.elements.format.name}, and the kernel takes {wanted.name}"
        if (operand.scales is not None) != signature.block_scaled[index]:
            yield f"the kernel takes {name} {'without' if operand.scales else 'with'} MX scales"
        if operand.swizzled != signature.swizzled[index]:
            yield f"the kernel takes {name} {'without' if operand.swizzled else 'from'} mx.swizzle"
        if operand.scales and operand.scales_swizzled != swizzles_scales:
            relation = "from" if swizzles_scales else "without"
            yield f"the kernel takes {name} {relation} mx.swizzle_scales"
    if call.dest_type not in (None, signature.dest_type):
        yield f"c or out is not {signature.dest_type.name}, which the kernel writes"


def _layouts(fit: Fit) -> Reasons:
    for name, tensor in ("out", fit.call.d), ("c", fit.call.c), ("e", fit.call.e):
        if tensor and tensor.leading() is None:
            yield f"{name} is not {'row' if fit.swapped else 'column'}-major"
    for index, name, operand in fit.operands():
        along = "K" if fit.solution.signature.k_contiguous[index] else fit.named("MN", index)
        if fit.as_stored(index, operand.elements).leading() is None:
            yield f"the kernel needs {name} contiguous along {along}, with no overlapping lines"
        if operand.scales and fit.as_stored(index, operand.scales).leading() is None:
            yield f"the kernel needs the scales of {name} contiguous along {along}"


def _epilogue(fit: Fit) -> Reasons:
    signature, call = fit.solution.signature, fit.call
    if call.beta and not signature.use_beta:
        yield "beta is not 0, and the kernel lacks UseBeta"
    if call.activation not in signature.activations:
        offered = ", ".join(signature.activations)
        yield f"the activation is {call.activation}, and the kernel's ActivationType has {offered}"
    yield from _vector(fit, "bias", call.bias, signature.bias_axes, "UseBias")
    yield from _vector(
        fit, "alpha_vector", call.alpha_vector, signature.alpha_vector_axes, "UseScaleAlphaVec"
    )
    if not factor_dims(call, signature):
        yield "the kernel needs bias and alpha_vector along the same axis"
    if call.bias and mx.format_of(call.bias.values, "bias") not in signature.bias_types:
        offered = ", ".join(kind.name for kind in signature.bias_types)
        yield f"bias is {call.bias.values.dtype}, and the kernel takes {offered}"
    yield from _scales(fit)
    if call.e and call.e.format != signature.e_type:
        yield f"e is given, and the kernel lacks UseE with a DataTypeE of {call.e.format.name}"
    if call.amax is not None and mx.format_of(call.amax, "amax") != signature.amax_type:
        yield f"amax is given, and the kernel lacks OutputAmaxD in {call.amax.dtype}"


def factor_dims(call: Call, signature: Signature) -> frozenset[int]:
    """The values of the factor_dim argument that suit both vectors."""
    dims = frozenset((0, 1))
    vectors = (call.bias, signature.bias_axes), (call.alpha_vector, signature.alpha_vector_axes)
    return dims.intersection(*(vector.axes for vector, axes in vectors if vector and axes == dims))


def _vector(fit: Fit, name: str, vector: Vector | None, axes: frozenset[int], key: str) -> Reasons:
    if vector and not axes:
        yield f"{name} is given, and the kernel lacks {key}"
    elif vector and not vector.axes & axes:
        yield f"the kernel needs {name} along {fit.named('MN', min(axes))}; {key}: 3 takes either"


def _scales(fit: Fit) -> Reasons:
    signature, call = fit.solution.signature, fit.call
    for index, scale in enumerate((call.scale_a, call.scale_b)):
        name = f"scale_{fit.named('ab', index)}"
        if scale is not None and not signature.scale_ab:
            yield f"{name} is given, and the kernel lacks UseScaleAB"
        if scale is not None and scale.size != 1 and signature.scale_ab != "Vector":
            yield f"{name} is a vector, and the kernel lacks UseScaleAB: Vector"
    if not signature.scale_cd and not (call.scale_c is None and call.scale_d is None):
        yield "scale_c or scale_d is given, and the kernel lacks UseScaleCD"


def _scalars(fit: Fit) -> Reasons:
    compute_type = fit.solution.signature.compute_type
    names = {f"scale_{letter}": f"scale_{fit.named('ab', i)}" for i, letter in enumerate("ab")}
    for name, values in scalars_of(fit.call):
        if not holds(compute_type, values):
            keyword = names.get(name, name)
            yield f"{keyword} does not fit {compute_type.name}, in which the kernel computes"


def scalars_of(call: Call) -> list[tuple[str, mx.Array]]:
    """The numbers that a kernel takes in its compute type, by keyword."""
    named = {
        "alpha": None if call.alpha == 1 else call.alpha,
        "beta": call.beta or None,
        "activation_args": call.activation_args or None,
        "alpha_vector": call.alpha_vector.values if call.alpha_vector else None,
        "scale_a": call.scale_a,
        "scale_b": call.scale_b,
        "scale_c": call.scale_c,
        "scale_d": call.scale_d,
    }
    return [(name, np.asarray(value)) for name, value in named.items() if value is not None]


def holds(number_format: Format, values: mx.Array) -> bool:
    with np.errstate(all="ignore"):
        converted = values.astype(number_format.dtype)
    if number_format.is_integer:
        return bool((converted == values).all())
    vanishes = values.size == 1 and values.any() and not converted.any()
    return bool((np.isinf(converted) == np.isinf(values)).all() and not vanishes)


def _manner(fit: Fit, overrides: Mapping[str, int], deterministic: bool) -> Reasons:
    solution, launch = fit.solution, fit.solution.launch
    if overrides.get("gsu", 1) > 1 and not launch.gsu:
        yield "gsu is above 1, and the kernel was built with GlobalSplitU 0 or StreamK"
    if "grid" in overrides and not launch.stream_k:
        yield "grid is given, and the kernel lacks StreamK"
    if deterministic and not solution.reproducible:
        yield "deterministic is set, and the kernel adds atomically; build with MultipleBuffer"
    if deterministic and not solution.position_independent:
        yield "deterministic is set, and tiles sum K differently; build with StaggerU 0, StreamK 0"
    if deterministic and overrides:
        yield "deterministic is set, which holds only for a solution's own launch values"


def _conditions(fit: Fit) -> Reasons:
    conditions, call = fit.solution.conditions, fit.call
    for name, size, multiple, key in (
        (fit.named("MN", 0), call.m, conditions.m_multiple, "AssertFree0ElementMultiple"),
        (fit.named("MN", 1), call.n, conditions.n_multiple, "AssertFree1ElementMultiple"),
        ("K", call.k, conditions.k_multiple, "AssertSummationElementMultiple"),
    ):
        if size % multiple:
            yield f"{name} is {size}, and the kernel's {key} needs a multiple of {multiple}"
    for index, name, operand in fit.operands():
        if operand.elements.memory.size:
            yield from _addressing(fit, index, name, fit.as_stored(index, operand.elements))
        if operand.scales and operand.scales.memory.size:
            scales, blocks = (
                fit.as_stored(index, operand.scales),
                fit.solution.launch.depth_u // MX_BLOCK,
            )
            yield from _step_span(fit, index, f"{name}'s scales", scales, blocks)


def _addressing(fit: Fit, index: int, name: str, tensor: Tensor) -> Reasons:
    solution, bits = fit.solution, tensor.format.bits
    alignment = (solution.conditions.a_alignment, solution.conditions.b_alignment)[index]
    leading = tensor.leading() or 0
    for what, size in (
        ("address", tensor.address),
        ("leading dimension", leading * bits // 8),
        ("batch stride", tensor.batch_stride * bits // 8),
    ):
        if size % alignment:
            yield f"DirectToLds needs the {what} of {name} aligned to {alignment} bytes"
    yield from _step_span(fit, index, name, tensor, solution.launch.depth_u)


def _step_span(fit: Fit, index: int, name: str, tensor: Tensor, depth: int) -> Reasons:
    solution = fit.solution
    length, lines = solution.kernel.macro_tile[index], depth
    if solution.signature.k_contiguous[index]:
        length, lines = lines, length
    span = ((lines - 1) * (tensor.leading() or 0) + length) * tensor.format.bits // 8
    if span >= solution.conditions.step_span:
        yield (
            f"one K step of a tile of {name} spans {span} bytes, and must stay under 2 GiB;"
            " use a smaller leading dimension, tile or DepthU"
        )


def _capacities(fit: Fit) -> Reasons:
    schedule, call = fit.schedule, fit.call
    for name, value in _counts(fit):
        if value >= _U32:
            yield f"{name} is {value}, which does not fit its 32-bit field"
    if schedule.counters + AMAX_COUNTERS > (capacity := fit.solution.conditions.counters):
        yield f"the split needs {schedule.counters} counters, and a stream has {capacity} in all"
    if call.workspace is not None and call.workspace.size < schedule.workspace_bytes:
        yield (
            f"the workspace has {call.workspace.size} bytes, and {schedule.workspace_bytes} are"
            " needed; ask workspace_size"
        )


def _counts(fit: Fit) -> Iterator[tuple[str, int]]:
    schedule, call = fit.schedule, fit.call
    yield "the largest size", max(call.m, call.n, call.batch, call.k)
    yield "the number of threads", schedule.workgroups * fit.solution.kernel.threads
    if schedule.splits and fit.solution.helpers:
        yield "the number of helper threads", schedule.helper_workgroups * HELPER_THREADS
    if schedule.values.stream_k:
        yield (
            "the Stream-K iteration count",
            (schedule.tiles + schedule.workgroups) * schedule.steps,
        )
    if not call.d and call.batch > 1:
        yield "the batch stride of the result", call.m * call.n
    if call.bias and len(call.bias.values) > 1:
        yield "the batch stride of bias", call.bias.values.strides[0] // call.bias.values.itemsize
    tensors = [("out", call.d), ("c", call.c), ("e", call.e)]
    for index, name, operand in fit.operands():
        tensors.append((name, fit.as_stored(index, operand.elements)))
        tensors.append(
            (f"{name}'s scales", operand.scales and fit.as_stored(index, operand.scales))
        )
    for name, tensor in tensors:
        if tensor:
            yield f"the leading dimension of {name}", tensor.leading() or 0
            yield f"the batch stride of {name}", tensor.batch_stride
