"""Writes the folder that HIPBLASLT_TENSILE_LIBPATH takes, for the gfx942 host of 7d9fb683."""

import hashlib
import json
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgpack

from tensilegen.derive import Kernel as Plan
from tensilegen.library.export import host, predicates
from tensilegen.library.export.helpers import behaviour, host_helpers
from tensilegen.library.export.linking import Linker
from tensilegen.library.export.output import Outcome, check_destination, replacing
from tensilegen.library.export.predicates import Node, node
from tensilegen.library.export.records import solution_record
from tensilegen.library.export.stock import Stock, read_stock
from tensilegen.library.export.tables import (
    Tables,
    choosing,
    is_unconditional,
    library_node,
    tables_for,
)
from tensilegen.runtime.manifest import Signature, Solution, read_solutions
from tensilegen.toolchain import find_toolchain


@dataclass
class _Admission:
    """Sorts solutions into those that the host can launch, only unsplit, or not at all."""

    by_type: dict[Signature, list[Solution]] = field(default_factory=dict)
    unsplit: set[str] = field(default_factory=set)
    left_out: dict[str, str] = field(default_factory=dict)
    helpers: dict[str, Plan] = field(default_factory=dict)
    helpers_of: dict[Signature, set[str]] = field(default_factory=lambda: defaultdict(set))

    def consider(self, solution: Solution) -> None:
        if reason := next(host.obstacles(solution), None):
            self.left_out[solution.name] = reason
            return
        reason = next(host.split_obstacles(solution), None) or self._claim_helpers(solution)
        if reason and (solution.launch.gsu > 1 or solution.launch.stream_k):
            self.left_out[solution.name] = reason
            return
        if reason:
            self.unsplit.add(solution.name)
        self.by_type.setdefault(solution.signature, []).append(solution)

    def _claim_helpers(self, solution: Solution) -> str | None:
        """The host looks a helper up by name in every code object that it has loaded."""
        plans = host_helpers(solution)
        for name, plan in plans.items():
            if behaviour(self.helpers.get(name, plan)) != behaviour(plan):
                return f"the host would name its helper {name}, as it does another problem type's"
        self.helpers = plans | self.helpers
        self.helpers_of[solution.signature].update(plans)
        return None


@dataclass(frozen=True)
class _Part:
    """One problem type: a .dat and a .co file, which the host loads when it first needs them."""

    signature: Signature
    prefix: str
    tables: Tables


def export_hipblaslt(
    folder: Path, out: Path, onto: Path | None = None, llvm: Path | None = None, jobs: int = 1
) -> Outcome:
    solutions = read_solutions(folder)
    check_destination(out, folder, *filter(None, [onto]))
    admission = _Admission()
    # Those that must split come first, since the first to ask gets a helper's name.
    for solution in sorted(solutions, key=lambda each: each.launch.gsu <= 1):
        admission.consider(solution)
    if not admission.by_type:
        return Outcome({}, admission.left_out)
    groups = sorted(admission.by_type.values(), key=lambda group: _features(group[0].signature))
    stock = read_stock(onto, solution_record(groups[0][0], 0, False)) if onto else None
    parts = [
        _Part(group[0].signature, _prefix(group[0]), tables_for(group, admission.unsplit))
        for group in groups
    ]
    names = (solution.name for part in parts for solution in part.tables.offered)
    indices = {name: i for i, name in enumerate(names, stock.next_index if stock else 0)}
    outcome = Outcome(indices, admission.left_out, list(_warnings(parts, stock)))
    with replacing(out, outcome) as new:
        if stock:
            shutil.copytree(stock.folder, new, copy_function=shutil.copyfile, dirs_exist_ok=True)
            new.chmod(0o755)  # the copy took the mode of the stock folder, which may be read-only
        _write(new / host.INDEX_FILE, _index(parts, stock))
        for part in parts:
            _write(new / f"{part.prefix}.dat", _content(part, indices, admission))
        _write_code(new, parts, admission, llvm, jobs)
    return outcome


def _features(signature: Signature) -> int:
    """A call goes to the first problem type that can serve it, so the plainest come first."""
    vectors = len(signature.bias_axes) + len(signature.alpha_vector_axes)
    scales = bool(signature.scale_ab) + signature.scale_cd
    return vectors + scales + len(signature.activations)


def _prefix(solution: Solution) -> str:
    """The host preloads what matches TensileLibrary_*_gfx942."""
    signature = solution.signature
    a, b, d = map(host.letters, (*signature.types, signature.dest_type))
    digest = hashlib.sha256(json.dumps(solution.problem, sort_keys=True).encode()).hexdigest()
    return (
        f"TensileLibrary_tensilegen_{a}{b}_{d}_{digest[:8]}_{host.operation(signature)}_{host.ARCH}"
    )


def _warnings(parts: Sequence[_Part], stock: Stock | None) -> Iterator[str]:
    for part in parts:
        if stock and not part.tables.exact:
            yield (
                f"{part.prefix} has no tuned sizes, so it serves only calls that the stock library"
                " cannot; export a library that was built from logic files"
            )
        if not stock and not any(map(is_unconditional, part.tables.offered)):
            yield (
                f"every solution of {part.prefix} needs a workspace or sizes that are multiples,"
                " so some calls will find none"
            )


def _index(parts: Sequence[_Part], stock: Stock | None) -> Node:
    anywhere = _hardware_row(parts, None, lambda part: predicates.of_problem_type(part.signature))
    if stock is None:
        return {"solutions": [], "library": choosing("Hardware", [anywhere])}
    counts = dict.fromkeys(units for part in parts for units in part.tables.exact)
    tuned = [_tuned_row(parts, units) for units in counts]
    theirs = [(row["predicate"], row["library"]) for row in stock.index["library"]["rows"]]
    return stock.index | {"library": choosing("Hardware", [*tuned, *theirs, anywhere])}


def _tuned_row(parts: Sequence[_Part], units: int | None) -> tuple[Node, Node]:
    def at_its_sizes(part: _Part) -> Node:
        sizes = node("Or", [predicates.has_size(size) for size in part.tables.exact[units]])
        return node("And", [predicates.of_problem_type(part.signature), sizes])

    return _hardware_row([p for p in parts if units in p.tables.exact], units, at_its_sizes)


def _hardware_row(
    parts: Sequence[_Part], units: int | None, test: Callable[[_Part], Node]
) -> tuple[Node, Node]:
    rows = defaultdict(list)
    for part in parts:
        rows[host.operation(part.signature)].append((test(part), node("Placeholder", part.prefix)))
    by_operation = {
        "type": "ProblemMap",
        "property": node("OperationIdentifier"),
        "map": {operation: choosing("Problem", each) for operation, each in rows.items()},
    }
    return predicates.on_hardware(units), by_operation


def _content(part: _Part, indices: Mapping[str, int], admission: _Admission) -> Node:
    def any_gsu(solution: Solution) -> bool:
        return solution.launch.split == "MultipleBuffer" and solution.name not in admission.unsplit

    return {
        "solutions": [solution_record(s, indices[s.name], any_gsu(s)) for s in part.tables.offered],
        "library": library_node(part.tables, indices),
    }


def _write(path: Path, content: Node) -> None:
    path.write_bytes(msgpack.packb(content))


def _write_code(
    folder: Path, parts: Sequence[_Part], admission: _Admission, llvm: Path | None, jobs: int
) -> None:
    kernels = {part.prefix: {s.kernel for s in part.tables.offered} for part in parts}
    shared = folder / host.HELPERS_FILE
    with tempfile.TemporaryDirectory(prefix="tensilegen-") as scratch:
        linker = Linker(find_toolchain(llvm), Path(scratch))
        linker.assemble(set().union(*kernels.values()), admission.helpers.values(), jobs)
        for part in parts:
            # A stock library's helpers are linked already, so ours travel with their kernels.
            names = {kernel.name for kernel in kernels[part.prefix]}
            names |= admission.helpers_of[part.signature]
            linker.link(names, folder / f"{part.prefix}.co")
        if not any(folder.glob(f"{shared.stem}*")):
            # The host opens this file at start, and reports an error if it is missing.
            linker.link(admission.helpers or [min(names)], shared)
