"""Runs a case of a grouped kernel. Each problem or group has the reference of a plain GEMM."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from typing import Any

import numpy as np

from tensilegen import mx
from tensilegen.contract.epilogue import SUM_FACTORS, TENSORS
from tensilegen.contract.manifest import Solution
from tensilegen.mx.packed import Array
from tensilegen.runtime.library import Library
from tensilegen.verify.cases import Case, within_conditions
from tensilegen.verify.data import Data, data_for
from tensilegen.verify.reference import Inputs, Interval, expected, widened
from tensilegen.verify.storage import junk

Outcome = tuple[Data, Mapping[str, Interval]]  # a problem's data, and what its outputs may hold
_SHAPED_LIKE_D = ("c", *(name for name, each in TENSORS.items() if each.shape == "matrix"))
_WEIGHTS = (1.0, -1.0, 2.0, 0.5, -0.25)
_GROUP_FACTORS = (1.0, -2.0, -1.0, 2.0)  # so that each group has scales of its own
_SUM_ERROR = 2.0**-23  # of each addition


def run_list(library: Library, case: Case, **launch: Any) -> list[Outcome]:
    """The problems differ in every argument that they can differ in."""
    (solution,) = library.solutions
    problem, cases = solution.problem_type, []
    for turn, size in enumerate(case.problems):
        own = replace(case, size=size, seed=turn)
        if problem.is_grouped:
            own = replace(
                own,
                alpha=case.alpha + turn,
                beta=case.beta * (turn % 3),
                padding=case.padding + turn,
                activation=problem.activations[turn % len(problem.activations)],
                bias_type=turn % max(len(problem.launch_types), 1),
                axis=turn // 2 % 2,
                null=tuple(TENSORS)[turn % 2 :: 2] if turn in (1, 2) else (),
            )
        cases.append(within_conditions(own, solution))
    data = [data_for(solution, each) for each in cases]
    if not problem.is_grouped:  # one alpha serves all, though each draw suggests its own
        alpha = min((each.inputs.alpha for each in data), key=abs)
        data = [
            replace(
                x, keywords=x.keywords | {"alpha": alpha}, inputs=replace(x.inputs, alpha=alpha)
            )
            for x in data
        ]
    names = {name for each in data for name in each.keywords}
    lists: dict[str, Any] = {x: [each.keywords.get(x) for each in data] for x in names}
    lists |= {x: lists[x][0] for x in names & {"conjugate"}}
    library.grouped_gemm(**lists, **launch)
    return [(each, expected(problem, each.inputs, not case.random)) for each in data]


def run_groups(library: Library, case: Case, **launch: Any) -> list[Outcome]:
    """The data are those of a batch. Of all but the weights and the bias, only matrix 0 is used."""
    (solution,) = library.solutions
    axis, data = case.group_axis, data_for(solution, case)
    rows, rng = case.size[axis], np.random.default_rng(case.ends and abs(case.ends[-1]))
    tokens = "ab"[axis]
    by_row = {name: x for name, x in vars(data.inputs).items() if name in (tokens, *_SHAPED_LIKE_D)}
    inputs = replace(data.inputs, **{name: x[:1] for name, x in by_row.items() if np.ndim(x)})
    keywords = _one_matrix_of_rows(data, tokens)
    for turn, name in enumerate(x for x in SUM_FACTORS if x in keywords and case.padding):
        of_group = np.roll(np.resize(_GROUP_FACTORS, len(case.ends)), turn)
        keywords[name] = of_group[:, None, None] * keywords[name]
        inputs = replace(inputs, **{name: keywords[name]})
    keywords = _transposed(keywords) if axis else keywords
    if "gather" in case.indexed:
        source = max(rows - 3, 1)
        index = keywords["gather"] = _indices(rng, rows, source)
        keywords["a"] = _first_rows(keywords["a"], source)
        inside = (index >= 0) & (index < source)
        inputs = replace(inputs, b=np.where(inside, inputs.b[..., np.where(inside, index, 0)], 0))
    allowed, grouped = _expected(solution, case, data, inputs)
    if "weights" in case.indexed:
        weights = keywords["weights"] = rng.choice(_WEIGHTS, rows).astype(np.float32)
        ends = np.sort([allowed["out"].low * weights, allowed["out"].high * weights], axis=0)
        allowed["out"] = Interval(*ends)
    if "scatter" in case.indexed:
        out = keywords["out"] = keywords["out"][: max(rows // 2, 1)]
        index = keywords["scatter"] = _indices(rng, rows, len(out))
        out[...] = rng.integers(-4, 5, out.shape)
        allowed["out"] = _scattered(allowed["out"], out, np.where(grouped, index, -1))
    library.grouped_gemm(**keywords, offsets=np.array(case.ends, np.int32), **launch)
    return [(data, allowed)]


def as_one_group(case: Case, data: Data) -> dict[str, Any]:
    """The keywords for one GEMM's columns as a group: all, unless the case has an end."""
    offsets = np.array(case.ends or case.size[1:2], np.int32)
    return _transposed(_one_matrix_of_rows(data, "b")) | {"offsets": offsets}


def _one_matrix_of_rows(data: Data, tokens: str) -> dict[str, Any]:
    return {
        name: _first(value) if name in (tokens, *_SHAPED_LIKE_D, *data.written) else value
        for name, value in data.keywords.items()
    }


def _ranges(ends: tuple[int, ...], rows: int) -> Iterator[tuple[int, slice]]:
    start = 0
    for group, end in enumerate(ends):
        if min(end, rows) > start:
            yield group, slice(start, start := min(end, rows))


def _expected(
    solution: Solution, case: Case, data: Data, inputs: Inputs
) -> tuple[dict[str, Interval], Array]:
    """With the rows that lie in a group. Nothing else may change."""
    axis, problem = case.group_axis, solution.problem_type
    before = {name: widened(data.output(name)) for name in data.written}
    allowed = {name: Interval(values, values.copy()) for name, values in before.items()}
    allowed |= {use.name: Interval(np.zeros(1), np.zeros(1)) for use in problem.shaped("reduction")}
    grouped = np.zeros(case.size[axis], bool)
    for group, rows in _ranges(case.ends, len(grouped)):
        grouped[rows] = True
        place = (slice(1), *((slice(None), rows) if axis else (rows,)))
        for name, own in expected(
            problem, _part(inputs, group, rows, axis), not case.random
        ).items():
            for whole, part in zip(
                vars(allowed.get(name, own)).values(), vars(own).values(), strict=True
            ):
                if name in data.written:
                    whole[place] = part
                else:
                    np.maximum(whole, part, out=whole)
    return allowed, grouped


def _part(inputs: Inputs, group: int, rows: slice, axis: int) -> Inputs:
    parts = {}
    for name, value in vars(inputs).items():
        if np.ndim(value) >= 2:
            part = value[group : group + 1] if value.ndim == 3 and len(value) > 1 else value
            if name != "ba"[axis] and part.shape[axis - 2] > 1:
                part = part[..., rows] if axis else part[..., rows, :]
            parts[name] = part
    return replace(inputs, **parts)


def _scattered(terms: Interval, out: Array, index: Array) -> Interval:
    """`out` is (rows, M) and holds its first values; the terms are (batch, M, N)."""
    kept, ends = (index >= 0) & (index < len(out)), []
    for sign, values in (-1, terms.low), (1, terms.high):
        total, size = out.astype(np.float64), np.abs(out, dtype=np.float64)
        np.add.at(total, index[kept], values[0].T[kept])
        np.add.at(size, index[kept], np.abs(values[0].T[kept]))
        end = np.full_like(values, junk(out.dtype))
        end[0, :, : len(out)] = (
            total + sign * _SUM_ERROR * np.bincount(index[kept]).max(initial=0) * size
        ).T
        ends.append(end)
    return Interval(*ends)


def _indices(rng: np.random.Generator, count: int, limit: int) -> Array:
    """With repeats, and some out of range."""
    index = rng.integers(0, limit, count).astype(np.int32)
    wild = (-1, limit, 2**31 - 1, -(2**31), 2**30)
    index[2::5][: len(wild)] = wild[: len(index[2::5])]
    return index


def _arrays(packed: mx.Packed) -> dict[str, Array]:
    values = {each.name: getattr(packed, each.name) for each in fields(packed)}
    return {name: value for name, value in values.items() if isinstance(value, np.ndarray)}


def _first(value: Any) -> Any:
    if not isinstance(value, mx.Packed):
        return value[0]
    firsts: dict[str, Any] = {name: array[0] for name, array in _arrays(value).items()}
    return replace(value, shape=value.shape[1:], **firsts)


def _first_rows(packed: mx.Packed, rows: int) -> mx.Packed:
    kept: dict[str, Any] = {name: array[:rows] for name, array in _arrays(packed).items()}
    return replace(packed, shape=(rows, packed.shape[1]), **kept)


def _transposed(keywords: Mapping[str, Any]) -> dict[str, Any]:
    """The same work as Dᵀ = BᵀAᵀ."""
    swaps = {"a": "b", "b": "a"} | {name: each.swaps_with for name, each in TENSORS.items()}

    def turned(value: Any) -> Any:
        if isinstance(value, mx.Packed):
            return value.T
        if isinstance(value, str):
            return swaps.get(value, value)  # which of the two is gated, or conjugated
        return value.swapaxes(-1, -2) if np.ndim(value) >= 2 else value

    return {swaps.get(name) or name: turned(value) for name, value in keywords.items()}
