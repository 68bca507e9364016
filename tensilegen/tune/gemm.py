"""What every reader of a workload gives: GEMMs, with their problem types in Tensile's names."""

from collections.abc import Mapping
from dataclasses import dataclass

from tensilegen.config.sizes import PACKED, Size, Strides

PLAIN_SCALES = ("NoSwizzle",)
SWIZZLED_SCALES = ("HostPreSwizzle",)


@dataclass(frozen=True)
class Gemm:
    where: str
    problem_type: Mapping[str, object]  # with hashable values
    size: Size
    calls: int = 1
    strides: Strides = PACKED
    scale_formats: tuple[str, ...] = PLAIN_SCALES  # each that its MX scales may have
    doubts: tuple[str, ...] = ()  # for the user


@dataclass(frozen=True)
class Hints:
    """What the command line says of inputs that do not say everything themselves."""

    type: str | None = None
    dest_type: str | None = None
    layout: str | None = None
    tensor_parallel: int | None = None
    tokens: tuple[int, ...] = ()
