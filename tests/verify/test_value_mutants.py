"""A sample of benchmarks/value_mutation.py."""

import pytest

from tensilegen.contract.manifest import read_solutions
from tests.mutation import values
from tests.mutation.value_mutants import MUTANTS, Mutant
from tests.support import folder_of

BY_NAME = {mutant.name: mutant for mutant in MUTANTS}


def trial(mutant, calls):
    (solution,) = read_solutions(folder_of(values.derived(mutant.kernel)))
    return values.trial(solution, mutant, calls)


@pytest.mark.parametrize(
    "name",
    [
        "fp8 D does not saturate",
        "fp8 D loses NaN in the reduce helper",
        "bf16 D loses NaN",
        "f16 D flushes subnormals",
        "f16 overflows bf8",
        "an infinite scale gives infinity",
        "the scale after a whole block is not cleared",
        "the reduce helper rounds i32 parts",
    ],
)
def test_verify_fails_a_kernel_that_mishandles_values(name):
    message, _ = trial(BY_NAME[name], calls=0)
    assert message.startswith("D is wrong")


def test_random_calls_tell_harmless_damage_from_harmful():
    commuted = Mutant("", "f16", "v_fmac_f32 X, X, X", r"v_fma_f32 \1, \3, \2, \1")
    assert trial(commuted, calls=10) == (None, False)
    assert trial(BY_NAME["f16 D truncates"], calls=10)[1]


def test_every_pattern_still_matches():
    for mutant in MUTANTS:
        plan = values.plan_of(mutant)
        text = values.codegen.render(plan.template, k=plan)
        assert values.mutated_text(mutant, text) != text
