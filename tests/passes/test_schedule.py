"""Scheduling keeps what a region computes, and hides its other instructions behind its MFMAs."""

import re
from collections import Counter
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.passes.loops import body, direct_loop, hot_loop, lowered, staged_loop

# Each line, with what it reads and writes spelt out apart from the isa table. {x}, {y} and {z} are
# pairs, {c} and {d} accumulators, {s} and {t} scalars, {buffer} an LDS buffer.
VOCABULARY = (
    ("v_mfma_f32_16x16x16_f16 {c}, {x}, {y}, {d}", "x y d exec", "c"),
    ("v_mfma_f32_16x16x16_f16 {c}, {x}, {y}, {c}", "x y c exec", "c"),
    ("v_mfma_f32_16x16x4_f32 {c}, {x0}, {y1}, {c}", "x0 y1 c exec", "c"),
    ("ds_read_b64 {x}, {y0} !lds.{buffer}", "y0 exec", "x"),
    ("ds_write_b64 {y0}, {x} !lds.{buffer}", "x y0 exec", ""),
    ("ds_write_b128 {y0}, {c} !lds.{buffer}", "c y0 exec", ""),
    ("buffer_load_dwordx2 {x}, {y0}, srd, {s} offen", "y0 s exec", "x"),
    ("buffer_load_dword {y0}, srd, {s} offen lds !lds.{buffer}", "y0 s m0 exec", ""),
    ("buffer_store_dwordx2 {x}, {y0}, srd, {s} offen", "x y0 s exec", ""),
    ("s_load_dword {s}, srd[0:1], 0", "", "s"),
    ("s_barrier !lds.{buffer}", "", ""),
    ("s_barrier", "", ""),
    ("s_setprio 1 !pin", "", ""),
    ("s_setreg_b32 hwreg(HW_REG_MODE, 23, 1), {s}", "s", "mode"),
    ("v_perm_b32 {x1}, {y0}, {z1}, {s}", "y0 z1 s exec", "x1"),
    ("v_fmac_f32 {x0}, {y0}, {z1}", "x0 y0 z1 exec mode", "x0"),
    ("v_add_co_u32 {x0}, vcc, {y0}, {z0}", "y0 z0 exec", "x0 vcc"),
    ("v_cndmask_b32 {x0}, {y0}, {z0}, vcc", "y0 z0 vcc exec", "x0"),
    ("v_readfirstlane_b32 {s}, {x0}", "x0 exec", "s"),
    ("s_add_u32 {s}, {t}, 1", "t", "s scc"),
    ("s_addc_u32 {s}, {t}, 0", "t scc", "s scc"),
    ("s_cselect_b32 m0, {s}, {t}", "s t scc", "m0"),
    ("s_mov_b64 exec, vcc", "vcc", "exec"),
)
ENTRY = """.sgpr srd[4] = s0
.sgpr n[3] = s4
.vgpr v[8] = v0
.agpr acc[8] = a0
s_cmp_eq_u32 n[0], 0
s_mov_b32 m0, 0
s_mov_b64 vcc, 0
"""


@st.composite
def steps(draw):
    """A line, the registers that it reads and those that it writes."""
    line, reads, writes = draw(st.sampled_from(VOCABULARY))
    parts = {}
    for name in "xyz":
        first = 2 * draw(st.integers(0, 3))
        parts |= {
            name: ("v", first, 2),
            f"{name}0": ("v", first, 1),
            f"{name}1": ("v", first + 1, 1),
        }
    parts |= {name: ("acc", 4 * draw(st.integers(0, 1)), 4) for name in "cd"}
    parts |= {name: ("n", draw(st.integers(0, 2)), 1) for name in "st"}

    def registers(names):
        spans = (parts.get(name, (name, 0, 1)) for name in names.split())
        return {(array, first + i) for array, first, count in spans for i in range(count)}

    texts = {name: f"{array}[{first}:{first + n - 1}]" for name, (array, first, n) in parts.items()}
    line = line.format(buffer=draw(st.sampled_from("ab")), **texts)
    return line, registers(reads), registers(writes)


def lds_conflict(one, other):
    def buffers(line):
        return set(re.findall(r"!lds\.(\w)", line)) or set("ab" * (line == "s_barrier"))

    def kind(line):
        return "read" if "ds_read" in line else "barrier" if "barrier" in line else "write"

    both_barriers = kind(one) == kind(other) == "barrier"
    return both_barriers or (kind(one) != kind(other) and buffers(one) & buffers(other))


def conflict(first, second):
    (one, reads, writes), (other, later_reads, later_writes) = first, second
    is_global = [line.startswith(("buffer_", "s_load")) for line in (one, other)]
    return (
        writes & (later_reads | later_writes)
        or reads & later_writes
        or lds_conflict(one, other)
        or (all(is_global) and "store" in one + other)
        or ("mfma" in one and "mfma" in other)
        or "!pin" in one + other
    )


@settings(max_examples=150)
@given(st.lists(steps(), min_size=8, max_size=40))
def test_every_conflicting_pair_keeps_its_order(region):
    lines = "\n".join(f"{line} // #{index}" for index, (line, _, _) in enumerate(region))
    output = lowered(f"{ENTRY}.schedule\n{lines}\n.end").text
    order = [int(index) for index in re.findall(r"#(\d+)", output)]
    assert sorted(order) == list(range(len(region)))
    for earlier, later in combinations(order, 2):
        if earlier > later:
            assert not conflict(region[later], region[earlier])


def mfmas_before(loop, prefix):
    """For each instruction that starts so, the number of MFMAs before it."""
    positions, count = [], 0
    for line in loop:
        count += line.startswith("v_mfma")
        if line.startswith(prefix):
            positions.append(count)
    return positions


def gaps(positions):
    return [later - earlier for earlier, later in pairwise(positions)]


@pytest.mark.parametrize(
    ("arch", "packed"), [("gfx942", False), ("gfx942", True), ("gfx950", False)]
)
def test_a_large_step_fits_into_the_shadows(arch, packed):
    loop = hot_loop(lowered(staged_loop(arch, 6 if packed else 8, packed), arch).text)
    others = mfmas_before(loop, ("s_", "ds_", "buffer_", "v_perm"))
    assert max(Counter(others).values()) <= 3
    assert max(others) < sum(line.startswith("v_mfma") for line in loop)
    assert not any("vmcnt(0)" in line or "s_nop" in line for line in loop)


def test_memory_instructions_keep_to_their_pipes_rates(arch):
    loop = hot_loop(lowered(staged_loop(arch, 8), arch).text)
    assert min(gaps(mfmas_before(loop, "ds_"))) >= (2 if arch == "gfx942" else 1)
    assert min(gaps(mfmas_before(loop, "buffer_load"))) >= 3


def test_barriers_come_after_their_accesses_have_landed(arch):
    loop = hot_loop(lowered(staged_loop(arch, 8), arch).text)
    accesses = mfmas_before(loop, "ds_")
    for barrier in mfmas_before(loop, "s_barrier"):
        assert barrier - max(access for access in accesses if access < barrier) >= 5
    assert sum(line.startswith("v_mfma") for line in loop) - accesses[-1] >= 2


def test_waits_for_reads_are_merged(arch):
    loop = hot_loop(lowered(staged_loop(arch, 8), arch).text)
    assert sum("lgkmcnt" in line for line in loop) <= 5


def test_loads_to_lds_need_no_nop_and_no_drain():
    loop = hot_loop(lowered(direct_loop("gfx950", 8), "gfx950").text)
    assert not any("vmcnt(0)" in line or "s_nop" in line for line in loop)
    assert min(gaps(mfmas_before(loop, "buffer_load"))) >= 3


def test_a_load_for_this_round_goes_first_and_its_write_last():
    mfmas = "v_mfma_f32_32x32x2_f32 big, v[0], v[1], big\n" * 64
    transfer = "buffer_load_dword v[2], v[3], srd, 0 offen\nds_write_b32 v[3], v[2] !lds.a\n"
    lines = body(f"{ENTRY}.agpr big[16] = a8\n.schedule\n{transfer}{mfmas}.end")
    assert mfmas_before(lines, "buffer_load")[0] <= 1
    assert mfmas_before(lines, "ds_write")[0] >= 56


@pytest.mark.parametrize(("entry_mask", "moves"), [(-1, True), (15, False)])
def test_a_masked_access_moves_whole_if_exec_is_otherwise_full(entry_mask, moves):
    mfmas = "v_mfma_f32_16x16x16_f16 acc[0:3], v[0:1], v[2:3], acc[0:3]\n" * 32
    masked = ["s_mov_b64 exec, vcc", "ds_write_b32 v[7], v[6] !lds.a", "s_mov_b64 exec, -1"]
    region = "\n".join([mfmas, "s_mov_b64 vcc, 3", *masked])
    lines = body(f"{ENTRY}s_mov_b64 exec, {entry_mask}\n.schedule\n{region}\n.end")
    write = lines.index("ds_write_b32 v7, v6")
    assert (lines[write - 1], lines[write + 1]) == (masked[0], masked[2])
    assert lines.index("s_mov_b64 vcc, 3") < write
    assert (mfmas_before(lines, "ds_write") != [32]) == moves


def test_staged_loads_keep_their_order_through_packing():
    """Otherwise the loop would have to drain the loads of its prologue before it starts."""
    lines = ["v_mov_b32 v[4], v[1]", "ds_write_b32 v[7], v[4] !lds.a"]
    lines += ["v_mov_b32 v[4], v[0]", "ds_write_b32 v[7], v[4] !lds.a"]
    lines += [f"buffer_load_dword v[{i}], v[7], srd, 0 offen" for i in range(2)]
    output = body("\n".join([ENTRY, ".schedule", *lines, ".end"]))
    assert [line.split()[1] for line in output if "buffer_load" in line] == ["v0,", "v1,"]


def test_without_mfmas_latencies_overlap():
    pairs = "".join(
        f"ds_read_b32 v[{i}], v[7] !lds.a\nv_add_f32 v[{i}], 1.0, v[{i}]\n" for i in range(3)
    )
    lines = [line for line in body(f"{ENTRY}.schedule\n{pairs}.end") if "cnt" not in line]
    assert [line[:2] for line in lines[3:]] == ["ds"] * 3 + ["v_"] * 3


def test_the_switch_keeps_source_order(arch):
    text = staged_loop(arch, 2)
    source = [line.split()[0] for line in text.splitlines() if line[0] != "." and line[-1] != ":"]
    output = [line.split()[0] for line in body(text, arch, schedule=False)]
    assert [word for word in output if word not in ("s_waitcnt", "s_nop", ".Lmain_loop:")] == source
