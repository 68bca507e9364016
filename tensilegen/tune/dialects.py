"""Turns the records of rocBLAS and of PyTorch's TunableOp into the fields that hipBLASLt logs."""

import re
from collections.abc import Mapping
from types import MappingProxyType

_ROCBLAS_GEMM = re.compile(r"(?:rocblas_)?([hsdcz]?)gemm(_strided)?(_batched)?(?:_ex3?)?(?:_64)?")
_ROCBLAS_NAMES = MappingProxyType({"transposea": "transa", "transposeb": "transb"})
# The first is how rocBLAS spells i32_r in its logs.
_ROCBLAS_TYPES = MappingProxyType({"i_r32": "i32_r", "c": "f32_c", "z": "f64_c"})
_ROCBLAS_WITHOUT_EFFECT = frozenset(
    ("rocblas_function", "api", "algo", "atomics_mode", "atomics_allowed", "atomics_not_allowed")
) | {"flags", "math_mode", "outofplace", "flush_batch_count", "flush_memory_size"}
_STOCHASTIC_FLAG = 0x20

_TORCH_TYPES = MappingProxyType(
    {"double": "f64_r", "float": "f32_r", "tf32": "f32_r", "half": "f16_r", "bfloat16": "bf16_r"}
    | {"float8_e4m3fn": "f8_r", "float8_e5m2": "bf8_r", "float8_e4m3fnuz": "f8_fnuz_r"}
    | {"float8_e5m2fnuz": "bf8_fnuz_r", "c10::complex<float>": "f32_c"}
    | {"c10::complex<double>": "f64_c"}
)
_TORCH_TYPE = "|".join(_TORCH_TYPES)
# Early releases wrote no leading dimensions, and nothing about a scaled GEMM's scales and bias.
_TUNABLE_OP = re.compile(
    rf"""(?P<op>gemm|gemmandbias|gemmstridedbatched|scaledgemm)tunableop
    _(?P<a_type>{_TORCH_TYPE})(?:_(?P<b_type>{_TORCH_TYPE})_(?P<c_type>{_TORCH_TYPE}))?_[nt]{{2}}
    ["\s]*[,;\t]["\s]*
    (?P<transa>[ntc])(?P<transb>[ntc])_(?P<m>\d+)_(?P<n>\d+)_(?P<k>\d+)
    (?:_b_(?P<batch_count>\d+))?(?:_ld_(?P<lda>\d+)_(?P<ldb>\d+)_(?P<ldc>\d+))?
    (?:_rw_(?P<rowwise>[01]))?(?:_bias_(?:none|(?P<bias_type>{_TORCH_TYPE})))?(?!\w)""",
    re.VERBOSE,
)


def from_rocblas(fields: Mapping[str, str]) -> dict[str, str] | None:
    """None for any other function than a GEMM."""
    names = (fields[name] for name in ("rocblas_function", "f", "function") if name in fields)
    function = _ROCBLAS_GEMM.fullmatch(next(names, ""))
    if not function:
        return None
    letter, strided, batched = function.groups()
    found = {
        _ROCBLAS_NAMES.get(name, name): _ROCBLAS_TYPES.get(value, value)
        if name.endswith(("_type", "precision"))
        else value
        for name, value in {"precision": letter or "s", **fields}.items()
        if name not in _ROCBLAS_WITHOUT_EFFECT
    }
    if found.get("compute_type") in ("bf16_r", "f32_c", "f64_c"):
        found["compute_type"] = "f32_r"
    if found.get("composite_compute_type") == "f32":
        del found["composite_compute_type"]
    if fields.get("math_mode") == "1" and found.get("a_type", found["precision"]) in ("s", "f32_r"):
        found["compute_type"] = "xf32_r"
    flags = fields.get("flags", "0")
    if int(flags[:9]) & _STOCHASTIC_FLAG if flags.isdecimal() else "stochastic" in flags:
        found["stochastic_rounding"] = "true"
    if not batched:
        found["batch_count"] = "1"
    elif not strided:
        found["batch_mode"] = "1"
    return found


def from_tunable_op(row: str) -> dict[str, str] | None:
    """From the two signatures that start a row. None if they are not understood."""
    match = _TUNABLE_OP.match(row.lower())
    if not match:
        return None
    found = {name: value for name, value in match.groupdict().items() if value}
    op, rowwise, first = found.pop("op"), found.pop("rowwise", ""), found["a_type"]
    if op == "gemmstridedbatched" and "batch_count" not in found:
        return None
    found = {"b_type": first, "c_type": first, **found}
    found["d_type"] = found["c_type"]
    if op == "gemmandbias":
        found["bias_type"] = first
    found = {name: _TORCH_TYPES.get(value, value) for name, value in found.items()}
    if op == "scaledgemm":
        found["scalea"] = found["scaleb"] = "2" if rowwise == "1" else "1"
    if "bias_type" in found:
        found["bias_vector"] = "true"
    if first == "tf32":
        found["compute_type"] = "xf32_r"
    return found | {"ldd": found.get("ldc", "-1")}
