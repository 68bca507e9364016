"""What must change in a call before any kernel can run it, whatever the library holds.

The runtime may not ask `derive`, so its limits on types and layouts are restated here. The property
test of the errors' advice holds the two together.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from tensilegen.contract.epilogue import ACTIVATIONS, TENSORS
from tensilegen.isa.formats import BF16, E8M0, F32, F64, I8, I32, Format
from tensilegen.isa.targets import Target
from tensilegen.select.call import Call, Operand, Tensor, dense, dense_operand
from tensilegen.select.predicates import holds, scalars_of

# With lines further apart, one K step of a large tile would span over 2 GiB.
_FARTHEST_LINE_BYTES = 2**21


@dataclass
class Changes:
    """A call with the changes made so far. `steps` are their causes and Python statements."""

    call: Call
    steps: list[tuple[str, str]]

    def make(self, cause: str, statement: str, **fields: object) -> None:
        self.steps.append((cause, statement))
        self.call = replace(self.call, **fields)  # type: ignore[arg-type]

    def operands(self) -> Iterator[tuple[str, Operand]]:
        yield "a", self.call.a
        yield "b", self.call.b


def necessary_changes(call: Call, target: Target) -> Changes:
    changes = Changes(call, [])
    _input_types(changes, target)
    _output_types(changes, target)
    _input_layouts(changes)
    _result_layouts(changes)
    return changes


def compute_type(call: Call) -> Format:
    """For a call that needs no more changes to its inputs."""
    if (element := call.a.elements.format) != I8:
        return F64 if element == F64 else F32
    stays_whole = all(each.is_integer for each in _outputs(call)) and _scalars_fit(call, I32)
    return I32 if stays_whole and not _needs_f32(call) else F32


def k_contiguous(operand: Operand) -> bool | None:
    """Whether a kernel would read the operand along K, or None if it cannot read it at all."""
    tensors = [each for each in (operand.elements, operand.scales) if each]
    if all(each.transposed().leading() for each in tensors):
        return True
    return False if not _only_along_k(operand) and all(each.leading() for each in tensors) else None


def _only_along_k(operand: Operand) -> bool:
    return operand.elements.format.bits < 8 or operand.swizzled or operand.scales_swizzled


def is_row_major(call: Call) -> bool:
    """The order that suits most of D, E and C, with D's choice first."""
    orders = [
        (bool(each.transposed().leading()), bool(each.leading())) for _, each in call.matrices()
    ]
    return next((rows for rows, columns in orders if rows != columns), False)


def _needs_f32(call: Call) -> bool:
    return call.has_reduction or not ACTIVATIONS[call.activation].piecewise_linear


def _scalars_fit(call: Call, number_format: Format) -> bool:
    return all(holds(number_format, values) for _, values in scalars_of(call))


def _outputs(call: Call) -> list[Format]:
    typed = (each.format for each in call.epilogue.values())
    return [each for each in (call.dest_type, *typed) if each]


def _spelled(number_format: Format) -> str:
    return f"{'ml_dtypes' if number_format == BF16 else 'np'}.{number_format.dtype}"


def _input_types(changes: Changes, target: Target) -> None:
    call = changes.call
    formats = [operand.elements.format for _, operand in changes.operands()]
    if not _scalars_fit(call, F32) and not _needs_f32(call):
        _convert_both(changes, F64, "a factor is beyond the range of f32")
    elif F64 in formats or I32 in formats:
        if _needs_f32(call):
            _convert_both(changes, F32, "reductions and the smooth activations exist only in f32")
        else:
            _convert_both(changes, F64, "f64 and i32 are multiplied only as f64 by f64")
    for index, (name, operand) in enumerate(changes.operands()):
        other = (changes.call.b, changes.call.a)[index]
        if cause := _unusable(operand, other, target):
            narrow = operand.elements.format.bits <= 8 and other.elements.format != F32
            _convert(changes, name, BF16 if narrow else F32, cause)
    # Converting b may have left a without a partner.
    if cause := _unusable(changes.call.a, changes.call.b, target):
        _convert(changes, "a", changes.call.b.elements.format, cause)


def _unusable(operand: Operand, other: Operand, target: Target) -> str | None:
    own, partner = operand.elements.format, other.elements.format
    if target.name not in own.targets or own == E8M0:
        return f"{target.name} multiplies no {own.name}"
    if own == I8 != partner:
        return "i8 is multiplied only by i8"
    if operand.scales and target.name not in E8M0.targets:
        return f"{target.name} has no MX scales"
    if (operand.scales or own.bits < 8) and not all(
        each.bits <= 8 and not each.is_integer for each in (own, partner)
    ):
        return "MX scales and types under 8 bits need floats of 8 bits or fewer on both sides"
    return None


def _convert_both(changes: Changes, wanted: Format, cause: str) -> None:
    for name, operand in changes.operands():
        if operand.elements.format != wanted or operand.scales:
            _convert(changes, name, wanted, cause)


def _convert(changes: Changes, name: str, wanted: Format, cause: str) -> None:
    operand: Operand = getattr(changes.call, name)
    values = f"mx.dequantize({name})" if operand.packed else name
    # The order is spelled out, so that the layout of the copy is known.
    along_k = k_contiguous(operand) is not False
    copy = _copied(f"{values}.astype({_spelled(wanted)})", row_major=along_k == (name == "a"))
    converted = dense_operand(wanted, _extent(changes.call, name), along_k)
    changes.make(cause, f"{name} = {copy}", **{name: converted})


def _extent(call: Call, name: str) -> tuple[int, int, int]:
    return getattr(call, name).elements.shape[0], call.m if name == "a" else call.n, call.k


def _copied(array: str, row_major: bool) -> str:
    return f"{array}.copy()" if row_major else f"{array}.swapaxes(-1, -2).copy().swapaxes(-1, -2)"


def _output_types(changes: Changes, target: Target) -> None:
    wanted = F64 if changes.call.a.elements.format == F64 else F32

    def cause_against(held: Format) -> str | None:
        if (held == F64) != (wanted == F64) or held.bits < 8 or held == E8M0:
            return f"an epilogue in {wanted.name} takes no {held.name}"
        return None if target.name in held.targets else f"{target.name} has no {held.name}"

    def cast(name: str) -> str:
        return f"{name} = {name}.astype({_spelled(wanted)})"

    row_major = is_row_major(changes.call)
    for name, tensor in list(changes.call.matrices()):
        if cause := cause_against(tensor.format):
            converted = dense(wanted, tensor.shape, rows_first=not row_major)
            copy = _copied(f"{name}.astype({_spelled(wanted)})", row_major)
            changes.make(cause, f"{name} = {copy}")
            changes.call = changes.call.with_matrix(name, converted)
    call = changes.call
    if call.unread_c and (cause := cause_against(call.unread_c)):
        changes.make(cause, cast("c"), dest_type=wanted, unread_c=wanted)
    for name, given in call.epilogue.items():
        if given.format and not given.matrix:
            is_whole = TENSORS[name].shape == "reduction" and given.format.is_integer
            if cause := f"{name} is a float" if is_whole else cause_against(given.format):
                cast_binding = replace(
                    given, values=given.values.astype(wanted.dtype), format=wanted
                )
                changes.make(
                    cause, cast(name), epilogue={**changes.call.epilogue, name: cast_binding}
                )


def _input_layouts(changes: Changes) -> None:
    for name, operand in changes.operands():
        if k_contiguous(operand) is None:
            whole = f"{name} and its scales" if operand.scales else name
            axis = "K" if _only_along_k(operand) else "one axis"
            cause = f"{whole} must be contiguous along {axis}, in lines that do not overlap"
        elif _is_spread(operand.elements) or (operand.scales and _is_spread(operand.scales)):
            cause = f"the strides of {name} are too large"
        else:
            continue
        element, scaled = operand.elements.format, bool(operand.scales)
        along_k = operand.packed or name == "a"
        copy = dense_operand(element, _extent(changes.call, name), along_k, scaled)
        copied = replace(operand, elements=copy.elements, scales=copy.scales)
        changes.make(cause, f"{name} = {name}.copy()", **{name: copied})


def _is_spread(tensor: Tensor) -> bool:
    """Whether a view has strides that no kernel may take, and that a copy would not have."""
    _, rows, columns = tensor.shape
    column_major = tensor.leading()
    leading, length = (column_major, rows) if column_major else (tensor.strides[1], columns)
    far_lines = leading > 2 * length and leading * tensor.format.bits // 8 > _FARTHEST_LINE_BYTES
    return far_lines or tensor.batch_stride >= 2**32 > rows * columns


def _result_layouts(changes: Changes) -> None:
    row_major = is_row_major(changes.call)
    order = "row" if row_major else "column"
    for name, tensor in list(changes.call.matrices()):
        leading = (tensor.transposed() if row_major else tensor).leading()
        if leading is None or max(leading, tensor.batch_stride) >= 2**32 > np.prod(tensor.shape):
            cause = f"out, c and e must all be {order}-major, in lines that do not overlap"
            copy = dense(tensor.format, tensor.shape, rows_first=not row_major)
            changes.make(cause, f"{name} = {_copied(name, row_major)}")
            changes.call = changes.call.with_matrix(name, copy)
