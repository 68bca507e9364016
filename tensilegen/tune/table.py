"""Reads a table of M, N and K as AITER keeps them: out[M, N] = x[M, K] times w[N, K] transposed.

The weights become A, so M and N trade places. A row of its tables for experts is a whole layer.
"""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from types import MappingProxyType

from tensilegen.config.document import InputError, Node, quote
from tensilegen.config.sizes import Size
from tensilegen.config.values import Flag, Whole, Word
from tensilegen.tune.gemm import PLAIN_SCALES, SWIZZLED_SCALES, Gemm, Hints
from tensilegen.tune.layers import Linear
from tensilegen.tune.log import COMMENT
from tensilegen.tune.model_config import problem_types, size_of
from tensilegen.tune.operands import (
    DEST_TYPES,
    PER_ROW,
    PER_TENSOR,
    TORCH_TYPES,
    TYPES,
    Encoding,
    mx,
    named_operands,
    problem_type,
)
from tensilegen.tune.quantisation import Scheme

MAX_ROWS = 100_000

_DELIMITERS = ",;\t"
_OTHER_NAMES = {"batch": "b", "batch_count": "b", "calls": "count", "call_count": "count"}
_READ = frozenset(
    (
        "m",
        "n",
        "k",
        "b",
        "count",
        "bias",
        "dtype",
        "outdtype",
        "q_dtype_w",
        "scaleab",
        "bpreshuffle",
    )
)
# What says which of AITER's kernels won, and where.
_WITHOUT_EFFECT = frozenset(
    ("", "gfx", "cu_num", "libtype", "kernelid", "solidx", "splitk", "us", "kernelname", "tflops")
) | {"bw", "errratio", "err_ratio"}
# Tables with these count M and N as BLAS does.
_COLUMN_MAJOR = frozenset(("transa", "transb", "solution"))
_GROUPED_DIGITS = re.compile(r"[0-9]{1,3}([., ][0-9]{3})+")
_SCIENTIFIC = re.compile(r"[0-9]{1,20}(?:[.,][0-9]{0,40})?e[-+]?[0-9]{1,2}", re.IGNORECASE)
_TOTAL = re.compile(r"(grand )?(totals?|sum):?", re.IGNORECASE)  # a spreadsheet's last row
_EXTENT = Whole(0, 2**32 - 1)
_LAYER_EXTENT = Whole(1, 2**30)
_UNSCALED = "S", "H", "B"
_COUNT = Whole(0, 2**63 - 1)
_TYPE = Word(
    (*TORCH_TYPES, *DEST_TYPES), {f"torch.{name}": name for name in TORCH_TYPES} | {"fp16": "f16"}
)

_GEMM_SIZES = "m", "n", "k"
_LAYER_SIZES = "token", "model_dim", "inter_dim", "expert", "topk"
_READ_OF_LAYERS = frozenset((*_LAYER_SIZES, "act_type", "q_dtype_a", "q_type", "use_g1u1"))
_NARROW_TYPES = MappingProxyType({"float4_e2m1fn_x2": "F4", "int4": "I4"})
# AITER's QuantType: the scales of the weights, and of the activations.
_SCALES: Mapping[str, tuple[str | tuple[int, int], ...]] = MappingProxyType(
    {"No": ("", ""), "per_Tensor": (PER_TENSOR,) * 2, "per_Token": (PER_ROW,) * 2}
    | dict.fromkeys(("per_1x128", "per_128x128"), ((128, 128), (1, 128)))
    | {"per_1x32": ((1, 32),) * 2}
)
# Its ActivationType. No kernel here has the clamped gates of the last two.
_ACTIVATIONS = MappingProxyType(
    {"No": None, "Silu": "silu", "Gelu": "gelu", "Swiglu": None, "Situv2": None}
)

Row = Mapping[str, Node]


def _cells(line: str, delimiter: str) -> list[str]:
    reader = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in next(reader, [])]


def _size_columns(names: Iterable[str]) -> tuple[str, ...]:
    given = set(names)
    return next((each for each in (_GEMM_SIZES, _LAYER_SIZES) if given.issuperset(each)), ())


def header_in(line: str) -> tuple[list[str], str] | None:
    """The names of the columns and their delimiter, if this is a table's header."""
    for delimiter in _DELIMITERS:
        names = _cells(line[: csv.field_size_limit()].lstrip("# ").lower(), delimiter)
        names = [name.replace(" ", "_") for name in names]
        if _size_columns(names):
            return [_OTHER_NAMES.get(name, name) for name in names], delimiter
    return None


def table_gemms(lines: Iterable[str], source: str, hints: Hints) -> Iterator[Gemm]:
    for number, (row, doubts) in enumerate(_rows(lines, source)):
        if number == MAX_ROWS:
            raise InputError(f"{source}: more rows than the limit of {MAX_ROWS:,}")
        if _size_columns(row) == _LAYER_SIZES:
            yield from _expert_layer(row, hints)
            continue
        tokens, outputs, k = (_whole(row, name, _EXTENT) for name in "mnk")
        size = Size(outputs, tokens, _whole(row, "b", _EXTENT, 1), k)
        problem = _problem_type(row, hints)
        # AITER's MX kernels all take pre-swizzled scales.
        scales = SWIZZLED_SCALES if problem.get("MXBlockA") == 32 else PLAIN_SCALES
        calls = _whole(row, "count", _COUNT, 1)
        yield Gemm(row["m"].where, problem, size, calls, scale_formats=scales, doubts=doubts)


def _rows(lines: Iterable[str], source: str) -> Iterator[tuple[Row, tuple[str, ...]]]:
    """Without their empty cells. A second header starts a second table, as `cat` leaves them."""
    names: list[str] = []
    delimiter, doubts, sizes = "", tuple[str, ...](), tuple[str, ...]()
    for number, line in enumerate(lines, 1):
        place = Node(None, source, number)
        try:
            if header := header_in(line):
                names, delimiter = header
                doubts, sizes = _check_columns(names, place), _size_columns(names)
                continue
            cells = _cells(line, delimiter) if names and not COMMENT.match(line) else []
        except csv.Error as error:
            raise place.error(str(error)) from error
        if cells and _TOTAL.fullmatch(cells[0]):
            continue
        if any(cells[len(names) :]):
            raise place.error(f"this row has {len(cells)} cells, and the header {len(names)}")
        pairs = zip(names, cells, strict=False)
        row = {name: replace(place, value=cell) for name, cell in pairs if cell}
        if missing := [name for name in sizes if row and name not in row]:
            raise place.error(f"this row has no {_spelt(missing[0])}")
        if row:
            yield row, doubts


def _check_columns(names: Sequence[str], place: Node) -> tuple[str, ...]:
    """Gives the doubts that they raise."""
    if twice := sorted(name for name in _READ | _READ_OF_LAYERS if names.count(name) > 1):
        raise place.error(f"two columns are called {quote(twice[0])}")
    if telling := sorted(_COLUMN_MAJOR.intersection(names)):
        raise place.error(
            f"with its column {quote(telling[0])}, this is no table of AITER's kind, where M "
            "counts tokens; give such sizes with --size, and the times of `bench` with --results"
        )
    return tuple(
        f"the column {quote(name)} is not understood, and its rows are tuned without it"
        for name in names
        if name not in _READ | _WITHOUT_EFFECT
    )


def _spelt(name: str) -> str:
    return name.upper() if len(name) == 1 else name


def _whole(row: Row, name: str, kind: Whole, default: int = 0) -> int:
    if name not in row:
        return default
    cell = row[name]
    if _GROUPED_DIGITS.fullmatch(cell.text(name)):
        raise cell.error(f"write {cell.describe()} without a separator of thousands or decimals")
    if _SCIENTIFIC.fullmatch(text := cell.text(name)):
        number = Decimal(text.replace(",", "."))
        if int(number.as_tuple().exponent) > 0:  # as 1024 becomes 1.02E+03
            raise cell.error(
                f"{cell.describe()} does not show its last digits, so it may be rounded; save "
                f"{_spelt(name)} as a plain whole number"
            )
        cell = replace(cell, value=f"{number:f}")
    return kind.read(cell, _spelt(name))


def _flag(row: Row, name: str) -> bool:
    return name in row and Flag().read(row[name], name)


def _type(row: Row, name: str) -> str | None:
    return {**TORCH_TYPES, **DEST_TYPES}[_TYPE.read(row[name], name)] if name in row else None


def _member(row: Row, name: str, prefix: str, members: Iterable[str], default: str) -> str:
    """Of an enumeration, with or without its own name."""
    kind = Word(tuple(members), {f"{prefix}.{each}".lower(): each for each in members})
    return kind.read(row[name], name) if name in row else default


def _expert_layer(row: Row, hints: Hints) -> Iterator[Gemm]:
    """Its weights are (expert, 2 x inter_dim, model_dim) and (expert, model_dim, inter_dim)."""
    tokens, hidden, inner, experts = (_whole(row, x, _LAYER_EXTENT) for x in _LAYER_SIZES[:-1])
    chosen = _whole(row, "topk", replace(_LAYER_EXTENT, also=(-1,)))
    doubts = ("topk is -1, as for expert parallelism, so it is tuned as 1",) * (chosen < 0)
    gated = "use_g1u1" not in row or _flag(row, "use_g1u1")
    activation = _ACTIVATIONS[_member(row, "act_type", "ActivationType", _ACTIVATIONS, "Silu")]
    up = Linear("up_proj", "", inner * (1 + gated), hidden, activation=activation, gated=gated)
    plain, calls = _type(row, "dtype"), _whole(row, "count", _COUNT, 1)
    if hints.type:
        scheme = Scheme(*named_operands(hints.type))
    elif plain:
        scheme = _scheme(row, plain)
    else:
        raise _untyped(row["token"])
    for linear in up, Linear("down_proj", "", hidden, inner):
        routed = replace(linear, experts=experts, experts_a_token=abs(chosen))
        for problem in problem_types(routed, scheme, _result_type(scheme, plain), hints):
            yield Gemm(row["token"].where, problem, size_of(routed, tokens), calls, doubts=doubts)


def _result_type(scheme: Scheme, named: str | None) -> str:
    activations = scheme.activations
    return activations.type if activations and activations.type in _UNSCALED else named or "B"


def _scheme(row: Row, plain: str) -> Scheme:
    types = TORCH_TYPES | _NARROW_TYPES

    def operand(column: str, scales: str | tuple[int, int]) -> Encoding:
        letters = types.get(_member(row, column, "torch", types, ""), plain)
        if letters in _UNSCALED:
            return Encoding(letters)
        return mx(letters) if scales == (1, 32) and letters != "I4" else Encoding(letters, scales)

    scales = _SCALES[_member(row, "q_type", "QuantType", _SCALES, "No")]
    return Scheme(*map(operand, ("q_dtype_w", "q_dtype_a"), scales))


def _untyped(place: Node) -> InputError:
    return place.error(
        f"this row does not say its type; give --type, with one of {', '.join(TYPES)}"
    )


def _problem_type(row: Row, hints: Hints) -> dict[str, object]:
    if hints.type:
        a, b = named_operands(hints.type)
    elif letters := _type(row, "q_dtype_w"):
        a = b = Encoding(letters, PER_ROW)
    elif letters := _type(row, "dtype"):
        a = b = Encoding(letters, PER_TENSOR if _flag(row, "scaleab") else "")
    else:
        raise _untyped(row["m"])
    dest = DEST_TYPES[hints.dest_type] if hints.dest_type else _type(row, "outdtype")
    problem = problem_type(a, b, dest, hints.layout)
    if _flag(row, "bias"):
        problem["UseBias"] = 1
    if _flag(row, "bpreshuffle"):
        problem["SwizzleTensorA"] = True
    return problem
