"""Checks the arguments of `grouped_gemm`: a list of problems, or groups of rows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import permutations, product
from typing import Any

import numpy as np

from tensilegen.contract.epilogue import TENSORS
from tensilegen.errors import Error, require_type
from tensilegen.mx.packed import Array
from tensilegen.runtime.bind import bind, memories, refuse_overlaps
from tensilegen.runtime.tensors import output_of
from tensilegen.select.call import Call, Groups

MAX_PROBLEMS = 2**10  # of a list; each is compared with every other for overlaps
MAX_ROWS = 2**30 - 1  # of groups, and the most groups: a kernel's byte offsets have 32 bits
_OF_EACH_PROBLEM = ("a", "b", "c", "out", "alpha", "beta", "activation", "gated", "seed", *TENSORS)


def bind_list(given: Mapping[str, Any]) -> Call:
    """The call of the largest problem, with all of them as its `problems`."""
    for name in "ab":
        require_type(given[name], name, list | tuple, "a list of matrices, unless offsets is given")
    count = len(given["a"])
    if not 0 < count <= MAX_PROBLEMS:
        raise Error(f"a has {count} matrices; a list takes 1 to {MAX_PROBLEMS}")
    lists = {name: given[name] for name in _OF_EACH_PROBLEM if _is_list(given[name])}
    if _is_list(arguments := given["activation_args"]) and any(map(_is_list, arguments)):
        lists["activation_args"] = arguments
    for name, values in lists.items():
        if len(values) != count:
            raise Error(f"{name} is a list of {len(values)}, and a has {count} matrices")
    calls = []
    for index in range(count):
        try:
            calls.append(bind({**given, **{name: each[index] for name, each in lists.items()}}))
        except Error as error:  # noqa: PERF203
            raise Error(f"in problem {index}, {error}") from error
    _refuse_shared_outputs(calls)
    largest = max(calls, key=lambda call: call.m * call.n * bool(call.batch) * max(call.k, 1))
    return replace(largest, problems=tuple(calls))


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def _refuse_shared_outputs(calls: Sequence[Call]) -> None:
    """The problems run at once, so none may write what another reads or writes."""
    used = [list(memories(replace(call, workspace=None))) for call in calls]
    written = [[each for each in arrays if each[2]] for arrays in used]
    for writer, other in permutations(range(len(calls)), 2):
        for (name, output, _), (second, array, _) in product(written[writer], used[other]):
            if np.shares_memory(output, array):
                raise Error(f"{name} of problem {writer} overlaps {second} of problem {other}")


def bind_groups(given: Mapping[str, Any], offsets: Any, **optional: Any) -> Call:
    """`optional` has gather, scatter and weights. No element of these or of `offsets` is read."""
    shapes: list[Any] = [getattr(given[name], "shape", ()) for name in "ab"]
    if list(map(len, shapes)) != [2, 3]:
        raise Error("with offsets, a must be one matrix (T, K), and b one array (G, K, N)")
    (rows, _), (count, *_) = shapes
    ends = _vector(offsets, "offsets", np.int32, count, "matrix of b")
    if optional["gather"] is not None:
        source, rows = rows, len(_vector(optional["gather"], "gather", np.int32))
        if rows and not source:
            raise Error("a has no rows to gather")
    if max(rows, count) > MAX_ROWS:
        raise Error(f"there are {rows} rows in {count} groups; each may be at most {MAX_ROWS}")
    for name, dtype in ("scatter", np.int32), ("weights", np.float32):
        if optional[name] is not None:
            _vector(optional[name], name, dtype, rows, "row of the product")
    groups = Groups(ends, rows, **optional)
    if groups.scatter is None:
        return bind(given, groups)
    if given["out"] is None:
        raise Error("scatter adds into out, so pass an out that holds zeros or the residual")
    call, d = bind({**given, "out": None}, groups), output_of(given["out"], "out")
    if given["out"].ndim != 2 or d.shape[2] != call.n or call.dest_type not in (None, d.format):
        raise Error(f"out must have two axes, {call.n} columns, and the type of any c")
    refuse_overlaps(call := replace(call, d=d, dest_type=d.format))
    if call.c and call.c.is_same_as(d):
        raise Error("scatter adds into out already, so c cannot be out")
    return call


def _vector(value: Any, name: str, dtype: type, length: int | None = None, per: str = "") -> Array:
    wanted = np.dtype(dtype)
    require_type(value, name, np.ndarray, f"an array of {wanted}")
    array: Array = value
    if array.dtype != wanted:
        raise Error(f"{name} is {array.dtype}, and must be {wanted}")
    if array.ndim != 1 or not (array.flags.c_contiguous and array.flags.aligned):
        raise Error(f"{name} must be contiguous, with one axis; its shape is {array.shape}")
    if length not in (None, len(array)):
        raise Error(f"{name} has {len(array)} elements, and needs {length}: one for each {per}")
    return array
