"""The frozen plans that templates render: numbers and register names, and no instruction text."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property

from tensilegen.config.parameters import Parameters
from tensilegen.contract.epilogue import STAGES
from tensilegen.contract.hosts import Argument, Host
from tensilegen.contract.problem import Problem
from tensilegen.contract.splits import SPLITS
from tensilegen.derive.complex_products import parts_of
from tensilegen.derive.epilogue import LdsVector
from tensilegen.derive.gate import Gate
from tensilegen.derive.k_step import KStep, plan_k_step
from tensilegen.derive.operand import OperandPlan
from tensilegen.derive.output import Output, StoreBatch
from tensilegen.derive.pipeline import Pipeline
from tensilegen.derive.repack import registers
from tensilegen.derive.splits import split_of
from tensilegen.derive.tiling import Tiling
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.formats import Format
from tensilegen.isa.targets import Target

_MOST_COPIES_TOGETHER = 16
_MOST_COPY_REGISTERS = 128  # four waves' then fill L1


@dataclass(frozen=True, eq=False, kw_only=True)
class KernelPlan:
    """A helper kernel, and what a main kernel has in common with one."""

    role: str  # "gemm", or a helper's
    target: Target
    host: Host
    problem: Problem
    parameters: Parameters  # launch values are at their defaults
    threads: int
    macro_tile: tuple[int, int]
    lds_bytes: int
    batch: StoreBatch
    vectors: Mapping[str, LdsVector]
    gate: Gate | None = None
    rows_per_output: int = 1  # the tile's rows for each of D, as a stage sees them
    symbol: str = ""  # in place of its own name, for a host that prescribes one
    aliases: tuple[str, ...] = ()  # further symbols for the same code
    metadata: str = ""  # YAML for the code object's metadata

    @cached_property
    def name(self) -> str:
        """Plans have the same name if, and as far as can be told only if, they give equal code."""
        return self.symbol or f"{self.role}_{self._title}_{self.target.name}_{self._identity}"

    @property
    def _title(self) -> str:
        return self.problem.dest_type.name

    @property
    def _identity(self) -> str:
        return digest(_interface_digest(self.problem, self.host, self.role), self.aliases)

    @property
    def template(self) -> str:
        return f"helper/{self.role}" if self.is_helper else self.role

    @property
    def options(self) -> frozenset[str]:
        return self.problem.options

    @cached_property
    def arguments(self) -> tuple[Argument, ...]:
        """Those of the launch."""
        is_listed = self.problem.is_grouped and "grouped" in self.host.kernargs
        return self._arguments_of("grouped" if is_listed else self.role)

    def _arguments_of(self, role: str) -> tuple[Argument, ...]:
        return self.host.arguments(role, self.options, self.problem.compute_type.name)

    @cached_property
    def argument(self) -> dict[str, Argument]:
        """Those of a problem. They are the launch's too, unless the host sends only lists."""
        return {argument.name: argument for argument in self._arguments_of(self.role)}

    @property
    def accumulator_format(self) -> Format:
        return self.problem.accumulator_type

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

    def parts(self, element: str) -> tuple[str, ...]:
        """The registers of the real numbers that make one element in the compute type."""
        is_complex = self.problem.compute_type.is_complex
        return parts_of(element, self.value_registers) if is_complex else (element,)

    def pairs(self, first: str, second: str) -> list[tuple[str, str]]:
        return list(zip(self.elements(first), self.elements(second), strict=True))

    @cached_property
    def stages(self) -> dict[str, "KernelPlan"]:
        """Each with the plan as it sees it."""
        seen, plan = {}, self
        for stage in (each for each in STAGES if each.template in self.problem.stages):
            seen[stage.template] = plan
            if stage.halves_rows and self.gate:
                plan = replace(self, batch=self.gate.batch, rows_per_output=2)
        return seen

    @property
    def activations(self) -> dict[str, int | None]:
        """The activations in the kernel, each with its code if the launch chooses among them."""
        chosen = "activation_type" in self.argument
        codes = self.host.activation_codes
        return {name: codes[name] if chosen else None for name in self.problem.activations}

    def formats_of(self, vector: LdsVector) -> dict[Format, int | None]:
        """The types that a vector may have, each with its code if the launch names the type."""
        named, codes = f"{vector.name}_type" in self.argument, self.host.type_codes
        return {each: codes[each.name] if named else None for each in vector.formats}

    @property
    def is_helper(self) -> bool:
        """A helper has one element of D in each thread, and no LDS."""
        return self.role != "gemm"

    @property
    def has_edges(self) -> bool:
        asserted = self.parameters.assert_m_multiple, self.parameters.assert_n_multiple
        return any(size % tile for size, tile in zip(asserted, self.macro_tile, strict=True))

    @property
    def rows_may_split_vectors(self) -> bool:
        return self.parameters.assert_m_multiple // self.rows_per_output % self.batch.vector != 0

    def scales_input(self, name: str) -> bool:
        return self.problem.scales_before_mfma("ab".index(name))


@dataclass(frozen=True, eq=False, kw_only=True)
class GemmPlan(KernelPlan):
    tiling: Tiling
    pipeline: Pipeline
    output: Output

    @property
    def _title(self) -> str:
        tile = "x".join(map(str, (*self.macro_tile, self.tiling.depth)))
        return f"{problem_name(self.problem)}_{tile}"

    @property
    def _identity(self) -> str:
        """Of everything that a template can see, and not of the parameters that led to it."""
        asked, options = self.parameters, self.options
        cache_bits = (
            (asked.non_temporal_a, asked.non_temporal_b, asked.non_temporal_d),
            asked.non_temporal_c * ("beta" in options),
            asked.non_temporal_e * bool(self.problem.shaped("matrix")),
        )
        edges = self.has_edges, self.rows_may_split_vectors, self.has_k_tail
        return digest(
            _interface_digest(self.problem, self.host, self.role),
            pipeline_digest(self.pipeline),
            (self.batch, asked.source_swap, asked.preload_arguments),
            (self.split, asked.stream_k, max(asked.stream_k_xcc_mapping, 1)),
            (*edges, *map(self.is_ragged, self.operands)),
            cache_bits,
        )

    @property
    def options(self) -> frozenset[str]:
        mode = self.parameters.stream_k
        split = [split_of(self.parameters), *("stream_k", "two_tile")[:mode]]
        split += ["hybrid"] * (mode == 5)
        return self.problem.options.union(split)

    @property
    def split(self) -> str:
        return SPLITS[split_of(self.parameters)].template

    @property
    def scheduler(self) -> str:
        return "grouped" if self.problem.is_grouped else "single"

    def interleaves(self, operand: OperandPlan) -> bool:
        """Whether its tile alternates between gate and up."""
        return self.problem.is_gated and operand.side == 0

    def extent(self, operand: OperandPlan) -> str:
        """The register that says how many of its rows the SRD covers."""
        if self.interleaves(operand):
            return "gated_rows"
        return "gather_rows" if self.gathers(operand) else ("rows", "columns")[operand.side]

    def gathers(self, operand: OperandPlan) -> bool:
        return "gathers" in self.problem.addressing and operand.side == 1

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
            return asserts.assert_k_multiple // operand.spec.k_ratio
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
        problem = self.problem
        # MX scales take two more SRDs, which leaves SGPRs for no more than a bias.
        is_lean = self.pipeline.scales_in_mfma and problem.has_mx_scales
        is_lean &= problem.uses.keys() <= {"bias"}
        is_lean &= problem.activation == "none" and not (problem.addressing or problem.stochastic)
        has_sgprs = (len(self.operands) == 2 or is_lean) and not self.parameters.stream_k
        return has_sgprs and self.pipeline.spare_vgprs > parts * self.value_registers

    @property
    def copies_together(self) -> int:
        """How many parts of a split sum load at once, to wait for memory less often."""
        room = min(self.pipeline.epilogue_vgprs - self.batch_registers, _MOST_COPY_REGISTERS)
        return min(max(room // self.batch_registers, 1), _MOST_COPIES_TOGETHER)

    @property
    def has_k_tail(self) -> bool:
        return self.parameters.assert_k_multiple % self.tiling.depth != 0


@cache
def _elements(array: str, count: int, size: int) -> tuple[str, ...]:
    return tuple(registers(array, index * size, size) for index in range(count))


@cache
def _interface_digest(problem: Problem, host: Host, role: str) -> str:
    # `all` and `hipblaslt_all` hold the same activations.
    return digest(replace(problem, activation=""), sorted(problem.options), host.name, role)


@cache
def pipeline_digest(pipeline: Pipeline) -> str:
    operands = [
        (each.spec, each.lds and each.lds.layout, pipeline.distance(each), pipeline.in_agprs(each))
        for each in pipeline.operands
    ]
    direct_sets = pipeline.direct_sets * any(each.direct_to_vgpr for each in pipeline.operands)
    halved = pipeline.halved and pipeline.halved.name
    sets = pipeline.fragment_sets, pipeline.staging_sets, direct_sets, pipeline.unroll, halved
    read_ahead = pipeline.prefetch and pipeline.local_lookahead
    return digest(
        operands, pipeline.lds, sets, read_ahead, pipeline.alternates_order, pipeline.epilogue_vgprs
    )


def digest(*values: object) -> str:
    """A short, stable name for values whose repr says everything about them."""
    return hashlib.blake2b(repr(values).encode(), digest_size=5).hexdigest()


def problem_name(problem: Problem) -> str:
    types = dict.fromkeys(each.name for each in problem.types)
    return "_".join((*types, *["sparse"] * problem.is_sparse, problem.layout))
