"""The timings of a compute unit, each with its source.

Cycles are shader clocks. docs/cycle-model.md spells out the short names of the sources.
"""

from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any

ASSUMED = "assumed"


def _constant(meaning: str, source: str) -> Any:
    return field(metadata={"meaning": meaning, "source": source})


@dataclass(frozen=True)
class Constants:
    issue: int = _constant("cycles between two instructions of a wave", "Profiler")
    slow_valu: int = _constant("cycles of a transcendental or a 32-bit multiply", "LLVM")
    branch: int = _constant("cycles of a branch that is taken", ASSUMED)
    barrier: int = _constant("cycles from the last arrival at a barrier to its release", ASSUMED)
    mfma_valu: int = _constant("cycles for which an XDL MFMA holds the VALU", "Calculator, Gluon")
    packed_beside_mfma: bool = _constant("whether packed f32 VALU overlaps an MFMA", "Gluon")
    lds_latency: int = _constant("cycles from an LDS access to its data", "Guide, Gluon")
    lds_queue: int = _constant("LDS instructions that a pair of SIMDs can queue", "Gluon")
    lds_path: int = _constant("bytes a cycle between LDS and a pair of SIMDs", "Gluon")
    lds_write_dword: int = _constant("cycles that a ds_write holds its wave, a dword", "Gluon")
    scalar_latency: int = _constant("cycles of a scalar cache hit", ASSUMED)
    l1_queue: int = _constant("vector memory instructions that a CU can queue", "Gluon")
    l1_latency: int = _constant("cycles of an L1 hit", ASSUMED)
    l2_latency: int = _constant("cycles of an L2 hit", ASSUMED)
    l2_rate: float = _constant("bytes a cycle from an XCD's L2", "AMD")


_MI300X = Constants(
    issue=4,
    slow_valu=16,
    branch=16,
    barrier=8,
    mfma_valu=4,
    packed_beside_mfma=True,
    lds_latency=64,
    lds_queue=8,
    lds_path=128,
    lds_write_dword=4,
    scalar_latency=40,
    l1_queue=12,
    l1_latency=120,
    l2_latency=250,
    l2_rate=2048,
)
_MI355X = replace(
    _MI300X,
    mfma_valu=8,
    packed_beside_mfma=False,
)
CONSTANTS = MappingProxyType({"gfx942": _MI300X, "gfx950": _MI355X})
