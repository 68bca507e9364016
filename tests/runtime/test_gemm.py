"""`gemm` as a user calls it: layouts, batches, the choice of a solution, and bad input."""

import ml_dtypes
import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided

from tensilegen import load
from tensilegen.errors import Error
from tests.runtime.arrays import assert_equal, product, whole
from tests.support import Case, build, check, derived, folder_of, problem, tile

M, N, K = 37, 70, 41
PLAIN = tile(GlobalSplitU=0)


@pytest.fixture(scope="module")
def nn(arch):
    return build(arch, problem("NN", "f16"), PLAIN)


@pytest.fixture(scope="module")
def every_layout(arch):
    layouts = ("NN", "NT", "TN", "TT")
    return load(folder_of(*(derived(arch, problem(each, "f16"), PLAIN) for each in layouts)))


@pytest.mark.parametrize("order_a", "CF")
@pytest.mark.parametrize("order_b", "CF")
def test_strides_choose_the_kernel_and_d_is_column_major(every_layout, order_a, order_b):
    a, b = whole(M, K, order=order_a), whole(K, N, order=order_b)
    d = every_layout.gemm(a, b)
    assert_equal(d, product(a, b))
    assert d.dtype == np.float16
    assert d.flags.f_contiguous


def test_row_major_arrays_run_as_the_transposed_product(nn):
    a, b, c = whole(M, K), whole(K, N), whole(M, N)
    d = nn.gemm(a, b, c, alpha=2, beta=-1)
    assert_equal(d, 2 * product(a, b) - c)
    assert d.flags.c_contiguous


def test_blocks_of_one_matrix_update_in_place(nn):
    matrix = whole(90, 90, order="F")
    expected = matrix.astype(np.float64)
    expected[20:, 20:] -= product(matrix[20:, :20], matrix[:20, 20:])
    corner = matrix[20:, 20:]
    assert nn.gemm(matrix[20:, :20], matrix[:20, 20:], corner, -1, 1, out=corner) is corner
    assert_equal(matrix, expected)


def test_an_operand_without_a_batch_is_shared(nn):
    a, b, c = whole(3, 9, K), whole(K, 5), whole(9, 5)
    assert_equal(nn.gemm(a, b, c, beta=1), product(a, b) + c)


def test_batches_may_interleave(nn):
    a, b = whole(9, 3, K).swapaxes(0, 1), whole(3, K, 5)
    out = np.empty((9, 3, 5), np.float16).swapaxes(0, 1)
    assert_equal(nn.gemm(a, b, out=out), product(a, b))


def test_a_strided_vector_is_a_matrix_in_either_order(nn):
    a, b = whole(1, 2 * K)[:, ::2], whole(K, N, order="F")
    assert_equal(nn.gemm(a, b), product(a, b))


@pytest.mark.parametrize("shapes", [[(0, 4), (4, 5)], [(3, 0), (0, 5)], [(0, 3, 4), (4, 5)]])
def test_empty_sizes(nn, shapes):
    a, b = (whole(*shape) for shape in shapes)
    assert_equal(nn.gemm(a, b), product(a, b))


@pytest.mark.parametrize("name", "abcd")
def test_a_leading_dimension_or_batch_stride_may_pass_4_gib(nn, name):
    leading = 2**24 + 8
    check(
        nn.solutions[0],
        Case((5, 140, 1, 140), strides={name: (leading, 0)}),
        Case((5, 6, 3, 40), strides={name: (48, 2**30 + 8)}),
    )


def test_one_step_of_2_gib_is_refused(nn):
    a = as_strided(whole(8), (4, 2), (2, 2**27))
    with pytest.raises(Error, match="one K step of a tile of a spans"):
        nn.gemm(a, whole(2, 3, order="F"))


def test_a_stride_beyond_32_bits_is_refused(nn):
    a = as_strided(whole(8), (2, 4, 2), (2**33, 2, 8))
    with pytest.raises(Error, match=r"batch stride of a is 4294967296.*32-bit"):
        nn.gemm(a, whole(2, 3, order="F"))


def test_assert_multiples_are_conditions(arch):
    library = build(arch, problem("NN", "f16"), PLAIN | {"AssertSummationElementMultiple": 8})
    a, b = whole(M, 40), whole(40, N)
    assert_equal(library.gemm(a, b), product(a, b))
    with pytest.raises(Error, match=r"K is 41.*multiple of 8"):
        library.gemm(whole(M, K), whole(K, N))


def test_d_keeps_the_input_type_unless_out_or_c_has_another(arch):
    kinds = (problem("NN", "f16", DestDataType=dest) for dest in ("f32", "f16"))
    library = load(folder_of(*(derived(arch, kind, PLAIN) for kind in kinds)))
    a, b = whole(9, 8), whole(8, 7)
    assert library.gemm(a, b).dtype == np.float16
    assert library.gemm(a, b, whole(9, 7, dtype=np.float32)).dtype == np.float32


def test_a_solution_can_be_forced(every_layout):
    a, b, out = whole(9, 8), whole(8, 7, order="F"), whole(9, 7, order="F")
    for solution in every_layout.solutions:
        if solution.problem["TransposeA"] and not solution.problem["TransposeB"]:
            assert_equal(every_layout.gemm(a, b, out=out, solution=solution.name), product(a, b))
        else:
            with pytest.raises(Error, match="contiguous along"):
                every_layout.gemm(a, b, out=out, solution=solution)


def read_only(array):
    array.flags.writeable = False
    return array


SQUARE = whole(8, 8)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"a": [[1.0]]}, "a must be a NumPy array"),
        ({"a": whole(8)}, "two axes"),
        ({"a": whole(8, 7)}, r"\(M, K\) and \(K, N\)"),
        ({"a": whole(2, 8, 8), "b": whole(3, 8, 8)}, "batches alike"),
        ({"a": whole(8, 8, dtype=np.float32)}, "a is f32, and the kernel takes f16"),
        ({"a": whole(8, 8, dtype=np.int16)}, "no kernel takes"),
        ({"a": whole(8, 8).astype(">f2")}, "no kernel takes"),
        ({"a": whole(8, 8, dtype=ml_dtypes.float4_e2m1fn)}, "mx.pack"),
        ({"a": whole(8, 8)[::-1]}, "negative stride"),
        ({"a": whole(16, 16)[::2, ::2]}, "contiguous along"),
        ({"a": np.zeros(129, np.uint8)[1:].view(np.float16).reshape(8, 8)}, "not aligned"),
        ({"beta": 1}, "c is needed"),
        ({"alpha": "two"}, "alpha must hold real numbers"),
        ({"alpha": 1j}, "alpha must hold real numbers"),
        ({"alpha": 1e60}, "alpha does not fit f32"),
        ({"c": whole(8, 9)}, "c has shape"),
        ({"out": whole(9, 8)}, "out has shape"),
        ({"out": whole(8, 8, dtype=np.float32)}, "out is not f16"),
        ({"out": read_only(whole(8, 8))}, "read-only"),
        ({"out": as_strided(whole(8), (8, 8), (0, 2))}, "share memory"),
        ({"out": SQUARE}, "out overlaps a"),
        ({"a": whole(8, 8), "out": SQUARE.T, "c": SQUARE, "beta": 1}, "out overlaps c"),
        ({"solution": "fastest"}, "no gfx9.. solution is named 'fastest'"),
        ({"bias": whole(8, 1)}, "lacks UseBias"),
        ({"scale_a": 2}, "lacks UseScaleAB"),
        ({"scale_d": 2}, "lacks UseScaleCD"),
        ({"e": whole(8, 8)}, "lacks UseE"),
        ({"amax": np.zeros(1, np.float32)}, "lacks OutputAmaxD"),
        ({"activation": "relu"}, "ActivationType has none"),
        ({"activation": "mish"}, "unknown activation"),
        ({"activation": "tanh"}, "takes 2 activation_args"),
        ({"launch": {"gsu": 2}}, "GlobalSplitU 0"),
        ({"launch": {"grid": 2}}, "lacks StreamK"),
        ({"launch": {"wgm": 1.5}}, "wgm is 1.5"),
        ({"launch": {"speed": 11}}, "no launch value"),
        ({"stream": 0}, "Stream"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(nn, changes, message):
    with pytest.raises(Error, match=message):
        nn.gemm(**{"a": SQUARE, "b": whole(8, 8)} | changes)
    assert_equal(SQUARE, whole(8, 8))
