"""Integer arithmetic, against the same sums in Python's unbounded integers."""

# ruff: noqa: ARG005 - every row of a table takes the same arguments
import numpy as np
import pytest

EDGES = [0, 1, 2, 31, 32, 0xFFFF, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF, 0x00800000]
OLD = 0xAAAAAAAA
CARRY = "s_nop 1; v_cndmask_b32 v3, 0, 1, vcc"


def signed(value, bits=32):
    value &= (1 << bits) - 1
    return value - (value >> (bits - 1) << bits)


def low(value, bits=32):
    return value & (1 << bits) - 1


def pair(first, second):
    return low(first) | low(second) << 32


def halves(function, *values):
    return (
        low(function(*(low(v, 16) for v in values)), 16)
        | function(*(v >> 16 for v in values)) << 16
    )


def permute(a, b, selector):
    source = (a << 32 | b).to_bytes(8, "little")
    table = [*source, *(255 * (source[n] >> 7) for n in (1, 3, 5, 7)), 0]
    codes = selector.to_bytes(4, "little")
    return int.from_bytes(bytes(table[code] if code < 13 else 255 for code in codes), "little")


# v10, v11 and v12 hold a, b and c. A result of 64 bits is v[2:3], and others are v2 alone.
VECTOR = {
    "v_sub_u32 v2, v10, v11": lambda a, b, c: a - b,
    "v_subrev_u32 v2, v10, v11": lambda a, b, c: b - a,
    "v_sub_u32 v2, v10, v11 clamp": lambda a, b, c: max(a - b, 0),
    "v_add_i32 v2, v10, v11 clamp": lambda a, b, c: min(
        max(signed(a) + signed(b), -(2**31)), 2**31 - 1
    ),
    "v_add3_u32 v2, v10, v11, -5": lambda a, b, c: a + b - 5,
    "v_xad_u32 v2, v10, v11, v12": lambda a, b, c: (a ^ b) + c,
    "v_lshl_add_u32 v2, v10, v11, v12": lambda a, b, c: (a << b % 32) + c,
    "v_add_lshl_u32 v2, v10, v11, v12": lambda a, b, c: a + b << c % 32,
    "v_mul_lo_u32 v2, v10, v11": lambda a, b, c: a * b,
    "v_mul_hi_u32 v2, v10, v11": lambda a, b, c: a * b >> 32,
    "v_mul_hi_i32 v2, v10, v11": lambda a, b, c: signed(a) * signed(b) >> 32,
    "v_mul_u32_u24 v2, v10, v11": lambda a, b, c: low(a, 24) * low(b, 24),
    "v_mul_hi_i32_i24 v2, v10, v11": lambda a, b, c: signed(a, 24) * signed(b, 24) >> 32,
    "v_mad_i32_i24 v2, v10, v11, v12": lambda a, b, c: signed(a, 24) * signed(b, 24) + c,
    "v_ashrrev_i32 v2, v10, v11": lambda a, b, c: signed(b) >> a % 32,
    "v_lshlrev_b16 v2, v10, v11": lambda a, b, c: low(b << a % 16, 16),
    "v_ashrrev_i16 v2, v10, v11": lambda a, b, c: low(signed(b, 16) >> a % 16, 16),
    "v_bfe_u32 v2, v10, v11, v12": lambda a, b, c: low(a >> b % 32, c % 32),
    "v_bfe_i32 v2, v10, v11, v12": lambda a, b, c: c % 32 and signed(signed(a) >> b % 32, c % 32),
    "v_bfi_b32 v2, v10, v11, v12": lambda a, b, c: a & b | ~a & c,
    "v_bfm_b32 v2, v10, v11": lambda a, b, c: (1 << a % 32) - 1 << b % 32,
    "v_bfrev_b32 v2, v10": lambda a, b, c: int(f"{a:032b}"[::-1], 2),
    "v_alignbit_b32 v2, v10, v11, v12": lambda a, b, c: pair(b, a) >> c % 32,
    "v_alignbyte_b32 v2, v10, v11, v12": lambda a, b, c: pair(b, a) >> 8 * (c % 4),
    "v_and_b32 v2, 0xf0f0f0f, v12; v_perm_b32 v2, v10, v11, v2": lambda a, b, c: permute(
        a, b, c & 0x0F0F0F0F
    ),
    "v_bitop3_b32 v2, v10, v11, v12 bitop3:0x78": lambda a, b, c: a ^ b & c,
    "v_bcnt_u32_b32 v2, v10, v11": lambda a, b, c: a.bit_count() + b,
    "v_ffbh_u32 v2, v10": lambda a, b, c: 32 - a.bit_length() if a else -1,
    "v_ffbl_b32 v2, v10": lambda a, b, c: (a & -a).bit_length() - 1,
    "v_mbcnt_lo_u32_b32 v2, -1, 0; v_mbcnt_hi_u32_b32 v2, -1, v2; v_sub_u32 v2, v2, v0": (
        lambda a, b, c: 0
    ),
    "v_med3_i32 v2, v10, v11, v12": lambda *abc: sorted(map(signed, abc))[1],
    "v_max3_u32 v2, v10, v11, v12": max,
    "v_min_i16 v2, v10, v11": lambda a, b, c: low(min(signed(a, 16), signed(b, 16)), 16),
    "v_mad_u16 v2, v10, v11, v12 op_sel:[1,0,0,1]": lambda a, b, c: (
        (a >> 16) * b + c << 16 | 0xAAAA
    ),
    "v_pk_add_u16 v2, v10, v11": lambda a, b, c: halves(int.__add__, a, b),
    "v_pk_lshlrev_b16 v2, 3, v10 op_sel_hi:[0,1]": lambda a, b, c: halves(lambda x: x << 3, a),
    "v_cvt_pk_i16_i32 v2, v10, 7": lambda a, b, c: (
        low(min(max(signed(a), -32768), 32767), 16) | 7 << 16
    ),
    "v_dot4_i32_i8 v2, v10, v11, v12": lambda a, b, c: (
        c + sum(signed(a >> n, 8) * signed(b >> n, 8) for n in (0, 8, 16, 24))
    ),
    "v_add_u32_sdwa v2, sext(v10), v11 src0_sel:BYTE_1 src1_sel:WORD_1": lambda a, b, c: (
        signed(a >> 8, 8) + (b >> 16)
    ),
    "v_mov_b32_sdwa v2, v10 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE": lambda a, b, c: (
        OLD & ~0xFF0000 | low(a, 8) << 16
    ),
    "v_mov_b32_sdwa v2, v10 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT": lambda a, b, c: (
        signed(a, 8) << 8
    ),
    "v_or_b32_sdwa v2, v10, v11 dst_sel:WORD_1 dst_unused:UNUSED_PAD": lambda a, b, c: (
        (a | b) << 16
    ),
    "v_accvgpr_write_b32 a1, v10; v_accvgpr_mov_b32 a2, a1; v_accvgpr_read_b32 v2, a2": (
        lambda a, b, c: a
    ),
    "v_cmpx_lt_i32 vcc, v10, v11; v_mov_b32 v2, 5": lambda a, b, c: (
        5 if signed(a) < signed(b) else OLD
    ),
    f"v_add_co_u32 v2, vcc, v10, v11; {CARRY} // v[2:3]": lambda a, b, c: a + b,
    f"v_subrev_co_u32 v2, vcc, v10, v11; {CARRY} // v[2:3]": lambda a, b, c: pair(b - a, b < a),
    f"s_mov_b64 vcc, -1; v_addc_co_u32 v2, vcc, v10, v11, vcc; {CARRY} // v[2:3]": lambda a, b, c: (
        a + b + 1
    ),
    f"s_mov_b64 vcc, -1; v_subb_co_u32 v2, vcc, v10, v11, vcc; {CARRY} // v[2:3]": lambda a, b, c: (
        pair(a - b - 1, a <= b)
    ),
    f"v_cmp_ge_i64 vcc, v[10:11], -3; {CARRY} // v[2:3]": lambda a, b, c: pair(
        OLD, signed(pair(a, b), 64) >= -3
    ),
    "v_mad_u64_u32 v[2:3], vcc, v12, v11, v[10:11]": lambda a, b, c: c * b + pair(a, b),
    "v_mad_i64_i32 v[2:3], vcc, v10, v11, -1": lambda a, b, c: signed(a) * signed(b) - 1,
    "v_lshl_add_u64 v[2:3], v[10:11], 3, v[10:11]": lambda a, b, c: 9 * pair(a, b),
    "v_lshlrev_b64 v[2:3], v12, v[10:11]": lambda a, b, c: pair(a, b) << c % 64,
    "v_ashrrev_i64 v[2:3], v12, v[10:11]": lambda a, b, c: signed(pair(a, b), 64) >> c % 64,
    "v_pk_mov_b32 v[2:3], v[10:11], v[10:11] op_sel:[1,0]": lambda a, b, c: pair(b, a),
    "v_mov_b64 v[2:3], v[10:11]; v_swap_b32 v2, v3": lambda a, b, c: pair(b, a),
}

# s20, s21 and s22 hold a, b and c, and SCC is set. Each gives s24 (or s[24:25]), then SCC.
SCALAR = {
    "s_add_u32 s24, s20, s21": lambda a, b, c: (a + b, a + b >= 2**32),
    "s_addc_u32 s24, s20, s21": lambda a, b, c: (a + b + 1, a + b + 1 >= 2**32),
    "s_sub_u32 s24, s20, s21": lambda a, b, c: (a - b, a < b),
    "s_subb_u32 s24, s20, s21": lambda a, b, c: (a - b - 1, a <= b),
    "s_add_i32 s24, s20, s21": lambda a, b, c: (a + b, signed(a) + signed(b) != signed(a + b)),
    "s_sub_i32 s24, s20, s21": lambda a, b, c: (a - b, signed(a) - signed(b) != signed(a - b)),
    "s_lshl3_add_u32 s24, s20, s21": lambda a, b, c: (8 * a + b, 8 * a + b >= 2**32),
    "s_mul_i32 s24, s20, s21": lambda a, b, c: (a * b, 1),
    "s_mul_hi_i32 s24, s20, s21": lambda a, b, c: (signed(a) * signed(b) >> 32, 1),
    "s_mov_b32 s24, s20; s_mulk_i32 s24, -3": lambda a, b, c: (-3 * a, 1),
    "s_min_i32 s24, s20, s21": lambda a, b, c: (min(a, b, key=signed), signed(a) < signed(b)),
    "s_max_u32 s24, s20, s21": lambda a, b, c: (max(a, b), a > b),
    "s_abs_i32 s24, s20": lambda a, b, c: (abs(signed(a)), a != 0),
    "s_andn2_b32 s24, s20, s21": lambda a, b, c: (a & ~b, a & ~b != 0),
    "s_lshl_b32 s24, s20, s21": lambda a, b, c: (a << b % 32, low(a << b % 32) != 0),
    "s_ashr_i32 s24, s20, 4": lambda a, b, c: (signed(a) >> 4, a > 15),
    "s_bfe_u32 s24, s20, 0x100010": lambda a, b, c: (a >> 16, a > 0xFFFF),
    "s_bfe_i32 s24, s20, 0x50003": lambda a, b, c: (signed(a >> 3, 5), a & 0xF8 != 0),
    "s_ff1_i32_b64 s24, s[20:21]": lambda a, b, c: (
        (pair(a, b) & -pair(a, b)).bit_length() - 1,
        1,
    ),
    "s_flbit_i32_b32 s24, s20": lambda a, b, c: (32 - a.bit_length() if a else -1, 1),
    "s_bcnt1_i32_b32 s24, s20": lambda a, b, c: (a.bit_count(), a != 0),
    "s_sext_i32_i16 s24, s20": lambda a, b, c: (signed(a, 16), 1),
    "s_pack_lh_b32_b16 s24, s20, s21": lambda a, b, c: (low(a, 16) | b >> 16 << 16, 1),
    "s_mov_b32 s24, s20; s_bitset0_b32 s24, s21": lambda a, b, c: (a & ~(1 << b % 32), 1),
    "s_movk_i32 s24, -2; s_bitcmp1_b32 s20, s21": lambda a, b, c: (-2, a >> b % 32 & 1),
    "s_cmpk_lt_u32 s20, 0xffff; s_cselect_b32 s24, s21, s22": lambda a, b, c: (
        b if a < 0xFFFF else c,
        a < 0xFFFF,
    ),
    "s_mov_b32 s24, 9; s_cmpk_gt_i32 s20, -1; s_cmov_b32 s24, s21": lambda a, b, c: (
        b if a < 2**31 else 9,
        a < 2**31,
    ),
    "s_lshr_b64 s[24:25], s[20:21], s22": lambda a, b, c: (
        pair(a, b) >> c % 64,
        pair(a, b) >> c % 64 != 0,
    ),
    "s_bfm_b64 s[24:25], s20, s21": lambda a, b, c: ((1 << a % 64) - 1 << b % 64, 1),
    "s_mov_b64 s[24:25], -16": lambda a, b, c: (-16, 1),
    "s_andn1_saveexec_b64 s[26:27], s[20:21]; s_mov_b64 s[24:25], exec; s_mov_b64 exec, s[26:27]": (
        lambda a, b, c: (~pair(a, b), pair(a, b) != 2**64 - 1)
    ),
}


@pytest.fixture(scope="module")
def inputs():
    rng = np.random.default_rng(0)
    values = np.hstack([rng.choice(EDGES, (3, 40)), rng.integers(0, 2**32, (3, 24))])
    values[1, :6] = values[0, :6]
    return values.astype(np.uint32)


@pytest.fixture(scope="module")
def vector_results(gfx950, inputs):
    return dict(zip(VECTOR, gfx950.evaluate(list(VECTOR), inputs).tolist(), strict=True))


@pytest.fixture(scope="module")
def scalar_results(gfx950, inputs):
    """Each case runs once for each lane, on that lane's values."""
    loop = """
        s_mov_b32 m0, 0; s_mov_b32 s25, 0
        1: v_readlane_b32 s20, v10, m0; v_readlane_b32 s21, v11, m0; v_readlane_b32 s22, v12, m0
        s_cmp_eq_u32 0, 0
        {}
        s_cselect_b32 s26, 1, 0
        v_writelane_b32 v2, s24, m0; v_writelane_b32 v3, s25, m0; v_writelane_b32 v4, s26, m0
        s_add_u32 m0, m0, 1; s_cmp_lt_u32 m0, 64; s_cbranch_scc1 1b"""
    results = gfx950.evaluate([loop.format(case) for case in SCALAR], inputs, results=3)
    return dict(zip(SCALAR, results.tolist(), strict=True))


@pytest.mark.parametrize("case", VECTOR)
def test_vector(case, vector_results, inputs):
    expected = [VECTOR[case](*lane) for lane in inputs.T.tolist()]
    if "v[2:3]" not in case:
        expected = [pair(value, OLD) for value in expected]
    assert list(map(pair, *vector_results[case])) == [low(value, 64) for value in expected]


@pytest.mark.parametrize("case", SCALAR)
def test_scalar(case, scalar_results, inputs):
    values, flags = zip(*(SCALAR[case](*lane) for lane in inputs.T.tolist()), strict=True)
    first, second, scc = scalar_results[case]
    bits = 64 if "s[24:25]" in case else 32
    assert list(map(pair, first, second)) == [low(value, bits) for value in values]
    assert scc == list(flags)
