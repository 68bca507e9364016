"""Wraps a few lines of assembly in a kernel, and runs it.

The body starts with its workgroup's number in s2, its thread's in v0 and four times that in v1.
s[4:5] points at the input, s[6:7] at the output, s[8:9] at a poisoned workspace, s[10:11] at
flags that start as zeros, and s[12:15] is a buffer descriptor of the input.
"""

import struct
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

from tensilegen.emulator import Fault, Launch, Memory, Result, load_kernel, run
from tensilegen.toolchain import Toolchain

SOURCE = """\
.amdgcn_target "amdgcn-amd-amdhsa--{arch}"
.text
.globl test
.p2align 8
test:
    s_load_dwordx8 s[4:11], s[0:1], 0
    s_load_dwordx4 s[12:15], s[0:1], 32
    v_lshlrev_b32 v1, 2, v0
    s_waitcnt lgkmcnt(0)
{body}
    s_endpgm
.rodata
.p2align 6
.amdhsa_kernel test
{descriptor}
.end_amdhsa_kernel
"""
DESCRIPTOR = {
    "user_sgpr_kernarg_segment_ptr": 1,
    "kernarg_size": 48,
    "group_segment_fixed_size": 4096,
    "next_free_sgpr": 48,
    "next_free_vgpr": 128,
    "accum_offset": 64,
    "float_denorm_mode_32": 3,
}
STORE = "s_nop 15; s_nop 7; global_store_dword v1, v2, s[6:7]"  # v2 to the output, past any hazard


@dataclass
class Outcome:
    output: np.ndarray
    flags: np.ndarray
    result: Result


@dataclass
class Bench:
    arch: str
    folder: Path
    toolchain: Toolchain

    def write(self, body, **descriptor):
        """A semicolon parts instructions, so that short cases fit on a line."""
        fields = "\n".join(f".amdhsa_{k} {v}" for k, v in (DESCRIPTOR | descriptor).items())
        source = self.folder / "test.s"
        body = body.replace(";", "\n")
        source.write_text(SOURCE.format(arch=self.arch, body=body, descriptor=fields))
        return source

    def load(self, body, **descriptor):
        return load_kernel(self.write(body, **descriptor), toolchain=self.toolchain)

    def run(self, kernel, data=None, output=None, *, waves=1, groups=1, waivers=None, **options):
        kernel = self.load(kernel) if isinstance(kernel, str) else kernel
        data = np.arange(1024, dtype=np.uint32) if data is None else data
        output = np.zeros(64 * waves, np.uint32) if output is None else output
        memory, flags = Memory(), np.zeros(16, np.uint32)
        pointers = [
            memory.map(data, "input"),
            memory.map(output, "output", writable=True),
            memory.map(np.zeros(8192, np.uint8), "workspace", writable=True, poisoned=True),
            memory.map(flags, "flags", writable=True),
        ]
        arguments = struct.pack("<5Q2I", *pointers, pointers[0], data.nbytes, 0x20000)
        shape = ((groups, 1, 1), (64 * waves, 1, 1))
        result = run(memory, Launch(kernel, arguments, *shape, waivers=waivers or {}), **options)
        return Outcome(output, flags, result)

    def fault(self, kernel, *arrays, **options):
        with pytest.raises(Fault) as caught:
            self.run(kernel, *arrays, **options)
        return caught.value

    def rule(self, kernel, *arrays, **options):
        """The rule that a kernel breaks, or None."""
        try:
            self.run(kernel, *arrays, **options)
        except Fault as fault:
            return fault.rule
        return None

    def evaluate(self, cases, registers, results=2, first=2, **descriptor):
        """Run each case on registers [n, lane] loaded from v10 up. Gives [case, n, lane].

        The results are the registers from `first`. Before each case, v2 to v9 hold 0xAAAAAAAA.
        """
        lines = [
            f"global_load_dword v{10 + n}, v1, s[4:5]; s_add_u32 s4, s4, 256; s_addc_u32 s5, s5, 0"
            for n in range(len(registers))
        ]
        for case in cases:
            lines += [f"v_mov_b32 v{n}, 0xaaaaaaaa" for n in range(2, 10)] + [
                "s_waitcnt 0; s_nop 4"
            ]
            lines += [case, "s_waitcnt 0; s_mov_b64 exec, -1; s_nop 15; s_nop 7"]
            lines += [
                f"global_store_dword v1, v{first + n}, s[6:7]; s_add_u32 s6, s6, 256"
                "; s_addc_u32 s7, s7, 0"
                for n in range(results)
            ]
        output = np.zeros((len(cases), results, 64), np.uint32)
        self.run(self.load("\n".join(lines), **descriptor), np.ascontiguousarray(registers), output)
        return output
