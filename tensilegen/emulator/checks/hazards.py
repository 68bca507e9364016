"""The wait states between each executed instruction and the ones just before it."""

from collections.abc import Iterator

from tensilegen.emulator.code_object import Descriptor
from tensilegen.emulator.faults import Violation
from tensilegen.emulator.instructions import EXEC, M0, SCALAR_MASK, VCC, Decoded, mask_of
from tensilegen.isa import hazards as table

Recent = tuple[tuple[Decoded, int], ...]  # each with the wait states since
Need = tuple[str, int]  # a row's name, and its wait states

HAZARD_RULES = frozenset(
    f"hazard:{row}"
    for row in (
        "mfma-to-mfma",
        "mfma-to-read",
        "mfma-to-overwrite",
        "dgemm-to-fma",
        "valu-to-mfma",
        "valu-to-lane-access",
        "valu-exec",
        "valu-sgpr-to-vmem",
        "valu-sgpr-to-valu",
        "valu-sgpr-to-lane-select",
        "transcendental-to-valu",
        "partial-result-to-valu",
        "packed-f32-to-valu",
        "store-to-overwrite",
        "m0-to-lds",
        "setreg",
        "clause",
    )
)
_EXEC, _M0, _VCC = mask_of(EXEC, 2), mask_of(M0), mask_of(VCC, 2)
_READ_LANE = ("v_readlane_b32", "v_readfirstlane_b32")
_SELECT_LANE = ("v_readlane_b32", "v_writelane_b32")
_SWAP_LANES = ("v_permlane16_swap_b32", "v_permlane32_swap_b32")
_PACKED_F32 = ("v_pk_mul_f32", "v_pk_add_f32", "v_pk_fma_f32")
_FMA_F64 = ("v_fma_f64", "v_fmac_f64")
_VALU_REACH = max(table.VALU_SGPR_TO_VMEM, table.VALU_EXEC_TO_VMEM, table.VALU_EXEC_TO_DPP)
_VECTOR_RESULT_REACH = max(table.VALU_REGISTER_TO_MFMA, table.VALU_REGISTER_TO_DPP)


class Hazards:
    """The instructions of a wave that can still be the first of a hazard."""

    def __init__(self, recent: Recent, clause: tuple[Decoded, ...], descriptor: Descriptor) -> None:
        self._descriptor = descriptor
        self.clause = clause
        self._now = 0
        # Each with the time just after it, the time at which it stops mattering, and its registers.
        self._watched = [self._watch(first, -states) for first, states in recent]

    @property
    def recent(self) -> Recent:
        now = self._now
        return tuple((first, now - at) for first, at, until, _ in self._watched if until > now)

    def issue(self, second: Decoded) -> Iterator[Violation]:
        now = self._now
        touched = second.reads | second.writes | _EXEC
        self._watched = [entry for entry in self._watched if entry[2] > now]
        for first, at, _, registers in self._watched:
            if registers & touched:
                for row, states in self._needs(first, second):
                    if now - at < states:
                        yield _violation(row, states, now - at, first, second)
        if self._descriptor.replays:
            yield from self._extend_clause(second)
        self._now += second.instruction.field(0, 4) + 1 if second.name == "s_nop" else 1
        self._watched.append(self._watch(second, self._now))

    def _watch(self, first: Decoded, at: int) -> tuple[Decoded, int, int, int]:
        """EXEC among the registers stands for a hazard that needs none in common."""
        unit, reach, registers = first.opcode.unit, 0, first.writes
        if unit == "mfma":
            row = self._mfma_row(first)
            reach = max(row.memory_reads, row.valu_reads, row.overwrite)
            registers |= first.operands[3].mask | (_EXEC if row.unit == "dgemm" else 0)
        elif unit == "valu":
            reach = _VALU_REACH if first.writes & SCALAR_MASK else _VECTOR_RESULT_REACH
        elif unit == "salu" and first.writes & _M0:
            reach = table.SALU_M0_TO_LOAD_TO_LDS
        elif unit == "vmem" and _is_wide_store(first):
            reach, registers = table.WIDE_STORE_TO_OVERWRITE, first.reads
        elif first.name.startswith("s_setreg"):
            reach, registers = table.SETREG_TO_GETREG_OR_SETREG, _EXEC
        return first, at, at + reach, registers

    def _mfma_row(self, mfma: Decoded) -> table.MfmaHazards:
        formats = (mfma.number("cbsz"), mfma.number("blgp"))
        return table.mfma_hazards(self._descriptor.arch, mfma.name, *formats)

    def _needs(self, first: Decoded, second: Decoded) -> Iterator[Need]:
        unit = first.opcode.unit
        if unit == "mfma":
            yield from self._after_mfma(first, second)
        elif unit == "valu":
            yield from _after_vector_result(first, second)
            yield from _after_scalar_result(first, second)
            if first.writes & _EXEC:
                yield "valu-exec", _after_exec(second)
        elif unit == "vmem":
            yield "store-to-overwrite", _after_wide_store(first, second)
        elif unit == "salu":
            if second.opcode.unit in ("vmem", "lds") and "m0" in second.opcode.implicit_reads:
                yield "m0-to-lds", table.SALU_M0_TO_LOAD_TO_LDS
        elif second.name.startswith(("s_setreg", "s_getreg")):
            yield "setreg", table.SETREG_TO_GETREG_OR_SETREG

    def _after_mfma(self, first: Decoded, second: Decoded) -> Iterator[Need]:
        row, result, unit = self._mfma_row(first), first.writes, second.opcode.unit
        if unit == "mfma":
            yield "mfma-to-mfma", self._between_mfmas(first, second)
            return
        if second.reads & result:
            yield "mfma-to-read", row.valu_reads if unit == "valu" else row.memory_reads
        if second.writes & result:
            yield "mfma-to-overwrite", row.overwrite
        if second.writes & first.operands[3].mask:
            yield "mfma-to-overwrite", row.overwrite_c
        if row.unit == "dgemm" and second.name in _FMA_F64:
            yield "dgemm-to-fma", table.DGEMM_TO_FMA_F64

    def _between_mfmas(self, first: Decoded, second: Decoded) -> int:
        row, next_row = self._mfma_row(first), self._mfma_row(second)
        d, a, b, c, *scales = second.operands
        if second.opcode.keeps:  # a sparse one adds to D, and its third source is the metadata
            c, scales = d, [c]
        if any(operand.mask & first.writes for operand in (a, b, *scales)):
            return row.mfma_reads
        if not c.mask & first.writes:
            return 0
        if c.mask == first.writes and (first.name, row.passes) == (second.name, next_row.passes):
            return row.same_accumulator
        return row.xdl_overlaps_c if next_row.unit == "xdl" else row.gemm_overlaps_c

    def _extend_clause(self, load: Decoded) -> Iterator[Violation]:
        if load.opcode.access != "load" or load.opcode.unit == "lds":
            self.clause = ()
            return
        run = self.clause if self.clause and self.clause[0].opcode.unit == load.opcode.unit else ()
        for other in run:
            own = load.writes & load.reads or other.writes & other.reads
            if own or other.writes & load.reads or load.writes & other.reads:
                yield _violation("clause", table.CLAUSE_BREAK, 0, other, load)
        self.clause = (*run, load)


def _violation(row: str, needed: int, found: int, first: Decoded, second: Decoded) -> Violation:
    message = f"{found} wait states lie between two instructions that need {needed}"
    return Violation(f"hazard:{row}", second.instruction, message, str(first.instruction))


def _after_vector_result(first: Decoded, second: Decoded) -> Iterator[Need]:
    result = first.writes & ~SCALAR_MASK
    if second.opcode.unit == "mfma" and second.reads & result:
        yield "valu-to-mfma", table.VALU_REGISTER_TO_MFMA
    if second.opcode.unit != "valu":
        return
    if first.opcode.partial and (second.reads | second.writes) & result:
        yield "partial-result-to-valu", table.PARTIAL_RESULT_TO_VALU
    if not second.reads & result:
        return
    if second.name in _READ_LANE:
        yield "valu-to-lane-access", table.VALU_REGISTER_TO_READLANE
    if second.name in _SWAP_LANES:
        yield "valu-to-lane-access", table.VALU_REGISTER_TO_PERMLANE_SWAP
    if second.opcode.dpp:
        yield "valu-to-lane-access", table.VALU_REGISTER_TO_DPP
    if first.opcode.transcendental and not second.opcode.transcendental:
        yield "transcendental-to-valu", table.TRANSCENDENTAL_TO_VALU
    if first.name in _PACKED_F32 and first.flags("op_sel_hi", 1)[0]:
        yield "packed-f32-to-valu", table.PACKED_F32_TO_VALU


def _after_scalar_result(first: Decoded, second: Decoded) -> Iterator[Need]:
    used = first.writes & second.reads & SCALAR_MASK
    if used and second.opcode.unit == "vmem":
        yield "valu-sgpr-to-vmem", table.VALU_SGPR_TO_VMEM
    if used and second.opcode.unit == "valu":
        yield "valu-sgpr-to-valu", table.VALU_SGPR_TO_VALU
        if second.name in _SELECT_LANE and used & second.operands[2].mask:
            yield "valu-sgpr-to-lane-select", table.VALU_SGPR_TO_LANE_SELECT
        if second.name.startswith("v_div_fmas") and used & _VCC:
            yield "valu-sgpr-to-valu", table.VALU_VCC_TO_DIV_FMAS


def _after_exec(second: Decoded) -> int:
    if second.opcode.unit == "mfma":
        return table.VALU_EXEC_TO_MFMA
    if second.opcode.unit == "vmem" and second.opcode.access != "cache":
        return table.VALU_EXEC_TO_VMEM
    if second.opcode.dpp:
        return table.VALU_EXEC_TO_DPP
    crosses_lanes = second.name in _READ_LANE + _SELECT_LANE + _SWAP_LANES
    return table.VALU_EXEC_TO_LANE_ACCESS if crosses_lanes else 0


def _is_wide_store(decoded: Decoded) -> bool:
    return decoded.opcode.access == "store" and decoded.opcode.width > table.WIDE_STORE_BYTES


def _after_wide_store(store: Decoded, second: Decoded) -> int:
    is_buffer = store.name.startswith("buffer_")
    data = store.operands[0 if is_buffer else 1]
    if second.opcode.unit not in ("valu", "mfma") or not second.writes & data.mask:
        return 0
    if is_buffer and store.operands[3].kind == "s":
        return table.WIDE_STORE_SGPR_OFFSET_TO_OVERWRITE
    return table.WIDE_STORE_TO_OVERWRITE
