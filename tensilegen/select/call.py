"""One GEMM as its caller asked for it: sizes, tensors and scalars."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from tensilegen.contract.epilogue import TENSORS, Axes
from tensilegen.contract.launch import Overrides
from tensilegen.contract.problem import SPARSE_BLOCK, Input, Size
from tensilegen.isa.arithmetic import ceil_div, round_up
from tensilegen.isa.formats import E8M0, I8, MX_BLOCK, Format
from tensilegen.mx.packed import Array

FREE_LEADING_UNIT = 32  # a leading dimension that no element uses can meet any alignment


@dataclass(frozen=True, eq=False)
class Tensor:
    memory: Array  # what the kernel is pointed at
    format: Format
    shape: tuple[int, ...]  # batch, rows, columns
    strides: tuple[int, ...]  # in elements

    def transposed(self) -> "Tensor":
        (batch, rows, columns), (across, down, along) = self.shape, self.strides
        return Tensor(self.memory, self.format, (batch, columns, rows), (across, along, down))

    def leading(self) -> int | None:
        """The leading dimension, if the tensor can be read as column-major."""
        (_, rows, columns), (_, down, along) = self.shape, self.strides
        if 0 not in self.shape and rows > 1 and down != 1:
            return None
        if 0 in self.shape or columns == 1:
            return max(round_up(rows, FREE_LEADING_UNIT), FREE_LEADING_UNIT)
        return along if along >= rows else None

    @property
    def batch_stride(self) -> int:
        return self.strides[0] if self.shape[0] > 1 and 0 not in self.shape else 0

    @property
    def steps(self) -> tuple[int, int]:
        """From row to row and from column to column, or 0 where there is no second one."""
        (_, rows, columns), (_, down, along) = self.shape, self.strides
        return (0, 0) if 0 in self.shape else (down * (rows > 1), along * (columns > 1))

    @cached_property
    def address(self) -> int:
        return int(self.memory.__array_interface__["data"][0])

    def is_same_as(self, other: "Tensor") -> bool:
        steps = zip(self.shape, self.strides, other.strides, strict=True)
        same_steps = all(size <= 1 or mine == theirs for size, mine, theirs in steps)
        return self.address == other.address and self.shape == other.shape and same_steps


@dataclass(frozen=True, eq=False)
class Operand:
    """A or B. Its tensors have the shape (batch, M or N, along K), padding included."""

    shape: tuple[int, ...]  # as the caller sees it
    elements: Tensor
    scales: Tensor | None = None
    swizzled: bool = False
    scales_swizzled: bool = False
    packed: bool = False  # it came as an mx.Packed
    block: tuple[int, int] = (1, MX_BLOCK)  # rows and K elements that share a scale
    zeros: Tensor | None = None
    metadata: Tensor | None = None  # of a sparse one, whose `elements` have half of K
    conjugate: bool = False
    packed_along_rows: bool = False  # its elements are narrower than a byte, which rows share

    @property
    def mx_scales(self) -> Tensor | None:
        """Its scales if they are the MX kind, which kernels may need in the elements' layout."""
        is_mx = self.scales and self.scales.format == E8M0 and self.block == (1, MX_BLOCK)
        return self.scales if is_mx else None

    @property
    def k_contiguous(self) -> bool | None:
        """Whether a kernel would read it along K, or None if it cannot read it at all."""
        tensors = [x for x in (self.elements, not self.scales_swizzled and self.mx_scales) if x]
        if not self.packed_along_rows and all(each.transposed().leading() for each in tensors):
            return True
        return None if self.only_along_k or not all(each.leading() for each in tensors) else False

    @property
    def only_along_k(self) -> bool:
        return self.swizzled or (self.elements.format.bits < 8 and not self.packed_along_rows)


@dataclass(frozen=True, eq=False)
class Binding:
    """The caller's value for one of the epilogue's tensors."""

    values: Array  # a scale's or a vector's are (1 or batch, length)
    format: Format | None = None  # None for numbers that become the compute type
    axes: Axes = frozenset()  # that it may lie along; none for one number
    matrix: Tensor | None = None

    @staticmethod
    def of_matrix(matrix: Tensor) -> "Binding":
        return Binding(matrix.memory, matrix.format, matrix=matrix)

    @property
    def batch_stride(self) -> int:
        return self.values.strides[0] // self.values.itemsize if len(self.values) > 1 else 0

    def as_type(self, wanted: Format) -> "Binding":
        """As if it were converted, to ask which solution would take it."""
        return replace(self, format=wanted) if self.format else self

    def transposed(self) -> "Binding":
        axes = frozenset(1 - axis for axis in self.axes)
        return Binding(self.values, self.format, axes, self.matrix and self.matrix.transposed())


@dataclass(frozen=True, eq=False)
class Groups:
    """The rows of one input fall into groups, and each meets its own matrix of the other."""

    ends: Array
    rows: int  # of the product, in all
    gather: Array | None = None
    scatter: Array | None = None
    weights: Array | None = None
    axis: int = 0  # of D, along which the rows lie

    def arrays(self) -> Iterator[tuple[str, Array]]:
        """By the kernel's name for each."""
        named = {"group_ends": self.ends, "gather": self.gather, "scatter": self.scatter}
        return ((n, x) for n, x in (named | {"weights": self.weights}).items() if x is not None)


@dataclass(frozen=True, eq=False)
class Call:
    m: int
    n: int
    batch: int
    k: int
    a: Operand
    b: Operand
    c: Tensor | None  # None when beta is 0
    d: Tensor | None  # None until it is allocated
    dest_type: Format | None
    alpha: complex = 1.0
    beta: complex = 0.0
    activation: str = "none"
    activation_args: tuple[float, ...] = ()
    gated: int | None = None  # the axis of the product that holds gate and up; D has half of it
    seed: int | None = None  # asks for stochastic rounding
    epilogue: Mapping[str, Binding] = field(default_factory=dict)
    workspace: Array | None = None  # as bytes
    launch: Overrides = field(default_factory=dict)  # in place of a solution's own values
    deterministic: bool = False
    batched: bool = True  # whether the result has a batch axis
    unread_c: Format | None = None  # the type of a c that beta 0 leaves unread
    groups: Groups | None = None  # `batch` counts them, and D is one matrix
    problems: tuple["Call", ...] = ()  # all of a list, of which this is the largest

    @property
    def size(self) -> Size:
        return self.m, self.n, self.batch, self.k

    @cached_property
    def is_uniform(self) -> bool:
        """Whether it is a list whose problems differ only in where A, B, C and D lie."""

        def form(call: "Call") -> object:
            operands = (x for each in (call.a, call.b) for x in (each.elements, each.scales))
            strides = [each and each.strides[1:] for each in (*operands, call.c, call.d)]
            vectors = {
                n: (x.values.ctypes.data, x.format, x.axes)
                if x.format
                else (x.values.tolist(), x.axes)
                for n, x in call.epilogue.items()
            }
            scalars = (
                (call.a.conjugate, call.b.conjugate),
                call.alpha,
                call.beta,
                call.activation,
                call.activation_args,
                call.gated,
                call.seed,
            )
            return call.size, strides, vectors, scalars

        first = form(self)
        return (
            self.batch == 1 and bool(self.problems) and all(form(x) == first for x in self.problems)
        )

    @property
    def has_reduction(self) -> bool:
        return any(TENSORS[name].shape in ("reduction", "sum") for name in self.epilogue)

    def matrices(self) -> Iterator[tuple[str, Tensor]]:
        """Those of D's shape, by keyword: the outputs, then C."""
        more = ((name, each.matrix) for name, each in self.epilogue.items())
        return ((name, each) for name, each in (("out", self.d), *more, ("c", self.c)) if each)

    def with_matrix(self, keyword: str, matrix: Tensor) -> "Call":
        if keyword in TENSORS:
            return replace(self, epilogue={**self.epilogue, keyword: Binding.of_matrix(matrix)})
        c, d = (matrix, self.d) if keyword == "c" else (self.c, matrix)
        return replace(self, c=c, d=d, dest_type=matrix.format)

    def transposed(self) -> "Call":
        """The same work as Dᵀ = BᵀAᵀ, which makes a row-major D column-major."""
        return replace(
            self,
            m=self.n,
            n=self.m,
            a=self.b,
            b=self.a,
            c=self.c and self.c.transposed(),
            d=self.d and self.d.transposed(),
            gated=None if self.gated is None else 1 - self.gated,
            groups=self.groups and replace(self.groups, axis=1 - self.groups.axis),
            problems=tuple(each.transposed() for each in self.problems),
            epilogue={
                TENSORS[name].swaps_with or name: each.transposed()
                for name, each in self.epilogue.items()
            },
        )


def dense(element: Format, shape: tuple[int, ...], rows_first: bool) -> Tensor:
    """A tensor without gaps and without data, to ask which solution would take one."""
    _, rows, columns = shape
    strides = (1, rows) if rows_first else (columns, 1)
    return Tensor(np.zeros(1), element, shape, (rows * columns, *strides))


def dense_operand(
    element: Format,
    shape: tuple[int, ...],
    k_contiguous: bool,
    scaled: bool = False,
    scales_swizzled: bool = False,
) -> Operand:
    """As `dense`. The shape is (batch, M or N, K)."""
    batch, rows, k = shape
    blocks = ceil_div(k, MX_BLOCK)
    unit = MX_BLOCK if element.bits < 8 else 1
    stored = (batch, rows, round_up(k, unit)) if k_contiguous else (batch, round_up(rows, unit), k)
    # Swizzled scales have one order, whatever that of their operand.
    scales = dense(E8M0, (batch, rows, blocks), not (k_contiguous or scales_swizzled))
    return Operand(
        shape,
        dense(element, stored, not k_contiguous),
        scales if scaled else None,
        scales_swizzled=scaled and scales_swizzled,
        packed_along_rows=unit > 1 and not k_contiguous,
    )


def as_sparse(operand: Operand, k_contiguous: bool) -> Operand:
    """A dense operand, as `sparse.pack` would store it."""
    batch, rows, k = operand.elements.shape
    elements = dense(operand.elements.format, (batch, rows, k // 2), not k_contiguous)
    metadata = dense(I8, (batch, rows, k // SPARSE_BLOCK), rows_first=False)
    return replace(operand, elements=elements, metadata=metadata)


def with_strided_scales(operand: Operand, held: Input) -> Operand:
    """A dense operand, with the block or group scales that a kernel takes, if it takes any."""
    if not held.has_strided_scales:
        return operand
    batch, rows, k = operand.shape
    shape = batch, ceil_div(rows, held.scale_rows), ceil_div(k, held.scale_block)
    rows_first = held.scale_rows == 1  # so that the lanes of one load share a cache line
    return replace(
        operand,
        scales=dense(held.scale_type, shape, rows_first),
        zeros=dense(I8, shape, rows_first) if held.zero_points else None,
        block=(held.scale_rows, held.scale_block),
    )
