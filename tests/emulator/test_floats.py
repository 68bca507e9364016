"""Floating-point arithmetic and conversions, on values whose results are worked out here."""

import math
import struct

import ml_dtypes
import numpy as np
import pytest

INF, NAN = math.inf, math.nan
SATURATE = "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), {}; s_nop 1"


def f32(value):
    return struct.unpack("<I", struct.pack("<f", value))[0]


def f16(low, high=0.0):
    return struct.unpack("<I", struct.pack("<2e", low, high))[0]


def f64(value):
    return list(struct.unpack("<2I", struct.pack("<d", value)))


def saturating(case):
    return f"{SATURATE.format(1)}; {case}; {SATURATE.format(0)}"


def compared(case):
    return f"{case}; s_nop 1; v_cndmask_b32 v2, 0, 1, vcc"


# The instruction, the words in v10 and up (a float stands for its f32), and the words in v2 and up.
CASES = [
    # 3/4 of the way between two codes, it rounds up from random bits of 1/4 on. Bytes 0, 1 and 3
    # hold the two smallest codes but 0, which are the same on both targets.
    (
        (
            "v_mov_b32 v2, 0; v_cvt_f32_fp8 v4, 1; s_nop 1; v_mul_f32 v4, v4, v10; "
            "v_cvt_sr_fp8_f32 v2, v4, v11; s_nop 1; v_cvt_sr_fp8_f32 v2, v4, v12 op_sel:[0,0,1,0]; "
            "s_nop 1; v_cvt_sr_fp8_f32 v2, -v4, v12 op_sel:[0,0,1,1]"
        ),
        [1.75, 0x3FFFFFFF, 0x40000000],
        [0x82000201],
    ),
    (
        (
            "v_mov_b32 v4, 0; v_cvt_sr_bf8_f32 v4, v10, v11; s_nop 1; v_cvt_f32_bf8 v2, v4; "
            "v_cvt_sr_bf8_f32 v4, v10, v12; s_nop 1; v_cvt_f32_bf8 v3, v4"
        ),
        [7.75, 0x3FFFFFFF, 0x40000000],
        [7.0, 8.0],
    ),
    ("v_sub_f32 v2, -|v10|, 0.5", [3.0], [-3.5]),
    ("v_mul_f32 v2, v10, v11 clamp", [3.0, 0.5], [1.0]),
    ("v_add_f32 v2, v10, v10 clamp", [NAN], [0.0]),
    ("v_mul_legacy_f32 v2, v10, v11; v_mul_legacy_f32 v3, 2.0, v11", [0.0, -INF], [0.0, -INF]),
    ("v_mul_f32 v2, 0.5, v10", [2.0**-126], [2.0**-127]),
    ("v_fma_f32 v2, v10, v10, v11", [1 + 2.0**-12, -1 - 2.0**-11], [2.0**-24]),
    # The product is a tie between two f32 values, which only the tiny addend breaks.
    ("v_fma_f32 v2, v10, v10, v11", [1 + 2.0**-12, 2.0**-90], [1 + 2.0**-11 + 2.0**-23]),
    ("v_mov_b32 v2, 1.0; v_fmac_f32 v2, v10, v11", [2.0, 3.0], [7.0]),
    ("v_fmamk_f32 v2, v10, 10.0, v11", [2.0, 3.0], [23.0]),
    ("v_fmaak_f32 v2, v10, v11, 10.0", [2.0, 3.0], [16.0]),
    ("v_fma_f64 v[2:3], v[10:11], v[10:11], -1.0", f64(1 + 2.0**-30), f64(2.0**-29 + 2.0**-60)),
    ("v_mov_b64 v[2:3], 1.0; v_fmac_f64 v[2:3], 3.5, v[10:11]", f64(2.0), f64(8.0)),
    ("v_max_f32 v2, v10, v11", [NAN, -2.0], [-2.0]),
    ("v_max_f32 v2, v10, v11; v_min_f32 v3, v11, v10", [-0.0, 0.0], [0.0, -0.0]),
    ("v_med3_f32 v2, v10, v11, v12", [INF, -448.0, 448.0], [448.0]),
    ("v_med3_f32 v2, v10, v11, v12", [NAN, -448.0, 448.0], [-448.0]),
    ("v_exp_f32 v2, v10; v_log_f32 v3, v10", [8.0], [256.0, 3.0]),
    ("v_exp_f32 v2, v10", [-130.0], [0.0]),
    ("v_rcp_f32 v2, v10; v_rsq_f32 v3, v11", [-0.0, 4.0], [-INF, 0.5]),
    ("v_rndne_f32 v2, v10; v_fract_f32 v3, v11", [2.5, -0.25], [2.0, 0.75]),
    ("v_ldexp_f32 v2, v10, -3", [5.0], [0.625]),
    ("v_cvt_i32_f32 v2, v10; v_cvt_u32_f32 v3, v10", [-2.75], [0xFFFFFFFE, 0]),
    ("v_cvt_i32_f32 v2, v10; v_cvt_i32_f32 v3, v11", [3e9, NAN], [0x7FFFFFFF, 0]),
    ("v_cvt_f32_u32 v2, v10; v_cvt_f32_i32 v3, v10", [0xFFFFFFFF], [2.0**32, -1.0]),
    ("v_cvt_f32_ubyte2 v2, v10", [0x01FE0304], [254.0]),
    ("v_cvt_f16_f32 v2, v10; v_cvt_f16_f32 v3, v11", [2049.0, 1e6], [f16(2048), f16(INF)]),
    (saturating("v_cvt_f16_f32 v2, v10; v_cvt_f16_f32 v3, v11"), [1e6, INF], [0x7BFF, 0x7C00]),
    ("v_cvt_f32_f16_sdwa v2, v10 src0_sel:WORD_1", [f16(1, -1.5)], [-1.5]),
    ("v_cvt_pk_f16_f32 v2, v10, v11", [2051.0, -2.0], [f16(2052, -2)]),
    ("v_cvt_pkrtz_f16_f32 v2, v10, v11", [2051.0, -1e6], [f16(2050, -65504)]),
    ("v_cvt_pk_bf16_f32 v2, v10, v11", [0x3F808000, 0x3F818000], [0x3F823F80]),
    ("v_cvt_f32_bf16 v2, v10", [0x1234C040], [-3.0]),
    ("v_add_f16 v2, 1.0, v10", [f16(2, 9)], [f16(3)]),
    ("v_pack_b32_f16 v2, -v10, v11 op_sel:[1,0,0]", [f16(1, 2), f16(3, 4)], [f16(-2, 3)]),
    ("v_pk_mul_f16 v2, v10, v11 op_sel:[1,0] neg_hi:[0,1]", [f16(1, 2), f16(3, 4)], [f16(6, -8)]),
    ("v_pk_mul_f32 v[2:3], v[10:11], 2.0 op_sel_hi:[1,0]", [3.0, 5.0], [6.0, 10.0]),
    ("v_pk_fma_f32 v[2:3], v[10:11], v[10:11], v[10:11] op_sel:[0,0,1]", [3.0, 5.0], [14.0, 30.0]),
    ("v_fma_mix_f32 v2, v10, v11, 1.0 op_sel:[0,1,0] op_sel_hi:[0,1,0]", [3.0, f16(1, 2)], [7.0]),
    ("v_fma_mixhi_f16 v2, v10, v10, 0", [3.0], [f16(0, 9) | 0xAAAA]),
    ("v_dot2_f32_f16 v2, v10, v10, 1.0", [f16(2, 3)], [14.0]),
    (compared("v_cmp_nlt_f32 vcc, v10, v11"), [NAN, 1.0], [1]),
    (compared("v_cmp_lg_f32 vcc, v10, v11"), [NAN, 1.0], [0]),
    (compared("v_cmp_u_f32 vcc, v10, v10"), [NAN], [1]),
    (compared("v_cmp_o_f32 vcc, v10, v10"), [INF], [1]),
    ("v_cvt_pk_fp8_f32 v2, v10, v11 op_sel:[0,0,1]", [1.0, -448.0], [0xFE38AAAA]),
    ("v_cvt_pk_fp8_f32 v2, v10, v11", [1000.0, 17.0], [0xAAAA587F]),
    (saturating("v_cvt_pk_fp8_f32 v2, v10, v11"), [1000.0, -1000.0], [0xAAAAFE7E]),
    ("v_cvt_pk_bf8_f32 v2, v10, v11", [1e6, 1.0], [0xAAAA3C7C]),
    ("v_cvt_scalef32_pk_f32_fp4 v[2:3], v10, 4.0 op_sel:[1,0,0]", [0xF300], [6.0, -24.0]),
    ("v_cvt_scalef32_pk_f16_fp8 v2, v10, v11 op_sel:[1,0,0]", [0xC0380000, 3.0], [f16(2, -4)]),
    ("v_cvt_scalef32_f16_fp8 v2, v10, 1.0 op_sel:[0,1,1]", [0x380000], [f16(0, 1) | 0xAAAA]),
    ("v_cvt_scalef32_pk_fp4_f32 v2, v10, v11, 2.0 op_sel:[0,0,0,1]", [3.0, -99.0], [0xAAF3AAAA]),
    ("v_cvt_scalef32_pk_fp8_f16 v2, v10, 2.0 op_sel:[0,0,1]", [f16(2, -4)], [0xC038AAAA]),
    (
        "v_cvt_scalef32_pk32_f32_fp6 v[20:51], v[10:15], 2.0; v_mov_b64 v[2:3], v[24:25]",
        [0x08 << 24 | 0b11 << 30, 0b1111],
        [2.0, -15.0],
    ),
]
CLASSES = [0x7F800001, NAN, -INF, -1.0, -1e-40, -0.0, 0.0, 1e-40, 1.0, INF]


def words(values):
    return [f32(value) if isinstance(value, float) else value for value in values]


def with_inputs(case, inputs):
    moves = (f"v_mov_b32 v{10 + n}, {word}" for n, word in enumerate((words(inputs) + [0] * 6)[:6]))
    return "; ".join([*moves, case])


@pytest.fixture(scope="module")
def results(gfx950):
    cases = [with_inputs(case, inputs) for case, inputs, _ in CASES]
    return gfx950.evaluate(cases, np.zeros((1, 64), np.uint32))[:, :, 5].tolist()


@pytest.mark.parametrize("number", range(len(CASES)), ids=[case[0] for case in CASES])
def test_case(number, results):
    expected = words(CASES[number][2])
    assert results[number][: len(expected)] == expected


def test_classes(gfx950):
    values = np.resize(np.array(words(CLASSES), np.uint32), (1, 64))
    cases = [compared(f"v_mov_b32 v3, {1 << n}; v_cmp_class_f32 vcc, v10, v3") for n in range(10)]
    assert (gfx950.evaluate(cases, values)[:, 0, :10] == np.eye(10)).all()


def test_the_descriptor_can_flush_denormals(gfx950):
    values = np.full((1, 64), f32(2.0**-126), np.uint32)
    assert not gfx950.evaluate(["v_mul_f32 v2, 0.5, v10"], values, float_denorm_mode_32=0)[
        0, 0
    ].any()


@pytest.mark.parametrize("stem", ["fp8", "bf8"])
def test_every_byte_converts_in_the_targets_own_encoding(bench, stem):
    names = {"gfx942": ("e4m3fnuz", "e5m2fnuz"), "gfx950": ("e4m3fn", "e5m2")}
    dtype = getattr(ml_dtypes, "float8_" + names[bench.arch][stem == "bf8"])
    codes = np.arange(256, dtype=np.uint8).reshape(64, 4)
    up = f"v_cvt_pk_f32_{stem} v[2:3], v10; v_cvt_f32_{stem}_sdwa v4, v10 src0_sel:BYTE_2"
    up += f"; v_cvt_f32_{stem}_sdwa v5, v10 src0_sel:BYTE_3"
    down = f"v_cvt_pk_{stem}_f32 v6, v2, v3; s_nop 0; v_cvt_pk_{stem}_f32 v6, v4, v5 op_sel:[0,0,1]"
    (result,) = bench.evaluate([f"{up}; {down}"], codes.view(np.uint32).T, results=5)
    expected = codes.view(dtype).astype(np.float32)
    np.testing.assert_array_equal(result[:4].T.view(np.float32), expected)
    np.testing.assert_array_equal(result[4].view(dtype).astype(np.float32), expected.ravel())
