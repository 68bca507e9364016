"""What the model needs to know of a GEMM kernel, whoever wrote it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from tensilegen.analysis.resources import KernelResources
from tensilegen.analysis.tracing import TracedTile, Traces
from tensilegen.contract.problem import Size
from tensilegen.emulator.arrays import Array
from tensilegen.isa.devices import Device

# For workgroups' numbers: the tile along M, the tile along N, and batch * parts + the part of K.
TilePlaces = tuple[Array, Array, Array]


@dataclass(frozen=True)
class Geometry:
    """A kernel's tile and its tensors. Pairs are A's, then B's."""

    tile: tuple[int, int]  # along M and N
    depth: int  # of a K step
    bits: tuple[int, int]  # of an element
    dest_bits: int
    k_contiguous: tuple[bool, bool] = (True, True)
    scale_bits: tuple[float, float] = (0, 0)  # of block scales, for each element
    multiples: tuple[int, int, int] = (1, 1, 1)  # that M, N and K must be
    stride_multiples: tuple[int, int] = (1, 1)  # of the leading dimensions, in elements
    unroll: int = 1  # K steps in one iteration of the main loop
    mfmas_per_product: int = 1
    flops_per_product: int = 2

    @property
    def step_macs(self) -> int:
        return self.tile[0] * self.tile[1] * self.depth * self.mfmas_per_product

    def operand_bytes(self, m: float, n: float, k: float) -> tuple[float, float]:
        (a, b), (scale_a, scale_b) = self.bits, self.scale_bits
        return m * k * (a + scale_a) / 8, n * k * (b + scale_b) / 8


@dataclass(frozen=True)
class TileGrid:
    """How one launch shares a size among its workgroups."""

    tiles_m: int
    tiles_n: int
    batch: int
    parts: int  # of K, each with its own workgroup
    workgroups: int
    tile_of: Callable[[Array], TilePlaces]
    renumber: Callable[[Array], Array] = lambda ids: ids  # from launch order, before `tile_of`
    shared_tiles: int = 0  # whose K steps Stream-K shares out evenly
    helper_workgroups: int = 0
    sums_copies: bool = False  # whether the reduce kernel reads a copy of D for each part

    @property
    def tiles(self) -> int:
        return self.tiles_m * self.tiles_n * self.batch


class ModelledKernel(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def arch(self) -> str: ...

    @property
    def geometry(self) -> Geometry: ...

    def grid(self, size: Size, launch: Mapping[str, int], device: Device) -> TileGrid:
        """Raises Error if it cannot be launched so."""

    def resources(self, role: str) -> KernelResources: ...

    def trace(self, tile: TracedTile) -> Traces: ...
