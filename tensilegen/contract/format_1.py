"""Brings a manifest of format 1 up to the current format, in memory."""

from typing import Any

from tensilegen.contract.hosts import LIBRARY
from tensilegen.contract.problem import Problem, problem_of_record
from tensilegen.isa.arithmetic import round_up

Record = dict[str, Any]


def upgraded(manifest: Record) -> Record:
    kernels = {kernel["name"]: kernel for kernel in manifest["kernels"]}
    solutions = [_solution(each, kernels[each["kernel"]]) for each in manifest["solutions"]]
    # Rejections named no target.
    first = {"arch": solutions[0]["arch"] if solutions else ""}
    return manifest | {
        "solutions": solutions,
        "rejected": [first | each for each in manifest["rejected"]],
    }


def has_known_fault(problem: Problem) -> bool:
    """Whether a format 1 kernel of this problem type can give a wrong result."""
    narrows = any(each.type != each.mac_type for each in problem.inputs)
    reads_padding = problem.scales_swizzled or any(each.swizzled for each in problem.inputs)
    sums_in_floats = problem.a.mac_type.is_integer and not problem.compute_type.is_integer
    reduces_to_fp8 = any(use.types[0].bits <= 8 for use in problem.shaped("reduction"))
    return narrows or reads_padding or sums_in_floats or reduces_to_fp8


def _solution(record: Record, kernel: Record) -> Record:
    held = problem_of_record(record["problem"]).activations
    return record | {
        "host": LIBRARY.name,
        "activations": [name for name in held if name not in ("swish", "clamp")],
        "checks_codes": False,
        "fast_alignment": [record["conditions"][f"{name}_alignment"] for name in "ab"],
        "features": _features(record, kernel),
    }


def _features(record: Record, kernel: Record) -> Record:
    """Format 1 had these numbers only among the derived values."""
    derived, problem = record["derived"], problem_of_record(record["problem"])
    tiles, waves = derived["MIWaveTile"], derived["MIWaveGroup"]
    mfmas = tiles[0] * tiles[1] * derived["LoopIters"]
    mfma = problem.mfmas(record["arch"])[tuple(derived["MIBlock"][:4])]

    def of_input(letter: str) -> Record:
        direct = "direct_to_vgpr" if derived[f"DirectToVgpr{letter}"] else "via_registers"
        return {
            "route": "direct_to_lds" if derived[f"DirectToLds{letter}"] else direct,
            "loads": derived[f"NumLoads{letter}"],
            "transposed_reads": derived[f"LDSTrInst{letter}"],
        }

    return {
        "wave_tile": [kernel["macro_tile"][side] // waves[side] for side in (0, 1)],
        "local_split_u": derived["LocalSplitU"],
        "mfmas": mfmas,
        "mfma_cycles": mfmas * mfma.cycles(*problem.mac_types),
        "inputs": [of_input("A"), of_input("B")],
        "prefetch": record["parameters"]["PrefetchGlobalRead"],
        "staging_sets": derived.get("StagingSets", 1),
        "unroll": derived["LoopPeriod"],
        "store_width": derived["StoreVectorWidth"],
        "registers": round_up(kernel["vgprs"], 4) + kernel["agprs"],
        "lds_bytes": kernel["lds_bytes"],
    }
