"""What must change in a call before any kernel can run it, whatever the library holds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from tensilegen.contract.epilogue import ACTIVATIONS, TENSORS
from tensilegen.errors import Rejected
from tensilegen.isa.formats import BF16, C64, C128, F32, F64, Format
from tensilegen.isa.targets import Target
from tensilegen.select.call import Call, Operand, Tensor, dense, dense_operand
from tensilegen.select.needed_type import needed_type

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
    if call.seed is not None and not (call.dest_type and call.dest_type.stem in ("fp8", "bf8")):
        changes.make("out is no 8-bit float to round to", "seed = None", seed=None)
    _input_types(changes, target)
    _output_types(changes, target)
    _input_layouts(changes)
    _result_layouts(changes)
    return changes


def is_row_major(call: Call) -> bool:
    """The order that suits most of D, E and C, with D's choice first."""
    if call.gated is not None:  # gate and up must be the kernel's A
        return bool(call.gated)
    orders = [
        (bool(each.transposed().leading()), bool(each.leading())) for _, each in call.matrices()
    ]
    return next((rows for rows, columns in orders if rows != columns), False)


def _spelled(number_format: Format) -> str:
    return f"{'ml_dtypes' if number_format == BF16 else 'np'}.{number_format.dtype}"


def type_obstacle(call: Call, target: Target) -> str | None:
    try:
        needed_type(call, target)
    except Rejected as rejected:
        return rejected.message.partition("; ")[0]
    return None


def _input_types(changes: Changes, target: Target) -> None:
    """The fewest and narrowest conversions with which some types of the outputs will do."""

    def obstacle(call: Call) -> str | None:
        for wanted in F32, F64, C64, C128:
            epilogue = {name: each.as_type(wanted) for name, each in call.epilogue.items()}
            if not type_obstacle(replace(call, dest_type=wanted, epilogue=epilogue), target):
                return None
        return type_obstacle(call, target)

    cause = obstacle(changes.call)
    inputs = {each.elements.format for _, each in changes.operands()}
    wider = (C64, C128)[bool({F64, C128} & inputs) :] if {C64, C128} & inputs else (BF16, F32, F64)
    for wanted, names in product(wider, ("a", "b", "ab")) if cause else ():
        trial = Changes(changes.call, [])
        for name in names:
            _convert(trial, name, wanted, cause or "")
        widest = max(getattr(changes.call, name).elements.format.bits for name in names)
        loses_bits = (
            wanted.bits <= widest and wanted in (BF16, F32) and not _needs_f32(changes.call, wanted)
        )
        if not (loses_bits or obstacle(trial.call)):
            changes.call, changes.steps = trial.call, trial.steps
            return


def _needs_f32(call: Call, wanted: Format) -> bool:
    """Reductions and the smooth activations exist only in f32, whatever the inputs lose."""
    is_smooth = not ACTIVATIONS[call.activation].piecewise_linear
    return wanted == F32 and (call.has_reduction or is_smooth or call.gated is not None)


def _convert(changes: Changes, name: str, wanted: Format, cause: str) -> None:
    operand: Operand = getattr(changes.call, name)
    values = f"mx.dequantize({name})" if operand.packed else name
    # The order is spelled out, so that the layout of the copy is known.
    along_k = operand.k_contiguous is not False
    copy = _copied(f"{values}.astype({_spelled(wanted)})", row_major=along_k == (name == "a"))
    converted = dense_operand(wanted, _extent(changes.call, name), along_k)
    changes.make(cause, f"{name} = {copy}", **{name: converted})


def _extent(call: Call, name: str) -> tuple[int, int, int]:
    return getattr(call, name).elements.shape[0], call.m if name == "a" else call.n, call.k


def _copied(array: str, row_major: bool) -> str:
    return f"{array}.copy()" if row_major else f"{array}.swapaxes(-1, -2).copy().swapaxes(-1, -2)"


def _output_types(changes: Changes, target: Target) -> None:
    first = changes.call.a.elements.format
    wanted = first if first in (F64, C64, C128) else F32
    inputs = replace(changes.call, epilogue={}, activation="none")

    def cause_against(held: Format) -> str | None:
        return type_obstacle(replace(inputs, dest_type=held), target)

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
            is_whole = TENSORS[name].is_output and given.format.is_integer
            if cause := f"{name} is a float" if is_whole else cause_against(given.format):
                cast_binding = given.as_type(wanted)
                changes.make(
                    cause, cast(name), epilogue={**changes.call.epilogue, name: cast_binding}
                )


def _input_layouts(changes: Changes) -> None:
    for name, operand in changes.operands():
        if operand.k_contiguous is None:
            whole = f"{name} and its scales" if operand.mx_scales else name
            axis = "K" if operand.only_along_k else "one axis"
            cause = f"{whole} must be contiguous along {axis}, in lines that do not overlap"
        elif _is_spread(operand.elements) or (operand.scales and _is_spread(operand.scales)):
            cause = f"the strides of {name} are too large"
        else:
            continue
        element, scaled = operand.elements.format, bool(operand.mx_scales)
        along_k = operand.packed or name == "a"
        copy = dense_operand(element, _extent(changes.call, name), along_k, scaled)
        scales, zeros = (
            x and dense(x.format, x.shape, False) for x in (operand.scales, operand.zeros)
        )
        copied = replace(operand, elements=copy.elements, scales=copy.scales or scales, zeros=zeros)
        copied = replace(copied, packed_along_rows=False)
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
