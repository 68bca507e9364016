"""The constants of the closed-form estimate. They rank solutions, and promise no time.

They are fitted to the cycle model's times by benchmarks/estimate_fit.py.
"""

from dataclasses import dataclass, replace
from types import MappingProxyType


@dataclass(frozen=True)
class Costs:
    """Times are in cycles, unless a name says otherwise."""

    lds_rate: float  # bytes a cycle
    latency: float  # of a load, besides
    refill: float  # the share of a step's ds_writes and shuffles that delays the next loads
    second_refill: float  # the same, with a second set of staging registers
    crowding: float  # the time of a step over that of its MFMAs, at best
    issue_leak: float  # for each other instruction that a wave issues between MFMAs
    lds_write_dword: float
    shuffle: float  # for each dword that is transposed in registers
    step_gap: float  # of a step's barriers and waits
    guarded_load: float  # more, for each load of a partial step
    guarded_share: float  # and so much of a whole step's time
    set_up: float  # of a workgroup, beside its steps and its stores
    set_up_crowded: float  # more, for each workgroup on the CU
    set_up_scales: float  # more again, with MX scales
    fill: float  # steps' worth of loads before the first MFMA
    result: float  # for each of a lane's results
    store: float  # for each store of a wave
    slice_sum: float  # for each result and further LocalSplitU slice
    helper: float  # of a helper kernel
    helper_workgroup: float  # more, for each of its workgroups on a CU
    helper_copy: float  # more, for each part that it adds
    hand_over: float  # of the parts to the workgroup that adds them
    serial_sum: float  # of each of its loads of a part
    scattered: float  # how much of L2's help Stream-K's shared tiles lose


_GFX942 = Costs(
    lds_rate=128,
    latency=342,
    refill=1.09,
    second_refill=0.321,
    crowding=1,
    issue_leak=0.76,
    lds_write_dword=4.15,
    shuffle=15.3,
    step_gap=63.7,
    guarded_load=149,
    guarded_share=0.232,
    set_up=2560,
    set_up_crowded=157,
    set_up_scales=540,
    fill=0.882,
    result=12.5,
    store=9.18,
    slice_sum=20.2,
    helper=1590,
    helper_workgroup=543,
    helper_copy=192,
    hand_over=2300,
    serial_sum=1500,
    scattered=0.9,
)
_GFX950 = replace(_GFX942, lds_rate=256)
COSTS = MappingProxyType({"gfx942": _GFX942, "gfx950": _GFX950})
