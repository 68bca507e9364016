"""The library that came with hipBLASLt, read far enough to know that ours can join it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgpack

from tensilegen.errors import Error
from tensilegen.export.hipblaslt import names
from tensilegen.export.hipblaslt.predicates import Node
from tensilegen.export.hipblaslt.releases import RELEASES, SUPPORTED, Release
from tensilegen.export.output import RECORD
from tensilegen.isa.targets import TARGETS

# A host's loader and its launch code change together, so these keys tell which host it is for.
_SECTIONS = ("sizeMapping", "problemType", "internalArgsSupport")


@dataclass(frozen=True)
class Stock:
    folder: Path
    mapping: Mapping[int, str]  # the first solution index of each file, and that file's stem
    indexes: Mapping[str, Node]  # the index file of each of our targets that it serves
    next_index: int  # above that of every solution, whichever chip it is for
    sample: Node  # one of its solutions

    def release(self, models: Mapping[str, Node]) -> Release:
        """`models` has a solution as we write it for each release."""
        theirs = _keys(self.sample)
        differences = {name: theirs ^ _keys(model) for name, model in models.items()}
        nearest = min(differences, key=lambda name: len(differences[name]))
        if differences[nearest]:
            key = min(differences[nearest])
            raise Error(
                f"{self.folder} is from another hipBLASLt, whose solutions"
                f" {'have' if key in theirs else 'lack'} {key}; {SUPPORTED}"
            )
        return RELEASES[nearest]


def read_stock(folder: Path) -> Stock:
    if (folder / RECORD).exists():
        raise Error(f"{folder} is an export; name hipBLASLt's own library, and build ours as one")
    _check_version(folder)
    with _reading(folder / names.MAPPING_FILE) as mapping:
        # An installation may lack the files of other chips.
        paths = [folder / f"{mapping[first]}.dat" for first in sorted(mapping, key=int.__neg__)]
        last = next(filter(Path.exists, paths), paths[0])
    with _reading(last) as content:
        highest = max(*mapping, *(solution["index"] for solution in content["solutions"]))
        sample = {section: dict(content["solutions"][0][section]) for section in _SECTIONS}
    paths_by_arch = {arch: folder / names.index_file(arch) for arch in TARGETS}
    indexes = {arch: _index(path) for arch, path in paths_by_arch.items() if path.exists()}
    return Stock(folder, mapping, indexes, highest + 1, sample)


def _check_version(folder: Path) -> None:
    """In an installation, libhipblaslt.so.1.2 lies beside hipblaslt/library."""
    for library in folder.resolve().parent.parent.glob("libhipblaslt.so.*.*"):
        version = ".".join(library.name.split(".")[2:4])
        if all(version != release.hipblaslt for release in RELEASES.values()):
            raise Error(f"{folder} belongs to hipBLASLt {version} ({library.name}); {SUPPORTED}")
    for pattern in ("*.dat.zlib", "TensileLiteLibrary_lazy_gfx*", "gfx*/*.dat*"):
        if found := next(folder.glob(pattern), None):
            raise Error(f"{found} belongs to a later hipBLASLt; {SUPPORTED}")


def _index(path: Path) -> Node:
    with _reading(path) as index:
        if index["library"]["type"] != "Hardware":
            raise Error(f"{path} does not begin by choosing the hardware; {SUPPORTED}")
        for stem in _placeholders(index["library"]):
            if not path.with_name(f"{stem}.dat").is_file():
                raise Error(f"{path.parent} lacks {stem}.dat, which {path.name} names")
        return dict(index)


def _placeholders(library: Node) -> Iterator[str]:
    if library["type"] == "Placeholder":
        yield library["value"]
    rows = (row["library"] for row in library.get("rows", ()))
    for child in (*rows, *library.get("map", {}).values()):
        yield from _placeholders(child)


def _keys(solution: Node) -> set[str]:
    return {f"{section}.{key}" for section in _SECTIONS for key in solution[section]}


@contextmanager
def _reading(path: Path) -> Iterator[Any]:
    try:
        yield msgpack.unpackb(path.read_bytes(), strict_map_key=False)
    except OSError as error:
        raise Error(
            f"cannot read {path}: {error.strerror}; name the folder of hipBLASLt's kernels, such"
            f" as /opt/rocm/lib/hipblaslt/library. Note that {SUPPORTED}"
        ) from error
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise Error(f"{path} is damaged, or no Tensile library: {error!r}") from error
