"""Draws the numbers for a case, as `gemm` takes them and as the reference does.

Exact data are small integers with scales that are powers of two, so that no sum rounds in any
order. Random data fill their types' fractions. `extremes` gives the values at the formats' limits.
"""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from tensilegen import mx, sparse
from tensilegen.contract.epilogue import ACTIVATIONS, TENSORS
from tensilegen.contract.manifest import Solution
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.byte_orders import SCALE_TILE, SWIZZLE_TILE
from tensilegen.isa.formats import E8M0, MX_BLOCK, Format
from tensilegen.mx.packed import Array
from tensilegen.verify.cases import Case
from tensilegen.verify.extremes import UNIT_SCALE, Extremes
from tensilegen.verify.quantised import draw_weights, with_strided_scales
from tensilegen.verify.reference import Inputs, before_rounding, convert_input, from_parts, widened
from tensilegen.verify.storage import Stored, junk, padded_with_junk, store

_INEXACT = 0.7390851  # makes a factor's fraction a long one
_UNBIASED = 0.7
_FLOAT_SCALES = (2.0, -0.25, 4.0, 0.5)  # of A, B, C and D: all differ, so none can pass for another
_INTEGER_SCALES = (2.0, -1.0, 3.0, -2.0)


@dataclass(frozen=True, eq=False)
class Data:
    keywords: dict[str, Any]  # for gemm
    inputs: Inputs
    written: dict[str, Stored]  # the output matrices, by keyword

    def output(self, keyword: str) -> Array:
        if keyword in self.written:
            return self.written[keyword].values().swapaxes(1, 2)
        return np.asarray(self.keywords[keyword])


@np.errstate(all="ignore")
def data_for(solution: Solution, case: Case) -> Data:
    draw = _Draw(solution, case)
    (a, a_values), (b, b_values) = draw.operand(0), draw.operand(1)
    activation = case.activation or solution.problem_type.activations[0]
    scalars: dict[str, Any] = {
        "alpha": draw.alpha(a_values, b_values, activation),
        "beta": draw.beta(),
        "activation": activation,
        "activation_args": case.activation_args or draw.activation_args(activation),
    }
    factors = {name: value for name, value in draw.factors().items() if name not in case.null}
    factors |= {name: np.array(value) for name, value in case.scales.items()}
    floats: dict[str, Any] = {name: value.astype(np.float64) for name, value in factors.items()}
    c = draw.c(a_values, b_values)
    saved = draw.saved_e() if ACTIVATIONS[activation].is_derivative else {}
    floats |= {name: x.values().swapaxes(1, 2).astype(np.float64) for name, x in saved.items()}
    inputs = Inputs(
        a_values,
        b_values.swapaxes(1, 2),
        widened(c.values().swapaxes(1, 2)),
        **scalars,
        **floats,
        sum_type=case.bias_type,
        unknown_code=case.unknown_code,
        kept=draw.kept,
    )
    written = {"out": c if case.in_place else draw.blank("d", solution.problem_type.dest_type)}
    for name, _, (element,) in solution.problem_type.shaped("matrix"):
        if name not in case.null and TENSORS[name].is_output:
            written[name] = draw.blank(name, element)
    for name, axes, types in solution.problem_type.shaped("sum"):
        if name not in case.null and not draw.extremes and all(case.size[:3]):
            written[name] = draw.sums(axes, types[case.bias_type])
    matrices = {
        name: stored.view.swapaxes(1, 2) for name, stored in (written | saved | {"c": c}).items()
    }
    keywords = {"a": a, "b": b, **scalars, **factors, **matrices}
    keywords |= {"seed": sum(case.size)} if solution.problem_type.stochastic else {}
    keywords |= {"gated": "a"} if solution.problem_type.is_gated else {}
    if solution.problem_type.is_complex:
        named = zip("ab", solution.problem_type.inputs, strict=True)
        keywords["conjugate"] = "".join(name for name, each in named if each.conjugate)
    for name, _, (element,) in solution.problem_type.shaped("reduction"):
        if name not in case.null:
            keywords[name] = np.full(1, 60000, element.dtype)
    return Data(keywords, inputs, written)


class _Draw:
    def __init__(self, solution: Solution, case: Case) -> None:
        self.solution, self.problem_type, self.case = solution, solution.problem_type, case
        self.rng = np.random.default_rng([*case.size, case.seed or 0])
        self.in_integers = self.problem_type.compute_type.is_integer
        self.scales = _INTEGER_SCALES if self.in_integers else _FLOAT_SCALES
        self.kept: Array | None = None
        self.extremes = None
        if case.values == "extreme":
            problem = self.problem_type
            outputs = problem.compute_type, problem.dest_type, problem.type_of("e")
            formats = tuple(dict.fromkeys(x.real for x in (*problem.mac_types, *outputs) if x))
            self.extremes = Extremes(self.rng, formats, case.size[3])

    def numbers(self, shape: tuple[int, ...], element: Format, largest: int) -> Array:
        if element.is_complex:
            return from_parts(*(self.numbers(shape, element.real, largest) for _ in range(2)))
        if self.extremes:
            return self.extremes.numbers(shape, element)
        if self.case.random and not element.is_integer:
            return self.rng.standard_normal(shape).astype(element.dtype)
        low, high = (-128, 127) if self.case.random else (-largest, largest)
        whole = self.rng.integers(low, high, shape, np.int8, endpoint=True)
        return whole.astype(np.float32).astype(element.dtype)

    def operand(self, index: int) -> tuple[mx.Packed, Array]:
        """A or B, and its values with the shape (batch, M or N, K)."""
        operand, (*_, batch, depth) = self.problem_type.inputs[index], self.case.size
        shape = (batch, self.case.size[index], depth)
        if operand.is_quantised:
            elements = draw_weights(self.rng, operand.type, shape, self.extremes, index)
        else:
            elements = self._elements(index, shape)
        values, metadata = widened(elements), None
        if operand.sparse:
            self.kept = sparse.largest_two(self.rng.random(shape))
            values = np.where(self.kept, values, 0)
            elements, metadata = sparse.compress(elements, self.kept)
            metadata = store(metadata, self.case.padding, 1, self.case.strides.get("metadata")).view
        is_summed = f"bgrad_{'ab'[index]}" in self.problem_type.uses
        if not (self.case.alpha or is_summed) and operand.type.bits >= 8:
            elements[...] = junk(elements.dtype)
        stored = self._stored_elements(index, elements)
        packed = mx.Packed(operand.type, shape, -1, stored, swizzled=operand.swizzled)
        packed = replace(packed, metadata=metadata, along_rows=operand.shares_bytes)
        if operand.is_quantised or operand.has_strided_scales:
            packed, values = with_strided_scales(
                self.rng, self.case, self.extremes, index, operand, packed, values
            )
        elif operand.scale_block:
            blocks = (*shape[:2], ceil_div(depth, MX_BLOCK))
            codes = (self.rng.integers(-1, 3, blocks) + UNIT_SCALE).astype(np.uint8)
            codes = self.extremes.scale_codes(blocks) if self.extremes else codes
            scales = codes.view(E8M0.dtype).astype(np.float64)
            values *= scales.repeat(MX_BLOCK, axis=-1)[..., :depth]
            if not self.case.alpha:
                codes[...] = junk(codes.dtype)
            packed = self._with_scales(index, packed, codes)
        return packed.T if index else packed, values

    def _elements(self, index: int, shape: tuple[int, int, int]) -> Array:
        element = self.problem_type.types[index]
        if self.extremes and element.is_complex:  # with one part each, a sum still has one term
            part = self.extremes.operand(index, shape, element.real, widened)
            is_real = self.rng.random(shape) < 0.5
            return from_parts(np.where(is_real, part, 0), np.where(is_real, 0, part))
        if self.extremes:

            def seen(elements: Array) -> Array:
                values = elements.astype(np.float64)
                return convert_input(self.problem_type, index, values, self.scales[index])[0]

            elements = self.extremes.operand(index, shape, element, seen)
            if "ab"[index] in self.problem_type.rounded_stochastically:
                # Beside an infinity, a value that may round to 0 would leave the result open.
                values, scale = (
                    elements.astype(np.float64),
                    self.case.scales.get(f"scale_{'ab'[index]}", self.scales[index]),
                )
                unrounded = before_rounding(self.problem_type, index, values, scale)
                rounded = convert_input(self.problem_type, index, values, scale)[0]
                elements[np.isfinite(unrounded) & (unrounded != rounded)] = 1
            return elements
        elements = self.numbers(shape, element, 3)
        if self.case.values == "positive":
            elements[elements <= 0] = 1
        if self.case.values == "cancelling":
            # Between the first k and the last, the terms of a line of B change sign either halfway
            # through K or halfway through each K step.
            k, step = np.arange(1, shape[2] - 1), self.solution.launch.depth_u
            odd_lines = np.arange(shape[1])[:, None] % 2
            early = np.where(odd_lines, k % step < step / 2, k < shape[2] / 2)
            elements[..., 1:-1] = np.where(early | (index == 0), 127, -127)
        return elements

    def _stored_elements(self, index: int, elements: Array) -> Array:
        element, alignment = self.problem_type.types[index], self.solution.fast_alignment[index]
        name, _, misaligned = self.case.misaligned.partition(" ")
        misaligned = misaligned if name == "ab"[index] else ""
        strides, bits = self.case.strides.get("ab"[index]), element.bits
        shares_bytes = self.problem_type.inputs[index].shares_bytes
        if bits < 8:
            elements = elements.swapaxes(1, 2) if shares_bytes else elements
            # The formats have no NaN, so the rest of the last block holds a large value.
            codes = padded_with_junk(elements.view(np.uint8), 1, MX_BLOCK) & (2**bits - 1)
            elements = mx.pack(codes.view(elements.dtype)).data
            alignment = math.lcm(alignment, MX_BLOCK * bits // 8)
            strides = strides and (strides[0] * bits // 8, strides[1] * bits // 8)
        if self.problem_type.inputs[index].swizzled:
            rows, width = SWIZZLE_TILE
            whole = padded_with_junk(elements, rows, width // elements.itemsize)
            swizzled = mx.swizzle(mx.Packed(element, whole.shape, -1, whole)).data
            return store(swizzled, misaligned=misaligned).view
        layout = self.case.padding, alignment, strides, misaligned
        return (
            store(elements, *layout).view
            if shares_bytes
            else self._laid_out(index, elements, *layout)
        )

    def _with_scales(self, index: int, packed: mx.Packed, codes: Array) -> mx.Packed:
        if self.problem_type.scales_swizzled:
            whole = padded_with_junk(codes, *SCALE_TILE)
            return mx.swizzle_scales(replace(packed, scales=whole))
        strides = self.case.strides.get(f"mx_{'ab'[index]}")
        return replace(packed, scales=self._laid_out(index, codes, self.case.padding, 1, strides))

    def _laid_out(self, index: int, values: Array, *layout: Any) -> Array:
        if self.problem_type.inputs[index].k_contiguous:
            return store(values, *layout).view
        return store(values.swapaxes(1, 2), *layout).view.swapaxes(1, 2)

    def c(self, a: Array, b: Array) -> Stored:
        m, n, batch, _ = self.case.size
        if not self.case.beta:
            return self.blank("c", self.problem_type.dest_type)
        values = self.numbers((batch, n, m), self.problem_type.dest_type, 4)
        if self.extremes and self.case.alpha:
            # Beside a product, beta times C would round differently fused and unfused.
            values[b @ a.swapaxes(1, 2) != 0] = 0
        return store(values, self._padding("c"), strides=self.case.strides.get("c"))

    def blank(self, name: str, element: Format) -> Stored:
        m, n, batch, _ = self.case.size
        shape = batch, n, self.problem_type.output_rows(m)
        values = np.broadcast_to(junk(np.dtype(element.dtype)), shape)
        return store(values, self._padding(name), strides=self.case.strides.get(name))

    def saved_e(self) -> dict[str, Stored]:
        (m, n, batch, _), ((name, _, (element,)),) = (
            self.case.size,
            self.problem_type.shaped("matrix"),
        )
        values = self.numbers((batch, n, m), element, 3)
        # Here dgelu underflows, so it is open whether an infinite gradient gives NaN.
        values[np.abs(values.astype(np.float64) + 10.25) < 0.75] = 0
        return {name: store(values, self._padding("e"), strides=self.case.strides.get("e"))}

    def sums(self, axes: frozenset[int], element: Format) -> Stored:
        """As (batch, lines, length of a line), like the matrices."""
        shape = (self.case.size[2], 1, self.case.size[min(axes)])
        stored = store(np.broadcast_to(junk(np.dtype(element.dtype)), shape), self.case.padding)
        return replace(stored, view=stored.view.swapaxes(1, 2)) if min(axes) else stored

    def _padding(self, name: str) -> int:
        """Different for C, D and E, so that the strides of one cannot pass for another's."""
        return self.case.padding * {"d": 1, "c": 3, "e": 5}[name]

    def factor(self, value: float) -> float:
        if self.in_integers:
            return float(math.ceil(value))
        return float(np.float32(value * _INEXACT)) if self.case.random else value

    def _turned(self, value: complex, turn: complex) -> complex:
        """A complex problem's alpha or beta. The special ones, and extremes' own, stay real."""
        if value.imag or value in (0, 1) or self.extremes or math.isnan(value.real):
            return value
        return self.factor(value.real) * turn

    def beta(self) -> complex:
        beta = self.case.beta
        return (
            self._turned(beta, 0.5 - 1j) if self.problem_type.is_complex else self.factor(beta.real)
        )

    def alpha(self, a: Array, b: Array, activation: str) -> complex:
        """Brings the products to where D's type and the activation can tell them apart."""
        if self.problem_type.is_complex:
            return self._turned(self.case.alpha, 1 + 0.5j)
        alpha = self.case.alpha.real
        shrinks = math.isfinite(alpha) and not (self.in_integers or self.case.values)
        if not (shrinks and a.size and b.size):
            return alpha
        room = 64 if self.problem_type.dest_type.bits == 8 else 1024
        room = room if ACTIVATIONS[activation].piecewise_linear else 4
        room = min(room, 8) if self.problem_type.is_gated else room  # D is a product of two
        typical = abs(alpha) * math.sqrt(a.shape[2] * (a * a).mean() * (b * b).mean())
        halvings = math.ceil(math.log2(max(typical / room, 1)))
        return self.factor(alpha) / 2.0**halvings

    def activation_args(self, activation: str) -> tuple[float, ...]:
        first = -2.0 if self.in_integers else 0.5
        pairs = {"clippedrelu": (2.0, 40.0), "clamp": (-6.0, 40.0), "tanh": (0.25, 3.0)}
        return pairs.get(activation, (first,))[: ACTIVATIONS[activation].arguments]

    def factors(self) -> dict[str, Array]:
        """The scales and vectors that the kernel takes, shaped to broadcast against D."""
        factors = {}
        scalars = dict(zip((f"scale_{name}" for name in "abcd"), self.scales, strict=True))
        for name, axes, types in self.problem_type.epilogue:
            tensor = TENSORS[name]
            if tensor.is_output or tensor.shape == "matrix":
                continue
            if tensor.is_added:
                element = types[self.case.bias_type if tensor.is_typed_at_launch else 0]
                factors[name] = self._term(self._along(axes), element, tensor.is_batched)
            elif axes:
                factors[name] = self._scale_vector(self._along(axes))
            else:
                factors[name] = np.array(self.factor(scalars.get(name, 2.0)))
        return factors

    def _term(self, shape: tuple[int, int], element: Format, batched: bool) -> Array:
        copies = self.case.size[2] if batched and not self.case.shared_bias else 1
        term = self.numbers((copies, 1, math.prod(shape)), element, 4)
        if self.extremes:  # most of D must show the other terms alone
            term[self.rng.random(term.shape) < _UNBIASED] = 0
        return store(term, self.case.padding).view.reshape((copies, *shape) if batched else shape)

    def _along(self, axes: frozenset[int]) -> tuple[int, int]:
        axis = self.case.axis if self.case.axis in axes else min(axes)
        return (1, self.case.size[1]) if axis else (self.case.size[0], 1)

    def _scale_vector(self, shape: tuple[int, int]) -> Array:
        if self.extremes:
            return self.extremes.scale_vector(math.prod(shape), self.in_integers).reshape(shape)
        choices = (1, -1, 2, -2) if self.in_integers else (1, -1, 2, -2, 0.5, -0.5)
        return self.rng.choice([self.factor(choice) for choice in choices], shape)
