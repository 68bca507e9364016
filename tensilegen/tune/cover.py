"""Chooses a few kernels that together serve many shapes well."""

from collections.abc import Sequence

import numpy as np

from tensilegen.select.kernel_times import Number
from tensilegen.tune.workload import Shape

_UNSERVED = 1e6  # times a shape's best: serving every shape comes before any speed
_EXCHANGE_PASSES = 2


def cover(times: Number, shapes: Sequence[Shape], most: int) -> list[int]:
    """Up to `most` columns of `times`, which has a row for each shape, with the least total.

    A logged shape counts by its calls. Those of a config count alike, each against its own best.
    """
    served = np.isfinite(times).any(axis=1)
    times, calls = times[served].astype(float), np.array([s.calls or 0 for s in shapes])[served]
    if not served.any():
        return []
    best = times.min(axis=1)
    weights = np.where(calls, calls, 1 / best)
    ceiling = _UNSERVED * (weights * best).sum()
    costs = np.minimum(weights[:, None] * times, ceiling)

    def companion(others: list[int]) -> list[int]:
        """The column that adds most to the others, if any adds anything."""
        reached = costs[:, others].min(axis=1, initial=ceiling)
        gains = np.maximum(reached[:, None] - costs, 0).sum(axis=0)
        return [int(gains.argmax())] if gains.any() else []

    chosen: list[int] = []
    while len(chosen) < most and (more := companion(chosen)):
        chosen += more
    # The first choices were compromises, which later ones may have made needless.
    for _ in range(_EXCHANGE_PASSES * len(chosen)):
        chosen = chosen[1:] + companion(chosen[1:])
    return chosen
