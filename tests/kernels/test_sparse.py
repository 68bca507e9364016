"""2:4 sparse operands, from the packer to the sparse MFMAs."""

import ml_dtypes
import numpy as np
import pytest

from tensilegen import Error, mx, sparse
from tensilegen.config import parameters_from
from tensilegen.contract.hosts import HOSTS, LIBRARY
from tensilegen.derive import derive
from tensilegen.errors import Rejected
from tests.support import build, derived, problem, tile, verify

PLAIN = {"GlobalSplitU": 0}
WIDE = {"MatrixInstruction": [32, 32, 16, 1, 1, 2, 1, 1, 1], "DepthU": 48}


@pytest.mark.parametrize(
    ("arch", "layout", "types", "side", "parameters"),
    [
        ("gfx942", "NN", ("h", "h"), 1, WIDE | PLAIN),
        ("gfx942", "TN", ("F8B8", "s"), 2, tile(64, DirectToVgprB=1, **PLAIN)),
        ("gfx942", "TT", ("I8", "I"), 1, tile(64, DirectToLds=1, PrefetchGlobalRead=2)),
        ("gfx950", "NT", ("b", "b"), 1, tile(64, DirectToLds=1, **PLAIN)),
        ("gfx950", "NT", ("B8F8", "h"), 2, tile(128, PrefetchGlobalRead=2, **PLAIN)),
    ],
)
def test_verifies(arch, layout, types, side, parameters):
    verify(arch, problem(layout, types[0], DestDataType=types[1], Sparse=side), parameters)


def test_pruned_weights_on_either_side_of_a_call(arch):
    library = build(arch, problem("TN", "h", Sparse=1), tile(32, **PLAIN))
    rng = np.random.default_rng(0)
    x, w = (rng.integers(-3, 4, (rows, 72)).astype(np.float16) for rows in (5, 40))
    w = sparse.prune(w)
    assert (library.gemm(sparse.pack(w), x.T) == w @ x.T).all()
    assert (library.gemm(x, sparse.pack(w.T, axis=0)) == x @ w.T).all()
    with pytest.raises(Error, match=r"from sparse\.pack"):
        library.gemm(w, x.T)
    with pytest.raises(Error, match="Sparse: 1"):
        build(arch, problem("TN", "h"), tile(**PLAIN)).gemm(sparse.pack(w), x.T)


def test_the_packed_form():
    packed = sparse.pack(np.array([[0, 5, 0, 6, 7, 0, 0, 0]], np.int8))
    assert packed.data.tolist() == [[5, 6, 7, 0]]
    assert packed.metadata.tolist() == [[0b01_00_11_01]]


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("axis", [0, 1])
def test_packing_keeps_values_and_layout(order, axis):
    values = np.random.default_rng(0).standard_normal((16, 24)).astype(ml_dtypes.bfloat16, order)
    pruned = sparse.prune(values, axis)
    packed = sparse.pack(pruned, axis)
    assert np.count_nonzero(pruned) == values.size // 2
    assert (mx.dequantize(packed) == pruned).all()
    assert packed.data.flags.c_contiguous == ((order == "C") == axis)


def test_pruning_keeps_the_largest_and_nan():
    values = np.array([[1, -4, 2, 3, 9, np.nan, 8, 1]], np.float16)
    np.testing.assert_array_equal(sparse.prune(values), [[0, -4, 0, 3, 9, np.nan, 0, 0]])


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        (np.array([[0, 0, 0, 0, 3, 1, 2, 0]], np.int8), r"values\[0, 5\]"),
        (np.zeros((2, 12), np.float16), "multiple of 8"),
        (np.zeros((2, 8), np.float32), "not f32"),
        ([[0] * 8], "NumPy array"),
    ],
)
def test_what_cannot_be_packed(values, cause):
    with pytest.raises(Error, match=cause):
        sparse.pack(values)


@pytest.mark.parametrize(
    "more", [{"DataType": "s"}, {"DataTypeA": "F8"}, {"GroupedGemm": True}, {"MetadataLayout": 1}]
)
def test_what_sparsity_does_not_combine_with(arch, more):
    with pytest.raises(Rejected) as caught:
        derived(arch, problem("TN", "h", Sparse=1) | more, tile(32))
    assert caught.value.rule == "sparsity"


def test_hipblaslt_gets_no_sparse_kernel(arch):
    plan = derived(arch, problem("TN", "h", Sparse=1), tile(32))
    for host in (each for each in HOSTS.values() if not each.name.startswith(LIBRARY.name)):
        with pytest.raises(Rejected, match="no sparse kernel"):
            derive(plan.problem, parameters_from(tile(32)), plan.target, host)
