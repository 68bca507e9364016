"""A library's solution, as the model takes it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

import numpy as np

from tensilegen import emulator
from tensilegen.analysis.gemm import Geometry, TileGrid, TilePlaces
from tensilegen.analysis.resources import KernelResources, resources_of
from tensilegen.analysis.tracing import MAIN, Trace, TracedTile, Traces, trace_launch
from tensilegen.contract.epilogue import N
from tensilegen.contract.launch import LaunchPlan, checked_overrides, plan_launch
from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Input, Size
from tensilegen.emulator.arrays import Array
from tensilegen.errors import Error
from tensilegen.isa.devices import Device
from tensilegen.isa.formats import MX_BLOCK
from tensilegen.runtime.backends import Emulator, mapper
from tensilegen.runtime.launches import Launch
from tensilegen.runtime.library import Library
from tensilegen.select.dense_call import launch_obstacle
from tensilegen.verify.cases import Case, takes_groups
from tensilegen.verify.data import data_for
from tensilegen.verify.groups import as_one_group


@dataclass(frozen=True)
class SolutionKernel:
    solution: Solution
    runner: Emulator

    @property
    def name(self) -> str:
        return self.solution.name

    @property
    def arch(self) -> str:
        return self.solution.arch

    @cached_property
    def geometry(self) -> Geometry:
        return _geometry(self.solution)

    def grid(self, size: Size, launch: Mapping[str, int], device: Device) -> TileGrid:
        overrides = checked_overrides(launch)
        solution = replace(self.solution, target=self.solution.target.on(device))
        if reason := refusal(solution, size, overrides):
            raise Error(f"cannot model {self.name} at {size}: {reason}")
        plan = plan_launch(solution, size, overrides)
        return TileGrid(
            plan.tiles_m,
            plan.tiles_n,
            batch=size[2],
            parts=max(plan.values.gsu, 1),
            workgroups=plan.workgroups,
            tile_of=partial(_tile_of, plan),
            renumber=partial(_grouped_by_xcd, plan),
            shared_tiles=plan.shared_tiles if plan.values.stream_k else 0,
            helper_workgroups=plan.helper_workgroups,
            sums_copies=plan.values.split == "MultipleBuffer",
        )

    def resources(self, role: str) -> KernelResources:
        kernel = self.solution.helpers.get(role, self.solution.kernel)
        return resources_of(self.runner.load(kernel), kernel.threads)

    def trace(self, tile: TracedTile) -> Traces:
        return self.trace_case(self.case(tile), tile.parts)

    def case(self, tile: TracedTile) -> Case:
        """With every epilogue input that the kernel takes, and no activation.

        A bias gradient is left out: it is no part of a tile's work, and costs every tile the same.
        """
        a, b, d = ((leading, 0) for leading in tile.leading)
        return Case(
            (tile.m, tile.n, 1, tile.k),
            alpha=1.0,
            beta=float(tile.reads_c),
            strides={"a": a, "b": b, "c": d, "d": d, "e": d},
            null=tuple(use.name for use in self.solution.problem_type.shaped("sum")),
        )

    def trace_case(self, case: Case, parts: int) -> Traces:
        """A grouped kernel runs a group of rows, and gathers and scatters if it can.

        It finds its group among 256 as quickly as alone.
        """
        solution, launch = self.solution, self.solution.launch
        split = {"grid": parts} if launch.stream_k else {"gsu": parts} if launch.gsu else {}
        tracer, data = _Tracer(solution, self.runner), data_for(solution, case)
        library = Library([solution], tracer)
        if takes_groups(solution, N):
            keywords = as_one_group(case, data) | _indices(solution, case.size[N])
            library.grouped_gemm(**keywords, solution=solution, launch=split)
        else:
            library.gemm(**data.keywords, solution=solution, launch=split)
        return tracer.traces


def _indices(solution: Solution, rows: int) -> dict[str, Array]:
    addressing, index = solution.problem_type.addressing, np.arange(rows, dtype=np.int32)
    scatter = {"scatter": index, "weights": np.ones(rows, np.float32)}
    gather = {"gather": index} if "gathers" in addressing else {}
    return gather | (scatter if "scatters" in addressing else {})


def refusal(solution: Solution, size: Size, overrides: Mapping[str, int]) -> str | None:
    """Why a solution cannot be modelled at a size, if it cannot."""
    if min(size) < 1:
        return "M, N, batch and K must each be at least 1"
    return launch_obstacle(solution, size, overrides)


def _geometry(solution: Solution) -> Geometry:
    problem, conditions = solution.problem_type, solution.conditions
    a, b = problem.types
    # A caller pads the leading dimension to what direct-to-LDS needs.
    stride_a, stride_b = (
        MX_BLOCK if element.bits < 8 else math.lcm(needed, element.bytes) // element.bytes
        for element, needed in zip(problem.types, solution.fast_alignment, strict=True)
    )
    return Geometry(
        tile=solution.macro_tile,
        depth=solution.launch.depth_u,
        bits=(a.bits, b.bits),
        dest_bits=problem.dest_type.bits,
        k_contiguous=(problem.a.k_contiguous, problem.b.k_contiguous),
        scale_bits=(_extra_bits(problem.a), _extra_bits(problem.b)),
        multiples=(conditions.m_multiple, conditions.n_multiple, conditions.k_multiple),
        stride_multiples=(stride_a, stride_b),
        mfmas_per_product=problem.mfmas_per_product(solution.arch),
        flops_per_product=problem.flops_per_product,
        unroll=solution.features.unroll,
    )


def _extra_bits(operand: Input) -> float:
    """Of scales and zero points, for each element. A sparse one has a bit, and stores half."""
    if operand.sparse:
        return 1 - operand.type.bits / 2
    sharing = operand.scale_block * operand.scale_rows
    return sharing and (operand.scale_type.bits + 8 * operand.zero_points) / sharing


@dataclass(frozen=True)
class _Tracer:
    """A backend that keeps the traces. One workgroup of a helper is as good as another."""

    solution: Solution
    runner: Emulator
    traces: dict[str, tuple[Trace, Trace]] = field(default_factory=dict)

    def run(self, launches: Sequence[Launch]) -> None:
        memory = emulator.Memory()
        address_of = mapper(memory)
        roles = {kernel.name: role for role, kernel in self.solution.helpers.items()}
        for launch in launches:
            role = roles.get(launch.kernel.name, MAIN)
            prepared = self.runner.prepare(launch, address_of)
            if role != MAIN:
                prepared = replace(prepared, grid=(1, 1, 1))
            self.traces[role] = trace_launch(memory, prepared)


def _grouped_by_xcd(plan: LaunchPlan, ids: Array) -> Array:
    """WorkGroupMappingXCC: within each group, the workgroups of one XCD become neighbours."""
    count, total = plan.values.wgm_xcc, plan.workgroups
    if count < 2:
        return ids
    group = plan.values.wgm_xcc_group or total
    start = ids // group * group
    each = np.minimum(group, total - start) // count
    turn, xcd = np.divmod(ids - start, count)
    return np.where(turn < each, start + turn + xcd * each, ids)


def _tile_of(plan: LaunchPlan, numbers: Array) -> TilePlaces:
    along_m, along_n, values = plan.tiles_m, plan.tiles_n, plan.values
    parts = max(values.gsu, 1)
    batch, rest = np.divmod(numbers, along_m * along_n * parts)
    y, x = np.divmod(rest, along_m)
    part, y = np.divmod(y, along_n) if values.gsu_round_robin else np.divmod(y, parts)[::-1]
    if values.wgm > 1:
        x, y = banded(x, y, along_m, along_n, values.wgm)
    elif values.wgm < -1:
        y, x = banded(y, x, along_n, along_m, -values.wgm)
    return x, y, batch * parts + part


def banded(x: Array, y: Array, width: int, height: int, band: int) -> tuple[Array, Array]:
    """WorkGroupMapping: bands of so many tiles in y are walked y first."""
    top = y // band * band
    x, down = np.divmod((y - top) * width + x, np.minimum(band, height - top))
    return x, top + down
