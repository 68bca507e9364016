"""The matmul that Triton is timed on. Importing this needs Triton.

It has every advantage that a size can give: whole tiles and steps, so no masks, and no alpha,
beta or batch. Its tiles go in the order of WorkGroupMappingXCC 8 and WorkGroupMapping `band`.
"""

import triton
import triton.language as tl


@triton.jit
def _offsets(free, depth, ld, k_contiguous: tl.constexpr):
    return free * ld + depth if k_contiguous else free + depth * ld


@triton.jit
def matmul(  # noqa: PLR0913, PLR0917 (the kernel's arguments)
    a, b, d, mx_a, mx_b, size_m, size_n, size_k, lda, ldb, ldd, ld_mx_a, ld_mx_b,
    a_k_contiguous: tl.constexpr, b_k_contiguous: tl.constexpr, fp4: tl.constexpr,
    tile_m: tl.constexpr, tile_n: tl.constexpr, depth: tl.constexpr, band: tl.constexpr,
):  # fmt: skip
    tl.assume(size_k > depth)
    tl.assume(lda > 0)
    tl.assume(ldb > 0)
    tl.assume(ldd > 0)
    tiles_m, tiles_n, place = size_m // tile_m, size_n // tile_n, tl.program_id(0)
    each = tiles_m * tiles_n // 8
    place = tl.where(place < 8 * each, place // 8 + place % 8 * each, place)
    top = place // (band * tiles_m) * band
    height = tl.minimum(band, tiles_n - top)
    x, y = (place - top * tiles_m) // height, top + (place - top * tiles_m) % height
    tl.assume(x >= 0)
    tl.assume(y >= 0)
    rows, columns = x * tile_m + tl.arange(0, tile_m), y * tile_n + tl.arange(0, tile_n)

    # It computes the transpose of D, whose rows are contiguous.
    stored: tl.constexpr = depth // 2 if fp4 else depth
    if fp4:
        lda, ldb = tl.multiple_of(lda // 2, 16), tl.multiple_of(ldb // 2, 16)
    along, blocks = tl.arange(0, stored), tl.arange(0, depth // 32)
    a_offsets = _offsets(rows[None, :], along[:, None], lda, a_k_contiguous)
    b_offsets = _offsets(columns[:, None], along[None, :], ldb, b_k_contiguous)
    total = tl.zeros((tile_n, tile_m), tl.float32)
    for _ in range(size_k // depth):
        left, right = tl.load(b + b_offsets), tl.load(a + a_offsets)
        if fp4:
            left_scales = tl.load(mx_b + (columns[:, None] * ld_mx_b + blocks[None, :]))
            right_scales = tl.load(mx_a + (rows[:, None] * ld_mx_a + blocks[None, :]))
            total = tl.dot_scaled(left, left_scales, "e2m1", right, right_scales, "e2m1", total)
            mx_a, mx_b = mx_a + depth // 32, mx_b + depth // 32
        else:
            total = tl.dot(left, right, total)
        a += stored if a_k_contiguous else stored * lda
        b += stored if b_k_contiguous else stored * ldb
    tl.store(d + (columns[:, None] * ldd + rows[None, :]), total.to(d.dtype.element_ty))
