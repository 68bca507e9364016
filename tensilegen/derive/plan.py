"""The frozen plans that templates render: numbers and register names, and no instruction text."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

from tensilegen.config.parameters import Parameters
from tensilegen.config.problem import Problem
from tensilegen.derive.arguments import Argument, beta_arguments, main_arguments, reduce_arguments
from tensilegen.derive.epilogue import Vector, epilogue_stages
from tensilegen.derive.k_step import KStep, plan_k_step
from tensilegen.derive.number_types import accumulator_format
from tensilegen.derive.operand import OperandPlan
from tensilegen.derive.output import Output, StoreBatch
from tensilegen.derive.pipeline import Pipeline
from tensilegen.derive.repack import registers
from tensilegen.derive.splits import SPLIT_TEMPLATES, split_of
from tensilegen.derive.tiling import Tiling
from tensilegen.isa.abi import Codes, activations_of
from tensilegen.isa.arithmetic import ceil_div, power_of_two_in
from tensilegen.isa.formats import Format
from tensilegen.isa.targets import Target


@dataclass(frozen=True)
class Kernel:
    """A helper kernel, and what a main kernel has in common with one. Equal names, equal code."""

    name: str
    template: str = field(compare=False)
    target: Target = field(compare=False)
    problem: Problem = field(compare=False)
    parameters: Parameters = field(compare=False)  # launch values are at their defaults
    threads: int = field(compare=False)
    macro_tile: tuple[int, int] = field(compare=False)
    lds_bytes: int = field(compare=False)
    batch: StoreBatch = field(compare=False)
    vectors: Mapping[str, Vector] = field(compare=False)
    codes: Codes = field(compare=False)
    aliases: tuple[str, ...] = field(default=(), compare=False, kw_only=True)

    @cached_property
    def arguments(self) -> tuple[Argument, ...]:
        return (beta_arguments if self.template == "helper/beta" else reduce_arguments)(
            self.problem
        )

    @cached_property
    def argument(self) -> dict[str, Argument]:
        return {argument.name: argument for argument in self.arguments}

    @property
    def accumulator_format(self) -> Format:
        """Also that of the partial sums of every split. It is as wide as the compute type."""
        return accumulator_format(self.problem)

    @property
    def value_registers(self) -> int:
        """Of one element in the compute type."""
        return self.problem.compute_type.bits // 32

    @property
    def batch_registers(self) -> int:
        return self.batch.size * self.value_registers

    def elements(self, array: str) -> tuple[str, ...]:
        """The registers of each element of a batch."""
        return _elements(array, self.batch.size, self.value_registers)

    def pairs(self, first: str, second: str) -> list[tuple[str, str]]:
        return list(zip(self.elements(first), self.elements(second), strict=True))

    @property
    def stages(self) -> tuple[str, ...]:
        return epilogue_stages(self.problem)

    @property
    def activations(self) -> dict[str, int | None]:
        """The activations in the kernel, each with its code if the launch chooses among them."""
        names = activations_of(self.problem.activation, self.problem.compute_type.name)
        if "activation_type" not in self.argument:
            return dict.fromkeys(names)
        codes = dict(self.codes.activations)
        return {name: codes[name] for name in names if name in codes}

    def formats_of(self, vector: Vector) -> dict[Format, int | None]:
        """The types that a vector may have, each with its code if the launch names the type."""
        if vector.name != "bias" or "bias_type" not in self.argument:
            return dict.fromkeys(vector.formats)
        codes = dict(self.codes.bias_types)
        return {each: codes[each.name] for each in vector.formats if each.name in codes}

    @property
    def is_helper(self) -> bool:
        """A helper has one element of D in each thread, and no LDS."""
        return self.template != "gemm"

    @property
    def has_edges(self) -> bool:
        asserted = self.parameters.assert_m_multiple, self.parameters.assert_n_multiple
        return any(size % tile for size, tile in zip(asserted, self.macro_tile, strict=True))

    @property
    def rows_may_split_vectors(self) -> bool:
        return self.parameters.assert_m_multiple % self.batch.vector != 0

    def scales_input(self, name: str) -> bool:
        """Whether the scale of "a" or "b" applies before its conversion to a narrower MFMA type."""
        problem = self.problem
        stored, mac = (
            (problem.type_a, problem.mac_type_a)
            if name == "a"
            else (problem.type_b, problem.mac_type_b)
        )
        return problem.scale_ab == "Scalar" and stored.bits > mac.bits


@dataclass(frozen=True, eq=False)
class Gemm(Kernel):
    tiling: Tiling
    pipeline: Pipeline
    output: Output

    @cached_property
    def arguments(self) -> tuple[Argument, ...]:
        return main_arguments(self.problem, self.parameters, self.codes)

    @property
    def split(self) -> str:
        return SPLIT_TEMPLATES[split_of(self.parameters)]

    @property
    def operands(self) -> tuple[OperandPlan, ...]:
        return self.pipeline.operands

    @cached_property
    def k_step(self) -> KStep:
        return plan_k_step(self.pipeline, self.parameters.source_swap)

    def is_ragged(self, operand: OperandPlan) -> bool:
        """Whether a line of the tensor can end inside a load's dword."""
        storage = operand.spec.storage
        groups, rest = divmod(self._line_multiple(operand), storage.group)
        several = 8 * operand.loads[0].size > storage.group_bits
        return several and not storage.swizzle and bool(rest or groups * storage.group_bits % 32)

    def _line_multiple(self, operand: OperandPlan) -> int:
        asserts = self.parameters
        if operand.spec.storage.k_contiguous:
            return asserts.assert_k_multiple
        return (asserts.assert_m_multiple, asserts.assert_n_multiple)[operand.spec.lane_tile.side]

    @property
    def may_overrun(self) -> list[OperandPlan]:
        """The operands whose last dword can cross the tensor's end even in a whole K step."""
        ragged = filter(self.is_ragged, self.operands)
        return [operand for operand in ragged if not operand.spec.storage.k_contiguous]

    @property
    def needs_alignment(self) -> list[OperandPlan]:
        """The operands that send every K step to the tail loop when they are misaligned."""
        return [operand for operand in self.operands if operand.fast_alignment > 1]

    @property
    def prepares_early(self) -> bool:
        """Whether registers can hold the epilogue's pointers and vectors through the K loop."""
        threads = self.threads
        parts = sum(ceil_div(vector.length, threads) for vector in self.vectors.values())
        has_sgprs = len(self.operands) == 2 and not self.parameters.stream_k
        return has_sgprs and self.pipeline.spare_vgprs > parts * self.value_registers

    @property
    def copies_together(self) -> int:
        """How many parts of a split sum load at once, to wait for memory less often."""
        return power_of_two_in(4, self.pipeline.epilogue_vgprs // self.batch_registers - 1)

    @property
    def has_k_tail(self) -> bool:
        return self.parameters.assert_k_multiple % self.tiling.depth != 0


@cache
def _elements(array: str, count: int, size: int) -> tuple[str, ...]:
    return tuple(registers(array, index * size, size) for index in range(count))


def digest(*values: object) -> str:
    """A short, stable name for values whose repr says everything about them."""
    return hashlib.blake2b(repr(values).encode(), digest_size=5).hexdigest()


def problem_name(problem: Problem) -> str:
    inputs = dict.fromkeys((problem.type_a.name, problem.type_b.name))
    layout = "NT"[problem.transpose_a] + "NT"[problem.transpose_b]
    return "_".join((*inputs, layout))
