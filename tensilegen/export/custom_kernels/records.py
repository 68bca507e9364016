"""A kernel's `custom.config` block, and the logic files that tell the host when to choose it.

The loader lays the block over the logic file's solution. It checks the range of each key in the
block and drops those that it does not know, so derived values go in the logic file.
"""

from collections.abc import Mapping, Sequence
from math import gcd
from typing import Any

import yaml

from tensilegen import __version__
from tensilegen.config import parameters_record
from tensilegen.config.logic_file import INDEX_ORDER, SCHEDULE_NAMES
from tensilegen.contract.hosts import Argument
from tensilegen.contract.hosts.custom_kernels import CUSTOM_KERNELS, SEMANTICS
from tensilegen.contract.problem import Problem, Size, in_memory, problem_record
from tensilegen.derive import SolutionPlan
from tensilegen.export.custom_kernels import host
from tensilegen.isa.formats import BF16, F32, FORMATS, XF32
from tensilegen.isa.targets import WAVE_SIZE

Record = dict[str, Any]


def custom_config(solution: SolutionPlan) -> Record:
    kernel, problem, parameters = solution.kernel, solution.problem, solution.parameters
    splits, instruction = parameters.gsu > 1, list(parameters.matrix_instruction)
    scaled = problem.has_mx_scales
    return {
        "Source": {"Origin": "tensilegen"},
        "Version": __version__,
        "Features": {
            "SupportsUserArgs": False,
            "SupportsBias": "bias" in problem.uses,
            "SupportsActivation": problem.activation != "none",
            "SupportsScaleAlpha": "alpha_vector" in problem.uses,
            "SupportsGSU": splits,
        },
        "InternalSupportParams": {
            "KernArgsVersion": 2,
            "SupportUserGSU": False,
            "SupportCustomWGM": True,
            "SupportCustomStaggerU": True,
            "UseUniversalArgs": True,
        },
        "ProblemType": _problem_type(problem),
        "CustomKernel": {
            "args": list(map(_argument, kernel.arguments)),
            "macrotile": [*kernel.macro_tile, parameters.depth_u],
            "threads": [kernel.threads, 1, 1],
            # The host refuses to split a kernel whose grid has no GSU in it.
            "grid": ["TilesXYBatchGSU" if splits else "TilesXYBatch", "One", "One"],
            # Also a reduction's workspace. Unsplit kernels without one get a size of 0 from it.
            "workspaceType": "SplitK",
            "workspaceSizePerElemC": problem.compute_type.bytes,
        },
        "MatrixInstruction": instruction[:4],
        "EnableMatrixInstruction": True,
        "MIWaveTile": instruction[5:7],
        "WavefrontSize": WAVE_SIZE,
        "AssertFree0ElementMultiple": parameters.assert_m_multiple,
        "AssertFree1ElementMultiple": parameters.assert_n_multiple,
        "AssertSummationElementMultiple": parameters.assert_k_multiple,
        **({"MXScaleFormat": parameters.mx_scale_format} if scaled else {}),
        "GlobalSplitU": max(parameters.gsu, 1),
        "GlobalSplitUAlgorithm": host.SPLIT,
        "GlobalSplitUCoalesced": bool(parameters.gsu_coalesced),
        "GlobalSplitUWorkGroupMappingRoundRobin": bool(parameters.gsu_round_robin),
        **_workgroup_mapping(solution),
    }


def _argument(argument: Argument) -> Record:
    record = {"type": host.ARGUMENT_TYPES[argument.kind], "semantic": SEMANTICS[argument.name]}
    return {**record, "index": 1} if argument.name == "activation_1" else record


def _workgroup_mapping(solution: SolutionPlan) -> Record:
    """The host reads 0 and -1 as requests to choose, and then packs the fields differently."""
    launch, target = solution.interface.launch, solution.target
    xcc = target.device.xcd_groups if launch.wgm_xcc == -1 else max(launch.wgm_xcc, 1)
    group = launch.wgm_xcc_group
    return {
        "WorkGroupMapping": launch.wgm or 1,
        # The host never chooses a solution whose XCC does not divide its group.
        "WorkGroupMappingXCC": gcd(xcc, target.compute_units if group == -1 else group),
        "WorkGroupMappingXCCGroup": group,
    }


def _problem_type(problem: Problem) -> Record:
    """This host gives types by their codes, and xf32 as a way to multiply f32."""
    codes = {FORMATS[name].letter: code for name, code in CUSTOM_KERNELS.type_codes.items()}
    mac_a, mac_b = (in_memory(each).letter for each in problem.mac_types)
    record = problem_record(problem) | {
        "DataType": mac_a,
        "MacDataTypeA": mac_a,
        "MacDataTypeB": mac_b,
        "ActivationComputeDataType": problem.compute_type.letter,
        "F32XdlMathOp": (XF32 if XF32 in problem.mac_types else F32).letter,
    }
    for key, value in record.items():
        if "DataType" in key or key == "F32XdlMathOp":
            record[key] = (
                sorted(codes[x] for x in value) if isinstance(value, list) else codes[value]
            )
    return record | {
        "HighPrecisionAccumulate": problem.compute_type.bits > problem.a.type.bits,
        "Batched": True,
        "StridedBatched": True,
        "SupportUserArgs": False,
    }


def dump(record: Record) -> str:
    return yaml.safe_dump(record, sort_keys=False, default_flow_style=None, width=100)


def logic_file(
    solutions: Sequence[SolutionPlan],
    table: Mapping[Size, int],
    compute_units: int | None,
    devices: Sequence[str],
) -> Record:
    """For solutions of one problem type. `table` gives the position of each size's winner."""
    arch = solutions[0].target.name
    rows = [[list(size), [position, 0.0]] for size, position in sorted(table.items())]
    return {
        "MinimumRequiredVersion": "5.0.0",
        "ScheduleName": SCHEDULE_NAMES[arch],
        "ArchitectureName": arch,
        "CUCount": compute_units,
        "DeviceNames": [f"Device {each}" for each in devices],
        "ProblemType": _problem_type(solutions[0].problem),
        "Solutions": [{"SolutionIndex": i, **_solution(each)} for i, each in enumerate(solutions)],
        "IndexOrder": list(INDEX_ORDER),
        "ExactLogic": rows or None,
        "RangeLogic": None,
        "TileSelectionIndices": None,
        "PerfMetric": "DeviceEfficiency",
        # A FreeSize file's solutions are listed for a caller, and never chosen by the heuristic.
        "LibraryType": "Equality" if rows else "FreeSize",
    }


def _solution(solution: SolutionPlan) -> Record:
    kernel, launch = solution.kernel, solution.interface.launch
    tile_m, tile_n = kernel.macro_tile
    return {
        "SolutionNameMin": kernel.name,
        "KernelNameMin": kernel.name,
        "CustomKernelName": kernel.name,
        "KernelLanguage": "Assembly",
        "StaggerU": launch.stagger_u,
        "StaggerUMapping": launch.stagger_mapping,
        "_staggerStrideShift": launch.stagger_shift,
        # These turn on the host's predicates for a K step's span and for the split's counters.
        "BufferLoad": True,
        "BufferStore": True,
        "SynchronizerSizeCheck": int(launch.gsu > 1),
        "NumElementsPerBatchStore": tile_m * tile_n // kernel.threads,
        "AdaptiveGemmGSUA": 0,  # else the host may withhold the counters
        **({"BatchSizeEqual": 1} if solution.problem.shaped("reduction") else {}),
        **_validated_keys(solution),
    }


def _validated_keys(solution: SolutionPlan) -> Record:
    """hipBLASLt's build checks these against each other, though no launch depends on them."""
    m, n, k, blocks, *_, waves_m, waves_n = solution.parameters.matrix_instruction
    arch = solution.target.name
    return {
        "Valid": True,
        "ISA": [int(digit) for digit in arch.removeprefix("gfx")],
        "WorkGroup": parameters_record(solution.parameters)["WorkGroup"],
        "MatrixInstM": m,
        "MatrixInstN": n,
        "MatrixInstK": k,
        "MatrixInstB": blocks,
        "MatrixInstBM": blocks,
        "MIBlock": [m, n, k, blocks, blocks, 1],
        "MIWaveGroup": [waves_m, waves_n],
        "MIInputPerThread": m * k * blocks // WAVE_SIZE,
        "MFMA_BF16_1K": solution.problem.a.mac_type == BF16,
        "EnableF32XdlMathOp": solution.problem.a.mac_type == XF32,
    }
