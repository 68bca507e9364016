"""s_set_gpr_idx_on, which adds an index to the numbers of vector registers."""

import pytest

from tests.emulator.harness import STORE

FILL = "".join(f"v_mov_b32 v{10 + n}, {100 + n}; v_accvgpr_write_b32 a{n}, {n};" for n in range(8))


def indexed(mode, body, index=2):
    return f"{FILL} s_set_gpr_idx_on {index}, gpr_idx({mode}); {body}; s_set_gpr_idx_off"


@pytest.mark.parametrize(
    ("body", "value"),
    [
        (indexed("SRC0", "v_sub_u32 v2, v14, v10"), 106 - 100),
        (indexed("SRC1", "v_sub_u32 v2, v14, v10"), 104 - 102),
        (indexed("SRC0,SRC2", "v_add3_u32 v2, v10, v10, v11"), 102 + 100 + 103),
        (indexed("DST", "v_mov_b32 v10, 7") + "; v_add_u32 v2, v10, v12", 100 + 7),
        (indexed("SRC0", "v_accvgpr_read_b32 v2, a3"), 5),
        ("s_mov_b32 s20, 9;" + indexed("SRC0", "v_mov_b32 v2, s20"), 9),
        ("s_mov_b32 m0, -1;" + indexed("SRC1", "s_nop 0") + "; v_mov_b32 v2, m0", 0xFFFF2F02),
    ],
    ids=["src0", "src1", "two sources", "dst", "agpr", "not an sgpr", "m0"],
)
def test_the_chosen_operands_move(bench, body, value):
    assert set(bench.run(f"{body}; {STORE}").output.tolist()) == {value}


def test_each_wave_has_its_own_index(bench):
    wave = "v_readfirstlane_b32 s20, v0; s_lshr_b32 s20, s20, 6"
    output = bench.run(
        f"{wave}; {indexed('SRC0', 'v_mov_b32 v2, v10', 's20')}; {STORE}", waves=3
    ).output
    assert output[::64].tolist() == [100, 101, 102]


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        (indexed("SRC0", "v_mov_b32 v2, v10", 60), "allocation"),
        ("global_load_dword v22, v1, s[4:5];" + indexed("SRC0", "v_mov_b32 v2, v20"), "wait"),
        (indexed("SRC0", "s_barrier"), "unsupported"),
        (indexed("SRC0", "s_mov_b32 m0, 0"), "unsupported"),
        (indexed("SRC0", "v_lshlrev_b32 v2, v10, v11"), "unsupported"),
    ],
    ids=["allocation", "wait", "barrier", "m0", "reversed operands"],
)
def test_the_checks_see_the_indexed_registers(bench, body, rule):
    assert bench.rule(body) == rule
