"""DirectToLds. A wave's load fills 64 adjacent slots, so the layout permutes global addresses."""

from dataclasses import dataclass

import numpy as np

from tensilegen.derive.lanes import LaneSum, Term
from tensilegen.derive.lds_layout import Layout
from tensilegen.derive.staging import GlobalLoad
from tensilegen.isa.arithmetic import ceil_div, round_up
from tensilegen.isa.targets import WAVE_SIZE


@dataclass(frozen=True)
class DirectToLds:
    """Thread t's part of the i-th load lands in slot i * threads + t, pads aside."""

    loads: tuple[GlobalLoad, ...]  # their registers serve only the tail loop
    origins: tuple[int, ...]  # by origin: the slot of thread 0, from which the prologue derives it
    wave_start: LaneSum
    starts: tuple[int, ...]  # by load: what to add to wave_start
    registers: int


def plan_direct_to_lds(layout: Layout, threads: int) -> DirectToLds:
    unit, slot = layout.slots
    total = layout.lines * layout.line_bytes // slot
    firsts = range(0, total, threads)
    stride = round_up(ceil_div(unit, 4), 2 if unit > 4 else 1)
    origins: dict[bytes, tuple[int, int, int]] = {}
    loads = []
    for index, first in enumerate(firsts):
        address = (first + np.arange(threads)) * slot
        line, rest = np.divmod(
            layout.swizzle(address, address // layout.line_bytes), layout.line_bytes
        )
        byte = rest // slot * unit
        pattern = (line - line[0]).tobytes() + byte.tobytes()
        origin, _, origin_line = origins.setdefault(pattern, (len(origins), first, int(line[0])))
        active = min(threads, total - first)
        loads.append(
            GlobalLoad(int(line[0]) - origin_line, 0, unit, index * stride, active, origin)
        )
    run, between_pads = WAVE_SIZE * slot, layout.line_bytes << layout.pad_shift
    wave_start = [Term(WAVE_SIZE, 0, run)]
    if layout.pad and between_pads < threads * slot:
        wave_start.append(Term(between_pads // slot, 0, layout.pad))
    return DirectToLds(
        tuple(loads),
        tuple(first for _, first, _ in origins.values()),
        LaneSum.of(wave_start),
        tuple(first * slot + first * slot // between_pads * layout.pad for first in firsts),
        len(loads) * stride,
    )
