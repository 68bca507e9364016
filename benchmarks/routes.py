"""What each operand route costs on one tile: the table of docs/figures.md.

python -m benchmarks.routes
"""

from collections import Counter

from tensilegen.verify.cases import own_case
from tests.kernels.loops import per_step
from tests.support import build, check, problem

TILE = {"DepthU": 64, "PrefetchGlobalRead": 2, "GlobalSplitU": 0}
DIRECT_A = {"DirectToVgprA": 1}
ROUTES = (
    ("gfx942", "both through registers", {}),
    ("gfx942", "both direct to LDS", {"DirectToLds": 1}),
    ("gfx942", "A direct to VGPRs", DIRECT_A),
    ("gfx942", "both direct to VGPRs", DIRECT_A | {"DirectToVgprB": 1}),
    ("gfx950", "both through registers, no transposed reads", {"LDSTrInst": 0}),
    ("gfx950", "both through registers", {}),
    ("gfx950", "both direct to LDS, no transposed reads", {"DirectToLds": 1, "LDSTrInst": 0}),
    ("gfx950", "both direct to LDS", {"DirectToLds": 1}),
    ("gfx950", "A direct to VGPRs, B direct to LDS", DIRECT_A | {"DirectToLds": 3}),
)
COUNTED = {
    "Global loads": "buffer_load",
    "LDS writes": "ds_write",
    "LDS reads": "ds_read",
    "VALU": "v_(?!mfma)",
    "All but MFMAs": "(?!v_mfma)",
}


def measure(arch, parameters):
    shape = [16, 16, 16 if arch == "gfx942" else 32, 1, 1, 2, 8, 4, 1]
    parameters = TILE | {"MatrixInstruction": shape} | parameters
    (solution,) = build(arch, problem("NN", "bf16"), parameters).solutions
    conflicts = Counter()
    check(solution, own_case(solution), observe=lambda _, run: conflicts.update(run.bank_conflicts))
    counts = per_step(solution, *COUNTED.values())
    return [solution.derived["LdsNumBytes"], *counts, conflicts.total()]


def main():
    columns = ["Target", "Route", "LDS bytes", *COUNTED, "Bank conflicts"]
    print("| " + " | ".join(columns) + " |\n" + "|---" * len(columns) + "|")
    for arch, name, parameters in ROUTES:
        figures = [f"{figure:g}" for figure in measure(arch, parameters)]
        print("| " + " | ".join([arch, name, *figures]) + " |", flush=True)


if __name__ == "__main__":
    main()
