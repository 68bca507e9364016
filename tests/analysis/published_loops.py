"""Loops of the shapes whose efficiency on hardware AMD's Gluon tutorials publish.

Each is one K step of a 256x256x64 bf16 tile, in four regions of a quadrant each. They are written
from the published descriptions, compute nothing useful, and use no part of our generator.
"""

from dataclasses import dataclass

import numpy as np

from tensilegen.analysis.compute_unit import replay
from tensilegen.analysis.constants import CONSTANTS
from tensilegen.analysis.locality import Traffic
from tensilegen.analysis.memory import memory_share
from tensilegen.analysis.rounds import Round
from tensilegen.analysis.tracing import shortest_and_longest
from tensilegen.isa.targets import TARGETS

STEPS, REGIONS = 10, 4
STEP_BYTES = 64 * 1024
TRAFFIC = Traffic(
    past_l2=0.19, from_hbm=0.06
)  # an XCD's tiles lie four high, as in the published kernels


@dataclass(frozen=True)
class Loop:
    name: str
    arch: str
    published: float
    interleaved: bool = True
    waves: int = 4


LOOPS = (
    Loop("four waves, ds_write, not interleaved", "gfx942", 0.70, interleaved=False),
    Loop("four waves, ds_write", "gfx942", 0.909),
    Loop("four waves, direct to LDS", "gfx950", 0.984),
    Loop("eight waves in two groups, ds_write", "gfx942", 0.997, waves=8),
)


def _mfmas(loop, count):
    name, width = ("16x16x16", 2) if loop.arch == "gfx942" else ("16x16x32", 4)
    inputs = f"v[8:{7 + width}]"
    tiles = (f"a[{4 * (n % 16)}:{4 * (n % 16) + 3}]" for n in range(count))
    return [f"v_mfma_f32_{name}_bf16 {tile}, {inputs}, {inputs}, {tile}" for tile in tiles]


def _reads(count):
    return [
        f"ds_read_b128 v[{16 + 4 * n}:{19 + 4 * n}], v2 offset:{1024 * n}" for n in range(count)
    ]


def _refills(loop, region):
    """For each 16 bytes of a lane: what stages them, and what fetches the next."""
    count = 16 // loop.waves
    for n in range(count):
        place, first = (region * count + n) * loop.waves * 1024, 48 + 4 * (region * count + n)
        offset, data = f"s{16 + region * count + n}", f"v[{first}:{first + 3}]"
        if loop.arch == "gfx950":
            yield (
                [f"s_add_u32 m0, s33, {place}"],
                [f"buffer_load_dwordx4 v2, s[12:15], {offset} offen lds"],
            )
        else:
            unrefilled = 0 if loop.interleaved and loop.waves == 4 else n
            wait = f"s_waitcnt vmcnt({REGIONS * count - 1 - unrefilled})"
            write = f"ds_write_b128 v2, {data} offset:{place}"
            yield [wait, write], [f"buffer_load_dwordx4 {data}, v2, s[12:15], {offset} offen"]


def _region(loop, region):
    mfmas = _mfmas(loop, (256 if loop.arch == "gfx942" else 128) // loop.waves)
    reads = _reads(8 if loop.waves == 4 else 6)
    stages, fetches = zip(*_refills(loop, region), strict=True)
    landed = " vmcnt(20)" * (loop.arch == "gfx950")
    meet = [f"s_waitcnt{landed} lgkmcnt(0)", "s_barrier"]
    clump = [*reads, *(line for lines in stages + fetches for line in lines)]
    if loop.waves == 8:
        return [*mfmas, "s_setprio 1", "s_barrier", *clump, "s_setprio 0", *meet]
    if not loop.interleaved:
        return [*mfmas, *clump, *meet]
    # A read for each eighth of a region's first half, then a refill for each 64 cycles or more.
    spread = [[read] for read in reads]
    spread += [lines for pair in zip(stages, fetches, strict=True) for lines in pair]
    gap = len(mfmas) // len(spread)
    return [
        *(line for n, lines in enumerate(spread) for line in (*lines, *mfmas[n * gap :][:gap])),
        *meet,
    ]


def body(loop):
    late = ["s_cmp_lt_u32 s33, 4096", "s_cbranch_scc1 loop", "s_barrier"] * (loop.waves == 8)
    early = ["s_cmp_ge_u32 s33, 4096", "s_cbranch_scc1 end", "s_barrier"] * (loop.waves == 8)
    lines = [
        "v_lshlrev_b32 v2, 4, v0; s_nop 1; v_readfirstlane_b32 s33, v2",
        *(f"s_mov_b32 s{16 + n}, {n * loop.waves * 1024}" for n in range(64 // loop.waves)),
        f"s_mov_b32 s32, {STEPS}",
        *late,
        "loop:",
        *(line for region in range(REGIONS) for line in _region(loop, region)),
        f"s_add_u32 s12, s12, {STEP_BYTES}; s_addc_u32 s13, s13, 0",
        "s_sub_u32 s32, s32, 1; s_cmp_eq_u32 s32, 0; s_cbranch_scc0 loop",
        *early,
        "end:",
    ]
    return "\n".join(lines)


def replayed(bench, text, waves=4, resident=1, busy=1.0, **descriptor):
    """A body's round on a chip full of its like. All that it loads counts as A or B."""
    sizes = {"group_segment_fixed_size": STEP_BYTES, "accum_offset": 128, "next_free_vgpr": 192}
    kernel = bench.load(text, **sizes | descriptor)
    spare = np.zeros((STEPS + 1) * STEP_BYTES, np.uint8)
    data = spare[-spare.ctypes.data % 256 :]
    waivers = dict.fromkeys(("lds-race", "hazard", "wait"), "only the timing matters")
    result = bench.run(kernel, data, waves=waves, waivers=waivers, trace=True).result
    trace, _ = shortest_and_longest(bench.arch, result, lambda _: True)
    device = TARGETS[bench.arch].device
    megahertz = device.megahertz(busy)
    supply = memory_share(device, device.compute_units, TRAFFIC, megahertz)
    return Round(replay([trace.waves] * resident, CONSTANTS[bench.arch], supply), trace.marks)


def efficiency(bench, loop):
    return replayed(bench, body(loop), loop.waves, busy=loop.published).steady.busy
