"""Instructions that move values between lanes, and between lanes through LDS."""

import numpy as np
import pytest

OLD = 0xAAAAAAAA
EVEN = "s_mov_b32 exec_lo, 0x55555555; s_mov_b32 exec_hi, exec_lo"

# Lane n holds 100 + n in v10 and 200 + n in v11. Each function gives lane n's v2.
MOVES = {
    "v_mov_b32_dpp v2, v10 quad_perm:[1,0,3,3]": lambda n: 100 + n - n % 4 + (1, 0, 3, 3)[n % 4],
    "v_mov_b32_dpp v2, v10 row_shr:2": lambda n: 98 + n if n % 16 > 1 else OLD,
    "v_mov_b32_dpp v2, v10 row_shl:1 bound_ctrl:1": lambda n: 101 + n if n % 16 < 15 else 0,
    "v_mov_b32_dpp v2, v10 row_ror:1": lambda n: 99 + n if n % 16 else 115 + n,
    "v_mov_b32_dpp v2, v10 row_mirror bank_mask:0x2": lambda n: (
        115 + n - 2 * (n % 16) if 4 <= n % 16 < 8 else OLD
    ),
    "v_mov_b32_dpp v2, v10 row_bcast:15 row_mask:0xa": lambda n: (OLD, 115, OLD, 147)[n // 16],
    "v_mov_b32_dpp v2, v10 row_bcast:31": lambda n: 131 if n > 31 else OLD,
    "v_add_u32_dpp v2, v10, v11 wave_ror:1": lambda n: 300 + n + (n - 1) % 64,
    f"{EVEN}; v_mov_b32_dpp v2, v10 row_shr:1": lambda _: OLD,
    "v_readlane_b32 s20, v10, 41; s_nop 1; v_mov_b32 v2, s20": lambda _: 141,
    "s_lshl_b64 exec, -1, 35; v_readfirstlane_b32 s20, v10; s_nop 1; v_mov_b32 v2, s20": lambda n: (
        135 if n >= 35 else OLD
    ),
    "s_mov_b64 exec, 0; v_writelane_b32 v2, 7, 9": lambda n: 7 if n == 9 else OLD,
    "v_mov_b64 v[2:3], v[10:11]; s_nop 1; v_permlane32_swap_b32 v2, v3": lambda n: (
        100 + n if n < 32 else 168 + n
    ),
    "v_mov_b64 v[2:3], v[10:11]; s_nop 1; v_permlane16_swap_b32 v3, v2": lambda n: (
        100 + n if n & 16 else 216 + n
    ),
    "ds_bpermute_b32 v2, v1, v10 offset:12": lambda n: 100 + (n + 3) % 64,
    f"{EVEN}; ds_bpermute_b32 v2, v1, v10 offset:4": lambda n: OLD if n % 2 else 0,
    "ds_permute_b32 v2, v1, v10 offset:12": lambda n: 100 + (n - 3) % 64,
    "ds_swizzle_b32 v2, v10 offset:swizzle(SWAP,4)": lambda n: 100 + (n ^ 4),
    "ds_swizzle_b32 v2, v10 offset:swizzle(BROADCAST,8,3)": lambda n: 103 + n - n % 8,
    "ds_swizzle_b32 v2, v10 offset:swizzle(QUAD_PERM,3,2,1,0)": lambda n: 100 + (n ^ 3),
}


@pytest.fixture(scope="module")
def results(gfx950):
    registers = (np.arange(64) + np.array([[100], [200]])).astype(np.uint32)
    return dict(zip(MOVES, gfx950.evaluate(list(MOVES), registers)[:, 0].tolist(), strict=True))


@pytest.mark.parametrize("case", MOVES)
def test_move(case, results):
    assert results[case] == list(map(MOVES[case], range(64)))


@pytest.mark.parametrize(("bits", "width"), [(16, 64), (8, 64), (4, 64), (6, 96)])
def test_a_transposed_read_gives_each_lane_a_column(gfx950, bits, width):
    """Each 16 lanes point along the rows of a matrix that is 16 elements wide."""
    depth = width // bits
    matrices = np.random.default_rng(0).integers(0, 1 << bits, (4, depth, 16))

    def registers(elements):
        lanes = [sum(int(e) << bits * n for n, e in enumerate(lane)) for lane in elements]
        return np.array([[lane >> 32 * n & 0xFFFFFFFF for lane in lanes] for n in range(3)], "u4")

    read = f"ds_read_b{width}_tr_b{bits} v[2:{1 + width // 32}], v5 offset:16"
    case = f"v_lshlrev_b32 v5, 4, v0; ds_write_b96 v5, v[10:12] offset:16; {read}"
    (result,) = gfx950.evaluate([case], registers(matrices.reshape(64, depth)), results=3)
    expected = registers(matrices.swapaxes(1, 2).reshape(64, depth))
    assert (result == expected)[: width // 32].all()
