"""Running launches: which waves go next, their barriers, and noticing when none can finish.

The group at the lowest address goes first, which brings waves back together after they part. A
group that polls memory in a loop rests until no other can run.
"""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from tensilegen.emulator.arrays import Array
from tensilegen.emulator.checks.spins import SpinWatch
from tensilegen.emulator.dispatch import Dispatch, World
from tensilegen.emulator.faults import Fault, Finding, WaveId
from tensilegen.emulator.instructions import Instruction
from tensilegen.emulator.launch import Event, Launch, Result
from tensilegen.emulator.memory import Memory
from tensilegen.emulator.program import Block, RefusalError
from tensilegen.emulator.waves import Group, Wave, Workgroup
from tensilegen.errors import Error
from tensilegen.isa.targets import TARGETS

_LARGEST_GROUP = 64  # waves; beyond this the registers outgrow the CPU's caches
_COHORTS = 3
_LONGEST_TURN = 6  # blocks that a cohort runs before the seed chooses again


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
    Without a seed they keep in step. With one, they part at their first store or poll and then
    take random turns. `step_limit` bounds the instructions of any one wave.
    """
    if resident is not None and resident < 1:
        raise Error(f"at least one workgroup must be resident, not {resident}")
    world = World(memory)
    dispatches: list[Dispatch] = []
    try:
        for number, launch in enumerate(launches):
            limit = resident or TARGETS[launch.kernel.arch].compute_units
            dispatches.append(Dispatch(launch, number, world, limit))
        with np.errstate(all="ignore"):
            return _Dispatcher(world, dispatches, seed, step_limit, trace).finish()
    finally:
        for dispatch in dispatches:
            memory.unmap(dispatch.kernarg_address)


class _Dispatcher:
    def __init__(
        self, world: World, dispatches: list[Dispatch], seed: int | None, limit: int, trace: bool
    ) -> None:
        self._world, self._dispatches, self._step_limit = world, dispatches, limit
        self._random = None if seed is None else random.Random(seed)
        self._ready: list[Group] = []
        self._at_barrier: list[Group] = []
        self._resting: list[Group] = []
        self._spins = SpinWatch()
        self._cohort: int | None = None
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
            executed[dispatch.kernel.name] |= {member.instruction.address for member in members}
        conflicts: defaultdict[Instruction, int] = defaultdict(int)
        for decoded, cycles in self._world.bank_conflicts.items():
            conflicts[decoded.instruction] += cycles
        waived = tuple(self._world.waived.values())
        traces = dict(self._traces or {})
        return Result(dict(executed), self._wave_instructions, dict(conflicts), waived, traces)

    def _find_work(self) -> bool:
        """Called when no group is ready. False when every launch has finished."""
        if self._free_released() or self._admit():
            return True
        stuck = [group for group in self._resting if self._spins.is_stuck(group)]
        if stuck and len(stuck) == len(self._resting):
            raise self._spin_fault(stuck[0])
        self._ready = [group for group in self._resting if group not in stuck]
        self._resting = stuck
        return bool(self._ready)

    def _spin_fault(self, group: Group) -> Fault:
        waiting = sum(dispatch.unstarted for dispatch in self._dispatches)
        other = f"{waiting} workgroups that cannot start until one ends" if waiting else ""
        message = "this loop repeats unchanged, and no wave that could end it is able to run"
        finding = Finding("spin", self._spins.branch(group), message, other)
        return Fault(group.dispatch.kernel.name, group.waves[0].id, finding)

    def _admit(self) -> bool:
        """In step, workgroups start only as they are needed. Under a seed, as soon as they can."""
        for dispatch in self._dispatches:
            while count := min(dispatch.admissible, _LARGEST_GROUP // dispatch.waves_per_workgroup):
                draw = self._random
                cohorts = [draw.randrange(_COHORTS) if draw else 0 for _ in range(count)]
                self._ready.append(dispatch.admit(cohorts))
                if draw is None:
                    return True
        return bool(self._ready)

    def _next_groups(self) -> list[Group]:
        """Take the ready groups at the lowest address, joining those that can run as one."""
        ready = self._ready
        if len(ready) == 1:
            return [ready.pop()]
        if self._random is not None:
            ready = self._draw_cohort(self._random)
        lowest = min(group.address for group in ready)
        alike: defaultdict[object, list[Group]] = defaultdict(list)
        for group in [group for group in ready if group.address == lowest]:
            self._ready.remove(group)
            alike[group.dispatch, group.flow, group.cohort].append(group)
        return [group for groups in alike.values() for group in _joined(groups)]

    def _draw_cohort(self, draw: random.Random) -> list[Group]:
        self._turn -= 1
        if self._turn <= 0 or all(group.cohort != self._cohort for group in self._ready):
            self._cohort = draw.choice(self._ready).cohort
            self._turn = draw.randint(1, _LONGEST_TURN)
        return [group for group in self._ready if group.cohort == self._cohort]

    def _advance(self, group: Group) -> None:
        try:
            block = group.dispatch.kernel.program.block(group.address)
        except RefusalError as refusal:
            raise Fault(group.dispatch.kernel.name, group.waves[0].id, refusal.finding) from None
        if block.shares and group.cohort is None and self._random is not None:
            cohorts = np.array([wave.workgroup.cohort for wave in group.waves])
            for cohort, part in _parts(group, cohorts):
                part.cohort = cohort
                self._ready.append(part)
            return
        self._execute(group, block)
        if block.ends:
            self._end(group, block)
        elif block.jump is not None:
            self._jump(group, block, block.jump(group))
        else:
            group.address = block.last.instruction.next_address
            if block.last.name == "s_barrier":
                self._arrive(group, block)
            else:
                self._ready.append(group)

    def _execute(self, group: Group, block: Block) -> None:
        findings, group.outstanding, group.flow = block.passage(group.flow)
        for finding in findings:
            group.dispatch.report(group.waves[0], finding)
        group.steps += len(block.members)
        if group.steps > self._step_limit:
            message = f"the wave has run more than {self._step_limit} instructions"
            group.report(0, "step-limit", block.last, message)
        group.dispatch.executed.add(block)
        group.polled |= block.polls
        self._wave_instructions += len(block.members) * len(group.waves)
        group.addresses = None if self._traces is None else {}
        for step in block.steps:
            step(group)
        if self._traces is not None:
            _record(self._traces, group, block)

    def _jump(self, group: Group, block: Block, target: int | Array) -> None:
        parts = [(target, group)] if isinstance(target, int) else _parts(group, target)
        branch, polled = block.last.instruction, group.polled
        for address, part in parts:
            part.address = address
            rests = False
            if address <= branch.address:
                rests = self._spins.lap(part, branch) or polled
            part.polled = polled and not rests
            (self._resting if rests else self._ready).append(part)

    def _arrive(self, group: Group, block: Block) -> None:
        barrier = block.last
        outstanding = group.outstanding[barrier]
        for wave in group.waves:
            wave.barrier = barrier
            wave.lds_log.at_barrier = outstanding
            wave.history.settle(outstanding.shared)
            wave.workgroup.arrived += 1
        self._at_barrier.append(group)
        self._release_complete(group)

    def _end(self, group: Group, block: Block) -> None:
        for wave in group.waves:
            wave.end = block.last
            wave.workgroup.ended += 1
        self._release_complete(group)
        if self._random is not None:
            self._admit()

    def _release_complete(self, group: Group) -> None:
        """Deal with the workgroups of which every wave has now ended or reached a barrier."""
        for workgroup in dict.fromkeys(wave.workgroup for wave in group.waves):
            if workgroup.arrived + workgroup.ended == len(workgroup.waves):
                _synchronise(group.dispatch, workgroup)
        held: list[Group] = []
        for waiting in self._at_barrier:
            free = all(wave.barrier is None for wave in waiting.waves)
            (self._ready if free else held).append(waiting)
        self._at_barrier = held

    def _free_released(self) -> bool:
        """Part groups in which only some workgroups have passed their barrier."""
        groups, self._at_barrier = self._at_barrier, []
        for group in groups:
            free = np.array([wave.barrier is None for wave in group.waves])
            for is_free, part in _parts(group, free):
                (self._ready if is_free else self._at_barrier).append(part)
        return bool(self._ready)


def _synchronise(dispatch: Dispatch, workgroup: Workgroup) -> None:
    waves = workgroup.waves
    for place, finding in dispatch.races.findings([wave.lds_log for wave in waves]):
        dispatch.report(waves[place], finding)
    dispatch.world.progress += 1
    if not workgroup.arrived:
        dispatch.retire(workgroup)
        return
    if workgroup.ended:
        _report_missed_barrier(dispatch, waves)
    dispatch.world.ledger.pass_barrier([wave.history for wave in waves])
    for wave in waves:
        wave.lds_log.pass_barrier()
        wave.barrier = None
    workgroup.arrived = 0


def _report_missed_barrier(dispatch: Dispatch, waves: Sequence[Wave]) -> None:
    waiter, barrier = next((wave, wave.barrier) for wave in waves if wave.barrier)
    other = next(f"{wave.id}, {wave.end.instruction}" for wave in waves if wave.end)
    message = "another wave of the workgroup ends without reaching this barrier"
    dispatch.report(waiter, Finding("barrier", barrier.instruction, message, other))


def _parts(group: Group, keys: Array) -> list[tuple[int, Group]]:
    """The group parted by a number for each wave."""
    distinct = sorted(set(keys.tolist()))
    if len(distinct) == 1:
        return [(distinct[0], group)]
    return [(key, group.subset(keys == key)) for key in distinct]


def _joined(groups: list[Group]) -> Iterable[Group]:
    if len(groups) == 1 or sum(len(group.waves) for group in groups) > _LARGEST_GROUP:
        return groups
    return [groups[0].joined(groups[1:])]


def _record(traces: defaultdict[WaveId, list[Event]], group: Group, block: Block) -> None:
    touched = group.addresses or {}
    for member in block.members:
        addresses = np.stack(touched[member], axis=1) if member in touched else None
        plain = Event(member.instruction, None)
        for row, wave in enumerate(group.waves):
            event = plain if addresses is None else Event(member.instruction, addresses[row])
            traces[wave.id].append(event)
