"""Any assembled GEMM kernel, with its own arguments and tile order, as the model takes it."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from tensilegen import emulator
from tensilegen.analysis.gemm import Geometry, TileGrid, TilePlaces
from tensilegen.analysis.resources import KernelResources, resources_of
from tensilegen.analysis.tracing import MAIN, TracedTile, Traces, trace_launch
from tensilegen.contract.problem import Size
from tensilegen.emulator.arrays import Array
from tensilegen.errors import Error
from tensilegen.isa.arithmetic import ceil_div
from tensilegen.isa.devices import Device

# From workgroups' numbers in launch order, the tiles along M and N, and the parts of K.
TileOrder = Callable[[Array, int, int, int], TilePlaces]


def m_fastest(numbers: Array, tiles_m: int, tiles_n: int, _: int) -> TilePlaces:
    """A grid of tiles along M, tiles along N, and parts of K."""
    part, y, x = np.unravel_index(numbers, (numbers.max() + 1, tiles_n, tiles_m))
    return x, y, part


@dataclass(frozen=True)
class ForeignKernel:
    """`launch` maps the tensors of one tile into the memory, and gives the launch that computes it.

    It names the operands A and B there, and their block scales MX_A and MX_B.
    """

    kernel: emulator.Kernel
    threads: int
    geometry: Geometry
    launch: Callable[[emulator.Memory, TracedTile], emulator.Launch]
    tile_order: TileOrder = m_fastest

    @property
    def name(self) -> str:
        return self.kernel.name

    @property
    def arch(self) -> str:
        return self.kernel.arch

    def grid(self, size: Size, launch: Mapping[str, int], device: Device) -> TileGrid:  # noqa: ARG002
        parts = launch.get("gsu", 1)
        if launch.keys() - {"gsu"} or parts < 1:
            raise Error(f"{self.name} takes only the launch value gsu, from 1 up, not {launch}")
        (m, n, _, k), multiples = size, self.geometry.multiples
        if min(size) < 1 or any(map(operator.mod, (m, n, k), multiples)):
            raise Error(f"{self.name} needs M, N and K to be multiples of {multiples}, not {size}")
        tiles_m, tiles_n = map(ceil_div, size[:2], self.geometry.tile)
        return TileGrid(
            tiles_m,
            tiles_n,
            size[2],
            parts,
            workgroups=tiles_m * tiles_n * size[2] * parts,
            tile_of=lambda numbers: self.tile_order(numbers, tiles_m, tiles_n, parts),
        )

    def resources(self, role: str) -> KernelResources:  # noqa: ARG002
        return resources_of(self.kernel, self.threads)

    def trace(self, tile: TracedTile) -> Traces:
        memory = emulator.Memory()
        return {MAIN: trace_launch(memory, self.launch(memory, tile))}
