"""The GPUs: their CUs, clocks and memory systems.

docs/cycle-model.md gives each figure's source. benchmarks/calibration.py fits those so marked.
"""

from dataclasses import dataclass, replace
from types import MappingProxyType

from tensilegen.isa.arithmetic import ceil_div

L2_BYTES = 4 << 20  # of each XCD
INFINITY_CACHE_BYTES = 256 << 20
_USUAL_LDS_BYTES = {"gfx942": 8, "gfx950": 16}  # for each MFMA cycle, with that wave tile


@dataclass(frozen=True, kw_only=True)
class Device:
    name: str
    arch: str
    compute_units: int
    xcds: int
    peak_mhz: float  # with the matrix pipes idle
    busy_mhz: float  # at the power cap, with them always busy with 16x16 bf16 MFMAs
    hbm_tb_s: float  # peak
    hbm_share: float  # of that, which a stream of loads achieves
    cache_tb_s: float  # from the Infinity Cache
    write_tb_s: float  # fitted
    miss_ns: float  # fitted: from the Infinity Cache, beyond an L2 hit
    launch_us: float  # fitted: of each kernel, beside the time of its waves
    l1_sets: int  # lines in the same set are served in turn
    # The fall of the clock for each busy cycle, over that for bf16 and for 16x16.
    power_8_bit: float
    power_f16: float = 1.12
    power_4_bit: float = 1.31  # fitted
    power_32x32: float = 1.06  # fitted
    power_lds: float = 0.15  # fitted: the share of a 256x256 bf16 loop's that goes into LDS reads
    hbm_ns: float = 115  # fitted: from HBM, beyond the Infinity Cache
    lines_awaited: float = 18  # fitted: a wave goes on when the slowest of so many has come
    queueing: float = 0.52  # fitted: the share of the misses in flight that a new one waits behind

    @property
    def hbm_bytes_per_us(self) -> float:
        return 1e6 * self.hbm_tb_s * self.hbm_share

    @property
    def xcd_groups(self) -> int:
        """The best WorkGroupMappingXCC, which must be a power of two."""
        return self.xcds & -self.xcds

    def mfma_power(self, bits: int, *, f16: bool, m: int, lds_bytes: float) -> float:
        """Of a loop of MFMAs with m rows, whose wider input has so many bits.

        `lds_bytes` are read for each of their cycles. It is 1 for bf16 in wave tiles of 128x128.
        """
        by_width = self.power_4_bit if bits < 8 else self.power_8_bit if bits == 8 else 1
        mfma = (self.power_f16 if f16 else by_width) * (self.power_32x32 if m == 32 else 1)
        lds = lds_bytes / _USUAL_LDS_BYTES[self.arch]
        return (1 - self.power_lds) * mfma + self.power_lds * lds

    def megahertz(self, load: float) -> float:
        """At the power cap. `load` is the matrix pipes' busy share times their `mfma_power`."""
        return self.peak_mhz - (self.peak_mhz - self.busy_mhz) * load

    def partition(self, count: int) -> "Device":
        """So many of its CUs, with their share of the memory system."""
        share = min(count / self.compute_units, 1)
        return replace(
            self,
            compute_units=count,
            xcds=min(ceil_div(count * self.xcds, self.compute_units), self.xcds),
            hbm_tb_s=share * self.hbm_tb_s,
            cache_tb_s=share * self.cache_tb_s,
            write_tb_s=share * self.write_tb_s,
        )


MI300X = Device(
    name="mi300x",
    arch="gfx942",
    compute_units=304,
    xcds=8,
    peak_mhz=2100,
    busy_mhz=1150,
    hbm_tb_s=5.3,
    hbm_share=0.8,
    cache_tb_s=11.9,
    write_tb_s=2.15,
    miss_ns=166,
    launch_us=0.97,
    l1_sets=4,
    power_8_bit=1.12,
)
MI325X = replace(MI300X, name="mi325x", busy_mhz=1290, hbm_tb_s=6.0)
MI300A = replace(MI300X, name="mi300a", compute_units=228, xcds=6, cache_tb_s=8.9)
MI308X = replace(
    MI300X, name="mi308x", compute_units=80, xcds=4, peak_mhz=1420, busy_mhz=1420, cache_tb_s=6.0
)
MI355X = Device(
    name="mi355x",
    arch="gfx950",
    compute_units=256,
    xcds=8,
    peak_mhz=2400,
    busy_mhz=1510,  # fitted
    hbm_tb_s=8.0,
    hbm_share=0.9,
    cache_tb_s=11.9,
    write_tb_s=3.96,
    miss_ns=254,
    launch_us=2.4,
    l1_sets=1,  # its published loops are not slowed by strides that are powers of two
    power_8_bit=0.88,
)
MI350X = replace(MI355X, name="mi350x", peak_mhz=2200, busy_mhz=1080)  # the latter fitted
CALIBRATED = (MI300X, MI355X, MI350X)  # the others borrow their fitted constants
DEVICES = MappingProxyType(
    {each.name: each for each in (MI300X, MI325X, MI300A, MI308X, MI355X, MI350X)}
)
