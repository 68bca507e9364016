"""Insert s_waitcnt as late, and for as little, as every path allows. Runs on physical registers.

An operation in flight is known by its mask: the registers it will write and, above those, the LDS
buffers it touches. To wait for one that has n later operations behind it, the count is n.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from tensilegen.codegen.passes.flow import ControlFlow, control_flow, solve_forward
from tensilegen.codegen.passes.program import (
    PHYSICAL_BITS,
    MachineBlock,
    MachineInstr,
    MachineOperand,
    MachineProgram,
)
from tensilegen.codegen.passes.syntax import read_line
from tensilegen.isa.instructions import MAX_LGKMCNT, MAX_VMCNT

# A field of all ones means "do not wait", so the largest count that waits is one less.
_VM_CAP, _LGKM_CAP = MAX_VMCNT - 1, MAX_LGKMCNT - 1


class _Pending(NamedTuple):
    """What may be in flight on one counter."""

    # Youngest first. Each also holds the masks before it, since only the youngest operation on a
    # register matters; a loop's older copies of the same operations then change nothing.
    by_age: tuple[int, ...] = ()
    unordered: int = 0  # only a count of 0 proves that these have arrived
    busy: bool = False  # anything at all, stores included


class _Wait(NamedTuple):
    vmcnt: int | None
    lgkmcnt: int | None


_State = tuple[_Pending, _Pending]
_IDLE = (_Pending(), _Pending())
_NO_WAIT = _Wait(None, None)


class _Counter:
    """One counter, on the way through a block."""

    def __init__(self, pending: _Pending, cap: int) -> None:
        self.by_age = list(pending.by_age)
        self.unordered = pending.unordered
        self.busy = pending.busy
        self.cap = cap
        self.mask = reduce(or_, self.by_age, self.unordered)
        self.issued = 0

    def issue(self, mask: int, in_order: bool) -> None:
        self.busy = True
        self.mask |= mask
        if in_order:
            self.by_age.insert(0, mask)
            self.issued += 1
        else:
            self.unordered |= mask

    def count_for(self, mask: int) -> int | None:
        """The largest count that completes everything which overlaps `mask`."""
        if not mask & self.mask:
            return None
        if mask & self.unordered:
            return 0
        return next(age for age, other in enumerate(self.by_age) if other & mask)

    def retire(self, count: int) -> None:
        del self.by_age[count:]
        self.mask = reduce(or_, self.by_age, self.unordered)

    def wait(self, count: int | None) -> int | None:
        """Returns the count as an s_waitcnt can hold it."""
        if count is None:
            return None
        if count == 0:
            self.unordered, self.busy = 0, False
        self.retire(min(count, self.cap))
        return min(count, self.cap)

    def pending(self) -> _Pending:
        by_age = [*self.by_age[: self.cap], reduce(or_, self.by_age[self.cap :], 0)]
        return _Pending(_cumulative(by_age), self.unordered, self.busy)


def _cumulative(by_age: Iterable[int]) -> tuple[int, ...]:
    masks = tuple(accumulate(by_age, or_))
    return masks[: masks.index(masks[-1]) + 1] if masks and masks[-1] else ()


def _join(first: _State, second: _State) -> _State:
    def both(one: _Pending, other: _Pending) -> _Pending:
        shorter, longer = sorted((one.by_age, other.by_age), key=len)
        by_age = _cumulative((*map(or_, shorter, longer), *longer[len(shorter) :]))
        return _Pending(by_age, one.unordered | other.unordered, one.busy or other.busy)

    return first if first == second else (both(first[0], second[0]), both(first[1], second[1]))


def _needs(current: MachineInstr) -> tuple[int, int]:
    """What must have completed before an instruction, on vmcnt and on lgkmcnt."""
    registers = current.reads | current.writes
    if not current.buffers:
        return registers, registers
    with_buffers = registers | current.buffers << PHYSICAL_BITS
    opcode = current.form.opcode
    # The accesses of one kind need no wait among themselves.
    return (
        registers if opcode.to_lds else with_buffers,
        registers if opcode.unit == "lds" else with_buffers,
    )


class _Walk:
    """The waits of one block, by the index of the instruction that each stands before."""

    def __init__(self, block: MachineBlock, state: _State) -> None:
        self.waits: dict[int, _Wait] = {}
        self._in_flight = block.lds_in_flight
        self._last_wait: tuple[int, int] | None = None  # its index, and LDS operations before it
        self._vm = vm = _Counter(state[0], _VM_CAP)
        self._lgkm = lgkm = _Counter(state[1], _LGKM_CAP)
        pending = vm.mask | lgkm.mask
        for index, current in enumerate(block.instructions):
            form = current.form
            if current.reads & pending or current.writes & pending or current.buffers or form.drain:
                self._wait_before(index, current)
                pending = vm.mask | lgkm.mask
            if form.opcode.counters:
                mask = current.writes | current.buffers << PHYSICAL_BITS
                in_order = form.opcode.in_order and form.opcode.access != "cache"
                for counter in form.opcode.counters:
                    (vm if counter == "vmcnt" else lgkm).issue(mask, in_order)
                pending |= mask
        self.state = (vm.pending(), lgkm.pending())

    def _wait_before(self, index: int, current: MachineInstr) -> None:
        vm, lgkm = self._vm, self._lgkm
        if current.form.drain:
            vmcnt, lgkmcnt = (0 if vm.busy else None), (0 if lgkm.busy else None)
        else:
            vm_needs, lgkm_needs = _needs(current)
            vmcnt, lgkmcnt = vm.count_for(vm_needs), lgkm.count_for(lgkm_needs)
            if lgkmcnt is not None and vmcnt is None and self._merge(lgkmcnt):
                return
        if vmcnt is not None or lgkmcnt is not None:
            self.waits[index] = _Wait(vm.wait(vmcnt), lgkm.wait(lgkmcnt))
            self._last_wait = index, lgkm.issued

    def _merge(self, count: int) -> bool:
        """Let the previous wait do the work, if the scheduler expects the data by then anyway."""
        if not self._in_flight or not self._last_wait or self._lgkm.unordered:
            return False
        index, issued_then = self._last_wait
        issued_since = self._lgkm.issued - issued_then
        count_then = min(count - issued_since, _LGKM_CAP)
        if count_then < self._in_flight[index]:
            return False
        self.waits[index] = self.waits[index]._replace(lgkmcnt=count_then)
        self._lgkm.retire(count_then + issued_since)
        return True


class _Loop:
    """What a loop has in flight at its head once it has forgotten how it was entered."""

    def __init__(self, blocks: Sequence[MachineBlock], flow: ControlFlow, indices: range) -> None:
        def transfer(index: int, state: _State) -> _State:
            return _Walk(blocks[index], state).state

        self._steady = solve_forward(flow, indices, _IDLE, transfer, _join)[indices.start]
        needs = [_needs(current) for index in indices for current in blocks[index].instructions]
        self._needs = [reduce(or_, masks) for masks in zip(*needs, strict=True)]

    def enter(self, state: _State) -> tuple[_Wait, _State]:
        """Wait once, outside, for whatever would otherwise lower a count in every iteration."""
        vm, lgkm = _Counter(state[0], _VM_CAP), _Counter(state[1], _LGKM_CAP)
        wait = _Wait(*map(self._catch_up, (vm, lgkm), self._steady, self._needs))
        return wait, _join((vm.pending(), lgkm.pending()), self._steady)

    @staticmethod
    def _catch_up(counter: _Counter, steady: _Pending, needs: int) -> int | None:
        if counter.unordered & needs & ~steady.unordered:
            return counter.wait(0)
        expected = steady.unordered
        for age, mask in enumerate(counter.by_age):
            expected |= steady.by_age[age] if age < len(steady.by_age) else 0
            if mask & needs & ~expected:
                return counter.wait(age)
        return None


def insert_waits(program: MachineProgram, flow: ControlFlow) -> None:
    """Adds a block before each innermost loop, so `flow` is stale afterwards."""
    blocks = program.blocks
    loops = {}
    for indices in reversed(flow.innermost_loops()):
        entrance = MachineBlock()
        loops[entrance] = _Loop(blocks, flow, indices)
        blocks.insert(indices.start, entrance)
    waits: dict[int, dict[int, _Wait]] = {}

    def transfer(index: int, state: _State) -> _State:
        if blocks[index] in loops:
            wait, state = loops[blocks[index]].enter(state)
            waits[index] = {} if wait == _NO_WAIT else {0: wait}
            return state
        if not blocks[index].instructions:
            return state
        walk = _Walk(blocks[index], state)
        waits[index] = walk.waits
        return walk.state

    solve_forward(control_flow(blocks), range(len(blocks)), _IDLE, transfer, _join)
    for index, found in waits.items():
        for position, wait in reversed(found.items()):
            blocks[index].instructions.insert(position, _waitcnt(wait))


def wait_for_everything(program: MachineProgram) -> None:
    """Let every memory instruction complete before the next instruction starts."""
    for block in program.blocks:
        serial = []
        for current in block.instructions:
            serial.append(current)
            if current.form.opcode.counters:
                serial.append(_waitcnt(_Wait(0, 0)))
        block.instructions = serial


@lru_cache(maxsize=1 << 10)
def _waitcnt(wait: _Wait) -> MachineInstr:
    counts = (f"{name}({count})" for name, count in wait._asdict().items() if count is not None)
    return MachineInstr(read_line("s_waitcnt", ""), [MachineOperand(" ".join(counts))])
