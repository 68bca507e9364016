"""Writes the host's files: an index for each target, and solutions and code for each type."""

import shutil
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgpack

from tensilegen.contract.manifest import Kernel, Solution, read_solutions
from tensilegen.errors import Error
from tensilegen.export.hipblaslt import names
from tensilegen.export.hipblaslt.adapt import plan_for_host
from tensilegen.export.hipblaslt.index import Part, index_of, parts_of
from tensilegen.export.hipblaslt.records import solution_record
from tensilegen.export.hipblaslt.releases import NEWEST, RELEASES, Release, release_named
from tensilegen.export.hipblaslt.stock import Stock, read_stock
from tensilegen.export.hipblaslt.tables import is_unconditional, library_node
from tensilegen.export.output import ExportReport, check_destination, replacing
from tensilegen.export.staging import staged
from tensilegen.toolchain import shared_toolchain
from tensilegen.workers import Tools, Workers


def export_hipblaslt(
    folder: Path,
    out: Path,
    onto: Path | None = None,
    tools: Tools | None = None,
    *,
    host: str | None = None,
    verify: bool = True,
) -> ExportReport:
    """`host` is a release of ROCm, such as "7.2"."""
    asked = None if host is None else release_named(host)
    stored = read_solutions(folder)
    check_destination(out, folder, *filter(None, [onto]))
    stock = read_stock(onto) if onto else None
    tools = tools or Tools(Workers(1))
    with staged(stored, plan_for_host, tools, verify) as built:
        if not built.solutions:
            return ExportReport({}, built.left_out)
        release = _release(asked, stock, built.solutions[0])
        parts = parts_of(built.solutions)
        offered = (solution.name for part in parts for solution in part.tables.offered)
        indices = {name: i for i, name in enumerate(offered, stock.next_index if stock else 0)}
        warnings = [*_changed_splits(stored, built.solutions), *_gaps(parts, stock)]
        report = ExportReport(indices, built.left_out, warnings)
        with replacing(out, report) as new:
            if stock:
                _copy(stock.folder, new)
            for name, content in _library_files(parts, indices, release, stock):
                (new / name).write_bytes(msgpack.packb(content))
            _link(parts, new, tools)
    return report


def _release(asked: Release | None, stock: Stock | None, any_solution: Solution) -> Release:
    if stock is None:
        return asked or NEWEST
    found = stock.release({n: solution_record(any_solution, 0, r) for n, r in RELEASES.items()})
    if asked not in (None, found):
        raise Error(f"{stock.folder} is from ROCm {found.rocm}; leave out --host")
    return found


def _copy(source: Path, folder: Path) -> None:
    shutil.copytree(source, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
    folder.chmod(0o755)  # the copy took the mode of the stock folder, which may be read-only


def _library_files(
    parts: Sequence[Part], indices: Mapping[str, int], release: Release, stock: Stock | None
) -> Iterator[tuple[str, object]]:
    mapping = dict(stock.mapping if stock else {})
    for part in parts:
        records = [solution_record(s, indices[s.name], release) for s in part.tables.offered]
        library = library_node(part.tables, indices)
        yield f"{part.stem}.dat", {"solutions": records, "library": library}
        mapping[records[0]["index"]] = part.stem
    yield names.MAPPING_FILE, mapping
    for arch in dict.fromkeys(part.arch for part in parts):
        theirs = stock.indexes.get(arch) if stock else None
        yield names.index_file(arch), index_of([p for p in parts if p.arch == arch], theirs)


def _link(parts: Sequence[Part], folder: Path, tools: Tools) -> None:
    """A stock library's helpers are linked already, so ours travel with their main kernels."""
    toolchain = shared_toolchain(tools.llvm)
    targets = {k: part.arch for part in parts for s in part.tables.offered for k in s.kernels}

    def assemble(kernel: Kernel) -> Path:
        relocatable = kernel.source.path.with_suffix(".o")
        toolchain.compile(kernel.source.checked(), relocatable, targets[kernel])
        return relocatable

    with ThreadPoolExecutor(tools.workers.jobs) as pool:
        objects = dict(zip(targets, pool.map(assemble, targets), strict=True))
    for part in parts:
        own = sorted({objects[k] for each in part.tables.offered for k in each.kernels})
        toolchain.link(own, folder / f"{part.stem}.co")
        # The host opens this file at start, and reports an error if it is missing.
        helpers = folder / f"Kernels.so-000-{part.arch}.hsaco"
        if not any(folder.glob(f"{helpers.stem}*")):
            toolchain.link(own[:1], helpers)


def _changed_splits(stored: Sequence[Solution], exported: Sequence[Solution]) -> Iterator[str]:
    before = {solution.name: solution.launch.split for solution in stored}
    changes = Counter((before[solution.name], solution.launch.split) for solution in exported)
    for (old, new), count in changes.items():
        if old != new:
            yield (
                f"hipBLASLt cannot safely launch the {old} split of {count} of the solutions,"
                f" so they are exported {'unsplit' if new == 'none' else f'with {new}'}"
            )


def _gaps(parts: Sequence[Part], stock: Stock | None) -> Iterator[str]:
    for part in parts:
        if stock and part.arch in stock.indexes:
            if not part.tables.exact:
                yield (
                    f"{part.stem} has no tuned sizes, so it serves only calls that the stock"
                    " library cannot; export a library that was built from logic files"
                )
        elif not any(map(is_unconditional, part.tables.offered)):
            yield (
                f"every solution of {part.stem} needs sizes that are multiples,"
                " so some calls will find none"
            )
