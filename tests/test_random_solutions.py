"""Random valid solutions at random sizes. `--hypothesis-profile long` searches much further."""

from dataclasses import replace

from hypothesis import HealthCheck, given, note, reject, settings
from hypothesis import strategies as st

from tensilegen.errors import Rejected
from tensilegen.verify.cases import takes_groups, within_conditions
from tests.support import Case, build, check, problem

EXAMPLES = settings().max_examples // 5
ALGORITHMS = ("MultipleBuffer", "MultipleBufferSingleKernel", "SingleBuffer")

# A ProblemType's types, and its MFMA shapes: the side, K and blocks.
HALF_SHAPES = [(16, 16, 1), (32, 8, 1), (16, 4, 4), (4, 4, 16)]
BYTE_SHAPES = [(16, 32, 1), (32, 16, 1)]
SCALED_SHAPES = [(16, 128, 1), (32, 64, 1)]
COMMON_TYPES = [
    ({"DataType": "h"}, HALF_SHAPES),
    ({"DataType": "b"}, HALF_SHAPES),
    ({"DataType": "h", "DestDataType": "s"}, HALF_SHAPES),
    ({"DataType": "s"}, [(16, 4, 1), (32, 2, 1), (16, 1, 4), (32, 1, 2)]),
    ({"DataType": "d"}, [(16, 4, 1)]),
    ({"DataType": "I8", "DestDataType": "I"}, BYTE_SHAPES),
    ({"DataType": "I8", "DestDataType": "I8", "ComputeDataType": "s"}, BYTE_SHAPES),
    ({"DataType": "F8", "DestDataType": "h"}, BYTE_SHAPES),
    ({"DataType": "F8B8", "DestDataType": "B8"}, BYTE_SHAPES),
    ({"DataType": "B8", "DestDataType": "F8"}, BYTE_SHAPES),
    ({"DataType": "h", "DataTypeA": "F8"}, HALF_SHAPES[:2]),
    ({"DataType": "F8", "DataTypeB": "h", "DestDataType": "s"}, BYTE_SHAPES),
    ({"DataType": "h", "DataTypeA": "s", "DestDataType": "s"}, HALF_SHAPES[:2]),
]
BLOCKS = {"DataType": "F8", "DestDataType": "s", "MXBlockB": 128, "DataTypeMXSB": "s"}
COMMON_TYPES += [
    (BLOCKS | {"MXBlockA": (128, 128), "DataTypeMXSA": "s"}, BYTE_SHAPES),
    ({"DataType": "b", "DataTypeA": "U4", "MXBlockA": 64, "ScaleZeroPointA": 1}, HALF_SHAPES),
    ({"DataType": "h", "DataTypeA": "F4", "MXBlockA": 32}, HALF_SHAPES),
    ({"DataType": "c"}, [(16, 4, 1), (32, 2, 1), (16, 1, 4)]),
    ({"DataType": "z"}, [(16, 4, 1), (4, 4, 4)]),
    ({"DataType": "b", "Sparse": 2}, BYTE_SHAPES),
    ({"DataType": "F8B8", "DestDataType": "h", "Sparse": 1}, [(16, 64, 1), (32, 32, 1)]),
]
MX = {"DestDataType": "s", "MXBlockA": 32, "MXBlockB": 32}
TYPES = {
    "gfx942": [*COMMON_TYPES, ({"DataType": "s", "F32XdlMathOp": "x"}, [(16, 8, 1), (32, 4, 1)])],
    "gfx950": [
        *COMMON_TYPES,
        ({"DataType": "b"}, [(16, 32, 1), (32, 16, 1)]),
        ({"DataType": "s", "F32XdlMathOp": "x"}, [(16, 32, 1), (32, 16, 1), *HALF_SHAPES]),
        ({"DataType": "h", "Sparse": 1}, [(16, 64, 1), (32, 32, 1)]),
        ({"DataType": "I8", "DestDataType": "I", "Sparse": 2}, SCALED_SHAPES),
        ({"DataType": "I8", "DestDataType": "I"}, [(16, 64, 1), (32, 32, 1)]),
        ({"DataType": "F8", "DestDataType": "b"}, SCALED_SHAPES),
        (BLOCKS | {"MXBlockA": 128}, SCALED_SHAPES),
        *(({"DataType": element, **MX}, SCALED_SHAPES) for element in ("F4", "F6", "B6", "F8")),
        ({"DataType": "F6F4", **MX}, SCALED_SHAPES),
        ({"DataType": "F8", "DataTypeB": "F4", "MacDataTypeB": "F4", **MX}, SCALED_SHAPES),
    ],
}


def some_of(**choices):
    """Each key is left out, which is where shrinking ends, or takes one of its values."""
    options = {key: st.sampled_from(values) for key, values in choices.items()}
    return st.fixed_dictionaries({}, optional=options)


def sometimes(strategy):
    return st.one_of(st.just({}), strategy)


EPILOGUES = some_of(
    UseBias=[1, 2, 3],
    UseScaleAlphaVec=[1, 2, 3],
    UseScaleAB=["Scalar", "Vector"],
    UseScaleCD=[True],
    UseE=[True],
    OutputAmaxD=[True],
    StochasticRounding=[True],
    ActivationType=["all", "relu", "clippedrelu"],
).map(lambda keys: keys | {"Activation": "ActivationType" in keys})
GRADIENTS = some_of(
    UseBias=[1, 1, 2], BiasSrc=["A", "B"], UseScaleCD=[True], ActivationType=["all", "dgelu"]
).map(lambda keys: keys | {"Gradient": True, "Activation": "ActivationType" in keys})
GATES = some_of(UseBias=[1, 2, 3], UseScaleAB=["Vector"], ActivationType=["gelu", "all"]).map(
    lambda keys: {"Gated": True, "Activation": True, "ActivationType": "silu"} | keys
)
CONJUGATES = some_of(ComplexConjugateA=[True], ComplexConjugateB=[True])
ADDRESSING = st.one_of(
    st.just({"StridedBatched": False}),
    some_of(GatherB=[True], ScatterD=[True]).map(lambda keys: keys | {"GroupedGemm": True}),
)
PIPELINES = some_of(
    PrefetchGlobalRead=[0, 1, 2, 3],
    PrefetchLocalRead=[0, 1, 2],
    SourceSwap=[True],
    UnrollLoopSwapGlobalReadOrder=[1],
    PreloadKernArgs=[False],
    KernArgsVersion=[3],
    WorkGroupMapping=[1, 2, -2, 3],
    WorkGroupMappingXCC=[2, 8],
    StaggerU=[0, 2, 8],
    StaggerUStride=[0, 64],
    StaggerUMapping=[1, 2, 3, 4],
    **{"1LDSBuffer": [1, -1]},
)
WIDTHS = some_of(
    GlobalReadVectorWidthA=[1, 2, 4],
    GlobalReadVectorWidthB=[1, 2, 4],
    LocalReadVectorWidth=[1, 4, 8],
    VectorWidthA=[1, 2],
    VectorWidthB=[1, 2],
    ConvertAfterDS=[True],
    MXScaleFormat=["HostPreSwizzle"],
)
ROUTES = st.one_of(
    some_of(DirectToVgprA=[True], DirectToVgprB=[True], LocalSplitU=[2, 3, 4]),
    some_of(DirectToLds=[1, 2, 3], LDSTrInst=[False], LocalSplitU=[2, 3, 4]),
)
SPLITS = st.one_of(
    some_of(GlobalSplitU=[0]),
    st.fixed_dictionaries(
        {
            "GlobalSplitU": st.integers(2, 5),
            "GlobalSplitUAlgorithm": st.sampled_from(ALGORITHMS),
            "GlobalSplitUCoalesced": st.booleans(),
            "GlobalSplitUWorkGroupMappingRoundRobin": st.booleans(),
        }
    ),
    st.fixed_dictionaries(
        {
            "StreamK": st.integers(1, 5),
            "StreamKForceDPOnly": st.sampled_from([0, 0, 0, 1]),
            "StreamKAtomic": st.sampled_from([0, 0, 1]),
            "StreamKXCCMapping": st.sampled_from([0, 3, 8]),
        }
    ),
)


@st.composite
def configs(draw, arch):
    types, shapes = draw(st.sampled_from(TYPES[arch]))
    narrow = types.get("DataTypeA") in ("F4", "U4")  # weights that the kernel converts
    layout = draw(st.sampled_from(["TN"] if narrow else ["TN", "NN", "NT", "TT"]))
    side, k, blocks = draw(st.sampled_from(shapes))
    blocks_along_m = draw(st.sampled_from([n for n in (1, 2, 4, 16) if n <= blocks]))
    wave_tile = [draw(st.integers(1, 4 if side < 32 else 2)) for _ in "MN"]
    waves = draw(st.sampled_from([(1, 1), (2, 2), (4, 1), (1, 4), (2, 1), (1, 3), (2, 4)]))
    block = types.get("MXBlockA" if narrow else "MXBlockB", 0)
    parameters = {
        "MatrixInstruction": [side, side, k, blocks, blocks_along_m, *wave_tile, *waves],
        "DepthU": max(k, 4, block) * draw(st.sampled_from([1, 2, 4, 3, 8])),
    }
    for part in PIPELINES, sometimes(WIDTHS), sometimes(ROUTES), SPLITS:
        parameters |= draw(part)
    types = types | draw(sometimes(sometimes(ADDRESSING)))
    if layout == "TN":
        types = types | draw(sometimes(some_of(SwizzleTensorA=[True], SwizzleTensorB=[True])))
    is_complex = types["DataType"] in ("c", "z")
    more = draw(CONJUGATES if is_complex else sometimes(EPILOGUES | GRADIENTS | GATES))
    return problem(layout, types["DataType"]) | types | more, parameters


@st.composite
def grouped(draw, case, solution):
    """The case as a list of problems, or as groups of rows with any ends."""
    (m, n, _, k), axis = case.size, draw(st.integers(0, 1))
    if draw(st.booleans()) or not takes_groups(solution, axis):
        sizes = st.tuples(*(st.integers(0, most) for most in (m, n, 2, k)))
        return replace(case, problems=tuple(draw(st.lists(sizes, min_size=1, max_size=4))))
    ends = draw(st.lists(st.integers(-1, case.size[axis] + 1), min_size=1, max_size=5))
    words = {"gathers": ("gather",), "scatters": ("scatter", "weights")}
    indexed = sum((words[x] for x in words if axis and x in solution.problem_type.addressing), ())
    case = replace(case, size=(m, n, len(ends), k), in_place=case.in_place and not indexed)
    return replace(case, ends=tuple(ends), group_axis=axis, indexed=indexed)


@st.composite
def cases(draw, solution):
    def size(unit, most):
        return draw(st.integers(0, most)) * unit + draw(st.integers(1, unit))

    (m, n), problem = solution.macro_tile, solution.problem_type
    case = Case(
        (size(m, 2), size(n, 1), draw(st.integers(1, 2)), size(solution.launch.depth_u, 7)),
        alpha=draw(st.sampled_from([3.0, 1.0, 3.0, 0.0])),
        beta=draw(st.sampled_from([0.0, -2.0])),
        random=draw(st.booleans()),
        padding=draw(st.sampled_from([0, 1, 3, 16])),
        in_place=draw(st.booleans()),
        preload=draw(st.booleans()),
        activation=draw(st.sampled_from(problem.activations)),
        bias_type=draw(st.integers(0, max(len(problem.launch_types) - 1, 0))),
        shared_bias=draw(st.booleans()),
        axis=draw(st.integers(0, 1)),
    )
    if solution.launch.stream_k:
        grid, seed = draw(st.integers(1, 12)), draw(st.integers(0, 9))
        queue = {"work_queue": seed % 2} if solution.launch.stream_k == 5 else {}
        case = replace(case, launch={"grid": grid} | queue, resident=2, seed=seed)
    if problem.is_grouped:
        case = draw(grouped(case, solution))
    return within_conditions(case, solution)


@settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_a_random_solution_is_right_at_random_sizes(arch, data):
    problem_type, parameters = data.draw(configs(arch))
    try:
        (solution,) = build(arch, problem_type, parameters).solutions
    except Rejected:
        reject()
    for _ in range(2):
        case = data.draw(cases(solution))
        note(f"check(build({arch!r}, {problem_type}, {parameters}).solutions[0], {case!r})")
        check(solution, case)
