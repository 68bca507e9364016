"""Loops that cannot end: they come round with no register changed and no news from outside."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from tensilegen.emulator.instructions import Instruction
from tensilegen.emulator.waves import Group


@dataclass
class _Lap:
    progress: int
    scalars: bytes
    vectors: bytes | None = None  # costly, so kept only once the scalars have repeated


class SpinWatch:
    def __init__(self) -> None:
        self._laps: WeakKeyDictionary[Group, dict[int, _Lap]] = WeakKeyDictionary()
        self._stuck: WeakKeyDictionary[Group, tuple[int, Instruction]] = WeakKeyDictionary()

    def lap(self, group: Group, branch: Instruction) -> bool:
        """Note a backward branch. True if the group is just as it was when it last took it."""
        laps = self._laps.setdefault(group, {})
        progress, scalars = group.dispatch.world.progress, group.scalars.tobytes()
        last = laps.get(branch.address)
        if last is None or (last.progress, last.scalars) != (progress, scalars):
            laps[branch.address] = _Lap(progress, scalars)
            return False
        previous, last.vectors = last.vectors, group.v.tobytes()
        if previous != last.vectors:
            return False
        self._stuck[group] = (progress, branch)
        return True

    def is_stuck(self, group: Group) -> bool:
        """Whether it repeats, and nothing has happened since."""
        return group in self._stuck and self._stuck[group][0] == group.dispatch.world.progress

    def branch(self, group: Group) -> Instruction:
        return self._stuck[group][1]
