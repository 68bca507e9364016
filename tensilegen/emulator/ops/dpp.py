"""DPP: an instruction's first source comes from another lane."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

import numpy as np

from tensilegen.emulator.arrays import LANES, Array
from tensilegen.emulator.instructions import Decoded, UnsupportedError
from tensilegen.emulator.waves import WaveGroup

_NO_LANE = -1
_ROW, _COLUMN = LANES & ~15, LANES & 15
# The lane that each lane reads, by control and its number.
_CONTROLS: Mapping[str, Callable[[int], Array]] = MappingProxyType(
    {
        "row_shl": lambda n: np.where(_COLUMN + n < 16, LANES + n, _NO_LANE),
        "row_shr": lambda n: np.where(n <= _COLUMN, LANES - n, _NO_LANE),
        "row_ror": lambda n: _ROW + (_COLUMN - n) % 16,
        "row_mirror": lambda _: LANES ^ 15,
        "row_half_mirror": lambda _: LANES ^ 7,
        "row_newbcast": lambda n: _ROW + n,
        "row_bcast": lambda n: np.where(n < LANES, (LANES & ~n) - 1, _NO_LANE),
        "wave_shl": lambda _: np.where(LANES < 63, LANES + 1, _NO_LANE),
        "wave_shr": lambda _: LANES - 1,
        "wave_rol": lambda _: (LANES + 1) % 64,
        "wave_ror": lambda _: (LANES - 1) % 64,
    }
)


class Dpp:
    def __init__(self, decoded: Decoded) -> None:
        self._source = _source_lanes(decoded)
        rows, banks = decoded.number("row_mask"), decoded.number("bank_mask")
        self._unmasked = (rows >> LANES // 16) & (banks >> LANES // 4 % 4) & 1 != 0
        self._reads_zero = "bound_ctrl" in decoded.modifiers

    def fetch(self, group: WaveGroup, values: Array) -> Array:
        fetched: Array = values[:, self._source] * self._has_source(group)
        return fetched

    def written_lanes(self, group: WaveGroup) -> Array | None:
        lanes: Array = group.lanes() & self._unmasked
        if not self._reads_zero:
            lanes &= self._has_source(group)
        return None if lanes.all() else lanes

    def _has_source(self, group: WaveGroup) -> Array:
        found: Array = group.lanes()[:, self._source] & (self._source != _NO_LANE)
        return found


def _source_lanes(decoded: Decoded) -> Array:
    if "quad_perm" in decoded.modifiers:
        lanes: Array = (LANES & ~3) + np.array(decoded.flags("quad_perm"))[LANES & 3]
        return lanes
    for control, number in decoded.modifiers.items():
        if control in _CONTROLS:
            return _CONTROLS[control](int(number or "0", 0))
    raise UnsupportedError("this DPP control")
