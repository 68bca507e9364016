"""Between Tensile's ProblemType and a Problem."""

import re
from collections.abc import Mapping

from tensilegen.config.data_types import resolve_type
from tensilegen.config.document import Node, node_of, quote
from tensilegen.config.key import Findings, Settings
from tensilegen.config.keys import PROBLEM_KEYS
from tensilegen.config.scale_keys import with_scales, without_block_mode
from tensilegen.config.values import is_on
from tensilegen.contract.addressing import addressing_of
from tensilegen.contract.epilogue import TENSORS
from tensilegen.contract.problem import Input, Problem, epilogue_of, in_memory
from tensilegen.contract.type_rules import GRADIENT, SPARSE
from tensilegen.errors import Rule
from tensilegen.isa.formats import F32, FORMATS, I32, XF32, Format
from tensilegen.isa.targets import Target

ACTIVATION_TYPE = Rule("activation-type", "Activations are computed in ComputeDataType only.")
UNKNOWN_KEY = Rule(
    "unknown-problem-key",
    "A logic file turns on a problem key that tensilegen does not know, and that may change the "
    "result.",
)

# What Tensile works out from the other keys, and stores beside them.
_DERIVED = re.compile(
    r"AssignedDerivedParameters|BetaOnlyUseBias|TotalIndices|(Index|Tensor)[01]|Tile[AB]"
    r"|(Num)?Indices(Batch|Free|Summation)"
    r"|(Index01|IndexUnroll|IndexAssignments|TLU)(A|B|M|MXSA|MXSB|Metadata)?"
)
_UNKNOWN = "unknown keys"  # among the settings, where no key of Tensile's has a space


def read_problem_type(node: Node, findings: Findings) -> Settings:
    settings = PROBLEM_KEYS.read(node.mapping("a problem type"), findings)
    if "DataType" not in settings:
        raise node.error("the problem type has no DataType")
    if settings.get("ActivationType", "none") != "none" and not settings.get("Activation"):
        findings.warnings.append(f"{node.where}: ActivationType needs `Activation: true` to count")
    return settings


def split_stored_keys(node: Node) -> tuple[Node, Settings]:
    """A logic file's ProblemType: its known keys, and settings that reject it for any others."""
    nodes = node.mapping("ProblemType")
    known = PROBLEM_KEYS.known(nodes)
    unknown = tuple(
        name
        for name, value in nodes.items()
        if name not in known and is_on(value) and not _DERIVED.fullmatch(name)
    )
    return Node(known, node.source, node.line), {_UNKNOWN: unknown} if unknown else {}


def problem_from(values: Mapping[str, object], target: Target) -> Problem:
    """The problem that a plain mapping in Tensile's names means on a target."""
    return resolve_problem(read_problem_type(node_of(values, "problem"), Findings()), target)


def resolve_problem(settings: Settings, target: Target) -> Problem:
    """Apply Tensile's defaults. Raises Rejected for a feature that is not built."""
    PROBLEM_KEYS.reject_unsupported(settings)
    settings = without_block_mode(settings)
    if settings.get("Sparse") and settings.get("MetadataLayout"):
        raise SPARSE.reject("metadata is contiguous along K; set MetadataLayout to 0")
    if _UNKNOWN in settings:
        raise UNKNOWN_KEY.reject(
            f"the problem type turns on {', '.join(map(quote, settings[_UNKNOWN][:5]))}, which "
            "tensilegen does not know; delete it from the file if it leaves the result as it is"
        )

    def given(key: str, default: Format, side: int = 0) -> Format:
        return resolve_type(settings[key][side], target) if key in settings else default

    mac_a = given("MacDataTypeA", given("DataType", F32))
    mac_b = given("MacDataTypeB", given("DataType", F32, side=1), side=1)
    if given("F32XdlMathOp", F32) == XF32 and mac_a == mac_b == F32:
        mac_a = mac_b = XF32
    dest = in_memory(given("DestDataType", given("DataType", F32)))
    compute = in_memory(given("ComputeDataType", dest))
    widen = settings.get("HighPrecisionAccumulate", "ComputeDataType" not in settings)
    if widen and compute.bits < 32:
        compute = I32 if compute.is_integer else F32

    activation = settings.get("ActivationType", "none") if settings.get("Activation") else "none"
    _check_activation(activation, given("ActivationComputeDataType", compute), compute, dest)
    settings = _backward(settings, activation) if settings.get("Gradient") else settings

    def operand(side: int, mac: Format) -> Input:
        letter = "AB"[side]
        plain = Input(
            in_memory(given(f"DataType{letter}", mac, side)),
            mac,
            settings.get(f"Transpose{letter}", bool(side)) != side,
            settings.get(f"MXBlock{letter}", 0),
            settings.get(f"SwizzleTensor{letter}", False),
            sparse=settings.get("Sparse") == 1 + side,
            conjugate=mac.is_complex and settings.get(f"ComplexConjugate{letter}", False),
        )
        return with_scales(plain, settings, letter, target)

    types = {
        each.type_key: _listed_types(settings, each.type_key, target, {mac_a, compute, dest})
        if each.is_typed_at_launch
        else (given(each.type_key, each.usual_type(dest, compute)),)
        for each in TENSORS.values()
        if each.type_key and settings.get(each.key)
    }
    problem = Problem(
        operand(0, mac_a),
        operand(1, mac_b),
        dest,
        compute,
        settings.get("UseBeta", not settings.get("Gated")),
        epilogue=epilogue_of(settings, types, compute),
        addressing=addressing_of(settings),
    )
    if settings.get("StochasticRounding"):
        problem = problem.with_stochastic_rounding()
    return problem.with_activation(activation)


def _backward(settings: Settings, activation: str) -> Settings:
    """As in Tensile, a gradient reads E if and only if it has an activation."""
    for name, each in TENSORS.items():
        value = settings.get(each.key)
        if value and each.when and each.is_meant_by(settings) and value not in each.settings:
            offered = " or ".join(map(str, each.settings))
            raise GRADIENT.reject(f"{name} has no `{each.key}: {value}`; use {offered}")
    return {**settings, "UseE": activation != "none"}


def _check_activation(activation: str, used: Format, compute: Format, dest: Format) -> None:
    # Tensile replaces any type but these two by the compute type.
    if activation != "none" and used == dest != compute:
        raise ACTIVATION_TYPE.reject(
            f"an activation in {used.name} is not built; leave out ActivationComputeDataType to "
            f"compute it in {compute.name}"
        )


def _listed_types(
    settings: Settings, key: str, target: Target, in_use: set[Format]
) -> tuple[Format, ...]:
    listed = {resolve_type(name, target) for name, _ in settings.get(key, ())}
    chosen = listed or {in_memory(fmt) for fmt in in_use if fmt.bits >= 16}
    return tuple(fmt for fmt in FORMATS.values() if fmt in chosen)
