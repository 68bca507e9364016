"""Routes and access widths: what was asked for, made to fit the tile, with a note if it changed."""

from copy import copy
from dataclasses import dataclass

from tensilegen.config.parameters import Parameters
from tensilegen.contract.interface import Route
from tensilegen.contract.problem import FP8_BLOCK, WEIGHTS_TOGETHER, Problem
from tensilegen.derive.fragments import LaneTile, Slots
from tensilegen.derive.storage import Storage
from tensilegen.derive.tiling import Tiling
from tensilegen.errors import Rule
from tensilegen.isa.arithmetic import ceil_div, is_power_of_two, power_of_two_in
from tensilegen.isa.formats import E8M0, Format
from tensilegen.isa.targets import Target

DIRECT_TO_LDS = Rule(
    "direct-to-lds", "A load to LDS has one of the target's widths, and converts nothing."
)
TRANSPOSED_READS = Rule("lds-transposed-reads", "Only gfx950 has transposing LDS reads.")
READ_ORDER = Rule(
    "global-read-order", "A DirectToVgpr operand is loaded where its registers fall free."
)
NARROW_LAYOUT = Rule(
    "narrow-type-layout",
    "A type under 8 bits that is contiguous along M or N is transposed by LDS reads.",
)
SWIZZLE = Rule("swizzled-layout", "A pre-swizzled tensor is read in whole blocks of its layout.")

_ACTIVATION_RUN_ELEMENTS = 128  # that a lane holds beside quantised weights, in 64 registers


@dataclass(frozen=True)
class OperandSpec:
    """Everything that decides how one operand travels."""

    lane_tile: LaneTile
    route: Route
    storage: Storage
    format: Format  # in global memory
    lds_format: Format
    mac_format: Format
    load_bytes: int  # 0 for direct_to_vgpr, whose loads are its fragments
    transposed_reads: bool

    @property
    def rows(self) -> int:
        return self.lane_tile.tiling.macro_tile[self.lane_tile.side]

    @property
    def depth(self) -> int:
        """The elements of a row that it stores for one K step."""
        return self.lane_tile.tiling.depth

    @property
    def k_ratio(self) -> int:
        return self.lane_tile.tiling.k_ratio

    @property
    def is_scales(self) -> bool:
        return self.format == E8M0

    @property
    def name(self) -> str:
        return "mx_" * self.is_scales + "ab"[self.lane_tile.side]

    @property
    def takes_half_blocks(self) -> bool:
        """Whether a K step takes only half of each block of its pre-swizzled scales."""
        return self.storage.swizzle == "scales" and self.depth < self.storage.group

    @property
    def transposes(self) -> bool:
        """Whether the copy into LDS transposes the tile, so that reads need no packing."""
        narrow = self.lds_format.bits < 32 and not (self.transposed_reads or self.is_scales)
        return self.route == "via_registers" and narrow and not self.storage.k_contiguous

    @property
    def lds_storage(self) -> Storage:
        """How the tile is stored in LDS, before any swizzle or pad."""
        if self.is_scales:
            return self.storage
        return Storage.plain(self.storage.k_contiguous or self.transposes, self.lds_format.bits)

    @property
    def slots(self) -> Slots:
        # Transposed reads of 6-bit elements take 12 bytes, from an address that 16 divides.
        if self.route != "direct_to_lds" and self.load_bytes != 12:
            return Slots()
        return Slots(self.load_bytes, 4 if self.load_bytes <= 4 else 16)


class RoutePlanner:
    """Derives both operands' specs, and gathers the notes."""

    def __init__(
        self, problem: Problem, parameters: Parameters, tiling: Tiling, target: Target
    ) -> None:
        self.problem, self.parameters = problem, parameters
        self.tiling, self.target = tiling, target
        self.notes: list[str] = []
        self.k_contiguous = (problem.a.k_contiguous, problem.b.k_contiguous)
        self.formats, self.mac_formats = problem.types, problem.mac_types
        self.vector_widths = (parameters.vector_width_a, parameters.vector_width_b)
        self.load_widths = (parameters.global_read_width_a, parameters.global_read_width_b)
        self.routes = (self._route(0), self._route(1))
        self._check_requests()
        self.read_width = self._read_width()

    def spec(self, side: int) -> OperandSpec:
        planner = copy(self)  # it shares the notes
        if self.problem.inputs[side].sparse:
            planner.tiling, planner.read_width = self.tiling.shortened(2), self.read_width // 2
        return planner._dense_spec(side)  # noqa: SLF001

    def _dense_spec(self, side: int) -> OperandSpec:
        route, stored, mac = self.routes[side], self.formats[side], self.mac_formats[side]
        converts_late = self.parameters.convert_after_lds and stored.dtype != mac.dtype
        converts_early = route == "via_registers" and not converts_late
        is_quantised = self.problem.inputs[side].is_quantised
        lds_format = mac if converts_early and not is_quantised else stored
        load_bytes = self._lds_load_bytes(side) if route == "direct_to_lds" else 0
        if is_quantised and 0 < load_bytes < 4:
            raise DIRECT_TO_LDS.reject(
                f"{stored.name} weights are converted in whole dwords, and a load to LDS of "
                f"{load_bytes} bytes fills none; raise GlobalReadVectorWidth{'AB'[side]}"
            )
        transposed = self._transposed_reads(side, lds_format, load_bytes)
        if route == "via_registers" and transposed and stored.bits == 6:
            load_bytes = 12
            self._fit(f"GlobalReadVectorWidth{'AB'[side]}", self.load_widths[side], 16)
        elif route == "via_registers":
            transposes = not (self.k_contiguous[side] or transposed)
            stack = max(32 // lds_format.bits, 1) if transposes else 1
            load_bytes = self._staged_load_bytes(side, stack)
        vector_width = self._vector_width(side, transposed)
        lane = LaneTile(self.tiling, side, vector_width, self.read_width, mac.bits)
        storage = self._storage(side)
        return OperandSpec(lane, route, storage, stored, lds_format, mac, load_bytes, transposed)

    def _check_requests(self) -> None:
        asked = self.parameters
        if asked.swap_global_read_order and "direct_to_vgpr" in self.routes:
            raise READ_ORDER.reject(
                f"UnrollLoopSwapGlobalReadOrder {asked.swap_global_read_order} cannot be combined "
                "with DirectToVgpr; set it to 0"
            )
        if asked.lds_transposed_reads == 1 and not self.target.has_transposed_reads:
            raise TRANSPOSED_READS.reject(
                f"LDSTrInst needs ds_read_b64_tr, which {self.target.name} lacks; "
                "set LDSTrInst to 0 or build for gfx950"
            )

    def _route(self, side: int) -> Route:
        asked, letter = self.parameters, "AB"[side]
        to_lds = asked.direct_to_lds in (1, 2 + side)
        if (asked.direct_to_vgpr_a, asked.direct_to_vgpr_b)[side]:
            if to_lds:
                self.notes.append(f"DirectToVgpr{letter} takes {letter} out of DirectToLds")
            return "direct_to_vgpr"
        if self.problem.inputs[side].swizzled:
            self.notes.append(f"SwizzleTensor{letter} turns DirectToVgpr{letter} on")
            return "direct_to_vgpr"
        if asked.direct_to_lds == 1 and self._asks_8_bytes(side) > self._asks_8_bytes(1 - side):
            # As in Tensile, the other operand keeps the route. With none left it is a rejection.
            self.notes.append(f"DirectToLds leaves out {letter}: no load to LDS is 8 bytes wide")
            return "via_registers"
        converts = self.formats[side].dtype != self.mac_formats[side].dtype
        if to_lds and converts and not asked.convert_after_lds:
            self.notes.append(f"DirectToLds converts {letter} after LDS")
        return "direct_to_lds" if to_lds else "via_registers"

    def _asks_8_bytes(self, side: int) -> bool:
        width = self.load_widths[side]
        return width > 1 and width * self.formats[side].bits == 64

    def _storage(self, side: int) -> Storage:
        bits, tiling = self.formats[side].bits, self.tiling
        if not self.problem.inputs[side].swizzled:
            return Storage.plain(self.k_contiguous[side], bits)
        fits = tiling.mfma_rows(side) % 16 == 0 and tiling.depth * bits % 128 == 0
        if not (self.k_contiguous[side] and fits and is_power_of_two(tiling.slices * bits)):
            raise SWIZZLE.reject(
                f"SwizzleTensor{'AB'[side]} holds blocks of 16 rows by 16 bytes of K, but the MFMA "
                f"has {tiling.mfma_rows(side)} rows and a K step {tiling.depth * bits // 8} bytes; "
                "use multiples of 16, a K-contiguous operand, and a type width and a LocalSplitU "
                "that are powers of two"
            )
        return Storage.swizzled_weights(bits)

    def _fit(self, key: str, asked: int, fitted: int) -> int:
        if asked not in (-1, fitted):
            self.notes.append(f"{key} {asked} becomes {fitted} to fit the tile and the route")
        return fitted

    def _read_width(self) -> int:
        """The K elements that a lane reads together: LocalReadVectorWidth."""
        tiling, asked = self.tiling, self.parameters.local_read_width
        least = tiling.mfma.inputs_per_lane
        bits = max(fmt.bits for fmt in self.mac_formats)
        mfmas = tiling.lane_depth // least
        if self.problem.scales_sums(tiling.mfma):  # a sub-iteration is one block
            return self._fit("LocalReadVectorWidth", asked, FP8_BLOCK // tiling.k_groups)
        if self.problem.is_weight_only:
            return self._fit("LocalReadVectorWidth", asked, self._weights_read_width())
        widest = power_of_two_in(mfmas, 128 // (bits * least))
        if not any(self.k_contiguous):
            # Tensile's width describes reads along K, and it has none here.
            staged = bits < 32 and "direct_to_vgpr" not in self.routes
            asked, widest = -1, widest if staged else 1
        if asked != -1:
            fitted = least * min(widest, power_of_two_in(mfmas, asked // least))
            return self._fit("LocalReadVectorWidth", asked, fitted)
        # Reads can run ahead of the MFMAs only if there is a second sub-iteration or a second tile.
        if widest == mfmas > 1 and min(tiling.wave_tile) == 1:
            widest //= 2
        return least * widest

    def _weights_read_width(self) -> int:
        """Up to 16 bytes of weights, which lie in one group."""
        tiling, asked = self.tiling, self.parameters.local_read_width
        side = int(self.problem.b.is_quantised)
        wanted = _ACTIVATION_RUN_ELEMENTS // tiling.wave_tile[1 - side] if asked == -1 else asked
        limit = min(wanted, 128 // self.formats[side].bits)
        return power_of_two_in(tiling.lane_depth, max(limit, WEIGHTS_TOGETHER))

    def _tile_lines(self, side: int) -> tuple[int, int]:
        storage = Storage.plain(self.k_contiguous[side], self.formats[side].bits)
        return storage.shape(self.tiling.macro_tile[side], self.tiling.depth)

    def _staged_load_bytes(self, side: int, stack: int) -> int:
        """A thread that transposes loads from `stack` lines for each dword that it writes."""
        bits, asked = self.formats[side].bits, self.load_widths[side]
        lines, line_bytes = self._tile_lines(side)
        busy = max(4, lines * line_bytes // (self.tiling.threads * stack))  # leaves no thread idle
        wanted = busy if asked == -1 else ceil_div(asked * bits, 8)
        limit = max(bits // 8, min(16, wanted, busy if stack > 1 else 16))
        size = power_of_two_in(line_bytes, limit)
        if bits != 6:
            self._fit(f"GlobalReadVectorWidth{'AB'[side]}", asked, 8 * size // bits)
        return size

    def _lds_load_bytes(self, side: int) -> int:
        fmt, target, key = self.formats[side], self.target, f"GlobalReadVectorWidth{'AB'[side]}"
        asked, (_, line_bytes) = self.load_widths[side], self._tile_lines(side)
        sizes = [size for size in target.load_to_lds_bytes if 8 * size % fmt.bits == 0]
        if fmt.bits >= 64:  # a load to LDS moves bytes, so a part of an element will do
            sizes = sorted({4, *sizes})
        fitting = [size for size in sizes if line_bytes % size == 0]
        size = asked * fmt.bits // 8 if asked != -1 else max(fitting, key=_prefer_dense)
        if size == fmt.bytes >= 8 and size not in sizes:
            size = 4
        if size not in fitting:
            choices = " or ".join(str(max(1, 8 * each // fmt.bits)) for each in fitting)
            cause = (
                f"does not divide a line of {line_bytes} bytes"
                if size in sizes
                else f"is no width of a load to LDS on {target.name}"
            )
            raise DIRECT_TO_LDS.reject(
                f"{key} {asked} of {fmt.name} is {asked * fmt.bits / 8:g} bytes a lane, which "
                f"{cause}; use {choices}, or turn DirectToLds off"
            )
        return size

    def _transposed_reads(self, side: int, lds_format: Format, load_bytes: int) -> bool:
        asked, route = self.parameters.lds_transposed_reads, self.routes[side]
        if lds_format.bits < 8 and not self.k_contiguous[side]:
            self._check_narrow_rows(side, load_bytes)
            return True
        wanted = self.target.has_transposed_reads and asked != 0
        if not wanted or self.k_contiguous[side] or route == "direct_to_vgpr":
            return False
        possible = (
            lds_format.bits in (8, 16)
            and self.tiling.mfma.m >= 16
            and self.read_width * lds_format.bits % 64 == 0
            and (route == "via_registers" or load_bytes in (4, 16))
        )
        if asked == 1 and not possible:
            self.notes.append(f"LDSTrInst does not apply to {'AB'[side]} with this type and MFMA")
        # A transposed read fixes VectorWidth at 1, so a wider one that was asked for decides.
        return possible and (asked == 1 or self.vector_widths[side] <= 1)

    def _check_narrow_rows(self, side: int, load_bytes: int) -> None:
        """Only a transposed read can part elements that share a byte."""
        fmt, letter, route = self.formats[side], "AB"[side], self.routes[side]
        operand = f"{fmt.name} {letter} is contiguous along {'MN'[side]}"
        if route == "direct_to_vgpr":
            raise NARROW_LAYOUT.reject(
                f"{operand}; turn DirectToVgpr{letter} and SwizzleTensor{letter} off, or set "
                f"Transpose{letter} to {1 - side}"
            )
        if route == "direct_to_lds" and fmt.bits == 4 and load_bytes not in (4, 16):
            raise NARROW_LAYOUT.reject(
                f"{operand}, and loads of {load_bytes} bytes leave gaps in LDS; set "
                f"GlobalReadVectorWidth{letter} to 8 or 32"
            )
        if self.parameters.lds_transposed_reads == 0:
            self.notes.append(f"{operand}, which turns LDSTrInst on for it")

    def _vector_width(self, side: int, transposed_reads: bool) -> int:
        operand, route = self.problem.inputs[side], self.routes[side]
        asked, bits = self.vector_widths[side], operand.type.bits
        swizzled_scales = operand.scale_block and self.problem.scales_swizzled
        if transposed_reads or operand.swizzled or swizzled_scales:
            limit = 1
        elif asked != -1:
            limit = asked
        elif not self.k_contiguous[side] and (route != "via_registers" or bits >= 32):
            load = self.load_widths[side]
            limit = load if route == "direct_to_vgpr" and load != -1 else 128 // bits
        else:  # as wide as fills a 16-byte store
            stored_together = 1 if self.parameters.source_swap else 4
            limit = 1 if side else 128 // (self.problem.dest_type.bits * stored_together)
        width = power_of_two_in(self.tiling.wave_tile[side], limit)
        return self._fit(f"VectorWidth{'AB'[side]}", asked, width)


def _prefer_dense(size: int) -> tuple[bool, int]:
    """Twelve bytes take sixteen of LDS, so they are chosen last."""
    return size != 12, size
