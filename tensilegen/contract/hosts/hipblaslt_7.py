"""The hipBLASLt of ROCm 7.1 and 7.2. Both were run to confirm this table."""

from collections.abc import Iterator
from dataclasses import replace

from tensilegen.contract.hosts.host import Helper, ProblemList, SumGrid
from tensilegen.contract.hosts.library import (
    BACKWARD,
    EPILOGUE,
    GEMM,
    INPUT_SUMS,
    LIBRARY,
    REDUCE,
    SINGLE_KERNEL,
)
from tensilegen.contract.problem import Problem
from tensilegen.isa.formats import FORMATS, Format

# The host names a reduce kernel after its GSU, capped by this. TensileLite has no kernel named
# for 0, so in a stock library ours neither hide its helpers nor are hidden by them.
UNROLLED_COPIES = 0
_ELEMENTS_PER_THREAD = (1, 2, 4)
# What it sends to a Stream-K kernel whose record has a CustomKernelName.
_STREAM_K = """
    sk_iters_per_tile sk_total_iters sk_iters_per_workgroup sk_grid_and_tiles sk_extra_iters
"""
_GROUPED = "gemm_count internal_args internal_args1 num_workgroups problems counters workspace"
# hipblaslt_ext::UserArguments, as runs of fields: the first one's offset, their size, their names.
_USER_ARGUMENTS = (
    (0, 4, "size_m size_n batch size_k"),
    (16, 8, "d c a b"),
    (48, 4, "ldd stride_d ldc stride_c lda stride_a ldb stride_b"),
    (80, 16, "alpha beta"),
    (112, 8, "scale_a scale_b scale_c scale_d alpha_vector bias bias_type e"),
    (176, 4, "lde stride_e activation_0 activation_1 activation_type"),
)
_PROBLEM_LIST = ProblemList(
    header_bytes=16,
    index_bytes=4,
    user_offsets={
        name: first + size * place
        for first, size, names in _USER_ARGUMENTS
        for place, name in enumerate(names.split())
    },
    user_bytes=196,
)
_TYPE_CODES = {**LIBRARY.type_codes, "fp8_fnuz": 11, "bf8_fnuz": 12, "fp8": 15, "bf8": 16}
_EPILOGUE = EPILOGUE.replace("factor_dim", f"factor_dim {INPUT_SUMS} {BACKWARD}")
_SUM_GRIDS = (SumGrid(0, 256, 256), SumGrid(32, 8, 256), SumGrid(8192, 128, 1024))
# The host names the kernel that sums D after the shape that it would give its own.
_SUM_SHAPES = (*(f"MT{256 // n}x{n}_VW1" for n in (1, *range(2, 33, 2))), "MT32x32_VW4")


def _helpers(role: str, problem: Problem) -> Iterator[Helper]:
    """The host puts the bias type in the kernel's name, and does not send it."""
    return _sum_helpers(role, problem) if role == "sum" else _reduce_helpers(role, problem)


def _sum_helpers(role: str, problem: Problem) -> Iterator[Helper]:
    (use,) = problem.shaped("sum")
    for index, each in enumerate(use.types):
        names = tuple(f"Dijk_{each.letter}S_{shape}_Reduction" for shape in _SUM_SHAPES)
        typed, key = problem.with_use(use._replace(types=(each,))), f"{role}/{each.name}"
        yield Helper(key if index else role, typed, names, threads=_SUM_GRIDS[-1].threads)


def _reduce_helpers(role: str, problem: Problem) -> Iterator[Helper]:
    bias, widest = problem.uses.get("bias"), max(_ELEMENTS_PER_THREAD)
    if bias is None:
        yield Helper(role, problem, tuple(_names(problem, None)), widest)
        return
    # The name has the caller's bias type even when there is no bias, and then any type may come.
    others = (FORMATS[name] for name in _TYPE_CODES if FORMATS[name] not in bias.types)
    names = tuple(name for each in others for name in _names(problem, each))
    yield Helper(role, problem.with_use(bias._replace(types=())), names, widest)
    for each in bias.types:
        typed = problem.with_use(bias._replace(types=(each,)))
        yield Helper(f"{role}/{each.name}", typed, tuple(_names(problem, each)), widest)


def _names(problem: Problem, bias_type: Format | None) -> Iterator[str]:
    e_type = problem.type_of("e")
    parts = (
        f"Cijk_{problem.accumulator_type.letter}{problem.dest_type.letter}",
        bias_type and f"Bias{bias_type.letter}",
        e_type and f"Aux{e_type.letter}",
        problem.activation != "none" and f"HA{problem.compute_type.letter}",
        "scale_a" in problem.uses and "ScaleAB" + "Vec" * len(problem.axes_of("scale_a")),
        "scale_c" in problem.uses and "ScaleCD",
        "alpha_vector" in problem.uses and "ScaleAlphaVec",
    )
    stem = "_".join(part for part in parts if isinstance(part, str))
    return (f"{stem}_PostGSU{UNROLLED_COPIES}_VW{width}" for width in _ELEMENTS_PER_THREAD)


HIPBLASLT_7 = replace(
    LIBRARY,
    name="hipblaslt-7",
    kernargs={
        "gemm": f"{GEMM} {_STREAM_K} {_EPILOGUE} {SINGLE_KERNEL}",
        "reduce": REDUCE,
        "sum": "bgrad_d_workspace bgrad_d size_m size_n ld_workspace",
        "grouped": _GROUPED,
    },
    type_codes=_TYPE_CODES,
    sends_complex=False,
    activation_codes={name: x for name, x in LIBRARY.activation_codes.items() if name != "drelu"},
    helpers=_helpers,
    sum_grids=_SUM_GRIDS,
    addressing=frozenset({"grouped"}),
    problem_list=_PROBLEM_LIST,
)
