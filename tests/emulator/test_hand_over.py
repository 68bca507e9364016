"""Workgroup 0 passes two waves' data to workgroup 1, through the workspace and a flag."""

import pytest

from tests.emulator.harness import STORE

KERNEL = """
    v_mov_b32 v3, 0; v_mov_b32 v4, 1; v_readfirstlane_b32 s20, v0
    s_cmp_eq_u32 s2, {producer}; s_cbranch_scc0 consume
    global_store_dword v1, v0, s[8:9] {store}
    {drain}; {gather}
    s_cmp_eq_u32 s20, 0; s_cbranch_scc0 done
    {release}; {settle}
    s_mov_b64 exec, 1; {signal}; s_branch done
consume:
    s_cmp_eq_u32 s20, 0; s_cbranch_scc0 fetch
poll:
    {early}; global_load_dword v2, v3, s[10:11] {poll}; s_waitcnt vmcnt(0)
    v_cmp_eq_u32 vcc, 0, v2; s_cbranch_vccnz poll
    {acquire}
fetch:
    {spread}
    global_load_dword v2, v1, s[8:9] {load}; s_waitcnt vmcnt(0)
    {use}
done:"""
FENCES = {
    "producer": 0,
    "store": "",
    "drain": "s_waitcnt vmcnt(0)",
    "gather": "s_barrier",
    "release": "buffer_wbl2 sc1",
    "settle": "s_waitcnt vmcnt(0)",
    "signal": "global_store_dword v3, v4, s[10:11] sc1",
    "early": "",
    "poll": "sc1",
    "acquire": "buffer_inv sc1",
    "spread": "s_barrier",
    "load": "",
    "use": STORE,
}
SCOPED = FENCES | {"store": "sc1", "release": "", "settle": "", "acquire": "", "load": "sc1"}
COUNTER = FENCES | {"signal": "global_atomic_add v3, v4, s[10:11]"}
PAIR = {"waves": 2, "groups": 2}


@pytest.mark.parametrize("protocol", [FENCES, SCOPED, COUNTER], ids=["fences", "sc1", "counter"])
def test_a_whole_protocol_passes_in_any_order(gfx950, protocol):
    kernel = gfx950.load(KERNEL.format(**protocol))
    for options in ({}, {"resident": 1}, *({"seed": seed} for seed in range(8))):
        assert gfx950.run(kernel, **PAIR, **options).output.tolist() == list(range(128))


@pytest.mark.parametrize(
    ("protocol", "change", "cause"),
    [
        (FENCES, {"drain": ""}, "no device-scope signal"),
        (FENCES, {"gather": ""}, "no device-scope signal"),
        (FENCES, {"release": ""}, "no buffer_wbl2"),
        (FENCES, {"release": "buffer_wbl2 sc0"}, "no buffer_wbl2"),
        (FENCES, {"settle": ""}, "no buffer_wbl2"),
        (FENCES, {"signal": "global_store_dword v3, v4, s[10:11]"}, "wrote flags"),
        (FENCES, {"poll": ""}, "wrote flags"),
        (FENCES, {"acquire": ""}, "no buffer_inv"),
        (FENCES, {"acquire": "", "early": "buffer_inv sc1"}, "no buffer_inv"),
        (FENCES, {"spread": ""}, "no device-scope signal"),
        (SCOPED, {"store": ""}, "the store has no sc1"),
        (SCOPED, {"load": ""}, "the load has no sc1"),
        (SCOPED, {"drain": ""}, "no device-scope signal"),
    ],
)
def test_every_step_of_a_protocol_is_needed(gfx950, protocol, change, cause):
    """With one workgroup resident the data is always there, so only the check can tell."""
    fault = gfx950.fault(KERNEL.format(**protocol | change), **PAIR, resident=1)
    assert (fault.rule, fault.wave.workgroup) == ("hand-over", 1)
    assert cause in fault.other
    assert "of workgroup 0 wrote" in fault.other


def test_a_stale_value_that_is_not_used_is_harmless(gfx950):
    assert gfx950.rule(KERNEL.format(**FENCES | {"acquire": "", "use": ""}), **PAIR) is None


def test_a_waived_hand_over_delivers_its_data(gfx950):
    body = KERNEL.format(**FENCES | {"acquire": ""})
    output = gfx950.run(body, **PAIR, waivers={"hand-over": "a test"}).output
    assert output.tolist() == list(range(128))


def test_the_last_to_count_sees_every_release(gfx950):
    body = f"""
        v_lshl_add_u32 v5, s2, 8, v1; v_mov_b32 v3, 0; v_mov_b32 v4, 1
        global_store_dword v5, v0, s[8:9]; buffer_wbl2 sc1; s_waitcnt vmcnt(0)
        s_mov_b64 exec, 1; global_atomic_add v2, v3, v4, s[10:11] sc0; s_waitcnt vmcnt(0)
        v_cmp_eq_u32 vcc, 2, v2; s_mov_b64 exec, -1; s_cbranch_vccz done; buffer_inv sc1
        {"; ".join(f"global_load_dword v{6 + n}, v1, s[8:9] offset:{256 * n}" for n in range(3))}
        s_waitcnt vmcnt(0); v_add3_u32 v2, v6, v7, v8; {STORE}
    done:"""
    kernel = gfx950.load(body)
    for seed in (None, 1, 2, 3):
        assert gfx950.run(kernel, groups=3, seed=seed).output.tolist() == list(range(0, 192, 3))


@pytest.mark.parametrize(("barrier", "rule"), [("s_barrier", None), ("", "hand-over")])
def test_a_reduction_is_data_not_a_signal(gfx950, barrier, rule):
    body = f"v_mov_b32 v3, 0; global_atomic_umax v3, v0, s[10:11]; s_waitcnt 0; {barrier}"
    body += f"; global_load_dword v2, v3, s[10:11] sc1; s_waitcnt 0; {STORE}"
    assert gfx950.rule(body, waves=2) == rule


@pytest.mark.parametrize("options", [{}, {"resident": 1}])
def test_two_workgroups_may_write_one_place_only_if_they_agree(gfx950, options):
    assert gfx950.rule(f"v_mov_b32 v2, 5; {STORE}", groups=2, **options) is None
    assert gfx950.rule(f"v_mov_b32 v2, s2; {STORE}", groups=2, **options) == "hand-over"


@pytest.mark.parametrize(("barrier", "rule"), [("s_barrier", None), ("", "hand-over")])
def test_waves_of_one_workgroup_need_only_a_barrier(gfx950, barrier, rule):
    body = f"global_store_dword v1, v0, s[8:9]; {barrier}; v_xor_b32 v3, 256, v1"
    body += f"; global_load_dword v2, v3, s[8:9]; s_waitcnt 0; {STORE}"
    assert gfx950.rule(body, waves=2) == rule


def test_a_spin_on_a_workgroup_that_cannot_start(gfx950):
    kernel = gfx950.load(KERNEL.format(**FENCES | {"producer": 1}))
    assert gfx950.rule(kernel, **PAIR, resident=2) is None
    fault = gfx950.fault(kernel, **PAIR, resident=1)
    assert (fault.rule, fault.wave.workgroup) == ("spin", 0)
    assert fault.instruction.text == "s_cbranch_vccnz poll"
    assert fault.other.startswith("1 workgroups")


def test_a_spin_on_a_signal_that_is_never_sent(gfx950):
    assert gfx950.rule(KERNEL.format(**FENCES | {"signal": ""}), **PAIR, seed=1) == "spin"
