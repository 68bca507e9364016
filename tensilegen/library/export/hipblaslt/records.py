"""A solution as the host's .dat files hold it."""

from types import MappingProxyType

from tensilegen.isa.targets import WAVE_SIZE
from tensilegen.library.export.hipblaslt import names, predicates
from tensilegen.library.export.hipblaslt.helpers import UNROLLED_COPIES
from tensilegen.library.export.hipblaslt.predicates import Node, node
from tensilegen.library.export.hipblaslt.releases import Release
from tensilegen.runtime.manifest import Signature, Solution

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
        "problemType": _problem_type(solution.signature),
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


def _problem_type(signature: Signature) -> Node:
    dest, compute = names.type_name(signature.dest_type), names.type_name(signature.compute_type)
    return {
        "operationIdentifier": names.operation(signature),
        "transA": signature.k_contiguous[0],
        "transB": not signature.k_contiguous[1],
        "aType": names.type_name(signature.types[0]),
        "bType": names.type_name(signature.types[1]),
        "cType": dest,
        "dType": dest,
        "eType": names.type_name(signature.e_type or signature.dest_type),
        "computeInputType": names.mac_type_name(signature),
        "computeType": compute,
        "f32XdlMathOp": names.math_op(signature),
        "highPrecisionAccumulate": names.accumulates_wider(signature),
        "useBeta": signature.use_beta,
        "useScaleAB": signature.scale_ab,
        "useScaleCD": signature.scale_cd,
        "useScaleAlphaVec": len(signature.alpha_vector_axes),
        "useBias": len(signature.bias_axes),
        "biasSrcWhiteList": [predicates.BIAS_OF_D],
        "biasDataTypeWhiteList": list(map(names.type_name, signature.bias_types)),
        "useE": signature.e_type is not None,
        "outputAmaxD": signature.amax_type is not None,
        "activationType": names.activation_type(signature),
        "activationArgLength": 2 if names.activates(signature) else 0,
        "activationComputeDataType": compute,
        "activationNoGuard": False,
        "stridedBatched": True,
        "useInitialStridesAB": False,
        "useInitialStridesCD": False,
        "groupedGemm": False,
        "useGradient": False,
        "sparse": 0,
        "supportDeviceUserArguments": False,
        "swizzleTensorA": signature.swizzled[0],
        "swizzleTensorB": signature.swizzled[1],
    }


def _shape(solution: Solution) -> Node:
    derived, kernel = solution.derived, solution.kernel
    return {
        "waveNum": kernel.threads // WAVE_SIZE,
        "workGroup": derived["WorkGroup"],
        "macroTile": [*kernel.macro_tile[:2], 1],
        "threadTile": derived["MIWaveTile"],
        "matrixInstruction": derived["MIBlock"][:4],
        "depthU": solution.launch.depth_u,
        "grvwA": derived["GlobalReadVectorWidthA"],
        "grvwB": derived["GlobalReadVectorWidthB"],
        "gwvwC": derived["StoreVectorWidth"],
        "gwvwD": derived["StoreVectorWidth"],
        "packBatchDims": 0,
        "magicDivAlg": 2,
        "sourceKernel": False,
        "activationFused": True,
        "CUOccupancy": 1,  # Origami then gives Stream-K at most one workgroup for each CU
        "PrefetchGlobalRead": solution.parameters["PrefetchGlobalRead"],
        "MathClocksUnrolledLoop": 0,
        "nonTemporalA": solution.parameters["NonTemporalA"],
        "nonTemporalB": solution.parameters["NonTemporalB"],
    }


def _launch(solution: Solution) -> Node:
    launch = solution.launch
    return {
        "globalSplitU": launch.gsu,
        "globalSplitUPGR": UNROLLED_COPIES,
        "globalSplitUCoalesced": launch.gsu_coalesced,
        "globalSplitUWorkGroupMappingRoundRobin": launch.gsu_round_robin,
        "globalAccumulation": _ACCUMULATION[launch.split],
        "workspaceSizePerElemC": solution.signature.compute_type.bytes,
        "workspaceSizePerElemBias": 0,
        "synchronizerSizePerWG": solution.workspace.counters_per_tile or 1,
        "streamK": launch.stream_k and 3,  # the modes differ only inside the kernel
        "streamKAtomic": 0,
        # With a name here, the host never reduces Stream-K's partial tiles in a second kernel.
        "CustomKernelName": solution.kernel.name if launch.stream_k else "",
        "workGroupMapping": launch.wgm,
        "workGroupMappingXCC": solution.target.xcds if launch.wgm_xcc == -1 else launch.wgm_xcc,
        "workGroupMappingXCCGroup": launch.wgm_xcc_group,
        "staggerU": launch.stagger_u,
        "staggerUMapping": launch.stagger_mapping,
        "staggerStrideShift": launch.stagger_shift,
    }
