"""The releases of ROCm whose hipBLASLt has run our exports."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from tensilegen.errors import Error


@dataclass(frozen=True)
class Release:
    rocm: str
    hipblaslt: str  # as in the name of libhipblaslt.so.1.2
    argument_flags: Mapping[str, bool]  # the keys of internalArgsSupport that not all of them have


RELEASES = MappingProxyType(
    {
        each.rocm: each
        for each in (Release("7.2", "1.2", {"useSFC": False}), Release("7.1", "1.1", {}))
    }
)
NEWEST = RELEASES["7.2"]
SUPPORTED = (
    f"this export has been run only with ROCm {' and '.join(RELEASES)};"
    " for a later one use `export custom-kernels`"
)


def release_named(name: str) -> Release:
    """7.2.4 means 7.2."""
    if release := RELEASES.get(".".join(name.split(".")[:2])):
        return release
    raise Error(f"cannot export for ROCm {name}: {SUPPORTED}")
