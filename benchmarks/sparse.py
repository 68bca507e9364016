"""Modelled time of our 2:4 sparse kernels over TensileLite's.

    python -m benchmarks.sparse [--sample N]

Both build the same seeded, unsplit candidates of each problem in AMD's spmm_fp16 config. They run
at the config's last size and at a large one. Exits with 1 if a mean is above 1.
"""

import argparse
import sys
import tempfile
from statistics import geometric_mean

from benchmarks.grouped_and_gradients import pairs
from benchmarks.peers import corpus

LARGE = (4096, 4096, 1, 4160)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sample", type=int, default=2, help="candidates of each problem")
    config, ratios = corpus() / "configs" / "spmm_fp16.yaml", {"The config's": [], "Large": []}
    with tempfile.TemporaryDirectory() as scratch:
        for mine, theirs, sizes in pairs(config, parser.parse_args().sample, scratch):
            for found, size in zip(ratios.values(), (sizes[-1], LARGE), strict=True):
                time, peer = (each.estimate(size).microseconds for each in (mine, theirs))
                found.append(time / peer)
                print(f"{mine.solution.name} at {size}: {time:.1f} us against {peer:.1f}")
    print("| Size | Comparisons | Geometric mean | Worst |\n|---|---|---|---|")
    for name, found in ratios.items():
        print(f"| {name} | {len(found)} | {geometric_mean(found):.2f} | {max(found):.2f} |")
    return any(geometric_mean(found) > 1 for found in ratios.values())


if __name__ == "__main__":
    sys.exit(main())
