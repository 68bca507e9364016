"""The measured times of the corpus, and the fixed split of their shapes into two halves.

The model is fitted, and libraries are tuned, on one half. Figures are scored on the other.
"""

import csv
import hashlib
from dataclasses import dataclass

from benchmarks.peers import corpus

TOKEN_RANGES = {"up to 64": 64, "up to 1,024": 1024, "above": 2**32}


@dataclass(frozen=True)
class Timing:
    size: tuple  # M, N, batch, K, with the weights as A: so M counts outputs, and N tokens
    microseconds: float
    record: dict

    @property
    def scored(self):
        """All the rows of one weight shape fall in the same half."""
        m, _, _, k = self.size
        return bool(hashlib.sha256(f"{m}x{k}".encode()).digest()[0] & 1)

    @property
    def token_range(self):
        return next(name for name, most in TOKEN_RANGES.items() if self.size[1] <= most)


def _read(name, m, n):
    with (corpus() / "timings" / name).open(newline="") as file:
        return [
            Timing((int(row[m]), int(row[n]), 1, int(row["K"])), float(row["microseconds"]), row)
            for row in csv.DictReader(file)
        ]


def aiter_timings(arch, compute_units):
    """The winners of AITER's tuning runs, whichever library each came from."""
    where = arch, str(compute_units)
    rows = _read("aiter.csv", "N", "M")
    return [row for row in rows if (row.record["arch"], row.record["cu_count"]) == where]


def mi350x_timings():
    return _read("mi350x.csv", "M", "N")
