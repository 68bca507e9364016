"""Reads manifest.json into typed, frozen records."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from tensilegen.errors import Error
from tensilegen.isa.abi import ARGUMENT_KINDS, activations_of
from tensilegen.isa.formats import FORMATS, Format
from tensilegen.isa.targets import TARGETS, Target

FORMAT = 1
MAX_COMPUTE_UNITS = 4096
Record = Mapping[str, Any]
T = TypeVar("T", "Conditions", "LaunchValues", "Workspace")


@dataclass(frozen=True)
class File:
    path: Path
    sha256: str

    def checked(self) -> Path:
        """The path, once its bytes are known to be those that were built."""
        try:
            content = self.path.read_bytes()
        except OSError as error:
            raise Error(f"cannot read {self.path}: {error.strerror}; build it again") from error
        if hashlib.sha256(content).hexdigest() != self.sha256:
            raise Error(
                f"{self.path} is damaged: its checksum is not the manifest's; build it again"
            )
        return self.path


@dataclass(frozen=True)
class Kernel:
    name: str
    source: File
    code_object: File
    threads: int
    macro_tile: tuple[int, ...]
    args: tuple[tuple[str, int, str], ...]  # name, offset and struct code
    vgprs: int = 0
    agprs: int = 0
    lds_bytes: int = 0


class TunedSize(NamedTuple):
    size: tuple[int, int, int, int]  # M, N, batch, K
    compute_units: int | None  # None for the target's usual count


@dataclass(frozen=True)
class Signature:
    """What a solution computes. Pairs are for A and B."""

    types: tuple[Format, ...]
    mac_types: tuple[Format, ...]
    k_contiguous: tuple[bool, ...]
    block_scaled: tuple[bool, ...]
    swizzled: tuple[bool, ...]
    dest_type: Format
    compute_type: Format
    use_beta: bool
    scale_ab: str
    scale_cd: bool
    alpha_vector_axes: frozenset[int]  # 0 is M, 1 is N; empty without the feature
    bias_axes: frozenset[int]
    bias_types: tuple[Format, ...]
    activations: tuple[str, ...]
    e_type: Format | None
    amax_type: Format | None


@dataclass(frozen=True)
class Conditions:
    m_multiple: int
    n_multiple: int
    k_multiple: int
    a_alignment: int
    b_alignment: int
    step_span: int
    counters: int


@dataclass(frozen=True)
class LaunchValues:
    split: str
    depth_u: int
    gsu: int
    gsu_coalesced: bool
    gsu_round_robin: bool
    stream_k: int
    wgm: int
    wgm_xcc: int
    wgm_xcc_group: int
    stagger_u: int
    stagger_shift: int
    stagger_mapping: int
    mx_scale_format: str


@dataclass(frozen=True)
class Workspace:
    bytes_per_element: int
    bytes_per_element_and_split: int
    bytes_per_workgroup: int
    amax_bytes_per_workgroup: int
    counters_per_tile: int
    counters_per_workgroup: int


@dataclass(frozen=True, repr=False)
class Solution:
    name: str
    target: Target
    kernel: Kernel
    helpers: Mapping[str, Kernel]
    problem: Record  # these three in Tensile's names
    parameters: Record
    derived: Record
    signature: Signature
    conditions: Conditions
    fast_alignment: tuple[int, int]  # bytes, of A and B; with less the kernel is much slower
    launch: LaunchValues
    workspace: Workspace
    reproducible: bool
    position_independent: bool
    tuned_sizes: tuple[TunedSize, ...]
    checks_codes: bool  # whether an unknown activation or bias type gives NaN

    @property
    def arch(self) -> str:
        return self.target.name

    @property
    def kernels(self) -> tuple[Kernel, ...]:
        return self.kernel, *self.helpers.values()

    def __repr__(self) -> str:
        return f"<solution {self.name}>"


def read_solutions(folder: Path) -> tuple[Solution, ...]:
    """Every solution of the library in a folder, for all its targets."""
    path = folder.absolute() / "manifest.json"
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format"] != FORMAT:
            raise Error(
                f"{path} has format {manifest['format']!r} and this release reads format {FORMAT};"
                " a newer format needs a newer tensilegen"
            )
        return solutions_of(manifest, path.parent)
    except OSError as error:
        raise Error(
            f"cannot read {path}: {error.strerror}; name a folder that `tensilegen build` wrote"
        ) from error
    except KeyError as error:
        raise Error(f"{path} is damaged: {error} is missing or unknown") from error
    except (ValueError, TypeError, AttributeError) as error:
        raise Error(f"{path} is damaged: {error}") from error


def solutions_of(manifest: Record, folder: Path) -> tuple[Solution, ...]:
    kernels = {record["name"]: _kernel(record, folder) for record in manifest["kernels"]}
    return tuple(_solution(record, kernels) for record in manifest["solutions"])


def _kernel(record: Record, folder: Path) -> Kernel:
    source, code_object = (
        File(folder / record[key], record["sha256"][key]) for key in ("source", "code_object")
    )
    return Kernel(
        record["name"],
        source,
        code_object,
        int(record["threads"]),
        tuple(int(size) for size in record["macro_tile"]),
        tuple((a["name"], int(a["offset"]), ARGUMENT_KINDS[a["kind"]]) for a in record["args"]),
        *(int(record.get(key, 0)) for key in ("vgprs", "agprs", "lds_bytes")),
    )


def _solution(record: Record, kernels: Mapping[str, Kernel]) -> Solution:
    conditions = _typed(Conditions, record["conditions"])
    fast_a, fast_b = record.get("fast_alignment", (conditions.a_alignment, conditions.b_alignment))
    return Solution(
        name=record["name"],
        target=TARGETS[record["arch"]],
        kernel=kernels[record["kernel"]],
        helpers={role: kernels[name] for role, name in record["helpers"].items()},
        problem=record["problem"],
        parameters=record["parameters"],
        derived=record["derived"],
        signature=_signature(record),
        conditions=conditions,
        checks_codes="activations" in record,
        fast_alignment=(int(fast_a), int(fast_b)),
        launch=_typed(LaunchValues, record["launch"]),
        workspace=_typed(Workspace, record["workspace"]),
        reproducible=record["reproducible"],
        position_independent=record["position_independent"],
        tuned_sizes=tuple(map(_tuned_size, record.get("tuned_sizes", ()))),
    )


def _signature(record: Record) -> Signature:
    signature = signature_of(record["problem"])
    # Kernels whose record lists no activations were built before swish and clamp existed.
    unlisted = (name for name in signature.activations if name not in ("swish", "clamp"))
    return replace(signature, activations=tuple(record.get("activations", unlisted)))


def _tuned_size(record: Record) -> TunedSize:
    m, n, batch, k = map(int, record["size"])
    return TunedSize((m, n, batch, k), record["compute_units"] and int(record["compute_units"]))


def on_part(solutions: Iterable[Solution], compute_units: int | None) -> list[Solution]:
    """The solutions as they are chosen and launched on a device with so many CUs, if given."""
    if compute_units is None:
        return list(solutions)
    if compute_units not in range(1, MAX_COMPUTE_UNITS + 1):
        raise Error(f"compute_units must be 1 to {MAX_COMPUTE_UNITS}, not {compute_units!r}")
    parts = {
        name: replace(each, compute_units=int(compute_units)) for name, each in TARGETS.items()
    }
    return [replace(solution, target=parts[solution.arch]) for solution in solutions]


def _typed(kind: type[T], record: Record) -> T:
    """Keys that a later release adds are passed over."""
    values: dict[str, Any] = {field.name: record[field.name] for field in fields(kind)}
    for field in fields(kind):
        if isinstance(field.type, type) and not isinstance(values[field.name], field.type):
            raise TypeError(f"{field.name} is {values[field.name]!r}, no {field.type.__name__}")
    return kind(**values)


def signature_of(problem: Record) -> Signature:
    formats = {entry.letter: entry for entry in FORMATS.values()}
    compute_type = formats[problem["ComputeDataType"]]
    return Signature(
        types=tuple(formats[problem[f"DataType{side}"]] for side in "AB"),
        mac_types=tuple(formats[problem[f"MacDataType{side}"]] for side in "AB"),
        k_contiguous=(bool(problem["TransposeA"]), not problem["TransposeB"]),
        block_scaled=tuple(bool(problem[f"MXBlock{side}"]) for side in "AB"),
        swizzled=tuple(bool(problem[f"SwizzleTensor{side}"]) for side in "AB"),
        dest_type=formats[problem["DestDataType"]],
        compute_type=compute_type,
        use_beta=problem["UseBeta"],
        scale_ab=problem["UseScaleAB"],
        scale_cd=problem["UseScaleCD"],
        alpha_vector_axes=_axes(problem["UseScaleAlphaVec"]),
        bias_axes=_axes(problem["UseBias"]),
        bias_types=tuple(formats[letter] for letter in problem["BiasDataTypeList"]),
        activations=activations_of(problem["ActivationType"], compute_type.name),
        e_type=formats[problem["DataTypeE"]] if problem["UseE"] else None,
        amax_type=formats[problem["DataTypeAmaxD"]] if problem["OutputAmaxD"] else None,
    )


def _axes(bits: int) -> frozenset[int]:
    return frozenset(axis for axis in (0, 1) if bits >> axis & 1)
