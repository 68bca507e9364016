"""How workgroups share K: not at all, by GlobalSplitU or by Stream-K."""

from typing import Any

from tensilegen.config.parameters import Parameters
from tensilegen.contract.problem import Problem

_IN_ONE_KERNEL = "MultipleBufferSingleKernel"  # the helper kernels take only strided matrices


def split_overrides(problem: Problem, parameters: Parameters) -> dict[str, Any]:
    """The settings that the chosen split overrides or ignores, as it resets them."""
    without_gsu = {"gsu": 0, "gsu_coalesced": False, "gsu_round_robin": False}
    if parameters.stream_k:
        whole_tiles = {"stream_k": 3, "stream_k_atomic": False} if parameters.data_parallel else {}
        return without_gsu | whole_tiles | {"gsu_algorithm": "MultipleBuffer"}
    without_stream_k = {"stream_k_atomic": False, "stream_k_xcc_mapping": 0, "data_parallel": False}
    if parameters.gsu and problem.addressing:
        return without_stream_k | {"gsu_algorithm": _IN_ONE_KERNEL}
    return without_stream_k if parameters.gsu else without_stream_k | without_gsu


def split_notes(problem: Problem, asked: Parameters) -> list[str]:
    splits = asked.gsu not in (0, 1) and not asked.stream_k
    if splits and problem.addressing and asked.gsu_algorithm != _IN_ONE_KERNEL:
        return [f"GlobalSplitUAlgorithm {asked.gsu_algorithm} becomes {_IN_ONE_KERNEL}"]
    overridden = (
        ("GlobalSplitU", asked.gsu, 0),
        ("GlobalSplitUAlgorithm", asked.gsu_algorithm, "MultipleBuffer"),
    )
    return [
        f"StreamK sets {key} from {was} to {becomes}"
        for key, was, becomes in overridden
        if asked.stream_k and was != becomes
    ]


def split_of(parameters: Parameters) -> str:
    """How the kernel can share a tile's K range among workgroups, as the manifest names it."""
    if parameters.data_parallel:
        return "DataParallel"
    if parameters.stream_k:
        return "StreamKAtomic" if parameters.stream_k_atomic else "StreamK"
    return parameters.gsu_algorithm if parameters.gsu else "none"
