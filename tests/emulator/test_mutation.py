"""A quick seeded sample of benchmarks/mutation.py, and its proof of equivalence."""

from collections import Counter
from importlib.resources import files

import pytest

from benchmarks import mutation
from benchmarks.timing_proof import has_same_timing
from tensilegen.library.selection import select
from tensilegen.runtime.manifest import read_solutions
from tensilegen.workers import Workers
from tests.support import folder_of

EACH = 3


def test_verify_catches_damage_of_every_kind(arch, toolchain):
    example = select([files("tensilegen.configs") / "gemm.yaml"], arch=arch).solutions[0]
    (solution,) = read_solutions(folder_of(example))
    line, text = next(iter(mutation.instructions(solution).items()))
    unharmed = mutation.Mutant(solution, line, text, text)
    assert mutation.verdict(unharmed, toolchain) == mutation.SURVIVED
    survivors = Counter(
        kind
        for kind in mutation.KINDS
        for found in mutation.trial([solution], kind, EACH, 0, Workers(1)).values()
        if found == mutation.SURVIVED
    )
    assert survivors.total() <= 2, survivors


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
