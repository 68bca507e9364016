"""The memory of the process that calls HIP: this one, or a child."""

import os
import struct
from pathlib import Path

from tensilegen import Error
from tensilegen.emulator.arrays import Array

_LONGEST_STRING = 4096


class HostMemory:
    def __init__(self, process: int) -> None:
        self._path = Path(f"/proc/{process}/mem")

    def read(self, address: int, size: int) -> bytes:
        """Fewer bytes, if the mapping ends."""
        with self._path.open("rb", buffering=0) as memory:
            return os.pread(memory.fileno(), size, address)

    def read_into(self, address: int, target: Array) -> None:
        with self._path.open("rb", buffering=0) as memory:
            if os.preadv(memory.fileno(), [target.data], address) != target.nbytes:
                raise Error(f"the host has no {target.nbytes} bytes at {address:#x}")

    def write(self, address: int, data: bytes | memoryview) -> None:
        with self._path.open("r+b", buffering=0) as memory:
            if os.pwrite(memory.fileno(), data, address) != len(data):
                raise Error(f"the host has no {len(data)} bytes at {address:#x}")

    def string(self, address: int) -> str:
        return os.fsdecode(self.read(address, _LONGEST_STRING).partition(b"\0")[0])

    def words(self, address: int, count: int) -> tuple[int, ...]:
        return struct.unpack(f"<{count}Q", self.read(address, 8 * count))
