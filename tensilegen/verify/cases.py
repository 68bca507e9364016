"""The launches that verify a solution: few and small, and together they reach every path."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace

from tensilegen.contract.epilogue import TENSORS
from tensilegen.contract.manifest import Solution
from tensilegen.contract.problem import Problem, Size
from tensilegen.isa.arithmetic import round_up
from tensilegen.isa.formats import MX_BLOCK
from tensilegen.verify.extremes import FULL_NAN
from tensilegen.verify.reference import scales_before_narrowing

Strides = Mapping[str, tuple[int, int]]  # leading and batch, by a to e, mx_a, mx_b, metadata

ALPHA, BETA = 3.0, -2.0
_FAR = 1_500_000_000  # under the 2 GiB that a K step of a tile may span
_STRIDE_UNIT = 96  # elements; meets any alignment
_PEAKS = 32
_FAR_TILES = 8  # a tensor spans at most this many times _FAR, however many tiles it has
_TERMS_PAST_2_24 = 1100  # of 127 times 127


@dataclass(frozen=True)
class Case:
    size: Size  # M, N, batch, K
    alpha: complex = ALPHA  # shrunk by a power of two where the results need it
    beta: complex = BETA
    random: bool = False  # rather than exactly representable
    # "extreme": at the formats' limits. "cancelling": i8 sums that pass 2^24 and come back.
    # "large": alpha is not shrunk. "positive": A and B hold nothing else.
    values: str = ""
    scales: Mapping[str, float] = field(default_factory=dict)  # by keyword, in place of the usual
    padding: int = 0  # elements before each tensor, between its lines and between its matrices
    strides: Strides = field(default_factory=dict)  # in place of the padded ones
    misaligned: str = ""  # for the main loop: "a" or "b", then "address", "ld" or "stride"
    in_place: bool = False  # D is C
    launch: Mapping[str, int] = field(default_factory=dict)
    resident: int | None = None
    seed: int | None = None
    preload: bool = True
    activation: str | None = None  # the kernel's first by default
    activation_args: tuple[float, ...] = ()  # in place of the usual
    bias_type: int = 0  # its place in the kernel's list
    shared_bias: bool = False  # one for all batches
    axis: int = 0  # of bias and the alpha vector, where the launch chooses it
    unknown_code: str = ""  # "activation_type" or "bias_type", if it gets a code that no host has
    null: tuple[str, ...] = ()  # the keywords left out
    problems: tuple[Size, ...] = ()  # a list of them, in one launch
    ends: tuple[int, ...] = ()  # of groups of rows, one for each matrix of the batch
    group_axis: int = 1
    indexed: tuple[str, ...] = ()  # of "gather", "scatter" and "weights"

    def __str__(self) -> str:
        plain = Case(self.size)
        names = [f.name for f in fields(self) if getattr(self, f.name) != getattr(plain, f.name)]
        size = "M={} N={} batch={} K={}".format(*self.size)
        return ", ".join([size, *(f"{name}={getattr(self, name)}" for name in names)])


def kernel_cases(solution: Solution) -> list[Case]:
    """Cases for the main kernel, under launch values of their own choosing.

    A launch costs about the same whatever it tests, so each case tests several things.
    """
    problem, launch = solution.problem_type, solution.launch
    whole = {"gsu": 1} if launch.gsu else {"grid": 1} if launch.stream_k else {}
    m, n, step = _tile(solution)
    nothing_to_multiply = [
        replace(_extreme(solution, (m - 1, 5, 1, 0)), beta=BETA),
        replace(_extreme(solution, (6, n - 1, 1, 2 * step + 1)), alpha=0),
    ]
    unsplit = [*_each_loop_exit(solution), *_edges(solution)]
    empty = [Case(size) for size in ((0, n, 1, step), (m, 0, 1, step), (m, n, 0, step))]
    cases = [
        *_with_epilogues([*unsplit, *nothing_to_multiply], problem),
        *_special_values(solution),
        *_misaligned(solution),
        *_unknown_codes(solution, {}),
        _far_batches(Case((1, 3, 3, 3)), solution),
        *empty,
    ]
    cases += _peaks(solution) if problem.shaped("reduction") else []
    cases += _sums(problem) if problem.shaped("sum") else []
    cases = [replace(case, launch={**whole, **case.launch}) for case in cases]
    if launch.stream_k or launch.gsu:
        split = list(_stream_k(solution) if launch.stream_k else _gsu(solution))
        cases += _with_epilogues(split, problem, cover=False)
        halves = {"grid": 2} if launch.stream_k else {"gsu": 2, "gsu_coalesced": 1}
        cases += [_extreme(solution, (17, 16, 1, step + 8), halves), *_cancelling(solution, halves)]
        cases += _nan_scalars(solution, halves) if "beta" in solution.helpers else []
    cases += [*_lists(solution), *_groups(solution)]
    return [within_conditions(case, solution) for case in cases]


def reduce_cases(solution: Solution) -> list[Case]:
    """Every epilogue choice of the reduce helper, which many solutions share."""
    launch = {"grid": 2} if solution.launch.stream_k else {"gsu": 5}
    case = Case((19, 15, 2, solution.launch.depth_u + 1), padding=1, launch=launch)
    far = _far_lines(replace(case, size=(3, 5, 1, case.size[3])), solution, "cde", columns=1)
    launch = launch if solution.launch.stream_k else {"gsu": 2}  # the main kernel's cheapest split
    extreme = _extreme(solution, (16, 8, 3, 2), launch)
    cases = [case, far, *_with_epilogues([extreme], solution.problem_type)]
    cases += [*_nan_scalars(solution, launch), *_zero_times_infinity(solution, launch)]
    cases += _unknown_codes(solution, launch)
    if solution.launch.split == "MultipleBuffer":  # more copies than the helper loads at once
        cases.append(Case((3, 5, 1, 18 * solution.launch.depth_u), launch={"gsu": 18}))
    return [within_conditions(each, solution) for each in cases]


def own_case(solution: Solution) -> Case:
    """One launch with the solution's own GSU, grid, mappings and stagger."""
    m, n, step = _tile(solution)
    rows = m + 9 if solution.launch.gsu < 3 else 19  # each split stores a whole tile
    return within_conditions(
        Case((rows, n + 6, 1, 2 * step + 7), padding=8, shared_bias=True), solution
    )


def sized_cases(solution: Solution, sizes: Sequence[Size]) -> list[Case]:
    """The user's sizes, rounded up to the launch conditions."""
    rounded = (map(round_up, size, solution.conditions.multiples) for size in sizes)
    return [within_conditions(Case((m, n, batch, k)), solution) for m, n, batch, k in rounded]


def exclusions(solution: Solution) -> Iterator[str]:
    """What the launch conditions keep from being tried."""
    conditions = solution.conditions
    for name, multiple in zip(("M", "N", "batch", "K"), conditions.multiples, strict=True):
        if multiple > 1:
            yield f"{name} that is no multiple of {multiple}"
    alignments = conditions.a_alignment, conditions.b_alignment
    for name, alignment, element in zip("AB", alignments, solution.problem_type.types, strict=True):
        if alignment > max(element.bytes, 1):
            yield f"addresses and strides of {name} that are no multiple of {alignment} bytes"


def _tile(solution: Solution) -> tuple[int, int, int]:
    return *solution.macro_tile, solution.launch.depth_u


def within_conditions(case: Case, solution: Solution) -> Case:
    """Sizes round down, so that an edge stays an edge."""
    pairs = zip(case.size, solution.conditions.multiples, strict=True)
    m, n, batch, k = (size and max(size - size % unit, unit) for size, unit in pairs)
    case = replace(case, size=(m, n, min(batch, 1) if _sums_one_matrix(solution) else batch, k))
    return case if solution.problem_type.use_beta else replace(case, beta=0, in_place=False)


def _sums_one_matrix(solution: Solution) -> bool:
    helper = solution.helpers.get("sum")
    return bool(helper and all(each.name != "batch" for each in helper.args))


def _stagger(mapping: int) -> dict[str, int]:
    return {"stagger_u": 4, "stagger_shift": 0, "stagger_mapping": mapping}


def _short(side: int) -> int:
    """Nearly a whole tile's side, and still whole vectors."""
    return side - min(8, side // 2)


def _far_lines(case: Case, solution: Solution, names: str, columns: int | None = None) -> Case:
    """Leading dimensions that put the fourth tile or K step past 4 GiB, for the named tensors."""
    problem, (m, n, step) = solution.problem_type, _tile(solution)
    size = within_conditions(case, solution).size
    m, n, step, columns = (
        max(side, size[axis] // _FAR_TILES)
        for side, axis in ((m, 0), (n, 1), (step, 3), (columns or n, 1))
    )
    n = size[1] + 1 if "gathers" in problem.addressing else n  # its SRD covers all rows
    m += size[0] // 2 if problem.is_gated else 0  # its SRD reaches from gate to up
    leading = dict.fromkeys("cde", _FAR // columns)  # in elements, since their tiles have no limit
    for name, side, operand in zip("ab", (m, n), problem.inputs, strict=True):
        along_k = operand.k_contiguous
        leading[name] = 8 * _FAR // operand.type.bits // (side if along_k else step)
        lines = side if along_k else max(step // MX_BLOCK, 1)
        leading[f"mx_{name}"] = _FAR // operand.scale_type.bytes // lines
    strides = {
        name: ((elements // _STRIDE_UNIT + index) * _STRIDE_UNIT, 0)
        for index, (name, elements) in enumerate(leading.items())
        if name[-1] in names
    }
    return replace(case, strides=strides)


def _far_batches(case: Case, solution: Solution) -> Case:
    """Strides that put the third matrix of every tensor past 2^32 elements."""
    leading = round_up(max(within_conditions(case, solution).size), _STRIDE_UNIT)
    first = round_up(2**31, _STRIDE_UNIT)
    names = enumerate([*"abcde", "mx_a", "mx_b", "metadata"])
    return replace(case, strides={name: (leading, first + i * _STRIDE_UNIT) for i, name in names})


def _extreme(solution: Solution, size: Size, launch: Mapping[str, int] | None = None) -> Case:
    """With the scalar scales, alpha keeps the products' size. Beta turns odd values into ties."""
    problem = solution.problem_type
    alpha = 2.0 if "scale_a" in problem.uses and not problem.axes_of("scale_a") else -1.0
    beta = 0.375 if "scale_c" in problem.uses else 1.5
    return Case(size, alpha, beta, values="extreme", padding=1, launch=launch or {})


def _special_values(solution: Solution) -> Iterator[Case]:
    """Extremes in both K loops and every stored register, then through each other activation."""
    (m, n, step), problem = _tile(solution), solution.problem_type
    yield _extreme(solution, (max(m, 96), max(n, 96), 1, step + 8))
    case = _extreme(solution, (16, 16, 2, 2))
    for turn, name in enumerate(problem.activations[1:], 1):
        bias_type = turn % max(len(problem.launch_types), 1)
        yield replace(case, activation=name, bias_type=bias_type, axis=turn // 2 % 2)
    yield from _nan_scalars(solution, {})
    yield from _zero_times_infinity(solution, {})
    yield from _input_scales(solution)
    yield from _cancelling(solution, {}) if solution.features.local_split_u > 1 else ()


def _nan_scalars(solution: Solution, launch: Mapping[str, int]) -> Iterator[Case]:
    """Kernels test these for 0 or 1, and a comparison with NaN is easily the wrong way round."""
    problem, case = solution.problem_type, Case((8, 2, 1, 2), launch=launch)
    if not problem.compute_type.is_integer:
        yield replace(case, alpha=FULL_NAN)
        yield from [replace(case, beta=FULL_NAN)] * bool(problem.use_beta)
        yield from [replace(case, scales={"scale_d": FULL_NAN})] * ("scale_d" in problem.uses)
    if problem.is_complex:  # the real parts alone would pass for 0 or 1
        yield from (replace(case, alpha=alpha, beta=1j) for alpha in (2j, 1 - 1j))


def _zero_times_infinity(solution: Solution, launch: Mapping[str, int]) -> Iterator[Case]:
    """Arguments with which the obvious code for an activation gives NaN, and its formula not."""
    problem, case = solution.problem_type, _extreme(solution, (16, 16, 2, 2), launch)
    for name, argument in ("swish", 0.0), ("leakyrelu", math.inf):
        if name in problem.activations and not problem.compute_type.is_integer:
            yield replace(case, activation=name, activation_args=(argument,))


def _input_scales(solution: Solution) -> Iterator[Case]:
    """A scale that applies before an input is narrowed decides what saturates."""
    for index, name in enumerate(("scale_a", "scale_b")):
        if scales_before_narrowing(solution.problem_type, index):
            extreme = _extreme(solution, (48, 48, 1, 4))
            yield from (replace(extreme, scales={name: x}) for x in (4.0 if index else -4.0, 0.0))
            # A zero, or terms of both signs, would make NaN of an infinity in any case.
            whole_step = Case((8, 8, 1, solution.launch.depth_u), values="positive")
            yield from (replace(whole_step, scales={name: x}) for x in (math.inf, FULL_NAN))


def _cancelling(solution: Solution, launch: Mapping[str, int]) -> Iterator[Case]:
    """Integer sums must stay integers until they are whole, even if the epilogue is in floats."""
    problem = solution.problem_type
    if problem.mac_types[0].is_integer and not problem.compute_type.is_integer:
        unit = math.lcm(solution.launch.depth_u, solution.conditions.k_multiple)
        size = (9, 6, 1, 2 * round_up(_TERMS_PAST_2_24, unit))
        yield Case(size, values="cancelling", launch=launch)


def _each_loop_exit(solution: Solution) -> Iterator[Case]:
    """Aligned sizes, so that every step runs in the main loop. The shortest try the tile orders."""
    m, n, step = _tile(solution)
    shared = {"grid": 7} if solution.launch.stream_k else {}
    rows = {"wgm": -2, "wgm_xcc": 4, "wgm_xcc_group": 0} | shared | _stagger(0)
    columns = {"wgm": 3, "wgm_xcc": 2, "wgm_xcc_group": 6} | shared | _stagger(3)
    yield _far_lines(Case((4 * m + 4, n + 4, 1, step), beta=0, launch=rows), solution, "a")
    wide = Case((m + 8, 3 * n + 8, 1, 2 * step), padding=8, launch=columns)
    yield _far_lines(wide, solution, "bcde")
    yield Case((_short(m), _short(n), 1, 3 * step), padding=8, preload=False, launch=_stagger(4))
    yield _far_lines(Case((m, n, 1, 4 * step), beta=0, launch=_stagger(4)), solution, "ab")
    # Starting at step 1, each of these wraps round in another copy of the unrolled step.
    ahead = solution.features.prefetch + 1
    launch = _stagger(4) | {"stagger_u": 2}
    for steps in range(4, max(ahead + max(2, solution.features.unroll), 5) + 1):
        beta = 0 if steps == 4 else BETA
        yield Case((m, n, 1, steps * step), beta=beta, in_place=steps == 5, launch=launch)


def _edges(solution: Solution) -> Iterator[Case]:
    m, n, step = _tile(solution)
    # Packed and odd: in the last whole step a dword straddles the end of a tensor.
    yield Case((m - 1, n - 1, 1, 2 * step), beta=0, launch={"wgm": 0} | _stagger(1))
    yield Case((m - 3, n - 1, 1, 2 * step - 1), random=True, padding=3)
    yield Case((m - 1, n, 2, 2 * step + 1), padding=5, in_place=True, launch=_stagger(2))
    if solution.problem_type.has_mx_scales:  # K ends with a block, and the next scale is padding
        yield from (Case((9, 6, 1, blocks * MX_BLOCK), beta=0) for blocks in (1, 6))
    for index, operand in enumerate(solution.problem_type.inputs):
        if operand.has_strided_scales:  # likewise, and with tiles in more than one block of rows
            rows = operand.scale_rows + 9
            size = (6, rows) if index else (rows, 6)
            yield Case((*size, 1, step + operand.scale_block), beta=0, padding=1)


def _misaligned(solution: Solution) -> Iterator[Case]:
    """Each way in which an operand can be misaligned for DirectToLds, with all else aligned."""
    (m, n, step), problem, conditions = _tile(solution), solution.problem_type, solution.conditions
    for index, required in enumerate((conditions.a_alignment, conditions.b_alignment)):
        element = problem.types[index]
        one_element = max(element.bytes, 1)
        if required <= one_element < solution.fast_alignment[index]:
            fixed_strides = element.bits < 8 or problem.inputs[index].swizzled
            for what in ("address",) if fixed_strides else ("address", "ld", "stride"):
                size = (m, n, 2 if what == "stride" else 1, 3 * step if what == "ld" else step)
                yield Case(size, beta=0, misaligned=f"{'ab'[index]} {what}")


def _unknown_codes(solution: Solution, launch: Mapping[str, int]) -> Iterator[Case]:
    problem = solution.problem_type
    finisher = solution.helpers["reduce"] if launch else solution.kernel
    chosen = {"activation_type": problem.activations[1:], "bias_type": problem.types_of("bias")}
    for name, choices in chosen.items():
        is_sent = any(each.name == name for each in finisher.args)
        if choices and is_sent and solution.checks_codes:
            yield Case((8, 2, 1, 2), unknown_code=name, launch=launch)


def _peaks(solution: Solution) -> list[Case]:
    """A reduction shows only the largest element, so draws move that among lanes and registers."""
    m, n, _ = _tile(solution)
    peaks = [Case((m, n - k % 2, 1, k), beta=0, random=True) for k in range(1, _PEAKS + 1)]
    return [*peaks, Case((8, 8, 1, 8), alpha=2.0**20, beta=0, values="large")]


def _sums(problem: Problem) -> Iterator[Case]:
    """Each type from vectors and from single elements, and sums of more terms than load at once."""
    ((name, axes, types),) = problem.shaped("sum")
    for index in range(len(types)):
        yield from (Case((x, x, 2, x), bias_type=index, padding=1) for x in (8, 3))
    depth = 1 - min(axes) if name == "bgrad_d" else 3
    for outputs, terms in (8, 520), (3, 521), (6, 1032):
        m, n, _, k = (terms if axis == depth else outputs for axis in range(4))
        yield Case((m, n, 1, k), beta=0, activation=problem.activations[-1])


def _gsu(solution: Solution) -> Iterator[Case]:
    m, n, step = _tile(solution)

    def split(gsu: int, coalesced: int, round_robin: int) -> dict[str, int]:
        return {"gsu": gsu, "gsu_coalesced": coalesced, "gsu_round_robin": round_robin}

    parts, steps = 2, (3, 5)
    if solution.launch.split == "MultipleBufferSingleKernel":
        # One more than the kernel loads at once: up to 16 copies, and fewer of a larger tile.
        parts = 5 if m * n >= 128 * 128 else 9 if m * n >= 64 * 64 else 17
        steps = parts - 2, parts
        yield Case((3, 5, 1, parts * step), launch=split(parts, 1, 0))
    edge = Case((_short(m), n - 1, 1, steps[0] * step + 3), padding=3, launch=split(parts, 1, 0))
    meet = solution.launch.split != "MultipleBuffer"  # whether the workgroups' order can matter
    staggered = split(parts, 0, 0) | _stagger(4)
    yield _far_lines(Case((m, n, 1, steps[1] * step + 2), beta=0, launch=staggered), solution, "ab")
    yield replace(edge, resident=2, seed=1) if meet else edge
    yield Case((m - 1, n + 1, 1, 2 * step + 5), random=True, in_place=True, launch=split(4, 1, 1))
    yield _far_batches(Case((m + 3, 2, 3, step + 3), launch=split(2, 0, 0)), solution)
    yield Case((9, 6, 1, step + 1), alpha=0, launch=split(3, 0, 1))
    yield Case((5, 9, 1, 0), launch=split(21 if parts == 2 else 2, 0, 0))


def _stream_k(solution: Solution) -> Iterator[Case]:
    m, n, step = _tile(solution)
    yield Case((m, n, 1, 4 * step), beta=0, launch={"grid": 2} | _stagger(4), resident=2)
    many_owners = _far_lines(Case((m - 1, n - 1, 1, 4 * step + 3)), solution, "ab")
    grids = (
        (many_owners, 4),
        (Case((_short(m), n + 1, 1, step + 1), random=True, padding=3), 7),  # over the iterations
        (_far_batches(Case((7, 6, 5, 2 * step + 1)), solution), 2),  # some tiles are whole
        (Case((m + 3, 5, 2, 2 * step), padding=1, in_place=True), 2),  # it divides the tiles
        (Case((9, 6, 2, 2 * step + 1), alpha=0), 3),
        (Case((5, 9, 3, 0)), 2),
    )
    for seed, (case, grid) in enumerate(grids):
        yield replace(case, launch={"grid": grid}, resident=2, seed=seed)
        if solution.launch.stream_k == 5 and seed < 3:
            yield replace(case, launch={"grid": grid, "work_queue": 1}, resident=2, seed=seed)


def _lists(solution: Solution) -> Iterator[Case]:
    (m, n, step), problem = _tile(solution), solution.problem_type
    split = {"gsu": 3} if solution.launch.gsu else {}
    if "pointer_arrays" in problem.addressing:
        size = (m + 1, 5, 1, step + 3)
        yield Case(size, problems=(size,) * 3, null=tuple(TENSORS), launch=split)
    if not problem.is_grouped:
        return
    sizes = (
        (m + 1, 5, 1, step + 3),
        (7, n + 2, 2, 3),
        (0, 3, 1, 2),
        (3, 2, 1, 0),
        (9, 4, 1, 2 * step),
    )
    case = Case(sizes[0], problems=sizes, padding=1, launch={"wgm_xcc": 2, "wgm_xcc_group": 0})
    yield from (case, replace(case, launch=split, resident=2, seed=1))[: 1 + bool(split)]
    # The last two lie past the 64 that a wave searches at once.
    late = Case(sizes[0], problems=(sizes[0], *[(4, 0, 1, 0)] * 63, sizes[-1], sizes[0]))
    yield replace(late, preload=False)
    if solution.host.problem_list.user_offsets:
        yield replace(case, shared_bias=True, launch={"user_arguments": 1})


def _groups(solution: Solution) -> Iterator[Case]:
    """Empty groups, groups of several tiles, and ends that fall or leave the rows."""
    problem, step = solution.problem_type, solution.launch.depth_u
    axes = [axis for axis in (1, 0) if takes_groups(solution, axis)]
    for axis in axes:
        tile, other = solution.macro_tile[axis], solution.macro_tile[1 - axis]

        def case(rows: int, across: int, k: int, *ends: int, axis: int = axis) -> Case:
            m, n = (across, rows) if axis else (rows, across)
            return Case((m, n, len(ends), k), ends=ends, group_axis=axis)

        uneven = case(tile + 13, other + 3, step + 3, 0, 3, 3, tile + 4, tile + 11)
        yield replace(uneven, padding=1, axis=axis, launch={"wgm_xcc": 2, "wgm_xcc_group": 0})
        if solution.launch.gsu:
            yield replace(uneven, launch={"gsu": 2}, in_place=True, resident=2, seed=axis)
        if axis == axes[0]:
            yield case(9, 8, step, -5, 4, 2, -(2**31), 7, 2**31 - 1, 8)
            many = case(19, 4, 2, *[1] * 70, *[2] * 71, *[3] * 111, *range(4, 18), *[0] * 250, 18)
            yield replace(many, launch={"wgm_xcc": 4, "wgm_xcc_group": 8})
            options = {"gathers": ("gather",), "scatters": ("scatter", "weights")}
            indexed = tuple(
                x for word in options if word in problem.addressing for x in options[word]
            )
            if indexed and axis:
                yield replace(uneven, indexed=indexed, padding=3)
                split = {"gsu": 2} if solution.launch.gsu else {}
                whole = case(tile + 30, other, 3 * step, tile, tile + 30)
                yield replace(whole, indexed=indexed[:2], beta=0, launch=split)
                yield replace(case(28, 5, step - 1, 9, 28), indexed=indexed[-1:])


def takes_groups(solution: Solution, axis: int) -> bool:
    """Whether a group may start at any row along that axis."""
    has_ends = any(each.name == "group_ends" for each in solution.kernel.args)
    is_free = axis in solution.problem_type.group_axes and solution.conditions.multiples[axis] == 1
    return has_ends and is_free


def _with_epilogues(cases: list[Case], problem: Problem, cover: bool = True) -> list[Case]:
    """Spreads the epilogue's run-time choices over the cases. To `cover` all, the last repeats."""
    activations, types = problem.activations, max(len(problem.launch_types), 1)
    axes, names = 1 + ("factor_dim" in problem.options), tuple(TENSORS)
    # The second and third case, which multiply, each leave half of the pointers null.
    nulls = {1: names[::2], 2: names[1::2]} if problem.epilogue else {}
    needed = max(len(activations), types * axes + len(nulls), 2 * len(nulls)) if cover else 0
    varied = []
    for index, case in enumerate(cases + cases[-1:] * (needed - len(cases))):
        turn = index - sum(place <= index for place in nulls)
        varied.append(
            replace(
                case,
                activation=activations[index % len(activations)] if activations[1:] else None,
                bias_type=turn % types,
                axis=turn // types % axes,
                null=nulls.get(index, ()),
            )
        )
    return varied
