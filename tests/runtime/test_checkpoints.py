"""`mx` reads weights as checkpoints store them. The packings are spelt out here with shifts."""

import ml_dtypes
import numpy as np
import pytest

from tensilegen import mx
from tensilegen.errors import Error

K, N = 320, 24


def layer(bits, group):
    rng, groups = np.random.default_rng(0), -(-K // group)
    q, zeros = rng.integers(0, 2**bits, (K, N)), rng.integers(1, 2**bits, (groups, N))
    return q, zeros, rng.uniform(0.5, 2, zeros.shape).astype(np.float16)


def values(q, zeros, scales, group):
    of_row = np.arange(K) // group
    return (q - zeros[of_row]) * scales[of_row].astype(np.float64)


def words(fields, bits, order=None):
    """Field i of each int32 is column order[i] of its run of columns."""
    count = 32 // bits
    total = sum(fields[:, at::count] << bits * i for i, at in enumerate(order or range(count)))
    return total.astype(np.uint32).view(np.int32)


@pytest.mark.parametrize("bits", [4, 8])
@pytest.mark.parametrize("group_size", [32, 128, 256, -1])
@pytest.mark.parametrize(("checkpoint_format", "less"), [("gptq", 1), ("gptq_v2", 0)])
def test_gptq(bits, group_size, checkpoint_format, less):
    group = K if group_size == -1 else group_size
    q, zeros, scales = layer(bits, group)
    stored = words(q.T, bits).T, words(zeros - less, bits), scales, np.arange(K) // group
    config = {"bits": bits, "group_size": group_size, "checkpoint_format": checkpoint_format}
    w = mx.from_gptq(*stored, sym=False, **config)
    np.testing.assert_array_equal(mx.dequantize(w), values(q, zeros, scales, group))
    with pytest.raises(Error, match="not symmetric"):
        mx.from_gptq(*stored, **config)
    middle = np.full_like(zeros, 2 ** (bits - 1))
    w = mx.from_gptq(stored[0], words(middle - less, bits), scales, **config)
    assert w.zeros is None
    np.testing.assert_array_equal(mx.dequantize(w), values(q, middle, scales, group))


def test_gptq_with_desc_act_is_sorted_by_group():
    (q, zeros, scales), rng = layer(4, 64), np.random.default_rng(1)
    g_idx, x = rng.permutation(K) // 64, rng.integers(-3, 4, (2, K))
    stored, order = (words(q.T, 4).T, words(zeros - 1, 4), scales, g_idx), np.argsort(g_idx)
    w = mx.from_gptq(*stored, group_size=64, sym=False, order=order)
    layers_own = (q - zeros[g_idx]) * scales[g_idx].astype(np.float64)
    np.testing.assert_array_equal(x[:, order] @ mx.dequantize(w), x @ layers_own)


@pytest.mark.parametrize("scales", [np.float32([[0.3], [-7]]), np.uint8([[0], [253]])])
def test_every_ocp_code_keeps_its_value_as_fnuz(scales):
    codes = np.arange(256, dtype=np.uint8).reshape(2, 128)
    ocp = mx.pack(codes.view(ml_dtypes.float8_e4m3fn), scales)
    fnuz = mx.transpose_scales(mx.to_fnuz(ocp.T))
    assert fnuz.data.dtype == ml_dtypes.float8_e4m3fnuz
    np.testing.assert_array_equal(mx.dequantize(fnuz), mx.dequantize(ocp).T)


def test_awq():
    (q, zeros, scales), order = layer(4, 64), [0, 2, 4, 6, 1, 3, 5, 7]
    w = mx.from_awq(words(q, 4, order), words(zeros, 4, order), scales, group_size=64)
    np.testing.assert_array_equal(mx.dequantize(w), values(q, zeros, scales, 64))


def test_int4_in_bytes():
    q, zeros, scales = layer(4, 32)
    data = (q[0::2] | q[1::2] << 4).astype(np.uint8)
    w = mx.from_bytes(data, scales, "u4", axis=0, zeros=zeros.astype(np.uint8))
    np.testing.assert_array_equal(mx.dequantize(w), values(q, zeros, scales, 32))
    signed = mx.dequantize(mx.from_bytes(data, scales, "i4", axis=0))
    np.testing.assert_array_equal(signed, values((q ^ 8) - 8, 0 * zeros, scales, 32))


@pytest.mark.parametrize(
    ("name", "block", "error"),
    [
        ("fp8", (128, 128), 1 / 28),
        ("fp8_fnuz", (1, 128), 1 / 30),
        ("i4", (1, 32), 1 / 14),
        ("u4", (1, 64), 1 / 14),
        ("i8", (1, 128), 1 / 250),
    ],
)
@pytest.mark.parametrize("axis", [-1, -2])
def test_quantize_blocks_is_within_half_a_step(name, block, error, axis):
    x = np.random.default_rng(0).uniform(-1, 1, (2, 150, 200)).astype(ml_dtypes.bfloat16)
    x[0, :128, :128] = 0
    packed = mx.quantize_blocks(x, name, block, axis)
    assert packed.block == block
    assert error / 2 < np.abs(mx.dequantize(packed) - x.astype(np.float64)).max() <= error * 1.01


Q, ZEROS, SCALES = layer(4, 128)
GPTQ = words(Q.T, 4).T, words(ZEROS - 1, 4), SCALES
INT4 = Q.astype("uint4")


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (lambda: mx.from_gptq(*GPTQ, np.arange(K)[::-1] // 128), "desc_act"),
        (lambda: mx.from_gptq(*GPTQ, np.arange(K) // 128, order=np.zeros(K, int)), "rows once"),
        (lambda: mx.to_fnuz(mx.pack(INT4, SCALES, 0)), "takes OCP fp8"),
        (lambda: mx.to_fnuz(mx.pack(Q.astype("float8_e4m3fn"), SCALES * 3e4, 0)), "too large"),
        (lambda: mx.transpose_scales(mx.pack(INT4)), "has any to transpose"),
        (lambda: mx.from_gptq(*GPTQ, sym=False, group_size=64), "this group_size needs"),
        (lambda: mx.from_gptq(*GPTQ, group_size=48), "group_size must be"),
        (lambda: mx.from_gptq(*GPTQ, bits=3), "bits 4 or 8"),
        (lambda: mx.from_awq(*GPTQ), "this group_size needs"),
        (lambda: mx.from_awq(Q, *GPTQ[1:]), "matrix of int32"),
        (lambda: mx.pack(INT4, SCALES[:2], 0), "for blocks of 1x128"),
        (lambda: mx.pack(INT4, SCALES, 0, ZEROS + 200), "between -128 and 127"),
        (lambda: mx.pack(INT4, SCALES, 0, ZEROS / 2), "must hold integers"),
        (lambda: mx.pack(INT4, None, 0, ZEROS), "with scales have zero points"),
        (lambda: mx.swizzle_scales(mx.pack(INT4, SCALES, 0)), "only MX scales"),
        (lambda: mx.quantize_blocks(Q / 2, "i4"), "f16 or bf16"),
        (lambda: mx.quantize_blocks(Q / 2, "fp8", (1, 32)), "the block of fp8"),
        (lambda: mx.quantize_blocks(Q * np.nan, "fp8"), "NaN or infinity"),
    ],
)
def test_a_mistake_is_named(call, told):
    with pytest.raises(Error, match=told):
        call()
