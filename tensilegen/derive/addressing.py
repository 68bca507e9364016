"""What grouping, gathering, scattering and arrays of pointers combine with."""

from tensilegen.config.parameters import Parameters
from tensilegen.contract.addressing import ADDRESSING
from tensilegen.contract.problem import Problem
from tensilegen.errors import Rule
from tensilegen.isa.formats import F32

GROUPED = Rule(
    "grouped-gemm", "A grouped GEMM has strided batches, and splits K by GlobalSplitU only."
)
POINTER_ARRAYS = Rule(
    "pointer-array-batch", "A batch of pointers cannot be summed into with StreamKAtomic."
)
GATHER_SCATTER = Rule(
    "gather-scatter",
    "GatherB and ScatterD need GroupedGemm. GatherB takes plain rows along K, and ScatterD an "
    "f32 D.",
)


def check_addressing(problem: Problem, parameters: Parameters) -> None:
    has = problem.addressing
    if "grouped" in has and "pointer_arrays" in has:
        raise GROUPED.reject("each problem of a group has its own pointers; drop StridedBatched")
    if "grouped" in has and parameters.stream_k:
        raise GROUPED.reject("Stream-K divides one problem, not a group; use GlobalSplitU")
    if "pointer_arrays" in has and parameters.stream_k_atomic:
        raise POINTER_ARRAYS.reject("an atomic sum needs strided matrices; drop StreamKAtomic")
    for word in sorted(has & {"gathers", "scatters"}) if "grouped" not in has else ():
        raise GATHER_SCATTER.reject(f"{ADDRESSING[word].key} needs `GroupedGemm: true`")
    if "gathers" in has and (problem.b.swizzled or not problem.b.k_contiguous):
        raise GATHER_SCATTER.reject(
            "a gathered row must lie in one piece; set TransposeB and SwizzleTensorB to false"
        )
    if "gathers" in has and problem.b.scale_block and problem.scales_swizzled:
        raise GATHER_SCATTER.reject(
            "pre-swizzled scales mix 32 rows, which cannot be gathered; use MXScaleFormat NoSwizzle"
        )
    if "gathers" in has and problem.b.scale_rows > 1:
        raise GATHER_SCATTER.reject("a gathered row needs scales of its own; set MXBlockFreeB to 1")
    if "scatters" in has and not problem.dest_type == problem.compute_type == F32:
        raise GATHER_SCATTER.reject("ScatterD adds in f32; set DestDataType to S")
