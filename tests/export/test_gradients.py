"""Exported gradients, judged by the released hipBLASLt and by hipblaslt-bench's own reference."""

import pytest

from tests.export.libraries import exported, logic_file
from tests.export.real_host import Host
from tests.support import problem, tile

pytestmark = pytest.mark.hipblaslt

SUMS = problem("TN", "f16", Gradient=True, UseBias=1)
TYPES = (
    SUMS | {"Activation": True, "ActivationType": "dgelu"},
    SUMS | {"BiasSrc": "A"},
    SUMS | {"BiasSrc": "B"},
)
DGELU = "--use_e --activation_type gelu"
SUM_OF = "--bias_vector --bias_source"


def host():
    rows = [(tile(GlobalSplitU=2), [])]
    return Host(exported(*(logic_file("gfx942", each, rows) for each in TYPES)))


@pytest.mark.parametrize(
    ("size", "options", "helper"),
    [
        ((40, 70, 1, 100), DGELU, None),
        ((44, 70, 1, 100), f"{DGELU} {SUM_OF} d", "Dijk_HS_MT8x32_VW1_Reduction"),
        ((301, 7, 1, 9), f"{DGELU} {SUM_OF} d --bias_type f32_r", "Dijk_SS_MT42x6_VW1_Reduction"),
        ((41, 70, 1, 200), f"{SUM_OF} a", None),
        ((41, 70, 1, 203), f"{SUM_OF} b --bias_type f32_r", None),
    ],
)
def test_each_gradient_epilogue(size, options, helper):
    run = host().bench(size, f"--gradient {options}")
    assert run.solutions
    assert run.kernels[1:] == [helper] * bool(helper)


def test_a_batch_gets_no_kernel_that_would_overwrite_its_one_bias_gradient():
    assert not host().bench((41, 70, 2, 64), f"--gradient {SUM_OF} a").solutions
