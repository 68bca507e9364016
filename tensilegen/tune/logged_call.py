"""What a record of hipBLASLt's log asks for: a problem type in Tensile's names, and a size.

Fields that a record leaves out have the defaults of `hipblaslt-bench`.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from tensilegen.config.document import InputError, Node, quote
from tensilegen.config.sizes import PACKED, Size, Strides
from tensilegen.config.values import Flag, Whole
from tensilegen.tune.gemm import PLAIN_SCALES, SWIZZLED_SCALES, Gemm
from tensilegen.tune.log import Record

Entries = Iterator[tuple[str, object]]

_EXTENT = Whole(0, 2**32 - 1)
_COUNT = Whole(0, 2**63 - 1)
_STRIDE = Whole(0, 2**63 - 1, also=(-1,))
_TRANSPOSES = MappingProxyType({"n": "0", "t": "1", "c": "1"})
# The plain 8-bit names mean the encoding of whichever chip wrote the log, as they do to Tensile.
_TYPES = MappingProxyType(
    {"f64_r": "D", "f32_r": "S", "f16_r": "H", "bf16_r": "B", "i32_r": "I", "i8_r": "I8"}
    | {"f8_r": "F8", "bf8_r": "B8", "f8_fnuz_r": "F8N", "bf8_fnuz_r": "B8N"}
    | {"f6_r": "F6", "bf6_r": "B6", "f4_r": "F4", "f32_c": "C", "f64_c": "Z"}
    | {"d": "D", "s": "S", "h": "H"}
)
_WIDE_TYPES = ("Z", "C", "D", "S", "B", "H")  # widest first
_8_BIT_FLOATS = frozenset(("F8", "B8", "F8N", "B8N"))
_MX_ONLY = frozenset(("F4", "F6", "B6"))
# The type of the epilogue, and that to which the inputs are rounded, if any.
_COMPUTE_TYPES = MappingProxyType(
    {"f32_r": ("S", ""), "s": ("S", ""), "f64_r": ("D", ""), "d": ("D", ""), "i32_r": ("I", "")}
    | {"xf32_r": ("S", "X"), "x": ("S", "X"), "f32_f16_r": ("S", "H"), "f32_bf16_r": ("S", "B")}
    | {"f32_fast_xf32_r": ("S", "X"), "f32_fast_f16_r": ("S", "H"), "f32_fast_bf16_r": ("S", "B")}
    | {"f16_r": ("S", ""), "h": ("S", "")}  # hipBLASLt falls back to f32
)
_ACTIVATIONS = MappingProxyType(
    {"none": "none", "dgelu": "dgelu", "drelu": "drelu"}
    | dict.fromkeys(("relu", "gelu", "swish", "silu", "sigmoid", "clamp"), "hipblaslt_all")
)
_TUNABLE_OP_SCALE = "f32_r"
# A scale is for the tensor, for a row, or for a block of so many elements.
_SCALES = MappingProxyType(
    {"0": "", "false": "", "1": "Scalar", "true": "Scalar", "s": "Scalar", "2": "Vector"}
    | {"v": "Vector", "3": "32", "1001": "32", "4": "16", _TUNABLE_OP_SCALE: "Scalar"}
)
_FLAGS = MappingProxyType(
    {"scalealpha_vector": "UseScaleAlphaVec", "use_e": "UseE", "amaxd": "OutputAmaxD"}
    | {"swizzlea": "SwizzleTensorA", "swizzleb": "SwizzleTensorB", "scalec": "UseScaleCD"}
    | {"scaled": "UseScaleCD", "gradient": "Gradient", "grouped_gemm": "GroupedGemm"}
    | {"device_scalar_alpha": "UseScaleAlphaVec", "stochastic_rounding": "StochasticRounding"}
)
# Launch values, settings of the benchmark, and what says which stock kernel ran.
_WITHOUT_EFFECT = re.compile(
    r"alphai?|betai?|lde|stride_e|bias_(source|stride)|scale_type|activation_arg[12]|c_equal_d"
    r"|function|f|api_method|algo_method|requested_solution(_num)?|solution_(index|name)|kernel_name"
    r"|splitk|wgm|workspace|use_user_args|any_stride|flush|rotating|iters|i|cold_iters|j|verify|v"
    r"|initialization|device|hmm|ulp|use_gpu_timer|adaptive\w*|skip_slow_solution_ratio"
    r"|print_kernel_info|log_function_name|dump_matrix|norm_check|unit_check|allclose_check"
    r"|aux_type|bias_type|timing"
)


def logged_call(record: Record, source: str) -> Gemm:
    """Raises InputError for a record that is damaged."""
    fields = _Fields(record, source)
    if record.fault:
        raise fields.error(record.fault)
    if table := record.fields.keys() & {"yaml", "data"}:
        raise fields.error(f"the calls of --{min(table)} are in another file; name that one")
    is_grouped, count = fields.flag("grouped_gemm"), fields.whole("batch_count", _EXTENT, "1")
    m, n, problems, k = _typical_problem(fields) if is_grouped else _one_problem(fields)
    size = Size(m, n, problems * count, k)
    leading, batch = (
        tuple(fields.whole(f"{name}{tensor}", _STRIDE, "-1") for tensor in "abcd")
        for name in ("ld", "stride_")
    )
    swizzled = "1001" in (record.fields.get("scalea"), record.fields.get("scaleb"))
    return Gemm(
        fields.node("m").where,
        dict((*_types(fields), *_scales(fields), *_epilogue(fields))),
        size,
        record.repeats * fields.whole("call_count", _COUNT, "1"),
        PACKED if is_grouped else Strides(leading, batch if size.batch > 1 else PACKED.batch),
        SWIZZLED_SCALES if swizzled else PLAIN_SCALES + SWIZZLED_SCALES,
        tuple(_doubts(fields)),
    )


def _one_problem(fields: "_Fields") -> Size:
    m, n, k = (fields.whole(name, _EXTENT) for name in "mnk")
    return Size(m, n, 1, k)


def _typical_problem(fields: "_Fields") -> Size:
    """As selection sees a list: its largest problem, as often as makes up the work of all."""
    nodes = {name: fields.node(name) for name in "mnk"}
    lists = [
        [_EXTENT.read(Node(word, x.source, x.line), name) for word in x.text(name).split(" ")]
        for name, x in nodes.items()
    ]
    # hipblaslt-bench fills a shorter list with its last size.
    count = max(map(len, lists))
    sizes = list(zip(*(each + each[-1:] * (count - len(each)) for each in lists), strict=True))
    work = [m * n * max(k, 1) for m, n, k in sizes]
    m, n, k = sizes[work.index(max(work))]
    return Size(m, n, -(-sum(work) // max(*work, 1)), k)


def _doubts(fields: "_Fields") -> Iterator[str]:
    """Ask once every field that is understood has been read."""
    record = fields.record
    for name in record.fields:
        if name not in fields.asked and not _WITHOUT_EFFECT.fullmatch(name):
            yield f"the field {quote(name)} is not understood, and its calls are tuned without it"
    inputs = {fields.type(f"{side}_type", "") for side in "ab"}
    if inputs <= {"F8", "B8"} and record.fields.get("scalea") == record.fields.get("scaleb") == "0":
        yield (
            "fp8 is tuned without scales, as logged; older releases of hipBLASLt log MXFP8 alike, "
            "and for that scaleA and scaleB must be changed to 3"
        )
    if record.fields.get("scalea") == _TUNABLE_OP_SCALE and record.rowwise is None:
        yield "scales of f32_r are tuned as scalars; TunableOp's whole row says if they are vectors"


@dataclass(frozen=True)
class _Fields:
    record: Record
    source: str
    asked: set[str] = field(default_factory=set)

    def error(self, message: str) -> InputError:
        return Node(None, self.source, self.record.line).error(message)

    def node(self, name: str, default: str | None = None) -> Node:
        self.asked.add(name)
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
        self.asked.add(name)
        if self.record.fields.get(name, "") in ("", "default", "non-supported", "invalid"):
            return default
        return _TYPES[self.word(name, _TYPES, default)]


def _types(fields: _Fields) -> Entries:
    precision = fields.type("precision", "H")
    a, b, c, d = (fields.type(f"{tensor}_type", precision) for tensor in "abcd")
    if fields.record.tunable_op:
        d = c  # for a batched call, its d_type is that of the inputs
    if c != d and "c_type" in fields.record.fields and not _ignores_c(fields):
        raise fields.error("c_type is not d_type, and kernels have one type for both")
    compute, rounded = _COMPUTE_TYPES[fields.word("compute_type", _COMPUTE_TYPES, "f32_r")]
    common = rounded or _common_type(a, b)
    yield from (("DataType", common or a), ("DataTypeA", a), ("DataTypeB", b))
    for side, stored in ("A", a), ("B", b):
        mac = fields.type(f"compute_input_type{side.lower()}", common or stored)
        yield f"MacDataType{side}", mac
        transpose = fields.word(f"trans{side.lower()}", _TRANSPOSES, "n")
        yield f"Transpose{side}", _TRANSPOSES[transpose]
        if transpose == "c" and stored in ("C", "Z"):
            yield f"ComplexConjugate{side}", 1
    yield "DestDataType", d
    yield "ComputeDataType", common if common in ("D", "C", "Z") else compute
    if _has_bias(fields):
        narrow = "B" if d in ("S", "B") else "H"
        usual = "I" if compute == "I" else narrow if {a, b} <= _8_BIT_FLOATS else d
        yield from (("UseBias", 1), ("BiasDataTypeList", fields.type("bias_type", usual)))
        if fields.flag("gradient"):
            yield "BiasSrc", fields.word("bias_source", dict.fromkeys("abd"), "d").upper()
    if fields.flag("use_e"):
        yield "DataTypeE", fields.type("aux_type", d)


def _common_type(a: str, b: str) -> str:
    """The type of both inputs of the MFMA, or none where it pairs narrow floats as they are."""
    # hipBLASLt logs fp8 that it widens to f16 as f32_f16_r. Without that, it narrows the f16.
    if "H" in (a, b) and (narrow := {a, b} & {"F8", "F8N"}):
        return narrow.pop()
    return next((wide for wide in _WIDE_TYPES if wide in (a, b)), "")


def _ignores_c(fields: _Fields) -> bool:
    return not fields.record.fields.get("beta", "0").strip("0.")


def _has_bias(fields: _Fields) -> bool:
    """TunableOp has no bias_vector, and gives its plain GEMMs a bias_type too."""
    given = fields.record.fields
    fused = "activation" in given or given.get("scalea") == _TUNABLE_OP_SCALE
    return fields.flag("bias_vector") or (fused and "bias_type" in given)


def _scales(fields: _Fields) -> Entries:
    modes = {side: _SCALES[fields.word(f"scale{side}", _SCALES, "0")] for side in "ab"}
    types = {side: fields.type(f"{side}_type", fields.type("precision", "H")) for side in "ab"}
    # fp4 and fp6 exist only with MX scales, which older releases leave out for both operands.
    unlogged = any(types[side] in _MX_ONLY and not modes[side].isdecimal() for side in "ab")
    for side, mode in modes.items():
        if mode.isdecimal():
            yield f"MXBlock{side.upper()}", mode
        elif unlogged and types[side] in _MX_ONLY | _8_BIT_FLOATS:
            yield f"MXBlock{side.upper()}", "32"
    yield from (("UseScaleAB", mode) for mode in ("Scalar", "Vector") if mode in modes.values())
    if fields.record.rowwise:
        yield "UseScaleAB", "Vector"


def _epilogue(fields: _Fields) -> Entries:
    yield from ((key, 1) for name, key in _FLAGS.items() if fields.flag(name))
    if fields.whole("batch_mode", _COUNT, "0"):
        yield "StridedBatched", 0
    for name in "activation_type", "activation":
        if (activation := _ACTIVATIONS[fields.word(name, _ACTIVATIONS, "none")]) != "none":
            yield from (("Activation", 1), ("ActivationType", activation))
