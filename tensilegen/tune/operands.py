"""From how weights and activations are stored to a problem type. A layer's weights are A."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from types import MappingProxyType

from tensilegen.config.document import InputError, quote, suggestion

Entries = Iterator[tuple[str, object]]

PER_TENSOR, PER_ROW = "Scalar", "Vector"  # as UseScaleAB has them
_WIDE = ("Z", "C", "D", "S", "X", "H", "B")


@dataclass(frozen=True)
class Encoding:
    type: str  # Tensile's letters
    scales: str | tuple[int, int] = ""  # PER_TENSOR, PER_ROW, or a block's rows and K elements
    scale_type: str = "S"  # of blocks
    unsigned: bool = False  # stored with an offset
    zero_points: bool = False


def mx(letters: str) -> Encoding:
    return Encoding(letters, (1, 32), "E8")


# What `--type` takes.
TYPES = MappingProxyType(
    {"f64": Encoding("D"), "f32": Encoding("S"), "xf32": Encoding("X"), "f16": Encoding("H")}
    | {"bf16": Encoding("B"), "i8": Encoding("I8"), "i8_rowwise": Encoding("I8", PER_ROW)}
    | {"fp8": Encoding("F8", PER_TENSOR), "bf8": Encoding("B8", PER_TENSOR)}
    | {"fp8_rowwise": Encoding("F8", PER_ROW), "fp8_block": Encoding("F8", (128, 128))}
    | {"mxfp8": mx("F8"), "mxbf8": mx("B8"), "mxfp6": mx("F6"), "mxbf6": mx("B6")}
    | {"mxfp4": mx("F4"), "i4": Encoding("I4", (1, 128))}
    | {"c64": Encoding("C"), "c128": Encoding("Z")}
)
DEST_TYPES = MappingProxyType(
    {"f64": "D", "f32": "S", "f16": "H", "bf16": "B", "i32": "I", "i8": "I8", "fp8": "F8"}
    | {"bf8": "B8"}
)
# PyTorch's names. OCP and FNUZ weights are converted on loading, so each means the target's own.
TORCH_TYPES = MappingProxyType(
    {"float64": "D", "double": "D", "float32": "S", "float": "S", "float16": "H", "half": "H"}
    | {"bfloat16": "B", "int32": "I", "int8": "I8", "float8_e4m3fn": "F8", "float8_e5m2": "B8"}
    | {"float8_e4m3fnuz": "F8", "float8_e5m2fnuz": "B8"}
)


def named_operands(text: str) -> tuple[Encoding, Encoding]:
    """`A` or `A,B`, as `--type` takes them."""
    names = [name.strip() for name in text.lower().split(",")]
    if unknown := [name for name in names if name not in TYPES] or names[2:]:
        raise InputError(
            f"--type takes one or two of {', '.join(TYPES)}, not {quote(text)}"
            f"{suggestion(unknown[0], TYPES)}"
        )
    a, b = TYPES[names[0]], TYPES[names[-1]]
    if a.type == "I4" and len(names) == 1:
        b = TYPES["bf16"]
    if isinstance(b.scales, tuple):  # each token has scales of its own
        b = replace(b, scales=(1, b.scales[1]))
    return a, b


def problem_type(
    a: Encoding, b: Encoding, dest: str | None, layout: str | None
) -> dict[str, object]:
    """The layout is TN unless it is given, and D has 16 bits or more."""
    if dest is None:
        wide = next((each.type for each in (b, a) if each.type in _WIDE), "B")
        dest = "I" if a == b == Encoding("I8") else wide.replace("X", "S")
    transposes = [letter == "T" for letter in (layout or "TN").upper()]
    compute = b.type if b.type in ("D", "C", "Z") else "I" if dest == "I" else "S"
    return {
        **dict(_inputs(a, b)),
        "DestDataType": dest,
        "ComputeDataType": compute,
        "TransposeA": transposes[0],
        "TransposeB": transposes[1],
    }


def _inputs(a: Encoding, b: Encoding) -> Entries:
    if (a.type in _WIDE) != (b.type in _WIDE):
        yield from _weight_only(b, a, "B") if a.type in _WIDE else _weight_only(a, b, "A")
        return
    yield "DataType", a.type
    if b.type != a.type:
        yield "MacDataTypeB", b.type
    yield from (*_blocks(a, "A"), *_blocks(b, "B"))
    # One scale for the tensor can be repeated for each row, so the finer kind serves both.
    yield from (("UseScaleAB", s) for s in (PER_TENSOR, PER_ROW) if s in (a.scales, b.scales))


def _blocks(operand: Encoding, side: str) -> Entries:
    if isinstance(operand.scales, tuple):
        yield f"MXBlockFree{side}", operand.scales[0]
        yield f"MXBlock{side}", operand.scales[1]
        yield f"DataTypeMXS{side}", operand.scale_type


def _weight_only(weights: Encoding, activations: Encoding, side: str) -> Entries:
    yield "DataType", activations.type
    yield f"DataType{side}", "U4" if weights.unsigned and weights.type == "I4" else weights.type
    if weights.scales == PER_TENSOR:
        yield "UseScaleAB", PER_TENSOR
    elif weights.scales == PER_ROW:
        yield "UseScaleAlphaVec", 1 + (side == "B")
    elif isinstance(weights.scales, tuple) and weights.type in ("I4", "I8"):
        yield f"MXBlock{side}", weights.scales[1]  # with scales of the activations' type
    else:
        yield from _blocks(weights, side)
    if weights.zero_points:
        yield f"ScaleZeroPoint{side}", True
