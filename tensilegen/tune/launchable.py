"""Asks the runtime's own checks whether a solution, not yet built, could launch a call."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from tensilegen.config.sizes import PACKED, Size, Strides
from tensilegen.derive import Solution
from tensilegen.library.folder import Entry
from tensilegen.library.manifest import kernel_record, solution_record
from tensilegen.runtime import manifest
from tensilegen.runtime.fit import Fit, misfit
from tensilegen.runtime.schedule import schedule_for
from tensilegen.runtime.sketch import Sketch
from tensilegen.runtime.tensors import Tensor

_NO_FILES = Entry("", "unbuilt", dict.fromkeys(("source", "code_object"), ""))


def obstacle(
    solution: Solution, compute_units: int, size: Size, strides: Iterable[Strides]
) -> str | None:
    """The first launch condition that fails, with packed tensors or with any of the strides."""
    stored = _as_stored(solution, compute_units)
    kind = stored.signature
    # A kernel with one fixed activation serves only the calls that ask for it.
    packed = Sketch.of(stored).call(size, ("beta",) * kind.use_beta + kind.activations[:1])
    schedule = schedule_for(stored, size, {})
    for each in sorted({PACKED, *strides}):
        a, b = (
            replace(operand, elements=_strided(operand.elements, each, side, k_first))
            for side, (operand, k_first) in enumerate(
                zip((packed.a, packed.b), kind.k_contiguous, strict=True)
            )
        )
        c, d = (t and _strided(t, each, place) for place, t in ((2, packed.c), (3, packed.d)))
        if found := misfit(
            Fit(stored, replace(packed, a=a, b=b, c=c, d=d), False, schedule), {}, False
        ):
            return found[1]
    return None


@lru_cache(maxsize=4096)
def _as_stored(solution: Solution, compute_units: int) -> manifest.Solution:
    plans = solution.kernel, *solution.helpers.values()
    records = {
        "kernels": [kernel_record(plan, _NO_FILES, 4) for plan in plans],
        "solutions": [solution_record(solution, ())],
    }
    return manifest.on_part(manifest.solutions_of(records, Path()), compute_units)[0]


def _strided(tensor: Tensor, strides: Strides, place: int, transposed: bool = False) -> Tensor:
    if transposed:
        return _strided(tensor.transposed(), strides, place).transposed()
    _, rows, columns = tensor.shape
    leading, batch = max(strides.leading[place], rows), strides.batch[place]
    return replace(tensor, strides=(leading * columns if batch < 0 else batch, 1, leading))
