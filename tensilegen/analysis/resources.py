"""What a kernel takes of a compute unit, read from its code object."""

from dataclasses import dataclass

from tensilegen import emulator
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.targets import TARGETS, WAVE_SIZE


@dataclass(frozen=True)
class KernelResources:
    """Registers are counted as the hardware allocates them, in blocks."""

    vgprs: int
    agprs: int
    sgprs: int
    lds_bytes: int
    code_bytes: int
    waves: int  # of a workgroup
    workgroups_per_cu: int
    limited_by: str


def resources_of(kernel: emulator.Kernel, threads: int) -> KernelResources:
    descriptor, target = kernel.program.descriptor, TARGETS[kernel.arch]
    waves, registers = ceil_div(threads, WAVE_SIZE), descriptor.vector_registers
    limits = target.workgroup_limits(waves, registers, descriptor.lds_bytes)
    fewest = min(limits.values())
    vgprs = min(descriptor.first_agpr, registers)
    return KernelResources(
        vgprs=vgprs,
        agprs=registers - vgprs,
        sgprs=descriptor.sgprs,
        lds_bytes=descriptor.lds_bytes,
        code_bytes=next(i for i in reversed(kernel.instructions) if not i.padding).next_address,
        waves=waves,
        workgroups_per_cu=fewest,
        limited_by=" and ".join(name for name, limit in limits.items() if limit == fewest),
    )
