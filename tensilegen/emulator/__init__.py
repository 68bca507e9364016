"""Runs assembled gfx942 and gfx950 kernels on the CPU, and reports what a GPU might get wrong."""

from tensilegen.emulator.dispatcher import run
from tensilegen.emulator.faults import RULES, Fault, WaveId
from tensilegen.emulator.instructions import Instruction
from tensilegen.emulator.kernel import Kernel, load_kernel
from tensilegen.emulator.launch import Event, Launch, Result
from tensilegen.emulator.memory import Memory

__all__ = [
    "RULES",
    "Event",
    "Fault",
    "Instruction",
    "Kernel",
    "Launch",
    "Memory",
    "Result",
    "WaveId",
    "load_kernel",
    "run",
]
