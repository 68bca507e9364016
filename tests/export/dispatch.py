"""Reads an exported folder as docs/hipblaslt.md says that the host does, and chooses for a call.

It shows that the files say what we mean. That the real host reads them so was checked against it.
"""

import math
import operator
from dataclasses import dataclass, field

import msgpack

INDEX = "TensileLibrary_lazy_gfx942.dat"
AMPLE = 2**27


@dataclass
class Call:
    """An f16 TN GEMM on packed tensors, unless told otherwise."""

    size: tuple[int, int, int, int]
    workspace: int = AMPLE
    compute_units: int = 304
    leading: dict[str, int] = field(default_factory=dict)
    activation: str = "None"
    bias: str | None = None
    scale_ab: str = ""
    types: tuple[str, ...] = ("Half",) * 5
    operation: str = "Contraction_l_Alik_Bljk_Cijk_Dijk"

    def stride(self, name, axis):
        m, n, _, k = self.size
        leading = self.leading.get(name, k if name in "AB" else m)
        return leading if axis == 1 else leading * n


def holds(predicate, call):
    kind, value, index = predicate["type"], predicate.get("value"), predicate.get("index")
    (m, n, batch, k), activates = call.size, call.activation != "None"
    if kind in _FIXED:
        return value == _FIXED[kind]
    if kind in _COMPARISONS:
        return _COMPARISONS[kind](call.size[index], value)
    return {
        "And": lambda: all(holds(each, call) for each in value),
        "Or": lambda: any(holds(each, call) for each in value),
        "Not": lambda: not holds(value, call),
        "AMDGPU": lambda: holds(value, call),
        "CUCount": lambda: value == call.compute_units,
        "OperationIdentifierEqual": lambda: value == call.operation,
        "TypesEqual": lambda: tuple(value) == call.types,
        "UseScaleAB": lambda: call.scale_ab in ("", value),
        "UseScaleCD": lambda: True,
        "UseScaleAlphaVec": lambda: True,
        "UseBias": lambda: not call.bias or value,
        "BiasDataTypeWhiteList": lambda: not call.bias or call.bias in value,
        "Activation": lambda: not activates or value == "Hipblaslt_all",
        "ActivationEnumWhiteList": lambda: not activates or call.activation in value,
        "Free0SizeMultiple": lambda: m % value == 0,
        "Free1SizeMultiple": lambda: n % value == 0,
        "BoundSizeMultiple": lambda: k % value == 0,
        "MaxProblemSizeGreaterThan": lambda: max(call.size) > value,
        "StrideCEqual": lambda: call.stride("C", index) == value,
        "StrideDEqual": lambda: call.stride("D", index) == value,
        "BufferStoreOffsetLimitCheck": lambda: 2 * call.stride("D", 1) * value < 2**32,
        "BufferLoadOffsetLimitCheck_Beta": lambda: 2 * call.stride("C", 1) * value < 2**32,
        "BufferLoadOffsetLimitCheck": lambda: all(
            2 * (call.stride(side, 1) * value[f"DUorMT{i}"] + value[f"ShiftPtrElem{side}"]) < 2**32
            for i, side in enumerate("AB")
        ),
        "WorkspaceCheck": lambda: (
            value[2] < 2 or m * n * batch * value[0] * value[2] <= min(call.workspace, AMPLE)
        ),
    }[kind]()


_COMPARISONS = {
    "SizeEqual": operator.eq,
    "SizeGreaterThan": operator.gt,
    "SizeLessThan": operator.lt,
}
_FIXED = {
    **dict.fromkeys(["TruePred", "EqualityMatching"]),
    **dict.fromkeys(["HighPrecisionAccumulate", "StridedBatched"], True),
    **dict.fromkeys(["GroupedGemm", "UseGradient", "UseE", "AmaxDCheck"], False),
    **dict.fromkeys(["F32XdlMathOp", "ActivationComputeType"], "Float"),
    "DeterministicMode": False,
    "Processor": "gfx942",
    "Sparse": 0,
    "BiasSrcWhiteList": [3],
}


def read(path):
    return msgpack.unpackb(path.read_bytes())


def choose(folder, call):
    """The record of the solution that is chosen, with its code object under "file"; or None."""
    return next(_search(read(folder / INDEX)["library"], call, folder, {}), None)


def _search(node, call, folder, solutions):
    if node["type"] == "Placeholder":
        part, file = read(folder / f"{node['value']}.dat"), folder / f"{node['value']}.co"
        held = {each["index"]: each | {"file": file} for each in part["solutions"]}
        yield from _search(part["library"], call, folder, held)
    elif node["type"] == "Matching":
        tried = (solutions[row["index"]] for row in _rows_in_order(node, call))
        yield from (each for each in tried if holds(each["problemPredicate"], call))
    else:
        rows = (row["library"] for row in node.get("rows", ()) if holds(row["predicate"], call))
        for child in filter(None, [*rows, node.get("map", {}).get(call.operation)]):
            yield from _search(child, call, folder, solutions)


def _rows_in_order(node, call):
    def distance(row):
        return sum(abs(math.log(a / b)) for a, b in zip(call.size, row["key"], strict=True))

    if node["distance"] == "Manhattan":
        return node["table"]
    if node["distance"] == "Equality":
        return [row for row in node["table"] if tuple(row["key"]) == call.size][:1]
    rows = node["table"] if all(call.size) else []
    return sorted(rows, key=lambda row: (distance(row), -row["speed"]))
