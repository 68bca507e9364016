"""Every dense matrix instruction, with operands placed by the layouts in `isa`."""

from itertools import product

import ml_dtypes
import numpy as np
import pytest

from tensilegen.isa.formats import format_for
from tensilegen.isa.mfma import F8F6F4_STEMS, mfma_table
from tests.emulator.harness import STORE

A, B, C, SCALES = 10, 18, 26, 58  # the first register of each


def dtype_of(stem, arch):
    name = format_for(stem, arch).dtype
    return np.dtype(getattr(ml_dtypes, name, name))


def span(first, count):
    return f"v[{first}:{first + count - 1}]" if count > 1 else f"v{first}"


def pack(values, place, dtype, bits):
    """Registers [n, lane] that hold `values` at the (lane, item) that `place` gives each index."""
    codes = values.astype(np.float64).astype(dtype).view(f"u{dtype.itemsize}")
    lanes = [0] * 64
    for index in np.ndindex(values.shape):
        lane, item = place(*index)
        lanes[lane] |= int(codes[index]) << item * bits
    count = values.size * bits // 2048
    return np.array([[lane >> 32 * n & 0xFFFFFFFF for lane in lanes] for n in range(count)], "u4")


class Product:
    def __init__(self, bench, mfma, stems):
        self.bench, self.mfma, self.stems = bench, mfma, stems
        rng = np.random.default_rng(0)
        self.a, self.b = rng.integers(-4, 5, (2, mfma.blocks, mfma.m, mfma.k))
        self.c = rng.integers(-9, 10, (mfma.blocks, mfma.m, mfma.m))
        self.registers = np.zeros((50, 64), np.uint32)

    def outputs(self, values):
        dtype = dtype_of(self.mfma.output, self.bench.arch)
        return pack(values, self.mfma.output_place, dtype, 8 * dtype.itemsize)

    def check(self, expected, mnemonic=None, suffix=""):
        mfma, arch, operands = self.mfma, self.bench.arch, []
        for first, values, stem in zip((A, B), (self.a, self.b), self.stems, strict=True):
            bits = format_for(stem, arch).bits
            place = lambda *at, bits=bits: mfma.input_place(*at, bits)  # noqa: E731
            words = pack(values, place, dtype_of(stem, arch), bits)
            self.registers[first - 10 :][: len(words)] = words
            operands.append(span(first, len(words)))
        count = mfma.output_registers
        self.registers[C - 10 :][:count] = self.outputs(self.c)
        d = span(C, count)
        case = f"{mnemonic or mfma.mnemonic} {d}, {', '.join(operands)}, {d}{suffix}"
        (result,) = self.bench.evaluate([case], self.registers, results=count, first=C)
        assert (result == self.outputs(expected)).all(), case


def product_of(bench, mnemonic):
    mfma = mfma_table(bench.arch)[mnemonic]
    stems = ("fp8" if mfma.inputs == "f8f6f4" else mfma.inputs).split("_")
    return Product(bench, mfma, (stems[0], stems[-1]))


def test_every_instruction(bench):
    for mnemonic in mfma_table(bench.arch):
        if "scale" not in mnemonic:
            it = product_of(bench, mnemonic)
            it.check(it.c + it.a @ it.b.swapaxes(1, 2))


@pytest.mark.parametrize(("left", "right"), [(0, 4), (1, 2), (2, 3), (3, 0), (4, 1)])
@pytest.mark.parametrize("shape", ["16x16x128", "32x32x64"])
def test_scaled_formats(gfx950, shape, left, right):
    mfma = mfma_table("gfx950")[f"v_mfma_f32_{shape}_f8f6f4"]
    it = Product(gfx950, mfma, (F8F6F4_STEMS[left], F8F6F4_STEMS[right]))
    # Either scale alone overflows or underflows f32.
    powers = np.random.default_rng(1).integers(-1, 2, (2, mfma.m, mfma.k // 32))
    codes = (127 + powers + np.array([126, -126])[:, None, None]).swapaxes(1, 2).reshape(2, 64)
    it.registers[SCALES - 10 :] = codes << np.array([[8], [16]])
    a, b = (it.a[0], it.b[0]) * 2.0 ** powers.repeat(32, axis=2)
    selects = "op_sel:[1,0,0] op_sel_hi:[0,1,0]"
    suffix = f", v{SCALES}, v{SCALES + 1} {selects} cbsz:{left} blgp:{right}"
    it.check(it.c + a @ b.T, mfma.scaled_mnemonic, suffix)


def test_blocks_can_share_an_operand(gfx942):
    it = product_of(gfx942, "v_mfma_f32_16x16x4_4b_f16")
    it.check(it.c + it.a[[1, 1, 3, 3]] @ it.b.swapaxes(1, 2), suffix=" cbsz:1 abid:1")
    for pattern, blocks in ((1, [0, 1, 0, 1]), (3, [1, 2, 3, 0]), (6, [2, 2, 2, 2])):
        it.check(it.c + it.a @ it.b[blocks].swapaxes(1, 2), suffix=f" blgp:{pattern}")


def test_f64_negates(gfx942):
    it = product_of(gfx942, "v_mfma_f64_16x16x4_f64")
    it.c += 1000
    it.check(-it.c - it.a @ it.b.swapaxes(1, 2), suffix=" neg:[0,1,1]")


def test_xf32_drops_all_but_ten_bits(gfx942):
    it = product_of(gfx942, "v_mfma_f32_16x16x8_xf32")
    exact = it.c + it.a @ it.b.swapaxes(1, 2)
    it.a = it.a * (1 + 2.0**-12)
    it.check(exact)


def test_batching_keeps_the_order_of_dependent_instructions(gfx950):
    """With ones in A and B, each instruction adds 4 to its C."""
    mfma = "v_mfma_f32_16x16x4_f32"
    body = f"""
        v_mov_b32 v10, 1.0; v_mov_b32 v11, 1.0; s_nop 1
        {mfma} v[20:23], v10, v11, 2.0
        {mfma} v[24:27], v10, v11, 0
        {mfma} v[20:23], v10, v11, v[20:23]
        v_mov_b32 v10, 4.0; s_nop 1
        {mfma} v[24:27], v10, v11, v[24:27]
        s_nop 15; v_mul_f32 v2, v20, v24; {STORE}"""
    assert (gfx950.run(body).output.view(np.float32) == 10 * 20).all()


@pytest.mark.parametrize(("side", "stored"), list(product("ab", range(2))))
def test_poison_spoils_only_its_row_or_column(gfx950, side, stored):
    """Lane 5 is row 5 of A (register 1 of lanes 16 to 31), or column 5 of B."""
    clean = "v_mov_b32 v11, 1.0; s_bitset0_b64 exec, 5"
    clean += "; v_mov_b32 v10, 1.0; s_mov_b64 exec, -1; s_nop 1"
    operands = "v10, v11" if side == "a" else "v11, v10"
    spoilt = {"a": (0xFFFF0000, 0), "b": (0x00200020, 0x00200020)}[side]
    low, high = spoilt if stored else (~half & 0xFFFFFFFF for half in spoilt)
    body = f"{clean}; v_mfma_f32_16x16x4_f32 v[20:23], {operands}, 0; s_nop 15; v_mov_b32 v2, v21"
    body += f"; s_mov_b32 exec_lo, {low}; s_mov_b32 exec_hi, {high}; {STORE}"
    assert gfx950.rule(body) == ("uninitialised" if stored else None)
