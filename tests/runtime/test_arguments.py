"""Offsets that hipBLASLt's host writes to, which no change may move."""

import pytest

from tensilegen.config.parameters import Parameters
from tensilegen.contract.problem import Problem
from tensilegen.derive.arguments import beta_arguments, main_arguments, reduce_arguments
from tensilegen.isa.formats import F64

FUSED = Problem(scale_ab="Scalar", alpha_vector=1, bias=1, activation="hipblaslt_all")
SINGLE_KERNEL = Parameters(gsu_algorithm="MultipleBufferSingleKernel")


@pytest.mark.parametrize(
    ("arguments", "offsets", "end"),
    [
        (main_arguments(Problem(), Parameters()), {"size_m": 16, "d": 32, "ldd": 64}, 104),
        (main_arguments(Problem(compute_type=F64), Parameters()), {"alpha": 96, "beta": 104}, 112),
        (
            main_arguments(FUSED, SINGLE_KERNEL),
            {"scale_a": 104, "bias": 128, "activation_type": 152, "final_d": 156, "counters": 164},
            176,
        ),
        (
            main_arguments(Problem(), Parameters(stream_k=3)),
            {"workspace": 64, "flags": 72, "ldd": 80, "alpha": 112, "sk_magic_tiles_m": 120},
            168,
        ),
        (
            main_arguments(Problem(mx_block_a=32, mx_block_b=32), Parameters()),
            {"a": 48, "mx_a": 56, "b": 64, "mx_b": 72, "ld_mx_a": 104},
            136,
        ),
        (reduce_arguments(Problem()), {"workspace": 8, "alpha": 24, "size_m": 56}, 72),
        (beta_arguments(Problem()), {"c": 8, "size_m": 32, "beta": 44}, 48),
    ],
)
def test_offsets(arguments, offsets, end):
    assert {each.name: each.offset for each in arguments if each.name in offsets} == offsets
    assert arguments[-1].offset + arguments[-1].size == end
