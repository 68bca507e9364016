"""Complex single and double, with conjugates."""

import numpy as np
import pytest

from tensilegen import Error
from tensilegen.config import parameters_from
from tensilegen.contract.hosts import HOSTS, LIBRARY
from tensilegen.derive import derive
from tensilegen.errors import Rejected
from tests.support import build, derived, problem, tile, verify

SMALL = {"MatrixInstruction": [16, 16, 4, 1, 1, 2, 1, 1, 1], "DepthU": 8}
PLAIN = SMALL | {"GlobalSplitU": 0}


def complex_problem(layout, letter, conjugate="", **more):
    keys = {f"ComplexConjugate{name.upper()}": True for name in conjugate}
    return problem(layout, letter, **keys, **more)


@pytest.mark.parametrize(
    ("arch", "problem_type", "parameters"),
    [
        ("gfx942", complex_problem("NN", "c"), SMALL),
        ("gfx942", complex_problem("TT", "z", "ab"), PLAIN | {"DirectToLds": 1, "StreamK": 3}),
        (
            "gfx950",
            complex_problem("NT", "z", "b"),
            SMALL | {"GlobalSplitUAlgorithm": "SingleBuffer"},
        ),
        (
            "gfx950",
            complex_problem("TN", "c", "a", GroupedGemm=True),
            PLAIN | {"SourceSwap": True, "DirectToVgprA": True},
        ),
    ],
)
def test_verifies(arch, problem_type, parameters):
    verify(arch, problem_type, parameters)


def matrices(dtype, *shapes):
    rng = np.random.default_rng(0)
    return [(rng.integers(-3, 4, (*shape, 2)) @ [1, 1j]).astype(dtype) for shape in shapes]


@pytest.mark.parametrize(("letter", "dtype"), [("c", np.complex64), ("z", np.complex128)])
@pytest.mark.parametrize("conjugate", ["", "a", "b", "ab"])
def test_against_numpy(letter, dtype, conjugate):
    library = build("gfx942", complex_problem("NN", letter, conjugate), PLAIN)
    a, b, c = map(np.asfortranarray, matrices(dtype, (19, 11), (11, 5), (19, 5)))
    product = (a.conj() if "a" in conjugate else a) @ (b.conj() if "b" in conjugate else b)
    d = library.gemm(a, b, c, 2 - 1j, np.complex64(3j), conjugate=conjugate)
    assert d.dtype == dtype
    assert (d == (2 - 1j) * product + 3j * c).all()
    swapped = {"a": "b", "b": "a"}.get(conjugate, conjugate)
    assert (library.gemm(b.T, a.T, conjugate=swapped) == product.T).all()


def test_calls_that_no_kernel_serves():
    library = build("gfx942", complex_problem("NN", "c"), PLAIN)
    a, b = matrices(np.complex64, (4, 4), (4, 4))
    with pytest.raises(Error, match=r"does not conjugate a[\s\S]*ComplexConjugate.: true"):
        library.gemm(a, b, conjugate="a")
    with pytest.raises(Error, match="conjugate must be"):
        library.gemm(a, b, conjugate=True)
    with pytest.raises(Error, match=r"b\.astype\(np\.complex64\)"):
        library.gemm(a, b.real.copy())
    with pytest.raises(Error, match="a is not aligned"):
        library.gemm(np.ones((4, 9), np.float32)[:, :8].view(np.complex64), b)
    real = build("gfx942", problem("NN", "s"), PLAIN)
    with pytest.raises(Error, match="alpha does not fit f32"):
        real.gemm(a.real.copy(), b.real.copy(), alpha=1j)


@pytest.mark.parametrize("more", [{"DestDataType": "s"}, {"DataTypeB": "z"}, {"UseBias": 1}])
def test_what_complex_types_do_not_combine_with(arch, more):
    with pytest.raises(Rejected) as caught:
        derived(arch, problem("NN", "c") | more, tile(4))
    assert caught.value.rule == "complex-types"


def test_hipblaslt_gets_no_complex_kernel(arch):
    plan = derived(arch, problem("NN", "c"), SMALL)
    for host in (each for each in HOSTS.values() if not each.name.startswith(LIBRARY.name)):
        with pytest.raises(Rejected, match="no complex kernel"):
            derive(plan.problem, parameters_from(SMALL), plan.target, host)
