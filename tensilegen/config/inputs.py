"""From the paths and overrides that a user gives to what each file asks for."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from importlib.resources import files
from os import PathLike
from pathlib import Path

from tensilegen.config.benchmark_config import read_benchmark_config
from tensilegen.config.document import MAX_BYTES, InputError, node_of, parse, quote, read_limited
from tensilegen.config.key import Findings, Settings
from tensilegen.config.keys import PROBLEM_KEYS, SOLUTION_KEYS
from tensilegen.config.logic_file import is_logic_file, read_logic_file
from tensilegen.config.sweep import InputFile

PathName = str | PathLike[str]

_SHIPPED = "shipped:"
_SUFFIXES = (".yaml", ".yml")


def _located(name: PathName) -> Path:
    """`shipped:gfx950` and the like name the libraries that come with the package."""
    path = Path(name)
    if not str(path).startswith(_SHIPPED) or path.exists():
        return path
    return Path(f"{files('tensilegen.configs')}/libraries/{str(path).removeprefix(_SHIPPED)}")


def input_files(paths: Iterable[PathName]) -> Iterator[Path]:
    """Each file named, and the YAML files under each folder named, hidden ones apart."""
    for path in map(_located, paths):
        if not path.is_dir():
            yield path
            continue
        below = (file.relative_to(path) for file in path.rglob("*") if file.is_file())
        found = sorted(
            file.parts
            for file in below
            if file.suffix.lower() in _SUFFIXES and not any(p.startswith(".") for p in file.parts)
        )
        if not found:
            raise InputError(f"{path}: the folder holds no .yaml or .yml file")
        yield from (path.joinpath(*parts) for parts in found)


def read_input(path: PathName, overrides: Mapping[str, object] | None = None) -> InputFile:
    """A benchmark config or a logic file, with some parameters or problem keys overruled."""
    data = read_limited(Path(path), MAX_BYTES)
    findings = Findings()
    root = parse(data, str(path), findings.warnings)
    with findings.gathering_unknown_keys():
        if is_logic_file(root):
            found = read_logic_file(root, data, findings)
        else:
            found = read_benchmark_config(root, findings)
    if overrides:
        problem, solution = read_overrides(overrides, findings)
        found = replace(found, sweeps=tuple(s.overridden(problem, solution) for s in found.sweeps))
    warnings = tuple(dict.fromkeys(findings.warnings))
    return replace(found, warnings=warnings, superseded=frozenset(findings.superseded))


def read_overrides(
    overrides: Mapping[str, object], findings: Findings
) -> tuple[Settings, Settings]:
    """Those of the problem type, and those of the solution."""
    nodes = node_of(overrides, "--set").mapping(
        "overrides", [*SOLUTION_KEYS.keys, *PROBLEM_KEYS.keys]
    )
    problem = PROBLEM_KEYS.read(PROBLEM_KEYS.known(nodes), findings)
    others = {name: node for name, node in nodes.items() if name not in problem}
    return problem, SOLUTION_KEYS.read(SOLUTION_KEYS.known(others), findings)


def read_assignments(assignments: Iterable[str]) -> dict[str, object]:
    """`KEY=VALUE` words as overrides. A value is YAML, so that it may be a list."""
    overrides = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise InputError(f"--set takes KEY=VALUE, not {quote(assignment)}")
        overrides[key.strip()] = parse(value.encode(errors="replace"), "--set", []).plain()
    return overrides
