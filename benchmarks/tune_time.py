"""How long does `tune` take over twenty shapes of a language model, and then to resume?

    python -m benchmarks.tune_time [--arch gfx942] [--jobs 2]

On a busy machine the CPU time says more than the wall time. Exits with 1 if the goal is missed.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

GOAL_SECONDS = 300  # on two cores
# The projections of an 8-billion-parameter transformer, as M and K, from decoding to prefill.
WEIGHTS = ((6144, 4096), (4096, 4096), (28672, 4096), (4096, 14336))
TOKENS = (1, 32, 200, 1024, 8192)


def log() -> str:
    return "".join(
        f"- {{function: matmul, M: {m}, N: {n}, K: {k}, transA: T, transB: N, a_type: bf16_r, "
        f"b_type: bf16_r, c_type: bf16_r, d_type: bf16_r, call_count: {8192 // n}}}\n"
        for (m, k), n in product(WEIGHTS, TOKENS)
    )


def timed(*words: object) -> tuple[float, float, dict]:
    """Wall seconds, CPU seconds and the report."""
    start, before = time.perf_counter(), os.times()
    command = [sys.executable, "-m", "tensilegen", "tune", "--json", *map(str, words)]
    report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    return time.perf_counter() - start, cpu, report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--arch", default="gfx942")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "gemms.log")
        path.write_text(log(), encoding="utf-8")
        words = path, "-o", Path(folder, "tuned"), "--arch", options.arch, "-j", options.jobs
        runs = {"first": timed(*words), "again": timed(*words)}
    print("| Run | Shapes | Timings | Wall s | CPU s |\n|---|---|---|---|---|")
    for name, (wall, cpu, report) in runs.items():
        print(f"| {name} | {len(report['winners'])} | {report['timed']} | {wall:.0f} | {cpu:.0f} |")
    return int(runs["first"][0] > GOAL_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
