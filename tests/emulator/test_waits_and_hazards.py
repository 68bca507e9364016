"""Each rule fires one step short of enough, and is silent at enough."""

import pytest

from tests.emulator.harness import STORE

LOAD = "global_load_dword v{}, v1, s[4:5]"
TWO_LOADS = f"{LOAD.format(2)}; {LOAD.format(3)}"
TWO_READS = "ds_write_b32 v1, v0; ds_read_b32 v2, v1; ds_read_b32 v3, v1"
COUNT_DOWN = "s_sub_u32 s20, s20, 1; s_cbranch_scc0 again"
SCALAR_LOAD = "s_load_dword s20, s[4:5], 0"

# The body has a place for a wait; then a wait that is enough, and one that is not.
WAITS = [
    (f"{TWO_LOADS}; {{}}; v_mov_b32 v4, v2", "vmcnt(1)", "vmcnt(2)"),
    (f"{TWO_LOADS}; {{}}; v_mov_b32 v3, 0", "vmcnt(0)", "vmcnt(1) lgkmcnt(0)"),
    (f"{TWO_READS}; {{}}; v_mov_b32 v4, v2", "lgkmcnt(1)", "vmcnt(0) lgkmcnt(2)"),
    (f"{TWO_READS}; {{}}; {LOAD.format(2)}", "lgkmcnt(1)", "lgkmcnt(2)"),
    (f"{LOAD.format(2)}; global_store_dword v1, v0, s[6:7]; {{}}; {STORE}", "vmcnt(1)", "vmcnt(2)"),
    (f"{LOAD.format(2)}; buffer_wbl2 sc1; {{}}; {STORE}", "vmcnt(0)", "vmcnt(1)"),
    (f"{SCALAR_LOAD}; {TWO_READS}; {{}}; s_mov_b32 s21, s20", "lgkmcnt(0)", "lgkmcnt(1)"),
    (f"{TWO_READS}; {SCALAR_LOAD}; {{}}; v_mov_b32 v4, v2", "lgkmcnt(1)", "lgkmcnt(2)"),
    (f"{LOAD.format(2)}; {(LOAD.format(3) + ';') * 20} {{}}; {STORE}", "vmcnt(20)", "vmcnt(21)"),
    (
        f"s_mov_b32 s20, 2; again: {{}}; v_mov_b32 v4, v2; {TWO_LOADS}; {COUNT_DOWN}",
        "vmcnt(1)",
        "vmcnt(2)",
    ),
]

XDL = "v_mfma_f32_16x16x16_f16 v[20:23], v[10:11], v[12:13], v[24:27]"
DGEMM = "v_mfma_f64_4x4x4_4b_f64 v[20:21], v[10:11], v[12:13], 0"
SGEMM = "v_mfma_f32_16x16x4_f32 v[20:23], v10, v11, 0"
COMPARE = "v_cmp_eq_u32 vcc, v0, v0"
SETREG = "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), 0"
SET_UP = "; ".join(f"v_mov_b64 v[{n}:{n + 1}], 0" for n in range(10, 28, 2)) + "; s_nop 4"

# The first and the second instruction, the rule, and the wait states on gfx942 and gfx950.
HAZARDS = [
    (XDL, "v_mov_b32 v2, v23", "mfma-to-read", 7, 8),
    (XDL, "ds_write_b32 v1, v20", "mfma-to-read", 7, 8),
    (XDL, "v_mov_b32 v21, 0", "mfma-to-overwrite", 7, 8),
    (XDL, "ds_read_b32 v25, v1", "mfma-to-overwrite", 3, 3),
    (XDL, "v_mfma_f32_16x16x16_f16 v[28:31], v[20:21], v[12:13], 0", "mfma-to-mfma", 7, 8),
    (XDL, "v_mfma_f32_16x16x16_bf16 v[20:23], v[10:11], v[12:13], v[20:23]", "mfma-to-mfma", 5, 6),
    (SGEMM, "v_mov_b32 v2, v20", "mfma-to-read", 10, 10),
    (DGEMM, "global_store_dword v1, v20, s[6:7]", "mfma-to-read", 9, 9),
    (DGEMM, "v_fma_f64 v[2:3], 0, 0, 0", "dgemm-to-fma", 2, 2),
    ("v_mov_b32 v24, 0", XDL, "valu-to-mfma", 2, 2),
    ("v_mov_b32 v2, 0", "v_readfirstlane_b32 s20, v2", "valu-to-lane-access", 1, 1),
    ("v_mov_b32 v2, 0", "v_mov_b32_dpp v3, v2 row_ror:1", "valu-to-lane-access", 2, 2),
    ("v_cmpx_eq_u32 vcc, v0, v0", XDL, "valu-exec", 4, 4),
    ("v_cmpx_eq_u32 vcc, v0, v0", LOAD.format(2), "valu-exec", 5, 5),
    (COMPARE, "v_cndmask_b32 v2, 0, v1, vcc", "valu-sgpr-to-valu", 2, 2),
    (COMPARE, "v_readlane_b32 s20, v0, vcc_lo", "valu-sgpr-to-lane-select", 4, 4),
    (
        "v_readfirstlane_b32 s20, v10",
        "buffer_load_dword v2, v1, s[12:15], s20 offen",
        "valu-sgpr-to-vmem",
        5,
        5,
    ),
    ("v_exp_f32 v2, 0", "v_mov_b32 v3, v2", "transcendental-to-valu", 1, 1),
    ("v_mov_b32_sdwa v10, v0 dst_sel:WORD_1", "v_mov_b32 v2, v10", "partial-result-to-valu", 1, 1),
    ("v_pk_mul_f32 v[2:3], v[10:11], v[10:11]", "v_mov_b32 v4, v2", "packed-f32-to-valu", 1, 1),
    ("global_store_dwordx4 v10, v[20:23], s[6:7]", "v_mov_b32 v22, 0", "store-to-overwrite", 2, 2),
    ("s_mov_b32 m0, 0", "buffer_load_dword v1, s[12:15], 0 offen lds", "m0-to-lds", 1, 1),
    (SETREG, SETREG, "setreg", 2, 2),
    (LOAD.format(2), LOAD.format(1), "clause", 1, 1),
]


@pytest.mark.parametrize(("body", "enough", "too_loose"), WAITS)
def test_wait(gfx950, body, enough, too_loose):
    assert gfx950.rule(body.format(f"s_waitcnt {enough}")) is None
    assert gfx950.rule(body.format(f"s_waitcnt {too_loose}")) == "wait"


def test_loads_in_one_queue_may_share_a_register(gfx950):
    body = f"{LOAD.format(2)}; {LOAD.format(2)} offset:4; s_waitcnt vmcnt(0); {STORE}"
    assert gfx950.run(body).output.tolist() == list(range(1, 65))


@pytest.mark.parametrize(("first", "second", "row", "on_gfx942", "on_gfx950"), HAZARDS)
def test_hazard(bench, first, second, row, on_gfx942, on_gfx950):
    """One kernel has the pair twice: with enough wait states, and then with one fewer."""
    states = on_gfx942 if bench.arch == "gfx942" else on_gfx950
    pairs = [
        f"{SET_UP}; v_lshlrev_b32 v1, 2, v0; {first}; {'s_nop 0;' * gap} {second}"
        for gap in (states, states - 1)
    ]
    fault = bench.fault("; s_waitcnt 0; s_nop 15; s_nop 15; ".join(pairs))
    lines = (bench.folder / "test.s").read_text().splitlines()
    assert fault.rule == f"hazard:{row}"
    assert lines[fault.instruction.line].strip() == "s_endpgm"


def test_a_chain_on_one_accumulator_needs_no_wait_states(bench):
    chained = XDL.replace("v[24:27]", "v[20:23]")
    assert bench.rule(f"{SET_UP}; {chained}; {chained}; v_mov_b32 v10, 0") is None


@pytest.mark.parametrize(("nops", "rule"), [(3, None), (2, "hazard:mfma-to-read")])
def test_hazards_cross_back_edges(gfx942, nops, rule):
    loop = f"again: s_nop 0; v_mov_b32 v2, v20; {XDL}; s_nop {nops}; {COUNT_DOWN}"
    assert gfx942.rule(f"{SET_UP}; s_mov_b32 s20, 1; {loop}") == rule


def test_only_the_wave_that_skips_the_wait_is_reported(gfx950):
    skip = "v_readfirstlane_b32 s20, v0; s_cmp_eq_u32 s20, 128; s_cbranch_scc1 use"
    fault = gfx950.fault(f"{LOAD.format(2)}; {skip}; s_waitcnt 0; use: {STORE}", waves=4)
    assert (fault.kernel, fault.wave.wave, fault.instruction.line) == ("test", 2, 17)
    assert fault.other == f"line 10: {LOAD.format(2)}"
    assert "wave 2 of workgroup 0, line 17: global_store_dword" in str(fault)


def test_a_waiver_covers_one_row_and_is_recorded(gfx950):
    body = f"{COMPARE}; v_cndmask_b32 v2, 0, v1, vcc"
    waivers = {"hazard:valu-sgpr-to-valu": "a test"}
    (waived,) = gfx950.run(body, waivers=waivers).result.waived
    assert waived.instruction.text.startswith("v_cndmask_b32")
    other = f"{body}; v_readfirstlane_b32 s20, v2"
    assert gfx950.rule(other, waivers=waivers) == "hazard:valu-to-lane-access"
    assert gfx950.rule(other, waivers={"hazard": "a test"}) is None
