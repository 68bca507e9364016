"""A library that an earlier release wrote must load and run. Never rebuild or edit format-1/."""

from pathlib import Path

import numpy as np

import tensilegen
from tensilegen.verify import verify_solutions
from tests.runtime.arrays import assert_equal, product, whole

FORMAT_1 = Path(__file__).with_name("format-1")


def test_format_1_runs_whether_a_solution_is_chosen_or_forced():
    library = tensilegen.load(FORMAT_1)
    a, b, bias = whole(20, 70), whole(70, 9, order="F"), whole(20, dtype=np.float32)
    expected = np.maximum(product(a, b) + bias[:, None], 0)
    assert len(library.solutions) == 2
    for name in (None, *(solution.name for solution in library.solutions)):
        assert_equal(library.gemm(a, b, bias=bias, activation="relu", solution=name), expected)


def test_format_1_verifies():
    assert verify_solutions(tensilegen.load(FORMAT_1).solutions).passed == 2
