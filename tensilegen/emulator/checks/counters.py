"""Which memory operations of a wave may still be outstanding, and who touches their registers."""

from collections.abc import Iterator
from typing import NamedTuple

from tensilegen.emulator.faults import Violation
from tensilegen.emulator.instructions import Decoded, register_name, registers_in

Queue = tuple[Decoded, ...]  # oldest first

# Far more than either counter holds. It only bounds the queue of a loop that never waits.
DEEPEST_QUEUE = 256


class Outstanding(NamedTuple):
    """How many of a wave's latest operations of each kind may not have completed."""

    lds_accesses: int
    loads_to_lds: int
    shared: int  # those for which `is_shared` holds


def is_shared(decoded: Decoded) -> bool:
    """Whether the completion of a vector memory operation matters to other waves."""
    if decoded.opcode.access == "cache":
        return decoded.name == "buffer_wbl2"
    return decoded.opcode.access != "load" or decoded.device_scope


class Counters:
    """A wave's vmcnt and lgkmcnt, as the operations that they count."""

    def __init__(self, vm: Queue, lgkm: Queue, first_agpr: int) -> None:
        self.vm = vm
        self.lgkm = lgkm
        self._first_agpr = first_agpr
        self._loading = self._destinations()

    def outstanding(self) -> Outstanding:
        return Outstanding(
            sum(op.opcode.unit == "lds" and op.opcode.access != "permute" for op in self.lgkm),
            sum(op.opcode.to_lds for op in self.vm),
            sum(map(is_shared, self.vm)),
        )

    def issue(self, decoded: Decoded) -> Iterator[Violation]:
        if (decoded.reads | decoded.writes) & self._loading:
            yield from self._races(decoded)
        if decoded.name == "s_waitcnt":
            field = decoded.instruction.field
            self.vm = _after_wait(self.vm, field(0, 4) | field(14, 2) << 4)
            self.lgkm = _after_wait(self.lgkm, field(8, 4))
            self._loading = self._destinations()
        elif counters := decoded.opcode.counters:
            if "vmcnt" in counters:
                self.vm = (*self.vm[-DEEPEST_QUEUE:], decoded)
            if "lgkmcnt" in counters:
                self.lgkm = (*self.lgkm[-DEEPEST_QUEUE:], decoded)
            self._loading |= decoded.writes

    def _destinations(self) -> int:
        registers = 0
        for operation in self.vm + self.lgkm:
            registers |= operation.writes
        return registers

    def _races(self, decoded: Decoded) -> Iterator[Violation]:
        for load in self.vm + self.lgkm:
            read = decoded.reads & load.writes
            # Loads that return in order cannot overtake each other.
            queued = load.opcode.in_order and decoded.opcode.in_order
            queued = queued and load.opcode.counters == decoded.opcode.counters
            if clash := read or (0 if queued else decoded.writes & load.writes):
                name = register_name(next(registers_in(clash)), self._first_agpr)
                message = (
                    f"{name} is {'read' if read else 'overwritten'} while a load to it may be"
                    f" outstanding; wait on {' and '.join(load.opcode.counters)}"
                )
                yield Violation("wait", decoded.instruction, message, str(load.instruction))


def _after_wait(queue: Queue, count: int) -> Queue:
    """What a wait for at most `count` operations does not prove complete."""
    if count == 0:
        return ()
    later, left = 0, []
    for operation in reversed(queue):
        if later < count or not operation.opcode.in_order:
            left.append(operation)
        # Whether a cache operation raises the counter is not documented, so nothing may lean on it.
        later += operation.opcode.in_order and operation.opcode.access != "cache"
    return tuple(reversed(left))
