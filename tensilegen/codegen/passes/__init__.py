"""From symbolic assembly to assembly. The passes know the machine and nothing of GEMM."""

from dataclasses import dataclass

from tensilegen.codegen.passes.allocate import allocate, assign
from tensilegen.codegen.passes.emit import emit
from tensilegen.codegen.passes.flow import control_flow
from tensilegen.codegen.passes.hazards import insert_nops
from tensilegen.codegen.passes.parse import parse
from tensilegen.codegen.passes.program import CodegenError
from tensilegen.codegen.passes.schedule import schedule_regions
from tensilegen.codegen.passes.waits import insert_waits, wait_for_everything
from tensilegen.isa.targets import Target

__all__ = ["CodegenError", "Lowered", "lower"]


@dataclass(frozen=True)
class Lowered:
    text: str
    vgprs: int
    agprs: int
    sgprs: int  # without VCC


def lower(text: str, target: Target, *, vector_limit: int, schedule: bool = True) -> Lowered:
    """Lower one kernel's body. Raises Rejected if its registers do not fit.

    `vector_limit` bounds the VGPRs, rounded up to 4, and the AGPRs together. Without `schedule`
    the source's order is kept, and each memory instruction is waited for at once.
    """
    program = parse(text, target.name)
    flow = control_flow(program.blocks)
    if schedule:
        schedule_regions(program, flow, target.name)
    allocation = allocate(program, flow, vector_limit)
    assign(program, allocation.first_register)
    if schedule:
        insert_waits(program, flow)
    else:
        wait_for_everything(program)
    insert_nops(program, control_flow(program.blocks))
    text = emit(program, allocation.first_register)
    return Lowered(text, allocation.vgprs, allocation.agprs, allocation.sgprs)
