"""A launch in flight: its resources, and the state in which its waves begin."""

from collections.abc import Sequence
from math import prod

import numpy as np

from tensilegen.emulator.arrays import Array, pack_lanes
from tensilegen.emulator.checks.lds_races import LdsLog
from tensilegen.emulator.checks.memory_order import MemoryOrder
from tensilegen.emulator.faults import Poison, PoisonOrigin, WaveId
from tensilegen.emulator.instructions import EXEC, FP16_OVFL, SCALARS, VECTOR, mask_of
from tensilegen.emulator.kernel import PRELOAD_ENTRY
from tensilegen.emulator.launch import Launch
from tensilegen.emulator.lds import Lds
from tensilegen.emulator.program import BasicBlock
from tensilegen.emulator.state import LaunchState, RunState
from tensilegen.emulator.waves import WaveGroup, WaveState, Workgroup
from tensilegen.isa.arithmetic import round_up
from tensilegen.isa.targets import WAVE_SIZE

_KERNARG_ALIGNMENT = 64  # a wide scalar load may run past the last argument, within this


class Dispatch:
    def __init__(self, launch: Launch, number: int, run: RunState, resident: int) -> None:
        self._launch, self._number, self.program = launch, number, launch.kernel.program
        self.waves_per_workgroup = launch.waves
        self.executed: set[BasicBlock] = set()
        self._admitted, self.unstarted = 0, prod(launch.grid)
        self._free_slots = min(resident, self.unstarted)
        descriptor, given = self.program.descriptor, len(launch.arguments)
        size = round_up(max(given, descriptor.kernarg_bytes, 1), _KERNARG_ALIGNMENT)
        spare = np.zeros(size + _KERNARG_ALIGNMENT, np.uint8)
        self._arguments = spare[-spare.ctypes.data % _KERNARG_ALIGNMENT :][:size]
        self._arguments[:given] = np.frombuffer(launch.arguments, np.uint8)
        address = run.memory.map(self._arguments, "the arguments", poisoned=True)
        region = run.memory.nearest(address)
        assert region is not None and region.defined is not None  # noqa: PT018
        self._defined = region.defined
        self._defined[:given] = 0xFF
        name, races = launch.kernel.name, self.program.races
        lds = Lds(launch.total_lds_bytes, self._free_slots)
        words = _scalars(self._arguments)[: given // 4]
        self.state = LaunchState(run, name, descriptor, launch.waivers, lds, races, address, words)

    @property
    def admissible(self) -> int:
        """How many workgroups could start now."""
        return min(self._free_slots, self.unstarted)

    def admit(self, set_ids: Sequence[int]) -> WaveGroup:
        """Start the next workgroups, one for each lockstep set given."""
        waves = []
        for number, lockstep_set in enumerate(set_ids, self._admitted):
            workgroup = Workgroup(self.state.lds.allocate(), lockstep_set)
            for place in range(self.waves_per_workgroup):
                name = WaveId(self._number, number, place)
                workgroup.waves.append(WaveState(name, workgroup, MemoryOrder(name), LdsLog(name)))
            waves += workgroup.waves
        self._admitted += len(set_ids)
        self.unstarted -= len(set_ids)
        self._free_slots -= len(set_ids)
        return self._start(waves)

    def retire(self, workgroup: Workgroup) -> None:
        self.state.lds.release(workgroup.lds_base)
        self._free_slots += 1

    def _start(self, waves: list[WaveState]) -> WaveGroup:
        descriptor, launch = self.program.descriptor, self._launch
        scalars = np.zeros((len(waves), SCALARS), np.uint32)
        vectors = np.zeros((descriptor.vector_registers, len(waves), WAVE_SIZE), np.uint32)
        group = WaveGroup(self.state, waves, scalars, vectors)
        group.dirty = mask_of(0, SCALARS) | mask_of(VECTOR, descriptor.vector_registers)
        numbers, places = np.array([wave.id[1:] for wave in waves], np.uint32).T[..., None]
        threads = places * WAVE_SIZE + np.arange(WAVE_SIZE, dtype=np.uint32)
        group.write(EXEC, pack_lanes(threads < prod(launch.workgroup)), None)
        group.refresh_active()
        ids = _coordinates(threads, launch.workgroup)[: descriptor.workitem_axes]
        packed = np.bitwise_or.reduce([value << 10 * axis for axis, value in enumerate(ids)])
        group.write(VECTOR, packed[None], group.active)
        for axis, register in descriptor.workgroup_id_sgprs:
            group.write(register, _coordinates(numbers, launch.grid)[axis][None], None)
        group.write(FP16_OVFL, _scalars(np.array([descriptor.fp16_overflow], np.uint32)), None)
        if descriptor.kernarg_sgpr is not None:
            pointer = np.array([self.state.kernarg_address], np.uint64)
            group.write(descriptor.kernarg_sgpr, _scalars(pointer), None)
        if descriptor.preloaded_dwords and launch.preload:
            self._preload(group)
        return group

    def _preload(self, group: WaveGroup) -> None:
        dwords = self.program.descriptor.preloaded_dwords
        span = slice(4 * dwords.start, 4 * dwords.stop)
        origin = PoisonOrigin(
            "uninitialised", "the launch's arguments end before the preloaded ones do"
        )
        poison = Poison(~_scalars(self._defined[span]), origin)
        group.write(
            self.program.descriptor.preload_sgpr, _scalars(self._arguments[span]), None, poison
        )
        group.address = PRELOAD_ENTRY


def _scalars(values: Array) -> Array:
    return values.view(np.uint32).reshape(-1, 1, 1)


def _coordinates(numbers: Array, sizes: Sequence[int]) -> list[Array]:
    return [numbers % sizes[0], numbers // sizes[0] % sizes[1], numbers // (sizes[0] * sizes[1])]
