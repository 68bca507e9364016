"""Offsets that hipBLASLt's host writes to, which no change may move."""

import pytest

from tensilegen.config import problem_from
from tensilegen.contract.hosts import LIBRARY
from tensilegen.isa.targets import GFX950

FUSED = {"UseScaleAB": "Scalar", "UseScaleAlphaVec": 1, "UseBias": 1}
FUSED |= {"Activation": True, "ActivationType": "hipblaslt_all"}


def kernargs(role, *options, **keys):
    problem = problem_from({"DataType": "s", **keys}, GFX950)
    return LIBRARY.arguments(role, problem.options.union(options), problem.compute_type.name)


@pytest.mark.parametrize(
    ("arguments", "offsets", "end"),
    [
        (kernargs("gemm"), {"size_m": 16, "d": 32, "ldd": 64}, 104),
        (kernargs("gemm", DataType="d"), {"alpha": 96, "beta": 104}, 112),
        (
            kernargs("gemm", "MultipleBufferSingleKernel", **FUSED),
            {"scale_a": 104, "bias": 128, "activation_type": 152, "final_d": 156, "counters": 164},
            176,
        ),
        (
            kernargs("gemm", "StreamK", "stream_k", "two_tile"),
            {"workspace": 64, "flags": 72, "ldd": 80, "alpha": 112, "sk_magic_tiles_m": 120},
            168,
        ),
        (
            kernargs("gemm", DataType="F8", MXBlockA=32, MXBlockB=32),
            {"a": 48, "mx_a": 56, "b": 64, "mx_b": 72, "ld_mx_a": 104},
            136,
        ),
        (kernargs("reduce"), {"workspace": 8, "alpha": 24, "size_m": 56}, 72),
        (kernargs("beta"), {"c": 8, "size_m": 32, "beta": 44}, 48),
    ],
)
def test_offsets(arguments, offsets, end):
    assert {each.name: each.offset for each in arguments if each.name in offsets} == offsets
    assert arguments[-1].offset + arguments[-1].size == end
