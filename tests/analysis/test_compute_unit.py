"""Short loops whose cycles can be worked out on paper, or that AMD has measured."""

import pytest

from tests.analysis.published_loops import LOOPS, STEPS, efficiency, replayed

MFMA = "v_mfma_f32_16x16x16_bf16 a[0:3], v[8:9], v[8:9], a[0:3]"
LOOP_OVERHEAD = 12  # after the last MFMA: 4 to issue it, 4 each to count and compare, 16 to branch


def loop(body, before=""):
    return f"""
        v_lshlrev_b32 v2, 4, v0; s_mov_b32 s32, {STEPS}; {before}
    loop:
        {body}
        s_sub_u32 s32, s32, 1; s_cmp_eq_u32 s32, 0; s_cbranch_scc0 loop
    """


def iteration(bench, body, before="", **options):
    start, end = replayed(bench, loop(body, before), **options).steady.iteration
    return end - start


@pytest.mark.parametrize(("arch", "published"), [(each.arch, each) for each in LOOPS], ids=str)
def test_published_loops(request, arch, published):
    modelled = efficiency(request.getfixturevalue(arch), published)
    assert modelled == pytest.approx(published.published, abs=0.05)


@pytest.mark.parametrize(
    ("mfma", "cycles"),
    [
        (MFMA, 16),
        ("v_mfma_f32_32x32x2_f32 a[0:15], v8, v8, a[0:15]", 64),
        ("v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[8:15], v[8:11], a[0:3] blgp:4", 32),
        ("v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[8:11], v[8:11], a[0:3] cbsz:4 blgp:4", 16),
    ],
)
def test_an_mfma_takes_its_passes(gfx950, mfma, cycles):
    assert iteration(gfx950, f"{mfma};" * 9) - iteration(gfx950, f"{mfma};" * 8) == cycles


@pytest.mark.parametrize(("fillers", "exposed"), [(3, 0), (4, 4), (6, 12)])
def test_an_mfma_of_four_passes_hides_three_instructions(bench, fillers, exposed):
    body = f"{MFMA}; {'s_mov_b32 s20, 0;' * fillers} {MFMA}"
    assert iteration(bench, body) == 32 + LOOP_OVERHEAD + exposed


def test_no_valu_overlaps_an_f32_mfma(bench):
    mfma = "v_mfma_f32_16x16x4_f32 a[0:3], v8, v8, a[0:3]"
    assert (
        iteration(bench, f"{mfma}; v_mov_b32 v3, 0; {mfma}")
        == iteration(bench, f"{mfma}; {mfma}") + 4
    )


def test_only_another_wave_hides_a_ds_write(gfx942):
    body = f"{MFMA};" * 8 + "ds_write_b128 v2, v[8:11];" + f"{MFMA};" * 8
    assert iteration(gfx942, body) == 256 + LOOP_OVERHEAD + 20
    assert replayed(gfx942, loop(body), resident=2).steady.busy > 0.99


@pytest.mark.parametrize(("shift", "ways"), [(4, 1), (5, 2), (7, 8)])
def test_bank_conflicts_slow_the_lds(gfx942, shift, ways):
    """Four waves each want eight reads of eight phases."""
    body = "ds_read_b128 v[12:15], v3;" * 8 + MFMA
    assert iteration(gfx942, body, f"v_lshlrev_b32 v3, {shift}, v0") == 4 * 8 * 8 * ways


@pytest.mark.parametrize(("row_bytes", "cycles"), [(640, 16), (768, 32), (512, 64)])
def test_a_stride_can_crowd_one_set_of_l1(gfx942, row_bytes, cycles):
    """Each load takes 128 bytes from each of eight rows, which stay in L1."""
    rows = f"""
        v_bfe_u32 v3, v0, 3, 3; v_mul_u32_u24 v3, {row_bytes}, v3
        v_and_b32 v4, 7, v0; v_lshl_add_u32 v3, v4, 4, v3
    """
    body = "buffer_load_dwordx4 v[12:15], v3, s[12:15], 0 offen;" * 16 + MFMA
    assert iteration(gfx942, body, rows) == 4 * 16 * cycles


def test_a_wait_is_blamed_and_the_shares_add_up(bench):
    fetch = "buffer_load_dwordx4 v[12:15], v2, s[12:15], s20 offen; s_addk_i32 s20, 4096"
    exposed = replayed(bench, loop(f"{fetch}; s_waitcnt vmcnt(0); {MFMA}", "s_mov_b32 s20, 0"))
    window = exposed.steady.window
    ((cause, instruction), _), *_ = exposed.idle(window).most_common()
    assert (cause, instruction.text) == ("waiting for memory", "s_waitcnt vmcnt(0)")
    assert exposed.steady.busy + sum(exposed.idle_shares(window).values()) == pytest.approx(1)


def test_a_barrier_holds_every_wave_to_the_slowest(bench):
    first = "v_readfirstlane_b32 s20, v0; s_nop 4"
    idle = "s_cmp_eq_u32 s20, 64; s_cbranch_scc0 on; s_nop 15; s_nop 15; on:"
    alone = iteration(bench, f"{idle}; {MFMA}", first)
    assert iteration(bench, f"{idle}; s_barrier; {MFMA}", first) >= alone + 128 - 12


@pytest.mark.parametrize(("priority", "winner"), [(0, 0), (1, 4)])
def test_the_oldest_wave_wins_the_pipe_unless_another_has_priority(bench, priority, winner):
    younger = f"""
        v_readfirstlane_b32 s20, v0; s_nop 4; s_cmp_lt_u32 s20, 256; s_cbranch_scc1 on
        s_setprio {priority}; on:; s_barrier
    """
    waves = replayed(bench, loop(f"{MFMA};" * 32, younger), waves=8).waves[::4]
    assert min(waves, key=lambda wave: wave.finish).number == winner
