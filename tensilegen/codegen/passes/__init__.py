"""From symbolic assembly to assembly. The passes know the machine and nothing of GEMM."""

from collections.abc import Callable
from dataclasses import dataclass

from tensilegen.codegen.passes.allocate import Placement, allocate, assign
from tensilegen.codegen.passes.emit import emit
from tensilegen.codegen.passes.flow import control_flow
from tensilegen.codegen.passes.hazards import insert_nops
from tensilegen.codegen.passes.parse import parse
from tensilegen.codegen.passes.program import CodegenError
from tensilegen.codegen.passes.schedule import schedule_regions
from tensilegen.codegen.passes.waits import insert_waits, wait_for_everything
from tensilegen.isa.targets import Target

__all__ = ["Assembly", "CodegenError", "Dump", "lower"]

Dump = Callable[[str, str], None]  # takes a pass's name, and the program after it


@dataclass(frozen=True)
class Assembly:
    text: str
    vgprs: int
    agprs: int
    sgprs: int  # without VCC


def lower(
    text: str, target: Target, *, vector_limit: int, schedule: bool = True, dump: Dump | None = None
) -> Assembly:
    """Lower one kernel's body. Raises Rejected if its registers do not fit.

    `vector_limit` bounds the VGPRs, rounded up to 4, and the AGPRs together. Without `schedule`
    the source's order is kept, and each memory instruction is waited for at once.
    """
    registers: Placement = {}

    def after(name: str) -> None:
        if dump:
            dump(name, emit(program, registers))

    if dump:
        dump("0-render", text)
    program = parse(text, target.name)
    after("1-parse")
    flow = control_flow(program.blocks)
    if schedule:
        schedule_regions(program, flow, target.name)
    after("2-schedule")
    allocation = allocate(program, flow, vector_limit)
    registers = allocation.first_register
    assign(program, registers)
    after("3-allocate")
    if schedule:
        insert_waits(program, flow)
    else:
        wait_for_everything(program)
    after("4-waits")
    insert_nops(program, control_flow(program.blocks))
    after("5-hazards")
    return Assembly(emit(program, registers), allocation.vgprs, allocation.agprs, allocation.sgprs)
