"""The wait states that software must put between two instructions.

A figure counts the states between the two: every instruction is one, and `s_nop n` is n + 1.
"Register" covers VGPRs and AGPRs, and v_accvgpr_read and v_accvgpr_write are VALU.
Sources: sections 4.5 and 7.5 of the CDNA3 ISA manual, LLVM's GCNHazardRecognizer.cpp, and
llvm-project pull requests 197267 and 218363. Where they disagree the larger figure stands.
The gfx950 figures rest on LLVM alone.
"""

from dataclasses import dataclass
from functools import cache

from tensilegen.isa.mfma import F8F6F4_STEMS, Unit, find_mfma

MAX_NOP_STATES = 16

VALU_REGISTER_TO_MFMA = 2  # as A, B, C or a scale
VALU_REGISTER_TO_READLANE = 1  # and readfirstlane
VALU_REGISTER_TO_DPP = 2
VALU_REGISTER_TO_PERMLANE_SWAP = 2
VALU_EXEC_TO_MFMA = 4
VALU_EXEC_TO_LANE_ACCESS = 4  # readlane, readfirstlane, writelane and the permlane swaps
VALU_EXEC_TO_VMEM = 5
VALU_EXEC_TO_DPP = 5
VALU_SGPR_TO_VMEM = 5  # "SGPR" includes VCC in these three
VALU_SGPR_TO_VALU = 2  # the manual excuses a carry-in; llc does not
VALU_SGPR_TO_LANE_SELECT = 4
VALU_VCC_TO_DIV_FMAS = 4
SALU_M0_TO_LOAD_TO_LDS = 1
SETREG_TO_GETREG_OR_SETREG = 2
TRANSCENDENTAL_TO_VALU = 1  # when one that is not transcendental reads the result
PARTIAL_RESULT_TO_VALU = 1  # Opcode.partial, then a VALU that reads or rewrites the register
PACKED_F32_TO_VALU = 1  # v_pk_{mul,add,fma}_f32 with op_sel_hi[0], then a reader; llc only
WIDE_STORE_BYTES = 8  # a VMEM store of more than this reads its data late
WIDE_STORE_TO_OVERWRITE = 2  # by a VALU or an MFMA
WIDE_STORE_SGPR_OFFSET_TO_OVERWRITE = 1  # llc 22 gives 0; corruption was seen on gfx950
DGEMM_TO_FMA_F64 = 2  # v_fma_f64 and v_fmac_f64, even on unrelated registers
# Unless xnack is off, back-to-back SMEM or VMEM instructions may be replayed as a whole, so none
# may overwrite a register that one of them reads. This many states end such a clause.
CLAUSE_BREAK = 1


@dataclass(frozen=True)
class MfmaHazards:
    """The states needed after an MFMA, by what the next instruction does with its D."""

    unit: Unit
    passes: int
    same_accumulator: int  # the same opcode and passes, with C exactly that D
    xdl_overlaps_c: int  # any other XDL MFMA whose C overlaps D
    gemm_overlaps_c: int  # likewise an SGEMM or DGEMM one
    mfma_reads: int  # as A, B or a scale
    valu_reads: int
    memory_reads: int  # VMEM or LDS
    overwrite: int  # by a VALU or a load
    overwrite_c: int  # a VALU or a load overwrites its C, not its D


@cache
def mfma_hazards(target: str, mnemonic: str, cbsz: int = 0, blgp: int = 0) -> MfmaHazards:
    """The row of an MFMA. cbsz and blgp matter to f8f6f4, which is quicker below 8 bits."""
    mfma = find_mfma(target, mnemonic)
    passes = mfma.passes
    if mfma.inputs == "f8f6f4" and min(cbsz, blgp) >= F8F6F4_STEMS.index("fp6"):
        passes //= 2
    if mfma.unit == "dgemm":
        if mfma.m == 4:
            return MfmaHazards("dgemm", passes, 4, 0, 4, 6, 6, 9, 6, 0)
        if target == "gfx942":
            return MfmaHazards("dgemm", passes, 0, 0, 9, 11, 11, 18, 11, 0)
        # llc gives 18 before memory reads and 11 before overwrites, less than the result takes.
        return MfmaHazards("dgemm", passes, 0, 0, 17, 19, 19, 19, 19, 0)
    same = 2 if passes == 2 else 0
    if mfma.unit == "sgemm":
        use = passes + 2
        return MfmaHazards("sgemm", passes, same, passes, passes, use, use, use, use, 0)
    later = int(target == "gfx950")
    long = later if passes > 2 else 0
    use = passes + 3 + long
    overlaps = (passes + 1 + later, passes + 1 + long)
    overwrite_c = 0 if mfma.sparse else passes - 1  # a sparse one's C is its D
    return MfmaHazards("xdl", passes, same, *overlaps, use, use, use, use, overwrite_c)
