"""What a record of hipBLASLt's log asks for: a problem type in Tensile's names, and a size.

Fields that a record leaves out have the defaults of `hipblaslt-bench`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from tensilegen.config.document import InputError, Node
from tensilegen.config.sizes import Size
from tensilegen.config.values import Flag, Whole
from tensilegen.tune.log import Record

Entries = Iterator[tuple[str, object]]

_EXTENT = Whole(0, 2**32 - 1)
_COUNT = Whole(0, 2**63 - 1)
_TRANSPOSES = MappingProxyType({"n": "0", "t": "1", "c": "1"})
# The plain 8-bit names mean the encoding of whichever chip wrote the log, as they do to Tensile.
_TYPES = MappingProxyType(
    {"f64_r": "D", "f32_r": "S", "f16_r": "H", "bf16_r": "B", "i32_r": "I", "i8_r": "I8"}
    | {"f8_r": "F8", "bf8_r": "B8", "f8_fnuz_r": "F8N", "bf8_fnuz_r": "B8N"}
    | {"f6_r": "F6", "bf6_r": "B6", "f4_r": "F4", "f32_c": "C", "f64_c": "Z"}
    | {"d": "D", "s": "S", "h": "H"}
)
_WIDE_TYPES = ("D", "Z", "C", "S", "B", "H")  # widest first
# The type of the epilogue, and that to which the inputs are rounded, if any.
_COMPUTE_TYPES = MappingProxyType(
    {"f32_r": ("S", ""), "s": ("S", ""), "f64_r": ("D", ""), "d": ("D", ""), "i32_r": ("I", "")}
    | {"xf32_r": ("S", "X"), "x": ("S", "X"), "f32_f16_r": ("S", "H"), "f32_bf16_r": ("S", "B")}
)
_ACTIVATIONS = MappingProxyType(
    {"none": "none", "dgelu": "dgelu"}
    | dict.fromkeys(("relu", "gelu", "swish", "silu", "sigmoid"), "hipblaslt_all")
)
# A scale is for the tensor, for a row, or for a block of so many elements.
_SCALES = MappingProxyType(
    {"0": "", "false": "", "1": "Scalar", "true": "Scalar", "s": "Scalar", "2": "Vector"}
    | {"v": "Vector", "3": "32", "1001": "32", "4": "16"}
)
_FLAGS = MappingProxyType(
    {"scalealpha_vector": "UseScaleAlphaVec", "use_e": "UseE", "amaxd": "OutputAmaxD"}
    | {"swizzlea": "SwizzleTensorA", "swizzleb": "SwizzleTensorB", "scalec": "UseScaleCD"}
    | {"scaled": "UseScaleCD", "gradient": "Gradient", "grouped_gemm": "GroupedGemm"}
)


@dataclass(frozen=True)
class LoggedCall:
    where: str
    problem_type: tuple[tuple[str, object], ...]
    size: Size
    strides: tuple[tuple[int, int], ...]  # leading and batch, of A and of B; 0 if not given
    swizzled_scales: bool
    calls: int


def logged_call(record: Record, source: str) -> LoggedCall:
    """Raises InputError for a record that is damaged."""
    fields = _Fields(record, source)
    if not record.complete:
        raise fields.error("this call is cut short")
    m, n, k = (fields.whole(name, _EXTENT) for name in "mnk")
    size = Size(m, n, fields.whole("batch_count", _EXTENT, "1"), k)
    strides = tuple(
        (fields.whole(f"ld{side}", _COUNT, "0"), fields.whole(f"stride_{side}", _COUNT, "0"))
        for side in "ab"
    )
    return LoggedCall(
        fields.node("m").where,
        tuple(dict((*_types(fields), *_scales(fields), *_epilogue(fields))).items()),
        size,
        strides,
        swizzled_scales="1001" in (record.fields.get("scalea"), record.fields.get("scaleb")),
        calls=record.repeats * fields.whole("call_count", _COUNT, "1"),
    )


@dataclass(frozen=True)
class _Fields:
    record: Record
    source: str

    def error(self, message: str) -> InputError:
        return Node(None, self.source, self.record.line).error(message)

    def node(self, name: str, default: str | None = None) -> Node:
        value = self.record.fields.get(name, default)
        if value is None:
            raise self.error(f"this call has no {name}")
        return Node(value, self.source, self.record.line)

    def whole(self, name: str, kind: Whole, default: str | None = None) -> int:
        node = self.node(name, default)
        if node.value == "true":
            raise self.error(f"{name} has no value")
        return kind.read(node, name)

    def flag(self, name: str) -> bool:
        return Flag().read(self.node(name, "false"), name)

    def word(self, name: str, known: Mapping[str, object], default: str) -> str:
        node = self.node(name, default)
        if (word := node.text(name).removeprefix("c_")) not in known:
            raise self.error(f"{name} must be one of {', '.join(known)}, not {node.describe()}")
        return word

    def type(self, name: str, default: str) -> str:
        if self.record.fields.get(name, "") in ("", "default", "non-supported", "invalid"):
            return default
        return _TYPES[self.word(name, _TYPES, default)]


def _types(fields: _Fields) -> Entries:
    precision = fields.type("precision", "H")
    a, b, c, d = (fields.type(f"{tensor}_type", precision) for tensor in "abcd")
    if c != d and "c_type" in fields.record.fields and not _ignores_c(fields):
        raise fields.error("c_type is not d_type, and kernels have one type for both")
    compute, rounded = _COMPUTE_TYPES[fields.word("compute_type", _COMPUTE_TYPES, "f32_r")]
    # The MFMAs pair narrow floats as they are. Anything else is converted to the wider type.
    common = rounded or next((wide for wide in _WIDE_TYPES if wide in (a, b)), "")
    yield from (("DataType", common or a), ("DataTypeA", a), ("DataTypeB", b))
    for side, stored in ("A", a), ("B", b):
        mac = fields.type(f"compute_input_type{side.lower()}", common or stored)
        yield f"MacDataType{side}", mac
        yield f"Transpose{side}", _TRANSPOSES[fields.word(f"trans{side.lower()}", _TRANSPOSES, "n")]
    yield from (("DestDataType", d), ("ComputeDataType", "D" if common == "D" else compute))
    if fields.flag("bias_vector"):
        yield from (("UseBias", 1), ("BiasDataTypeList", fields.type("bias_type", d)))
    if fields.flag("use_e"):
        yield "DataTypeE", fields.type("aux_type", d)


def _ignores_c(fields: _Fields) -> bool:
    return not fields.record.fields.get("beta", "0").strip("0.")


def _scales(fields: _Fields) -> Entries:
    modes = {side: _SCALES[fields.word(f"scale{side.lower()}", _SCALES, "0")] for side in "AB"}
    yield from ((f"MXBlock{side}", mode) for side, mode in modes.items() if mode.isdecimal())
    yield from (("UseScaleAB", mode) for mode in ("Scalar", "Vector") if mode in modes.values())


def _epilogue(fields: _Fields) -> Entries:
    yield from ((key, 1) for name, key in _FLAGS.items() if fields.flag(name))
    if fields.whole("batch_mode", _COUNT, "0"):
        yield "StridedBatched", 0
    activation = _ACTIVATIONS[fields.word("activation_type", _ACTIVATIONS, "none")]
    if activation != "none":
        yield from (("Activation", 1), ("ActivationType", activation))
