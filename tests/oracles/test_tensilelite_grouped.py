"""TensileLite's own grouped kernels, on the lists and user arguments that our launcher writes."""

import pytest

from tensilegen.runtime.backends import Emulator, emulator_loader
from tensilegen.verify.cases import Case
from tensilegen.verify.check import check_case
from tests.oracles.foreign import as_solution
from tests.oracles.tensilelite import TensileLite, Unavailable
from tests.oracles.tensilelite_samples import waivers

SIZES = ((145, 19, 1, 69), (16, 0, 1, 8), (24, 140, 2, 32), (128, 128, 1, 64))


def grouped_solution(corpus, toolchain, folder):
    try:
        tensilelite = TensileLite()
    except Unavailable as reason:
        pytest.skip(str(reason))
    first, *_ = next(tensilelite.candidates(corpus / "configs" / "grouped_gemm.yaml"))
    keys = first["ProblemType"] | {"Activation": False, "ActivationType": "none"}
    state = tensilelite.derive(first | {"ProblemType": keys, "GlobalSplitU": 1})
    return as_solution(tensilelite, state, folder, toolchain)


def test_it_agrees_with_our_reference(corpus, toolchain, tmp_path):
    solution = grouped_solution(corpus, toolchain, tmp_path)
    backend = Emulator(emulator_loader(), waivers=waivers("vcc exec soffset mfma packed"))
    for user in 0, 1:
        case = Case(SIZES[0], problems=SIZES, shared_bias=True, launch={"user_arguments": user})
        assert check_case(solution, case, backend) is None
