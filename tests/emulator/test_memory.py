"""Global memory: bounds, padding, the buffer range check, and atomics."""

import numpy as np
import pytest

from tensilegen import Error
from tensilegen.emulator import Memory
from tensilegen.emulator.far import far_array
from tests.emulator.harness import STORE

LOAD = "global_load_dword v2, v1, s[4:5]"
TO_LDS = "s_mov_b32 m0, 0; s_nop 0; buffer_load_"
DATA = np.arange(64, dtype=np.uint32)


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        (LOAD, None),
        (f"{LOAD} offset:1", "bounds"),
        (f"{LOAD} offset:-1", "bounds"),
        (f"s_bitset0_b64 exec, 63; {LOAD} offset:4", None),
        (f"s_mov_b64 s[4:5], 0; {LOAD}", "bounds"),
        ("s_load_dwordx2 s[20:21], s[4:5], 252", "bounds"),
        ("global_store_dword v1, v0, s[4:5]", "bounds"),
        ("s_mov_b32 s14, 260; buffer_load_dword v2, v1, s[12:15], 0 offen offset:4", "bounds"),
        ("buffer_load_dword v2, v1, s[12:15], 4 offen", "range-check"),
        ("s_bitset1_b32 s13, 31; buffer_load_dword v2, v1, s[12:15], 0 offen", "unsupported"),
        ("s_mov_b32 s14, 1; buffer_load_dword v2, v1, s[12:15], 0 idxen", "unsupported"),
        ("global_atomic_add v1, v0, s[8:9] offset:2", "misuse"),
        (f"{TO_LDS}dword v1, s[12:15], 0 offen offset:2 lds", "lds-load-alignment"),
        (f"{TO_LDS}ushort v1, s[12:15], 0 offen offset:2 lds", None),
        (f"{TO_LDS}dword v1, s[12:15], 0 offen offset:258 lds", None),
    ],
)
def test_access(gfx950, body, rule):
    assert gfx950.rule(body, DATA) == rule


def test_without_an_index_a_stride_leaves_the_range_in_bytes(bench):
    stride_4 = "s_bitset1_b32 s13, 18; s_mov_b32 s14, 40"
    load = "buffer_load_dword v2, v1, s[12:15], 0 offen; s_waitcnt vmcnt(0)"
    output = bench.run(bench.load(f"{stride_4}; {load}; {STORE}"), DATA).output
    assert output.view(DATA.dtype)[:64].tolist() == [*DATA[:10], *[0] * 54]


@pytest.mark.parametrize(("address", "first"), [("v0", 2), ("v[0:1]", 5)])
def test_an_index_counts_strides_and_is_checked_alone(bench, address, first):
    five_of_16_bytes = "s_bitset1_b32 s13, 20; s_mov_b32 s14, 5; v_mov_b32 v1, 12"
    load = f"buffer_load_dword v2, {address}, s[12:15], 4 idxen {'offen' * (first > 2)} offset:4"
    body = f"{five_of_16_bytes}; {load}; s_waitcnt vmcnt(0); v_lshlrev_b32 v1, 2, v0; {STORE}"
    assert bench.run(body, DATA).output.tolist() == [*DATA[first::4][:5], *[0] * 59]


def test_a_lost_carry_is_a_fault(gfx950):
    assert gfx950.rule(f"s_add_u32 s4, s4, 3000; s_addc_u32 s5, s5, 0; {LOAD}") is None
    assert gfx950.rule(f"s_add_u32 s4, s4, 3000; {LOAD}") == "bounds"


def test_the_range_check_judges_each_dword(gfx950):
    load = "buffer_load_dwordx2 v[2:3], v1, s[12:15], 0 offen"
    cases = [
        f"s_mov_b32 s14, 14; {load}",
        "buffer_load_ushort v2, v1, s[12:15], 0 offen; buffer_load_sbyte v3, off, s[12:15], 5",
        f"s_mov_b32 s14, 256; {load} offset:4100",
        "v_mov_b32 v4, 0x80000000; buffer_load_dwordx2 v[2:3], v4, s[12:15], 0 offen",
        f"s_mov_b32 s15, 0; {load}",
    ]
    results = gfx950.evaluate(cases, DATA[None] + 0x8000)[:, :, :4] & 0xFFFF7FFF
    assert results.tolist() == [
        [[0, 1, 2, 0], [1, 2, 0, 0]],
        [[0, 1, 2, 3], [0xFFFF7F80] * 4],
        [[1, 2, 3, 4], [2, 3, 4, 5]],
        [[0] * 4] * 2,
        [[0] * 4] * 2,
    ]


def test_a_store_out_of_range_is_dropped(gfx950):
    resource = "s_mov_b64 s[12:13], s[6:7]; s_mov_b32 s14, 12; v_lshlrev_b32 v4, 3, v0"
    body = f"{resource}; v_mov_b64 v[2:3], -1; buffer_store_dwordx2 v[2:3], v4, s[12:15], 0 offen"
    assert gfx950.run(body).output.nonzero()[0].tolist() == [0, 1, 2]


@pytest.mark.parametrize(("offset", "rule"), [(8, None), (9, "padding")])
def test_a_thin_view_past_4_gib(gfx950, offset, rule):
    pitch = 100 << 20
    view = far_array(np.zeros((1, 64, 3), np.uint32), (0, pitch), np.array(7, np.uint32))
    address = f"s_mov_b32 s20, {pitch}; v_mov_b64 v[4:5], s[6:7]"
    address += "; v_mad_u64_u32 v[4:5], vcc, v0, s20, v[4:5]; s_bitset0_b64 exec, 63"
    assert (
        gfx950.rule(f"{address}; global_store_dword v[4:5], v0, off offset:{offset}", None, view)
        == rule
    )
    if rule is None:
        assert view.dense()[0, :63, 2].tolist() == list(range(63))


@pytest.mark.parametrize("pitch", [12, 16, 72, 76, 80, 200])
def test_a_far_array_reads_as_the_same_array_filled_in(pitch):
    values, fill = np.arange(12, dtype=np.uint32).reshape(2, 2, 3), np.array(0xDEADBEEF, np.uint32)
    filled = np.ndarray(values.shape, np.uint32, np.full(300, fill), strides=(600, pitch, 4))
    filled[...] = values
    memory, offsets = Memory(), np.arange(600 + pitch + 12 - 15)
    dense, far = (
        memory.nearest(memory.map(array, "A")).read(offsets, 16).tobytes()
        for array in (filled, far_array(values, (600, pitch), fill))
    )
    assert far == dense


def test_padding_may_be_read_beside_what_was_written(gfx950):
    view = np.full((65, 2), 7, np.uint32)[:, :1]
    body = "v_lshlrev_b32 v1, 3, v0; global_store_dword v1, v0, s[6:7]"
    body += "; global_load_dwordx2 v[2:3], v1, s[6:7]; s_waitcnt 0; v_add_u32 v2, v2, v3"
    assert gfx950.run(f"{body}; {STORE}", None, view).output[:64, 0].tolist() == list(range(7, 71))


def test_one_instruction_may_reach_two_arrays(gfx950):
    body = "s_cmp_eq_u32 s2, 0; s_cselect_b64 s[6:7], s[6:7], s[10:11]; s_mov_b64 exec, 2"
    outcome = gfx950.run(f"{body}; v_add_u32 v2, s2, v0; {STORE}", groups=2)
    assert (outcome.output[1], outcome.flags[1]) == (1, 2)


def test_atomics_on_one_address_take_turns(gfx950):
    body = "v_mov_b32 v3, 0; v_mov_b32 v4, 1; global_atomic_add v2, v3, v4, s[10:11] sc0"
    body += "; global_atomic_umax v3, v0, s[10:11] offset:4; v_mov_b32 v5, 0.5"
    body += "; global_atomic_add_f32 v3, v5, s[10:11] offset:8; v_mov_b32 v6, 0x3f804000"
    body += "; global_atomic_pk_add_bf16 v3, v6, s[10:11] offset:12; s_waitcnt 0"
    outcome = gfx950.run(f"{body}; {STORE}", waves=2)
    assert sorted(outcome.output) == list(range(128))
    assert outcome.flags[:4].tolist() == [128, 127, 0x42800000, 0x43004380]


def test_compare_and_swap_succeeds_once(gfx950):
    body = "v_mov_b32 v3, 0; v_add_u32 v4, 1, v0; v_mov_b32 v5, 0"
    body += "; global_atomic_cmpswap v2, v3, v[4:5], s[10:11] sc0; s_waitcnt 0"
    outcome = gfx950.run(f"{body}; {STORE}")
    assert sorted(outcome.output) == [0] + [outcome.flags[0]] * 63


def test_scalar_memory(gfx950):
    body = """
        s_mov_b32 s14, 12; s_mov_b32 s20, 4; s_buffer_load_dwordx2 s[22:23], s[12:15], s20 offset:4
        s_mov_b32 s24, 9; s_atomic_dec s24, s[10:11], 0 glc; s_waitcnt 0
        s_store_dwordx2 s[22:23], s[10:11], 4; s_dcache_wb"""
    assert gfx950.run(body, groups=3).flags[:3].tolist() == [7, 2, 0]


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.zeros(4)[::-1], "negative stride"),
        (np.frombuffer(bytes(8), np.uint8), "read-only"),
        (np.ndarray((4, 4), np.uint8, bytearray(16), strides=(2, 1)), "overlap"),
    ],
)
def test_arrays_that_cannot_be_mapped(array, cause):
    with pytest.raises(Error, match=cause):
        Memory().map(array, "D", writable=True)
