"""Brings a manifest of format 1 up to the current format, in memory."""

from typing import Any

from msgspec import Struct, convert

from tensilegen.contract.hosts import LIBRARY
from tensilegen.contract.interface import Amount, Conditions, Count
from tensilegen.contract.problem import Problem, problem_of_record
from tensilegen.contract.records import KernelRecord, Keys, known
from tensilegen.isa.arithmetic import round_up
from tensilegen.isa.targets import TARGETS


class _Derived(Struct):
    """Format 1 had a kernel's features only among its derived values."""

    MIBlock: tuple[Count, ...]
    MIWaveTile: tuple[Count, Count]
    MIWaveGroup: tuple[Count, Count]
    LocalSplitU: Count
    LoopIters: Count
    LoopPeriod: Count
    StoreVectorWidth: Count
    NumLoadsA: Count
    NumLoadsB: Count
    DirectToLdsA: bool
    DirectToLdsB: bool
    DirectToVgprA: bool
    DirectToVgprB: bool
    LDSTrInstA: bool
    LDSTrInstB: bool
    StagingSets: Count = 1


class _Parameters(Struct):
    PrefetchGlobalRead: Amount


class _Solution(Struct):
    kernel: str
    arch: str
    problem: Keys
    parameters: _Parameters
    derived: _Derived
    conditions: Conditions


class _Manifest(Struct):
    """What the upgrade reads, so that damage to it is named like any other."""

    kernels: list[KernelRecord]
    solutions: list[_Solution]
    rejected: list[Keys]


def upgraded(manifest: Keys) -> Keys:
    old = convert(manifest, _Manifest)
    kernels = {kernel.name: kernel for kernel in old.kernels}
    solutions = [
        record | _additions(each, known(kernels, "kernel", each.kernel))
        for record, each in zip(manifest["solutions"], old.solutions, strict=True)
    ]
    rejected = [{"arch": ""} | each for each in old.rejected]  # they named no target
    return manifest | {"solutions": solutions, "rejected": rejected}


def has_known_fault(problem: Problem) -> bool:
    """Whether a format 1 kernel of this problem type can give a wrong result."""
    narrows = any(each.type != each.mac_type for each in problem.inputs)
    reads_padding = problem.scales_swizzled or any(each.swizzled for each in problem.inputs)
    sums_in_floats = problem.a.mac_type.is_integer and not problem.compute_type.is_integer
    reduces_to_fp8 = any(use.types[0].bits <= 8 for use in problem.shaped("reduction"))
    return narrows or reads_padding or sums_in_floats or reduces_to_fp8


def _additions(record: _Solution, kernel: KernelRecord) -> dict[str, Any]:
    problem = problem_of_record(record.problem)
    return {
        "host": LIBRARY.name,
        "activations": [name for name in problem.activations if name not in ("swish", "clamp")],
        "checks_codes": False,
        "fast_alignment": [record.conditions.a_alignment, record.conditions.b_alignment],
        "features": _features(record, problem, kernel),
    }


def _features(record: _Solution, problem: Problem, kernel: KernelRecord) -> dict[str, Any]:
    derived, target = record.derived, known(TARGETS, "arch", record.arch)
    mfmas = derived.MIWaveTile[0] * derived.MIWaveTile[1] * derived.LoopIters
    mfma = known(problem.mfmas(target.name), "MIBlock for its data types", derived.MIBlock[:4])

    def of_input(to_lds: bool, to_vgpr: bool, loads: int, transposed: bool) -> dict[str, Any]:
        route = "direct_to_lds" if to_lds else "direct_to_vgpr" if to_vgpr else "via_registers"
        return {"route": route, "loads": loads, "transposed_reads": transposed}

    a = derived.DirectToLdsA, derived.DirectToVgprA, derived.NumLoadsA, derived.LDSTrInstA
    b = derived.DirectToLdsB, derived.DirectToVgprB, derived.NumLoadsB, derived.LDSTrInstB
    return {
        "wave_tile": [kernel.macro_tile[side] // derived.MIWaveGroup[side] for side in (0, 1)],
        "local_split_u": derived.LocalSplitU,
        "mfmas": mfmas,
        "mfma_cycles": mfmas * mfma.cycles(*problem.mac_types),
        "mfma_rows": mfma.m,
        "inputs": [of_input(*a), of_input(*b)],
        "prefetch": record.parameters.PrefetchGlobalRead,
        "staging_sets": derived.StagingSets,
        "unroll": derived.LoopPeriod,
        "store_width": derived.StoreVectorWidth,
        "registers": round_up(kernel.vgprs, 4) + kernel.agprs,
        "lds_bytes": kernel.lds_bytes,
    }
