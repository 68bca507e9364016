"""Kernels in Triton, compiled without a GPU. Importing this needs Triton."""

import re

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource


@triton.jit
def _tile(base, free, depth, free_size, depth_size, ld, k_contiguous: tl.constexpr):
    """The elements at the broadcast indices, with zeros past the edges."""
    offsets = free * ld + depth if k_contiguous else free + depth * ld
    return tl.load(base + offsets, mask=(free < free_size) & (depth < depth_size), other=0.0)


@triton.jit
def matmul(
    a, b, d, a_scales, b_scales, m, n, k, lda, ldb, ldd,
    a_k_contiguous: tl.constexpr, b_k_contiguous: tl.constexpr,
    a_format: tl.constexpr, b_format: tl.constexpr, tile: tl.constexpr, depth: tl.constexpr,
):  # fmt: skip
    rows = (tl.program_id(0) * tile + tl.arange(0, tile))[:, None]
    columns = tl.program_id(1) * tile + tl.arange(0, tile)
    a_packing: tl.constexpr = 2 if a_format == "e2m1" else 1
    b_packing: tl.constexpr = 2 if b_format == "e2m1" else 1
    total = tl.zeros((tile, tile), tl.int32 if d.dtype.element_ty == tl.int32 else tl.float32)
    for step in range(tl.cdiv(k, depth)):
        a_depth = step * (depth // a_packing) + tl.arange(0, depth // a_packing)[None, :]
        b_depth = step * (depth // b_packing) + tl.arange(0, depth // b_packing)[:, None]
        left = _tile(a, rows, a_depth, m, k // a_packing, lda, a_k_contiguous)
        right = _tile(b, columns[None, :], b_depth, n, k // b_packing, ldb, b_k_contiguous)
        if a_format != "":
            blocks = step * (depth // 32) + tl.arange(0, depth // 32)[None, :]
            left_scales = _tile(a_scales, rows, blocks, m, k // 32, k // 32, True)
            right_scales = _tile(b_scales, columns[:, None], blocks, n, k // 32, k // 32, True)
            total = tl.dot_scaled(left, left_scales, a_format, right, right_scales, b_format, total)
        else:
            total = tl.dot(left, right, total, input_precision="ieee", out_dtype=total.dtype)
    inside = (rows < m) & (columns[None, :] < n)
    tl.store(d + rows * ldd + columns[None, :], total.to(d.dtype.element_ty), mask=inside)


@triton.jit
def fp4_along_rows(a, b, d, a_scales, b_scales, tile: tl.constexpr, depth: tl.constexpr):
    """One tile, from fp4 whose bytes each hold two rows of A, or two columns of B."""
    lines, pairs, k = tl.arange(0, tile), tl.arange(0, tile // 2), tl.arange(0, depth)
    left = tl.load(a + pairs[:, None] + k[None, :] * (tile // 2))
    right = tl.load(b + pairs[None, :] + k[:, None] * (tile // 2))
    blocks = lines[:, None] * (depth // 32) + tl.arange(0, depth // 32)[None, :]
    total = tl.dot_scaled(
        left, tl.load(a_scales + blocks), "e2m1", right, tl.load(b_scales + blocks), "e2m1",
        lhs_k_pack=False, rhs_k_pack=False,
    )  # fmt: skip
    tl.store(d + lines[:, None] * tile + lines[None, :], total)


@triton.jit
def experts(
    x, w, out, ends, gather, scatter, weights, n, k, tile: tl.constexpr, depth: tl.constexpr
):
    """A program takes some columns of one expert, and walks that expert's rows."""
    expert, columns = tl.program_id(0), tl.program_id(1) * tile + tl.arange(0, tile)[None, :]
    end = tl.load(ends + expert)
    for first in range(tl.load(ends + expert - 1, mask=expert > 0, other=0), end, tile):
        rows = first + tl.arange(0, tile)[:, None]
        tokens = tl.load(gather + rows, mask=rows < end, other=0)
        total = tl.zeros((tile, tile), tl.float32)
        for step in range(tl.cdiv(k, depth)):
            along = step * depth + tl.arange(0, depth)
            left = tl.load(x + tokens * k + along[None, :], mask=along[None, :] < k, other=0.0)
            right = _tile(w + expert * n * k, columns, along[:, None], n, k, k, True)
            total = tl.dot(left, right, total)
        total *= tl.load(weights + rows, mask=rows < end, other=0.0)
        places = tl.load(scatter + rows, mask=rows < end, other=0) * n + columns
        tl.atomic_add(out + places, total, mask=(rows < end) & (columns < n), sem="relaxed")


@triton.jit
def block_scaled(x, w, out, x_scales, w_scales, m, n, k, tile: tl.constexpr):
    """x has a scale for each 1x128, and w for each 128x128."""
    rows = (tl.program_id(0) * tile + tl.arange(0, tile))[:, None]
    columns = (tl.program_id(1) * tile + tl.arange(0, tile))[None, :]
    total, blocks = tl.zeros((tile, tile), tl.float32), tl.cdiv(k, 128)
    for block in range(blocks):
        along = block * 128 + tl.arange(0, 128)
        left = _tile(x, rows, along[None, :], m, k, k, True)
        right = _tile(w, columns, along[:, None], n, k, k, True)
        of_rows = tl.load(x_scales + rows * blocks + block, mask=rows < m)
        of_columns = tl.load(w_scales + columns // 128 * blocks + block, mask=columns < n)
        total += tl.dot(left, right) * of_rows * of_columns
    tl.store(out + rows * n + columns, total, mask=(rows < m) & (columns < n))


@triton.jit
def awq(x, qweight, out, qzeros, scales, m, n, k, tile: tl.constexpr):
    """Reads the checkpoint's own int32, in groups of 32. The sizes are whole tiles."""
    rows = (tl.program_id(0) * tile + tl.arange(0, tile))[:, None]
    columns = (tl.program_id(1) * tile + tl.arange(0, tile))[None, :]
    shifts = columns % 8 // 2 * 4 + columns % 2 * 16
    total = tl.zeros((tile, tile), tl.float32)
    for group in range(k // 32):
        along = group * 32 + tl.arange(0, 32)
        codes = tl.load(qweight + along[:, None] * (n // 8) + columns // 8) >> shifts & 15
        zeros = tl.load(qzeros + group * (n // 8) + columns // 8) >> shifts & 15
        right = (codes - zeros).to(tl.float16) * tl.load(scales + group * n + columns)
        total = tl.dot(_tile(x, rows, along[None, :], m, k, k, True), right, total)
    tl.store(out + rows * n + columns, total)


@triton.jit
def softmax(x, y, n, width: tl.constexpr):
    columns = tl.arange(0, width)
    places = tl.program_id(0) * n + columns
    values = tl.load(x + places, mask=columns < n, other=-float("inf"))
    powers = tl.exp(values - tl.max(values))
    tl.store(y + places, powers / tl.sum(powers), mask=columns < n)


@triton.jit
def divide(x, y, n, width: tl.constexpr):
    places = tl.program_id(0) * width + tl.arange(0, width)
    numerators, denominators = tl.load(x + places), tl.load(x + n + places)
    if x.dtype.element_ty.is_int():
        tl.store(y + places, numerators // denominators)
    else:
        tl.store(y + places, numerators / denominators)


@triton.jit
def convert(x, y, n, width: tl.constexpr):
    places = tl.program_id(0) * width + tl.arange(0, width)
    tl.store(y + places, tl.load(x + places, mask=places < n).to(y.dtype.element_ty), places < n)


@triton.jit
def sum_when_last(x, y, scratch, counter, n, width: tl.constexpr):
    """Each program doubles its row, and the last to finish adds the rows up."""
    columns = tl.arange(0, width)
    places = tl.program_id(0) * width + columns
    tl.store(scratch + places, 2 * tl.load(x + places))
    tl.debug_barrier()
    if tl.atomic_add(counter, 1, sem="acq_rel") == n - 1:
        total = tl.zeros((width,), tl.float32)
        for row in range(n):
            total += tl.load(scratch + row * width + columns)
        tl.store(y + columns, total)


def compile_kernel(kernel, arch, pointers, constants, options, buffers=True):
    """The assembly of a kernel, or of one named here, its code object and its dynamic LDS bytes.

    Its other arguments are integers, and all are multiples of 16. `buffers` promises 32-bit
    offsets, for which Triton uses buffer instead of global instructions.
    """
    kernel = globals()[kernel] if isinstance(kernel, str) else kernel
    kinds = {key: f"*{kind}" for key, kind in pointers.items()}
    kinds |= dict.fromkeys(constants, "constexpr")
    signature = {key: kinds.get(key, "i32") for key in kernel.arg_names}
    variables = len(signature) - len(constants)
    attributes = {(place,): [["tt.divisibility", 16]] for place in range(variables)}
    for place in range(len(pointers) if buffers else 0):
        attributes[place,].append(["tt.pointer_range", 32])
    source = ASTSource(kernel, signature, constants, attributes)
    compiled = triton.compile(source, target=GPUTarget("hip", arch, 64), options=options)
    # Triton's LLVM may be newer than ours, and spell the target in a way that ours refuses.
    text = re.sub(r"(?m)^\s*(\.amdgcn_target|amdhsa\.target).*", "", compiled.asm["amdgcn"])
    return text, compiled.asm["hsaco"], compiled.metadata.shared
