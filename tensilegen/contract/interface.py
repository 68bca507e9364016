"""All that a host needs to choose and launch a solution, apart from its code.

`derive` gives it for a solution that is not built yet, and the manifest for one that is.
"""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta

from tensilegen.contract.hosts import Host
from tensilegen.contract.problem import Problem, Size
from tensilegen.contract.splits import SPLITS, Split, Workspace
from tensilegen.errors import Error
from tensilegen.isa.devices import Device
from tensilegen.isa.targets import TARGETS, Target

MAX_COMPUTE_UNITS = 4096
MAX_STEP_SPAN = 2**31  # bytes that one K step of one input tile must stay under
Count = Annotated[int, Meta(ge=1, le=2**32)]
Amount = Annotated[int, Meta(ge=0, le=2**32)]
Route = Literal["via_registers", "direct_to_lds", "direct_to_vgpr", "strided"]


@dataclass(frozen=True)
class Conditions:
    m_multiple: Count
    n_multiple: Count
    k_multiple: Count
    a_alignment: Count  # bytes; above 1 only in libraries of format 1
    b_alignment: Count
    step_span: Count
    counters: Count

    @property
    def multiples(self) -> Size:
        return self.m_multiple, self.n_multiple, 1, self.k_multiple


@dataclass(frozen=True)
class LaunchValues:
    """In `gsu`, `wgm_xcc` and `wgm_xcc_group`, -1 leaves the choice to the host."""

    split: str
    depth_u: Count
    gsu: Annotated[int, Meta(ge=-1, lt=2**14)]
    gsu_coalesced: bool
    gsu_round_robin: bool
    stream_k: Annotated[int, Meta(ge=0, le=5)]
    wgm: Annotated[int, Meta(ge=-1024, le=1024)]
    wgm_xcc: Annotated[int, Meta(ge=-1, le=32)]
    wgm_xcc_group: Annotated[int, Meta(ge=-1, le=1023)]
    stagger_u: Annotated[int, Meta(ge=0, le=255)]
    stagger_shift: Annotated[int, Meta(ge=0, le=31)]
    stagger_mapping: Annotated[int, Meta(ge=0, le=4)]
    mx_scale_format: Literal["NoSwizzle", "HostPreSwizzle"]


@dataclass(frozen=True)
class InputFeatures:
    route: Route
    loads: Count  # of a thread in a K step, without those of scales
    transposed_reads: bool


@dataclass(frozen=True)
class Features:
    """What the estimate needs to know of a kernel's plan. Counts are of one wave in one K step."""

    wave_tile: tuple[Count, Count]  # rows and columns of D
    local_split_u: Count
    mfmas: Count
    mfma_cycles: Count
    mfma_rows: Count
    inputs: tuple[InputFeatures, InputFeatures]
    prefetch: Amount  # PrefetchGlobalRead
    staging_sets: Count
    unroll: Count  # K steps in the main loop's body
    store_width: Count  # elements
    registers: Count  # of a lane, VGPRs and AGPRs together
    lds_bytes: Amount


@dataclass(frozen=True)
class TunedSize:
    size: tuple[Amount, Amount, Amount, Amount]  # M, N, batch, K
    compute_units: Count | None  # None for the target's usual count


@dataclass(frozen=True, repr=False)
class Terms:
    """The part of an interface that the manifest stores as it is."""

    name: str
    conditions: Conditions
    fast_alignment: tuple[Count, Count]  # bytes, of A and B; with less the kernel is much slower
    launch: LaunchValues
    workspace: Workspace
    features: Features
    reproducible: bool
    position_independent: bool
    tuned_sizes: tuple[TunedSize, ...]

    def terms(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(Terms)}


@dataclass(frozen=True, repr=False)
class Interface(Terms):
    target: Target
    host: Host
    problem_type: Problem
    macro_tile: tuple[int, int]
    threads: int
    helper_roles: tuple[str, ...]

    @property
    def arch(self) -> str:
        return self.target.name

    @property
    def split(self) -> Split:
        return SPLITS[self.launch.split]

    def __repr__(self) -> str:
        return f"<solution {self.name}>"


AnyInterface = TypeVar("AnyInterface", bound=Interface)


def on_part(
    solutions: Iterable[AnyInterface], compute_units: int | None, device: Device | None = None
) -> list[AnyInterface]:
    """The solutions as they are chosen and launched with so many CUs, or on a device, or both.

    With a device, those of other targets are left out.
    """
    if compute_units is None and device is None:
        return list(solutions)
    if compute_units is not None and compute_units not in range(1, MAX_COMPUTE_UNITS + 1):
        raise Error(f"compute_units must be 1 to {MAX_COMPUTE_UNITS}, not {compute_units!r}")
    names = [device.arch] if device else TARGETS
    parts = {name: TARGETS[name].on(device, compute_units and int(compute_units)) for name in names}
    return [replace(each, target=parts[each.arch]) for each in solutions if each.arch in parts]
