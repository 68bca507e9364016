"""A solution as the host's .dat files hold it."""

from types import MappingProxyType

from tensilegen.contract.hosts.hipblaslt_7 import UNROLLED_COPIES
from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Problem, problem_record
from tensilegen.export.hipblaslt import names, predicates
from tensilegen.export.hipblaslt.predicates import Node, node
from tensilegen.export.hipblaslt.releases import Release
from tensilegen.isa.targets import WAVE_SIZE

_ACCUMULATION = MappingProxyType(
    {"none": 0, "MultipleBuffer": 2, "MultipleBufferSingleKernel": 3, "StreamK": 4}
)


def solution_record(solution: Solution, index: int, release: Release) -> Node:
    return {
        "name": solution.name,
        "kernelName": solution.kernel.name,
        "index": index,
        "libraryLogicIndex": -1,
        "debugKernel": False,
        "ideals": {},
        "linearModel": {},
        "hardwarePredicate": predicates.on_hardware(solution.arch),
        "problemPredicate": predicates.of_solution(solution),
        "taskPredicate": node("WorkspaceCheck"),
        "problemType": _problem_type(solution.problem_type),
        "sizeMapping": _shape(solution) | _launch(solution),
        "internalArgsSupport": {
            "version": 2,
            "gsu": bool(solution.launch.gsu),  # whether a caller may give its own
            "wgm": True,
            "staggerU": True,
            "useUniversalArgs": True,
            **release.argument_flags,
        },
    }


def _problem_type(problem: Problem) -> Node:
    dest, compute = names.type_name(problem.dest_type), names.type_name(problem.compute_type)
    keys, flags = problem_record(problem), (*predicates.SAME_IN_TENSILE, "OutputAmaxD")
    return {
        "operationIdentifier": names.operation(problem),
        "transA": problem.a.k_contiguous,
        "transB": not problem.b.k_contiguous,
        "aType": names.type_name(problem.a.type),
        "bType": names.type_name(problem.b.type),
        "cType": dest,
        "dType": dest,
        "eType": names.type_name(
            problem.type_of("e") or problem.type_of("e_in") or problem.dest_type
        ),
        "computeInputType": names.mac_type_name(problem),
        "computeType": compute,
        "f32XdlMathOp": names.math_op(problem),
        "highPrecisionAccumulate": names.accumulates_wider(problem),
        "useBeta": problem.use_beta,
        **{key[0].lower() + key[1:]: keys[key] for key in flags},
        "biasSrcWhiteList": predicates.bias_sources(problem),
        "biasDataTypeWhiteList": list(map(names.type_name, problem.launch_types)),
        "activationType": problem.activation.capitalize(),
        "activationArgLength": 2 if problem.activation != "none" else 0,
        "activationComputeDataType": compute,
        "activationNoGuard": False,
        "stridedBatched": True,
        "useInitialStridesAB": False,
        "useInitialStridesCD": False,
        "groupedGemm": problem.is_grouped,
        "useGradient": problem.is_gradient,
        "sparse": 0,
        "supportDeviceUserArguments": problem.is_grouped,
        "swizzleTensorA": problem.a.swizzled,
        "swizzleTensorB": problem.b.swizzled,
    }


def _shape(solution: Solution) -> Node:
    asked, kernel, store = solution.parameters, solution.kernel, solution.features.store_width
    return {
        "waveNum": kernel.threads // WAVE_SIZE,
        "workGroup": asked["WorkGroup"],
        "macroTile": [*kernel.macro_tile[:2], 1],
        "threadTile": asked["MatrixInstruction"][5:7],
        "matrixInstruction": asked["MatrixInstruction"][:4],
        "depthU": solution.launch.depth_u,
        "grvwA": asked["GlobalReadVectorWidthA"],
        "grvwB": asked["GlobalReadVectorWidthB"],
        "gwvwC": store,
        "gwvwD": store,
        "packBatchDims": 0,
        "magicDivAlg": 2,
        "sourceKernel": False,
        "activationFused": True,
        "CUOccupancy": 1,  # Origami then gives Stream-K at most one workgroup for each CU
        "PrefetchGlobalRead": asked["PrefetchGlobalRead"],
        "MathClocksUnrolledLoop": 0,
        "nonTemporalA": asked["NonTemporalA"],
        "nonTemporalB": asked["NonTemporalB"],
    }


def _launch(solution: Solution) -> Node:
    launch = solution.launch
    return {
        # The host multiplies the workspace for the sum of D by this.
        "globalSplitU": max(launch.gsu, len(solution.problem_type.stage_helpers)),
        "globalSplitUPGR": UNROLLED_COPIES,
        "globalSplitUCoalesced": launch.gsu_coalesced,
        "globalSplitUWorkGroupMappingRoundRobin": launch.gsu_round_robin,
        "globalAccumulation": _ACCUMULATION[launch.split],
        "workspaceSizePerElemC": solution.problem_type.compute_type.bytes,
        "workspaceSizePerElemBias": solution.workspace.sum_bytes_per_element,
        "synchronizerSizePerWG": solution.workspace.counters_per_tile or 1,
        "streamK": launch.stream_k and 3,  # the modes differ only inside the kernel
        "streamKAtomic": 0,
        # With a name here, the host never reduces Stream-K's partial tiles in a second kernel.
        "CustomKernelName": solution.kernel.name if launch.stream_k else "",
        "workGroupMapping": launch.wgm,
        "workGroupMappingXCC": solution.target.device.xcd_groups
        if launch.wgm_xcc == -1
        else launch.wgm_xcc,
        "workGroupMappingXCCGroup": launch.wgm_xcc_group,
        "staggerU": launch.stagger_u,
        "staggerUMapping": launch.stagger_mapping,
        "staggerStrideShift": launch.stagger_shift,
    }
