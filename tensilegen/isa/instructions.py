"""What each gfx942 and gfx950 instruction reads, writes and counts on, by family.

The table does not say whether a mnemonic exists: that is the assembler's business.
Sources: the CDNA3 and CDNA4 ISA manuals, and the instruction definitions of LLVM's AMDGPU target.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

Unit = Literal["salu", "smem", "branch", "control", "valu", "mfma", "lds", "vmem"]
# A permute uses the LDS crossbar but no LDS memory; "cache" is a write-back or an invalidation.
Access = Literal["load", "store", "atomic", "permute", "cache"]
Counter = Literal["vmcnt", "lgkmcnt"]

MAX_VMCNT = 63
MAX_LGKMCNT = 15


@dataclass(frozen=True)
class Opcode:
    """The first `writes` operands are written, and the others read."""

    unit: Unit
    writes: int = 1
    keeps: bool = False  # the written operands are read too, or partly survive
    implicit_reads: tuple[str, ...] = ()  # of "scc", "vcc", "exec" and "m0"
    implicit_writes: tuple[str, ...] = ()
    counters: tuple[Counter, ...] = ()
    in_order: bool = True  # retires in issue order among the in-order users of its counter
    access: Access | None = None
    width: int = 0  # bytes a lane; of each half for ds_read2 and ds_write2
    to_lds: bool = False
    transcendental: bool = False
    partial: bool = False  # the result is placed in part of its register
    dpp: bool = False


_SCC, _VCC, _EXEC, _M0 = ("scc",), ("vcc",), ("exec",), ("m0",)
_SALU = Opcode("salu")
_SALU_SCC = Opcode("salu", implicit_writes=_SCC)
_BRANCH = Opcode("branch", writes=0)
_SMEM = Opcode("smem", counters=("lgkmcnt",), in_order=False, access="load")
_VALU = Opcode("valu", implicit_reads=_EXEC)
_LDS = Opcode("lds", implicit_reads=_EXEC, counters=("lgkmcnt",), access="load")
_VMEM = Opcode("vmem", implicit_reads=_EXEC, counters=("vmcnt",), access="load")
_FLAT = replace(_VMEM, counters=("vmcnt", "lgkmcnt"), in_order=False)
_LOGIC = "and|or|xor|andn1|andn2|orn1|orn2|nand|nor|xnor"

# The first pattern that matches the start of a mnemonic decides.
_FAMILIES: tuple[tuple[str, Opcode], ...] = (
    (r"s_cbranch_scc", replace(_BRANCH, implicit_reads=_SCC)),
    (r"s_cbranch_vcc", replace(_BRANCH, implicit_reads=_VCC)),
    (r"s_cbranch_exec", replace(_BRANCH, implicit_reads=_EXEC)),
    (r"s_(branch|setpc|endpgm)", _BRANCH),
    (r"s_(call|swappc)_b64", Opcode("branch")),
    (
        (
            r"s_(nop|waitcnt|barrier|sleep|setprio|setreg|sethalt|sendmsg|trap|wakeup|icache_inv"
            r"|ttracedata|incperflevel|decperflevel|code_end)"
        ),
        Opcode("control", writes=0),
    ),
    (r"s_set_gpr_idx_on", Opcode("control", writes=0, implicit_reads=_M0, implicit_writes=_M0)),
    (r"s_set_gpr_idx_off", Opcode("control", writes=0)),
    (r"s_(buffer_|scratch_)?load_|s_mem(real)?time", _SMEM),
    (r"s_(buffer_|scratch_)?store_", replace(_SMEM, writes=0, access="store")),
    (r"s_(buffer_)?atomic_", replace(_SMEM, writes=0, access="atomic")),
    (r"s_dcache_", replace(_SMEM, writes=0, access="cache")),
    (r"s_(cmpk?_|bitcmp)", replace(_SALU_SCC, writes=0)),
    (
        rf"s_({_LOGIC})_(save|wr)exec",
        Opcode("salu", implicit_reads=_EXEC, implicit_writes=_SCC + _EXEC),
    ),
    (r"s_(addc|subb)_", replace(_SALU_SCC, implicit_reads=_SCC)),
    (r"s_addk_", replace(_SALU_SCC, keeps=True)),
    (r"s_(mulk_|bitset)", replace(_SALU, keeps=True)),
    (r"s_cmovk?_", replace(_SALU, keeps=True, implicit_reads=_SCC)),
    (r"s_cselect_", replace(_SALU, implicit_reads=_SCC)),
    (r"s_(movk?|mul|bfm|pack|brev|ff[01]|flbit|sext|getpc|getreg|bitreplicate)_", _SALU),
    (
        (
            rf"s_({_LOGIC}|add|sub|min|max|abs|absdiff|not|lshl[1-4]?|lshr|ashr|bfe|bcnt[01]|wqm"
            r"|quadmask)_"
        ),
        _SALU_SCC,
    ),
    (r"v_mfma_", Opcode("mfma", implicit_reads=_EXEC)),
    (r"v_smfmac_", Opcode("mfma", keeps=True, implicit_reads=_EXEC)),
    (r"v_nop", replace(_VALU, writes=0)),
    (r"v_cmpx_", replace(_VALU, implicit_writes=_EXEC)),
    (
        r"v_((add|sub|subrev|addc|subb|subbrev)_co_|mad_[iu]64_|div_scale_)",
        replace(_VALU, writes=2),
    ),
    (r"v_div_fmas_", replace(_VALU, implicit_reads=_EXEC + _VCC)),
    (r"v_(permlane\d+_)?swap_", replace(_VALU, writes=2, keeps=True)),
    (r"v_(writelane|(pk_)?fmac|mac|dot\dc|cvt_pkaccum)_", replace(_VALU, keeps=True)),
    (
        (
            r"v_(cvt_(scalef32_)?(pk_|sr_|sr_pk_)(fp8|bf8|fp4)_|cvt_(sr|scalef32)_b?f16_"
            r"|(fma|mad)_mix(lo|hi)_|ashr_pk_)"
        ),
        replace(_VALU, keeps=True, partial=True),
    ),
    (r"v_(exp|log|rcp|rsq|sqrt|sin|cos)_", replace(_VALU, transcendental=True)),
    (r"v_", _VALU),
    (r"ds_(b?permute|swizzle)_", replace(_LDS, access="permute")),
    (r"ds_read_addtid", replace(_LDS, implicit_reads=_EXEC + _M0)),
    (r"ds_write_addtid", replace(_LDS, writes=0, access="store", implicit_reads=_EXEC + _M0)),
    (r"ds_read", _LDS),
    (r"ds_write", replace(_LDS, writes=0, access="store")),
    (r"ds_\w+_rtn_", replace(_LDS, access="atomic")),
    (r"ds_(add|sub|rsub|inc|dec|min|max|and|or|xor|pk)_", replace(_LDS, writes=0, access="atomic")),
    # LLVM leaves these out of its counts yet waits for vmcnt(0) after a write-back.
    (r"buffer_(wbl2|inv|wbinvl1)", Opcode("vmem", writes=0, counters=("vmcnt",), access="cache")),
    (
        r"(global|scratch)_load_lds_",
        replace(_VMEM, writes=0, implicit_reads=_EXEC + _M0, to_lds=True),
    ),
    (r"(t?buffer|global|scratch)_load_", _VMEM),
    (r"(t?buffer|global|scratch)_store_", replace(_VMEM, writes=0, access="store")),
    (r"(buffer|global)_atomic_", replace(_VMEM, writes=0, access="atomic")),
    (r"flat_load_", _FLAT),
    (r"flat_store_", replace(_FLAT, writes=0, access="store")),
    (r"flat_atomic_", replace(_FLAT, writes=0, access="atomic")),
)
# The first pattern found in a memory mnemonic gives its width. Untyped atomics take a dword.
_WIDTHS = (
    (r"dwordx16", 64),
    (r"dwordx8", 32),
    (r"dwordx4|_b128|_xyzw", 16),
    (r"dwordx3|_b96|_xyz", 12),
    (r"dwordx2|_[biuf]64|_x2|_xy|time", 8),
    (r"_pk_", 4),
    (r"short|_[biu]16", 2),
    (r"byte|_[biu]8", 1),
    (r"", 4),
)
# In these, op_sel's last bit puts the result in the upper half.
_HALF_RESULT = r"v_(?!pk_|cvt_|pack_|dot)\w+16(_e64)?$"


def base_mnemonic(mnemonic: str) -> str:
    """Without the suffix that names an encoding."""
    return re.sub(r"_(e32|e64|sdwa|dpp)$", "", mnemonic)


@cache
def _family(mnemonic: str) -> Opcode:
    opcode = next((row for pattern, row in _FAMILIES if re.match(pattern, mnemonic)), None)
    if opcode is None:
        raise KeyError(mnemonic)
    if opcode.access in (None, "cache"):
        return opcode
    width = next(width for pattern, width in _WIDTHS if re.search(pattern, mnemonic))
    return replace(opcode, width=width, keeps=opcode.access == "load" and "_d16" in mnemonic)


def describe(mnemonic: str, modifiers: Iterable[str] = ()) -> Opcode:
    """The row of a mnemonic, as its modifiers (`lds`, `sc0`, `dst_sel:WORD_1`...) change it.

    Raises KeyError for a mnemonic of no known family.
    """
    opcode = _family(mnemonic)
    values = dict(modifier.partition(":")[::2] for modifier in modifiers)
    if "lds" in values:
        return replace(opcode, writes=0, implicit_reads=_EXEC + _M0, to_lds=True)
    if opcode.access == "atomic" and ("sc0" in values or "glc" in values):
        # Buffer and scalar atomics return the old value in their data registers.
        return replace(opcode, writes=1, keeps=mnemonic.startswith(("buffer_", "s_")))
    return _placed(opcode, mnemonic, values) if opcode.unit == "valu" else opcode


def _placed(opcode: Opcode, mnemonic: str, values: dict[str, str]) -> Opcode:
    """A VALU row, as DPP, SDWA and op_sel change where its result goes."""
    if mnemonic.endswith("_dpp") or "row_mask" in values:
        return replace(opcode, keeps=True, dpp=True)
    if values.get("dst_sel", "DWORD") != "DWORD":
        # The assembler's default is UNUSED_PRESERVE.
        keeps = values.get("dst_unused", "UNUSED_PRESERVE") == "UNUSED_PRESERVE"
        return replace(opcode, keeps=keeps or opcode.keeps, partial=True)
    if values.get("op_sel", "").endswith("1]") and re.match(_HALF_RESULT, mnemonic):
        return replace(opcode, keeps=True, partial=True)
    return opcode
