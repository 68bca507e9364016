"""A quick seeded sample of benchmarks/mutation.py, and its proof of equivalence."""

from collections import Counter
from functools import partial
from importlib.resources import files

import pytest

from tensilegen import emulator
from tensilegen.builder.solutions import derive_solutions
from tensilegen.contract.manifest import read_solutions
from tensilegen.workers import Workers
from tests.mutation import instructions as mutation
from tests.mutation.timing_proof import has_same_timing
from tests.support import folder_of

EACH = 8


@pytest.fixture(autouse=True)
def stop_runaway_loops_early(monkeypatch):
    """At the usual limit, one mutant that loops takes minutes."""
    monkeypatch.setattr(emulator, "run", partial(emulator.run, step_limit=50_000))


def example(arch):
    derived = derive_solutions([files("tensilegen.configs") / "gemm.yaml"], arch=arch).solutions[0]
    return read_solutions(folder_of(derived))[0]


def test_an_undamaged_kernel_survives(arch, toolchain):
    solution = example(arch)
    line, text = next(iter(mutation.instructions(solution).items()))
    assert mutation.outcome(mutation.Mutant(solution, line, text, text), toolchain) == "survived"


@pytest.mark.parametrize("kind", mutation.KINDS)
def test_verify_catches_most_damage_of_each_kind(kind):
    solutions = [example("gfx942"), example("gfx950")]
    counts = Counter(mutation.trial(solutions, kind, EACH, 0, Workers(1)).values())
    assert mutation.judged(counts) >= EACH // 2, counts  # the kernels have few barriers and nops
    assert counts[mutation.SURVIVED] <= mutation.judged(counts) // 4, counts


@pytest.mark.parametrize(
    ("outcomes", "passes"),
    [([], False), (["equivalent"], False), (["wait", "survived"], False), (["wait"], True)],
)
def test_the_benchmark_needs_mutants_and_nearly_all_of_them_caught(outcomes, passes):
    assert mutation.report("drop a wait", dict(enumerate(outcomes))) == passes


@pytest.mark.parametrize(
    ("rest", "is_needed"),
    [
        ("global_load_dword v2, v1, s[4:5]", False),
        ("s_waitcnt 0; v_mov_b32 v3, v2; s_barrier", False),
        ("s_cmp_eq_u32 0, 0; s_cbranch_scc1 done; v_mov_b32 v3, v2; done:", True),
        ("s_barrier", True),
    ],
)
def test_the_proof_covers_paths_not_taken_and_other_waves(gfx950, rest, is_needed):
    start = "ds_write_b32 v1, v0; global_load_dword v2, v1, s[4:5]; s_nop 0"
    original, changed = (gfx950.load(f"{start}; {wait}; {rest}") for wait in ("s_waitcnt 0", ""))
    assert has_same_timing(original, changed) != is_needed
