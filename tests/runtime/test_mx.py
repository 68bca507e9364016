"""Quantising, packing and swizzling."""

import ml_dtypes
import numpy as np
import pytest

from tensilegen import mx
from tensilegen.errors import Error
from tensilegen.isa.formats import FORMATS

ELEMENT_FORMATS = ["fp4", "fp6", "bf6", "fp8", "bf8"]


def floats(*shape):
    rng = np.random.default_rng(0)
    return rng.standard_normal(shape) * np.exp2(rng.integers(-20, 20, (*shape[:-1], 1)))


def test_a_block_worked_by_hand():
    values = np.zeros((1, 32))
    values[0, :5] = [100, -16, 40, 7, 127]
    packed = mx.quantize(values, "fp4")
    # The top binade of fp4 is 4 to 8, so the scale is 16: 6.25, -1, 2.5, 0.44 and 7.9 round to
    # 6, -1, 2 (a tie, to even), 0.5 and 6 (clamped).
    assert packed.scales.tolist() == [[127 + 4]]
    assert packed.data[0, :3].tolist() == [0xA7, 0x14, 0x07]
    assert mx.dequantize(packed)[0, :5].tolist() == [96, -16, 32, 8, 96]


@pytest.mark.parametrize("axis", [-1, 0])
def test_packed_bytes_are_taken_as_they_are(axis):
    data, scales = np.array([[0xA7, 0x14], [0x21, 0]], np.uint8), np.array([[127], [128]], np.uint8)
    values = np.array([[6, -1, 2, 0.5], [1, 2, 0, 0]])
    if axis == 0:
        data, scales, values = data.T.copy(), scales.T.copy(), values.T
    np.testing.assert_array_equal(mx.dequantize(mx.from_bytes(data, scales, axis=axis)), values)


@pytest.mark.parametrize("name", ["fp4", "fp6", "bf6"])
def test_from_bytes_undoes_the_packing(name):
    packed = mx.quantize(floats(2, 5, 64), name)
    again = mx.from_bytes(packed.data, packed.scales, name)
    np.testing.assert_array_equal(mx.dequantize(again), mx.dequantize(packed))


def test_six_bit_elements_are_a_little_endian_stream():
    codes = np.arange(64, dtype=np.uint8)[None]
    data = mx.pack(codes.view(ml_dtypes.float6_e2m3fn)).data
    assert int.from_bytes(data.tobytes(), "little") == sum(c << 6 * c for c in range(64))


@pytest.mark.parametrize("name", ELEMENT_FORMATS)
def test_the_error_is_within_one_step_of_the_top_binade(name):
    values = floats(2, 5, 64)
    error = np.abs(mx.dequantize(mx.quantize(values, name)) - values).reshape(2, 5, 2, 32)
    largest = np.abs(values).reshape(2, 5, 2, 32).max(axis=-1)
    step = float(ml_dtypes.finfo(FORMATS[name].dtype).eps)
    assert (error.max(axis=-1) <= step * largest).all()


@pytest.mark.parametrize("name", ELEMENT_FORMATS)
def test_either_axis_can_be_k_and_k_is_contiguous(name):
    values = floats(7, 45)
    along_rows = mx.quantize(np.ascontiguousarray(values.T), name, axis=0)
    assert along_rows.shape == (45, 7)
    assert along_rows.data.strides[-1] == along_rows.scales.strides[-1] == 1
    np.testing.assert_array_equal(
        mx.dequantize(along_rows.T), mx.dequantize(mx.quantize(values, name))
    )


def test_zeros_infinities_and_empty_operands():
    values = np.zeros((3, 32))
    values[1, 4], values[2, 0] = np.inf, 1e300
    result = mx.dequantize(mx.quantize(values))
    assert not result[0].any()
    assert np.isnan(result[1]).all()
    assert result[2, 0] == 6 * 2.0**127
    assert mx.dequantize(mx.quantize(np.zeros((4, 0)))).shape == (4, 0)
    assert mx.dequantize(mx.swizzle(mx.quantize(np.zeros((0, 40))))).shape == (0, 40)


def test_swizzled_scales_follow_the_order_that_aiter_and_hipblaslt_use():
    codes = np.random.default_rng(0).integers(1, 255, (33, 9), np.uint8)
    elements = np.zeros((33, 288), ml_dtypes.float4_e2m1fn)
    padded = np.pad(codes, ((0, 31), (0, 7)))
    by_axes = padded.reshape(2, 2, 16, 2, 2, 4).transpose(0, 3, 5, 2, 4, 1)
    assert mx.swizzle_scales(mx.pack(elements, codes)).scales.tobytes() == by_axes.tobytes()


@pytest.mark.parametrize(("dtype", "lane"), [(np.float16, 8), (ml_dtypes.float8_e4m3fnuz, 16)])
def test_a_swizzled_tensor_gives_each_lane_sixteen_bytes(dtype, lane):
    weights = np.random.default_rng(0).integers(-8, 8, (20, 70)).astype(np.float32).astype(dtype)
    padded = np.zeros((32, 70 + -70 % (4 * lane)), dtype)
    padded[:20, :70] = weights
    by_axes = padded.reshape(2, 16, -1, 4, lane).transpose(0, 2, 3, 1, 4)
    assert mx.swizzle(weights).data.tobytes() == by_axes.tobytes()
    assert mx.swizzle(weights.T, axis=0).data.tobytes() == by_axes.tobytes()


@pytest.mark.parametrize("name", ["fp4", "fp8"])
def test_swizzling_keeps_the_values(name):
    packed = mx.quantize(floats(2, 33, 290), name)
    shuffled = mx.swizzle_scales(mx.swizzle(mx.swizzle_scales(mx.swizzle(packed))))
    np.testing.assert_array_equal(mx.dequantize(shuffled), mx.dequantize(packed))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mx.quantize(np.ones((2, 2)), "f16"), "no MX format"),
        (lambda: mx.quantize(np.ones(32)), "two axes"),
        (lambda: mx.quantize(np.ones((2, 2, 2)), axis=0), "cannot be K"),
        (lambda: mx.quantize(np.ones((2, 2), complex)), "real numbers"),
        (lambda: mx.pack(np.ones((2, 33), np.float16), np.ones((2, 1), np.uint8)), r"\(2, 2\)"),
        (lambda: mx.pack(np.ones((2, 32), np.float16), np.ones((2, 1))), "uint8"),
        (lambda: mx.pack(np.ones((2, 16), np.uint8)), "use mx.from_bytes"),
        (lambda: mx.quantize(np.ones((2, 16), np.uint8)), "use mx.from_bytes"),
        (lambda: mx.from_bytes(np.ones((2, 16), np.uint8), format="fp6"), "no whole number"),
        (lambda: mx.from_bytes(np.ones((2, 16), np.int8)), "uint8"),
        (lambda: mx.swizzle_scales(np.ones((2, 2))), "with scales"),
        (lambda: mx.swizzle(mx.quantize(np.ones((2, 2)), "fp6")), "no swizzled order"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(Error, match=message):
        call()
