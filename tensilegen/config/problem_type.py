"""Between Tensile's ProblemType and a Problem."""

import re
from collections.abc import Mapping
from typing import Any

from tensilegen.config.data_types import pair_letters, resolve_type
from tensilegen.config.document import Node, node_of, quote
from tensilegen.config.key import Findings, Settings
from tensilegen.config.keys import GRADIENT, MX_VARIANT, PROBLEM_KEYS, WEIGHT_ONLY
from tensilegen.config.problem import Problem
from tensilegen.config.values import is_on
from tensilegen.errors import Rule
from tensilegen.isa.formats import E8M0, F32, FORMATS, I32, XF32, Format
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
    if settings.get("UseScaleAB") == "Block":
        raise WEIGHT_ONLY.reject("`UseScaleAB: Block` is not built; use Scalar or Vector")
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
    dest = _stored(given("DestDataType", given("DataType", F32)))
    compute = _stored(given("ComputeDataType", dest))
    widen = settings.get("HighPrecisionAccumulate", "ComputeDataType" not in settings)
    if widen and compute.bits < 32:
        compute = I32 if compute.is_integer else F32

    activation = settings.get("ActivationType", "none") if settings.get("Activation") else "none"
    _check_activation(activation, given("ActivationComputeDataType", compute), compute, dest)
    for side in "AB":
        if settings.get(f"MXBlock{side}") and given(f"DataTypeMXS{side}", E8M0) != E8M0:
            raise MX_VARIANT.reject(f"only E8M0 scales are built; set DataTypeMXS{side} to E8")

    return Problem(
        type_a=_stored(given("DataTypeA", mac_a)),
        type_b=_stored(given("DataTypeB", mac_b, side=1)),
        mac_type_a=mac_a,
        mac_type_b=mac_b,
        dest_type=dest,
        compute_type=compute,
        bias_types=_bias_types(settings, target, {_stored(mac_a), compute, dest}),
        e_type=given("DataTypeE", dest) if settings.get("UseE") else None,
        activation=activation,
        amax_type=given("DataTypeAmaxD", compute) if settings.get("OutputAmaxD") else None,
        **{field: settings[key] for key, field in PROBLEM_KEYS.fields.items() if key in settings},
    )


def _stored(fmt: Format) -> Format:
    """xf32 is a way to multiply; in memory it is f32."""
    return F32 if fmt == XF32 else fmt


def _check_activation(activation: str, used: Format, compute: Format, dest: Format) -> None:
    if activation == "dgelu":
        raise GRADIENT.reject("dgelu is a gradient, which is not built; use a forward activation")
    # Tensile replaces any type but these two by the compute type.
    if activation != "none" and used == dest != compute:
        raise ACTIVATION_TYPE.reject(
            f"an activation in {used.name} is not built; leave out ActivationComputeDataType to "
            f"compute it in {compute.name}"
        )


def _bias_types(settings: Settings, target: Target, in_use: set[Format]) -> tuple[Format, ...]:
    if not settings.get("UseBias"):
        return ()
    listed = {resolve_type(name, target) for name, _ in settings.get("BiasDataTypeList", ())}
    chosen = listed or {fmt for fmt in in_use if fmt.bits >= 16}
    return tuple(fmt for fmt in FORMATS.values() if fmt in chosen)


def problem_record(problem: Problem) -> dict[str, Any]:
    """A problem in Tensile's names. `problem_from` reads it back."""
    return {
        "OperationType": "GEMM",
        "DataType": pair_letters(_stored(problem.mac_type_a), _stored(problem.mac_type_b)),
        "DataTypeA": problem.type_a.letter,
        "DataTypeB": problem.type_b.letter,
        "MacDataTypeA": problem.mac_type_a.letter,
        "MacDataTypeB": problem.mac_type_b.letter,
        "DestDataType": problem.dest_type.letter,
        "ComputeDataType": problem.compute_type.letter,
        "DataTypeE": (problem.e_type or problem.dest_type).letter,
        "DataTypeAmaxD": (problem.amax_type or problem.compute_type).letter,
        "BiasDataTypeList": [fmt.letter for fmt in problem.bias_types],
        "UseE": problem.e_type is not None,
        "Activation": problem.activation != "none",
        "ActivationType": problem.activation,
        "OutputAmaxD": problem.amax_type is not None,
        **{key: getattr(problem, field) for key, field in PROBLEM_KEYS.fields.items()},
    }
