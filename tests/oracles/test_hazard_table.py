"""The wait states that the passes put between two instructions, against llc's hazard pass."""

import re
import shutil
import subprocess
from itertools import product
from typing import NamedTuple

import pytest

from tensilegen.codegen.passes import lower
from tensilegen.isa.mfma import mfma_table
from tensilegen.isa.targets import TARGETS


class Sample(NamedTuple):
    kind: str
    assembly: str
    mir: str  # with registers spelt as in the assembly


def valu(assembly, mir, kind="valu"):
    return Sample(kind, assembly, f"{mir}, implicit $mode, implicit $exec")


def memory(assembly, mir, kind="memory"):
    return Sample(kind, assembly, f"{mir}, implicit $exec")


BUFFER = "v[90], s[8:11]"
# The first of a pair writes v[0], s[0], VCC, EXEC or M0, or reads v[0] late.
FIRSTS = [
    valu("v_mov_b32 v[0], 0", "v[0] = V_MOV_B32_e32 0"),
    valu("v_exp_f32 v[0], 0", "v[0] = V_EXP_F32_e32 0"),
    valu("v_readfirstlane_b32 s[0], v[90]", "s[0] = V_READFIRSTLANE_B32 v[90]"),
    valu("v_cmp_eq_u32 vcc, 0, v[90]", "V_CMP_EQ_U32_e32 0, v[90], implicit-def $vcc"),
    valu(
        "v_cmpx_eq_u32 s[14:15], 0, v[90]",
        "s[14:15] = V_CMPX_EQ_U32_e64 0, v[90], implicit-def $exec",
    ),
    valu(
        "v_mov_b32_sdwa v[0], v[90] dst_sel:WORD_1 dst_unused:UNUSED_PAD",
        "v[0] = V_MOV_B32_sdwa 0, v[90], 0, 5, 0, 6",
    ),
    valu(
        "v_cvt_pk_fp8_f32 v[0], v[90], v[90] op_sel:[0,0,1]",
        "v[0] = V_CVT_PK_FP8_F32_e64 8, v[90], 0, v[90], v[0], 0",
    ),
    valu(
        "v_cvt_pk_fp8_f32 v[0], v[90], v[90]",
        "v[0] = V_CVT_PK_FP8_F32_e64 0, v[90], 0, v[90], v[0], 0",
        "low convert",
    ),
    *(
        valu(
            f"v_pk_{name}_f32 v[0:1], v[90:91], v[90:91] op_sel_hi:[{high},1]",
            f"v[0:1] = V_PK_{name.upper()}_F32 {8 * high}, v[90:91], 8, v[90:91], 0, 0, 0, 0, 0",
        )
        for name, high in product(("mul", "add"), (0, 1))
    ),
    Sample("salu", "s_mov_b32 m0, 0", "$m0 = S_MOV_B32 0"),
    Sample("salu", "s_mov_b32 s[0], 0", "s[0] = S_MOV_B32 0"),
    Sample(
        "salu",
        "s_setreg_b32 hwreg(HW_REG_MODE, 0, 1), s[8]",
        "S_SETREG_B32 s[8], 1, implicit-def $mode, implicit $mode",
    ),
    *(
        memory(
            f"buffer_store_dwordx{count} v[0:{count - 1}], {BUFFER}, {offset} offen",
            f"BUFFER_STORE_DWORDX{count}_OFFEN v[0:{count - 1}], {BUFFER}, {offset}, 0, 0, 0",
            "store" if offset == "0" else "store with soffset",
        )
        for count, offset in product((2, 3, 4), ("0", "s[12]"))
    ),
    memory(
        "global_store_dwordx4 v[90:91], v[0:3], off", "GLOBAL_STORE_DWORDX4 v[90:91], v[0:3], 0, 0"
    ),
    memory("ds_write_b128 v[90], v[0:3] !lds.a", "DS_WRITE_B128_gfx9 v[90], v[0:3], 0, 0"),
]
# An MFMA that comes first has its D from v[0], and its C from v[32].
SECONDS = [
    valu("v_mov_b32 v[100], v[0]", "v[100] = V_MOV_B32_e32 v[0]"),
    valu("v_mov_b32 v[0], 0", "v[0] = V_MOV_B32_e32 0", "overwrite"),
    valu("v_mov_b32 v[32], 0", "v[32] = V_MOV_B32_e32 0"),
    valu("v_mov_b32 v[64], 0", "v[64] = V_MOV_B32_e32 0"),
    valu("v_mov_b32 v[100], s[0]", "v[100] = V_MOV_B32_e32 s[0]"),
    valu("v_exp_f32 v[100], v[0]", "v[100] = V_EXP_F32_e32 v[0]"),
    valu(
        "v_cndmask_b32 v[100], 0, v[90], vcc", "v[100] = V_CNDMASK_B32_e32 0, v[90], implicit $vcc"
    ),
    valu(
        "v_div_fmas_f32 v[100], 0, 0, 0",
        "v[100] = V_DIV_FMAS_F32_e64 0, 0, 0, 0, 0, 0, 0, 0, implicit $vcc",
    ),
    valu("v_fma_f64 v[100:101], 0, 0, 0", "v[100:101] = V_FMA_F64_e64 0, 0, 0, 0, 0, 0, 0, 0"),
    valu("v_readfirstlane_b32 s[12], v[0]", "s[12] = V_READFIRSTLANE_B32 v[0]"),
    valu("v_readlane_b32 s[12], v[90], s[0]", "s[12] = V_READLANE_B32 v[90], s[0]"),
    valu("v_writelane_b32 v[100], 0, s[0]", "v[100] = V_WRITELANE_B32 0, s[0], v[100]"),
    valu(
        "v_mov_b32_dpp v[100], v[0] quad_perm:[0,0,0,0]",
        "v[100] = V_MOV_B32_dpp v[100], v[0], 0, 15, 15, 0",
    ),
    Sample("salu", "s_mov_b32 s[12], s[0]", "s[12] = S_MOV_B32 s[0]"),
    Sample(
        "salu",
        "s_getreg_b32 s[12], hwreg(HW_REG_MODE, 0, 1)",
        "s[12] = S_GETREG_B32 1, implicit $mode",
    ),
    Sample("smem", "s_load_dword s[12], s[0:1], 0", "s[12] = S_LOAD_DWORD_IMM s[0:1], 0, 0"),
    memory("ds_write_b32 v[90], v[0] !lds.a", "DS_WRITE_B32_gfx9 v[90], v[0], 0, 0"),
    memory("ds_read_b32 v[0], v[90] !lds.a", "v[0] = DS_READ_B32_gfx9 v[90], 0, 0", "overwrite"),
    memory("ds_read_b32 v[32], v[90] !lds.a", "v[32] = DS_READ_B32_gfx9 v[90], 0, 0"),
    memory(
        "buffer_store_dword v[0], v[90], s[0:3], 0 offen",
        "BUFFER_STORE_DWORD_OFFEN v[0], v[90], s[0:3], 0, 0, 0, 0",
    ),
    memory(
        f"buffer_load_dword {BUFFER}, 0 offen lds !lds.b",
        f"BUFFER_LOAD_DWORD_LDS_OFFEN {BUFFER}, 0, 0, 0, 0, implicit $m0",
    ),
]
SWAP = valu(
    "v_permlane32_swap_b32 v[100], v[0]", "v[100], v[0] = V_PERMLANE32_SWAP_B32_e32 v[100], v[0]"
)
INPUT_BITS = {"f64": 64, "f32": 32, "xf32": 32, "f16": 16, "bf16": 16}

# Where we wait longer than llc: why, on which targets, and the kinds of first and second.
BOTH, MFMAS = ("gfx942", "gfx950"), ("xdl", "sgemm", "dgemm")
KNOWN_DIFFERENCES = (
    ("the manual grants 0 only to the same opcode", BOTH, MFMAS, "same C"),
    ("the manual asks for the passes", BOTH, ("sgemm",), "xdl overlaps C"),
    ("the manual asks for 1 after any part", BOTH, ("low convert",), ""),
    ("corruption was seen without 1", BOTH, ("store with soffset",), ""),
    ("less than the result takes to arrive", ("gfx950",), ("dgemm",), "overwrite|memory"),
)


def registers(first, count):
    return f"v[{first}:{first + count - 1}]"


def mfma_sample(mfma, kind, d, a, c, small=False):
    """With D, A and C starting at these registers. `small` makes f8f6f4 take fp4."""
    bits = 4 if small else INPUT_BITS.get(mfma.inputs, 8)
    inputs, outputs = mfma.inputs_per_lane * bits // 32, mfma.output_registers
    result = registers(d, outputs)
    sources = f"{registers(a, inputs)}, {registers(72, inputs)}, {registers(c, outputs)}"
    shape = f"{mfma.output}_{mfma.m}x{mfma.m}x{mfma.k}".upper()
    name, formats = mfma.inputs.upper(), "0, 0, 0"
    if mfma.inputs == "f8f6f4":
        name, formats = f"_{name}_f{bits}_f{bits}", "4, 4" if small else "0, 0"
    elif "8_" in mfma.inputs or (inputs == 4 and mfma.inputs != "f64"):
        name = f"_{name}"
    elif mfma.inputs == "bf16":
        name += "_1K"
    return valu(
        f"{mfma.mnemonic} {result}, {sources}{' cbsz:4 blgp:4' * small}",
        f"{result} = V_MFMA_{shape}{name}_vgprcd_e64 {sources}, {formats}",
        kind,
    )


def pairs(arch):
    mfmas = list(dict.fromkeys(mfma_table(arch).values()))
    others = SECONDS + [SWAP] * (arch == "gfx950")
    for mfma in {mfma.unit: mfma for mfma in mfmas if mfma.m == 16 and mfma.blocks == 1}.values():
        others.append(mfma_sample(mfma, f"{mfma.unit} reads A", 96, 0, 96))
        others.append(mfma_sample(mfma, f"{mfma.unit} overlaps C", 96, 64, 0))
    yield from product(FIRSTS, others)
    for mfma, small in product(mfmas, (False, True)):
        if small and mfma.inputs != "f8f6f4":
            continue
        first = mfma_sample(mfma, mfma.unit, 0, 64, 32, small)
        yield first, mfma_sample(mfma, "accumulates", 0, 64, 0, small)
        for second in others:
            exact = f", {registers(0, mfma.output_registers)}" in second.assembly[-10:]
            yield first, second._replace(kind="same C") if exact else second


def states_by_pair(text, separator, nop):
    pieces = text.split(separator)[1:]
    return [sum(int(n) + 1 for n in re.findall(rf"{nop} (\d+)", piece)) for piece in pieces[::2]]


def our_states(samples, arch):
    lines = [".vgpr v[128] = v0", ".sgpr s[16] = s0", "s_mov_b32 m0, 0", "s_mov_b64 vcc, 0"]
    for first, second in samples:
        lines += ["s_sleep 0", first.assembly, second.assembly, "s_sleep 0 !drain"]
        lines += ["s_setprio 0"] * 20
    text = lower("\n".join(lines), TARGETS[arch], vector_limit=512).text
    return states_by_pair(text, "s_sleep", "s_nop")


def llc_states(llc, samples, arch):
    def spell(match):
        indices = range(int(match[2]), int(match[3] or match[2]) + 1)
        return "$" + "_".join(f"{match[1]}gpr{index}" for index in indices)

    lines = ["---", "name: pairs", "body: |", "  bb.0:"]
    for first, second in samples:
        code = ["S_SLEEP 0", first.mir, second.mir, "S_SLEEP 0", "S_NOP 15", "S_NOP 15"]
        lines += [f"    {line}" for line in code]
    mir = re.sub(r"\b([vs])\[(\d+)(?::(\d+))?\]", spell, "\n".join(lines))
    command = [llc, "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={arch}", "-x", "mir", "-o", "-"]
    done = subprocess.run(
        [*command, "-run-pass=post-RA-hazard-rec"],
        input=mir + "\n",
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, re.findall(
        r"error:.*\n.*|Bad machine code.*(?:\n.*){3}", done.stderr
    )
    return states_by_pair(done.stdout, "S_SLEEP", "S_NOP")


@pytest.fixture(scope="module")
def llc():
    for name in (*(f"llc-{major}" for major in range(30, 19, -1)), "llc"):
        if path := shutil.which(name):
            banner = subprocess.run([path, "--version"], capture_output=True, text=True, check=True)
            major = re.search(r"version (\d+)", banner.stdout)
            if major and int(major[1]) >= 20 and "amdgcn" in banner.stdout:
                return path
    return pytest.skip("needs llc 20 or later with the AMDGPU target")


def test_we_wait_as_llc_does_but_for_the_known_differences(arch, llc):
    samples = list(pairs(arch))
    known = [row for row in KNOWN_DIFFERENCES if arch in row[1]]
    found = zip(samples, our_states(samples, arch), llc_states(llc, samples, arch), strict=True)
    explained, unexplained = set(), []
    for (first, second), ours, theirs in found:
        reasons = {
            reason
            for reason, _, firsts, seconds in known
            if first.kind in firsts and re.match(seconds, second.kind)
        }
        if ours > theirs and reasons:
            explained |= reasons
        elif ours != theirs:
            unexplained.append(f"{first.assembly}; {second.assembly}: {ours}, llc {theirs}")
    assert not unexplained, "\n".join(unexplained)
    assert explained == {row[0] for row in known}
