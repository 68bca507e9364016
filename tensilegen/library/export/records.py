"""A solution as the host's .dat files hold it."""

from collections.abc import Mapping
from types import MappingProxyType

from tensilegen.isa.targets import WAVE_SIZE
from tensilegen.library.export import host, predicates
from tensilegen.library.export.helpers import UNROLLED_COPIES
from tensilegen.library.export.predicates import Node
from tensilegen.runtime.manifest import Signature, Solution

_ACCUMULATION: Mapping[str, int] = MappingProxyType(
    {"SingleBuffer": 1, "MultipleBuffer": 2, "MultipleBufferSingleKernel": 3, "StreamK": 4}
)


def solution_record(solution: Solution, index: int, any_gsu: bool) -> Node:
    """With `any_gsu`, a caller may launch it with a GSU of its own."""
    return {
        "name": solution.name,
        "kernelName": solution.kernel.name,
        "index": index,
        "libraryLogicIndex": -1,
        "debugKernel": False,
        "ideals": {},
        "linearModel": {},
        "hardwarePredicate": predicates.on_hardware(),
        "problemPredicate": predicates.of_solution(solution),
        "problemType": _problem_type(solution.signature),
        "sizeMapping": _shape(solution) | _launch(solution),
        "internalArgsSupport": {
            "version": 2,
            "gsu": any_gsu,
            "wgm": True,
            "staggerU": True,
            "useUniversalArgs": True,
        },
    }


def _problem_type(signature: Signature) -> Node:
    dest, compute = host.type_name(signature.dest_type), host.type_name(signature.compute_type)
    return {
        "operationIdentifier": host.operation(signature),
        "transA": signature.k_contiguous[0],
        "transB": not signature.k_contiguous[1],
        "aType": host.type_name(signature.types[0]),
        "bType": host.type_name(signature.types[1]),
        "cType": dest,
        "dType": dest,
        "eType": dest,
        "computeInputType": host.mac_type_name(signature),
        "computeType": compute,
        "f32XdlMathOp": host.math_op(signature),
        "highPrecisionAccumulate": host.accumulates_wider(signature),
        "useBeta": signature.use_beta,
        "useScaleAB": signature.scale_ab,
        "useScaleCD": signature.scale_cd,
        "useScaleAlphaVec": predicates.axes_code(signature.alpha_vector_axes),
        "useBias": predicates.axes_code(signature.bias_axes),
        "biasSrcWhiteList": [predicates.BIAS_OF_D],
        "biasDataTypeWhiteList": list(map(host.type_name, signature.bias_types)),
        "useE": signature.e_type is not None,
        "outputAmaxD": signature.amax_type is not None,
        "activationType": host.activation_type(signature),
        "activationArgLength": 2 if host.activates(signature) else 0,
        "activationComputeDataType": compute,
        "activationNoGuard": False,
        "stridedBatched": True,
        "useInitialStridesAB": False,
        "useInitialStridesCD": False,
        "groupedGemm": False,
        "useGradient": False,
        "sparse": 0,
        "supportDeviceUserArguments": False,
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
        "CustomKernelName": "",
    }


def _launch(solution: Solution) -> Node:
    launch = solution.launch
    atomic_stream_k = launch.split == "StreamKAtomic"
    sums_in_d = set(solution.helpers) == {"beta"}
    return {
        # Only a GSU above 1 makes the host launch the beta kernel. Stream-K ignores the value.
        "globalSplitU": 2 if atomic_stream_k else launch.gsu,
        "globalSplitUPGR": UNROLLED_COPIES,
        "globalSplitUCoalesced": launch.gsu_coalesced,
        "globalSplitUWorkGroupMappingRoundRobin": launch.gsu_round_robin,
        "globalAccumulation": 0 if sums_in_d else _ACCUMULATION.get(launch.split, 0),
        "workspaceSizePerElemC": predicates.workspace_bytes_per_element(solution),
        "workspaceSizePerElemBias": 0,
        "streamK": launch.stream_k,
        "streamKAtomic": int(atomic_stream_k),
        "workGroupMapping": launch.wgm,
        "workGroupMappingXCC": solution.target.xcds if launch.wgm_xcc == -1 else launch.wgm_xcc,
        "workGroupMappingXCCGroup": launch.wgm_xcc_group,
        "staggerU": launch.stagger_u,
        "staggerUMapping": launch.stagger_mapping,
        "staggerStrideShift": launch.stagger_shift,
    }
