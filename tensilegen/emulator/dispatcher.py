"""Running launches: which waves go next, their barriers, and noticing when none can finish.

The group at the lowest address goes first, which reconverges waves after they diverge. A group
that polls memory in a loop sleeps until no other can run.
"""

import random
from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from tensilegen.emulator.arrays import Array
from tensilegen.emulator.dispatch import Dispatch
from tensilegen.emulator.faults import Fault, Violation, WaveId
from tensilegen.emulator.instructions import M0, Instruction
from tensilegen.emulator.launch import Event, Launch, Result
from tensilegen.emulator.memory import Memory
from tensilegen.emulator.program import BasicBlock, DecodeError
from tensilegen.emulator.spins import SpinDetector
from tensilegen.emulator.state import RunState
from tensilegen.emulator.waves import WaveGroup, Workgroup
from tensilegen.errors import Error
from tensilegen.isa.targets import TARGETS

_LARGEST_GROUP = 64  # waves; beyond this the registers outgrow the CPU's caches
_LOCKSTEP_SETS = 3
_LONGEST_TURN = 6  # blocks that a lockstep set runs before the seed chooses again


def run(
    memory: Memory,
    *launches: Launch,
    resident: int | None = None,
    seed: int | None = None,
    step_limit: int = 2_000_000,
    trace: bool = False,
) -> Result:
    """Run launches that are in flight together, or raise the first Fault.

    Each has at most `resident` workgroups started and unfinished; by default, one for each CU.
    Without a seed they run in lockstep. With one, they diverge at their first store or poll and
    are then interleaved at random. `step_limit` bounds the instructions of any one wave.
    """
    if resident is not None and resident < 1:
        raise Error(f"at least one workgroup must be resident, not {resident}")
    state = RunState(memory)
    dispatches: list[Dispatch] = []
    try:
        for number, launch in enumerate(launches):
            limit = resident or TARGETS[launch.kernel.arch].compute_units
            dispatches.append(Dispatch(launch, number, state, limit))
        with np.errstate(all="ignore"):
            return _Dispatcher(state, dispatches, seed, step_limit, trace).finish()
    finally:
        for dispatch in dispatches:
            memory.unmap(dispatch.state.kernarg_address)


class _Dispatcher:
    def __init__(
        self, run: RunState, dispatches: list[Dispatch], seed: int | None, limit: int, trace: bool
    ) -> None:
        self._run, self._dispatches, self._step_limit = run, dispatches, limit
        self._random = None if seed is None else random.Random(seed)
        self._ready: list[WaveGroup] = []
        self._at_barrier: list[WaveGroup] = []
        self._sleeping: list[WaveGroup] = []
        self._spins = SpinDetector()
        self._current_set: int | None = None
        self._turn = 0
        self._wave_instructions = 0
        self._traces: defaultdict[WaveId, list[Event]] | None = defaultdict(list) if trace else None

    def finish(self) -> Result:
        while self._ready or self._find_work():
            for group in self._next_groups():
                self._advance(group)
        executed: defaultdict[str, frozenset[int]] = defaultdict(frozenset)
        for dispatch in self._dispatches:
            members = (member for block in dispatch.executed for member in block.members)
            executed[dispatch.state.kernel_name] |= {each.instruction.address for each in members}
        conflicts: defaultdict[Instruction, int] = defaultdict(int)
        for decoded, cycles in self._run.bank_conflicts.items():
            conflicts[decoded.instruction] += cycles
        waived = tuple(self._run.waived.values())
        traces = dict(self._traces or {})
        return Result(dict(executed), self._wave_instructions, dict(conflicts), waived, traces)

    def _find_work(self) -> bool:
        """Called when no group is ready. False when every launch has finished."""
        if self._free_released() or self._admit():
            return True
        stuck = [group for group in self._sleeping if self._spins.is_stuck(group)]
        if stuck and len(stuck) == len(self._sleeping):
            raise self._spin_fault(stuck[0])
        self._ready = [group for group in self._sleeping if group not in stuck]
        self._sleeping = stuck
        return bool(self._ready)

    def _spin_fault(self, group: WaveGroup) -> Fault:
        waiting = sum(dispatch.unstarted for dispatch in self._dispatches)
        other = f"{waiting} workgroups that cannot start until one ends" if waiting else ""
        message = "this loop repeats unchanged, and no wave that could end it is able to run"
        violation = Violation("spin", self._spins.branch(group), message, other)
        return Fault(group.launch.kernel_name, group.waves[0].id, violation)

    def _admit(self) -> bool:
        """In lockstep, workgroups start only when needed. Under a seed, as soon as they can."""
        for dispatch in self._dispatches:
            while count := min(dispatch.admissible, _LARGEST_GROUP // dispatch.waves_per_workgroup):
                draw = self._random
                set_ids = [draw.randrange(_LOCKSTEP_SETS) if draw else 0 for _ in range(count)]
                self._ready.append(dispatch.admit(set_ids))
                if draw is None:
                    return True
        return bool(self._ready)

    def _next_groups(self) -> list[WaveGroup]:
        """Take the ready groups at the lowest address, joining those that can run as one."""
        ready = self._ready
        if len(ready) == 1:
            return [ready.pop()]
        if self._random is not None:
            ready = self._draw_set(self._random)
        lowest = min(group.address for group in ready)
        alike: defaultdict[object, list[WaveGroup]] = defaultdict(list)
        for group in [group for group in ready if group.address == lowest]:
            self._ready.remove(group)
            alike[group.launch, group.issue_state, group.lockstep_set].append(group)
        return [group for groups in alike.values() for group in _joined(groups)]

    def _draw_set(self, draw: random.Random) -> list[WaveGroup]:
        self._turn -= 1
        if self._turn <= 0 or all(group.lockstep_set != self._current_set for group in self._ready):
            self._current_set = draw.choice(self._ready).lockstep_set
            self._turn = draw.randint(1, _LONGEST_TURN)
        return [group for group in self._ready if group.lockstep_set == self._current_set]

    def _advance(self, group: WaveGroup, gpr_index: int | None = None) -> None:
        dispatch = self._dispatches[group.waves[0].id.launch]
        try:
            block = dispatch.program.block(group.address, gpr_index)
        except DecodeError as error:
            raise Fault(group.launch.kernel_name, group.waves[0].id, error.violation) from None
        diverges = block.shares and group.lockstep_set is None and self._random is not None
        if diverges and gpr_index is None:
            set_ids = np.array([wave.workgroup.lockstep_set for wave in group.waves])
            for lockstep_set, part in _parts(group, set_ids):
                part.lockstep_set = lockstep_set
                self._ready.append(part)
            return
        dispatch.executed.add(block)
        self._execute(group, block)
        if block.ends:
            self._end(group, block)
        elif block.jump is not None:
            self._jump(group, block, block.jump(group))
        else:
            group.address = block.last.instruction.next_address
            if block.last.name == "s_barrier":
                self._arrive(group, block)
            elif block.last.name == "s_set_gpr_idx_on":
                for m0, part in _parts(group, group.s[M0][:, 0] & 0xF0FF):
                    self._advance(part, m0)
            else:
                self._ready.append(group)

    def _execute(self, group: WaveGroup, block: BasicBlock) -> None:
        violations, group.outstanding, group.issue_state = block.check(group.issue_state)
        for violation in violations:
            group.launch.report(group.waves[0].id, violation)
        group.executed += len(block.members)
        if group.executed > self._step_limit:
            message = f"the wave has run more than {self._step_limit} instructions"
            group.report(0, "step-limit", block.last, message)
        group.polled |= block.polls
        self._wave_instructions += len(block.members) * len(group.waves)
        group.addresses = None if self._traces is None else {}
        for handler in block.handlers:
            handler(group)
        if self._traces is not None:
            _record(self._traces, group, block)

    def _jump(self, group: WaveGroup, block: BasicBlock, target: int | Array) -> None:
        parts = [(target, group)] if isinstance(target, int) else _parts(group, target)
        branch, polled = block.last.instruction, group.polled
        for address, part in parts:
            part.address = address
            sleeps = False
            if address <= branch.address:
                sleeps = self._spins.repeats(part, branch) or polled
            part.polled = polled and not sleeps
            (self._sleeping if sleeps else self._ready).append(part)

    def _arrive(self, group: WaveGroup, block: BasicBlock) -> None:
        barrier = block.last
        outstanding = group.outstanding[barrier]
        for wave in group.waves:
            wave.barrier = barrier
            wave.lds_log.at_barrier = outstanding
            wave.order.settle(outstanding.shared)
            wave.workgroup.arrived += 1
        self._at_barrier.append(group)
        self._release_complete(group)

    def _end(self, group: WaveGroup, block: BasicBlock) -> None:
        for wave in group.waves:
            wave.end = block.last
            wave.workgroup.ended += 1
        self._release_complete(group)
        if self._random is not None:
            self._admit()

    def _release_complete(self, group: WaveGroup) -> None:
        """Deal with the workgroups of which every wave has now ended or reached a barrier."""
        for workgroup in dict.fromkeys(wave.workgroup for wave in group.waves):
            if workgroup.arrived + workgroup.ended == len(workgroup.waves):
                _synchronise(self._dispatches[group.waves[0].id.launch], workgroup)
        held: list[WaveGroup] = []
        for waiting in self._at_barrier:
            free = all(wave.barrier is None for wave in waiting.waves)
            (self._ready if free else held).append(waiting)
        self._at_barrier = held

    def _free_released(self) -> bool:
        """Split groups in which only some workgroups have passed their barrier."""
        groups, self._at_barrier = self._at_barrier, []
        for group in groups:
            free = np.array([wave.barrier is None for wave in group.waves])
            for is_free, part in _parts(group, free):
                (self._ready if is_free else self._at_barrier).append(part)
        return bool(self._ready)


def _synchronise(dispatch: Dispatch, workgroup: Workgroup) -> None:
    waves, state = workgroup.waves, dispatch.state
    for place, violation in state.races.violations([wave.lds_log for wave in waves]):
        state.report(waves[place].id, violation)
    state.run.progress += 1
    if not workgroup.arrived:
        dispatch.retire(workgroup)
        return
    if workgroup.ended:
        waiter, barrier = next((wave.id, wave.barrier) for wave in waves if wave.barrier)
        other = next(f"{wave.id}, {wave.end.instruction}" for wave in waves if wave.end)
        message = "another wave of the workgroup ends without reaching this barrier"
        state.report(waiter, Violation("barrier", barrier.instruction, message, other))
    state.run.store_log.pass_barrier([wave.order for wave in waves])
    for wave in waves:
        wave.lds_log.pass_barrier()
        wave.barrier = None
    workgroup.arrived = 0


def _parts(group: WaveGroup, keys: Array) -> list[tuple[int, WaveGroup]]:
    """Split the group by a key for each wave."""
    distinct = sorted(set(keys.tolist()))
    if len(distinct) == 1:
        return [(distinct[0], group)]
    return [(key, group.subset(keys == key)) for key in distinct]


def _joined(groups: list[WaveGroup]) -> Iterable[WaveGroup]:
    if len(groups) == 1 or sum(len(group.waves) for group in groups) > _LARGEST_GROUP:
        return groups
    return [groups[0].joined(groups[1:])]


def _record(traces: defaultdict[WaveId, list[Event]], group: WaveGroup, block: BasicBlock) -> None:
    touched = group.addresses or {}
    for member in block.members:
        addresses = np.stack(touched[member], axis=1) if member in touched else None
        plain = Event(member.instruction, None)
        for row, wave in enumerate(group.waves):
            event = plain if addresses is None else Event(member.instruction, addresses[row])
            traces[wave.id].append(event)
