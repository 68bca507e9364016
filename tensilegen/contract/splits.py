"""The ways in which workgroups share K: each one's template, workspace and launch sequence."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from tensilegen.contract.epilogue import STAGE_HELPERS
from tensilegen.contract.hosts.host import stride_names
from tensilegen.contract.problem import Problem
from tensilegen.isa.targets import WAVE_SIZE

MAIN = "main"
Term = Annotated[int, Meta(ge=0, le=2**24)]


@dataclass(frozen=True)
class Workspace:
    """The terms of the formula in `launch`."""

    bytes_per_element: Term = 0
    bytes_per_element_and_split: Term = 0
    bytes_per_workgroup: Term = 0
    amax_bytes_per_workgroup: Term = 0
    counters_per_tile: Term = 0
    counters_per_workgroup: Term = 0
    sum_bytes_per_element: Term = 0

    def partial_bytes(self, elements: int, gsu: int, workgroups: int) -> int:
        per_element = self.bytes_per_element + self.bytes_per_element_and_split * gsu
        return elements * per_element + workgroups * self.bytes_per_workgroup

    def reduction_bytes(self, elements: int, workgroups: int) -> int:
        return elements * self.sum_bytes_per_element + workgroups * self.amax_bytes_per_workgroup

    def counters(self, tiles: int, workgroups: int) -> int:
        return tiles * self.counters_per_tile + workgroups * self.counters_per_workgroup


class KernelRun(NamedTuple):
    """One kernel of a sequence. It gets the call's arguments, but for `changes`."""

    role: str
    changes: Mapping[str, str | int] = MappingProxyType({})  # a number, or another value's name


LaunchSequence = tuple[KernelRun, ...]


def _sent_as(source: str, *tensors: str) -> dict[str, str | int]:
    names = (source, *stride_names(source))
    return {
        argument: name
        for tensor in tensors
        for argument, name in zip((tensor, *stride_names(tensor)), names, strict=True)
    }


_TO_WORKSPACE = _sent_as("workspace", "d", "c")
_EARLY: dict[str, str | int] = {"alpha": "early_alpha", "beta": "early_beta"}
UNSPLIT = (KernelRun(MAIN),)
_THEN_REDUCE = (KernelRun(MAIN, _TO_WORKSPACE), KernelRun("reduce"))
_LAST_PART_SUMS = (KernelRun(MAIN, {"d": "workspace"}),)
_ADD_INTO_D = (KernelRun("beta", _sent_as("d", "workspace")), KernelRun(MAIN))
_ADD_INTO_WORKSPACE = (
    KernelRun("beta", _EARLY),
    KernelRun(MAIN, _TO_WORKSPACE | _EARLY),
    KernelRun("reduce", {"alpha": "late_alpha", "beta": "late_beta", "gsu": 1}),
)
# An i32 sum can take neither an f32 alpha nor beta times C, so both wait for `reduce`.
_ADD_INTEGERS = (
    KernelRun("zero", {"beta": 0}),
    KernelRun(MAIN, _TO_WORKSPACE),
    KernelRun("reduce", {"gsu": 1}),
)
_ATOMIC = (_ADD_INTO_D, _ADD_INTO_WORKSPACE, _ADD_INTEGERS)


def _atomic_sequence(problem: Problem) -> LaunchSequence:
    if problem.accumulator_type != problem.compute_type:
        return _ADD_INTEGERS
    is_plain = not problem.epilogue and problem.activation == "none"
    has_d_type = problem.dest_type == problem.compute_type
    return _ADD_INTO_D if is_plain and has_d_type else _ADD_INTO_WORKSPACE


class Split(NamedTuple):
    template: str  # in templates/split
    # Where partial sums go: a copy of D for each part, a tile for each workgroup, or one matrix.
    partials: Literal["none", "copies", "slots", "atomic"]
    sequences: tuple[LaunchSequence, ...]  # told apart by their helpers
    choose: Callable[[Problem], LaunchSequence] | None = None  # if there are several
    is_stream_k: bool = False  # any grid shares all K steps; otherwise GSU workgroups share a tile

    @property
    def divides_tiles(self) -> bool:
        """Whether the grid decides where a tile's sum is cut."""
        return self.is_stream_k and self.partials != "none"

    def helper_roles(self, problem: Problem) -> tuple[str, ...]:
        own = _helpers(self.choose(problem) if self.choose else self.sequences[0])
        return *own, *problem.stage_helpers

    def sequence(self, helper_roles: Collection[str]) -> LaunchSequence | None:
        own = set(helper_roles).difference(STAGE_HELPERS)
        found = (each for each in self.sequences if set(_helpers(each)) == own)
        return next(found, None)

    def workspace(self, problem: Problem, macro_tile: tuple[int, int], threads: int) -> Workspace:
        size, has_reduce = problem.compute_type.bytes, "reduce" in self.helper_roles(problem)
        copies, slots = self.partials == "copies", self.partials == "slots"
        counters = int(slots)
        if copies and problem.is_grouped:  # no one matrix holds all problems, so parts get slots
            copies, slots, counters = False, True, threads // WAVE_SIZE
        return Workspace(
            bytes_per_element=size * (self.partials == "atomic" and has_reduce),
            bytes_per_element_and_split=size * copies,
            bytes_per_workgroup=macro_tile[0] * macro_tile[1] * size * slots,
            amax_bytes_per_workgroup=size * len(problem.shaped("reduction")),
            counters_per_tile=threads // WAVE_SIZE * (copies and not has_reduce),
            counters_per_workgroup=counters,
            sum_bytes_per_element=size * len(problem.stage_helpers),
        )


def _helpers(sequence: LaunchSequence) -> tuple[str, ...]:
    return tuple(run.role for run in sequence if run.role != MAIN)


SPLITS = MappingProxyType(
    {
        "none": Split("plain", "none", (UNSPLIT,)),
        "MultipleBuffer": Split("gsu_multiple_buffer", "copies", (_THEN_REDUCE,)),
        "MultipleBufferSingleKernel": Split("gsu_single_kernel", "copies", (_LAST_PART_SUMS,)),
        "SingleBuffer": Split("gsu_single_buffer", "atomic", _ATOMIC, _atomic_sequence),
        "StreamK": Split("stream_k", "slots", (UNSPLIT,), is_stream_k=True),
        "DataParallel": Split("persistent", "none", (UNSPLIT,), is_stream_k=True),
        "StreamKAtomic": Split("stream_k_atomic", "atomic", _ATOMIC, _atomic_sequence, True),
    }
)
GSU_ALGORITHMS = tuple(
    name for name, split in SPLITS.items() if split.partials != "none" and not split.is_stream_k
)
