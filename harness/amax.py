"""hipBLASLt's AMax operator, with which some tests compute a scale before their GEMM.

Debian has none for our targets. It only prepares test data, so NumPy answers its launches.
"""

import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgpack
import numpy as np

from tensilegen.emulator.arrays import Array
from tensilegen.isa.targets import TARGETS

IMAGE = b"not a code object: the harness computes AMax"
# By the name of the kernel.
_INPUTS: dict[str, np.dtype[Any]] = {"S": np.dtype(np.float32), "H": np.dtype(np.float16)}


def write_library(folder: Path) -> Path:
    """The file for HIPBLASLT_EXT_OP_LIBRARY_PATH."""
    shared = {"o_type": "S", "num_workitems": 256, "co_path": "amax.co"}
    shared |= {"is_scale": False, "scale_type": "F8N"}
    rows = {name: [{"func_name": name, "io_type": name, **shared}] for name in _INPUTS}
    (folder / "amax.co").write_bytes(IMAGE)
    (folder / "amax.dat").write_bytes(msgpack.packb({arch: {"AMax": rows} for arch in TARGETS}))
    return folder / "amax.dat"


def run(name: str, arguments: bytes, bytes_at: Callable[[int, int], Array]) -> None:
    target, source, count = struct.unpack_from("<QQI", arguments)
    values = bytes_at(source, count * _INPUTS[name].itemsize).view(_INPUTS[name])
    bytes_at(target, 4).view(np.float32)[0] = np.abs(values).max()
