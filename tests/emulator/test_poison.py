"""Values that were never written. v20, v21, s30 and all of LDS start so."""

import pytest

from tests.emulator.harness import STORE

HALF = "v_mov_b32_sdwa v20, v0 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE; s_nop 0"
LOW_LANES = "s_mov_b32 exec_hi, 0; v_mov_b32 v20, 1; s_mov_b32 exec_hi, -1"
IS_LOW = "v_cmp_gt_u32 vcc, 32, v0; s_nop 1"
THROUGH_LDS = "ds_write_b32 v1, v20; ds_read_{} v2, v1 offset:{}; s_waitcnt 0"
THROUGH_WORKSPACE = (
    "global_store_dword v1, v20, s[8:9]; global_load_{} v2, v1, s[8:9] offset:{}; s_waitcnt 0"
)

# Each pair leaves v2 clean, and then poisoned.
PAIRS = [
    ("v_and_b32 v2, 0, v20", "v_and_b32 v2, 0x100, v20"),
    ("v_or_b32 v2, -1, v20", "v_xor_b32 v2, v21, v20"),
    ("v_mov_b32 v20, 0; v_mul_f32 v2, 0, v20", "v_mul_f32 v2, 0, v20"),
    (f"{HALF}; v_lshlrev_b32 v2, 16, v20", f"{HALF}; v_lshlrev_b32 v2, 15, v20"),
    (f"{HALF}; v_cvt_f32_f16 v2, v20", f"{HALF}; v_cvt_f32_u32 v2, v20"),
    (f"{HALF}; v_add_u32 v2, 1, v20; v_and_b32 v2, 0xffff, v2", f"{HALF}; v_add_u32 v2, 1, v20"),
    (
        f"{HALF}; s_mov_b32 s20, 0x1000504; v_perm_b32 v2, v20, v20, s20",
        f"{HALF}; s_mov_b32 s20, 0x1000604; v_perm_b32 v2, v20, v20, s20",
    ),
    (
        f"{LOW_LANES}; {IS_LOW}; v_cndmask_b32 v2, 0, v20, vcc",
        f"{LOW_LANES}; {IS_LOW}; v_cndmask_b32 v2, v20, 0, vcc",
    ),
    (
        f"{LOW_LANES}; v_cmp_eq_u32 vcc, 5, v20; s_nop 1; v_mov_b32 v2, vcc_lo",
        f"{LOW_LANES}; v_cmp_eq_u32 vcc, 5, v20; s_nop 1; v_cndmask_b32 v2, 0, v0, vcc",
    ),
    (
        f"{LOW_LANES}; v_readlane_b32 s20, v20, 31; s_nop 1; v_mov_b32 v2, s20",
        f"{LOW_LANES}; v_readlane_b32 s20, v20, 32; s_nop 1; v_mov_b32 v2, s20",
    ),
    (
        "v_mov_b32 v20, 0; v_mad_u64_u32 v[2:3], vcc, v0, v0, v[20:21]",
        "v_mov_b32 v21, 0; v_mad_u64_u32 v[2:3], vcc, v0, v0, v[20:21]",
    ),
    (
        "s_cmp_eq_u32 0, 0; s_cselect_b32 s20, 1, s30; v_mov_b32 v2, s20",
        "s_cmp_eq_u32 0, 1; s_cselect_b32 s20, 1, s30; v_mov_b32 v2, s20",
    ),
    (f"{HALF}; {THROUGH_LDS.format('u8', 1)}", f"{HALF}; {THROUGH_LDS.format('u8', 2)}"),
    (
        f"v_mov_b32 v20, 0; {THROUGH_LDS.format('b32', 0)}",
        f"v_mov_b32 v20, 0; {THROUGH_LDS.format('b32', 0)}; v_mov_b32 v20, v21;"
        + THROUGH_LDS.format("b32", 0),
    ),
    ("ds_write_b32 v1, v0; v_mov_b32 v2, 0", "ds_read_b32 v2, v1; s_waitcnt 0"),
    (
        f"{HALF}; {THROUGH_WORKSPACE.format('ubyte', 1)}",
        f"{HALF}; {THROUGH_WORKSPACE.format('ubyte', 2)}",
    ),
    (
        "s_load_dword s20, s[0:1], 44; s_waitcnt 0; v_mov_b32 v2, s20",
        "s_load_dword s20, s[0:1], 48; s_waitcnt 0; v_mov_b32 v2, s20",
    ),
    (f"{LOW_LANES}; v_mov_b32 v2, v20; s_mov_b32 exec_hi, 0", f"{LOW_LANES}; v_mov_b32 v2, v20"),
]


@pytest.mark.parametrize(("clean", "poisoned"), PAIRS)
def test_poison_reaches_the_output(gfx950, clean, poisoned):
    assert gfx950.rule(f"{clean}; {STORE}") is None
    assert gfx950.rule(f"{poisoned}; {STORE}") == "uninitialised"


@pytest.mark.parametrize(
    ("body", "use"),
    [
        ("global_load_dword v2, v20, s[4:5]", "an address"),
        ("buffer_load_dword v2, v1, s[12:15], s30 offen", "an address"),
        ("s_load_dword s20, s[30:31], 0", "an address"),
        ("ds_read_b32 v2, v20", "an LDS address"),
        ("buffer_load_dword v1, s[12:15], 0 offen lds", "an LDS address"),
        ("s_cmp_eq_u32 s30, 5; s_cbranch_scc1 done; done:", "a branch"),
        ("s_setpc_b64 s[30:31]", "a branch"),
        ("v_cmpx_eq_u32 vcc, 5, v20", "EXEC"),
    ],
)
def test_poison_reaches_a_decision(gfx950, body, use):
    fault = gfx950.fault(body)
    assert (fault.rule, fault.message) == ("uninitialised", f"an uninitialised value reaches {use}")


def test_the_report_names_the_first_read(gfx950):
    fault = gfx950.fault(f"v_accvgpr_read_b32 v3, a7; v_add_u32 v2, 1, v3; {STORE}")
    assert fault.other == "a7 was read before it was written, at line 10: v_accvgpr_read_b32 v3, a7"


def test_poison_stays_with_its_wave_when_waves_part_and_join(gfx950):
    skip = "v_readfirstlane_b32 s20, v0; s_cmp_eq_u32 s20, 64; s_cbranch_scc1 join"
    body = f"{skip}; v_mov_b32 v2, 0; join: s_nop 15; s_branch store; store: {STORE}"
    assert gfx950.fault(body, waves=3).wave.wave == 1


def test_a_later_workgroup_does_not_inherit_lds(gfx950):
    body = "s_cmp_eq_u32 s2, 1; s_cbranch_scc1 read; ds_write_b32 v1, v0; read: ds_read_b32 v2, v1"
    fault = gfx950.fault(f"{body}; s_waitcnt 0; {STORE}", groups=2, resident=1)
    assert (fault.rule, fault.wave.workgroup) == ("uninitialised", 1)
