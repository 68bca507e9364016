"""What each instruction of a traced workgroup asks of the machine."""

import re
from collections import Counter, OrderedDict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import zip_longest
from typing import Literal, NamedTuple

from tensilegen.analysis.constants import CONSTANTS
from tensilegen.emulator import Event, Instruction
from tensilegen.isa.devices import Device
from tensilegen.isa.instructions import MAX_LGKMCNT, MAX_VMCNT, Opcode, describe
from tensilegen.isa.lds_banks import phases
from tensilegen.isa.mfma import CYCLES_PER_PASS, Mfma, find_mfma
from tensilegen.isa.targets import L1_BYTES, L1_RATE, LINE_BYTES, TARGETS, WAVE_SIZE

OpKind = Literal[
    "mfma", "valu", "salu", "nop", "priority", "wait", "barrier", "smem",
    "lds_read", "lds_write", "load", "store",
]  # fmt: skip

_SLOW_VALU = re.compile(r"v_(mul_(lo|hi)_[iu]32|mad_[iu]64_)")
_PACKED_F32 = re.compile(r"v_pk_\w+_f32")
_SLEEP_CYCLES = 64
_SCALAR_LINE = 64
_LANES_A_CYCLE = (16, 4)  # whose addresses L1 takes: for a dword or less, and for more


class Op(NamedTuple):
    kind: OpKind
    instruction: Instruction
    cycles: int  # for which it occupies its unit
    hold: int = 0  # cycles for which it holds the VALU (mfma), LDS (load) or LDS path (lds_*)
    amount: int = 0  # multiply-adds (mfma), bytes past L1 (load, store, smem), or the priority
    private: bool = False  # a load that no other workgroup shares, so that it misses L2
    apart: bool = False  # a VALU instruction that cannot overlap an MFMA
    limits: tuple[int, ...] = ()  # of vmcnt and lgkmcnt
    fresh: int = 0  # a load's bytes that the workgroup has not had before; the rest hit in L2


def conflict_cycles(
    lost: Mapping[Instruction, int], traces: Sequence[Sequence[Event]]
) -> dict[Instruction, int]:
    """The cycles that one execution loses to LDS banks, from the emulator's sums over waves."""
    addresses = {instruction.address for instruction in lost}
    every = (event.instruction.address for trace in traces for event in trace)
    runs = Counter(address for address in every if address in addresses)
    return {each: round(cycles / runs[each.address]) for each, cycles in lost.items()}


class OpBuilder:
    """Turns the events of one launch into ops."""

    def __init__(
        self, arch: str, conflicts: Mapping[Instruction, int], is_operand: Callable[[int], bool]
    ) -> None:
        self._arch, self._constants = arch, CONSTANTS[arch]
        self._conflicts, self._is_operand = conflicts, is_operand
        self._plain: dict[int, Op] = {}

    def workgroup(self, traces: Sequence[Sequence[Event]]) -> list[list[Op]]:
        waves = [self._wave(trace) for trace in traces]
        accesses = [
            [(ops, place, trace[place]) for place, op in enumerate(ops) if op.kind == "load"]
            for ops, trace in zip(waves, traces, strict=True)
        ]
        # The waves share L1, and are taken to reach it in turn.
        held: OrderedDict[int, None] = OrderedDict()
        seen: set[int] = set()
        for turn in zip_longest(*accesses):
            for ops, place, event in filter(None, turn):
                ops[place] = self._through_l1(ops[place], event, held, seen)
        return waves

    def _wave(self, trace: Sequence[Event]) -> list[Op]:
        ops: list[Op] = []
        scalar_lines: set[int] = set()
        for event in trace:
            instruction = event.instruction
            op = self._plain.get(instruction.address)
            if op is None:
                op = self._plain[instruction.address] = self._op(instruction)
            if ops and ops[-1].instruction.next_address != instruction.address:
                ops[-1] = ops[-1]._replace(kind="nop", cycles=self._constants.branch)
            if op.kind == "store":
                op = self._stored(op, event)
            elif op.kind == "smem":
                lines = set(_blocks(_touched(event), op, _SCALAR_LINE)) - scalar_lines
                scalar_lines |= lines
                op = op._replace(amount=len(lines) * _SCALAR_LINE)
            ops.append(op)
        return ops

    def _op(self, instruction: Instruction) -> Op:
        opcode, issue = _opcode(instruction.text), self._constants.issue
        by_unit = {"mfma": self._mfma, "valu": self._valu, "lds": self._lds, "vmem": self._vmem}
        if opcode.unit in by_unit:
            return by_unit[opcode.unit](instruction, opcode)
        if opcode.unit == "control":
            return _control(instruction, issue)
        if opcode.unit == "smem":
            return Op("smem", instruction, issue, private=opcode.access != "load")
        return Op("salu", instruction, issue)

    def _valu(self, instruction: Instruction, opcode: Opcode) -> Op:
        constants = self._constants
        slow = opcode.transcendental or _SLOW_VALU.match(instruction.text)
        apart = bool(_PACKED_F32.match(instruction.text)) and not constants.packed_beside_mfma
        return Op(
            "valu", instruction, constants.slow_valu if slow else constants.issue, apart=apart
        )

    def _mfma(self, instruction: Instruction, _: Opcode) -> Op:
        mfma = find_mfma(self._arch, instruction.text.split()[0])
        cycles = mfma.passes * CYCLES_PER_PASS // (2 if _is_narrow(mfma, instruction) else 1)
        hold = self._constants.mfma_valu if mfma.unit == "xdl" else cycles
        return Op("mfma", instruction, cycles, hold, mfma.m * mfma.m * mfma.k * mfma.blocks)

    def _lds(self, instruction: Instruction, opcode: Opcode) -> Op:
        writes = opcode.access in ("store", "atomic")
        halves = 2 if instruction.text.startswith(("ds_read2", "ds_write2")) else 1
        cycles = halves * len(phases(self._arch, opcode.width, write=writes).groups)
        cycles += self._conflicts.get(instruction, 0)
        lane_bytes = halves * max(opcode.width, 4)
        path = lane_bytes * WAVE_SIZE // self._constants.lds_path
        return Op("lds_write" if writes else "lds_read", instruction, cycles, path, lane_bytes // 4)

    def _vmem(self, instruction: Instruction, opcode: Opcode) -> Op:
        cycles = WAVE_SIZE // _LANES_A_CYCLE[opcode.width > 4]
        coherent = bool(re.search(r"\b(sc1|glc)\b", instruction.text))
        if opcode.access != "load":
            return Op("store", instruction, cycles, private=coherent or opcode.access != "store")
        filling = len(phases(self._arch, opcode.width, write=True).groups) if opcode.to_lds else 0
        return Op("load", instruction, cycles, filling, private=coherent)

    def _through_l1(self, op: Op, event: Event, held: OrderedDict[int, None], seen: set[int]) -> Op:
        """L1 looks up one line a cycle, and keeps those last used."""
        addresses = _touched(event)
        lines = _blocks(addresses, op, LINE_BYTES)
        missed = sum(op.private or line not in held for line in lines)
        for line in lines:
            held[line] = None
            held.move_to_end(line)
        while len(held) * LINE_BYTES > L1_BYTES:
            held.popitem(last=False)
        known = len(seen)
        seen.update(lines)
        amount, fresh = missed * LINE_BYTES, (len(seen) - known) * LINE_BYTES
        if private := bool(lines) and not self._is_operand(lines[0] * LINE_BYTES):
            # C and partial sums are read once, in pieces that later loads complete to whole lines.
            amount = fresh = len(addresses) * _width(op)
        cycles = max(op.cycles, len(lines), self._set_conflicts(addresses, op))
        return op._replace(cycles=cycles, amount=amount, private=private, fresh=fresh)

    def _stored(self, op: Op, event: Event) -> Op:
        """L1 writes through, a segment a cycle however little of it is written."""
        addresses = _touched(event)
        segments = len(_blocks(addresses, op, L1_RATE))
        cycles = max(op.cycles, segments, self._set_conflicts(addresses, op))
        return op._replace(cycles=cycles, amount=len(addresses) * _width(op))

    def _set_conflicts(self, addresses: set[int], op: Op) -> int:
        """The cycles of the fullest set, where a stride puts several lines in one."""
        if (count := TARGETS[self._arch].device.l1_sets) == 1:
            return len(addresses) * _width(op) // L1_RATE
        lines = [address // LINE_BYTES for address in addresses]
        sets = Counter(line % count for line in lines)
        if len(set(lines)) == len(sets):
            return 0
        return max(sets.values()) * _width(op) * count // L1_RATE


def mfma_power(device: Device, instruction: Instruction, lds_bytes: float) -> float:
    mfma = find_mfma(device.arch, instruction.text.split()[0])
    bits = 4 if _is_narrow(mfma, instruction) else 8 if "8" in mfma.inputs else 16
    return device.mfma_power(bits, f16=mfma.inputs == "f16", m=mfma.m, lds_bytes=lds_bytes)


def _is_narrow(mfma: Mfma, instruction: Instruction) -> bool:
    """Whether both sides have fewer than 8 bits."""
    return mfma.inputs == "f8f6f4" and len(re.findall(r"(cbsz|blgp):[234]", instruction.text)) == 2


@cache
def _opcode(text: str) -> Opcode:
    mnemonic, *words = text.split()
    return describe(mnemonic, words)


def _control(instruction: Instruction, issue: int) -> Op:
    mnemonic, _, rest = instruction.text.partition(" ")
    if mnemonic == "s_waitcnt":
        given = dict(re.findall(r"(\w+)\((\d+)\)", rest))
        limits = int(given.get("vmcnt", MAX_VMCNT)), int(given.get("lgkmcnt", MAX_LGKMCNT))
        return Op("wait", instruction, issue, limits=limits)
    if mnemonic == "s_barrier":
        return Op("barrier", instruction, issue)
    if mnemonic == "s_setprio":
        return Op("priority", instruction, issue, amount=instruction.field(0, 2))
    unit = {"s_nop": issue, "s_sleep": _SLEEP_CYCLES}.get(mnemonic, 0)
    return Op("nop", instruction, issue + unit * instruction.field(0, 7))


def _touched(event: Event) -> set[int]:
    return set() if event.addresses is None else set(event.addresses[0].tolist()) - {-1}


def _width(op: Op) -> int:
    return _opcode(op.instruction.text).width


def _blocks(addresses: set[int], op: Op, size: int) -> list[int]:
    """The aligned blocks of global memory in which an access's bytes lie."""
    last = _width(op) - 1
    return sorted(
        {each // size for each in addresses} | {(each + last) // size for each in addresses}
    )
