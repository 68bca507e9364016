"""The matrix instructions, and where their operands lie in lanes and registers.

Sources: chapter 7 of the CDNA3 and CDNA4 ISA manuals, AMD's matrix instruction calculator, and
LLVM's SISchedule.td for the pass counts. gfx950's deeper sparse forms follow rocjitsu.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from types import MappingProxyType
from typing import Literal

from tensilegen.isa.formats import Format
from tensilegen.isa.targets import WAVE_SIZE

CYCLES_PER_PASS = 4
# An f8f6f4 instruction names A's format in cbsz and B's in blgp, by position in this list.
F8F6F4_STEMS = ("fp8", "bf8", "fp6", "bf6", "fp4")

Unit = Literal["xdl", "sgemm", "dgemm"]


@dataclass(frozen=True)
class Mfma:
    """D[block, i, j] = C[block, i, j] + sum over k of A[block, i, k] * B[block, k, j]."""

    inputs: str  # the mnemonic's type suffix
    m: int  # and n: every shape is square
    k: int
    blocks: int
    passes: int  # f8f6f4 takes half as many when neither side is 8 bits wide
    unit: Unit
    # A holds two of every four elements, and a third source their places. `k` counts all four.
    sparse: bool = field(default=False, repr=False)

    @property
    def output(self) -> str:
        return {"f64": "f64", "i8": "i32"}.get(self.inputs, "f32")

    @property
    def mnemonic(self) -> str:
        blocks = f"_{self.blocks}b" if self.blocks > 1 else ""
        stem = "smfmac" if self.sparse else "mfma"
        return f"v_{stem}_{self.output}_{self.m}x{self.m}x{self.k}{blocks}_{self.inputs}"

    def shortened(self, ratio: int) -> "Mfma":
        """The dense shape that lies in registers as a sparse A, or its metadata, does."""
        return replace(self, k=self.k // ratio, sparse=False)

    def run_length(self, bits: int) -> int:
        """How many of a lane's inputs are adjacent in K: eight registers hold two runs."""
        is_halved = self.sparse or (self.inputs == "f8f6f4" and bits == 8)
        return 128 // bits if is_halved else self.inputs_per_lane

    @property
    def scaled_mnemonic(self) -> str:
        return self.mnemonic.replace("v_mfma_", "v_mfma_scale_")

    @property
    def inputs_per_lane(self) -> int:
        return self.k * self.m * self.blocks // WAVE_SIZE

    @property
    def outputs_per_lane(self) -> int:
        return self.m * self.m * self.blocks // WAVE_SIZE

    @property
    def output_registers(self) -> int:
        return self.outputs_per_lane * (2 if self.output == "f64" else 1)

    def cycles(self, a: Format, b: Format) -> int:
        """For which it holds the matrix pipe."""
        return self.passes * CYCLES_PER_PASS // (2 if max(a.bits, b.bits) < 8 else 1)

    def input_place(self, block: int, row: int, k: int, bits: int) -> tuple[int, int]:
        """(lane, item) of A[block, row, k] or B[block, k, row]. Item t starts at bit t * bits."""
        if (run := self.run_length(bits)) < self.inputs_per_lane:
            groups = WAVE_SIZE // self.m
            return row + self.m * (k // run % groups), k % run + run * (k // (run * groups))
        group, item = divmod(k, self.inputs_per_lane)
        return row + self.m * (block + self.blocks * group), item

    def output_place(self, block: int, i: int, j: int) -> tuple[int, int]:
        """(lane, item) of D[block, i, j]. An item is a register, or a pair for f64."""
        if self.output == "f64":
            return (j + 4 * block + 16 * i, 0) if self.m == 4 else (j + 16 * (i % 4), i // 4)
        if self.m == 4:
            return j + 4 * block, i
        if self.m == 16:
            return j + 16 * (i // 4), i % 4 + 4 * block
        return j + 32 * (i // 4 % 2), i % 4 + 4 * (i // 8) + 16 * block


def _pair(inputs: str, k16: int, passes: int = 4, unit: Unit = "xdl") -> Iterator[Mfma]:
    yield Mfma(inputs, 16, k16, 1, passes, unit)
    yield Mfma(inputs, 32, k16 // 2, 1, 2 * passes, unit)


def _multi_block(inputs: str, k: int, unit: Unit) -> Iterator[Mfma]:
    for m, blocks, passes in ((4, 16, 2), (16, 4, 8), (32, 2, 16)):
        yield Mfma(inputs, m, k, blocks, passes, unit)


def _instructions(target: str) -> Iterator[Mfma]:
    yield Mfma("f64", 16, 4, 1, 8 if target == "gfx942" else 16, "dgemm")
    yield Mfma("f64", 4, 4, 4, 4, "dgemm")
    yield from _pair("f32", 4, 8, "sgemm")
    yield from _multi_block("f32", 1, "sgemm")
    for inputs, k16 in (("f16", 16), ("bf16", 16), ("i8", 32)):
        yield from _pair(inputs, k16)
        yield from _multi_block(inputs, 4, "xdl")
        if target == "gfx950":
            yield from _pair(inputs, 2 * k16)
    for inputs in ("fp8_fp8", "fp8_bf8", "bf8_fp8", "bf8_bf8"):
        yield from _pair(inputs, 32)
    yield from _pair("xf32", 8) if target == "gfx942" else _pair("f8f6f4", 128, 8)


def _sparse_instructions(target: str) -> Iterator[Mfma]:
    """Each XDL instruction of one block and 8 or 16 bits has a sparse twin of twice the depth."""
    for mfma in _instructions(target):
        if mfma.unit == "xdl" and mfma.blocks == 1 and mfma.inputs not in ("xf32", "f8f6f4"):
            yield replace(mfma, k=2 * mfma.k, sparse=True)
            if target == "gfx950" and "_" in mfma.inputs:  # the twins of f8f6f4
                yield replace(mfma, k=4 * mfma.k, sparse=True)


def find_mfma(target: str, mnemonic: str) -> Mfma:
    return mfma_table(target, mnemonic.startswith("v_smfmac"))[mnemonic]


@cache
def mfma_table(target: str, sparse: bool = False) -> Mapping[str, Mfma]:
    """A target's instructions by mnemonic, the `v_mfma_scale` spellings included."""
    instructions = _sparse_instructions(target) if sparse else _instructions(target)
    table = {mfma.mnemonic: mfma for mfma in instructions}
    scaled = {mfma.scaled_mnemonic: mfma for mfma in table.values() if mfma.inputs == "f8f6f4"}
    return MappingProxyType(table | scaled)
