"""The GPUs: their clocks and memory systems. docs/cycle-model.md gives the sources."""

from dataclasses import dataclass
from types import MappingProxyType


@dataclass(frozen=True)
class Device:
    name: str
    peak_mhz: float  # with the matrix pipes idle
    busy_mhz: float  # with them always busy, at the power cap
    hbm_tb_s: float  # peak
    l1_sets: int  # lines in the same set are served in turn
    read_share: float = 0.885  # of HBM's peak, for L2 misses
    write_share: float = 0.424  # of HBM's peak, for stores
    miss_ns: float = 200  # further latency of an L2 miss on an idle chip
    launch_us: float = 0.6

    def megahertz(self, busy: float) -> float:
        """Dense GEMM is power-limited: the clock falls as the matrix pipes' busy share rises."""
        return self.peak_mhz - (self.peak_mhz - self.busy_mhz) * busy


MI300X = Device("mi300x", peak_mhz=2100, busy_mhz=1150, hbm_tb_s=5.3, l1_sets=4)
MI355X = Device("mi355x", peak_mhz=2400, busy_mhz=1540, hbm_tb_s=8.0, l1_sets=1)
DEFAULT_DEVICES = MappingProxyType({"gfx942": MI300X, "gfx950": MI355X})
