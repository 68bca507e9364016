"""Modelled time of a SwiGLU kernel over that of the plain GEMM of the same weights.

    python -m benchmarks.gated

Each side has the best of the shipped bf16 TN kernels that selection ranks first, the gated side
with `Gated` and silu added to them. Exits with 1 if the target is missed.
"""

import functools
import sys
import tempfile
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product
from pathlib import Path

from benchmarks.side_by_side import ours
from tensilegen.config import read_input
from tensilegen.derive import derive
from tensilegen.errors import Rejected
from tensilegen.isa.targets import TARGETS
from tensilegen.select.ranking import Query, Ranking

LIBRARIES = Path(__file__).parents[1] / "configs" / "libraries"
WEIGHTS = ((28672, 4096), (7168, 8192), (4096, 7168))  # gate and up together, by the hidden size
TOKENS = (1, 16, 256, 4096)
CANDIDATES = 2
TARGET = 1.03


def as_gated(problem):
    return replace(problem, addressing=frozenset({"gated"}), use_beta=False).with_activation("silu")


def timer(target, change, scratch):
    plans = {}
    for sweep in read_input(LIBRARIES / target.name / "bf16_TN.yaml").sweeps:
        with suppress(Rejected):
            plan = derive(change(sweep.problem(target)), sweep.parameters(0), target)
            plans[plan.name] = plan
    ranking = Ranking([plan.interface for plan in plans.values()])
    model = functools.cache(lambda name: ours(plans[name], scratch))

    def microseconds(size):
        by_kernel = {}  # many solutions share a kernel, and would crowd out the others
        for choice in ranking.rank(Query(size)):
            by_kernel.setdefault(plans[choice.solution.name].kernel.name, choice)
        first = islice(by_kernel.values(), CANDIDATES)
        return min(model(x.solution.name).estimate(size, x.launch).microseconds for x in first)

    return microseconds


def main():
    worst = 0
    print("| Target | Weights | " + " | ".join(f"{count} tokens" for count in TOKENS) + " |")
    print("|---" * (2 + len(TOKENS)) + "|")
    with tempfile.TemporaryDirectory() as scratch:
        timers = {
            name: [timer(target, change, scratch) for change in (as_gated, replace)]
            for name, target in TARGETS.items()
        }
        for (name, (gated, plain)), (m, k) in product(timers.items(), WEIGHTS):
            ratios = [gated((m, n, 1, k)) / plain((m, n, 1, k)) for n in TOKENS]
            worst = max(worst, *ratios)
            cells = " | ".join(f"{ratio:.3f}" for ratio in ratios)
            print(f"| {name} | {m}x{k} | {cells} |", flush=True)
    sys.exit(worst > TARGET)


if __name__ == "__main__":
    main()
