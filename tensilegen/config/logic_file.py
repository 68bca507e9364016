"""Reading a library-logic file: tuned solutions, and the sizes at which each won."""

import math
from collections import defaultdict
from collections.abc import Mapping
from types import MappingProxyType

from tensilegen.config.document import Node
from tensilegen.config.key import Findings, Settings, Unsupported
from tensilegen.config.keys import PROBLEM_KEYS, SOLUTION_KEYS
from tensilegen.config.problem_type import read_problem_type, resolve_problem, split_stored_keys
from tensilegen.config.sizes import Size, read_size
from tensilegen.config.sweep import InputFile, Sweep, TableRow
from tensilegen.config.target_names import header_targets
from tensilegen.config.values import Whole, Word
from tensilegen.contract.problem import Problem
from tensilegen.errors import Rejected
from tensilegen.isa.targets import TARGETS

_POSITIONS = (
    *("MinimumRequiredVersion", "ScheduleName", "ArchitectureName", "DeviceNames", "ProblemType"),
    *("Solutions", "IndexOrder", "ExactLogic", "RangeLogic", "TileSelectionIndices", "PerfMetric"),
    "LibraryType",
)
_WITHOUT_EXACT_SIZES = (
    *("Range", "FreeSize", "Prediction", "MLPClassification", "DecisionTree", "Matching"),
    *("Euclidean", "JSD", "Manhattan", "Ratio", "Random"),
)
_LIBRARY_TYPE = Word(("Equality", "GridBased", *_WITHOUT_EXACT_SIZES))
# Tensile stores it beside WorkGroup, from which it derives it again on loading.
_DERIVED = "LocalSplitU"
_FEATURE_KEYS = frozenset(
    name for name, key in PROBLEM_KEYS.keys.items() if isinstance(key, Unsupported)
)

# For those who write a logic file.
SCHEDULE_NAMES = MappingProxyType({"gfx942": "aquavanjaram", "gfx950": "gfx950"})
INDEX_ORDER = (2, 3, 0, 1)  # Tensile's properties for M, N, batch and K

# A stored solution was tuned under Tensile's defaults, and keeps them where a config's differ.
LOGIC_DEFAULTS = MappingProxyType({"WorkGroupMappingXCC": 1})
TUNING_RECORD = "TensilegenTuning"  # the key under which `tune` says how it ranked each size
# Before that key, `tune` wrote this comment, and exactly these keys in the problem type.
_FIRST_TUNE_COMMENT = b"# Made by `tensilegen tune`"
_FIRST_TUNE_KEYS = frozenset(
    "OperationType DataType DataTypeA DataTypeB MacDataTypeA MacDataTypeB DestDataType "  # noqa: SIM905
    "ComputeDataType DataTypeE DataTypeAmaxD BiasDataTypeList UseE Activation ActivationType "
    "OutputAmaxD TransposeA TransposeB UseBeta UseScaleAB UseScaleCD UseScaleAlphaVec UseBias "
    "MXBlockA MXBlockB SwizzleTensorA SwizzleTensorB HighPrecisionAccumulate Batched".split()
)


def is_logic_file(root: Node) -> bool:
    return isinstance(root.value, list) or (
        isinstance(root.value, dict) and "Solutions" in root.value
    )


def is_from_tune(root: Node, data: bytes) -> bool:
    """An editor may have changed the keys, and a YAML tool may have dropped the comment."""
    if not isinstance(root.value, dict) or "ProblemType" not in root.value:
        return False
    keys = root.value["ProblemType"].mapping("ProblemType").keys()
    return TUNING_RECORD in root.value or _FIRST_TUNE_COMMENT in data or keys == _FIRST_TUNE_KEYS


def read_logic_file(root: Node, data: bytes, findings: Findings) -> InputFile:
    parts = _parts(root)
    header, unknown = split_stored_keys(parts["ProblemType"])
    problem = {**read_problem_type(header, findings), **unknown}
    # Those first files of `tune` left MXScaleFormat out for plain scales.
    is_plain = is_from_tune(root, data) and TUNING_RECORD not in root.mapping("a logic file")
    implied = {"MXScaleFormat": "NoSwizzle"} if is_plain else {}
    defaults = (
        parts["DefaultSolution"].mapping("DefaultSolution") if "DefaultSolution" in parts else {}
    )
    inherited = _stored_settings(defaults, findings)
    solutions = parts["Solutions"].items()
    rows = _rows(parts, len(solutions))
    sweeps = []
    for position, solution in enumerate(solutions):
        stored = solution.mapping("a solution")
        nodes = defaults | stored
        settings = {**LOGIC_DEFAULTS, **implied, **inherited, **_stored_settings(stored, findings)}
        if settings.get("WorkGroupMapping") == 0 and _is_before_version_5(parts):
            settings["WorkGroupMapping"] = 1  # 0 has since come to mean "choose"
        is_custom = settings.get("CustomKernelName") or settings.get("CustomKernel")
        own = problem if is_custom else _own_problem(nodes, problem)
        tuned = _servable(rows[position], settings, findings)
        sweeps.append(Sweep(solution.where, own, ((settings,),), tuned=tuned))
    return InputFile(tuple(sweeps), header_targets(parts.get("ArchitectureName")))


def _stored_settings(nodes: Mapping[str, Node], findings: Findings) -> Settings:
    known = SOLUTION_KEYS.known(nodes)
    known.pop(_DERIVED, None)
    return SOLUTION_KEYS.read(known, findings)


def _parts(root: Node) -> dict[str, Node]:
    """Either form as the dict form."""
    if isinstance(root.value, list):
        parts = dict(zip(_POSITIONS, root.value, strict=False))
    else:
        parts = dict(root.mapping("a logic file"))
    if "ProblemType" not in parts or "Solutions" not in parts:
        raise root.error(
            "a library-logic file needs a ProblemType and Solutions, as items 5 and 6 of its "
            "list or as keys; a benchmark config is a mapping with BenchmarkProblems"
        )
    device = parts.get("ArchitectureName")
    if device and isinstance(device.value, dict):
        parts["ArchitectureName"] = device.value.get("Architecture", device)
        if "CUCount" in device.value:
            parts["CUCount"] = device.value["CUCount"]
    return {name: node for name, node in parts.items() if node.value or name in _POSITIONS[4:6]}


def _is_before_version_5(parts: Mapping[str, Node]) -> bool:
    version = parts.get("MinimumRequiredVersion")
    if version and isinstance(version.value, dict):
        version = version.value.get("MinimumRequiredVersion")
    return version is not None and version.text("MinimumRequiredVersion").startswith("4.")


def _own_problem(solution: Mapping[str, Node], header: Settings) -> Settings:
    """A solution may leave out keys of the header's problem type, but not contradict it.

    One that asks for a feature that is not built is rejected by itself.
    """
    nodes = {name: solution[name] for name in _FEATURE_KEYS if name in solution}
    unknown: Settings = {}
    if "ProblemType" in solution:
        known, unknown = split_stored_keys(solution["ProblemType"])
        nodes |= known.mapping("ProblemType")
    own = {**PROBLEM_KEYS.read(nodes, Findings()), **unknown}
    if not own or (meant := _meaning(header)) is None:
        return header
    merged = {**header, **own}
    if _meaning(merged) not in (None, meant):
        culprits = [key for key in own if _meaning({**header, key: own[key]}) != meant]
        keys = ", ".join(culprits or [key for key in own if own[key] != header.get(key)])
        raise solution["ProblemType"].error(
            f"this solution's ProblemType differs from the file's in {keys}"
        )
    return merged


def _meaning(settings: Settings) -> Problem | None:
    """None if it is rejected."""
    try:
        return resolve_problem(settings, next(iter(TARGETS.values())))
    except Rejected:
        return None


def _rows(parts: Mapping[str, Node], solutions: int) -> dict[int, list[tuple[Node, TableRow]]]:
    """The table's rows by the position of their solution, since SolutionIndex values repeat."""
    rows = defaultdict(list)
    kind = _LIBRARY_TYPE.read(parts["LibraryType"], "LibraryType") if "LibraryType" in parts else ""
    has_sizes = "ExactLogic" in parts and kind not in _WITHOUT_EXACT_SIZES
    units = Whole(1, 4096).read(parts["CUCount"], "CUCount") if "CUCount" in parts else None
    for row in parts["ExactLogic"].items() if has_sizes else []:
        if len(row.items()) != 2 or len(row.items()[1].items()) != 2:
            raise row.error("a row of the size table must be [[M, N, batch, K], [solution, speed]]")
        size, winner = row.items()
        index, speed = winner.items()
        position = Whole(0, solutions - 1).read(index, "a row's solution")
        rows[position].append((row, TableRow(read_size(size, "a row"), _speed(speed), units)))
    return rows


def _speed(node: Node) -> float:
    """Speeds are mostly placeholders, so one that is no number is as good as none."""
    try:
        speed = float(node.text("a row's speed"))
    except ValueError:
        return 0.0
    return speed if math.isfinite(speed) else 0.0


def _servable(
    rows: list[tuple[Node, TableRow]], settings: Settings, findings: Findings
) -> tuple[TableRow, ...]:
    broken = [(row, key) for row, tuned in rows if (key := _broken_assert(tuned.size, settings))]
    if broken:
        row, key = broken[0]
        findings.warnings.append(
            f"{row.where}: this size breaks its solution's {key} of {settings[key]}, so another "
            f"solution will serve it (sizes affected: {len(broken)})"
        )
    return tuple(tuned for _, tuned in rows if not _broken_assert(tuned.size, settings))


def _broken_assert(size: Size, settings: Settings) -> str | None:
    extents = {"Free0": size.m, "Free1": size.n, "Summation": size.k}
    keys = {f"Assert{index}ElementMultiple": extent for index, extent in extents.items()}
    return next((key for key, extent in keys.items() if extent % settings.get(key, 1)), None)
