"""Infinite loops: an iteration changed no register, and no other wave made progress."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from tensilegen.emulator.instructions import Instruction
from tensilegen.emulator.waves import WaveGroup


@dataclass
class _Iteration:
    progress: int
    scalars: bytes
    vectors: bytes | None = None  # costly, so kept only once the scalars have repeated


class SpinDetector:
    def __init__(self) -> None:
        self._iterations: WeakKeyDictionary[WaveGroup, dict[int, _Iteration]] = WeakKeyDictionary()
        self._stuck: WeakKeyDictionary[WaveGroup, tuple[int, Instruction]] = WeakKeyDictionary()

    def repeats(self, group: WaveGroup, branch: Instruction) -> bool:
        """Note a backward branch. True if the group is just as it was when it last took it."""
        iterations = self._iterations.setdefault(group, {})
        progress, scalars = group.launch.run.progress, group.scalars.tobytes()
        last = iterations.get(branch.address)
        if last is None or (last.progress, last.scalars) != (progress, scalars):
            iterations[branch.address] = _Iteration(progress, scalars)
            return False
        previous, last.vectors = last.vectors, group.v.tobytes()
        if previous != last.vectors:
            return False
        self._stuck[group] = (progress, branch)
        return True

    def is_stuck(self, group: WaveGroup) -> bool:
        """Whether it repeats, and nothing has happened since."""
        return group in self._stuck and self._stuck[group][0] == group.launch.run.progress

    def branch(self, group: WaveGroup) -> Instruction:
        return self._stuck[group][1]
