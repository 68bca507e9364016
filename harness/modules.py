"""What HIP's module calls load: a code object, alone or in an offload bundle.

Clang's "Offload Bundler" page has both layouts, plain and compressed.
"""

import functools
import io
import struct
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path

import zstandard
from elftools.elf.elffile import ELFFile

from tensilegen import emulator
from tensilegen.emulator.code_object import ELF_MACHINES
from tensilegen.toolchain import shared_toolchain

Reader = Callable[[int, int], bytes]  # takes an offset and a size

_BUNDLE = b"__CLANG_OFFLOAD_BUNDLE__"
# By version: the magic, the version, the method, the whole size, the expanded size and a hash.
_COMPRESSED = {2: struct.Struct("<6xHI12x"), 3: struct.Struct("<6xHQ16x")}


def reader(data: bytes) -> Reader:
    return lambda offset, size: data[offset : offset + size]


def code_object(read: Reader, arch: str) -> bytes | None:
    """The image's code object for a target, if it has one."""
    head = read(0, 64)
    if head.startswith(b"\x7fELF"):
        sections, machine, each, count = struct.unpack_from("<QB9xHH", head, 40)
        return read(0, sections + each * count) if ELF_MACHINES.get(machine) == arch else None
    if head.startswith(b"CCOB") and (header := _COMPRESSED.get(head[4])):
        method, size = header.unpack_from(head)
        expand = zstandard.decompress if method else zlib.decompress
        return code_object(reader(expand(read(header.size, size - header.size))), arch)
    if head.startswith(_BUNDLE):
        place = len(_BUNDLE) + 8
        for _ in range(*struct.unpack_from("<Q", head, len(_BUNDLE))):
            offset, size, length = struct.unpack("<3Q", read(place, 24))
            if f"--{arch}".encode() in read(place + 24, length):
                return code_object(reader(read(offset, size)), arch)
            place += 24 + length
    return None


@functools.cache
def kernel_names(image: bytes) -> frozenset[str]:
    tables = ELFFile(io.BytesIO(image)).iter_sections("SHT_DYNSYM")
    names = (each.name for table in tables for each in table.iter_symbols())  # type: ignore[attr-defined]
    return frozenset(name.removesuffix(".kd") for name in names if name.endswith(".kd"))


@functools.lru_cache(maxsize=512)
def kernel(image: bytes, name: str) -> emulator.Kernel:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "kernel.co")
        path.write_bytes(image)
        return emulator.load_kernel(code_object=path, name=name, toolchain=shared_toolchain())
