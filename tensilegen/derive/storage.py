"""How an operand's rows and K map to lines of bytes, in global memory or in LDS."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from tensilegen.derive.lanes import LaneSum, Term, ThreadOrigin
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.formats import MX_BLOCK


@dataclass(frozen=True)
class Storage:
    """Lines run along one axis, K or the rows, and are stacked along the other."""

    k_contiguous: bool
    element_bits: int  # of the unit that strides count
    per_line: int = 1  # elements of the stacking axis that share a line
    group: int = 1  # elements of the line's axis that are stored as one
    group_bits: int = 0
    swizzle: Literal["", "weights", "scales"] = ""

    @staticmethod
    def plain(k_contiguous: bool, bits: int) -> "Storage":
        return Storage(k_contiguous, bits, group_bits=bits)

    @staticmethod
    def swizzled_weights(bits: int) -> "Storage":
        """A line holds 16 rows, interleaved 16 bytes at a time."""
        return Storage(True, bits, 16, 128 // bits, 16 * 128, "weights")

    @staticmethod
    def scales(k_contiguous: bool) -> "Storage":
        """One byte for each row and MX block."""
        per_line, group = (1, MX_BLOCK) if k_contiguous else (MX_BLOCK, 1)
        return Storage(k_contiguous, 8, per_line, group, 8)

    @staticmethod
    def swizzled_scales() -> "Storage":
        """A line holds 32 rows, eight blocks to 256 bytes, in the order of an MFMA's lanes."""
        return Storage(True, 8, 32, 8 * MX_BLOCK, 256 * 8, "scales")

    def place(self, row: int, k: int) -> tuple[int, int]:
        """(line, byte) of an element."""
        outer, inner = (row, k) if self.k_contiguous else (k, row)
        line, member = divmod(outer, self.per_line)
        group, rest = divmod(inner, self.group)
        byte = group * self.group_bits // 8
        if self.swizzle == "weights":
            byte += member * 16 + rest * self.element_bits // 8
        elif self.swizzle == "scales":
            block = rest // MX_BLOCK
            byte += block % 4 * 64 + member % 16 * 4 + block // 4 * 2 + member // 16
        return line, byte

    def origin(self, rows: Iterable[Term], ks: Iterable[Term]) -> ThreadOrigin:
        """`place` for every thread. A swizzle moves each bit of K apart, so those go singly."""
        ks = [bit for term in ks for bit in term.bits()] if self.swizzle else ks
        placed = [(term, self.place(term.scale, 0)) for term in rows]
        placed += [(term, self.place(0, term.scale)) for term in ks]
        return ThreadOrigin(
            LaneSum.of(term._replace(scale=line) for term, (line, _) in placed),
            LaneSum.of(term._replace(scale=byte) for term, (_, byte) in placed),
        )

    def shape(self, rows: int, depth: int) -> tuple[int, int]:
        """(lines, bytes in a line) of a tile."""
        outer, inner = (rows, depth) if self.k_contiguous else (depth, rows)
        return ceil_div(outer, self.per_line), ceil_div(inner, self.group) * self.group_bits // 8
