"""Insert s_nop where the hardware does not interlock. Runs on physical registers."""

from functools import cache

from tensilegen.codegen.passes.flow import ControlFlow, solve_forward
from tensilegen.codegen.passes.program import (
    EXEC,
    M0,
    VCC,
    MachineBlock,
    MachineInstr,
    MachineOperand,
    MachineProgram,
)
from tensilegen.codegen.passes.syntax import read_line
from tensilegen.isa import hazards as table

_LANE_READS = ("v_readlane", "v_readfirstlane")
_LANE_SELECTS = ("v_readlane", "v_writelane")
_SWAPS = ("v_permlane16_swap", "v_permlane32_swap")
_LONGEST_AFTER_SCALAR_RESULT = max(table.VALU_SGPR_TO_VMEM, table.VALU_EXEC_TO_VMEM)
_LONGEST_AFTER_VECTOR_RESULT = max(table.VALU_REGISTER_TO_MFMA, table.VALU_REGISTER_TO_DPP)

# Instructions that may still endanger a later one, with the fewest states since each on any path.
_Recent = dict[MachineInstr, int]


def states_between(first: MachineInstr, second: MachineInstr) -> int:
    """The wait states that must separate two instructions, before allocation or after it."""
    unit = first.form.opcode.unit
    if unit == "valu":
        return _after_valu(first, second)
    if first.form.mfma:
        return _after_mfma(first, first.form.mfma, second)
    if unit == "vmem":
        return _after_store(first, second)
    if first.writes & M0 and second.form.implicit_reads & M0:
        return table.SALU_M0_TO_LOAD_TO_LDS
    if first.form.mnemonic.startswith("s_setreg"):
        uses_mode = second.form.mnemonic.startswith(("s_setreg", "s_getreg"))
        return table.SETREG_TO_GETREG_OR_SETREG * uses_mode
    return 0


def _after_mfma(first: MachineInstr, row: table.MfmaHazards, second: MachineInstr) -> int:
    result, unit = first.writes, second.form.opcode.unit
    states = 0
    if other := second.form.mfma:
        d, a, b, c, *scales = (operand.mask for operand in second.operands)
        if any(result & mask for mask in (a, b, *scales)):
            return row.mfma_reads
        if not result & (c | d):
            return 0
        same = other.passes == row.passes and second.form.mnemonic == first.form.mnemonic
        if same and result == (c if result & c else d):
            return row.same_accumulator
        return row.xdl_overlaps_c if other.unit == "xdl" else row.gemm_overlaps_c
    if second.reads & result:
        states = row.valu_reads if unit == "valu" else row.memory_reads
    if second.writes & result:
        states = max(states, row.overwrite)
    if second.writes & first.operands[3].mask:
        states = max(states, row.overwrite_c)
    if row.unit == "dgemm" and second.form.mnemonic.startswith(("v_fma_f64", "v_fmac_f64")):
        states = max(states, table.DGEMM_TO_FMA_F64)
    return states


def _after_valu(first: MachineInstr, second: MachineInstr) -> int:
    vectors, states = first.vector_writes, 0
    if vectors & second.reads or vectors & second.writes:
        states = _after_vector_result(first, vectors, second)
    if vectors != first.writes:
        states = max(states, _after_scalar_result(first.writes ^ vectors, second))
    return states


def _after_vector_result(first: MachineInstr, result: int, second: MachineInstr) -> int:
    producer, consumer, mnemonic = first.form.opcode, second.form.opcode, second.form.mnemonic
    reads = result & second.reads
    if consumer.unit != "valu":
        return table.VALU_REGISTER_TO_MFMA if reads and consumer.unit == "mfma" else 0
    states = 0
    if reads and consumer.dpp:
        states = table.VALU_REGISTER_TO_DPP
    elif reads and mnemonic.startswith(_SWAPS):
        states = table.VALU_REGISTER_TO_PERMLANE_SWAP
    elif reads and mnemonic.startswith(_LANE_READS):
        states = table.VALU_REGISTER_TO_READLANE
    elif reads and producer.transcendental and not consumer.transcendental:
        states = table.TRANSCENDENTAL_TO_VALU
    elif producer.partial:
        states = table.PARTIAL_RESULT_TO_VALU
    elif first.form.mnemonic.startswith("v_pk_") and "op_sel_hi:[0" not in first.form.modifiers:
        states = table.PACKED_F32_TO_VALU
    return states


def _after_scalar_result(result: int, second: MachineInstr) -> int:
    opcode, mnemonic = second.form.opcode, second.form.mnemonic
    reads = result & second.reads
    if not reads or opcode.unit not in ("valu", "mfma", "vmem"):
        return 0
    states = 0
    if opcode.unit == "vmem":
        states = table.VALU_EXEC_TO_VMEM if reads & EXEC else table.VALU_SGPR_TO_VMEM
    elif reads & EXEC and opcode.dpp:
        states = table.VALU_EXEC_TO_DPP
    elif reads & EXEC and opcode.unit == "mfma":
        states = table.VALU_EXEC_TO_MFMA
    elif reads & EXEC and mnemonic.startswith(_LANE_READS + _LANE_SELECTS + _SWAPS):
        states = table.VALU_EXEC_TO_LANE_ACCESS
    elif mnemonic.startswith(_LANE_SELECTS) and result & second.operands[2].mask:
        states = table.VALU_SGPR_TO_LANE_SELECT
    elif result & VCC & second.form.implicit_reads:
        states = table.VALU_VCC_TO_DIV_FMAS
    elif any(result & source.mask for source in second.operands[opcode.writes :]):
        states = table.VALU_SGPR_TO_VALU
    return states


def _wide_store_data(current: MachineInstr) -> int:
    opcode = current.form.opcode
    if opcode.access not in ("store", "atomic"):
        return 0
    data = current.operands[0 if "buffer_" in current.form.mnemonic else opcode.writes + 1]
    return data.mask if 4 * data.count > table.WIDE_STORE_BYTES else 0


def _after_store(first: MachineInstr, second: MachineInstr) -> int:
    if second.form.opcode.counters or not second.writes & _wide_store_data(first):
        return 0
    if "buffer_" in first.form.mnemonic and first.operands[-1].mask:
        return table.WIDE_STORE_SGPR_OFFSET_TO_OVERWRITE
    return table.WIDE_STORE_TO_OVERWRITE


def _threat(current: MachineInstr) -> tuple[int, int]:
    """For how many states an instruction can endanger another, and through which registers.

    Only a bound, which spares most pairs the call of states_between. -1 stands for any pair.
    """
    form, writes = current.form, current.writes
    unit = form.opcode.unit
    if unit == "valu":
        all_vector = writes == current.vector_writes
        return _LONGEST_AFTER_VECTOR_RESULT if all_vector else _LONGEST_AFTER_SCALAR_RESULT, writes
    if row := form.mfma:
        return row.memory_reads, -1 if row.unit == "dgemm" else writes | current.operands[3].mask
    if unit == "vmem":
        return table.WIDE_STORE_TO_OVERWRITE, _wide_store_data(current)
    if writes & M0:
        return table.SALU_M0_TO_LOAD_TO_LDS, M0
    if unit == "control" and form.mnemonic.startswith("s_setreg"):
        return table.SETREG_TO_GETREG_OR_SETREG, -1
    return 0, 0


def _walk(block: MachineBlock, recent: _Recent) -> tuple[dict[int, int], _Recent]:
    """The states missing before each instruction, by its index, and what is recent at the end."""
    # (when it becomes harmless, its registers, when the state after it began, the instruction)
    threats = []
    for first, since in recent.items():
        reach, mask = _threat(first)
        threats.append((reach - since, mask, -since, first))
    missing = {}
    clock = 0
    for index, current in enumerate(block.instructions):
        if threats:
            if threats[0][0] <= clock:
                threats = [threat for threat in threats if threat[0] > clock]
            touched, ready = current.reads | current.writes or EXEC, clock
            for _, mask, issued, first in threats:
                if mask & touched:
                    ready = max(ready, issued + states_between(first, current))
            if ready > clock:
                missing[index], clock = ready - clock, ready
        clock += 1
        reach, mask = _threat(current)
        if mask:
            threats.append((clock + reach, mask, clock, current))
    return missing, {first: clock - issued for end, _, issued, first in threats if end > clock}


def _join(one: _Recent, other: _Recent) -> _Recent:
    return one | {first: min(since, one.get(first, since)) for first, since in other.items()}


def insert_nops(program: MachineProgram, flow: ControlFlow) -> None:
    blocks = program.blocks
    _break_clauses(blocks)
    missing: dict[int, dict[int, int]] = {}

    def transfer(index: int, recent: _Recent) -> _Recent:
        missing[index], recent = _walk(blocks[index], recent)
        return recent

    solve_forward(flow, range(len(blocks)), _Recent(), transfer, _join)
    for index, found in missing.items():
        for position, states in reversed(found.items()):
            blocks[index].instructions[position:position] = _nops(states)


def _break_clauses(blocks: list[MachineBlock]) -> None:
    """End a run of memory instructions before replaying it could give another result."""
    unit, reads, writes = "", 0, 0
    for block in blocks:
        breaks = []
        for index, current in enumerate(block.instructions):
            opcode = current.form.opcode
            if opcode.unit != unit or unit not in ("smem", "vmem"):
                unit, reads, writes = opcode.unit, current.reads, current.writes
                continue
            # A store could change what a load before it reads the second time.
            changes_memory = writes and opcode.access != "load"
            reads |= current.reads
            writes |= current.writes
            if reads & writes or changes_memory:
                breaks.append(index)
                reads, writes = current.reads, current.writes
        for index in reversed(breaks):
            block.instructions[index:index] = _nops(table.CLAUSE_BREAK)


@cache
def _nops(states: int) -> tuple[MachineInstr, ...]:
    form, most = read_line("s_nop", ""), table.MAX_NOP_STATES
    lengths = (min(left, most) for left in range(states, 0, -most))
    return tuple(MachineInstr(form, [MachineOperand(str(length - 1))]) for length in lengths)
