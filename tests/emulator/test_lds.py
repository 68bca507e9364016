"""LDS: its instructions, its races, its bounds and its bank conflicts."""

import numpy as np
import pytest

from tests.emulator.harness import STORE

WAIT, DRAIN, BARRIER = "s_waitcnt lgkmcnt(0)", "s_waitcnt vmcnt(0)", "s_barrier"
WRITE = "ds_write_b32 v1, v0"
READ_OTHER = "v_xor_b32 v3, 256, v1; ds_read_b32 v2, v3"
TO_LDS = "v_readfirstlane_b32 s20, v1; s_mov_b32 m0, s20; s_nop 0"
TO_LDS += "; buffer_load_dword v1, s[12:15], 0 offen lds"
FILLED = f"{WRITE}; {WAIT}; {BARRIER}"
IS_FIRST = "v_readfirstlane_b32 s20, v0; s_cmp_eq_u32 s20, 0"

ORDERED = [
    f"{FILLED}; {READ_OTHER}",
    f"{WRITE}; ds_read_b32 v2, v1",
    f"{TO_LDS}; {DRAIN}; {BARRIER}; {READ_OTHER}",
    f"{FILLED}; {READ_OTHER}; {WAIT}; {BARRIER}; {WRITE}",
    f"{WRITE}; {BARRIER}; {WAIT}; {BARRIER}; {READ_OTHER}",
    f"{WRITE}; {WRITE} offset:512; s_waitcnt lgkmcnt(1); {BARRIER}; {READ_OTHER}",
    f"{FILLED}; {TO_LDS.replace('lds', 'offset:512 lds')}; {READ_OTHER}",
    "v_and_b32 v3, 255, v1; ds_write_b32 v3, v3",
    "v_lshrrev_b32 v4, 6, v0; v_and_b32 v3, 255, v1; v_add_u32 v3, v3, v4; ds_write_b8 v3, v0",
    f"{FILLED}; v_and_b32 v3, 255, v1; ds_add_u32 v3, v0",
]
RACES = [
    f"{WRITE}; {WAIT}; {READ_OTHER}",
    f"{WRITE}; {BARRIER}; {READ_OTHER}",
    f"{WRITE}; {BARRIER}; {BARRIER}; {WAIT}; {READ_OTHER}",
    f"{WRITE} offset:512; {WRITE}; s_waitcnt lgkmcnt(1); {BARRIER}; {READ_OTHER}",
    f"{TO_LDS}; {WAIT}; {BARRIER}; {READ_OTHER}",
    f"{TO_LDS}; ds_read_b32 v2, v1",
    f"{FILLED}; ds_read_b32 v2, v1; {TO_LDS}",
    f"{FILLED}; {READ_OTHER}; {WAIT}; {WRITE}",
    f"{FILLED}; {READ_OTHER}; {BARRIER}; {WRITE}",
    "v_and_b32 v3, 255, v1; ds_write_b32 v3, v0",
    f"{FILLED}; v_and_b32 v3, 255, v1; ds_add_u32 v3, v0; ds_read_b32 v2, v1",
]


@pytest.mark.parametrize("body", ORDERED)
def test_ordered(gfx950, body):
    assert gfx950.rule(body, waves=2) is None


@pytest.mark.parametrize("body", RACES)
def test_race(gfx950, body):
    assert gfx950.rule(body, waves=2) == "lds-race"


def test_a_race_names_both_parties(gfx950):
    fault = gfx950.fault(f"{WRITE}; {READ_OTHER}", waves=2)
    assert (fault.wave.wave, fault.instruction.text) == (0, WRITE)
    assert fault.other == "wave 1 of workgroup 0, line 12: ds_read_b32 v2, v3"


def test_barriers_pair_by_count_not_by_address(gfx950):
    """The second wave runs one barrier behind the first."""
    stagger = f"{IS_FIRST}; s_cbranch_scc1 go; {BARRIER}; go:"
    rejoin = f"{IS_FIRST}; s_cbranch_scc0 done; {BARRIER}; done:"
    body = f"{stagger} {FILLED}; {{}}; {READ_OTHER}; {WAIT}; {STORE}; {rejoin}"
    output = gfx950.run(body.format(BARRIER), waves=2, groups=3).output
    assert output.tolist() == [n ^ 64 for n in range(128)]
    assert gfx950.rule(body.format(""), waves=2, waivers={"uninitialised": "a test"}) == "lds-race"


def test_a_barrier_that_some_waves_miss(gfx950):
    fault = gfx950.fault(f"{IS_FIRST}; s_cbranch_scc1 done; {BARRIER}; done:", waves=2)
    assert (fault.rule, fault.wave.wave) == ("barrier", 1)
    assert fault.other.startswith("wave 0")


def test_bounds(gfx950):
    assert gfx950.rule(f"{WRITE} offset:3840") is None
    assert gfx950.rule(f"{WRITE} offset:3841") == "lds-bounds"
    body = f"{WRITE} offset:4088; ds_read_b32 v2, v1 offset:4088; {WAIT}; {STORE}"
    assert gfx950.run(body, waivers={"lds-bounds": "a test"}).output.tolist() == [0, 1] + [0] * 62


@pytest.mark.parametrize("spoiler", ["s_bitset0_b64 exec, 3", "v_add_u32 v3, 4, v3"])
def test_a_transposed_read_needs_all_lanes_and_alignment(gfx950, spoiler):
    body = f"v_lshlrev_b32 v3, 3, v0; {spoiler}; ds_read_b64_tr_b16 v[4:5], v3"
    assert gfx950.rule(body) == "misuse"


def test_forms(gfx950):
    cases = {
        "ds_write2_b32 v1, v10, v11 offset1:64; ds_read2st64_b32 v[2:3], v1 offset0:1": (
            0x8899AABB,
            0x8182F384,
        ),
        "ds_read_i8 v2, v1 offset:1; ds_read_u16 v3, v1 offset:1": (0xFFFFFFF3, 0x82F3),
        "ds_read_u16_d16_hi v2, v1; ds_read_i8_d16 v3, v1": (0xF3840000, 0xFF84),
        "ds_write_b16_d16_hi v1, v11; ds_read_b32 v2, v1; v_mov_b32 v3, 0": (0x81828899, 0),
        "ds_max_rtn_i32 v2, v1, v11; ds_read_b32 v3, v1": (0x81828899, 0x8899AABB),
    }
    registers = np.array([[0x8182F384], [0x8899AABB]], np.uint32).repeat(64, axis=1)
    results = gfx950.evaluate(list(cases), registers)[:, :, 7]
    assert list(map(tuple, results.tolist())) == list(cases.values())


@pytest.mark.parametrize(("form", "stride"), [("ushort", 4), ("dword", 4), ("dwordx3", 16)])
def test_a_load_to_lds_lands_lane_by_lane(gfx950, form, stride):
    """The offset moves both addresses, and lanes out of range write zeros."""
    load = f"s_mov_b32 m0, 128; s_nop 0; buffer_load_{form} v1, s[12:15], 0 offen offset:8 lds"
    read = f"v_mul_u32_u24 v3, {stride}, v0; ds_read_b32 v2, v3 offset:136"
    output = gfx950.run(
        f"{load}; {DRAIN}; {read}; {WAIT}; {STORE}", np.arange(40, dtype="u4")
    ).output
    assert output.tolist() == [*range(2, 40), *[0] * 26]


@pytest.mark.parametrize(
    ("read", "stride", "on_gfx942", "on_gfx950"),
    [
        ("b32 v2", 4, 0, 0),
        ("b32 v2", 0, 0, 0),
        ("b32 v2", 8, 2, 1),
        ("b128 v[4:7]", 16, 0, 0),
        ("b128 v[4:7]", 64, 24, 12),
    ],
)
def test_bank_conflicts(bench, read, stride, on_gfx942, on_gfx950):
    body = f"v_and_b32 v3, 63, v0; v_mul_u32_u24 v3, {stride}, v3; ds_read_{read}, v3"
    conflicts = bench.run(body, waves=2).result.bank_conflicts
    assert sum(conflicts.values()) == 2 * (on_gfx942 if bench.arch == "gfx942" else on_gfx950)
