"""Writes winners as a Tensile logic file, in the dict form."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import Any

import yaml

from tensilegen.config import parameters_record, problem_from, problem_record
from tensilegen.config.parameters import Parameters
from tensilegen.config.problem import Problem
from tensilegen.derive.plan import digest, problem_name
from tensilegen.errors import Error
from tensilegen.isa.targets import TARGETS, Target
from tensilegen.tune.trials import Trial

_MARK = "# Made by `tensilegen tune`"
_SCHEDULES = MappingProxyType({"gfx942": "aquavanjaram", "gfx950": "gfx950"})
_SPELT_OUT = ("DataType", "DestDataType", "TransposeA", "TransposeB")
_INDEX_ORDER = (2, 3, 0, 1)
_ENTRIES_WIDTH = 82  # leaves room for a key before them


@dataclass(frozen=True)
class Winner:
    trial: Trial
    microseconds: float
    timed: bool  # False if it had no rival, and keeps its estimate

    @property
    def gflops(self) -> float:
        return 2e-3 * math.prod(self.trial.shape.size) / self.microseconds


def logic_path(out: Path, problem: Problem, target: Target, scale_format: str) -> Path:
    """The name spells out the common fields, and a digest stands for any others."""
    words = [problem_name(problem)]
    if problem.dest_type != problem.type_a:
        words += ["to", problem.dest_type.name]
    features = {
        "mx": problem.mx_block_a or problem.mx_block_b,
        "scaled": problem.scale_ab or problem.scale_cd,
        "bias": problem.bias,
        "activation": problem.activation != "none",
    }
    words += [name for name, present in features.items() if present]
    record = problem_record(problem)
    plain = problem_from({key: record[key] for key in _SPELT_OUT}, target)
    if problem != plain or scale_format != Parameters.mx_scale_format:
        words.append(digest(problem, scale_format)[:6])
    if target != TARGETS[target.name]:
        words.append(f"{target.compute_units}cu")
    return out / target.name / f"{'_'.join(words)}.yaml"


def check_replaceable(path: Path) -> None:
    if path.exists() and not path.read_bytes().startswith(_MARK.encode()):
        raise Error(f"{path} was not made by tune, and would be lost; choose another folder")


def write_logic(path: Path, target: Target, winners: Sequence[Winner], speeds: str) -> None:
    """All or nothing. `speeds` says where they come from."""
    check_replaceable(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    incoming = path.with_name(f".{path.name}")
    try:
        incoming.write_text("".join(_lines(target, winners, speeds)), "ascii", newline="\n")
        incoming.replace(path)
    finally:
        incoming.unlink(missing_ok=True)


def _lines(target: Target, winners: Sequence[Winner], speeds: str) -> Iterator[str]:
    winners = sorted(winners, key=lambda winner: winner.trial.shape.size)
    problem = winners[0].trial.solution.problem
    distinct = {winner.trial.solution.name: winner.trial.parameters for winner in winners}
    places = {name: place for place, name in enumerate(distinct)}
    default, solutions = _factored([parameters_record(each) for each in distinct.values()])
    widens = problem.compute_type.bits > problem.mac_type_a.bits
    head = {
        "MinimumRequiredVersion": "5.0.0",
        "ScheduleName": _SCHEDULES[target.name],
        "ArchitectureName": target.name,
        "CUCount": None if target == TARGETS[target.name] else target.compute_units,
        "DeviceNames": "fallback",
        "LibraryType": "Equality",
        "PerfMetric": "DeviceEfficiency",
        "IndexOrder": list(_INDEX_ORDER),
        "RangeLogic": None,
        "ProblemType": problem_record(problem)
        | {"HighPrecisionAccumulate": widens, "Batched": True},
        "DefaultSolution": default,
    }
    yield f"{_MARK}. Speeds are {speeds} GFLOPS, or 0 for a winner with no close rival.\n"
    yield from (f"{key}: {_flow(value)}\n" for key, value in head.items())
    yield "Solutions:\n"
    yield from (f"- {_flow({'SolutionIndex': i} | each)}\n" for i, each in enumerate(solutions))
    yield "ExactLogic:\n"
    for winner in winners:
        row = [places[winner.trial.solution.name], round(winner.gflops, 1) if winner.timed else 0]
        yield f"- {_flow([list(winner.trial.shape.size), row])}\n"


def _factored(records: Sequence[Mapping[str, Any]]) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """What most solutions share, where that is not the built-in default, and what each has left."""
    built_in = parameters_record(Parameters())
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
