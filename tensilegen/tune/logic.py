"""The logic files of `tune`, in Tensile's dict form: writing them, and reading them back."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from tensilegen.config import parameters_record, problem_from
from tensilegen.config.document import InputError, Node, parse
from tensilegen.config.key import Findings
from tensilegen.config.logic_file import (
    INDEX_ORDER,
    LOGIC_DEFAULTS,
    SCHEDULE_NAMES,
    TUNING_RECORD,
    is_from_tune,
    read_logic_file,
)
from tensilegen.config.parameters import Parameters
from tensilegen.config.sizes import Size, Strides, read_size
from tensilegen.config.values import Whole, Wholes, Word
from tensilegen.contract.problem import Problem, problem_record
from tensilegen.derive.plan import digest, problem_name
from tensilegen.isa.targets import TARGETS, Target

_SPELT_OUT = ("DataType", "DestDataType", "TransposeA", "TransposeB")
_ENTRIES_WIDTH = 82  # leaves room for a key before them
_RANKING = Word(("modelled", "measured"))
_STRIDES = Wholes((8,), Whole(-1, 2**63 - 1))
_ALL_MODELLED = b"Speeds are modelled"  # in the comment of a file without a tuning record


class Subject(NamedTuple):
    """What one logic file is for."""

    problem: Problem
    target: Target  # with the device's CU count
    scale_format: str  # NoSwizzle for a problem without MX scales

    def path(self, out: Path) -> Path:
        """The name spells out the common fields, and a digest stands for any others."""
        problem, target, scale_format = self
        words = [problem_name(problem)]
        if problem.dest_type != problem.a.type:
            words += ["to", problem.dest_type.name]
        features = {
            "mx": problem.has_mx_scales,
            "block": problem.has_block_scales,
            "scaled": problem.shaped("scale"),
            "bias": "bias" in problem.uses,
            "activation": problem.activation != "none",
        }
        words += [name for name, present in features.items() if present]
        record = problem_record(problem)
        if problem != problem_from({key: record[key] for key in _SPELT_OUT}, target):
            words.append(digest(sorted(record.items()), scale_format)[:6])
        if target != TARGETS[target.name]:
            words.append(f"{target.compute_units}cu")
        return out / target.name / f"{'_'.join(words)}.yaml"


@dataclass(frozen=True)
class Row:
    """The winner of a size."""

    parameters: Parameters
    gflops: float  # 0 if it was not timed
    measured: bool
    strides: frozenset[Strides] = frozenset()  # of the calls that it was tuned for


@dataclass(frozen=True)
class Logic:
    subject: Subject
    rows: Mapping[Size, Row] = field(default_factory=dict)
    spares: tuple[Parameters, ...] = ()  # solutions without a row

    @property
    def solutions(self) -> list[Parameters]:
        winners = (self.rows[size].parameters for size in sorted(self.rows))
        return list(dict.fromkeys((*winners, *self.spares)))


def read_logic(data: bytes, source: str) -> Logic:
    """Raises Error for a file that `tune` did not write, or that it could not write again."""
    root = parse(data, source, [])
    if not is_from_tune(root, data):
        raise InputError("it was not made by tune")
    found, parts = read_logic_file(root, data, Findings()), root.mapping("a logic file")
    units = parts.get("CUCount")
    target = TARGETS[found.targets[0]]
    if units and units.value:
        target = target.on(compute_units=Whole(1, 4096).read(units, "CUCount"))
    records = dict(map(_record, parts[TUNING_RECORD].items() if TUNING_RECORD in parts else ()))
    unrecorded = _ALL_MODELLED not in data, frozenset[Strides]()  # in doubt, a row is protected
    subjects, rows, solutions = set(), {}, []
    for sweep in found.sweeps:
        problem, parameters = sweep.problem(target), sweep.parameters(0)
        scale_format = parameters.mx_scale_format if problem.has_mx_scales else "NoSwizzle"
        subjects.add(Subject(problem, target, scale_format))
        solutions.append(parameters)
        for row in sweep.tuned:
            rows[row.size] = Row(parameters, row.gflops, *records.get(row.size, unrecorded))
    if len(subjects) != 1 or len(found.targets) != 1:
        raise InputError("its solutions are not of one target and one MXScaleFormat")
    winners = {row.parameters for row in rows.values()}
    return Logic(subjects.pop(), rows, tuple(each for each in solutions if each not in winners))


def _record(node: Node) -> tuple[Size, tuple[bool, frozenset[Strides]]]:
    if len(node.items()) < 2:
        raise node.error(f"an item of {TUNING_RECORD} must be [size, ranking, strides...]")
    size, ranking, *listed = node.items()
    numbers = (_STRIDES.read(each, "the strides") for each in listed)
    strides = frozenset(Strides(each[:4], each[4:]) for each in numbers)
    return read_size(size, "a size"), (_RANKING.read(ranking, "a ranking") == "measured", strides)


def logic_bytes(logic: Logic) -> bytes:
    return "".join(_lines(logic)).encode("ascii")


def _lines(logic: Logic) -> Iterator[str]:
    problem, target, scale_format = logic.subject
    rows = sorted(logic.rows.items())
    places = {parameters: place for place, parameters in enumerate(logic.solutions)}
    default, solutions = _factored([parameters_record(each) for each in places])
    widens = problem.compute_type.bits > problem.a.mac_type.bits
    head = {
        "MinimumRequiredVersion": "5.0.0",
        "ScheduleName": SCHEDULE_NAMES[target.name],
        "ArchitectureName": target.name,
        "CUCount": None if target == TARGETS[target.name] else target.compute_units,
        "DeviceNames": "fallback",
        "LibraryType": "Equality",
        "PerfMetric": "DeviceEfficiency",
        "IndexOrder": list(INDEX_ORDER),
        "RangeLogic": None,
        "ProblemType": problem_record(problem)
        | {"HighPrecisionAccumulate": widens, "Batched": True},
        "DefaultSolution": default | {"MXScaleFormat": scale_format},
    }
    yield "# Made by `tensilegen tune`. Speeds are GFLOPS, or 0 for a winner with no close rival.\n"
    yield from (f"{key}: {_flow(value)}\n" for key, value in head.items())
    yield "Solutions:\n"
    yield from (f"- {_flow({'SolutionIndex': i} | each)}\n" for i, each in enumerate(solutions))
    yield "ExactLogic:\n"
    yield from (f"- [{list(size)}, [{places[r.parameters]}, {r.gflops:.1f}]]\n" for size, r in rows)
    yield "# How each size was ranked, and its calls' leading and batch strides of A, B, C and D.\n"
    yield f"{TUNING_RECORD}:\n"
    for size, row in rows:
        strides = "".join(f", {[*each.leading, *each.batch]}" for each in sorted(row.strides))
        yield f"- [{list(size)}, {_RANKING.words[row.measured]}{strides}]\n"


def _factored(records: Sequence[Mapping[str, Any]]) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """What most solutions share, where that is not the built-in default, and what each has left."""
    built_in = {**parameters_record(Parameters()), **LOGIC_DEFAULTS}
    common = {
        key: Counter(record[key] for record in records).most_common(1)[0][0]
        for key in built_in
        if key != "MatrixInstruction"
    }
    common["LocalSplitU"] = built_in["LocalSplitU"]  # a logic file has it in WorkGroup alone
    default = {key: value for key, value in common.items() if value != built_in[key]}
    own = [
        {
            key: value
            for key, value in record.items()
            if value != common.get(key) and key != "LocalSplitU"
        }
        for record in records
    ]
    return default, own


def _flow(value: object) -> str:
    """Wrapped between a mapping's entries only."""
    if not isinstance(value, dict):
        return yaml.safe_dump([value], default_flow_style=True).strip()[1:-1]
    lines = [""]
    for key, item in value.items():
        entry = f"{key}: {_flow(item)}, "
        if len(lines[-1] + entry) > _ENTRIES_WIDTH:
            lines.append("")
        lines[-1] += entry
    return "{" + "\n  ".join(line.rstrip() for line in lines).removesuffix(",") + "}"
