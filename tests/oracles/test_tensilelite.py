"""TensileLite's own kernels, run by our launcher on our emulator, against our reference.

Agreement proves three things together: the emulator, our reading of the argument layout, and
the order of the reference's epilogue steps.
"""

import itertools
import random
from dataclasses import replace

import pytest

from tensilegen.runtime.backends import emulator_loader
from tensilegen.verify.cases import Case, within_conditions
from tensilegen.verify.check import check_case
from tests.oracles.foreign import HostReduce, as_solution
from tests.oracles.tensilelite import TensileLite, Unavailable, logic_solutions
from tests.oracles.tensilelite_samples import FROM_CONFIGS, FROM_LOGIC, waivers

HIPBLASLT_ACTIVATIONS = ("none", "gelu", "relu")  # all that its `hipblaslt_all` holds
LATER_ACTIVATIONS = ("swish", "clamp")  # its `all` has neither


@pytest.fixture(scope="module")
def tensilelite():
    try:
        return TensileLite()
    except Unavailable as reason:
        pytest.skip(str(reason))


def whole_k_cases(solution):
    """Its edge code needs M and N of at least a load's width, and reads a whole bias stride."""
    (m, n), step = solution.kernel.macro_tile, solution.launch.depth_u
    launch = {"gsu": 1} if solution.launch.gsu else {}
    edges = (m + 17, n + 19, 2, 2 * step + 5)
    yield Case((m, n, 1, 4 * step), alpha=1.0, beta=0, launch=launch)
    yield Case(edges, padding=3, shared_bias=True, preload=False, launch=launch)
    yield Case((m + 17, 19, 2, step + 5), random=True, in_place=True, launch=launch)


def split_cases(solution):
    (m, n), step = solution.kernel.macro_tile, solution.launch.depth_u
    size, problem = (m + 16, n + 16, 2, 4 * step + 8), solution.problem_type
    fused = problem.axes_of("bias") or "scale_a" in problem.uses or problem.activations != ("none",)
    if solution.launch.stream_k:
        yield from (Case(size, launch={"grid": grid}, seed=grid) for grid in (1, 3, 11))
    elif solution.launch.split == "MultipleBufferSingleKernel":
        yield Case((m + 16, n + 16, 1, 4 * step), launch={"gsu": 3}, seed=1)
    elif solution.launch.gsu and not (fused or problem.dest_type.is_integer):
        yield Case(size, launch={"gsu": 3, "gsu_coalesced": 1, "gsu_round_robin": 0})
        yield Case((m, n + 16, 1, 2 * step), beta=0, launch={"gsu": 3, "gsu_round_robin": 1})


def epilogue_cases(solution):
    problem, size = solution.problem_type, (35, 21, 2, solution.launch.depth_u)
    launch = {"gsu": 1} if solution.launch.gsu else {}
    activations = [name for name in problem.activations if name not in LATER_ACTIVATIONS]
    if solution.problem["ActivationType"] == "hipblaslt_all":
        activations = HIPBLASLT_ACTIVATIONS
    for activation in activations[1:]:
        yield Case(size, activation=activation, launch=launch)
    for bias_type, axis in itertools.product(
        range(len(problem.types_of("bias"))), problem.axes_of("bias")
    ):
        yield Case(size, bias_type=bias_type, axis=axis, launch=launch)
    if problem.axes_of("bias") or "scale_a" in problem.uses:
        yield Case(size, null=("bias", "scale_a", "scale_d"), launch=launch)
        yield Case(size, null=("alpha_vector", "scale_b", "scale_c", "e"), launch=launch)


def assert_agrees(solution, waived):
    backend = HostReduce(emulator_loader(), waivers=waivers(waived))
    for case in *whole_k_cases(solution), *split_cases(solution), *epilogue_cases(solution):
        m, n, batch, k = case.size
        # Its amax counts the workgroups of one batch only.
        size = (m, n, 1 if solution.problem_type.type_of("amax") else batch, k)
        fitted = within_conditions(replace(case, size=size), solution)
        message = check_case(solution, fitted, backend)
        assert message is None, f"{message} [{fitted}]"


@pytest.mark.parametrize(("name", "position", "waived"), FROM_LOGIC)
def test_a_tuned_solution(corpus, tensilelite, toolchain, tmp_path, name, position, waived):
    stored = logic_solutions(corpus / "logic" / f"aquavanjaram_Cijk_{name}_UserArgs.yaml")
    state = tensilelite.derive(stored[position])
    assert_agrees(as_solution(tensilelite, state, tmp_path, toolchain), waived)


@pytest.mark.parametrize(("name", "place", "changes", "waived"), FROM_CONFIGS)
def test_a_config(corpus, tensilelite, toolchain, tmp_path, name, place, changes, waived):
    problems = tensilelite.candidates(corpus / "configs" / f"{name}.yaml")
    candidates = next(itertools.islice(problems, place, None))
    random.Random(0).shuffle(candidates)
    problem = candidates[0]["ProblemType"] | changes.get("ProblemType", {})
    states = (tensilelite.derive(each | changes | {"ProblemType": problem}) for each in candidates)
    state = next(filter(None, states))
    assert_agrees(as_solution(tensilelite, state, tmp_path, toolchain), waived)
