"""DirectToLds kernels at addresses and strides that their loads to LDS cannot take."""

from itertools import product

import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided

from tensilegen import emulator
from tests.kernels.loops import loop_instructions
from tests.support import build, problem, tile

WHOLE_TILES = {
    "AssertFree0ElementMultiple": 32,
    "AssertFree1ElementMultiple": 64,
    "AssertSummationElementMultiple": 64,
}
# Elements before the tensor, after each line and after each matrix.
ALIGNED, SKEWS = (0, 0, 0), ((1, 0, 0), (0, 1, 0), (0, 0, 1))


def _stored(values, skew):
    """A copy of a batch of row-major matrices."""
    batch, lines, length = values.shape
    before, leading = skew[0], length + skew[1]
    stride = lines * leading + skew[2]
    memory = np.full(before + batch * stride, 100, values.dtype)
    steps = [each * values.itemsize for each in (stride, leading, 1)]
    view = as_strided(memory[before:], values.shape, steps)
    view[...] = values
    return view


@pytest.fixture
def executed(monkeypatch):
    """By kernel name, the addresses of the instructions that its latest launch ran."""
    latest, run = {}, emulator.run

    def recording(*arguments, **keywords):
        result = run(*arguments, **keywords)
        latest.update(result.executed)
        return result

    monkeypatch.setattr(emulator, "run", recording)
    return latest


@pytest.mark.parametrize(
    ("layout", "data_type", "more"),
    [
        ("TN", "f16", {"GlobalSplitU": 0, "PrefetchGlobalRead": 2} | WHOLE_TILES),
        ("NT", "f16", {"StreamK": 3}),
        ("NN", "i8", {"GlobalSplitU": 2, "PrefetchGlobalRead": 0}),
    ],
)
def test_only_misaligned_operands_skip_the_main_loop(arch, executed, layout, data_type, more):
    dtype, dest, mfma_k = {"f16": (np.float16, "s", 16), "i8": (np.int8, "i", 32)}[data_type]
    problem_type = problem(layout, data_type, DestDataType=dest)
    library = build(arch, problem_type, tile(mfma_k, DirectToLds=1, **more))
    (solution,) = library.solutions
    main_loop = loop_instructions(solution)[0].address
    random = np.random.default_rng(0)
    a, b = (random.integers(-4, 5, shape).astype(dtype) for shape in ((2, 32, 192), (2, 192, 64)))

    def operand(values, transposed, skew):
        return (
            _stored(values, skew)
            if transposed == "T"
            else _stored(values.swapaxes(1, 2), skew).swapaxes(1, 2)
        )

    for skews in (*product([ALIGNED], [ALIGNED, *SKEWS]), *product(SKEWS, [ALIGNED])):
        d = library.gemm(*map(operand, (a, b), layout, skews))
        np.testing.assert_array_equal(d, a.astype(float) @ b)
        assert (main_loop in executed[solution.kernel.name]) == (skews == (ALIGNED, ALIGNED))
