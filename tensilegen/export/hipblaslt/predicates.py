"""Our launch conditions as the host's predicates."""

from collections.abc import Iterator
from typing import Any

from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Problem, Size, problem_record
from tensilegen.export.hipblaslt import names
from tensilegen.isa.arithmetic import ceil_div

Node = dict[str, Any]

_TENSOR_NUMBERS = {"A": 0, "B": 1, "D": 3}
# Keys of a problem type that are predicates too, and with a small initial the keys of a record.
SAME_IN_TENSILE = ("UseScaleAB", "UseScaleCD", "UseScaleAlphaVec", "UseBias", "UseE")
_M, _N, _BATCH, _K = range(4)
_LINES = tuple(2**power for power in range(3, 32))
_U32 = 2**32
_HOSTS_WORKGROUPS = 2**24  # what WorkgroupNumberCheck compares with
_STREAM_K_TILES = 2**16 - 1  # the host sends the grid, which may be one for each tile, in 16 bits


def node(kind: str, value: object = None, index: int | None = None) -> Node:
    parts = {"type": kind, "index": index, "value": value}
    return {key: part for key, part in parts.items() if part is not None}


def bias_sources(problem: Problem) -> list[int]:
    return [_TENSOR_NUMBERS[problem_record(problem).get("BiasSrc", "D")]]


def on_hardware(arch: str, compute_units: int | None = None) -> Node:
    chip = node("Processor", arch)
    both = node("And", [chip, node("CUCount", compute_units)])
    return node("AMDGPU", both if compute_units else chip)


def has_size(size: Size) -> Node:
    return node("And", [node("SizeEqual", extent, axis) for axis, extent in enumerate(size)])


def of_problem_type(problem: Problem) -> Node:
    return node("And", [*_types(problem), *_epilogue(problem)])


def of_solution(solution: Solution) -> Node:
    """Complete in itself, since a caller may name any solution by its index."""
    problem = solution.problem_type
    clauses = [
        node("OperationIdentifierEqual", names.operation(problem)),
        of_problem_type(problem),
        *_sizes(solution),
        _inputs_fit((1, 1), (_shift(solution, 0), _shift(solution, 1))),
        *_outputs_fit(1),
        _batch_strides(problem),
        *_grid(solution),
    ]
    return node("And", clauses)


def _types(problem: Problem) -> Iterator[Node]:
    stored = map(names.type_name, (*problem.types, problem.dest_type, problem.dest_type))
    yield node("TypesEqual", [*stored, names.mac_type_name(problem)])
    yield node("HighPrecisionAccumulate", names.accumulates_wider(problem))
    yield node("F32XdlMathOp", names.math_op(problem))
    yield node("SwizzleTensorA", problem.a.swizzled)
    yield node("SwizzleTensorB", problem.b.swizzled)
    yield node("StridedBatched", True)
    yield node("GroupedGemm", problem.is_grouped)
    yield node("UseGradient", problem.is_gradient)
    yield node("Sparse", 0)


def _epilogue(problem: Problem) -> Iterator[Node]:
    """Except for E and amax, each of these also admits a call that does not use the stage."""
    keys = problem_record(problem)
    yield from (node(key, keys[key]) for key in SAME_IN_TENSILE)
    if problem.shaped("sum"):  # the host gives all of a batch one vector
        yield _at_most(1, _BATCH)
    if problem.launch_types:
        yield node("BiasDataTypeWhiteList", list(map(names.type_name, problem.launch_types)))
        yield node("BiasSrcWhiteList", bias_sources(problem))
    for _, _, (e_type,) in problem.shaped("matrix"):
        yield node("DataTypeE", names.type_name(e_type))
    yield node("AmaxDCheck", keys["OutputAmaxD"])
    yield node("Activation", problem.activation.capitalize())
    if problem.activation != "none":
        yield node("ActivationComputeType", names.type_name(problem.compute_type))
        yield node("ActivationEnumWhiteList", [name.capitalize() for name in problem.activations])


def _sizes(solution: Solution) -> Iterator[Node]:
    conditions = solution.conditions
    for kind, multiple, index in (
        ("Free0SizeMultiple", conditions.m_multiple, 0),
        ("Free1SizeMultiple", conditions.n_multiple, 0),
        ("BoundSizeMultiple", conditions.k_multiple, -1),
    ):
        if multiple > 1:
            yield node(kind, multiple, index)
    yield node("Not", node("MaxProblemSizeGreaterThan", _U32 - 1))


def _batch_strides(problem: Problem) -> Node:
    """The host cuts them to 32 bits, and no predicate bounds one. So this bounds the elements of
    each matrix, with its lines rounded up to a power of two.
    """
    a, b, d = (each.bytes for each in (*problem.types, problem.dest_type))
    a_axis = _M if problem.a.k_contiguous else _K
    b_axis = _N if problem.b.k_contiguous else _K
    ladders = (
        [[_at_most(n, a_axis), _inputs_fit((n // a, 0))] for n in _LINES],
        [[_at_most(n, b_axis), _inputs_fit((0, n // b))] for n in _LINES],
        [[_at_most(n, _N), *_outputs_fit(n // d)] for n in _LINES],
    )
    fit = [node("Or", [node("And", rung) for rung in ladder]) for ladder in ladders]
    return node("Or", [_at_most(1, _BATCH), node("And", fit)])


def _at_most(size: int, axis: int) -> Node:
    return node("SizeLessThan", size + 1, axis)


def _inputs_fit(lines: tuple[int, int], shifts: tuple[int, int] = (0, 0)) -> Node:
    """Holds if (ld * lines + shift) * bytes < 2^32, for A and for B."""
    keys = "DUorMT0", "DUorMT1", "ShiftPtrElemA", "ShiftPtrElemB"
    return node("BufferLoadOffsetLimitCheck", dict(zip(keys, lines + shifts, strict=True)))


def _outputs_fit(lines: int) -> Iterator[Node]:
    """Hold if ld * lines * bytes < 2^32, for C and for D."""
    yield node("BufferLoadOffsetLimitCheck_Beta", lines)
    yield node("BufferStoreOffsetLimitCheck", lines)


def _shift(solution: Solution, side: int) -> int:
    """Leaves room for just those leading dimensions that keep one K step of a tile in range."""
    length, lines = solution.kernel.macro_tile[side], solution.launch.depth_u
    if solution.problem_type.inputs[side].k_contiguous:
        length, lines = lines, length
    size = solution.problem_type.types[side].bytes
    return _U32 // size - ceil_div(solution.conditions.step_span // size - length, lines - 1)


def _grid(solution: Solution) -> Iterator[Node]:
    launch, tile = solution.launch, list(solution.macro_tile)
    # The third value multiplies the tiles. A launch has under 2^32 threads.
    most = _STREAM_K_TILES if launch.stream_k else (_U32 - 1) // solution.kernel.threads
    weight = ceil_div(_HOSTS_WORKGROUPS, most) * max(launch.gsu, 1)
    yield node("WorkgroupNumberCheck", [*tile, weight], 0)
    if launch.stream_k:  # the iterations of all tiles, and of one more round, count in 32 bits
        yield _at_most(_U32 // (2 * _STREAM_K_TILES) * launch.depth_u, _K)
    if counters := solution.workspace.counters_per_tile:
        yield node("SynchronizerSizeCheck", [*tile, 1, 1, counters, launch.gsu], 0)
