"""Every number of the cycle model, each with its source.

Cycles are shader clocks. docs/cycle-model.md spells out the short names of the sources.
"""

from dataclasses import dataclass, field, fields, replace
from types import MappingProxyType
from typing import Any

FITTED = "fitted"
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
    line: int = _constant("bytes of an L1 line", "Guide")
    l1_bytes: int = _constant("bytes of L1, which also bound the loads in flight", "Guide, Gluon")
    l1_rate: int = _constant("bytes a cycle through L1", "Gluon")
    l1_sets: int = _constant(
        "sets that share that rate, each with every so many lines", "Guide, Gluon"
    )
    l1_queue: int = _constant("vector memory instructions that a CU can queue", "Gluon")
    l1_latency: int = _constant("cycles of an L1 hit", ASSUMED)
    l2_latency: int = _constant("cycles of an L2 hit", ASSUMED)
    l2_bytes: int = _constant("bytes of an XCD's L2", "AMD")
    l2_rate: float = _constant("bytes a cycle from an XCD's L2", "AMD")
    miss_ns: float = _constant("further time of an L2 miss on an idle chip, ns", FITTED)
    read_share: float = _constant("rate of L2 misses, over HBM's peak", FITTED)
    write_share: float = _constant("rate of stores, over HBM's peak", FITTED)
    hbm_tb_s: float = _constant("HBM's peak, TB/s", "AMD")
    peak_mhz: float = _constant("clock with the matrix pipes idle, MHz", "AMD")
    busy_mhz: float = _constant("clock with them always busy, MHz", "ROCm blog, Gluon")
    launch_us: float = _constant("time of a launch beside its waves', microseconds", FITTED)

    def megahertz(self, busy: float) -> float:
        """Dense GEMM is power-limited: the clock falls as the matrix pipes' busy share rises."""
        return self.peak_mhz - (self.peak_mhz - self.busy_mhz) * busy


FITTED_NAMES = tuple(each.name for each in fields(Constants) if each.metadata["source"] == FITTED)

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
    line=128,
    l1_bytes=32 * 1024,
    l1_rate=64,
    l1_sets=4,
    l1_queue=12,
    l1_latency=120,
    l2_latency=250,
    l2_bytes=4 * 1024 * 1024,
    l2_rate=2048,
    miss_ns=200,
    read_share=0.885,
    write_share=0.424,
    hbm_tb_s=5.3,
    peak_mhz=2100,
    busy_mhz=1150,  # 1207 MHz was measured with the pipes 94% busy
    launch_us=0.6,
)
_MI355X = replace(
    _MI300X,
    mfma_valu=8,
    packed_beside_mfma=False,
    l1_sets=1,  # its published loops are not slowed by strides that are powers of two
    hbm_tb_s=8.0,
    peak_mhz=2400,
    busy_mhz=1540,  # 1605 TFLOPS was measured with the loop 98.4% busy
)
CONSTANTS = MappingProxyType({"gfx942": _MI300X, "gfx950": _MI355X})
CALIBRATED = frozenset({"gfx942"})  # the other target borrows its fitted constants
