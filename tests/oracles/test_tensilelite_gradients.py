"""TensileLite's gradient kernels, run by our launcher on our emulator, against our reference."""

from dataclasses import replace

import pytest

from tensilegen.runtime.backends import Emulator, emulator_loader
from tensilegen.verify.cases import Case, within_conditions
from tensilegen.verify.check import check_case
from tests.oracles.foreign import ARCH, as_solution
from tests.oracles.tensilelite import TensileLite, Unavailable
from tests.oracles.tensilelite_samples import waivers
from tests.support import build, tile


def their_gradient(tensilelite, corpus, source, folder, toolchain):
    """The first unsplit solution of AMD's test config that sums A, B or D."""
    problems = tensilelite.candidates(corpus / "configs" / "fp16_gradient_bias.yaml")
    candidates = next(each for each in problems if each[0]["ProblemType"]["BiasSrc"] == source)
    states = (tensilelite.derive(each | {"GlobalSplitU": 1}) for each in candidates)
    solution = as_solution(tensilelite, next(filter(None, states)), folder, toolchain)
    # Its kernel leaves D in the workspace for a helper, which ours must be able to stand in for.
    (ours,) = build(ARCH, solution.problem, tile()).solutions
    return replace(solution, helpers=ours.helpers)


@pytest.mark.parametrize("source", "ABD")
def test_a_gradient_kernel(corpus, toolchain, tmp_path, source):
    try:
        solution = their_gradient(TensileLite(), corpus, source, tmp_path, toolchain)
    except Unavailable as reason:
        pytest.skip(str(reason))
    (m, n), step = solution.macro_tile, solution.launch.depth_u
    backend = Emulator(emulator_loader(), waivers=waivers("vcc exec soffset mfma"))
    for case in (
        Case((m, n, 1, 4 * step), beta=0),
        Case((m + 24, n + 19, 1, 2 * step + 5), random=True, bias_type=1),
    ):
        activation = "dgelu" if source == "D" else None
        fitted = within_conditions(replace(case, activation=activation), solution)
        message = check_case(solution, fitted, backend)
        assert message is None, f"{message} [{fitted}]"
