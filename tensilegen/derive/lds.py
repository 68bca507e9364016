"""LDS sizing: how many buffers, and where each operand lies in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from tensilegen.config.parameters import Parameters
from tensilegen.derive.lanes import Address
from tensilegen.derive.lds_layout import Addressing
from tensilegen.derive.operand import OperandPlan
from tensilegen.derive.routes import OperandSpec
from tensilegen.errors import Rule
from tensilegen.isa.arithmetic import round_up
from tensilegen.isa.targets import WAVE_SIZE, Target

LDS_CAPACITY = Rule("lds-capacity", "The operands' buffers must fit in a workgroup's LDS.")

_ALIGNMENT = 16
_IMMEDIATE_LIMIT = 1 << 16


@dataclass(frozen=True)
class LdsPlan:
    """A buffer holds A, B and any scales. Buffers follow each other, not rounded to a block."""

    sizes: tuple[int, ...]
    buffers: int

    @property
    def stride(self) -> int:
        return sum(self.sizes)

    @property
    def bytes(self) -> int:
        return self.buffers * self.stride

    def offset(self, position: int, buffer: int) -> int:
        return buffer * self.stride + sum(self.sizes[:position])


class AddressRegister(NamedTuple):
    """The layout's address at (line, byte) from the thread's origin, plus `start`."""

    line: int
    byte: int
    start: int
    flip: int  # if not 0, that address is the previous register's with these bits flipped


@dataclass(frozen=True)
class AddressPlan:
    registers: tuple[AddressRegister, ...]
    accesses: tuple[tuple[Address, ...], ...]  # by access and buffer


def count_buffers(specs: Sequence[OperandSpec], parameters: Parameters, target: Target) -> int:
    """Also refuses a tile that cannot fit, before any time goes into its layouts."""
    plain = sum(map(_plain_bytes, specs))
    limit = lds_limit(parameters, target)
    direct = any(spec.route == "direct_to_lds" for spec in specs)
    depth = parameters.prefetch_global_read
    buffers = max(2, depth) if direct else 2
    if depth == 0 or plain == 0 or parameters.one_lds_buffer == 1:
        buffers = 1
    elif parameters.one_lds_buffer == -1:
        buffers = max(1, min(buffers, limit // plain))
    if buffers * plain > limit:
        tiling = specs[0].lane_tile.tiling
        tile = "x".join(map(str, (*tiling.macro_tile, tiling.depth * tiling.k_ratio)))
        fewer = ", set 1LDSBuffer to 1" if plain <= limit else ""
        raise LDS_CAPACITY.reject(
            f"tile {tile} needs {buffers} x {plain} = {buffers * plain} bytes of LDS, and "
            f"{target.name} allows {limit}; lower DepthU{fewer} or use a smaller tile"
        )
    return buffers


def lds_limit(parameters: Parameters, target: Target) -> int:
    asked = parameters.max_lds
    return target.lds_bytes if asked == -1 else min(asked, target.lds_bytes)


@cache
def plan_lds(
    options: tuple[tuple[OperandPlan, ...], ...], buffers: int, limit: int, target: Target
) -> list[tuple[tuple[OperandPlan, ...], LdsPlan]]:
    """The combinations of the operands' layouts that fit, best first.

    Padding may lower occupancy only to remove conflicts that no swizzle removes.
    """
    waves = options[0][0].spec.lane_tile.tiling.threads // WAVE_SIZE
    plans = [(each, LdsPlan(tuple(map(_size, each)), buffers)) for each in product(*options)]

    def cost(plan: tuple[tuple[OperandPlan, ...], LdsPlan]) -> tuple[int, ...]:
        operands, lds = plan
        costs = [operand.lds.cost for operand in operands if operand.lds]
        occupancy = target.resident(waves, registers=1, lds_bytes=lds.bytes)
        return sum(c[0] for c in costs), -occupancy, sum(c[1] for c in costs), lds.bytes

    return sorted((plan for plan in plans if plan[1].bytes <= limit), key=cost)


def lds_addresses(addressing: Addressing, starts: Sequence[int]) -> AddressPlan:
    """Gives a base one more register wherever its immediates would pass 16 bits."""
    registers: list[AddressRegister] = []
    latest: dict[int, int] = {}
    found: dict[tuple[int, int], Address] = {}
    wanted = {(base, start + extra) for start in starts for base, extra in addressing.accesses}
    for base, offset in sorted(wanted):
        if base not in latest or offset - registers[latest[base]].start >= _IMMEDIATE_LIMIT:
            latest[base] = len(registers)
            registers.append(
                AddressRegister(*addressing.bases[base], offset, addressing.flips[base])
            )
        found[base, offset] = Address(latest[base], offset - registers[latest[base]].start)
    accesses = (
        tuple(found[base, start + extra] for start in starts) for base, extra in addressing.accesses
    )
    return AddressPlan(tuple(registers), tuple(accesses))


def _size(operand: OperandPlan) -> int:
    return round_up(operand.lds.layout.size, _ALIGNMENT) if operand.lds else 0


def _plain_bytes(spec: OperandSpec) -> int:
    if spec.route in ("direct_to_vgpr", "strided"):
        return 0
    lines, line_bytes = spec.lds_storage.shape(spec.rows, spec.lane_tile.tiling.depth)
    return round_up(lines * spec.slots.position(line_bytes), _ALIGNMENT)
