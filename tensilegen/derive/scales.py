"""The loads that bring a lane its MX scales, which go straight to registers."""

from tensilegen.derive.fragments import Fragments, Piece, Share
from tensilegen.derive.storage import MX_BLOCK, Storage


def plan_scale_fragments(share: Share, storage: Storage) -> Fragments:
    """An MFMA takes the scale of a row's q-th block from that row's lane in K group q."""
    origin = storage.origin(share.row_terms(), share.k_terms(MX_BLOCK))
    # An MFMA can pick any byte of a register, but must pick the same one in every lane.
    whole_dwords = storage.swizzle and all(term.scale % 4 == 0 for term in origin.byte.terms)
    size = 4 if whole_dwords else 1
    pieces: dict[tuple[int, int], Piece] = {}

    def place(substep: int, tile: int) -> tuple[int, ...]:
        line, byte = storage.place(share.row(tile), share.k(substep, 0))
        first = byte - byte % size
        piece = pieces.setdefault((line, first), Piece(substep, line, first, size, len(pieces)))
        return (4 * piece.register + byte - first,)

    places = tuple(
        tuple(place(substep, tile) for tile in share.tiles) for substep in range(share.substeps)
    )
    return Fragments(origin, tuple(pieces.values()), places, len(pieces))
