"""Reading a kernel's code and descriptor from a code object (LLVM's AMDGPUUsage has the layout)."""

import io
import struct
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile

from tensilegen.errors import Error

ELF_MACHINES = {0x4C: "gfx942", 0x4F: "gfx950"}
_XNACK_FIELD, _XNACK_OFF = 0x300, 0x200
_DESCRIPTOR = struct.Struct("<III4xq20xIIIHH4x")
# The user SGPRs in front of the kernarg pointer: scratch descriptor, dispatch and queue pointers.
_LEADING_SGPRS = (4, 2, 2)
_TRAILING_SGPRS = (2, 2, 1)  # dispatch id, flat scratch, scratch size


@dataclass(frozen=True)
class Descriptor:
    arch: str
    replays: bool  # whether XNACK may replay a clause of loads
    lds_bytes: int
    kernarg_bytes: int
    sgprs: int
    vector_registers: int
    first_agpr: int
    kernarg_sgpr: int | None
    preload_sgpr: int
    preloaded_dwords: range
    workgroup_id_sgprs: tuple[tuple[int, int], ...]  # (axis, register)
    workitem_axes: int
    flushes_f32: bool
    fp16_overflow: int


@dataclass(frozen=True)
class CodeObject:
    """One kernel of a code object. `entry` is its offset in `text`, which is at `text_address`."""

    name: str
    descriptor: Descriptor
    text: bytes
    text_address: int
    entry: int
    size: int  # of its code; 0 if the code object does not say


def read_code_object(path: Path, name: str | None) -> CodeObject:
    try:
        return _read(ELFFile(io.BytesIO(path.read_bytes())), name, path)
    except OSError as error:
        raise Error(f"cannot read {path}: {error.strerror}") from error
    except (ELFError, struct.error) as error:
        raise Error(f"{path} is not a whole code object: {error}") from error


def _read(elf: ELFFile, name: str | None, path: Path) -> CodeObject:
    flags = elf["e_flags"]
    text = elf.get_section_by_name(".text")
    if elf["e_machine"] != "EM_AMDGPU" or flags & 0xFF not in ELF_MACHINES or text is None:
        raise Error(f"{path} is not a code object for {' or '.join(ELF_MACHINES.values())}")
    if elf["e_type"] != "ET_DYN":
        raise Error(f"{path} has not been linked")
    tables: Iterable[Any] = elf.iter_sections("SHT_DYNSYM")
    symbols = {symbol.name: symbol for table in tables for symbol in table.iter_symbols()}
    kernels = [each.removesuffix(".kd") for each in symbols if each.endswith(".kd")]
    if name is None and len(kernels) == 1:
        (name,) = kernels
    if name is None or name not in kernels:
        raise Error(f"name one of the kernels in {path}: {', '.join(kernels) or 'it has none'}")
    address = symbols[f"{name}.kd"]["st_value"]
    section = elf.get_section(symbols[f"{name}.kd"]["st_shndx"])
    fields = _DESCRIPTOR.unpack_from(section.data(), address - section["sh_addr"])
    entry = address + fields[3] - text["sh_addr"]
    size = symbols[name]["st_size"] if name in symbols else 0
    descriptor = _descriptor(name, flags, fields)
    return CodeObject(name, descriptor, text.data(), text["sh_addr"], entry, size)


def _descriptor(name: str, flags: int, fields: tuple[int, ...]) -> Descriptor:
    lds_bytes, _, kernarg_bytes, _, rsrc3, rsrc1, rsrc2, enables, preload = fields
    rounding, denormals32, denormals16 = rsrc1 >> 12 & 15, rsrc1 >> 16 & 3, rsrc1 >> 18 & 3
    if rounding or denormals32 in (1, 2) or denormals16 != 3:
        raise Error(f"{name} asks for a rounding or denormal mode that the emulator lacks")
    leading = sum(size for bit, size in enumerate(_LEADING_SGPRS) if enables >> bit & 1)
    trailing = sum(size for bit, size in enumerate(_TRAILING_SGPRS, 4) if enables >> bit & 1)
    has_kernarg = enables >> 3 & 1
    axes = [axis for axis in range(3) if rsrc2 >> (7 + axis) & 1]
    user_sgprs = rsrc2 >> 1 & 31
    return Descriptor(
        arch=ELF_MACHINES[flags & 0xFF],
        replays=flags & _XNACK_FIELD != _XNACK_OFF,
        lds_bytes=lds_bytes,
        kernarg_bytes=kernarg_bytes,
        sgprs=8 * ((rsrc1 >> 6 & 15) + 1),
        vector_registers=8 * ((rsrc1 & 63) + 1),
        first_agpr=4 * ((rsrc3 & 63) + 1),
        kernarg_sgpr=leading if has_kernarg else None,
        preload_sgpr=leading + 2 * has_kernarg + trailing,
        preloaded_dwords=range(preload >> 7, (preload >> 7) + (preload & 127)),
        workgroup_id_sgprs=tuple((axis, user_sgprs + place) for place, axis in enumerate(axes)),
        workitem_axes=(rsrc2 >> 11 & 3) + 1,
        flushes_f32=denormals32 == 0,
        fp16_overflow=rsrc1 >> 26 & 1,
    )
