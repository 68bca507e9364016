"""The constants of the closed-form estimate. They rank solutions, and promise no time.

Those of the chip are the cycle model's. Those of our kernels are fitted to its times.
"""

from dataclasses import dataclass, replace
from types import MappingProxyType

LINE_BYTES = 128
L1_BYTES = 32 * 1024  # which also bound the loads in flight
L1_RATE = 64  # bytes a cycle


@dataclass(frozen=True)
class Costs:
    """Times are in cycles, unless a name says otherwise."""

    # The chip.
    peak_mhz: float
    busy_mhz: float  # with the matrix pipes always busy
    hbm_bytes_per_us: float
    read_share: float  # of that, for L2 misses
    write_share: float
    launch_us: float
    l1_sets: int  # lines that share one are served in turn
    lds_rate: float  # bytes a cycle
    # The kernels.
    latency: float  # of a load, on an idle chip
    refill: float  # how much of a step's ds_writes delays the next loads
    direct_lookahead: float  # steps that a load to LDS has, beyond those of its spare buffers
    crowding: float  # the time of a step over that of its MFMAs, at best
    issue_leak: float  # the share of a wave's other instructions that its MFMAs fail to hide
    lds_write_dword: float
    step_gap: float  # of a step's barriers and waits
    one_buffer_gap: float  # more, with a single LDS buffer
    guarded_load: float  # for each load of a partial step
    set_up: float  # of a workgroup, beside its steps and its stores
    set_up_crowded: float  # more, for each workgroup on the CU
    fill: float  # steps' worth of loads before the first MFMA
    result: float  # for each of a lane's results
    rounding: float  # more, where bf16 takes several instructions
    store: float  # for each store of a wave
    slice_sum: float  # for each result and further LocalSplitU slice
    helper: float  # of one round of a helper kernel
    helper_copy: float  # more, for each part that it adds
    hand_over: float  # of the parts to the workgroup that adds them
    serial_sum: float  # of each of its loads of a part
    scattered: float  # how much of L2's help Stream-K's shared tiles lose


_GFX942 = Costs(
    peak_mhz=2100,
    busy_mhz=1150,
    hbm_bytes_per_us=5.3e6,
    read_share=0.885,
    write_share=0.424,
    launch_us=0.6,
    l1_sets=4,
    lds_rate=128,
    latency=680,
    refill=0.5,
    direct_lookahead=0.5,
    crowding=1.02,
    issue_leak=0.1,
    lds_write_dword=6,
    step_gap=80,
    one_buffer_gap=60,
    guarded_load=150,
    set_up=2400,
    set_up_crowded=400,
    fill=1,
    result=10,
    rounding=12,
    store=30,
    slice_sum=16,
    helper=2200,
    helper_copy=250,
    hand_over=3000,
    serial_sum=900,
    scattered=0.9,
)
_GFX950 = replace(
    _GFX942, peak_mhz=2400, busy_mhz=1540, hbm_bytes_per_us=8.0e6, l1_sets=1, lds_rate=256
)
COSTS = MappingProxyType({"gfx942": _GFX942, "gfx950": _GFX950})
