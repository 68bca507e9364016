"""Checks the arguments of `gemm` for sense, before any solution is looked at."""

import numbers
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations, product
from typing import Any

import numpy as np

from tensilegen.contract.epilogue import (
    ACTIVATIONS,
    SUM_FACTORS,
    TENSORS,
    Axes,
    EpilogueTensor,
    M,
    N,
)
from tensilegen.contract.launch import checked_overrides
from tensilegen.errors import Error, require_type
from tensilegen.mx.packed import Array, format_of
from tensilegen.runtime.tensors import operand_of, output_of, tensor_of
from tensilegen.select.call import Binding, Call, Groups, Operand, Tensor

_WORKSPACE_ALIGNMENT = 16


def bind(given: Mapping[str, Any], groups: Groups | None = None) -> Call:
    """`given` has every argument that describes the problem and its memory, by keyword."""
    require_type(given["deterministic"], "deterministic", int | np.bool_, "True or False")
    a, b = _operands(given)
    (m, k), (rows_of_b, n) = a.shape[-2:], b.shape[-2:]
    batches = {operand.shape[0] for operand in (a, b) if len(operand.shape) == 3}
    if k != rows_of_b or len(batches - {1}) > 1:
        raise Error(
            f"a is {a.shape} and b is {b.shape}; they must be (M, K) and (K, N), batches alike"
        )
    batch = min(batches - {1}, default=1)
    m = groups.rows if groups else m
    each_batch = (batch, m, n) if batches else (m, n)
    shape = (m, n) if groups else each_batch
    beta = _number(given["beta"], "beta")
    gated = _gated_axis(given, shape[-2:], groups)
    sides = (size // 2 if axis == gated else size for axis, size in enumerate(shape[-2:]))
    c, d = _c_and_d(given, (*shape[:-2], *sides), beta)
    activation, activation_args = _activation(given)
    call = Call(
        m=m,
        n=n,
        batch=batch,
        k=k,
        batched=len(shape) == 3,
        groups=groups,
        a=a,
        b=b,
        c=c if beta else None,
        d=d,
        dest_type=d.format if d else c.format if c else None,
        alpha=_number(given["alpha"], "alpha"),
        beta=beta,
        activation=activation,
        activation_args=activation_args,
        gated=gated,
        seed=_seed(given),
        epilogue={
            name: _factor_of_each_group(tensor, given[name], each_batch)
            if groups and name in SUM_FACTORS and np.ndim(given[name]) == 3
            else _binding(tensor, given[name], each_batch if tensor.is_batched else shape)
            for name, tensor in TENSORS.items()
            if given[name] is not None
        },
        workspace=_workspace(given["workspace"]),
        launch=checked_overrides(given["launch"]),
        deterministic=bool(given["deterministic"]),
        unread_c=c.format if c and not beta else None,
    )
    _refuse_mixed_passes(call)
    refuse_overlaps(call)
    return call


def _operands(given: Mapping[str, Any]) -> Iterator[Operand]:
    conjugate = given["conjugate"]
    if not isinstance(conjugate, str) or conjugate not in ("", "a", "b", "ab"):
        raise Error(f"conjugate must be '', 'a', 'b' or 'ab', not {conjugate!r}")
    for name, k_axis in ("a", -1), ("b", -2):
        operand = operand_of(given[name], name, k_axis)
        is_changed = name in conjugate and operand.elements.format.is_complex
        yield replace(operand, conjugate=True) if is_changed else operand


def _seed(given: Mapping[str, Any]) -> int | None:
    if (seed := given["seed"]) is None:
        return None
    if not (isinstance(seed, numbers.Integral) and 0 <= int(seed) < 2**32):
        raise Error(f"seed must be a whole number from 0 to 2**32 - 1, not {seed!r}")
    if given["deterministic"]:
        raise Error("deterministic excludes seed: stochastic rounding varies from place to place")
    return int(seed)


def _gated_axis(
    given: Mapping[str, Any], product: tuple[int, ...], groups: Groups | None
) -> int | None:
    gated = given["gated"]
    require_type(gated, "gated", int | np.bool_ | str, "True, False, 'a' or 'b'")
    if gated not in (False, True, "a", "b"):
        raise Error(f"gated must be True, False, 'a' or 'b', not {gated!r}")
    if not gated:
        return None
    axis, lines = (M, "rows of a") if gated == "a" else (N, "columns of b")
    if product[axis] % 2:
        raise Error(f"gate and up share the {product[axis]} {lines}, so their number must be even")
    if groups and (axis == M or groups.scatter is not None or groups.weights is not None):
        raise Error("with offsets, only b can be gated, and without scatter or weights")
    unfit = [name for name, each in TENSORS.items() if each.shape in ("matrix", "sum")]
    for name in ("beta",) * bool(given["beta"]) or (x for x in unfit if given[x] is not None):
        raise Error(f"a gated GEMM takes no {name}")
    return axis


def _number(value: Any, name: str) -> complex:
    """A float, unless it has an imaginary part."""
    if isinstance(value, complex | np.generic | np.ndarray) and np.iscomplexobj(value):
        real, imaginary = (_number(part, name) for part in (value.real, value.imag))
        return complex(real, imaginary) if imaginary else real
    return float(_reals(value, name, single=True).item())


def _reals(value: Any, name: str, single: bool = False) -> Array:
    try:
        plain = float(value) if isinstance(value, numbers.Real) else value
        array = np.asarray(plain).astype(np.float64, casting="same_kind")
    except (TypeError, ValueError, OverflowError) as error:
        raise Error(f"{name} must hold real numbers, not {value!r}") from error
    if single and array.size != 1:
        raise Error(f"{name} must be one number; its shape is {array.shape}")
    return array


def _result(array: Array, name: str, shape: tuple[int, ...], written: bool = True) -> Tensor:
    tensor = output_of(array, name) if written else tensor_of(array, name)
    if array.shape != shape:
        raise Error(f"{name} has shape {array.shape}, and the result has {shape}")
    return tensor


def _c_and_d(
    given: Mapping[str, Any], shape: tuple[int, ...], beta: complex
) -> tuple[Tensor | None, Tensor | None]:
    d = None if given["out"] is None else _result(given["out"], "out", shape)
    if given["c"] is None:
        if beta:
            raise Error(f"beta is {beta}, so c is needed")
        return None, d
    c = tensor_of(given["c"], "c")
    if given["c"].shape not in (shape, shape[-2:]):
        raise Error(f"c has shape {given['c'].shape}, and the result has {shape}")
    if d and c.format != d.format:
        raise Error(f"c is {c.format.name} and out is {d.format.name}; they must have one type")
    return c, d


def _activation(given: Mapping[str, Any]) -> tuple[str, tuple[float, ...]]:
    require_type(given["activation"], "activation", str | None, "a name such as 'relu'")
    name = str(given["activation"]).lower()
    if name not in ACTIVATIONS:
        raise Error(
            f"unknown activation {given['activation']!r}; choose from {', '.join(ACTIVATIONS)}"
        )
    values = _reals(given["activation_args"], "activation_args").ravel().tolist()
    if len(values) != (count := ACTIVATIONS[name].arguments):
        raise Error(f"activation {name} takes {count} activation_args, not {len(values)}")
    return name, tuple(values)


def _vector(
    array: Array, name: str, result: tuple[int, ...], allowed: Axes = frozenset((0, 1))
) -> Binding:
    """It broadcasts as in NumPy, and may leave out its axis of 1 where that is unambiguous."""
    *batch, m, n = result
    readings: dict[tuple[int, ...], set[int]] = defaultdict(set)
    for copies, (axis, form) in product({1, *batch}, enumerate([(m, 1), (1, n)])):
        length = (m, n)[axis]
        shared = [form, (length,)] if copies == 1 else []
        one_a_batch = [(copies, length)] if batch == [copies] else []
        if axis in allowed and array.shape in [(copies, *form), *shared, *one_a_batch]:
            readings[(copies, *form)].add(axis)
    if not readings:
        forms = (f"along {'MN'[axis]}, as {((m, 1), (1, n))[axis]}" for axis in sorted(allowed))
        raise Error(f"{name} has shape {array.shape}; it must lie {', or '.join(forms)}")
    (copies, rows, columns), axes = min(readings.items())
    if len(readings) > 1 and 0 not in result:
        ways = (
            f"{name}.reshape{full if batch else full[1:]} for one along {'MN'[min(axes)]}"
            for full, axes in sorted(readings.items(), key=lambda reading: min(reading[1]))
        )
        raise Error(
            f"{name} has shape {array.shape}, which fits the result {result} in two ways; pass"
            f" {', or '.join(ways)}"
        )
    return Binding(array.reshape(copies, rows * columns), axes=frozenset(axes))


def _binding(tensor: EpilogueTensor, value: Any, result: tuple[int, ...]) -> Binding:
    name = tensor.name
    if tensor.shape == "matrix":
        return Binding.of_matrix(_result(value, name, result, tensor.is_output))
    if tensor.shape == "sum":
        return _sums(tensor, value, result)
    if tensor.shape == "reduction":
        if not (_is_writable(value) and value.size == 1):
            raise Error(f"{name} must be a writable array of one element, to receive the result")
        return Binding(value, format_of(value, name))
    if tensor.shape == "scale":
        return _scale(tensor, value, result[-2:])
    if not tensor.type_key:
        return _vector(_reals(value, name), name, result if tensor.is_batched else result[-2:])
    held = format_of(value, name)
    vector = _vector(value, name, result if tensor.is_batched else result[-2:])
    values = vector.values
    usable = values.flags.aligned and values.strides[0] >= 0 and values.strides[1] == value.itemsize
    return replace(vector, values=values if usable else values.copy(), format=held)


def _factor_of_each_group(tensor: EpilogueTensor, value: Any, result: tuple[int, ...]) -> Binding:
    array = _reals(value, tensor.name)
    if len(array) != result[0]:
        raise Error(f"{tensor.name} has shape {array.shape}, and there are {result[0]} groups")
    one = _binding(tensor, array[0] if len(array) else np.ones(array.shape[1:]), result[1:])
    return replace(one, values=array.reshape(len(array), one.values.size))


def _sums(tensor: EpilogueTensor, value: Any, result: tuple[int, ...]) -> Binding:
    name, held = tensor.name, format_of(value, tensor.name)
    vector = _vector(value, name, result, frozenset().union(*tensor.settings.values()))
    copies, length = vector.values.shape
    if copies != (batch := (1, *result)[-3]) and batch:
        raise Error(
            f"{name} has shape {value.shape}; it needs a vector for each of {batch} batches"
        )
    across, along = vector.values.strides
    is_packed = length < 2 or along == value.itemsize
    are_apart = copies < 2 or across >= length * value.itemsize
    if not (_is_writable(value) and value.flags.aligned and is_packed and are_apart):
        raise Error(f"{name} must be writable, with contiguous vectors that do not overlap")
    return replace(vector, format=held)


def _refuse_mixed_passes(call: Call) -> None:
    for first, second in combinations(call.epilogue, 2):
        if not TENSORS[first].is_meant_by({**TENSORS[first].when, **TENSORS[second].when}):
            raise Error(f"no kernel takes both {first} and {second}; make two calls")
    if ACTIVATIONS[call.activation].is_derivative != ("e_in" in call.epilogue):
        raise Error(
            "e_in, the forward pass's e, goes with activation 'dgelu' or 'drelu'; give both"
        )
    for name, rows in ("bgrad_a", call.m), ("bgrad_b", call.n):
        if name in call.epilogue and rows * call.k * call.batch and not call.m * call.n:
            raise Error(f"the result is empty, so no kernel runs that could compute {name}")


def _scale(tensor: EpilogueTensor, value: Any, result: tuple[int, ...]) -> Binding:
    axes = max(tensor.settings.values(), key=len)
    shape = tuple(extent if axis in axes else 1 for axis, extent in enumerate(result))
    length = shape[0] * shape[1]
    array = _reals(value, tensor.name, single=length == 1)
    if array.size != 1 and array.shape not in (shape, (length,)):
        raise Error(
            f"{tensor.name} has shape {array.shape}; it must be one number or {length} of them"
        )
    return Binding(array.reshape(1, -1), axes=frozenset() if array.size == 1 else axes)


def _workspace(workspace: Array | None) -> Array | None:
    if workspace is None:
        return None
    if not (_is_writable(workspace) and workspace.flags.forc and not workspace.dtype.hasobject):
        raise Error("workspace must be a writable, contiguous array of numbers")
    if workspace.size and workspace.ctypes.data % _WORKSPACE_ALIGNMENT:
        raise Error(f"workspace must start at a multiple of {_WORKSPACE_ALIGNMENT} bytes")
    return workspace.ravel(order="K").view(np.uint8)


def _is_writable(array: object) -> bool:
    return isinstance(array, np.ndarray) and array.flags.writeable


def refuse_overlaps(call: Call) -> None:
    in_place = call.c and call.d and call.c.is_same_as(call.d)
    for (first, one, written), (second, other, _) in combinations(memories(call), 2):
        allowed = not written or (in_place and (first, second) == ("out", "c"))
        # Blocks of one matrix interleave without overlapping, so bounds alone cannot tell.
        if not allowed and np.shares_memory(one, other):
            raise Error(f"{first} overlaps {second}; only c itself may be passed as out")


def memories(call: Call) -> Iterator[tuple[str, Array, bool]]:
    """Each array that a kernel touches in place, and whether it is written. Those come first."""
    in_place = {name: each.values for name, each in call.epilogue.items() if each.format}
    outputs = {name: in_place.pop(name) for name in call.epilogue if TENSORS[name].is_output}
    written = {"out": call.d, **outputs, "workspace": call.workspace}
    read = {"c": call.c, "a": call.a.elements, "b": call.b.elements}
    others: dict[str, Any] = {"a's scales": call.a.scales, "b's scales": call.b.scales}
    others |= dict(call.groups.arrays() if call.groups else ())
    others |= {"a's zero points": call.a.zeros, "b's zero points": call.b.zeros}
    others |= {"a's metadata": call.a.metadata, "b's metadata": call.b.metadata}
    for name, value in (written | read | others | in_place).items():
        if value is not None:
            yield name, value.memory if isinstance(value, Tensor) else value, name in written
