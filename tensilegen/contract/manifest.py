"""Reads and writes manifest.json."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from tensilegen.contract.format_1 import upgraded
from tensilegen.contract.hosts import HOSTS, Argument
from tensilegen.contract.interface import Interface
from tensilegen.contract.problem import problem_of_record
from tensilegen.contract.records import FORMAT, KernelRecord, Keys, Manifest, SolutionRecord, known
from tensilegen.contract.splits import SPLITS
from tensilegen.errors import Error
from tensilegen.isa.formats import Format
from tensilegen.isa.targets import TARGETS

MANIFEST = "manifest.json"
MAX_BYTES = 2**31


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
    macro_tile: tuple[int, int]
    args: tuple[Argument, ...]


@dataclass(frozen=True, repr=False)
class Solution(Interface):
    """One that is built."""

    kernel: Kernel
    helpers: Mapping[str, Kernel]  # by role, or by `role/type` if only for that type of bias
    problem: Keys
    parameters: Keys
    derived: Keys
    checks_codes: bool

    @property
    def kernels(self) -> tuple[Kernel, ...]:
        return self.kernel, *self.helpers.values()

    def helper(self, role: str, bias_type: Format | None) -> Kernel:
        return self.helpers.get(f"{role}/{bias_type and bias_type.name}", self.helpers[role])


class _Header(msgspec.Struct):
    format: int
    kernels: msgspec.Raw
    solutions: msgspec.Raw


def read_manifest(folder: Path) -> Manifest:
    path = folder.absolute() / MANIFEST
    try:
        if (not path.is_file() and path.exists()) or path.stat().st_size > MAX_BYTES:
            raise Error(f"{path} is no plain file of up to {MAX_BYTES >> 30} GiB")
        content = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
        version = msgspec.json.decode(content, type=_Header).format
        if version == 1:
            return msgspec.convert(upgraded(msgspec.json.decode(content)), Manifest)
        if version != FORMAT:
            raise Error(
                f"{path} has format {version} and this release reads formats 1 to {FORMAT};"
                " a newer format needs a newer tensilegen"
            )
        return msgspec.json.decode(content, type=Manifest)
    except OSError as error:
        raise Error(
            f"cannot read {path}: {error.strerror}; name a folder that `tensilegen build` wrote"
        ) from error
    except (ValueError, RecursionError) as error:
        raise Error(f"{path} is damaged: {error}") from error


def read_solutions(folder: Path) -> tuple[Solution, ...]:
    """Every solution of the library in a folder, for all its targets."""
    manifest, root = read_manifest(folder), folder.absolute()
    kernels = {record.name: _kernel(record, root) for record in manifest.kernels}
    try:
        return tuple(_solution(record, kernels) for record in manifest.solutions)
    except ValueError as error:
        raise Error(f"{root / MANIFEST} is damaged: {error}") from error


def _kernel(record: KernelRecord, folder: Path) -> Kernel:
    source = File(folder / record.source, record.sha256.source)
    code_object = File(folder / record.code_object, record.sha256.code_object)
    return Kernel(record.name, source, code_object, record.threads, record.macro_tile, record.args)


def _solution(record: SolutionRecord, kernels: Mapping[str, Kernel]) -> Solution:
    problem, kernel, launch = (
        problem_of_record(record.problem),
        known(kernels, "kernel", record.kernel),
        record.launch,
    )
    roles = tuple(role for role in record.helpers if "/" not in role)
    split = known(SPLITS, "split", launch.split)
    if not split.sequence(roles) or split.is_stream_k != bool(launch.stream_k):
        raise ValueError(f"the helpers or the stream_k of {record.name} do not suit its split")
    if unknown := set(record.activations) - set(problem.activations):
        raise ValueError(f"the activations of {record.name} include {min(unknown)!r}")
    # With too little, the kernel would write past the workspace.
    for term, needed in vars(split.workspace(problem, kernel.macro_tile, kernel.threads)).items():
        if getattr(record.workspace, term) < needed:
            raise ValueError(f"the workspace of {record.name} needs {term} {needed}")
    swizzled = problem.has_mx_scales and launch.mx_scale_format == "HostPreSwizzle"
    return Solution(
        **record.terms(),
        target=known(TARGETS, "arch", record.arch),
        host=known(HOSTS, "host", record.host),
        problem_type=replace(problem, activations=record.activations, scales_swizzled=swizzled),
        macro_tile=kernel.macro_tile,
        threads=kernel.threads,
        helper_roles=roles,
        kernel=kernel,
        helpers={role: known(kernels, "helper", name) for role, name in record.helpers.items()},
        problem=record.problem,
        parameters=record.parameters,
        derived=record.derived,
        checks_codes=record.checks_codes,
    )


def json_chunks(members: Mapping[str, int | Iterable[object]]) -> Iterator[bytes]:
    """A JSON object with a line for each record of its lists, which are never held whole."""
    for position, (key, value) in enumerate(members.items()):
        yield f'{"," if position else "{"}\n"{key}": '.encode()
        if isinstance(value, int):
            yield b"%d" % value
            continue
        yield b"["
        for index, record in enumerate(value):
            yield b",\n"[index == 0 :] + msgspec.json.encode(record)
        yield b"\n]"
    yield b"\n}\n"
