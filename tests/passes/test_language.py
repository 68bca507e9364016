"""The symbolic language: what it accepts, what it refuses, and how the output reads."""

import pytest

from tensilegen.codegen.passes import CodegenError
from tests.passes.loops import body, direct_loop, lowered, staged_loop

ENTRY = ".sgpr kernarg[2] = s0\n.vgpr tid = v0\n"
EVERY_FORM = """
.sgpr kernarg[2] = s0
.vgpr tid = v0
.sgpr block[8], link[2], unused[0], mask[2]
.sgpr srd[4] = block[4:7]
.sgpr count = block[1]
.vgpr x, pair[2], data[4]
.agpr acc[4]
// Arguments.
s_load_dwordx8 block, kernarg, 0x10
s_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), 1
v_add_f32 x, -|tid|, 0.5  // half
v_mad_u64_u32 pair, vcc, x, count, 0
v_pk_mul_f32 pair, pair, pair op_sel:[0, 1] op_sel_hi:[1,0]
v_cvt_f32_f16_sdwa x, -x dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
v_cvt_f32_i32_sdwa x, sext(x) src0_sel:BYTE_1
v_mov_b32_dpp x, tid quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf
v_cmp_lt_u32 mask, x, count
v_cndmask_b32 x, -1, x, mask
s_mov_b32 m0, vcc_lo
buffer_load_dword x, srd, 0 offen offset:4095 lds !lds.a0
s_barrier !lds.a0 !lds.b0
.p2alignl 8, 0xbf800000
again:
.schedule
  ds_read_b128 data, x offset:65535 !lds.a0
  s_setprio 1 !pin
  v_mfma_f32_16x16x16_f16 acc, data[0:1], data[2:3], 0
  s_cmp_eq_u32 count, 0
.end
s_cbranch_scc1 again
s_call_b64 link, store
buffer_wbl2 sc1
s_endpgm !drain
store:
buffer_store_dwordx4 acc, off, srd, 0 sc0 sc1 nt
global_store_dword pair, x, off offset:-4096
s_setpc_b64 link
"""


@pytest.mark.parametrize("schedule", [True, False])
def test_output_assembles(arch, schedule, toolchain, tmp_path):
    for text in (EVERY_FORM, staged_loop(arch, 2, packed=True), direct_loop(arch, 2)):
        source = tmp_path / "kernel.s"
        source.write_text(lowered(text, arch, schedule=schedule).text)
        listing = toolchain.listing(source, arch)
        assert listing.count("v_mfma") == text.count("v_mfma")


def test_output_keeps_comments_and_names():
    lines = lowered(EVERY_FORM).text.splitlines()
    assert "    // Arguments." in lines
    assert any(line.startswith("//   s[0:1]") and "kernarg" in line for line in lines)
    assert next(line for line in lines if "v_add_f32" in line).endswith("// x, tid: half")


def test_a_comment_stands_above_the_wait_of_its_instruction():
    text = ENTRY + ".sgpr n\ns_load_dword n, kernarg, 0\n\n\n// Use it.\ns_cmp_eq_u32 n, 0"
    lines = [line.split()[:2] for line in lowered(text).text.splitlines()[-4:]]
    assert lines[:3] == [[], ["//", "Use"], ["s_waitcnt", "lgkmcnt(0)"]]


def test_equal_lines_follow_their_scope():
    use = "v_add_u32 tid, x, x\n"
    inner = f".scope\n{use}.vgpr x\nv_mov_b32 x, 2\n{use}.end\n"
    lines = body(f"{ENTRY}.vgpr x\nv_mov_b32 x, 1\n{use}{inner}{use}")
    sources = [line.split()[-1] for line in lines if line.startswith("v_add")]
    assert sources[0] == sources[1] == sources[3] != sources[2]


def test_labels_are_local_and_unique():
    scope = ".scope\ns_branch done\ndone:\n.end\n"
    lines = body(f"{scope}{scope}.scope\ns_branch done_2\n.end\ndone_2:\ns_endpgm")
    targets = [line.split()[1] for line in lines if line.startswith("s_branch")]
    assert [f"{target}:" for target in targets] == [line for line in lines if line[-1] == ":"]
    assert len(set(targets)) == 3


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("v_mov_b32 v3, 0", "v3 is not declared"),
        (".vgpr x[2]\nv_mov_b32 x[2], 0", "outside x"),
        (".vgpr x[0]\nv_mov_b32 x, 0", "outside x"),
        (".vgpr tid", "already declared"),
        (".sgpr x[2] = kernarg[1]", "is not 2"),
        (".sgpr x = v3", "another register file"),
        (".vgpr x[2]\nv_mov_b32 x[0], 0\nv_mov_b64 x, x", "no write reaches all of x"),
        ("here:\ns_cbranch_scc1 here", "no write reaches"),
        (".scope\n.vgpr x\n.end\nv_mov_b32 x, 0", "x is not declared"),
        (".scope\nin:\n.end\ns_branch in", "no label in"),
        ("s_setpc_b64 kernarg", "no s_call_b64"),
        (".schedule\nhere:", "straight-line"),
        (".end", "nothing is open"),
        (".scope", "is missing"),
        ("x_frobnicate tid", "no instruction"),
        ("v_mfma_f32_16x16x32_f16 tid, tid, tid, 0", "gfx942 has no"),
        ("s_nop 0", "passes place"),
        ("ds_read_b32 tid, tid", "needs an !lds tag"),
        ("v_mov_b32 tid, 0 !lds.a", "only LDS accesses"),
        ("v_mov_b32 tid, 0 !soon", "unknown tag"),
        ("v_mov_b32 tid, ", "missing"),
        ("v_cndmask_b32 tid, 0, tid", "must be named"),
        ("s_load_dwordx2 kernarg, kernarg, 0", "replay"),
        ("ds_read_b32 tid, tid offset:65536 !lds.a", "0..65535"),
        ("ds_read2_b32 tid, tid offset1:256 !lds.a", "0..255"),
        ("buffer_load_dword tid, off, kernarg, 0 offset:4096", "0..4095"),
        ("global_load_dword tid, tid, kernarg offset:-4097", "-4096..4095"),
    ],
)
def test_mistakes_quote_their_line(text, problem):
    with pytest.raises(CodegenError, match=problem) as raised:
        lowered(ENTRY + text)
    assert any(f"`{line.strip()}`" in str(raised.value) for line in text.splitlines())
