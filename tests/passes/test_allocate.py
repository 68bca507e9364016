"""Register allocation: what shares registers, what must not, and overflow."""

import pytest

from tensilegen.errors import Rejected
from tests.passes.loops import body, lowered


def filled(name, size, file="v"):
    move = {"s": "s_mov_b32", "v": "v_mov_b32", "a": "v_accvgpr_write_b32"}[file]
    return f".{file}gpr {name}[{size}]\n" + "".join(f"{move} {name}[{i}], 0\n" for i in range(size))


def used(name, size, file="v"):
    use = {
        "s": "s_cmp_eq_u32 {0}, 0",
        "v": "v_cmp_eq_u32 vcc, 0, {0}",
        "a": "ds_write_b32 lane, {0} !lds.x",
    }[file]
    return "".join(use.format(f"{name}[{i}]") + "\n" for i in range(size))


def temporary(name, size, file="v"):
    return filled(name, size, file) + used(name, size, file)


def test_phases_share_registers():
    text = filled("kept", 1) + temporary("loop", 240) + temporary("tail", 200) + used("kept", 1)
    assert lowered(text).vgprs == 241


def test_liveness_is_by_element():
    late = "".join(f"v_cmp_eq_u32 vcc, 0, big[{i}]\n" for i in range(8))
    assert lowered(filled("big", 16) + temporary("small", 8) + late).vgprs == 16


def test_alignment():
    text = ".sgpr first = s0\n.vgpr tid = v0\n"
    text += filled("four", 4, "s") + filled("two", 2, "s") + filled("pair", 2)
    text += used("four", 4, "s") + used("two", 2, "s") + "v_mad_u64_u32 pair, vcc, first, tid, pair"
    lines = body(text)
    assert (lines[0], lines[4]) == ("s_mov_b32 s4, 0", "s_mov_b32 s2, 0")
    assert lines[-1] == "v_mad_u64_u32 v[2:3], vcc, s0, v0, v[2:3]"


def test_pinned_registers_are_reused_once_dead():
    assert body(".vgpr tid = v0\n.vgpr x\nv_add_u32 x, 1, tid") == ["v_add_u32 v0, 1, v0"]


def test_a_load_never_lands_on_its_own_address():
    text = ".vgpr tid = v0\n.sgpr base[2] = s0\n.vgpr x\nglobal_load_dword x, tid, base"
    assert body(text) == ["global_load_dword v1, v0, s[0:1]"]


def test_a_dead_result_still_spares_live_values():
    assert lowered(filled("x", 1) + filled("dead", 1) + used("x", 1)).vgprs == 2


def test_a_value_lives_round_its_loop():
    loop = "again:\n" + used("x", 1) + temporary("y", 1) + "s_cbranch_vccnz again"
    assert lowered(filled("x", 1) + loop).vgprs == 2


@pytest.mark.parametrize(("mask", "vgprs"), [("-1", 1), ("15", 2)])
def test_a_write_under_a_partial_exec_keeps_the_old_value(mask, vgprs):
    rewrite = f"s_mov_b64 exec, {mask}\ns_branch on\non:\nv_mov_b32 x, 1\n"
    assert lowered(filled("x", 1) + temporary("y", 1) + rewrite + used("x", 1)).vgprs == vgprs


@pytest.mark.parametrize(("opening", "closing", "vgprs"), [(".scope\n", ".end\n", 8), ("", "", 16)])
def test_only_a_scope_ends_a_partly_written_name(opening, closing, vgprs):
    masked = f"s_mov_b64 exec, 15\n{opening}{temporary('y', 8)}{closing}s_mov_b64 exec, -1\n"
    assert lowered(f"again:\n{temporary('x', 8)}{masked}s_cbranch_vccnz again").vgprs == vgprs


def test_a_kept_half_survives():
    text = filled("x", 1) + temporary("y", 1) + "v_cvt_pk_fp8_f32 x, 1.0, 1.0\n" + used("x", 1)
    assert lowered(text).vgprs == 2


def test_each_caller_keeps_only_its_own_values():
    call = "s_call_b64 link, routine\n"
    callers = "".join(filled(name, 8) + call + used(name, 8) for name in "xyz")
    routine = f"routine:\n{temporary('inner', 4)}s_setpc_b64 link"
    assert (
        lowered(f".sgpr link[2]\nagain:\n{callers}s_cbranch_vccnz again\ns_endpgm\n{routine}").vgprs
        == 12
    )


def test_values_survive_nested_calls():
    text = f""".sgpr outer[2], inner[2]
        {filled("x", 2)}s_call_b64 outer, first
        {used("x", 2)}s_endpgm
        first:
        {filled("y", 2)}s_call_b64 inner, second
        {used("y", 2)}s_setpc_b64 outer
        second:
        {temporary("z", 2)}s_setpc_b64 inner"""
    result = lowered(text)
    assert (result.vgprs, result.sgprs) == (6, 4)


def test_another_order_is_tried_before_giving_up():
    # Largest first leaves a hole under `long` that `second` and `third` cannot both use.
    text = filled("long", 52) + temporary("first", 130)
    text += filled("second", 100) + filled("third", 50) + filled("fourth", 50)
    text += used("second", 100) + used("third", 50) + used("fourth", 50) + used("long", 52)
    assert lowered(text).vgprs == 252


@pytest.mark.parametrize(
    ("text", "limit", "rule", "message"),
    [
        (
            filled("x", 3) + temporary("big", 254) + used("x", 3),
            512,
            "vgpr",
            "257 VGPRs.*big 254, x 3",
        ),
        (
            temporary("x", 125) + ".vgpr lane = x[0]\n" + temporary("acc", 129, "a"),
            256,
            "vgpr",
            "use 124",
        ),
        (temporary("many", 103, "s"), 512, "sgpr", "103 SGPRs.*102.*many 103"),
    ],
)
def test_overflow_is_a_named_rejection(text, limit, rule, message):
    with pytest.raises(Rejected, match=message) as raised:
        lowered(text, vector_limit=limit)
    assert raised.value.rule == f"{rule}-capacity"
