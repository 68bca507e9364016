"""An operand's MX scales, which travel as one more operand."""

from dataclasses import replace

from tensilegen.derive.fragments import FragmentRead, Fragments, LaneTile
from tensilegen.derive.routes import SWIZZLE, OperandSpec
from tensilegen.derive.storage import Storage
from tensilegen.isa.arithmetic import is_power_of_two, power_of_two_in
from tensilegen.isa.formats import E8M0, MX_BLOCK

PAIRED_SCALE_BYTES = 8  # of a row in a K step: the widest load takes two such steps


def scale_spec(data: OperandSpec, pre_swizzled: bool) -> OperandSpec:
    """Pre-swizzled scales are already in the lanes' order, and go straight to registers.

    A lane's plain scales are single bytes, each in another cache line, so they are loaded a line
    at a time and sorted out in LDS, unless their operand itself keeps out of it.
    """
    tiling = data.lane_tile.tiling
    rows = tiling.wave_rows(data.lane_tile.side)
    fits_depth = tiling.depth % 256 == 0 or tiling.depth == 128
    if pre_swizzled and not (rows % 32 == 0 and fits_depth and is_power_of_two(tiling.slices)):
        raise SWIZZLE.reject(
            f"pre-swizzled scales come in blocks of 32 rows by 256 of K, but a wave has {rows} "
            f"rows and DepthU is {tiling.depth}; use multiples of those, or DepthU 128, with a "
            "LocalSplitU that is a power of two, or MXScaleFormat NoSwizzle"
        )
    plain = Storage.scales(data.storage.k_contiguous)
    lines, line_bytes = plain.shape(data.rows, tiling.depth)
    load_bytes = narrow_load_bytes(lines, line_bytes, tiling.threads)
    if plain.k_contiguous and line_bytes == PAIRED_SCALE_BYTES:
        load_bytes = line_bytes
    direct = pre_swizzled or data.route == "direct_to_vgpr"
    return replace(
        data,
        route="direct_to_vgpr" if direct else "via_registers",
        storage=Storage.swizzled_scales() if pre_swizzled else plain,
        format=E8M0,
        lds_format=E8M0,
        mac_format=E8M0,
        load_bytes=0 if direct else load_bytes,
        transposed_reads=False,
    )


def narrow_load_bytes(lines: int, line_bytes: int, threads: int) -> int:
    """For a tile so small that the widest loads would leave threads idle."""
    return power_of_two_in(line_bytes, min(16, max(4, lines * line_bytes // threads)))


def plan_scale_fragments(lane: LaneTile, storage: Storage) -> Fragments:
    """An MFMA takes the scale of a row's q-th block from that row's lane in K group q."""
    origin = storage.origin(lane.row_terms(), lane.k_terms(MX_BLOCK))
    # An MFMA can pick any byte of a register, but must pick the same one in every lane.
    widest = 1 if not storage.swizzle else 4 if lane.tiling.depth >= storage.group else 2
    size = widest if all(term.scale % widest == 0 for term in origin.byte.terms) else 1
    reads: dict[tuple[int, int], FragmentRead] = {}

    def place(subiter: int, tile: int) -> tuple[int, ...]:
        line, byte = storage.place(lane.row(tile), lane.k(subiter, 0))
        first = byte - byte % size
        read = reads.setdefault((line, first), FragmentRead(subiter, line, first, size, len(reads)))
        return (4 * read.register + byte - first,)

    places = tuple(
        tuple(place(subiter, tile) for tile in lane.tiles) for subiter in range(lane.subiters)
    )
    return Fragments(origin, tuple(reads.values()), places, len(reads))
