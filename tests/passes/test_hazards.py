"""Where nops go. tests/oracles/test_hazard_table.py checks how many each pair needs."""

import pytest

from tests.passes.loops import body

NAMES = """.sgpr srd[4] = s0
.sgpr n = s4
.vgpr x[8] = v0
.agpr acc[32] = a0
.sgpr link[2]
s_cmp_eq_u32 n, 0
"""
MFMA = "v_mfma_f32_16x16x16_f16 acc[0:3], x[0:1], x[2:3], acc[0:3]"
READ = "v_accvgpr_read_b32 x[7], acc[0]"
FILLER = "s_mov_b32 n, 0"
LOAD = "buffer_load_dword x[{}], x[{}], srd, 0 offen"


@pytest.mark.parametrize(
    "expected",
    [
        [MFMA, "s_nop 6", READ],
        [MFMA, FILLER, FILLER, "s_nop 4", READ, READ],
        [MFMA, MFMA],
        [MFMA, "s_nop 4", "v_mfma_f32_16x16x4_f32 acc[0:3], x[0], x[1], acc[0:3]"],
        ["v_mfma_f32_32x32x4_2b_f16 acc, x[0:1], x[2:3], acc", "s_nop 15", "s_nop 2", READ],
        [MFMA, "s_cbranch_scc1 on", FILLER, FILLER, "on:", "s_nop 5", READ],
        ["top:", "s_nop 5", READ, MFMA, "s_cbranch_scc1 top"],
        ["s_call_b64 link, f", "s_nop 5", READ, "s_endpgm", "f:", MFMA, "s_setpc_b64 link"],
        [MFMA, "s_endpgm", READ],
        ["s_mov_b32 m0, 0", "s_nop 0", "buffer_load_dword x[0], srd, 0 offen lds !lds.a"],
        # A clause that may be replayed must find its addresses as they were.
        [LOAD.format(1, 0), LOAD.format(2, 0)],
        [LOAD.format(1, 0), LOAD.format(2, 3), "s_nop 0", LOAD.format(0, 4)],
        [LOAD.format(0, 0), "on:", "s_nop 0", LOAD.format(2, 3)],
        [LOAD.format(1, 0), "s_nop 0", "buffer_store_dword x[2], x[0], srd, 0 offen"],
        ["s_load_dword n, srd[0:1], 0", "s_nop 0", "s_load_dword srd[0], srd[2:3], 0"],
    ],
)
def test_nops(expected):
    source = [line for line in expected if not line.startswith("s_nop")]
    remaining = iter(source)
    output = body(NAMES + "\n".join(source))[1:]
    assert [line if line.startswith("s_nop") else next(remaining) for line in output] == expected


def test_a_wait_is_a_wait_state():
    text = f"{NAMES}{LOAD.format(0, 4)}\nv_mov_b32 x[1], 0\n{MFMA}"
    assert body(text)[-3:-1] == ["s_waitcnt vmcnt(0)", "s_nop 0"]
