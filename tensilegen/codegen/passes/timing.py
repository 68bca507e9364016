"""What the scheduler expects instructions to cost. A wrong figure here costs time, never results.

Time is in slots of four cycles: a wave may issue one instruction a slot, and an MFMA pass is one.
Four waves, one for each SIMD, are taken to share LDS and L1 and to do the same at the same time.
Sources: the AMDGPU kernel optimization guide in nod-ai/amd-shark-ai, and the measurements in
ROCm/gfx950-gluon-tutorials.
"""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from tensilegen.isa.instructions import Opcode
from tensilegen.isa.lds_banks import phases

_LDS_LATENCY = 17  # 69 cycles, measured on gfx950
_GLOBAL_LATENCY = 250  # HBM takes over 1000 cycles under a GEMM's load
_SCALAR_LATENCY = 50  # no published figure
_BARRIER = 2  # so that it starts an MFMA's shadow, which hides the waves' skew


class Pipe(IntEnum):
    """What an instruction occupies beyond its issue."""

    NONE = 0
    LDS = 1
    L1 = 2


class IssueCost(NamedTuple):
    issue: int = 1  # slots for which it holds its wave
    pipe: Pipe = Pipe.NONE
    busy: int = 0  # slots until the pipe can take this wave's next
    latency: int = 0  # slots after those until it has completed


@cache
def cost_of(mnemonic: str, opcode: Opcode, target: str) -> IssueCost:
    if opcode.unit == "lds":
        halves = 2 if mnemonic.startswith(("ds_read2", "ds_write2")) else 1
        write = opcode.access in ("store", "atomic")
        # A phase takes a cycle, so a slot for all four waves. A write sends a dword a slot.
        busy = halves * len(phases(target, opcode.width, write=write).groups)
        issue = 1 + write * halves * max(opcode.width // 4, 1)
        return IssueCost(issue, Pipe.LDS, busy, _LDS_LATENCY)
    if opcode.unit == "vmem":
        return IssueCost(1, Pipe.L1, 16 if opcode.width > 4 else 4, _GLOBAL_LATENCY)
    if opcode.unit == "smem":
        return IssueCost(latency=_SCALAR_LATENCY)
    return IssueCost(_BARRIER if mnemonic == "s_barrier" else 1)
