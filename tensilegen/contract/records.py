"""The records of manifest.json. The writer fills them, and msgspec checks them for the reader."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from msgspec import Meta

from tensilegen.contract.hosts import Argument
from tensilegen.contract.interface import Amount, Count, Terms

FORMAT = 2
FileName = Annotated[str, Meta(pattern=r"^[^\x00]+$")]
Keys = dict[str, Any]  # in Tensile's names
Entry = TypeVar("Entry")


def known(table: Mapping[Any, Entry], key: str, value: object) -> Entry:
    """What the value of a solution's key refers to."""
    if value not in table:
        raise ValueError(f"a solution's {key} is {value!r}, which is unknown")
    return table[value]


@dataclass(frozen=True)
class Checksums:
    source: str
    code_object: str


@dataclass(frozen=True)
class KernelRecord:
    name: str
    arch: str
    source: FileName
    code_object: FileName
    sha256: Checksums
    code_object_version: int
    threads: Annotated[int, Meta(ge=64, le=1024, multiple_of=64)]
    macro_tile: tuple[Count, Count]
    vgprs: Amount
    agprs: Amount
    sgprs: Amount
    lds_bytes: Amount
    args: tuple[Argument, ...]


@dataclass(frozen=True)
class SolutionRecord(Terms):
    kernel: str
    arch: str
    host: str
    problem: Keys
    parameters: Keys
    derived: Keys  # for people; no code reads it
    notes: tuple[str, ...]
    activations: Annotated[tuple[str, ...], Meta(min_length=1)]
    helpers: dict[str, str]
    checks_codes: bool = True  # an unknown activation or type code gives NaN


@dataclass(frozen=True)
class RejectionRecord:
    rule: str
    message: str
    count: int
    arch: str


@dataclass(frozen=True)
class Manifest:
    kernels: tuple[KernelRecord, ...] = ()
    solutions: tuple[SolutionRecord, ...] = ()
    rejected: tuple[RejectionRecord, ...] = ()
