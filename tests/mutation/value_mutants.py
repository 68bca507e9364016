"""The kernels and the kinds of damage for benchmarks/value_mutation.py.

A pattern is matched against what the templates render, before any pass runs, so it does not depend
on the templates' files, macros or layout. `X` stands for one operand and captures it.
"""

# ruff: noqa: E501 (a table reads best with one row on each line)

from typing import NamedTuple


class Mutant(NamedTuple):
    name: str
    kernel: str  # a key of KERNELS
    pattern: str
    replacement: str
    helper: str | None = None  # the role of the helper kernel to damage in place of the main one


def _kernel(arch, layout, data_type, k, parameters=None, **problem):
    problem |= {
        "DataType": data_type,
        "TransposeA": layout[0] == "T",
        "TransposeB": layout[1] == "T",
    }
    one_mfma = {"MatrixInstruction": [16, 16, k, 1, 1, 1, 1, 1, 1], "DepthU": 2 * k}
    return arch, problem, one_mfma | {"GlobalSplitU": 0} | (parameters or {})


def _split(algorithm):
    return {"GlobalSplitU": 2, "GlobalSplitUAlgorithm": algorithm}


_ALL = {"Activation": True, "ActivationType": "all"}
_I8_IN_F32 = {"ComputeDataType": "s", "DestDataType": "i"}
_MX = {"DestDataType": "s", "MXBlockA": 32, "MXBlockB": 32}
_SWIZZLED_SCALES = {
    "MatrixInstruction": [16, 16, 128, 1, 1, 2, 2, 1, 1],
    "MXScaleFormat": "HostPreSwizzle",
}

KERNELS = {
    "bf16": _kernel("gfx942", "TN", "b", 16, _split("MultipleBuffer")),
    "f16": _kernel("gfx942", "NT", "h", 16, UseScaleCD=True),
    "fp8": _kernel("gfx942", "TN", "f8", 32, _split("MultipleBuffer"), DestDataType="f8"),
    "bf8": _kernel("gfx950", "TN", "b8", 32, DestDataType="b8"),
    "fp8 E": _kernel("gfx950", "TN", "h", 16, UseE=True, DataTypeE="f8"),
    "i8": _kernel("gfx942", "TN", "i8", 32, ComputeDataType="s", DestDataType="i8"),
    "i8 in i32": _kernel("gfx942", "TN", "i8", 32, ComputeDataType="i", DestDataType="i8", **_ALL),
    "i32": _kernel("gfx942", "TN", "i8", 32, _split("MultipleBuffer"), **_I8_IN_F32),
    "i32 copies": _kernel("gfx942", "TN", "i8", 32, _split("MultipleBufferSingleKernel"), **_I8_IN_F32),
    "activations": _kernel("gfx942", "TN", "s", 4, _split("MultipleBuffer"), **_ALL),
    "atomic": _kernel("gfx942", "TN", "s", 4, _split("SingleBuffer")),
    "vectors": _kernel("gfx942", "TN", "s", 4, UseBias=1, UseScaleAB="Vector"),
    "amax": _kernel("gfx942", "TN", "h", 16, OutputAmaxD=True),
    "fp8 amax": _kernel("gfx942", "TN", "h", 16, OutputAmaxD=True, DataTypeAmaxD="f8"),
    "f16 to bf8": _kernel("gfx950", "TN", "b8", 32, DataTypeA="h", DestDataType="s", UseScaleAB="Scalar"),
    "f32 to f16": _kernel("gfx942", "TN", "h", 16, DataTypeA="s", DestDataType="s"),
    "mxfp4": _kernel("gfx950", "TN", "f4", 128, {"MXScaleFormat": "NoSwizzle"}, **_MX),
    "swizzled scales": _kernel("gfx950", "TN", "f4", 128, _SWIZZLED_SCALES, **_MX),
    "swizzled A": _kernel("gfx942", "TN", "h", 16, {"DirectToVgprA": True}, SwizzleTensorA=True),
    "direct to LDS": _kernel("gfx942", "TN", "h", 16, {"DirectToLds": 1}),
}  # fmt: skip

_CLAMP, _UNCLAMPED = "v_med3_f32 X, X, X, X", r"v_mov_b32 \1, \2"
_RESTORE, _UNRESTORED = "v_fma_f32 X, X, X, X", r"v_mov_b32 \1, \4"
_NAN_SELECT, _NO_NAN_SELECT = "v_cndmask_b32 X, -1, X, vcc", r"v_mov_b32 \1, \2"
_TAIL_MASK, _NO_TAIL_MASK = "v_bfi_b32 X, X, 0, X", r"v_mov_b32 \1, \3"
_LEGACY = r"v_mul_legacy_f32 X, \1, X", r"v_mul_f32 \1, \1, \2"
_BETA_TEST = "v_cmp_neq_f32", "v_cmp_lg_f32"
# Sums of i32 parts as if each part had been converted to f32 first.
_ROUNDED_PARTS = (
    r"v_add_u32 (value\S*), \1, X",
    r"v_cvt_f32_i32 \2, \2\nv_cvt_i32_f32 \2, \2\nv_add_u32 \1, \1, \2",
)


def _flushing(result):
    """Appended to an instruction, this turns a subnormal f32 result into 0."""
    return rf"\g<0>\nv_cmp_class_f32 vcc, {result}, 16\nv_cndmask_b32 {result}, {result}, 0, vcc"


MUTANTS = (
    # Conversions to D and E
    Mutant("fp8 D does not saturate", "fp8", _CLAMP, _UNCLAMPED),
    Mutant("fp8 D does not saturate in the reduce helper", "fp8", _CLAMP, _UNCLAMPED, "reduce"),
    Mutant("fp8 D saturates only upwards", "fp8", _CLAMP, r"v_min_f32 \1, \3, \2"),
    Mutant("fp8 D saturates one code early", "fp8", "0x43700000", "0x43600000"),
    Mutant("fp8 D loses NaN", "fp8", _RESTORE, _UNRESTORED),
    Mutant("fp8 D loses NaN in the reduce helper", "fp8", _RESTORE, _UNRESTORED, "reduce"),
    Mutant("bf8 D does not saturate", "bf8", _CLAMP, _UNCLAMPED),
    Mutant("bf8 D turns infinity into the largest value", "bf8", _RESTORE, r"v_cmp_u_f32 vcc, \2, \2\nv_cndmask_b32 \1, \4, \2, vcc"),
    Mutant("fp8 E does not saturate", "fp8 E", _CLAMP, _UNCLAMPED),
    Mutant("fp8 E loses NaN", "fp8 E", _RESTORE, _UNRESTORED),
    Mutant("bf16 D loses NaN", "bf16", _NAN_SELECT, _NO_NAN_SELECT),
    Mutant("bf16 D loses NaN in the reduce helper", "bf16", _NAN_SELECT, _NO_NAN_SELECT, "reduce"),
    Mutant("bf16 D truncates", "bf16", "v_add3_u32 X, X, X, X", r"v_mov_b32 \1, \2"),
    Mutant("bf16 D rounds ties away from zero", "bf16", "v_bfe_u32 X, X, 16, 1", r"v_mov_b32 \1, 1"),
    Mutant("bf16 D rounds ties towards zero", "bf16", "v_bfe_u32 X, X, 16, 1", r"v_mov_b32 \1, 0"),
    Mutant("f16 D truncates", "f16", "v_cvt_f16_f32 X, X", r"v_cvt_pkrtz_f16_f32 \1, \2, \2"),
    Mutant("f16 D saturates", "f16", "v_cvt_f16_f32 X, X", r"v_min_f32 \1, 0x477fe000, \2\nv_cmp_u_f32 vcc, \2, \2\nv_cndmask_b32 \1, \1, \2, vcc\nv_cvt_f16_f32 \1, \1"),
    Mutant("f16 D flushes subnormals", "f16", "v_cvt_f16_f32 X, X", r"\g<0>\nv_cmp_class_f16 vcc, \1, 16\nv_cndmask_b32 \1, \1, 0, vcc"),
    Mutant("i8 D truncates", "i8", "v_rndne_f32", "v_trunc_f32"),
    Mutant("i8 D rounds ties up", "i8", "v_rndne_f32 X, X", r"v_add_f32 \1, 0.5, \2\nv_floor_f32 \1, \1"),
    Mutant("i8 D wraps upwards", "i8", "v_min_i32 X, 127, X", r"v_mov_b32 \1, \2"),
    Mutant("i8 D stops at -127", "i8 in i32", "v_max_i32 X, -128,", r"v_max_i32 \1, -127,"),
    Mutant("i32 D rounds", "i32", r"v_cvt_i32_f32 X, (value\S*)", r"v_rndne_f32 \1, \2\nv_cvt_i32_f32 \1, \1"),
    Mutant("i32 D stops at 2^30", "i32", r"v_cvt_i32_f32 X, (value\S*)", r"\g<0>\nv_min_i32 \1, 0x40000000, \1"),
    # C, the scalars and the vectors
    Mutant("i8 C is unsigned", "i8", "v_bfe_i32", "v_bfe_u32"),
    Mutant("bf8 C is read as fp8", "bf8", "v_cvt_f32_bf8", "v_cvt_f32_fp8"),
    Mutant("bf16 C keeps its neighbour's bits", "bf16", "v_and_b32 X, 0xffff0000, X", r"v_mov_b32 \1, \2"),
    Mutant("adding C flushes subnormals", "atomic", "v_fmac_f32 X, X, X", _flushing(r"\1")),
    Mutant("the beta helper flushes subnormals", "atomic", "v_fmac_f32 X, X, X", _flushing(r"\1"), "beta"),
    Mutant("a NaN beta counts as 0", "f16", *_BETA_TEST),
    Mutant("a NaN beta counts as 0 in the beta helper", "atomic", *_BETA_TEST, "beta"),
    Mutant("a NaN alpha or scale counts as 1", "f16", "v_cmp_eq_f32 vcc, 1.0,", "v_cmp_nlg_f32 vcc, 1.0,"),
    Mutant("alpha 0 does not skip A and B", "f16", "v_cmp_eq_f32 vcc, 0,", "v_cmp_f_f32 vcc, 0,"),
    Mutant("0 times NaN is 0 in a scale vector", "vectors", r"v_mul_f32 (value\S*), \1, X", r"v_mul_legacy_f32 \1, \1, \2"),
    Mutant("adding the bias flushes subnormals", "vectors", r"v_add_f32 (value\S*), \1, X", _flushing(r"\1")),
    # Activations
    Mutant("relu passes NaN on", "activations", r"v_max_f32 X, 0, \1", r"v_cmp_gt_f32 vcc, 0, \1\nv_cndmask_b32 \1, \1, 0, vcc"),
    Mutant("clippedrelu takes NaN for a large value", "activations", "v_cmp_lt_f32", "v_cmp_nge_f32"),
    Mutant("clippedrelu includes its threshold", "activations", "v_cmp_lt_f32", "v_cmp_le_f32"),
    Mutant("clippedrelu and clamp have no upper bound", "activations", r"v_min_f32 X, X, \1", ""),
    Mutant("leakyrelu multiplies 0 by its slope", "activations", "v_cmp_le_f32 vcc, 0,", "v_cmp_lt_f32 vcc, 0,"),
    Mutant("gelu, silu and swish give NaN at -infinity", "activations", *_LEGACY),
    Mutant("the reduce helper gives NaN at -infinity", "activations", *_LEGACY, "reduce"),
    Mutant("swish with a factor of 0 gives NaN at infinity", "activations", r"v_mul_legacy_f32 X, (activation\S*), X", r"v_mul_f32 \1, \2, \3"),
    Mutant("the logistic function loses NaN", "activations", r"v_exp_f32 X, \1", r"v_min_f32 \1, 0x42fe0000, \1\n\g<0>"),
    Mutant("abs drops the lowest bit", "activations", r"v_and_b32 X, 0x7fffffff, \1", r"v_and_b32 \1, 0x7ffffffe, \1"),
    Mutant("integer relu is unsigned", "i8 in i32", r"v_max_i32 (value\S*), 0,", r"v_max_u32 \1, 0,"),
    # amax
    Mutant("amax takes NaN", "amax", r"v_max_f32 X, \1, \|X\|", r"v_and_b32 \2, 0x7fffffff, \2\nv_max_u32 \1, \1, \2"),
    Mutant("amax ignores negative values", "amax", r"v_max_f32 X, \1, \|X\|", r"v_max_f32 \1, \1, \2"),
    Mutant("amax ignores infinity", "amax", r"v_max_f32 X, \1, \|X\|", r"\g<0>\nv_min_f32 \1, 0x7f7fffff, \1"),
    Mutant("fp8 amax does not saturate", "fp8 amax", _CLAMP, _UNCLAMPED),
    # Narrowed inputs
    Mutant("f16 overflows bf8", "f16 to bf8", _CLAMP, _UNCLAMPED),
    Mutant("f16 loses NaN on its way to bf8", "f16 to bf8", _RESTORE, _UNRESTORED),
    Mutant("a negative scale leaves an infinity's sign", "f16 to bf8", r"s_and_b32 X, (\S*scale), 0x80000000", r"s_mov_b32 \1, 0"),
    Mutant("an infinite scale gives infinity", "f16 to bf8", "s_cmp_eq_u32 X, 0x7f7fffff", r"s_cmp_eq_u32 \1, 0x7fffffff"),
    Mutant("a scale of 0 leaves an infinity", "f16 to bf8", "s_cmp_lt_u32 X, 0x7f7fffff", r"s_cmp_lt_i32 \1, 0x7f7fffff"),
    Mutant("f32 overflows f16", "f32 to f16", _CLAMP, _UNCLAMPED),
    Mutant("f32 is truncated to f16", "f32 to f16", "v_cvt_f16_f32 X, X", r"v_cvt_pkrtz_f16_f32 \1, \2, \2"),
    # The tail loop's masks
    Mutant("elements past K are not cleared", "bf16", _TAIL_MASK, _NO_TAIL_MASK),
    Mutant("the end of a packed row is not cleared", "mxfp4", _TAIL_MASK, _NO_TAIL_MASK),
    Mutant("the padding of swizzled scales is not cleared", "swizzled scales", r"v_bfi_b32 (\S*(?:mx|scale)\S*), X, 0, X", _NO_TAIL_MASK),
    Mutant("one scale past K is not cleared", "swizzled scales", "v_add_u32 X, 127, X", r"v_add_u32 \1, 159, \2"),
    Mutant("the scale after a whole block is not cleared", "swizzled scales", "v_add_u32 X, 127, X", r"v_add_u32 \1, 128, \2"),
    Mutant("the padding of swizzled A is not cleared", "swizzled A", r"v_bfi_b32 (a_\S*), X, 0, X", _NO_TAIL_MASK),
    Mutant("a misaligned operand takes the main loop", "direct to LDS", r"s_and_b32 X, \1, 3", r"s_and_b32 \1, \1, 0"),
    Mutant("only the address is tested for alignment", "direct to LDS", r"s_or_b32 X, X, \S*_ld", r"s_mov_b32 \1, \2"),
    # Sums across a split
    Mutant("the reduce helper rounds i32 parts", "i32", *_ROUNDED_PARTS, "reduce"),
    Mutant("the last workgroup rounds i32 parts", "i32 copies", *_ROUNDED_PARTS),
)  # fmt: skip
