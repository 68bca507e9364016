"""Launches the hand-written GEMM kernels of a ROCm/aiter checkout (e4048607).

AITER computes out[tokens, outputs] = x[tokens, K] . w[outputs, K]^T. That is our TN with w as A, so
M counts outputs and N tokens.
"""

import csv
import functools
import os
import struct
from dataclasses import dataclass
from pathlib import Path

import ml_dtypes
import numpy as np

from tensilegen import emulator
from tensilegen.analysis import ForeignKernel, Geometry
from tensilegen.analysis.foreign import m_fastest
from tensilegen.analysis.solutions import banded
from tensilegen.emulator.faults import WAIVABLE
from tensilegen.isa.arithmetic import ceil_div, round_up
from tensilegen.isa.targets import LINE_BYTES

CHECKOUT_VARIABLE = "TENSILEGEN_AITER"
MISSING = f"{CHECKOUT_VARIABLE} does not name a checkout of ROCm/aiter"
THREADS, BAND, MX_BLOCK = 256, 32, 32
FOLDERS = {"bf16": "bf16gemm", "fp4": "f4gemm", "i8": "i8gemm"}
BITS = {"bf16": 16, "fp4": 4, "i8": 8}
OUTPUTS = {"bf16": ml_dtypes.bfloat16, "f32": np.float32}
FP4_VALUES = np.arange(16, dtype=np.uint8).view(ml_dtypes.float4_e2m1fn).astype(np.float32)
TIMING_ONLY = dict.fromkeys(WAIVABLE, "the kernel is only timed here")


def checkout():
    folder = os.environ.get(CHECKOUT_VARIABLE)
    return Path(folder) if folder and Path(folder, "hsa").is_dir() else None


@dataclass(frozen=True)
class Binary:
    path: Path
    symbol: str
    type: str
    tile: tuple  # outputs, tokens
    shuffled: bool  # whether it takes w in pieces of 16 rows by 16 bytes

    @property
    def depth(self):
        return 8 * LINE_BYTES // BITS[self.type]

    def tile_order(self, numbers, tiles_m, tiles_n, parts):
        """Most go through bands of 32 tiles of outputs, and none groups its tiles by XCD.

        fp4's 192x256 and 224x256 take the same blocks of a band in another order.
        """
        in_bands = self.tile != (512, 128) if self.type == "fp4" else self.tile == (256, 256)
        if not in_bands:
            return m_fastest(numbers, tiles_m, tiles_n, parts)
        y, x, part = m_fastest(numbers, tiles_n, tiles_m, parts)
        y, x = banded(y, x, tiles_n, tiles_m, BAND)
        return x, y, part


@functools.cache
def binaries(arch):
    """By symbol."""
    found = {}
    for kind, folder in FOLDERS.items():
        for table in (checkout() / "hsa" / arch / folder).glob("*.csv"):
            for record in csv.DictReader(table.read_text().splitlines()):
                row = {key.lower().replace("_", ""): value for key, value in record.items()}
                path, tile = table.with_name(row["coname"]), (int(row["tilen"]), int(row["tilem"]))
                binary = Binary(path, row["knlname"], kind, tile, row["bpreshuffle"] == "1")
                found[binary.symbol] = binary
    return found


@functools.cache
def loaded(binary):
    return emulator.load_kernel(code_object=binary.path, name=binary.symbol)


@dataclass(frozen=True)
class Gemm:
    launch: emulator.Launch
    out: np.ndarray
    expected: np.ndarray


def prepare(binary, memory, size, *, parts=1, output="bf16", waivers=TIMING_ONLY):
    """Small whole numbers, so that the only rounding is that to the output's type."""
    (outputs, tokens, k), rng = size, np.random.default_rng(size)
    (w, w_values, w_scales), (x, x_values, x_scales) = (
        _operand(binary.type, rng, rows, k) for rows in (outputs, tokens)
    )
    row = x[0].nbytes
    if binary.shuffled:
        w = w.view(np.uint8).reshape(outputs // 16, 16, -1, 16).swapaxes(1, 2)

    def mapped(array, name, **options):
        return memory.map(_aligned(array), name, **options)

    # Some kernels write whole tiles of tokens, for which AITER pads the output.
    out = _aligned(np.zeros((round_up(tokens, 32), outputs), OUTPUTS[output]))
    d, b, a = memory.map(out, "D", writable=True), mapped(x, "B"), mapped(w, "A")
    sizes, one = (tokens, outputs, k), 0x3F800000
    grid = ceil_div(outputs, binary.tile[0]), ceil_div(tokens, binary.tile[1]), parts
    if binary.type == "bf16":
        counters = mapped(np.zeros(1024, np.uint32), "counters", writable=True)
        strides = out[0].nbytes, 0, out[0].nbytes, 0, row, 0, row, 0
        slots = d, 0, b, a, one, 0, *strides, *sizes, parts, output == "bf16", 0, 0, counters
    elif binary.type == "fp4":
        scales = mapped(_swizzled(x_scales), "MX_B"), mapped(_swizzled(w_scales), "MX_A")
        strides, blocks = (0, 0, outputs, 0, k, 0, k, 0), round_up(k // MX_BLOCK, 8)
        slots = d, 0, b, a, one, 0, *strides, *sizes, *scales, blocks, 0, blocks, 0
        slots += (parts.bit_length() - 1,)
    else:
        vectors = {"x scales": x_scales, "w scales": w_scales, "bias": 0 * w_scales}
        pointers = (mapped(vector, name) for name, vector in vectors.items())
        slots = d, b, a, *pointers, *sizes, row, row, out[0].nbytes, parts
        grid = grid[0] * parts, grid[1], 1
    arguments = b"".join(struct.pack("<Q8x", slot) for slot in slots)
    launch = emulator.Launch(loaded(binary), arguments, grid, (THREADS, 1, 1), waivers=waivers)
    return Gemm(launch, out[:tokens], x_values @ w_values.T)


def foreign_kernel(binary, output="bf16"):
    """As the cycle model takes it."""

    def launch(memory, tile):
        return prepare(
            binary, memory, (tile.m, tile.n, tile.k), parts=tile.parts, output=output
        ).launch

    geometry = Geometry(
        tile=binary.tile,
        depth=binary.depth,
        bits=(BITS[binary.type],) * 2,
        dest_bits=8 * np.dtype(OUTPUTS[output]).itemsize,
        scale_bits=(8 / MX_BLOCK * (binary.type == "fp4"),) * 2,
        multiples=(32, 1, binary.depth),
        unroll=_unroll(binary),
    )
    return ForeignKernel(loaded(binary), THREADS, geometry, launch, binary.tile_order)


def _unroll(binary):
    """The most K steps between a backward branch and its target."""
    code = loaded(binary).instructions
    shapes = [(each.address, each.text.split("_16x16x")[1]) for each in code if "mfma" in each.text]
    macs = [(address, 256 * int(rest.partition("_")[0])) for address, rest in shapes]
    loops = (
        sum(count for address, count in macs if each.branch_target <= address < each.address)
        for each in code
        if each.text.startswith(("s_branch", "s_cbranch"))
    )
    return max(loops) * (THREADS // 64) // (binary.tile[0] * binary.tile[1] * binary.depth)


def _operand(kind, rng, rows, k):
    """Its stored elements, their scaled values, and its scales."""
    if kind == "fp4":
        codes = rng.integers(0, 16, (rows, k), np.uint8)
        scales = rng.integers(126, 129, (rows, k // MX_BLOCK), np.uint8)
        values = FP4_VALUES[codes] * np.exp2(scales - np.float32(127)).repeat(MX_BLOCK, axis=1)
        return codes[:, ::2] | codes[:, 1::2] << 4, values, scales
    elements = rng.integers(-2, 3, (rows, k), np.int8)
    if kind == "bf16":
        return elements.astype(ml_dtypes.bfloat16), elements.astype(np.float32), None
    scales = np.exp2(rng.integers(-1, 2, rows)).astype(np.float32)
    return elements, elements * scales[:, None], scales


def _swizzled(scales):
    """HostPreSwizzle's order, padded to 256 rows."""
    rows, blocks = scales.shape
    padded = np.pad(scales, ((0, -rows % 256), (0, -blocks % 8)), constant_values=127)
    return padded.reshape(len(padded) // 32, 2, 16, -1, 2, 4).transpose(0, 3, 5, 2, 4, 1)


def _aligned(array):
    """A copy that starts at a cache line, as a GPU's allocations do."""
    spare = np.zeros(array.nbytes + LINE_BYTES, np.uint8)
    start = -spare.ctypes.data % LINE_BYTES
    copy = spare[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy
