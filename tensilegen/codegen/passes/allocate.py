"""Give every name the lowest registers that are free whenever it is live. Nothing is spilled."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from tensilegen.codegen.passes.flow import ControlFlow
from tensilegen.codegen.passes.liveness import Liveness
from tensilegen.codegen.passes.program import (
    FIRST_PHYSICAL_BIT,
    SPECIAL_BITS,
    CodegenError,
    MachineOperand,
    MachineProgram,
    Variable,
    span,
)
from tensilegen.errors import Rejected, Rule
from tensilegen.isa.targets import MAX_SGPRS, MAX_VGPRS

VGPR_CAPACITY = Rule("vgpr-capacity", "The kernel needs more vector registers than a wave has.")
SGPR_CAPACITY = Rule("sgpr-capacity", "The kernel needs more scalar registers than a wave has.")
_AGPR_ALIGNMENT = 4  # AGPRs follow the VGPRs in the wave's allocation
_REPACKINGS = 24

Placement = Mapping[Variable, int]


@dataclass(frozen=True)
class Allocation:
    first_register: Placement
    vgprs: int
    agprs: int
    sgprs: int


def allocate(program: MachineProgram, flow: ControlFlow, vector_limit: int) -> Allocation:
    liveness = Liveness(program, flow)
    clobbers = _clobbers(program, liveness)
    mentioned = 0
    for block in program.blocks:
        for current in block.instructions:
            mentioned |= current.writes | current.reads
    used = [v for v in program.variables if v.mask & mentioned or v.pinned is not None]
    placement: dict[Variable, int] = {}

    def fill(file: str, limit: int) -> int:
        variables = [variable for variable in used if variable.file == file]
        placed = _pack(variables, clobbers, limit)
        if _top(placed) > limit:
            raise _overflow(variables, liveness, _top(placed), limit)
        placement.update(placed)
        return _top(placed)

    agprs = fill("a", min(MAX_VGPRS, vector_limit - _AGPR_ALIGNMENT))
    vgprs = fill("v", min(MAX_VGPRS, (vector_limit - agprs) // _AGPR_ALIGNMENT * _AGPR_ALIGNMENT))
    return Allocation(placement, vgprs, agprs, fill("s", MAX_SGPRS))


def _clobbers(program: MachineProgram, liveness: Liveness) -> list[int]:
    """For each declared register, those whose value a write to it must leave alone."""
    by_operand: dict[MachineOperand, int] = {}
    for current, live_after in liveness.points():
        opcode = current.form.opcode
        if not opcode.writes:
            continue
        result, live = current.operands[0], live_after
        if opcode.writes > 1:
            live |= current.writes | current.reads
            second = current.operands[1]
            by_operand[second] = by_operand.get(second, 0) | live
        elif result.count > 2 or opcode.counters or opcode.unit == "mfma":
            # These may write part of the result before they have read all of the sources.
            live |= current.reads
        by_operand[result] = by_operand.get(result, 0) | live
    clobbers = [0] * (SPECIAL_BITS + sum(variable.size for variable in program.variables))
    for operand, live in by_operand.items():
        if operand.variable:
            first = operand.variable.first_bit + operand.start
            for bit in range(first, first + operand.count):
                clobbers[bit] |= live
    return clobbers


def _top(placement: Placement) -> int:
    return max((first + variable.size for variable, first in placement.items()), default=0)


def _pack(variables: list[Variable], clobbers: list[int], limit: int) -> Placement:
    """Largest first. If that overflows, the names that stuck out go earlier in the next try."""
    weight = {variable: float(variable.size) for variable in variables}
    best: Placement = {}
    for _ in range(_REPACKINGS):
        order = sorted(variables, key=lambda v: (v.pinned is None, -weight[v]))
        placement = _first_fit(order, clobbers)
        if not best or _top(placement) < _top(best):
            best = placement
        if not limit < _top(best) <= limit * 5 // 4:  # it fits, or no order could make it fit
            break
        for variable, first in placement.items():
            if first + variable.size > limit:
                weight[variable] = 2 * weight[variable] + 1
    return best


def _alignment(variable: Variable) -> int:
    if variable.file == "s" and variable.size >= 4:
        return 4
    return 2 if variable.size >= 2 else 1


def _first_fit(order: list[Variable], clobbers: list[int]) -> Placement:
    room = sum(variable.size + 3 + (variable.pinned or 0) for variable in order)
    occupants = [0] * room  # by register: the declared registers that it holds
    conflicts = [0] * room  # and those that writes to its occupants must leave alone
    placement = {}
    for variable in order:
        bits = range(variable.first_bit, variable.first_bit + variable.size)
        elements = [(offset, 1 << bit, clobbers[bit]) for offset, bit in enumerate(bits)]
        first, alignment = variable.pinned or 0, _alignment(variable)
        while True:
            for offset, element, clobbered in elements:
                if clobbered & occupants[first + offset] or element & conflicts[first + offset]:
                    break
            else:
                break
            if variable.pinned is not None:
                raise CodegenError("another live name is pinned there too", variable.source)
            first += alignment
        for offset, element, clobbered in elements:
            occupants[first + offset] |= element
            conflicts[first + offset] |= clobbered
        placement[variable] = first
    return placement


def _overflow(variables: list[Variable], liveness: Liveness, needed: int, limit: int) -> Rejected:
    file = variables[0].file
    in_file = sum(variable.mask for variable in variables)
    peak = max(((live | i.writes) & in_file for i, live in liveness.points()), key=int.bit_count)
    sizes: Counter[str] = Counter()
    for variable in variables:
        sizes[variable.name] += (variable.mask & peak).bit_count()
    largest = ", ".join(f"{name} {size}" for name, size in sizes.most_common(5) if size)
    numbers = (
        f"needs {needed} {file.upper()}GPRs and may use {limit}; "
        f"{peak.bit_count()} are live at the peak ({largest})"
    )
    if file == "s":
        return SGPR_CAPACITY.reject(f"{numbers}; use fewer features in one kernel")
    return VGPR_CAPACITY.reject(f"{numbers}; use a smaller wave tile, DepthU or prefetch depth")


def assign(program: MachineProgram, placement: Placement) -> None:
    """Rewrite the program on physical registers."""
    for operand in program.operands:
        variable, count = operand.variable, operand.count
        if variable and variable in placement:
            first, file = placement[variable] + operand.start, variable.file
            text = f"{file}[{first}:{first + count - 1}]" if count > 1 else f"{file}{first}"
            if operand.text != operand.name:
                before, _, after = operand.text.rpartition(operand.name)
                text = before + text + after
            operand.text, operand.mask = text, span(FIRST_PHYSICAL_BIT[file] + first, count)
    for current in {current for block in program.blocks for current in block.instructions}:
        current.gather_registers()
