"""Grouped kernels and arrays of pointers, through `verify` and its NumPy reference."""

import pytest

from tensilegen.errors import Rejected
from tensilegen.verify.cases import kernel_cases
from tests.support import build, check, derived, problem, tile, verify

EVERY_STAGE = {
    "UseBias": 3,
    "UseScaleAlphaVec": 3,
    "UseScaleAB": "Vector",
    "UseScaleCD": True,
    "UseE": True,
    "OutputAmaxD": True,
    "Activation": True,
    "ActivationType": "relu",
}
EXPERTS = {"GroupedGemm": True, "GatherB": True, "ScatterD": True, "DestDataType": "s"}


def test_lists_and_groups_take_every_epilogue_stage(arch):
    (solution,) = build(arch, problem("NT", "h", GroupedGemm=True, **EVERY_STAGE), tile()).solutions
    check(solution, *(case for case in kernel_cases(solution) if case.problems or case.ends))


def test_pointer_arrays_verify():
    verify("gfx942", problem("NN", "h", StridedBatched=False), tile(GlobalSplitU=2))


def test_every_instruction_of_an_expert_kernel_runs(arch):
    shape = tile(MatrixInstruction=[16, 16, 16, 1, 1, 1, 3, 2, 1])
    report = verify(arch, problem("TN", "bf16", **EXPERTS, UseBias=1), shape)
    assert not report.unexecuted


@pytest.mark.parametrize(
    ("problem_type", "rule", "parameters"),
    [
        (problem("TN", "h", GroupedGemm=True), "grouped-gemm", {"StreamK": 3}),
        (problem("TN", "h", GroupedGemm=True, StridedBatched=False), "grouped-gemm", {}),
        (
            problem("TN", "s", StridedBatched=False),
            "pointer-array-batch",
            {"StreamK": 3, "StreamKAtomic": 1},
        ),
        (problem("TN", "h", GatherB=True), "gather-scatter", {}),
        (problem("TT", "h", **EXPERTS), "gather-scatter", {}),
        (problem("TN", "h", GroupedGemm=True, ScatterD=True), "gather-scatter", {}),
    ],
)
def test_what_does_not_combine_is_rejected_by_name(problem_type, rule, parameters):
    with pytest.raises(Rejected) as refusal:
        derived("gfx942", problem_type, tile(**parameters))
    assert refusal.value.rule == rule
