"""How LDS serves an instruction: in phases, each a fixed group of lanes.

A phase takes as many cycles as the most distinct dwords that it wants from one bank.
Sources: the AMDGPU kernel optimization guide in nod-ai/amd-shark-ai and the phase measurements in
HazyResearch/HipKittens. Neither confirms the groups of ds_read_b96 and ds_write_b64 on gfx942, nor
those of ds_write_b32, ds_write_b128 and the transposed reads on gfx950; they follow their nearest
measured neighbour.
"""

from dataclasses import dataclass
from types import MappingProxyType

Groups = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Phases:
    banks: int
    groups: Groups


def _runs(length: int) -> Groups:
    return tuple(tuple(range(start, start + length)) for start in range(0, 64, length))


def _quads(*starts: tuple[int, ...]) -> Groups:
    """Groups made of runs of four lanes, the same in each half of the wave."""
    return tuple(
        tuple(half + start + lane for start in group for lane in range(4))
        for half in (0, 32)
        for group in starts
    )


_EIGHT_PHASES = Phases(32, _quads((0, 20), (4, 16), (8, 28), (12, 24)))
_WRITES = {4: Phases(32, _runs(32)), 8: Phases(32, _runs(16)), 16: Phases(32, _runs(8))}
_READS = MappingProxyType(
    {
        "gfx942": {4: Phases(32, _runs(32)), 8: Phases(32, _runs(16)), 16: _EIGHT_PHASES},
        "gfx950": {
            4: Phases(64, _runs(64)),
            8: Phases(64, _runs(32)),
            16: Phases(64, _quads((0, 12, 20, 24), (4, 8, 16, 28))),
        },
    }
)


def phases(target: str, lane_bytes: int, *, write: bool) -> Phases:
    """The phases of a read or write of `lane_bytes` a lane. Narrower than a dword counts as one."""
    if lane_bytes == 12:
        return _WRITES[16] if write else _EIGHT_PHASES
    return (_WRITES if write else _READS[target])[max(lane_bytes, 4)]
