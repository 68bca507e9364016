"""One GEMM as the caller asked for it, checked for sense before any solution is looked at."""

import numbers
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from tensilegen import mx
from tensilegen.errors import Error, require_type
from tensilegen.isa.abi import ACTIVATIONS
from tensilegen.isa.formats import Format
from tensilegen.mx import Array
from tensilegen.runtime.tensors import Operand, Tensor, operand_of, output_of, tensor_of

_WORKSPACE_ALIGNMENT = 16


@dataclass(frozen=True, eq=False)
class Request:
    """The arguments of `Library.gemm` that describe the problem and its memory."""

    a: Array | mx.Packed
    b: Array | mx.Packed
    c: Array | None = None
    alpha: float = 1.0
    beta: float = 0.0
    out: Array | None = None
    bias: Array | None = None
    activation: str | None = None
    activation_args: Sequence[float] = ()
    alpha_vector: ArrayLike | None = None
    scale_a: ArrayLike | None = None
    scale_b: ArrayLike | None = None
    scale_c: ArrayLike | None = None
    scale_d: ArrayLike | None = None
    e: Array | None = None
    amax: Array | None = None
    workspace: Array | None = None


@dataclass(frozen=True, eq=False)
class Vector:
    values: Array  # (1 or batch, length)
    axes: frozenset[int]  # that it may lie along: 0 is M, 1 is N

    def transposed(self) -> "Vector":
        return Vector(self.values, frozenset(1 - axis for axis in self.axes))


@dataclass(frozen=True, eq=False)
class Call:
    m: int
    n: int
    batch: int
    k: int
    batched: bool
    a: Operand
    b: Operand
    c: Tensor | None  # None when beta is 0
    d: Tensor | None  # None until it is allocated
    dest_type: Format | None
    alpha: float
    beta: float
    bias: Vector | None
    alpha_vector: Vector | None
    scale_a: Array | None  # one value, or one for each row
    scale_b: Array | None
    scale_c: Array | None
    scale_d: Array | None
    activation: str
    activation_args: tuple[float, ...]
    e: Tensor | None
    amax: Array | None
    workspace: Array | None  # as bytes
    unread_c: Format | None = None  # the type of a c that beta 0 leaves unread

    def transposed(self) -> "Call":
        """The same work as Dᵀ = BᵀAᵀ, which makes a row-major D column-major."""
        return replace(
            self,
            m=self.n,
            n=self.m,
            a=self.b,
            b=self.a,
            scale_a=self.scale_b,
            scale_b=self.scale_a,
            c=self.c and self.c.transposed(),
            d=self.d and self.d.transposed(),
            e=self.e and self.e.transposed(),
            bias=self.bias and self.bias.transposed(),
            alpha_vector=self.alpha_vector and self.alpha_vector.transposed(),
        )


def describe(request: Request) -> Call:
    a, b = operand_of(request.a, "a", -1), operand_of(request.b, "b", -2)
    (m, k), (rows_of_b, n) = a.shape[-2:], b.shape[-2:]
    batches = {operand.shape[0] for operand in (a, b) if len(operand.shape) == 3}
    if k != rows_of_b or len(batches - {1}) > 1:
        raise Error(
            f"a is {a.shape} and b is {b.shape}; they must be (M, K) and (K, N), batches alike"
        )
    batch = min(batches - {1}, default=1)
    shape = (batch, m, n) if batches else (m, n)
    beta = _number(request.beta, "beta")
    c, d = _c_and_d(request, shape, beta)
    activation, activation_args = _activation(request)
    call = Call(
        m=m,
        n=n,
        batch=batch,
        k=k,
        batched=bool(batches),
        a=a,
        b=b,
        c=c if beta else None,
        d=d,
        dest_type=d.format if d else c.format if c else None,
        alpha=_number(request.alpha, "alpha"),
        beta=beta,
        bias=_bias(request.bias, shape),
        alpha_vector=_alpha_vector(request.alpha_vector, m, n),
        scale_a=_scale(request.scale_a, "scale_a", (m, 1)),
        scale_b=_scale(request.scale_b, "scale_b", (1, n)),
        scale_c=_scale(request.scale_c, "scale_c", (1, 1)),
        scale_d=_scale(request.scale_d, "scale_d", (1, 1)),
        activation=activation,
        activation_args=activation_args,
        e=None if request.e is None else _result(request.e, "e", shape),
        amax=_amax(request.amax),
        workspace=_workspace(request.workspace),
        unread_c=c.format if c and not beta else None,
    )
    _refuse_overlaps(call)
    return call


def _number(value: Any, name: str) -> float:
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


def _result(array: Array, name: str, shape: tuple[int, ...]) -> Tensor:
    tensor = output_of(array, name)
    if array.shape != shape:
        raise Error(f"{name} has shape {array.shape}, and the result has {shape}")
    return tensor


def _c_and_d(
    request: Request, shape: tuple[int, ...], beta: float
) -> tuple[Tensor | None, Tensor | None]:
    d = None if request.out is None else _result(request.out, "out", shape)
    if request.c is None:
        if beta:
            raise Error(f"beta is {beta}, so c is needed")
        return None, d
    c = tensor_of(request.c, "c")
    if request.c.shape not in (shape, shape[-2:]):
        raise Error(f"c has shape {request.c.shape}, and the result has {shape}")
    if d and c.format != d.format:
        raise Error(f"c is {c.format.name} and out is {d.format.name}; they must have one type")
    return c, d


def _activation(request: Request) -> tuple[str, tuple[float, ...]]:
    require_type(request.activation, "activation", str | None, "a name such as 'relu'")
    name = str(request.activation).lower()
    if name not in ACTIVATIONS:
        raise Error(
            f"unknown activation {request.activation!r}; choose from {', '.join(ACTIVATIONS)}"
        )
    values = _reals(request.activation_args, "activation_args").ravel().tolist()
    if len(values) != (count := ACTIVATIONS[name].arguments):
        raise Error(f"activation {name} takes {count} activation_args, not {len(values)}")
    return name, tuple(values)


def _vector(array: Array, name: str, result: tuple[int, ...]) -> Vector:
    """It broadcasts as in NumPy, and may leave out its axis of 1 where that is unambiguous."""
    *batch, m, n = result
    readings: dict[tuple[int, ...], set[int]] = defaultdict(set)
    for copies, (axis, form) in product({1, *batch}, enumerate([(m, 1), (1, n)])):
        length = (m, n)[axis]
        shared = [form, (length,)] if copies == 1 else []
        one_a_batch = [(copies, length)] if batch == [copies] else []
        if array.shape in [(copies, *form), *shared, *one_a_batch]:
            readings[(copies, *form)].add(axis)
    if not readings:
        raise Error(
            f"{name} has shape {array.shape}; it must lie along M, as {(m, 1)}, or along N, as"
            f" {(1, n)}"
        )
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
    return Vector(array.reshape(copies, rows * columns), frozenset(axes))


def _bias(bias: Array | None, shape: tuple[int, ...]) -> Vector | None:
    if bias is None:
        return None
    mx.format_of(bias, "bias")
    vector = _vector(bias, "bias", shape)
    values = vector.values
    in_place = (
        values.flags.aligned and values.strides[0] >= 0 and values.strides[1] == bias.itemsize
    )
    return vector if in_place else replace(vector, values=values.copy())


def _alpha_vector(values: ArrayLike | None, m: int, n: int) -> Vector | None:
    if values is None:
        return None
    return _vector(_reals(values, "alpha_vector"), "alpha_vector", (m, n))


def _scale(value: ArrayLike | None, name: str, shape: tuple[int, int]) -> Array | None:
    if value is None:
        return None
    length = shape[0] * shape[1]
    array = _reals(value, name, single=length == 1)
    if array.size != 1 and array.shape not in (shape, (length,)):
        raise Error(f"{name} has shape {array.shape}; it must be one number or {length} of them")
    return array.ravel()


def _amax(amax: Array | None) -> Array | None:
    if amax is not None and not (_is_writable(amax) and amax.size == 1):
        raise Error("amax must be a writable array of one element, which receives the result")
    return amax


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


def _refuse_overlaps(call: Call) -> None:
    in_place = call.c and call.d and call.c.is_same_as(call.d)
    for (first, one, written), (second, other, _) in combinations(_memories(call), 2):
        allowed = not written or (in_place and (first, second) == ("out", "c"))
        # Blocks of one matrix interleave without overlapping, so bounds alone cannot tell.
        if not allowed and np.shares_memory(one, other):
            raise Error(f"{first} overlaps {second}; only c itself may be passed as out")


def _memories(call: Call) -> Iterator[tuple[str, Array, bool]]:
    """Each array that a kernel touches in place, and whether it is written. Those come first."""
    written = {"out": call.d, "e": call.e, "amax": call.amax, "workspace": call.workspace}
    read = {"c": call.c, "a": call.a.elements, "b": call.b.elements}
    others = {"a's scales": call.a.scales, "b's scales": call.b.scales}
    for name, value in (written | read | others).items():
        if value is not None:
            yield name, value.memory if isinstance(value, Tensor) else value, name in written
    if call.bias:
        yield "bias", call.bias.values, False
