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
    direct_refill: float  # from a load to LDS landing until its buffer is loaded again
    window: float  # trips to memory, for each L1's worth of loads
    burst: float  # the share of a step's transfer that its last load waits for
    scale_lines: float  # the cost of a line of plain MX scales, over one of an operand
    l1_idle: float  # the share of a step in which one set of staging registers takes no load
    interference: float  # what loads and instructions add to each other, where they take as long
    crowding: float  # the time of a step over that of its MFMAs, at best
    issue_leak: float  # for each other instruction that a wave issues between MFMAs
    lds_write_dword: float
    shuffle: float  # for each dword that is transposed in registers
    step_gap: float  # of a step's barriers and waits
    tail_load: float  # more, for each load of a partial step
    tail_share: float  # and so much of a whole step's time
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
    batch_wait: float  # more, for each batch of its epilogue
    part_wait: float  # more again, for each part
    stream_k_hand_over: float
    stream_k_part: float
    stream_k_batch: float  # for each batch of each part
    sum_read: float  # its time for reading the parts, over that at its share of the cache's rate
    scattered: float  # how much of L2's help Stream-K's shared tiles lose


_GFX942 = Costs(
    lds_rate=128,
    latency=464,
    refill=1.32,
    second_refill=0.238,
    direct_refill=128,
    window=0.846,
    burst=0.51,
    scale_lines=0.761,
    l1_idle=0.231,
    interference=0.0841,
    crowding=1.09,
    issue_leak=0.716,
    lds_write_dword=10,
    shuffle=22.8,
    step_gap=15.6,
    tail_load=140,
    tail_share=0.0523,
    set_up=3100,
    set_up_crowded=110,
    set_up_scales=659,
    fill=0.963,
    result=2.77,
    store=37.3,
    slice_sum=16.8,
    helper=606,
    helper_workgroup=514,
    helper_copy=242,
    hand_over=1550,
    batch_wait=540,
    part_wait=331,
    stream_k_hand_over=2150,
    stream_k_part=780,
    stream_k_batch=494,
    sum_read=1.03,
    scattered=0.503,
)
_GFX950 = replace(_GFX942, lds_rate=256)
COSTS = MappingProxyType({"gfx942": _GFX942, "gfx950": _GFX950})
