"""The constants of the closed-form estimate. They rank solutions, and promise no time.

The clocks and HBM's rate are the cycle model's. The rest are fitted to its times.
"""

from dataclasses import dataclass, replace
from types import MappingProxyType


@dataclass(frozen=True)
class Costs:
    """Times are in cycles, and rates in bytes a cycle, unless a name says otherwise."""

    peak_mhz: float
    busy_mhz: float  # with the matrix pipes always busy
    hbm_bytes_per_us: float
    launch_us: float
    miss_rate: float  # of L2 misses, on the whole chip
    store_rate: float  # on the whole chip
    load_rate: float  # of one CU
    cu_store_rate: float
    lds_rate: float
    latency: float  # of a load
    direct_lookahead: float  # steps that a load to LDS has, beyond those of its spare buffers
    crowding: float  # the time of a step over that of its MFMAs, at best
    issue_leak: float  # the share of a wave's other instructions that its MFMAs fail to hide
    lds_write_dword: float
    step_gap: float  # of a step's barriers and waits
    guarded_load: float  # for each load of a partial step
    set_up: float  # of a workgroup, until its first loads are back
    result: float  # for each of a lane's results
    rounding: float  # more, where bf16 takes several instructions
    slice_sum: float  # for each result and further LocalSplitU slice
    helper: float  # of one round of a helper kernel
    helper_copy: float  # more, for each part that it adds
    hand_over: float  # of a part to another workgroup
    serial_sum: float


_GFX942 = Costs(
    peak_mhz=2100,
    busy_mhz=1150,
    hbm_bytes_per_us=5.3e6,
    launch_us=2.0,
    miss_rate=2500,
    store_rate=2500,
    load_rate=42,
    cu_store_rate=64,
    lds_rate=128,
    latency=800,
    direct_lookahead=0.5,
    crowding=1.02,
    issue_leak=0.05,
    lds_write_dword=5,
    step_gap=60,
    guarded_load=150,
    set_up=2500,
    result=12,
    rounding=12,
    slice_sum=16,
    helper=2500,
    helper_copy=200,
    hand_over=2000,
    serial_sum=900,
)
_GFX950 = replace(
    _GFX942,
    peak_mhz=2400,
    busy_mhz=1540,
    hbm_bytes_per_us=8.0e6,
    miss_rate=3300,
    store_rate=3300,
    lds_rate=256,
)
COSTS = MappingProxyType({"gfx942": _GFX942, "gfx950": _GFX950})
