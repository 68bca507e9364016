"""A 2:4 sparse operand travels as two dense ones: its stored half of K, and its metadata."""

from dataclasses import dataclass, replace
from math import lcm

from tensilegen.config.parameters import Parameters
from tensilegen.contract.problem import SPARSE_BLOCK, Problem
from tensilegen.derive.routes import OperandSpec
from tensilegen.derive.scales import narrow_load_bytes
from tensilegen.derive.storage import Storage
from tensilegen.isa.formats import I8


@dataclass(frozen=True)
class MetadataSpec(OperandSpec):
    @property
    def is_scales(self) -> bool:
        return True

    @property
    def name(self) -> str:
        return "metadata"


def sparse_overrides(problem: Problem, parameters: Parameters) -> dict[str, int]:
    """The sparse operand is the MFMA's first source, and a byte of metadata is never cut."""
    if not problem.is_sparse:
        return {}
    multiple = lcm(parameters.assert_k_multiple, SPARSE_BLOCK)
    return {"source_swap": problem.b.sparse, "assert_k_multiple": multiple}


def sparse_notes(problem: Problem, parameters: Parameters) -> list[str]:
    is_changed = problem.a.sparse and parameters.source_swap
    return ["a sparse A turns SourceSwap off"] * is_changed


def metadata_spec(data: OperandSpec) -> MetadataSpec:
    """It is contiguous along K whatever the layout of its operand."""
    lane, ratio = data.lane_tile, SPARSE_BLOCK // 2
    tiling = lane.tiling.shortened(ratio)
    direct = data.route == "direct_to_vgpr"
    return MetadataSpec(
        lane_tile=replace(lane, tiling=tiling, read_width=lane.read_width // ratio, mac_bits=8),
        route="direct_to_vgpr" if direct else "via_registers",
        storage=Storage.plain(True, 8),
        format=I8,
        lds_format=I8,
        mac_format=I8,
        load_bytes=0 if direct else narrow_load_bytes(data.rows, tiling.depth, tiling.threads),
        transposed_reads=False,
    )
