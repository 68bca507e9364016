"""Reading a benchmark config: problem types, each with groups of forked parameters."""

from collections.abc import Iterator, Mapping
from itertools import product
from math import prod

from tensilegen.config.document import Node, assign
from tensilegen.config.key import Findings, Settings, Superseded, unknown_key
from tensilegen.config.keys import GLOBAL_KEYS, SOLUTION_KEYS
from tensilegen.config.problem_type import read_problem_type
from tensilegen.config.sizes import read_problem_sizes
from tensilegen.config.sweep import Axis, InputFile, Sweep, axis_of
from tensilegen.config.target_names import header_targets
from tensilegen.config.values import Wholes

_SECTIONS = (
    *("BenchmarkProblems", "GlobalParameters", "TestParameters", "LibraryLogic", "LibraryClient"),
    *("Backend", "UseCache"),
)
_RETIRED_STEPS = (
    *("InitialSolutionParameters", "BenchmarkForkParameters"),
    *("JoinParameters", "BenchmarkJoinParameters"),
)
_GROUP_KEYS = (
    *("BenchmarkCommonParameters", "ForkParameters", "BenchmarkFinalParameters"),
    *("CustomKernels", "InternalSupportParams", *_RETIRED_STEPS),
)
_CLIENT_ARGUMENTS = (
    "BiasTypeArgs",
    "ActivationArgs",
    "FactorDimArgs",
    "GateTypeArgs",
    "ICacheFlush",
)
_FORKED_PROBLEM_KEYS = ("DataType", "DestDataType", "TransposeA", "TransposeB")
MAX_PROBLEM_TYPES = 256  # of one item


def read_benchmark_config(root: Node, findings: Findings) -> InputFile:
    # A key that starts with a dot only holds anchors for the rest of the file.
    named = {k: v for k, v in root.mapping("a benchmark config").items() if not k.startswith(".")}
    sections = findings.without_unknown(named, _SECTIONS, "in a benchmark config")
    if "BenchmarkProblems" not in sections or not sections["BenchmarkProblems"].value:
        raise root.error("found no BenchmarkProblems, and this is no library-logic file either")
    settings = _read_globals(_section(sections, "GlobalParameters"), findings)
    defaults = {key: value for key, value in settings.items() if key in SOLUTION_KEYS.keys}
    sweeps = tuple(_sweeps(sections["BenchmarkProblems"], defaults, findings))
    version = settings.get("CodeObjectVersion", "default")
    return InputFile(sweeps, _targets(sections), None if version == "default" else int(version))


def _section(sections: Mapping[str, Node], name: str) -> dict[str, Node]:
    return sections[name].mapping(name) if name in sections else {}


def _read_globals(nodes: Mapping[str, Node], findings: Findings) -> Settings:
    known = GLOBAL_KEYS.known(nodes)
    for name, node in nodes.items():
        if name not in known:
            message = unknown_key(name, GLOBAL_KEYS.where, GLOBAL_KEYS.keys)
            findings.warnings.append(f"{node.where}: {message}")
    return GLOBAL_KEYS.read(known, findings)


def _targets(sections: Mapping[str, Node]) -> tuple[str, ...]:
    named = header_targets(_section(sections, "LibraryLogic").get("ArchitectureName"))
    marks = _section(sections, "TestParameters").get("marks")
    words = {mark.text("a mark").lower() for mark in marks.items()} if marks else set()
    return tuple(name for name in named if f"skip-{name}" not in words)


def _sweeps(problems: Node, defaults: Settings, findings: Findings) -> Iterator[Sweep]:
    entries = problems.items()
    # The outer list may be left out round a single problem.
    for entry in [problems] if isinstance(entries[0].value, dict) else entries:
        if len(entry.items()) < 2:
            raise entry.error(
                "an item of BenchmarkProblems must be a list of a problem type and one or more "
                f"groups of parameters, not {entry.describe()}"
            )
        problem_type, *groups = entry.items()
        for problem in _problem_types(problem_type, findings):
            for group in groups:
                yield from _group_sweeps(group, problem, defaults, findings)


def _problem_types(node: Node, findings: Findings) -> Iterator[Settings]:
    """One for each combination, where types or transposes are given as lists."""
    keys = node.mapping("a problem type")
    lists = {name: keys[name].items() for name in _FORKED_PROBLEM_KEYS if name in keys}
    lists = {name: options for name, options in lists.items() if options}
    if prod(map(len, lists.values())) > MAX_PROBLEM_TYPES:
        raise node.error(f"these lists make more than {MAX_PROBLEM_TYPES} problem types")
    for values in product(*lists.values()):
        chosen = keys | dict(zip(lists, values, strict=True))
        yield read_problem_type(Node(chosen, node.source, node.line), findings)


def _group_sweeps(
    group: Node, problem: Settings, defaults: Settings, findings: Findings
) -> Iterator[Sweep]:
    steps = findings.without_unknown(
        group.mapping("a group of parameters"), _GROUP_KEYS, "in a group of parameters"
    )
    for name in _RETIRED_STEPS:
        if name in steps and steps[name].value:
            raise steps[name].error(f"{name} must be empty; move its entries to ForkParameters")

    final = _entries(steps, "BenchmarkFinalParameters", findings)
    findings.without_unknown(
        final, ("ProblemSizes", *_CLIENT_ARGUMENTS), "in BenchmarkFinalParameters"
    )
    findings.superseded.update(final.keys() & _CLIENT_ARGUMENTS)
    listed = final.get("ProblemSizes")
    sizes = read_problem_sizes(listed, problem.get("Batched")) if listed else ()

    forks = _entries(steps, "ForkParameters", findings)
    custom = steps["CustomKernels"].items() if "CustomKernels" in steps else []
    for kernel in custom:
        yield Sweep(kernel.where, problem, (({"CustomKernelName": True},),))
    if forks or not custom:
        choices = _entries(steps, "BenchmarkCommonParameters", findings) | forks
        yield Sweep(group.where, problem, ((defaults,), *_axes(choices, findings)), sizes)


def _entries(steps: Mapping[str, Node], name: str, findings: Findings) -> dict[str, Node]:
    """A list of one-key mappings, or one mapping, as a mapping."""
    entries: dict[str, Node] = {}
    for item in steps[name].items() if name in steps else []:
        for key, node in item.mapping(f"an item of {name}").items():
            assign(entries, key, node, findings.warnings)
    return entries


def _axes(choices: Mapping[str, Node], findings: Findings) -> Iterator[Axis]:
    forks = {name: node for name, node in choices.items() if name != "Groups"}
    known = findings.without_unknown(forks, SOLUTION_KEYS.keys, SOLUTION_KEYS.where)
    for name, node in known.items():
        options = ({name: option} for option in _options(name, node))
        yield axis_of(SOLUTION_KEYS.read(option, findings) for option in options)
    if "Groups" in choices:
        yield from _group_axes(choices["Groups"], findings)


def _options(name: str, node: Node) -> list[Node]:
    key = SOLUTION_KEYS.keys[name]
    options = node.items()
    if not options:
        raise node.error(f"{name} has an empty list of values, which leaves no candidate")
    takes_list = not isinstance(key, Superseded) and isinstance(key.kind, Wholes)
    return [node] if takes_list and not isinstance(options[0].value, list) else options


def _group_axes(groups: Node, findings: Findings) -> Iterator[Axis]:
    lists = groups.items()
    # The outer list may be left out round a single group.
    for group in [groups] if lists and isinstance(lists[0].value, dict) else lists:
        if not group.items():
            raise group.error("a group of Groups is empty, which leaves no candidate")
        members = (member.mapping("a member of Groups") for member in group.items())
        yield axis_of(SOLUTION_KEYS.read(member, findings) for member in members)
